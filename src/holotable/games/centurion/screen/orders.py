"""Standing orders. Whether one answers depends only on what both sides can see."""

from typing import Literal

from msgspec import Struct

from holotable.engine.decisions import Decision
from holotable.engine.orders import Percent, listed, reaches
from holotable.engine.ruleset import Ruleset
from holotable.games.centurion import activation, picks, secrets
from holotable.games.centurion.components import SIDE
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.screen.advice import advised
from holotable.games.centurion.screen.drafts import Draft
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.world import World


class Orders(Struct, forbid_unknown_fields=True):
    """With "auto", a decision is answered as the regular would answer it."""

    opportunity: Literal["ask", "auto", "odds", "never"] = "ask"
    # For "odds": the least chance to hit, with a watcher's best weapon, that is worth its fire.
    odds: Percent = 50
    # Opportunity fire or an ambush at a vehicle that carries no squad is asked about, whatever the order.
    ask_if_tank: bool = False
    vulcans: Literal["ask", "auto"] = "ask"
    # The order of units and of hits, and which section takes the odd share of a crash.
    resolution: Literal["ask", "auto"] = "ask"
    leadership: Literal["ask", "auto"] = "ask"
    # With the initiative.
    moving: Literal["ask", "first", "last"] = "ask"
    recombining: Literal["ask", "never"] = "ask"
    # One enemy move or run that draws no fire: the turn and the unit or aircraft, as in "3 H1".
    hushed: str = ""
    # Whether a hidden watcher shows itself to a moving enemy.
    ambush: Literal["ask", "auto", "never"] = "ask"
    # Return fire at aircraft.
    flak: Literal["ask", "auto", "never"] = "ask"
    observers: Literal["ask", "auto"] = "ask"
    # The column of a hit by Elite or Green troops.
    shifts: Literal["ask", "auto"] = "ask"
    smoke: Literal["ask", "never"] = "ask"
    # Whether an escaped crew moves.
    crews: Literal["ask", "never"] = "ask"


class Deputy(Ruleset[World, Table]):
    """The part of the ruleset that answers for a player who is away."""

    passing = ("hold", "done", "decline", "declare")
    fleeting = ("hushed",)
    never_passed = ("intercept", "refit", "observer", "target", "bombs")

    def standing_answer(self, table: Table, decision: Decision[Pick], orders: Orders) -> Pick | None:
        return standing_answer(secrets.known_to(table, SIDE[decision.side]), decision, orders)

    def mail_orders(self) -> Orders:
        return Orders(
            opportunity="auto",
            vulcans="auto",
            resolution="auto",
            leadership="auto",
            moving="last",
            recombining="never",
            ambush="auto",
            flak="auto",
            observers="auto",
            shifts="auto",
        )


def standing_answer(table: Table, decision: Decision[Pick], orders: Orders) -> Pick | None:
    order: str = "ask"
    match decision.kind:
        case "opportunity":
            return _opportunity(table, decision, orders)
        case "weapons" if table.state.stage == "movement":
            order = "auto" if _order_for_mover(table, orders, orders.opportunity) in ("auto", "odds") else "ask"
        case "vulcan" | "intercept":
            order = orders.vulcans
        case "resolve" | "hit-order" | "split":
            order = orders.resolution
        case "commit":
            order = orders.leadership
        case "order" if orders.moving != "ask":
            return picks.MOVE_FIRST if orders.moving == "first" else picks.MOVE_LAST
        case "move" if orders.crews == "never":
            return _crew_staying(table, decision)
        case "recombine" if orders.recombining == "never":
            return picks.DONE_RECOMBINING
        case "ambush" | "flak" if decision.about and _is_hushed(table, decision, orders):
            order = "never"
        case "ambush" if decision.about:
            order = _order_for_mover(table, orders, orders.ambush)
            # A watcher that would then hold its fire would show itself for nothing.
            order = "never" if order == "auto" and orders.opportunity == "never" else order
        case "flak":
            order = orders.flak
        case "observer":
            order = orders.observers
        case "shift":
            order = orders.shifts
        case "smoke":
            order = orders.smoke
    if order == "never":
        return decision.choices[-1]
    return advised(table, decision) if order == "auto" else None


def _crew_staying(table: Table, decision: Decision[Pick]) -> Pick | None:
    """Never one that would take the rest of its platoon into the order of movement."""
    for pick in decision.choices:
        if pick.verb == "hold" and (crew := table.units[pick.unit]).kind == "crew":
            mates = activation.yet_to_move(table, crew.platoon)
            if table.state.moving is not None or all(mate.kind == "crew" for mate in mates):
                return pick
    return None


def _is_hushed(table: Table, decision: Decision[Pick], orders: Orders) -> bool:
    return orders.hushed == f"{table.state.turn} {decision.about.id}"


def _order_for_mover(table: Table, orders: Orders, usual: str) -> str:
    mover = table.units.get(table.state.mover or "")
    return "ask" if orders.ask_if_tank and mover and _is_tank(table, mover) else usual


def _is_tank(table: Table, unit: Unit) -> bool:
    return unit.is_vehicle and not table.record(unit)[0].vehicle.carries_squad


def _opportunity(table: Table, decision: Decision[Pick], orders: Orders) -> Pick | None:
    order = _order_for_mover(table, orders, orders.opportunity)
    if order == "never" or _is_hushed(table, decision, orders):
        return picks.DECLINE
    if order != "odds":
        return advised(table, decision) if order == "auto" else None
    draft = Draft(table, decision)
    draft.suggest(draft.units)
    for unit in draft.units:
        if any(reaches(draft.chance_of(unit, shot), orders.odds) for shot in draft.picks[unit.id]):
            return listed(decision, picks.of_unit("fire", unit.id).key)
    return picks.DECLINE
