"""Playing an activation out against its declared reactions, point by point along its path."""

from msgspec import Struct

from holotable.engine.decisions import Decision, Steps
from holotable.games.tomorrows_war import (
    arrival,
    asking,
    dice,
    fire,
    hiding,
    missiles,
    movement,
    moving,
    overwatch,
    reactions,
)
from holotable.games.tomorrows_war.picks import HOLD, OUTRUN, Aim, Pick, Trip
from holotable.games.tomorrows_war.state import Action, Move, Reaction, Unit
from holotable.games.tomorrows_war.table import Table

# Above any die: a shot that nobody saw coming goes first.
UNTESTED = 100


class Contender(Struct):
    """A reaction at the present point. Everything here is public by now."""

    reaction: Reaction
    unit: Unit
    # A hidden shooter that the activated unit has not made out.
    is_unseen: bool = False
    score: int = UNTESTED
    wins: bool = True


def is_to_fire(action: Action) -> bool:
    return bool(action.shots) or action.order == "spot-and-fire"


def _is_timed(table: Table, reaction: Reaction) -> bool:
    """Point defence waits for the missile, and a hidden unit's move for the end of the activation."""
    return reaction.kind != "intercept" and not (reaction.move and table.units[reaction.unit].hidden)


def play_out(table: Table) -> Steps[None]:
    action, outrun = table.action, list[Contender]()
    while True:
        due = [each.step for each in action.reactions if _is_timed(table, each)]
        due += [action.firing_step] if is_to_fire(action) else []
        if not due and action.step >= action.end:
            break
        moving.advance(table, min([*due, action.end]))
        yield from play_point(table, outrun)
        if table.active.is_fighting and due:
            moving.check_way(table)
    for contender in outrun:
        yield from _act(table, contender)
    hiding.end_glimpses(table)


def play_point(table: Table, outrun: list[Contender] | None = None) -> Steps[None]:
    """All that happens where the activated unit now is. It may outrun reactors only if there is a list for them."""
    action, mover = table.action, table.active
    is_firing = is_to_fire(action) and action.step >= action.firing_step
    here = [each for each in action.reactions if each.step <= action.step and _is_timed(table, each)]
    action.reactions[:] = [each for each in action.reactions if each not in here]
    here = [each for each in here if mover.is_fighting and overwatch.get_ready(table, each)]
    if not (here or is_firing):
        return
    moving.show_progress(table)
    contenders, spotters = _come_forward(table, here)
    in_view = [each.unit for each in contenders if not each.unit.is_secret and each.unit.is_fighting]
    late = yield from overwatch.cover_against(table, in_view, spotters)
    contenders = [each for each in contenders if each.unit.is_fighting]
    for contender in contenders:
        if not contender.is_unseen:
            roll = reactions.take_test(table, contender.unit, mover, contender.reaction.kind)
            contender.score, contender.wins = dice.score(roll.throws[0]), bool(roll.successes)
    contenders.sort(key=lambda each: -each.score)
    for contender in [each for each in contenders if each.wins]:
        if (yield from _act(table, contender)):
            yield from _answer(table, contender)
    if is_firing:
        yield from _own_fire(table)
    for contender in [each for each in contenders if not each.wins]:
        may_outrun = outrun is not None and action.step < action.end
        if (yield from _answer(table, contender, may_outrun)) and outrun is not None:
            outrun.append(contender)
        else:
            yield from _act(table, contender)
    overwatch.fire_last(table, late)


def _come_forward(table: Table, here: list[Reaction]) -> tuple[list[Contender], list[Unit]]:
    """Hidden shooters give themselves away or are challenged. Also returns the units that made one out."""
    contenders, spotters = [], []
    for reaction in here:
        unit = table.units[reaction.unit]
        if unit.hidden and not fire.is_suppressed(table, unit, reaction.shots):
            hiding.break_cover(table, unit)
        found = []
        if unit.hidden:
            table.announce(unit, "hidden.suppressed", f"takes aim at {table.active.name} from hiding.")
            found = hiding.identify(table, unit, [table.active, *overwatch.watchers(table)])
        spotters += found
        contenders.append(Contender(reaction, unit, unit.hidden and table.active not in found))
    return contenders, spotters


def _own_fire(table: Table) -> Steps[None]:
    action, mover = table.action, table.active
    if action.order == "spot-and-fire":
        yield from spot_and_aim(table)
        parts, action.shots = action.shots, ()
        fire.fire(table, mover, parts)
    elif action.shots:
        parts, action.shots = action.shots, ()
        if mover.is_fighting:
            fire.fire(table, mover, parts, is_declared=not mover.hidden)


def spot_and_aim(table: Table) -> Steps[None]:
    """The first half of Spot-and-Fire. What the unit then chooses to fire becomes its declared shot."""
    action, unit = table.action, table.active
    action.order = "fire"
    found = hiding.spot(table, unit) if unit.is_fighting else []
    # It may already have answered a hidden reactor that it now finds.
    aim = Aim(unit, "found", tuple(each for each in found if each.id not in action.fired))
    if asking.fires(table, aim):
        pick = yield from asking.target(table, aim)
        action.shots = missiles.prepare(table, unit, pick.shots)


def _act(table: Table, contender: Contender) -> Steps[bool]:
    """Returns whether the reactor fired."""
    reaction, unit = contender.reaction, contender.unit
    if not unit.is_fighting:
        return False
    if reaction.move is None:
        return fire.fire(table, unit, reaction.shots)
    if react_by_moving(table, reaction):
        yield from arrival.arrive(table, unit)
    return False


def react_by_moving(table: Table, reaction: Reaction) -> bool:
    """The move is checked again, as things may have changed since it was declared."""
    unit, declared = table.units[reaction.unit], reaction.move
    assert declared is not None
    figures = [track[-1] for track in declared.tracks] if unit.figures else None
    trip = Trip(unit, declared.pace, declared.altitude)
    move = movement.check(table, trip, declared.path[1:], None if figures else declared.facing, figures)
    if not isinstance(move, Move):
        table.tell_of(unit, "house.barred", f"loses its move: {move.reason}")
        return False
    unit.marks.forced_moves += 1
    rule, verb = ("atgm.retreat", "retreats") if reaction.kind == "retreat" else ("reaction.options", "moves")
    moving.make_move(table, unit, move, rule, verb)
    return True


def _answer(table: Table, contender: Contender, may_outrun: bool = False) -> Steps[bool]:
    """The activated unit's side of a round of fire. Returns whether it outruns the reactor instead."""
    action, mover, reactor = table.action, table.active, contender.unit
    if not (mover.is_fighting and reactor.is_fighting):
        return False
    has_shot = reactor.id in action.fired or any(shot.target == reactor.id for shot in action.shots)
    may_shoot = contender.reaction.kind == "fire" and not has_shot
    if may_shoot and contender.is_unseen:
        hiding.glimpse(table, reactor, "ruling.after-fired")
    aim = Aim(mover, "answer", (reactor,) if may_shoot else (), is_first=not contender.wins)
    choices = asking.fires(table, aim) + [OUTRUN] * may_outrun
    if not choices:
        return False
    pick: Pick = yield Decision(mover.side, "answer", [*choices, HOLD], aim, open=may_shoot)
    if pick.verb == "outrun":
        table.tell_of(mover, "reaction.outrun", f"carries on before {reactor.name} can act.")
        return True
    fire.fire(table, mover, missiles.prepare(table, mover, pick.shots))
    return False


def react_untested(table: Table) -> Steps[None]:
    """Carry out the reactions just declared to a shot from hiding, which take no test and get no answer."""
    action = table.action
    here = [each for each in action.reactions if _is_timed(table, each)]
    action.reactions[:] = [each for each in action.reactions if each not in here]
    contenders = [Contender(each, table.units[each.unit]) for each in here if overwatch.get_ready(table, each)]
    late = yield from overwatch.cover_against(table, [each.unit for each in contenders], ())
    for contender in contenders:
        yield from _act(table, contender)
    overwatch.fire_last(table, late)


def move_hidden_reactors(table: Table) -> None:
    """Nobody races a unit that nobody sees: it takes no test, moves last, and reacts no more this turn."""
    for reaction in table.action.reactions:
        unit = table.units[reaction.unit]
        if reaction.move and overwatch.get_ready(table, reaction):
            unit.marks.slipped_away, unit.marks.overwatch = True, False
            react_by_moving(table, reaction)
