"""Drawing afresh what one side cannot see: where the enemy's hidden units are, and what they have done or intend."""

from holotable.engine.chance import Chance
from holotable.games.tomorrows_war import deployment, hiding, layout
from holotable.games.tomorrows_war.movement import INFANTRY_ALLOWANCE
from holotable.games.tomorrows_war.room import Room
from holotable.games.tomorrows_war.state import Marks, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import Point, distance, offset

TRIES = 20
# Of so many guesses, all but one are at a place in cover.
COVER_ODDS = 4


def roaming(table: Table, unit: Unit) -> int:
    """How far a hidden unit may have gone since the enemy last knew its place: a Tactical move a turn."""
    state = table.state
    since = unit.last_seen.turn if unit.last_seen else 1
    return 0 if state.phase == "set-up" else (state.turn - since + 1) * INFANTRY_ALLOWANCE["tactical"]


def origins(table: Table, unit: Unit) -> list[Point]:
    """The places that a hidden unit is known to have started from one of."""
    point = unit.last_seen.at if unit.last_seen else deployment.fixed_place(table.world, unit)
    if point:
        return [point]
    area = deployment.zone(table, unit)
    return deployment.stations_in(table.world, area) or [area.corners[0]]


def resample(table: Table, side: str, chance: Chance) -> None:
    enemies, action = table.hidden(table.world.enemy[side]), table.state.action
    secret = [unit for unit in enemies if unit.is_secret]
    for unit in secret:
        unit.spots, unit.marks, unit.spent = (), Marks(), ()
    for unit in secret:
        unit.spots = _guess(table, unit, side, chance)
    if action is None:
        return
    names = [unit.id for unit in secret]
    action.reactions[:] = [reaction for reaction in action.reactions if reaction.unit not in names]
    action.reactors[:] = [name for name in action.reactors if name not in names]
    if table.active in enemies:
        action.move, action.has_move, action.fire_first = None, False, False
        action.step = action.shown = action.end = 0


def _guess(table: Table, unit: Unit, side: str, chance: Chance) -> tuple[Point, ...]:
    room, far = Room(table, unit, "ground"), roaming(table, unit)
    watchers = [each for each in table.forces[side] if each.status == "on-table" and each.altitude != "high"]

    def is_unnoticed(point: Point) -> bool:
        return all(not hiding.would_uncover(table, each, point) for each in watchers)

    for _ in range(TRIES):
        origin = chance.pick(origins(table, unit))
        covered = [point for each in table.ground.strongpoints_near(origin, far) for point in each.positions]
        covered = [point for point in covered if distance(origin, point) <= far]
        if covered and chance.index(range(COVER_ODDS)):
            point = chance.pick(covered)
        else:
            point = offset(origin, chance.index(range(360)), chance.index(range(far + 1)))
        if spots := layout.gather(room, point, 0, is_unnoticed):
            return spots
    return layout.gather_near(room, origin, 0, is_unnoticed) or (origin,) * len(unit.figures)
