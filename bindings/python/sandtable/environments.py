"""Reset-and-step environments: Gymnasium's, and one after PettingZoo's turn-by-turn API."""

import operator
import os
import random
from collections.abc import Iterator, Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy
from gymnasium import spaces
from numpy.typing import NDArray

from ._handles import SandtableError
from .game import Bot
from .lab import GameOrPath, load
from .records import Command
from .spaces import Choices, Layout, Observation
from .state import State

Info = dict[str, Any]
_REWARDS = {"victory": 1.0, "defeat": -1.0}


class _Episodes:
    """What both environments share: seeds, the state, and the actions of the seat that is to choose."""

    def __init__(self, game: GameOrPath, level: str | None, max_steps: int | None, layout: Layout) -> None:
        self.game = load(game) if isinstance(game, (str, os.PathLike)) else game
        self.level, self.max_steps = level, max_steps
        with self.game.start(level, events=False) as state:
            self._seat_count = len(state.describe()["results"])
        self._layout = layout
        self._seeds = random.Random()
        self._seed = self._steps = 0
        self._state: State | None = None
        self._choices: Choices = []

    @property
    def state(self) -> State:
        """The whole state, hidden things too: for your own rewards, and for looking ahead on a clone."""
        if self._state is None:
            raise SandtableError("call reset() first")
        return self._state

    def commands(self) -> list[Command | None]:
        """What each action means now. None is to wait."""
        return [self.game._write(raw) if raw else None for raw in self._choices]

    def action_masks(self) -> NDArray[numpy.int8]:
        return self._layout.mask(self._choices)

    def close(self) -> None:
        if self._state:
            self._state.free()
        self._state = None

    def _restart(self, seed: int | None, options: Info | None) -> None:
        options = options or {}
        if seed is not None:
            self._seeds.seed(operator.index(seed))
        self._seed = self._seeds.getrandbits(32) if seed is None else seed
        self._steps = 0
        level, record = options.get("level", self.level), options.get("record", False)
        self._state = self.game.start(level, self._seed, events=False, record=record)

    def _act(self, action: SupportsIndex) -> None:
        """A masked action wraps round to a legal one, as a learner that knows no masks must be able to play."""
        state = self.state
        if not 0 <= operator.index(action) < self._layout.max_actions:
            raise SandtableError(f"there is no action {action}")
        if command := self._choices[operator.index(action) % len(self._choices)]:
            state._send(command)
        self._steps += 1

    def _seat_to_act(self) -> int:
        return int(self.state.get("seat") or 0)

    def _result(self, seat: int) -> tuple[float, bool, bool, Info]:
        """The reward, whether the rules decided the game, whether a limit cut it short, and the info."""
        outcome = self.state.outcome(seat)
        is_late = outcome == "playing" and self.max_steps is not None and self._steps >= self.max_steps
        terminated = outcome not in ("playing", "timeout")
        info = {"outcome": outcome, "seed": self._seed}
        return _REWARDS.get(outcome, 0.0), terminated, is_late or outcome == "timeout", info


class Environment(_Episodes, gymnasium.Env[Observation, SupportsIndex]):
    """One learner. In a game of turns bots play the other seats. In real time a step runs `ticks_per_step` ticks."""

    def __init__(
        self,
        game: GameOrPath,
        level: str | None = None,
        *,
        seat: int = 0,
        opponent: str = "greedy",
        ticks_per_step: int | None = None,
        max_steps: int | None = None,
        fields: Sequence[str] = (),
        max_entities: int = 128,
        max_actions: int = 1024,
        render_mode: None = None,
    ) -> None:
        super().__init__(game, level, max_steps, Layout(fields, max_entities, max_actions))
        if seat not in range(self._seat_count):
            raise SandtableError(f"there is no seat {seat}")
        self.seat, self.opponent, self.render_mode = seat, opponent, render_mode
        self.ticks_per_step = self.game.tick_rate if ticks_per_step is None else ticks_per_step
        self.action_space = spaces.Discrete(max_actions)
        self.observation_space = self._layout.observation_space()
        self._bots: dict[int, Bot] = {}
        self._is_over = False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """`options` may give "level" and "record". With no seed, the next of a series that the last seed began."""
        super().reset(seed=seed)
        self._restart(seed, options)
        self._bots = {}
        self._is_over = False
        observation, *_, info = self._come_round()
        return observation, info

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """The observation, the reward, terminated, truncated and the info."""
        if self._is_over:
            raise SandtableError("the episode is over; call reset()")
        self._act(action)
        self.state.step(self.ticks_per_step)
        result = self._come_round()
        self._is_over = result[2] or result[3]
        return result

    def _come_round(self) -> tuple[Observation, float, bool, bool, Info]:
        state = self.state
        while not self.game.tick_rate and state.outcome() == "playing" and (seat := self._seat_to_act()) != self.seat:
            if seat not in self._bots:
                self._bots[seat] = self.game.bot(self.opponent, self._seed)
            command = self._bots[seat].choose(state, seat)
            if command is None or state.send(command, seat):
                raise SandtableError(f"the bot {self.opponent!r} found no legal command")
        self._choices = self._layout.choices(state, self.seat)
        observation = self._layout.observe(state, self.seat, self._choices)
        reward, terminated, truncated, info = self._result(self.seat)
        return observation, reward, terminated, truncated, {**info, "action_mask": self.action_masks()}


class TurnEnvironment(_Episodes):
    """A learner in each seat of a game of turns. One may act several times in a row."""

    metadata = {"name": "sandtable_v0", "render_modes": [], "is_parallelizable": False}  # noqa: RUF012 - as PettingZoo has it
    render_mode = None

    def __init__(
        self,
        game: GameOrPath,
        level: str | None = None,
        *,
        max_steps: int | None = None,
        fields: Sequence[str] = (),
        max_entities: int = 128,
        max_actions: int = 1024,
    ) -> None:
        super().__init__(game, level, max_steps, Layout(fields, max_entities, max_actions))
        if self.game.tick_rate:
            raise SandtableError("this game runs in real time; use Environment")
        self.possible_agents = [f"seat_{seat}" for seat in range(self._seat_count)]
        self.agents: list[str] = []
        self.agent_selection = self.possible_agents[0]
        self.rewards: dict[str, float] = {}
        self.terminations: dict[str, bool] = {}
        self.truncations: dict[str, bool] = {}
        self.infos: dict[str, Info] = {}
        self._cumulative_rewards: dict[str, float] = {}
        self._observation_spaces = {agent: self._layout.observation_space() for agent in self.possible_agents}
        self._spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(max_actions) for agent in self.possible_agents
        }

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> "TurnEnvironment":
        return self

    def observation_space(self, agent: str) -> spaces.Dict:
        return self._observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self._spaces[agent]

    def reset(self, seed: int | None = None, options: Info | None = None) -> None:
        self._restart(seed, options)
        self.agents = list(self.possible_agents)
        self._take_stock()

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        while self.agents and max_iter > 0:
            max_iter -= 1
            yield self.agent_selection

    def observe(self, agent: str) -> Observation:
        choices = self._choices if agent == self.agent_selection else []
        return self._layout.observe(self.state, self.possible_agents.index(agent), choices)

    def last(self, observe: bool = True) -> tuple[Observation | None, float, bool, bool, Info]:
        agent = self.agent_selection
        observation = self.observe(agent) if observe else None
        reward = self._cumulative_rewards[agent]
        return observation, reward, self.terminations[agent], self.truncations[agent], self.infos[agent]

    def step(self, action: SupportsIndex | None) -> None:
        """Once the episode is over, each agent steps once more, with None, and leaves."""
        if not self.agents:
            raise SandtableError("call reset() first")
        agent = self.agent_selection
        if (action is None) != (self.terminations[agent] or self.truncations[agent]):
            raise SandtableError("the action must be None when the episode is over, and only then")
        if action is None:
            self._retire(agent)
        else:
            self._act(action)
            self._take_stock()

    def _take_stock(self) -> None:
        for seat, agent in enumerate(self.possible_agents):
            self.rewards[agent], self.terminations[agent], self.truncations[agent], self.infos[agent] = self._result(
                seat
            )
        self._cumulative_rewards = dict(self.rewards)  # only the last step pays
        seat = self._seat_to_act() if self.state.outcome() == "playing" else 0
        self.agent_selection = self.possible_agents[seat]
        self._choices = self._layout.choices(self.state, seat)

    def _retire(self, agent: str) -> None:
        self.agents.remove(agent)
        for table in (self.terminations, self.truncations, self.infos, self._cumulative_rewards):
            del table[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self.agent_selection = self.agents[0] if self.agents else agent
        self._choices = []


gymnasium.register("Sandtable-v0", entry_point=f"{__name__}:Environment")
