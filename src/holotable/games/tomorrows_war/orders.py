"""Putting an order together, part by part. Nothing is rolled or shown to the enemy until `go`."""

from holotable.engine.decisions import Decision, Refusal, Steps
from holotable.games.tomorrows_war import asking, assault, hiding, movement, shots
from holotable.games.tomorrows_war.picks import GO, Aim, Pick, Trip, at_target, plain, to_move
from holotable.games.tomorrows_war.state import Action, Order, Pace, Unit
from holotable.games.tomorrows_war.table import Table

PACES: tuple[Pace, ...] = ("tactical", "rapid")
DEEDS: dict[str, Order] = {"fire": "fire", "spot": "spot", "spot-and-fire": "spot-and-fire", "hide": "hide"}
_DEED_PICKS = [plain(verb) for verb in DEEDS]
SHOW = plain("show")


def activation_refusal(table: Table, unit: Unit) -> Refusal | None:
    state = table.state
    if (unit.side == state.initiative) != (state.phase == "action"):
        return Refusal("turn.sequence", f"It is not the phase in which {unit.name} activates.")
    if unit.status not in ("on-table", "riding") or not unit.is_able:
        return Refusal("casualty.wiped-out", f"{unit.name} is not in the fight.")
    if unit.marks.activated:
        return Refusal("activation.one-at-a-time", f"{unit.name} has had its activation this turn.")
    if unit.react_only:
        return Refusal("aid.details", f"{unit.name} may only react this turn.")
    if state.phase == "end" and unit.marks.reacted:
        return Refusal("turn.end-phase", f"{unit.name} reacted this turn, so it does not activate.")
    return movement.pace_refusal(table, Trip(unit, "tactical", "ground")) if unit.carrier else None


def actor(table: Table, action: Action) -> Unit:
    """The unit as it will stand when it fires, spots or hides."""
    unit = table.units[action.unit]
    return unit if action.fire_first else movement.posed(unit, action.move)


def aim_for(table: Table, action: Action) -> Aim:
    unit = actor(table, action)
    return Aim(unit, "order", tuple(table.targets(unit.side)))


def move_refusal(table: Table, action: Action, trip: Trip) -> Refusal | None:
    if action.has_move:
        return Refusal("activation.orders", "An activation has one move.")
    if action.order not in ("", "fire"):
        return Refusal("activation.orders", "A move may follow Fire, but no other order.")
    return movement.pace_refusal(table, trip)


def part_refusal(table: Table, action: Action, verb: str, quarry: Unit | None = None) -> Refusal | None:
    """Why `fire`, `spot`, `spot-and-fire`, `hide` or `assault` cannot be added to an order, which may be a draft."""
    if action.order:
        return Refusal("activation.orders", "An activation has one order besides its move.")
    unit = actor(table, action)
    if unit.carrier:
        return Refusal("transport.embark", f"{unit.name} must get out first.")
    if quarry:
        is_late = Refusal("activation.orders", "An assault is the whole of an activation.")
        return is_late if action.has_move else assault.refusal(table, unit, quarry)
    if verb == "fire":
        has_shot = any(shots.singles(table, unit, table.targets(unit.side)))
        return None if has_shot else Refusal("sight.units", f"{unit.name} has no shot at any enemy from there.")
    if action.move and action.move.pace == "rapid":
        return Refusal("activation.orders", "Only a Tactical move may go before Spot, Spot-and-Fire or Hide.")
    if verb == "hide":
        return hiding.hide_refusal(table, unit)
    is_anyone_hidden = table.hidden(table.world.enemy[unit.side])
    return None if is_anyone_hidden else Refusal("house.nothing-to-spot", "No enemy is hidden.")


def parts(table: Table, action: Action) -> list[Pick]:
    """What may still be added to an order."""
    unit, found = table.units[action.unit], []
    if not action.has_move:
        altitudes = movement.altitudes(table, unit)
        trips = [Trip(unit, pace, altitude) for pace in PACES for altitude in altitudes]
        found += [
            to_move(each.pace, each.altitude, len(altitudes) > 1)
            for each in trips
            if not move_refusal(table, action, each)
        ]
    if not action.order:
        found += [pick for pick in _DEED_PICKS if not part_refusal(table, action, pick.verb)]
        for quarry in table.targets(unit.side) if unit.figures and not action.has_move else ():
            if quarry.figures and not part_refusal(table, action, "assault", quarry):
                found.append(at_target("assault", quarry.id))
    return [*found, SHOW] if unit.hidden else found


def compose(table: Table) -> Steps[None]:
    action, unit = table.action, table.active
    while True:
        pick: Pick = yield Decision(unit.side, "order", [*parts(table, action), GO], action)
        if pick.verb == "go":
            return
        if pick.verb == "show":
            hiding.reveal(table, unit, "house.show", "comes out of hiding.")
        elif pick.pace and pick.altitude:
            action.move = yield from asking.path(table, Trip(unit, pick.pace, pick.altitude))
            action.has_move, action.fire_first = True, action.order == "fire"
        elif pick.verb == "assault":
            action.move = yield from asking.path(table, assault.trip_for(unit, table.units[pick.target]))
            action.has_move = True
            if action.move:
                action.order, action.quarry = "assault", pick.target
        else:
            if pick.verb == "fire":
                action.shots = (yield from asking.target(table, aim_for(table, action))).shots
            action.order = DEEDS[pick.verb]
        action.end = action.move.steps if action.move else 0
