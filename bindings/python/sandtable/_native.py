"""Loads the shared library, and gives its functions their types."""

import ctypes
import os
import sys
from pathlib import Path

from ._declarations import SIGNATURES


def _load() -> ctypes.CDLL:
    """The library that $SANDTABLE_LIBRARY names, or else the package's own."""
    file = {"win32": "sandtable.dll", "darwin": "libsandtable.dylib"}.get(sys.platform, "libsandtable.so")
    path = os.environ.get("SANDTABLE_LIBRARY") or str(Path(__file__).with_name(file))
    try:
        loaded = ctypes.CDLL(path)
        for name, (result, *parameters) in SIGNATURES.items():
            function = getattr(loaded, name)
            function.restype, function.argtypes = result, parameters
    except (OSError, AttributeError) as error:
        raise ImportError(f"{error}. Run `make bindings-python`, or set SANDTABLE_LIBRARY.") from None
    return loaded


library = _load()
