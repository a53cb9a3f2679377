"""The Balance lab: the host starts a run, and whoever has its id may follow it."""

from typing import Annotated, Any

from litestar import MediaType, Response, get, post
from litestar.datastructures import State
from litestar.params import FromPath, FromQuery, JSONBody
from msgspec import Meta, Struct, field, json

from holotable.bots.catalog import BOTS
from holotable.engine.documents import edition_for
from holotable.engine.errors import HolotableError, UnknownName, no_such
from holotable.lab.job import Job, Variant, swept
from holotable.lab.runs import NoSuchRun, Run, RunInfo
from holotable.server.access import host_only
from holotable.server.messages import MOST_BROUGHT, Upload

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


@post("/lab/runs", guards=[host_only], sync_to_thread=True)
def start_run(state: State, data: JSONBody[NewRun]) -> RunInfo:
    offered = (*BOTS, *state.hosting.bots)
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
    return Run.create(job).info()


@get("/lab/runs", guards=[host_only], sync_to_thread=True)
def list_runs() -> list[RunInfo]:
    return [run.info() for run in Run.all()]


@get("/lab/runs/{run:str}", sync_to_thread=True)
def show_run(run: FromPath[str]) -> RunInfo:
    return Run.find(run).info()


@post("/lab/runs/{run:str}/stop", guards=[host_only], status_code=200, sync_to_thread=True)
def stop_run(run: FromPath[str]) -> RunInfo:
    (found := Run.find(run)).stop()
    return found.info()


@post("/lab/runs/{run:str}/go-on", guards=[host_only], status_code=200, sync_to_thread=True)
def go_on(run: FromPath[str]) -> RunInfo:
    (found := Run.find(run)).go_on()
    return found.info()


@get("/lab/runs/{run:str}/report", media_type=MediaType.HTML, sync_to_thread=True)
def show_report(run: FromPath[str], whole: FromQuery[bool] = False) -> Response[bytes]:
    """With `whole`, the file to keep: it holds its typical games instead of linking to them."""
    found = Run.find(run)
    if not found.report.exists():
        raise NoSuchRun("This run has no report yet.")
    page = (found.whole_report if whole else found.report).read_bytes()
    return Response(page, media_type=MediaType.HTML, headers={"Content-Security-Policy": REPORT_POLICY})


@get("/lab/runs/{run:str}/games/{number:int}", sync_to_thread=True)
def show_game(run: FromPath[str], number: FromPath[int]) -> Response[bytes]:
    """The saved game of one that the report links to."""
    found = Run.find(run)
    if not 0 < number <= found.job().total or not found.game(number).exists():
        raise NoSuchRun("The report links to no such game.")
    return Response(found.game(number).read_bytes(), media_type=MediaType.JSON)


ROUTES = [start_run, list_runs, show_run, stop_run, go_on, show_report, show_game]
