"""Standing orders. Nothing that they look at is secret."""

from typing import Literal

from msgspec import Struct

from holotable.engine.decisions import Decision
from holotable.games.centurion import picks
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.screen.advice import advised
from holotable.games.centurion.table import Table


class Orders(Struct, forbid_unknown_fields=True):
    """With "auto", a decision is answered as the regular would answer it."""

    opportunity: Literal["ask", "auto", "never"] = "ask"
    vulcans: Literal["ask", "auto"] = "ask"
    # The order of units and of hits, and which section takes the odd share of a crash.
    resolution: Literal["ask", "auto"] = "ask"
    leadership: Literal["ask", "auto"] = "ask"
    recombining: Literal["ask", "never"] = "ask"
    # One enemy move that draws no opportunity fire: the turn and the unit, as in "3 H1".
    hushed: str = ""


def standing_answer(table: Table, decision: Decision[Pick], orders: Orders) -> Pick | None:
    order: str = "ask"
    match decision.kind:
        case "opportunity":
            if orders.opportunity == "never" or orders.hushed == f"{table.state.turn} {decision.about.id}":
                return picks.DECLINE
            order = orders.opportunity
        case "weapons" if table.state.stage == "movement":
            order = orders.opportunity
        case "vulcan" | "intercept":
            order = orders.vulcans
        case "resolve" | "hit-order" | "split":
            order = orders.resolution
        case "commit":
            order = orders.leadership
        case "recombine" if orders.recombining == "never":
            return picks.DONE_RECOMBINING
    return advised(table, decision) if order == "auto" else None
