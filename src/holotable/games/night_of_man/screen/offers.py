"""Plans, each tied to the thing on the board or in the hand that a player clicks to get it."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from holotable.engine.decisions import Decision, Plan
from holotable.games.night_of_man import actions, artillery, movement, opportunity, targeting
from holotable.games.night_of_man.assault import Melee
from holotable.games.night_of_man.components import SIDE
from holotable.games.night_of_man.glossary import WORDS
from holotable.games.night_of_man.movement import Move
from holotable.games.night_of_man.picks import RESOLVE, Pick
from holotable.games.night_of_man.routes import Route, routes, watchers
from holotable.games.night_of_man.scenario import Facing
from holotable.games.night_of_man.screen import previews
from holotable.games.night_of_man.screen.labels import label, shot_label
from holotable.games.night_of_man.screen.previews import Preview
from holotable.games.night_of_man.state import NOWHERE
from holotable.games.night_of_man.table import Action, Table
from holotable.games.night_of_man.targeting import Aim
from holotable.games.night_of_man.totals import Shot

# When several blocks would do the same thing, the one named first is spent.
THRIFT = ("move", "lets-get-em", "fast-move", "fire", "reload-and-fire", "move-and-fire", "bloodlust", "rally")
# The decisions at which a player first picks a unit.
UNIT_FIRST = ("action", "order", "reserve", "second-unit", "spiderbots")
BY_UNIT = ("move", "move-and-fire", "fire", "rally", "second-wind", "handle", "confuse", "clear", "warp")


class Waypoint(Struct):
    square: int
    facing: Facing | None
    spent: int
    # The enemies that could fire here.
    seen_by: list[str]


class Offer(Plan):
    kind: Literal["route", "shot", "choice"]
    # Who acts, with which block.
    unit: str = ""
    card: int = 0
    block: str = ""
    # What is clicked: a unit, or else a square, or else the card, or else a button.
    target: str = ""
    square: int = NOWHERE
    facing: str = ""
    route: list[Waypoint] = field(default_factory=list)
    # A route that ends by loading, unloading, leaving or assaulting.
    ending: str = ""
    joiners: list[str] = field(default_factory=list)
    support: int = 0
    preview: Preview | None = None


class Opening(Struct):
    """An order that can be given now or after playing a card, with the keys that lead up to and give it."""

    pick: Pick
    keys: list[str]
    action: Action | None
    aim: Aim | None = None
    # The cards that those keys spend.
    spending: tuple[int, ...] = ()


def openings(table: Table, decision: Decision[Pick]) -> Iterator[Opening]:
    """Every order to a unit that this decision leads to."""
    about = decision.about
    if decision.kind == "action":
        for play in sorted(decision.choices, key=lambda pick: _dearness(table, pick)):
            if play.verb == "command" or (play.detail in actions.ORDERS and play.detail != "artillery"):
                action = actions.action_of(table, play)
                picks = list(actions.orders(table, action))
                is_asked = actions.is_order_asked(action, picks)
                for pick in picks:
                    yield Opening(pick, [play.key, *[pick.key] * is_asked], action, None, (play.card,))
    elif decision.kind == "opportunity-fire":
        for play in sorted(decision.choices[:-1], key=lambda pick: _dearness(table, pick)):
            aim = opportunity.aim_with(table, about, play.card)
            for pick in map(targeting.pick_of, opportunity.opportunities(table, aim)):
                yield Opening(pick, [play.key, pick.key], aim.action, aim, (play.card,))
    else:
        for pick in decision.choices:
            if pick.verb in BY_UNIT and pick.unit:
                yield Opening(pick, [pick.key], actions.action_in(decision), about if isinstance(about, Aim) else None)


def offers(table: Table, decision: Decision[Pick], unit: str = "", card: int = 0, block: str = "") -> list[Offer]:
    """All plans that order a unit, narrowed to one unit or one block. Equal plans keep the cheapest card."""
    found: dict[object, Offer] = {}
    expanded: set[object] = set()
    for opening in openings(table, decision):
        pick, action = opening.pick, opening.action
        if (unit and pick.unit != unit) or (card and action and (action.card, action.block) != (card, block)):
            continue
        if (way := (pick.key, action and action.block)) in expanded:
            continue
        expanded.add(way)
        for offer in _expand(table, decision, opening):
            offer.unit = pick.unit
            if action and opening.spending:
                offer.card, offer.block = action.card, action.block
            # Spiderbots choose between two ways of moving, which no card tells apart.
            manner = pick.verb if decision.kind == "spiderbots" else ""
            found.setdefault((offer.unit, offer.target, offer.square, offer.facing, offer.label, manner), offer)
    return sorted(found.values(), key=_appeal)


def plain_offers(table: Table, decision: Decision[Pick]) -> list[Offer]:
    """The plans for which no unit need be picked first."""
    if decision.kind == "move":
        return list(_route_offers(table, decision.about, []))
    ordered = {opening.keys[0] for opening in openings(table, decision)}
    plain = [_offer_of(table, decision, pick, [pick.key]) for pick in decision.choices if pick.key not in ordered]
    if decision.kind in UNIT_FIRST or not ordered:
        return plain
    return offers(table, decision) + plain


def _appeal(offer: Offer) -> tuple[bool, bool, bool, float]:
    """Shots that spend no extra card or unit come first, and the likeliest of those. Routes keep their order."""
    chance = offer.preview.chance if offer.preview and offer.kind == "shot" else 0
    return offer.kind == "shot" and not offer.preview, bool(offer.support), bool(offer.joiners), -chance


def _dearness(table: Table, play: Pick) -> tuple[int, bool, bool]:
    card = table.cards.get(play.card)
    rank = THRIFT.index(play.detail) if play.detail in THRIFT else len(THRIFT)
    return rank, bool(card and card.power), bool(card and card.upper == "fire")


def _expand(table: Table, decision: Decision[Pick], opening: Opening) -> Iterator[Offer]:
    pick, action = opening.pick, opening.action
    unit = table.state.units[pick.unit]
    if action is None:
        yield from _route_offers(table, movement.reserve_move(table, unit), opening.keys)
    elif pick.verb == "move":
        yield from _route_offers(table, movement.card_move(table, action, unit), opening.keys)
    elif pick.verb == "move-and-fire":
        move = movement.card_move(table, action, unit, "moving-fire")
        yield from _route_offers(table, move, opening.keys)
        if decision.kind != "spiderbots" and unit.square != NOWHERE:
            stay = ["stop"] if movement.options(table, move, move.at) else []
            aim = Aim(action, targeting.has_storm(table, action), moving=True)
            for shot in targeting.shots(table, aim, unit):
                keys = [*opening.keys, *stay, targeting.pick_of(shot).key]
                yield from _shot_offers(table, shot, keys, opening.spending)
    elif pick.verb == "fire":
        shot = targeting.shot_of(table, opening.aim or Aim(action, False), pick)
        yield from _shot_offers(table, shot, opening.keys, opening.spending)
    else:
        yield _offer_of(table, decision, pick, opening.keys)


def _offer_of(table: Table, decision: Decision[Pick], pick: Pick, keys: list[str]) -> Offer:
    offer = Offer(keys, label(table, decision, pick), "choice", card=pick.card, square=pick.square)
    offer.target = pick.target or (pick.unit if pick.verb in ("join", "hit", "ricochet", "first") else "")
    if pick.verb == "play":
        offer.block = pick.detail
        offer.preview = previews.with_card(table, SIDE[decision.side], decision.about, pick)
    elif pick.verb == "deploy":
        offer.facing = pick.detail
    elif pick.verb == "strike":
        about = decision.about
        strike = about if isinstance(about, artillery.Strike) else artillery.Strike(about, [])
        offer.preview = previews.of_strike(table, strike.action.side, strike, pick.square)
    return offer


def _route_offers(table: Table, move: Move, opening: list[str]) -> Iterator[Offer]:
    watching = list(watchers(table, move))
    for route in routes(table, move):
        at, legs = route.at, route.legs()
        if not legs:
            # Not moving is worth a button once the move has begun.
            if not opening:
                yield Offer(route.keys(), "Stop here", "choice")
            continue
        waypoints = [
            Waypoint(
                leg.at.square, leg.at.facing, leg.at.spent, [u.id for u, seen in watching if seen >> leg.at.square & 1]
            )
            for leg in legs
        ]
        text, ending = _describe(table, move, route)
        offer = Offer([*opening, *route.keys()], text, "route", move.unit.id, square=at.square, ending=ending)
        offer.facing, offer.route = at.facing or "", waypoints
        if ending == "assault":
            offer.preview = previews.of_assault(table, move.unit.side, Melee(at.square, move.unit.side), move.unit)
        yield offer


def _describe(table: Table, move: Move, route: Route) -> tuple[str, str]:
    at, pick, units = route.at, route.pick, table.state.units
    assert pick is not None
    where = table.names[at.square] + (f", facing {at.facing.upper()}" if at.facing else "")
    if pick.verb == "load":
        return f"Load with {units[pick.target].name} in {where}", "load"
    if pick.verb == "unload":
        return f"Unload {units[move.unit.passenger or ''].name} in {where}", "unload"
    if pick.verb == "exit":
        return f"Leave the map from {table.names[at.square]}", "exit"
    if move.enemies >> at.square & 1:
        return f"Assault {where}", "assault"
    verb = "Move and Fire to" if move.mode == "moving-fire" and move.unit.handler else "Move to"
    return f"{'Pivot in' if at.square == move.at.square else verb} {where}", ""


def _shot_offers(table: Table, shot: Shot, keys: list[str], spending: Sequence[int]) -> Iterator[Offer]:
    """Alone or with everyone who can join, and with or without a support card."""
    side, hand = shot.firer.side, table.state.hands[shot.firer.side]
    everyone = tuple(targeting.recruits(table, shot))
    block = targeting.support_for(table, shot)
    held = [
        table.world.plays[n][block] for n in hand.cards if n not in spending and block and block in table.world.plays[n]
    ]
    for joiners in [(), everyone] if everyone else [()]:
        for support in [None, *held[:1]]:
            extra = [support.card] if support else []
            declared = replace(shot, joiners=joiners, cards=(support.detail,) if support else ())
            if not targeting.is_strong_enough(table, declared):
                continue
            # The firer is asked once more if anything at all could still be added.
            has_cards = len(hand.cards) > len(spending) and block in table.world.blocks
            is_asked = joiners != everyone or (has_cards and not support)
            choices = [*keys, *(f"join {unit.id}" for unit in joiners), *([support.key] if support else [])]
            text = shot_label(declared) + (f" + {WORDS[support.detail].name}" if support else "")
            offer = Offer(choices + [RESOLVE.key] * is_asked, text, "shot", target=shot.target.id)
            offer.joiners, offer.support = [unit.id for unit in joiners], support.card if support else 0
            offer.preview = previews.of_shot(table, side, declared, [*spending, *extra])
            yield offer
    if len(everyone) > 1:
        yield Offer(keys, "Choose who joins", "shot", target=shot.target.id, joiners=[u.id for u in everyone])
