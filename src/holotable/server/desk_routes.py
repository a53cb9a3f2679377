"""Routes for the games' tools, and for the library, which is the host's."""

from asyncio import to_thread
from contextlib import suppress
from typing import Annotated, Any

from litestar import delete, get, post, put
from litestar.params import FromPath, JSONBody, QueryParameter

from holotable.engine import catalog, documents, files
from holotable.engine.documents import Checked
from holotable.engine.errors import BadFile
from holotable.engine.kinds import ScenarioFile
from holotable.engine.packs import PACK
from holotable.server.access import AnyRequest, host_only, is_host
from holotable.server.library import Entry, Library, Shelf
from holotable.server.messages import MOST_BROUGHT, Filed, Listed, Upload

Revision = Annotated[int, QueryParameter(ge=1, lt=2**31, description="The revision that the caller last saw.")]
SHELF = "/games/{game:str}/library/{kind:str}"
DOCUMENT = SHELF + "/{document_id:str}"


def _shelf(request: AnyRequest, game: str, kind: str) -> Shelf:
    return Shelf(request.app.state.library, game, kind)


async def _sent(request: AnyRequest, shelf: Shelf) -> Checked:
    with files.blaming("The document"):
        return await to_thread(documents.read, files.text_of(await request.body()), shelf.wanted)


@post("/games/{game:str}/tools/{tool:str}", status_code=200)
async def ask_tool(request: AnyRequest, game: FromPath[str], tool: FromPath[str]) -> Any:
    """The body is one of the tool's own queries."""
    found = documents.tool(game, tool)
    with files.blaming(f"The {found.id}"):
        return await to_thread(documents.answer, found, await request.body())


@post("/games/{game:str}/files/{kind:str}", status_code=200, sync_to_thread=True)
def check_document(game: FromPath[str], kind: FromPath[str], data: JSONBody[Upload]) -> Any:
    """The document that a file holds. Nothing is stored."""
    with files.blaming(data.name):
        return documents.read(data.text, (game, kind)).document


@get("/library")
async def list_library(request: AnyRequest) -> list[Entry]:
    """The documents of every game and kind. To a guest the library is empty."""
    library: Library = request.app.state.library
    return await to_thread(library.everything) if await is_host(request) else []


@post("/library", guards=[host_only], sync_to_thread=True)
def import_file(request: AnyRequest, data: JSONBody[Upload]) -> Filed:
    """Stores whatever the file holds. A scenario must be playable, if need be with one of the library's packs."""
    with files.blaming(data.name):
        document = documents.from_file(data.name, data.text)
        if isinstance(document, ScenarioFile):
            _check_playable(data.name, document.text, _shelf(request, document.game, PACK))
        return _shelf(request, document.game, document.kind).add(documents.checked(document))


def _check_playable(name: str, text: str, packs: Shelf) -> None:
    try:
        catalog.edition_from_text(name, text, {})
    except BadFile:
        for listed in packs.listing()[:MOST_BROUGHT]:
            with suppress(BadFile):
                catalog.edition_from_text(name, text, {}, [packs.open(listed.id).document])
                return
        raise


@get(SHELF)
async def list_documents(request: AnyRequest, game: FromPath[str], kind: FromPath[str]) -> list[Listed]:
    shelf = _shelf(request, game, kind)
    return await to_thread(shelf.listing) if await is_host(request) else []


@post(SHELF, guards=[host_only])
async def add_document(request: AnyRequest, game: FromPath[str], kind: FromPath[str]) -> Filed:
    shelf = _shelf(request, game, kind)
    return await to_thread(shelf.add, await _sent(request, shelf))


@get(DOCUMENT, guards=[host_only], sync_to_thread=True)
def open_document(request: AnyRequest, game: FromPath[str], kind: FromPath[str], document_id: FromPath[str]) -> Filed:
    return _shelf(request, game, kind).open(document_id)


@put(DOCUMENT, guards=[host_only])
async def replace_document(
    request: AnyRequest, game: FromPath[str], kind: FromPath[str], document_id: FromPath[str], revision: Revision
) -> Filed:
    shelf = _shelf(request, game, kind)
    return await to_thread(shelf.replace, document_id, revision, await _sent(request, shelf))


@delete(DOCUMENT, status_code=200, guards=[host_only], sync_to_thread=True)
def remove_document(
    request: AnyRequest, game: FromPath[str], kind: FromPath[str], document_id: FromPath[str], revision: Revision
) -> list[Listed]:
    """Replies with what is left."""
    shelf = _shelf(request, game, kind)
    shelf.remove(document_id, revision)
    return shelf.listing()


ROUTES = [
    ask_tool,
    check_document,
    list_library,
    import_file,
    list_documents,
    add_document,
    open_document,
    replace_document,
    remove_document,
]
