"""The reset-and-step environments."""

import unittest
import warnings

import gymnasium
from fixtures import TOLL, pack
from gymnasium.utils.env_checker import check_env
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
        for outside in (8, -1):
            self.assertRaisesRegex(SandtableError, "no action", environment.step, outside)
        cells = environment.step(3 + action(environment, "build"))[0]["observation"]  # masked, so it wraps round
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


class InGymnasium(unittest.TestCase):
    ID = "sandtable.environments:Sandtable-v0"

    def test_its_checker_has_nothing_to_say(self):
        for source in ("examples/lanes", "examples/cards", "examples/tactics", "examples/climb"):
            with self.subTest(source), warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(gymnasium.make(self.ID, game=game_of(source)).unwrapped)

    def test_wrappers(self):
        environment = gymnasium.make(self.ID, game=TOLL, max_episode_steps=2, max_entities=1, max_actions=8)
        environment = gymnasium.wrappers.FlattenObservation(gymnasium.wrappers.RecordEpisodeStatistics(environment))
        environment.reset(seed=1)
        environment.step(0)
        observation, _, _, truncated, info = environment.step(0)
        self.assertEqual((observation.shape, truncated, info["episode"]["l"]), ((8 + 1 + 8 + 8 * 7,), True, 2))

    def test_vector_environments_play_unmasked_samples_alike(self):
        def episodes(mode):
            environments = gymnasium.make_vec(self.ID, 2, mode, game=game_of("examples/cards"), max_steps=5)
            self.addCleanup(environments.close)
            environments.reset(seed=1)
            environments.action_space.seed(1)
            steps = [environments.step(environments.action_space.sample()) for _ in range(6)]
            return [(step[0]["observation"].tolist(), step[3].tolist()) for step in steps]

        played = episodes("sync")
        self.assertEqual([truncated for _, truncated in played[3:]], [[False] * 2, [True] * 2, [False] * 2])
        self.assertEqual(played, episodes("async"))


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

    def test_each_seat_of_the_level_is_an_agent(self):
        game = game_of("tests/games/card_guilds.yaml")
        for level, seats in (("alone", 1), ("brawl", 3), ("doubles", 4)):
            environment, ended = TurnEnvironment(game, level, max_steps=40), []
            environment.reset(seed=1)
            for agent in environment.agent_iter():
                is_over = any(environment.last()[2:4])
                ended += [agent] * is_over
                environment.step(None if is_over else environment.action_space(agent).sample())
            self.assertEqual(sorted(ended), [f"seat_{seat}" for seat in range(seats)])

    def test_a_limit_truncates_both(self):
        self.assertEqual(self.play(max_steps=4), [(0, False, True)] * 2)

    def test_the_other_hand_is_hidden(self):
        environment = TurnEnvironment(game_of("examples/cards"), "mirror")
        environment.reset(seed=3)
        cells = environment.observe("seat_0")["observation"]
        known = {cells[row] for row in range(1, 1 + 128 * 8, 8) if cells[row + 1]}
        hands = [one for one in environment.state.entities() if one.zone == "hand"]
        self.assertEqual({(one.seat, one.id in known) for one in hands}, {(0, True), (1, False)})
