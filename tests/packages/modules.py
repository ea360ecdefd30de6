"""A project outside the checkout links in an extension and a ruleset, and every host then plays their games."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

CHECKOUT = Path.cwd()
GAMES = {"rust": "plugin", "nim": "ruleset/nim.yaml"}
NODE_REPLAY = """
const [index, wasm, file] = process.argv.slice(1);
const { readFile } = await import('node:fs/promises');
const engine = await (await import(index)).loadEngine({ wasm: await readFile(wasm) });
const replay = engine.replay(await readFile(file));
replay.seek(replay.length);
console.log(replay.state.hash());
"""


def output_of(*command, **environment):
    done = subprocess.run(list(map(str, command)), env=os.environ | environment, capture_output=True, text=True)
    if done.returncode:
        raise AssertionError(f"{command}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}")
    return done.stdout


class Modules(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory(suffix=" studio")))
        for name in ("modules", "plugin", "ruleset"):
            shutil.copytree(CHECKOUT / "examples" / name, cls.folder / name)
        build = cls.folder / "build"
        output_of("cmake", "-G", "Ninja", "-S", cls.folder / "modules", "-B", build, f"-DSANDTABLE_SOURCE={CHECKOUT}")
        output_of("cmake", "--build", build)
        cls.built = build / "sandtable"
        cls.program = cls.built / "sandtable"

    def recordings(self):
        """Each game's recording, with the hash that it ends on."""
        for name, source in GAMES.items():
            file = self.folder / f"{name}.replay"
            played = output_of(self.program, "run", self.folder / source, "--bot", "greedy", "--record", file, "--json")
            yield file, json.loads(played)["state"]["hash"]

    def assert_replays(self, *command, **environment):
        for file, final_hash in self.recordings():
            self.assertEqual(output_of(*command, file, **environment).strip(), final_hash)

    def test_the_program_needs_no_plug_in(self):
        output_of(self.program, "test", self.folder / "plugin/cases.yaml")
        report = output_of(self.program, "playtest", self.folder / GAMES["nim"], "--games", 4, "--json")
        # 21 is no multiple of 4, so whoever begins can leave one.
        self.assertEqual(json.loads(report)["levels"]["classic"]["seats"][0]["win_share"]["estimate"], 1)

    def test_python(self):
        library = str(self.built / "libsandtable.so")
        self.assert_replays("python3", "-B", "bindings/python/examples/replay.py", SANDTABLE_LIBRARY=library)

    def test_csharp(self):
        for name in ("replay.exe", "Sandtable.Runtime.dll"):
            shutil.copy(Path("build/csharp", name), self.built)
        self.assert_replays("mono", self.built / "replay.exe")

    def test_javascript(self):
        index, wasm = CHECKOUT / "bindings/js/dist/index.js", self.built / "wasm/sandtable.wasm"
        self.assert_replays("node", "--input-type=module", "--eval", NODE_REPLAY, index, wasm)

    def test_the_player_has_the_extension_and_gives_the_ruleset_a_plain_view(self):
        program = str(self.program)
        printed = output_of("npm", "test", "--prefix", "web", "--", "plain", SANDTABLE=program, SANDTABLE_HOST=program)
        self.assertNotIn("skipped", printed)


if __name__ == "__main__":
    unittest.main()
