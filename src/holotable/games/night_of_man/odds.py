"""Exact odds, counted from the cards that a side has not seen."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import comb

from msgspec import Struct

from holotable.games.night_of_man.components import Card, Side
from holotable.games.night_of_man.penetration import EFFECTS, Effect, effect_of, hits
from holotable.games.night_of_man.secrets import unseen
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.totals import TURRET


class Pool(Struct):
    """Any unseen card is as likely as another to be drawn, until the deck's `depth` is used up."""

    cards: list[Card]
    depth: int
    # What would be shuffled if the deck ran out.
    discards: list[Card]


def pool_for(table: Table, side: Side | None, spending: Sequence[int] = ()) -> Pool:
    """`spending` is the cards that will have been played by the time of the draw."""
    state = table.state
    depth = sum(card not in table.world.end_turns for card in state.deck)
    discards = [table.cards[card] for card in (*state.discards, *spending)]
    return Pool([table.cards[card] for card in unseen(table, side)], depth, discards)


def scoring(cards: Sequence[Card], in_assault: bool) -> int:
    return sum(card.he == "hit" or (in_assault and card.he == "*hit") for card in cards)


@cache
def hypergeometric(size: int, marked: int, draws: int) -> tuple[float, ...]:
    """The chance of 0, 1, 2 ... marked cards among those drawn."""
    draws = min(draws, size)
    return tuple(comb(marked, n) * comb(size - marked, draws - n) / comb(size, draws) for n in range(draws + 1))


def hit_counts(pool: Pool, draws: int, in_assault: bool = False) -> list[float]:
    """The chance of each number of hits, from none to one for every card."""
    draws = max(draws, 0)
    first = min(draws, pool.depth)
    counts = [0.0] * (draws + 1)
    for early, chance in enumerate(hypergeometric(len(pool.cards), scoring(pool.cards, in_assault), first)):
        if first == draws:
            counts[early] = chance
        elif chance:
            marked = scoring(pool.discards, in_assault) + early
            for late, again in enumerate(hypergeometric(len(pool.discards) + first, marked, draws - first)):
                counts[early + late] += chance * again
    return counts


def bonus_effects(pool: Pool, apf: int, af: int) -> dict[Effect, float]:
    """The chance of each effect of one bonus card."""
    cards = pool.cards if pool.depth else pool.discards
    counts = Counter(effect_of(card, apf, af) for card in cards)
    return {effect: counts[effect] / len(cards) for effect in EFFECTS}


def shot_effects(pool: Pool, needed: int, moving: bool, apf: int, af: int) -> dict[Effect, float]:
    """The chance of each effect of a TN card followed, on a hit, by a bonus card."""
    firsts = pool.cards if pool.depth else pool.discards
    # With one card left, it is shuffled in with the discards for the second draw.
    seconds, itself = (pool.discards, 1) if pool.depth == 1 else (firsts, -1)
    tallies = {each: Counter(effect_of(card, apf, each) for card in seconds) for each in (af, af + TURRET.value)}
    ways = dict.fromkeys(EFFECTS, 0)
    others = len(seconds) + itself
    for card in firsts:
        if not hits(card, needed, moving):
            ways["miss"] += others
            continue
        armor = af + TURRET.value if card.flag == "turret" else af
        for effect, count in tallies[armor].items():
            ways[effect] += count
        ways[effect_of(card, apf, armor)] += itself
    return {effect: count / (len(firsts) * others) for effect, count in ways.items()}
