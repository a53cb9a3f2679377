"""Answers only requests made to this server's own names, from its own pages."""

from collections.abc import Iterable
from ipaddress import ip_address
from urllib.parse import urlsplit

from litestar.connection import ASGIConnection
from litestar.datastructures import MutableScopeHeaders
from litestar.exceptions import PermissionDeniedException
from litestar.handlers import BaseRouteHandler
from litestar.types import Message, Scope

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


async def add_headers(message: Message, scope: Scope) -> None:
    """A hook, because Litestar leaves its own `response_headers` off static files."""
    if message["type"] == "http.response.start":
        # The page is checked on every visit, so that an upgrade never meets an old client.
        caching = "no-store" if scope["path"].startswith("/api/") else "no-cache"
        headers = MutableScopeHeaders.from_message(message)
        headers["Cache-Control"] = caching
        for name, value in SECURITY_HEADERS.items():
            headers.setdefault(name, value)


class OwnOriginOnly:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = {"localhost", "127.0.0.1", "::1", *(name.lower() for name in names)}
        # Listening on every interface, the server goes by each of the machine's numeric addresses.
        self._any_address = not self._names.isdisjoint(("0.0.0.0", "::"))

    async def __call__(self, connection: ASGIConnection, _: BaseRouteHandler) -> None:  # type: ignore[type-arg]
        host, origin = connection.headers.get("host", "").lower(), connection.headers.get("origin")
        if not self._is_own(host):
            raise PermissionDeniedException("This server does not answer to that host name. See --allow-host.")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            raise PermissionDeniedException("Requests from other sites' pages are refused.")

    def _is_own(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or (self._any_address and ip_address(name) is not None)
        except ValueError:
            return False
