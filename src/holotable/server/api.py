"""Every route under /api."""

from litestar import Router
from litestar.middleware.rate_limit import RateLimitConfig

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
from holotable.server.hosting import Hosting
from holotable.server.nesting import refuse_deep_bodies


def api(hosting: Hosting) -> Router:
    rate = RateLimitConfig(("minute", hosting.limits.requests_a_minute))
    return Router(
        "/api",
        middleware=[] if hosting.is_private else [rate.middleware],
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
