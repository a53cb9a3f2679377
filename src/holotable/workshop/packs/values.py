"""Single values as people type them: numbers, words from a list, yes and no, ids and names."""

import re
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from msgspec import inspect

from holotable.engine.errors import HolotableError
from holotable.engine.tables import in_words
from holotable.engine.typed import ID_WORDS

Numeric = inspect.IntType | inspect.FloatType
DASHES = str.maketrans(dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}\N{HYPHEN}\N{NON-BREAKING HYPHEN}", "-"))
YES, NO = ("yes", "y", "true", "1", "x", "\N{CHECK MARK}"), ("no", "n", "false", "0")
MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
DATE = re.compile(rf"\d+[-/.]\d+[-/.]\d+.*|\d+[-. ]+({MONTHS})[a-z]*([-. ]+\d+)?|({MONTHS})[a-z]*[-. ]+\d+", re.I)
IS_A_DATE = (
    "The spreadsheet has made a date of it, as it does of 1-2 or 1/2. Format the cell as text and type it again."
)
THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}([,. '\N{RIGHT SINGLE QUOTATION MARK}])\d{3}(\1\d{3})*")
INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")


class Unreadable(HolotableError):
    """What was typed is not a value of its column."""


def tidied(text: str) -> str:
    """Without stray spaces and invisible marks, which come with pasting."""
    return " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", text)).split())


def plain(text: object) -> str:
    """What is left to compare once case, spaces and punctuation are set aside."""
    return re.sub(r"[^\w*]|_", "", unicodedata.normalize("NFKC", str(text)).casefold())


def as_whole(text: str) -> str:
    """A whole number that a spreadsheet has written as `3.0` or `3E+00`, for where it is a name or a choice."""
    if re.fullmatch(r"-?\d{1,9}([.,]\d{1,9})?E\+0\d", text):
        text = repr(float(text.replace(",", ".")))
    return re.sub(r"^(-?\d+)[.,]0+$", r"\1", text)


def word_for(value: object, words: Mapping[str, str]) -> str:
    return words.get(value) or in_words(value) if isinstance(value, str) else str(value)


def members(kind: inspect.Type) -> tuple[inspect.Type, ...]:
    return kind.types if isinstance(kind, inspect.UnionType) else (kind,)


def choices(kind: inspect.Type) -> list[Any]:
    return [value for each in members(kind) if isinstance(each, inspect.LiteralType) for value in each.values]


def written(value: Any, kind: inspect.Type, words: Mapping[str, str]) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    return word_for(value, words) if value in choices(kind) else str(value)


def read(text: str, kind: inspect.Type, words: Mapping[str, str]) -> Any:
    """Raises Unreadable, saying what would do."""
    narrow = unicodedata.normalize("NFKC", text).translate(DASHES)
    whole = as_whole(narrow)
    for value in choices(kind):
        if isinstance(value, int):
            if whole.lower().removeprefix("d") == str(value):
                return value
        elif plain(text) in (plain(value), plain(word_for(value, words))):
            return value
    for member in members(kind):
        if isinstance(member, inspect.BoolType) and whole.casefold() in (*YES, *NO):
            return whole.casefold() in YES
        if isinstance(member, inspect.StrType):
            return _text(text if member.pattern is None else whole, member)
        if isinstance(member, Numeric) and re.search(r"\d", text) and not _is_date(text):
            return _number(narrow, member)
    if _is_date(text):
        raise Unreadable(f"{text[:40]!r} will not do. {IS_A_DATE}")
    offered = {plain(word): word for word in (word_for(value, words) for value in choices(kind))}
    near = get_close_matches(plain(text), offered, n=1)
    hint = f"Did you mean {offered[near[0]]!r}?" if near else f"Give {wanted(kind, words)}."
    raise Unreadable(f"{text[:40]!r} is unknown here. {hint}")


def wanted(kind: inspect.Type, words: Mapping[str, str]) -> str:
    """What a value of this kind is, as in "a whole number from 0 to 20"."""
    match kind:
        case inspect.UnionType():
            return ", or ".join(wanted(each, words) for each in kind.types)
        case inspect.BoolType():
            return "yes or no"
        case inspect.LiteralType():
            *others, last = [word_for(value, words) for value in kind.values]
            return f"{', '.join(others)} or {last}" if others else last
        case inspect.IntType() | inspect.FloatType():
            noun = "a whole number" if isinstance(kind, inspect.IntType) else "a number"
            low, high = (f"{each:,}".removesuffix(".0") if each is not None else "" for each in (kind.ge, kind.le))
            limits = f"{low and f' from {low}'}{high and f' to {high}'}"
            return f"{f'a multiple of {kind.multiple_of}' if kind.multiple_of else noun}{limits}"
        case inspect.StrType(pattern=str(pattern)) if pattern in ID_WORDS:
            return ID_WORDS[pattern]
        case inspect.StrType(max_length=int(longest)):
            return f"text of up to {longest} characters"
    return "text"


def slug(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.translate(DASHES)).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", letters.lower().replace("'", "")))


def _is_date(text: str) -> bool:
    """`1.474.600` is a number."""
    return bool(DATE.fullmatch(text)) and not re.search(r"^\d{1,3}(\.\d{3}){2,}(,\d+)?$", text)


def _text(text: str, kind: inspect.StrType) -> str:
    if kind.pattern:
        for spelling in (text, text.lower(), text.upper(), text.lower().replace(" ", "-")):
            if re.search(kind.pattern, spelling):
                return spelling
        raise Unreadable(f"{text[:40]!r} is not {ID_WORDS.get(kind.pattern, 'of the form that the other rows show')}.")
    if kind.max_length and len(text) > kind.max_length:
        raise Unreadable(f"It has {len(text)} characters, and the limit is {kind.max_length}.")
    return text


def _number(text: str, kind: Numeric) -> float:
    """`1,000` may be one or a thousand. It is taken only if just one of them suits the column."""
    signed = re.sub(r"^([-+]) ", r"\1", text)
    readings = set()
    if re.fullmatch(r"[-+]?(\d{1,15}([.,]\d*)?|[.,]\d+)([eE][-+]?\d{1,2})?", signed):
        readings.add(float(signed.replace(",", ".")))
    if grouped := THOUSANDS.fullmatch(re.sub(r"(?<=[,. ]\d{3})[.,]00?$", "", signed)[:30]):
        readings.add(float(grouped[0].replace(grouped[1], "")))
    fitting = sorted(each for each in readings if _fits(each, kind))
    if len(fitting) > 1:
        either = " or ".join(written(each, kind, {}) for each in fitting)
        raise Unreadable(f"{text!r} could be {either}. Write it with no mark between the thousands.")
    if not fitting:
        raise Unreadable(f"{text[:40]!r} is not {wanted(kind, {})}.")
    return int(fitting[0]) if isinstance(kind, inspect.IntType) else fitting[0]


def _fits(number: float, kind: Numeric) -> bool:
    step = kind.multiple_of or (1 if isinstance(kind, inspect.IntType) else None)
    low, high = -1e15 if kind.ge is None else kind.ge, 1e15 if kind.le is None else kind.le
    return low <= number <= high and (step is None or number % step == 0)
