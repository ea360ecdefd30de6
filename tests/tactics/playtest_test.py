"""What a playtest says about hex tactics, and how the bots rank."""

from playing import SWORD, TacticsTest, game, lava, unit

EXAMPLE = "examples/tactics"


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

    def test_the_example_starts_easy_and_ends_hard(self):
        self.assertGreaterEqual(self.level(EXAMPLE, "tollhouse", 40, "greedy")["win_rate"]["estimate"], 0.9)
        self.assertTrue(0.1 < self.level(EXAMPLE, "barrow", 60, "greedy")["win_rate"]["estimate"] < 0.95)

    def share_of_wins(self, bot, rival, games):
        """From both seats of the mirror."""
        first = self.level(EXAMPLE, "mirror", games, bot, rival)["outcomes"]["victory"]
        second = self.level(EXAMPLE, "mirror", games, rival, bot)["outcomes"]["defeat"]
        return (first + second) / (2 * games)

    def test_greedy_beats_random(self):
        self.assertGreaterEqual(self.share_of_wins("greedy", "random", 20), 0.95)

    def test_search_beats_greedy(self):
        self.assertGreaterEqual(self.share_of_wins("search", "greedy", 8), 0.65)
