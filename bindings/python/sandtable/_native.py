"""Loads the shared libraries, and gives their functions their types."""

import ctypes
import functools
import os
import sys
from pathlib import Path
from typing import Any

from . import _declarations, _lab_declarations


def _load(name: str, signatures: dict[str, list[Any]]) -> ctypes.CDLL:
    """The library that $SANDTABLE_LIBRARY or $SANDTABLE_LAB_LIBRARY names, or else the package's own."""
    variable = f"{name.upper()}_LIBRARY"
    file = {"win32": f"{name}.dll", "darwin": f"lib{name}.dylib"}.get(sys.platform, f"lib{name}.so")
    path = os.environ.get(variable) or str(Path(__file__).with_name(file))
    try:
        loaded = ctypes.CDLL(path)
        for symbol, (result, *parameters) in signatures.items():
            function = getattr(loaded, symbol)
            function.restype, function.argtypes = result, parameters
    except (OSError, AttributeError) as error:
        advice = "Install the library that it needs" if Path(path).exists() else "Run `make bindings-python`"
        raise ImportError(f"{error}. {advice}, or set {variable}.") from None
    return loaded


library = _load("sandtable", _declarations.SIGNATURES)


@functools.cache
def lab_library() -> ctypes.CDLL:
    """Loaded on first use, since it needs libraries that a program which only plays can do without."""
    return _load("sandtable_lab", _lab_declarations.SIGNATURES)
