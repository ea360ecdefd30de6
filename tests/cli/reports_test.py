"""Reports say what they mean, and a run destroys nothing that is not its own."""

import base64
import json
import re
import signal
import time

from program import COIN, SCRIPTED, ProgramTest

HEALTH = "templates.rat.health.max"
GAME = ("coin.yaml", *SCRIPTED)
# With five lives the level is always won: with all of them if the rat is shot, and otherwise with four.
ALWAYS_WON = COIN.replace("lives: 1", "lives: 5")
# The archer shoots once, so the game ends in the first wave or, if that rat is shot, in the second.
ENDLESS = COIN + "    repeat_from: 1\n"
# Four seats that cannot harm each other, so that time runs out.
STANDOFF = """
format: 1
ruleset: tactics
rules: {max_turns: 8}
templates: {post: {health: {max: 5}, actor: {}}}
levels:
  row:
    grid: {rows: ["...."]}
    units:
""" + "".join(f"      - {{template: post, seat: {seat}, at: [{seat}, 0]}}\n" for seat in range(4))
DIFFICULTIES = f"""
variants: {{easy: ["{HEALTH}=1"], fair: ["{HEALTH}=2"], cruel: ["{HEALTH}=101"]}}
campaign: {{difficulties: [easy, fair, cruel]}}
"""


class Metrics(ProgramTest):
    def compare(self, game, *options):
        self.write("coin.yaml", game.replace("max: 51", "max: 1"))
        arguments = ("compare", *GAME, "--change", f"{HEALTH}=101", "--games", 100, *options)
        return self.answer(*arguments)["levels"]["toss"], self.call(*arguments)[0]

    def sweep(self, game, *options):
        self.write("coin.yaml", game)
        arguments = ("sweep", *GAME, "--vary", f"{HEALTH}=1..101", "--points", 3, *options)
        return self.answer(*arguments)["levels"]["toss"], self.call(*arguments)[0]

    def test_compare_judges_by_something_that_can_move(self):
        never_won = COIN.replace("count: 1, interval: 0", "count: 2, interval: 1")
        for game, metric, reason in (
            (COIN, "win_rate", None),
            (ENDLESS, "score", "endless"),
            (ALWAYS_WON, "score", "always_won"),
            (never_won, "length", "never_won"),
        ):
            level, printed = self.compare(game)
            self.assertEqual((level["metric"], level.get("metric_reason"), level["verdict"]), (metric, reason, "lower"))
            self.assertIn(f"{metric} lower", printed)

    def test_compare_keeps_to_the_metric_asked_for(self):
        level, printed = self.compare(ALWAYS_WON, "--metric", "win_rate")
        self.assertEqual((level["metric"], level["difference"]["estimate"]), ("win_rate", 0))
        self.assertIn("try --metric score", printed)
        level, printed = self.compare(ALWAYS_WON, "--metric", "lives")
        self.assertEqual((level["metric"], level["difference"]["estimate"]), ("lives", -1))
        self.assertNotIn("--metric", printed)

    def test_a_sweep_headlines_its_metric_and_gives_the_present_value(self):
        level, printed = self.sweep(ALWAYS_WON, "--metric", "lives")
        self.assertIn("lives falls from 5 at 1 to 4 at 101", printed)
        self.assertNotIn("half", printed)
        self.assertIn("now 51", printed)
        present = self.answer("playtest", *GAME, "--games", 100)["levels"]["toss"]["lives"]
        self.assertEqual(level["present"][0]["value"], present)

    def test_a_sweep_charts_something_that_can_move(self):
        for game, metric, reason in (
            (COIN, "win_rate", None),
            (ENDLESS, "score", "endless"),
            (ALWAYS_WON, "score", "always_won"),
        ):
            level = self.sweep(game)[0]
            found = (level["metric"], level.get("metric_reason"), level["curves"][0]["trend"])
            self.assertEqual(found, (metric, reason, "falls"))

    def test_a_map_gives_both_present_values_for_each_bot(self):
        ranges = ("--vary", f"{HEALTH}=1..101", "--vary", "levels.toss.gold=9..11", "--points", 2, "--games", 4)
        printed = self.call("sweep", "coin.yaml", *ranges, "--bot", "greedy", "--bot", "idle")[0]
        for text in ("(across), now 51", "(down), now 10", "As the game stands"):
            self.assertEqual(printed.count(text), 2, printed)

    def test_tune_says_when_its_metric_cannot_move(self):
        self.write("coin.yaml", ALWAYS_WON)
        search = ("tune", *GAME, "--vary", f"{HEALTH}=1..101", "--games", 40, "--target")
        self.assertIn(
            "No value tried changed win_rate, though they changed score", self.call(*search, "win_rate=0.5")[0]
        )
        self.write("coin.yaml", ENDLESS)
        self.assertIn("endless", self.refusal(*search, "toss.win_rate=0.5"))


class Seats(ProgramTest):
    def shares(self, level):
        self.write("game.yaml", f"{STANDOFF}    {level}\n")
        arguments = ("playtest", "game.yaml", "--bot", "idle", "--games", 2)
        seats = self.answer(*arguments)["levels"]["row"]["seats"]
        return [seat["win_share"]["estimate"] for seat in seats], self.call(*arguments)[0]

    def test_seats_and_teams_that_tie_share_the_win(self):
        shares, printed = self.shares("")
        self.assertEqual(shares, [0.25] * 4)
        self.assertIn("3: 25%", printed)
        self.assertEqual(self.shares("teams: [[0, 2], [1, 3]]")[0], [0.5] * 4)

    def test_shares_follow_the_outcomes(self):
        self.call("init", "cards", "cards")
        level = self.answer("playtest", "cards", "--games", 20, "--bot", "random")["levels"]["duel"]
        won, lost = level["outcomes"]["victory"], level["outcomes"]["defeat"]
        tied = (20 - won - lost) / 2
        self.assertEqual(
            [seat["win_share"]["estimate"] for seat in level["seats"]], [(won + tied) / 20, (lost + tied) / 20]
        )
        level = self.answer("playtest", *GAME)["levels"]["toss"]
        self.assertEqual(level["seats"], [{"win_share": level["win_rate"]}])


class Campaigns(ProgramTest):
    def play(self, difficulty):
        options = ("--campaign", "--variant", difficulty, "--save", "slot", "--games", 5)
        return self.answer("playtest", "game.yaml", *options)["campaign"]

    def test_a_slot_won_at_another_difficulty_is_played_again(self):
        self.write("game.yaml", COIN + DIFFICULTIES)
        self.assertTrue(self.play("fair")["completed"])
        self.assertEqual(self.play("fair")["battles"], [])
        cruel = self.play("cruel")
        self.assertEqual((cruel["completed"], cruel["stuck_at"]), (False, ["toss"]))
        self.assertEqual(cruel["progress"]["levels"][0]["difficulty"], "fair")
        easy = self.play("easy")
        self.assertEqual((easy["completed"], [battle["variants"] for battle in easy["battles"]]), (True, [["easy"]]))

    def test_a_battle_can_be_repeated_from_the_report(self):
        self.write("game.yaml", COIN + DIFFICULTIES)
        printed = self.call("playtest", "game.yaml", "--campaign", "--variant", "cruel", "--games", 5)[0]
        command = printed.splitlines()[-1].split()[1:]
        self.assertIn("cruel", command)
        self.assertEqual(self.answer(*command)["state"]["outcome"], "defeat")


class Folders(ProgramTest):
    def files(self):
        return {path.name: path.read_bytes() for path in (self.folder / "out").iterdir()}

    def interrupted(self, *arguments):
        """Starts a run that would never end, and stops it once it has a checkpoint of its own."""

        def checkpoints():
            return {path.name for path in self.folder.glob("out/checkpoint*") if not path.suffix}

        before = checkpoints()
        process = self.start("playtest", *GAME, "--games", 10**11, "--jobs", 1, "--out", "out", "--json", *arguments)
        while process.poll() is None and checkpoints() == before:
            time.sleep(0.01)
        self.assertIn("another run is using", self.refusal("playtest", *GAME, "--out", "out"))
        process.send_signal(signal.SIGINT)
        return json.loads(process.communicate(timeout=60)[0])["levels"]["toss"]["games"]

    def test_a_run_keeps_other_runs_checkpoints(self):
        self.interrupted()
        self.interrupted("--seed", 5)
        kept = {name: data for name, data in self.files().items() if name.startswith("checkpoint")}
        self.assertEqual(len(kept), 4)
        self.call("playtest", *GAME, "--games", 3, "--out", "out")
        self.call("compare", *GAME, "--change", f"{HEALTH}=9", "--games", 3, "--out", "out")
        self.assertEqual({name: data for name, data in self.files().items() if name.startswith("checkpoint")}, kept)

    def test_only_our_own_stale_files_are_removed(self):
        self.write("coin.yaml", COIN + "  ütter: {<<: *level}\n")
        mine = {"notes.txt": b"mine", "9-other-best.replay": b"mine", "checkpoint": b"mine"}
        for name, data in mine.items():
            self.write(f"out/{name}", data)
        for _ in range(2):
            self.call("playtest", *GAME, "--games", 3, "--out", "out")
        self.assertIn("2-ütter-best.replay", self.files())
        self.call("playtest", *GAME, "--games", 3, "--level", "toss", "--out", "out")
        self.assertNotIn("2-ütter-best.replay", self.files())
        self.call("compare", *GAME, "--change", f"{HEALTH}=9", "--games", 3, "--out", "out")
        left = {name: data for name, data in self.files().items() if not name.startswith(("report.", "."))}
        self.assertEqual(left, mine)

    def test_a_file_in_the_way_is_refused_before_any_game(self):
        for name in ("report.json", "games.csv", "1-toss-worst.replay"):
            self.write(f"out/{name}", "my own")
            self.assertIn(name, self.refusal("playtest", *GAME, "--games", 10**11, "--out", "out"))
            self.assertEqual(self.files(), {name: b"my own"})
            (self.folder / "out" / name).unlink()

    def test_replays_in_the_page_carry_the_pictures(self):
        pictures = {"rat.png": b"\x89PNG\x00\xff", "big.png": b"\x89PNG1", "bow.svg": b"<svg/>!"}
        for name, data in pictures.items():
            self.write(f"art/{name}", data)
        game = COIN.replace("  rat:\n", "  rat:\n    view: {sprite: art/rat.png}\n")
        self.write("coin.yaml", game.replace("  archer:\n", "  archer:\n    view: {sprite: art/bow.svg}\n"))
        changes = ("--change", "templates.rat.view={sprite: art/big.png}", "--change", f"{HEALTH}=99")
        self.call("compare", *GAME, *changes, "--games", 20, "--out", "out")
        if "report.html" not in self.files():
            self.skipTest("the program was built without its pages")
        assets = json.loads(re.search('id="data">(.*?)</script>', self.read("out/report.html"))[1])["assets"]
        found = {
            path: base64.b64decode(address.split(";base64,")[1], validate=True) for path, address in assets.items()
        }
        self.assertEqual(found, {f"art/{name}": data for name, data in pictures.items()})


class Terminal(ProgramTest):
    def test_a_refusal_names_options_as_they_are_typed(self):
        self.assertIn("none of --level, --script", self.refusal("playtest", "coin.yaml", "--campaign", "--ablate"))
        self.assertNotIn("--level", self.refusal("compare", "coin.yaml", "--change", "nope=1"))

    def test_a_cut_table_or_list_says_how_much_is_missing(self):
        names = [f"dud{number}" for number in range(20)]
        duds = "".join(f"  {name}: {{base: archer, ranged: {{damage: {{min: 1, max: 2}}}}}}\n" for name in names)
        self.write(
            "game.yaml", COIN.replace("levels:", duds + "levels:").replace("[archer]", f"[archer, {', '.join(names)}]")
        )
        arguments = ("playtest", "game.yaml", "--ablate", "--bot", "greedy", "--games", 40)
        level, printed = self.answer(*arguments)["levels"]["toss"], self.call(*arguments)[0]
        findings, ablation = printed.split("  ablation ")
        more = int(re.search(r"and (\d+) more in --json", findings)[1])
        self.assertEqual(findings.count("▸") + more, len(level["findings"]))
        more = int(re.search(r"… (\d+) more in --json", ablation)[1])
        self.assertEqual(
            len(re.findall(r"^  \w+ +\d+%", ablation, re.MULTILINE)) + more, len(level["ablation"]["pieces"])
        )
