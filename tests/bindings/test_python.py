"""The Python package: play, saves, campaigns, rollback, and what happens when it is misused."""

import copy
import gc
import itertools
import json
import unittest

from fixtures import TOLL, pack
from sandtable import Campaign, Clock, Game, Match, Replay, SandtableError
from sandtable._native import library

BUILD = {"do": "build", "slot": 0, "template": "archer"}
PACK = pack(TOLL).read_bytes()


def win(game):
    state = game.start("toll", record=True)
    state.send(BUILD)
    state.send({"do": "call_wave"})
    state.step(10000)
    return state


class Package(unittest.TestCase):
    def setUp(self):
        gc.collect()
        self.blocks = library.scarce_blocks()

    def tearDown(self):
        gc.collect()
        self.assertEqual(library.scarce_blocks(), self.blocks)

    def assert_code(self, code, function, *arguments):
        with self.assertRaises(SandtableError) as caught:
            function(*arguments)
        self.assertEqual(caught.exception.code, code)

    def test_plays(self):
        state = win(Game(PACK))
        self.assertEqual((state.outcome(), state.get("gold"), state.get("nothing")), ("victory", 12 - 10 + 3, None))
        self.assertEqual([(one.template, one.position) for one in state.entities()], [("archer", (8, 1.5))])
        self.assertEqual([one.template for one in state.events() if one.kind == "died"], ["rat"])
        self.assertEqual(state.send(BUILD), "game_ended")
        state.clear_events()
        self.assertEqual(state.events(), [])

    def test_loads_a_dict_with_changes(self):
        state = Game(json.loads(PACK), variants=["rich"], edits=["levels.toll.gold*=2"]).start()
        self.assertEqual(state.describe()["gold"], (12 + 5) * 2)
        self.assertEqual(state.preview(BUILD)["cost"], 10)
        self.assertIn("build", [command["do"] for command in state.legal()])

    def test_saves(self):
        state = win(Game(PACK))
        loaded, replay = state.game.start(), Replay(state.recording())
        loaded.load(state.save())
        self.assertEqual(replay.seek(replay.length), state.time)
        self.assertEqual({loaded.hash(), replay.state.clone().hash()}, {state.hash()})
        self.assertEqual((replay.jump(3), replay.position, replay.state.time, replay.state.events()), (3, 3, 3, []))
        self.assertEqual([level["id"] for level in replay.game.info["levels"]], ["toll", "bridge"])
        edited = Game(PACK, variants=["rich"]).start()
        self.assert_code("wrong_game", edited.load, state.save())
        edited.migrate(state.save())
        self.assertEqual(edited.outcome(), "victory")

    def test_campaign(self):
        campaign, loaded = Campaign(Game(PACK)), Campaign(Game(PACK))
        self.assert_code("locked", campaign.battle, "bridge")
        self.assertEqual(campaign.buy("purse"), "too_few_stars")
        self.assertEqual(campaign.finish(win(campaign.battle("toll"))), 3)
        self.assertEqual([campaign.buy("purse"), campaign.buy("purse")], [None, "sold_out"])
        loaded.load(campaign.save())
        self.assertEqual(loaded.progress()["stars"], 3)
        self.assertEqual(loaded.battle("bridge").start("bridge").get("gold"), 12 + 5)

    def test_rollback(self):
        match = Match(Game(PACK).start())
        match.leave(0, 0)
        match.step(10)
        match.input(1, 0, [BUILD], 10)
        match.step(0)
        self.assertEqual((match.status().confirmed_tick, match.present.get("gold")), (10, 12 - 10))
        self.assertTrue(any(event.confirmed for event in match.events()))
        self.assertEqual(match.hash(10), match.confirmed.hash())
        self.assertEqual((match.hash(11), match.status().desync_tick), (None, None))
        self.assertIsNone(match.locate(match.trace(5)))

    def test_clock(self):
        clock = Clock(30)
        clock.speed = 2
        self.assertEqual((sum(clock.advance(0.025) for _ in range(41)), clock.fraction), (61, 0.5))
        clock.speed = 0
        self.assertEqual(clock.advance(1), 0)

    def test_bad_input(self):
        with self.assertRaisesRegex(SandtableError, "templates.rat.health.max"):
            Game(PACK, edits=["templates.rat.health.max=-1"])
        state = Game(PACK).start()
        for bad in (b"", b"\xff{", {"ruleset": "chess"}):
            self.assert_code("data", Game, bad)
        self.assert_code("data", state.send, {"do": "dance"})
        self.assert_code("data", state.send, {**BUILD, "seat": 0}, 1)
        self.assert_code("argument", state.step, -1)
        self.assert_code("argument", state.get, "gold\0")
        self.assert_code("not_found", state.game.start, "moon")
        self.assertRaisesRegex(SandtableError, 'did you mean "legal"', state.query, "leagl")
        self.assertRaises(TypeError, state.copy_from, state.game)
        self.assertRaises(TypeError, state.load, 100)
        self.assertRaises(TypeError, copy.deepcopy, state)

    def test_freed_handles(self):
        with Game(PACK) as game:
            state, bot = win(game), game.bot("greedy")
            match = Match(game.start())
            present = match.present
            with Replay(state.recording()) as replay:
                view, clone = replay.state, replay.state.clone()
        game.free()
        for use in (game.start, state.hash, match.step, present.save, view.entities, clone.step):
            self.assert_code("freed", use)
        self.assert_code("freed", bot.choose, Game(PACK).start())

    def test_every_failed_allocation(self):
        self.addCleanup(library.scarce_allow, -1)
        for allowed in itertools.count():
            library.scarce_allow(allowed)
            try:
                replay = Replay(win(Game(PACK)).recording())
                replay.seek(replay.length)
                break
            except SandtableError as error:
                self.assertEqual(error.code, "memory")
        self.assertGreater(allowed, 10)
        self.assertEqual(replay.state.outcome(), "victory")
