"""Where the alarms will draw OPFOR: their own procedure, tried on a copy and stopped at each attack."""

from copy import deepcopy

from msgspec import Struct

from holotable.engine.chance import Chance, key_from
from holotable.engine.decisions import Decision
from holotable.engine.record import Entry, Event
from holotable.games.human_interface import alarms, opfor
from holotable.games.human_interface.cues import Cue
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.routes import routes
from holotable.games.human_interface.screen.offer import Remark
from holotable.games.human_interface.situations import Move
from holotable.games.human_interface.state import OPFOR, Model
from holotable.games.human_interface.table import Table


class Foray(Struct):
    model: str
    route: list[int]
    # Whom it would attack from the route's end.
    target: str
    why: Remark


def forecast(table: Table, decision: Decision[Pick] | None, square: int | None) -> list[Foray]:
    """With a square, as if the active Character had first gone there. Cards that would settle ties are guessed."""
    state = deepcopy(table.state)
    trial = Table(table.world, state, Chance(key_from("forecast")))
    if decision and square is not None and decision.kind in ("action", "step"):
        about = decision.about
        if route := routes(table, about).get(square):
            trial.place(state.models[(about.activation if isinstance(about, Move) else about).model.id], square)
            state.closed &= ~route.opened
            state.locked &= ~route.opened
    if state.phase not in ("response", "opfor", "clean-up"):
        alarms.presence(trial)
    # Every attack then stops to ask for a reaction, and nothing on the way draws a card.
    state.mines = []
    for character in trial.characters:
        character.reacted = character.stunned = False
    waiting = sorted((model for model in trial.standing[OPFOR] if not model.activated), key=lambda each: each.number)
    return [_foray(trial, model) for model in waiting if trial.characters]


def _foray(trial: Table, model: Model) -> Foray:
    entry: Entry[Cue] = Entry([], [])
    trial.entry, route, procedure = entry, [model.square], opfor.activate_next(trial)
    try:
        decision = next(procedure)
        while decision.kind != "defend":
            is_optional = decision.kind in ("react", "doorway")
            decision = procedure.send(decision.choices[-1 if is_optional else 0])
        target = decision.about.target
    except StopIteration:
        target = None
    route += [event.cue.square for event in entry.events if event.cue and event.cue.kind == "step"]
    reasons: list[Event[Cue]] = [event for event in entry.events if event.cue and event.cue.kind == "intent"]
    ending = f" It attacks {target.name}." if target else ""
    return Foray(model.id, route, target.id if target else "", Remark(reasons[0].rule, reasons[0].text + ending))
