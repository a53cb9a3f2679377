"""Routes for editing a component pack, and the formats' schemas. They store nothing: the pack comes with each."""

from typing import Annotated, Any, Literal

from litestar import Response, get, post
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct, field

from holotable.engine import files
from holotable.engine.packs import Keys, Pack
from holotable.server.access import host_only
from holotable.workshop import schemas
from holotable.workshop.packs import display, exchange, revising
from holotable.workshop.packs.columns import layouts
from holotable.workshop.packs.display import PackView
from holotable.workshop.packs.exchange import Imported
from holotable.workshop.packs.revising import Revision, TableDraft

PACKS = "/games/{game:str}/packs"
MEDIA = {"csv": "text/csv", "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}


class AboutPack(Struct, forbid_unknown_fields=True, kw_only=True):
    # None for the shipped components.
    pack: dict[str, Any] | None = None
    table: str = ""


class Revise(AboutPack, kw_only=True):
    drafts: dict[str, TableDraft] = field(default_factory=dict)
    # The rows of `table` to put back as they are shipped.
    restore: Keys = ()
    # Also try each shipped scenario with it.
    thorough: bool = False


class Export(AboutPack, kw_only=True):
    ending: Literal["csv", "xlsx"]


class Import(AboutPack, kw_only=True):
    name: Annotated[str, Meta(max_length=255)]
    data: bytes
    replace: bool = False


def _pack(game: str, data: AboutPack) -> Pack:
    layouts(game)
    return revising.as_pack(data.pack, game) if data.pack else revising.empty_pack(game, "My components")


@post(f"{PACKS}/tables", status_code=200, guards=[host_only], sync_to_thread=True)
def revise_pack(game: FromPath[str], data: JSONBody[Revise]) -> PackView:
    """One table of the pack, by default the first, and what the drafts make of it."""
    with files.blaming("The pack"):
        pack, shown = _pack(game, data), exchange.named(game, data.table or next(iter(layouts(game))))[0]
        if data.restore:
            pack = revising.restored(pack, shown.table.name, data.restore)
        return display.view(Revision(pack, data.drafts), data.drafts, shown, data.thorough)


@post(f"{PACKS}/export", status_code=200, guards=[host_only], sync_to_thread=True)
def export_table(game: FromPath[str], data: JSONBody[Export]) -> Response[bytes]:
    with files.blaming("The pack"):
        return Response(exchange.export(_pack(game, data), data.table, data.ending), media_type=MEDIA[data.ending])


@post(f"{PACKS}/import", status_code=200, guards=[host_only], sync_to_thread=True)
def import_table(game: FromPath[str], data: JSONBody[Import]) -> Imported:
    """What a sheet would change, and the pack with that done; or else all of its faults."""
    with files.blaming("The pack"):
        return exchange.imported(_pack(game, data), data.table, data.name, data.data, data.replace)


@get("/games/{game:str}/schemas/{kind:str}", sync_to_thread=True)
def show_schema(game: FromPath[str], kind: FromPath[str]) -> dict[str, Any]:
    return schemas.schema(game, kind)


ROUTES = [revise_pack, export_table, import_table, show_schema]
