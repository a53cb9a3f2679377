"""How the computer spends its time in the depot: on whatever gives the most for a minute."""

from copy import deepcopy

from holotable.engine.decisions import Candidate, Decision
from holotable.games.centurion import criticals
from holotable.games.centurion.campaign import jobs, refit, roster
from holotable.games.centurion.campaign.jobs import Job
from holotable.games.centurion.campaign.ledger import Refit
from holotable.games.centurion.components import SIDE, Part, Section, Side
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.sheet import ROLES
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.world import World

# Each as a share of what the whole vehicle is worth. A wreck comes back full of holes.
RECOVERED = 0.7
PARTS: dict[Part, float] = {
    "turret": 0.5,
    "hull-1": 0.15,
    "hull-2": 0.15,
    "commander": 0.2,
    "comm": 0.12,
    "targeting": 0.12,
    "left-vane": 0.15,
    "right-vane": 0.15,
    "thrust-1": 0.04,
    "thrust-2": 0.1,
    "thrust-3": 0.2,
    "ballistic": 0.01,
}
OTHER_PART, FALLEN_SHIELD = 0.03, 0.15
# One box of a section's bottom row. A hole matters less the more armor lies under it.
ARMOR: dict[Section, float] = {
    "turret": 0.02,
    "front": 0.02,
    "left": 0.01,
    "right": 0.01,
    "stern": 0.005,
    "bottom": 0.005,
}
# New vehicles are drawn before any time is spent, and squads get the men that crews have left over.
FIRST, LAST = 1000.0, 1e-6


def candidates(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    stock = table.state.refits[SIDE[decision.side]]
    scored = [
        Candidate(key, worth(table.world, table.units[job.pick.unit], stock, job), "The most for the time")
        for key, job in decision.about.items()
    ]
    return [*scored, Candidate(refit.DONE.key, 0.0, "Nothing more is worth doing")]


def suggestion(table: Table, side: Side) -> list[str]:
    """All the jobs that the computer would order from here, tried out on a copy of the Century."""
    world = table.world
    units, stock = deepcopy((roster.members(table.state, side), table.state.refits[side]))
    wanted = {unit.id: jobs.jobs_for(world, unit, stock) for unit in units}
    keys: list[str] = []
    while True:
        best, most = None, 0.0
        for unit in units:
            for job in (jobs.afforded(job, stock) for job in wanted[unit.id]):
                if isinstance(job, Job) and (value := worth(world, unit, stock, job)) > most:
                    best, most = (unit, job), value
        if best is None:
            return keys
        unit, job = best
        refit.carry_out(world, unit, stock, job)
        wanted[unit.id] = jobs.jobs_for(world, unit, stock)
        keys.append(job.pick.key)


def worth(world: World, unit: Unit, stock: Refit, job: Job) -> float:
    if unit.sheet is None:
        return LAST * job.men
    if job.pick.verb == "replace":
        return FIRST + unit.price + (unit.id in stock.exploded) / 2
    if job.pick.detail == jobs.ESSENTIALS:
        return RECOVERED * unit.price / job.minutes
    return _share(world, unit, job) * unit.price / job.minutes if jobs.is_fit(world, unit, stock) else -1.0


def _share(world: World, vehicle: Unit, job: Job) -> float:
    design, record = world.designs[vehicle.type], vehicle.sheet
    assert record is not None
    if job.section:
        return sum(ARMOR[job.section] / (design.depth[job.section] - box.row) for box in job.boxes)
    assert job.part is not None
    shielded = next((section for section in design.vehicle.shields if job.part.startswith(f"{section}-shield")), None)
    if shielded and not criticals.shield_factor(design, record, shielded):
        return FALLEN_SHIELD
    is_only_wounded = any(role == job.part and not criticals.is_dead(design, record, role) for role in ROLES)
    return OTHER_PART if is_only_wounded else PARTS.get(job.part, OTHER_PART)
