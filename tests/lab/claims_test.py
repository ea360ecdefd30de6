"""What a report may not say: of even content, of identical pieces, and of pieces that a bot merely misuses."""

from program import COIN, SCRIPTED, ProgramTest, repetitive

EVEN = """\
format: 1
ruleset: defense
templates:
  e1: {health: {max: 25}, motion: {speed: 1.2}, bounty: {gold: 0}}
  e2: {base: e1}
  a: {tower: {cost: 60}, ranged: {range: 3, cooldown: 0.8, damage: {min: 4, max: 8}}}
  b: {base: a}
  c: {base: a}
levels:
  l:
    gold: 180
    lives: 10
    towers: [a, b, c]
    slots: [[3, 1.5], [6.5, 2], [9.5, 2], [11, 5.5], [13, 2.5]]
    paths: {r: {points: [[0, 0], [8, 0], [8, 4], [16, 4]]}}
    waves:
      - &one {auto_delay: 40, call_delay: 40, groups: [{spawns: [{template: e1, count: 10, interval: 1}]}]}
      - &two {auto_delay: 40, call_delay: 40, groups: [{spawns: [{template: e2, count: 10, interval: 1}]}]}
      - *one
      - *two
"""

DECK = """\
format: 1
ruleset: cards
rules: {health: 20, empty_deck: fatigue}
templates:
  scout: {cost: 2, attack: 3, health: 2}
  page: {cost: 2, attack: 2, health: 3}
  rider: {cost: 3, attack: 3, health: 4}
  twin: {base: rider, name: Twin}
  brute: {cost: 4, attack: 4, health: 5}
  bully: {cost: 1, attack: 9, health: 9}
decks:
  d: {cards: {scout: 4, page: 4, rider: 3, twin: 3, brute: 3, bully: 3}}
levels:
  mirror: {seats: [d, d]}
"""

SEEDLING = """\
  seed: {tower: {cost: 4, upgrades: [sprout]}}
  sprout: {tower: {cost: 3, upgrades: [oak]}}
  oak: {base: archer, tower: {cost: 3}, ranged: {damage: {min: 900, max: 900}}}
levels:"""


class Claims(ProgramTest):
    def level(self, text, *options):
        self.write("game.yaml", text)
        (level,) = self.answer("playtest", "game.yaml", "--jobs", 1, *options)["levels"].values()
        return level

    def codes(self, text, *options):
        return {finding["code"] for finding in self.level(text, *options)["findings"]}

    @repetitive
    def test_even_waves_have_a_false_finding_in_at_most_one_report_of_twenty(self):
        for health in (25, 31):
            options = ("--bot", "greedy", "--games", 30, "--set", f"templates.e1.health.max={health}")
            found = [self.codes(EVEN, *options, "--seed", 1 + 30 * trial) - {"no_lives_lost"} for trial in range(20)]
            self.assertLessEqual(sum(map(bool, found)), 1, found)

    def test_one_heavy_wave_is_still_found(self):
        heavy = ("--set", "levels.l.waves.2.groups.0.spawns.0.interval=0.3")
        findings = self.level(EVEN, "--bot", "greedy", "--games", 60, *heavy)["findings"]
        (wave,) = [finding for finding in findings if finding["code"] == "costly_wave"]
        self.assertTrue(wave["subject"] == "3" and wave["evidence"]["low"] > 0.45 and wave["evidence"]["games"] == 60)

    def test_games_with_no_chance_in_them_are_called_identical(self):
        sure = COIN.replace("min: 1,", "min: 100,")
        self.assertIn("identical_games", self.codes(sure, *SCRIPTED))
        self.assertNotIn("identical_games", self.codes(COIN, *SCRIPTED))
        level = self.level(sure, *SCRIPTED)
        self.assertTrue(level["lives"]["low"] < 1 == level["lives"]["high"] and level["stars"]["high"] == 3)

    def test_a_mean_of_two_games_stays_possible(self):
        level = self.level(EVEN, "--bot", "greedy", "--games", 2, "--set", "templates.e1.health.max=31")
        self.assertTrue(level["lives"]["low"] >= 0 and level["lives"]["high"] <= 10 and level["length"]["low"] >= 0)

    def test_a_banned_card_is_replaced_and_only_the_broken_one_matters(self):
        pieces = self.level(DECK, "--bot", "greedy", "--ablate", "--games", 400)["ablation"]["pieces"]
        self.assertEqual(
            {id: p["verdict"] for id, p in pieces.items() if p["verdict"] != "unclear"}, {"bully": "strong"}
        )
        self.assertEqual((pieces["rider"]["same_as"], pieces["twin"]["same_as"]), ("twin", "rider"))

        def cards(*options):
            state = self.answer("run", "game.yaml", "--ticks", 0, "--seed", pieces["bully"]["seed"], *options)["state"]
            return {e["id"]: (e["seat"], e["template"]) for e in state["entities"]}

        usual, without = cards(), cards("--set", pieces["bully"]["edit"])
        self.assertEqual(usual.keys(), without.keys())
        self.assertEqual([usual[id] for id in usual if usual[id] != without[id]], [(0, "bully")] * 3)

    def test_a_card_that_is_not_dealt_cannot_be_left_out(self):
        self.write("game.yaml", DECK.replace(", bully: 3", "").replace("[d, d]", "[{deck: d, without: [bully]}, d]"))
        self.assertIn("has no bully", self.refusal("run", "game.yaml"))

    def test_forcing_follows_a_line_to_its_end(self):
        self.write("game.yaml", COIN.replace("levels:", SEEDLING).replace("[archer]", "[archer, seed]"))
        for piece in ("seed", "sprout", "oak"):
            events = self.answer("run", "game.yaml", "--bot", f"greedy:force={piece}", "--events")["events"]
            bought = [event["template"] for event in events if event["event"] in ("tower_built", "tower_upgraded")]
            self.assertEqual(bought, ["seed", "sprout", "oak"])
