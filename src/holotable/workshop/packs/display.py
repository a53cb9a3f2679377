"""A pack's tables as the browser shows them."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, inspect

from holotable.engine.tables import Row
from holotable.workshop.packs import cells, origins, phrases, revising, rows, values
from holotable.workshop.packs.columns import Column, Layout, Shape, without_none, words_of
from holotable.workshop.packs.revising import CellFault, Revision, TableDraft


class PartInfo(Struct):
    """One part of a phrase."""

    label: str
    takes: str
    choices: list[str]


class ColumnInfo(Struct):
    title: str
    help: str
    takes: str
    shape: Shape
    is_key: bool
    choices: list[str]
    parts: list[PartInfo]
    # For a grid: what each letter means, or else the column whose pairs say so.
    letters: dict[str, str]
    legend: int | None
    tints: dict[str, str]
    # A grid that keeps an odd width and hangs from its middle column.
    is_centred: bool


class LineInfo(Struct):
    key: str | None
    cells: list[str]
    # The columns that are still stand-ins.
    stand_ins: list[int]
    # The pack changes or adds it.
    is_own: bool


class TableInfo(Struct):
    name: str
    title: str
    stand_ins: int
    own_rows: int


class TableView(Struct):
    name: str
    help: str
    is_one_row: bool
    columns: list[ColumnInfo]
    lines: list[LineInfo]
    # The shipped rows that the pack takes out: each one's name by its key.
    removed: dict[str, str]


class PackView(Struct):
    # With the drafts in it; None while they have faults.
    pack: Any
    faults: list[CellFault]
    tables: list[TableInfo]
    shown: TableView
    shipped_stand_ins: int
    warnings: list[str]


def view(revision: Revision, drafts: Mapping[str, TableDraft], shown: Layout, is_thorough: bool) -> PackView:
    game, components = revision.game, revision.components
    shipped = revising.components_of(game)
    tables = []
    for name, layout in revision.layouts.items():
        own = sum(row not in layout.table.rows(shipped) for row in layout.table.rows(components))
        tables.append(TableInfo(name, layout.table.title, origins.count(layout, components), own))
    return PackView(
        pack=None if revision.faults else revision.pack(),
        faults=revision.faults,
        tables=tables,
        shown=_table(shown, revision, drafts.get(shown.table.name) if revision.faults else None, shipped),
        shipped_stand_ins=origins.count_all(game, shipped),
        warnings=list(revising.warnings(game, components)) if is_thorough and not revision.faults else [],
    )


def _table(layout: Layout, revision: Revision, draft: TableDraft | None, shipped: dict[str, Any]) -> TableView:
    """While a draft has faults its lines stay as they were typed."""
    table, components = layout.table, revision.components
    now, usual = ({table.key_of(row): row for row in table.rows(each)} for each in (components, shipped))
    lines = [_line(layout, key, now.get(key or ""), usual) for key in (revision.keys[table.name] if draft else now)]
    for line, typed in zip(lines, draft.lines if draft else (), strict=False):
        line.cells = [text or "" for text in typed]
    removed = {key: layout.name_of(row) for key, row in usual.items() if key not in now}
    columns = [_column(layout, each, components) for each in rows.headed(layout)]
    return TableView(table.name, table.guide.help, not table.key, columns, lines, removed)


def _line(layout: Layout, key: str | None, row: Row | None, usual: dict[str, Row]) -> LineInfo:
    if key is None or row is None:
        return LineInfo(None, [], [], True)
    marked = [layout.columns.index(each) for each in origins.stand_ins(layout, row)]
    return LineInfo(key, rows.line_of(layout, row), marked, usual.get(key) != row)


def _column(layout: Layout, column: Column, components: dict[str, Any]) -> ColumnInfo:
    words, guide, item = words_of(layout.game), column.guide, _item(column.kind)
    choices = [values.word_for(each, words) for each in values.choices(item)]
    choices += ["yes", "no"] if isinstance(item, inspect.BoolType) else []
    choices += [row["id"] for row in components.get(guide.names, ())]
    fields = item.fields if isinstance(item, inspect.StructType) else ()
    return ColumnInfo(
        title=column.title,
        help=guide.help,
        takes=cells.wanted(column, words),
        shape=column.shape,
        is_key=layout.is_key(column),
        choices=choices,
        parts=[part_of(each) for each in fields],
        letters=guide.letters,
        legend=rows.column_at(layout, guide.legend),
        tints=guide.tints,
        is_centred=guide.centred,
    )


def part_of(field: inspect.Field) -> PartInfo:
    kind = without_none(field.type)
    return PartInfo(phrases.label(field), phrases.wanted(kind), [str(each) for each in values.choices(_item(kind))])


def _item(kind: inspect.Type) -> inspect.Type:
    return without_none(kind.item_type) if isinstance(kind, inspect.VarTupleType) else kind
