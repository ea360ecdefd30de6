"""Stronger bots beat weaker ones at cards. SANDTABLE_GAMES_FACTOR plays that many times the games."""

import os
import unittest

from card_games import EXAMPLE, pack_of, share_won

FACTOR = int(os.environ.get("SANDTABLE_GAMES_FACTOR", "1"))


def on_mirror(games, bot, rival):
    return share_won(pack_of(EXAMPLE) | {"weights": {"plain": {}}}, "mirror", games * FACTOR, bot, rival)


class Strength(unittest.TestCase):
    def test_greedy_beats_random(self):
        self.assertGreaterEqual(on_mirror(100, "greedy", "random"), 0.85)

    def test_planner_beats_greedy(self):
        self.assertGreaterEqual(on_mirror(60, "planner:weights=plain", "greedy"), 0.6)

    def test_search_beats_greedy(self):
        self.assertGreaterEqual(on_mirror(24, "search", "greedy"), 0.6)

    @unittest.skipIf(FACTOR == 1, "slow; set SANDTABLE_GAMES_FACTOR")
    def test_tree_search_beats_greedy(self):
        self.assertGreaterEqual(on_mirror(4, "search:method=mcts", "greedy"), 0.6)

    def test_a_higher_level_beats_a_lower(self):
        self.assertGreaterEqual(on_mirror(100, "greedy", "greedy:level=5"), 0.6)
        self.assertGreaterEqual(on_mirror(100, "greedy:level=7", "greedy:level=1"), 0.6)
        self.assertGreaterEqual(on_mirror(20, "search:nodes=200", "search:nodes=200,level=3"), 0.6)

    def test_greedy_beats_random_in_the_market(self):
        self.assertGreaterEqual(share_won("examples/market", "market_day", 40 * FACTOR, "greedy", "random"), 0.85)
