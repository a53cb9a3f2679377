"""The turn, as a run of short steps: one placement, the turn's opening, or one activation."""

from holotable.engine.decisions import Decision, Steps
from holotable.games.tomorrows_war import (
    activation,
    deployment,
    first_aid,
    initiative,
    moving,
    orders,
    overwatch,
    victory,
)
from holotable.games.tomorrows_war.cues import Cue
from holotable.games.tomorrows_war.picks import DONE, of_unit
from holotable.games.tomorrows_war.state import Marks
from holotable.games.tomorrows_war.table import Table


def step(table: Table) -> Steps[None]:
    state, hidden = table.state, [unit for unit in table.units.values() if unit.hidden]
    if state.phase == "start":
        _open_turn(table)
    elif state.phase in ("action", "end"):
        yield from _activation(table)
    elif unit := next((unit for unit in table.units.values() if deployment.is_due(table, unit)), None):
        yield from deployment.deploy(table, unit)
    else:
        state.phase = "start" if state.phase == "set-up" else "action"
    moving.make_way(table, hidden)


def _banner(table: Table, side: str | None, rule: str, text: str, note: str) -> None:
    table.tell(side, rule, text, Cue("banner", note=note))


def _open_turn(table: Table) -> None:
    state = table.state
    _banner(table, None, "turn.sequence", f"Turn {state.turn} begins.", f"Turn {state.turn}")
    if state.turn > 1:
        initiative.roll_initiative(table)
    name, rule = table.world.names[state.initiative], "initiative.winner" if state.turn > 1 else "initiative.first-turn"
    _banner(table, state.initiative, rule, f"The initiative is with the {name}.", f"Initiative: {name}")
    initiative.grid_step(table)
    first_aid.first_aid(table)
    state.phase = "reinforcements"


def acting_side(table: Table) -> str:
    state = table.state
    return table.world.enemy[state.initiative] if state.phase == "end" else state.initiative


def _activation(table: Table) -> Steps[None]:
    side = acting_side(table)
    ready = [unit for unit in table.forces[side] if not orders.activation_refusal(table, unit)]
    choices = [of_unit("activate", unit) for unit in ready]
    if not table.state.overwatch_closed:
        choices += [of_unit("overwatch", unit) for unit in ready if not overwatch.refusal(table, unit)]
    pick = DONE
    # Whether a hidden unit has anything left to do is a secret.
    if choices or table.hidden(side):
        pick = yield Decision(side, "activate", [*choices, DONE])
    if pick.verb == "activate":
        yield from activation.activate(table, table.units[pick.unit])
    elif pick.verb == "overwatch":
        overwatch.set_overwatch(table, table.units[pick.unit])
    elif table.state.phase == "action":
        table.state.phase, table.state.overwatch_closed = "end", True
        _banner(table, acting_side(table), "turn.end-phase", "The end phase begins.", "End phase")
    else:
        _close_turn(table)


def _close_turn(table: Table) -> None:
    state = table.state
    victory.bank_turn(table)
    if victory.is_final(table):
        victory.finish(table)
        return
    for unit in table.units.values():
        unit.marks, unit.pinned = Marks(), False
        unit.react_only, unit.reeling = unit.reeling, False
    state.turn, state.phase, state.overwatch_closed = state.turn + 1, "start", False
