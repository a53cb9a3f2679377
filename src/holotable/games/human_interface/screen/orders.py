"""Standing orders. Whether one answers depends only on what both sides can see."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from holotable.engine.decisions import Choice, Decision, Plan
from holotable.engine.orders import Percent, best_of, listed, reaches
from holotable.engine.ruleset import Ruleset
from holotable.games.human_interface import abilities
from holotable.games.human_interface.picks import DODGE, DONE, INSTINCT, PASS, Pick, of_number, pick
from holotable.games.human_interface.screen import mid_test, powers
from holotable.games.human_interface.screen.combat_offers import provoker
from holotable.games.human_interface.screen.offer import Habit, Offer
from holotable.games.human_interface.screen.offers import menu_of
from holotable.games.human_interface.situations import Attack, Hit, Occasion
from holotable.games.human_interface.startup import MOST_BID
from holotable.games.human_interface.state import Model
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.tactics.candidates import candidates
from holotable.games.human_interface.world import World

# "odds" makes a Fast Attack that is likely enough to hit, and otherwise Dodges the first attack.
Stance = Literal["ask", "dodge", "save", "shoot", "odds"]
Word = Annotated[str, Meta(max_length=200)]


class Hush(Struct, forbid_unknown_fields=True):
    """Not to be asked about one enemy's activation again, unless a Fast Attack's odds rise above `chance`."""

    occasion: Word
    chance: float


class Orders(Struct, forbid_unknown_fields=True):
    # By model, and by the ability's name.
    reactions: Annotated[dict[Word, Stance], Meta(max_length=200)] = field(default_factory=dict)
    abilities: Annotated[dict[Word, Habit], Meta(max_length=500)] = field(default_factory=dict)
    card_text: Literal["losing", "always", "never", "auto"] = "losing"
    pay_cheapest: bool = True
    keep_hand: bool = False
    leave_doors: bool = False
    hushed: Hush | None = None
    # The abilities ticked on the last preview, and the occasion that it was of.
    ticked: Annotated[list[Word], Meta(max_length=50)] = field(default_factory=list)
    ticked_for: Word = ""
    # For every Character without an order of its own.
    stance: Stance = "ask"
    odds: Percent = 50
    # A rival's Character is asked about, whatever the order.
    ask_if_character: bool = False
    # As the regular would: which program defends the Network, and how much SR boosts it.
    defend_network: bool = False
    # As the regular would: the optional abilities of a Character in another's activation.
    react_with_abilities: bool = False
    # As the regular would: which programs to discard before drawing, unless `keep_hand` is set.
    cycle_hand: bool = False


class Deputy(Ruleset[World, Table]):
    """The part of the ruleset that answers for a player who is away."""

    passing = ("pass", "done", "decline", "stop", "dodge")
    never_passed = ("defence", "layer", "doorway", "spoils")
    fleeting = ("hushed", "ticked", "ticked_for")

    def standing_answer(self, table: Table, decision: Decision[Pick], orders: Orders) -> Pick | None:
        return standing_answer(table, decision, orders)

    def mail_orders(self) -> Orders:
        return Orders(card_text="auto", stance="odds", defend_network=True, react_with_abilities=True, cycle_hand=True)

    def default_answer(self, table: Table, decision: Decision[Pick]) -> Choice:
        is_spending = decision.kind in ("bid", "boost")
        return of_number(decision.choices[0].verb, 0) if is_spending else super().default_answer(table, decision)

    def ahead(self, table: Table, seat: str, asked: str) -> Sequence[Plan]:
        """The later bidder's bids."""
        team = table.state.teams.get(seat)
        if asked != "bid" or team is None or team.bid is not None or not team.sr:
            return []
        bids = range(min(MOST_BID, team.sr) + 1)
        return [Plan([of_number("bid", number).key], f"Bid {number} SR for the initiative") for number in bids]


def standing_answer(table: Table, decision: Decision[Pick], orders: Orders) -> Pick | None:
    match decision.kind:
        case "defend":
            return _defence(table, decision, orders)
        case "react" | "doorway":
            return _reaction(table, decision, orders)
        case "ability":
            return _ability(table, decision, orders)
        case "card-text" if orders.card_text == "auto":
            return _advised(table, decision)
        case "card-text":
            is_moot = orders.card_text == "losing" and mid_test.wins(decision.about.about, decision.about.party)
            return PASS if is_moot or orders.card_text == "never" else None
        case "pay" if orders.pay_cheapest:
            return decision.choices[0]
        case "refill" if orders.keep_hand:
            return DONE
        case "refill" if orders.cycle_hand:
            return _advised(table, decision)
        case "doors" if orders.leave_doors:
            return DONE
        case "defence" | "layer" if orders.defend_network:
            return _advised(table, decision)
        case "boost" if orders.defend_network and decision.about.defender.team == decision.side:
            return _advised(table, decision)
    return None


def hush(table: Table, decision: Decision[Pick], offers: list[Offer]) -> Hush:
    best = max((offer.chance or 0 for offer in offers), default=0)
    return Hush(f"{powers.this_turn(table)} {provoker(decision.about).id}", best)


def _advised(table: Table, decision: Decision[Pick]) -> Pick:
    return best_of(decision, candidates(table, decision))


def _stance(table: Table, orders: Orders, model: str, enemy: Model) -> Stance:
    return (
        "ask" if orders.ask_if_character and table.is_character(enemy) else orders.reactions.get(model, orders.stance)
    )


def _defence(table: Table, decision: Decision[Pick], orders: Orders) -> Pick | None:
    attack: Attack = decision.about
    stance = _stance(table, orders, attack.target.id, attack.attacker)
    if stance == "shoot":
        shots = [offer for offer in menu_of(table, decision).offers if "Weapon" in offer.facets]
        if shots:
            return _best(decision, shots)
    return None if stance == "ask" else INSTINCT if stance == "save" else DODGE


def _reaction(table: Table, decision: Decision[Pick], orders: Orders) -> Pick | None:
    """A doorway attack is free, so every order but "ask" takes it."""
    offers = [offer for offer in menu_of(table, decision).offers if offer.model]
    stances = {offer.model: _stance(table, orders, offer.model, provoker(decision.about)) for offer in offers}

    def is_wanted(shot: Offer) -> bool:
        stance = stances[shot.model]
        if decision.kind == "doorway":
            return stance != "ask"
        return stance == "shoot" or (stance == "odds" and reaches(shot.chance, orders.odds))

    if shots := [offer for offer in offers if offer.kind == "attack" and is_wanted(offer)]:
        return _best(decision, shots)
    asking = [offer for offer in offers if stances[offer.model] == "ask"]
    if not asking:
        return PASS
    now, before = hush(table, decision, asking), orders.hushed
    is_stale = before is not None and before.occasion == now.occasion and now.chance <= before.chance
    return PASS if is_stale and decision.kind == "react" else None


def _best(decision: Decision[Pick], offers: list[Offer]) -> Pick:
    return listed(decision, max(offers, key=lambda offer: offer.worth).choices[0])


def _ability(table: Table, decision: Decision[Pick], orders: Orders) -> Pick | None:
    occasion: Occasion = decision.about
    usable = abilities.usable(table, occasion)
    stamp = powers.stamp(table, occasion.holder, occasion.about)
    if stamp and stamp == orders.ticked_for and occasion.trigger != "attacked":
        return next((pick("use", "", power.key) for power in usable if power.key in orders.ticked), PASS)
    habits = {power.key: orders.abilities.get(power.name, powers.usual_habit(power)) for power in usable}
    for key, habit in habits.items():
        if habit == "always":
            return pick("use", "", key)
    open_keys = [pick("use", "", key).key for key, habit in habits.items() if habit == "ticked"]
    if open_keys and not _is_left_to_orders(table, occasion, orders):
        return None
    if not (open_keys and orders.react_with_abilities):
        return PASS
    return best_of(decision, [each for each in candidates(table, decision) if each.key in (PASS.key, *open_keys)])


def _is_left_to_orders(table: Table, occasion: Occasion, orders: Orders) -> bool:
    """A player who has given a Character a reaction order is not stopped for its abilities in others' activations."""
    model, activation = occasion.holder, table.activation
    if model is None or activation is None or activation.model is model or not isinstance(occasion.about, Attack | Hit):
        return False
    return _stance(table, orders, model.id, activation.model) != "ask"
