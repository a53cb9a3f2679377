"""Equipment: who may carry what, using it up, switching it off and handing it over."""

from collections.abc import Sequence

from holotable.engine.decisions import Refusal
from holotable.games.human_interface.components import ROLE_NAMES, Equipment, Role
from holotable.games.human_interface.effects import Duration
from holotable.games.human_interface.picks import Pick, pick
from holotable.games.human_interface.situations import Activation
from holotable.games.human_interface.state import CHIP_SLOTS, ITEM_SLOTS, Item, Model
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.world import World


def kit_refusal(world: World, roles: Sequence[Role], kit: Sequence[str], slots: int = ITEM_SLOTS) -> Refusal | None:
    """Why a model of these classes could not have this equipment and these chips."""
    cards = [world.equipment[card] for card in kit]
    chips = sum(card.kind == "chip" for card in cards)
    if len(cards) - chips > slots:
        return Refusal("equip.slots", f"A model has room for {slots} equipment cards.")
    if chips > CHIP_SLOTS:
        return Refusal("equip.chips", f"A model has room for {CHIP_SLOTS} neurochips.")
    for card in cards:
        if not _may_use(card, roles):
            classes = ", ".join(ROLE_NAMES[role] for role in card.roles)
            return Refusal("team.class-use", f"{card.name} is only for these classes: {classes}.")
    if sum("deck" in card.keywords for card in cards) > 1:
        return Refusal("team.class-use", "A Hacker has one cyberdeck at most.")
    return None


def can_carry(world: World, model: Model, card: str, instead_of: str = "") -> bool:
    if not _may_use(world.equipment[card], model.roles):
        return False
    kit = [item.card for item in (*model.items, *model.chips)]
    if instead_of:
        kit.remove(instead_of)
    return kit_refusal(world, model.roles, [*kit, card]) is None


def equip(world: World, model: Model, item: Item) -> None:
    (model.chips if world.equipment[item.card].kind == "chip" else model.items).append(item)


def fresh(world: World, card: str) -> Item:
    return Item(card, world.equipment[card].charges)


def starting_shock(world: World, profile: str, kit: Sequence[str]) -> int:
    return max(0, world.profiles[profile].shock + sum(world.equipment[card].shock for card in kit))


def take_from(items: list[Item], card: str) -> Item:
    return items.pop([item.card for item in items].index(card))


def use_up(table: Table, model: Model, card: str, whole: bool = False) -> None:
    """Spend a charge. An item is discarded with its last one."""
    for items in (model.items, model.chips):
        for place, item in enumerate(items):
            if item.card == card and item.off is None:
                if whole or item.charges == 1:
                    del items[place]
                    table.refit(model)
                item.charges = max(0, item.charges - 1)
                return


def disable(table: Table, model: Model, lasts: Duration) -> None:
    cards = table.world.equipment
    active = [item for item in model.items if item.off is None and cards[item.card].kind == "gear"]
    if active:
        item = max(active, key=lambda item: cards[item.card].cost)
        item.off = lasts
        table.refit(model)
        table.tell_of(model, "equip.disabled", f"has {cards[item.card].name} deactivated.", note="Disabled")


def exchange_picks(table: Table, activation: Activation, friend: Model) -> list[Pick]:
    """With one adjacent, conscious team-mate."""
    model, world, handled, picks = activation.model, table.world, activation.handled, []
    gifts, gets = _spare(world, model, handled), _spare(world, friend, handled)
    # Both kits are legal as they are, so a card that anyone may use needs only a slot.
    for card in gifts if len(friend.items) < ITEM_SLOTS else ():
        if card not in world.restricted or can_carry(world, friend, card):
            picks.append(pick("give", "", card, friend.id))
    for card in gets if len(model.items) < ITEM_SLOTS else ():
        if card not in world.restricted or can_carry(world, model, card):
            picks.append(pick("take", "", card, friend.id))
    for card in gifts:
        for other in gets:
            if (
                card != other
                and (card not in world.restricted or can_carry(world, friend, card, other))
                and (other not in world.restricted or can_carry(world, model, other, card))
            ):
                picks.append(pick("swap", "", card, friend.id, other))
    return picks


def exchange(table: Table, activation: Activation, choice: Pick) -> None:
    model, friend, cards = activation.model, table.state.models[choice.target], table.world.equipment
    giver, taker = (friend, model) if choice.verb == "take" else (model, friend)
    item = take_from(giver.items, choice.card)
    if choice.other:
        giver.items.append(take_from(taker.items, choice.other))
        activation.handled.append(choice.other)
    taker.items.append(item)
    activation.handled.append(choice.card)
    table.refit(model)
    table.refit(friend)
    if table.entry is not None:
        back = f", and gets {cards[choice.other].name}" if choice.other else ""
        table.tell_of(giver, "act.exchange", f"hands {cards[choice.card].name} to {taker.name}{back}.")


def _may_use(card: Equipment, roles: Sequence[Role]) -> bool:
    return not card.roles or not set(card.roles).isdisjoint(roles)


def _spare(world: World, model: Model, handled: Sequence[object]) -> list[str]:
    cards: list[str] = []
    for item in model.items:
        if item.card in world.portable and item.card not in handled and item.card not in cards:
            cards.append(item.card)
    return cards
