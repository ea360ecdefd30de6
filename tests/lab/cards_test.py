"""What `playtest` says of card games."""

import unittest

from card_games import EXAMPLE, answer, playtest
from program import repetitive

CARD_FLAGS = ("strong_card", "weak_card", "never_played")
BEAR = {"cost": 2, "attack": 2, "health": 3}


def bears(decks, seats, **more):
    templates = {f"bear_{index}": BEAR for index in range(20)} | more
    return {
        "format": 1,
        "ruleset": "cards",
        "templates": templates,
        "decks": decks,
        "levels": {"duel": {"seats": seats}},
    }


def even_deck(**more):
    return {"cards": {f"bear_{index}": 2 for index in range(15)} | more}


def flags(level, codes=CARD_FLAGS):
    return [(finding["code"], finding.get("subject")) for finding in level["findings"] if finding["code"] in codes]


def rows(level):
    return level["tables"]["cards"]["rows"]


def events_of(game, seed):
    result = answer("run", game, "--seed", seed, "--bot", "greedy", "--events")
    return result["events"], {"victory": 0, "defeat": 1}.get(result["state"]["outcome"]), result["state"]


@repetitive
class Cards(unittest.TestCase):
    def test_a_card_of_twice_the_strength_is_flagged_with_a_seed_that_shows_it(self):
        game = bears({"all": even_deck()}, ["all", "all"], bear_7={"cost": 2, "attack": 4, "health": 6})
        level = playtest(game, "duel", 1000)
        self.assertEqual(flags(level), [("strong_card", "bear_7")])
        self.assertIn("orrelation", level["tables"]["cards"]["note"])
        seed = next(finding["seed"] for finding in level["findings"] if finding["code"] == "strong_card")
        events, winner, _ = events_of(game, seed)
        self.assertIn(("played", "bear_7", winner), [(e["event"], e.get("template"), e.get("seat")) for e in events])

    def test_a_card_planted_in_the_example_is_flagged(self):
        edits = [f"--set=templates.glass_squire.{stat}*=2" for stat in ("attack", "health")]
        self.assertIn(("strong_card", "glass_squire"), flags(playtest(EXAMPLE, "mirror", 500, *edits)))

    def test_a_card_that_cannot_be_paid_for_is_weak_and_never_played(self):
        game = bears({"all": even_deck(brick=6)}, ["all", "all"], brick=BEAR | {"cost": 11})
        game["rules"] = {"start_hand": 2}
        self.assertEqual(flags(playtest(game, "duel", 1000)), [("weak_card", "brick"), ("never_played", "brick")])

    def test_a_strong_deck_does_not_pass_for_strong_pairs(self):
        """Every pair in the deck that nearly always wins does so too, and owes none of that to the pair."""
        decks = {"wild": {"cards": {"lion": 15, "tiger": 15}}, "tame": even_deck()}
        cat = {"cost": 1, "attack": 6, "health": 6}
        level = playtest(bears(decks, ["wild", "tame"], lion=cat, tiger=cat), "duel", 100, "--bot", "greedy")
        self.assertGreater(level["win_rate"]["estimate"], 0.95)
        pairs = level["tables"].get("pairs", {"rows": {}})["rows"]
        self.assertLess(max((row["excess"] for row in pairs.values()), default=0), 0.1)

    def test_the_cards_that_every_deck_builder_needs_get_no_verdict(self):
        """The prize that it is a race to buy, the only money on sale, and the starting cards."""

        def coins(amount):
            return {"type": "spell", "abilities": [{"trigger": "play", "do": [{"gain": {"coins": amount}}]}]}

        redraw = {"trigger": "turn_end", "if": ["own_turn"], "target": "hand", "where": ["own"], "do": ["discard"]}
        manors = {"count": {"target": {"zone": "market"}, "where": [{"template": "manor"}]}}
        game = bears(
            {"purse": {"cards": {"copper": 5, "hut": 1}}},
            ["purse", "purse"],
            copper=coins(1),
            silver=coins(2) | {"price": {"coins": 3}},
            hut={"type": "spell", "price": {"coins": 2}, "stats": {"points": 1}},
            manor={"type": "spell", "price": {"coins": 4}, "stats": {"points": 5}},
        )
        game["levels"]["duel"]["piles"] = {"cards": {"silver": 8, "hut": 4, "manor": 3}}
        game |= {
            "resources": {"coins": {"refill": 0}},
            "score": {"sum": {"of": "points", "target": "all", "where": ["own"]}},
            "end": {"if": {"at_most": [manors, 0]}},
            "rules": {"start_hand": 3, "draw_per_turn": 3, "empty_deck": "reshuffle", "max_turns": 24},
        }
        game["rules"] |= {"play_all": True, "abilities": [redraw]}
        level = playtest(game, "duel", 40)
        for needed in ("manor", "silver"):
            self.assertGreater(level["worth"][needed]["win_rate_lead"]["low"], 0.2)
        self.assertEqual(flags(level, ("dominant", "combo", *CARD_FLAGS)), [])

    def test_identical_cards_raise_no_flag(self):
        """Not even where a plain win rate would mislead: with one seat far ahead, and unequal numbers of copies."""
        decks = {
            "all": even_deck(),
            "any": {"random": 30},
            "few": {"cards": {"bear_0": 20, "bear_15": 1, "bear_16": 9}},
        }
        for seats in (["all", "all"], ["any", "any"], [{"deck": "few", "start_hand": 8, "health": 30}, "all"]):
            for seed in (1, 10001):
                with self.subTest(seats=seats, seed=seed):
                    self.assertEqual(flags(playtest(bears(decks, seats), "duel", 600, "--seed", seed)), [])

    def test_the_rates_are_those_of_the_games_that_run_plays(self):
        game = bears({"all": even_deck()}, ["all", "all"], bear_3={"cost": 6, "attack": 5, "health": 5})
        drawn, played, won, first_wins, turns = 0, 0, 0, 0, []
        for seed in range(1, 21):
            events, winner, state = events_of(game, seed)
            seats = {
                kind: {e["seat"] for e in events if e["event"] == kind and e.get("template") == "bear_3"}
                for kind in ("drawn", "played")
            }
            drawn += len(seats["drawn"])
            played += len(seats["played"])
            won += winner in seats["drawn"]
            first_wins += 0.5 if winner is None else winner == state["first"]
            turns.append(state["turn"])
        level = playtest(game, "duel", 20)
        row = rows(level)["bear_3"]
        self.assertEqual(row["drawn"], drawn)
        self.assertAlmostEqual(row["play_rate"]["estimate"], played / drawn)
        self.assertAlmostEqual(row["win_rate_when_drawn"]["estimate"], won / drawn)
        self.assertAlmostEqual(level["first_win_rate"]["estimate"], first_wins / 20)
        lengths = level["series"]["games_by_length"]
        self.assertEqual(lengths["first"], min(turns))
        self.assertEqual(lengths["values"], [turns.count(turn) / 20 for turn in range(min(turns), max(turns) + 1)])


class Decks(unittest.TestCase):
    @staticmethod
    def race():
        """A zap wins at once, and a dud does nothing."""
        zap = {"type": "spell", "abilities": [{"trigger": "play", "target": "opponent", "do": [{"damage": 20}]}]}
        decks = {"zaps": {"cards": {"zap": 9}}, "duds": {"cards": {"dud": 9}}, "spare": {"cards": {"dud": 1}}}
        levels = {"mirror": {"seats": ["zaps", "zaps"]}, "unfair": {"seats": ["duds", "zaps"]}}
        templates = {"zap": zap, "dud": {"type": "spell"}}
        return {"format": 1, "ruleset": "cards", "templates": templates, "decks": decks, "levels": levels}

    def test_going_first_is_told_apart_from_the_better_deck(self):
        levels = answer("playtest", self.race(), "--games", 100)["levels"]
        codes = ("first_seat_advantage", "second_seat_advantage", "lopsided_matchup")
        self.assertEqual(levels["mirror"]["first_win_rate"]["estimate"], 1)
        self.assertEqual(flags(levels["mirror"], codes), [("first_seat_advantage", None)])
        self.assertEqual(levels["unfair"]["first_win_rate"]["estimate"], 0.5)
        self.assertEqual(flags(levels["unfair"], codes), [("lopsided_matchup", "zaps")])

    def test_an_advantage_of_going_second_has_its_own_range(self):
        game = self.race()
        # Whoever first ends a turn loses.
        game["decks"]["zaps"]["cards"] = {"dud": 9}
        game["rules"] = {
            "abilities": [{"trigger": "turn_end", "if": ["own_turn"], "target": "owner", "do": [{"damage": 20}]}]
        }
        findings = playtest(game, "mirror", 100)["findings"]
        [found] = [finding for finding in findings if finding["code"] == "second_seat_advantage"]
        self.assertEqual(found["evidence"]["high"], 1)

    def test_the_card_for_going_second_does_not_skew_what_drawing_a_card_is_worth(self):
        # Every card of the first deck is drawn within two turns, so their order can hardly decide the game.
        starter = "src/rulesets/cards/starter-market"
        level = playtest(starter, "fair", 1000, "--bot", "planner", "--set", "rules.second_seat_card=penny")
        self.assertEqual([flag for flag in flags(level, CARD_FLAGS) if flag[1] in ("penny", "sling")], [])

    def test_copies_that_are_gained_do_not_skew_it_either(self):
        """The cards are alike. Whoever goes first is given more of one, and wins."""
        dud = {"type": "spell", "cost": 9, "abilities": [{"trigger": "play", "do": ["draw"]}]}
        gift = {"create": {"template": "a", "zone": "deck", "count": 30}}
        game = bears({"all": {"cards": dict.fromkeys("abc", 10)}}, ["all", "all"], **dict.fromkeys("abc", dud))
        game["rules"] = {
            "abilities": [
                {"trigger": "turn_end", "if": ["own_turn", {"equals": ["state.turn", 1]}], "do": [gift, "shuffle"]},
                {"trigger": "turn_end", "if": ["own_turn", {"equals": ["state.turn", 12]}], "do": [{"damage": 99}]},
            ]
        }
        level = playtest(game, "duel", 400)
        self.assertEqual(level["first_win_rate"]["estimate"], 1)
        for card in "abc":
            self.assertTrue(rows(level)[card]["effect"]["low"] < 0 < rows(level)[card]["effect"]["high"], card)

    def test_a_card_that_only_seat_1_holds_is_tuned_for_that_seat(self):
        """Seat 1 wins if it can pay for a zap, and otherwise nobody does."""
        game = self.race()
        game["rules"] = {"max_turns": 4}
        game["decks"]["zaps"]["cards"] = {"zap": 9, "dud": 1}
        aim = ("--vary", "templates.zap.cost=0..9", "--target", "zap.worth=0", "--level", "unfair", "--games", 40)
        found = answer("tune", game, *aim, "--bot", "greedy")
        self.assertEqual(found["levels"]["unfair"]["targets"]["zap.worth"]["before"]["estimate"], 0.5)
        self.assertGreater(found["best"]["templates.zap.cost"], 2)

    def test_the_matchup_table_has_both_sides_of_each_level(self):
        table = answer("playtest", self.race(), "--games", 100)["overall"]["tables"]["matchups"]["rows"]
        rates = {deck: {rival: rate and rate["estimate"] for rival, rate in row.items()} for deck, row in table.items()}
        self.assertEqual(rates, {"zaps": {"zaps": 0.5, "duds": 1}, "duds": {"zaps": 0, "duds": None}})
