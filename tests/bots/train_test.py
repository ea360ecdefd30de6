"""train: it mends bad weights, claims no more than fresh games show, and writes content that bots then use."""

import json
import shutil
import signal
import time

from program import COIN, EXAMPLES, ProgramTest, repetitive

# These weights make a card on the board a burden, so the bot never plays one and waits for fatigue.
TIMID = """\
format: 1
ruleset: cards
# A comment to keep.
rules: {health: 12, empty_deck: fatigue, weights: {board: 0, attack: 0, health: 0, hand: 2}}
templates:
  cub: {cost: 1, attack: 1, health: 2}
  wolf: {cost: 2, attack: 3, health: 2}
decks:
  mixed: {cards: {cub: 5, wolf: 5}}
levels:
  duel: {seats: [mixed, mixed]}
"""

# Every game is a victory, so only the score can teach that a mine is worth playing.
SOLO = """\
format: 1
ruleset: cards
rules: {hand_max: 20, mana_max: 1, stats: {gems: 0}, weights: {board: 0, attack: 0, health: 0, hand: 1}}
templates:
  mine:
    type: artifact
    cost: 1
    abilities: [{trigger: turn_start, if: [{equals: [state.turn, 5]}], target: owner, do: [{add: {gems: 5}}]}]
  nugget: {type: spell, cost: 1, abilities: [{trigger: play, target: owner, do: [{add: {gems: 1}}]}]}
decks:
  mixed: {cards: {mine: 12, nugget: 3}}
levels:
  dig: {seats: [mixed], score: gems, end: {if: {at_least: [state.turn, 6]}}}
weights:
  default: {features: {ability: 0}}
"""

QUICK = ("--games", 400)


class Training(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("game.yaml", TIMID)

    @repetitive
    def test_written_weights_beat_the_old_ones_for_a_bot_that_names_none(self):
        report = self.answer("train", "game.yaml", *QUICK, "--write")
        self.assertTrue(report["better"])
        self.assertGreater(report["trained"]["low"], 0.75)
        self.assertAlmostEqual(report["trained"]["estimate"] + report["old"]["estimate"], 1)
        played = report["learning_games"] + report["racing_games"] + report["games"]
        self.assertAlmostEqual(played, 400, delta=60)
        self.assertIn("# A comment to keep.", self.read("game.yaml"))
        bots = ("--set", "weights.old={}", "--bot", "planner:weights=old", "--bot", "search:depth=1")
        level = self.answer("playtest", "game.yaml", "--games", 40, *bots)["levels"]["duel"]
        self.assertLess(level["win_rate"]["estimate"], 0.25)

    def test_the_printed_weights_are_content_and_nothing_is_written_unasked(self):
        printed = self.call("train", "game.yaml", *QUICK)[0]
        self.assertEqual(self.read("game.yaml"), TIMID)
        self.write("pasted.yaml", TIMID + printed[printed.index("weights:") :].split("\n\n")[0])
        self.call("bake", "pasted.yaml", "-o", "pack.json")
        report = self.answer("train", "game.yaml", *QUICK)
        self.assertEqual(json.loads(self.read("pack.json"))["weights"], {"default": report["weights"]})

    def test_it_trains_the_set_that_the_bot_names(self):
        self.write("game.yaml", TIMID + "weights:\n  hard: {features: {move: -7}}\n  easy: {}\n")
        self.answer("train", "game.yaml", *QUICK, "--bot", "planner:weights=hard", "--write")
        self.call("bake", "game.yaml", "-o", "pack.json")
        sets = json.loads(self.read("pack.json"))["weights"]
        self.assertEqual((list(sets), sets["easy"], sets["hard"]["features"]["move"]), (["hard", "easy"], {}, -7))
        self.assertGreater(len(sets["hard"]["features"]), 1)

    @repetitive
    def test_weights_that_are_no_better_are_not_written(self):
        nothing_to_choose = TIMID.replace("cost: 1", "cost: 9").replace("cost: 2", "cost: 9").replace("12", "3")
        self.write("game.yaml", nothing_to_choose)
        self.assertFalse(self.answer("train", "game.yaml", *QUICK, "--write", status=1)["better"])
        self.assertEqual(self.read("game.yaml"), nothing_to_choose)

    def test_a_seat_alone_learns_from_its_score(self):
        self.write("game.yaml", SOLO)
        report = self.answer("train", "game.yaml", "--games", 1000)
        self.assertEqual((report["trained"]["estimate"], report["old"]["estimate"]), (1, 1))
        self.assertTrue(report["better"])

    @repetitive
    def test_three_seats_share_the_wins(self):
        self.write("game.yaml", TIMID.replace("[mixed, mixed]", "[mixed, mixed, mixed]"))
        report = self.answer("train", "game.yaml", *QUICK)
        self.assertTrue(report["better"])
        self.assertAlmostEqual(report["trained"]["estimate"] + 2 * report["old"]["estimate"], 1)

    def test_it_trains_another_ruleset(self):
        shutil.copytree(EXAMPLES / "tactics", self.folder / "tactics")
        report = self.answer("train", "tactics", "--level", "mirror", "--bot", "greedy", "--games", 200)
        self.assertLessEqual({"ally", "enemy"}, set(report["weights"]["features"]))

    @repetitive
    def test_threads_and_resuming_change_nothing(self):
        arguments = ("train", "game.yaml", "--games", 600)
        whole = self.answer(*arguments, "--jobs", 3)
        process = self.start(*arguments, "--jobs", 1, "--json", "--out", "out")
        while process.poll() is None and not (self.folder / "out/checkpoint").exists():
            time.sleep(0.005)
        time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        process.communicate(timeout=60)
        self.assertEqual(self.answer(*arguments, "--jobs", 1, "--out", "out", "--resume"), whole)

    def test_requests_that_cannot_work_are_refused(self):
        self.write("coin.yaml", COIN)
        for arguments, message in (
            (("coin.yaml",), "games of turns"),
            (("game.yaml", "--games", 10), "at least 200"),
            (("game.yaml", "--bot", "random"), "no weights"),
            (("game.yaml", "--bot", "greedy", "--bot", "search"), "every seat"),
            (("game.yaml", "--write", "--set", "rules.health=5"), "another game"),
        ):
            self.assertIn(message, self.refusal("train", *arguments))
