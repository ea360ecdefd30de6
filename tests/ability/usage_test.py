"""Content that can do nothing gets a warning with its place and cause, and content that can gets none."""

import json
from pathlib import Path

from program import EXAMPLES, ProgramTest, repetitive

GAMES = {
    "defense": {
        "statuses": {"slow": {}},
        "templates": {
            "rat": {"health": 5, "motion": 1},
            "bat": {"health": 5, "motion": 1},
            "gun": {"tower": {}, "ranged": {"range": 3, "damage": 1}},
            "hut": {"tower": {}, "traits": ["blank"]},
        },
        "levels": {"one": {"paths": {"p": {"points": [[0, 0], [5, 0]]}}, "waves": [{"groups": [{"spawns": ["rat"]}]}]}},
    },
    "cards": {
        "templates": {
            "cub": {},
            "zap": {"type": "spell", "traits": ["blank"]},
            "trap": {"type": "secret", "traits": ["blank"]},
            "axe": {"type": "equipment"},
        },
        "levels": {"one": {"position": [{}, {}]}},
    },
    "tactics": {
        "statuses": {"slow": {}},
        "grounds": {"fire": {}},
        "templates": {"imp": {"health": 5, "actor": {}}, "wall": {}},
        "levels": {
            "one": {
                "grid": {"rows": [".."]},
                "units": [{"template": "imp", "seat": 0, "at": [0, 0]}, {"template": "imp", "seat": 1, "at": [1, 0]}],
            }
        },
    },
}

STOCK = "levels.one.piles={cards: {cub: 3}}"

# An owner and the start of an ability that fires in each ruleset, and a target that gives units of both sides.
COMMON = {
    "defense": ("rat", "trigger: every", "all"),
    "cards": ("cub", "trigger: turn_end", "board"),
    "tactics": ("imp", "trigger: turn_end", "all"),
}

# The rest of an ability, with ALL for that target; the place of the warning in it; and the cause.
IDLE_EVERYWHERE = [
    ("target: ALL", "", "this ability has no effect"),
    ("do: []", "", "this ability has no effect"),
    ("do: [{heal: 1}], then: [{}]", ".then[0]", "this ability has no effect"),
    ("do: [{add: {}}]", ".do[0]", "`add` is given nothing"),
    ("do: [{remove_status: []}]", ".do[0]", "`remove_status` is given nothing"),
    ("do: [{gain: {}}]", ".do[0]", "`gain` is given nothing"),
    ("target: ALL, do: [{damage: 0}]", ".do[0]", "`damage` is given 0"),
    ("do: [{heal: 0}]", ".do[0]", "`heal` is given 0"),
    ("do: [{add: {health: 0}}]", ".do[0]", "`add` is given 0"),
    ("chance: 0, do: [{heal: 1}]", ".chance", "never fires"),
    ("repeat: 0, do: [{heal: 1}]", ".repeat", "never run"),
    ("target: ALL, pick: {random: 0}, do: [{heal: 1}]", ".pick", "takes 0 of the candidates"),
    ("pick: random, do: [{heal: 1}]", ".pick", "has nothing to pick from"),
    ("target: ALL, where: [ally, enemy], do: [{heal: 1}]", ".where[1]", "`enemy` contradicts the `ally` before it"),
    ("target: ALL, where: [self, enemy], do: [{heal: 1}]", ".where[1]", "`enemy` contradicts the `self` before it"),
    ("target: ALL, where: [damaged, {not: damaged}], do: [{heal: 1}]", ".where[1].not", "contradicts"),
    ("target: ALL, where: [{not: {any: [self, damaged]}}, damaged], do: [{heal: 1}]", ".where[1]", "contradicts"),
    (
        "target: ALL, where: [{above: [health, 5]}, {at_least: [5, health]}], do: [{heal: 1}]",
        ".where[1]",
        "contradicts",
    ),
    ("target: ALL, where: [{any: []}], do: [{heal: 1}]", ".where[0]", "can never hold"),
    ("if: [{above: [1, 2]}], do: [{heal: 1}]", ".if[0]", "can never hold"),
    ("if: [enemy], do: [{heal: 1}]", ".if[0]", "itself, and never holds for it"),
    ("target: self, where: [{not: self}], do: [{heal: 1}]", ".where[0]", "nothing that `target: self` gives"),
    ("target: ALL, if: [{below: [target.health, 3]}], do: [{heal: 1}]", ".if[0].below[0]", "before there is a target"),
    ("target: ALL, repeat: target.health, do: [{heal: 1}]", ".repeat", "before there is a target"),
    ("do: [{heal: value}]", ".do[0].heal", "needs a status"),
    ("do: [{heal: rolled}]", ".do[0].heal", "needs a `roll`"),
    ("do: [{heal: event.value}]", ".do[0].heal", "needs a trigger that carries a number"),
]

WORKING_EVERYWHERE = [
    "target: ALL, where: [{any: [ally, enemy]}], do: [{heal: 1}]",
    "target: ALL, where: [ally, {not: self}], do: [{heal: 1}]",
    "target: ALL, where: [{at_least: [health, 5]}, {at_most: [health, 5]}], do: [{heal: 1}]",
    "target: ALL, where: [{above: [health, 5]}, {below: [max_health, 3]}], do: [{heal: 1}]",
    "target: ALL, where: [{not: {equals: [health, 5]}}, {above: [health, 4]}], do: [{heal: 1}]",
    "target: ALL, chance: {div: [1, target.health]}, pick: {lowest: health}, do: [{heal: target.health}]",
    "if: [{above: [{count: {target: ALL, where: [{above: [target.health, 1]}]}}, 0]}], do: [{heal: 1}]",
    "do: [{roll: 6}], then: [{do: [{heal: rolled}]}]",
    "target: ALL, do: [{damage: {min: 0, max: 1}}, {set: {health: 0}}]",
    "data: {for: host}",
]

AT_AN_ENEMY = "trigger: play, target: chosen, where: [enemy]"
USED = "id: a, trigger: activate, target: chosen"

IDLE = [
    ("defense", "gun", "trigger: every, do: [{damage: 1}]", ".do[0]", 'aimed at the tower "gun" itself'),
    ("defense", "gun", "trigger: every, target: victim, do: [{damage: 1}]", ".target", "needs a victim"),
    ("defense", "gun", "trigger: spawn, target: triggerer, do: [destroy]", ".target", "needs a triggerer"),
    ("defense", "gun", "trigger: hit, do: [{add: {state.gold: {count: near}}}]", "", "`near` needs a range"),
    ("defense", "gun", "trigger: hit, do: [{gain: rank}]", ".do[0].gain", "needs an ability with `ranks`"),
    ("defense", "gun", "trigger: every, target: all, where: [enemy, tower], do: [destroy]", ".where[1]", "contradicts"),
    (
        "defense",
        "gun",
        "trigger: every, target: all, where: [flying, ground], do: [destroy]",
        ".where[1]",
        "contradicts",
    ),
    (
        "defense",
        "gun",
        "trigger: every, target: all, where: [ally], do: [{knockback: 1}]",
        ".do[0]",
        "only on an enemy",
    ),
    ("defense", "gun", "trigger: every, target: {lane: 2}, do: [{status: slow}]", ".do[0]", "always a point"),
    (
        "defense",
        "gun",
        "trigger: hit, target: victim, pick: {chain: 3}, do: [destroy]",
        ".pick",
        "one candidate at most",
    ),
    ("defense", "gun", "trigger: leak, do: [{gain: 1}]", ".trigger", 'never fires on the tower "gun"'),
    ("defense", "hut", "trigger: hit, do: [{gain: 1}]", ".trigger", "needs a `ranged` or `melee` attack"),
    ("defense", "rat", "id: a, trigger: activate, do: [{gain: 1}]", ".trigger", 'never fires on the enemy "rat"'),
    (
        "defense",
        "rat",
        "trigger: every, if: [{template: rat}, {template: bat}], do: [destroy]",
        ".if[1]",
        "contradicts",
    ),
    (
        "cards",
        "zap",
        "trigger: play, target: chosen, do: [{attack: {by: owner}}]",
        ".do[0].attack.by",
        "`owner` never is",
    ),
    ("cards", "zap", "trigger: play, target: chosen, do: [attack]", ".do[0]", 'by default it is the spell "zap"'),
    ("cards", "zap", "trigger: play, target: board, where: [adjacent], do: [destroy]", ".where[0]", 'the spell "zap"'),
    ("cards", "zap", "trigger: play, target: ask, pick: random, do: [destroy]", ".pick", "has nothing to ask"),
    ("cards", "zap", "trigger: play, target: board, where: [spell], do: [destroy]", ".where[0]", "`target: board`"),
    ("cards", "zap", "trigger: play, target: hand, where: [spell, hero], do: [destroy]", ".where[1]", "contradicts"),
    ("cards", "zap", "trigger: play, target: hand, do: [{damage: 1}]", ".do[0]", "acts only on"),
    ("cards", "zap", "trigger: play, target: opponent, do: [destroy]", ".do[0]", "always a seat"),
    ("cards", "zap", "trigger: play, do: [{also: {target: owner, where: enemy, do: [draw]}}]", "", "`target: owner`"),
    ("cards", "cub", "trigger: death, target: board, where: [adjacent], do: [destroy]", ".where[0]", "`death` ability"),
    ("cards", "cub", "trigger: play, target: bearer, do: [destroy]", ".target", "needs equipment"),
    ("cards", "cub", "trigger: after_damage, do: [cancel]", ".do[0]", "use a `before_` trigger"),
    ("cards", "cub", "trigger: after_attack, do: [cancel]", ".do[0]", "use a `before_` trigger"),
    ("cards", "cub", "trigger: {event: played}, do: [cancel]", ".do[0]", "use a `before_` trigger"),
    ("cards", "cub", "trigger: before_attack, do: [{scale: 2}]", ".do[0]", "needs a card, damage or healing"),
    ("cards", "cub", "trigger: before_damage, do: [redirect]", ".do[0]", "needs a card or an attack"),
    ("cards", "cub", "trigger: play, do: [{draw: 0}]", ".do[0]", "`draw` is given 0"),
    ("cards", "cub", "trigger: ongoing, do: [{add: {attack: 0.3}}]", "", "an aura carries no fraction"),
    ("cards", "cub", "trigger: play, do: [{mana: 0}]", ".do[0]", "`mana` is given 0"),
    ("cards", "zap", "trigger: play, target: opponent, do: [{damage: 1}, {mana: 1}]", ".do[1]", "under `then`"),
    ("cards", "zap", "trigger: play, target: chosen, where: [enemy], do: [{gain: 1}]", ".do[0]", "is refilled"),
    ("cards", "zap", "trigger: play, do: [{status: shell}]", ".do[0]", 'the spell "zap" itself'),
    ("cards", "zap", "trigger: play, do: [{add: {attack: 2}}]", ".do[0]", 'the spell "zap" itself'),
    ("cards", "zap", "trigger: play, target: opponent, do: [{damage: 0.4}]", ".do[0]", "rounded to whole points"),
    ("cards", "zap", "trigger: play, target: owner, do: [{heal: 0.4}]", ".do[0]", "rounded to whole points"),
    ("cards", "zap", f"{AT_AN_ENEMY}, do: [{{status: {{id: paralysed, duration: 1}}}}]", ".do[0]", "write 2"),
    ("tactics", "imp", f"{USED}, cost: 3, cooldown: 3, do: [rouse]", ".cooldown", "a turn is 10 rounds"),
    ("tactics", "imp", f"{USED}, fight: {{accuracy: 80}}, do: [rouse]", ".fight.accuracy", "as 0.8"),
    ("tactics", "imp", f"{USED}, do: [{{damage: 0.9}}]", ".do[0]", "rounded down"),
    ("defense", "rat", "trigger: every, do: [{knockback: 0}]", ".do[0]", "`knockback` is given 0"),
    ("tactics", "imp", "trigger: round, target: victim, do: [{damage: 1}]", ".target", "needs a victim"),
    ("tactics", "imp", "trigger: go, do: [{heal: triggerer.health}]", ".do[0].heal", "needs a triggerer"),
    ("tactics", "imp", "trigger: hurt, if: [{below: [target.health, 3]}], do: [rouse]", ".if[0]", "read `triggerer.`"),
    (
        "tactics",
        "imp",
        "id: a, trigger: activate, target: chosen, cost: distance, do: [rouse]",
        ".cost",
        "before there",
    ),
    ("tactics", "wall", "trigger: hurt, do: [destroy]", ".trigger", "needs an owner with `health`"),
    ("tactics", "wall", "id: a, trigger: activate, do: [destroy]", ".trigger", "needs an owner with `actor`"),
    ("tactics", "wall", "trigger: hit, do: [destroy]", ".trigger", "needs an owner with `actor`"),
    ("tactics", "imp", "id: a, trigger: activate, cost: 11, do: [rouse]", ".cost", "a go has 10 points"),
    ("tactics", "imp", "id: a, trigger: activate, target: chosen, min_range: 2, do: [rouse]", ".min_range", "past"),
    ("tactics", "imp", "trigger: turn_end, do: [{ground: {id: fire, turns: 1}}]", ".do[0]", "gone before any round"),
    ("tactics", "wall", "trigger: go, do: [destroy]", ".trigger", "needs an owner with `actor`"),
]

WORKING = [
    ("cards", "zap", "trigger: play, target: opponent, do: [{mana: -1}], then: [{do: [{mana: 0.3}]}]"),
    ("cards", "zap", "trigger: play, do: [{add: {attack: 2}}], then: [{target: opponent, do: [{damage: attack}]}]"),
    ("cards", "zap", "trigger: play, do: [{status: {id: add_cost, value: -1}}]"),
    ("cards", "zap", f"{AT_AN_ENEMY}, do: [{{status: {{id: paralysed, duration: 2}}}}, {{damage: 0.5}}]"),
    ("cards", "cub", "trigger: turn_end, target: opponent, do: [{damage: 0.3}]"),
    ("tactics", "imp", f"{USED}, cost: 3, cooldown: 4, fight: {{accuracy: 1.2}}, do: [{{damage: 1}}]"),
    ("defense", "rat", "trigger: every, do: [{teleport: 0}, {damage: {execute: true}}]"),
    ("cards", "cub", "trigger: before_damage, do: [{scale: 0}]"),
    ("cards", "cub", "trigger: {event: attack_declared}, do: [cancel]"),
    ("cards", "cub", "trigger: play, target: opponent, do: [discard]"),
    ("defense", "gun", "trigger: every, do: [{damage: {amount: 1, radius: 2}}]"),
    ("defense", "gun", "trigger: hit, if: [{below: [target.health, 3]}], target: victim, do: [destroy]"),
    (
        "defense",
        "gun",
        "trigger: every, range: 2, do: [{gain: {count: near}}], then: [{target: victim, do: [destroy]}]",
    ),
    ("defense", "gun", "id: a, trigger: every, ranks: [5], do: [{gain: rank}], then: [{do: [{gain: rank}]}]"),
    ("cards", "cub", "trigger: play, target: board, where: [adjacent], do: [{attack: {by: self}}]"),
    ("cards", "cub", "trigger: play, choose: [{do: [draw]}, {}]"),
    ("cards", "zap", "trigger: play, target: ask, pick: {random: 2}, do: [destroy]"),
    ("cards", "zap", "trigger: play, target: hand, where: [character], do: [{send: board}, {damage: 1}]"),
    ("cards", "trap", "trigger: death, target: owner, do: [draw]"),
    ("cards", "axe", "trigger: ongoing, target: bearer, do: [{add: {attack: 1}}]"),
    ("tactics", "imp", "trigger: turn_end, do: [{ground: {id: fire, turns: 2}}, {ground: fire}]"),
    ("tactics", "imp", "trigger: turn_start, do: [{ground: {id: fire, turns: 1}}]"),
    ("tactics", "imp", "id: a, trigger: activate, cost: 10, target: chosen, min_range: 1, do: [rouse]"),
    ("tactics", "imp", "id: a, trigger: activate, cost: 11, do: [{add: {max_points: 1}}]"),
    ("tactics", "imp", "trigger: hit, if: [{below: [target.health, 3]}], target: victim, do: [destroy]"),
    ("tactics", "imp", "id: a, trigger: activate, target: chosen, chance: {div: [1, distance]}, do: [rouse]"),
]


class Usage(ProgramTest):
    def warnings(self, ruleset, *edits):
        """The lines that `check` prints about a game that loads."""
        self.write("game.json", json.dumps({"format": 1, "ruleset": ruleset} | GAMES[ruleset]))
        return self.call("check", "game.json", *[part for edit in edits for part in ("--set", edit)])[1].splitlines()

    def about_ability(self, ruleset, owner, ability):
        return self.warnings(ruleset, f"templates.{owner}.abilities=[{{{ability}}}]")

    def assert_one(self, lines, place, cause):
        self.assertEqual(len(lines), 1, lines)
        self.assertIn(f"warning: {place}", lines[0])
        self.assertIn(cause, lines[0])

    @repetitive
    def test_a_game_too_large_to_check_says_so(self):
        # A named ability is checked at each use: 2,000 uses of 2,500 words are past the 4,000,000.
        long = {"long": {"trigger": "every", "do": [{"heal": 1}] * 2500}}
        for uses, is_said in ((10, False), (2000, True)):
            users = {f"user{number}": {"health": 5, "abilities": ["long"]} for number in range(uses)}
            game = GAMES["defense"] | {"abilities": long, "templates": GAMES["defense"]["templates"] | users}
            self.write("game.json", json.dumps({"format": 1, "ruleset": "defense"} | game))
            self.assertEqual("too large to check" in self.call("check", "game.json")[1], is_said)

    def test_common_words_are_checked_alike_in_every_ruleset(self):
        for ruleset, (owner, trigger, everyone) in COMMON.items():
            for rest, place, cause in IDLE_EVERYWHERE:
                with self.subTest(ruleset=ruleset, ability=rest):
                    lines = self.about_ability(ruleset, owner, f"{trigger}, {rest.replace('ALL', everyone)}")
                    self.assert_one(lines, f"templates.{owner}.abilities[0]{place}", cause)
            working = [f"{{{trigger}, {rest.replace('ALL', everyone)}}}" for rest in WORKING_EVERYWHERE]
            self.assertEqual(self.warnings(ruleset, f"templates.{owner}.abilities=[{', '.join(working)}]"), [])

    def test_each_rulesets_own_words(self):
        for ruleset, owner, ability, place, cause in IDLE:
            with self.subTest(ruleset=ruleset, ability=ability):
                lines = self.about_ability(ruleset, owner, ability)
                self.assert_one(lines, f"templates.{owner}.abilities[0]{place}", cause)

    def test_their_working_relatives(self):
        for ruleset, owner, ability in WORKING:
            with self.subTest(ruleset=ruleset, ability=ability):
                self.assertEqual(self.about_ability(ruleset, owner, ability), [])

    def test_a_spell_of_no_damage_may_be_raised_by_spell_damage(self):
        spell = "templates.zap.abilities=[{trigger: play, target: opponent, do: [{damage: 0}]}]"
        self.assertEqual(self.warnings("cards", spell, "templates.cub.stats={spell_damage: 1}"), [])

    def test_words_outside_abilities(self):
        for ruleset, edit, place, cause in (
            ("defense", "statuses.slow.modify=[{stat: speed, add: {count: near}}]", "statuses.slow", "needs a range"),
            ("defense", "levels.one.score=target.health", "levels.one.score", "needs a target"),
            ("cards", "win={if: [{above: [mana, 5]}, {below: [mana, 2]}]}", "win.if[1]", "contradicts"),
            ("tactics", "levels.one.lose={if: {above: [event.value, 1]}}", "levels.one.lose", "carries a number"),
            ("tactics", "levels.one.win={seat: 3, if: {above: [state.turn, 1]}}", "levels.one.win.seat", "no seat 3"),
            (
                "tactics",
                "levels.one.abilities=[{trigger: turn_end, target: near, do: [rouse]}]",
                "levels.one",
                "a tile",
            ),
        ):
            with self.subTest(edit):
                self.assert_one(self.warnings(ruleset, edit), place, cause)

    def test_templates_that_can_do_nothing(self):
        for ruleset, edit, cause in (
            ("defense", "templates.gun.ranged.range=0", "`range` of 0"),
            ("defense", "templates.gun.ranged.damage=0", "`damage` of 0"),
            ("defense", "templates.dud={spell: {cooldown: 5}}", "no `abilities`"),
            ("cards", "templates.dud={type: spell}", "no `abilities`"),
            ("cards", "templates.dud={type: secret}", "no `abilities`"),
        ):
            with self.subTest(edit):
                self.assert_one(self.warnings(ruleset, edit), "templates.", cause)

    def test_a_blank_card_that_content_refers_to_is_meant(self):
        for edit in (
            "templates.cub.abilities=[{trigger: play, target: opponent, do: [{create: dud}]}]",
            "score={count: {target: all, where: [{template: dud}]}}",
            "templates.spark={base: dud, abilities: [{trigger: play, do: [draw]}]}",
        ):
            self.assertEqual(self.warnings("cards", "templates.dud={type: spell}", edit), [])

    def test_a_blank_card_is_found_after_any_number_of_others(self):
        many = {f"cub{number}": {} for number in range(1500)} | {"dud": {"type": "spell"}}
        self.assert_one(self.warnings("cards", f"templates={json.dumps(many)}"), "templates.dud", "no `abilities`")

    def test_a_cost_above_the_most_that_a_wallet_holds(self):
        action = "abilities=[{id: a, trigger: activate, cost: {wood: N}, do: [{gain: {wood: 9}}]}]"
        for ruleset, resource, edit in (
            ("defense", "wood", "templates.gun.tower.cost={wood: N}"),
            ("defense", "gold", "templates.gun.tower.cost=N"),
            ("defense", "wood", f"templates.gun.{action}"),
            ("cards", "wood", "templates.cub.cost={wood: N}"),
            ("cards", "wood", f"templates.cub.{action}"),
            ("tactics", "wood", f"templates.imp.{action}"),
        ):
            with self.subTest(edit):
                declared = f"resources={{{resource}: {{max: 3{', income: 1' * (ruleset == 'cards')}}}}}"
                self.assertEqual(self.warnings(ruleset, declared, edit.replace("N", "3")), [])
                lines = self.warnings(ruleset, declared, edit.replace("N", "4"))
                self.assert_one(lines, "templates.", "above the `max`")

    def test_parts_of_a_card_game_that_can_do_nothing(self):
        guard = "templates.zap.abilities=[{trigger: play, target: owner, do: [{status: {id: block, duration: 1}}]}]"
        for edits, place, cause in (
            (["templates.zap.statuses=[lifesteal]"], "templates.zap.statuses", "`siphon: true`"),
            (["templates.cub.intents=[{do: [{damage: 1}]}]"], "templates.cub.intents", "the card that makes it"),
            (["statuses={block: {shield: 3}}", guard], "templates.zap", "before any enemy acts"),
            (["rules={phases: [{id: a, allow: [attack]}]}"], "rules.phases", "allows `play`"),
            (
                ["rules={phases: [{id: a, allow: [play]}]}", "templates.cub.price=1", STOCK],
                "rules.phases",
                "allows `buy`",
            ),
            (
                ["resources={ore: {}}", "templates.cub.abilities=[{trigger: play, do: [{gain: {ore: 0}}]}]"],
                "templates.cub",
                "`gain` is given 0",
            ),
        ):
            with self.subTest(cause):
                self.assert_one(self.warnings("cards", *edits), place, cause)

    def test_a_cost_in_a_resource_that_nothing_gives(self):
        ore, cost = "resources={ore: {refill: 0}}", "templates.cub.cost={ore: 1}"
        for edits, place in (
            ([cost, "templates.axe.cost={ore: 2}"], "templates.cub.cost"),
            (["templates.cub.price={ore: 1}", STOCK], "templates.cub.price"),
            (["rules={market: {cost: {ore: 1}}}", STOCK], "rules.market.cost"),
            (["rules={actions: [{cost: {ore: 1}, do: [draw]}]}"], "rules.actions[0].cost"),
        ):
            with self.subTest(place):
                self.assert_one(self.warnings("cards", ore, *edits), place, 'no seat starts with "ore"')
        no_mana = self.warnings("cards", "rules={mana_per_turn: 0}", "templates.cub.price=2", STOCK)
        self.assert_one(no_mana, "templates.cub.price", "can never be paid")
        effects = ("{gain: {ore: 1}}", "{add: {owner.ore: 1}}", "{also: {target: owner, do: [{set: {ore: 1}}]}}")
        for source in (
            *(f"resources.ore={{{field}: 1}}" for field in ("start", "income", "refill")),
            "levels.one.resources={ore: [0, 1]}",
            *(f"templates.zap.abilities=[{{trigger: play, do: [{effect}]}}]" for effect in effects),
        ):
            with self.subTest(source):
                self.assertEqual(self.warnings("cards", ore, cost, source), [])

    def test_a_price_where_nothing_is_for_sale(self):
        price, shelf = "templates.cub.price=2", "levels.one.piles={zone: shelf, cards: {cub: 3}}"
        for edits in ([], ["zones={shelf: {shared: true}}", shelf]):
            self.assert_one(self.warnings("cards", price, *edits), "templates.cub.price", "nothing is ever for sale")
        for edits in (
            [STOCK],
            ["zones={shelf: {shared: true, for_sale: true}}", shelf],
            ["levels.one.position[0].market=[cub]"],
            ["templates.zap.played_to=market"],
            ["templates.zap.abilities=[{trigger: play, do: [{create: {template: cub, zone: market}}]}]"],
            ["templates.zap.abilities=[{trigger: play, target: board, do: [{damage: target.price}]}]"],
        ):
            with self.subTest(edits):
                self.assertEqual(self.warnings("cards", price, *edits), [])

    def test_an_opening_hand_above_the_limit(self):
        def about(rules, seat="d", cards=9):
            deck, level = f"decks={{d: {{cards: {{cub: {cards}}}}}}}", f"levels.one={{seats: [d, {seat}]}}"
            return self.warnings("cards", f"rules={{hand_max: 5, {rules}}}", deck, level)

        self.assert_one(about("start_hand: 6"), "rules.start_hand", "only 5 cards are dealt")
        own = about("start_hand: 5", "{deck: d, start_hand: 6}")
        self.assert_one(own, "levels.one.seats[1].start_hand", "only 5 cards are dealt")
        self.assertEqual(about("start_hand: 99", cards=5), [])

    def test_a_status_that_ends_during_the_use_that_gives_it(self):
        def about(rest, status="{shield: 3}", *edits):
            ability = f"templates.imp.abilities=[{{id: brace, trigger: activate, cost: 4, {rest}}}]"
            return self.warnings("tactics", f"statuses.guard={status}", ability, *edits)

        give, hit = "do: [{status: {id: guard, duration: 4}}]", "target: chosen, do: [{damage: 1}]"
        self.assert_one(about(give), "templates.imp.abilities[0].do[0]", '"guard" ends before')
        self.assert_one(about(f"{hit}, then: [{{{give}}}]"), "templates.imp.abilities[0].then[0]", '"guard" ends')
        crowd = "templates.wall.abilities=[" + "{trigger: hurt, do: [{heal: 1}]}," * 2000 + "]"
        crowded = about(give, "{shield: 3}", "templates.wall.health=5", crowd)
        self.assert_one(crowded, "templates.imp.abilities[0].do[0]", "too large to check")
        for case in (
            [give.replace("4", "5")],
            ["do: [{status: guard}]"],
            [f"target: chosen, {give}"],
            [give, "{abilities: [{trigger: round, do: [{heal: 1}]}]}"],
            [f"{give}, then: [{{target: all, do: [{{damage: 1}}]}}]", "{modify: [{stat: output, mul: 2}]}"],
            [give, "{shield: 3}", "grounds.fire.abilities=[{trigger: round, do: [{damage: 1}]}]"],
        ):
            with self.subTest(case):
                self.assertEqual(about(*case), [])

    def test_a_ground_stands_for_whoever_is_on_it(self):
        edit = "grounds.fire.abilities=[{trigger: round, where: [enemy], do: [{damage: triggerer.health}]}]"
        self.assertEqual(self.warnings("tactics", edit), [])

    def test_a_named_condition_is_checked_where_it_is_used(self):
        ability = "templates.zap.abilities=[{trigger: play, target: board, where: [beside], do: [destroy]}]"
        self.assert_one(self.warnings("cards", "conditions.beside=adjacent", ability), "conditions.beside", '"zap"')

    def test_what_is_inherited_is_warned_of_once(self):
        edits = ["templates.zap.abilities=[{trigger: play}]", *(f"templates.zap{n}={{base: zap}}" for n in range(3))]
        self.assert_one(self.warnings("cards", *edits), "templates.zap.abilities[0]", "no effect")

    def test_no_example_or_starter_is_warned_of(self):
        games = [*EXAMPLES.glob("*/game.yaml"), *Path("src").resolve().rglob("game.yaml")]
        self.assertGreaterEqual(len(games), 8)
        for game in games:
            if "requires:" not in game.read_text() and game.read_text().count("ruleset: ") == 1:
                with self.subTest(game):
                    self.assertNotIn("warning", self.start("check", game).communicate()[1])
