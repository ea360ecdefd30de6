"""Packs and recordings, made by the sandtable command."""

import json
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from program import PROGRAM

_folder = tempfile.TemporaryDirectory()
FOLDER = Path(_folder.name)
TOLL = "tests/bindings/toll.yaml"


def output_of(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
    assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout


@cache
def pack(source):
    path = FOLDER / f"{Path(source).stem}.json"
    output_of(PROGRAM, "bake", source, "-o", path)
    return path


@cache
def recording(source):
    """Its path, and the hash that it ends on."""
    path = FOLDER / f"{Path(source).stem}.rec"
    printed = output_of(PROGRAM, "run", source, "--bot", "greedy", "--record", path, "--json")
    return path, json.loads(printed)["state"]["hash"]
