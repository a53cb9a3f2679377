"""The host's scenarios, packs and designs in the database."""

import secrets
import time
from typing import Any

import msgspec
import sqlalchemy as sa

from holotable.engine import catalog, documents, files
from holotable.engine.documents import Checked
from holotable.engine.errors import HolotableError
from holotable.server.errors import Stale
from holotable.server.messages import Filed, Listed
from holotable.server.store import transaction

MOST_DOCUMENTS = 2000


class NoSuchDocument(HolotableError):
    pass


class Entry(Listed):
    """A document among those of every game and kind."""

    game: str
    kind: str
    noun: str
    # The game's tool that keeps it; None for a scenario or a pack.
    tool: str | None


class Library:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.table = sa.Table("documents", sa.MetaData(), autoload_with=engine)

    def everything(self) -> list[Entry]:
        """Newest first. What belongs to a game that is no longer installed stays stored, and is not listed."""
        columns = self.table.c
        query = sa.select(*(columns[name] for name in (*Listed.__struct_fields__, "game", "kind")))
        with transaction(self.engine) as connection:
            rows = connection.execute(query.order_by(columns.updated.desc())).all()
        return [
            Entry(**row._asdict(), noun=kind.noun, tool=documents.keeper(row.game, kind))
            for row in rows
            if row.game in catalog.rulesets() and (kind := documents.kinds(row.game).get(row.kind))
        ]


class Shelf:
    """The documents of one game and kind."""

    def __init__(self, library: Library, game: str, kind: str) -> None:
        self._engine, self._table = library.engine, library.table
        self.wanted = (game, documents.kind_of(game, kind).id)
        self._reach = (self._table.c.game == game) & (self._table.c.kind == kind)

    def listing(self) -> list[Listed]:
        columns = self._table.c
        query = sa.select(*(columns[name] for name in Listed.__struct_fields__)).where(self._reach)
        with transaction(self._engine) as connection:
            return [Listed(*row) for row in connection.execute(query.order_by(columns.updated.desc()))]

    def open(self, document_id: str) -> Filed:
        with transaction(self._engine) as connection:
            row = self._row(connection, document_id)
        # Not checked again: what a corrected rule now forbids must still open, to be mended.
        with files.blaming(row.title):
            return Filed(row.id, row.revision, row.updated, row.title, row.summary, documents.parse(row.data))

    def add(self, checked: Checked) -> Filed:
        filed = _filed(secrets.token_hex(8), 1, checked)
        with transaction(self._engine, "That could not be saved") as connection:
            if (connection.scalar(sa.select(sa.func.count(self._table.c.id))) or 0) >= MOST_DOCUMENTS:
                raise HolotableError("The library is full. Delete something from it, or export this to a file.")
            place = {"id": filed.id, "game": self.wanted[0], "kind": self.wanted[1]}
            connection.execute(self._table.insert(), {**place, **_contents(filed)})
        return filed

    def replace(self, document_id: str, revision: int, checked: Checked) -> Filed:
        filed = _filed(document_id, revision + 1, checked)
        self._change(self._table.update().values(_contents(filed)), document_id, revision)
        return filed

    def remove(self, document_id: str, revision: int) -> None:
        self._change(self._table.delete(), document_id, revision)

    def _change(self, change: sa.Update | sa.Delete, document_id: str, revision: int) -> None:
        with transaction(self._engine, "That could not be saved") as connection:
            change = change.where(self._is(document_id), self._table.c.revision == revision)
            if not connection.execute(change).rowcount:
                title = self._row(connection, document_id).title
                raise Stale(f"{title} was changed elsewhere since it was opened here, so it was left as it is.")

    def _row(self, connection: sa.Connection, document_id: str) -> sa.Row[Any]:
        row = connection.execute(self._table.select().where(self._is(document_id))).first()
        if row is None:
            raise NoSuchDocument("That is not in your library. It may have been deleted.")
        return row

    def _is(self, document_id: str) -> sa.ColumnElement[bool]:
        return self._reach & (self._table.c.id == _storable(document_id))


def _storable(text: str) -> str:
    """PostgreSQL takes no NUL in text. The document itself is JSON, which escapes it."""
    return text.replace("\0", " ")


def _filed(document_id: str, revision: int, checked: Checked) -> Filed:
    title, summary = _storable(checked.document.title), _storable(checked.summary)
    return Filed(document_id, revision, time.time(), title, summary, checked.document)


def _contents(filed: Filed) -> dict[str, object]:
    """Raises BadFile for a document that has outgrown what can be opened again."""
    data = msgspec.json.encode(filed.document)
    with files.blaming(filed.title):
        files.check_size(len(data), files.MAX_DOCUMENT_BYTES)
    head = {name: getattr(filed, name) for name in ("revision", "updated", "title", "summary")}
    return {**head, "data": data.decode()}
