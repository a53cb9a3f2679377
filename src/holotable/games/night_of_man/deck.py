"""Drawing, discarding and shuffling the one shared deck."""

from holotable.games.night_of_man.components import SIDES, Block, Card, Side
from holotable.games.night_of_man.cues import Cue
from holotable.games.night_of_man.glossary import WORDS
from holotable.games.night_of_man.picks import Pick
from holotable.games.night_of_man.state import HAND_SIZE, Pile
from holotable.games.night_of_man.table import Table


def title(card: Card) -> str:
    return " / ".join(WORDS[block].name for block in (card.upper, card.lower) if block)


def shuffle(table: Table) -> None:
    """Gather every card that is not in a hand."""
    state = table.state
    held = [card for side in SIDES for card in state.hands[side].cards]
    state.deck = [number for number in sorted(table.cards) if number not in held]
    state.discards, state.end_turns, state.piles = [], [], []
    if table.world.options["shuffle"] == "stacked":
        count = len(table.world.end_turns)
        sizes = [(len(state.deck) + n) // count for n in range(count)]
        state.piles = [Pile(table.chance.take(sizes)) for _ in range(count)]
        listed = ", ".join(str(pile.size) for pile in state.piles)
        table.tell(None, "turn.stacked-deck", f"The deck is stacked in piles of {listed}, from the top.")


def draw(table: Table) -> Card:
    """The next card with values. End Turns on the way are laid face up."""
    state = table.state
    while True:
        if not state.deck:
            state.deck, state.discards = sorted(state.discards), []
            table.tell(None, "ruling.deck-empty", "The deck has run out, so the discards are shuffled.")
        card = table.cards[_take_from_pile(table) if state.piles else table.chance.take(state.deck)]
        if card.upper != "end-turn":
            return card
        state.end_turns.append(card.number)
        drawn, needed = len(state.end_turns), table.world.scenario.end_turns
        count = f"{drawn} of {needed}" if drawn <= needed else "the turn is already ending"
        table.tell(None, "turn.end-any-draw", f"End Turn comes up: {count}.", Cue("end-turn", card=card.number))


def draw_for_combat(table: Table) -> Card:
    card = draw(table)
    table.state.discards.append(card.number)
    return card


def show(table: Table, side: Side | None, card: Card, rule: str, verdict: str, scores: bool) -> None:
    """Turn a combat card face up and say what it means."""
    if table.entry is not None:
        table.tell(side, rule, f"Draw: {verdict}.", Cue("draw", card=card.number, note=verdict, scores=scores))


def deal(table: Table, side: Side, rule: str, most: int = HAND_SIZE) -> None:
    hand = table.state.hands[side].cards
    drawn = [draw(table) for _ in range(min(most, HAND_SIZE - len(hand)))]
    hand += [card.number for card in drawn]
    if drawn and table.entry is not None:
        count = "a card" if len(drawn) == 1 else f"{len(drawn)} cards"
        table.tell_player(side, rule, f"draws {count}.", Cue("hand", count=len(drawn)))
        table.tell(side, rule, f"You drew {'; '.join(map(title, drawn))}.", to=side)


def _take_from_pile(table: Table) -> int:
    state = table.state
    pile = state.piles[0]
    ends_turn = pile.has_end_turn and table.chance.index(range(-pile.size, 0)) == 0
    pile.has_end_turn &= not ends_turn
    pile.size -= 1
    if not pile.size:
        del state.piles[0]
    number = table.chance.pick([n for n in state.deck if (n in table.world.end_turns) == ends_turn])
    state.deck.remove(number)
    return number


def spend(table: Table, side: Side, number: int, rule: str, text: str, note: str) -> None:
    """Move a card from a hand to the discards, where both sides see it."""
    hand = table.state.hands[side]
    hand.cards.remove(number)
    if number in hand.known:
        hand.known.remove(number)
    table.state.discards.append(number)
    if table.entry is not None:
        table.tell_player(side, rule, text, Cue("play", card=number, note=note))


def discard(table: Table, side: Side, number: int, rule: str) -> None:
    spend(table, side, number, rule, f"discards {title(table.cards[number])}." if table.entry else "", "")


def play(table: Table, side: Side, pick: Pick) -> None:
    word = WORDS[pick.detail]
    spend(table, side, pick.card, word.rule, f"plays {word.name}.", pick.detail)


def plays_of(table: Table, side: Side, block: Block) -> list[Pick]:
    """The ways to play this block from a hand."""
    plays = table.world.plays
    return [plays[number][block] for number in table.state.hands[side].cards if block in plays[number]]


def could_hold(table: Table, side: Side, block: Block) -> bool:
    """Whether, for all that the enemy knows, a side might play this block."""
    return bool(table.state.hands[side].cards) and block in table.world.blocks
