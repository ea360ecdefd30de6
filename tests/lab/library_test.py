"""The lab as a library: from C, linked both ways, and from Python."""

import json
import os
import signal
import subprocess
import sys
import threading
import unittest
from pathlib import Path

from program import COIN, SCRIPTED, ProgramTest

BUILD = Path(os.environ["SANDTABLE_BUILD"])
HEALTH = "templates.rat.health.max"
SHOOTING = {"script": [{"do": "build", "slot": 0, "template": "archer"}, {"do": "call_wave"}], "bots": "idle"}
FOR_EVER = 10**11


class FromC(ProgramTest):
    def study(self, request, program="example_lab", game="coin.yaml"):
        text = request if isinstance(request, str) else json.dumps(request)
        done = subprocess.run([BUILD / program, game, text], cwd=self.folder, capture_output=True, check=False)
        return json.loads(done.stdout if done.returncode == 0 else done.stderr.splitlines()[-1])

    def test_each_study_gives_the_report_of_its_verb(self):
        vary = f"{HEALTH}=1..100"
        for request, options in (
            ({"study": "playtest", "ablate": True}, ["--ablate"]),
            ({"study": "compare", "changes": f"{HEALTH}=9"}, ["--change", f"{HEALTH}=9"]),
            ({"study": "sweep", "vary": [vary], "points": 3}, ["--vary", vary, "--points", 3]),
            ({"study": "tune", "vary": vary, "targets": "win_rate=0.8"}, ["--vary", vary, "--target", "win_rate=0.8"]),
        ):
            printed = self.answer(request["study"], "coin.yaml", *SCRIPTED, "--games", 50, *options)
            for program in ("example_lab", "example_lab_shared"):
                self.assertEqual(self.study({**request, **SHOOTING, "games": 50}, program), printed)

    def test_a_bad_request_is_refused_by_name(self):
        for request, path, message in (
            ("[]", "", "one of playtest, compare, sweep, tune"),
            ({"study": "playtset"}, "study", 'did you mean "playtest"'),
            ({"study": "playtest", "game": 5}, "", 'did you mean "games"'),
            ({"study": "playtest", "games": 0}, "games", "at least 1"),
            ({"study": "playtest", "seed": -1}, "seed", "at least 0"),
            ({"study": "playtest", "ablate": "much"}, "ablate", "expected"),
            ({"study": "playtest", "vary": "a=1..2"}, "", '"vary"'),
            ({"study": "playtest", "levels": "tos"}, "", 'did you mean "toss"'),
            ({"study": "playtest", "resume": True}, "", "`resume` needs the `out`"),
            ({"study": "playtest", "script": 7}, "script", "list of commands"),
            ({"study": "compare"}, "", "`changes`"),
            ({"study": "compare", "other": 7}, "other", "map"),
            ({"study": "compare", "changes": "x=1", "tolerance": -1}, "tolerance", "at least 0"),
            ({"study": "playtest", "bots": "gredy"}, "", '"greedy"'),
        ):
            problem = self.study(request)[0]
            self.assertEqual(problem["path"], path, problem)
            self.assertIn(message, problem["message"])

    def test_a_mistake_in_the_game_has_its_file_and_line(self):
        self.write("bad.yaml", COIN.replace("range: 3", "rnage: 3"))
        problem = next(p for p in self.study({"study": "playtest"}, game="bad.yaml") if p["code"] == "unknown_field")
        self.assertEqual((problem["file"], problem["line"]), ("bad.yaml", 10))

    @unittest.skipUnless(sys.platform == "linux" and not os.environ["SANDTABLE_SANITIZE"], "reads plain ELF symbols")
    def test_it_exports_only_its_api_and_cannot_print_or_take_signals(self):
        def symbols(*options):
            listed = subprocess.check_output(["nm", "--format=just-symbols", *options], text=True)
            return {name.split("@")[0] for name in listed.split()}

        exported = symbols("--extern-only", "--defined-only", BUILD / "libsandtable_lab.a")
        self.assertIn("sand_study_run", exported)
        self.assertEqual({name for name in exported if not name.startswith("sand_")}, set())
        imported = symbols("--dynamic", "--undefined-only", BUILD / "libsandtable_lab.so")
        self.assertIn("pthread_create", imported)
        self.assertEqual(imported & {"stdout", "stderr", "printf", "puts", "exit", "signal", "sigaction"}, set())


@unittest.skipIf(os.environ["SANDTABLE_SANITIZE"], "Python cannot load a library built with a sanitizer")
class FromPython(ProgramTest):
    def setUp(self):
        super().setUp()
        os.environ["SANDTABLE_LIBRARY"] = str(BUILD / "libsandtable.so")
        os.environ["SANDTABLE_LAB_LIBRARY"] = str(BUILD / "libsandtable_lab.so")
        sys.path.insert(0, "bindings/python")
        self.addCleanup(sys.path.pop, 0)
        import sandtable

        self.lab = sandtable
        self.path = self.folder / "coin.yaml"

    def test_a_loaded_game_plays_and_is_studied_as_it_was_read(self):
        game = self.lab.load(self.path, edits=[f"{HEALTH}=31"])
        printed = self.answer("playtest", "coin.yaml", "--set", f"{HEALTH}=31", "--games", 60)
        self.write("coin.yaml", "broken: [")
        self.assertEqual(game.start("toss").get("gold"), 10)
        self.assertEqual(self.lab.playtest(game, games=60), printed)
        with self.assertRaisesRegex(self.lab.SandtableError, "coin.yaml:"):
            self.lab.load(self.path)

    def test_each_game_of_a_comparison_keeps_its_own_edits(self):
        sure, hopeless = (self.lab.load(self.path, edits=[f"{HEALTH}={health}"]) for health in (1, 101))
        self.assertEqual(self.lab.compare(sure, hopeless, games=20)["levels"]["toss"]["difference"]["estimate"], -1)
        packed = self.lab.Game(self.call("bake", "coin.yaml")[0], edits=[f"{HEALTH}=101"])
        level = self.lab.compare(packed, changes=f"{HEALTH}=1", games=20)["levels"]["toss"]
        self.assertEqual(level["difference"]["estimate"], 1)

    def test_parts_come_as_the_levels_finish(self):
        self.write("coin.yaml", COIN + "  other: {<<: *level}\n")
        parts = []
        report = self.lab.playtest(self.path, games=10, on_part=parts.append, out=self.folder / "out")
        self.assertEqual([part["levels"] for part in parts], [{id: level} for id, level in report["levels"].items()])
        self.assertEqual(json.loads(self.read("out/report.json")), report)

    def test_cancelling_gives_the_games_so_far_on_as_many_threads_as_asked(self):
        cancel, threads = threading.Event(), []

        def on_progress(stage, done, total):
            if total != FOR_EVER:
                return  # the first game is played alone, in case it runs away
            self.assertEqual(stage, "toss")
            threads.append(len(os.listdir("/proc/self/task")))
            cancel.set()

        before = len(os.listdir("/proc/self/task"))
        for jobs, wanted in ((3, 3), (0, len(os.sched_getaffinity(0)))):
            threads.clear(), cancel.clear()
            report = self.lab.playtest(
                self.path, games=FOR_EVER, bots="greedy", jobs=jobs, on_progress=on_progress, cancel=cancel
            )
            self.assertTrue(report["interrupted"])
            self.assertGreaterEqual(threads[0] - before, wanted)
        level = report["levels"]["toss"]
        self.assertEqual(self.lab.playtest(self.path, games=level["games"], bots="greedy")["levels"]["toss"], level)
        self.assertEqual(self.lab.playtest(self.path, cancel=cancel)["levels"], {})

    def test_ctrl_c_stops_the_study(self):
        before = threading.active_count()
        with self.assertRaises(KeyboardInterrupt):
            self.lab.playtest(self.path, games=FOR_EVER, on_progress=lambda *_: signal.raise_signal(signal.SIGINT))
        self.assertEqual(threading.active_count(), before)

    def test_problems_are_errors_and_warnings(self):
        with self.assertRaisesRegex(self.lab.SandtableError, 'did you mean "games"'):
            self.lab.playtest(self.path, gmes=5)
        with self.assertWarnsRegex(self.lab.SandtableWarning, "very same rules"):
            self.lab.compare(self.path, self.path, games=2)

    def test_a_file_saved_while_tune_runs_keeps_its_edit(self):
        game = self.lab.load(self.path)
        request = {"vary": f"{HEALTH}=1..51", "targets": "win_rate=1", "games": 200, "write": True, **SHOOTING}
        self.write("coin.yaml", COIN.replace("max: 51", "max: 52"))
        with self.assertRaisesRegex(self.lab.SandtableError, f"{HEALTH}(.|\\n)*{HEALTH}=|{HEALTH}=(.|\\n)*{HEALTH}"):
            self.lab.tune(game, **request)
        saved = "# A new first line.\n" + COIN.replace("gold: 10", "gold: 12")
        self.write("coin.yaml", saved)
        with self.assertWarns(self.lab.SandtableWarning):
            health = self.lab.tune(game, **request)["best"][HEALTH]
        self.assertEqual(self.read("coin.yaml"), saved.replace("max: 51", f"max: {health}"))
