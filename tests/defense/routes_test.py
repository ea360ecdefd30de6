"""Route lengths against the Moving AI benchmarks, and the mazes that greedy builds."""

import os
import statistics
import unittest
from pathlib import Path

from program import answer, small_game

MAPS = Path(os.environ.get("SANDTABLE_SHARED", "../shared"), "data/movingai").resolve()
SCENARIOS_PER_MAP = 24


class Routes(unittest.TestCase):
    @unittest.skipUnless(MAPS.is_dir(), "the Moving AI maps are not under $SANDTABLE_SHARED")
    def test_lengths_match_the_scenario_files(self):
        for scenarios in sorted(MAPS.glob("*.scen")):
            rows = [line.split() for line in scenarios.read_text().splitlines()[1:]]
            chosen = rows[:: -len(rows) // SCENARIOS_PER_MAP]
            paths = {f"p{n}": {"from": row[4:6], "to": [row[6:8]]} for n, row in enumerate(chosen)}
            grid = {"file": str(scenarios.with_suffix("")), "diagonal": True}
            game = small_game({"levels": {"field": {"grid": grid, "paths": paths | {"main": None}}}})
            lengths = answer("run", game, "--ticks", "0")["state"]["paths"]
            for name, row in zip(paths, chosen, strict=True):
                with self.subTest(map=scenarios.name, row=row):
                    # Their diagonal is the true root of 2.
                    self.assertAlmostEqual(lengths[name]["length"], float(row[8]), delta=0.006 + float(row[8]) / 1e5)

    def test_greedy_ends_with_several_times_the_straight_route(self):
        options = ["--level", "seedbed", "--bot", "greedy", "--seed"]
        states = [answer("run", "examples/maze", *options, seed)["state"] for seed in "1234567"]
        stretches = [state["paths"]["gate"]["length"] / 15 for state in states]
        # A bot that has taken against hedges builds less of a maze.
        self.assertGreaterEqual(statistics.median(stretches), 4)
        self.assertGreaterEqual(sum(stretch >= 2 for stretch in stretches), 6)
