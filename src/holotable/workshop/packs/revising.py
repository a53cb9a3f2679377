"""Typed tables become a pack. Every fault is found at its cell, by the same checks that a game starts with."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct, field, to_builtins

from holotable.engine import catalog, documents, files, kinds, packs
from holotable.engine.errors import Fault, known
from holotable.engine.packs import MOST_ROWS, PACK, Pack
from holotable.engine.tables import Row
from holotable.workshop.packs import rows
from holotable.workshop.packs.columns import Layout, layouts

Components = dict[str, Any]
# Each takes one more run of the game's checks.
MOST_FAULTS_OF_RULES = 100


class TableDraft(Struct, forbid_unknown_fields=True):
    """A table as it was typed: a text for each column, or null to leave that value as it is."""

    lines: Annotated[list[list[str | None]], Meta(max_length=MOST_ROWS)]
    # The line and column of cells that were entered, even if they agree with the stand-in.
    confirmed: list[tuple[int, int]] = field(default_factory=list)
    # Otherwise the rows that it leaves out are taken out.
    keep_others: bool = False


class CellFault(Struct):
    table: str
    line: int | None
    column: int | None
    cause: str


class Revision:
    """A pack with drafts laid over it. Where there are `faults`, `components` holds the rest of what was typed."""

    def __init__(self, pack: Pack, drafts: Mapping[str, TableDraft]) -> None:
        self.game, self.title, self.layouts = pack.game, pack.title, layouts(pack.game)
        self.before = components_of(pack.game, pack)
        self.faults: list[CellFault] = []
        # The key of each line of each draft, where it has one.
        self.keys: dict[str, list[str | None]] = {}
        self._rows = {name: _by_key(layout, self.before) for name, layout in self.layouts.items()}
        for name, draft in drafts.items():
            known("drafts", "table", name, self.layouts)
            self._read(name, draft)
        self._check()
        self.faults.sort(key=lambda each: (each.table, each.line or 0, each.column or 0))

    @property
    def components(self) -> Components:
        return {name: each.table.holding(list(self._rows[name].values())) for name, each in self.layouts.items()}

    def pack(self) -> Pack:
        return pack_of(self.game, self.title, self.components)

    def _read(self, name: str, draft: TableDraft) -> None:
        reader, table = rows.Reader(self.layouts[name], self.before), self.layouts[name].table
        keys: list[str | None] = self.keys.setdefault(name, [])
        is_whole = not draft.keep_others and bool(table.key)
        for number, line in enumerate(draft.lines):
            if len(line) != len(reader.columns):
                raise Fault(f"drafts.{name}", f"A line has {len(reader.columns)} cells.")
            key = reader.key(line)
            text = None if key is None else table.key_of(key)
            if text is not None and text in keys:
                cause = f"An earlier row is {text!r} too." if table.key else "This table has one row only."
                reader.faults[rows.column_at(reader.layout, "".join(table.key[:1]))], text = cause, None
            if key is None or text is None:
                # It may be meant as any of the rows that seem to be left out.
                is_whole = False
            elif row := reader.row(line, key, {column for at, column in draft.confirmed if at == number}):
                self._rows[name][text] = row
            keys.append(text)
            self.faults += [CellFault(name, number, column, cause) for column, cause in reader.faults.items()]
        if is_whole:
            self._rows[name] = {key: row for key, row in self._rows[name].items() if key in keys}

    def _check(self) -> None:
        """A game stops at its first fault. So what it objects to is put back as it was, and it is asked again."""
        for _ in range(MOST_FAULTS_OF_RULES):
            components = self.components
            if (fault := kinds.fault_in(self.game, components)) is None:
                return
            table, number, place = packs.located(catalog.ruleset(self.game), fault)
            name = table.name if table else next(iter(self.keys or self.layouts))
            row = table.rows(components)[number] if table and number is not None else None
            if row is None and (newcomer := self._newcomer_in(fault.cause)):
                name, row, place = newcomer
            self.faults.append(self._at_cell(self.layouts[name], row, place, fault.cause))
            if not (row and self._put_back(self.layouts[name], row, place)) and not self._put_back_removed():
                return

    def _newcomer_in(self, cause: str) -> tuple[str, Row, str] | None:
        """The table, row and key field of a new row that a fault of no one row names, such as an id in use."""
        for name in self.keys:
            layout = self.layouts[name]
            for key in self._rows[name].keys() - _by_key(layout, self.before):
                if repr(key) in cause:
                    return name, self._rows[name][key], layout.table.key[0]
        return None

    def _at_cell(self, layout: Layout, row: Row | None, place: str, cause: str) -> CellFault:
        name, column = layout.table.name, rows.column_at(layout, place)
        if row is None:
            return CellFault(name, None, None, cause)
        keys = self.keys.get(name) or list(_by_key(layout, self.before))
        key = layout.table.key_of(row)
        if key in keys and (name in self.keys or not self.keys):
            return CellFault(name, keys.index(key), column, cause)
        return CellFault(next(iter(self.keys)), None, None, f"{layout.table.title}, {layout.name_of(row)}: {cause}")

    def _put_back(self, layout: Layout, row: Row, place: str) -> bool:
        key, now = layout.table.key_of(row), self._rows[layout.table.name]
        old, column = _by_key(layout, self.before).get(key), rows.column_at(layout, place)
        name = None if column is None else str(layout.columns[column].path[0])
        if old is None:
            del now[key]
        elif name and old.get(name) != row.get(name):
            now[key] = {k: value for k, value in {**row, name: old.get(name)}.items() if value is not None}
        else:
            now[key] = old
        return old != row

    def _put_back_removed(self) -> bool:
        count = sum(map(len, self._rows.values()))
        self._rows = {name: _by_key(each, self.before) | self._rows[name] for name, each in self.layouts.items()}
        return sum(map(len, self._rows.values())) > count


def empty_pack(game: str, title: str) -> Pack:
    return as_pack({"format": documents.kind_of(game, PACK).format, "game": game, "kind": PACK, "title": title}, game)


def as_pack(data: dict[str, Any], game: str) -> Pack:
    pack = documents.from_data(data, (game, PACK))
    assert isinstance(pack, Pack)
    return pack


def components_of(game: str, *laid: Pack) -> Components:
    with files.within("tables"):
        found: Components = rows.normal(catalog.components_with(game, laid), catalog.ruleset(game).types.components)
    return found


def pack_of(game: str, title: str, components: Components) -> Pack:
    """The pack that holds just what differs from the shipped components."""
    shipped, tables, removed = components_of(game), {}, {}
    for name, layout in layouts(game).items():
        usual, now = _by_key(layout, shipped), _by_key(layout, components)
        if own := [row for key, row in now.items() if usual.get(key) != row]:
            tables[name] = layout.table.holding(own)
        if gone := [key for key in usual if key not in now]:
            removed[name] = gone
    return as_pack({**to_builtins(empty_pack(game, title)), "tables": tables, "removed": removed}, game)


def restored(pack: Pack, name: str, keys: Sequence[str]) -> Pack:
    """With these rows as they are shipped. One that the pack added goes."""
    known("restore", "table", name, layouts(pack.game))
    layout, components = layouts(pack.game)[name], components_of(pack.game, pack)
    usual = _by_key(layout, components_of(pack.game))
    kept = {key: row for key, row in _by_key(layout, components).items() if key not in keys}
    table = layout.table.holding(list(({key: usual[key] for key in keys if key in usual} | kept).values()))
    return pack_of(pack.game, pack.title, {**components, name: table})


def warnings(game: str, components: Components) -> Iterator[str]:
    for title, fault in kinds.trials(game, components):
        if fault:
            yield f"{title} cannot be played with this pack. {fault.cause}"


def _by_key(layout: Layout, components: Components) -> dict[str, Row]:
    return {layout.table.key_of(row): row for row in layout.table.rows(components)}
