"""A value with parts of its own, such as an ability, written so that it fits one cell.

    name: Rapid Reload; when: attacked; cost: once turn; effects: extra attack, mod damage -2

A part that has parts in turn is a run of words: first those that it always has, then each other after its name.
"""

import re
from typing import Any

from msgspec import NODEFAULT, inspect

from holotable.engine.errors import no_such
from holotable.workshop.packs import values
from holotable.workshop.packs.columns import without_none
from holotable.workshop.packs.values import Unreadable, plain

DEEPEST = 4


def label(field: inspect.Field) -> str:
    return field.encode_name.replace("_", "-")


def items_of(text: str, kind: inspect.VarTupleType, separators: str = r"[,;\n]") -> list[str]:
    items = [item for item in map(values.tidied, re.split(separators, text)) if item]
    check_count(len(items), kind)
    return items


def check_count(count: int, kind: inspect.VarTupleType, noun: str = "entries") -> None:
    if count < (kind.min_length or 0):
        raise Unreadable(f"It needs at least {kind.min_length} {noun}.")
    if count > (kind.max_length or count):
        raise Unreadable(f"It has {count} {noun}, and the limit is {kind.max_length}.")


def written(value: dict[str, Any], kind: inspect.StructType) -> str:
    given = [field for field in kind.fields if value.get(field.encode_name) is not None]
    return "; ".join(f"{label(f)}: {_written_part(value[f.encode_name], without_none(f.type))}" for f in given)


def read(text: str, kind: inspect.StructType) -> dict[str, Any]:
    fields, found = {plain(label(field)): field for field in kind.fields}, {}
    for part in filter(str.strip, text.split(";")):
        name, _, rest = map(values.tidied, part.partition(":"))
        if (field := fields.get(plain(name))) is None:
            raise Unreadable(f"{no_such('part', name, map(label, kind.fields))} Write each as 'part: value;'.")
        if field.encode_name in found:
            raise Unreadable(f"It gives '{label(field)}' twice. Put | between one entry and the next.")
        try:
            if rest:
                found[field.encode_name] = _read_part(rest, without_none(field.type))
        except Unreadable as error:
            raise Unreadable(f"In '{label(field)}': {error}") from None
    return _whole(found, kind)


def wanted(kind: inspect.Type, depth: int = 0) -> str:
    """What one part takes."""
    if isinstance(kind, inspect.VarTupleType):
        return f"any of these, with commas between: {wanted(without_none(kind.item_type))}"
    if not isinstance(kind, inspect.StructType):
        return values.wanted(kind, _as_ids(kind))
    if depth:
        return "another such"
    leading, each = _leading(kind), []
    for field in kind.fields:
        inner = without_none(field.type)
        takes = "" if isinstance(inner, inspect.BoolType) else f"[{wanted(inner, depth + 1)}]"
        each.append(takes if field in leading else f"{label(field)} {takes}".strip())
    return "; ".join(each)


def _as_ids(kind: inspect.Type) -> dict[str, str]:
    """Within a phrase a word has no spaces."""
    return {value: value for value in values.choices(kind) if isinstance(value, str)}


def _written_part(value: Any, kind: inspect.Type) -> str:
    if isinstance(kind, inspect.VarTupleType):
        return ", ".join(_written_part(item, without_none(kind.item_type)) for item in value)
    if not isinstance(kind, inspect.StructType):
        return values.written(value, kind, _as_ids(kind))
    words, leading = [], _leading(kind)
    # A part with parts takes all the words after it, so it goes last.
    for field in sorted(kind.fields, key=lambda each: isinstance(without_none(each.type), inspect.StructType)):
        item = value.get(field.encode_name)
        if item is True:
            words.append(label(field))
        elif item is not None and item is not False:
            words += [*([] if field in leading else [label(field)]), _written_part(item, without_none(field.type))]
    return " ".join(words) or "none"


def _read_part(text: str, kind: inspect.Type) -> Any:
    if isinstance(kind, inspect.VarTupleType):
        return [_read_part(item, without_none(kind.item_type)) for item in items_of(text, kind)]
    if isinstance(kind, inspect.StructType):
        return _read_words([] if plain(text) == "none" else text.replace(",", " ").split(), kind, 0)
    return values.read(text, kind, _as_ids(kind))


def _read_words(words: list[str], kind: inspect.StructType, depth: int) -> dict[str, Any]:
    if depth > DEEPEST:
        raise Unreadable("It is nested too deeply.")
    leading, found = _leading(kind), dict[str, Any]()
    named = {plain(label(field)): field for field in kind.fields if field not in leading}
    while words:
        word, *words = words
        field = named.get(plain(word)) or _next_for(word, [f for f in leading if f.encode_name not in found])
        if field is None or field.encode_name in found:
            raise Unreadable(f"{word[:40]!r} has no place here. Give {wanted(kind)}.")
        inner = without_none(field.type)
        if field in leading:
            found[field.encode_name] = _read_part(word.lower(), inner)
        elif isinstance(inner, inspect.BoolType):
            found[field.encode_name] = True
        elif not words:
            raise Unreadable(f"After {word!r} comes {wanted(inner)}.")
        elif isinstance(inner, inspect.StructType):
            found[field.encode_name], words = _read_words(words, inner, depth + 1), []
        else:
            found[field.encode_name] = _read_part(words.pop(0), inner)
    return _whole(found, kind)


def _next_for(word: str, open_fields: list[inspect.Field]) -> inspect.Field | None:
    is_number = bool(re.fullmatch(r"\W?[\d.]+", word))
    suited = (f for f in open_fields if f.required or is_number == isinstance(without_none(f.type), values.Numeric))
    return next(suited, None)


def _leading(kind: inspect.StructType) -> list[inspect.Field]:
    """The parts that go without their names: a required first one, and the plain ones that follow it."""
    leading = []
    for field in kind.fields if kind.fields[0].required else ():
        if not isinstance(field.type, inspect.LiteralType | inspect.StrType | values.Numeric):
            break
        leading.append(field)
    return leading


def _whole(found: dict[str, Any], kind: inspect.StructType) -> dict[str, Any]:
    for field in kind.fields:
        if field.required and field.encode_name not in found:
            raise Unreadable(f"It lacks '{label(field)}': {wanted(without_none(field.type))}.")
        if field.default is not NODEFAULT and found.get(field.encode_name) == field.default:
            found.pop(field.encode_name, None)
    return found
