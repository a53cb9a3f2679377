"""Carrying moves out: step by step for the activated unit, and at one go for any other."""

from collections.abc import Sequence

from holotable.games.tomorrows_war import hiding, layout, measure, movement
from holotable.games.tomorrows_war.cues import Cue
from holotable.games.tomorrows_war.picks import Trip, inches
from holotable.games.tomorrows_war.room import Room
from holotable.games.tomorrows_war.state import Move, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import Point, length


def _put(table: Table, unit: Unit, move: Move, step: int) -> None:
    if unit.carrier and step:
        table.units[unit.carrier].marks.hatch_used = unit.marks.got_out = True
    there = movement.posed(unit, move, step)
    unit.status, unit.carrier, unit.marks = there.status, there.carrier, there.marks
    unit.spots, unit.facing, unit.altitude = there.spots, there.facing, there.altitude


def _tell_move(table: Table, unit: Unit, move: Move, first: int, last: int, rule: str, verb: str) -> None:
    if table.entry is not None and first < last:
        far = length(move.path) * (last - first) / move.steps
        text = f"{verb} {inches(round(far, -1))}." if round(far, -1) else "shifts on the spot."
        table.tell_of(unit, rule, text, cue=Cue("move", tracks=movement.stretch(move, first, last)))


def show_progress(table: Table) -> None:
    """Log how far the activated unit has come. A stop that nobody is told of leaves no mark in the log."""
    action, unit = table.action, table.active
    if action.move:
        rule = "move.infantry" if unit.figures else "flier.move" if unit.altitude == "high" else "vehicle.speed"
        verb = "charges" if action.quarry else "runs" if action.move.pace == "rapid" and unit.figures else "moves"
        _tell_move(table, unit, action.move, action.shown, action.step, rule, verb)
    action.shown = action.step


def _quarry(table: Table, unit: Unit) -> Unit | None:
    action = table.action
    return table.units[action.quarry] if action.quarry and action.unit == unit.id else None


def advance(table: Table, step: int) -> None:
    """Bring the activated unit up to a step. It stops short where it is revealed, or finds its way barred."""
    action, unit = table.action, table.active
    move, was_hidden = action.move, unit.hidden
    while move and action.step < min(step, action.end) and unit.hidden == was_hidden:
        goal = min(step, action.end)
        contact = hiding.first_contact(table, unit, move, action.step, goal)
        action.step = contact or goal
        _put(table, unit, move, action.step)
        if contact:
            show_progress(table)
            hiding.make_contact(table, unit)
        if action.step == action.end:
            show_progress(table)
            if contact or action.end < move.steps:
                come_to_rest(table, unit, _quarry(table, unit))
        elif contact:
            check_way(table)


def check_way(table: Table) -> None:
    """Cut the activated unit's move short of anything that now stands in its way."""
    action, unit = table.action, table.active
    if (move := action.move) and action.step < action.end:
        trip = Trip(unit, move.pace, move.altitude, _quarry(table, unit))
        last = movement.last_open_step(table, trip, move, action.step, action.end)
        if last < action.end:
            table.tell_of(unit, "house.barred", "finds its way barred, and will stop short.")
            stop(table, unit, last)


def stop(table: Table, unit: Unit, step: int = 0) -> None:
    """If this unit's move is under way, end it at a step or else at once. Its declared shot is then taken there."""
    action = table.state.action
    if action is None or action.unit != unit.id or max(step, action.step) >= action.end:
        return
    firing_step, action.end = action.firing_step, max(step, action.step)
    for reaction in action.reactions:
        if reaction.step == firing_step and action.shots:
            reaction.step = action.firing_step
    action.reactions[:] = [reaction for reaction in action.reactions if reaction.step <= action.end]
    if action.step == action.end > 0:
        show_progress(table)
        come_to_rest(table, unit)


def make_move(table: Table, unit: Unit, move: Move, rule: str, verb: str) -> None:
    """A move that draws no reactions."""
    step, end = 0, move.steps
    while step < end:
        contact = hiding.first_contact(table, unit, move, step, end)
        _put(table, unit, move, contact or end)
        _tell_move(table, unit, move, step, contact or end, rule, verb)
        step = contact or end
        if contact:
            hiding.make_contact(table, unit)
            end = movement.last_open_step(table, Trip(unit, move.pace, move.altitude), move, step, end)
    come_to_rest(table, unit)


def come_to_rest(table: Table, unit: Unit, quarry: Unit | None = None) -> None:
    """A unit that stops where it may not stand, as on top of a friend, takes the nearest place where it may."""
    if Room(table, unit, unit.altitude, quarry).refusal(unit.spots, unit.facing):
        before = unit.spots
        set_down(table, unit, measure.handle(unit))
        tracks = tuple(zip(before, unit.spots, strict=True))
        table.tell_of(unit, "house.coming-to-rest", "finds room to stand.", cue=Cue("move", tracks=tracks))


def make_way(table: Table, units: Sequence[Unit]) -> None:
    """Of some units that were hidden, those on which a friend has come to stand step aside."""
    for unit in sorted(units, key=lambda unit: unit.hidden):
        if unit.spots and Room(table, unit, "ground", is_lenient=True).refusal(unit.spots, 0):
            come_to_rest(table, unit)


def set_down(table: Table, unit: Unit, point: Point, spots: tuple[Point, ...] | None = None) -> None:
    """Place a unit on the spots given, or else as near a point as it fits. It makes way for any enemy it uncovers."""
    while True:
        room = Room(table, unit, unit.altitude)
        if not spots or room.refusal(spots, unit.facing):
            # On a table with no room left at all, it stands on the point regardless.
            spots = layout.gather_near(room, point, unit.facing) or (point,) * max(1, len(unit.figures))
        unit.spots = spots
        if not hiding.make_contact(table, unit):
            return
