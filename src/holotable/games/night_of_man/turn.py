"""The sequence of play, one step at a time."""

from holotable.engine.decisions import Steps
from holotable.games.night_of_man import cleanup, deployment, impulse, initiative, reserve, skirmish, walkers
from holotable.games.night_of_man.components import ENEMY, SIDES
from holotable.games.night_of_man.cues import Cue
from holotable.games.night_of_man.table import Table


def step(table: Table) -> Steps[None]:
    state = table.state
    match state.phase:
        case "impulse":
            yield from impulse.play_impulse(table)
            _end_impulses_if_due(table)
        case "reserve":
            if not (yield from reserve.move_one_unit(table)):
                if state.active != state.initiative:
                    state.phase, state.began_near = "clean-up", None
                state.active = ENEMY[state.active]
        case "clean-up":
            yield from cleanup.clean_up(table)
            if state.result is None:
                state.phase, state.initiative = "initiative", None
        case "initiative":
            yield from initiative.open_turn(table)
            state.phase = "impulse"
            _end_impulses_if_due(table)
        case "purchase":
            yield from skirmish.buy(table, SIDES[len(state.purchases)])
            if len(state.purchases) == len(SIDES):
                state.phase = "battlefield"
        case "battlefield":
            yield from skirmish.choose_battlefield(table)
            state.phase = "set-up"
        case "build":
            yield from walkers.build_all(table)
            state.phase = "set-up"
        case "set-up":
            if not (yield from deployment.set_up_one_force(table)):
                state.phase = "initiative"


def _end_impulses_if_due(table: Table) -> None:
    state = table.state
    if state.initiative and (table.is_turn_over or state.passes >= impulse.PASSES_TO_END):
        state.phase, state.active = "reserve", state.initiative
        rule, why = ("turn.end-count", "End Turn") if table.is_turn_over else ("turn.pass", "Two passes")
        table.tell(None, rule, f"{why}: the Reserve Phase begins.", Cue("banner", note="Reserve Phase"))
