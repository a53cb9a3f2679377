"""A game's components seen as tables: what a row is, what names it, and the words that explain it."""

from functools import cache
from typing import Any

import msgspec
from msgspec import Struct, field, inspect

from holotable.engine.ruleset import Ruleset
from holotable.engine.triggers import Data

Row = dict[str, Any]


class ColumnGuide(Data, frozen=True):
    title: str = ""
    help: str = ""
    # The table whose rows it names.
    names: str = ""
    # For a list of fixed length, what each place in it is called; for named parts, their order.
    places: tuple[str, ...] = ()
    # For rows of letters that are drawn on a grid: what each letter means, or the column that says so.
    letters: dict[str, str] = field(default_factory=dict)
    legend: str = ""
    # The colour token that a letter is drawn in.
    tints: dict[str, str] = field(default_factory=dict)
    # A grid of odd width that hangs from its middle column.
    centred: bool = False
    # Not printed on the component, so never a stand-in.
    ours: bool = False


class TableGuide(Data, frozen=True):
    title: str = ""
    help: str = ""
    # The fields that tell rows apart, if not the first.
    key: tuple[str, ...] = ()
    # Its rows make one thing, such as a deck, so a sheet gives all of them.
    whole: bool = False
    # Another table, whose columns are explained alike.
    like: str = ""
    columns: dict[str, ColumnGuide] = field(default_factory=dict)


class Guide(Data, frozen=True):
    """A game's `tables.toml`. Whatever it leaves out is named after its field."""

    # The tables that go by the name `units`.
    units: tuple[str, ...] = ()
    # How a value is written, where that is not plain from its id.
    words: dict[str, str] = field(default_factory=dict)
    tables: dict[str, TableGuide] = field(default_factory=dict)


class Table(Struct, frozen=True):
    name: str
    title: str
    guide: TableGuide
    row: inspect.StructType
    # Empty for a table that is one row, such as a diagram.
    key: tuple[str, ...]

    def key_of(self, row: Row) -> str:
        return " ".join(str(row.get(name)) for name in self.key)

    def rows(self, tables: dict[str, Any]) -> list[Row]:
        found = tables.get(self.name)
        return [] if found is None else list(found) if self.key else [found]

    def holding(self, rows: list[Row]) -> Any:
        """The table as the components have it. Numbered rows, such as range bands, go in order."""
        if not self.key:
            return rows[0]
        is_numbered = all(type(row.get(self.key[0])) is int for row in rows)
        return sorted(rows, key=lambda row: row[self.key[0]]) if is_numbered else rows


MARKS = ("origin", "origins", "rulebook", "sourced", "note")


def in_words(name: str) -> str:
    return name.replace("_", " ").replace("-", " ").capitalize()


def bare(kind: inspect.Type) -> inspect.Type:
    return kind.type if isinstance(kind, inspect.Metadata) else kind


@cache
def guide_of(rules: Ruleset[Any, Any]) -> Guide:
    path = rules.data / "tables.toml"
    return msgspec.toml.decode(path.read_bytes(), type=Guide) if path.is_file() else Guide()


@cache
def tables_of(rules: Ruleset[Any, Any]) -> dict[str, Table]:
    """In the guide's order, then any that it does not mention."""
    components, guides = inspect.type_info(rules.types.components), guide_of(rules).tables
    assert isinstance(components, inspect.StructType)
    kinds = {each.encode_name: bare(each.type) for each in components.fields}
    return {name: _table(name, kinds[name], guides) for name in {**guides, **kinds} if name in kinds}


def _table(name: str, kind: inspect.Type, guides: dict[str, TableGuide]) -> Table:
    guide = guides.get(name, TableGuide())
    if guide.like:
        guide = msgspec.structs.replace(guide, columns={**guides[guide.like].columns, **guide.columns})
    row = bare(kind.item_type) if isinstance(kind, inspect.VarTupleType) else kind
    assert isinstance(row, inspect.StructType), f"{name} is neither a Struct nor a tuple of them"
    first = next(each.encode_name for each in row.fields if each.encode_name not in MARKS)
    return Table(name, guide.title or in_words(name), guide, row, () if row is kind else guide.key or (first,))
