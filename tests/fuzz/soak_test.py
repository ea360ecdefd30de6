"""Generated games of every ruleset play alike with every shortcut, with none, and through a snapshot at each step.

SOAK=FIRST:END plays those seeds in place of the usual few. A game that fails is kept in the build folder.
"""

import json
import os
import re
from pathlib import Path

from generated_games import Json, Maker, changed
from program import ProgramTest

FIRST, END = map(int, os.environ.get("SOAK", "0:2" if os.environ.get("SANDTABLE_SANITIZE") else "0:8").split(":"))
CHANGES = 120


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

    def soak(self, game: str, steps: int) -> None:
        pack = json.loads(self.call("bake", Path("tests/games", game).resolve())[0])
        schema = json.loads(self.call("schema", pack["ruleset"])[0])
        kept = 0
        for seed in range(FIRST, END):
            with self.subTest(seed):
                try:
                    kept += self.generate(schema, pack, seed)
                    bot = "greedy" if seed % 3 == 2 else "random"
                    process = self.start("synctest", "game.json", "--ticks", steps, "--bot", bot, "--seed", seed)
                    output, errors = process.communicate(timeout=120)
                    self.assertTrue(process.returncode == 0 or "limit" in errors, output + errors)
                except Exception:
                    failed = Path(os.environ.get("SANDTABLE_BUILD", "build"), f"soak-{pack['ruleset']}-{seed}.json")
                    failed.write_text(self.read("game.json"))
                    raise
        if END - FIRST >= 8:  # one unlucky seed can lose nearly all its changes
            self.assertGreater(kept, (END - FIRST) * CHANGES / 10, "the generator has fallen behind the schema")

    def test_defense(self) -> None:
        self.soak("defense_medley.yaml", 150)

    def test_defense_purchases(self) -> None:
        self.soak("defense_fair.yaml", 100)

    def test_cards(self) -> None:
        self.soak("card_medley.yaml", 60)

    def test_tactics(self) -> None:
        self.soak("tactics_tangle.yaml", 60)
