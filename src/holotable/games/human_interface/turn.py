"""The sequence of play, one step at a time."""

from holotable.engine.decisions import Steps
from holotable.games.human_interface import (
    actions,
    alarms,
    cyber,
    doors,
    incidents,
    opening,
    opfor,
    reinforcements,
    shop,
    startup,
    teams,
    victory,
)
from holotable.games.human_interface.cues import Cue
from holotable.games.human_interface.state import OPFOR
from holotable.games.human_interface.table import Table


def step(table: Table) -> Steps[None]:
    state = table.state
    match state.phase:
        case "activation":
            victory.apply_specials(table)
            if not (yield from actions.activate_next(table, state.queue[0])):
                state.phase = "last-doors"
        case "opfor":
            yield from _run_opfor(table)
        case "cyber":
            state.passes = 0 if (yield from cyber.act(table, state.queue[0])) else state.passes + 1
            state.queue.append(state.queue.pop(0))
            if state.passes >= len(state.queue):
                _begin_real_world(table)
        case "startup":
            yield from _begin_turn(table)
        case "initiative":
            yield from startup.contest_initiative(table)
            state.phase = "refill"
        case "refill":
            yield from _begin_cyberwarfare(table)
        case "first-doors":
            yield from doors.remote_window(table, state.queue[0])
            state.phase = "activation"
        case "last-doors":
            yield from _end_team_phase(table)
        case "response":
            yield from _begin_opfor(table)
        case "clean-up":
            yield from victory.check(table)
            if state.result is None:
                _clean_up(table)
        case "build":
            yield from teams.build(table, state.queue.pop(0))
            state.phase = "build" if state.queue else "opening"
            return
        case "shop":
            yield from shop.visit(table)
            state.phase = "opening"
        case "opening":
            opening.open_mission(table)
            state.phase = "startup"
    if table.lacks_a_team and state.result is None and (beaten := victory.beaten_sides(table)):
        yield from victory.end_by_defeat(table, beaten)


def _banner(table: Table, text: str) -> None:
    table.tell(None, "turn.sequence", f"{text}.", Cue("banner", note=text))


def _begin_turn(table: Table) -> Steps[None]:
    state, world = table.state, table.world
    _banner(table, f"Turn {state.turn}")
    victory.apply_specials(table)
    if "events" in world.switches:
        yield from incidents.reveal(table, "events")
    for side in world.sides:
        yield from startup.suffer_infections(table, side)
    for side in world.sides:
        yield from startup.gather_sr(table, side)
    state.queue, state.real_order = list(world.sides), list(world.sides)
    state.phase = "initiative" if world.scenario.is_skirmish else "refill"


def _begin_cyberwarfare(table: Table) -> Steps[None]:
    state = table.state
    if state.turn < table.world.scenario.cyber_from:
        table.tell(None, "mode.precedence", "This mission has no cyberwarfare yet.")
        _begin_real_world(table)
        return
    for side in state.queue:
        yield from cyber.refill(table, side)
    state.phase, state.passes = "cyber", 0


def _begin_real_world(table: Table) -> None:
    state = table.state
    state.phase, state.queue, state.passes = "first-doors", list(state.real_order), 0
    _banner(table, "Real World")


def _end_team_phase(table: Table) -> Steps[None]:
    state = table.state
    yield from doors.remote_window(table, state.queue[0])
    for mine in state.mines:
        mine.live = True
    del state.queue[0]
    state.phase = "first-doors" if state.queue else "response"
    if not state.queue:
        alarms.presence(table)


def _begin_opfor(table: Table) -> Steps[None]:
    victory.apply_specials(table)
    if table.standing[OPFOR]:
        _banner(table, "OPFOR")
    if table.world.scenario.opfor.responses:
        yield from incidents.reveal(table, "responses")
    table.state.phase = "opfor"


def _run_opfor(table: Table) -> Steps[None]:
    while (yield from opfor.activate_next(table)):
        if table.lacks_a_team and victory.beaten_sides(table):
            return
    reinforcements.scheduled(table)
    reinforcements.reinforce(table)
    table.state.phase = "clean-up"


def _clean_up(table: Table) -> None:
    state = table.state
    doors.close_all(table)
    state.alarms = [0] * len(state.alarms)
    for model in state.models.values():
        if model.status == "removed":
            continue
        model.activated = model.reacted = model.stunned = model.disconnected = False
        model.used, model.noises = [], []
        for item in model.items:
            if item.off == "turn":
                item.off = None
                table.refit(model)
    for team in state.teams.values():
        team.rested_blanks = 0
    state.boons = [boon for boon in state.boons if not 0 < boon.until <= state.turn]
    if all(boon.deck != "collateral" for boon in state.boons):
        incidents.retire(table, "collateral")
    table.tell(None, "cleanup.tokens", "Alarms and tokens come off.", Cue("alarm", note="cleared"))
    state.turn += 1
    state.phase, state.initiative = "startup", None
