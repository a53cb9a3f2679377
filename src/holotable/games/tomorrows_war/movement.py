"""The one check that every move gets, whether listed, drawn by hand or forced."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil

from msgspec.structs import replace

from holotable.engine.decisions import Refusal
from holotable.games.tomorrows_war import layout, measure, sight, transport
from holotable.games.tomorrows_war.layout import Track
from holotable.games.tomorrows_war.picks import Trip, inches
from holotable.games.tomorrows_war.room import STAND_OFF, Room, going_for
from holotable.games.tomorrows_war.state import Altitude, Move, Pace, Unit
from holotable.games.tomorrows_war.table import Table, handle_among
from holotable.geometry.going import BLOCKED
from holotable.geometry.plane import INCH, Point, bearing, beyond, cut, length, stations

INFANTRY_ALLOWANCE = {"tactical": 6 * INCH, "rapid": 12 * INCH}
VEHICLE_ALLOWANCE = {"tactical": 10 * INCH, "rapid": 18 * INCH}
# Sight is tested this often along a path.
STEP = INCH // 4
NOWHERE = Refusal("move.path", "That path goes nowhere.")


def trip(table: Table, unit: Unit, pace: Pace, altitude: Altitude | None = None) -> Trip:
    """A flier goes high unless its owner says otherwise."""
    return Trip(unit, pace, altitude or altitudes(table, unit)[0])


def altitudes(table: Table, unit: Unit) -> tuple[Altitude, ...]:
    moves = table.profile(unit).moves
    return ("high", "noe") if moves == "flier" else ("noe",) if moves == "noe" else ("ground",)


def allowance(table: Table, trip: Trip) -> int:
    return (VEHICLE_ALLOWANCE if table.is_vehicle(trip.unit) else INFANTRY_ALLOWANCE)[trip.pace]


def room_for(table: Table, trip: Trip) -> Room:
    return Room(table, trip.unit, trip.altitude, trip.quarry)


def pace_refusal(table: Table, trip: Trip) -> Refusal | None:
    unit = trip.unit
    if unit.immobilised:
        return Refusal("vehicle.damage", f"{unit.name} is immobilised.")
    if trip.altitude not in altitudes(table, unit):
        return Refusal("flier.as-noe", f"{unit.name} is no flier, so it has no choice of height.")
    if unit.carrier:
        if trip.pace == "rapid":
            return Refusal("transport.disembark", "Getting out is a Tactical move.")
        return transport.hatch_refusal(table, table.units[unit.carrier], "transport.disembark")
    if trip.pace == "tactical":
        return None
    if unit.pinned:
        return Refusal("morale.pinned", f"{unit.name} is Pinned, so it cannot move Rapid.")
    if any(figure.down for figure in unit.figures):
        return Refusal("casualty.carry", f"{unit.name} is carrying casualties, so it cannot move Rapid.")
    if table.is_burdened(unit):
        return Refusal("dependant.burden", f"{unit.name} is burdened, so it cannot move Rapid.")
    if unit.marks.hatch_used:
        return Refusal("transport.disembark", f"{unit.name} has loaded or unloaded this turn, so it cannot move Rapid.")
    return None


def check(
    table: Table,
    trip: Trip,
    waypoints: Sequence[Point],
    facing: int | None = None,
    figures: Sequence[Point] | None = None,
    room: Room | None = None,
) -> Move | Refusal:
    """The waypoints are the handle's. The other figures are laid out round it, unless `figures` places them all."""
    unit, room = trip.unit, room or room_for(table, trip)
    if refusal := pace_refusal(table, trip):
        return refusal
    if figures is not None and len(figures) != len(unit.figures):
        return Refusal("unit.models", f"{unit.name} has {len(unit.figures)} figures to place.")
    if facing is not None and unit.figures:
        return Refusal("vehicle.facing", "Only a vehicle has a facing.")
    if unit.carrier:
        return transport.getting_out(room, waypoints, figures)
    path = tuple(point for point, _ in groupby((measure.handle(unit), *waypoints)))
    budget, cost = allowance(table, trip), room.going.cost(path, room.barriers)
    if cost == BLOCKED:
        return next(filter(None, (room.leg_refusal(a, b) for a, b in pairwise(path))))
    if cost > budget + 0.5:
        rule = "move.infantry" if unit.figures else "vehicle.speed"
        return Refusal(rule, f"That path costs {inches(cost)}, and a {trip.pace.title()} move has {inches(budget)}.")
    if facing is None:
        facing = unit.facing if unit.figures or len(path) == 1 else bearing(path[-2], path[-1])
    refusal = None
    for tracks in _endings(room, trip, path, facing, figures, budget):
        if isinstance(tracks, Refusal):
            return refusal or tracks
        costs = [cost if track is path else room.going.cost(track, room.barriers) for track in tracks]
        steps = max(1, ceil(max(map(length, tracks)) / STEP))
        own = tracks[handle_among(unit.spots)]
        move = Move(trip.pace, trip.altitude, own, tracks, facing, round(max(costs)), steps)
        if not (refusal := _end_refusal(table, trip, move)):
            return move
    assert refusal is not None
    return refusal


def _endings(
    room: Room, trip: Trip, path: Track, facing: int, figures: Sequence[Point] | None, budget: int
) -> Iterator[tuple[Track, ...] | Refusal]:
    """Each way for the whole unit to follow a path, and then why there is no other."""
    unit = trip.unit
    if not unit.figures:
        is_unchanged = len(path) == 1 and (facing, trip.altitude) == (unit.facing, unit.altitude)
        yield NOWHERE if is_unchanged else room.hull_refusal(path[-1], facing) or (path,)
    elif figures is not None:
        yield (
            NOWHERE
            if tuple(figures) == unit.spots
            else room.refusal(figures, 0) or _placed(room, path, figures, budget)
        )
    elif len(path) == 1:
        yield NOWHERE
    elif refusal := room.figure_refusal(path[-1]):
        yield refusal
    else:
        yield from layout.layouts(room, unit.spots, path, budget)
        yield Refusal("move.path", f"Not every figure can reach a place there within {inches(budget)}.")


def _placed(room: Room, path: Track, figures: Sequence[Point], budget: int) -> tuple[Track, ...] | Refusal:
    tracks = []
    for number, (start, end) in enumerate(zip(room.unit.spots, figures, strict=True), 1):
        track = path if (start, end) == (path[0], path[-1]) else layout.track_to(room, start, path, end, budget)
        if track is None:
            return Refusal("move.path", f"Figure {number} cannot reach that place within {inches(budget)}.")
        tracks.append(track)
    return tuple(tracks)


def _end_refusal(table: Table, trip: Trip, move: Move) -> Refusal | None:
    unit = trip.unit
    is_cowed = unit.pinned and not trip.is_forced
    if not (is_cowed or trip.quarry or trip.away_from):
        return None
    there = posed(unit, move)
    if trip.quarry and not measure.is_within(table, there, trip.quarry, STAND_OFF):
        return Refusal("assault.launch", f"A charge must end within 1″ of {trip.quarry.name}.")
    if (threat := trip.away_from) and measure.gap(table, there, threat) <= measure.gap(table, unit, threat):
        return Refusal("ruling.retreat", f"A retreat must end farther from {threat.name}.")
    for enemy in sight.seen_among(table, unit, table.known_enemies(unit.side)) if is_cowed else ():
        if measure.gap(table, there, enemy) < measure.gap(table, unit, enemy):
            return Refusal("morale.pinned", f"{unit.name} is Pinned, so it cannot move closer to {enemy.name}.")
    return None


def posed(unit: Unit, move: Move | None, step: int | None = None) -> Unit:
    """A copy of the unit as it stands at a step of its move, or at the end. At step 0 it has not yet moved."""
    if move is None or step == 0:
        return unit
    facing = move.facing
    if step is None or step >= move.steps:
        spots = tuple([track[-1] for track in move.tracks])
    else:
        spots = tuple([stations(track, move.steps)[step] for track in move.tracks])
        if not unit.figures:
            facing = bearing(*cut(move.path, length(move.path) * step / move.steps)[-2:])
    marks = replace(unit.marks, moved=True, rapid=unit.marks.rapid or move.pace == "rapid")
    return replace(
        unit, status="on-table", carrier=None, spots=spots, facing=facing, altitude=move.altitude, marks=marks
    )


def stretch(move: Move, first: int, last: int) -> tuple[Track, ...]:
    """Each track between two steps."""
    if (first, last) == (0, move.steps):
        return move.tracks
    return tuple(
        beyond(cut(track, length(track) * last / move.steps), length(track) * first / move.steps)
        for track in move.tracks
    )


def last_open_step(table: Table, trip: Trip, move: Move, step: int, end: int) -> int:
    """How far a move under way can still go, given the models that have come or been found since it was declared."""
    room = room_for(table, trip)
    # Cutting a track rounds it, so a model that it only just cleared is given a little slack.
    clearance = room.going.clearance - 2
    for last in range(end, step, -1):
        tracks = () if trip.unit.carrier else stretch(move, step, last)
        if any(each.stops(a, b, clearance) for track in tracks for a, b in pairwise(track) for each in room.barriers):
            continue
        there = posed(trip.unit, move, last)
        # A run that was cut short finds room to stand when it stops.
        if (last == end < move.steps) or not room.refusal(there.spots, there.facing):
            return last
    return step


def last_tactical_step(table: Table, unit: Unit, move: Move) -> int:
    """The last step of a Rapid move at which no figure has spent more than a Tactical move allows."""
    going = going_for(table, unit, move.altitude)
    for step in range(move.steps):
        if any(going.cost(track) > INFANTRY_ALLOWANCE["tactical"] + 1 for track in stretch(move, 0, step + 1)):
            return step
    return move.steps
