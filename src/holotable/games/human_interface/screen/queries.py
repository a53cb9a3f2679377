"""What a screen may ask between choices. No answer depends on a secret."""

from typing import Annotated

from msgspec import Meta, Struct

from holotable.engine.decisions import Decision, Refusal, side_of
from holotable.engine.errors import IllegalChoice
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.screen import hiring, refusals
from holotable.games.human_interface.screen.forecast import Foray, forecast
from holotable.games.human_interface.screen.hiring import Draft, Hand
from holotable.games.human_interface.screen.offer import Preview
from holotable.games.human_interface.screen.offers import menu_of
from holotable.games.human_interface.screen.sight import Sightline, sightlines
from holotable.games.human_interface.table import Table

Words = Annotated[list[Annotated[str, Meta(max_length=200)]], Meta(max_length=50)]


class Tagged(Struct, tag_field="ask", forbid_unknown_fields=True):
    pass


class AskPreview(Tagged, tag="preview"):
    """Of the offer with these choices, with these optional abilities ticked."""

    choices: Words
    using: Words


class AskWhy(Tagged, tag="why"):
    """Why a click on these things, topmost first, does nothing."""

    things: Words
    has_grenade: bool = False


class AskForecast(Tagged, tag="forecast"):
    square: int | None = None


class AskSight(Tagged, tag="sight"):
    square: int


class AskTeam(Tagged, tag="team"):
    members: Annotated[list[Hand], Meta(max_length=40)]


Query = AskPreview | AskWhy | AskForecast | AskSight | AskTeam


class Answer(Struct, omit_defaults=True):
    preview: Preview | None = None
    refusal: Refusal | None = None
    forays: list[Foray] | None = None
    draft: Draft | None = None
    sight: list[Sightline] | None = None


def answer(table: Table, seat: str | None, decision: Decision[Pick] | None, query: Query) -> Answer:
    """An answer is empty where the game has moved on since the question."""
    if isinstance(query, AskForecast):
        return Answer(forays=forecast(table, decision, query.square))
    if isinstance(query, AskSight):
        return Answer(sight=sightlines(table, side_of(seat) if seat else table.world.sides[0], query.square))
    if decision is None:
        return Answer()
    if isinstance(query, AskWhy):
        return Answer(refusal=refusals.of_click(table, decision, query.things, query.has_grenade))
    if isinstance(query, AskTeam):
        if decision.kind != "build":
            raise IllegalChoice("table.choice", "No team is being built now.")
        return Answer(draft=hiring.draft(table.world, decision.side, query.members))
    previewer = menu_of(table, decision).previewers.get(tuple(query.choices))
    return Answer(preview=previewer(query.using) if previewer else None)
