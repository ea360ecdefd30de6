"""Every verb on a full disk and on a closed pipe."""

import os
import resource
import unittest
from functools import partial
from pathlib import Path

from program import COIN, ProgramTest

FEW = "--games 8 --jobs 1"
VARY = "--vary templates.rat.health.max=10..90"
# Each replaces files that its first run made, or the game's own.
WRITERS = [
    "bake coin.yaml -o pack --set name=NAME",
    "schema cards -o schema",
    "run coin.yaml --bot greedy --record recording --set name=NAME",
    "sheet export coin.yaml sheet",
    "export coin.yaml -o site --set name=NAME",
    f"playtest coin.yaml {FEW} --out report --set name=NAME",
    f"compare coin.yaml --change templates.rat.health.max=9 {FEW} --out report --set name=NAME",
    f"sweep coin.yaml {VARY} --points 2 {FEW} --out report --set name=NAME",
    f"tune coin.yaml {VARY} --target win_rate=0.9 --tolerance 0.3 {FEW} --out report --set name=NAME",
]
PRINTERS = [
    "--help",
    "check coin.yaml",
    "bake coin.yaml",
    "schema",
    "run coin.yaml --bot greedy --events",
    "replay game.replay",
    "sheet export coin.yaml",
    "synctest coin.yaml",
    f"playtest coin.yaml {FEW}",
    f"playtest coin.yaml {FEW} --json",
    f"compare coin.yaml --change templates.rat.health.max=9 {FEW}",
    f"sweep coin.yaml {VARY} --points 2 {FEW}",
    f"tune coin.yaml {VARY} --target win_rate=0.9 --tolerance 0.3 {FEW}",
]


class FullDisk(ProgramTest):
    def files(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def refuse(self, command: str, room: int) -> None:
        """With room for that many bytes in a file."""
        cap = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (room, room))
        self.assertIn("cannot write", self.call(*command.split(), status=2, preexec_fn=cap)[1])

    def test_what_was_written_before_stays(self) -> None:
        for command in WRITERS:
            with self.subTest(command):
                self.call(*command.replace("NAME", "old").split())
                old = self.files()
                for room in (0, 40):
                    self.refuse(command.replace("NAME", "new"), room)
                    self.assertEqual(self.files(), old)

    def test_the_files_of_a_game_stay_as_they_were(self) -> None:
        self.write("sheet.csv", "id,health.max\nrat,7\n")
        old = self.files()
        for command in (
            "sheet import coin.yaml sheet.csv",
            f"tune coin.yaml {VARY} --target win_rate=1 --tolerance 0.2 --games 40 --jobs 1 --write",
            "init cards fresh",
        ):
            for room in (0, len(COIN) // 2):
                with self.subTest(command, room=room):
                    self.refuse(command, room)
                    self.assertEqual(self.files(), old)


class Output(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.call("run", "coin.yaml", "--bot", "greedy", "--record", "game.replay")

    def test_a_closed_pipe_is_quiet(self) -> None:
        reading, writing = os.pipe()
        os.close(reading)
        self.addCleanup(os.close, writing)
        for command in PRINTERS:
            with self.subTest(command):
                self.assertNotIn("error", self.call(*command.split(), stdout=writing)[1])
        self.call("playtest", "coin.yaml", *FEW.split(), "--out", "report", stdout=writing, stderr=writing)
        self.assertIn("toss", self.read("report/report.json"))

    @unittest.skipUnless(Path("/dev/full").exists(), "there is no /dev/full")
    def test_a_full_device_is_an_error(self) -> None:
        with Path("/dev/full").open("w") as full:
            for command in PRINTERS:
                with self.subTest(command):
                    self.assertIn("cannot write", self.call(*command.split(), stdout=full, status=2)[1])
