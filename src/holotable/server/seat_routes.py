"""Routes by which seats are taken, taken up again and handed on."""

from litestar import get, post
from litestar.params import FromPath, JSONBody

from holotable.server.access import (
    AnyRequest,
    bearer,
    client_of,
    grant_of,
    host_only,
    is_host,
    person_of,
    seat_of,
    services,
)
from holotable.server.errors import Forbidden
from holotable.server.match import Match
from holotable.server.messages import Invitation, Summary, Tickets
from holotable.server.room import seating, showing
from holotable.server.room.messages import Join, Reissue, Reissued, Replace, Sit

NO_SEAT = "This browser holds no seat in that match. Open your personal link, or ask the host for an invitation."


@post("/matches/{match_id:str}/tickets", status_code=200)
async def take_up(request: AnyRequest, match_id: FromPath[str]) -> Tickets:
    """New tokens for the seats of a personal key. On a private server also for the creator's, but never a guest's."""
    server, person = services(request), await person_of(request)
    is_private = server.hosting.is_private
    if not (is_private or person):
        raise Forbidden(NO_SEAT)
    server.new_tickets.spend(client_of(request))

    def issue(match: Match) -> Tickets:
        own = {name for name, seat in match.seats.items() if person and seat.person == person.hash}
        if not (own or is_private):
            raise Forbidden(NO_SEAT)
        people = match.people.items()
        return seating.tickets(match, [n for n, seat in people if n in own or (is_private and not seat.is_guest)])

    return await server.hall.change(match_id, issue)


@get("/matches/{match_id:str}/invitation")
async def show_invitation(request: AnyRequest, match_id: FromPath[str]) -> Invitation:
    """The bearer token is the invitation's code. Looking does not use it up."""
    match = await services(request).hall.get(match_id)
    return Invitation(seating.invited(match, bearer(request)), showing.summary(match))


@post("/matches/{match_id:str}/invitation", status_code=200)
async def accept_invitation(request: AnyRequest, match_id: FromPath[str], data: JSONBody[Join]) -> Tickets:
    code, person = bearer(request), await person_of(request)
    return await services(request).hall.change(
        match_id, lambda match: seating.sit(match, seating.invited(match, code), data, person)
    )


@post("/matches/{match_id:str}/seats", status_code=200)
async def take_open_seat(request: AnyRequest, match_id: FromPath[str], data: JSONBody[Sit]) -> Tickets:
    person = await person_of(request)

    def sit(match: Match) -> Tickets:
        seating.require_open(match, data.seat)
        return seating.sit(match, data.seat, data, person)

    return await services(request).hall.change(match_id, sit)


@get("/matches/{match_id:str}/summary", guards=[host_only])
async def show_summary(request: AnyRequest, match_id: FromPath[str]) -> Summary:
    return showing.summary(await services(request).hall.get(match_id))


@post("/matches/{match_id:str}/reissue", status_code=200, guards=[host_only])
async def reissue_seat(request: AnyRequest, match_id: FromPath[str], data: JSONBody[Reissue]) -> Reissued:
    code = await services(request).hall.change(match_id, lambda match: seating.reissue(match, data.seat))
    return Reissued(data.seat, code)


@post("/matches/{match_id:str}/replace", status_code=200)
async def replace_by_bot(request: AnyRequest, match_id: FromPath[str], data: JSONBody[Replace]) -> Summary:
    """The host may hand any seat to a bot; a player their own, or one that has let its deadline pass."""
    server, client, may_any = services(request), client_of(request), await is_host(request)
    grant = await grant_of(request, match_id) if bearer(request) or not may_any else None
    server.steward.require_spare_bot(client, match_id)

    def hand_over(match: Match) -> Summary:
        if grant and data.seat in showing.replaceable(match, seat_of(match, grant)):
            by = grant.seat
        elif may_any:
            by = None
        else:
            raise Forbidden("Only the host can hand another's seat to the computer before its deadline has passed.")
        seating.hand_to_bot(match, data.seat, data.bot, server.bots, by)
        return showing.summary(match)

    summary = await server.hall.change(match_id, hand_over)
    server.steward.charge(client, match_id)
    return summary


ROUTES = [take_up, show_invitation, accept_invitation, take_open_seat, show_summary, reissue_seat, replace_by_bot]
