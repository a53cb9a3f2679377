"""Data as people type it, brought into the shape that its type asks for."""

import re
from functools import cache
from typing import Annotated, Any

from msgspec import Meta, inspect

from holotable.engine.errors import Fault, no_such

_ID, _CODE = r"^[a-z][a-z0-9-]{0,39}\Z", r"^[a-z0-9][a-z0-9./-]{0,39}\Z"
Id = Annotated[str, Meta(pattern=_ID)]
# An id that may be a calibre or a model number, such as "laser-1.5/3".
Code = Annotated[str, Meta(pattern=_CODE)]
ID_WORDS = {
    _ID: "a short id, in lower-case letters, digits and hyphens",
    _CODE: "a short id, in lower-case letters, digits, hyphens, dots and slashes",
}

_type_info = cache(inspect.type_info)
# Which member of a union a value is meant as.
_MEANT: dict[type, tuple[type[inspect.Type], ...]] = {
    dict: (inspect.StructType, inspect.DictType),
    list: (inspect.VarTupleType,),
    str: (inspect.StrType, inspect.LiteralType),
    int: (inspect.IntType,),
    float: (inspect.FloatType, inspect.IntType),
}


def tidy(data: dict[str, Any], kind: Any) -> dict[str, Any]:
    """A number will do for a name, 3.0 for 3, and one item for a list. Raises Fault for a misspelt word."""
    tidied: dict[str, Any] = _tidy(data, _type_info(kind), "", "")
    return tidied


def _tidy(value: Any, kind: inspect.Type, place: str, name: str) -> Any:
    match kind:
        case inspect.Metadata():
            return _tidy(value, kind.type, place, name)
        case inspect.UnionType() if value is not None:
            meant = [each for each in kind.types if isinstance(each, _MEANT.get(type(value), ()))]
            return _tidy(value, (meant or kind.types)[0], place, name)
        case inspect.StructType() if isinstance(value, dict):
            fields = {field.encode_name: field.type for field in kind.fields}
            for key in value:
                if key not in fields:
                    raise Fault(place, no_such("field", key, fields))
            return {key: _tidy(item, fields[key], f"{place}.{key}".lstrip("."), key) for key, item in value.items()}
        case inspect.DictType() if isinstance(value, dict):
            return {
                _tidy(key, kind.key_type, place, ""): _tidy(item, kind.value_type, f"{place}.{key}", name)
                for key, item in value.items()
            }
        case inspect.VarTupleType():
            items = value if isinstance(value, list | tuple) else [value]
            return [_tidy(item, kind.item_type, f"{place}[{n}]", name) for n, item in enumerate(items)]
        case inspect.LiteralType() if isinstance(value, str) and value not in kind.values:
            raise Fault(place, no_such(f"`{name}` called" if name else "entry", value, kind.values))
        case inspect.IntType() if isinstance(value, float) and value.is_integer():
            return int(value)
        case inspect.StrType() if type(value) is int and value.bit_length() < 64:
            return str(value)
        case inspect.StrType(pattern=str(pattern)) if pattern in ID_WORDS and not re.match(pattern, str(value)):
            raise Fault(place, f"Expected {ID_WORDS[pattern]}.")
    return value
