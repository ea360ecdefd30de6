"""A report says how many pieces the search left out, and claims nothing that one of them could disprove."""

import json

from program import ProgramTest, repetitive


def tower(damage, cost=10, upgrades=()):
    shot = {"range": 3, "cooldown": 60, "damage": {"min": damage, "max": damage}}
    return {"tower": {"cost": cost, "upgrades": list(upgrades)}, "ranged": shot}


def lane(towers, offered=None):
    """There is one slot, and time for one shot at a rat of 50 health."""
    level = {
        "gold": 10,
        "lives": 1,
        "towers": offered or list(towers),
        "slots": [[0, 1]],
        "paths": {"road": {"points": [[0, 0], [2, 0]]}},
        "waves": [{"groups": [{"spawns": [{"template": "rat", "count": 1, "interval": 0}]}]}],
    }
    return {"ruleset": "defense", "templates": {"rat": {"health": 50, "motion": 15}, **towers}, "levels": {"l": level}}


def weaklings(count):
    """Their ids come after `call_wave`, which takes one of the search's 255 places. No two have the same rules."""
    return {f"t{index:03}": tower(10 + index / 100) for index in range(count)}


def hopeless_fight(seat, cards, deck, **rules):
    """Seat 0 can do no harm, and is killed in its rival's fifth turn."""
    bite = {"trigger": "turn_start", "if": ["own_turn"], "target": "opponent", "do": [{"damage": 1}]}
    return {
        "ruleset": "cards",
        "rules": {"health": 5, "start_hand": 0, "draw_per_turn": 0, **rules},
        "templates": cards,
        "decks": {"own": {"cards": deck}, "none": {"cards": {}}},
        "levels": {"l": {"first": 0, "seats": [{"deck": "own", **seat}, {"deck": "none", "abilities": [bite]}]}},
    }


def draft(count):
    """All the prizes are offered, once."""
    offer = {"trigger": "turn_start", "if": [{"equals": ["state.turn", 1]}], "target": "catalog"}
    offer |= {"where": [{"trait": "prize"}], "pick": {"ask": {"count": 1}}, "do": [{"create": {"zone": "discard"}}]}
    prizes = {f"p{index:03}": {"type": "spell", "cost": 9, "traits": ["prize"]} for index in range(count)}
    return hopeless_fight({"abilities": [offer]}, prizes | {"blank": {"type": "spell", "cost": 9}}, {"blank": 1})


def poisons(count):
    """Each card kills its player, so the bot plays none. A game deals ten new ones in each turn."""
    drink = {"trigger": "play", "target": "owner", "do": [{"damage": 9}]}
    cards = {f"c{index:03}": {"type": "spell", "cost": 0, "abilities": [drink]} for index in range(count)}
    discard = {"trigger": "turn_end", "if": ["own_turn"], "target": "hand", "where": ["ally"], "do": ["discard"]}
    rules = {"draw_per_turn": 10, "empty_deck": "reshuffle"}
    return hopeless_fight({"abilities": [discard]}, cards, dict.fromkeys(cards, 1), **rules)


@repetitive
class LeftOut(ProgramTest):
    def playtest(self, game, *options):
        self.write("game.json", json.dumps(game))
        level = self.answer("playtest", "game.json", "--games", 100, *options)["levels"]["l"]
        self.assertEqual(level["best"]["tried"]["pieces_left_out"], len(level["best"].get("left_out", [])))
        return level["best"], {(finding["code"], finding.get("subject")) for finding in level["findings"]}

    def codes(self, game):
        best, found = self.playtest(game)
        return best.get("left_out", []), {code for code, _ in found}

    def test_a_level_is_never_won_only_if_every_tower_was_tried(self):
        left_out, codes = self.codes(lane(weaklings(254)))
        self.assertEqual((left_out, "never_won" in codes), ([], True))
        left_out, codes = self.codes(lane(weaklings(256)))
        self.assertEqual((left_out, "never_won" in codes), (["t254", "t255"], False))
        self.assertIn("left out 2 pieces", self.call("playtest", "game.json", "--games", 4)[0])

    def test_a_tower_does_not_dominate_rivals_that_were_left_out(self):
        for count, dominates in ((3, True), (254, False)):
            towers = {"cannon": tower(100), **weaklings(count)}
            self.assertEqual("dominant" in self.codes(lane(towers))[1], dominates)

    def test_a_tower_that_leads_to_one_left_out_is_not_called_weak(self):
        towers = {"acorn": tower(0, 5, ["oak"]), "bramble": tower(0, 6), "cannon": tower(100), **weaklings(251)}
        best, found = self.playtest(lane(towers | {"oak": tower(900, 99)}, list(towers)))
        self.assertEqual(best["left_out"], ["oak"])
        self.assertIn(("never_built", "bramble"), found)
        self.assertNotIn(("never_built", "acorn"), found)

    def test_the_far_end_of_a_long_line_is_left_out(self):
        """The gold pays for only the first tier."""
        tiers = {f"t{tier:02}": tower(10, upgrades=[f"t{tier + 1:02}"][: 14 - tier]) for tier in range(1, 15)}
        self.assertEqual(self.codes(lane(tiers, ["t01"]))[0], ["t13", "t14"])

    def test_other_studies_say_so_too(self):
        self.write("game.json", json.dumps(lane(weaklings(256))))
        change = ("--change", "templates.rat.health=60", "--player", "best", "--games", 4)
        self.assertEqual(self.call("compare", "game.json", *change)[1].count("left out 2 of the pieces"), 1)
        aim = ("--vary", "templates.t255.tower.cost=5..9", "--target", "t255.worth=1.1")
        self.assertIn("only the first 255", self.refusal("tune", "game.json", *aim))

    def test_a_shopping_list_holds_96_offers(self):
        left_out, codes = self.codes(draft(96))
        self.assertEqual((left_out, "never_won" in codes), ([], True))
        left_out, codes = self.codes(draft(99))
        self.assertEqual((left_out, "never_won" in codes), (["p096", "p097", "p098"], False))

    def test_cards_that_no_round_had_room_for_are_left_out(self):
        """A round tries from 12 to 48 cards. There are six rounds for those that are left, after a climb of six."""
        left_out, codes = self.codes(poisons(60))
        self.assertEqual((left_out, "never_won" in codes), ([], True))
        left_out, codes = self.codes(poisons(700))
        self.assertEqual((bool(left_out), "never_won" in codes), (True, False))
