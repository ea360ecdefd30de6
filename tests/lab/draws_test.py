"""A game that is often drawn gets the finding `draws`."""

import json

from program import ProgramTest


def dice(sides, seats=2):
    """Each seat rolls one die for its score, so two seats tie one time in `sides`."""
    roll = {"trigger": "turn_start", "if": ["own_turn"], "do": [{"roll": sides}, {"set": {"pips": "rolled"}}]}
    return {
        "ruleset": "cards",
        "rules": {"start_hand": 0, "draw_per_turn": 0, "stats": {"pips": 0}},
        "templates": {"blank": {"type": "spell", "cost": 9}},
        "decks": {"d": {"cards": {"blank": 1}}},
        "levels": {
            "l": {
                "seats": [{"deck": "d", "abilities": [roll]} for _ in range(seats)],
                "score": "pips",
                "end": [{"if": [{"above": ["state.turn", seats]}]}],
            }
        },
    }


class Draws(ProgramTest):
    def draws(self, game, games):
        self.write("game.json", json.dumps(game))
        level = self.answer("playtest", "game.json", "--bot", "greedy", "--games", games)["levels"]["l"]
        return level, [finding for finding in level["findings"] if finding["code"] == "draws"]

    def test_a_game_that_is_drawn_half_the_time(self):
        level, (finding,) = self.draws(dice(2), 400)
        self.assertTrue(0.3 < finding["evidence"]["low"] < 0.5 < finding["evidence"]["high"], finding)
        self.assertIn(f"{level['outcomes']['draw']} of 400 games", finding["text"])
        self.assertIn("tie-break", finding["remedy"])
        shown = self.answer("run", "game.json", "--bot", "greedy", "--seed", finding["seed"])
        self.assertEqual(shown["state"]["outcome"], "draw")

    def test_a_tie_in_four_games_is_no_fault(self):
        level, found = self.draws(dice(4), 2000)
        self.assertGreater(level["outcomes"]["draw"], 0)
        self.assertEqual(found, [])

    def test_too_few_games_prove_nothing(self):
        level, found = self.draws(dice(1), 1)
        self.assertEqual((level["outcomes"]["draw"], found), (1, []))

    def test_a_draw_between_other_seats_counts(self):
        game = dice(1, seats=3)
        game["levels"]["l"]["seats"][0]["abilities"] = []
        level, (finding,) = self.draws(game, 40)
        self.assertEqual((level["outcomes"]["defeat"], finding["evidence"]["estimate"]), (40, 1))
