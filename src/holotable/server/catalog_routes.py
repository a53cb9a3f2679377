"""Routes that need no match: the games, their scenarios and their rules."""

from typing import Annotated, Any

from litestar import get, post
from litestar.datastructures import State
from litestar.params import FromPath, JSONBody
from msgspec import Meta, field
from msgspec.json import encode

from holotable.engine import catalog, documents
from holotable.engine.reference import Rule
from holotable.server.access import host_only
from holotable.server.describing import picture, shipped_games
from holotable.server.errors import running_rules
from holotable.server.messages import MOST_BROUGHT, Catalog, Chosen, Picture, Upload
from holotable.server.opening import edition_of


class Trial(Upload):
    """A scenario file, with any packs that it needs."""

    documents: Annotated[list[dict[str, Any]], Meta(max_length=MOST_BROUGHT)] = field(default_factory=list)


@get("/games")
async def list_games(state: State) -> Catalog:
    return Catalog(shipped_games(), state.services.bots)


@get("/games/{game:str}/rules")
async def list_rules(game: FromPath[str]) -> list[Rule]:
    return list(catalog.ruleset(game).reference.values())


@get("/scenarios/{game:str}/{scenario:str}", sync_to_thread=True)
def show_scenario(game: FromPath[str], scenario: FromPath[str]) -> Picture:
    return picture(catalog.shipped_edition(f"{game}/{scenario}", {}))


@post("/scenarios/check", status_code=200, sync_to_thread=True)
def check_scenario(data: JSONBody[Trial]) -> Picture:
    return picture(documents.edition_for(None, (data.name, data.text), {}, [encode(each) for each in data.documents]))


@post("/scenarios/seats", status_code=200, guards=[host_only], sync_to_thread=True)
def list_seats(data: JSONBody[Chosen]) -> list[str]:
    with running_rules("new"):
        return edition_of(data).seats


ROUTES = [list_games, list_rules, show_scenario, check_scenario, list_seats]
