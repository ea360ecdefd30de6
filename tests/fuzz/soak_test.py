"""Generated games of every ruleset play alike with every shortcut, with none, and through a snapshot at each step.

SOAK=FIRST:END plays those seeds in place of the usual few. A game that fails is kept in the build folder.
"""

import json
import os
import re
import unittest
from pathlib import Path

import yaml
from generated_games import Json, Maker, changed
from program import ProgramTest

FIRST, END = map(int, os.environ.get("SOAK", "0:2" if os.environ.get("SANDTABLE_SANITIZE") else "0:8").split(":"))
CHANGES = 120
STRATEGIES = yaml.safe_load(Path(__file__).with_name("seeds").joinpath("strategies.yaml").read_text())


class Soak(ProgramTest):
    def generate(self, schema: Json, pack: Json, seed: int) -> int:
        """Writes game.json, dropping changes until it is valid. Returns how many are left."""
        maker = Maker(schema, pack, seed)
        changes = [maker.change() for _ in range(CHANGES)]
        while True:
            text, lines = changed(pack, changes)
            self.write("game.json", text)
            output, errors = self.start("check", "game.json", "--json").communicate()
            self.assertTrue(output, errors)
            wrong = [problem for problem in json.loads(output)["problems"] if problem["severity"] == "error"]
            if not wrong:
                return len(changes)
            self.assertTrue(changes, errors)
            blamed = {problem.get("line") for problem in wrong}
            kept = [change for change, line in zip(changes, lines, strict=True) if line not in blamed]
            if len(kept) == len(changes):  # a check across fields: blame the definition's own changes, or else any
                texts = " ".join(f"{problem['path']} {problem['message']}" for problem in wrong)
                named = set(re.findall(r"\w+", texts))
                kept = [change for change in changes if change[0][1] not in named or change[0][-1] == -1]
            if len(kept) == len(changes):
                places = tuple(problem["path"] for problem in wrong)
                kept = [change for change in changes if not any(f"{change[0][0]}.{change[0][1]}" in p for p in places)]
            if len(kept) == len(changes):
                kept = [change for change in changes if change[0][-1] == -1]
            changes = kept if len(kept) < len(changes) else changes[: len(changes) // 2]

    def soak(self, game: str, steps: int, usual: int = END) -> None:
        """Without SOAK, it plays no seed from `usual` on."""
        path = game if "/" in game else f"tests/games/{game}"
        pack = json.loads(self.call("bake", Path(path).resolve())[0])
        if path in STRATEGIES:
            pack["strategies"] = {"plan": STRATEGIES[path]}
        seeds = range(FIRST, END if "SOAK" in os.environ else min(END, usual))
        schema = json.loads(self.call("schema", pack["ruleset"])[0])
        kept = 0
        for seed in seeds:
            with self.subTest(seed):
                try:
                    kept += self.generate(schema, pack, seed)
                    bot = "greedy" if seed % 3 == 2 else "random"
                    bot += ":strategy=plan" if path in STRATEGIES and seed % 2 else ""
                    process = self.start("synctest", "game.json", "--ticks", steps, "--bot", bot, "--seed", seed)
                    output, errors = process.communicate(timeout=120)
                    is_past_a_limit = process.returncode == 2 and "limit" in errors
                    self.assertTrue(process.returncode == 0 or is_past_a_limit, output + errors)
                except Exception:
                    failed = Path(os.environ.get("SANDTABLE_BUILD", "build"), f"soak-{Path(game).stem}-{seed}.json")
                    failed.write_text(self.read("game.json"))
                    raise
        if len(seeds) >= 8:  # one unlucky seed can lose nearly all its changes
            self.assertGreater(kept, len(seeds) * CHANGES / 10, "the generator has fallen behind the schema")

    def test_defense(self) -> None:
        self.soak("defense_medley.yaml", 150)

    def test_defense_purchases(self) -> None:
        self.soak("defense_fair.yaml", 100)

    def test_cards(self) -> None:
        self.soak("card_medley.yaml", 60)

    def test_tactics(self) -> None:
        self.soak("tactics_tangle.yaml", 60)

    def test_free_shots(self) -> None:
        self.soak("defense_siege.yaml", 100, usual=2)

    def test_zones(self) -> None:
        self.soak("card_bazaar.yaml", 60, usual=2)

    def test_runs(self) -> None:
        self.soak("run_cards.yaml", 60, usual=2)
        self.soak("run_defense.yaml", 100, usual=1)

    def test_squares_side_turns_and_fights(self) -> None:
        self.soak("src/rulesets/tactics/starter-skirmish", 60, usual=2)

    @unittest.skipUnless("SOAK" in os.environ, "only in a long soak")
    def test_more_markets_seats_and_runs(self) -> None:
        self.soak("src/rulesets/cards/starter-market", 120)
        self.soak("card_guilds.yaml", 60)
        self.soak("run_tactics.yaml", 60)
