"""A sheet and the game's files are edited at the same time, and neither undoes the other."""

import csv
import io
import json
import random

from program import COIN, ProgramTest

UNITS = """\
templates:
  bat:
    name: Bat
    health: 14          # short for {max: 14}
    motion: {speed: 2}
    flying: true
    bounty: 5
  moth:
    health: {max: 3}
    motion: {speed: 1.5}
    abilities:
      - {trigger: spawn, do: [{heal: 1}]}
      - {trigger: death, do: [{heal: 1}]}
"""
BASELINE = "baseline (do not edit)"


class SheetTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("game.yaml", COIN + "include: [units.yaml]\n")
        self.write("units.yaml", UNITS)

    def export(self, name="sheet.csv"):
        self.call("sheet", "export", "game.yaml", name)
        return {row["id"]: row for row in csv.DictReader(io.StringIO(self.read(name).lstrip("\ufeff")))}

    def save(self, rows, name="sheet.csv", columns=None, **dialect):
        columns = columns or list({key: 0 for row in rows.values() for key in row})
        text = io.StringIO()
        writer = csv.DictWriter(text, columns, extrasaction="ignore", **dialect)
        writer.writeheader()
        writer.writerows(rows.values())
        self.write(name, text.getvalue())

    def edit_game(self, old, new):
        self.assertIn(old, self.read("units.yaml"))
        self.write("units.yaml", self.read("units.yaml").replace(old, new))

    def take(self, *options, name="sheet.csv"):
        self.call("sheet", "import", "game.yaml", name, *options)
        return self.read("units.yaml")

    def refused(self, name="sheet.csv"):
        before = self.read("units.yaml")
        message = self.refusal("sheet", "import", "game.yaml", name)
        self.assertEqual(self.read("units.yaml"), before)
        return message

    def typed(self, sheet):
        self.write("sheet.csv", sheet)
        return self.take()


class BothSides(SheetTest):
    def test_only_the_changed_cell_is_applied_whatever_was_done_to_the_file(self):
        rows = self.export()
        rows["bat"].update({"motion.speed": "2,5", "flying": "WAHR"})
        rows["moth"]["motion.speed"] = "1,5"
        edited = UNITS.replace("max: 3}", "max: 9}").replace("    name: Bat\n", "")
        dice = random.Random(1)
        for round in range(6):
            self.write("units.yaml", edited)
            needed = ["id", "motion.speed", BASELINE]
            columns = needed + [key for key in rows["bat"] if key not in needed and dice.random() < 0.7]
            dice.shuffle(columns)
            shuffled = dict(dice.sample(list(rows.items()), len(rows)))
            self.save(shuffled, f"mail/{round}.csv", columns, delimiter=";", quoting=round % 2)
            self.assertEqual(self.take(name=f"mail/{round}.csv"), edited.replace("speed: 2}", "speed: 2.5}"))

    def test_sorting_without_the_baseline_column(self):
        rows = self.export()
        rows["bat"][BASELINE], rows["moth"][BASELINE] = rows["moth"][BASELINE], rows["bat"][BASELINE]
        self.save(rows)
        self.edit_game("speed: 2", "speed: 7")
        self.assertIn("speed: 7", self.take())

    def test_the_baseline_column_is_renamed_or_deleted(self):
        rows = self.export()
        rows["bat"]["name"] = "Big bat"
        edited = UNITS.replace("speed: 2", "speed: 7")
        self.write("units.yaml", edited)
        self.save(rows, "renamed.csv")
        self.write("renamed.csv", self.read("renamed.csv").replace(BASELINE, "junk?"))
        self.assertEqual(self.take(name="renamed.csv"), edited.replace("Bat", "Big bat"))
        self.write("units.yaml", edited)
        self.save(rows, columns=[key for key in rows["bat"] if key != BASELINE])
        self.assertEqual(self.take(), edited.replace("Bat", "Big bat"))
        self.assertIn("speed: 2}", self.typed("id,motion.speed\nbat,2\n"))  # a new sheet under the old name

    def test_a_cell_changed_on_both_sides_is_named(self):
        rows = self.export()
        rows["bat"].update({"motion.speed": "3", "name": "Big bat"})
        self.save(rows)
        self.edit_game("speed: 2", "speed: 7")
        self.assertRegex(self.refused(), r"cell \w4: bat.motion.speed .*from 2 to 3.*now 7")
        self.edit_game("speed: 7", "speed: 3")
        self.assertIn("name: Big bat", self.take())

    def test_an_edit_does_not_land_on_another_item_of_a_list(self):
        rows = self.export()
        rows["moth"]["abilities.0.do.0.heal"] = "2"
        self.save(rows)
        self.edit_game("      - {trigger: spawn, do: [{heal: 1}]}\n", "")
        self.assertIn("moth.abilities.0.do.0.heal", self.refused())

    def test_a_removed_template_stays_removed(self):
        rows = self.export()
        self.write("units.yaml", without := UNITS[: UNITS.index("  moth")])
        self.assertEqual(self.take("--add"), without)
        rows["moth"]["health.max"] = "4"
        self.save(rows)
        self.assertIn("the template is gone", self.refused())

    def test_a_damaged_baseline_is_not_trusted(self):
        rows = self.export()
        rows["bat"][BASELINE] = rows["bat"][BASELINE][:-2]
        self.save(rows)
        self.assertIn("baseline is damaged", self.refused())


class ImportedAgain(SheetTest):
    def test_a_sheet_that_stays_open(self):
        rows = self.export()
        for speed in ("3", "4", "4", "2"):
            rows["bat"]["motion.speed"] = speed
            self.save(rows)
            self.assertEqual(self.take(), UNITS.replace("speed: 2}", f"speed: {speed}}}"))

    def test_an_edit_is_applied_once(self):
        rows = self.export()
        rows["bat"]["motion.speed"] = "3"
        rows["gnat"] = {**rows["bat"], "id": "gnat", "name": "Gnat"}
        self.save(rows)
        self.save(rows, "renamed.csv")
        self.take("--add")
        self.edit_game("speed: 3", "speed: 7")
        tuned = self.read("units.yaml")
        self.assertEqual(tuned.count("speed: 7"), 2)
        self.assertEqual((self.take(), self.take(name="renamed.csv")), (tuned, tuned))

    def test_an_import_that_was_undone_can_be_made_again(self):
        rows = self.export()
        rows["bat"]["motion.speed"] = "3"
        self.save(rows)
        imported = self.take()
        self.write("units.yaml", UNITS)
        self.assertEqual(self.take(), imported)

    def test_two_copies_of_one_export(self):
        first, second = self.export(), self.export()
        first["bat"]["motion.speed"] = "3"
        second["bat"]["name"] = "Big bat"
        self.save(first)
        self.take()
        self.save(second)
        self.assertIn("another copy", self.refused())
        self.save(second, "second.csv")
        self.assertEqual(self.take(name="second.csv"), UNITS.replace("speed: 2", "speed: 3").replace("Bat", "Big bat"))


class Overwriting(SheetTest):
    def kept(self, name):
        before = self.read(name)
        message = self.refusal("sheet", "export", "game.yaml", name)
        self.assertEqual(self.read(name), before)
        return message

    def test_other_files_stay(self):
        for text in ("PK\3\4\0\0", "id,health.max\nbat,14\n", "a,b\n1,2\n"):
            self.write("book.xlsx", text)
            self.assertIn("book.xlsx: it is not a sheet that Sandtable wrote", self.kept("book.xlsx"))

    def test_a_sheet_is_replaced_once_its_edits_are_in_the_game(self):
        self.export()
        self.edit_game("speed: 2", "speed: 7")
        rows = self.export()
        self.assertEqual(rows["bat"]["motion.speed"], "7")
        rows["bat"]["name"] = "Big bat"
        self.save(rows)
        self.assertIn("values that are not in the game", self.kept("sheet.csv"))
        self.take()
        rows = self.export()
        rows["bat"]["notes"] = "too fast"
        self.save(rows)
        self.assertIn("notes", self.kept("sheet.csv"))

    def test_a_sheet_from_before_baselines(self):
        self.write("sheet.csv", "\ufeffid,name\r\nbat,Bat\r\n")
        self.assertIn(BASELINE, self.export()["bat"])


class OrdinaryEdits(SheetTest):
    def test_short_forms(self):
        for sheet, old, new in (
            ("id,health.max\nbat,20\n", "health: 14", "health: 20"),
            ("id,health.max\nbat,14\n", "", ""),
            ("id,bounty.lives\nbat,2\n", "bounty: 5", "bounty: {gold: 5, lives: 2}"),
            ("id,health\nmoth,5\n", "max: 3", "max: 5"),
            ("id,health,health.max\nbat,14,20\n", "health: 14", "health: 20"),
            ("id,health.max,health\nbat,20,\n", "health: 14", "health: 20"),
        ):
            self.write("units.yaml", UNITS)
            self.assertEqual(self.typed(sheet), UNITS.replace(old, new), sheet)
        self.write("sheet.csv", "id,health,health.max\nbat,15,16\n")
        self.assertIn("same field", self.refused())

    def test_a_bare_cost_is_short_for_the_default_resource(self):
        units = (
            "resources: {wood: 0}\ntemplates:\n  hut: {tower: {cost: 5}}\n  fort: {tower: {cost: {gold: 7, wood: 1}}}\n"
        )
        for sheet, old, new in (
            ("id,tower.cost.gold\nhut,6\n", "cost: 5", "cost: 6"),
            ("id,tower.cost.wood\nhut,2\n", "cost: 5", "cost: {gold: 5, wood: 2}"),
            ("id,tower.cost\nfort,8\n", "gold: 7", "gold: 8"),
        ):
            self.write("units.yaml", units)
            self.assertEqual(self.typed(sheet), units.replace(old, new), sheet)
        self.write("units.yaml", units)
        rows = self.export("all.csv")
        rows["hut"]["tower.cost.wood"] = "3"
        self.save(rows, "all.csv")
        self.call("sheet", "import", "game.yaml", "all.csv")
        self.assertEqual(self.read("units.yaml"), units.replace("cost: 5", "cost: {gold: 5, wood: 3}"))

    def test_notes_are_skipped_and_said(self):
        self.write("sheet.csv", "Notes,id,dps [est,# name,tier,motion.speed\nok,bat,#REF!,x,1,3\nsee above,,,,,\n")
        said = self.call("sheet", "import", "game.yaml", "sheet.csv")[1]
        self.assertEqual(self.read("units.yaml"), UNITS.replace("speed: 2", "speed: 3"))
        for cell, heading in (("A1", "Notes"), ("C1", "dps [est"), ("D1", "# name"), ("E1", "tier")):
            self.assertIn(f'cell {cell}: the column "{heading}" is skipped', said)

    def test_a_misspelt_heading_is_not_a_note(self):
        for heading, meant in (("flyng", "flying"), ("health_max", "health.max"), ("speed", "motion.speed")):
            self.write("sheet.csv", f"id,{heading}\nbat,1\n")
            self.assertIn(f'did you mean "{meant}"', self.refused())

    def test_booleans_in_any_language(self):
        game = UNITS.replace("name: Bat", "view: {shadow: true, ground: dust}")
        for word in ("FALSCH", "FAUX", "Falso", "ЛОЖЬ", "0"):
            self.write("units.yaml", game)
            wanted = game.replace("true", "false").replace("dust", "SAND")
            self.assertEqual(self.typed(f"id;flying;view.shadow;view.ground\nbat;{word};{word};SAND\n"), wanted)
        self.assertIn("glow: true", self.typed("id,view.glow\nbat,WAHR\n"))
        self.write("sheet.csv", "id,view.shadow\nbat,SATT\n")
        self.assertIn("true or false", self.refused())

    def test_text_over_several_lines(self):
        def game(text, extra=""):
            return UNITS.replace("    name: Bat\n", f"    view:\n      text: {text}\n{extra}    # kept\n")

        forms = (">-\n        Old and\n        # long", "|\n        Old\n\n          verse", "Old and\n        plain")
        for old in (*forms, ">2+ # why\n          Old\n"):
            for new in ("New", 'A "b": c\nd', "word " * 40 + "end", "12"):
                self.write("units.yaml", game(old))
                self.save({"bat": {"id": "bat", "view.text": new.replace("\n", "\r\n")}})
                self.assertIn("    # kept\n", self.take())
                pack = json.loads(self.call("bake", "game.yaml")[0])
                self.assertEqual(pack["templates"]["bat"]["view"]["text"], new)
        for old in forms:
            self.write("units.yaml", game(old))
            self.assertEqual(self.typed("id,view.size\nbat,2\n"), game(old, "      size: 2\n"))
            self.assertIn("    view:\n      size: 2\n    # kept", self.typed("id,view.text\nbat,\n"))
        self.write("units.yaml", game(forms[0]))
        self.assertEqual(self.typed("id,view.text\nbat,New\n"), game(">-\n        New"))
