"""The Movement Phase: whose platoon moves, and what each of its units does with its move."""

from holotable.engine.decisions import Decision, Steps, settle
from holotable.games.centurion import alternation, infantry, leadership, movement, moving, picks, transport
from holotable.games.centurion.chapters import hidden, withdrawal
from holotable.games.centurion.components import SIDES, Side
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.state import MOVABLE, Unit
from holotable.games.centurion.table import Table


def open_phase(table: Table) -> None:
    table.announce("movement", "Movement", "The Movement Phase begins.")
    transport.leave_wrecks(table)
    for unit in table.units.values():
        unit.now.began_still = unit.status in ("on-map", "hidden") and unit.velocity == 0
        unit.now.has_moved = unit.now.busy = unit.escapes == table.state.turn


def activate_one_unit(table: Table) -> Steps[bool]:
    state = table.state
    if state.moving is not None:
        side, platoons, reorders = state.platoons[state.moving].side, [state.moving], []
    else:
        left = {side: platoons_to_move(table, side) for side in SIDES}
        carried = {side: _carried_platoons(table, side) for side in SIDES}
        mover = alternation.next_side(state, state.side_a, {s: len(left[s]) + len(carried[s]) for s in SIDES})
        if mover is None:
            # A delayed platoon is left over only if the one that it was to follow has been wiped out.
            state.moving = next((number for number in state.delayed if yet_to_move(table, number)), None)
            state.delayed = [number for number in state.delayed if state.moving not in (None, number)]
            return state.moving is not None
        if carried[mover]:
            _pass_aboard(table, mover, carried[mover][0])
            return True
        side, platoons = mover, left[mover]
        reorders = _reorders(table, side, platoons)
    choices = [pick for number in platoons for unit in yet_to_move(table, number) for pick in orders(table, unit)]
    pick: Pick = yield Decision(side, "move", reorders + choices)
    if pick.verb in ("delay", "advance"):
        _reorder(table, side, pick)
        return True
    unit = table.units[pick.unit]
    if state.moving is None:
        state.moving = unit.platoon
        del state.queue[0]
    yield from _carry_out(table, unit, pick)
    if not yet_to_move(table, unit.platoon):
        state.moving = yield from _release(table, side)
    return True


def yet_to_move(table: Table, platoon: int) -> list[Unit]:
    state, units = table.state, table.platoons[platoon]
    if state.platoons[platoon].arrives > table.clock:
        return []
    return [unit for unit in units if not unit.now.has_moved and unit.status in MOVABLE and unit.returns <= state.turn]


def platoons_to_move(table: Table, side: Side) -> list[int]:
    """Those that have yet to take their place in the order."""
    state = table.state
    return [
        number
        for number, platoon in enumerate(state.platoons)
        if platoon.side == side and number not in state.delayed and yet_to_move(table, number)
    ]


def orders(table: Table, unit: Unit) -> list[Pick]:
    """All that a unit may do with its move."""
    if unit.withdraws and table.is_withdrawing(unit):
        return withdrawal.orders(table, unit)
    if unit.concealed:
        return [picks.of_unit("reveal", unit.id), picks.of_unit("hold", unit.id)]
    if unit.status == "hidden":
        return [picks.of_unit(verb, unit.id) for verb in ("reveal", "watch", "hold")]
    found = movement.starts(table, unit)
    if unit.edge:
        return [*found, picks.of_unit("hold", unit.id)]
    if unit.status == "waiting" or unit.velocity:
        return found
    if not unit.is_vehicle:
        found += transport.boardings(table, unit) + infantry.storey_changes(table, unit)
        found.append(picks.of_unit("conceal", unit.id))
    if unit.kind != "crew" and not unit.submerged:
        found.append(picks.of_unit("watch", unit.id))
    found.append(picks.of_unit("hold", unit.id))
    return found


def _carried_platoons(table: Table, side: Side) -> list[int]:
    """Those yet to have their go whose only survivors all ride in the vehicles of others."""
    riding = [unit for unit in table.forces[side] if unit.status == "riding" and unit.carrier]
    guests = [unit for unit in riding if table.units[unit.carrier or ""].platoon != unit.platoon]
    return [
        number
        for number in dict.fromkeys(unit.platoon for unit in guests)
        if not any(unit.now.has_moved or unit.status in MOVABLE for unit in table.platoons[number])
    ]


def _pass_aboard(table: Table, side: Side, platoon: int) -> None:
    """Such a go can only be a pass, and is spent first, as that lets the rest of the side move later."""
    del table.state.queue[0]
    for unit in table.platoons[platoon]:
        unit.now.has_moved = True
    table.tell(side, "turn.remnant", f"{table.platoon_name(platoon)} takes its go, and stays aboard.")


def _carry_out(table: Table, unit: Unit, pick: Pick) -> Steps[None]:
    if pick.verb == "reveal":
        (infantry.reveal if unit.concealed else hidden.reveal)(table, unit)
        return
    unit.now.has_moved, unit.now.busy = True, pick.verb != "hold"
    match pick.verb:
        case "move":
            table.state.mover = unit.id
            yield from moving.make_move(table, unit, pick)
            table.state.mover = None
        case "withdraw":
            table.state.mover = unit.id
            yield from withdrawal.withdraw(table, unit, pick)
            table.state.mover = None
        case "mount" | "ride":
            transport.board(table, unit, table.units[pick.target], inside=pick.verb == "mount")
        case "storey":
            infantry.change_storey(table, unit, pick.number)
        case "conceal":
            infantry.conceal(table, unit)
        case "watch":
            unit.now.watching = True
            infantry.take_cover(table, unit)
            table.tell_of(unit, "opfire.declare", "gives up its move to watch for opportunity fire.")
        case _:
            infantry.take_cover(table, unit)
            table.tell_of(unit, "turn.alternate", "stays off the map." if unit.edge else "stays where it is.")
            yield from transport.offer_dismount(table, unit)


def _reorders(table: Table, side: Side, platoons: list[int]) -> list[Pick]:
    if len(platoons) < 2 or leadership.points_left(table, side) < leadership.POINTS_TO_REORDER:
        return []
    delays = [picks.of_number("delay", number) for number in platoons]
    return [*delays, picks.ADVANCE] if table.state.queue.count(side) < len(platoons) else delays


def _reorder(table: Table, side: Side, pick: Pick) -> None:
    state = table.state
    state.leaders[side].spent += leadership.POINTS_TO_REORDER
    if pick.verb == "advance":
        state.queue.insert(0, side)
        table.tell_player(side, "leader.reorder", "spends 3 advantage points to move one more platoon now.")
    else:
        del state.queue[0]
        state.delayed.append(pick.number)
        name = table.platoon_name(pick.number)
        table.tell_player(side, "leader.reorder", f"spends 3 advantage points to hold back {name}.")


def _release(table: Table, side: Side) -> Steps[int | None]:
    """A delayed platoon may follow a friendly one, and must follow the last."""
    state = table.state
    if not state.delayed:
        return None
    state.delayed = [number for number in state.delayed if yet_to_move(table, number)]
    choices = [picks.of_number("release", number) for number in state.delayed if state.platoons[number].side == side]
    if not choices:
        return None
    pick = yield from settle(side, "release", [*choices, picks.DECLINE] if platoons_to_move(table, side) else choices)
    if pick.verb != "release":
        return None
    state.delayed.remove(pick.number)
    return pick.number
