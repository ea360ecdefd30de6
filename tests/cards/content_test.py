"""What loading a card game refuses, the rules text that it generates, and the answers to queries."""

import ctypes
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import yaml

BASE = {
    "format": 1,
    "ruleset": "cards",
    "templates": {"rat": {}, "sword": {"type": "equipment"}, "bolt": {"type": "spell"}},
    "levels": {"table": {"position": [{}, {}]}},
}


def game_with(changes):
    game = {**BASE, **yaml.safe_load(changes)}
    return {**game, "templates": {**BASE["templates"], **game["templates"]}}


def sandtable(verb, game, *options):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.json")
        path.write_text(json.dumps(game))
        command = [os.environ["SANDTABLE"], verb, path, *options]
        return subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)


def with_ability(ability):
    return f"templates: {{one: {{abilities: [{ability}]}}}}"


def with_side(side):
    return f"levels: {{table: {{position: [{side}, {{}}]}}}}"


REFUSED = [
    ("rules: {columns: 9, rows: 8}", "rules: 9 columns in 8 rows"),
    ("templates: {seat0: {}}", "name the players"),
    ("{templates: {seat2: {}}, levels: {table: {position: [{}, {}, {}]}}}", "name the players"),
    ("templates: {one: {cost: y}}", "templates.one.cost"),
    ("templates: {one: {statuses: [sheel]}}", 'did you mean "shell"'),
    (f"templates: {{one: {{statuses: [{'shell, ' * 33}]}}}}", "limit of 32 statuses"),
    ("statuses: {shell: {stak: add}}", 'did you mean "stack"'),
    (with_ability("{do: [draw]}"), "needs a trigger"),
    (with_ability("{trigger: play, do: [draw], choose: [{}]}"), "either do or choose"),
    (with_ability("{trigger: play, cost: 1}"), "only an ability with the trigger activate"),
    (with_ability("{trigger: ongoing, do: [{damage: 1}]}"), "abilities[0].do: an ongoing ability can only"),
    (with_ability("{trigger: ongoing, do: [{add: {mana: 1}}]}"), "an ongoing ability can only"),
    (with_ability("{trigger: ongoing, target: board, pick: random}"), "cannot pick at random"),
    (with_ability("{trigger: ongoing, target: ask}"), "cannot ask"),
    (with_ability("{trigger: ongoing, chance: 0.5}"), "cannot have then, chance or repeat"),
    (with_ability("{trigger: before_damage, target: ask}"), "cannot wait for a choice"),
    (with_ability("{trigger: play, do: [{also: {target: ask, do: [draw]}}]}"), "also cannot ask"),
    (with_ability("{trigger: play, do: [{send: hero}]}"), "but not in hero"),
    (with_ability("{trigger: play, do: [{remove_ability: spite}]}"), 'no ability has the id "spite"'),
    (with_ability("{trigger: play, do: [{summon: bolt}]}"), "must be a character or an artifact"),
    (with_ability("{trigger: play, do: [{create: {template: rat, zone: secrets}}]}"), "must be a secret"),
    ("rules: {actions: [{trigger: turn_end}]}", "an action is used by a command"),
    ("decks: {d: {cards: {rats: 1}}}", 'did you mean "rat"'),
    ("decks: {d: {cards: {rat: 9000}, random: 2000}}", "limit of 10000 cards"),
    ("decks: {d: {random: 1, where: [secret]}}", "no template qualifies"),
    ("decks: {d: {hero: rat}}", "must be a hero"),
    ("levels: {table: {}}", "either seats or position"),
    ("levels: {table: {position: [{}, {}, {}, {}, {}]}}", "at most 4 seats"),
    ("levels: {table: {position: [{}, {}], teams: [[0, 2]]}}", "seats are 0 to 1"),
    ("templates: {one: {cost: {mana: 1, gems: 1}}}", 'no "gems" in resources'),
    ("levels: {table: {position: [{}, {}], first: 1}}", "seat 0 is to act"),
    ("{decks: {d: {}}, levels: {duel: {seats: [d, d], first: 2}}}", "has no seat 2"),
    (with_side("{board: [bolt]}"), "must be a character or an artifact"),
    (with_side("{board: [rat, rat, rat, rat, rat, rat]}"), "board[5]: the board is full"),
    (with_side("{board: [{template: rat, slot: [5, 0]}]}"), "off the board"),
    (with_side("{board: [{template: rat, equipment: bolt}]}"), "must be equipment"),
    (with_side("{secrets: [rat]}"), "must be a secret"),
]


class Loading(unittest.TestCase):
    def test_the_base_is_sound(self):
        self.assertEqual(sandtable("check", BASE).returncode, 0)

    def test_each_mistake_is_named(self):
        for changes, message in REFUSED:
            with self.subTest(changes=changes):
                done = sandtable("check", game_with(changes))
                self.assertEqual(done.returncode, 2)
                self.assertIn(message, done.stderr)

    def test_moving_on_a_board_that_closes_up_is_warned_of(self):
        game = game_with(with_ability("{trigger: play, target: slots, pick: first, do: [move]}"))
        self.assertNotIn("closes up", sandtable("check", game).stderr)
        self.assertIn("closes up", sandtable("check", {**game, "rules": {"close_up": True}}).stderr)

    def test_a_card_may_have_the_name_of_a_seat_that_no_level_has(self):
        self.assertEqual(sandtable("check", game_with("templates: {seat2: {}}")).returncode, 0)

    def test_a_cost_that_can_never_be_paid_is_a_warning(self):
        ritual = "ritual: {type: spell, abilities: [{trigger: play, do: [{mana: 2}]}]}"
        for changes, is_warned in [
            ("templates: {one: {cost: 10}}", False),
            ("templates: {one: {cost: 11}}", True),
            ("{rules: {mana_per_turn: 0}, templates: {one: {cost: 1}}}", True),
            (with_ability("{trigger: activate, cost: 11, do: [draw]}"), True),
            ("rules: {actions: [{cost: 11, do: [draw]}]}", True),
            ("{resources: {gems: {max: 2}}, templates: {one: {cost: {gems: 3}}}}", True),
            (f"templates: {{one: {{cost: 12}}, {ritual}}}", False),
            (f"templates: {{one: {{cost: 99}}, {ritual}}}", True),
            (
                "templates: {one: {cost: 99, abilities: [{trigger: turn_end, zone: hand, do: [{add: {cost: -1}}]}]}}",
                False,
            ),
            ("templates: {one: {cost: 12}}\n" + with_side("{mana: 12}"), False),
        ]:
            with self.subTest(changes=changes):
                done = sandtable("check", game_with(changes))
                self.assertNotEqual(done.returncode, 2, done.stderr)
                self.assertEqual("can never be paid" in done.stderr, is_warned)

    def test_an_edit_starts_from_a_default_that_other_fields_decide(self):
        game = game_with(
            "rules: {health: 30}\n"
            "templates: {axe: {base: sword}, golem: {base: sword, type: Artifact}, fang: {base: rat, type: spell}}\n"
            "decks: {rats: {cards: [rat, rat, rat, rat, rat, rat, rat]}}\n"
            "levels: {duel: {seats: [rats, rats]}, table: {position: [{}, {}]}}"
        )

        def hash_after(*edits):
            done = sandtable("run", game, "--level", "duel", "--ticks", "0", "--json", *(f"--set={e}" for e in edits))
            self.assertEqual(done.returncode, 0, done.stderr)
            return json.loads(done.stdout)["state"]["hash"]

        unedited = hash_after()
        for edit, *same in [
            ("templates.rat.health+=1", "templates.rat.health=2"),
            ("templates.axe.health+=1", "templates.axe.health=1"),
            ("templates.golem.health*=3", "templates.golem.health=3"),
            ("templates.*.health*=2", "templates.rat.health=2", "templates.golem.health=2", "templates.fang.health=0"),
            ("levels.duel.seats.1.health+=5", "levels.duel.seats.1.health=35"),
            ("levels.table.position.0.health*=0.5", "levels.table.position.0.health=15"),
            ("levels.duel.seats.0.start_hand+=1", "levels.duel.seats.0.start_hand=5"),
        ]:
            with self.subTest(edit=edit):
                edited = hash_after(edit)
                self.assertEqual(edited, hash_after(*same))
                self.assertNotEqual(edited, unedited)

    def test_runaway_abilities_end_quickly(self):
        runaways = [
            "{trigger: play, repeat: 1000, do: [{also: {target: all, do: [{also: {target: all, do: [{also: "
            "{target: all, do: [{also: {target: all, do: [{add_ability: {trigger: kill}}]}}]}}]}}]}}]}",
            "{trigger: play, do: [{add_trait: a}], then: [twice]}",
        ]
        for ability in runaways:
            with self.subTest(ability=ability), tempfile.TemporaryDirectory() as folder:
                script = Path(folder, "script.json")
                script.write_text('[{"do": "play", "entity": "one"}]')
                named = "abilities: {twice: {then: [twice, twice]}}"
                table = with_side("{hand: [one, rat, rat, rat, rat]}")
                game = game_with("\n".join([with_ability(ability), named, table]))
                done = sandtable("run", game, "--script", script, "--json")
                self.assertEqual(json.loads(done.stdout)["state"]["outcome"], "draw")


TEXTS = {
    "{}": "",
    "{damage_kind: electric, armor: {physical: 0.25}, immune: [poison, sleep]}": (
        "Deals electric damage. Takes 25% less physical damage. Immune to poison damage. Immune to sleep."
    ),
    "{type: spell, abilities: [{trigger: play, target: opponent, do: [{damage: {kind: pure, min: 1, max: 3}}]}]}": (
        "Deal 1 to 3 pure damage to your opponent."
    ),
    "{text: Mine., statuses: [shell]}": "Mine.",
    "{type: spell, abilities: [{trigger: play, target: owner, do: [{status: shell}]}]}": "Gain shell.",
    "{type: spell, abilities: [{trigger: play, target: chosen, where: [{not: {trait: elf}}], do: [destroy]}]}": (
        "Destroy a non-elf target."
    ),
    "{statuses: [spell_immune, {id: armor, value: 2}], stats: {spell_damage: 1}}": (
        "Spell immune. Armor 2. Spell damage 1."
    ),
    "{type: spell, abilities: [{trigger: play, target: chosen, where: [enemy, character, {bots_only: damaged}],"
    " do: [{damage: 3}, {status: {id: paralysed, duration: 2}}]}]}": (
        "Deal 3 damage to an enemy character and give it paralysed until the end of the next turn."
    ),
    "{abilities: [{trigger: ongoing, target: board, where: [character, {trait: wolf}, ally, {not: self}],"
    " do: [{add: {attack: 1}}]}]}": "Aura: give all other allied wolf characters +1 attack.",
    "{abilities: [{trigger: play, target: chosen, where: [{not: self}, character], do: [{heal: attack}]}]}": (
        "When played, restore health equal to this card's attack to another character."
    ),
    "{abilities: [{trigger: turn_start, if: [own_turn], do: [{draw: 2}]}, {trigger: death, text: Boo}]}": (
        "At the start of your turn, draw 2 cards. Boo."
    ),
    "{abilities: [{trigger: activate, cost: 2, exhaust: true, do: [{summon: rat}]}]}": (
        "Pay 2 mana, exhaust: summon rat."
    ),
    "{type: secret, abilities: [{trigger: before_play, if: [{triggerer: [spell]}], do: [cancel]}]}": (
        "Before your opponent plays a spell, cancel it."
    ),
    "{type: spell, abilities: [{trigger: play, choose: [{do: [{mana: 2}]}, {target: opponent, do: [discard]}]}]}": (
        "Choose one: gain 2 mana; or have your opponent discard a card at random."
    ),
    "{type: spell, abilities: [{trigger: play, target: board, pick: {random: 2}, where: [{below: [health, 3]}],"
    " do: [destroy]}]}": "Destroy 2 random cards on the board whose health is below 3.",
    "{abilities: [{trigger: play_other, if: [{triggerer: [enemy, {any: [spell, secret]}]}, once_per_turn],"
    " do: [{status: {id: shell, duration: 4}}]}]}": (
        "Once per turn, when an enemy spell or secret is played, give this shell for 4 turns (counting each player's)."
    ),
    "{abilities: [{trigger: turn_end, do: [{status: {id: stealth, duration: 1}}]}]}": (
        "At the end of each turn, give this stealth until the end of the next turn."
    ),
    "{abilities: [{trigger: after_defend, target: triggerer, where: [{not: damaged}, {above: [attack, 2]}],"
    " do: [{add: {attack: -1}}, {status: sleep}]}]}": (
        "After this is attacked, if the attacker is not damaged and its attack is above 2, give it -1 attack and sleep."
    ),
    "{type: spell, abilities: [{trigger: play, target: board, where: [{all: [enemy, character]}, same_row,"
    " {not: {status: shell}}, {any: [damaged, {at_most: [cost, 2]}]}], do: [destroy]}]}": (
        "Destroy all enemy characters in this row without shell that are damaged or whose cost is at most 2."
    ),
    "{type: spell, abilities: [{trigger: play, target: deck, where: [ally, spell], pick: {ask: {among: 3}},"
    " do: [{send: hand}]}]}": "Choose one of 3 random allied spells in the deck, then send it to the hand.",
    "{abilities: [{trigger: {event: healed}, if: [{triggerer: [ally, character]}], do: [draw]}]}": (
        "Whenever an allied character is healed, draw a card."
    ),
    "{type: spell, abilities: [{trigger: play, then: [echo]}]}": (
        "With a chance of 50%, deal 1 damage to your opponent; then repeat this."
    ),
}


class Text(unittest.TestCase):
    def test_rules_text_is_generated_from_abilities(self):
        game = game_with("abilities: {echo: {chance: 0.5, target: opponent, do: [{damage: 1}], then: [echo]}}")
        templates = {f"card_{index}": yaml.safe_load(source) for index, source in enumerate(TEXTS)}
        game["templates"] |= templates
        game["levels"] = {"table": {"position": [{"hand": list(templates)}, {}]}}
        cards = json.loads(sandtable("run", game, "--json").stdout)["state"]["entities"][2:]
        self.assertEqual([card["text"] for card in cards], list(TEXTS.values()))


QUERIED = """
templates:
  lord:
    abilities:
      - {trigger: ongoing, target: board, where: [{not: self}], do: [{add: {attack: 2}}]}
      - {id: bow, trigger: activate, text: Bows., do: [exhaust]}
  crab: {statuses: [shell, {id: armor, value: 2}], abilities: [{trigger: death, do: [draw]}]}
  snail: {statuses: [shell], text: Shell. Shell makes it slow.}
  wolf: {name: Grey wolf, attack: 1, statuses: [{id: add_attack, value: 4}]}
levels: {table: {position: [{board: [lord, wolf]}, {board: [rat], hand: [bolt]}]}}
"""


@unittest.skipIf(os.environ.get("SANDTABLE_SANITIZE"), "Python cannot load a library that is built with sanitizers")
class Queries(unittest.TestCase):
    def setUp(self):
        self.library = ctypes.CDLL(str(Path(os.environ["SANDTABLE_BUILD"], "libsandtable.so")))
        self.library.sand_buffer_new.restype = ctypes.c_void_p
        self.library.sand_buffer_data.restype = ctypes.c_char_p
        self.buffer = ctypes.c_void_p(self.library.sand_buffer_new(None))
        pack, game, self.state = json.dumps(game_with(QUERIED)).encode(), ctypes.c_void_p(), ctypes.c_void_p()
        self.library.sand_game_new(None, pack, ctypes.c_size_t(len(pack)), ctypes.byref(game), None)
        self.library.sand_state_new(game, None, ctypes.c_size_t(0), ctypes.byref(self.state))

    def query(self, viewer, topic, **arguments):
        if self.library.sand_query(self.state, viewer, topic.encode(), json.dumps(arguments).encode(), self.buffer) < 0:
            return None
        return json.loads(self.library.sand_buffer_data(self.buffer, None))

    def test_a_card_explains_its_stats_and_lists_its_targets(self):
        wolf = self.query(0, "entity", entity=4)
        steps = [
            {"status": "add_attack", "operation": "add", "amount": 4, "value": 5},
            {"aura": "lord", "operation": "add", "amount": 2, "value": 7},
        ]
        self.assertEqual(wolf["resolved"]["attack"], {"base": 1, "modifiers": steps, "value": 7})
        self.assertEqual(
            [(command["do"], command["target"]) for command in wolf["commands"]], [("attack", 2), ("attack", 5)]
        )
        self.assertEqual(self.query(1, "entity", entity=4)["commands"], [])

    def test_uses_are_the_activated_abilities_alone(self):
        lord = self.query(0, "entity", entity=3)
        self.assertEqual([ability["trigger"] for ability in lord["abilities"]], ["ongoing", "activate"])
        self.assertEqual(lord["uses"], [{"id": "bow", "trigger": "activate", "text": "Bows."}])

    def test_a_status_says_what_its_flags_do(self):
        statuses = self.query(0, "statuses")
        self.assertEqual((statuses["shell"], statuses["add_cost"]), (["Stops one hit, and then ends."], []))

    def test_a_hidden_card_is_not_found(self):
        self.assertIsNone(self.query(0, "entity", entity=6))
        self.assertEqual(self.query(1, "entity", entity=6)["template"], "bolt")

    def test_keywords_are_given_apart_and_no_sentence_is_cut(self):
        cards = {card["template"]: card for card in self.query(0, "cards")}
        self.assertEqual(cards["crab"]["keywords"], ["Shell", "Armor 2"])
        self.assertEqual(cards["crab"]["rules_text"], "When this dies, draw a card.")
        self.assertEqual(cards["snail"]["rules_text"], "Shell makes it slow.")

    def test_the_catalog_has_names_and_text(self):
        wolf = self.query(0, "cards")[-1]
        self.assertEqual((wolf["name"], wolf["text"]), ("Grey wolf", "+4 attack."))
