"""A newcomer's mistakes get a message that says what to write."""

from program import ProgramTest


class Hints(ProgramTest):
    def test_errors(self) -> None:
        for edit, hint in {
            "templates.rat={health: 1, speed: 2}": '"speed"; it belongs in `motion` or `projectile`',
            "templates.rat={health: 1, armour: {}}": '"armour"; did you mean "armor"?',
            "templates.archer.tower={price: 5}": '"price"; the fields here are cost, upgrades, ',
            "templates.rat.abilities=[{trigger: tick}]": '"tick"; this ruleset has ready, every, ',
            'templates.archer.ranged.damage="3-5"': '"3-5" is not a number',
            'levels.toss.grid=["..."]': "or a map with `rows`",
            "rat.health=3": "a path starts with a section",
        }.items():
            with self.subTest(edit):
                self.assertIn(hint, self.refusal("check", "coin.yaml", "--set", edit))

    def test_warnings(self) -> None:
        for ruleset, edit, hint in (
            ("cards", "templates.ambush.attack=3", "never attacks"),
            ("tactics", "templates.hero.abilities.sword.target=null", "damages its own user"),
        ):
            self.call("init", ruleset, ruleset)
            self.assertEqual(self.call("check", ruleset)[1], "")
            self.assertIn(hint, self.call("check", ruleset, "--set", edit)[1])

    def test_a_folder_stands_for_its_case_files(self) -> None:
        for name, game in (("cases.yaml", "../coin.yaml"), ("tests/more.yaml", "../../coin.yaml")):
            self.write(f"[mine]/{name}", f"{{game: {game}, cases: [{{ticks: 0, expect: {{state: {{gold: 10}}}}}}]}}")
        self.assertEqual(self.answer("test", "[mine]")["passed"], 2)
        self.assertIn("has no cases.yaml", self.refusal("test", "."))
