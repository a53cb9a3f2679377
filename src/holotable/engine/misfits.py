"""Every value of a draft that its type does not allow, in plain words. msgspec would stop at the first."""

import math
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import Struct, inspect

from holotable.engine.errors import no_such
from holotable.engine.typed import ID_WORDS

Path = tuple[str | int, ...]
# What a browser holds exactly.
LARGEST_NUMBER = 2**53
_type_info = cache(inspect.type_info)
_SHAPES: dict[type[inspect.Type], tuple[tuple[type, ...], str]] = {
    inspect.StructType: ((dict,), "a table"),
    inspect.DictType: ((dict,), "a table"),
    inspect.VarTupleType: ((list,), "a list"),
    inspect.TupleType: ((list,), "a list"),
    inspect.StrType: ((str,), "text"),
    inspect.LiteralType: ((str, int), "one of its choices"),
    inspect.IntType: ((int,), "a whole number"),
    inspect.FloatType: ((int, float), "a number"),
    inspect.BoolType: ((bool,), "true or false"),
}


class Misfit(Struct, frozen=True):
    path: Path
    cause: str
    # It is not even of the right shape, so no form could show it.
    is_misshapen: bool = False

    @property
    def place(self) -> str:
        return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.path).lstrip(".")


def misfits(data: dict[str, Any], kind: Any) -> list[Misfit]:
    return list(_misfits(data, _type_info(kind), ()))


def members(kind: inspect.Type) -> list[inspect.Type]:
    if isinstance(kind, inspect.Metadata):
        return members(kind.type)
    if isinstance(kind, inspect.UnionType):
        return [member for each in kind.types for member in members(each)]
    return [kind] if type(kind) in _SHAPES else []


def _misfits(value: Any, kind: inspect.Type, path: Path) -> Iterator[Misfit]:
    forms = members(kind)
    tries = [list(_within(value, each, path)) for each in forms if type(value) in _SHAPES[type(each)][0]]
    if tries:
        yield from min(tries, key=len)
    elif forms:
        yield Misfit(path, f"Expected {_SHAPES[type(forms[0])][1]}.", is_misshapen=True)


def _within(value: Any, kind: inspect.Type, path: Path) -> Iterator[Misfit]:
    match kind:
        case inspect.StructType():
            yield from _in_struct(value, kind, path)
        case inspect.DictType():
            for key, item in value.items():
                yield from _misfits(key, kind.key_type, (*path, key))
                yield from _misfits(item, kind.value_type, (*path, key))
        case inspect.TupleType() if len(value) != len(kind.item_types):
            yield Misfit(path, f"Expected a list of {len(kind.item_types)}.", is_misshapen=True)
        case inspect.TupleType():
            for number, (item, each) in enumerate(zip(value, kind.item_types, strict=True)):
                yield from _misfits(item, each, (*path, number))
        case inspect.VarTupleType():
            if len(value) < (kind.min_length or 0):
                yield Misfit(path, f"Add at least {'one' if kind.min_length == 1 else kind.min_length}.")
            if kind.max_length is not None and len(value) > kind.max_length:
                yield Misfit(path, f"There are {len(value)}, and the limit is {kind.max_length}.")
            for number, item in enumerate(value):
                yield from _misfits(item, kind.item_type, (*path, number))
        case _ if isinstance(value, int | float) and (abs(value) > LARGEST_NUMBER or math.isnan(value)):
            yield Misfit(path, "The number is out of range.", is_misshapen=True)
        case _ if cause := _why_not(value, kind):
            yield Misfit(path, cause)


def _in_struct(value: dict[str, Any], kind: inspect.StructType, path: Path) -> Iterator[Misfit]:
    fields = {field.encode_name: field for field in kind.fields}
    for name, item in value.items():
        if name in fields:
            yield from _misfits(item, fields[name].type, (*path, name))
        else:
            yield Misfit((*path, name), no_such("field", name, fields), is_misshapen=True)
    for name, field in fields.items():
        if field.required and name not in value:
            yield Misfit(path, f"The field `{name}` is missing.", is_misshapen=True)


def _why_not(value: Any, kind: inspect.Type) -> str | None:
    match kind:
        case inspect.LiteralType() if value not in kind.values:
            return no_such("choice", value, kind.values)
        case inspect.IntType() | inspect.FloatType() if kind.ge is not None and value < kind.ge:
            return f"It must be at least {kind.ge}."
        case inspect.IntType() | inspect.FloatType() if kind.le is not None and value > kind.le:
            return f"It must be at most {kind.le}."
        case inspect.StrType() if len(value) < (kind.min_length or 0):
            return "It is too short." if value else "Fill this in."
        case inspect.StrType() if kind.max_length is not None and len(value) > kind.max_length:
            return f"It has {len(value):,} characters, and the limit is {kind.max_length:,}."
        case inspect.StrType(pattern=str(pattern)) if not re.search(pattern, value):
            return f"Expected {ID_WORDS.get(pattern, 'an id of another form')}." if value else "Fill this in."
    return None
