"""Where fire from off the map, a gun's round or a bomb would do most good, given where units will be by then."""

from collections.abc import Iterator

from msgspec import Struct

from holotable.engine.decisions import Candidate, Decision
from holotable.games.centurion import buildings, criticals, picks
from holotable.games.centurion.chapters import aiming, blasts, foresight, missions, strikes
from holotable.games.centurion.chapters.aiming import Aiming
from holotable.games.centurion.components import ENEMY, Side
from holotable.games.centurion.offboard import Mission
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table, chance
from holotable.games.centurion.tactics import goals, holes
from holotable.geometry.hexes import distance, line, name_of, neighbour

# How sure it is, for each turn ahead, that a unit which stands still stays, and that one under way goes on as it is.
STAYS, GOES_ON = 0.85, 0.45
# The share of a kill for a box off every side, for a box off the bottom, for HAFE-I on infantry, and for a GLAD hit.
PER_BOX, PER_BOTTOM_BOX, FLECHETTES, GLAD = 0.012, 0.008, 0.45, 0.12
# Harm to a friend counts for this much more, and for this share of that in the hexes that a miss may reach.
OWN_HARM, NEAR_MISS = 1.5, 0.2
# A round that is limited is kept for this much, until the last turns. Any other needs only to be of some use.
WORTH_A_RARE_ROUND, WORTH_A_BARRAGE, WORTH_A_ROUND = 4.0, 15.0, 0.05
# What the rounds that hurt nobody at once are worth.
MINING, UNMINING, SWEEPING, DIGGING, SCREENING = 0.7, 3.0, 0.3, 0.5, 0.25


class Mark(Struct):
    """A unit, where it will probably be, and its worth to the firer times how sure that is."""

    unit: Unit
    hex: int
    weight: float


def forecast(table: Table, side: Side, turns: int) -> list[Mark]:
    marks = []
    for unit in table.units.values():
        lair = table.state.lairs.get(unit.id)
        if unit.status == "on-map" or lair:
            hex, certainty = (lair.hex, 1.0) if lair else _whereabouts(table, unit, turns)
            weight = -OWN_HARM * max(certainty, GOES_ON) if unit.side == side else certainty
            marks.append(Mark(unit, hex, weight * goals.worth(table, unit)))
    return marks


def value_at(table: Table, aim: Aiming, hex: int, marks: list[Mark]) -> float:
    """Of a round that does harm."""
    if aim.payload == "glad":
        near = [m for m in marks if m.unit.kind in ("grav", "ground") and distance(m.hex, hex) <= 1]
        prizes = [m.weight for m in near if m.hex == hex or strikes.is_painted_by(table, aim.side, m.unit.id)]
        return GLAD * max(prizes, default=0.0)
    value = 0.0
    for mark in marks:
        away = distance(mark.hex, hex)
        if away <= aim.radius + 1:
            share = _share(table, aim, mark, away)
            if mark.weight < 0 and away:
                share = max(share, NEAR_MISS * _share(table, aim, mark, away - 1))
            value += mark.weight * share
    return value * chance(aim.number)


def best_hex(table: Table, aim: Aiming) -> tuple[float, int]:
    """Its worth and its hex, which is NOWHERE if it has nothing to do."""
    if aim.payload in ("adm", "ama", "crater", "smoke"):
        scored = list(_uses(table, aim))
    else:
        marks = forecast(table, aim.side, aim.delay)
        foes = dict.fromkeys(mark.hex for mark in marks if mark.weight > 0)
        spread = 1 if aim.radius and aim.payload != "glad" else 0
        hexes = dict.fromkeys(hex for centre in foes for hex in table.field.grid.within(centre, spread))
        scored = [(value_at(table, aim, hex, marks) + 0.001 * (hex in foes), hex) for hex in hexes]
    allowed = (pair for pair in sorted(scored, reverse=True) if not aiming.objection(table, aim, pair[1]))
    return next(allowed, (0.0, 0))


def call(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """A mission, or a gun's direct fire."""
    found = [Candidate(picks.DECLINE.key, 0.0, "Nothing is worth a round")]
    for pick in decision.choices[:-1]:
        aim = foresight.aiming_after(table, decision, pick)
        if aim is None:
            return [Candidate(pick.key, 1.0, "Its targets are chosen on arrival")]
        value, hex = best_hex(table, aim)
        if value > _threshold(table, decision.about, aim):
            found.append(Candidate(pick.key, value, f"Does most good at {name_of(hex)}"))
    return found


def observer(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """The cheapest unit marks the hex, unless the round would now do more harm than good there."""
    mission: Mission = decision.about
    assert mission.payload is not None
    aim = missions.aim_of(table, mission, mission.payload)
    harm = value_at(table, aim, mission.hex, forecast(table, aim.side, 0)) if aim.payload in ("hafe-i", "hell") else 1
    if harm <= 0:
        return [Candidate(picks.DECLINE.key, 0.0, "Nothing is there to hit")]
    return [Candidate(p.key, -table.units[p.unit].price, "Can best spare its laser") for p in decision.choices[:-1]]


def _threshold(table: Table, about: Mission | Unit, aim: Aiming) -> float:
    if not isinstance(about, Mission) or aim.payload is None or missions.rounds_left(table, about, aim.payload) is None:
        return WORTH_A_ROUND
    if aim.payload == "barrage":
        is_last_call = table.clock >= max(table.state.support[about.side].ships[about.place].turns)
        return WORTH_A_ROUND if is_last_call else WORTH_A_BARRAGE
    return WORTH_A_RARE_ROUND if about.due < table.last_turn - 1 else WORTH_A_ROUND


def _whereabouts(table: Table, unit: Unit, turns: int) -> tuple[int, float]:
    """A vehicle under way makes for its objective, or else goes straight on."""
    if not turns or unit.kind == "installation":
        return unit.hex, 1.0
    if unit.velocity <= 0:
        return unit.hex, STAYS**turns
    objective, hex, reach = goals.objective(table.world, unit.side), unit.hex, unit.velocity * turns
    if objective.centre and not objective.exits:
        return line(hex, objective.centre)[min(reach, objective.distance(hex))], GOES_ON
    for _ in range(reach):
        hex = ahead if (ahead := neighbour(hex, unit.facing)) in table.field.grid else hex
    return hex, GOES_ON**turns


def _share(table: Table, aim: Aiming, mark: Mark, away: int) -> float:
    """Of a kill, at that distance from where the round comes down."""
    unit = mark.unit
    if away > aim.radius:
        return 0.0
    match aim.payload:
        case "hafe-i" if unit.storey:
            return blasts.HAFE_DAMAGE / table.field.buildings[mark.hex].armor / (5 if unit.is_vehicle else 2)
        case "hafe-i":
            return (
                FLECHETTES if not unit.is_vehicle else _stripped(table, unit, blasts.HAFE_DAMAGE) * (unit.mode != "laf")
            )
        case "bay":
            return _burnt(table, mark, aim.strength)
        case "barrage" if aim.rings and away <= aim.rings.destroyed:
            return 1.0
    fall = PER_BOTTOM_BOX * 10 * abs(unit.velocity)
    is_in_the_fire = away <= (aim.rings.hell if aim.rings else 0)
    return min(1.0, _burnt(table, mark, blasts.HELL_DAMAGE) + fall if is_in_the_fire else fall / 2)


def _burnt(table: Table, mark: Mark, strength: int) -> float:
    unit = mark.unit
    if unit.storey and (rating := buildings.shield(table, mark.hex)):
        return min(1.0, max(0, strength - rating) / 200)
    if not unit.is_vehicle:
        return 1.0
    return _stripped(table, unit, strength - 10 * criticals.shield_factor(*table.record(unit), "left"))


def _stripped(table: Table, vehicle: Unit, boxes: int) -> float:
    return min(1.0, PER_BOX * max(0, boxes) * holes.frailty(*table.record(vehicle), "left"))


def _uses(table: Table, aim: Aiming) -> Iterator[tuple[float, int]]:
    """The hexes in which a round of mines, mine clearing, cratering or smoke would help."""
    state, enemy = table.state, ENEMY[aim.side]
    own, foes = table.on_map(aim.side), table.on_map(enemy)
    advancing = [(unit, _whereabouts(table, unit, 2)[0]) for unit in own if unit.velocity > 0]
    match aim.payload:
        case "adm":
            ways = (_whereabouts(table, unit, aim.delay + 1)[0] for unit in foes if unit.velocity > 0)
            yield from ((MINING, hex) for hex in ways if aim.side not in state.mines.get(hex, ()))
        case "ama":
            known = (hex for hex, owners in state.mines.items() if enemy in owners and hex not in state.lanes)
            yield from ((UNMINING, hex) for hex in known if any(distance(hex, to) <= 2 for _, to in advancing))
            if state.secret_mines.get(enemy):
                zone = table.world.area(state.support[enemy].mine_zone) or table.world.everywhere
                yield from (
                    (SWEEPING, to) for _, to in advancing if to in zone and to not in state.swept.get(enemy, ())
                )
        case "crater":
            exposed = (unit for unit in own if not (unit.velocity or unit.hull_down or unit.storey or unit.charges))
            yield from ((DIGGING, unit.hex) for unit in exposed if unit.hex not in state.craters)
        case "smoke":
            lurking = any(unit.status == "hidden" for unit in table.forces[enemy])
            yield from ((SCREENING, to) for _, to in advancing if lurking)
            for unit in (unit for unit in own if unit.withdraws and foes):
                way = line(unit.hex, min((foe.hex for foe in foes), key=lambda hex: distance(hex, unit.hex)))
                yield SCREENING, way[len(way) // 2]
