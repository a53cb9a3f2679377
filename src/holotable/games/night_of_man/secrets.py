"""Drawing afresh what one side cannot see: the enemy's hand, its bid and its skirmish purchases."""

from holotable.engine.chance import Chance
from holotable.engine.decisions import Refusal
from holotable.games.night_of_man import skirmish, walkers
from holotable.games.night_of_man.components import ENEMY, SIDES, Side
from holotable.games.night_of_man.table import Table


def unseen(table: Table, side: Side | None) -> list[int]:
    """The cards with values that a side cannot place, in number order. None is a spectator."""
    state = table.state
    cards = [card for card in state.deck if card not in table.world.end_turns]
    for other in SIDES:
        if other != side:
            cards += [card for card in state.hands[other].cards if card not in state.hands[other].known]
    return sorted(cards)


def resample(table: Table, side: Side, chance: Chance) -> None:
    state, world, enemy = table.state, table.world, ENEMY[side]
    pool, hand = unseen(table, side), state.hands[enemy]
    hand.cards[:] = [*hand.known, *(chance.take(pool) for _ in range(len(hand.cards) - len(hand.known)))]
    state.deck[:] = sorted(pool + [card for card in state.deck if card in world.end_turns])
    if hand.bid is not None:
        hand.bid = chance.pick([card for card in hand.cards if card not in hand.tied])
    if enemy in state.purchases:
        purchases = skirmish.parse(world, enemy, chance.pick(skirmish.stock_forces(world, enemy)).detail)
        assert not isinstance(purchases, Refusal)
        for purchase in purchases:
            if (kind := world.types[purchase.type]).nature == "walker":
                purchase.build = chance.pick(walkers.stock_builds(world, kind)).detail.split()
        state.purchases[enemy] = purchases
