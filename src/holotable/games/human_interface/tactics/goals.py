"""What the scenario's goals ask of a side, and each Character's part in it."""

from functools import lru_cache, partial

from msgspec import Struct, field

from holotable.engine.triggers import Condition, hold
from holotable.games.human_interface import doors, movement, muster, victory
from holotable.games.human_interface.scenario import Measure
from holotable.games.human_interface.state import Model
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.tactics.ground import FAR, around, distances, opens_doors
from holotable.games.human_interface.tactics.weights import LOCKED_DOOR
from holotable.games.human_interface.world import Site, World


class Aims(Struct):
    """Read once from the goals that a side wins or scores by."""

    # All that a win needs, short of leaving.
    work: list[Condition[Measure]] = field(default_factory=list)
    sites: list[str] = field(default_factory=list)
    # Terminals that a win needs, those that a Hacker must stand at, and the points that each pays a turn.
    vital: list[str] = field(default_factory=list)
    manned: list[str] = field(default_factory=list)
    rent: dict[str, int] = field(default_factory=dict)
    infection_pays: int = 0
    kill_pays: int = 0
    # Profiles to destroy, and to bring out.
    quarry: list[str] = field(default_factory=list)
    captives: list[str] = field(default_factory=list)
    leaves: bool = False
    # How many must leave.
    leavers: int = 0
    exit_pays: int = 0

    @property
    def is_race(self) -> bool:
        """Whether objectives score, and knock-outs do not."""
        return bool(self.sites) and not (self.work or self.kill_pays)


class Task(Struct):
    """Where one Character should be heading."""

    distance: list[int]
    # What a square of progress is worth, until it is within `near`.
    weight: float = 1.0
    near: int = 0
    may_leave: bool = False
    # A friend to drag there.
    load: Model | None = None
    # From farther than `due` it can hardly arrive in time, and each square costs `lateness` more.
    due: int = FAR
    lateness: float = 0

    def worth(self, square: int) -> float:
        far = self.distance[square]
        return -self.weight * max(0, far - self.near) - self.lateness * max(0, far - self.due)


@lru_cache(maxsize=64)
def aims_of(world: World, side: str) -> Aims:
    aims = Aims()
    for goal in world.scenario.goals:
        if side not in (goal.then.win, goal.then.score):
            continue
        wanted = [condition.of for condition in goal.if_ if condition.at_least]
        for measure in [*wanted, *([goal.then.per] if goal.then.per else [])]:
            _note(world, aims, measure, 0 if goal.then.win else goal.then.points)
        if goal.then.win:
            aims.work += [each for each in goal.if_ if each.of.count not in ("exited", "turn")]
            aims.leavers = max([aims.leavers, *(each.at_least or 0 for each in goal.if_ if each.of.count == "exited")])
    return aims


def open_sites(table: Table, side: str) -> list[Site]:
    names = aims_of(table.world, side).sites
    return [site for site in table.world.objectives if site.id in names and site.id not in table.state.secured]


def destinations(table: Table, side: str) -> list[int]:
    """The sets of squares that the side has yet to reach."""
    aims, floor = aims_of(table.world, side), table.floor
    squares = [site.square for site in open_sites(table, side)]
    squares += [model.square for model in table.fallen if model.team == side and model.profile in aims.captives]
    return [around(floor, square) for square in squares] + ([table.world.exits] if aims.leaves else [])


def is_locked_out(world: World, side: str) -> bool:
    """Whether, from the start, a locked door lies on the way to something that the side must reach."""
    state, aims, floor = muster.start(world), aims_of(world, side), world.floor
    squares = [site.square for site in world.sites.values() if site.id in (*aims.sites, *aims.manned)]
    squares += [model.square for model in state.models.values() if model.profile in aims.captives]
    starts = [model.square for model in state.models.values() if model.team == side and model.status == "standing"]
    start = starts[0] if starts else floor.square(world.forces[side].start[0])
    ways = [around(floor, square) for square in squares] + ([world.exits] if aims.leaves else [])
    return any(distances(floor, way, state.locked)[start] > distances(floor, way)[start] for way in ways)


def terminal_worth(table: Table, side: str, site: Site) -> float:
    """For the win or the points that it gives, the doors that it opens, and the cover that it cancels."""
    aims, floor, barred = aims_of(table.world, side), table.floor, doors.barred(table, side)
    turns = table.world.scenario.turns - table.state.turn + 1
    worth = (
        table.weights.vital_terminal * (site.id in aims.vital) + table.weights.point * aims.rent.get(site.id, 0) * turns
    )
    for goal in destinations(table, side) if site.doors & barred else ():
        now, then = distances(floor, goal, barred), distances(floor, goal, barred & ~site.doors)
        worth += 2 * max((now[model.square] - then[model.square] for model in table.standing[side]), default=0)
    weakens = any(each.per and each.per.count == "held" for each in table.world.specials)
    return worth + table.weights.terminal * (site.is_security + weakens)


def task_of(table: Table, model: Model) -> Task:
    side, aims = model.team, aims_of(table.world, model.team)
    sites = open_sites(table, side)
    is_hacking = model.id == table.state.teams[side].hacker and not _is_called_away(table, model, aims, sites)
    if is_hacking and (task := _hacker_task(table, model, aims)):
        return task
    for captive in table.members(side):
        if captive.profile in aims.captives and captive.status != "exited":
            return _rescue(table, model, captive)
    if site := _assigned(table, model, sites) or _seconded(table, model, aims, sites):
        onward = _to(table, side, table.world.exits)[site.square] if aims.leaves and aims.work else 0
        task = _errand(table, model, around(table.floor, site.square), onward + 3)
        task.weight += table.weights.racing * bool(table.watchers[side])
        return task
    if quarry := [enemy for enemy in table.enemies[side] if enemy.profile in aims.quarry]:
        reach = table.loadouts[model.id].effective_range
        return Task(_to(table, side, 1 << quarry[0].square), table.weights.escorting, min(reach, 4))
    is_done = hold(aims.work, partial(victory.measure, table))
    if aims.leaves and (is_done or not sites or _is_time_to_go(table, model)):
        task = _way_out(table, model)
        task.may_leave = is_done or (bool(sites) and table.state.turn == table.world.scenario.turns)
        return task
    return _escort(table, model, aims, sites)


def _note(world: World, aims: Aims, measure: Measure, points: int) -> None:
    match measure.count:
        case "secured":
            named = measure.of or [site.id for site in world.sites.values() if not site.is_security]
            aims.sites += named
            aims.vital += [name for name in named if name in world.terminals]
        case "held" | "manned":
            named = measure.of or list(world.terminals)
            aims.manned += named if measure.count == "manned" else []
            aims.vital += [] if points else named
            aims.rent |= dict.fromkeys(named, points)
        case "removed":
            aims.quarry += measure.of
        case "exited":
            aims.leaves = bool(world.exits)
            aims.exit_pays += points
            aims.captives += measure.of
        case "fallen":
            aims.kill_pays += points
        case "infections":
            aims.infection_pays += points


def _to(table: Table, side: str, goal: int) -> list[int]:
    return distances(table.floor, goal, doors.barred(table, side))


def _errand(table: Table, model: Model, goal: int, onward: int) -> Task:
    """The fewer turns there are to spare, the more each square counts."""
    distance, turns = _to(table, model.team, goal), table.world.scenario.turns - table.state.turn + 1
    spare = turns - (distance[model.square] + onward) / table.weights.squares_a_turn
    return Task(distance, 1 + table.weights.haste * min(1, max(0, (3 - spare) / 2)))


def _way_out(table: Table, model: Model) -> Task:
    task, turns_after = _errand(table, model, table.world.exits, 0), table.world.scenario.turns - table.state.turn
    task.due, task.lateness = turns_after * (_stride(table, model) - 1), table.weights.lateness
    return task


def _is_time_to_go(table: Table, model: Model) -> bool:
    turns, slack = table.world.scenario.turns - table.state.turn + 1, table.weights.leaving_early
    far = _to(table, model.team, table.world.exits)[model.square]
    return bool(slack) and turns - far / table.weights.squares_a_turn < slack


def _journey(table: Table, model: Model, site: Site) -> tuple[bool, float]:
    """Whether anybody would do as well for this errand, and how far it is."""
    goal = around(table.floor, site.square)
    far, free = _to(table, model.team, goal)[model.square], distances(table.floor, goal)[model.square]
    hindrance = 4 * (model.id == table.state.teams[model.team].hacker)
    if not table.weights.shares_work or far >= FAR:
        return True, far + hindrance
    is_needed = far > free + LOCKED_DOOR / 2 and opens_doors(table.loadouts[model.id])
    slowness = (table.weights.squares_a_turn + 1) / _stride(table, model)
    return not is_needed, slowness * ((far + 2 * free) / 3 if is_needed else far) + hindrance


def _stride(table: Table, model: Model) -> int:
    return movement.allowance(table, model, 0) + movement.LATER_MOVE


def _assigned(table: Table, model: Model, sites: list[Site]) -> Site | None:
    """Each site goes to the nearest Character that has none yet. The Hacker is the last resort."""
    side = model.team
    pairs = sorted(
        (*_journey(table, member, site), n, member.id)
        for n, site in enumerate(sites)
        for member in table.standing[side]
    )
    taken: dict[int, str] = {}
    turns = table.world.scenario.turns - table.state.turn + 1
    for _, far, number, member in pairs:
        is_in_reach = far < (FAR if aims_of(table.world, side).work else turns * (table.weights.squares_a_turn + 1))
        if is_in_reach and number not in taken and member not in taken.values():
            taken[number] = member
    return next((sites[number] for number, member in taken.items() if member == model.id), None)


def _seconded(table: Table, model: Model, aims: Aims, sites: list[Site]) -> Site | None:
    """In a race, one with no errand backs up the nearest that still leaves it time to get out."""
    if not (table.weights.racing and aims.is_race and sites):
        return None
    side, turns = model.team, table.world.scenario.turns - table.state.turn
    site = min(sites, key=lambda each: _journey(table, model, each))
    onward = _to(table, side, table.world.exits)[site.square] if aims.leaves else 0
    far = _to(table, side, around(table.floor, site.square))[model.square]
    return site if far + onward <= turns * (_stride(table, model) - 1) else None


def _is_called_away(table: Table, hacker: Model, aims: Aims, sites: list[Site]) -> bool:
    """From terminals that no goal names, to an errand or to the exit."""
    if not table.weights.shares_work or aims.manned or aims.vital or aims.rent:
        return False
    return bool(_assigned(table, hacker, sites)) or (aims.leaves and _is_time_to_go(table, hacker))


def _hacker_task(table: Table, model: Model, aims: Aims) -> Task | None:
    """Beside a terminal that it must man, or the one that best repays the walk."""
    side, floor = model.team, table.floor
    if aims.manned:
        task = _errand(table, model, around(floor, table.world.terminals[aims.manned[0]].square), 0)
        is_held = table.state.terminals[aims.manned[0]].holder == side
        if table.state.turn == table.world.scenario.turns:
            task.weight = 30 + table.weights.downfall * table.weights.indispensable
        else:
            task.weight += (not is_held) + table.weights.manning
            # Once it is taken, she may keep out of the fire, within an easy Move.
            task.near = 3 * bool(is_held and table.weights.manning)
        return task
    best, goal = 0.0, 0
    region = floor.router(doors.barred(table, side)).region(model.square)
    for name, site in table.world.terminals.items() if table.state.turn < table.world.scenario.turns else ():
        if table.state.terminals[name].holder != side and (beside := around(floor, site.square) & region):
            gain = (
                terminal_worth(table, side, site) - 2 * table.weights.terminal - _to(table, side, beside)[model.square]
            )
            if gain > best:
                best, goal = gain, beside
    return Task(_to(table, side, goal), 2.0) if goal else None


def _rescue(table: Table, model: Model, captive: Model) -> Task:
    exits, floor = table.world.exits, table.floor
    if captive is model:
        task = _way_out(table, model)
        task.weight, task.may_leave = task.weight + 1, True
        return task
    if captive.status == "standing" and table.weights.guarding:
        # Where her next Move will end: waiting at the exit would only draw OPFOR there.
        way, square = _to(table, model.team, exits), captive.square
        for _ in range(movement.allowance(table, captive, 0)):
            square = min((square, *(to for to, _ in floor.steps[square])), key=way.__getitem__)
        return Task(_to(table, model.team, 1 << square), _way_out(table, captive).weight / 2, 2)
    if captive.status == "standing":
        return Task(_to(table, model.team, exits), table.weights.escorting, 2)
    if table.is_adjacent(model.square, captive.square):
        task = _errand(table, model, exits, 0)
        task.weight, task.load, task.may_leave = task.weight + 1.5, captive, True
        return task
    return _errand(table, model, around(floor, captive.square), _to(table, model.team, exits)[captive.square])


def _escort(table: Table, model: Model, aims: Aims, sites: list[Site]) -> Task:
    """With no errand of its own: near the last of the work, or the Hacker's post, or the enemy."""
    side, floor = model.team, table.floor
    if sites:
        last = min(sites, key=lambda site: _to(table, side, table.world.exits)[site.square])
        return Task(_to(table, side, around(floor, last.square)), table.weights.escorting, 3)
    if posts := aims.manned or aims.vital:
        return Task(_to(table, side, around(floor, table.world.terminals[posts[0]].square)), table.weights.escorting, 2)
    enemies = sum(1 << enemy.square for enemy in table.watchers[side] or table.enemies[side])
    reach = min(table.loadouts[model.id].effective_range, 4)
    weight = table.weights.hunting if table.watchers[side] else table.weights.escorting
    return Task(_to(table, side, enemies or 1 << model.square), weight, reach)
