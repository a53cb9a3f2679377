"""What the force builder has on its shelves."""

from msgspec import Struct, field

from holotable.games.centurion import points, victory
from holotable.games.centurion.chapters import installations, naval
from holotable.games.centurion.components import Side
from holotable.games.centurion.wares import wares
from holotable.games.centurion.world import World


class Stall(Struct):
    """One kind of support: bought by its word any number of times, or once for each turn of its call."""

    name: str
    price: int
    rule: str
    word: str = ""
    turns: dict[int, str] = field(default_factory=dict)


class Shop(Struct):
    points: int
    vehicles: list[str]
    platoon_size: int
    may_defend: bool
    stalls: list[Stall]
    installations: list[str]
    # The squads that an installation needs.
    garrison: int
    # The vehicles that may carry a fire control officer.
    officers: list[str]
    # How many unspent points the goals would score, at most.
    most_unspent: int


def shop(world: World, side: Side) -> Shop:
    assert world.budget is not None
    designs, may_defend = points.for_sale(world, side), world.budget.defender == side
    scores_unspent = any(each.count == "unspent" and each.side == side for _, each in world.scenario.measures())
    return Shop(
        points=world.budget.points,
        vehicles=[design.vehicle.id for design in designs],
        platoon_size=points.PLATOON_VEHICLES,
        may_defend=may_defend,
        stalls=_stalls(world, side),
        installations=[name for name in world.installations if may_defend and name in world.designs],
        garrison=installations.GARRISON,
        officers=[each.vehicle.id for each in designs if "naval" in world.chapters and naval.can_carry_officer(each)],
        most_unspent=world.budget.points // victory.UNSPENT_SHARE if scores_unspent else 0,
    )


def _stalls(world: World, side: Side) -> list[Stall]:
    found: dict[str, Stall] = {}
    for ware in wares(world, side):
        kind, _, turn = ware.word.partition("@")
        stall = found.setdefault(kind, Stall(ware.name.partition(", called")[0], ware.price, ware.rule))
        if turn:
            stall.turns[int(turn)] = ware.word
        else:
            stall.word = ware.word
    return list(found.values())
