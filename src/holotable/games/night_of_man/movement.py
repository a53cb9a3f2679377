"""Where a moving unit may go next, and at what cost. Play, routes and refusals all ask here."""

from typing import Literal

from msgspec import Struct, field

from holotable.engine.decisions import Refusal
from holotable.games.night_of_man.battlefield import Link
from holotable.games.night_of_man.components import ENEMY, MILITIA
from holotable.games.night_of_man.facing import CORNERS, FACING, OUTWARD, is_behind
from holotable.games.night_of_man.picks import EXIT, UNLOAD, Pick
from holotable.games.night_of_man.scenario import Facing
from holotable.games.night_of_man.state import NOWHERE, Unit
from holotable.games.night_of_man.table import Action, Table

FAST_MOVE_BONUS = 2
PIVOT_COST = EXIT_COST = 1
RESERVE_REACH = 3
RESERVE_MP_LEG, RESERVE_MP_VEHICLE = 2, 3
PIVOTS = {facing: Pick(f"pivot {facing}", "pivot", detail=facing) for facing in CORNERS}

PROHIBITED = Refusal("move.cost", "This unit cannot enter that terrain or cross that wall.")
TOO_FAR = Refusal("move.cost", "It has too few movement points left.")
NOT_FACING = Refusal("facing.forward", "It must pivot first: that square is neither in front nor behind.")
FULL = Refusal("stack.limit", "That square already holds 2 friendly units.")
NO_ASSAULT = Refusal("assault.enter", "Only a unit with Assault can enter an enemy's square.")
SHAKEN_ASSAULT = Refusal("shaken.no-attack", "A Shaken unit cannot start an assault.")
RESERVE_ASSAULT = Refusal("reserve.near", "Nobody enters an enemy's square in the Reserve Phase.")
ENTRY_ASSAULT = Refusal("house.entry", "A unit cannot enter the map onto an enemy.")

# "far" and "near" are the two reserve moves.
Mode = Literal["card", "moving-fire", "far", "near"]


class Position(Struct, frozen=True):
    """How far a move has come."""

    square: int
    facing: Facing | None
    spent: int = 0
    # Militia infantry have had their one cheap building square.
    been_indoors: bool = False
    is_over: bool = False


class Move(Struct):
    unit: Unit
    mode: Mode
    allowance: int
    at: Position
    action: Action | None
    links: list[list[Link]]
    saves_indoors: bool
    wreck_cost: int | None
    no_assault: Refusal | None
    # The most MP that can be spent before loading or unloading; negative if it may do neither.
    handling: int = -1
    may_unload: bool = False
    may_fire: bool = False
    is_stopped: bool = False
    # Others, as `survey` last found them.
    enemies: int = 0
    crowded: int = 0
    full: int = 0
    halts: int = 0
    partners: list[Unit] = field(default_factory=list)


def half(number: int) -> int:
    return (number + 1) // 2


def card_move(table: Table, action: Action, unit: Unit, mode: Mode = "card", halved: bool = False) -> Move:
    """A move by a card. `halved` is what is left to a pair that loads or splits before moving."""
    allowance = table.profile(unit).mf + (FAST_MOVE_BONUS if action.block == "fast-move" else 0)
    if unit.shaken:
        allowance //= 2
    if halved or mode == "moving-fire":
        move = _move(table, unit, mode, half(allowance), action)
        move.may_fire = mode == "moving-fire"
    else:
        move = _move(table, unit, mode, allowance, action)
        passenger = table.state.units[unit.passenger] if unit.passenger else None
        # If a Shaken passenger gets off, that is all that the pair may do.
        move.handling = 0 if passenger and passenger.shaken else half(allowance)
        move.may_unload = passenger is not None and not passenger.marker
    survey(table, move)
    return move


def is_near_enemy(table: Table, unit: Unit) -> bool:
    """As the Reserve Phase began; before that, as if it began now."""
    if table.state.began_near is not None:
        return unit.id in table.state.began_near
    if unit.square == NOWHERE:
        return False
    distance = table.distance[unit.square]
    return any(distance[enemy.square] <= RESERVE_REACH for enemy in table.on_map[ENEMY[unit.side]])


def reserve_move(table: Table, unit: Unit) -> Move:
    if is_near_enemy(table, unit):
        move = _move(table, unit, "near", 1, None)
    else:
        allowance = RESERVE_MP_VEHICLE if table.profile(unit).is_vehicle else RESERVE_MP_LEG
        move = _move(table, unit, "far", allowance // 2 if unit.shaken else allowance, None)
        for enemy in table.on_map[ENEMY[unit.side]]:
            move.halts |= table.field.grid.within(enemy.square, RESERVE_REACH)
    survey(table, move)
    return move


def _move(table: Table, unit: Unit, mode: Mode, allowance: int, action: Action | None) -> Move:
    profile = table.profile(unit)
    move_class = profile.type.move_class
    no_assault = None
    if action is None:
        no_assault = RESERVE_ASSAULT
    elif not profile.can_assault:
        no_assault = NO_ASSAULT
    elif unit.shaken:
        no_assault = SHAKEN_ASSAULT
    wreck_cost = table.field.chart["wreck"].cost[move_class]
    return Move(
        unit,
        mode,
        allowance,
        Position(unit.square, unit.facing),
        action,
        table.field.links(move_class),
        unit.side == MILITIA and move_class == "L",
        None if wreck_cost == "X" else wreck_cost,
        no_assault,
    )


def survey(table: Table, move: Move) -> None:
    """Note where everybody else stands."""
    unit = move.unit
    enemies = crowded = full = 0
    for enemy in table.on_map[ENEMY[unit.side]]:
        enemies |= 1 << enemy.square
    for friend in table.on_map[unit.side]:
        if friend is not unit:
            bit = 1 << friend.square
            full |= crowded & bit
            crowded |= bit
    move.enemies, move.crowded, move.full = enemies, crowded, full
    if move.handling >= 0 and not unit.shaken and table.has_carriers:
        move.partners = [
            friend
            for friend in table.on_map[unit.side]
            if not (friend.marker or friend.shaken or enemies >> friend.square & 1)
            and (can_carry(table, unit, friend) or can_carry(table, friend, unit))
        ]


def can_carry(table: Table, carrier: Unit, passenger: Unit) -> bool:
    types = table.world.types
    if not types[carrier.type].carrier or carrier.passenger or passenger.passenger:
        return False
    return types[passenger.type].move_class == "L" or types[passenger.type].nature == "spiderbot"


def step_cost(table: Table, move: Move, at: Position, link: Link, to_load: bool = False) -> int | Refusal:
    cost, to = link.cost, link.to
    if cost is None:
        return PROHIBITED
    if move.full >> to & 1 and not to_load:
        return FULL
    if move.enemies >> to & 1:
        if at.square == NOWHERE:
            return ENTRY_ASSAULT
        if move.no_assault:
            return move.no_assault
    if move.wreck_cost != 0 and to in table.state.wrecks:
        if move.wreck_cost is None:
            return PROHIBITED
        cost += move.wreck_cost
    if move.mode == "near":
        return 1
    if at.facing and at.square != NOWHERE:
        if at.facing not in link.by_facing:
            return NOT_FACING
        cost += link.by_facing[at.facing]
    if link.saving and move.saves_indoors and not at.been_indoors:
        cost -= link.saving
    # A card always buys one square.
    if at.spent + cost > move.allowance and (at.spent or move.action is None):
        return TOO_FAR
    return cost


def links_from(table: Table, move: Move, at: Position) -> list[Link]:
    if at.square != NOWHERE:
        return move.links[at.square]
    edge, profile = move.unit.edge, table.profile(move.unit)
    assert edge is not None
    inward: list[Facing | None] = [facing for facing in CORNERS if is_behind(facing, *OUTWARD[edge])]
    return [
        table.field.entry(profile.type.move_class, square, facing)
        for square in table.field.edges[edge]
        for facing in (inward if profile.is_hard else [None])
    ]


def options(table: Table, move: Move, at: Position) -> list[Pick]:
    """All that can be done next, short of stopping."""
    if at.is_over:
        return []
    if move.mode == "near" and at.spent:
        return _pivots(at)
    picks = []
    if at.spent < move.allowance or not at.spent:
        for link in links_from(table, move, at):
            if type(step_cost(table, move, at, link)) is int:
                picks.append(link.pick)
        edge = table.state.exits.get(move.unit.side)
        if edge and at.square in table.field.edges[edge]:
            picks.append(EXIT)
    if at.square == NOWHERE:
        return picks
    if at.facing and at.spent + PIVOT_COST <= move.allowance and move.mode != "near":
        picks += _pivots(at)
    if at.spent <= move.handling:
        if move.partners:
            picks += _loads(table, move, at)
        if move.may_unload and _can_unload(table, move, at):
            picks.append(UNLOAD)
    return picks


def advance(table: Table, move: Move, at: Position, pick: Pick) -> Position:
    """Where one of the options leads."""
    if pick.verb == "pivot":
        facing = FACING[pick.detail]
        if move.mode == "near":
            return Position(at.square, facing, at.spent, is_over=True)
        return Position(at.square, facing, at.spent + PIVOT_COST, at.been_indoors)
    if pick.verb == "exit":
        return Position(at.square, at.facing, at.spent + EXIT_COST, is_over=True)
    if pick.verb == "unload" or pick.square == at.square:
        return Position(at.square, at.facing, at.spent, is_over=True)
    for link in links_from(table, move, at):
        if link.to == pick.square and link.pick.detail == pick.detail:
            cost = step_cost(table, move, at, link, to_load=True)
            assert isinstance(cost, int)
            return arrive(move, at, link, cost, pick.verb == "load")
    raise AssertionError(f"{pick} is not an option")


def arrive(move: Move, at: Position, link: Link, cost: int, loads: bool = False) -> Position:
    facing = FACING.get(link.pick.detail, at.facing)
    is_over = loads or bool((move.enemies | move.halts) >> link.to & 1)
    been_indoors = at.been_indoors or (move.saves_indoors and link.saving != 0)
    return Position(link.to, facing, at.spent + cost, been_indoors, is_over)


def _pivots(at: Position) -> list[Pick]:
    return [pick for facing, pick in PIVOTS.items() if facing != at.facing] if at.facing else []


def _loads(table: Table, move: Move, at: Position) -> list[Pick]:
    """Loading here, or by stepping into a square that is full until the pair become one."""
    reachable = [at.square]
    for link in move.links[at.square]:
        if move.full >> link.to & 1:
            cost = step_cost(table, move, at, link, to_load=True)
            if isinstance(cost, int) and at.spent + cost <= move.handling:
                reachable.append(link.to)
    return [
        Pick(f"load {partner.id}", "load", target=partner.id, square=partner.square)
        for partner in move.partners
        if partner.square in reachable
    ]


def _can_unload(table: Table, move: Move, at: Position) -> bool:
    if move.unit.passenger is None or move.crowded >> at.square & 1:
        return False
    passenger = table.state.units[move.unit.passenger]
    return table.field.admits(table.world.types[passenger.type].move_class, at.square)
