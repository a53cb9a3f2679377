"""Standing orders. Whether one answers depends only on what both sides can see, and never on the hand."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import Struct, field

from holotable.engine.decisions import Choice, Decision, Plan
from holotable.engine.orders import Percent, best_of, listed, reaches
from holotable.engine.ruleset import Ruleset
from holotable.games.night_of_man import actions, deck
from holotable.games.night_of_man.components import SIDE
from holotable.games.night_of_man.picks import DECLINE, DONE, DRAW, Pick
from holotable.games.night_of_man.screen import offers
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.tactics.candidates import candidates
from holotable.games.night_of_man.targeting import Aim
from holotable.games.night_of_man.totals import Shot
from holotable.games.night_of_man.world import World

Window = Literal[
    "opportunity-fire", "countermeasures", "light-wounds", "glancing-shot", "first-fire", "assault-support"
]
# What the enemy's attack leaves to its victim, or a tied bid to its winner.
LOSSES = ("hit", "retreat", "retreat-order", "bid-discard")
# What may still be asked of a side that fires in the enemy's impulse.
FOLLOWING_FIRE = ("target", "declare", "critical-hit", "ricochet")


class Orders(Struct, forbid_unknown_fields=True):
    always_draw: bool = False
    never_discard: bool = False
    always_decline: list[Window] = field(default_factory=list)
    # The view's `moves` or `impulses` count during which opportunity fire is declined.
    decline_move: int | None = None
    decline_impulse: int | None = None
    # The windows in which a card is played as the regular would play it; opportunity fire, at `odds` or better.
    play_for_me: list[Window] = field(default_factory=list)
    odds: Percent = 50
    # Opportunity fire at a Hard Target is asked about, whatever the order.
    ask_if_armor: bool = False
    take_losses: bool = False
    keep_best: bool = False
    # An impulse in which no card gives an order. That depends on the hand, so it needs both sides' agreement.
    cycle_when_stuck: bool = False


class Deputy(Ruleset[World, Table]):
    """The part of the ruleset that answers for a player who is away."""

    passing = ("pass", "done", "decline", "stop", "resolve")
    # The action is still to be chosen at a draw, and in the other two its card is already spent.
    never_passed = ("draw", "move", "declare")
    fleeting = ("decline_move", "decline_impulse")

    def standing_answer(self, table: Table, decision: Decision[Pick], orders: Orders) -> Pick | None:
        return standing_answer(table, decision, orders)

    def default_answer(self, table: Table, decision: Decision[Pick]) -> Choice:
        """A clock passes even there."""
        ends = (pick for pick in decision.choices if pick.verb in self.passing)
        return next(ends, None) or super().default_answer(table, decision)

    def mail_orders(self) -> Orders:
        return Orders(play_for_me=[*get_args(Window)], take_losses=True, keep_best=True, cycle_when_stuck=True)

    def idle_answer(self, table: Table, decision: Decision[Pick], orders: Orders) -> Choice | None:
        if orders.cycle_when_stuck and _is_stuck(table, decision):
            return _advised(table, decision)
        return super().idle_answer(table, decision, orders)

    def ahead(self, table: Table, seat: str, asked: str) -> Sequence[Plan]:
        """The later bidder's bids."""
        hand = table.state.hands[SIDE[seat]]
        if asked != "bid" or hand.bid is not None:
            return []
        bids = table.world.card_picks["bid"]
        return [Plan([bids[n].key], f"Bid {deck.title(table.cards[n])}") for n in hand.cards if n not in hand.tied]


def standing_answer(table: Table, decision: Decision[Pick], orders: Orders) -> Pick | None:
    kind = decision.kind
    if kind == "draw" and orders.always_draw:
        return DRAW
    if kind == "discard" and orders.never_discard:
        return DONE
    if kind == "opportunity-fire":
        return _opportunity_fire(table, decision, orders)
    if kind in orders.always_decline:
        return DECLINE
    is_ordered = (
        kind in orders.play_for_me
        or (kind in LOSSES and orders.take_losses)
        or (kind == "keep" and orders.keep_best)
        or (kind in FOLLOWING_FIRE and _is_firing_on_orders(table, decision, orders))
    )
    if not is_ordered:
        return None
    return _target(table, decision) if kind == "target" else _advised(table, decision)


def _advised(table: Table, decision: Decision[Pick]) -> Pick:
    return best_of(decision, candidates(table, decision))


def _opportunity_fire(table: Table, decision: Decision[Pick], orders: Orders) -> Pick | None:
    state = table.state
    if state.moves == orders.decline_move or state.impulses == orders.decline_impulse:
        return DECLINE
    if _wants_asking(table, decision.about, orders):
        return None
    if "opportunity-fire" in orders.always_decline:
        return DECLINE
    if "opportunity-fire" not in orders.play_for_me:
        return None
    # Of cards that give the same shot, the cheapest comes first.
    shots = [(offer.preview.chance, offer.choices[0]) for offer in offers.offers(table, decision) if offer.preview]
    chance, key = max(shots, key=lambda shot: shot[0], default=(0, ""))
    return listed(decision, key) if reaches(chance, orders.odds) else DECLINE


def _wants_asking(table: Table, about: Aim | Shot, orders: Orders) -> bool:
    return orders.ask_if_armor and about.move is not None and table.profile(about.move.unit).is_hard


def _is_firing_on_orders(table: Table, decision: Decision[Pick], orders: Orders) -> bool:
    about: Aim | Shot = decision.about
    if about.action.block == "first-fire":
        return "first-fire" in orders.play_for_me
    is_reacting = decision.side != table.state.active
    return is_reacting and "opportunity-fire" in orders.play_for_me and not _wants_asking(table, about, orders)


def _target(table: Table, decision: Decision[Pick]) -> Pick:
    """The likeliest shot, as that is the one whose odds met the order."""
    shots = [offer for offer in offers.offers(table, decision) if offer.preview]
    best = max(shots, key=lambda offer: offer.preview.chance if offer.preview else 0, default=None)
    return listed(decision, best.choices[0]) if best else decision.choices[-1]


def _is_stuck(table: Table, decision: Decision[Pick]) -> bool:
    """Whether an impulse has had no action, and no card in hand could give one."""
    if decision.kind == "draw":
        world, hand = table.world, table.state.hands[SIDE[decision.side]].cards
        plays = [play for card in hand for play in world.plays[card].values() if play.detail in actions.ORDERS]
        plays += [world.card_picks["command"][card] for card in hand[:1]]
        return not any(any(actions.orders(table, actions.action_of(table, play))) for play in plays)
    if decision.kind not in ("action", "discard") or not decision.about.may_command_ops:
        return False
    return not any(pick.verb == "command" or pick.detail in actions.ORDERS for pick in decision.choices)
