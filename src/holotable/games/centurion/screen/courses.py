"""Moves as a player picks them: by end hex and facing, with the thrust that each takes and what it risks."""

from msgspec import Struct, field
from msgspec.structs import replace

from holotable.engine.decisions import Decision
from holotable.games.centurion import finishing, movement, picks, routes
from holotable.games.centurion.chapters import flight
from holotable.games.centurion.components import ENEMY, Mode
from holotable.games.centurion.finishing import Finish
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.routes import Ending, Route
from holotable.games.centurion.screen.hazards import Hazard, on_arrival, on_the_way
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import bearing, distance, name_of

_ENDINGS = {"hover": "Hover", "stop": "Stop", "ground": "Ground", "hull-down": "Hull down"}


class Waypoint(Struct):
    hex: int
    spent: int
    turn: str
    hazard: Hazard | None


class Arrival(Struct):
    """A way to end a course. Its keys follow the course's."""

    keys: list[str]
    label: str
    brake: int
    velocity: int
    damage: int
    hazards: list[Hazard]


class Drop(Struct):
    """A place on the way for the squads aboard to jump."""

    id: str
    hex: int
    label: str
    # Its keys go in after so many of the course's.
    after: int
    keys: list[str]


class Course(Struct):
    hex: int
    facing: int
    # All with which the move can end in this hex.
    facings: list[int]
    velocity: int
    spent: int
    points: int
    keys: list[str]
    legs: list[Waypoint]
    crash: float
    # Safest first; `arrival` is the place of the one to show.
    arrivals: list[Arrival]
    arrival: int
    exits: bool
    may_exit: bool
    # Whether it could stop short of its ending there, and be steered on.
    may_go_on: bool
    note: str
    mode: Mode
    # It leaves the map at low altitude, and will come back.
    circles: bool
    drops: list[Drop] = field(default_factory=list)
    drop: str = ""


def endings(
    table: Table, decision: Decision[Pick], unit: Unit, velocity: int | None = None, mode: Mode | None = None
) -> list[Ending]:
    """None for a unit that is in hiding, or that the rules drive."""
    if decision.kind == "move" and not any(pick.verb == "move" and pick.unit == unit.id for pick in decision.choices):
        return []
    return routes.endings(table, unit, decision.about, velocity, mode)


def best(table: Table, among: list[Ending], facing: int | None = None) -> Ending:
    """Of endings in one hex: the safest, then facing the enemy, then the slowest."""
    unit, hex = among[0].move.unit, among[0].hex
    enemies = [each.hex for each in table.on_map(ENEMY[unit.side]) if each.hex != hex]
    if enemies:
        ahead = bearing(hex, min(enemies, key=lambda each: distance(hex, each)))
    else:
        ahead = bearing(unit.hex, hex) if unit.hex and unit.hex != hex else _inward(table, unit)

    def rank(ending: Ending) -> tuple[bool, bool, float, bool, int, int, int]:
        aside = min((2 * ending.facing - ahead) % 12, (ahead - 2 * ending.facing) % 12)
        harm = routes.harm(table, ending)
        return ending.facing != facing, ending.exits, harm, ending.grounds, aside, abs(ending.velocity), ending.spent

    return min(among, key=rank)


def course_to(
    table: Table, found: list[Ending], hex: int, facing: int | None, exits: bool, drop: str = ""
) -> Course | None:
    here = [ending for ending in found if ending.hex == hex]
    # From low altitude, circling off the map always beats a fall.
    exits |= all(each.move.mode == "laf" and each.velocity > 0 and (each.exits or each.grounds) for each in here)
    wanted = [ending for ending in here if ending.exits == exits] or here
    if not wanted:
        return None
    ending = best(table, wanted, facing)
    course = _course(table, ending, here)
    if chosen := next((each for each in course.drops if each.id == drop), None):
        _add_drop(table, ending, course, chosen)
    return course


def course_of(table: Table, decision: Decision[Pick], unit: Unit, keys: list[str]) -> Course | None:
    """The course that some keys begin with, if they are a planned route."""
    start = next((pick for pick in decision.choices if keys[:1] == [pick.key] and pick.verb == "move"), None)
    if start is None and decision.kind == "move":
        return None
    steps = [key.split()[1] for key in keys if key.startswith(("enter ", "step ", "back "))]
    last = steps[-1] if steps else name_of(unit.hex)
    mode = flight.mode_of(unit, start) if start else None
    here = [ending for ending in endings(table, decision, unit, mode=mode) if name_of(ending.hex) == last]
    for ending in (each for each in here if each.start == start):
        route = routes.route(table, ending, circles=True).keys
        if route == keys[: len(route)]:
            course = _course(table, ending, here)
            for place, arrival in enumerate(course.arrivals):
                if arrival.keys == keys[len(route) :]:
                    course.arrival = place
                    return course
    return None


def note_on(unit: Unit, velocity: int | None) -> str:
    if unit.kind != "grav":
        return "Route figures: MP spent so far."
    if not velocity:
        return "Aqua hexes are safe. Hatched ones risk a crash, mines or a hard grounding."
    spacing = movement.turn_spacing(velocity)
    hexes = "1 hex" if spacing == 1 else f"{spacing} hexes"
    return f"Route figures: VP spent so far. At velocity {velocity}, go {hexes} straight before each turn."


def _inward(table: Table, unit: Unit) -> int:
    edge = unit.edge or table.state.platoons[unit.platoon].enters if unit.status == "waiting" else None
    return {"north": 6, "east": 9, "south": 0, "west": 3, None: 2 * unit.facing}[edge]


def _course(table: Table, ending: Ending, here: list[Ending]) -> Course:
    route, unit = routes.route(table, ending, circles=True), ending.move.unit
    # Its own hex is a leg only if coming down there is a risk.
    legs = route.legs[1:] if unit.status == "on-map" and not route.legs[0].chance else route.legs
    circles = picks.CIRCLE.key in route.keys
    finishes = finishing.finishes(table, ending)
    unspent = route.after.points if ending.grounds else 0
    arrivals = [_arrival(table, ending, finish, unspent, circles) for finish in finishes]
    order = sorted(range(len(arrivals)), key=lambda place: _plainness(finishes[place], arrivals[place], unit))
    choices = movement.options(table, route.after)
    return Course(
        hex=ending.hex,
        facing=ending.facing,
        facings=sorted({each.facing for each in here}),
        velocity=ending.velocity,
        spent=ending.spent,
        points=ending.move.points,
        keys=route.keys,
        legs=[Waypoint(leg.hex, leg.spent, leg.turn, on_the_way(table, ending, leg)) for leg in legs],
        crash=route.crash,
        arrivals=[arrivals[place] for place in order],
        arrival=0,
        exits=ending.exits,
        may_exit=any(each.exits for each in here),
        may_go_on=bool(route.keys) and not ending.exits and any(pick.verb == "step" for pick in choices),
        note=note_on(unit, ending.velocity),
        mode=ending.move.mode,
        circles=circles,
        drops=_drops(table, ending, route),
    )


def _drops(table: Table, ending: Ending, route: Route) -> list[Drop]:
    found: dict[str, Drop] = {}
    for place, key in enumerate(route.keys if ending.move.mode != "nf" else (), 1):
        verb, *words = key.split()
        hex = int(words[0]) if verb in ("step", "enter") else ending.move.unit.hex if verb == "move" else 0
        for jump in flight.jumps(table, replace(ending.move.unit, hex=hex)) if hex else ():
            name = f"{name_of(hex)} {jump.detail}".rstrip()
            label = f"Drop {'on the roof of' if jump.detail else 'in'} {name_of(hex)}"
            drop = found.setdefault(name, Drop(name, hex, label, place, []))
            drop.keys += [jump.key] * (drop.after == place)
    return list(found.values())


def _add_drop(table: Table, ending: Ending, course: Course, drop: Drop) -> None:
    """With nobody left to jump, stopping may be all that the vehicle can do, and is then not asked."""
    course.keys[drop.after : drop.after] = drop.keys
    course.drop = drop.id
    after = routes.route(table, ending).after
    emptied = replace(after, unit=replace(after.unit, inside=None, outside=None))
    if movement.options(table, emptied) == [picks.STOP]:
        for arrival in course.arrivals:
            arrival.keys = [key for key in arrival.keys if key != picks.STOP.key]


def _plainness(finish: Finish, arrival: Arrival, unit: Unit) -> tuple[bool, float, bool, bool, bool, int]:
    """The least harm first, and then the least done. A crater that is there already is always worth taking."""
    harm = sum(hazard.weight for hazard in arrival.hazards)
    settles = unit.kind == "grav" and finish.landing != "hover"
    return settles, harm, finish.digs, finish.dismounts, finish.landing != "hull-down", finish.brake


def _arrival(table: Table, ending: Ending, finish: Finish, unspent: int, circles: bool) -> Arrival:
    words = "Circle" if circles else "Leave" if ending.exits else "Dig in" if finish.digs else _ENDINGS[finish.landing]
    label = f"{words} and dismount" if finish.dismounts else words
    hazards = list(on_arrival(table, ending, finish, unspent, circles))
    return Arrival(finish.keys, label, finish.brake, finish.velocity, finish.damage, hazards)
