"""What the races share: compiling a baseline, timing a program, and judging the ratios."""

import json
import resource
import statistics
import subprocess
from pathlib import Path
from typing import Any


def compiled(name: str, folder: Path) -> str:
    """Builds bench/NAME.c for this very processor, an advantage that Sandtable's portable build does not get."""
    source = Path(__file__).with_name(f"{name}.c")
    subprocess.run(["cc", "-O3", "-march=native", "-o", folder / name, source], check=True)
    return str(folder / name)


def timed(command: list[str], given: str = "") -> tuple[float, Any]:
    """A command's CPU seconds, and the JSON that it prints."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, input=given, stdout=subprocess.PIPE, text=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, json.loads(done.stdout)


def peak_memory(command: list[str]) -> float:
    """In MiB. GNU time measures it, since a child of Python would count Python's own memory."""
    done = subprocess.run(["/usr/bin/time", "--format=%M", *command], capture_output=True, text=True, check=True)
    return int(done.stderr.split()[-1]) / 1024


def meets(name: str, ratios: list[float], target: float) -> bool:
    ratio = statistics.median(ratios)
    runs = f"{min(ratios):.3g} to {max(ratios):.3g}"
    print(f"{name}: {ratio:.3g}x the baseline's speed (runs {runs}; target {target:g})")
    return ratio >= target
