"""A default playtest finds what was planted in real-time games, and nothing in even ones."""

import json
import os
import random
import shutil
import signal
import subprocess
import time
import unittest
from functools import partial
from pathlib import Path

import yaml
from expectations import STRONG, WEAK, game_of, rows, wrong_verdicts
from program import PROGRAM, ProgramTest, repetitive

GAMES = Path(__file__).resolve().parent / "defense"
slow = unittest.skipUnless(os.environ.get("SANDTABLE_SLOW"), "set SANDTABLE_SLOW=1")


def planted(name):
    return yaml.safe_load((GAMES / f"defense-{name}.yaml").read_text())


def gun(cost, cooldown, mean, reach=3):
    damage = {"min": round(mean * 0.6), "max": round(mean * 1.4)}
    return {"tower": {"cost": cost}, "ranged": {"range": reach, "cooldown": cooldown, "damage": damage}}


def generated(seed):
    """Three towers that deal the same damage a second for their gold, and four short waves."""
    draw = random.Random(seed)
    spawn = {"template": "rat", "count": draw.randint(6, 8), "interval": 0.6}
    spawn["modify"] = [{"stat": "max_health", "mul": {"pow": [1.3, "wave"]}}]
    return {
        "ruleset": "defense",
        "rules": {"tick_rate": 10, "range_y_scale": 1},
        "templates": {
            "rat": {"health": draw.randint(28, 34), "motion": 2, "bounty": 4},
            **{
                name: gun(50, period, 12.5 * period)
                for name, period in zip("abc", draw.sample([0.4, 0.6, 0.8], 3), strict=True)
            },
        },
        "levels": {
            "l": {
                "gold": 150,
                "lives": 6,
                "towers": ["a", "b", "c"],
                "slots": [[x, draw.choice([-1.5, -1, 1, 2])] for x in range(2, 16, 2)],
                "paths": {"road": {"points": [[0, 0], [16, 0]]}},
                "waves": [{"auto_delay": 4, "groups": [{"spawns": [spawn]}]}] * 4,
            }
        },
    }


def with_piece(game, piece):
    level = game["levels"]["l"] | {"towers": ["extra", *game["levels"]["l"]["towers"]]}
    return game | {"templates": {"extra": piece, **game["templates"]}, "levels": {"l": level}}


# Each looks better to a bot that only reads it than it is.
TRAPS = [
    {
        "tower": {"cost": 50},
        "abilities": [{"trigger": "every", "cooldown": 5, "if": [{"above": ["wave", 3]}], "do": [{"gain": 30}]}],
    },
    gun(50, 0.5, 12) | {"abilities": [{"trigger": "hit", "chance": 0.1, "do": [{"add": {"state.lives": -1}}]}]},
    gun(40, 0.5, 9) | {"lifetime": 5},
    gun(50, 0.6, 7),
]


def verdicts(level):
    return {(found["code"], *sorted(found["pieces"])) for found in level["findings"] if found["code"] in WEAK | STRONG}


class RealTime(ProgramTest):
    def playtest(self, game, *options, level="l"):
        self.write("game.json", json.dumps(game))
        return self.answer("playtest", "game.json", "--level", level, *options)["levels"][level]

    def balanced(self, seed):
        """The generated game, with enemies that greedy beats about two times in three."""
        game, low, high = generated(seed), 5, 100
        for _ in range(7):
            game["templates"]["rat"]["health"] = health = round((low * high) ** 0.5, 1)
            rate = self.playtest(game, "--bot", "greedy", "--games", 40)["win_rate"]["estimate"]
            low, high = (health, high) if rate >= 0.65 else (low, health)
        game["templates"]["rat"]["health"] = low
        return game

    def check_rows(self, quick):
        for row in rows("defense"):
            if row.get("quick", False) == quick:
                with self.subTest(f"{row['game']}, {row['level']}"):
                    playtest = partial(self.playtest, level=row["level"])
                    self.assertEqual(list(wrong_verdicts(row, playtest(game_of(row), "--games", 60), playtest)), [])

    @repetitive
    def test_the_quick_plants_are_found(self):
        self.check_rows(quick=True)

    @slow
    def test_the_other_plants_are_found(self):
        self.check_rows(quick=False)

    @slow
    def test_an_optional_piece_costs_at_most_ten_points(self):
        costs_greedy = []
        for seed in range(12):
            game = self.balanced(seed)
            games = game, with_piece(game, TRAPS[seed % len(TRAPS)])
            without, offered = (
                self.playtest(game, "--bot", "planner", "--games", 400)["win_rate"]["estimate"] for game in games
            )
            self.assertGreater(without, 0.4)
            self.assertGreaterEqual(offered, without - 0.1, seed)
            before, after = (self.playtest(game, "--bot", "greedy")["win_rate"]["estimate"] for game in games)
            costs_greedy.append(before - after)
        self.assertGreaterEqual(
            sum(cost > 0.3 for cost in costs_greedy), 3, "the traps should catch a bot that does not practise"
        )

    @slow
    def test_the_order_of_definitions_changes_no_verdict(self):
        for seed, piece in enumerate([gun(50, 0.5, 25), TRAPS[0], TRAPS[2]]):
            game = with_piece(self.balanced(seed), piece)
            before = self.playtest(game)
            draw = random.Random(seed)
            game["templates"] = dict(draw.sample(list(game["templates"].items()), len(game["templates"])))
            game["levels"]["l"]["towers"].reverse()
            after = self.playtest(game)
            self.assertEqual(("dominant", "extra") in verdicts(before), seed == 0)
            self.assertEqual(verdicts(after), verdicts(before))
            self.assertEqual(
                [after[key] for key in ("win_rate", "worth")], [before[key] for key in ("win_rate", "worth")]
            )

    @slow
    def test_even_content_has_a_false_finding_in_at_most_one_report_of_twenty(self):
        false = [(seed, found) for seed in range(100, 120) if (found := verdicts(self.playtest(self.balanced(seed))))]
        self.assertLessEqual(len(false), 1, false)

    @repetitive
    def test_the_margin_is_where_half_the_games_are_won(self):
        game = with_piece(generated(1), gun(50, 0.5, 25))
        best = self.playtest(game, "--games", 20)["best"]
        game["strategies"] = {"found": best["strategy"]}
        for factor, least, most in ((0.85, 0.8, 1), (1.15, 0, 0.2)):
            health = f"rules.enemy_health={best['margin']['estimate'] * factor:.3f}"
            rate = self.playtest(game, "--bot", "greedy:strategy=found", "--set", health, "--games", 40)["win_rate"]
            self.assertTrue(least <= rate["estimate"] <= most, (health, rate))

    @repetitive
    def test_a_level_is_called_never_won_only_once_the_search_has_failed(self):
        game = generated(2)
        game["templates"]["rat"]["health"] = 300
        (finding,) = (found for found in self.playtest(game, "--games", 20)["findings"] if found["code"] == "never_won")
        self.assertRegex(finding["text"], r"best of \d+ strategies .* \d+ games")
        unsearched = self.playtest(game, "--bot", "greedy", "--games", 20)
        self.assertNotIn("never_won", [found["code"] for found in unsearched["findings"]])
        self.assertNotIn("best", unsearched)

    def test_a_game_in_which_no_wave_is_called_says_so(self):
        idle = "--bot", "idle", "--games", 2
        (finding,) = (found for found in self.playtest(generated(1), *idle)["findings"] if found["code"] == "timeouts")
        setting = finding["remedy"].split("--set ")[1].rstrip(".")
        self.assertEqual(self.playtest(generated(1), *idle, "--set", setting)["outcomes"]["defeat"], 2)

    @repetitive
    def test_run_shows_the_game_that_the_practised_bot_played(self):
        level = self.playtest(planted("farms"), "--bot", "planner", "--games", 3, "--out", "out", level="a")
        self.assertEqual(level["win_rate"]["estimate"], 1)
        row = self.read("out/games.csv").splitlines()[2].split(",")
        self.assertEqual(
            self.answer("run", "game.json", "--bot", "planner", "--seed", row[1])["state"]["hash"], row[-1]
        )

    def interrupt_after_checkpoint(self, *arguments):
        process = self.start(*arguments, "--json")
        while process.poll() is None and not list(self.folder.glob("resumed/*")):
            time.sleep(0.005)
        time.sleep(0.2)
        process.send_signal(signal.SIGINT)
        process.communicate()

    @repetitive
    def test_threads_ranks_and_resuming_change_nothing(self):
        self.write("game.json", json.dumps(with_piece(generated(3), gun(50, 0.5, 25))))
        arguments = ("playtest", "game.json", "--games", 40)
        alone = self.answer(*arguments, "--jobs", 1)
        self.assertIn(("dominant", "extra"), verdicts(alone["levels"]["l"]))
        self.assertEqual(self.answer(*arguments, "--jobs", 2), alone)
        self.interrupt_after_checkpoint(*arguments, "--jobs", 1, "--out", "resumed")
        self.assertEqual(self.answer(*arguments, "--out", "resumed", "--resume"), alone)
        linked = subprocess.run(["ldd", PROGRAM], capture_output=True, text=True, check=False).stdout
        if not shutil.which("mpirun") or "libmpi" not in linked:
            return
        loopback = "--oversubscribe --host localhost:4 --mca oob_tcp_if_include lo --mca pml ob1 --mca btl self,vader"
        mpirun = ["mpirun", *loopback.split(), *(["--allow-run-as-root"] if os.geteuid() == 0 else []), "-n", "4"]
        spread = subprocess.run(
            [*mpirun, PROGRAM, *map(str, arguments), "--json"], cwd=self.folder, capture_output=True, check=True
        )
        self.assertEqual(json.loads(spread.stdout), alone)
