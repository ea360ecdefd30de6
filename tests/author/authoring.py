"""What the authoring tests share: a scratch folder, and the tool that turns its files into a pack."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

TOOLS = Path(os.environ["SANDTABLE_BUILD"], "tests").resolve()


class AuthoringTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, files):
        for name, content in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            text = json.dumps(content) if isinstance(content, (dict, list)) else content
            path.write_bytes(text.encode() if isinstance(text, str) else text)

    def tool(self, *arguments, name="author_pack_tool", **options):
        command = [TOOLS / name, *(arguments or ["game.yaml"])]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True, timeout=60, **options)

    def pack(self, *arguments, **options):
        done = self.tool(*arguments, **options)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return json.loads(done.stdout)

    def errors(self, *arguments):
        done = self.tool(*arguments)
        self.assertEqual(done.returncode, 2, done.stdout[:200] + done.stderr)
        return done.stderr
