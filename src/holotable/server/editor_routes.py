"""Routes for the scenario editor. They store nothing."""

from typing import Annotated, Any

from litestar import get, post
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct, field

from holotable.engine import catalog, documents, files
from holotable.engine.packs import PACK, Pack
from holotable.server.messages import MOST_BROUGHT, Upload
from holotable.workshop import drafts
from holotable.workshop.drafts import Kit, Review

EDITOR = "/games/{game:str}/editor"


class WithPacks(Struct, forbid_unknown_fields=True, kw_only=True):
    packs: Annotated[list[dict[str, Any]], Meta(max_length=MOST_BROUGHT)] = field(default_factory=list)


class Draft(WithPacks, kw_only=True):
    scenario: dict[str, Any]


def _packs(game: str, sent: WithPacks) -> list[Pack]:
    with files.blaming("The pack"):
        found = [documents.from_data(each, (game, PACK)) for each in sent.packs]
        return [each for each in found if isinstance(each, Pack)]


@post(EDITOR + "/kit", status_code=200, sync_to_thread=True)
def editor_kit(game: FromPath[str], data: JSONBody[WithPacks]) -> Kit:
    """The scenario format's JSON Schema, and the components under these packs."""
    with files.blaming("The pack"):
        return drafts.kit(game, _packs(game, data))


@get(EDITOR + "/shipped/{scenario:str}")
async def open_shipped(game: FromPath[str], scenario: FromPath[str]) -> dict[str, Any]:
    return catalog.shipped_scenarios(game)[scenario]


@post(EDITOR + "/open", status_code=200, sync_to_thread=True)
def open_file(game: FromPath[str], data: JSONBody[Upload]) -> dict[str, Any]:
    """A scenario file as plain data, even if it is not yet playable."""
    with files.blaming(data.name):
        return drafts.opened(game, data.text)


@post(EDITOR + "/review", status_code=200, sync_to_thread=True)
def review_draft(game: FromPath[str], data: JSONBody[Draft]) -> Review:
    """Every problem of a scenario's plain data, and the file that it makes."""
    with files.blaming("The draft"):
        return drafts.review(game, data.scenario, _packs(game, data))


ROUTES = [editor_kit, open_shipped, open_file, review_draft]
