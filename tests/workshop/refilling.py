"""Changes that a form could make: any field, also one that the file leaves out, gets a value of its type."""

from collections import defaultdict
from copy import deepcopy

from msgspec import inspect

from holotable.engine.misfits import members
from tests.suite.mutating import places

DEEPEST = 3


def refilled(data, kind, random):
    data = deepcopy(data)
    for _ in range(random.choice([1, 2, 3])):
        # Each kind of table is as likely as another, however few of it there are.
        alike = defaultdict(list)
        for table, struct in _tables(data, inspect.type_info(kind)):
            alike[struct.cls].append((table, struct))
        table, struct = random.choice(random.choice(list(alike.values())))
        field = random.choice([each for each in struct.fields if each.name not in ("format", "game", "tutorial")])
        others = [node[key] for node, key in places(data) if key == field.encode_name]
        is_borrowed = others and random.random() < 0.3
        table[field.encode_name] = deepcopy(random.choice(others)) if is_borrowed else _made(field.type, random, 0)
    return data


def _tables(value, kind):
    for member in members(kind):
        match member, value:
            case inspect.StructType(), dict():
                yield value, member
                parts = [(value.get(each.encode_name), each.type) for each in member.fields]
            case inspect.VarTupleType(), list():
                parts = [(each, member.item_type) for each in value]
            case inspect.DictType(), dict():
                parts = [(each, member.value_type) for each in value.values()]
            case _:
                parts = []
        for part in parts:
            yield from _tables(*part)


def _made(kind, random, depth):
    def inner(kind):
        return _made(kind, random, depth + 1)

    match member := random.choice(members(kind)):
        case inspect.BoolType():
            return random.random() < 0.8
        case inspect.LiteralType():
            return random.choice(member.values)
        case inspect.IntType() | inspect.FloatType():
            return random.choice([each for each in (member.ge, member.le, 1, 2, 3) if each is not None])
        case inspect.VarTupleType():
            return [inner(member.item_type) for _ in range(random.choice([0, 1, 2]) * (depth < DEEPEST))]
        case inspect.TupleType():
            return [inner(each) for each in member.item_types]
        case inspect.DictType():
            return {str(inner(member.key_type)): inner(member.value_type)}
        case inspect.StructType():
            given = [each for each in member.fields if each.required or (depth < DEEPEST and random.random() < 0.3)]
            return {each.encode_name: inner(each.type) for each in given}
    return "x"
