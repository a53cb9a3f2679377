"""Every route under /api."""

from litestar import Router

from holotable.server import catalog_routes, desk_routes, match_routes


def api() -> Router:
    return Router(
        "/api",
        route_handlers=[
            *catalog_routes.ROUTES,
            *match_routes.ROUTES,
            *desk_routes.ROUTES,
        ],
    )
