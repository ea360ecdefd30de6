"""The check of the house rules finds each kind of fault."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path("scripts/check_house.py").resolve()


class House(unittest.TestCase):
    def faults(self, name, text, compiled=False):
        return self.faults_in({name: text}, compiled)

    def faults_in(self, files, compiled=False):
        with tempfile.TemporaryDirectory() as folder:
            for name, text in files.items():
                path = Path(folder, name)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text)
            if compiled:
                subprocess.run(["cc", "-c", *files, "-o", "a.o"], cwd=folder, check=True)
            command = [sys.executable, CHECK, *(["a.o"] if compiled else [])]
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, int(bool(done.stderr)))
        return done.stderr

    def test_layers(self):
        rule, tally = "src/rulesets/cards/rules/a.c", "src/rulesets/cards/analysis/a.c"
        self.assertEqual(self.faults(rule, '#include "sim/a.h"\n#include "rulesets/cards/content/b.h"'), "")
        for header in ("engine/a.h", "rulesets/defense/a.h", "../engine/a.h", "rulesets/cards/analysis/a.h"):
            self.assertIn("may not include", self.faults(rule, f'#include "{header}"'))
        self.assertEqual(self.faults(tally, '#include "lab/a.h"'), "")
        self.assertIn("may not include", self.faults(tally, '#include "cli/a.h"'))

    def test_web_layers(self):
        allowed = "import { a } from '../../../kit/a';\nimport '../b.css';\nimport { c } from 'sandtable';"
        self.assertEqual(self.faults("web/src/rulesets/cards/art/a.tsx", allowed), "")
        board = "web/src/rulesets/cards/a.ts"
        for module in ("../../player/a", "../tactics/a", "../../../../bindings/js/src/index"):
            self.assertIn("may not import", self.faults(board, f"import {{ a }} from '{module}';"))
        self.assertIn("may not import", self.faults("web/src/player/a.ts", "import '../rulesets/cards/view';"))

    def test_a_type_name_is_unique(self):
        both = {"src/sim/a.c": "typedef struct Row {\n    int a;\n} Row;", "src/lab/a.c": "typedef LIST(int) Row;"}
        self.assertIn("Row is defined in src/lab/a.c too", self.faults_in(both))
        self.assertEqual(self.faults_in({**both, "src/lab/a.c": "typedef LIST(int) Rows;"}), "")

    def test_no_folder_is_crowded(self):
        self.assertEqual(self.faults_in({f"src/sim/{n}.c": "" for n in range(20)}), "")
        self.assertIn("has 21 source files", self.faults_in({f"src/sim/{n}.c": "" for n in range(21)}))

    def test_floats(self):
        self.assertEqual(self.faults("src/sim/a.c", '// double 1.5\nchar *a = "float"; int b = v2.x + 0x1e5;'), "")
        for code in ("double a;", "int a = b * 0.5;", "unsigned long a;", "#include <math.h>"):
            self.assertIn("a.c:2:", self.faults("src/sim/a.c", "\n" + code))
            self.assertEqual(self.faults("src/blocks/a.c", code), "")

    def test_symbols(self):
        code = "#include <stdlib.h>\nstatic int calls;\nvoid stop(void) { exit(calls++); }"
        faults = self.faults("src/sim/a.c", code, compiled=True)
        for fault in ("imports exit", "exports stop", "calls is a mutable global"):
            self.assertIn(fault, faults)
