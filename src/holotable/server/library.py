"""The tools' documents in the database. A token opens a shelf: all that one browser has stored."""

import secrets
import time
from typing import Any

import msgspec
import sqlalchemy as sa

from holotable.engine import documents, files
from holotable.engine.documents import Checked
from holotable.engine.errors import HolotableError
from holotable.server.match import Stale
from holotable.server.messages import Filed, Listed
from holotable.server.store import hashed, transaction

MOST_ON_A_SHELF = 500
MOST_IN_ALL = 10_000


class NoSuchDocument(HolotableError):
    """Or none that this token opens: the two are not told apart."""


class Shelf:
    """The documents of one game and kind that one caller may reach: on a private server, all of them."""

    def __init__(self, library: "Library", game: str, kind: str, token: str) -> None:
        self._engine, self._table, self._token = library.engine, library.table, token
        self.wanted = (game, documents.kind_of(game, kind).id)
        columns = self._table.c
        self._is_own = columns.shelf == hashed(token)
        self._reach = (
            (columns.game == game) & (columns.kind == kind) & (sa.true() if library.is_private else self._is_own)
        )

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
        """A caller whose token opens nothing is given a new one, so that no token is of a caller's choosing."""
        filed, count = _filed(secrets.token_hex(8), 1, time.time(), checked), sa.select(sa.func.count(self._table.c.id))
        with transaction(self._engine, "That could not be saved") as connection:
            shelved = connection.scalar(count.where(self._is_own)) or 0
            if shelved >= MOST_ON_A_SHELF or (connection.scalar(count) or 0) >= MOST_IN_ALL:
                raise HolotableError("The library is full. Delete something from it, or export this to a file.")
            filed.token = self._token if shelved else secrets.token_urlsafe(32)
            place = {"id": filed.id, "shelf": hashed(filed.token), "game": self.wanted[0], "kind": self.wanted[1]}
            connection.execute(self._table.insert(), {**place, **_contents(filed)})
        return filed

    def replace(self, document_id: str, revision: int, checked: Checked) -> Filed:
        filed = _filed(document_id, revision + 1, time.time(), checked)
        self._change(self._table.update().values(_contents(filed)), document_id, revision)
        return filed

    def remove(self, document_id: str, revision: int) -> None:
        self._change(self._table.delete(), document_id, revision)

    def _change(self, change: sa.Update | sa.Delete, document_id: str, revision: int) -> None:
        columns = self._table.c
        with transaction(self._engine, "That could not be saved") as connection:
            change = change.where(self._reach, columns.id == document_id, columns.revision == revision)
            if not connection.execute(change).rowcount:
                title = self._row(connection, document_id).title
                raise Stale(f"{title} was changed elsewhere since it was opened here, so it was left as it is.")

    def _row(self, connection: sa.Connection, document_id: str) -> sa.Row[Any]:
        row = connection.execute(self._table.select().where(self._reach, self._table.c.id == document_id)).first()
        if row is None:
            raise NoSuchDocument("That is not in your library. It may have been deleted.")
        return row


class Library:
    def __init__(self, engine: sa.Engine, is_private: bool) -> None:
        self.engine, self.is_private = engine, is_private
        self.table = sa.Table("documents", sa.MetaData(), autoload_with=engine)


def _filed(document_id: str, revision: int, updated: float, checked: Checked) -> Filed:
    return Filed(document_id, revision, updated, checked.document.title, checked.summary, checked.document)


def _contents(filed: Filed) -> dict[str, object]:
    head = {name: getattr(filed, name) for name in ("revision", "updated", "title", "summary")}
    return {**head, "data": msgspec.json.encode(filed.document).decode()}
