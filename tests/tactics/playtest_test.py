"""What a playtest says about tactics, and how the bots rank."""

import json
import os

from playing import SWORD, TacticsTest, game, lava, unit
from program import repetitive

HEXES, SQUARES = "examples/tactics", "examples/skirmish"


class Playtest(TacticsTest):
    def level(self, content, level, games, *bots):
        options = ["--level", level, "--games", str(games), *(part for bot in bots for part in ("--bot", bot))]
        return self.answer("playtest", content, *options)["levels"][level]

    def test_it_reports_damage_by_source_and_ground_and_what_was_never_used(self):
        """Two hexes of lava, and four blows. An ability that shares the ground's name is still told apart."""
        feeble = SWORD | {"id": "slap", "do": [{"damage": 0}]}
        knight = {"health": 40, "actor": {"initiative": 5}, "abilities": [SWORD | {"id": "lava"}, feeble]}
        absent = {"actor": {}, "abilities": [SWORD | {"id": "gore"}]}
        units = [unit("knight", [0, 0], 0), unit("dummy", [5, 0], 1)]
        content = game(["......"], units, {"knight": knight, "boar": absent}, grounds=lava([1, 0], [2, 0]))
        report = self.level(content, "test", 4, "greedy", "idle")
        tables = {key: table["rows"] for key, table in report["tables"].items()}
        self.assertEqual((report["win_rate"]["estimate"], report["length"]["estimate"]), (1, 3))
        self.assertEqual([tables["sources"]["lava"][key] for key in ("to_seat_1", "to_seat_0", "uses")], [20, 0, 4])
        self.assertEqual([tables["grounds"]["lava"][key] for key in ("to_seat_1", "to_seat_0")], [0, 4])
        self.assertEqual([tables["templates"]["dummy"][key] for key in ("deaths", "taken")], [1, 20])
        self.assertEqual([(found["code"], found["subject"]) for found in report["findings"]], [("never_used", "slap")])

    def codes(self, content, *bots):
        return {found["code"] for found in self.level(content, "test", 60, *bots)["findings"]}

    def test_a_fight_that_healing_undoes_is_a_stalemate(self):
        units = [unit("troll", [0, 0], 0), unit("troll", [1, 0], 1)]
        for healing, is_stalled in ((10, True), (0.5, False)):
            mend = {"trigger": "turn_end", "do": [{"heal": healing}]}
            troll = {"health": 40, "actor": {}, "abilities": [SWORD, mend]}
            self.assertEqual("stalemate" in self.codes(game([".."], units, {"troll": troll}), "greedy"), is_stalled)

    def test_a_side_has_an_advantage_only_among_equals(self):
        """Whoever strikes first wins. A knight that beats a dummy, or an idle player, shows nothing about the level."""
        mirror = game([".."], [unit("knight", [0, 0], 0), unit("knight", [1, 0], 1)])
        self.assertIn("side_advantage", self.codes(mirror, "greedy"))
        self.assertNotIn("side_advantage", self.codes(mirror, "greedy", "idle"))
        uneven = game([".."], [unit("knight", [0, 0], 0), unit("dummy", [1, 0], 1)])
        self.assertNotIn("side_advantage", self.codes(uneven, "greedy"))

    def searched(self, content):
        options = ["--bot", "greedy", "--search", "--games", "60"]
        report = self.answer("playtest", content, *options)["levels"]["test"]
        return {found["code"] for found in report["findings"]}, report["tables"]["tempo"]["rows"]

    @repetitive
    def test_an_advantage_must_survive_a_change_of_tempo(self):
        """One blow kills. Side by side the first to move wins; far apart, whoever waits for the other to come."""
        knight = {"health": 5, "actor": {"moves": 2}, "abilities": [SWORD | {"cost": 1}]}
        for width, holds in ((2, True), (9, False)):
            units = [unit("knight", [0, 0], 0), unit("knight", [width - 1, 0], 1)]
            content = game(["." * width], units, {"knight": knight})
            content["rules"] |= {"turns": "sides", "rounds_per_turn": 1}
            self.assertIn("side_advantage", self.codes(content, "greedy"))
            codes, tempos = self.searched(content)
            self.assertEqual("side_advantage" in codes, holds)
            self.assertEqual(list(tempos), ["waits", "usual", "presses"])

    @repetitive
    def test_a_level_that_is_won_on_the_last_point_of_health_has_a_margin_of_at_least_one(self):
        """The knight must kill with its one blow of 5, so the dummy's 5 health can grow by less than a tenth."""
        knight = {"health": 5, "actor": {"initiative": 5}, "abilities": [SWORD | {"cost": 10}]}
        dummy = {"health": 5, "actor": {}, "abilities": [SWORD]}
        units = [unit("knight", [0, 0], 0), unit("dummy", [1, 0], 1)]
        report = self.answer("playtest", game([".."], units, {"knight": knight, "dummy": dummy}), "--games", "20")
        margin = report["levels"]["test"]["best"]["margin"]
        self.assertTrue(1 < margin["low"] <= margin["high"] < 1.3, margin)

    @repetitive
    def test_a_plain_attack_does_not_dominate_one_that_must_recharge(self):
        units = [unit("knight", [0, 0], 0), unit("brute", [1, 0], 1)]
        brute = {"health": 30, "actor": {}, "abilities": [SWORD | {"id": "club"}]}
        for cooldown, dominates in ((0, True), (40, False)):
            poke = SWORD | {"id": "poke", "cooldown": cooldown, "do": [{"damage": 1}]}
            knight = {"health": 40, "actor": {"initiative": 5}, "abilities": [SWORD, poke]}
            report = self.answer("playtest", game([".."], units, {"knight": knight, "brute": brute}), "--games", "20")
            found = [(finding["code"], finding.get("subject")) for finding in report["levels"]["test"]["findings"]]
            self.assertEqual(("dominant", "sword") in found, dominates)

    def test_a_long_line_does_not_wait_for_its_first_skirmish(self):
        """Two tough units fight at one end all game. The others, a go apart, must still join in."""
        rows, far = 12, 15
        units = [unit("ogre", [7, 0], 0), unit("ogre", [8, 0], 1)]
        units += [unit("knight", [far * seat, 2 * row + 30], seat) for seat in (0, 1) for row in range(rows)]
        ogre = {"health": 900, "actor": {}, "abilities": [SWORD]}
        content = game(["." * (far + 1)] * (2 * rows + 30), units, {"ogre": ogre})
        content["rules"]["max_turns"] = 5
        _, events = self.play(content, bots=["greedy"])
        fighters = {event["other"] for event in events if event["event"] == "damaged"}
        self.assertGreater(len(fighters), len(units) * 3 // 4)

    @repetitive
    def test_the_best_squad_keeps_to_its_budget_and_its_unit_dominates(self):
        """For its price a giant has three times a page's health and damage, and the budget pays for two."""
        page = {
            "price": 1,
            "health": 5,
            "actor": {},
            "abilities": [SWORD | {"cost": 10, "range": 3, "do": [{"damage": 2}]}],
        }
        templates = {
            "page": page,
            "giant": {"base": "page", "price": 2, "health": 30, "output": 6},
            "wolf": page | {"health": 20},
        }
        units = [unit("page", [0, 0], 0), unit("wolf", [2, 0], 1), unit("wolf", [2, 1], 1)]
        content = game(["..."] * 3, units, templates, squad={"budget": 4, "from": ["page", "giant"]})
        report = self.answer("playtest", content)["levels"]["test"]
        squads = report["tables"]["squads"]["rows"]
        self.assertEqual({name: row["price"] for name, row in squads.items()}, {"2 giant": 4, "4 page": 4, "1 page": 1})
        self.assertEqual([found["pieces"] for found in report["findings"] if found["code"] == "dominant"], [["giant"]])
        self.assertEqual([found["tune"] for found in report["findings"] if "tune" in found], [])
        (found,) = (found for found in report["findings"] if found["code"] == "dominant")
        options = [f"--set={edit}" for edit in found["edits"]] + [f"--bot={bot}" for bot in found["bots"]]
        shown = self.answer("run", content, *options, "--seed", str(found["seed"]))["state"]
        squad = [unit["template"] for unit in shown["entities"] if unit.get("seat") == 0]
        self.assertEqual((squad, shown["outcome"]), (["giant"] * 2, "victory"))

    def test_a_squad_that_leaves_no_choice_is_refused(self):
        units = [unit("knight", [0, 0], 0), unit("dummy", [1, 0], 1)]
        for squad, said in (
            ({"from": ["knight", "door"]}, "needs an `actor`"),
            ({"from": ["dummy"]}, "to mark where it stands"),
            ({"from": ["knight", "dummy"], "budget": 0.5}, "pays for none"),
            ({"budget": 3}, "only one kind"),
        ):
            done = self.program("check", game([".."], units, squad=squad))
            self.assertIn(said, done.stdout + done.stderr)

    def share_of_wins(self, path, bot, rival, games):
        """From both seats of the example's mirror."""
        content = self.folder / "mirror.json"
        self.assertEqual(self.program("bake", path, "-o", content).returncode, 0)
        pack = json.loads(content.read_text()) | {"runs": None, "goals": [], "variants": None}
        first = self.level(pack, "mirror", games, bot, rival)["outcomes"]["victory"]
        second = self.level(pack, "mirror", games, rival, bot)["outcomes"]["defeat"]
        return (first + second) / (2 * games)

    @repetitive
    def test_greedy_beats_random(self):
        self.assertGreaterEqual(self.share_of_wins(HEXES, "greedy", "random", 10), 0.95)

    @repetitive
    def test_search_beats_greedy_on_hexes_and_on_squares(self):
        games = 50 if os.environ.get("SANDTABLE_SLOW") else 5
        for example in (HEXES, SQUARES):
            self.assertGreaterEqual(self.share_of_wins(example, "search", "greedy", games), 0.6, example)
