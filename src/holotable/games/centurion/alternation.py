"""Taking turns when the sides have unequal numbers of platoons to move or units to declare."""

from collections.abc import Mapping

from holotable.games.centurion.components import ENEMY, Side
from holotable.games.centurion.state import State


def next_side(state: State, first: Side, left: Mapping[Side, int]) -> Side | None:
    """Whose go it is, given how many each side has left. The caller takes the go off the queue when it is used."""
    while state.queue and not left[state.queue[0]]:
        del state.queue[0]
    if not state.queue:
        second = ENEMY[first]
        # Once one side has none left, the other takes its goes one after another.
        fewer = min(left.values()) or max(*left.values(), 1)
        state.queue = [first] * (left[first] // fewer) + [second] * (left[second] // fewer)
    return state.queue[0] if state.queue else None
