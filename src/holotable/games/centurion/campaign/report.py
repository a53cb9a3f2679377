"""What a screen shows of a campaign: both careers, and a side's own depot while it is there."""

from msgspec import Struct
from msgspec.structs import asdict

from holotable.engine.decisions import Refusal
from holotable.games.centurion.campaign import careers, jobs, quartermaster, refit, roster
from holotable.games.centurion.campaign.careers import Career
from holotable.games.centurion.campaign.jobs import Job
from holotable.games.centurion.campaign.ledger import Refit
from holotable.games.centurion.components import SIDES, Grade, Section, Side
from holotable.games.centurion.scenario import FULL_SQUAD
from holotable.games.centurion.sheet import Box
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table


class JobView(Struct):
    key: str
    label: str
    rule: str
    cost: str
    boxes: list[Box]
    # For armor.
    section: Section | None
    refusal: str | None


class Berth(Struct):
    unit: str
    is_fit: bool
    is_exploded: bool
    # A squad's strength.
    men: int
    grade: Grade
    jobs: list[JobView]


class DepotView(Struct):
    # What the scenario gave of each, and what is left.
    given: dict[str, int]
    minutes: int
    men: int
    points: int
    berths: list[Berth]
    # The jobs that the computer would order from here.
    suggestion: list[str]


class CampaignView(Struct):
    # As they came to the battle or, once it is over, as they leave it.
    careers: dict[Side, Career]
    depot: DepotView | None
    # Its last battle has been fought. With no winner, it is drawn.
    is_over: bool
    winner: Side | None


def view(table: Table, side: Side | None) -> CampaignView | None:
    scenario, state = table.world.scenario, table.state
    if scenario.campaign is None and scenario.carried is None:
        return None
    career = careers.after if state.result else careers.before
    is_refitting = side in state.refits and state.stage == "refit" and not state.result
    depot = _depot(table, side) if side and is_refitting else None
    both = {each: career(table, each) for each in SIDES}
    is_over = bool(state.result and scenario.carried and scenario.campaign and scenario.campaign.next is None)
    winner = next((each for each in SIDES if is_over and sum(both[each].results) > 0), None)
    return CampaignView(both, depot, is_over, winner)


def _depot(table: Table, side: Side) -> DepotView:
    stock = table.state.refits[side]
    berths = [_berth(table, unit, stock) for unit in roster.members(table.state, side)]
    suggestion = [] if stock.is_done else quartermaster.suggestion(table, side)
    return DepotView(asdict(table.world.scenario.depot), stock.minutes, stock.men, stock.points, berths, suggestion)


def _berth(table: Table, unit: Unit, stock: Refit) -> Berth:
    return Berth(
        unit=unit.id,
        is_fit=jobs.is_fit(table.world, unit, stock),
        is_exploded=unit.id in stock.exploded,
        men=0 if unit.is_vehicle else FULL_SQUAD - stock.missing.get(unit.id, 0),
        grade=unit.grade,
        jobs=[] if stock.is_done else [_job(job, stock) for job in jobs.jobs_for(table.world, unit, stock)],
    )


def _job(whole: Job, stock: Refit) -> JobView:
    able = jobs.afforded(whole, stock)
    job, refusal = (whole, able.reason) if isinstance(able, Refusal) else (able, None)
    return JobView(job.pick.key, job.label, job.rule, refit.cost_of(job), [*job.boxes], job.section, refusal)
