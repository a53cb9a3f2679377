"""Standing orders. Whether one answers depends only on what both sides can see."""

from typing import Literal

from msgspec import Struct, field

from holotable.engine.decisions import Decision
from holotable.games.night_of_man.picks import DECLINE, DONE, DRAW, Pick
from holotable.games.night_of_man.table import Table

Window = Literal["opportunity-fire", "countermeasures", "light-wounds", "glancing-shot", "first-fire"]


class Orders(Struct, forbid_unknown_fields=True):
    always_draw: bool = False
    never_discard: bool = False
    always_decline: list[Window] = field(default_factory=list)
    # The view's `moves` or `impulses` count during which opportunity fire is declined.
    decline_move: int | None = None
    decline_impulse: int | None = None


def standing_answer(table: Table, decision: Decision[Pick], orders: Orders) -> Pick | None:
    kind, state = decision.kind, table.state
    if kind == "draw" and orders.always_draw:
        return DRAW
    if kind == "discard" and orders.never_discard:
        return DONE
    is_hushed = state.moves == orders.decline_move or state.impulses == orders.decline_impulse
    return DECLINE if kind in orders.always_decline or (kind == "opportunity-fire" and is_hushed) else None
