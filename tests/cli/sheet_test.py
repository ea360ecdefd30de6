"""sheet: templates to CSV and back, as spreadsheets really save it."""

import csv
import io
import json
import shutil

from program import COIN, EXAMPLES, ProgramTest

UNITS = """\
# Été
templates:
  bat: &small
    name: "=cmd()"      # not a formula
    health: {max: 7}
    flying: true
    armor:
      physical: 0.1     # thin
      magical: 0.2
  moth: {base: bat, health: {max: 3}, motion: {speed: 2}, traits: [a]}
"""


class Sheets(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("game.yaml", COIN + "include: [units.yaml]\n")
        self.write("units.yaml", UNITS)

    def take(self, sheet):
        self.write("sheet.csv", sheet)
        self.call("sheet", "import", "game.yaml", "sheet.csv")
        return self.read("units.yaml")

    def test_a_round_trip_changes_nothing(self):
        for game in ("lanes", "cards", "tactics"):
            shutil.copytree(EXAMPLES / game, self.folder / game)
            self.call("sheet", "export", game, "sheet.csv")
            self.assertEqual(self.answer("sheet", "import", game, "sheet.csv"), {"changes": [], "written": []})

    def test_a_short_form_that_is_a_list_is_edited_in_place(self):
        game = COIN.replace("tower: {cost: 10}", "tower: {cost: 10, paths: {far: [{cost: 717}, {cost: 9}]}}")
        self.write("game.yaml", game)
        self.call("sheet", "export", "game.yaml", "sheet.csv")
        self.take(self.read("sheet.csv").replace(",717,", ",5,"))
        self.assertEqual(self.read("game.yaml"), game.replace("717", "5"))

    def test_formulas_stay_text(self):
        self.call("sheet", "export", "game.yaml", "-o", "sheet.csv")
        rows = {row["id"]: row for row in csv.DictReader(io.StringIO(self.read("sheet.csv").lstrip("\ufeff")))}
        self.assertEqual((rows["bat"]["name"], rows["bat"]["health.max"], rows["moth"]["flying"]), ("'=cmd()", "7", ""))
        self.assertEqual(self.take(self.read("sheet.csv")), UNITS)

    def test_every_way_of_saving_gives_the_same(self):
        wanted = UNITS.replace("0.1 ", "0.35 ").replace("max: 7", "max: 1200")
        for sheet in (
            "id,armor.physical,health.max,flying\nbat,0.35,1200,true\n",
            "\ufeffID;Armor.Physical;HEALTH.MAX;Flying\r\nBat;0,35;1\u00a0200;TRUE\r\n",
            'sep=;\n"Bats, mostly";;\n;;\n"armor.physical";"id";"health.max"\n\n"35 %";"bat";"1.200,00"\n;;\n',
            'id,armor.physical,health.max,\r bat ,"0,35","1,200.0",\r',
            "id\tarmor.physical\thealth.max\r\nbat\t35%\t1.2E+03\r\n".encode("utf-16"),
        ):
            self.write("units.yaml", UNITS)
            self.assertEqual(self.take(sheet), wanted)

    def test_what_is_beyond_doubt_is_taken(self):
        wanted = UNITS.replace("max: 7", "max: 1.125")
        for sheet in ("id\thealth.max\tarmor.magical\nbat\t1.125\t0.2\n", "id,health.max,motion.speed\nbat,1.125"):
            self.write("units.yaml", UNITS)
            self.assertEqual(self.take(sheet), wanted)

    def test_no_output_replaces_a_yaml_file(self):
        self.write("cases.YML", "[]")
        for verb in (("sheet", "export", "game.yaml"), ("run", "game.yaml", "--record"), ("bake", "game.yaml", "-o")):
            self.assertIn("write to another", self.refusal(*verb, "cases.YML"))
        self.assertEqual(self.read("cases.YML"), "[]")

    def test_values_are_added_and_removed_in_place(self):
        sheet = "id,flying,armor.magical,armor.poison,health.max,motion.speed,traits\n"
        sheet += 'bat,,,0.5,7,1.5,\nmoth,false,,,,2,"[a, b]"\n'
        wanted = (
            UNITS.replace("    flying: true\n", "")
            .replace("      magical: 0.2\n", "      poison: 0.5\n    motion: {speed: 1.5}\n")
            .replace("health: {max: 3}, ", "")
            .replace("[a]}", "[a, b], flying: false}")
        )
        self.assertEqual(self.take(sheet), wanted)

    def test_a_new_row_is_added_after_the_one_above(self):
        self.write(
            "sheet.csv",
            "id,base,health.max,abilities.0.trigger,abilities.0.do.0.heal\nbat,,8,,\ngnat,bat,2,spawn,1\nmidge,gnat,,,\n",
        )
        self.assertIn("--add", self.refusal("sheet", "import", "game.yaml", "sheet.csv"))
        self.call("sheet", "import", "game.yaml", "sheet.csv", "--add")
        added = "  gnat: {base: bat, health: {max: 2}, abilities: [{trigger: spawn, do: [{heal: 1}]}]}\n"
        added += "  midge: {base: gnat}\n"
        wanted = UNITS.replace("max: 7", "max: 8").replace("  moth:", added + "  moth:")
        self.assertEqual(self.read("units.yaml"), wanted)
        for sheet, message in (("id,base\nfly,bat\nfly,rat\n", "cell A3"), ("id,base\nfly,bta\n", "cell B2")):
            self.write("sheet.csv", sheet)
            self.assertIn(message, self.refusal("sheet", "import", "game.yaml", "sheet.csv", "--add"))
            self.assertEqual(self.read("units.yaml"), wanted)

    def test_a_copy_of_any_row_is_a_copy_of_its_template(self):
        shutil.copytree(EXAMPLES / "cards", self.folder / "cards")
        self.call("sheet", "export", "cards", "sheet.csv")
        heading, *rows = csv.reader(io.StringIO(self.read("sheet.csv").lstrip("\ufeff")))
        copies = io.StringIO()
        csv.writer(copies).writerows([heading, *([row[0] + "_copy", *row[1:]] for row in rows)])
        self.write("sheet.csv", copies.getvalue())
        self.call("sheet", "import", "cards", "sheet.csv", "--add")
        templates = json.loads(self.call("bake", "cards")[0])["templates"]
        for id, *_ in rows:
            self.assertEqual(templates[id + "_copy"], templates[id])

    def test_a_file_keeps_its_encoding_and_line_ends(self):
        for encoding in ("utf-8-sig", "utf-16"):
            self.write("units.yaml", UNITS.replace("\n", "\r\n").encode(encoding))
            self.write("sheet.csv", "id,bounty.gold\nbat,4\n")
            self.call("sheet", "import", "game.yaml", "sheet.csv")
            wanted = (UNITS.replace("0.2\n", "0.2\n    bounty: {gold: 4}\n")).replace("\n", "\r\n")
            self.assertEqual((self.folder / "units.yaml").read_bytes(), wanted.encode(encoding))

    def test_json_keeps_its_layout(self):
        game = json.loads(self.call("bake", "game.yaml")[0])
        self.write("game.json", json.dumps(game, indent="\t"))
        self.write("sheet.csv", "id,health.max,flying\nrat,9,true\nbat,7,\n")
        self.call("sheet", "import", "game.json", "sheet.csv")
        game["templates"]["rat"].update(health={"max": 9}, flying=True)
        del game["templates"]["bat"]["flying"]
        self.assertEqual(self.read("game.json"), json.dumps(game, indent="\t"))
        self.write("sheet.csv", "id,base\ngnat,bat\n")
        self.call("sheet", "import", "game.json", "sheet.csv", "--add")
        game["templates"]["gnat"] = {"base": "bat"}
        self.assertEqual(json.loads(self.read("game.json")), game)

    def test_a_bad_cell_is_named_and_nothing_changes(self):
        for sheet, message in (
            ("id,health.max\nrat,9\nbat,lots\n", "cell B3"),
            ("id,health.max\nrat,9\nbat,-4\n", "cell B3"),
            ('title\r\n\r\nid,health.max\r\nbat,"1,250"\r\n', "cell B4"),
            ("id,health.max\nbat,#REF!\n", "cell B2"),
            ("id,name\nbat,#N/A\n", "cell B2"),
            ("id,name\nbat,Err:502\n", "cell B2"),
            ("id,health.max,armor.magical\nbat,20\n", "cell C2"),
            ("id\thealth.max\nbat\t1.250\n", "cell B2"),
            ("id\thealth.max\tarmor.magical\nbat\t1.250\t0,5\n", "cell B2"),
            ('id,health.max,armor.magical\nbat,1.250,"0,5"\n', "cell B2"),
            ("id,helth.max\nbat,4\n", "cell B2"),
            ("id,health.max\nbta,4\n", "cell A2"),
            ("id,name,traits.1\nbat,,a\n", "cell C2"),
            ("id,health.max\nbat,4\nBAT,5\n", "cell A3: BAT is already"),
            ("id,health.max\nbat,4,5\n", "cell C2"),
            ("id,health.max,Health.Max\nbat,4,5\n", "cell C1"),
            ('id,name\nbat,"open\n', "cell B2"),
            ("id,name\nbat,Été\n".encode("cp1252"), "cell B2"),
            ("", "heading"),
        ):
            self.write("sheet.csv", sheet)
            self.assertIn(message, self.refusal("sheet", "import", "game.yaml", "sheet.csv"))
            self.assertEqual((self.read("units.yaml"), self.read("game.yaml")[: len(COIN)]), (UNITS, COIN))

    def test_a_value_shared_through_an_anchor(self):
        shared = UNITS + "  gnat:\n    <<: *small\n    traits: [b]\n"
        self.write("units.yaml", shared)
        self.write("sheet.csv", "id,health.max\nbat,8\n")
        self.assertIn("anchor", self.refusal("sheet", "import", "game.yaml", "sheet.csv"))
        self.assertEqual(self.take("id,health.max\ngnat,8\n"), shared + "    health: {max: 8}\n")
