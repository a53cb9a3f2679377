"""CSV and xlsx files, to and from lines of text."""

import csv
import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Callable, Sequence
from xml.etree import ElementTree

import clevercsv
import xlsxwriter
from msgspec import Struct
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook
from xlsxwriter.utility import xl_cell_to_rowcol

from holotable.engine import files
from holotable.engine.cells import as_text, as_typed
from holotable.engine.errors import Fault
from holotable.workshop.packs.values import IS_A_DATE

MAX_SHEET_BYTES = 1 * files.MEGABYTE
MAX_UNPACKED_BYTES = 10 * files.MEGABYTE
MOST_LINES, MOST_COLUMNS, MOST_SHEETS = 5000, 200, 50
# How far down a header is looked for.
MOST_TITLE_LINES = 50
SAVE_AGAIN = "Save it again with Save As, choosing CSV UTF-8 or an Excel workbook (xlsx)."
NOT_UTF8 = f"It is not UTF-8 text. {SAVE_AGAIN}"
# What the readers raise for a broken workbook.
DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ElementTree.ParseError,
    CalamineError,
    EOFError,
    LookupError,
    RuntimeError,
    ValueError,
    OSError,
)


class Spoilt(Struct, frozen=True):
    """A cell that no longer holds what was typed."""

    cause: str


class Sheet(Struct):
    # Empty for a CSV file.
    name: str
    lines: list[list[str | Spoilt]]
    # Commas part the cells, so within a number they part the thousands.
    has_decimal_point: bool = False


class Cell(Struct, frozen=True):
    """A cell to write."""

    text: str
    is_number: bool = False
    is_stand_in: bool = False
    is_grid: bool = False


def read(data: bytes, is_header: Callable[[Sequence[str]], bool]) -> list[Sheet]:
    files.check_size(len(data), MAX_SHEET_BYTES)
    if data.startswith(b"PK\x03\x04"):
        return _read_workbook(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Fault("", f"It is an old Excel file, or one with a password. {SAVE_AGAIN}")
    try:
        text = files.text_of(data)
    except Fault as fault:
        raise Fault(fault.place, NOT_UTF8) from None
    return [_read_csv(text, is_header)]


def _read_csv(text: str, is_header: Callable[[Sequence[str]], bool]) -> Sheet:
    """The header alone tells the dialect: a title has none, and the cells below hold commas of their own."""
    if "\0" in text:
        raise Fault("", NOT_UTF8)
    delimiter = ","
    for line in [line[:2000] for line in text.splitlines() if re.search(r"\w", line)][:MOST_TITLE_LINES]:
        dialect = clevercsv.Sniffer().sniff(re.sub(r"[^\w,;\t|]", "", line), delimiters=",;\t|")
        if dialect and dialect.delimiter and is_header(line.split(dialect.delimiter)):
            delimiter = dialect.delimiter
            break
    lines: list[list[str | Spoilt]] = []
    try:
        for cells in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True):
            lines.append([as_typed(cell) for cell in cells])
            if any(cells):
                _check_extent(len(lines), max(number for number, cell in enumerate(cells, 1) if cell))
    except csv.Error:
        raise Fault(f"row {len(lines) + 1}", "A quotation mark is opened here and never closed.") from None
    return Sheet("", lines[:MOST_LINES], has_decimal_point=delimiter == ",")


def _read_workbook(data: bytes) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise Fault("", f"Unpacked, it is larger than the limit of {MAX_UNPACKED_BYTES // files.MEGABYTE} MB.")
            if "xl/workbook.xml" not in archive.namelist():
                raise Fault("", f"It is not an xlsx workbook. {SAVE_AGAIN}")
            parts = {name: archive.read(name) for name in archive.namelist()}
        spoilt = _survey(parts)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [_sheet(book.get_sheet_by_name(name), spoilt.get(name, {})) for name in book.sheet_names]
    except Fault:
        raise
    except DAMAGE:
        raise Fault("", f"The workbook is damaged or cut short. {SAVE_AGAIN}") from None


def _survey(parts: dict[str, bytes]) -> dict[str, dict[tuple[int, int], Spoilt]]:
    """What the reader does not tell: a far-off cell, for which it would fill the memory, and formulas with no value."""
    links = {each.get("Id"): each.get("Target", "") for each in ElementTree.XML(parts["xl/_rels/workbook.xml.rels"])}
    sheets, found = ElementTree.XML(parts["xl/workbook.xml"]).findall(".//{*}sheet"), {}
    if len(sheets) > MOST_SHEETS:
        raise Fault("", f"It has more than the limit of {MOST_SHEETS} sheets.")
    for sheet in sheets:
        target = links[next((value for name, value in sheet.items() if name.endswith("}id")), None)]
        spoilt: dict[tuple[int, int], Spoilt] = {}
        part = ElementTree.XML(parts[target[1:] if target.startswith("/") else f"xl/{target}"])
        for number, line in enumerate(part.iterfind(".//{*}row"), 1):
            for place, cell in enumerate(line):
                at = _position(cell.attrib["r"]) if "r" in cell.attrib else (int(line.get("r", number)) - 1, place)
                if len(cell):
                    _check_extent(at[0] + 1, at[1] + 1)
                value = cell.findtext("{*}v")
                if cell.get("t") == "e" or (cell.find("{*}f") is not None and not value and cell.get("t") != "str"):
                    spoilt[at] = Spoilt(f"Its formula gives {value or 'no value'}. Type the value itself.")
        found[sheet.get("name", "")] = spoilt
    return found


def _position(reference: str) -> tuple[int, int]:
    if not re.fullmatch(r"[A-Z]{1,3}[1-9][0-9]*", reference):
        raise ValueError(reference)
    row, column = xl_cell_to_rowcol(reference)
    return row, column


def _check_extent(line: int, column: int) -> None:
    if line > MOST_LINES or column > MOST_COLUMNS:
        limit = f"{MOST_LINES:,} rows and {MOST_COLUMNS} columns"
        raise Fault(f"row {line}", f"It has a cell beyond the limit of {limit}.")


def _sheet(sheet: CalamineSheet, spoilt: dict[tuple[int, int], Spoilt]) -> Sheet:
    lines = [
        [spoilt.get((row, column)) or _text(value) for column, value in enumerate(line)]
        for row, line in enumerate(sheet.to_python(skip_empty_area=False))
    ]
    # A cell merged down a column stands for each of its rows.
    for (top, left), (bottom, right) in (sheet.merged_cell_ranges or [])[:MOST_LINES]:
        for line in lines[top + 1 : bottom + 1] if left == right else ():
            line[left : left + 1] = lines[top][left : left + 1]
    return Sheet(sheet.name, lines)


def _text(value: object) -> str | Spoilt:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Spoilt(IS_A_DATE)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.15g}" if isinstance(value, float) else as_typed(str(value))


def as_csv(header: Sequence[str], lines: Sequence[Sequence[Cell]]) -> bytes:
    """Excel takes a file for UTF-8 only by its byte-order mark, so one is written where it matters."""
    out = io.StringIO()
    guarded = ([cell.text if cell.is_number else as_text(cell.text) for cell in line] for line in lines)
    csv.writer(out).writerows([header, *guarded])
    return out.getvalue().encode("utf-8" if out.getvalue().isascii() else "utf-8-sig")


def as_xlsx(name: str, header: Sequence[str], lines: Sequence[Sequence[Cell]], notes: Sequence[str]) -> bytes:
    """Stand-ins are shaded. Cells are formatted as text, so that what is typed there does not become a date."""
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        sheet, guide = book.add_worksheet(name[:31]), book.add_worksheet("Help")
        bold, text = book.add_format({"bold": True}), book.add_format({"num_format": "@"})
        for column, title in enumerate(header):
            widest = max(len(each) for each in (title, *(line[column].text for line in lines)))
            sheet.set_column(column, column, min(widest, 40) + 2, text)
            sheet.write_string(0, column, title, bold)
            guide.write_string(column, 0, title, bold)
            guide.write_string(column, 1, notes[column])
        for row, line in enumerate(lines, 1):
            for column, cell in enumerate(line):
                _write(book, sheet, (row, column), cell)
        sheet.freeze_panes(1, 1)
        guide.set_column(0, 0, 24)
    return out.getvalue()


def _write(book: xlsxwriter.Workbook, sheet: xlsxwriter.worksheet.Worksheet, at: tuple[int, int], cell: Cell) -> None:
    style = book.add_format(
        {
            "valign": "top",
            **({} if cell.is_number else {"num_format": "@"}),
            **({"bg_color": "#FCEFC7"} if cell.is_stand_in else {}),
            **({"font_name": "Courier New", "text_wrap": True} if cell.is_grid else {}),
        }
    )
    text = cell.text.replace(" ", "\n") if cell.is_grid else cell.text
    if cell.is_number:
        sheet.write_number(*at, float(text), style)
    elif text:
        sheet.write_string(*at, as_text(text) if text[0] == "'" else text, style)
