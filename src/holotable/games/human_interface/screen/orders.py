"""Standing orders. Whether one answers depends only on what both sides can see."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from holotable.engine.decisions import Decision
from holotable.games.human_interface import abilities
from holotable.games.human_interface.picks import DODGE, DONE, INSTINCT, PASS, Pick, pick
from holotable.games.human_interface.screen import mid_test, powers
from holotable.games.human_interface.screen.combat_offers import provoker
from holotable.games.human_interface.screen.offer import Habit, Offer
from holotable.games.human_interface.screen.offers import menu_of
from holotable.games.human_interface.situations import Attack, Hit, Occasion
from holotable.games.human_interface.table import Table

Stance = Literal["ask", "dodge", "save", "shoot"]
Word = Annotated[str, Meta(max_length=200)]


class Hush(Struct, forbid_unknown_fields=True):
    """Not to be asked about one enemy's activation again, unless a Fast Attack's odds rise above `chance`."""

    occasion: Word
    chance: float


class Orders(Struct, forbid_unknown_fields=True):
    # By model, and by the ability's name.
    reactions: Annotated[dict[Word, Stance], Meta(max_length=200)] = field(default_factory=dict)
    abilities: Annotated[dict[Word, Habit], Meta(max_length=500)] = field(default_factory=dict)
    card_text: Literal["losing", "always", "never"] = "losing"
    pay_cheapest: bool = True
    keep_hand: bool = False
    leave_doors: bool = False
    hushed: Hush | None = None
    # The abilities ticked on the last preview, and the occasion that it was of.
    ticked: Annotated[list[Word], Meta(max_length=50)] = field(default_factory=list)
    ticked_for: Word = ""


def standing_answer(table: Table, decision: Decision[Pick], orders: Orders) -> Pick | None:
    match decision.kind:
        case "defend":
            return _defence(table, decision, orders.reactions.get(decision.about.target.id, "ask"))
        case "react" | "doorway":
            return _reaction(table, decision, orders)
        case "ability":
            return _ability(table, decision.about, orders)
        case "card-text":
            is_moot = orders.card_text == "losing" and mid_test.wins(decision.about.about, decision.about.party)
            return PASS if is_moot or orders.card_text == "never" else None
        case "pay" if orders.pay_cheapest:
            return decision.choices[0]
        case "refill" if orders.keep_hand:
            return DONE
        case "doors" if orders.leave_doors:
            return DONE
    return None


def hush(table: Table, decision: Decision[Pick], offers: list[Offer]) -> Hush:
    best = max((offer.chance or 0 for offer in offers), default=0)
    return Hush(f"{powers.this_turn(table)} {provoker(decision.about).id}", best)


def _defence(table: Table, decision: Decision[Pick], stance: Stance) -> Pick | None:
    if stance == "shoot":
        shots = [offer for offer in menu_of(table, decision).offers if "Weapon" in offer.facets]
        if shots:
            return _best(decision, shots)
    return None if stance == "ask" else INSTINCT if stance == "save" else DODGE


def _reaction(table: Table, decision: Decision[Pick], orders: Orders) -> Pick | None:
    """A doorway attack is free, so every order but "ask" takes it."""
    offers = [offer for offer in menu_of(table, decision).offers if offer.model]
    stances = {offer.model: orders.reactions.get(offer.model, "ask") for offer in offers}
    eager = ("shoot",) if decision.kind == "react" else ("shoot", "dodge", "save")
    if shots := [offer for offer in offers if offer.kind == "attack" and stances[offer.model] in eager]:
        return _best(decision, shots)
    asking = [offer for offer in offers if stances[offer.model] == "ask"]
    if not asking:
        return PASS
    now, before = hush(table, decision, asking), orders.hushed
    is_stale = before is not None and before.occasion == now.occasion and now.chance <= before.chance
    return PASS if is_stale and decision.kind == "react" else None


def _best(decision: Decision[Pick], offers: list[Offer]) -> Pick:
    key = max(offers, key=lambda offer: offer.worth).choices[0]
    return next(choice for choice in decision.choices if choice.key == key)


def _ability(table: Table, occasion: Occasion, orders: Orders) -> Pick | None:
    usable = abilities.usable(table, occasion)
    stamp = powers.stamp(table, occasion.holder, occasion.about)
    if stamp and stamp == orders.ticked_for and occasion.trigger != "attacked":
        return next((pick("use", "", power.key) for power in usable if power.key in orders.ticked), PASS)
    habits = {power.key: orders.abilities.get(power.name, powers.usual_habit(power)) for power in usable}
    for key, habit in habits.items():
        if habit == "always":
            return pick("use", "", key)
    return None if "ticked" in habits.values() and not _is_left_to_orders(table, occasion, orders) else PASS


def _is_left_to_orders(table: Table, occasion: Occasion, orders: Orders) -> bool:
    """A player who has given a Character a reaction order is not stopped for its abilities in others' activations."""
    model, activation = occasion.holder, table.activation
    is_reacting = isinstance(occasion.about, Attack | Hit) and activation is not None and activation.model is not model
    return model is not None and is_reacting and orders.reactions.get(model.id, "ask") != "ask"
