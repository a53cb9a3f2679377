"""Routes that make, show and play matches."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any

from litestar import get, post, put
from litestar.params import FromPath, JSONBody, QueryParameter

from holotable.bots.hints import Hint
from holotable.engine import files
from holotable.engine.chance import key_from
from holotable.engine.decisions import side_of
from holotable.engine.game import start
from holotable.server.access import AnyRequest, acting, client_of, host_only, seated, services
from holotable.server.describing import describe
from holotable.server.errors import Forbidden, running_rules
from holotable.server.live.socket import live
from holotable.server.match import Match
from holotable.server.messages import AtVersion, Choose, Document, MatchInfo, NewMatch, Queue, Tickets
from holotable.server.opening import edition_of, open_match, open_sequel

Since = Annotated[int | None, QueryParameter(ge=0, description="Also send the events from this number on.")]


async def _play(request: AnyRequest, match_id: str, since: int | None, act: Callable[[Match, str], None]) -> Document:
    def play(match: Match, seat: str) -> None:
        if match.has_bots and match.waiting_for == seat:
            services(request).steward.require_spare_bot(client_of(request), match_id)
        act(match, seat)

    return await acting(request, match_id, play, lambda match, seat: match.document(seat, since))


async def _document(request: AnyRequest, match_id: str, since: int | None) -> Document:
    match, seat = await seated(request, match_id)
    with running_rules(match_id):
        return match.document(seat, since)


@post("/matches", guards=[host_only])
async def create_match(request: AnyRequest, data: JSONBody[NewMatch]) -> Tickets:
    with running_rules("new"):
        game = await asyncio.to_thread(lambda: start(edition_of(data), key_from(None)))
    return await open_match(request, game, data.seats, data)


@get("/matches/{match_id:str}")
async def show_match(request: AnyRequest, match_id: FromPath[str], since: Since = None) -> Document:
    return await _document(request, match_id, since)


@get("/matches/{match_id:str}/info")
async def show_info(request: AnyRequest, match_id: FromPath[str]) -> MatchInfo:
    match, _ = await seated(request, match_id)
    edition = match.game.edition
    with running_rules(match_id):
        scenery, view = edition.rules.scenery(edition.world), match.game.view(None)
    return MatchInfo(describe(edition), scenery, view, match.players, edition.setup.options, match.settings.paced)


@post("/matches/{match_id:str}/choices", status_code=200)
async def choose(request: AnyRequest, match_id: FromPath[str], data: JSONBody[Choose], since: Since = None) -> Document:
    return await _play(
        request, match_id, since, lambda match, seat: match.choose(seat, data.version, data.choice, data.then)
    )


@put("/matches/{match_id:str}/plan")
async def queue_plan(
    request: AnyRequest, match_id: FromPath[str], data: JSONBody[Queue], since: Since = None
) -> Document:
    return await _play(request, match_id, since, lambda match, seat: match.queue(seat, data.version, data.choices))


@post("/matches/{match_id:str}/undo", status_code=200)
async def undo(
    request: AnyRequest, match_id: FromPath[str], data: JSONBody[AtVersion], since: Since = None
) -> Document:
    return await _play(request, match_id, since, lambda match, seat: match.undo(seat, data.version))


@post("/matches/{match_id:str}/resign", status_code=200)
async def resign(request: AnyRequest, match_id: FromPath[str], since: Since = None) -> Document:
    return await _play(request, match_id, since, Match.resign)


@post("/matches/{match_id:str}/sequel", status_code=200)
async def sequel(request: AnyRequest, match_id: FromPath[str]) -> Tickets:
    """This seat's ticket to the next battle of a finished match's campaign."""
    return await open_sequel(request, match_id)


@put("/matches/{match_id:str}/orders")
async def set_orders(
    request: AnyRequest, match_id: FromPath[str], data: JSONBody[dict[str, Any]], since: Since = None
) -> Document:
    return await _play(request, match_id, since, lambda match, seat: match.set_orders(seat, data))


@post("/matches/{match_id:str}/query", status_code=200)
async def query(request: AnyRequest, match_id: FromPath[str], data: JSONBody[dict[str, Any]]) -> Any:
    match, seat = await seated(request, match_id)
    rules = match.game.rules
    asked = files.convert(data, rules.types.query)
    with running_rules(match_id):
        return rules.answer(match.game.table, seat or None, match.decision_of(seat), asked)


@post("/matches/{match_id:str}/hint", status_code=200)
async def give_hint(request: AnyRequest, match_id: FromPath[str], data: JSONBody[AtVersion]) -> Hint:
    """What the computer would do at this seat's decision, and why."""
    match, seat = await seated(request, match_id)
    match.require_turn(seat, data.version)
    if any(side_of(other) != side_of(seat) for other in match.people):
        raise Forbidden("There are no hints in a game against a person.")
    return await services(request).steward.advise(client_of(request), match)


@post("/matches/{match_id:str}/advance", status_code=200)
async def advance(request: AnyRequest, match_id: FromPath[str], since: Since = None) -> Document:
    """Let the computer seats of a paced match play one step."""
    match, _ = await seated(request, match_id)
    if match.settings.paced and match.bot_to_move:
        steward, client = services(request).steward, client_of(request)
        steward.require_spare_bot(client, match_id)
        thinking = steward.advance(match_id)
        steward.charge(client, match_id)
        await asyncio.shield(thinking)
    return await _document(request, match_id, since)


ROUTES = [
    create_match,
    show_match,
    show_info,
    choose,
    queue_plan,
    undo,
    resign,
    sequel,
    set_orders,
    query,
    give_hint,
    advance,
    live,
]
