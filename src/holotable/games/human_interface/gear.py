"""Equipment: who may carry what, using it up, switching it off and handing it over."""

from collections.abc import Sequence
from functools import lru_cache

from holotable.engine.decisions import Refusal
from holotable.games.human_interface.components import ROLE_NAMES, Role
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
        if card.roles and not set(card.roles) & set(roles):
            classes = ", ".join(ROLE_NAMES[role] for role in card.roles)
            return Refusal("team.class-use", f"{card.name} is only for these classes: {classes}.")
    if sum("deck" in card.keywords for card in cards) > 1:
        return Refusal("team.class-use", "A Hacker has one cyberdeck at most.")
    return None


def can_carry(world: World, model: Model, card: str, instead_of: str = "") -> bool:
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


def exchange_picks(table: Table, activation: Activation, friend: Model) -> Sequence[Pick]:
    """With one adjacent, conscious team-mate."""
    model, handled = activation.model, activation.handled
    own, theirs = tuple([item.card for item in model.items]), tuple([item.card for item in friend.items])
    picks = _exchanges(table.world, own, tuple(model.roles), theirs, tuple(friend.roles), friend.id)
    return [each for each in picks if each.card not in handled and each.other not in handled] if handled else picks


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
    back = f", and gets {cards[choice.other].name}" if choice.other else ""
    table.tell_of(giver, "act.exchange", f"hands {cards[choice.card].name} to {taker.name}{back}.")


@lru_cache(maxsize=256)
def _exchanges(
    world: World,
    own: tuple[str, ...],
    roles: tuple[Role, ...],
    theirs: tuple[str, ...],
    their_roles: tuple[Role, ...],
    friend: str,
) -> list[Pick]:
    def fits(who: tuple[Role, ...], kit: tuple[str, ...], gained: str, lost: str = "") -> bool:
        # Both kits are legal as they are, so a card that anyone may use needs only a slot.
        if gained not in world.restricted:
            return bool(lost) or len(kit) < ITEM_SLOTS
        kept = [card for place, card in enumerate(kit) if not lost or place != kit.index(lost)]
        return _is_legal(world, who, (*kept, gained))

    gifts = [card for card in dict.fromkeys(own) if card in world.portable]
    gets = [card for card in dict.fromkeys(theirs) if card in world.portable]
    picks = [pick("give", "", card, friend) for card in gifts if fits(their_roles, theirs, card)]
    picks += [pick("take", "", card, friend) for card in gets if fits(roles, own, card)]
    return picks + [
        pick("swap", "", card, friend, other)
        for card in gifts
        for other in gets
        if card != other and fits(their_roles, theirs, card, other) and fits(roles, own, other, card)
    ]


@lru_cache(maxsize=2048)
def _is_legal(world: World, roles: tuple[Role, ...], kit: tuple[str, ...]) -> bool:
    return kit_refusal(world, roles, kit) is None
