"""Routes for what goes on round a game: chat, agreements, forfeits, and what a seat has missed."""

from collections.abc import Callable

from litestar import get, post, put
from litestar.params import FromPath, JSONBody

from holotable.server.access import AnyRequest, acting, seated
from holotable.server.errors import running_rules
from holotable.server.match import Match
from holotable.server.room import agreements, chat, showing, timing
from holotable.server.room.messages import Agree, Chat, Room, Say, Scene, Seen


async def _change(request: AnyRequest, match_id: str, act: Callable[[Match, str], None]) -> Room:
    return await acting(request, match_id, act, showing.room)


@get("/matches/{match_id:str}/room")
async def show_room(request: AnyRequest, match_id: FromPath[str]) -> Room:
    return showing.room(*await seated(request, match_id))


@get("/matches/{match_id:str}/chat")
async def read_chat(request: AnyRequest, match_id: FromPath[str]) -> Chat:
    return chat.read(*await seated(request, match_id))


@post("/matches/{match_id:str}/chat", status_code=200)
async def say(request: AnyRequest, match_id: FromPath[str], data: JSONBody[Say]) -> Chat:
    return await acting(
        request, match_id, lambda match, seat: chat.say(match, seat, data.text, data.to_side), chat.read
    )


@put("/matches/{match_id:str}/by-mail")
async def agree_by_mail(request: AnyRequest, match_id: FromPath[str], data: JSONBody[Agree]) -> Room:
    return await _change(request, match_id, lambda match, seat: agreements.agree_by_mail(match, seat, data.agreed))


@post("/matches/{match_id:str}/take-back", status_code=200)
async def ask_take_back(request: AnyRequest, match_id: FromPath[str]) -> Room:
    return await _change(request, match_id, agreements.ask_take_back)


@put("/matches/{match_id:str}/take-back")
async def answer_take_back(request: AnyRequest, match_id: FromPath[str], data: JSONBody[Agree]) -> Room:
    return await _change(request, match_id, lambda match, seat: agreements.answer_take_back(match, seat, data.agreed))


@post("/matches/{match_id:str}/forfeit", status_code=200)
async def claim_forfeit(request: AnyRequest, match_id: FromPath[str]) -> Room:
    return await _change(request, match_id, timing.claim_forfeit)


@get("/matches/{match_id:str}/missed")
async def show_missed(request: AnyRequest, match_id: FromPath[str]) -> list[Scene]:
    match, seat = await seated(request, match_id)
    with running_rules(match_id):
        return showing.missed(match, seat)


@put("/matches/{match_id:str}/seen")
async def mark_seen(request: AnyRequest, match_id: FromPath[str], data: JSONBody[Seen]) -> Room:
    def mark(match: Match, seat: str) -> None:
        match.seats[seat].seen = min(data.events, len(match.events_of(seat)))

    return await _change(request, match_id, mark)


ROUTES = [
    show_room,
    read_chat,
    say,
    agree_by_mail,
    ask_take_back,
    answer_take_back,
    claim_forfeit,
    show_missed,
    mark_seen,
]
