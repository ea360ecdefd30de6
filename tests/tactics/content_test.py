"""Mistakes in a tactics game, and levels drawn in Tiled."""

from itertools import pairwise

from playing import SWORD, TacticsTest, game, unit

KNIGHT = unit("knight", [0, 0], 0)
ROWS = ["..#", "..."]


class Mistakes(TacticsTest):
    def test_each_is_named_with_its_place(self):
        def armed(*abilities):
            return game(ROWS, [KNIGHT], {"door": {"abilities": list(abilities)}})

        def with_ground(**ability):
            return game(ROWS, [KNIGHT]) | {"grounds": {"pit": {"abilities": [{"do": ["destroy"]} | ability]}}}

        cases = [
            (game(["...", ".."], []), r"grid\.rows\[1\]: the grid is ragged: this row has 2 cells"),
            (game(["..é"], []), r'grid\.rows\[0\]: "é" in column 2 is not in `terrain`'),
            (game([""], []), "the row is empty"),
            (game(["." * 2049] * 2048, []), "limit of 4194304 cells"),
            (game(["." * 100001], []), "a side of the grid is past the limit"),
            (game(ROWS, []) | {"terrain": {"mud": {}}}, '"mud" is not one'),
            (game(ROWS, [unit("knight", [3, 0], 0)]), r"units\[0\]\.at: \[3, 0\] is off the grid"),
            (game(ROWS, [unit("door", [2, 0])]), r'\[2, 0\] is "#", which blocks'),
            (game(ROWS, [KNIGHT, unit("door", [0, 0])]), r"units\[1\]\.at: another unit is already"),
            (game(ROWS, [unit("knight", [0, 0])]), "is an actor, and needs a `seat`"),
            (game(ROWS, [KNIGHT | {"health": 0}]), r"units\[0\]\.health: must be above 0"),
            (game(ROWS, [KNIGHT | {"health": 41}]), r"units\[0\]\.health: is above"),
            (game(ROWS, [], grounds=[{"ground": "lava", "at": [0, 2]}]), r"grounds\[0\]\.at: .* is off the grid"),
            (game(ROWS, [KNIGHT], goals=[{"seat": 1}]), "a goal needs reach, survive, destroy or collect"),
            (game(ROWS, [KNIGHT], goals=[{"destroy": "door"}]), 'starts with no "door"'),
            (game(ROWS, [KNIGHT], goals=[{"collect": {"kees": 2}}]), '"kees" is not a stat, nor a counter'),
            (game(ROWS, [KNIGHT], goals=[{"survive": 1}] * 17), "at most 16 goals"),
            (game(ROWS, [], {"door": {"drops": ["knight"]}}), r'drops\[0\]: "knight" is not loot'),
            (game(ROWS, [], {"door": {"loot": {}, "health": 3}}), "loot has no `health`"),
            (armed(SWORD, SWORD), r"abilities\[1\]: an earlier ability here has the same `id`"),
            (armed(SWORD | {"id": None}), "needs an `id`"),
            (armed(SWORD | {"trigger": None}), "needs a `trigger`"),
            (armed(SWORD | {"area": {"line": 2, "cone": 2}}), "one of radius, line and cone"),
            (armed(SWORD | {"do": [{"damage": {"min": 3, "max": 2}}]}), "`min` is above `max`"),
            (game(ROWS, [unit("knight", [0, 0], 2)], seats=2), r"units\[0\]\.seat: the level has `seats: 2`"),
            (game(ROWS, [unit("knight", [0, 0], 4)]), r"units\[0\]\.seat"),
            (game(ROWS, [KNIGHT], teams=[[0, 2]]), "the level's seats are 0 to 1, not 2"),
            (with_ground(trigger="death"), '"death" never fires for a ground'),
            (with_ground(trigger="enter", cooldown=3), "has no `cooldown`"),
        ]
        for content, message in cases:
            with self.subTest(message):
                done = self.program("check", content)
                self.assertEqual(done.returncode, 2)
                self.assertRegex(done.stdout + done.stderr, message)

    def test_a_skipped_seat_is_a_warning(self):
        done = self.program("check", game(ROWS, [KNIGHT, unit("knight", [1, 0], 2)]))
        self.assertIn("seat 1 has no actor", done.stdout + done.stderr)

    def test_built_in_terrain_can_be_changed_in_part(self):
        content = game(["...", "###", "..."], [KNIGHT]) | {"terrain": {".": {"cost": 3}, "#": {"name": "Rock"}}}
        state, events = self.play(content, [{"do": "move", "to": [0, 2]}, {"do": "move", "to": [2, 0]}])
        self.assertEqual([event["reason"] for event in events if event["event"] == "rejected"], ["no_path"])
        self.assertEqual(state["entities"][0]["points"], 4)


class Tiled(TacticsTest):
    def test_every_stagger_has_its_own_neighbours(self):
        """From [1, 1], as Tiled draws them. The knight's point is at the centre of that hex."""
        staggers = {
            ("y", "odd"): ((64, 40), {(1, 0), (2, 0), (0, 1), (2, 1), (1, 2), (2, 2)}),
            ("y", "even"): ((48, 40), {(0, 0), (1, 0), (0, 1), (2, 1), (0, 2), (1, 2)}),
            ("x", "odd"): ((40, 64), {(1, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2)}),
            ("x", "even"): ((40, 48), {(0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (1, 2)}),
        }
        content = game([], []) | {"rules": {"rounds_per_turn": 2}, "levels": {"drawn": {"map": "drawn.tmx"}}}
        for (axis, index), ((x, y), neighbours) in staggers.items():
            self.write(
                "drawn.tmx",
                f"""<map orientation="hexagonal" width="3" height="3" tilewidth="32" tileheight="32"
                     hexsidelength="16" staggeraxis="{axis}" staggerindex="{index}">
                <tileset firstgid="1" name="tiles" tilewidth="32" tileheight="32" tilecount="1"><tile id="0"/></tileset>
                <layer width="3" height="3"><data encoding="csv">1,1,1,1,1,1,1,1,1</data></layer>
                <objectgroup><object type="knight" x="{x}" y="{y}">
                  <properties><property name="seat" value="0"/></properties><point/></object></objectgroup></map>""",
            )
            cells = [(column, row) for column in range(3) for row in range(3) if (column, row) != (1, 1)]
            _, events = self.play(content, [{"do": "move", "to": to} for cell in cells for to in (cell, (1, 1))])
            steps = [tuple(event["position"]) for event in events if event["event"] == "moved"]
            self.assertEqual({before for before, after in pairwise(steps) if after == (1, 1)}, neighbours)
