"""Exact odds. Cases are counted in whole numbers, so every machine gets the same figures."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import comb

from holotable.engine.decisions import Term, total
from holotable.games.tomorrows_war import damage_table
from holotable.games.tomorrows_war.dice import SUCCESS, beats
from holotable.games.tomorrows_war.pools import Attack
from holotable.games.tomorrows_war.table import Table

MISS = "miss"


@cache
def hits(attack: int, attack_die: int, defence: int, defence_die: int) -> tuple[float, ...]:
    """The chance of each number of hits, from none up.

    With the best pairing, the hits are the most by which attack dice outnumber defence dice at or above any face.
    So the faces are dealt out from the top, keeping count of the dice dealt and of that most.
    """
    cases = {(0, 0, 0): 1}
    for face in range(max(attack_die, defence_die), SUCCESS - 1, -1):
        if face <= defence_die:
            dealt: dict[tuple[int, int, int], int] = defaultdict(int)
            for (a, d, most), ways in cases.items():
                for more in range(defence - d + 1):
                    dealt[a, d + more, most] += ways * comb(defence - d, more)
            cases = dealt
        if face <= attack_die:
            dealt = defaultdict(int)
            for (a, d, most), ways in cases.items():
                for more in range(attack - a + 1):
                    dealt[a + more, d, max(most, a + more - d)] += ways * comb(attack - a, more)
            cases = dealt
    counts = [0] * (attack + 1)
    for (a, d, most), ways in cases.items():
        counts[most] += ways * (SUCCESS - 1) ** (attack - a + defence - d)
    return tuple(count / sum(counts) for count in counts)


@cache
def opposed(die: int, modifier: int, other_die: int, other_modifier: int) -> float:
    """The challenger's chance."""
    wins = sum(beats(a + modifier, b + other_modifier) for a in range(1, die + 1) for b in range(1, other_die + 1))
    return wins / (die * other_die)


def of_contest(die: int, terms: Sequence[Term], other_die: int, other_terms: Sequence[Term]) -> float:
    return opposed(die, total(terms), other_die, total(other_terms))


def of_check(die: int, modifier: int = 0) -> float:
    return min(die, max(0, die + modifier - SUCCESS + 1)) / die


@cache
def of_morale(figures: int, die: int, modifier: int = 0) -> float:
    """The chance of more successes than failures."""
    good = round(of_check(die, modifier) * die)
    ways = sum(comb(figures, n) * good**n * (die - good) ** (figures - n) for n in range(figures // 2 + 1, figures + 1))
    return float(ways / die**figures)


def of_attack(table: Table, attack: Attack) -> dict[str, float]:
    """Against infantry, by the figures down; against a vehicle, a miss or each result. Point defence is apart."""
    target, found = attack.target, defaultdict[str, float](float)
    spread = hits(attack.firepower.dice, attack.firepower.die, attack.defence.dice, attack.defence.die)
    for count, chance in enumerate(spread):
        if not chance:
            continue
        if attack.gun is None:
            found[str(min(count, len(target.able)))] += chance
        elif not count:
            found[MISS] += chance
        else:
            die = damage_table.die_for(count)
            for face in range(1, die + 1):
                found[damage_table.read(table, target, attack.gun, face + total(attack.damage_terms))] += chance / die
    return dict(found)
