"""What a screen may ask between choices. No answer depends on a secret."""

from msgspec import Struct, field

from holotable.engine.decisions import Decision, Refusal
from holotable.engine.errors import IllegalChoice
from holotable.games.night_of_man import deployment, skirmish, walkers
from holotable.games.night_of_man.components import SIDE
from holotable.games.night_of_man.deployment import Layout
from holotable.games.night_of_man.picks import Pick
from holotable.games.night_of_man.profiles import Weapon
from holotable.games.night_of_man.screen import offers, refusals
from holotable.games.night_of_man.screen.offers import Offer
from holotable.games.night_of_man.state import NOWHERE, Unit
from holotable.games.night_of_man.table import Table


class Tagged(Struct, tag_field="ask", forbid_unknown_fields=True):
    pass


class AskOffers(Tagged, tag="offers"):
    """What a unit, or any unit, can do with one block or with any."""

    unit: str = ""
    card: int = 0
    block: str = ""


class AskWhy(Tagged, tag="why"):
    """Why a unit cannot act at all, or not on this square or target."""

    unit: str = ""
    card: int = 0
    block: str = ""
    square: int = NOWHERE
    target: str = ""


class AskSight(Tagged, tag="sight"):
    square: int


class AskDraft(Tagged, tag="draft"):
    """How an unfinished set-up, purchase or build stands. `text` is the key without its verb."""

    text: str
    # For a set-up: the unit about to be placed.
    unit: str = ""


Query = AskOffers | AskWhy | AskSight | AskDraft


class Blocked(Struct):
    square: int
    by: int
    across: int | None
    why: Refusal


class Figures(Struct):
    mf: int
    tm: int
    af: int
    weapons: tuple[Weapon, ...]


class Draft(Struct):
    # The key that would play it, or else why it cannot be played yet.
    key: str | None
    refusal: Refusal | None
    spent: int = 0
    budget: int = 0
    figures: Figures | None = None
    # None if a placement is illegal.
    layout: Layout | None = None
    squares: list[int] = field(default_factory=list)


class Answer(Struct, omit_defaults=True):
    offers: list[Offer] | None = None
    refusal: Refusal | None = None
    ranges: list[int] | None = None
    blocked: list[Blocked] | None = None
    draft: Draft | None = None


def answer(table: Table, decision: Decision[Pick] | None, query: Query) -> Answer:
    if isinstance(query, AskSight):
        return _sight(table, _square(table, query.square))
    if decision is None:
        raise IllegalChoice("table.choice", "It is not your decision.")
    if isinstance(query, AskDraft):
        return Answer(draft=_draft(table, decision, query))
    if isinstance(query, AskOffers):
        return Answer(
            offers=offers.offers(table, decision, query.unit and _unit(table, query.unit).id, query.card, query.block)
        )
    return Answer(refusal=_why(table, decision, query))


def interpret(table: Table, decision: Decision[Pick], key: str) -> Pick | Refusal:
    verb, _, text = key.strip().partition(" ")
    if not decision.open or verb != decision.kind:
        return refusals.of_key(table, decision, key)
    if verb == "set-up":
        return deployment.interpret(table, decision.about, text)
    if verb == "build":
        return walkers.interpret(table.world, decision.about, text)
    return skirmish.interpret(table.world, SIDE[decision.side], text)


def _unit(table: Table, unit: str) -> Unit:
    if unit not in table.state.units:
        raise IllegalChoice("table.choice", "There is no such unit.")
    return table.state.units[unit]


def _square(table: Table, square: int) -> int:
    if not 0 <= square < table.field.grid.size:
        raise IllegalChoice("table.choice", "There is no such square.")
    return square


def _why(table: Table, decision: Decision[Pick], query: AskWhy) -> Refusal:
    unit = _unit(table, query.unit) if query.unit else None
    if unit is None or unit.side != decision.side:
        if query.square != NOWHERE and getattr(decision.about, "block", "") == "artillery":
            return Refusal("artillery.call", "No unit of yours can see that square.")
        return refusals.not_now(table, decision)
    block = query.block or getattr(decision.about, "block", "")
    if query.square == NOWHERE and not query.target:
        return refusals.why_not_unit(table, decision, unit, block)
    play = next((p for p in decision.choices if (p.card, p.detail or p.verb) == (query.card, query.block)), None)
    target = _unit(table, query.target) if query.target else None
    square = NOWHERE if target else _square(table, query.square)
    if target and target.square == NOWHERE:
        return refusals.not_now(table, decision)
    return refusals.why_not(table, decision, unit, square, target, play)


def _sight(table: Table, origin: int) -> Answer:
    blocked = [
        Blocked(square, found.square, found.across, Refusal(found.rule, refusals.blocked_by(table, found)))
        for square in range(table.field.grid.size)
        if (found := table.sight.obstacle(origin, square))
    ]
    return Answer(ranges=list(table.distance[origin]), blocked=blocked)


def _draft(table: Table, decision: Decision[Pick], query: AskDraft) -> Draft:
    if not decision.open:
        raise IllegalChoice("table.choice", "This decision takes only its listed choices.")
    world, about = table.world, decision.about
    meaning = interpret(table, decision, f"{decision.kind} {query.text}")
    draft = Draft(None, meaning) if isinstance(meaning, Refusal) else Draft(meaning.key, None)
    if decision.kind == "build":
        build = [each for each in world.enhancements if each in query.text.split()]
        profile = world.built(about.id, build)
        draft.spent, draft.budget = walkers.build_cost(world, build), about.cp
        draft.figures = Figures(profile.mf, profile.tm, profile.af, profile.weapons)
    elif decision.kind == "buy":
        purchases = skirmish.parse(world, SIDE[decision.side], query.text)
        draft.spent = 0 if isinstance(purchases, Refusal) else skirmish.cost(world, purchases)
        draft.budget = skirmish.budget(world)
    elif not isinstance(layout := deployment.parse(table, about, query.text), Refusal):
        draft.layout = layout
        if query.unit:
            unit = _unit(table, query.unit)
            draft.squares = [n for n in about.zone if not deployment.why_not_place(table, about, layout, unit, n)]
    return draft
