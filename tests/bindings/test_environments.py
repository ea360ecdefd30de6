"""The reset-and-step environments."""

import unittest

from fixtures import TOLL, pack
from sandtable import Environment, Game, SandtableError, TurnEnvironment


def game_of(source, **changes):
    return Game(pack(source).read_bytes(), **changes)


def action(environment, kind):
    return next(index for index, command in enumerate(environment.commands()) if command and command["do"] == kind)


def play_out(environment, choose):
    while True:
        _, reward, terminated, truncated, info = environment.step(choose())
        if terminated or truncated:
            return reward, terminated, truncated, info["outcome"]


class OneLearner(unittest.TestCase):
    def test_rewards_follow_the_outcome(self):
        environment = Environment(game_of(TOLL))
        for kinds, reward, outcome in ((["build", "call_wave"], 1, "victory"), (["call_wave"], -1, "defeat")):
            environment.reset()
            for kind in kinds:
                self.assertEqual(environment.step(action(environment, kind))[1:4], (0, False, False))
            self.assertEqual(play_out(environment, lambda: 0), (reward, True, False, outcome))
            self.assertRaisesRegex(SandtableError, "reset", environment.step, 0)

    def test_limits_truncate(self):
        for limits, outcome in (({"max_steps": 3}, "playing"), ({"ticks_per_step": 10**7}, "timeout")):
            environment = Environment(game_of(TOLL), **limits)
            environment.reset()
            self.assertEqual(play_out(environment, lambda: 0), (0, False, True, outcome))

    def test_observation_and_mask(self):
        environment = Environment(game_of(TOLL), fields=["gold"], max_entities=1, max_actions=8, ticks_per_step=2)
        self.assertRaisesRegex(SandtableError, "reset", environment.step, 0)
        observation, info = environment.reset()
        self.assertEqual(list(info["action_mask"]), [1, 1, 1, 0, 0, 0, 0, 0])  # wait, build and call the wave
        for masked in (3, -1):
            self.assertRaisesRegex(SandtableError, "masked", environment.step, masked)
        cells = environment.step(action(environment, "build"))[0]["observation"]
        self.assertEqual((len(cells),), environment.observation_space["observation"].shape)
        self.assertEqual(len(cells), 2 + 8 + 8 * 7)
        self.assertTrue(all(space.contains(observation[key]) for key, space in environment.observation_space.items()))
        self.assertEqual((list(cells[:2]), list(cells[6:8])), ([2, 12 - 10], [8, 1.5]))
        self.assertRaisesRegex(SandtableError, "max_actions", Environment(game_of(TOLL), max_actions=2).reset)

    def test_a_seed_fixes_the_episodes_that_follow(self):
        def hashes(source, seed):
            environment = Environment(game_of(source), seat=int("cards" in source), max_steps=30)
            environment.action_space.seed(1)
            for given in (seed, None):
                environment.reset(seed=given)
                play_out(environment, lambda: environment.action_space.sample(environment.action_masks()))
                yield environment.state.hash()

        for source in ("examples/lanes", "examples/maze", "examples/cards", "examples/tactics"):
            first, again, other = (list(hashes(source, seed)) for seed in (5, 5, 6))
            self.assertEqual(first, again)
            self.assertEqual(len({*first, *other}), 4)


class TwoLearners(unittest.TestCase):
    def play(self, **limits):
        environment, ends = TurnEnvironment(game_of("examples/cards"), "mirror", **limits), {}
        environment.reset(seed=3)
        for agent in environment.agent_iter():
            observation, reward, terminated, truncated, _ = environment.last()
            if terminated or truncated:
                ends[agent] = (reward, terminated, truncated)
                environment.step(None)
                continue
            self.assertEqual(sum(observation["action_mask"]), len(environment.state.legal()))
            environment.action_space(agent).seed(environment.state.time)
            environment.step(environment.action_space(agent).sample(observation["action_mask"]))
        return sorted(ends.values())

    def test_one_wins_and_one_loses(self):
        self.assertEqual(self.play(), [(-1, True, False), (1, True, False)])

    def test_a_limit_truncates_both(self):
        self.assertEqual(self.play(max_steps=4), [(0, False, True)] * 2)

    def test_the_other_hand_is_hidden(self):
        environment = TurnEnvironment(game_of("examples/cards"), "mirror")
        environment.reset(seed=3)
        cells = environment.observe("seat_0")["observation"]
        known = {cells[row] for row in range(1, 1 + 128 * 8, 8) if cells[row + 1]}
        hands = [one for one in environment.state.entities() if one.zone == "hand"]
        self.assertEqual({(one.seat, one.id in known) for one in hands}, {(0, True), (1, False)})
