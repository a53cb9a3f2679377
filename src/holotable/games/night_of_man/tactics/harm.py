"""How much of a unit an attack is likely to take, as a share of its worth."""

from collections.abc import Sequence
from functools import cache, lru_cache

from holotable.engine.decisions import Term, total
from holotable.games.night_of_man import damage, odds, totals
from holotable.games.night_of_man.penetration import Effect
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.tactics import weights
from holotable.games.night_of_man.totals import Shot
from holotable.games.night_of_man.world import World


def ladder(table: Table, unit: Unit) -> tuple[float, ...]:
    """The share lost to no HE or assault hit, to one, to two ... and to the one that eliminates it."""
    return _ladder(damage.is_shakable(table, unit), damage.lives(table, unit))


@cache
def _ladder(is_shakable: bool, lives: int) -> tuple[float, ...]:
    shaken = (0.0, weights.SHAKE) if is_shakable else (0.0,)
    return (*shaken, *(shaken[-1] + weights.WOUNDS * wounds / lives for wounds in range(1, lives)), 1.0)


def wound_share(table: Table, unit: Unit) -> float:
    return _ladder(False, damage.lives(table, unit))[1]


def expected(chances: Sequence[float], losses: Sequence[float]) -> float:
    """The mean loss, given the chance of each number of hits. The last loss stands for any more."""
    last = len(losses) - 1
    return sum(chance * losses[min(hits, last)] for hits, chance in enumerate(chances))


class Odds:
    """The rules' odds for one pool of cards, each worked out once."""

    def __init__(self, pool: odds.Pool) -> None:
        self.pool = pool
        self._hits: dict[tuple[int, bool], list[float]] = {}
        self._effects: dict[tuple[int | None, bool, int, int], dict[Effect, float]] = {}

    def hits(self, cards: int, in_assault: bool = False) -> list[float]:
        if (cards, in_assault) not in self._hits:
            self._hits[cards, in_assault] = odds.hit_counts(self.pool, cards, in_assault)
        return self._hits[cards, in_assault]

    def effects(self, needed: int | None, moving: bool, apf: int, af: int) -> dict[Effect, float]:
        """`needed` is None for a shot that has hit."""
        key = needed, moving, apf, af
        if key not in self._effects:
            self._effects[key] = (
                odds.bonus_effects(self.pool, apf, af)
                if needed is None
                else odds.shot_effects(self.pool, needed, moving, apf, af)
            )
        return self._effects[key]

    def of_shot(self, table: Table, shot: Shot, has_hit: bool = False, unaided: bool = False) -> tuple[float, float]:
        """The share of the target lost, and the chance of a hit. `unaided` leaves out Inspirational."""
        target, add_up = shot.target, _unaided if unaided else total
        if not table.profile(target).is_hard:
            chances = self.hits(add_up(totals.high_explosive(table, shot)))
            losses = ladder(table, target)[: 2 if shot.mode == "suppression" else None]
            return expected(chances, losses), 1 - chances[0]
        needed = None if has_hit or shot.mode in totals.AUTOMATIC else add_up(totals.to_hit(table, shot))
        apf, af = total(totals.piercing(table, shot)), total(totals.armor(table, shot))
        effects = self.effects(needed, shot.moving, apf, af)
        shake = weights.SHAKE * damage.is_shakable(table, target, is_drawn=True)
        return effects["penetrate"] * wound_share(table, target) + effects["shake"] * shake, 1 - effects["miss"]


def _unaided(terms: Sequence[Term]) -> int:
    return total(term for term in terms if term.rule != "ability.inspirational")


@lru_cache(maxsize=16)
def full_deck(world: World) -> Odds:
    """For attacks that lie too far ahead for the cards now seen to matter."""
    cards = [card for number, card in sorted(world.cards.items()) if number not in world.end_turns]
    return Odds(odds.Pool(cards, len(cards), cards))
