"""Drawing from the decks. No deck is kept in order: each draw picks at random from what is left."""

from holotable.games.human_interface.components import DeckName
from holotable.games.human_interface.state import Library, Program
from holotable.games.human_interface.table import Table


def draw(table: Table, name: DeckName) -> str | None:
    """None if neither the deck nor its discards hold a card."""
    deck = table.state.decks[name]
    if deck.top:
        table.seal()
        return deck.top.pop(0)
    if not deck.pile:
        deck.pile, deck.discards = sorted(deck.discards), []
    return table.chance.take(deck.pile) if deck.pile else None


def draw_program(table: Table, library: Library) -> Program | None:
    if library.top:
        table.seal()
        return library.top.pop(0)
    if not library.pile:
        library.pile, library.discards = sorted(library.discards), []
    return Program(table.chance.take(library.pile)) if library.pile else None
