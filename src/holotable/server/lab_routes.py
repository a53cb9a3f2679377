"""The Balance lab: the host starts a run, and whoever has its id may follow it."""

import asyncio
from typing import Annotated, Any

from litestar import MediaType, Response, get, post
from litestar.datastructures import State
from litestar.params import FromPath, FromQuery, JSONBody
from msgspec import Meta, Struct, field, json

from holotable.engine.documents import edition_for
from holotable.engine.errors import HolotableError, UnknownName, no_such
from holotable.engine.saving import encode_record
from holotable.lab.job import Job, Variant, swept
from holotable.lab.runs import NoSuchRun, RunInfo
from holotable.lab.shelf import Shelf
from holotable.server.access import AnyRequest, host_only
from holotable.server.database import identity
from holotable.server.messages import MOST_BROUGHT, Tickets, Upload
from holotable.server.opening import shelve

MOST_GAMES = 2000
MOST_FILES = 8
# The report has no script, and is shown in a frame of the lab's page.
REPORT_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'self'; base-uri 'none'"


class NewRun(Struct, forbid_unknown_fields=True):
    # A shipped scenario's id, or else files to compare.
    scenario: str = ""
    files: Annotated[list[Upload], Meta(max_length=MOST_FILES)] = field(default_factory=list)
    documents: Annotated[list[dict[str, Any]], Meta(max_length=MOST_BROUGHT)] = field(default_factory=list)
    options: dict[str, str | int] = field(default_factory=dict)
    # The name of an option whose values are to be compared.
    sweep: str = ""
    # One for each side. The default is regulars.
    bots: list[str] = field(default_factory=list)
    games: Annotated[int, Meta(ge=1, le=MOST_GAMES)] = 100
    seed: Annotated[int, Meta(ge=0, le=2**31)] = 0
    swap: bool = False


def _shelf(state: State) -> Shelf:
    return Shelf(identity(state.engine))


@post("/lab/runs", guards=[host_only], sync_to_thread=True)
def start_run(state: State, data: JSONBody[NewRun]) -> RunInfo:
    offered = state.services.bots
    if strangers := [name for name in data.bots if name not in offered]:
        raise UnknownName(no_such("bot", strangers[0], offered))
    texts = [json.encode(each) for each in data.documents]
    files: list[tuple[str, str] | None] = [(each.name, each.text) for each in data.files]
    editions = [edition_for(data.scenario, file, data.options, texts) for file in files or [None]]
    variants = [Variant(each.scenario.title, each.setup) for each in editions]
    if data.sweep:
        if len(editions) > 1:
            raise HolotableError("Compare either several scenarios or an option's values, not both.")
        variants = swept(editions[0], data.sweep)
    bots = data.bots or ["regular"] * len(editions[0].sides)
    job = Job(variants=variants, bots=bots, games=data.games, seed=data.seed, swap=data.swap, detailed=True)
    return _shelf(state).start(job).info()


@get("/lab/runs", guards=[host_only], sync_to_thread=True)
def list_runs(state: State) -> list[RunInfo]:
    return [run.info() for run in _shelf(state).runs()]


@get("/lab/runs/{run_id:str}", sync_to_thread=True)
def show_run(state: State, run_id: FromPath[str]) -> RunInfo:
    return _shelf(state).find(run_id).info()


@post("/lab/runs/{run_id:str}/stop", guards=[host_only], status_code=200, sync_to_thread=True)
def stop_run(state: State, run_id: FromPath[str]) -> RunInfo:
    (found := _shelf(state).find(run_id)).stop()
    return found.info()


@post("/lab/runs/{run_id:str}/resume", guards=[host_only], status_code=200, sync_to_thread=True)
def resume_run(state: State, run_id: FromPath[str]) -> RunInfo:
    found = _shelf(state).find(run_id)
    _shelf(state).resume(found)
    return found.info()


@get("/lab/runs/{run_id:str}/report", media_type=MediaType.HTML, sync_to_thread=True)
def show_report(state: State, run_id: FromPath[str], whole: FromQuery[bool] = False) -> Response[bytes]:
    """With `whole`, the file to keep: it holds its typical games instead of linking to them."""
    found = _shelf(state).find(run_id)
    if not found.report.exists():
        raise NoSuchRun("This run has no report yet.")
    page = (found.whole_report if whole else found.report).read_bytes()
    return Response(page, media_type=MediaType.HTML, headers={"Content-Security-Policy": REPORT_POLICY})


@post("/lab/runs/{run_id:str}/games/{number:int}", guards=[host_only])
async def open_game(state: State, request: AnyRequest, run_id: FromPath[str], number: FromPath[int]) -> Tickets:
    """A game that the report links to as a match of the caller's, to be replayed. It is stored only once."""
    game = await asyncio.to_thread(lambda: _shelf(state).find(run_id).load(number))
    return await shelve(request, game, await asyncio.to_thread(encode_record, game.record))


ROUTES = [start_run, list_runs, show_run, stop_run, resume_run, show_report, open_game]
