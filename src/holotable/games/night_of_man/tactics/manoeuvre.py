"""Choosing where a move ends: a quick survey to compare units, then the rules' own routes for the one that moves."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from holotable.engine.decisions import Candidate, Decision
from holotable.games.night_of_man import movement
from holotable.games.night_of_man.facing import CORNERS, facing_toward, is_in_front
from holotable.games.night_of_man.movement import Move
from holotable.games.night_of_man.picks import STOP, Pick
from holotable.games.night_of_man.routes import Route, routes, watchers
from holotable.games.night_of_man.scenario import Facing
from holotable.games.night_of_man.state import NOWHERE, Unit
from holotable.games.night_of_man.table import Action
from holotable.games.night_of_man.tactics import melee, tasks, transport, travel, weights
from holotable.games.night_of_man.tactics.outlook import Outlook

PURPOSES = {
    "claim": "toward a square that it must take",
    "stand": "toward a square that it must stand on",
    "guard": "to guard a square that the enemy wants",
    "exit": "toward its exit",
    "block": "to bar the enemy's exit",
    "hunt": "to close with the enemy",
}


class Ending(Struct):
    value: float
    route: Route
    why: str


def steps(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    """Each next step, scored by the best route that begins with it."""
    best: dict[str, Ending] = {}
    for ending in _endings(outlook, decision.about):
        route = ending.route
        while route.before and route.before.before:
            route = route.before
        key = (route.pick or STOP).key
        if key not in best or ending.value > best[key].value:
            best[key] = ending
    return [Candidate(key, ending.value, ending.why) for key, ending in best.items()]


def gain(outlook: Outlook, unit: Unit, action: Action | None, fires: bool, closely: bool) -> tuple[float, str]:
    """What a unit's best move adds, and why. With no action it is a reserve move."""
    support = melee.support_in_hand(outlook, action, unit) if action else ""
    key = unit.id, action and action.block == "fast-move", fires, support, closely
    if key not in outlook.notes:
        table, ground = outlook.table, outlook.ground(unit)
        if action is None:
            move = movement.reserve_move(table, unit)
        else:
            move = movement.card_move(table, action, unit, "moving-fire" if fires else "card")
        if closely:
            endings = [each for each in _endings(outlook, move) if each.route.pick or fires]
            value, why = max(((each.value, each.why) for each in endings), default=(ground.here(), ""))
        else:
            value, why = max(_survey(outlook, move, support), default=ground.here()), "Looks for better ground"
        outlook.notes[key] = value - ground.here(), why
    return outlook.notes[key]


def _survey(outlook: Outlook, move: Move, support: str) -> Iterator[float]:
    """The worth of each square in reach, as if nobody stood in the way or fired on it."""
    table, unit, ground = outlook.table, move.unit, outlook.ground(move.unit)
    grid, claims, start = table.field.grid, outlook.claims, unit.square
    origins = tuple(tasks.starts(table, unit))
    allowance = move.allowance - (start == NOWHERE)
    near = [] if start == NOWHERE or move.mode == "far" else move.links[start]
    squares = {link.to: allowance for link in near if link.cost is not None}
    for cost, square in travel.reach(table.field, ground.profile.type.move_class, origins, move.saves_indoors):
        if cost > allowance:
            break
        squares[square] = cost
    may_fire = _may_fire(move)
    for square, cost in squares.items():
        if move.full >> square & 1:
            continue
        if move.enemies >> square & 1:
            if not move.no_assault and start not in (NOWHERE, square):
                yield _charge(outlook, unit, grid.line(start, square)[-2], square, unit.facing, support)
            continue
        facings: list[Facing | None] = [unit.facing]
        if ground.profile.is_hard and (cost < allowance or move.mode == "near"):
            facings = [*CORNERS]
        elif ground.profile.is_hard and start == NOWHERE:
            facings = [facing_toward(*grid.offset(origins[0], square))]
        elif unit.facing and not is_in_front(unit.facing, *grid.offset(start, square)):
            continue
        for facing in facings:
            value = ground.value(square, facing) + claims.get(square, 0.0)
            if may_fire and (square == start or "no-move-and-fire" not in ground.profile.abilities):
                value += ground.firepower(square, facing, moving=True)
            yield value
        if move.may_unload and cost <= move.handling:
            yield transport.unloaded(outlook, unit, square, facings[0])
        if ground.task and ground.task.kind == "exit" and square in ground.task.squares and cost < allowance:
            yield ground.leaving(square)
    for partner in move.partners:
        if squares.get(partner.square, travel.NO_WAY) <= move.handling:
            yield transport.loaded(outlook, unit, partner, unit.facing)


def _endings(outlook: Outlook, move: Move) -> Iterator[Ending]:
    table, unit, ground = outlook.table, move.unit, outlook.ground(move.unit)
    support = melee.support_in_hand(outlook, move.action, unit) if move.action else ""
    may_fire, way = _may_fire(move), _Way(outlook, move)
    purpose = f"Moves {PURPOSES[ground.task.kind]}" if ground.task else "Moves to better ground"
    pull = ground.pull(unit.square, unit.facing) if unit.square != NOWHERE else float("-inf")
    beside_enemy = 0
    for enemy in [] if move.no_assault else outlook.foes:
        beside_enemy |= table.field.grid.within(enemy.square, 1)
    for route in routes(table, move):
        at, pick = route.at, route.pick
        if at.square == NOWHERE:
            yield Ending(ground.here(), route, "Waits off the map")
            continue
        if pick and pick.verb == "exit":
            value, why = ground.leaving(at.square), "Leaves the map to score"
        elif pick and pick.verb == "load":
            value, why = transport.loaded(outlook, unit, table.state.units[pick.target], at.facing), "Loads, to ride"
        elif pick and pick.verb == "unload":
            value, why = transport.unloaded(outlook, unit, at.square, at.facing), "Unloads before it is fired on"
        elif move.enemies >> at.square & 1:
            continue
        else:
            value = ground.value(at.square, at.facing) + table.weights.least_move * (pick is None and not at.spent)
            why = purpose if ground.pull(at.square, at.facing) > pull else "Finds a safer place or a better shot"
            why = "Takes a square that scores" if at.square in outlook.claims else why if pick else "Is best here"
            if may_fire and (pick is None or "no-move-and-fire" not in ground.profile.abilities):
                value += ground.firepower(at.square, at.facing, moving=True)
        yield Ending(value + way.worth(route), route, why)
        # Each neighbour is its own way in, as it decides where the defender must retreat.
        if beside_enemy >> at.square & 1 and route.is_open:
            for step in movement.options(table, move, at):
                if step.verb == "step" and move.enemies >> step.square & 1:
                    charge = Route(replace(at, square=step.square, spent=at.spent + 1), step, route, route.exposure)
                    value = _charge(outlook, unit, at.square, step.square, at.facing, support)
                    yield Ending(value + way.worth(charge), charge, f"Assaults {table.names[step.square]}")


def _may_fire(move: Move) -> bool:
    return move.may_fire and not move.unit.shaken


def _charge(outlook: Outlook, unit: Unit, entry: int, square: int, facing: Facing | None, support: str) -> float:
    ground, forecast = outlook.ground(unit), melee.of_charge(outlook, unit, entry, square, support)
    lost = ground.value(entry, facing)
    prize = ground.value(square, facing) + outlook.claims.get(square, 0.0) - lost
    chance = max(0.0, forecast.chance) ** (outlook.table.weights.softening if outlook.turns_left and prize > 0 else 1)
    return forecast.balance + lost + chance * prize


class _Way:
    """What is gained and risked along a route, apart from where it ends."""

    def __init__(self, outlook: Outlook, move: Move) -> None:
        table = outlook.table
        self._outlook, self._move = outlook, move
        self._watchers = [(foe, seen) for foe, seen in watchers(table, move) if table.state.hands[foe.side].cards]
        self._stake = table.weights.opportunity * outlook.worth(move.unit) * outlook.caution(move.unit)
        self._risks: dict[tuple[int, Facing | None], float] = {}

    def worth(self, route: Route) -> float:
        claims, enemies = self._outlook.claims, self._move.enemies
        effort, risk, claimed = weights.EFFORT * route.at.spent, 0.0, {}
        while route.before:
            square = route.at.square
            if square in claims and not enemies >> square & 1:
                claimed[square] = claims[square]
            if self._watchers and route.pick and route.pick.verb != "exit":
                risk = max(risk, self._risk(square, route.at.facing))
            route = route.before
        return sum(claimed.values()) - effort - self._stake * risk

    def _risk(self, square: int, facing: Facing | None) -> float:
        if (square, facing) not in self._risks:
            fields, unit = self._outlook.fields, self._move.unit
            shares = [fields.incoming(foe, unit, facing)[square] for foe, seen in self._watchers if seen >> square & 1]
            # Fire can be massed on a Soft Target.
            self._risks[square, facing] = max(shares, default=0.0) if facing else min(1.0, sum(shares))
        return self._risks[square, facing]
