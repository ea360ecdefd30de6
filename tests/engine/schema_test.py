"""The JSON Schema accepts every game in the repository, and refuses mistakes."""

import json
import os
import subprocess
import unittest
from pathlib import Path

import yaml
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

FOLDERS = ("examples", "tests/games", *Path("src/rulesets").glob("*/"))


def program(*arguments):
    return json.loads(subprocess.run([os.environ["SANDTABLE"], *arguments], capture_output=True, check=True).stdout)


def read(path):
    # PyYAML follows YAML 1.1, where `on` and `no` are booleans.
    class Loader(yaml.SafeLoader):
        def construct_boolean(self, node):
            return {"true": True, "false": False}.get(node.value.lower(), node.value)

    Loader.add_constructor("tag:yaml.org,2002:bool", Loader.construct_boolean)
    return yaml.load(path.read_text(encoding="utf-8"), Loader)


def games():
    for folder in FOLDERS:
        for path in sorted([*Path(folder).glob("*.yaml"), *Path(folder).glob("*/game.yaml")]):
            game = read(path)
            if "ruleset" in game:
                yield path, game


class Schema(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.every = Draft202012Validator(program("schema"))
        names = cls.every.schema["properties"]["ruleset"]["enum"]
        cls.each = {name: Draft202012Validator(program("schema", name)) for name in names}

    def assert_valid(self, validator, document, where):
        error = best_match(validator.iter_errors(document))
        if error:
            self.fail(f"{where}: {'.'.join(map(str, error.absolute_path))}: {error.message[:300]}")

    def test_it_is_a_schema(self):
        Draft202012Validator.check_schema(self.every.schema)

    def test_every_game_and_included_file_is_valid(self):
        found = list(games())
        self.assertGreaterEqual(len(found), len(self.each))
        for path, game in found:
            with self.subTest(str(path)):
                self.assert_valid(self.every, game, path)
                for included in game.get("include", []):
                    self.assert_valid(self.each[game["ruleset"]], read(path.parent / included), included)

    def test_mistakes_are_invalid(self):
        for mistake in (
            {"templates": {"a": {"ranged": {"rnage": 3}}}},
            {"templates": {"a": {"health": {"max": -1}}}},
            {"templates": {"a": {"tower": {"priority": "nearest"}}}},
            {"templates": {"a": {"abilities": [{"do": [{"dmage": 1}]}]}}},
            {"levels": {"a": {"slots": [[1, 2, 3]]}}},
            {"variants": {"hard": ["no equals sign"]}},
            {"level": {}},
        ):
            with self.subTest(mistake):
                self.assertFalse(self.every.is_valid({"ruleset": "defense", **mistake}))

    def test_map_files_are_allowed(self):
        for level in ({"map": "a.tmx"}, {"map": {"file": "a.tmx", "legend": {}}}, {"grid": {"file": "a.map"}}):
            errors = self.each["tactics"].iter_errors({"levels": {"a": level}})
            self.assertEqual([error.message for error in errors if "required" not in error.message], [])
