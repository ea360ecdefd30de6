"""Finding a game's files and merging them."""

from authoring import AuthoringTest


class Includes(AuthoringTest):
    def test_sections_merge_in_authored_order_and_a_diamond_is_read_once(self):
        self.write(
            {
                "игра 塔/game.yaml": "format: 1\ninclude: [parts\\a.yaml, b.json, empty.yaml]\ntemplates: {own: 1}",
                "игра 塔/parts/a.yaml": "include: ../common.yaml\nformat: 1\ntemplates: {a: 1}\nlevels:",
                "игра 塔/b.json": {"include": ["./common.yaml"], "templates": {"b": 1}, "rules": {"y": 2}},
                "игра 塔/common.yaml": "templates: {common: 1}\nrules: {x: 1}",
                "игра 塔/empty.yaml": "",
            }
        )
        for game in ("игра 塔", "игра 塔/", "игра 塔/game.yaml"):
            pack = self.pack(game)
            self.assertEqual(list(pack.pop("templates")), ["common", "a", "b", "own"])
            self.assertEqual(pack, {"format": 1, "rules": {"x": 1, "y": 2}})

    def test_every_error_is_reported_where_it_is_written(self):
        self.write(
            {
                "game.yaml": "ruleset: cards\ntemplates: {rat: 1}\ninclude: [a.yaml, absent.yaml, list.yaml, 3]",
                "a.yaml": "ruleset: defense\ntemplates:\n  rat: 1",
                "list.yaml": "[]",
            }
        )
        expected = [
            'game.yaml:3:19: error: include[1]: cannot read "absent.yaml": No such file or directory',
            "game.yaml:3:43: error: include[3]: expected the name of a file",
            'a.yaml:1:1: error: "ruleset" is defined twice; the first is at game.yaml:1:1',
            'a.yaml:3:3: error: templates: "rat" is defined twice; the first is at game.yaml:2:13',
            'list.yaml:1:1: error: an included file must be a map of sections, such as "templates", not a list',
        ]
        self.assertEqual(self.errors().splitlines(), expected)

    def test_a_cycle_is_named_even_through_a_link(self):
        self.write({"game.yaml": "include: [a.yaml]", "a.yaml": "include: [link.yaml]"})
        (self.folder / "link.yaml").symlink_to("game.yaml")
        self.assertIn("a.yaml:1:11: error: include[0]: include cycle: game.yaml -> a.yaml -> link.yaml", self.errors())

    def test_depth_is_limited(self):
        self.write({f"{n}.yaml": f"include: [{n + 1}.yaml, {n + 1}.yaml]" for n in range(65)} | {"65.yaml": "a: 1"})
        self.assertEqual(self.pack("1.yaml"), {"a": 1})
        self.assertIn("limit of 64", self.errors("0.yaml"))

    def test_the_size_limit_is_for_all_files_together(self):
        large = f"[&a {'x' * 40_000}, {'*a,' * 1000}]"
        self.write({"game.yaml": "include: [a.yaml, b.yaml]", "a.yaml": f"a: {large}", "b.yaml": f"b: {large}"})
        self.assertRegex(self.errors(), r"include\[1\]: .* limit of 64 MiB")

    def test_folders(self):
        self.assertIn("no game.yaml or game.json", self.errors("."))
        self.write({"game.json": {"format": 1}})
        self.assertEqual(self.pack("."), {"format": 1})
        self.write({"game.yaml": "format: 2"})
        self.assertIn("warning: the folder also holds game.json", self.tool(".").stderr)
        self.write({"game.yaml": ""})
        self.assertIn("empty", self.errors())
