"""What an event gives a screen to animate."""

from typing import Literal

from msgspec import Struct

from holotable.engine.decisions import Term
from holotable.games.human_interface.state import NOWHERE, Model, Status


class Stance(Struct):
    """The part of a model that changes from moment to moment, with enough to draw a newcomer."""

    id: str
    name: str
    profile: str
    team: str
    status: Status
    square: int
    wounds: int
    crippled: bool
    shock: int
    reacted: bool
    stunned: bool


CueKind = Literal[
    "activate",
    "intent",
    "step",
    "enter",
    "leave",
    "change",
    "harm",
    "door",
    "aim",
    "draw",
    "hit",
    "miss",
    "blast",
    "alarm",
    "battle",
    "capture",
    "infect",
    "card",
    "banner",
]


class Cue(Struct, omit_defaults=True):
    kind: CueKind
    model: Stance | None = None
    # A model, a terminal, an objective, or the side whose Network is meant.
    target: str = ""
    # An attack, a throw or an intent runs from `origin` to `square`.
    origin: int = NOWHERE
    square: int = NOWHERE
    door: int = 0
    area: int = NOWHERE
    # A card's id.
    card: str = ""
    # A drawn card's value, Wounds lost, or an area's new alarm count.
    number: int = 0
    # A word to float over a model, a banner's text, a deck's name, or a door's new state.
    note: str = ""
    # For a draw: what the card is added to, or held against.
    terms: tuple[Term, ...] = ()
    is_standard: bool = False


def stance(model: Model) -> Stance:
    return Stance(
        model.id,
        model.name,
        model.profile,
        model.team,
        model.status,
        model.square,
        model.wounds,
        model.crippled,
        model.shock,
        model.reacted,
        model.stunned,
    )
