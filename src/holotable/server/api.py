"""Every route under /api."""

from litestar import Router
from litestar.handlers import BaseRouteHandler

from holotable.server import (
    catalog_routes,
    desk_routes,
    editor_routes,
    lab_routes,
    match_routes,
    pack_routes,
    player_routes,
    replay_routes,
    room_routes,
    seat_routes,
    upkeep_routes,
)
from holotable.server.access import Connection, client_of
from holotable.server.addresses import require_known_names
from holotable.server.hosting import Hosting
from holotable.server.limits import Quota
from holotable.server.nesting import refuse_deep_bodies


def api(hosting: Hosting) -> Router:
    # Litestar's own limiter encodes a client's whole last minute again at every request.
    rate = Quota(hosting.limits.requests_a_minute, "requests", "a minute")

    async def count(connection: Connection, _: BaseRouteHandler) -> None:
        rate.spend(client_of(connection))

    return Router(
        "/api",
        guards=[require_known_names] if hosting.is_private else [count, require_known_names],
        before_request=refuse_deep_bodies,
        route_handlers=[
            *catalog_routes.ROUTES,
            *match_routes.ROUTES,
            *seat_routes.ROUTES,
            *room_routes.ROUTES,
            *replay_routes.ROUTES,
            *player_routes.ROUTES,
            *desk_routes.ROUTES,
            *editor_routes.ROUTES,
            *pack_routes.ROUTES,
            *lab_routes.ROUTES,
            *upkeep_routes.ROUTES,
        ],
    )
