"""compare, sweep and tune, on a game whose true rates are known."""

import json
import shlex

import yaml
from program import COIN, EXAMPLES, SCRIPTED, ProgramTest, repetitive

HEALTH = "templates.rat.health.max"
GAME = ("coin.yaml", *SCRIPTED)


class Compare(ProgramTest):
    def level(self, *arguments):
        return self.answer("compare", *GAME, *arguments)["levels"]["toss"]

    def test_a_planted_difference_is_found_early(self):
        for health, verdict, truth in ((31, "higher", 0.2), (71, "lower", -0.2)):
            level = self.level("--change", f"{HEALTH}={health}")
            self.assertEqual(level["verdict"], verdict)
            self.assertLess(level["games"], 2000)
            self.assertTrue(level["difference"]["low"] <= truth <= level["difference"]["high"])

    def test_no_difference_is_same_and_too_few_games_say_how_many(self):
        self.write("other.yaml", COIN.replace("gold: 10", "gold: 11"))
        self.assertEqual(self.level("other.yaml")["verdict"], "same")
        self.assertEqual(self.level("other.yaml", "--metric", "gold")["difference"]["estimate"], 1)
        level = self.level("--change", f"{HEALTH}=48", "--games", 30)
        self.assertEqual(level["verdict"], "inconclusive")
        self.assertGreater(level["games_needed"], 30)

    def test_a_change_to_what_no_game_used_is_untested(self):
        spare = "  spare: {base: archer, abilities: [shout]}\n"
        spare += "abilities: {shout: {trigger: every, cooldown: 9, do: [{heal: 1}]}}\n"
        game = COIN.replace("levels:", spare + "levels:").replace("[archer]", "[archer, spare]")
        self.write("coin.yaml", game + "  other: {<<: *level}\n")
        for change, unused in (
            ("templates.spare.tower.cost=5", "spare"),
            ("abilities.shout.cooldown=1", "shout"),
            ("levels.other.gold=99", "other"),
        ):
            level = self.level("--change", change, "--level", "toss")
            self.assertEqual(level["verdict"], "untested", change)
            self.assertIn(unused, level["unused"])
        for change in ("templates.archer.ranged.cooldown=61", "levels.other.gold=99"):
            self.assertEqual(self.level("--change", change)["verdict"], "same", change)

    def test_a_rare_rout_is_not_called_the_same(self):
        # One arrow in 330 is too weak, and then 20 lives are lost: 0.06 a game, or three tolerances.
        game = COIN.replace("max: 100", "max: 330").replace("lives: 1", "lives: 20")
        self.write("coin.yaml", game.replace("{max: 51}", "{max: 1}\n    bounty: {lives: 20}"))
        change = ("--change", f"{HEALTH}=2", "--metric", "lives", "--games", 400, "--jobs", 1)
        self.assertNotIn("same", [self.level(*change, "--seed", 1 + 400 * trial)["verdict"] for trial in range(10)])

    @repetitive
    def test_equal_versions_are_seldom_told_apart(self):
        # A tower on another slot rolls other numbers, and is just as good.
        self.write("coin.yaml", COIN.replace("[[0, 1]]", "[[0, 1], [900, 900]]").replace("gold: 10", "gold: 20"))
        self.write(
            "shoot.yaml",
            "[{do: build, slot: 0, template: archer}, {do: build, slot: 1, template: archer}, {do: call_wave}]",
        )
        change = ("--change", "levels.toss.slots=[[900, 900], [0, 1]]", "--games", 800, "--jobs", 1)
        levels = [self.level(*change, "--seed", 1 + 800 * trial) for trial in range(100)]
        self.assertTrue(all("higher_seed" in level and "lower_seed" in level for level in levels))
        self.assertLessEqual(sum(level["verdict"] in ("higher", "lower") for level in levels), 9)

    def test_a_tolerance_in_points_is_refused(self):
        change = ("--change", f"{HEALTH}=100")
        self.assertIn("0.02", self.refusal("compare", *GAME, *change, "--tolerance", 2))
        self.assertEqual(self.level(*change, "--tolerance", 2, "--metric", "lives")["verdict"], "same")
        search = ("--vary", f"{HEALTH}=1..99", "--target", "win_rate=0.9")
        self.assertIn("0.02", self.refusal("tune", *GAME, *search, "--tolerance", 1))

    def test_every_ruleset(self):
        for game, change in (("cards", "rules.health=5"), ("tactics", "rules.max_turns=1")):
            options = ("--bot", "random", "--games", 100, "--metric", "length", "--change", change)
            levels = self.answer("compare", EXAMPLES / game, "--level", "mirror", *options)["levels"]
            self.assertEqual(levels["mirror"]["verdict"], "lower")


# Only the dear tower kills the rat for sure, so the best play builds it whenever the gold allows.
SURE = COIN.replace("levels:", "  sniper: {base: archer, ranged: {damage: {min: 400, max: 400}}}\nlevels:").replace(
    "[archer]", "[archer, sniper]"
)


@repetitive
class Players(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("sure.yaml", SURE)

    def test_the_best_player_is_judged_by_its_margin(self):
        change = ("--change", "templates.sniper.ranged.damage={min: 200, max: 200}")
        level = self.answer("compare", "sure.yaml", *change, "--player", "best")["levels"]["toss"]
        self.assertEqual((level["metric"], level["verdict"]), ("margin", "lower"))
        for side, damage in (("original", 400), ("changed", 200)):
            self.assertEqual(level[side]["win_rate"]["estimate"], 1)
            self.assertTrue(level[side]["value"]["low"] <= damage / 51 <= level[side]["value"]["high"])

    def test_a_sweep_and_a_tuning_of_the_margin(self):
        vary = ("--vary", f"{HEALTH}=50..200", "--player", "best", "--games", 4)
        (curve,) = self.answer("sweep", "sure.yaml", *vary, "--points", 2)["levels"]["toss"]["curves"]
        for point, margin in zip(curve["points"], (8, 2), strict=True):
            self.assertAlmostEqual(point["value"]["estimate"] / margin, 1, delta=0.06)
        found = self.answer("tune", "sure.yaml", *vary, "--target", "margin=4")
        self.assertTrue(found["reached"])
        self.assertAlmostEqual(found["best"][HEALTH], 100, delta=12)

    def test_a_towers_worth_suggests_its_cost(self):
        aim = ("--vary", "templates.sniper.tower.cost=10..26", "--target", "sniper.worth=1")
        found = self.answer("tune", "sure.yaml", *aim)
        self.assertTrue(found["reached"])
        self.assertIn(found["best"]["templates.sniper.tower.cost"], range(11, 15))
        self.assertGreater(found["levels"]["toss"]["targets"]["sniper.worth"]["before"]["low"], 4)

    def test_what_has_no_worth_or_margin_is_refused(self):
        vary = ("tune", "sure.yaml", "--vary", f"{HEALTH}=1..99", "--target")
        self.assertIn('"sniper"', self.refusal(*vary, "snipper.worth=1.1"))
        self.assertIn("ratio", self.refusal(*vary, "sniper.worth=0.05"))
        self.assertIn("does not offer", self.refusal(*vary, "rat.worth=1.1"))
        self.assertIn("typical", self.refusal(*vary, "win_rate=1", "--player", "worst"))
        cards = ("compare", EXAMPLES / "cards", "--change", "rules.health=5")
        self.assertIn("against content", self.refusal(*cards, "--metric", "margin"))

    def test_an_ablation_of_a_level_that_is_always_won_uses_the_margin(self):
        ablation = self.answer("playtest", "sure.yaml", "--ablate", "--games", 60)["levels"]["toss"]["ablation"]
        self.assertEqual((ablation["metric"], ablation["pieces"]["sniper"]["verdict"]), ("margin", "strong"))

    def test_the_commands_that_a_playtest_suggests_work(self):
        printed = self.call("playtest", "sure.yaml", "--games", 20)[0]
        self.assertRegex(printed, r"(?s)best .* margin ×.*sniper dominates.*The best strategy")
        run, tune = [shlex.split(line)[1:] for line in printed.splitlines() if line.startswith("  sandtable ")]
        self.assertEqual(self.answer(*run)["state"]["outcome"], "victory")
        self.assertEqual(tune[-4:], ["--vary", "templates.sniper.tower.cost=10..60", "--target", "sniper.worth=1.1"])

    def test_the_cost_to_tune_is_that_of_the_tier_or_rank_that_is_too_strong(self):
        """Each improvement adds one damage or a thousand to a shot of ten, and all can be paid for."""
        game = yaml.safe_load(COIN)
        game["levels"]["toss"]["gold"] = 40

        def tier(cost, damage):
            return {"cost": cost, "modify": [{"stat": "damage", "add": damage}]}

        gun = {"range": 3, "cooldown": 60, "damage": 10}
        barbs = {"ranks": [{"price": {"gold": 7}}], "trigger": "hit", "target": "victim", "do": [{"damage": 1000}]}
        path = "templates.archer.tower.paths.keen"
        for more, paths, vary in (
            ({}, {"keen": [tier(5, 1), tier(6, 1000), tier(7, 1)]}, f"{path}.tiers.1.cost=6..36"),
            ({}, {"keen": {"tiers": [tier(5, 1000), tier(6, 1)]}}, f"{path}.tiers.0.cost=5..30"),
            ({"abilities": ["keen"]}, {}, "abilities.keen.ranks.0.price.gold=7..42"),
        ):
            game["abilities"] = {"keen": barbs} if more else {}
            tower = {"cost": 10, "paths": paths | {"dull": [tier(5, 1)]}}
            game["templates"]["archer"] = {"tower": tower, "ranged": gun} | more
            self.write("game.json", json.dumps(game))
            findings = self.answer("playtest", "game.json", "--games", 4)["levels"]["toss"]["findings"]
            self.assertEqual(
                [one["tune"] for one in findings if "tune" in one], [{"vary": vary, "target": "keen.worth=1.1"}]
            )
            self.call("check", "game.json", "--set", vary.split("..")[0])

    def test_a_command_for_a_later_finding_says_which(self):
        """A long edit leaves no room in the command for the first finding's strategy."""
        printed = self.call("playtest", "sure.yaml", "--games", 20, "--set", "name=" + "x" * 210)[0]
        self.assertRegex(printed, r"(?s)sniper dominates.*--seed 1\n  That game shows: (?!sniper dominates)")


class Sweep(ProgramTest):
    def test_the_curve_and_its_half(self):
        (curve,) = self.answer("sweep", *GAME, "--vary", f"{HEALTH}=1..101", "--points", 5, "--games", 1000)["levels"][
            "toss"
        ]["curves"]
        self.assertEqual([point["at"] for point in curve["points"]], [1, 26, 51, 76, 101])
        for point in curve["points"]:
            self.assertAlmostEqual(point["value"]["estimate"], (101 - point["at"]) / 100, delta=0.05)
        self.assertAlmostEqual(curve["half"]["estimate"], 51, delta=4)
        self.assertTrue(curve["half"]["low"] <= 51 <= curve["half"]["high"])

    def test_two_numbers_and_several_bots(self):
        ranges = ("--vary", f"{HEALTH}*=0.5..2", "--vary", "levels.toss.gold=9..10", "--points", 2)
        curves = self.answer("sweep", "coin.yaml", *ranges, "--bot", "greedy", "--bot", "idle")["levels"]["toss"][
            "curves"
        ]
        found = [(curve["bots"], curve["second"], curve["half"] is not None) for curve in curves]
        self.assertEqual(
            found, [(["greedy"], 9, False), (["greedy"], 10, True), (["idle"], 9, False), (["idle"], 10, False)]
        )

    def test_bad_ranges(self):
        for text, message in (
            (f"{HEALTH}=5", "LOW..HIGH"),
            (f"{HEALTH}+=-5..5", "LOW..HIGH"),
            (f"{HEALTH}=9..2", "not below"),
            ("templates.rta.health.max=1..2", '"rat"'),
        ):
            self.assertIn(message, self.refusal("sweep", *GAME, "--vary", text))


class Tune(ProgramTest):
    def test_a_hopeless_level_is_brought_to_its_target_and_written(self):
        self.write("coin.yaml", COIN.replace("max: 51", "max: 400"))
        found = self.answer("tune", *GAME, "--vary", f"{HEALTH}=1..500", "--target", "win_rate=0.6", "--write")
        health = found["best"][HEALTH]
        self.assertIn(health, range(36, 47))
        self.assertEqual(self.read("coin.yaml"), COIN.replace("max: 51", f"max: {health}"))
        fresh = self.answer("playtest", *GAME, "--seed", 1001, "--games", 1000)["levels"]["toss"]
        self.assertEqual(found["levels"]["toss"]["targets"]["win_rate"]["confirmed"], fresh["win_rate"])

    def test_numbers_that_help_only_together(self):
        self.write("coin.yaml", COIN.replace("max: 51", "max: 300"))
        best = self.answer(
            "tune",
            *GAME,
            "--vary",
            f"{HEALTH}=120..300",
            "--vary",
            "templates.archer.ranged.damage.max=100..290",
            "--target",
            "win_rate=40%",
        )["best"]
        health, damage = best.values()
        self.assertAlmostEqual((damage + 1 - health) / damage, 0.4, delta=0.05)

    def test_a_jump_over_the_target_is_met_from_its_far_side(self):
        # Without the tenth coin there is no tower; with it the level is won nine times in ten.
        self.write("coin.yaml", COIN.replace("gold: 10", "gold: 9").replace("max: 51", "max: 11"))
        ranges = ("--vary", "levels.toss.gold=0..20", "--vary", f"{HEALTH}=11..100")
        gold, health = self.answer("tune", *GAME, *ranges, "--target", "win_rate=0.3")["best"].values()
        self.assertGreaterEqual(gold, 10)
        self.assertIn(health, range(66, 77))

    def test_targets_for_each_level_and_an_inherited_value(self):
        heir = COIN.replace("  archer:", "  mouse:\n    base: rat  # for now\n  archer:")
        game = (
            heir + "  other: {<<: *level, waves: [{groups: [{path: road, spawns: [{template: mouse, count: 1}]}]}]}\n"
        )
        self.write("coin.yaml", game)
        ranges = ("--vary", "templates.mouse.health.max=1..100", "--vary", "levels.toss.gold=10..99")
        best = self.answer(
            "tune",
            *GAME,
            *ranges,
            "--target",
            "other.win_rate=0.2",
            "--target",
            "win_rate=0.5",
            "--tolerance",
            0.03,
            "--write",
        )["best"]
        health, gold = best.values()
        self.assertIn(health, range(76, 87))
        self.assertEqual(gold, 10)
        self.assertEqual(self.read("coin.yaml"), game.replace("for now\n", f"for now\n    health: {{max: {health}}}\n"))

    def test_two_targets_that_share_both_numbers(self):
        # The levels are won with the chances (most + 1 - health) / most, where the other's rat has 40 more health.
        spawns = "[{template: rat, count: 1, modify: [{stat: max_health, add: 40}]}]"
        self.write("coin.yaml", COIN + f"  other: {{<<: *level, waves: [{{groups: [{{spawns: {spawns}}}]}}]}}\n")
        ranges = ("--vary", f"{HEALTH}=1..150", "--vary", "templates.archer.ranged.damage.max=60..300")
        found = self.answer("tune", *GAME, *ranges, "--target", "toss.win_rate=0.7", "--target", "other.win_rate=0.5")
        health, most = found["best"].values()
        self.assertAlmostEqual((most + 1 - health) / most, 0.7, delta=0.05)
        self.assertAlmostEqual((most + 1 - health - 40) / most, 0.5, delta=0.05)

    def test_a_level_is_not_played_again_for_another_levels_number(self):
        self.write("coin.yaml", COIN.replace("gold: 10", "gold: 5") + "  other: {<<: *level}\n")
        paths = {level: f"levels.{level}.gold" for level in ("toss", "other")}
        ranges = [word for path in paths.values() for word in ("--vary", f"{path}=0..20")]
        found = self.answer("tune", *GAME, *ranges, "--target", "win_rate=0.5", "--tolerance", 0.05)
        self.assertTrue(found["reached"] and min(found["best"].values()) >= 10)
        tried = [(probe["level"], probe["at"][paths[probe["level"]]]) for probe in found["search"]]
        self.assertEqual(len(tried), len(set(tried)))

    def test_levels_that_cannot_respond_are_left_out(self):
        self.write("coin.yaml", COIN + "  other: {<<: *level}\n  night: {<<: *level, repeat_from: 1}\n")
        own, target = ("--vary", "levels.other.gold=9..12", "--games", 40), ("--target", "win_rate=0.5")
        self.assertEqual(list(self.answer("sweep", *GAME, *own)["levels"]), ["other"])
        self.assertEqual(list(self.answer("tune", *GAME, *own, *target)["levels"]), ["other"])
        shared = ("--vary", f"{HEALTH}=40..60", "--games", 40, *target)
        self.assertEqual(list(self.answer("tune", *GAME, *shared)["levels"]), ["toss", "other"])
        self.assertIn("endless", self.refusal("tune", *GAME, *shared, "--level", "night"))

    def test_a_shortcut_stays_a_shortcut(self):
        game = COIN.replace("min: 1, max: 100", "amount: 9")
        self.write("coin.yaml", game)
        self.call(
            "tune", *GAME, "--vary", "templates.archer.ranged.damage.amount=1..51", "--target", "win_rate=1", "--write"
        )
        self.assertEqual(self.read("coin.yaml"), game.replace("amount: 9", "amount: 51"))

    def test_out_of_reach_is_said_and_nothing_is_written(self):
        arguments = ("tune", *GAME, "--vary", f"{HEALTH}=40..60", "--target", "win_rate=0.9")
        self.assertIn("out of reach", self.call(*arguments)[0])
        found = self.answer(*arguments, "--write", status=1)
        self.assertEqual((found["reached"], found["best"]), (False, {HEALTH: 40}))
        self.assertEqual(self.read("coin.yaml"), COIN)

    def test_before_is_the_game_as_it_stands(self):
        found = self.answer("tune", *GAME, "--vary", f"{HEALTH}=80..100", "--target", "win_rate=0.1")
        before = found["levels"]["toss"]["targets"]["win_rate"]["before"]
        self.assertAlmostEqual(before["estimate"], 0.5, delta=0.05)
        self.assertEqual(found["vary"][0]["current"], 51)

    def test_a_present_value_is_one_that_the_game_has(self):
        def current(game, path, *options):
            found = self.answer("sweep", game, "--vary", f"{path}=1..9", "--points", 2, "--games", 2, *options)
            return found["vary"][0].get("current")

        for health, wanted in ((51, 51), (11, None)):
            self.write("coin.yaml", COIN.replace("  archer:", f"  mouse: {{health: {{max: {health}}}}}\n  archer:"))
            self.assertEqual(current("coin.yaml", "templates.*.health.max"), wanted)
        self.call("init", "cards", "cards")
        self.assertEqual(current("cards", "templates.cub.health", "--set", "templates.cub={cost: 1}"), 1)
        self.assertEqual(current("cards", "levels.duel.seats.0.health"), 20)

    def test_too_few_games_reach_nothing(self):
        search = ("tune", *GAME, "--vary", f"{HEALTH}=1..100", "--write")
        for target, games in (("win_rate=0.6", 100), ("lives=0.6", 1), ("lives=1", 2)):
            arguments = (*search, "--target", target, "--games", games)
            self.assertIn("needs more games", self.call(*arguments, status=1)[0])
            (found,) = self.answer(*arguments, status=1)["levels"]["toss"]["targets"].values()
            self.assertGreater(found["games_needed"], games)
            self.assertEqual(self.read("coin.yaml"), COIN)
