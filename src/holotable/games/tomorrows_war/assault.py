"""Close assault."""

from holotable.engine.decisions import Refusal
from holotable.engine.words import counted
from holotable.games.tomorrows_war import casualties, dice, measure, morale, movement, moving, pools, routes, sight
from holotable.games.tomorrows_war.picks import Trip
from holotable.games.tomorrows_war.room import STAND_OFF
from holotable.games.tomorrows_war.state import Unit
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import INCH

ROUNDS = 3
STEP_BACK = 2 * INCH


def trip_for(unit: Unit, quarry: Unit) -> Trip:
    return Trip(unit, "rapid", "ground", quarry)


def refusal(table: Table, unit: Unit, quarry: Unit) -> Refusal | None:
    if quarry.hidden:
        return Refusal("hidden.effect", f"{quarry.name} is hidden, so it cannot be assaulted.")
    if not (unit.figures and quarry.figures and unit.is_fighting and quarry.is_fighting) or quarry.side == unit.side:
        return Refusal("assault.launch", "Only infantry on the table can assault, and only enemy infantry.")
    trip = trip_for(unit, quarry)
    if why := movement.pace_refusal(table, trip):
        return why
    too_far = Refusal("assault.launch", f"No 12″ path reaches {quarry.name}.")
    if not measure.is_within(table, unit, quarry, movement.allowance(table, trip) + STAND_OFF):
        return too_far
    if not sight.sees(table, unit, quarry):
        return Refusal("assault.launch", f"{unit.name} does not see {quarry.name}.")
    return None if routes.charge(table, trip) else too_far


def fight(table: Table, chargers: Unit, defender: Unit) -> None:
    if not (chargers.is_fighting and defender.is_fighting):
        return
    if chargers.pinned or not measure.is_within(table, chargers, defender, STAND_OFF):
        table.tell_of(chargers, "assault.nerve", "fails to press its charge home.")
    elif morale.check(table, defender):
        _melee(table, chargers, defender)
    elif defender.is_fighting and defender.pinned:
        casualties.remove(table, defender, "captured")
        table.tell_of(defender, "assault.nerve", f"is captured by {chargers.name}.", "harm", "Captured")
    elif defender.is_fighting:
        morale.pull_back(table, defender, chargers)


def _melee(table: Table, chargers: Unit, defender: Unit) -> None:
    pairs = ((chargers, defender), (defender, chargers))
    for _ in range(ROUNDS):
        hits = [_strike(table, unit, enemy) for unit, enemy in pairs]
        lost = {
            enemy.id: casualties.take_hits(table, enemy, count) for (_, enemy), count in zip(pairs, hits, strict=True)
        }
        for unit, enemy in pairs:
            if unit.is_fighting and lost[unit.id] >= lost[enemy.id] and not morale.check(table, unit):
                if unit.is_fighting:
                    morale.pull_back(table, unit, enemy)
                return
        if not (chargers.is_fighting and defender.is_fighting):
            return
    if move := morale.straight_away(table, chargers, defender, STEP_BACK):
        moving.make_move(table, chargers, move, "assault.result", "steps back")


def _strike(table: Table, unit: Unit, enemy: Unit) -> int:
    blows, guard = pools.melee(table, unit, enemy)
    roll = dice.volley(dice.throw(table, unit.name, unit.side, blows), dice.throw(table, enemy.name, enemy.side, guard))
    text = f"strikes with {blows} against {guard}: {counted(roll.successes, 'hit', zero='no')} on {enemy.name}."
    table.tell_of(unit, "assault.melee", text, cue=roll)
    return roll.successes
