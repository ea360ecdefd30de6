"""Each package, installed outside the checkout, plays the game that the installed program plays.

usage: installed.py DIST-FOLDER
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path.cwd()
DIST = Path(sys.argv.pop(1)).resolve()
HOST = ROOT / "examples/host/host.c"
FETCHER = """\
cmake_minimum_required(VERSION 3.21)
project(host LANGUAGES C)
include(FetchContent)
FetchContent_Declare(sandtable GIT_REPOSITORY "{url}" GIT_TAG main)
FetchContent_MakeAvailable(sandtable)
add_executable(host host.c)
target_link_libraries(host PRIVATE sandtable::sandtable)
"""


def package(pattern):
    return max(DIST.glob(pattern), key=os.path.getmtime)


class Installed(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        shutil.copy(HOST, self.folder)
        self.call("tar", "-xf", package("sandtable-[0-9]*.tar.gz"), "--one-top-level=tarball", "--strip-components=1")
        self.make_game("tarball/bin/sandtable", "game")

    def call(self, *command):
        done = subprocess.run(list(map(str, command)), cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, f"{command}\n{done.stdout}{done.stderr}")
        return done.stdout

    def make_game(self, program, name):
        self.call(program, "init", "defense", name)
        self.call(program, "bake", name, "-o", "game.json")
        played = self.call(program, "run", name, "--bot", "greedy", "--record", "game.rec", "--json")
        self.hash = json.loads(played)["state"]["hash"]

    def assert_plays(self, *command):
        self.assertIn(self.hash, self.call(*command).split())

    def assert_licensed(self, folder):
        text = next((self.folder / folder).rglob("LICENSE")).read_text(encoding="utf-8")
        self.assertTrue("The Sandtable authors" in text and "BSD 2-Clause" in text, text)

    def digest(self, program):
        return json.loads(self.call(program, "playtest", "game", "--games", 4, "--json"))["levels"]["ford"]["digest"]

    def check_tree(self, prefix):
        self.assert_licensed(prefix)
        program = f"{prefix}/bin/sandtable"
        self.make_game(program, "lanes")
        self.call(program, "playtest", "lanes", "--games", 4, "--out", "report")
        self.assertTrue(any((self.folder / "report").iterdir()))
        for ruleset in ("cards", "tactics"):
            self.call(program, "init", ruleset, ruleset)
            self.assertTrue(json.loads(self.call(program, "playtest", ruleset, "--games", 4, "--json")))
        description = next((self.folder / prefix).rglob("sandtable.pc"))
        flags = shlex.split(self.call("pkg-config", "--cflags", "--libs", description))
        self.call("cc", "host.c", *flags, f"-Wl,-rpath,{description.parents[1]}", "-o", "host")
        self.assert_plays("./host", "game.json")
        flags = shlex.split(self.call("pkg-config", "--cflags", "--libs", description.with_name("sandtable-lab.pc")))
        self.call("cc", ROOT / "examples/host/study.c", *flags, f"-Wl,-rpath,{description.parents[1]}", "-o", "study")
        self.assertIn(self.digest(program), self.call("./study", "game", '{"study": "playtest", "games": 4}'))

    def test_tarball(self):
        self.check_tree("tarball")

    @unittest.skipUnless(shutil.which("dpkg-deb"), "this is not Debian")
    def test_debian_package(self):
        self.assertIn("libyaml", self.call("dpkg-deb", "--field", package("*.deb"), "Depends"))
        self.call("dpkg-deb", "--extract", package("*.deb"), "root")
        self.check_tree("root/usr")

    def test_one_file(self):
        shutil.copy(DIST / "sandtable.c", self.folder)
        shutil.copytree(DIST / "sandtable", self.folder / "sandtable")
        self.call("cc", "-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-c", "sandtable.c")
        exported = self.call("nm", "--extern-only", "--defined-only", "--format=just-symbols", "sandtable.o").split()
        headers = "".join(path.read_text(encoding="utf-8") for path in (DIST / "sandtable").iterdir())
        public = set(re.findall(r"^SAND_API [^(]*?(sand_\w+)\(", headers, re.MULTILINE))
        self.assertEqual({name for name in exported if not name.startswith("sand_private_")}, public)
        self.call("cc", "-I.", "host.c", "sandtable.o", "-lm", "-o", "host")
        self.assert_plays("./host", "game.json")

    def test_wheel(self):
        python = "/usr/bin/python3" if shutil.which("dpkg") else sys.executable
        self.call(python, "-m", "pip", "install", "--no-index", "--target", "site", package("*.whl"))
        self.assertTrue((self.folder / "site/sandtable/py.typed").exists())
        self.assert_licensed("site")
        shutil.copy(ROOT / "bindings/python/examples/replay.py", self.folder / "site")
        self.assert_plays(python, "-E", "site/replay.py", "game.rec")
        studying = (
            "import sandtable; print(sandtable.playtest(sandtable.load('game'), games=4)['levels']['ford']['digest'])"
        )
        (self.folder / "site/study.py").write_text(studying)
        self.assertEqual(self.call(python, "-E", "site/study.py").strip(), self.digest("tarball/bin/sandtable"))

    def test_npm_package(self):
        (self.folder / "package.json").write_text("{}")
        self.call(
            "npm", "install", "--offline", "--no-audit", "--no-fund", "--legacy-peer-deps", package("sandtable-*.tgz")
        )
        self.assert_licensed("node_modules")
        shutil.copy(ROOT / "bindings/js/examples/replay.mjs", self.folder)
        self.assert_plays("node", "replay.mjs", "game.rec")

    def test_csharp_package(self):
        self.call("tar", "-xf", package("sandtable-csharp.tar.gz"))
        self.call(
            "mcs",
            "-recurse:csharp/*.cs",
            ROOT / "examples/host/ReplayExample.cs",
            "-out:csharp/Runtime/Plugins/replay.exe",
        )
        self.assert_plays("mono", "csharp/Runtime/Plugins/replay.exe", "game.rec")

    def test_cmake_fetches_by_git(self):
        """The repository holds the files as they are now, committed or not."""
        names = self.call("git", "-C", ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
        for name in (name for name in names.split("\0") if (ROOT / name).is_file()):
            (self.folder / "source" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, self.folder / "source" / name)
        git = ("git", "-C", "source", "-c", "user.name=Test", "-c", "user.email=test@example.invalid")
        for words in (("init", "--initial-branch=main"), ("add", "."), ("commit", "--message=Test")):
            self.call(*git, *words)
        (self.folder / "CMakeLists.txt").write_text(FETCHER.format(url=(self.folder / "source").as_uri()))
        self.call("cmake", "-S", ".", "-B", "out", "-G", "Ninja")
        self.call("cmake", "--build", "out", "--target", "host")
        self.assert_plays("out/host", "game.json")


unittest.main()
