"""One unit's activation, from its order to the last reaction."""

from holotable.engine.decisions import Steps
from holotable.games.tomorrows_war import (
    arrival,
    assault,
    declarations,
    dice,
    exchange,
    fire,
    hiding,
    missiles,
    morale,
    moving,
    orders,
    reactions,
)
from holotable.games.tomorrows_war.state import Action, Unit
from holotable.games.tomorrows_war.table import Table


def activate(table: Table, unit: Unit) -> Steps[None]:
    table.state.action = Action(unit.id)
    yield from orders.compose(table)
    unit.marks.activated = table.state.overwatch_closed = True
    if morale.obeys(table, unit):
        yield from _carry_out(table, unit)
    table.state.action = None


def _carry_out(table: Table, unit: Unit) -> Steps[None]:
    action = table.action
    draws_reactions = _declare(table, unit)
    if unit.hidden:
        yield from _act_unseen(table, unit)
    if not unit.hidden and unit.status in ("on-table", "riding"):
        if draws_reactions and unit.is_able:
            yield from declarations.declare(table)
        yield from exchange.play_out(table)
    if action.order == "assault" and action.quarry:
        assault.fight(table, unit, table.units[action.quarry])
    elif action.order == "spot" and unit.is_fighting:
        hiding.spot(table, unit)
    elif action.order == "hide" and unit.is_fighting:
        yield from hiding.hide(table, unit)
    if action.has_move and action.order != "assault":
        yield from arrival.arrive(table, unit)
    exchange.move_hidden_reactors(table)


def _declare(table: Table, unit: Unit) -> bool:
    """Make the order known and take the checks that it needs. Returns whether what is left draws reactions."""
    action = table.action
    action.is_declared = True
    if action.move and table.hidden(table.world.enemy[unit.side]):
        table.seal()
    table.tell_of(unit, "activation.declare", f"is ordered to {_wording(table, action)}.")
    if action.order == "assault" and not dice.check(table, unit, "assault.launch", "to assault"):
        action.order, action.quarry, action.move, action.has_move, action.end = "", None, None, False, 0
    was_to_fire, action.shots = bool(action.shots), missiles.prepare(table, unit, action.shots)
    is_quiet = action.order in ("spot", "hide") or (was_to_fire and not action.shots)
    return action.move is not None or not is_quiet


def _wording(table: Table, action: Action) -> str:
    if table.entry is None:
        return ""
    if action.quarry:
        return f"assault {table.units[action.quarry].name}"
    targets = " and ".join(dict.fromkeys(table.units[shot.target].name for shot in action.shots))
    deed = f"fire at {targets}" if targets else "" if action.order == "fire" else action.order.replace("-", " ")
    move = "" if not action.move else "get out" if table.active.carrier else f"move {action.move.pace.title()}"
    if action.move and action.move.altitude == "noe" and table.profile(table.active).moves == "flier":
        move += " as an NOE flier"
    return ", then ".join(filter(None, (deed, move) if action.fire_first else (move, deed))) or "hold"


def _act_unseen(table: Table, unit: Unit) -> Steps[None]:
    """A hidden unit's activation, for as long as it stays hidden. What is left of the order stays in the action."""
    action = table.action
    if exchange.is_to_fire(action) and not action.fire_first:
        _creep(table, unit)
    if unit.hidden and action.order == "spot-and-fire":
        yield from exchange.spot_and_aim(table)
    if unit.hidden and action.shots:
        action.shots = fire.still_legal(table, unit, action.shots)
        if not fire.is_suppressed(table, unit, action.shots):
            hiding.break_cover(table, unit)
        elif action.shots:
            yield from _fire_unseen(table, unit)
    if unit.hidden:
        _creep(table, unit)


def _creep(table: Table, unit: Unit) -> None:
    """A hidden unit's move. If it is a run, the unit is revealed instead, and makes it in the open."""
    action = table.action
    if action.move and action.move.pace == "rapid" and action.step < action.end:
        hiding.reveal(table, unit, "hidden.effect" if action.quarry else "hidden.reveal-run", "runs, and is revealed.")
    else:
        moving.advance(table, action.end)


def _fire_unseen(table: Table, unit: Unit) -> Steps[None]:
    """Suppressed fire: those who identify the shooter react as usual, and its targets may once they are shot at."""
    action = table.action
    if not action.fire_first:
        # The length of the way here is still a secret.
        action.move, action.step, action.shown, action.end = None, 0, 0, 0
    targets = [table.units[name] for name in dict.fromkeys(shot.target for shot in action.shots)]
    enemies = table.targets(unit.side)
    table.announce(unit, "hidden.suppressed", "takes aim from hiding.")
    if spotters := hiding.identify(table, unit, [enemy for enemy in enemies if reactions.has_right(table, enemy)]):
        yield from declarations.declare(table, spotters)
    yield from exchange.play_point(table)
    shot_at = [each for each in targets if each.id in action.fired and not reactions.refusal(table, each)]
    if shot_at and unit.hidden and unit.is_fighting:
        hiding.glimpse(table, unit, "ruling.after-fired")
        yield from declarations.declare(table, shot_at)
        yield from exchange.react_untested(table)
    hiding.end_glimpses(table)
