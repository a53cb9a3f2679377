"""A path that names no game, scenario, tool or kind of document is a 404, where such a name in a body is a 400."""

from collections.abc import Callable, Collection

from litestar.handlers import BaseRouteHandler

from holotable.engine import catalog, documents
from holotable.engine.errors import no_such
from holotable.server.access import Connection
from holotable.server.errors import NotFound

# For each path parameter, its values in a game. The game comes first, as the others depend on it.
NAMES: dict[str, Callable[[str], Collection[str]]] = {
    "game": lambda _: catalog.rulesets(),
    "scenario": catalog.shipped_scenarios,
    "tool": lambda game: [each.id for each in catalog.ruleset(game).desk],
    "kind": documents.kinds,
}


async def require_known_names(connection: Connection, _: BaseRouteHandler) -> None:
    given = connection.path_params
    for what, names_in in NAMES.items():
        if what in given and given[what] not in (names := names_in(given["game"])):
            raise NotFound(no_such(what, given[what], names))
