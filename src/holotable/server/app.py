"""The web application: the API, the client's files, and how errors become replies."""

from pathlib import Path
from typing import Any

from litestar import Litestar, Request, Response
from litestar.datastructures import State
from litestar.exceptions import HTTPException, InternalServerException
from litestar.static_files import create_static_files_router

from holotable.engine import files
from holotable.engine.errors import HolotableError, IllegalChoice
from holotable.lab.runs import NoSuchRun
from holotable.lab.shelf import Busy
from holotable.server.api import api
from holotable.server.database import open_database
from holotable.server.describing import shipped_games
from holotable.server.errors import Refused, log
from holotable.server.guard import OwnOriginOnly, add_headers
from holotable.server.hosting import Hosting
from holotable.server.library import Library, NoSuchDocument
from holotable.server.messages import Problem
from holotable.server.openapi import openapi_config
from holotable.server.services import Services

STATIC = Path(__file__).with_name("static")
# Room for the largest scenario file, escaped as JSON.
MAX_BODY_BYTES = 2 * files.MAX_SCENARIO_BYTES
STATUSES = {NoSuchDocument: 404, NoSuchRun: 404, Busy: 409}


def create_app(hosting: Hosting | None = None) -> Litestar:
    """Without settings it takes those that `Hosting.export` left, as a worker process does."""
    hosting = hosting or Hosting.from_environment()
    engine = open_database(hosting.database)
    services, library = Services(engine, hosting), Library(engine)
    # Now, while the browser opens, or the home page's first requests would each load the games.
    shipped_games()
    client = create_static_files_router(
        "/", [STATIC], html_mode=True, exception_handlers={InternalServerException: _no_file, ValueError: _no_file}
    )
    return Litestar(
        [api(hosting), client],
        state=State({"hosting": hosting, "engine": engine, "services": services, "library": library}),
        guards=[OwnOriginOnly(hosting.host_names)],
        before_send=[add_headers],
        request_max_body_size=MAX_BODY_BYTES,
        exception_handlers={Exception: _problem},
        openapi_config=openapi_config(),
        lifespan=[services.running],
        logging_config=None,
    )


def _no_file(_: Request[Any, Any, Any], __: Exception) -> Response[Problem]:
    """For a path that the file system will not even look up."""
    return Response(Problem("Not Found"), status_code=404)


def _problem(_: Request[Any, Any, Any], error: Exception) -> Response[Problem]:
    if isinstance(error, IllegalChoice):
        return Response(Problem(error.reason, error.rule), status_code=422)
    if isinstance(error, Refused):
        return Response(Problem(str(error)), status_code=error.status)
    if isinstance(error, HolotableError):
        return Response(Problem(str(error)), status_code=STATUSES.get(type(error), 400))
    if isinstance(error, HTTPException):
        causes = [f"{each.get('key')}: {each.get('message')}" for each in error.extra or () if isinstance(each, dict)]
        return Response(Problem("; ".join(causes) or error.detail), status_code=error.status_code)
    if isinstance(error, RecursionError):
        return Response(Problem("The request is nested too deeply."), status_code=400)
    log.error("A request failed.", exc_info=error)
    return Response(Problem("Holotable has a fault. The game stays at its last stored decision."), status_code=500)
