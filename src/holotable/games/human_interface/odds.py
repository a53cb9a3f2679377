"""Exact odds from the cards still in the CanDo deck. Card texts are left out, as their use is a choice."""

from collections import Counter
from functools import lru_cache

from holotable.engine.decisions import total
from holotable.games.human_interface import targeting
from holotable.games.human_interface.situations import Attack, Reaction
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.world import TEXT

VALUES = range(1, 11)
# How many cards there are of each value, at the value's own index.
Counts = tuple[int, ...]


def counts_of(cards: list[int]) -> Counts:
    found = Counter(card % TEXT for card in cards)
    return tuple(found[value] for value in range(11))


def values_left(table: Table) -> Counts:
    return counts_of(table.state.deck or table.state.discards)


def full_deck(table: Table) -> Counts:
    return counts_of(table.world.cando)


def chance_standard(deck: Counts, skill: int) -> float:
    return sum(deck[: max(0, skill + 1)]) / sum(deck)


def chance_to_beat(deck: Counts, bonus: int, against: int) -> float:
    """That one card and the bonus exceed a number."""
    return 1 - chance_standard(deck, against - bonus)


@lru_cache(maxsize=4096)
def chance_opposed(deck: Counts, lead: int) -> float:
    """That the attacker wins with this lead before the cards. Ties go to the defender."""
    return sum(chance for ours, theirs, chance in pairs(deck, deck) if ours + lead > theirs)


@lru_cache(maxsize=256)
def pairs(deck: Counts, full: Counts) -> list[tuple[int, int, float]]:
    """Every way that the attacker's and the defender's cards may fall."""
    return [
        (ours, theirs, deck[ours] / sum(deck) * rest[theirs] / sum(rest))
        for ours in VALUES
        if deck[ours]
        for rest in [_without(deck, full, ours)]
        for theirs in VALUES
        if rest[theirs]
    ]


def attack_odds(table: Table, attack: Attack, reaction: Reaction) -> dict[int | None, float]:
    """The chance of each number of Wounds to the target, and under None of a miss.

    For a Fast Attack in answer, `attack.reply` must be set.
    """
    if reaction == "fast" and attack.reply:
        defence = targeting.reply_terms(table, attack, attack.reply)
    else:
        defence = targeting.defence_terms(table, attack, reaction)
    return _hits(table, attack, total(targeting.attack_terms(table, attack)) - total(defence), as_reply=False)


def reply_odds(table: Table, attack: Attack, reply: Attack) -> dict[int | None, float]:
    """The same, for the attacker who is answered with a Fast Attack."""
    lead = total(targeting.reply_terms(table, attack, reply)) - total(targeting.attack_terms(table, attack))
    return _hits(table, reply, lead + (table.world.options["fast_attack_tie"] == "reactor_hits"), as_reply=True)


def _hits(table: Table, attack: Attack, lead: int, as_reply: bool) -> dict[int | None, float]:
    is_quick = table.world.options["hit_location"] == "test_card"
    odds: dict[int | None, float] = {}
    for value, chance in _locations(values_left(table), full_deck(table), lead, is_quick, as_reply).items():
        wounds = targeting.wounds_of(table, attack, value) if value else None
        odds[wounds] = odds.get(wounds, 0.0) + chance
    return odds


@lru_cache(maxsize=4096)
def _locations(deck: Counts, full: Counts, lead: int, is_quick: bool, as_reply: bool) -> dict[int, float]:
    """The chance of a hit with each value of location card, and under 0 of a miss."""
    found = dict.fromkeys(range(11), 0.0)
    for first, second, chance in pairs(deck, full):
        ours, theirs = (second, first) if as_reply else (first, second)
        if ours + lead <= theirs:
            found[0] += chance
        elif is_quick:
            found[ours] += chance
        else:
            rest = full if {first, second} & {1, 10} else _without(_without(deck, full, first), full, second)
            for value in VALUES:
                found[value] += chance * rest[value] / sum(rest)
    return {value: chance for value, chance in found.items() if chance}


def _without(deck: Counts, full: Counts, value: int) -> Counts:
    """What the next card is drawn from: an empty deck is rebuilt."""
    rest = (*deck[:value], deck[value] - 1, *deck[value + 1 :])
    return rest if any(rest) else full
