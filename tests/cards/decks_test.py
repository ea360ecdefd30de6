"""decks: it builds only legal decks, finds what is strong together, and reports the same on any number of threads."""

import json

from program import EXAMPLES, ProgramTest, repetitive

PLAIN = {
    "pup": {"cost": 1, "attack": 1, "health": 2},
    "wolf": {"cost": 2, "attack": 2, "health": 3},
    "bear": {"cost": 3, "attack": 3, "health": 4},
    "snail": {"cost": 9, "attack": 0, "health": 1},
}


def game(templates, rules=None, **more):
    return {
        "format": 1,
        "ruleset": "cards",
        "rules": {"health": 12, "empty_deck": "fatigue"} | (rules or {}),
        "templates": PLAIN | templates,
        "decks": {"plain": {"cards": {"pup": 3, "wolf": 3, "bear": 3, "snail": 3}}},
        "levels": {"duel": {"seats": ["plain", "plain"]}},
    } | more


class Decks(ProgramTest):
    def search(self, content, *options, games=2000):
        self.write("game.json", json.dumps(content))
        return self.answer("decks", "game.json", "--bot", "greedy", "--games", games, *options)

    def built(self, report):
        return {name: entry["deck"] for name, entry in report["decks"].items() if entry["origin"] != "given"}

    @repetitive
    def test_a_pair_that_no_deck_lists_is_found_in_a_large_pool(self):
        boost = {"trigger": "ongoing", "zone": "hand", "target": "board", "where": ["ally", {"trait": "moth"}]}
        cards = {f"filler{number}": PLAIN["wolf"] for number in range(60)}
        cards["lamp"] = {"cost": 9, "abilities": [boost | {"do": [{"add": {"attack": 12, "health": 12}}]}]}
        cards["moth"] = {"cost": 1, "attack": 0, "health": 1, "traits": ["moth"]}
        report = self.search(game(cards), games=5000)
        self.assertLessEqual({"lamp", "moth"}, set(report["in_every_deck"]))
        self.assertIn("snail", report["in_no_deck"])
        self.assertEqual(report["decks"]["plain"]["share"], 0)

    @repetitive
    def test_a_lord_is_put_with_its_tribe(self):
        planted = EXAMPLES.parent / "tests/planted/cards/cards-other-deck.yaml"
        report = self.answer("decks", planted, "--bot", "greedy", "--games", 5000)
        self.assertLessEqual({"herald", "moth"}, set(report["in_every_deck"]))

    def test_every_deck_keeps_to_the_rules(self):
        giant = {"cost": 1, "attack": 9, "health": 9}
        cards = {name: giant | {"traits": [name]} for name in ["fire", "frost", "legend", "banned", "token"]}
        cards |= {f"{name}_lord": {"type": "hero", "traits": [name]} for name in ["fire", "frost"]}
        limits = [{"where": [{"trait": "legend"}], "copies": 1}, {"where": [{"trait": "banned"}], "copies": 0}]
        content = game(cards, {"deck_rules": {"size": 8, "copies": 2, "factions": ["fire", "frost"], "limits": limits}})
        content["decks"] = {name: {"hero": f"{name}_lord", "cards": {"pup": 8}} for name in ["fire", "frost"]}
        content["levels"]["duel"]["seats"] = ["fire", "frost"]
        built = self.built(self.search(content))
        self.assertEqual([built["best_fire"]["hero"], built["best_frost"]["hero"]], ["fire_lord", "frost_lord"])
        for deck in built.values():
            self.assertEqual(sum(deck["cards"].values()), 8)
            self.assertLessEqual(max(deck["cards"].values()), 2)
            self.assertLessEqual(deck["cards"].get("legend", 0), 1)
            self.assertLessEqual(set(deck["cards"]), {*PLAIN, "legend", deck["hero"].removesuffix("_lord")})

    @repetitive
    def test_the_written_decks_play_as_reported_on_any_number_of_threads(self):
        content = game({"giant": {"cost": 1, "attack": 9, "health": 9}})
        report = self.search(content, "--jobs", 1, "--out", self.folder / "out")
        self.assertEqual(report, self.search(content, "--jobs", 3))
        self.assertEqual(self.built(report)["best"]["cards"]["giant"], 3)
        wins = report["decks"]["best"]["matchups"]["plain"]
        self.assertGreater(wins["low"], 0.5)
        self.assertAlmostEqual(wins["estimate"] + report["decks"]["plain"]["matchups"]["best"]["estimate"], 1, 3)
        content |= {"include": ["out/decks.yaml"], "levels": {"duel": {"seats": ["best", "plain"]}}}
        self.write("next.json", json.dumps(content))
        played = self.answer("playtest", "next.json", "--bot", "greedy", "--games", 200)
        self.assertGreater(played["levels"]["duel"]["win_rate"]["high"], wins["low"])

    def test_against_content_it_gives_win_rates(self):
        ogre = {"health": 20, "intents": [{"target": "opponent", "do": [{"damage": 3}]}]}
        levels = {"cave": {"seats": ["plain", {"scripted": True, "board": ["ogre"]}]}}
        report = self.search(game({"ogre": ogre, "giant": {"cost": 1, "attack": 20, "health": 9}}, levels=levels))
        self.assertEqual(list(report["decks"]), ["plain", "best"])
        self.assertGreater(report["decks"]["best"]["win_rate"]["low"], report["decks"]["plain"]["win_rate"]["high"])
        self.assertNotIn("ogre", report["in_every_deck"] + report["in_no_deck"])

    def test_a_lone_deck_is_not_listed_as_what_every_deck_needs(self):
        ogre = {"health": 20, "intents": [{"target": "opponent", "do": [{"damage": 3}]}]}
        levels = {"cave": {"seats": ["plain", {"scripted": True, "board": ["ogre"]}]}}
        self.write("game.json", json.dumps(game({"ogre": ogre}, levels=levels)))
        text = self.call("decks", "game.json", "--bot", "greedy", "--games", 1000)[0]
        self.assertIn("One deck stands out", text)
        self.assertNotIn("In every strong deck", text)

    def test_what_cannot_be_built_is_refused(self):
        for content, message in [
            (game({}, {"deck_rules": {"size": 30, "copies": 2}}), "no deck of 30 cards can be built from the 4"),
            (game({}, {"deck_rules": {"limits": [{"where": [{"trait": "rare"}], "copies": 1}]}}), "no template meets"),
            (game({}, {"deck_rules": {"max_factions": 2}}), "does nothing without `factions`"),
            (game({}, levels={"set": {"position": [{"hand": ["pup"]}, {}]}}), "deals seat 0 a deck"),
        ]:
            self.write("game.json", json.dumps(content))
            self.assertIn(message, self.refusal("decks", "game.json"))
