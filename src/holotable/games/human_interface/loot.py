"""Looting: the piles that the fallen leave, and taking from them."""

from string import ascii_uppercase

from holotable.engine.decisions import Decision, Steps
from holotable.games.human_interface import gear
from holotable.games.human_interface.picks import DECLINE, LEAVE, Pick, pick
from holotable.games.human_interface.situations import Activation
from holotable.games.human_interface.state import Item, Model, Pile
from holotable.games.human_interface.table import Table


def drop(table: Table, model: Model, rule: str) -> None:
    """Leave all that is not implanted."""
    if items := _portable(table, model):
        model.items = [item for item in model.items if item not in items]
        table.refit(model)
        pile = add_pile(table, model, items)
        table.tell_of(model, rule, f"drops pile {pile.letter} on {table.floor.names[pile.square]}.")


def add_pile(table: Table, model: Model, items: list[Item]) -> Pile:
    state = table.state
    state.piles.append(Pile(ascii_uppercase[state.piled % len(ascii_uppercase)], model.square, items, model.id))
    state.piled += 1
    return state.piles[-1]


def offer_spoils(table: Table, model: Model, by: Model | None) -> Steps[None]:
    """As an OPFOR model is removed, any side may ask for its pile: first the one that removed it."""
    if "looting" not in table.world.switches or not _portable(table, model):
        return
    for side in sorted(table.world.sides, key=lambda side: by is None or side != by.team):
        if table.standing[side]:
            player = by.player if by and by.team == side else 1
            choice: Pick = yield Decision(side, "spoils", [LEAVE, DECLINE], model, player=player)
            if choice.verb == "leave":
                drop(table, model, "adv.loot-opfor")
                return


def picks(table: Table, activation: Activation) -> list[Pick]:
    model, world, found = activation.model, table.world, []
    lying = [item.card for pile in table.state.piles if pile.square == model.square for item in pile.items]
    for card in dict.fromkeys(lying):
        if card not in activation.handled:
            own = [item.card for item in _portable(table, model) if item.card not in (card, *activation.handled)]
            fitting = [other for other in dict.fromkeys(["", *own]) if gear.can_carry(world, model, card, other)]
            found += [pick("loot", card=card, other=other) for other in fitting]
    return found


def take(table: Table, activation: Activation, choice: Pick) -> None:
    model, piles, cards = activation.model, table.state.piles, table.world.equipment
    pile = next(p for p in piles if p.square == model.square and any(item.card == choice.card for item in p.items))
    item = gear.take_from(pile.items, choice.card)
    item.off = None
    if choice.other:
        pile.items.append(gear.take_from(model.items, choice.other))
        activation.handled.append(choice.other)
    gear.equip(table.world, model, item)
    activation.handled.append(choice.card)
    table.refit(model)
    piles[:] = [each for each in piles if each.items]
    left = f", and leaves {cards[choice.other].name}" if choice.other else ""
    table.tell_of(model, "adv.loot-take", f"takes {cards[choice.card].name} from pile {pile.letter}{left}.")


def _portable(table: Table, model: Model) -> list[Item]:
    return [item for item in model.items if item.card in table.world.portable]
