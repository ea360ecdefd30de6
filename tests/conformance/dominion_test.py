"""Dominion loads without a warning, and its strategies win as often as they do in another simulator."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from program import repetitive

SCRIPT = Path(__file__).with_name("dominion.py")
PROGRAM = str(Path(os.environ.get("SANDTABLE", "build/sandtable")).resolve())
RESULTS = Path(os.environ.get("SANDTABLE_SHARED", "../shared"), "data/dominion/results.csv")


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, check=False)


@repetitive
class Dominion(unittest.TestCase):
    def test_it_is_short_and_loads_without_a_warning(self):
        text = run(sys.executable, SCRIPT, "game").stdout
        self.assertLess(len(text.splitlines()), 250)
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "game.yaml").write_text(text)
            done = run(PROGRAM, "check", folder)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertNotIn("warning", done.stdout + done.stderr)

    @unittest.skipUnless(RESULTS.exists(), f"there is no {RESULTS}")
    @unittest.skipIf(os.environ.get("SANDTABLE_SANITIZE"), "too slow under a sanitizer")
    def test_every_table_agrees(self):
        done = run(sys.executable, SCRIPT, "check", PROGRAM, "24")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertEqual(done.stdout.count(" ok\n"), 10)

    @unittest.skipUnless(os.environ.get("SANDTABLE_SLOW"), "set SANDTABLE_SLOW=1")
    def test_the_search_holds_its_own_against_each_strategy(self):
        done = run(sys.executable, SCRIPT, "best", PROGRAM, "1000")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertEqual(done.stdout.count(" ok\n"), 11)


if __name__ == "__main__":
    unittest.main()
