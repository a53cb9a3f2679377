"""The entries of a rules reference, and the rules of the table that every game's includes."""

from typing import Literal

from msgspec import Struct

Origin = Literal["rulebook", "faq", "sourced", "ruling", "stand-in"]


class Rule(Struct, frozen=True):
    """One entry of a rules reference."""

    id: str
    topic: str
    text: str
    origin: Origin
    # Where the book says it, or why the project ruled so.
    source: str = ""


_TABLE = "At the table"
TABLE_RULES = (
    Rule("table.choice", _TABLE, "Only the seat being asked may choose, from what is offered.", "ruling"),
    Rule("table.undo", _TABLE, "A draw, a reveal or another seat's decision seals all before it.", "ruling"),
    Rule(
        "table.take-back",
        _TABLE,
        "If every player agrees, play goes back past a seal. The log keeps what was undone, and chance is fresh.",
        "ruling",
    ),
    Rule(
        "table.replay",
        _TABLE,
        "Until a game is over, its replay shows a player only what they saw, and a branch draws every secret afresh.",
        "ruling",
    ),
    Rule("table.resign", _TABLE, "A side may resign at any time, and loses.", "ruling"),
    Rule("table.over", _TABLE, "Once a game has a result, nothing more can be played.", "ruling"),
    Rule(
        "table.restart",
        _TABLE,
        "If a corrected rule changes the step in play, that step starts again with fresh chance.",
        "ruling",
    ),
)
