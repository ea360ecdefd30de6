"""With no hints, the bot plays a game of rows: income first, and shooters where the enemies are."""

import unittest

from program import answer

GAME = "src/rulesets/defense/starter-lawn"


def events_of(seed, *options):
    return answer("run", GAME, "--bot", "greedy", "--seed", str(seed), "--events", *options)["events"]


def builds(events):
    return [event for event in events if event["event"] == "tower_built"]


class Rows(unittest.TestCase):
    def test_it_opens_with_income_at_the_back_and_waits_for_the_wave(self):
        for seed in (1, 2, 3):
            events = events_of(seed, "--ticks", "800")
            self.assertEqual(builds(events)[0]["template"], "daisy")
            self.assertLessEqual(builds(events)[0]["position"][0], 2)
            self.assertEqual([event["tick"] for event in events if event["event"] == "wave_started"], [25 * 30])

    def test_it_does_not_open_with_income_that_would_never_repay_its_cost(self):
        events = events_of(1, "--ticks", "800", "--set", "templates.daisy.abilities[0].cooldown=300")
        self.assertEqual(builds(events)[0]["template"], "pod")

    def test_it_guards_the_row_that_an_enemy_has_taken(self):
        waves = "[{auto_delay: 1, groups: [{paths: [low, middle, high], spawns: [snail]}]}, {auto_delay: 99}]"
        poor = ("--set", "levels.patch.gold=0", "--set", "resources={gold: {income: 20}}")
        rows = set()
        for seed in range(1, 7):
            only_pods = ("--set", "levels.patch.towers=[pod]", "--set", f"levels.patch.waves={waves}")
            events = events_of(seed, "--ticks", "300", *poor, *only_pods)
            row = next(event["position"][1] for event in events if event.get("template") == "snail")
            self.assertEqual(builds(events)[0]["position"][1], row)
            rows.add(row)
        self.assertGreater(len(rows), 1)
