"""Shooting down missiles that have hit."""

from msgspec import Struct

from holotable.engine.decisions import Decision, Steps
from holotable.games.centurion import criticals, picks
from holotable.games.centurion.components import Section
from holotable.games.centurion.rounds import Round
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table

MISSILES = ("smlm", "tvlg", "guided")


class Salvo(Struct):
    """One unit's hits on one target that have yet to land."""

    # For an aircraft or a round from off the map, a stand-in that is not among the table's units.
    firer: Unit
    target: str
    hits: list[Round]
    # The missile that a Vulcan may now engage.
    incoming: Round | None = None
    # Once the location is known.
    section: Section | None = None


def numbers(table: Table, vehicle: Unit) -> tuple[int, ...]:
    """Those of its best working Vulcan, for engaging 1, 2, 3 ... missiles."""
    working = criticals.working_mounts(*table.record(vehicle))
    return max((mount.weapon.numbers for mount in working if mount.weapon.kind == "vulcan"), default=())


def defend(table: Table, vehicle: Unit, salvo: Salvo) -> Steps[None]:
    """Take the missiles that it shoots down out of the salvo."""
    missiles, now = [hit for hit in salvo.hits if hit.kind in MISSILES], vehicle.now
    if not missiles or not (line := numbers(table, vehicle)):
        return
    if now.engages is None:
        choices = [picks.of_number("engage", count) for count in range(len(line), -1, -1)]
        now.engages = (yield Decision(vehicle.side, "vulcan", choices, salvo)).number
        table.tell_of(vehicle, "vulcan.declare", f"sets its Vulcan to engage {now.engages or 'none'} this turn.")
    assert now.engages is not None
    for missile in missiles:
        if now.engaged >= now.engages:
            break
        salvo.incoming = missile
        if (yield Decision(vehicle.side, "intercept", (picks.INTERCEPT, picks.DECLINE), salvo)) == picks.INTERCEPT:
            now.engaged += 1
            if table.test(vehicle, f"its Vulcan to stop the {missile.name}", line[now.engages - 1], "vulcan.engage"):
                salvo.hits.remove(missile)
    salvo.incoming = None
