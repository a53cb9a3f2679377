"""The first stage of a battle that follows another: repairs and replacements, one Century after the other."""

from holotable.engine.decisions import Decision, Steps
from holotable.games.centurion import criticals, infantry, mending, picks, sheet
from holotable.games.centurion.campaign import careers, jobs, roster
from holotable.games.centurion.campaign.jobs import Job
from holotable.games.centurion.campaign.ledger import Century, Refit
from holotable.games.centurion.components import SIDES, Side
from holotable.games.centurion.scenario import FULL_SQUAD
from holotable.games.centurion.state import NOWHERE, Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.world import World

DONE = picks.of_text("done", "refitting")


def refit_one(table: Table) -> Steps[bool]:
    carried, refits = table.world.scenario.carried, table.state.refits
    if carried is None:
        return False
    if not refits:
        refits.update({side: _open(table, side, carried.centuries[side]) for side in SIDES})
    side = next((side for side in SIDES if not refits[side].is_done), None)
    if side is None:
        return False
    offered = on_offer(table, side)
    # Open when nothing is on offer, so that it is not skipped as forced: the player is to see how things stand.
    pick = yield Decision(side, "refit", [*(job.pick for job in offered.values()), DONE], offered, open=not offered)
    if pick == DONE:
        _close(table, side)
    else:
        job, unit = offered[pick.key], table.units[pick.unit]
        carry_out(table.world, unit, refits[side], job)
        table.tell(side, job.rule, f"{unit.name}: {job.label}, for {cost_of(job)}.")
    return True


def on_offer(table: Table, side: Side) -> dict[str, Job]:
    refit = table.state.refits[side]
    wanted = (job for unit in roster.members(table.state, side) for job in jobs.jobs_for(table.world, unit, refit))
    return {job.pick.key: able for job in wanted if isinstance(able := jobs.afforded(job, refit), Job)}


def carry_out(world: World, unit: Unit, refit: Refit, job: Job) -> None:
    refit.minutes, refit.men, refit.points = refit.minutes - job.minutes, refit.men - job.men, refit.points - job.points
    if unit.sheet is None:
        if refit.missing[unit.id] == FULL_SQUAD:
            unit.grade = careers.lower(world.scenario.grades.get(unit.side, "regular"))
        refit.missing[unit.id] -= job.men
    elif job.pick.verb == "replace":
        _draw_new(world, unit, refit)
    else:
        mending.mend(world.designs[unit.type], unit.sheet, job.boxes)
        if "destroyed" not in unit.sheet.lost:
            refit.missing.pop(unit.id, None)


def cost_of(job: Job) -> str:
    costs = ((job.minutes, "minute", "minutes"), (job.men, "man", "men"), (job.points, "point", "points"))
    return " and ".join(f"{amount} {one if amount == 1 else many}" for amount, one, many in costs if amount)


def _open(table: Table, side: Side, century: Century) -> Refit:
    depot = table.world.scenario.depot
    refit = Refit(depot.minutes, depot.men, depot.points, {}, [])
    for unit, veteran in zip(roster.members(table.state, side), century.veterans, strict=True):
        if unit.is_vehicle:
            unit.sheet = mending.worn_sheet(table.world.designs[unit.type], veteran.gone)
        if veteran.missing:
            refit.missing[unit.id] = veteran.missing
        if veteran.exploded:
            refit.exploded.append(unit.id)
    for line in century.account:
        table.tell(side, line.rule, line.text)
    return refit


def _draw_new(world: World, vehicle: Unit, refit: Refit) -> None:
    vehicle.sheet = sheet.blank_sheet(world.designs[vehicle.type])
    vehicle.grade = careers.lower(world.scenario.grades.get(vehicle.side, "regular"))
    refit.exploded = [name for name in refit.exploded if name != vehicle.id]
    refit.missing.pop(vehicle.id, None)


def _close(table: Table, side: Side) -> None:
    world, refit, leader = table.world, table.state.refits[side], table.state.leaders[side]
    units, refit.is_done = roster.members(table.state, side), True
    vehicles = [unit for unit in units if unit.is_vehicle]
    if vehicles and not any(jobs.is_fit(world, vehicle, refit) for vehicle in vehicles):
        issued = table.units[leader.seat] if leader.seat else vehicles[0]
        _draw_new(world, issued, refit)
        table.tell(side, "house.campaign-fitness", f"No vehicle is fit, so the Centurion is sent a new {issued.name}.")
    for unit in units:
        if not jobs.is_fit(world, unit, refit):
            _leave_behind(table, unit)
        elif unit.sheet is None:
            unit.men = FULL_SQUAD - refit.missing.get(unit.id, 0)
            unit.missiles = {key: min(count, unit.men) for key, count in unit.missiles.items()}
        elif empty := roster.CREW - criticals.crew_alive(*table.record(unit)):
            refit.empty_seats[unit.id] = empty
    if leader.seat and table.units[leader.seat].status == "absent":
        leader.seat = None
    table.tell_player(side, "campaign.repair", f"takes the field with {len(roster.fielded(table.state, side))} units.")


def _leave_behind(table: Table, unit: Unit) -> None:
    """A squad whose carrier stays behind goes on foot."""
    for squad in table.passengers(unit):
        infantry.unseat(table, squad)
        squad.status = unit.status
    infantry.unseat(table, unit)
    unit.status, unit.hex = "absent", NOWHERE
    table.tell(unit.side, "house.campaign-fitness", f"{unit.name} takes no part in this battle.")
