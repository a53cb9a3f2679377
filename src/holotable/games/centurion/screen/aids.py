"""What a screen shows beside a decision, before the player has picked anything."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from holotable.engine.decisions import Decision, Plan
from holotable.games.centurion import points
from holotable.games.centurion.components import SIDE
from holotable.games.centurion.movement import Move
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.screen.advice import advised
from holotable.games.centurion.screen.labels import label
from holotable.games.centurion.state import NOWHERE, Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.vulcan import Salvo

MOVING = ("move", "steer")
DECLARING = ("paint", "fire", "opportunity")


class Offer(Plan):
    """A button; or, with a hex, a click there. One with a unit or a facing is also given by a click on that."""

    hex: int = NOWHERE
    unit: str = ""
    facing: int | None = None
    is_advised: bool = False


class Shop(Struct):
    points: int
    vehicles: list[str]
    platoon_size: int
    may_defend: bool


class Aids(Struct):
    # How the screen asks: with the force builder, a route, a list of orders, or the offers alone.
    mode: Literal["buy", "move", "declare", "pick"]
    offers: list[Offer]
    # The units that can be picked, and then asked about.
    actors: list[str]
    # Whom the decision is about.
    unit: str = ""
    target: str = ""
    note: str = ""
    shop: Shop | None = None


def aids(table: Table, decision: Decision[Pick]) -> Aids:
    about = decision.about
    if decision.kind in MOVING:
        return Aids("move", [], actors(decision))
    if decision.kind in DECLARING:
        return Aids("declare", [], actors(decision), target=about.id if about else "")
    if decision.kind == "buy":
        offers = [offer(table, decision, pick) for pick in decision.choices]
        return Aids("buy", offers, [], shop=_shop(table, decision))
    best = advised(table, decision)
    found = Aids("pick", [offer(table, decision, pick, pick == best) for pick in decision.choices], [])
    match about:
        case Move():
            found.unit = about.unit.id
        case Unit():
            found.unit = about.id
        case Salvo():
            is_firer = about.firer.side == decision.side
            found.unit, found.target = (about.firer.id, about.target) if is_firer else (about.target, "")
            found.note = _salvo(about)
    return found


def actors(decision: Decision[Pick]) -> list[str]:
    if isinstance(decision.about, Move):
        return [decision.about.unit.id]
    return list(dict.fromkeys(pick.unit for pick in decision.choices if pick.unit))


def offer(table: Table, decision: Decision[Pick], pick: Pick, is_advised: bool = False) -> Offer:
    unit = pick.unit if pick.verb in ("centurion", "resolve") else pick.target if pick.verb == "paint" else ""
    facing = pick.number if pick.verb == "face" else None
    return Offer([pick.key], label(table, decision, pick), pick.hex, unit, facing, is_advised)


def _salvo(salvo: Salvo) -> str:
    counts = Counter(hit.name for hit in salvo.hits)
    hits = ", ".join(name if count == 1 else f"{name} ({count})" for name, count in counts.items())
    return f"{salvo.firer.name} has hit{f' the {salvo.section}' if salvo.section else ''} with: {hits}."


def _shop(table: Table, decision: Decision[Pick]) -> Shop:
    budget, side = table.world.budget, SIDE[decision.side]
    assert budget is not None
    vehicles = [design.vehicle.id for design in points.for_sale(table.world, side)]
    return Shop(budget.points, vehicles, points.PLATOON_VEHICLES, budget.defender == side)
