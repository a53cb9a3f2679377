"""Saved games as files."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from holotable.engine import files
from holotable.engine.catalog import Edition, edition_of, rulesets
from holotable.engine.chance import KEY_BYTES, commitment
from holotable.engine.errors import BadFile, Fault, UnknownName, no_such
from holotable.engine.record import RECORD_FORMAT, Record


class _Game(msgspec.Struct):
    game: str


class _Header(msgspec.Struct):
    setup: _Game


class _Version(msgspec.Struct):
    format: Any = None


class _Stamped(msgspec.Struct):
    """What the digest covers, in a record of any format: all that replaying the open step depends on."""

    setup: Any
    keys: Any
    steps: list[msgspec.Raw]
    digest: str = ""


def encode_record(record: Record[Any]) -> bytes:
    """As a file holds it."""
    digest = _digest(_Stamped(record.setup, record.keys, [msgspec.Raw(msgspec.json.encode(record.steps[-1]))]))
    hashes = tuple(commitment(bytes.fromhex(key)) for key in record.keys)
    return msgspec.json.encode(msgspec.structs.replace(record, digest=digest, commitments=hashes))


def write_record(record: Record[Any], path: str | os.PathLike[str]) -> None:
    target = Path(path)
    draft = target.parent / f".{target.name}.{os.getpid()}.part"
    try:
        with draft.open("wb") as file:
            file.write(encode_record(record))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise BadFile(str(path), "", f"It cannot be written: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def is_as_saved(text: str) -> bool:
    """Judged on the text, as a migration changes what the digest was taken of."""
    stamped = files.parse_json(text, _Stamped)
    return stamped.digest == _digest(stamped)


def _digest(record: _Stamped) -> str:
    """The same however the file is laid out."""
    parts = (record.setup, record.keys, files.parse_json(record.steps[-1], object))
    return sha256(msgspec.json.encode(parts, order="sorted")).hexdigest()


def read_record(text: str | bytes) -> tuple[Edition, Record[Any]]:
    """Decode, migrate and check a record. Raises Fault."""
    version = files.check_format(files.parse_json(text, _Version).format, RECORD_FORMAT)
    game = files.parse_json(text, _Header).setup.game
    if game not in rulesets():
        raise Fault("setup.game", no_such("game", game, rulesets()))
    rules = rulesets()[game]
    if version < RECORD_FORMAT:
        data = files.parse_json(text, dict[str, Any])
        for older in range(version, RECORD_FORMAT):
            try:
                rules.migrate(data, older)
            except (AttributeError, LookupError, TypeError, ValueError) as error:
                raise Fault("", f"It is damaged, and cannot be brought up from format {older}: {error!r}.") from None
        text = msgspec.json.encode({**data, "format": RECORD_FORMAT})
    record = files.parse_json(text, Record[rules.types.cue])  # type: ignore[name-defined]
    try:
        edition = edition_of(record.setup)
    except Fault as fault:
        with files.within("setup" if fault.place.startswith("components") else "setup.scenario"):
            raise
    except UnknownName as error:
        raise Fault("setup.options", str(error)) from None
    _check(edition, record)
    return edition, record


def _check(edition: Edition, record: Record[Any]) -> None:
    for number, key in enumerate(record.keys):
        if len(key) != 2 * KEY_BYTES or set(key) - set("0123456789abcdef"):
            raise Fault(f"keys[{number}]", f"A key is {2 * KEY_BYTES} hexadecimal digits.")
    if not record.steps:
        raise Fault("steps", "A game has at least one step.")
    if record.resigned not in (None, *edition.sides):
        raise Fault("resigned", no_such("side", record.resigned, edition.sides))
    for number, step in enumerate(record.steps):
        with files.within(f"steps[{number}]"):
            if not 0 <= step.key < len(record.keys) or not 0 <= step.counter < 2**32:
                raise Fault("key", "The step's key or counter is out of range.")
            if not step.entries or any(entry.resampled is not None for entry in step.entries):
                raise Fault("entries", "A step has an opening entry and is not from a sample.")
            if any(entry.rekeyed not in (None, *range(len(record.keys))) for entry in step.entries):
                raise Fault("entries", "A take-back names a key that the record does not hold.")
            with files.within("state"):
                edition.rules.audit(edition.world, files.parse_json(step.state, edition.rules.types.state))
