"""What a screen shows beside a decision, before the player has picked anything."""

from collections import Counter
from typing import Literal

from msgspec import Struct, field

from holotable.engine.decisions import Decision, Plan
from holotable.games.centurion.chapters.quality import Shift
from holotable.games.centurion.components import SIDE, Section
from holotable.games.centurion.movement import Move
from holotable.games.centurion.offboard import Craft, Mission
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.screen import support_labels, ways
from holotable.games.centurion.screen.advice import advised
from holotable.games.centurion.screen.labels import label
from holotable.games.centurion.screen.previews import Column, column_of
from holotable.games.centurion.screen.shop import Shop, shop
from holotable.games.centurion.screen.shortcuts import shortcuts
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
    # For one that is listed with more than its label.
    details: str = ""
    chance: float | None = None
    # The armor column that it would strike.
    column: int = 0


class Aids(Struct):
    # How the screen asks: with the force builder, a route, a list of orders, sights on the map, or the offers alone.
    mode: Literal["buy", "move", "declare", "aim", "pick"]
    offers: list[Offer]
    # The units that can be picked, and then asked about.
    actors: list[str]
    # Whom the decision is about.
    unit: str = ""
    target: str = ""
    note: str = ""
    shop: Shop | None = None
    sights: ways.Sights | None = None
    # Where the unit or the round in question is.
    hex: int = NOWHERE
    # The decision is made on the altitude track.
    is_aloft: bool = False
    # The enemy whose whole move or run the player may let pass.
    passing: str = ""
    # A hit that may be shifted, in each column that it could strike.
    section: Section | None = None
    columns: list[Column] = field(default_factory=list)


def aids(table: Table, decision: Decision[Pick]) -> Aids:
    about = decision.about
    if decision.kind in MOVING:
        return Aids("move", [], actors(decision))
    if decision.kind in DECLARING:
        return Aids("declare", [], actors(decision), target=about.id if about else "")
    if decision.kind == "buy":
        offers = [offer(table, decision, pick) for pick in decision.choices]
        return Aids("buy", offers, [], shop=shop(table.world, SIDE[decision.side]))
    if aimables := ways.aimables(table, decision):
        others = [] if ways.IN_HAND in aimables else [pick for pick in decision.choices if pick.key not in aimables]
        offers = [offer(table, decision, pick) for pick in others]
        return Aids("aim", offers, [], sights=ways.sights(table, decision, aimables))
    best = advised(table, decision)
    offers = [offer(table, decision, pick, pick == best) for pick in decision.choices]
    if decision.kind == "air-defence":
        offers = _distinct(offers)
    found = Aids("pick", [*(Offer(plan.choices, plan.label) for plan in shortcuts(table, decision)), *offers], [])
    found.is_aloft = decision.kind in ("air-defence", "launch")
    found.passing = about.id if about and decision.kind in ("ambush", "flak") else ""
    match about:
        case Shift():
            found.target, found.section = about.target.id, about.section
            found.columns = [column_of(table, about.target, about.hit, about.section, each.column) for each in offers]
        case Unit() if about.side != decision.side:
            found.target = about.id
        case Craft() | Mission():
            found.hex = about.hex
        case Move():
            found.unit = about.unit.id
        case Unit():
            found.unit, found.hex = about.id, about.hex
        case Salvo():
            is_firer = about.firer.side == decision.side
            found.unit, found.target = (about.firer.id, about.target) if is_firer else (about.target, "")
            found.unit = found.unit if found.unit in table.units else ""
            found.note = _salvo(about)
    return found


def actors(decision: Decision[Pick]) -> list[str]:
    if isinstance(decision.about, Move):
        return [decision.about.unit.id]
    return list(dict.fromkeys(pick.unit for pick in decision.choices if pick.unit))


def offer(table: Table, decision: Decision[Pick], pick: Pick, is_advised: bool = False) -> Offer:
    found = Offer([pick.key], label(table, decision, pick), pick.hex, is_advised=is_advised)
    found.details, found.chance = support_labels.details(table, decision, pick)
    if pick.verb == "launch":
        found.choices *= support_labels.tries(table, pick)
    found.facing = pick.number if pick.verb == "face" else None
    found.column = pick.number if pick.verb == "column" else 0
    if pick.verb == "attack" and pick.target not in table.units:
        found.hex = int(pick.target)
    elif pick.verb == "attack" or decision.kind in ("paint-target", "air-defence"):
        found.unit = pick.target
    elif decision.kind in ("centurion", "resolve", "observer", "ambush", "paint-air", "flak"):
        found.unit = pick.unit
    return found


def _distinct(offers: list[Offer]) -> list[Offer]:
    """Two launchers or lasers of one kind make one offer."""
    found: dict[str, Offer] = {}
    for each in offers:
        if each.is_advised or each.label not in found:
            found[each.label] = each
    return list(found.values())


def _salvo(salvo: Salvo) -> str:
    counts = Counter(hit.name for hit in salvo.hits)
    hits = ", ".join(name if count == 1 else f"{name} ({count})" for name, count in counts.items())
    return f"{salvo.firer.name} has hit{f' the {salvo.section}' if salvo.section else ''} with: {hits}."
