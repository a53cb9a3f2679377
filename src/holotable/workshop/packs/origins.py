"""Which of a row's values are still stand-ins, and marking those that an owner has entered.

A row's `origin` holds for each value that it does not name under `origins`, or in a `rulebook` or `sourced` list.
"""

from collections.abc import Collection
from typing import Any

from holotable.engine.tables import MARKS, Row
from holotable.workshop.packs.columns import Column, Layout, layouts

STAND_IN, REAL = "stand-in", "rulebook"


def is_marked(layout: Layout) -> bool:
    return _has(layout, "origin")


def stand_ins(layout: Layout, row: Row) -> list[Column]:
    """Only what is printed on a component counts: not an id, a symbol of ours or a blank."""
    printed = (each for each in layout.columns if not (layout.is_key(each) or each.guide.ours))
    return [each for each in printed if _is_filled(each, row) and _origin(layout, row, each) == STAND_IN]


def count(layout: Layout, components: dict[str, Any]) -> int:
    return sum(len(stand_ins(layout, row)) for row in layout.table.rows(components))


def count_all(game: str, components: dict[str, Any]) -> int:
    return sum(count(layout, components) for layout in layouts(game).values())


def wholly(layout: Layout, row: Row, origin: str) -> Row:
    unmarked = {name: value for name, value in row.items() if name not in MARKS}
    return {**unmarked, "origin": origin} if is_marked(layout) else unmarked


def entered(layout: Layout, row: Row, columns: Collection[Column]) -> Row:
    """With these values marked as the game's own. With its last stand-in, the row as a whole is."""
    names = [each.name for each in columns if _origin(layout, row, each) != REAL]
    if not names:
        return row
    if _has(layout, "origins"):
        row = {**row, "origins": {**row.get("origins", {}), **dict.fromkeys(names, REAL)}}
    elif _has(layout, REAL):
        row = {**row, REAL: [*row.get(REAL, ()), *names]}
    if stand_ins(layout, row) or row.get("origin", STAND_IN) != STAND_IN:
        return row
    origins = {name: origin for name, origin in row.get("origins", {}).items() if origin not in (STAND_IN, REAL)}
    kept = {"origins": origins, "sourced": [name for name in row.get("sourced", ()) if name not in row[REAL]]}
    return {**wholly(layout, row, REAL), **{mark: named for mark, named in kept.items() if named}}


def withdrawn(row: Row, columns: Collection[Column]) -> Row:
    """Without the marks that `entered` gave these values."""
    names = [each.name for each in columns]
    kept = {
        "origins": {name: origin for name, origin in row.get("origins", {}).items() if name not in names},
        REAL: [name for name in row.get(REAL, ()) if name not in names],
    }
    return {name: value for name, value in (row | kept).items() if value or name not in kept}


def _has(layout: Layout, mark: str) -> bool:
    return any(field.encode_name == mark for field in layout.table.row.fields)


def _is_filled(column: Column, row: Row) -> bool:
    value = column.value_in(row)
    return value is not None and bool(value or column.default or column.default is None)


def _origin(layout: Layout, row: Row, column: Column) -> str:
    for length in range(len(column.path), 0, -1):
        name = ".".join(map(str, column.path[:length]))
        if listed := [mark for mark in (REAL, "sourced") if name in row.get(mark, ())]:
            return listed[0]
        if name in row.get("origins", ()):
            return str(row["origins"][name])
    return str(row.get("origin", STAND_IN if is_marked(layout) else REAL))
