"""All that the deciding side knows: the public position, its own hand and the cards that it has not seen."""

from functools import cached_property
from math import comb

from holotable.games.night_of_man import odds
from holotable.games.night_of_man.components import Block, Side
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.tactics.appraisal import Appraisal
from holotable.games.night_of_man.tactics.ground import Ground
from holotable.games.night_of_man.tactics.hand import Holding
from holotable.games.night_of_man.tactics.harm import Odds


class Outlook(Appraisal):
    def __init__(self, table: Table, side: Side) -> None:
        super().__init__(table, side)
        self.hand = table.state.hands[side].cards
        # What marking each unit would give up, once worked out.
        self.idle: dict[tuple[str, bool], float] = {}
        self._grounds: dict[str, Ground] = {}

    @cached_property
    def odds(self) -> Odds:
        return Odds(odds.pool_for(self.table, self.side))

    @cached_property
    def holding(self) -> Holding:
        return Holding(self.table, self.side)

    def ground(self, unit: Unit) -> Ground:
        if unit.id not in self._grounds:
            self._grounds[unit.id] = Ground(self, unit)
        return self._grounds[unit.id]

    def cards_with(self, block: Block, spending: int = 0) -> list[int]:
        plays = self.table.world.plays
        return [card for card in self.hand if card != spending and block in plays[card]]

    def chance_of_ending(self, draws: int) -> float:
        """That the turn's last End Turn comes up before so many other cards have."""
        state, world = self.table.state, self.table.world
        left, needed = len(world.end_turns) - len(state.end_turns), world.scenario.end_turns - len(state.end_turns)
        if needed <= 0 or left < needed:
            return float(needed <= 0)
        # The deck's size is public, and so is the number of End Turns in it.
        size = max(len(state.deck), left)
        seen = min(size, draws + needed - 1)
        ways = sum(comb(left, n) * comb(size - left, seen - n) for n in range(needed, min(left, seen) + 1))
        return ways / comb(size, seen)
