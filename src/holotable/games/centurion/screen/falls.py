"""Something aimed at a hex, before it is committed: what it covers, where a miss goes, and whom it may catch."""

from math import prod

from msgspec import Struct, field
from msgspec.structs import replace

from holotable.engine.decisions import Outcome, Refusal, Sum, Term, total
from holotable.games.centurion import targeting, to_hit
from holotable.games.centurion.chapters import (
    aiming,
    air_attacks,
    aircraft,
    guns,
    hidden,
    missions,
    naval,
    smoke,
    sorties,
)
from holotable.games.centurion.chapters.aiming import Aiming
from holotable.games.centurion.components import ENEMY
from holotable.games.centurion.offboard import Craft
from holotable.games.centurion.screen import ways
from holotable.games.centurion.screen.effects import effect_of
from holotable.games.centurion.screen.ways import Aimable
from holotable.games.centurion.support import LOAD_NAMES
from holotable.games.centurion.table import D10, Table, chance
from holotable.geometry.hexes import COLUMN, DIRECTIONS, bearing, distance, name_of, neighbour, opposite

# Rarer scatters are counted, but not drawn or listed.
LEAST_SHOWN = 0.002
MOST_CAUGHT = 6
_VERBS = {"minefield": "Lay mines in", "drop": "Drop it over", "landing": "Land in", "smoke": "Fire smoke at"}


class Zone(Struct):
    label: str
    hexes: list[int]


class Fall(Struct):
    hex: int
    direction: int
    directions: list[int]
    refusal: Refusal | None
    keys: list[str] = field(default_factory=list)
    label: str = ""
    # Innermost first, if it is on target.
    zones: list[Zone] = field(default_factory=list)
    # The chance of each other hex that it may come down in.
    scatter: dict[int, float] = field(default_factory=dict)
    sum: Sum | None = None
    chance: float = 1.0
    caption: str = "on target"
    note: str = ""
    caught: list[Outcome] = field(default_factory=list)


def fall(table: Table, way: Aimable, hex: int, direction: int | None) -> Fall:
    aim, hex = way.aim, way.aim.hex or hex
    directions = list(range(ways.directions(aim)))
    direction = (_towards_the_enemy(table, aim, hex) if direction is None else direction) % (len(directions) or 1)
    found = Fall(hex, direction, directions, None if aim.hex else aiming.objection(table, aim, hex))
    if found.refusal:
        return found
    found.keys, found.label = ways.keys_for(way, hex, direction), _label(way, hex)
    if aim.rule == "air.strafe-path":
        _strafe(table, replace(_fighter(table, aim), hex=hex, facing=direction, task="strafe"), found)
        return found
    found.zones = _zones(table, way, hex, direction)
    if terms := _terms(table, way, hex):
        found.sum = Sum.of("Needs", terms)
        found.chance, found.note = chance(found.sum.total), _note(table, way, hex)
        spread = landings(table, hex, found.chance)
        found.scatter = {each: odds for each, odds in spread.items() if each != hex and odds >= LEAST_SHOWN}
        found.caught = [] if effect_of(aim)[2] else _caught(table, aim, spread)
    return found


def landings(table: Table, aimed: int, on_target: float) -> dict[int, float]:
    """The chance of each hex. What is missing from the whole is lost off the map."""
    found, farther = {aimed: on_target}, 1 - len(DIRECTIONS) / len(D10)
    for direction in DIRECTIONS:
        hex, odds = aimed, (1 - on_target) / len(D10)
        while (hex := neighbour(hex, direction)) in table.field.grid:
            found[hex], odds = odds, odds * farther
    return found


def _fighter(table: Table, aim: Aiming) -> Craft:
    return next(craft for craft in aircraft.aloft(table) if craft.name == aim.title)


def _towards_the_enemy(table: Table, aim: Aiming, hex: int) -> int:
    """A line of smoke lies across that way."""
    grid = table.field.grid
    enemies = [unit.hex for unit in table.on_map(ENEMY[aim.side]) if unit.hex != hex]
    middle = (grid.columns + 1) // 2 * COLUMN + (grid.rows + 1) // 2
    goal = min(enemies, key=lambda each: distance(hex, each), default=middle)
    way = bearing(hex, goal) if goal != hex else 0
    return (way + 3) // 2 if aim.payload == "smoke" and aim.radius else way // 2


def _label(way: Aimable, hex: int) -> str:
    aim, where = way.aim, name_of(hex)
    if aim.rule == "smoke.grenade":
        return "Throw the grenade"
    if aim.purpose == "fighter":
        return f"Strafe from {where}" if aim.rule == "air.strafe-path" else f"Dive on {where}"
    if aim.purpose == "mission":
        return f"{'Fire' if aim.unit else 'Plot'} {LOAD_NAMES[aim.payload or '']} on {where}"
    return f"{_VERBS[aim.purpose]} {where}"


def _zones(table: Table, way: Aimable, hex: int, direction: int) -> list[Zone]:
    aim, grid = way.aim, table.field.grid
    if aim.purpose == "landing":
        return [Zone("The craft", [each for each in (hex, neighbour(hex, opposite(direction))) if each in grid])]
    if aim.payload == "barrage" and way.mission:
        size = naval.rings_of(table, way.mission)
        rings = {"Destroyed": size.destroyed, "As under a HELL round": size.hell, "Aftershock": size.aftershock}
    elif aim.payload in ("hell", "glad"):
        rings = {"The blast": 0, "Aftershock": 1} if aim.payload == "hell" else {"Any vehicle": 0, "Painted ones": 1}
    else:
        return [Zone("Covered", aiming.footprint(table, aim, hex, direction))]
    inner = (-1, *rings.values())
    return [
        Zone(label, [each for each in grid.within(hex, radius) if distance(hex, each) > within])
        for (label, radius), within in zip(rings.items(), inner, strict=False)
    ]


def _terms(table: Table, way: Aimable, hex: int) -> list[Term]:
    """None for what cannot scatter."""
    aim = way.aim
    if aim.purpose == "fighter":
        return [sorties.base_term(_fighter(table, aim))]
    if aim.payload in (None, "glad") or aim.rule == "smoke.grenade":
        return []
    if aim.unit and aim.number:
        return [guns.BASE, *to_hit.crew_terms(table, aim.unit)]
    if aim.unit:
        return [Term(f"Range {max(1, distance(aim.origin, hex))}", smoke.number_at(table, aim, hex), "smoke.shot")]
    if aim.payload in ("bay", "barrage"):
        caller = "the fire control officer" if naval.has_officer(table, aim.side) else "the Centurion"
        return [Term(f"Called by {caller}", aim.number, aim.rule)]
    return [Term("Without an observer", aim.number, "arty.accuracy")]


def _note(table: Table, way: Aimable, hex: int) -> str:
    aim = way.aim
    if aim.purpose != "mission" or aim.unit or aim.payload in ("bay", "barrage"):
        return "A miss scatters, by the chances on the map."
    able = (unit for unit in table.on_map(aim.side) if targeting.can_observe(table, unit))
    seeing = ", ".join(unit.id for unit in able if aiming.sees(table, unit, hex)) or "nobody"
    return f"{chance(missions.OBSERVED_NUMBER):.0%} if a friend observes it on arrival. It is seen now by {seeing}."


def _caught(table: Table, aim: Aiming, spread: dict[int, float]) -> list[Outcome]:
    """The chance that each unit is under it, hit or miss, where it stands now."""
    units = [hidden.in_place(table, unit) for unit in table.units.values() if unit.status in ("on-map", "hidden")]
    return _likeliest(
        table,
        aim.side,
        {
            unit.id: sum(odds for hex, odds in spread.items() if distance(hex, unit.hex) <= aim.radius)
            for unit in units
            if unit.hex and not (aim.payload == "hafe-i" and unit.mode == "laf")
        },
        "Covers",
    )


def _strafe(table: Table, fighter: Craft, found: Fall) -> None:
    """The shortest run. It may fly on."""
    lane, hits, base = [], {}, sorties.base_term(fighter)
    for _ in range(air_attacks.SHORTEST_RUN):
        abreast = air_attacks.abreast(table, fighter.hex, fighter.facing)
        lane += abreast
        for target in (each for hex in abreast for each in air_attacks.exposed_in(table, hex) if each in table.units):
            sums = (
                air_attacks.target_terms(table, fighter, gun, target) for gun in air_attacks.guns_of(table, fighter)
            )
            hits[target] = 1 - prod(1 - chance(total([base, *terms])) for terms in sums)
        if (ahead := neighbour(fighter.hex, fighter.facing)) not in table.field.grid:
            break
        fighter.hex = ahead
    found.zones, found.caught = [Zone("The lane", lane)], _likeliest(table, fighter.side, hits, "Hits")
    found.sum, found.chance, found.caption = Sum.of("Needs", [base]), chance(base.value), "each gun"
    found.note = "Cover and unpainted shields come off that. The bars give the chance of at least one hit."


def _likeliest(table: Table, side: str, odds: dict[str, float], verb: str) -> list[Outcome]:
    ranked = sorted((pair for pair in odds.items() if pair[1] >= LEAST_SHOWN), key=lambda pair: -pair[1])
    return [
        Outcome(f"{verb} {'your own ' * (table.units[name].side == side)}{table.name_of(name)}", min(1.0, each))
        for name, each in ranked[:MOST_CAUGHT]
    ]
