"""Who will have the square after an assault, counted from the cards that a side has not seen."""

from collections.abc import Sequence

from msgspec.structs import replace

from holotable.engine.decisions import total
from holotable.games.night_of_man import assault, damage, odds
from holotable.games.night_of_man.assault import Melee
from holotable.games.night_of_man.components import ENEMY, Side
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.table import Table


def winners(
    table: Table, pool: odds.Pool, melee: Melee, units: dict[Side, list[Unit]], cards: dict[Side, int]
) -> dict[Side, float] | None:
    """Each side's chance, with so many cards to draw. None where no single figure would be exact."""
    attacker, defender = melee.attacker, ENEMY[melee.attacker]
    if "ambush" in melee.supports.values() or sum(cards.values()) > pool.depth:
        return None
    if any(_is_entangled(table, each) for each in units.values()):
        return None
    fatal = {side: sum(len(_severities(table, unit)) for unit in each) for side, each in units.items()}
    size, scoring, chances = len(pool.cards), odds.scoring(pool.cards, True), dict.fromkeys(units, 0.0)
    for dealt, first in enumerate(odds.hypergeometric(size, scoring, cards[attacker])):
        if not first:
            continue
        lost, *others = _cards_lost(table, melee, units[defender], dealt)
        if others:
            return None
        reply = odds.hypergeometric(size - cards[attacker], scoring - dealt, max(0, cards[defender] - lost))
        for taken, second in enumerate(reply):
            if taken < fatal[attacker] and (dealt > taken or dealt >= fatal[defender]):
                chances[attacker] += first * second
            elif dealt < fatal[defender]:
                chances[defender] += first * second
    return chances


def _is_entangled(table: Table, units: Sequence[Unit]) -> bool:
    """Whether the loss of one could take the other with it, or weaken its reply."""
    if any(unit.handler == other.id for unit in units for other in units):
        return True
    helpers = [unit for unit in units if unit.passenger or "inspirational" in table.profile(unit).abilities]
    return any(unit.shaken and unit is not helper for unit in units for helper in helpers)


def _severities(table: Table, unit: Unit) -> list[int]:
    """Of each hit that a unit can take."""
    wounds = [damage.WEAKENS] * (damage.lives(table, unit) - 1)
    return [damage.SHAKES] * damage.is_shakable(table, unit) + wounds + [damage.KILLS]


def _cards_lost(table: Table, melee: Melee, defenders: Sequence[Unit], hits: int) -> set[int]:
    """What Shaken defenders lose from their reply to so many hits, for each way that their owner may share them."""
    ladders = [_severities(table, unit) for unit in defenders]
    shares = {(0,) * len(defenders)}
    for severity in sorted(each for ladder in ladders for each in ladder)[:hits]:
        shares = {
            (*share[:n], taken + 1, *share[n + 1 :])
            for share in shares
            for n, taken in enumerate(share)
            if ladders[n][taken : taken + 1] == [severity]
        }

    def cards(unit: Unit, hits_left: int) -> int:
        # A unit with two steps is on its reduced side for its last hit.
        is_reduced = hits_left == 1 and table.world.types[unit.type].reduced is not None
        return total(assault.strength(table, melee, replace(unit, reduced=is_reduced))) if hits_left else 0

    return {
        sum(
            cards(unit, len(ladder)) - cards(unit, len(ladder) - taken)
            for unit, ladder, taken in zip(defenders, ladders, share, strict=True)
            if unit.shaken
        )
        for share in shares
    }
