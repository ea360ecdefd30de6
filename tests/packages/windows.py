"""The Windows program, unpacked outside the checkout, does under Wine what the native one does.

usage: windows.py WINDOWS-BUILD-FOLDER
"""

import json
import os
import pty
import re
import select
import signal
import subprocess
import sys
import tempfile
import time
import unittest
import urllib.request
import zipfile
from pathlib import Path

import program

ROOT = Path.cwd()
BUILD = Path(sys.argv.pop(1)).resolve()
NATIVE = Path(os.environ["SANDTABLE"]).resolve()
PATIENCE = 120
# With no display, no .NET and no HTML engine to set up. Wine reads Linux's file names in the locale's encoding.
WINE = {**os.environ, "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml=", "LC_ALL": "C.UTF-8", "DISPLAY": ""}
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
GAME = "mon île"
COIN = f"# Une flèche décide.\n{program.COIN}"


def setUpModule():
    subprocess.run(["wine", "wineboot", "--init"], env=WINE, capture_output=True, timeout=3 * PATIENCE, check=True)


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


def ask(address, route, body=None):
    origin = re.match(r"http://[^/]+", address)[0]
    data = None if body is None else json.dumps(body).encode()
    with DIRECT.open(urllib.request.Request(address + route, data, {"Origin": origin}), timeout=PATIENCE) as answer:
        return answer.read().decode()


class UnderWine(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name, "Jeux d'été")
        with zipfile.ZipFile(BUILD / "sandtable-windows.zip") as archive:
            archive.extractall(self.folder)
        self.program = ["wine", str(self.folder / "sandtable/sandtable.exe")]

    def call(self, *arguments, native=False, status=0):
        command = [*([NATIVE] if native else self.program), *map(str, arguments)]
        done = subprocess.run(command, cwd=self.folder, env=WINE, capture_output=True, timeout=PATIENCE, check=False)
        self.assertEqual(done.returncode, status, (done.stdout + done.stderr).decode())
        return (done.stderr if status else done.stdout).decode()

    def start(self, *arguments, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "env": WINE, **options}
        process = self.enterContext(subprocess.Popen([*self.program, *arguments], cwd=self.folder, **options))
        self.addCleanup(process.kill)
        return process

    def write_coin(self, data=None):
        (self.folder / GAME).mkdir(exist_ok=True)
        path = self.folder / GAME / "game.yaml"
        path.write_bytes(data or COIN.encode())
        return path

    def test_it_needs_only_the_libraries_of_windows(self):
        listing = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", self.program[1]], text=True)
        needed = {name.lower() for name in re.findall(r"DLL Name: (\w+)\.dll", listing)}
        self.assertIn("kernel32", needed)
        self.assertLessEqual(needed, {"kernel32", "msvcrt", "advapi32", "bcrypt", "shell32", "ws2_32"})

    def test_a_new_game_of_each_kind_gets_the_native_verdict(self):
        for ruleset in ("defense", "cards", "tactics"):
            with self.subTest(ruleset):
                game = f"{GAME}\\{ruleset}"
                self.assertIn(GAME, self.call("init", ruleset, game))
                self.call("test", game)
                options = ["--games", 40, "--json", *([] if ruleset == "defense" else ["--bot", "greedy"])]
                theirs = json.loads(self.call("playtest", game, *options, "--out", game + "\\résultats"))
                ours = json.loads(self.call("playtest", f"{GAME}/{ruleset}", *options, native=True))
                for level, report in ours["levels"].items():
                    self.assertEqual(theirs["levels"][level]["digest"], report["digest"])
                    codes = [
                        [found["code"] for found in each["findings"]] for each in (theirs["levels"][level], report)
                    ]
                    self.assertEqual(*codes)
                written = {path.name for path in (self.folder / GAME / ruleset / "résultats").iterdir()}
                self.assertLessEqual({"report.html", "report.json", "games.csv"}, written)
                self.assertEqual([name for name in written if re.search("tmp|lock|checkpoint", name)], [])

    def test_includes_and_tiled_maps_are_read_from_an_absolute_path(self):
        for game in (self.folder / "sandtable/examples").glob("*/*.tmx"):
            with self.subTest(game.name):
                self.call("bake", "Z:" + str(game.parent).replace("/", "\\"), "-o", "theirs.json")
                self.call("bake", game.parent, "-o", "ours.json", native=True)
                self.assertEqual((self.folder / "theirs.json").read_bytes(), (self.folder / "ours.json").read_bytes())
        self.assertTrue((self.folder / "theirs.json").exists())

    def test_tuning_changes_one_number_of_a_file_as_notepad_saves_it(self):
        for mark, encoding in ((b"\xef\xbb\xbf", "utf-8"), (b"\xff\xfe", "utf-16-le"), (b"\xfe\xff", "utf-16-be")):
            with self.subTest(encoding):
                text = COIN.replace("\n", "\r\n")
                path = self.write_coin(mark + text.encode(encoding))
                vary = "templates.rat.health.max=2..99"
                self.call("tune", GAME, "--vary", vary, "--target", "win_rate=0.8", "--bot", "greedy", "--write")
                health = int(re.search(r"health: \{max: (\d+)", path.read_bytes().decode(encoding))[1])
                self.assertAlmostEqual(health, 21, delta=8)  # one arrow of 1 to 100 kills 21 health four times in five
                self.assertEqual(path.read_bytes(), mark + text.replace("51", str(health)).encode(encoding))

    def test_a_source_is_not_overwritten_under_another_spelling(self):
        self.call("bake", self.write_coin().parent.name, "-o", "pack.json")
        self.assertIn("one of the files being read", self.call("bake", "pack.json", "-o", ".\\PACK.JSON", status=2))

    def test_a_path_may_be_longer_than_260_characters(self):
        game = "\\".join(["a rather long name for a folder"] * 10)
        self.call("init", "cards", game)
        self.call("test", game)

    def test_ctrl_c_leaves_a_run_that_resumes_and_a_second_run_keeps_out(self):
        self.write_coin()
        run = ["playtest", GAME, "--bot", "greedy", "--out", "out", "--json", "--games"]
        process = self.start(*run, "100000000")
        wait_for((self.folder / "out/checkpoint").exists)
        self.assertIn("another run", self.call(*run, 10, status=2))
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(PATIENCE), 130)
        rows = next((self.folder / "out").glob("*.rows"))
        size = rows.stat().st_size
        process = self.start(*run, "100000000", "--resume")
        wait_for(lambda: rows.stat().st_size > size + 100000)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(PATIENCE), 130)
        seeds = [int(line.split(",")[1]) for line in rows.read_text().splitlines() if line.startswith("toss,")]
        self.assertEqual(seeds, list(range(1, len(seeds) + 1)))

    def test_a_plug_in_loads(self):
        library = self.folder / "sandtable/library"
        build = ["x86_64-w64-mingw32-gcc", "-shared", f"-I{library}/include", ROOT / "examples/plugin/rust.c"]
        subprocess.run([*build, f"-L{library}", "-lsandtable_program", "-o", self.folder / "rouillé.dll"], check=True)
        self.call("test", "sandtable\\examples\\plugin\\cases.yaml", "--plugin", "rouillé.dll")

    def test_the_studio_serves_its_page_and_saves_an_edit(self):
        path = self.write_coin()
        process = self.start("studio", GAME, "--no-open", "--port", "0")
        address = re.search(r"http://\S+", process.stdout.readline().decode())[0]
        self.assertGreater(len(ask(address, "")), 100000)
        self.assertIn("flèche", json.dumps(json.loads(ask(address, "state")), ensure_ascii=False))
        ask(address, "edit", {"changes": [{"path": ["templates", "rat", "health", "max"], "was": 51, "value": 60}]})
        self.assertEqual(path.read_text(), COIN.replace("51", "60"))
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(PATIENCE), 0)

    def test_with_no_arguments_it_prints_help_in_a_shell(self):
        self.assertIn("Usage:", self.call(status=2))

    def test_alone_in_a_console_it_opens_the_studio_in_a_browser(self):
        browser = self.folder / "bin/xdg-open"  # which Wine's own browser hands over to
        browser.parent.mkdir()
        browser.write_text('#!/bin/sh\necho "$1" >"$0.part" && mv "$0.part" "$0.address"\n')
        browser.chmod(0o755)
        screen, console = pty.openpty()
        self.addCleanup(os.close, screen)
        environment = {**WINE, "PATH": f"{browser.parent}:{WINE['PATH']}"}
        self.start(stdin=console, stdout=console, stderr=console, env=environment, start_new_session=True)
        os.close(console)

        def is_opened():
            if select.select([screen], [], [], 0)[0]:
                os.read(screen, 4096)
            return browser.with_suffix(".address").exists()

        wait_for(is_opened)
        with DIRECT.open(browser.with_suffix(".address").read_text().strip(), timeout=PATIENCE) as page:
            state = json.loads(ask(page.url, "state"))
        self.assertRegex(state["folder"], r"Documents.Sandtable$")


if __name__ == "__main__":
    unittest.main()
