"""Replays, branches, and records as files."""

import asyncio
from typing import Annotated, Any

import msgspec
from litestar import Response, get, post
from litestar.params import FromPath, JSONBody, QueryParameter

from holotable.engine import files
from holotable.engine.chance import commitment
from holotable.engine.exporting import account_of, import_record
from holotable.engine.luck import summarise
from holotable.engine.replay import Replay
from holotable.engine.saving import encode_record
from holotable.server.access import AnyRequest, host_only, seated
from holotable.server.errors import Forbidden, running_rules
from holotable.server.messages import Tickets
from holotable.server.opening import open_match, shelve
from holotable.server.replay_messages import NewBranch, Still, Timeline

EVERYTHING, WATCHING = "all", "spectator"
Vantage = Annotated[
    str | None,
    QueryParameter(name="as", description=f"A seat, '{WATCHING}' or '{EVERYTHING}'; by default the token's."),
]


async def _replay(request: AnyRequest, match_id: str, vantage: str | None) -> Replay:
    match, own = await seated(request, match_id)
    seat = own if vantage is None else "" if vantage in (EVERYTHING, WATCHING) else vantage
    if match.game.result is None and (vantage == EVERYTHING or seat not in (own, "")):
        raise Forbidden("Until the game is over, a seat can replay only what it has seen itself.")
    return Replay(match.game, seat or None, is_open=vantage == EVERYTHING)


@get("/matches/{match_id:str}/replay")
async def timeline(request: AnyRequest, match_id: FromPath[str], vantage: Vantage = None) -> Timeline:
    replay = await _replay(request, match_id, vantage)
    with running_rules(match_id):
        return _timeline(replay)


def _timeline(replay: Replay) -> Timeline:
    game, keys = replay.game, replay.game.record.keys
    trials = (trial for event in replay.events for trial in game.rules.trials(game.edition.world, event))
    return Timeline(
        seat=replay.seat,
        shows_all=replay.is_open,
        frames=[frame.events for frame in replay.frames],
        bookmarks=replay.bookmarks(),
        events=replay.events,
        last_view=replay.view(len(replay.frames) - 1),
        result=game.result,
        luck=summarise(trials, game.sides),
        commitments=[commitment(bytes.fromhex(key)) for key in keys],
        keys=keys if game.result else [],
    )


@get("/matches/{match_id:str}/replay/{frame:int}")
async def still(request: AnyRequest, match_id: FromPath[str], frame: FromPath[int], vantage: Vantage = None) -> Still:
    replay = await _replay(request, match_id, vantage)
    with running_rules(match_id):
        return Still(replay.view(frame))


@post("/matches/{match_id:str}/replay/{frame:int}/query", status_code=200)
async def query_frame(
    request: AnyRequest,
    match_id: FromPath[str],
    frame: FromPath[int],
    data: JSONBody[dict[str, Any]],
    vantage: Vantage = None,
) -> Any:
    replay = await _replay(request, match_id, vantage)
    with running_rules(match_id):
        return replay.answer(frame, files.convert(data, replay.game.rules.types.query))


@post("/matches/{match_id:str}/replay/{frame:int}/branch", guards=[host_only])
async def branch(
    request: AnyRequest,
    match_id: FromPath[str],
    frame: FromPath[int],
    data: JSONBody[NewBranch],
    vantage: Vantage = None,
) -> Tickets:
    replay = await _replay(request, match_id, vantage)
    with running_rules(match_id):
        game = replay.branch(frame)
    return await open_match(request, game, data.seats)


@get("/matches/{match_id:str}/record")
async def export(request: AnyRequest, match_id: FromPath[str]) -> Response[Any]:
    """The whole record of a finished match; of a running one, only the seat's account."""
    match, seat = await seated(request, match_id)
    game = match.game
    if game.result:
        # Nothing changes a finished record, so it may be read outside the event loop.
        kind, contents = "record", await asyncio.to_thread(encode_record, game.record)
    else:
        kind, contents = "account", account_of(game, seat or None)
    headers = {"Content-Disposition": f'attachment; filename="{game.rules.id}.{kind}.json"'}
    return Response(msgspec.Raw(contents), media_type="application/json", headers=headers)


@post("/records", guards=[host_only], request_max_body_size=files.MAX_SAVE_BYTES)
async def import_file(request: AnyRequest) -> Tickets:
    """The body is a record, as it was exported or saved."""
    data = await request.body()
    with running_rules("new"), files.blaming("The record"):
        game = await asyncio.to_thread(import_record, data)
    return await shelve(request, game, data)


ROUTES = [timeline, still, query_frame, branch, export, import_file]
