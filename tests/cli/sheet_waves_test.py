"""A sheet of waves, and the figures that the engine adds to a sheet."""

import csv
import io

from program import ProgramTest

GAME = """\
format: 1
ruleset: defense
templates:
  mite: {health: 2, motion: 1, bounty: 1}
  sac: {health: 5, motion: 1, bounty: 3, abilities: [{trigger: death, do: [{summon: {template: mite, count: 3}}]}]}
  guard: {health: 9, soldier: {}, melee: {cooldown: 2, damage: 3}}
  bow:
    stats: {arrows: 2, edge: 1}
    ranged: {range: 9, cooldown: 0.5, count: arrows, damage: {amount: {add: [2, edge]}}}
    tower: {cost: 60, upgrades: [fort]}
  fort:
    ranged: {range: 9, damage: {min: 4, max: 6}}
    barracks: {soldier: guard, count: 3}
    tower: {cost: 140}
levels:
  moor:
    gold: 60
    towers: [bow]
    slots: [[1, 1]]
    paths: {road: {points: [[0, 0], [9, 0]]}}
    waves:
      - groups: [{spawns: [{template: mite, count: 4}]}]   # gentle
      - reward: 10
        groups: [{spawns: [{templates: [sac, mite], count: {add: [wave, 1]}, modify: [{stat: max_health, mul: wave}]}]}]
  hard_moor:
    base: moor
    rules: {enemy_health: 2}
    waves: [{groups: [{spawns: [sac]}]}]
"""
COUNT = "groups.0.spawns.0.count"


class SheetWaves(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("game.yaml", GAME)

    def export(self, *options):
        self.call("sheet", "export", "game.yaml", "sheet.csv", *options)
        return {row["id"]: row for row in csv.DictReader(io.StringIO(self.read("sheet.csv").lstrip("\ufeff")))}

    def save(self, rows):
        text = io.StringIO()
        writer = csv.DictWriter(text, list(next(iter(rows.values()))))
        writer.writeheader()
        writer.writerows(rows.values())
        self.write("sheet.csv", text.getvalue())

    def figures(self, row, *names):
        return [row[f"{name} (read only)"] for name in names]

    def test_figures_of_templates(self):
        rows = self.export()
        names = ("damage_per_second", "total_cost", "damage_per_100_gold")
        self.assertEqual(self.figures(rows["bow"], *names), ["12", "60", "20"])  # 2 arrows of 3, twice a second
        self.assertEqual(self.figures(rows["fort"], *names), ["10", "200", "5"])  # 5 or 6, and three times 3 / 2
        self.assertEqual(self.figures(rows["sac"], "total_health", "total_gold", *names), ["11", "6", "", "", ""])

    def test_figures_of_waves(self):
        totals = {
            name: self.figures(row, "enemies", "total_health", "total_gold")
            for name, row in self.export("--waves").items()
        }
        # Two sacs of 10 with 6 in each, and a mite of 4; they pay 6, 6 and 1, and the wave 10.
        expected = {"moor wave 1": ["4", "8", "4"], "moor wave 2": ["3", "36", "23"]}
        self.assertEqual(totals, expected | {"hard_moor wave 1": ["1", "22", "6"]})

    def test_the_gold_is_what_a_game_pays(self):
        state = self.answer("run", "game.yaml", "--level", "moor", "--bot", "greedy:ban=fort")["state"]
        self.assertEqual((state["leaks"], state["gold"]), (0, 4 + 23))

    def test_an_edit_changes_one_value_and_figures_are_skipped(self):
        rows = self.export("--waves")
        rows["moor wave 1"] |= {COUNT: "7", "total_health (read only)": "=A1"}
        self.save(rows)
        self.assertEqual(self.call("sheet", "import", "game.yaml", "sheet.csv")[1], "")
        self.assertEqual(self.read("game.yaml"), GAME.replace("count: 4", "count: 7"))
        self.assertEqual(self.figures(self.export("--waves")["moor wave 1"], "total_health"), ["14"])

    def test_a_new_wave_follows_the_last(self):
        self.write("sheet.csv", "id,groups.0.spawns.0.template\nmoor wave 4,sac\n")
        self.assertIn("only --add", self.refusal("sheet", "import", "game.yaml", "sheet.csv"))
        self.assertIn("follows the last", self.refusal("sheet", "import", "game.yaml", "sheet.csv", "--add"))
        self.write("sheet.csv", "id,groups.0.spawns.0.template\nmoor wave 3,sac\n")
        self.call("sheet", "import", "game.yaml", "sheet.csv", "--add")
        self.assertIn("# gentle", self.read("game.yaml"))
        self.assertEqual(self.figures(self.export_afresh()["moor wave 3"], "total_health"), ["11"])

    def export_afresh(self):
        self.write("sheet.csv", "")
        return self.export("--waves")

    def test_a_bad_value_is_named_by_its_cell(self):
        self.write("sheet.csv", "id,groups.0.spawns.0.template\nmoor wave 1,bow\n")
        self.assertRegex(
            self.refusal("sheet", "import", "game.yaml", "sheet.csv"), "cell B2 .moor wave 1.*not an enemy"
        )
        self.assertEqual(self.read("game.yaml"), GAME)

    def test_an_edit_does_not_land_on_a_wave_that_has_taken_its_number(self):
        rows = self.export("--waves")
        rows["moor wave 1"][COUNT] = "7"
        self.save(rows)
        first = "    waves:\n      - groups: [{spawns: [{template: sac, count: 4}]}]\n"
        self.write("game.yaml", GAME.replace("    waves:\n", first))
        self.assertIn("another number now", self.refusal("sheet", "import", "game.yaml", "sheet.csv"))

    def test_a_ruleset_with_no_waves_is_refused(self):
        self.call("init", "cards", "duel")
        self.assertIn("has no waves", self.refusal("sheet", "export", "duel", "--waves"))
