"""All that one unit may do with its move: the hexes that it can end in, and what it can do instead."""

from itertools import groupby

from msgspec import Struct

from holotable.engine.decisions import Decision
from holotable.engine.words import all_of
from holotable.games.centurion import picks, routes, transport
from holotable.games.centurion.chapters import flight, withdrawal
from holotable.games.centurion.components import Mode
from holotable.games.centurion.paths import Trail
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.screen import courses
from holotable.games.centurion.screen.aids import Offer
from holotable.games.centurion.screen.labels import label
from holotable.games.centurion.screen.shortcuts import shortcuts
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import name_of


class End(Struct):
    hex: int
    is_safe: bool
    path: list[int]


class Reach(Struct):
    ends: list[End]
    # Those that it can accelerate to.
    velocities: list[int]
    offers: list[Offer]
    note: str
    # The flight modes that it can move in.
    modes: list[Mode]


def reach(table: Table, decision: Decision[Pick], unit: Unit, velocity: int | None, mode: Mode | None) -> Reach:
    found = sorted(courses.endings(table, decision, unit, velocity, mode), key=lambda ending: ending.hex)
    bests = [courses.best(table, list(group)) for _, group in groupby(found, key=lambda ending: ending.hex)]
    ends = [End(each.hex, not (each.exits or routes.harm(table, each)), _path(each.trail)) for each in bests]
    if decision.kind == "steer":
        offers = [
            Offer([pick.key], label(table, decision, pick)) for pick in decision.choices if _is_button(unit, pick)
        ]
        return Reach(ends, [], offers, courses.note_on(unit, decision.about.velocity), [])
    starts = [pick for pick in decision.choices if pick.verb == "move" and pick.unit == unit.id]
    modes = [each for each in flight.NAMES if any(flight.mode_of(unit, pick) == each for pick in starts)]
    in_mode = [pick for pick in starts if flight.mode_of(unit, pick) == (mode or unit.mode)]
    steered = [pick for pick in in_mode if unit.kind != "grav" or pick.number == velocity]
    offers = [
        Offer([pick.key], f"Steer hex by hex{', under water' * (pick.detail == 'submerged')}") for pick in steered
    ]
    offers += alternatives(table, decision, unit)
    note = courses.note_on(unit, velocity)
    if (mode or unit.mode) == "laf" and found and all(each.exits or each.grounds for each in found):
        note = "Too fast to stay: click a hex at the edge, to circle off and brake."
    return Reach(ends, sorted({pick.number for pick in in_mode}), offers, note, modes)


def alternatives(table: Table, decision: Decision[Pick], unit: Unit) -> list[Offer]:
    """What a unit can do at the start of its move, other than drive."""
    offers = []
    for pick in (each for each in decision.choices if each.verb != "move"):
        words = label(table, decision, pick)
        if pick.verb in ("advance", "pass") or (pick.verb == "delay" and pick.number == unit.platoon):
            offers.append(Offer([pick.key], words))
        elif pick.unit == unit.id and pick.verb == "hold" and _may_unload(table, unit):
            leaving = [picks.of_unit("dismount", each.id).key for each in table.passengers(unit)]
            offers.append(Offer([pick.key, picks.DONE_DISMOUNTING.key], words))
            offers.append(Offer([pick.key, *leaving], "Stay put and dismount"))
        elif pick.unit == unit.id and pick.verb == "withdraw":
            way = withdrawal.way_home(table, unit, pick)
            offers.append(Offer([pick.key], f"{words}, {'off the map' if way.exits else f'to {name_of(way.hex)}'}"))
        elif pick.unit == unit.id:
            offers.append(Offer([pick.key], words))
    watchers = [
        each.key for each in decision.choices if each.verb == "watch" and table.units[each.unit].platoon == unit.platoon
    ]
    if unit.status == "hidden" and (plans := shortcuts(table, decision)):
        return [*(Offer(plan.choices, plan.label) for plan in plans), *offers]
    if len(watchers) > 1 and picks.of_unit("watch", unit.id).key in watchers:
        offers.append(Offer(watchers, f"{all_of(len(watchers))} of the platoon watch"))
    return offers


def _may_unload(table: Table, unit: Unit) -> bool:
    is_down = unit.status == "on-map" and unit.mode == "nf" and not (unit.submerged or table.is_withdrawing(unit))
    return bool(table.passengers(unit)) and is_down and transport.can_set_down(table, unit.hex)


def _is_button(unit: Unit, pick: Pick) -> bool:
    return pick.verb not in ("enter", "face") and (pick.verb != "step" or unit.kind == "grav")


def _path(trail: Trail | None) -> list[int]:
    hexes: list[int] = []
    while trail is not None:
        if trail.hex and trail.hex not in hexes[-1:]:
            hexes.append(trail.hex)
        trail = trail.before
    return hexes[::-1]
