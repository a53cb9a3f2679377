"""For the host and the host's monitoring."""

import io

import sqlalchemy as sa
from litestar import Response, get
from litestar.datastructures import State

from holotable.server.access import host_only
from holotable.server.results import write_results
from holotable.server.store import transaction


@get("/health", sync_to_thread=True)
def health(state: State) -> dict[str, str]:
    """503 unless the database answers."""
    with transaction(state.engine) as connection:
        connection.execute(sa.select(1))
    return {"status": "ok"}


@get("/results.csv", guards=[host_only], media_type="text/csv", sync_to_thread=True)
def results(state: State) -> Response[str]:
    write_results(state.engine, sheet := io.StringIO())
    headers = {"Content-Disposition": 'attachment; filename="results.csv"'}
    return Response(sheet.getvalue(), media_type="text/csv", headers=headers)


ROUTES = [health, results]
