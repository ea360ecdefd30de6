"""Reading one file: YAML's syntax, its 1.2 scalars, encodings and limits."""

import json
import os

from authoring import AuthoringTest


class Yaml(AuthoringTest):
    def read(self, text):
        self.write({"game.yaml": text})
        return self.pack("--file", "game.yaml")

    def refusal(self, text):
        self.write({"game.yaml": text})
        return self.errors("--file", "game.yaml")

    def test_the_core_schema(self):
        numbers = {"+1": 1, "007": 7, "-.5": -0.5, "5.": 5, "1.e2": 100, "+01.50E-1": 0.15, "0x1F": 31, "0o17": 15}
        words = {"~": None, "": None, "Null": None, "TRUE": True, "false": False, "18446744073709551615": 2**64 - 1}
        tagged = {"'1'": "1", "!!str 1": "1", "! true": "true", "!!int '3'": 3, "!!float 1": 1, "|\n  1\n": "1\n"}
        texts = ["no", "on", "tRUE", "1_000", "1:30", "2001-01-01", ".", "....", "1e", "0x", "0o8", "1.2.3", "+"]
        cases = numbers | words | tagged | {text: text for text in texts}
        self.assertEqual(self.read("".join(f"- {text}\n" for text in cases)), list(cases.values()))
        self.assertEqual(self.read("{01: a, null: b, '<<': c}"), {"01": "a", "null": "b", "<<": "c"})

    def test_aliases_and_merge_keys(self):
        tree = self.read("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b, *a]}\nd: &a 4\ne: [*a, *b]")
        self.assertEqual(list(tree["c"].items()), [("x", 3), ("y", 1), ("z", 2)])
        self.assertEqual(tree["e"], [4, {"y": 2, "z": 2}])

    def test_stray_markers_and_comments_are_no_documents(self):
        self.assertEqual(self.read("%YAML 1.2\n---\na: 1\n---\n# the end\n"), {"a": 1})
        self.assertIsNone(self.read("# nothing yet\n"))

    def test_encodings_and_line_ends_change_nothing(self):
        tree = {"塔": {"name": "é😀", "lines": "a\nb\n"}}
        texts = {"a.yaml": "塔:\n  name: é😀\n  lines: |\n    a\n    b\n", "a.JSON": json.dumps(tree, indent="\t")}
        for name, text in texts.items():
            for ending in ("\n", "\r\n", "\r"):
                for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
                    self.write({name: ("\ufeff" + text.replace("\n", ending)).encode(encoding)})
                    self.assertEqual(self.pack("--file", name), tree)

    def test_errors_name_their_cause_and_place(self):
        cases = {
            "a:\n  é: 1\n  é: 2\n": 'game.yaml:3:3: error: a: repeated key "é"; the first is on line 2\n',
            "a: &a {}\nb: {<<: *a, <<: *a}": ':2:13: error: b: repeated key "<<"',
            "a:\r\n\tb: 1\r\n": ":2:1: error: YAML is indented with spaces",
            "a:\u00a01\nb: 2": ":1:3: error: this is a no-break space",
            "```yaml\na: 1\n```": "Markdown fence",
            "a: [1, 2\nb: 3\n": "starts on line 1",
            "a: &tower 1\nb: *towr": ":2:4: error: the alias *towr has no anchor above it in this file; did you mean",
            "a: &a [*a]": ":1:8: error: the alias *a is inside its own anchor",
            "a: {<<: 3}": "only maps can be merged",
            "a: 1\n---\nb: 2\n": ":3:1: error: a second document",
            "a: .inf": "finite",
            "a: 0x10000000000000000": "64 bits",
            "a: !!int x": "the tag !!int",
            "a: !include b.yaml": "the tag !include",
            "[a]: 1": "a key must be text",
            'a: "\\0"': "NUL",
            b"a: 1\nb: caf\xe9 noir\n": "game.yaml:2:8: error: invalid trailing UTF-8",
            "a: 1".encode("utf-16")[:-1]: "UTF-16",
            '"\\e[2J\\x9b": 1\n"\\e[2J\\x9b": 2': 'repeated key "\\x1b[2J\\xc2\\x9b"',
        }
        for text, expected in cases.items():
            self.assertIn(expected, self.refusal(text))

    def test_nesting_is_limited_however_it_is_made(self):
        self.read("[" * 64 + "]" * 64)
        chain = "- &a0 []\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(62))
        self.read(chain)
        for text in ("[" * 65 + "]" * 65, "[" * 10**6, "- " * 10**6, chain + "- [*a62]"):
            self.assertIn("limit of 64", self.refusal(text))

    def test_alias_bombs(self):
        for form in ("[{}]", "{{<<: [{}]}}"):
            lines = [f"a{n + 1}: &a{n + 1} " + form.format(", ".join([f"*a{n}"] * 9)) for n in range(20)]
            self.assertIn("limit of 64 MiB", self.refusal("\n".join(["a0: &a0 {x: 1}", *lines])))

    def test_things_that_are_not_ordinary_files(self):
        os.mkfifo(self.folder / "pipe.yaml")
        with open(self.folder / "huge.yaml", "wb") as huge:
            huge.truncate(64 * 2**20 + 1)
        causes = {"pipe.yaml": "pipe", ".": "folder", "absent": "No such", "huge.yaml": "64 MiB", "/dev/zero": "64 MiB"}
        for path, cause in causes.items():
            self.assertRegex(self.errors("--file", path), f"^{path}: error: cannot read: .*{cause}")
        self.assertEqual(self.pack("--file", "/dev/stdin", input="[1]"), [1])
