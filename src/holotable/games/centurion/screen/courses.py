"""Moves as a player picks them: by end hex and facing, with the thrust that each takes and what it risks."""

from collections.abc import Iterator

from msgspec import Struct

from holotable.engine.decisions import Decision
from holotable.games.centurion import movement, routes
from holotable.games.centurion.components import ENEMY
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.routes import Ending, Finish, Leg
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import bearing, distance, name_of

_ENDINGS = {"hover": "Hover", "stop": "Stop", "ground": "Ground", "hull-down": "Hull down"}


class Hazard(Struct):
    hex: int
    title: str
    text: str
    rule: str
    # The damage to expect, by which the worst is told first.
    weight: float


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


def endings(table: Table, decision: Decision[Pick], unit: Unit, velocity: int | None = None) -> list[Ending]:
    return [] if unit.concealed else routes.endings(table, unit, decision.about, velocity)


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


def course_to(table: Table, found: list[Ending], hex: int, facing: int | None, exits: bool) -> Course | None:
    here = [ending for ending in found if ending.hex == hex]
    wanted = [ending for ending in here if ending.exits == exits] or here
    return _course(table, best(table, wanted, facing), here) if wanted else None


def course_of(table: Table, decision: Decision[Pick], unit: Unit, keys: list[str]) -> Course | None:
    """The course that some keys begin with, if they are a planned route."""
    start = next((pick for pick in decision.choices if keys[:1] == [pick.key] and pick.verb == "move"), None)
    if start is None and decision.kind == "move":
        return None
    steps = [key.split()[1] for key in keys if key.startswith(("enter ", "step ", "back "))]
    last = steps[-1] if steps else name_of(unit.hex)
    here = [ending for ending in endings(table, decision, unit) if name_of(ending.hex) == last]
    for ending in (each for each in here if each.start == start):
        route = routes.route(table, ending).keys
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
        return "Aqua hexes are safe. Hatched ones risk a crash or a hard grounding."
    spacing = movement.turn_spacing(velocity)
    hexes = "1 hex" if spacing == 1 else f"{spacing} hexes"
    return f"Route figures: VP spent so far. At velocity {velocity}, go {hexes} straight before each turn."


def _inward(table: Table, unit: Unit) -> int:
    edge = table.state.platoons[unit.platoon].enters if unit.status == "waiting" else None
    return {"north": 6, "east": 9, "south": 0, "west": 3, None: 2 * unit.facing}[edge]


def _course(table: Table, ending: Ending, here: list[Ending]) -> Course:
    route, unit = routes.route(table, ending), ending.move.unit
    legs = route.legs[1:] if unit.status == "on-map" else route.legs
    finishes = routes.finishes(table, ending)
    unspent = route.after.points if ending.grounds else 0
    arrivals = [_arrival(table, ending, finish, unspent) for finish in finishes]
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
        legs=[Waypoint(leg.hex, leg.spent, leg.turn, _speeding(table, ending, leg)) for leg in legs],
        crash=route.crash,
        arrivals=[arrivals[place] for place in order],
        arrival=0,
        exits=ending.exits,
        may_exit=any(each.exits for each in here),
        may_go_on=bool(route.keys) and not ending.exits and any(pick.verb == "step" for pick in choices),
        note=note_on(unit, ending.velocity),
    )


def _plainness(finish: Finish, arrival: Arrival, unit: Unit) -> tuple[bool, float, bool, bool, bool, int]:
    """The least harm first, and then the least done. A crater that is there already is always worth taking."""
    harm = sum(hazard.weight for hazard in arrival.hazards)
    settles = unit.kind == "grav" and finish.landing != "hover"
    return settles, harm, finish.digs, finish.dismounts, finish.landing != "hull-down", finish.brake


def _arrival(table: Table, ending: Ending, finish: Finish, unspent: int) -> Arrival:
    words = "Leave" if ending.exits else "Dig in" if finish.digs else _ENDINGS[finish.landing]
    label = f"{words} and dismount" if finish.dismounts else words
    hazards = list(_on_arrival(table, ending, finish, unspent))
    return Arrival(finish.keys, label, finish.brake, finish.velocity, finish.damage, hazards)


def _speeding(table: Table, ending: Ending, leg: Leg) -> Hazard | None:
    if not leg.chance:
        return None
    speed, terrain = abs(ending.velocity), table.field.terrain[leg.hex].name.lower()
    text = (
        f"Velocity {speed} is {speed - leg.limit} over the limit there ({terrain}). Roll {max(leg.number, 1)} or less "
        f"on a D10, or take {leg.damage} damage, shared between front and bottom."
    )
    return Hazard(
        leg.hex, f"{leg.chance:.0%} crash risk in {name_of(leg.hex)}", text, "speed.roll", leg.chance * leg.damage
    )


def _on_arrival(table: Table, ending: Ending, finish: Finish, unspent: int) -> Iterator[Hazard]:
    hex, where = ending.hex, name_of(ending.hex)
    toll = f"takes {finish.damage} bottom damage" if finish.damage else "takes no damage, having braked to 0"
    if ending.exits:
        yield Hazard(hex, "Leaves the battle", "A unit that leaves the map never comes back.", "ruling.map-edge", 100)
    elif ending.grounds:
        text = f"It leaves {unspent} VP unspent, so it must ground, and {toll}."
        yield Hazard(hex, f"Forced grounding in {where}", text, "grav.spend-all", finish.damage)
    elif finish.damage:
        text = f"It cannot brake below {finish.velocity}, and so {toll}."
        yield Hazard(hex, f"Hard grounding in {where}", text, "grounding.damage", finish.damage)
    elif later := routes.next_turn_damage(table, ending, finish):
        text = (
            f"At velocity {finish.velocity} on this heading, every move next turn grounds it or risks a crash: "
            f"expect {later} damage at best. Brake more, or face another way."
        )
        yield Hazard(hex, "No safe move next turn", text, "grav.spend-all", later)
