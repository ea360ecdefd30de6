"""Games a second on two cores against one. Usage: cores.py PROGRAM TARGET"""

import os
import statistics
import subprocess
import sys
import time

PAIRS = 5


def seconds(program: str, jobs: int) -> float:
    command = [program, "playtest", "examples/lanes", "--bot", "random", "--games", "400", "--jobs", str(jobs)]
    began = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def main(program: str, target: str) -> int:
    if len(os.sched_getaffinity(0)) < 2:
        print("two cores: skipped, as this machine has one")
        return 0
    ratios = [seconds(program, 1) / seconds(program, 2) for _ in range(PAIRS)]
    ratio = statistics.median(ratios)
    print(f"two cores: {ratio:.2f}x the games of one (runs {min(ratios):.2f} to {max(ratios):.2f}; target {target})")
    return 0 if ratio >= float(target) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 3 else __doc__)
