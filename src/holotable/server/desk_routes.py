"""Routes for the games' tools, and the library of their documents."""

from typing import Annotated, Any

from litestar import Request, delete, get, post, put
from litestar.params import FromPath, JSONBody, QueryParameter

from holotable.engine import documents, files
from holotable.engine.documents import Checked
from holotable.server.library import Shelf
from holotable.server.messages import Filed, Listed, Upload

AnyRequest = Request[Any, Any, Any]
Revision = Annotated[int, QueryParameter(ge=1, lt=2**31, description="The revision that the caller last saw.")]
SHELF = "/games/{game:str}/library/{kind:str}"


def _shelf(request: AnyRequest, game: str, kind: str) -> Shelf:
    token = request.headers.get("authorization", "").partition(" ")[2].strip()
    return Shelf(request.app.state.library, game, kind, token)


async def _sent(request: AnyRequest, shelf: Shelf) -> Checked:
    with files.blaming("The document"):
        return documents.read(files.text_of(await request.body()), shelf.wanted)


@post("/games/{game:str}/tools/{tool:str}", status_code=200)
async def ask_tool(request: AnyRequest, game: FromPath[str], tool: FromPath[str]) -> Any:
    """The body is one of the tool's own queries."""
    found = documents.tool(game, tool)
    with files.blaming(f"The {found.id}"):
        return found.answer(files.parse_json(await request.body(), found.query_type))


@post("/games/{game:str}/files/{kind:str}", status_code=200)
async def check_document(game: FromPath[str], kind: FromPath[str], data: JSONBody[Upload]) -> Any:
    """The document that a file holds. Nothing is stored."""
    with files.blaming(data.name):
        return documents.read(data.text, (game, kind)).document


@get(SHELF)
async def list_documents(request: AnyRequest, game: FromPath[str], kind: FromPath[str]) -> list[Listed]:
    return _shelf(request, game, kind).listing()


@post(SHELF)
async def add_document(request: AnyRequest, game: FromPath[str], kind: FromPath[str]) -> Filed:
    shelf = _shelf(request, game, kind)
    return shelf.add(await _sent(request, shelf))


@get(SHELF + "/{document_id:str}")
async def open_document(
    request: AnyRequest, game: FromPath[str], kind: FromPath[str], document_id: FromPath[str]
) -> Filed:
    return _shelf(request, game, kind).open(document_id)


@put(SHELF + "/{document_id:str}")
async def replace_document(
    request: AnyRequest, game: FromPath[str], kind: FromPath[str], document_id: FromPath[str], revision: Revision
) -> Filed:
    shelf = _shelf(request, game, kind)
    return shelf.replace(document_id, revision, await _sent(request, shelf))


@delete(SHELF + "/{document_id:str}", status_code=200)
async def remove_document(
    request: AnyRequest, game: FromPath[str], kind: FromPath[str], document_id: FromPath[str], revision: Revision
) -> list[Listed]:
    """Replies with what is left."""
    shelf = _shelf(request, game, kind)
    shelf.remove(document_id, revision)
    return shelf.listing()


ROUTES = [ask_tool, check_document, list_documents, add_document, open_document, replace_document, remove_document]
