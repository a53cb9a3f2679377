"""A table's columns, worked out from the type of its rows: one for each value that a person would type."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, Literal

from msgspec import NODEFAULT, Struct, inspect

from holotable.engine import catalog
from holotable.engine.tables import MARKS, ColumnGuide, Row, Table, bare, guide_of, in_words, tables_of

Path = tuple[str | int, ...]
Shape = Literal["value", "list", "grid", "pairs", "phrase", "phrases"]
LONGEST_SPREAD = 24


class Column(Struct, frozen=True):
    path: Path
    title: str
    # Without None, which is a blank cell.
    kind: inspect.Type
    shape: Shape
    is_required: bool
    default: Any
    guide: ColumnGuide

    @property
    def name(self) -> str:
        return ".".join(map(str, self.path))

    def value_in(self, row: Row) -> Any:
        """None where the row has nothing, not even a default."""
        value: Any = row
        for step in self.path[:-1]:
            if (value := _part(value, step)) is None:
                return None
        value = _part(value, self.path[-1])
        return self.default if value is None else value


class Group(Struct, frozen=True):
    """A value that is spread over several columns, such as armor by section."""

    path: Path
    parts: "list[Column | Group]"
    is_required: bool

    def columns(self) -> Iterator[Column]:
        for part in self.parts:
            yield from part.columns() if isinstance(part, Group) else [part]


class Layout(Struct, frozen=True):
    game: str
    table: Table
    fields: list[Column | Group]
    columns: list[Column]

    def is_key(self, column: Column) -> bool:
        return column.name in self.table.key

    def name_of(self, row: Row) -> str:
        return str(row.get("name") or self.table.key_of(row) or self.table.title)


@cache
def layouts(game: str) -> dict[str, Layout]:
    return {name: _layout(game, table) for name, table in tables_of(catalog.ruleset(game)).items()}


def words_of(game: str) -> dict[str, str]:
    return guide_of(catalog.ruleset(game)).words


def without_none(kind: inspect.Type) -> inspect.Type:
    kind = bare(kind)
    if not isinstance(kind, inspect.UnionType):
        return kind
    rest = tuple(bare(each) for each in kind.types if not isinstance(each, inspect.NoneType))
    return rest[0] if len(rest) == 1 else inspect.UnionType(rest)


def shape_of(kind: inspect.Type) -> Shape:
    match kind:
        case inspect.StructType():
            return "phrase"
        case inspect.VarTupleType():
            return "phrases" if isinstance(bare(kind.item_type), inspect.StructType) else "list"
        case inspect.DictType():
            return "pairs"
    return "value"


def _part(value: Any, step: str | int) -> Any:
    return value[step] if isinstance(step, int) else value.get(step)


def _layout(game: str, table: Table) -> Layout:
    order = [name.partition(".")[0] for name in table.guide.columns]
    own = [each for each in table.row.fields if each.encode_name not in MARKS]
    own.sort(key=lambda each: _rank(each.encode_name, order))
    fields = [_node(game, table, (f.encode_name,), in_words(f.encode_name), f.type, f.required, f.default) for f in own]
    return Layout(game, table, fields, list(Group((), fields, True).columns()))


def _node(
    game: str,
    table: Table,
    path: Path,
    title: str,
    kind: inspect.Type,
    is_required: bool,
    default: Any = None,
    outer: ColumnGuide = ColumnGuide(),  # noqa: B008
) -> Column | Group:
    """A part of a value is explained as the whole is, unless the guide names it."""
    own = table.guide.columns.get(".".join(map(str, path)))
    guide, kind = own or outer, without_none(kind)
    title = own.title if own and own.title else title
    parts = []
    for step, part, is_needed, usual in sorted(_spread(kind), key=lambda part: _rank(part[0], guide.places)):
        word = _place(guide, step) if isinstance(step, int) else words_of(game).get(step) or in_words(step).lower()
        parts.append(_node(game, table, (*path, step), f"{title} {word}", part, is_needed, usual, guide))
    if parts:
        return Group(path, parts, is_required)
    shape = "grid" if guide.letters or guide.legend else shape_of(kind)
    return Column(path, title, kind, shape, is_required, None if default is NODEFAULT else default, guide)


def _rank(name: object, order: Sequence[str]) -> int:
    return order.index(name) if name in order else len(order)


def _place(guide: ColumnGuide, place: int) -> str:
    return guide.places[place] if place < len(guide.places) else str(place + 1)


def _spread(kind: inspect.Type) -> list[tuple[str | int, inspect.Type, bool, Any]]:
    """The parts that get a column each, if there is a short, fixed set of them: name, type, need and default."""
    match kind:
        case inspect.StructType() if all(shape_of(without_none(f.type)) in ("value", "list") for f in kind.fields):
            return [(f.encode_name, f.type, f.required, f.default) for f in kind.fields]
        case inspect.DictType(key_type=inspect.LiteralType() as keys):
            return [(str(key), kind.value_type, False, None) for key in keys.values]
        case inspect.TupleType():
            return [(place, each, True, None) for place, each in enumerate(kind.item_types)]
        case inspect.VarTupleType(min_length=int(length)) if length == kind.max_length and length <= LONGEST_SPREAD:
            return [(place, kind.item_type, True, None) for place in range(length)]
    return []
