"""The games of the case files use every rule, so the lab must be able to report on each of them."""

import json

import yaml
from program import EXAMPLES, ProgramTest, repetitive


def games_of_cases():
    """As text, since this YAML library reads some scalars differently."""
    for path in sorted((EXAMPLES.parent / "tests/cases").rglob("*.yaml")):
        for key, value in yaml.compose(path.read_text(encoding="utf-8")).value:
            if key.value == "game" and isinstance(value, yaml.MappingNode):
                yield path, yaml.serialize(value)


class EveryGame(ProgramTest):
    @repetitive
    def test_each_level_is_reported(self):
        games = list(games_of_cases())
        self.assertTrue(games)
        for path, game in games:
            with self.subTest(path.name):
                self.write("game.yaml", game)
                pack = json.loads(self.call("bake", "game.yaml")[0])
                report = self.answer("playtest", "game.yaml", "--bot", "greedy", "--games", 2, "--jobs", 1)
                self.assertEqual(list(report["levels"]), list(pack["levels"]))
