"""Adrenaline: earning cards, overdosing, and paying in points."""

from functools import lru_cache
from itertools import combinations

from holotable.engine.decisions import Steps
from holotable.games.human_interface import cando, decks, harm
from holotable.games.human_interface.state import OVERDOSE, Model
from holotable.games.human_interface.table import Table

OVERDOSING = "adrenaline.overdose"


def points(table: Table, model: Model) -> int:
    held = 0
    for card in model.adrenaline:
        held += table.world.cards[card].points
    return held


def earn(table: Table, model: Model, rule: str) -> Steps[None]:
    if model.status != "standing" or not table.is_character(model):
        return
    card = decks.draw(table, "adrenaline")
    if card is None:
        return
    model.adrenaline.append(card)
    held = points(table, model)
    table.tell_of(model, rule, f"gains {table.world.cards[card].name}, and holds {held} Adrenaline.", card=card)
    if held > OVERDOSE and not (yield from cando.standard(table, model, "physical", "overdose test", OVERDOSING)):
        table.tell_of(model, OVERDOSING, "overdoses, and loses every Adrenaline card.", note="Overdose")
        discard_all(table, model)
        yield from harm.wound(table, model, 1, OVERDOSING)


def discard(table: Table, model: Model, card: str) -> None:
    model.adrenaline.remove(card)
    table.state.decks["adrenaline"].discards.append(card)


def discard_all(table: Table, model: Model) -> None:
    table.state.decks["adrenaline"].discards += model.adrenaline
    model.adrenaline = []


def payments(table: Table, model: Model, price: int) -> list[tuple[str, ...]]:
    """The sets of cards that pay this price with none to spare, least wasteful first."""
    return _payments(tuple(sorted((card, table.world.cards[card].points) for card in model.adrenaline)), price)


@lru_cache(maxsize=4096)
def _payments(held: tuple[tuple[str, int], ...], price: int) -> list[tuple[str, ...]]:
    found = {}
    for size in range(1, price + 1):
        for cards in combinations(held, size):
            worth = [each for _, each in cards]
            if sum(worth) - min(worth) < price <= sum(worth):
                found[tuple(card for card, _ in cards)] = sum(worth)
    return sorted(found, key=lambda cards: (found[cards], len(cards)))
