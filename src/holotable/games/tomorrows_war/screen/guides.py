"""Ranges and reach, as outlines to draw."""

from collections.abc import Sequence

import shapely

from holotable.games.tomorrows_war import hiding, measure, movement, routes, shots
from holotable.games.tomorrows_war.picks import Trip
from holotable.games.tomorrows_war.profiles import FIGURE_RADIUS
from holotable.games.tomorrows_war.screen.forms import Guide
from holotable.games.tomorrows_war.screen.words import about
from holotable.games.tomorrows_war.state import Unit
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import Point
from holotable.geometry.ways import Region, region

SMOOTHNESS = 2


def reach(table: Table, trips: Sequence[Trip]) -> list[Guide]:
    found = []
    for trip in trips:
        if ground := routes.reach(table, trip):
            words = "Get out" if trip.unit.carrier else f"{trip.pace.title()} {about(movement.allowance(table, trip))}"
            found.append(Guide(words, "move.path", ground))
    return found


def ranges(table: Table, unit: Unit, is_spotting: bool) -> list[Guide]:
    """Measured from the edges of its models, as it will stand."""
    if not unit.spots:
        return []
    bases, optimum = measure.bases(unit), table.profile(unit).optimum
    if is_spotting:
        far = hiding.spot_range(table, unit)
        return [Guide(f"Spots within {about(far)}", "ruling.spot-range", _round(table, unit, bases, far))]
    found = (
        [Guide(f"Optimum {about(optimum)}", "fire.optimum", _round(table, unit, bases, optimum))]
        if unit.figures
        else []
    )
    weapons = table.world.weapons
    launchers = [unit.spots[n] for n in unit.able if weapons[unit.figures[n].weapon].power][:1]
    if launchers or any(weapons[name].power for name in shots.mounted(table, unit)):
        near = shots.MISSILE_MINIMUM
        found.append(Guide(f"No ATGM within {about(near)}", "atgm.minimum-range", _round(table, unit, launchers, near)))
    return found


def _round(table: Table, unit: Unit, figures: Sequence[Point], far: int) -> Region:
    if unit.figures:
        return region(shapely.MultiPoint(list(figures)).buffer(far + FIGURE_RADIUS), SMOOTHNESS)
    return region(shapely.Polygon(measure.hull(table, unit).corners).buffer(far), SMOOTHNESS)
