"""What one battle of a campaign hands on to the next."""

from collections.abc import Iterator
from itertools import cycle

from msgspec.structs import replace

from holotable.games.centurion import criticals, sheet
from holotable.games.centurion.campaign import careers, roster
from holotable.games.centurion.campaign.ledger import Carried, Century, Veteran
from holotable.games.centurion.components import SIDES, Components, Side
from holotable.games.centurion.scenario import FULL_SQUAD, Platoon, Recruit, Scenario
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table

LOWEST_RATING, HIGHEST_RATING = -5, 10


def carry_over(table: Table, following: Scenario) -> Scenario:
    """The next scenario with the two Centuries in place of its own forces, or of its budget."""
    reviews = {side: careers.after(table, side) for side in SIDES}
    centuries = {
        side: Century(
            advancement=career.advancement,
            tally=career.tally,
            results=tuple(career.results),
            veterans=tuple(_veteran(table, unit) for unit in roster.members(table.state, side)),
            account=tuple(career.account),
        )
        for side, career in reviews.items()
    }
    types = {unit.type for unit in table.units.values()}
    designs = tuple(each for each in table.world.components.vehicles if each.home_built and each.id in types)
    attached = [platoon for platoon in following.platoons if not roster.is_own(platoon)]
    return replace(
        following,
        platoons=(*_platoons(table, following), *attached),
        budget=None,
        leadership={side: max(LOWEST_RATING, min(HIGHEST_RATING, each.rating)) for side, each in reviews.items()},
        grades={side: career.grade for side, career in reviews.items()},
        carried=Carried(centuries, designs),
    )


def with_designs(scenario: Scenario, components: Components) -> Components:
    """The components, with the home-built vehicles that the campaign brings along."""
    known = {vehicle.id for vehicle in components.vehicles}
    designs = [each for each in (scenario.carried.designs if scenario.carried else ()) if each.id not in known]
    return replace(components, vehicles=(*components.vehicles, *designs)) if designs else components


def _veteran(table: Table, unit: Unit) -> Veteran:
    refit = table.state.refits.get(unit.side)
    missing = refit.missing.get(unit.id, 0) if refit and unit.status == "absent" else None
    if not unit.is_vehicle:
        return Veteran(missing=FULL_SQUAD - unit.men + unit.dying if missing is None else missing)
    if unit.status == "exploded" or (refit and unit.id in refit.exploded):
        return Veteran(exploded=True)
    design, record = table.record(unit)
    if missing is None:
        missing = criticals.crew_alive(design, record) - roster.crew_left(table, unit)
    record = sheet.copy_of(record)
    sheet.mark(design, record, sheet.doomed(design, record))
    return Veteran({section: tuple(rows) for section, rows in record.gone.items() if any(rows)}, missing)


def _platoons(table: Table, following: Scenario) -> Iterator[Platoon]:
    """In the same order as before, so that every unit keeps its number."""
    orders = {side: cycle(_orders(following, side)) for side in SIDES}
    for number, platoon in enumerate(table.state.platoons):
        if roster.is_own(platoon):
            yield replace(next(orders[platoon.side]), name=platoon.name, units=tuple(_recruits(table, number)))


def _orders(following: Scenario, side: Side) -> list[Platoon]:
    """The platoons whose zones and edges a Century's own take over, in turn."""
    if budget := following.budget:
        return [Platoon(side, (), enters=budget.edges[side], velocity=budget.velocity)]
    return [platoon for platoon in following.platoons if platoon.side == side and roster.is_own(platoon)]


def _recruits(table: Table, number: int) -> Iterator[Recruit]:
    platoon, units = table.state.platoons[number], iter(table.platoons[number])
    seat = None if roster.has_lost_centurion(table, platoon.side) else table.state.leaders[platoon.side].seat
    for recruit in platoon.units:
        for _ in range(recruit.count):
            is_seat = next(units).id == seat
            yield Recruit(recruit.type, carrying=recruit.carrying, centurion=is_seat, gunnery=recruit.gunnery)
            if recruit.carrying:
                next(units)
