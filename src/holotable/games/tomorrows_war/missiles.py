"""Rearming, splitting fire and point defence."""

from collections.abc import Sequence

from holotable.engine.decisions import Term
from holotable.games.tomorrows_war import dice, measure, odds, shots
from holotable.games.tomorrows_war.shots import Fire
from holotable.games.tomorrows_war.state import Unit
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import INCH

POINT_DEFENCE_REACH = 6 * INCH


def prepare(table: Table, unit: Unit, fire: Fire) -> Fire:
    """The checks made as a Fire is declared. Returns the parts that go ahead."""
    ready = []
    for shot in fire:
        if shots.is_launch(table, shot) and shot.weapon in unit.spent:
            if not dice.check(table, unit, "atgm.rearm", "to rearm"):
                continue
            unit.spent = tuple(weapon for weapon in unit.spent if weapon != shot.weapon)
        if not shot.without or dice.check(table, unit, "atgm.split", "to split its fire"):
            ready.append(shot)
    return tuple(ready)


def interceptors(table: Table, target: Unit) -> list[Unit]:
    """The vehicles whose point defence covers a target, its own first."""
    found = [
        vehicle
        for vehicle in table.vehicles
        if vehicle.side == target.side
        and vehicle.is_fighting
        and _die(table, vehicle)
        and (vehicle.id == target.id or measure.is_within(table, vehicle, target, POINT_DEFENCE_REACH))
    ]
    return sorted(found, key=lambda vehicle: vehicle.id != target.id)


def _die(table: Table, vehicle: Unit) -> int:
    kind = table.profile(vehicle).vehicle
    return (kind.point_defence or 0) if kind else 0


def intercept_terms(table: Table, vehicle: Unit, shooter: Unit) -> tuple[Term, ...]:
    lead = max(0, table.profile(vehicle).tech - table.profile(shooter).tech)
    terms = (
        Term("Higher Tech Level", lead, "point-defence.roll"),
        Term("Earlier tries this turn", -vehicle.marks.intercepts, "point-defence.roll"),
    )
    return tuple(term for term in terms if term.value)


def intercept_chance(table: Table, vehicle: Unit, shooter: Unit) -> float:
    terms = intercept_terms(table, vehicle, shooter)
    return odds.of_contest(_die(table, vehicle), terms, table.profile(shooter).quality, ())


def is_shot_down(table: Table, shooter: Unit, vehicles: Sequence[Unit]) -> bool:
    for vehicle in vehicles:
        attempt = dice.single(table, vehicle, intercept_terms(table, vehicle, shooter), _die(table, vehicle))
        roll = dice.contest(attempt, dice.single(table, shooter))
        vehicle.marks.intercepts += 1
        roll.note = "Shot down" if roll.successes else ""
        text = "shoots the missile down" if roll.successes else "misses the missile"
        table.tell_of(vehicle, "point-defence.roll", f"{text} with point defence, {dice.scores(roll)}.", cue=roll)
        if roll.successes:
            return True
    return False
