"""A match as a file to keep or pass on, and such a file as a game."""

from hashlib import sha256
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from holotable.engine import files
from holotable.engine.chance import commitment
from holotable.engine.errors import Fault
from holotable.engine.fairness import verify
from holotable.engine.game import Game
from holotable.engine.opening import resume
from holotable.engine.record import Event
from holotable.engine.saving import is_as_saved, read_record

ACCOUNT: Literal["account"] = "account"
ACCOUNT_FORMAT = 1


class Account(Struct, kw_only=True):
    """All that is exported of a running match: what one seat has been shown. It has no key, draw or state."""

    kind: Literal["account"]
    format: Annotated[int, Meta(ge=1, le=ACCOUNT_FORMAT)]
    game: str
    title: str
    # None for a spectator's.
    seat: str | None
    progress: str
    options: dict[str, str]
    commitments: list[str]
    events: list[Event[Any]]
    view: Any


class _Head(Struct):
    kind: Any = None


def account_of(game: Game, seat: str | None) -> bytes:
    account = Account(
        kind=ACCOUNT,
        format=ACCOUNT_FORMAT,
        game=game.rules.id,
        title=game.edition.scenario.title,
        seat=seat,
        progress=game.rules.progress(game.table),
        options=game.record.setup.options,
        commitments=[commitment(bytes.fromhex(key)) for key in game.record.keys],
        events=game.events(seat),
        view=game.view(seat),
    )
    return msgspec.json.encode(account)


def import_record(data: bytes) -> Game:
    """A saved game with its dice checked. An unfinished one goes on under a new key. Raises Fault."""
    files.check_size(len(data), files.MAX_SAVE_BYTES)
    text = files.text_of(data)
    if (kind := files.parse_json(text, _Head).kind) == ACCOUNT:
        raise Fault("", "It is one side's account of a running match. Export the match again once it is over.")
    if kind is not None:
        raise Fault("kind", "It is not the record of a game.")
    edition, record = read_record(text)
    verify(record, len(edition.script))
    game = resume(edition, record, is_as_saved(text))
    game.renew_key()
    return game


def identity_of(data: bytes) -> str:
    """The same for every copy of a record, however an editor has laid it out."""
    return sha256(msgspec.json.encode(files.parse_json(files.text_of(data), object), order="sorted")).hexdigest()
