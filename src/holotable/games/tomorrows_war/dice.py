"""Rolling and comparing dice. A script names each die by its face."""

from collections.abc import Sequence

from msgspec import Struct

from holotable.engine.decisions import Term, total
from holotable.games.tomorrows_war.cues import Cue, Throw
from holotable.games.tomorrows_war.state import Unit
from holotable.games.tomorrows_war.table import Table

SUCCESS = 4


class Pool(Struct, frozen=True):
    """So many dice of one size. The terms add up to their number."""

    dice: int
    die: int
    terms: tuple[Term, ...]

    @classmethod
    def of(cls, die: int, terms: Sequence[Term]) -> "Pool":
        return cls(total(terms), die, tuple(terms))

    def __str__(self) -> str:
        return f"{self.dice}D{self.die}"


def roll(table: Table, die: int) -> int:
    return table.chance.index(range(1, die + 1)) + 1


def throw(table: Table, label: str, side: str, pool: Pool) -> Throw:
    return Throw(label, side, pool.die, tuple([roll(table, pool.die) for _ in range(pool.dice)]), pool.terms)


def single(table: Table, unit: Unit, terms: Sequence[Term] = (), die: int | None = None) -> Throw:
    """One die for a unit: its TQ die, unless another is given."""
    die = die or table.profile(unit).quality
    return Throw(unit.name, unit.side, die, (roll(table, die),), tuple(terms))


def score(one: Throw) -> int:
    return one.faces[0] + total(one.terms)


def beats(challenger: int, other: int) -> bool:
    return challenger >= SUCCESS and challenger > other


def contest(challenger: Throw, other: Throw) -> Cue:
    """An opposed check, as a cue whose `successes` is 1 if the challenger wins."""
    return Cue("roll", throws=(challenger, other), successes=int(beats(score(challenger), score(other))))


def scores(cue: Cue) -> str:
    return " against ".join(str(score(each)) for each in cue.throws)


def check(table: Table, unit: Unit, rule: str, purpose: str, is_public: bool = False) -> bool:
    """A TQ check. Only its owner hears of a hidden unit's, unless it is public."""
    one = single(table, unit)
    is_passed = score(one) >= SUCCESS
    text = f"{'passes' if is_passed else 'fails'} its check {purpose}, with a {score(one)}."
    tell = table.announce if is_public else table.tell_of
    tell(unit, rule, text, cue=Cue("roll", throws=(one,), successes=int(is_passed)))
    return is_passed


def pair_off(attack: Sequence[int], defence: Sequence[int]) -> tuple[int, tuple[tuple[int, int], ...]]:
    """The hits, and the places of each cancelled attack die and of the defence die that cancels it.

    The lowest attack die takes the lowest defence die that will do, which cancels the most.
    """
    threats = sorted((face, place) for place, face in enumerate(attack) if face >= SUCCESS)
    pairs: list[tuple[int, int]] = []
    for face, place in sorted((face, place) for place, face in enumerate(defence)):
        if len(pairs) < len(threats) and face >= threats[len(pairs)][0]:
            pairs.append((threats[len(pairs)][1], place))
    return len(threats) - len(pairs), tuple(pairs)


def volley(attack: Throw, defence: Throw) -> Cue:
    hits, pairs = pair_off(attack.faces, defence.faces)
    return Cue("volley", throws=(attack, defence), pairs=pairs, successes=hits)
