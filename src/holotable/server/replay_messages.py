"""The bodies of the replay routes."""

from typing import Any

from msgspec import Struct

from holotable.engine.decisions import Result
from holotable.engine.luck import Luck
from holotable.engine.record import Event
from holotable.engine.replay import Bookmark


class Timeline(Struct):
    """A match from one point of view. Its frames are fetched one at a time, but for the last."""

    # None for a spectator.
    seat: str | None
    # Every side's secrets too.
    shows_all: bool
    # For each frame, how many of the events came before it.
    frames: list[int]
    bookmarks: list[Bookmark]
    events: list[Event[Any]]
    last_view: Any
    result: Result | None
    luck: list[Luck]
    commitments: list[str]
    keys: list[str]


class Still(Struct):
    view: Any


class NewBranch(Struct, forbid_unknown_fields=True):
    # As for a new match.
    seats: dict[str, str]
