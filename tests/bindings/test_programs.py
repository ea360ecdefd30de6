"""The replay examples, the C# tests, and the code in each package's page of the manual."""

import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from fixtures import FOLDER, TOLL, output_of, pack, recording

REPLAYERS = ([sys.executable, "bindings/python/examples/replay.py"], ["mono", "build/csharp/replay.exe"])


def code_of(page, language):
    text = Path(page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


class Programs(unittest.TestCase):
    def test_replay_examples_print_the_hash(self):
        for command in REPLAYERS:
            for game in ("lanes", "cards", "tactics"):
                path, wanted = recording(f"examples/{game}")
                self.assertEqual(output_of(*command, path), f"{wanted}\n")

    def test_replay_examples_refuse_other_files(self):
        for command in REPLAYERS:
            for arguments in ([], [TOLL], [FOLDER / "absent"]):
                done = subprocess.run([*command, *arguments], capture_output=True, text=True, check=False)
                self.assertEqual((done.returncode, done.stdout), (2, ""), done.stderr)

    def test_csharp(self):
        output_of("mono", "build/scarce/tests.exe", pack(TOLL), pack("examples/lanes"))

    def test_manual(self):
        shutil.copy(pack("src/rulesets/defense/starter"), FOLDER / "game.json")
        pack("examples/cards")
        shutil.copytree("src/rulesets/defense/starter", FOLDER / "my-game", dirs_exist_ok=True)
        python = "".join(code_of("docs/python.md", "python"))
        (FOLDER / "manual.py").write_text(f"import os\nos.chdir({str(FOLDER)!r})\n{python}", encoding="utf-8")
        self.assertIn("raider died", output_of(sys.executable, FOLDER / "manual.py"))
        (FOLDER / "Manual.cs").write_text(code_of("docs/csharp.md", "csharp")[0], encoding="utf-8")
        program = Path("build/csharp/manual.exe").resolve()
        output_of("mcs", "-reference:build/csharp/Sandtable.Runtime.dll", f"-out:{program}", FOLDER / "Manual.cs")
        self.assertIn("raider died", output_of("env", "-C", FOLDER, "mono", program))
