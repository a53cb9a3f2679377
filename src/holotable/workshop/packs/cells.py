"""A cell's text, to and from its column's value. A blank cell is None."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import inspect

from holotable.engine.tables import in_words
from holotable.workshop.packs import phrases, values
from holotable.workshop.packs.columns import Column, without_none
from holotable.workshop.packs.values import Unreadable, plain, tidied

LONGEST = 20_000
NONE = "none"


def written(value: Any, column: Column, words: Mapping[str, str]) -> str:
    """No, 0 and an empty list are left blank where they are the default."""
    kind: Any = column.kind
    if value is None or (not value and column.default is not None and not column.default):
        return ""
    match column.shape:
        case "grid":
            return " ".join(value)
        case "list":
            return ", ".join(values.written(each, without_none(kind.item_type), words) for each in value) or NONE
        case "pairs":
            inner = without_none(kind.value_type)
            return ", ".join(f"{key} = {values.written(each, inner, words)}" for key, each in value.items())
        case "phrase":
            return phrases.written(value, kind)
        case "phrases":
            item: Any = without_none(kind.item_type)
            return " | ".join(phrases.written(each, item) for each in value)
    return values.written(value, kind, words)


def read(text: str, column: Column, words: Mapping[str, str], known: Mapping[str, str]) -> Any:
    """`known` gives the id of each row that the column may name, by its id and by its name. Raises Unreadable."""
    kind: Any = column.kind
    if len(text) > LONGEST:
        raise Unreadable(f"It is longer than the limit of {LONGEST:,} characters.")
    if tidied(text).translate(values.DASHES) in ("", "-"):
        return None
    match column.shape:
        case "grid":
            rows = tidied(text.replace("\N{HORIZONTAL ELLIPSIS}", "...")).split()
            phrases.check_count(len(rows), kind, "rows")
            return [values.read(row, without_none(kind.item_type), words) for row in rows]
        case "list":
            item = without_none(kind.item_type)
            is_empty = plain(text) == NONE and NONE not in values.choices(item)
            return [_one(each, item, column, words, known) for each in phrases.items_of("" if is_empty else text, kind)]
        case "pairs":
            return _pairs(text, kind, words)
        case "phrase":
            return phrases.read(text, kind)
        case "phrases":
            struct: Any = without_none(kind.item_type)
            return [phrases.read(each, struct) for each in phrases.items_of(text, kind, r"\|")]
    return _one(tidied(text), kind, column, words, known)


def wanted(column: Column, words: Mapping[str, str]) -> str:
    """A sentence on what the column takes."""
    kind: Any = column.kind
    one = without_none(kind.item_type) if column.shape == "list" else kind
    single = (
        f"the id or name of a row in {in_words(column.guide.names)}"
        if column.guide.names
        else values.wanted(one, words)
    )
    match column.shape:
        case "grid":
            takes = "Rows of letters, top row first, with a space between rows"
        case "list":
            takes = f"A list with commas between, each {single}"
        case "pairs":
            takes = "Pairs such as 'A = meaning', with commas between"
        case "phrase" | "phrases":
            takes = "Parts written as 'part: value; part: value'"
            takes += ", with | between one entry and the next" * (column.shape == "phrases")
        case _:
            takes = single[0].upper() + single[1:]
    if column.is_required or column.default in (None, "", ()):
        return f"{takes}."
    return f"{takes}. Blank is {values.written(column.default, kind, words)}."


def _one(text: str, kind: inspect.Type, column: Column, words: Mapping[str, str], known: Mapping[str, str]) -> Any:
    if column.guide.names:
        text = values.as_whole(text.translate(values.DASHES)).lower()
        text = known.get(text, text)
    return values.read(text, kind, words)


def _pairs(text: str, kind: inspect.DictType, words: Mapping[str, str]) -> dict[str, Any]:
    found = {}
    for pair in filter(None, map(tidied, re.split(r"(?<=\w)\s*[,;\n]", text))):
        key, _, value = map(str.strip, pair.rpartition("="))
        if not key or key in found:
            raise Unreadable(f"{pair[:40]!r} gives a letter twice, or is not a pair such as 'A = meaning'.")
        found[key] = values.read(value, without_none(kind.value_type), words)
    return found
