"""The case files again, judged from outside by support/run_cases.py instead of by `sandtable test`."""

import importlib.util
import os
import unittest
from pathlib import Path


@unittest.skipUnless(importlib.util.find_spec("yaml"), "PyYAML is not installed")
class Cases(unittest.TestCase):
    def test_every_case_passes_through_run(self):
        import run_cases

        files = sorted(str(path) for path in Path("tests/cases").glob("*.yaml"))
        self.assertEqual(run_cases.main(os.environ["SANDTABLE"], *files), 0)
