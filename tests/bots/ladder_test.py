"""How the defence bots rank on examples/lanes. SANDTABLE_SLOW=1 adds the comparisons that need many games."""

import itertools
import json
import os
import subprocess
import unittest

CAMPAIGN = ["causeway", "eel_weir", "two_bridges", "churchyard", "sluices", "lamp_hill"]
slow = unittest.skipUnless(os.environ.get("SANDTABLE_SLOW"), "SANDTABLE_SLOW is not set")


def playtest(*arguments):
    command = [os.environ["SANDTABLE"], "playtest", "examples/lanes", "--json", *arguments]
    return json.loads(subprocess.run(command, capture_output=True, text=True, check=True).stdout)


def played(level, bot, games, *arguments):
    return playtest("--level", level, "--bot", bot, "--games", str(games), *arguments)["levels"][level]


class Ladder(unittest.TestCase):
    def assert_rising(self, intervals):
        for weaker, stronger in itertools.pairwise(intervals):
            self.assertLess(weaker["high"], stronger["low"], intervals)

    def test_greedy_beats_random(self):
        for level in CAMPAIGN[:3]:
            self.assert_rising([played(level, bot, 20)["win_rate"] for bot in ("random", "greedy")])

    def test_levels_far_apart_are_in_order(self):
        self.assert_rising([played("eel_weir", f"greedy:level={level}", 40)["lives"] for level in (1, 6, 10)])

    def test_a_rally_that_moves_to_another_lane_is_given_once(self):
        played = playtest("--level", "eel_weir", "--bot", "greedy", "--games", "1", "--seed", "111")
        self.assertEqual(played["levels"]["eel_weir"]["outcomes"]["timeout"], 0)

    @slow
    def test_each_level_keeps_more_lives_than_the_one_two_below(self):
        lives = []
        for level in range(1, 11):
            games = 150 if level >= 7 else 50  # the top levels are about four lives apart, and a game varies by ten
            reports = [played(name, f"greedy:level={level}", games) for name in CAMPAIGN[:3]]
            lives.append(sum(report["lives"]["estimate"] for report in reports))
        for weaker, stronger in zip(lives, lives[2:], strict=False):
            self.assertLess(weaker, stronger, lives)

    @slow
    def test_search_beats_greedy(self):
        self.assert_rising(
            [played("sluices", bot, games)["win_rate"] for bot, games in [("greedy", 500), ("search", 70)]]
        )

    @slow
    def test_the_campaign_gets_harder_but_can_always_be_won(self):
        reports = [played(level, "greedy", 200) for level in CAMPAIGN]
        self.assertEqual([report["outcomes"]["timeout"] for report in reports], [0] * len(CAMPAIGN))
        rates = [report["win_rate"] for report in reports]
        self.assertGreater(rates[0]["estimate"], 0.95)
        self.assertGreater(rates[-1]["estimate"], 0.1)
        for easier, harder in zip(rates, rates[2:], strict=False):
            self.assertGreater(easier["low"], harder["high"], rates)

    @slow
    def test_difficulties_are_in_order(self):
        names = ("stormy", "misty", "calm")
        self.assert_rising([played("sluices", "greedy", 150, "--variant", name)["win_rate"] for name in names])

    @slow
    def test_the_campaign_can_be_finished(self):
        self.assertTrue(playtest("--campaign")["campaign"]["completed"])
