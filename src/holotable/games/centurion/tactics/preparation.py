"""Buying a force and setting it up."""

from itertools import permutations
from math import sqrt

from holotable.engine.decisions import Candidate, Decision
from holotable.games.centurion import points, sight
from holotable.games.centurion.components import ENEMY, SIDE, Side
from holotable.games.centurion.designs import Design
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.state import Purchase, Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.tactics import goals
from holotable.games.centurion.targeting import DIRECT, MISSILE_RATE
from holotable.games.centurion.world import World
from holotable.geometry.hexes import distance, line, neighbour

# Forces within this share of the best are as good as it, so that the computer does not always field the same one.
AS_GOOD = 0.96
# Up to one platoon of squads is worth this much each, for painting and holding ground.
SQUAD, USEFUL_SQUADS = 25.0, 3
GOOD_STOREY = 3
# What a point spent on support is worth, beside the strength of vehicles.
SUPPORT = 3.3
# A hiding place gains this for each hex of the enemy's way that it sees within that range.
FIELD_OF_FIRE, AMBUSH_RANGE = 0.3, 8


def buy(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    world, side = table.world, SIDE[decision.side]
    assert world.budget is not None
    designs = [design for design in points.for_sale(world, side) if design.vehicle.drive == "grav"]
    texts = [points.fill(world, mix, world.budget.points) for mix in permutations(designs[:8], 3)]
    strengths = {
        text: _strength_of(world, purchase)
        for text in (*texts, *points.ready_made(world, side))
        if isinstance(purchase := points.parse(world, side, text), Purchase)
    }
    enough = AS_GOOD * max(strengths.values())
    return [
        Candidate(f"buy {text}", min(each, enough), "Guns and armor for the points") for text, each in strengths.items()
    ]


def centurion(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    return [
        Candidate(pick.key, _toughness(table.world.designs[table.units[pick.unit].type]), "The safest seat")
        for pick in decision.choices
    ]


def crater(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    side, dug = SIDE[decision.side], table.state.craters
    return [
        Candidate(pick.key, _site(table, side, pick.hex) - dug.get(pick.hex, 0), "Cover") for pick in decision.choices
    ]


def place(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    unit: Unit = decision.about
    lairs = table.state.lairs
    taken = [each.hex for each in table.on_map(unit.side)] + [
        lairs[name].hex for name in lairs if table.units[name].side == unit.side
    ]
    way = enemys_way(table, unit.side) if unit.hides else []

    def value(pick: Pick) -> float:
        indoors = 2 - abs(pick.number - GOOD_STOREY) / 2 if pick.number else 0
        crater = min(1, max(0, table.state.craters.get(pick.hex, 0) - taken.count(pick.hex)))
        value = _site(table, unit.side, pick.hex) + indoors + 2 * crater - taken.count(pick.hex)
        if unit.hides:
            near = (hex for hex in way if 0 < distance(hex, pick.hex) <= AMBUSH_RANGE)
            value += FIELD_OF_FIRE * sum(not sight.blocker(table.field, pick.hex, hex, pick.number) for hex in near)
            value -= sum(distance(hex, pick.hex) <= 1 for hex in taken) + (pick.hex in way)
        if pick.hex in table.state.forts and pick.number == 1:
            # Somebody must hold the bottom level against sabotage.
            value += 0 if any(each.storey == 1 for each in table.units_in(pick.hex)) else 10
        return value

    return [Candidate(pick.key, value(pick), "Cover near the objective") for pick in decision.choices]


def face(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    unit: Unit = decision.about
    enemy = threat(table, unit.side)
    return [
        Candidate(pick.key, -distance(neighbour(unit.hex, pick.number), enemy), "Towards the enemy")
        for pick in decision.choices
    ]


def _site(table: Table, side: Side, hex: int) -> float:
    nearness = goals.objective(table.world, side).distance(hex)
    return -nearness - table.field.terrain[hex].cover / 2 - distance(hex, threat(table, side)) / 10


def enemys_way(table: Table, side: Side) -> list[int]:
    """The straight line from where the enemy comes to what it is after."""
    start = threat(table, side)
    return line(start, goals.objective(table.world, ENEMY[side]).centre or threat(table, ENEMY[side]))


def threat(table: Table, side: Side) -> int:
    """A hex in the direction from which the enemy will come."""
    if on_map := table.on_map(ENEMY[side]):
        return on_map[0].hex
    platoon = next(each for each in table.state.platoons if each.side != side)
    hexes = table.field.edge(platoon.enters) if platoon.enters else sorted(table.world.area(platoon.zone))
    hexes = hexes or list(table.field.grid)
    return hexes[len(hexes) // 2]


def _strength_of(world: World, purchase: Purchase) -> float:
    recruits = [recruit for platoon in purchase.platoons for recruit in platoon.units]
    designs = [world.designs[recruit.type] for recruit in recruits if recruit.type in world.designs]
    squads = sum(bool(recruit.carrying) for recruit in recruits)
    support = SUPPORT * points.price_of_support(world, purchase.support)
    return (
        support
        + sum(sqrt(_guns(world, each) * _toughness(each)) for each in designs)
        + SQUAD * min(squads, USEFUL_SQUADS)
    )


def _guns(world: World, design: Design) -> float:
    """Boxes a turn, the more for a long reach, and little for missiles, which run out."""
    boxes = 0.0
    for weapon in (mount.weapon for mount in design.mounts.values()):
        size = weapon.damage or len(world.shapes.get(next(iter(weapon.shells.values()), weapon.template), ()))
        if weapon.kind in DIRECT:
            boxes += size * min(weapon.range, 15) / 10
        elif weapon.kind in MISSILE_RATE:
            boxes += size * weapon.missiles / 20
    return boxes


def _toughness(design: Design) -> float:
    vehicle = design.vehicle
    return (sum(vehicle.armor.values()) + sum(vehicle.shields.values())) / 10
