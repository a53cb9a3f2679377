"""The deal and the secret bid that open a turn."""

from holotable.engine.decisions import Decision, Steps, settle
from holotable.games.night_of_man import deck
from holotable.games.night_of_man.components import SIDE_NAMES, SIDES, Card, Side
from holotable.games.night_of_man.cues import Cue
from holotable.games.night_of_man.picks import Pick
from holotable.games.night_of_man.table import Table

# Below every number that a card can carry.
WORD_RANK = -100


def rank(card: Card) -> tuple[int, int]:
    return (
        card.tn if isinstance(card.tn, int) else WORD_RANK,
        card.bonus if isinstance(card.bonus, int) else WORD_RANK,
    )


def open_turn(table: Table) -> Steps[None]:
    state = table.state
    text = f"Turn {state.turn} of {table.world.scenario.turns}"
    table.tell(None, "turn.order", f"{text}.", Cue("banner", note=text))
    deck.shuffle(table)
    for side in SIDES:
        deck.deal(table, side, "turn.deal")
    winner = yield from _bid(table)
    table.tell_player(winner, "turn.bid", "wins the initiative.", Cue("banner", note=f"{SIDE_NAMES[winner]} first"))
    discards = [table.world.card_picks["discard"][card] for card in state.hands[winner].tied]
    pick = yield from settle(winner, "bid-discard", discards)
    for side in SIDES:
        state.hands[side].tied = []
    deck.discard(table, winner, pick.card, "turn.bid-cost")
    state.initiative = state.active = winner
    state.passes = 0


def _bid(table: Table) -> Steps[Side]:
    hands, bids = table.state.hands, table.world.card_picks["bid"]
    while all(len(hands[side].cards) > len(hands[side].tied) for side in SIDES):
        for side in SIDES:
            picks = [bids[card] for card in hands[side].cards if card not in hands[side].tied]
            pick: Pick = yield Decision(side, "bid", picks)
            hands[side].bid = pick.card
        ranks = {side: rank(_reveal(table, side)) for side in SIDES}
        if len(set(ranks.values())) > 1:
            return max(SIDES, key=ranks.__getitem__)
        table.tell(None, "turn.bid-again", "The bids tie on both numbers.")
    table.tell(None, "ruling.bid-words", "No cards are left to bid, so chance decides.")
    return table.chance.pick(SIDES)


def _reveal(table: Table, side: Side) -> Card:
    hand = table.state.hands[side]
    assert hand.bid is not None
    card, hand.bid = table.cards[hand.bid], None
    hand.tied.append(card.number)
    if card.number not in hand.known:
        hand.known.append(card.number)
    table.seal()
    values = f"TN {str(card.tn).title()}, bonus {str(card.bonus).title()}"
    table.tell_player(
        side, "turn.bid", f"bids {deck.title(card)}: {values}.", Cue("draw", card=card.number, note=f"Bids {values}")
    )
    return card
