"""A table out to a spreadsheet, and back in."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct
from xlsxwriter.utility import xl_col_to_name

from holotable.engine import catalog, files
from holotable.engine.errors import BadFile, Fault, UnknownName, no_such
from holotable.engine.packs import MOST_ROWS, Pack
from holotable.engine.tables import guide_of
from holotable.workshop.packs import cells, origins, revising, rows, sheets, values
from holotable.workshop.packs.changes import Change, changes
from holotable.workshop.packs.columns import Column, Layout, layouts, words_of
from holotable.workshop.packs.revising import Revision, TableDraft
from holotable.workshop.packs.sheets import Cell, Sheet, Spoilt
from holotable.workshop.packs.values import plain, tidied

UNITS = "units"
# Where a sheet joins several tables, the column that says whose row each is.
TABLE = "Table"
TOTALS = ("total", "totals", "sum", "subtotal", "grandtotal")


class Imported(Struct):
    """What a sheet would do. With any fault it does nothing, and there is no pack."""

    faults: list[str]
    changes: list[Change]
    notes: list[str]
    pack: Any = None
    # Rows stay that the sheet does not have.
    leaves_out: bool = False


def table_names(game: str) -> list[str]:
    return list(dict.fromkeys([*([UNITS] if guide_of(catalog.ruleset(game)).units else []), *layouts(game)]))


def named(game: str, name: str) -> list[Layout]:
    """`units` may stand for one table or join several."""
    found = {plain(alias): [each] for each in layouts(game).values() for alias in (each.table.title, each.table.name)}
    if units := guide_of(catalog.ruleset(game)).units:
        found[UNITS] = [layouts(game)[each] for each in units]
    if plain(name) not in found:
        raise UnknownName(no_such("table", name, table_names(game)))
    return found[plain(name)]


def export(pack: Pack, name: str, ending: str) -> bytes:
    if ending not in ("csv", "xlsx"):
        raise UnknownName("A table is exported to a file whose name ends in .csv or .xlsx.")
    tables, words = named(pack.game, name), words_of(pack.game)
    components, columns = revising.components_of(pack.game, pack), _columns(tables)
    notes = {title: f"{c.guide.help} {cells.wanted(c, words)}".strip() for title, c in columns.items()}
    if len(tables) > 1:
        notes = {TABLE: f"{' or '.join(each.table.title for each in tables)}.", **notes}
    lines = []
    for layout in tables:
        for row in layout.table.rows(components):
            line, marked = {TABLE: Cell(layout.table.title)}, origins.stand_ins(layout, row)
            for column, text in zip(rows.headed(layout), rows.line_of(layout, row), strict=True):
                is_number = bool(text) and type(column.value_in(row)) in (int, float)
                line[column.title] = Cell(text, is_number, column in marked, column.shape == "grid")
            lines.append([line.get(title, Cell("")) for title in notes])
    if ending == "csv":
        return sheets.as_csv(list(notes), lines)
    return sheets.as_xlsx(
        UNITS.title() if len(tables) > 1 else tables[0].table.title, list(notes), lines, [*notes.values()]
    )


def imported(pack: Pack, name: str, file: str, data: bytes, replace: bool = False) -> Imported:
    """A sheet's rows replace or join the table's. Those that it leaves out stay, unless the table is a whole."""
    tables = named(pack.game, name)
    try:
        with files.blaming(file):
            reading = _Reading(tables, file, data, replace)
    except BadFile as error:
        return Imported([str(error)], [], [])
    revision = Revision(pack, reading.drafts)
    faults = reading.faults + [(*reading.cell_of(each), each.cause) for each in revision.faults]
    if faults:
        once = {(line, column, cause if line is None else ""): cause for line, column, cause in reversed(faults)}
        order = sorted(once, key=lambda each: (each[0] or 0, each[1] or 0))
        return Imported([f"{reading.place(each[0], each[1])}: {once[each]}" for each in order], [], [])
    kept = list(_kept(revision, tables))
    notes = [*reading.notes, *kept, *revising.warnings(pack.game, revision.components)]
    return Imported(
        [], list(changes(pack.game, revision.before, revision.components)), notes, revision.pack(), bool(kept)
    )


def _kept(revision: Revision, tables: Sequence[Layout]) -> Iterator[str]:
    for table in (each.table for each in tables):
        if others := len(table.rows(revision.components)) - len(revision.keys.get(table.name, ())):
            yield f"{table.title}: the sheet leaves out {others} of the rows, which stay as they are."


def _columns(tables: Sequence[Layout]) -> dict[str, Column]:
    found = [column for layout in tables for column in rows.headed(layout)]
    return {column.title: column for column in sorted(found, key=lambda each: each is rows.FLAG)}


class _Reading:
    """One sheet of a file, cut into a draft for each table. Lines and columns are counted from 0, as in the file."""

    def __init__(self, tables: Sequence[Layout], file: str, data: bytes, replace: bool) -> None:
        self.tables, self.file = tables, file
        every = [column for layout in tables for column in rows.headed(layout)]
        self._titles = {_heading(c.name): c.title for c in every} | {_heading(c.title): c.title for c in every}
        self._titles |= {plain(TABLE): TABLE} if len(tables) > 1 else {}
        self.faults: list[tuple[int | None, int | None, str]] = []
        self.notes: list[str] = []
        self.sheet, self.top = self._find(sheets.read(data, self._is_header))
        self.header = [tidied(each) if isinstance(each, str) else "" for each in self.sheet.lines[self.top]]
        self.at = self._columns_at()
        keys = [column.title for column in tables[0].columns if tables[0].is_key(column)]
        if (lacking := [title for title in keys if title not in self.at]) and "Name" not in self.at:
            raise Fault(f"row {self.top + 1}", f"It has no column {lacking[0]}, which tells the rows apart.")
        self.drafts = {t.table.name: TableDraft([], keep_others=not (replace or t.table.guide.whole)) for t in tables}
        self._lines: dict[str, list[int]] = {name: [] for name in self.drafts}
        for number, line in enumerate(self.sheet.lines[self.top + 1 :], self.top + 1):
            if any(isinstance(each, Spoilt) or tidied(each) for each in line) and line != self.sheet.lines[self.top]:
                self._take(number, line)
        if not (any(self._lines.values()) or self.faults):
            raise Fault("", "There is no row below its header.")

    def cell_of(self, fault: revising.CellFault) -> tuple[int | None, int | None]:
        if fault.line is None:
            return None, None
        title = (
            None if fault.column is None else rows.headed(layouts(self.tables[0].game)[fault.table])[fault.column].title
        )
        if title and title not in self.at:
            fault.cause = f"{title}, which has no column here: {fault.cause}"
        return self._lines[fault.table][fault.line], self.at.get(title or "")

    def place(self, line: int | None, column: int | None) -> str:
        title = "".join(self.header[column : column + 1]) if column is not None else ""
        parts = [
            self.file,
            self.sheet.name and f"sheet {self.sheet.name}",
            "" if line is None else f"row {line + 1}",
            "" if column is None else f"column {xl_col_to_name(column)}{title and f' ({title[:40]})'}",
        ]
        return ", ".join(filter(None, parts))

    def _matches(self, line: Sequence[object]) -> set[str]:
        return {self._titles[each] for each in map(_heading, line) if each in self._titles}

    def _is_header(self, line: Sequence[object]) -> bool:
        """Half of its headings, and two at least, are the table's."""
        return len(self._matches(line)) >= max(2, sum(bool(plain(each)) for each in line) / 2)

    def _find(self, found: Sequence[Sheet]) -> tuple[Sheet, int]:
        headed = []
        for sheet in found:
            tops = [n for n, line in enumerate(sheet.lines[: sheets.MOST_TITLE_LINES]) if self._is_header(line)]
            if tops:
                headed.append((sheet, max(tops, key=lambda top: len(self._matches(sheet.lines[top])))))
        names = [plain(name) for each in self.tables for name in (each.table.title, each.table.name, UNITS)]
        headed = [each for each in headed if plain(each[0].name) in names] or headed
        titles = " and ".join(each.table.title for each in self.tables)
        if not headed:
            columns = ", ".join(list(_columns(self.tables))[:6])
            raise Fault("", f"It has no header row for the table {titles}, with columns such as {columns}.")
        if len(headed) > 1:
            either = ", ".join(sheet.name for sheet, _ in headed)
            raise Fault("", f"Several sheets could be meant: {either}. Name just one {self.tables[0].table.title}.")
        return headed[0]

    def _columns_at(self) -> dict[str, int]:
        """A strange column is set aside only if none is missing: otherwise it may be that one, misspelt."""
        at: dict[str, int] = {}
        missing = [title for title in _columns(self.tables) if title not in self._matches(self.header)]
        for number, heading in enumerate(self.header):
            title = self._titles.get(_heading(heading))
            if title in at:
                self.faults.append((self.top, number, f"Column {xl_col_to_name(at[title])} is {title} too."))
            elif title:
                at[title] = number
            elif heading and missing and plain(heading) not in ("note", "notes", "comment", "comments"):
                self.faults.append((self.top, number, no_such("column", heading, missing)))
            elif heading:
                self.notes.append(f"The column {heading[:40]!r} is not part of the table, and is left out.")
        if missing := [title for title in missing if title != rows.FLAG.title]:
            self.notes.append(f"It has no column for these, which stay as they are: {', '.join(missing)}.")
        return at

    def _take(self, number: int, line: Sequence[str | Spoilt]) -> None:
        if plain(next(filter(plain, line), "")) in TOTALS:
            self.faults.append((number, None, "It looks like a row of totals. Delete it."))
            return
        given = {title: line[column] for title, column in self.at.items() if column < len(line)}
        for column, cell in enumerate(line):
            is_headed = bool("".join(self.header[column : column + 1]))
            if isinstance(cell, Spoilt) and column in self.at.values():
                self.faults.append((number, column, cell.cause))
            elif not is_headed and column > min(self.at.values()) and (isinstance(cell, Spoilt) or tidied(cell)):
                self.faults.append((number, column, "Its column has no heading. Is there a comma too many?"))
        if (layout := self._table_of(number, given.pop(TABLE, ""))) is None:
            return
        draft = self.drafts[layout.table.name]
        if len(draft.lines) == MOST_ROWS:
            raise Fault(f"row {number + 1}", f"A table has at most {MOST_ROWS} rows.")
        draft.lines.append([self._text(given.pop(column.title, None), column) for column in rows.headed(layout)])
        self._lines[layout.table.name].append(number)
        for title in (title for title, cell in given.items() if isinstance(cell, str) and tidied(cell)):
            self.faults.append((number, self.at[title], f"A row of {layout.table.title} leaves it blank."))

    def _table_of(self, number: int, cell: str | Spoilt) -> Layout | None:
        for layout in self.tables:
            if len(self.tables) == 1 or plain(cell).rstrip("s") == plain(layout.table.title).rstrip("s"):
                return layout
        either = " or ".join(each.table.title for each in self.tables)
        self.faults.append((number, self.at.get(TABLE), f"Say in a column called {TABLE} whether it is {either}."))
        return None

    def _text(self, cell: str | Spoilt | None, column: Column) -> str | None:
        if not isinstance(cell, str):
            return None
        is_figure = isinstance(column.kind, values.Numeric) and self.sheet.has_decimal_point
        is_grouped = is_figure and re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", tidied(cell))
        return cell.replace(",", "") if is_grouped else cell


def _heading(text: object) -> str:
    """A minus sign tells `Roll -1` from `Roll 1`."""
    return plain(re.sub(r"(?<![^\s_])-(?=\d)", "minus", str(text).translate(values.DASHES)))
