"""A row as a line of cells, and back. A marked table's last cell says whether the row still has stand-ins."""

from collections.abc import Collection, Sequence
from typing import Any

import msgspec
from msgspec import inspect

from holotable.engine import catalog, files
from holotable.engine.errors import Fault
from holotable.engine.tables import ColumnGuide, Row
from holotable.workshop.packs import cells, origins, values
from holotable.workshop.packs.columns import Column, Group, Layout, layouts, words_of
from holotable.workshop.packs.values import Unreadable, tidied

_HELP = "Whether any of the row's values is still ours. Set it to no once the whole row agrees with your box."
FLAG = Column(("stand_in",), "Stand-in", inspect.BoolType(), "value", False, None, ColumnGuide(help=_HELP))
# None is a cell that was not given: its value stays as it is.
Line = Sequence[str | None]


def headed(layout: Layout) -> list[Column]:
    return [*layout.columns, FLAG] if origins.is_marked(layout) else layout.columns


def line_of(layout: Layout, row: Row) -> list[str]:
    line = [cells.written(column.value_in(row), column, words_of(layout.game)) for column in layout.columns]
    return [*line, "yes" if origins.stand_ins(layout, row) else "no"] if origins.is_marked(layout) else line


def normal(data: object, kind: Any) -> Any:
    """As plain data with no default spelt out, so that equal values compare equal."""
    return msgspec.json.decode(msgspec.json.encode(files.convert(data, kind)))


def column_at(layout: Layout, place: str) -> int | None:
    """The column that holds a place within a row, such as `abilities[0].cost`, or else the first that lies in it."""
    dotted = place.replace("[", ".").replace("]", "") + "."
    for number, column in enumerate(layout.columns if place else ()):
        if dotted.startswith(f"{column.name}.") or column.name.startswith(dotted):
            return number
    return None


class Reader:
    """Reads the lines of one table against the rows that it has now. Each line's faults are left in `faults`."""

    def __init__(self, layout: Layout, components: dict[str, Any]) -> None:
        self.layout, self.columns = layout, headed(layout)
        self.old = {layout.table.key_of(row): row for row in layout.table.rows(components)}
        shipped = layout.table.rows(catalog.shipped_components(layout.game))
        self._shipped = {layout.table.key_of(row): row for row in shipped}
        self.faults: dict[int | None, str] = {}
        self._known = {each.guide.names: _ids(layout.game, each.guide.names, components) for each in self.columns}

    def key(self, line: Line) -> Row | None:
        """The fields that say which row this is. A name will do for an id that is left out."""
        self.faults, found = {}, {}
        name = next((tidied(text or "") for c, text in zip(self.columns, line, strict=True) if c.name == "name"), "")
        for number, column in enumerate(self.columns):
            if self.layout.is_key(column):
                namesakes = (
                    key for key, row in self.old.items() if values.plain(row.get("name")) == values.plain(name)
                )
                text = tidied(line[number] or "") or (name and next(namesakes, values.slug(name)))
                found[column.name] = self._value(number, text)
                if found[column.name] is None:
                    self.faults.setdefault(number, self._needed(column))
        return None if self.faults else found

    def row(self, line: Line, key: Row, confirmed: Collection[int]) -> Row | None:
        """A cell with a fault keeps its value. A new row with one is None."""
        old = self.old.get(self.layout.table.key_of(key))
        before = line_of(self.layout, old) if old else [""] * len(self.columns)
        given: dict[Any, Any] = {} if old else {(name,): value for name, value in key.items()}
        for number, (column, text) in enumerate(zip(self.columns, line, strict=True)):
            if text is not None and tidied(text) != tidied(before[number]) and not self.layout.is_key(column):
                value = self._value(number, text)
                if number not in self.faults and not self._is_as_before(column, value, before[number], old):
                    given[column.path] = value
        flag = given.pop(FLAG.path, None)
        row = self._rebuilt(old, given)
        if row is None:
            return old
        if flag or old is None:
            row = origins.wholly(self.layout, row, origins.STAND_IN if flag else origins.REAL)
        typed = [column for n, column in enumerate(self.layout.columns) if n in confirmed and n not in self.faults]
        changed = [column for column in self.layout.columns if column.path in given and column not in typed]
        if flag is False:
            typed += [*changed, *origins.stand_ins(self.layout, row)]
        elif flag is None:
            # A sheet that was exported earlier brings the stand-ins back, and that does not make them real.
            returned = self._shipped_stand_ins(row, changed) if before[-1] == "yes" else []
            row, typed = origins.withdrawn(row, returned), typed + [each for each in changed if each not in returned]
        marked: Row = normal(origins.entered(self.layout, row, typed), self.layout.table.row.cls)
        return marked

    def _shipped_stand_ins(self, row: Row, columns: Sequence[Column]) -> list[Column]:
        usual = self._shipped.get(self.layout.table.key_of(row)) if columns else None
        ours = origins.stand_ins(self.layout, usual) if usual else []
        return [each for each in columns if usual and each in ours and each.value_in(usual) == each.value_in(row)]

    def _value(self, number: int, text: str) -> Any:
        column = self.columns[number]
        try:
            return cells.read(text, column, words_of(self.layout.game), self._known[column.guide.names])
        except Unreadable as error:
            self.faults[number] = str(error)
            return None

    def _is_as_before(self, column: Column, value: Any, before: str, old: Row | None) -> bool:
        meant = column.default if value is None else value
        return old is not None and cells.written(meant, column, words_of(self.layout.game)) == before

    def _rebuilt(self, old: Row | None, given: dict[Any, Any]) -> Row | None:
        row = dict(old or {})
        for field in self.layout.fields:
            if old is None or any(path[0] == field.path[0] for path in given):
                count, name = len(self.faults), str(field.path[0])
                value = self._built(field, old or {}, given)
                if len(self.faults) == count:
                    row.pop(name, None)
                    row.update({} if value is None else {name: value})
        try:
            files.convert(row, self.layout.table.row.cls)
        except Fault as fault:
            if not self.faults:
                self.faults[column_at(self.layout, fault.place)] = fault.cause
            return None
        return None if self.faults and old is None else row

    def _built(self, node: Column | Group, old: Row, given: dict[Any, Any]) -> Any:
        if isinstance(node, Column):
            value = given[node.path] if node.path in given else node.value_in(old) if old else None
            if value is None and node.is_required:
                self.faults.setdefault(self.columns.index(node), self._needed(node))
            return None if value == node.default else value
        held = (given[each.path] if each.path in given else each.value_in(old) for each in node.columns())
        if not node.is_required and all(value is None for value in held):
            return None
        parts = {part.path[-1]: self._built(part, old, given) for part in node.parts}
        return list(parts.values()) if 0 in parts else {k: part for k, part in parts.items() if part is not None}

    def _needed(self, column: Column) -> str:
        return f"It needs a value. {cells.wanted(column, words_of(self.layout.game))}"


def _ids(game: str, table: str, components: dict[str, Any]) -> dict[str, str]:
    rows = layouts(game)[table].table.rows(components) if table else []
    return {str(row.get(field, "")).lower(): row["id"] for field in ("name", "id") for row in rows}
