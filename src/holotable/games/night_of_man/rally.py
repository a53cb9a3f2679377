"""Rallying, restoring and Second Wind."""

from collections.abc import Iterator

from holotable.engine.decisions import Decision, Refusal, Steps
from holotable.games.night_of_man.components import ENEMY
from holotable.games.night_of_man.picks import DONE, Pick, of_unit
from holotable.games.night_of_man.state import NOWHERE, Unit
from holotable.games.night_of_man.table import Action, Table

MARKED = Refusal("unit.eligible", "It is already marked this turn.")
SPIDERBOT = Refusal("ruling.spider-orders", "A Spiderbot acts only by its Handler's Power.")
IN_GOOD_ORDER = Refusal("action.rally", "It is neither Shaken nor reduced.")
IN_SIGHT = Refusal("rally.reconstitute", "A reduced unit is restored only out of every enemy's sight.")
RIDING = Refusal("house.passenger-ground", "A Shaken passenger is rallied by rallying its carrier.")
NO_MARKER = Refusal("action.second-wind", "Second Wind removes only a Moved or Fired marker.")
ACTIVE = ("on-map", "riding", "waiting")


def why_no_rally(table: Table, unit: Unit) -> Refusal | None:
    if not (unit.shaken or unit.reduced):
        return IN_GOOD_ORDER
    if unit.handler:
        return SPIDERBOT
    if unit.marker:
        return MARKED
    if unit.shaken:
        return RIDING if unit.carrier else None
    square = table.whereabouts(unit)
    return IN_SIGHT if square != NOWHERE and table.seen_by(ENEMY[unit.side]) >> square & 1 else None


def rallies(table: Table, action: Action) -> Iterator[Pick]:
    for unit in table.forces[action.side]:
        if (unit.shaken or unit.reduced) and unit.status in ACTIVE and not why_no_rally(table, unit):
            yield of_unit("rally", unit.id)


def rally(table: Table, action: Action, unit: Unit) -> Steps[None]:
    _rally_one(table, action, unit)
    if action.block == "rally-2":
        # Its passenger has had its rally too.
        picks = [pick for pick in rallies(table, action) if pick.unit != unit.passenger]
        if picks:
            pick: Pick = yield Decision(action.side, "second-unit", [*picks, DONE], action)
            if pick.verb == "rally":
                _rally_one(table, action, table.state.units[pick.unit])


def _rally_one(table: Table, action: Action, unit: Unit) -> None:
    if action.block != "bloodlust":
        unit.marker = "ops-complete"
    if not unit.shaken:
        unit.reduced = False
        table.tell_of(unit, "rally.reconstitute", "is restored to full strength.", "change", "Restored")
        return
    unit.shaken = False
    table.tell_of(unit, f"action.{action.block}", "rallies.", "change", "Rallied")
    if unit.passenger and (passenger := table.state.units[unit.passenger]).shaken:
        passenger.shaken = False
        table.tell_of(passenger, "transport.shared-shake", "rallies with its carrier.")


def second_winds(table: Table, action: Action) -> Iterator[Pick]:
    for unit in table.forces[action.side]:
        if unit.marker in ("moved", "fired") and unit.status in ACTIVE and not unit.handler:
            yield of_unit("second-wind", unit.id)


def second_wind(table: Table, unit: Unit) -> None:
    unit.marker = ""
    table.tell_of(unit, "action.second-wind", "may act again.", "change", "Second Wind")
