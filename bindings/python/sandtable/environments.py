"""Reset-and-step environments, after the conventions of Gymnasium and of PettingZoo's turn-by-turn API."""

import operator
import random
from array import array
from collections.abc import Iterator, Sequence
from typing import Any

from ._handles import SandtableError
from .game import Bot, Game
from .records import Command
from .spaces import Box, Choices, Discrete, Layout, Observation
from .state import State

Info = dict[str, Any]
_REWARDS = {"victory": 1.0, "defeat": -1.0}
_SEATS_IN_TURNS = 2


class _Episodes:
    """What both environments share: seeds, the state, and the actions of the seat that is to choose."""

    def __init__(self, game: Game, level: str | None, max_steps: int | None, layout: Layout) -> None:
        self.game, self.level, self.max_steps = game, level, max_steps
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

    def action_masks(self) -> "array[int]":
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

    def _act(self, action: int) -> None:
        state = self.state
        if not 0 <= operator.index(action) < len(self._choices):
            raise SandtableError(f"action {action} is masked")
        if command := self._choices[action]:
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


class Environment(_Episodes):
    """One learner. In a game of turns a bot plays the other seat. In real time a step runs `ticks_per_step` ticks."""

    def __init__(
        self,
        game: Game,
        level: str | None = None,
        *,
        seat: int = 0,
        opponent: str = "greedy",
        ticks_per_step: int | None = None,
        max_steps: int | None = None,
        fields: Sequence[str] = (),
        max_entities: int = 128,
        max_actions: int = 1024,
    ) -> None:
        super().__init__(game, level, max_steps, Layout(fields, max_entities, max_actions))
        if seat not in range(1 if game.tick_rate else _SEATS_IN_TURNS):
            raise SandtableError(f"there is no seat {seat}")
        self.seat, self.opponent = seat, opponent
        self.ticks_per_step = game.tick_rate if ticks_per_step is None else ticks_per_step
        self.action_space = Discrete(max_actions)
        self.observation_space = self._layout.spaces()
        self._bot: Bot | None = None
        self._is_over = False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """`options` may give "level" and "record". With no seed, the next of a series that the last seed began."""
        self._restart(seed, options)
        self._bot = None if self.game.tick_rate else self.game.bot(self.opponent, self._seed)
        self._is_over = False
        observation, *_, info = self._come_round()
        return observation, info

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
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
        while self._bot and state.outcome() == "playing" and (seat := self._seat_to_act()) != self.seat:
            command = self._bot.choose(state, seat)
            if command is None or state.send(command, seat):
                raise SandtableError(f"the bot {self.opponent!r} found no legal command")
        self._choices = self._layout.choices(state, self.seat)
        observation = self._layout.observe(state, self.seat, self._choices)
        reward, terminated, truncated, info = self._result(self.seat)
        return observation, reward, terminated, truncated, {**info, "action_mask": observation["action_mask"]}


class TurnEnvironment(_Episodes):
    """A learner in each seat of a game of turns. One may act several times in a row."""

    def __init__(
        self,
        game: Game,
        level: str | None = None,
        *,
        max_steps: int | None = None,
        fields: Sequence[str] = (),
        max_entities: int = 128,
        max_actions: int = 1024,
    ) -> None:
        super().__init__(game, level, max_steps, Layout(fields, max_entities, max_actions))
        if game.tick_rate:
            raise SandtableError("this game runs in real time; use Environment")
        self.possible_agents = [f"seat_{seat}" for seat in range(_SEATS_IN_TURNS)]
        self.agents: list[str] = []
        self.agent_selection = self.possible_agents[0]
        self.rewards: dict[str, float] = {}
        self.terminations: dict[str, bool] = {}
        self.truncations: dict[str, bool] = {}
        self.infos: dict[str, Info] = {}
        self._cumulative_rewards: dict[str, float] = {}
        self._observation_spaces = {agent: self._layout.spaces() for agent in self.possible_agents}
        self._spaces = {agent: Discrete(max_actions) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> dict[str, Box]:
        return self._observation_spaces[agent]

    def action_space(self, agent: str) -> Discrete:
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

    def step(self, action: int | None) -> None:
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
