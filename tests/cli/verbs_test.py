"""The command line's manners, and the verbs that play one game."""

import contextlib
import json
import os
import pty
import re
from pathlib import Path

from program import COIN, EXAMPLES, ProgramTest


class Manners(ProgramTest):
    def test_every_verb_has_help(self):
        verbs = re.findall(r"^  (\w+)  ", self.call("--help")[0], re.MULTILINE)
        self.assertLessEqual({"check", "run", "playtest", "compare", "sweep", "tune", "sheet"}, set(verbs))
        for verb in verbs:
            self.assertIn(f"Usage: sandtable {verb}", self.call(verb, "--help")[0])
        self.assertRegex(self.call("--version")[0], r"^sandtable \d+\.\d+\.\d+\n$")

    def test_mistakes_are_named(self):
        for arguments, message in {
            "playtset coin.yaml": 'did you mean "playtest"',
            "run coin.yaml --sede 3": "did you mean --seed",
            "run coin.yaml --see 3": "write --see in full: --seed",
            "run coin.yaml --games 3": "run does not take --games",
            "run coin.yaml --seed -1": "whole number",
            "run coin.yaml --seed": "needs a value",
            "run coin.yaml --json=1": "takes no value",
            "run coin.yaml --level tos": 'did you mean "toss"',
            "run coin.yaml --bot gredy": 'did you mean "greedy"',
            "run coin.yaml --bot greedy:levle=2": 'did you mean "level"',
            "run coin.yaml --bot greedy:level=11": "from 1 to 10",
            "run coin.yaml --bot idle --bot idle": "has 1 seat",
            "run coin.yaml --seat 1": "no seat 1",
            "run coin.yaml --record coin.yaml": "being read",
            "bake coin.yaml -o coin.yaml": "being read",
            "playtest coin.yaml --games 0": "from 1",
            "playtest coin.yaml --resume": "--out",
            "check": "needs GAME",
            "check coin.yaml extra": "one too many",
        }.items():
            self.assertIn(message, self.refusal(*arguments.split()))
        self.assertEqual(self.read("coin.yaml"), COIN)

    def on_terminal(self, environment):
        ours, theirs = pty.openpty()
        self.call("check", "coin.yaml", stdout=theirs, env={**os.environ, "TERM": "xterm", **environment})
        os.close(theirs)
        with contextlib.closing(os.fdopen(ours, "rb", buffering=0)) as terminal:
            return terminal.read(1000)

    def test_colour_only_on_a_terminal(self):
        self.assertIn(b"\x1b[", self.on_terminal({"NO_COLOR": ""}))
        self.assertNotIn(b"\x1b", self.on_terminal({"NO_COLOR": "1"}))
        self.assertNotIn("\x1b", self.call("check", "coin.yaml")[0])

    def test_ids_cannot_command_the_terminal(self):
        self.write("odd.yaml", COIN.replace("toss:", '"a\\e[2J\\n/../b":').replace("archer", '"\\x9b31m"'))
        for verb in ("run", "playtest --out report", "synctest"):
            output = self.call(*verb.split(), "odd.yaml", "--bot", "greedy")[0]
            self.assertIn("a\\x1b[2J\\x0a", output)
            self.assertNotRegex(output, "[\x1b\x9b]")
        self.assertEqual(len(list(self.folder.glob("report/*.replay"))), 3)

    def test_a_closed_pipe_is_quiet_and_a_full_disk_is_not(self):
        reading, writing = os.pipe()
        os.close(reading)
        self.assertEqual(self.call("schema", stdout=writing)[1], "")
        os.close(writing)
        if Path("/dev/full").exists():
            with Path("/dev/full").open("w") as full:
                self.assertIn("cannot write", self.call("check", "coin.yaml", stdout=full, status=2)[1])


class OneGame(ProgramTest):
    def test_starters_pass_their_cases_and_are_never_overwritten(self):
        for ruleset in ("defense", "cards", "tactics", "pop", "lawn", "skirmish"):
            self.call("init", ruleset, ruleset)
            self.call("test", f"{ruleset}/cases.yaml")
            self.assertIn("$schema", json.loads(self.read(f"{ruleset}/sandtable.schema.json")))
        self.write("mine/cases.yaml", "mine")
        self.assertIn("already exists", self.refusal("init", "defense", "mine"))
        self.assertEqual([path.name for path in (self.folder / "mine").iterdir()], ["cases.yaml"])

    def test_check_reports_every_error(self):
        self.write("bad.yaml", COIN.replace("range:", "rnage:").replace("lives: 1", "lives: many"))
        self.assertRegex(self.refusal("check", "bad.yaml"), r'(?s)bad.yaml:10:14: .*mean "range".*bad.yaml:14:12: ')
        self.assertFalse(self.answer("check", "bad.yaml", status=2)["valid"])

    def test_a_script_may_be_unsorted_and_what_is_left_is_rejected(self):
        self.write("late.yaml", "[{tick: 900, do: call_wave}, {tick: 5, do: call_wave}]")
        events = self.answer("run", "coin.yaml", "--script", "late.yaml", "--events")["events"]
        self.assertEqual([event["tick"] for event in events if event["event"] == "wave_started"], [6])
        self.assertEqual(events[-1]["reason"], "game_ended")

    def test_a_script_that_came_out_empty_is_refused(self):
        self.write("none.yaml", "# no commands\n")
        for verb in ("run", "playtest"):
            self.assertRegex(self.refusal(verb, "coin.yaml", "--script", "none.yaml"), "none.yaml.*script is empty")
        self.write("none.yaml", "[]")
        self.call("run", "coin.yaml", "--script", "none.yaml")

    def test_a_mistake_at_the_start_of_a_json_map_is_named(self):
        self.write("map.yaml", "{ruleset: defense, levels: {one: {map: one.tmj}}}")
        self.write("one.tmj", '// my map\n{"type": "map"}')
        self.assertRegex(self.refusal("check", "map.yaml"), "one.tmj:1:1: .*JSON has no comments")

    def test_replay_and_the_pack_print_what_run_printed(self):
        for game in ("lanes", "cards", "tactics"):
            self.call("bake", EXAMPLES / game, "-o", "pack.json")
            for options in ((), ("--events", "--json"), ("--events", "--seat", "0")):
                played = self.call("run", EXAMPLES / game, "--bot", "random", "--record", "a.replay", *options)[0]
                self.assertEqual(self.call("replay", "a.replay", *options)[0], played)
            self.assertEqual(self.call("run", "pack.json", "--bot", "random", *options)[0], played)
        self.write("cut.replay", self.read("a.replay")[:-40])
        self.assertIn("cut.replay", self.refusal("replay", "cut.replay"))

    def test_an_endless_game_that_nobody_starts_ends(self):
        state = self.answer("run", "coin.yaml", "--set", "rules.max_seconds=0")["state"]
        self.assertEqual((state["outcome"], state["tick"]), ("playing", 86400 * 30))

    def test_synctest_passes_every_ruleset(self):
        for game in ("coin.yaml", EXAMPLES / "cards", EXAMPLES / "tactics"):
            for level in self.answer("synctest", game, "--ticks", 20)["levels"].values():
                self.assertTrue(level["in_sync"])
                self.assertGreater(level["steps"], 0)


class Cases(ProgramTest):
    def outcome(self, expect, status, script="[{do: call_wave}]"):
        self.write("cases.yaml", f"game: coin.yaml\ncases:\n- name: one\n  script: {script}\n  expect: {expect}\n")
        return "".join(self.call("test", "cases.yaml", status=status))

    def test_what_passes(self):
        for expect in (
            "{state: {gold: 10.0, outcome: defeat, stats: null}}",
            "{entities: {archer: null, rat: []}, events: {leaked: [{value: true}], died: []}}",
            "{order: [{event: spawned}, {event: defeat}]}",
        ):
            self.assertIn("1 passed, 0 failed", self.outcome(expect, 0))

    def test_what_differs_is_said_with_its_place(self):
        for expect, message in {
            "{state: {gold: 11}}": "cases.yaml:5:26: state.gold: wanted 11, got 10",
            '{state: {gold: "10"}}': 'wanted "10", got 10',
            "{entities: {archer: {}}}": "entities.archer: wanted {}, got nothing",
            "{events: {leaked: []}}": "events.leaked: wanted 0, got 1",
            "{order: [{event: defeat}, {event: spawned}]}": "did not follow",
            "{order: [{event: leaked}, {event: leaked}]}": "did not follow",
        }.items():
            self.assertIn(message, self.outcome(expect, 1))

    def test_an_unlisted_refusal_fails(self):
        self.assertIn(
            "unknown_slot", self.outcome("{state: {gold: 10}}", 1, "[{do: build, slot: 7, template: archer}]")
        )

    def test_a_file_that_checks_nothing_does_not_pass(self):
        self.assertIn('did you mean "state"', self.outcome("{stat: {gold: 11}}", 2))
        self.assertIn('did you mean "leaked"', self.outcome("{events: {leeked: []}}", 1))
        self.assertIn('did you mean "archer"', self.outcome("{entities: {archr: null}}", 1))
        self.write("cases.yaml", "{game: coin.yaml, cases: []}")
        self.call("test", "cases.yaml", status=1)
