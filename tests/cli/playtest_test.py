"""playtest: its numbers, findings and files, and that nothing depends on how the work is spread."""

import csv
import json
import os
import resource
import shutil
import signal
import subprocess
import time

from program import COIN, EXAMPLES, PROGRAM, SCRIPTED, ProgramTest, repetitive

CAMPAIGN = """
  wall: {<<: *level, waves: [{groups: [{path: road, spawns: [{template: ogre, count: 1, interval: 0}]}]}]}
variants: {sharp: ["templates.archer.ranged.damage.max=300"]}
campaign: {shop: {arrows: {ranks: [{cost: 1, variant: sharp}]}}}
"""


def with_ogre(health):
    return COIN.replace("  archer:", f"  ogre: {{base: rat, health: {{max: {health}}}}}\n  archer:") + CAMPAIGN


class Numbers(ProgramTest):
    @repetitive
    def test_intervals_cover_the_true_rate(self):
        self.write("coin.yaml", COIN.replace("max: 51", "max: 31"))
        covering = 0
        for trial in range(100):
            options = ("--level", "toss", "--games", 100, "--seed", 1 + trial * 100, "--jobs", 1)
            rate = self.answer("playtest", "coin.yaml", *SCRIPTED, *options)["levels"]["toss"]["win_rate"]
            covering += rate["low"] <= 0.7 <= rate["high"]
        self.assertIn(covering, range(89, 100))

    def test_the_files_agree_with_run(self):
        self.write("coin.yaml", COIN.replace("toss:", '"=1+1, é":'))
        report = self.answer("playtest", "coin.yaml", *SCRIPTED, "--games", 9, "--seed", 4, "--out", "out")
        self.assertEqual(json.loads(self.read("out/report.json")), report)
        rows = list(csv.DictReader(self.read("out/games.csv").lstrip("\ufeff").splitlines()))
        self.assertEqual([(row["level"], row["seed"]) for row in rows], [("'=1+1, é", str(n)) for n in range(4, 13)])
        for row in rows:
            self.assertEqual(
                self.answer("run", "coin.yaml", *SCRIPTED, "--seed", row["seed"])["state"]["hash"], row["hash"]
            )
        (level,) = report["levels"].values()
        self.assertEqual(level["steps"], sum(int(row["ticks"]) for row in rows))
        self.assertEqual(level["outcomes"]["victory"], sum(row["outcome"] == "victory" for row in rows))
        for sample, outcome in (("best", "victory"), ("worst", "defeat")):
            replayed = self.answer("replay", "out/" + level["samples"][sample]["recording"])
            self.assertEqual(replayed["state"]["outcome"], outcome)

    def check_finding(self, finding, events):
        def total(kind, **fields):
            return sum(e.get("value", 1) for e in events if e["event"] == kind and fields.items() <= e.items())

        def built(template):
            return any(e["event"] in ("tower_built", "tower_upgraded") and e["template"] == template for e in events)

        code, subject = finding["code"], finding.get("subject")
        if code in ("costly_wave", "costly_enemy"):
            part = total("leaked", wave=int(subject)) if code == "costly_wave" else total("leaked", template=subject)
            self.assertGreaterEqual(
                part / total("leaked") + 0.005, int(finding["text"].split("%")[0].split()[-1]) / 100
            )
        elif code in ("never_built", "never_upgraded"):
            self.assertFalse(any(map(built, subject.split(", "))))
        elif code == "never_won":
            self.assertEqual([e["wave"] for e in events if e["event"] == "wave_started"][-1], int(subject))
        elif code == "no_lives_lost":
            self.assertEqual(total("leaked"), 0)
        elif code in ("bargain", "poor_value"):
            damage = total("damaged", other_template=subject) / total("damaged")
            self.assertEqual(damage > total("tower_built", template=subject) / total("tower_built"), code == "bargain")

    @repetitive
    def test_each_finding_shows_in_its_seed(self):
        self.call("init", "defense", "game")
        seen = set()
        for options in (
            "--bot random --set templates.archer.tower.upgrades=[]",
            "--bot random --set templates.archer.tower.upgrades=[] --set templates.mage.ranged.damage.amount=1",
            "--bot random --set templates.archer.tower.upgrades=[] --set templates.archer.tower.cost=10",
            "--bot greedy --set templates.brute.health.max=900 --set templates.mage.tower.cost=1"
            " --set templates.mage.tower.upgrades=[]",
            "--bot greedy --set templates.mage.tower.cost=9000 --set templates.marksman.tower.cost=9000",
            "--bot greedy --set levels.ford.gold=5000 --set templates.*.health.max=5",
        ):
            for finding in self.answer("playtest", "game", "--games", 40, *options.split())["levels"]["ford"][
                "findings"
            ]:
                played = self.answer("run", "game", "--events", "--seed", finding["seed"], *options.split())
                self.check_finding(finding, played["events"])
                seen.add(finding["code"])
        wanted = {
            "costly_wave",
            "costly_enemy",
            "never_built",
            "never_upgraded",
            "no_lives_lost",
            "bargain",
        }
        self.assertLessEqual(wanted, seen)


class Spreading(ProgramTest):
    def assert_same_files(self, first, second):
        one, other = (
            {path.name: path.read_bytes() for path in (self.folder / out).iterdir()} for out in (first, second)
        )
        self.assertIn("report.json", other)
        self.assertEqual(one.keys(), other.keys())
        self.assertEqual([name for name in other if one.get(name) != other[name]], [])

    def test_threads_change_nothing(self):
        for game in ("lanes", "cards", "tactics"):
            options = ("playtest", EXAMPLES / game, "--bot", "random", "--games", 7, "--seed", 2)
            self.assertEqual(self.answer(*options, "--jobs", 1), self.answer(*options, "--jobs", 3))

    def test_four_ranks_change_nothing(self):
        linked = subprocess.run(["ldd", PROGRAM], capture_output=True, text=True, check=False).stdout
        if not shutil.which("mpirun") or "libmpi" not in linked or os.environ.get("SANDTABLE_SANITIZE"):
            self.skipTest("needs a build with Open MPI and no sanitizer")
        loopback = "--oversubscribe --host localhost:4 --mca oob_tcp_if_include lo --mca pml ob1 --mca btl self,vader"
        mpirun = ["mpirun", *loopback.split(), *(["--allow-run-as-root"] if os.geteuid() == 0 else []), "-n", "4"]
        for verb in ("playtest --games 1001", "tune --vary templates.rat.health.max=1..100 --target win_rate=0.8"):
            arguments = [*verb.split(), "coin.yaml", *SCRIPTED]
            command = [*mpirun, PROGRAM, *arguments, "--json", "--out", "ranks"]
            spread = subprocess.run(command, cwd=self.folder, capture_output=True, check=True, timeout=120)
            self.assertEqual(json.loads(spread.stdout), self.answer(*arguments, "--out", "alone"))
            self.assert_same_files("ranks", "alone")

        # Without mpirun's own variable, as under another PMIx launcher, there is still one report.
        arguments = ["playtest", "coin.yaml", *SCRIPTED, "--games", "20"]
        command = [*mpirun, "env", "-u", "OMPI_COMM_WORLD_SIZE", PROGRAM, *arguments, "--json"]
        spread = subprocess.run(command, cwd=self.folder, capture_output=True, check=True, timeout=120)
        self.assertEqual(json.loads(spread.stdout), self.answer(*arguments))

        apart = {"PMI_SIZE": "4", "OMPI_MCA_ess_singleton_isolated": "1", "OMPI_MCA_pml": "ob1", "OMPI_MCA_btl": "self"}
        self.assertIn("could not join", self.call(*arguments, status=2, env=os.environ | apart)[1])

    def start_until_checkpoint(self, *arguments):
        process = self.start(*arguments, "--json")
        while process.poll() is None and not (self.folder / "out/checkpoint").exists():
            time.sleep(0.01)
        return process

    @repetitive
    def test_a_killed_run_resumes_to_the_same_report(self):
        for games in (30_000 * 3**power for power in range(6)):
            arguments = ("playtest", "coin.yaml", *SCRIPTED, "--games", games, "--out", "out")
            process = self.start_until_checkpoint(*arguments, "--jobs", 1)
            process.kill()
            process.wait()
            if (self.folder / "out/checkpoint").exists():
                break
        self.assertIn("another game", self.refusal(*arguments, "--resume", "--seed", 2))
        self.assertIn("gredy", self.refusal("playtest", "coin.yaml", "--bot", "gredy", "--out", "out"))
        self.assertTrue((self.folder / "out/checkpoint").exists())
        self.assertEqual(self.answer(*arguments, "--resume"), self.answer(*arguments, "--out", "whole"))
        self.assert_same_files("out", "whole")
        self.assertEqual(list(self.folder.glob("out/checkpoint*")), [])

    def test_ctrl_c_reports_the_games_so_far(self):
        process = self.start_until_checkpoint("playtest", "coin.yaml", *SCRIPTED, "--games", 10**11, "--out", "out")
        process.send_signal(signal.SIGINT)
        report = json.loads(process.communicate(timeout=60)[0])
        self.assertEqual((process.returncode, report["interrupted"]), (130, True))
        games = report["levels"]["toss"]["games"]
        self.assertEqual(self.read("out/games.csv").count("\n"), games + 1)
        self.assertEqual(self.answer("playtest", "coin.yaml", *SCRIPTED, "--games", games)["levels"], report["levels"])


class Extras(ProgramTest):
    def test_goals_gate_the_exit_status(self):
        for goal, standing, status in (
            ("{min: 0.3, max: 0.7}", "met", 0),
            ("{level: toss, min: 0.8}", "missed", 1),
            ("{bot: idle, min: 0.3}", "missed", 1),
            ("{variant: weak, min: 0.9}", "met", 0),
            ("{metric: towers.damage_share, max: 0.5}", "missed", 1),
        ):
            self.write("game.yaml", f'{COIN}variants: {{weak: ["templates.rat.health.max=1"]}}\ngoals: [{goal}]')
            (judged,) = self.answer("playtest", "game.yaml", status=status)["goals"]
            self.assertEqual(judged["standing"], standing)
        self.assertEqual(self.answer("playtest", "game.yaml", "--bot", "idle")["goals"], [])

    def test_a_goal_knows_its_bot_by_any_spelling(self):
        for written, typed in (("Greedy", "greedy"), ("greedy", "greedy:level=10"), ("[idle]", "IDLE")):
            self.write("game.yaml", f"{COIN}goals: [{{bot: {written}, min: 0.9}}]")
            self.assertEqual(len(self.answer("playtest", "game.yaml", "--bot", typed, status=1)["goals"]), 1)
        self.assertIn("Not checked: 1 goal", self.call("playtest", "game.yaml", "--bot", "greedy:level=9")[0])

    def test_a_goal_that_could_check_nothing_is_refused(self):
        self.call("init", "cards", "cards")
        for game, goal, message in (
            ("coin.yaml", "{bot: gredy, min: 0.5}", '"greedy"'),
            ("coin.yaml", "{bot: [idle, idle], min: 0.5}", "1 seat"),
            ("coin.yaml", "{metric: live, min: 1}", '"lives"'),
            ("coin.yaml", "{metric: towers.gold, min: 1}", "no metric"),
            ("coin.yaml", "{min: 60}", "0.6"),
            ("coin.yaml", "{metric: towers.gold_share, max: 60}", "0.6"),
            ("cards", "{metric: decks.win_rate, max: 60}", "0.6"),
            ("cards", "{metric: first_win_rate, max: 60}", "0.6"),
            ("cards", "{metric: cards.effect, min: -5}", "0.6"),
        ):
            for verb in ("check", "playtest"):
                self.assertIn(message, self.refusal(verb, game, "--set", f"goals=[{goal}]"))
        mirror = ("--set", "levels.duel.seats.1.deck=forest", "--set", "goals=[{metric: decks.win_rate, max: 0.6}]")
        self.assertIn("checks nothing", self.call("playtest", "cards", "--games", 2, *mirror)[1])

    @repetitive
    def test_a_goal_on_a_share_allows_for_chance(self):
        # The rat gets through half the time, and the ogre always does: a third of the lives lost are the rat's.
        ogre = "  ogre: {base: rat, health: {max: 999}}\n  archer:"
        group = "{path: road, delay: 2, spawns: [{template: ogre, count: 1}]}, {path: road,"
        game = COIN.replace("  archer:", ogre).replace("lives: 1", "lives: 9").replace("{path: road,", group)
        self.write("game.yaml", game + "goals: [{metric: enemies.lives_share, min: 0.3333}]")
        (goal,) = self.answer("playtest", "game.yaml", "--games", 400)["goals"]
        value = goal["value"]
        self.assertTrue(goal["row"] == "rat" and value["low"] < 1 / 3 < value["high"], goal)
        self.assertAlmostEqual(value["high"] - value["low"], 2 * 1.96 * 0.5 / 1.5**2 / 400**0.5, delta=0.006)

    def test_a_miss_never_looks_equal_to_its_bound(self):
        self.write("game.yaml", COIN + "goals: [{metric: towers.gold_share, max: 0.9999}]")
        self.assertIn("is 100.000% (", self.call("playtest", "game.yaml", "--bot", "planner", "--games", 20)[0])

    def test_ablation_refuses_a_metric_with_no_better_side(self):
        for metric in ("length", "gold"):
            self.assertIn("neither better", self.refusal("playtest", "coin.yaml", "--ablate", "--metric", metric))

    def test_a_forced_piece_is_not_turned_on_its_own_side(self):
        self.call("init", "tactics", "tactics")
        self.call("init", "cards", "cards")
        anyone = "templates.ambush.abilities=[{trigger: play, target: chosen, do: [{damage: 3}]}]"
        for game, piece, sign in (
            (["tactics"], "sword", {"event": "damaged", "ability": "sword"}),
            (["tactics"], "ignite", {"event": "damaged", "ability": "burning"}),
            (["cards", "--set", anyone], "ambush", {"event": "damaged", "other_template": "ambush"}),
        ):
            run = ("run", *game, "--bot", f"greedy:force={piece}", "--bot", "greedy", "--events", "--seed")
            events = [event for seed in range(1, 7) for event in self.answer(*run, seed)["events"]]
            victims = {event.get("seat") for event in events if sign.items() <= event.items()}
            self.assertIn(1, victims)
            self.assertNotIn(0, victims)

    @repetitive
    def test_a_goal_bounds_every_deck_from_either_seat(self):
        options = ("playtest", EXAMPLES / "cards", "--level", "lamps_and_ink", "--level", "mirror", "--games", 20)
        report = self.answer(*options, "--set", "goals=[{metric: decks.win_rate, max: 0.1}]", status=1)
        (goal,) = report["goals"]
        outcomes = report["levels"]["lamps_and_ink"]["outcomes"]
        self.assertEqual(goal["value"]["estimate"], max(outcomes["victory"], outcomes["defeat"]) / 20)

    @repetitive
    def test_ablation_tells_what_matters_from_what_is_weak(self):
        dud = "  dud: {base: archer, ranged: {damage: {min: 1, max: 2}}}\nlevels:"
        self.write("game.yaml", COIN.replace("levels:", dud).replace("[archer]", "[archer, dud]"))
        pieces = self.answer("playtest", "game.yaml", "--ablate")["levels"]["toss"]["ablation"]["pieces"]
        self.assertEqual(
            {id: (p["verdict"], p["used"]) for id, p in pieces.items()}, {"archer": ("strong", 1), "dud": ("weak", 0)}
        )
        for piece, found in pieces.items():
            bots = ("greedy", f"greedy:{found['setting']}={piece}")
            outcomes = [
                self.answer("run", "game.yaml", "--bot", bot, "--seed", found["seed"])["state"]["outcome"]
                for bot in bots
            ]
            self.assertEqual(outcomes, ["victory", "defeat"])

    @repetitive
    def test_people_are_matched_to_a_bot_of_their_strength(self):
        self.call("init", "defense", "game")
        nearest = {}
        for level in (1, 10):
            self.write(f"people{level}/notes.txt", "not a recording")
            for seed in range(500, 512):
                self.call(
                    "run", "game", "--bot", f"greedy:level={level}", "--seed", seed, "--record", f"people{level}/{seed}"
                )
            humans = self.answer("playtest", "game", "--games", 20, "--bot", "greedy", "--humans", f"people{level}")[
                "levels"
            ]["ford"]["humans"]
            self.assertEqual(humans["games"], 12)
            nearest[level] = humans["nearest_level"]
        self.assertLessEqual(nearest[1], 3)
        self.assertGreaterEqual(nearest[10], 7)

    def test_a_campaign_buys_its_way_on_or_says_where_it_sticks(self):
        self.write("game.yaml", with_ogre(150))
        campaign = self.answer("playtest", "game.yaml", "--campaign")["campaign"]
        self.assertTrue(campaign["completed"])
        self.assertEqual(
            [(battle["level"], battle["variants"]) for battle in campaign["battles"]],
            [("toss", []), ("wall", ["sharp"])],
        )
        self.write("game.yaml", with_ogre(301))
        self.assertIn("Stuck at wall", self.call("playtest", "game.yaml", "--campaign")[0])
        endless = ("--set", "levels.wall.repeat_from=1")
        self.assertTrue(self.answer("playtest", "game.yaml", "--campaign", *endless)["campaign"]["completed"])
        first = ("playtest", "game.yaml", "--campaign", *endless, "--set")
        self.assertTrue(self.answer(*first, "campaign.levels=[wall, toss]")["campaign"]["completed"])
        behind, warnings = self.call(*first, "campaign.levels=[wall, {level: toss, after: [wall]}]")[:2]
        self.assertIn("Stuck before toss: it opens once wall is won", behind)
        self.assertIn('"toss" never opens', warnings)

    def test_waves_that_repeat_are_endless_only_if_nothing_else_wins(self):
        game = """
format: 1
ruleset: defense
templates:
  rat: {health: 1, motion: 1}
  bow: {tower: {cost: 1}, ranged: {range: 9, damage: 9}}
  flag: {abilities: [{trigger: spawn, do: [win]}]}
  keep: {tower: {cost: 0}, ranged: {range: 9, damage: 99, cooldown: 0.5}, abilities: [{trigger: kill, do: [win]}]}
statuses:
  doomed: {abilities: [{trigger: death, do: [lose]}]}
levels:
  loop:
    gold: 1
    rules: {max_seconds: 60}
    repeat_from: 1
    towers: [bow]
    slots: [[1, 1]]
    paths: {road: {points: [[0, 0], [9, 0]]}}
    waves: [{groups: [{spawns: [rat]}]}]
"""
        self.write("loop.yaml", game)
        for edit, can_be_won in (
            ("levels.loop.win={if: {at_least: [state.cleared, 1]}}", True),
            ("end={if: {at_least: [state.cleared, 1]}}", True),
            ("templates.rat.abilities=[{trigger: death, then: [{do: [lose]}]}]", True),
            ("templates.bow.abilities=[{trigger: kill, do: [win]}]", True),
            ("templates.bow.tower.upgrades=[keep]", True),
            ("templates.bow.abilities=[{trigger: kill, do: [{summon: flag}]}]", True),
            ("templates.rat.abilities=[{trigger: spawn, do: [{status: doomed}]}]", True),
            ("templates.bow.ranged.on_hit=[lose]", True),
            ("templates.bow.abilities=[{trigger: spawn, do: [{status: doomed}]}]", False),
            ("templates.rat.abilities=[{trigger: leak, do: [{summon: flag}]}]", False),
            ("templates.bow.abilities=[{trigger: kill, do: [lose]}]", False),
            ("lose={if: {at_least: [state.cleared, 1]}}", False),
        ):
            with self.subTest(edit):
                report = self.answer("playtest", "loop.yaml", "--bot", "greedy", "--games", "2", "--set", edit)
                level = report["levels"]["loop"]
                self.assertEqual((level["endless"], level["win_rate"]["estimate"]), (not can_be_won, int(can_be_won)))

    def test_a_summons_damage_goes_to_its_summoner(self):
        caller = "  caller: {tower: {cost: 10}, abilities: [{trigger: spawn, do: [{summon: imp}]}]}\n"
        imp = "  imp: {health: {max: 5}, soldier: {}, ranged: {range: 9, cooldown: 1, damage: {amount: 99}}}\nlevels:"
        self.write("game.yaml", COIN.replace("levels:", caller + imp).replace("[archer]", "[caller]"))
        self.write("shoot.yaml", "[{do: build, slot: 0, template: caller}, {tick: 5, do: call_wave}]")
        rows = self.answer("playtest", "game.yaml", *SCRIPTED)["levels"]["toss"]["tables"]["towers"]["rows"]
        self.assertEqual({id: row["damage_share"] for id, row in rows.items()}, {"caller": 1})

    @repetitive
    def test_a_save_interrupted_at_any_point_leaves_the_old_or_the_new(self):
        arguments = ("playtest", "game.yaml", "--campaign", "--save", "slot", "--games", 8, "--jobs", 1)
        self.write("game.yaml", with_ogre(301))
        self.call(*arguments)
        old = self.read("slot")
        self.write("game.yaml", with_ogre(150))
        self.assertEqual([battle["level"] for battle in self.answer(*arguments)["campaign"]["battles"]], ["wall"])
        new = self.read("slot")
        self.assertNotEqual(old, new)
        for room in (*range(0, len(new), 7), len(new) - 1, len(new)):
            self.write("slot", old)
            limit = (room, room)
            whole = room == len(new)
            self.call(
                *arguments,
                status=0 if whole else 2,
                preexec_fn=lambda at=limit: resource.setrlimit(resource.RLIMIT_FSIZE, at),
            )
            self.assertEqual(self.read("slot"), new if whole else old)
        self.write("slot", old[:-9])
        self.assertIn("left as it is", self.refusal(*arguments))
