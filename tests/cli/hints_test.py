"""A newcomer's mistakes get a message that says what to write."""

from program import ProgramTest


class Hints(ProgramTest):
    def test_errors(self) -> None:
        for edit, hint in {
            "templates.rat={health: 1, speed: 2}": '"speed"; it belongs in `motion` or `projectile`',
            "templates.rat={health: 1, armour: {}}": '"armour"; did you mean "armor"?',
            "templates.archer.tower={price: 5}": '"price"; the fields here are cost, ',
            "templates.rat.abilities=[{trigger: tick}]": '"tick"; this ruleset has ready, every, ',
            'templates.archer.ranged.damage="3-5"': '"3-5" is not a number',
            'levels.toss.grid=["..."]': "or a map with `rows`",
            "rat.health=3": "a path starts with a section",
        }.items():
            with self.subTest(edit):
                self.assertIn(hint, self.refusal("check", "coin.yaml", "--set", edit))

    def test_an_edit_of_a_list_that_is_a_short_form(self) -> None:
        path = "templates.archer.tower.paths={aim: [{cost: 1, modify: [{stat: range, add: 1}]}]}"
        check = ("check", "coin.yaml", "--set", path, "--set")
        self.assertIn("write .tiers[0]", self.refusal(*check, "templates.archer.tower.paths.aim[0].cost=2"))
        self.call(*check, "templates.archer.tower.paths.aim.tiers[0].cost=2")

    def test_warnings(self) -> None:
        for starter in ("defense", "maze", "pop", "lawn", "cards", "market", "cards-run", "tactics", "skirmish"):
            self.call("init", starter, starter)
            self.assertEqual(self.call("check", starter)[1], "")
            self.call("test", starter)
        aimed = "{{trigger: play, target: chosen, where: [{}], do: [destroy]}}".format
        for ruleset, edit, hint in (
            ("cards", "templates.cub.abilities=[{trigger: play, if: [{trait: wlof}]}]", 'did you mean "wolf"'),
            ("cards", "templates.axe={type: equipment, attack: 3}", "does not pass to the bearer"),
            ("cards", "templates.axe={type: equipment, abilities: [{trigger: death}]}", "never fires on the equipment"),
            ("cards", "templates.queen={type: hero, health: 30}", "a hero does not fight"),
            ("cards", "templates.rally.abilities=[{trigger: turn_start}]", 'never fires on the spell "rally"'),
            ("cards", "templates.rally.abilities=[{trigger: play, do: [{heal: 3}]}]", 'the spell "rally" itself'),
            ("cards", f"templates.rally.abilities=[{aimed('ally')}, {aimed('enemy')}]", "one `chosen` target"),
            ("cards", "templates.cub.abilities=[{trigger: play_other, do: [cancel]}]", "use a `before_` trigger"),
            ("cards", "templates.cub.abilities=[{trigger: kill, where: [once_per_turn]}]", "only under `if`"),
            ("defense", "templates.marksman.tower.upgrades=[marksman]", '"marksman" upgrades to itself'),
            ("defense", "templates.mage.abilities=[{trigger: ready, cost: 5}]", "only `trigger: activate` is paid"),
            ("defense", "statuses={rage: {stack: add, max_stacks: 2}}", "without `stack: separate`"),
            ("defense", "statuses={rage: {modify: [{stat: damage, mul: 2}]}}", 'to scale, modify "output"'),
            ("tactics", "templates.hero.abilities=[{trigger: hit, cost: 2}]", "only `trigger: activate` is paid"),
            ("cards", "templates.ambush.attack=3", "never attacks"),
            ("tactics", "templates.hero.abilities.sword.target=null", "damages its own user"),
        ):
            with self.subTest(edit):
                self.assertIn(hint, self.call("check", ruleset, "--set", edit)[1])

    def test_a_folder_stands_for_its_case_files(self) -> None:
        for name, game in (("cases.yaml", "../coin.yaml"), ("tests/more.yaml", "../../coin.yaml")):
            self.write(f"[mine]/{name}", f"{{game: {game}, cases: [{{ticks: 0, expect: {{state: {{gold: 10}}}}}}]}}")
        self.assertEqual(self.answer("test", "[mine]")["passed"], 2)
        self.assertIn("has no cases.yaml", self.refusal("test", "."))
