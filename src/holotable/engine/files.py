"""Reading users' files, so that every fault comes out as one message: file, place, cause."""

import re
import tomllib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from holotable.engine.complaints import reworded
from holotable.engine.errors import BadFile, Fault
from holotable.engine.faults import Faults, every
from holotable.engine.misfits import misfits

T = TypeVar("T")
# The nth rewrites plain data from format n to the next. A format's number is one more than its migrations.
Migrations = Sequence[Callable[[dict[str, Any]], None]]
MEGABYTE = 1_000_000
MAX_SCENARIO_BYTES = 1 * MEGABYTE
MAX_DOCUMENT_BYTES = 1 * MEGABYTE
MAX_SAVE_BYTES = 50 * MEGABYTE


@contextmanager
def blaming(file: object) -> Iterator[None]:
    """Turn a Fault into a BadFile that names this file. Further faults follow its cause, a line each."""
    try:
        yield
    except Fault as fault:
        others = "".join(f"\n{BadFile(str(file), each.place, each.cause)}" for each in every(fault)[1:])
        raise BadFile(str(file), fault.place, fault.cause + others) from None
    except RecursionError:
        raise BadFile(str(file), "", "It is nested too deeply.") from None


@contextmanager
def within(prefix: str) -> Iterator[None]:
    """Put a prefix on the place of any Fault."""
    try:
        yield
    except Fault as fault:
        raise Faults([Fault(".".join(filter(None, (prefix, f.place))), f.cause) for f in every(fault)]) from None


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Fault("", f"It is larger than the limit of {limit // MEGABYTE} MB.")


def read_text(path: Path, limit: int) -> str:
    return text_of(read_bytes(path, limit))


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Fault("", f"It cannot be read: {error.strerror}.") from None
    check_size(len(data), limit)
    return data


def text_of(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Fault(f"line {line}", "It is not UTF-8 text. Save it again as UTF-8.") from None


def is_json(name: str, text: str) -> bool:
    """Otherwise it is TOML."""
    return text.lstrip().startswith("{") or (name.lower().endswith(".json") and "=" not in text)


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise _located(error, r" \(at (.*)\)$", "It is not valid TOML: ") from None


def parse_json(text: str | bytes | msgspec.Raw, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=kind)
    except msgspec.ValidationError as error:
        raise _misfit(error) from None
    except msgspec.DecodeError as error:
        fault = _located(error, r" \((byte \d+)\)$", "It is not whole, valid JSON: ")
        if fault.place and isinstance(text, str):
            lines = text.encode()[: int(fault.place.removeprefix("byte "))].decode(errors="ignore").split("\n")
            fault = Fault(f"line {len(lines)}, column {len(lines[-1]) + 1}", fault.cause)
        raise fault from None


def convert(data: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise _with_keys(_misfit(error), data, kind) from None


def check_format(version: object, newest: int) -> int:
    if type(version) is float and version.is_integer():
        version = int(version)
    if type(version) is not int or not 1 <= version < 2**31:
        raise Fault("format", f"Expected a format number, such as {newest}. Is this a Holotable file?")
    if version > newest:
        raise Fault(
            "format",
            f"It is from a newer version of Holotable (format {version}; this one reads up to {newest}). "
            "Upgrade Holotable to open it.",
        )
    return version


def migrated(data: dict[str, Any], migrations: Migrations) -> dict[str, Any]:
    """A file's data in the newest format. What is given is left as it is."""
    newest = len(migrations) + 1
    for older in range(check_format(data.get("format"), newest), newest):
        data = deepcopy(data)
        try:
            migrations[older - 1](data)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise Fault("", f"It is damaged, and cannot be brought up from format {older}: {error!r}.") from None
    return data | {"format": newest}


def _misfit(error: msgspec.ValidationError) -> Fault:
    complaint, *place = re.split(r" - at (?:`key` in )?`\$\.?(.*)`$", str(error))
    return Fault(place[0] if place else "", reworded(complaint))


def _with_keys(fault: Fault, data: object, kind: Any) -> Fault:
    """msgspec writes a table's key as `[...]`, which leaves the reader to search."""
    if "[...]" not in fault.place or not isinstance(data, dict):
        return fault
    pattern = re.escape(fault.place).replace(re.escape("[...]"), r"\.[^.\[]+")
    found = (Fault(each.place, each.cause) for each in misfits(data, kind) if re.fullmatch(pattern, each.place))
    return next(found, fault)


def _located(error: Exception, place: str, preface: str) -> Fault:
    """Split a library's message into its place and its cause."""
    cause, *found = re.split(place, str(error))
    return Fault(found[0] if found else "", f"{preface}{cause.removeprefix('JSON is malformed: ')}.")
