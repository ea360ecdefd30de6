"""Real-time strategies: how steps are taken, what is said of refused ones, and the files that hold them."""

import json

import yaml
from program import ProgramTest, repetitive

# Ten ticks a second, so a step takes two. No rat dies or gets through before the game ends, after 40 seconds.
GAME = """
ruleset: defense
rules: {tick_rate: 10, range_y_scale: 1, refund_share: 1, max_seconds: 40}
statuses: {tarred: {modify: [{stat: speed, mul: 0.25}]}}
templates:
  rat: {health: 100000, motion: 1}
  bow: {tower: {cost: 30, upgrades: [longbow]}, ranged: {range: 2, damage: 1}}
  longbow: {base: bow, tower: {cost: 50, upgrades: []}, ranged: {damage: 5}}
  mint: {tower: {cost: 10}, abilities: [{trigger: every, cooldown: 2, do: [{add: {state.gold: 3}}]}]}
  tar: {tower: {cost: 10}, abilities: [{trigger: ongoing, target: all, where: [enemy], do: [{status: tarred}]}]}
  zap: {spell: {cooldown: 5}, abilities: [{trigger: cast, target: near, range: 1, do: [{damage: 1}]}]}
levels:
  l:
    gold: 60
    lives: 5
    towers: [bow, mint, tar]
    spells: [zap]
    slots: [[50, 30], [10, 1], [20, 1.9]]
    paths: {road: {points: [[0, 0], [100, 0]]}}
    waves:
      - {groups: [{spawns: [{template: rat, count: 1, interval: 0}]}]}
      - {auto_delay: 10, early_gold_per_second: 1, groups: [{spawns: [{template: rat, count: 1}]}]}
"""
TRADES = ("tower_built", "tower_upgraded", "tower_sold")


def build(template, **more):
    return {"do": "build", "template": template, **more}


class Strategies(ProgramTest):
    def write_game(self, strategy):
        self.write("game.json", json.dumps(yaml.safe_load(GAME) | {"strategies": {"s": strategy}}))

    def events(self, strategy, kinds=TRADES, bot="idle"):
        self.write_game(strategy)
        events = self.answer("run", "game.json", "--bot", f"{bot}:strategy=s", "--events")["events"]
        return [event for event in events if event["event"] in kinds]

    def findings(self, *options):
        level = self.answer("playtest", "game.json", "--games", 3, *options)["levels"]["l"]
        return [found for found in level["findings"] if found["code"] == "script_refused"]

    def test_a_step_waits_until_it_can_be_paid_for_and_holds_up_the_rest(self):
        # 20 gold is left after tick 3. The mint pays 3 every two seconds, so there are 50 after ten payments.
        steps = [build("mint", slot=0), build("bow", slot=1), {"do": "upgrade", "slot": 1}, {"do": "sell", "slot": 0}]
        ticks = [event["tick"] for event in self.events(steps)]
        self.assertEqual(ticks[:2], [1, 3])
        self.assertIn(ticks[2], range(201, 206))
        self.assertEqual(ticks[3], ticks[2] + 2)

    def test_the_bot_picks_a_place_that_is_left_out(self):
        built = self.events([build("mint"), build("bow"), build("tar")])
        self.assertEqual([event["slot"] for event in built[:2]], [0, 1])  # far from the road, and nearest to it

    def test_conditions_ticks_and_waits(self):
        steps = [
            {"do": "call_wave"},
            build("tar", tick=30),
            build("mint", wait=2),
            build("bow", **{"if": [{"at_least": ["wave", 2]}]}),
        ]
        events = self.events(steps, (*TRADES, "wave_started"))
        self.assertEqual([event["tick"] for event in events[1:3]], [31, 51])
        self.assertEqual([event["event"] for event in events[3:]], ["wave_started", "tower_built"])
        self.assertLessEqual(events[4]["tick"] - events[3]["tick"], 2)

    def test_repeats(self):
        self.assertEqual(len(self.events([build("tar", repeat=2)])), 2)
        group = {"steps": [build("tar", slot=1), {"do": "sell", "slot": 1}]}
        self.assertEqual(len(self.events([group | {"repeat": 3}])), 6)
        events = self.events([group | {"repeat": "forever"}, build("bow", slot=2)])
        self.assertEqual(len(events), 400 // 2 + 1)  # one in every step of 40 seconds, and the bow beside them

    def test_a_spell_with_no_aim_is_cast_at_the_leader_whenever_it_is_ready(self):
        casts = self.events([{"do": "call_wave"}, {"do": "cast", "spell": "zap", "repeat": "forever"}], ["spell_cast"])
        self.assertEqual(len(casts), 8)
        self.assertTrue(all(abs(cast["position"][0] - cast["tick"] / 10) < 0.5 for cast in casts), casts)

    def test_the_bot_buys_nothing_until_the_steps_are_done_and_then_nothing_avoided(self):
        for bot in ("greedy", "search", "random"):
            self.assertEqual(self.events([build("bow", tick=1000)], bot=bot), [], bot)
        events = self.events({"steps": [build("tar")], "avoid": ["tar", "mint"]}, bot="greedy")
        self.assertEqual([event["template"] for event in events], ["tar", "bow"])

    def test_avoiding_early_calls_still_starts_the_first_wave(self):
        waves = self.events({"avoid": ["call_wave"]}, ["wave_started"], bot="greedy")
        self.assertEqual([wave["value"] for wave in waves], [0, 0])

    def test_a_refused_step_is_skipped_and_reported(self):
        self.write_game([build("bow", slot=1), build("tar", slot=1), build("mint", slot=0)])
        (finding,) = self.findings("--bot", "idle:strategy=s")
        self.assertEqual(
            (finding["subject"], finding["pieces"], finding["evidence"]["estimate"]), ("slot_occupied", ["tar"], 1)
        )
        self.assertIn("step 2 of the strategy s", finding["text"])

    def test_a_script_s_commands_of_one_tick_are_judged_in_order(self):
        self.write_game([])
        lines = [build("bow", slot=1), {"do": "sell", "slot": 1}, build("bow", slot=1), {"do": "upgrade", "slot": 1}]
        self.write("script.json", json.dumps([*lines, build("tar", slot=2, tick=5000)]))
        (finding,) = self.findings("--bot", "idle", "--script", "script.json")
        self.assertEqual(finding["subject"], "insufficient_gold")
        self.assertIn("{do: upgrade, slot: 1} at tick 0", finding["text"])

    def test_mistakes_are_named(self):
        for strategy, message in (
            ([{"do": "biuld"}], 'did you mean "build"'),
            ([{"repeat": 2}], "needs a command"),
            ([build("bow", repeat="often")], "or `forever`"),
            ([build("bow", steps=[build("bow")])], "no command of its own"),
            ([{"steps": [build("bow", repeat=2)]}], "neither `steps` nor `repeat`"),
            ([build("bow", repeat="forever")] * 9, "at most 8"),
        ):
            self.write_game(strategy)
            self.assertIn(message, self.refusal("check", "game.json"))
        self.write_game({"avoid": ["mnit"]})
        self.assertIn('did you mean "mint"', self.call("check", "game.json")[1])
        self.assertIn('no "t" in strategies', self.refusal("run", "game.json", "--bot", "greedy:strategy=t"))

    def test_strategies_are_outside_the_fingerprint(self):
        prints = []
        for strategy in ([], [build("bow", **{"if": [{"above": ["state.gold", 5]}]})]):
            self.write_game(strategy)
            prints.append(self.answer("playtest", "game.json", "--bot", "idle", "--games", 1)["fingerprint"])
        self.assertEqual(*prints)

    def test_a_strategy_made_from_a_recording_buys_the_same(self):
        self.write("game.yaml", GAME)
        lines = [
            build("mint", slot=0),
            build("mint", slot=0),
            {"do": "sell", "entity": 2, "tick": 20},
            build("bow", slot=2, tick=21),
        ]
        self.write("script.json", json.dumps(lines))
        self.call("run", "game.yaml", "--script", "script.json", "--record", "game.replay")
        made = yaml.safe_load(self.call("strategy", "game.replay", "mine")[0])["strategies"]["mine"]
        self.assertEqual(
            made["steps"], [build("mint", slot=0), {"do": "sell", "slot": 0, "wait": 2}, build("bow", slot=2)]
        )
        self.assertEqual([event["tick"] for event in self.events(made)], [1, 21, 23])

    @repetitive
    def test_the_best_strategy_is_written_as_a_file_to_include_and_a_goal_can_name_it(self):
        best = self.answer("playtest", "coin.yaml", "--games", 40, "--out", "out")["levels"]["toss"]["best"]
        self.assertEqual(
            yaml.safe_load(self.read("out/strategies.yaml")), {"strategies": {"best_toss": best["strategy"]}}
        )
        goal = "goals: [{bot: 'greedy:strategy=best_toss', max: 0.1}]\ninclude: [out/strategies.yaml]\n"
        self.write("coin.yaml", self.read("coin.yaml") + goal)
        (judged,) = self.answer("playtest", "coin.yaml", "--bot", "greedy:strategy=best_toss", "--games", 40, status=1)[
            "goals"
        ]
        self.assertEqual((judged["standing"], judged["value"]), ("missed", best["win_rate"]))

    def test_income_and_control_are_reported(self):
        self.write_game(
            [build("mint", slot=0), build("tar", slot=1), {"do": "call_wave"}, {"do": "sell", "slot": 0, "wait": 10}]
        )
        rows = self.answer("playtest", "game.json", "--bot", "idle:strategy=s", "--games", 1)["levels"]["l"]["tables"][
            "towers"
        ]["rows"]
        self.assertEqual(rows["mint"]["income"], 5 * 3)  # and not its refund
        # One rat is there from the first second to the 40th, and the other from the 12th. Each loses three quarters.
        self.assertAlmostEqual(rows["tar"]["control"], 0.75 * (40 + 29), delta=1)
        self.assertIsNone(rows["bow"]["income"])

    @repetitive
    def test_a_runaway_level_is_named_and_the_others_are_still_reported(self):
        game = yaml.safe_load(GAME)
        game["templates"]["spore"] = {
            "abilities": [{"trigger": "every", "cooldown": 0.1, "do": [{"summon": {"template": "spore", "count": 99}}]}]
        }
        game["levels"] = {
            "bad": game["levels"]["l"]
            | {"abilities": [{"trigger": "every", "at": [0, 0], "do": [{"summon": "spore"}]}]},
            **game["levels"],
        }
        self.write("game.json", json.dumps(game))
        levels = self.answer("playtest", "game.json", "--bot", "greedy", "--games", 5, "--out", "out")["levels"]
        self.assertEqual(
            [(found["code"], found["pieces"]) for found in levels["bad"]["findings"]], [("runaway", ["spore"])]
        )
        self.assertEqual((levels["bad"]["games"], levels["l"]["games"]), (1, 5))
        self.call("replay", f"out/{levels['bad']['samples']['worst']['recording']}")
