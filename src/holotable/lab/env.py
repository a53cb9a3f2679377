"""Any scenario as a PettingZoo environment."""

import os
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from gymnasium.spaces import Discrete, Space
from pettingzoo import AECEnv

from holotable.engine.catalog import find_edition
from holotable.engine.chance import key_from
from holotable.engine.decisions import Choice, side_of
from holotable.engine.errors import HolotableError, IllegalChoice
from holotable.engine.game import Game, start
from holotable.lab import observing
from holotable.lab.observing import CHOICES, MORE, Observation


class Table(AECEnv[str, Observation, int]):  # type: ignore[misc]
    """An agent for each seat. Action n takes the nth choice on show, and the last action shows further ones."""

    metadata: ClassVar[dict[str, Any]] = {"name": "holotable_v1", "render_modes": ["ansi"], "is_parallelizable": False}
    game: Game

    def __init__(
        self, scenario: str | os.PathLike[str], options: Mapping[str, object], render_mode: str | None
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise HolotableError(f"There is no render mode {render_mode!r}. Choose 'ansi'.")
        self.render_mode = render_mode
        self._edition = find_edition(scenario, options)
        self._seeds = Random()
        self.possible_agents = list(self._edition.seats)
        self.observation_spaces = {agent: observing.space() for agent in self.possible_agents}
        self.action_spaces = {agent: Discrete(CHOICES + 1) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With a seed, it is the game that `holotable.new` gives for it, and later ones follow from it."""
        if seed is not None:
            self._seeds.seed(int(seed))
        self.game = start(self._edition, key_from(self._seeds.getrandbits(128) if seed is None else int(seed)))
        self.agents = [*self.possible_agents]
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._turn_to(0)

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        shown = self._shown(self.agent_selection)
        if action == MORE and len(shown) > CHOICES:
            self._turn_to(self._first + CHOICES)
        elif action is not None and 0 <= action < min(CHOICES, len(shown)):
            self.game.play(shown[action])
            self._turn_to(0)
        else:
            raise IllegalChoice("table.choice", f"The action mask does not allow action {action}.")

    def observe(self, agent: str) -> Observation:
        return observing.observe(self.game, agent, self._shown(agent))

    def render(self) -> str | None:
        return self.game.rules.sketch(self.game.table) if self.render_mode else None

    def close(self) -> None:
        pass

    def _shown(self, agent: str) -> Sequence[Choice]:
        decision = self.game.decision
        return decision.choices[self._first :] if decision and decision.seat == agent else ()

    def _turn_to(self, first: int) -> None:
        self._first = first
        self.infos = {agent: {"choices": [*map(str, self._shown(agent)[:CHOICES])]} for agent in self.agents}
        if self.game.decision:
            self.agent_selection = self.game.decision.seat
        elif result := self.game.result:
            for agent in self.agents:
                self.rewards[agent] = 0.0 if result.winner is None else 1.0 if result.winner == side_of(agent) else -1.0
                self.terminations[agent] = True
            self._accumulate_rewards()
