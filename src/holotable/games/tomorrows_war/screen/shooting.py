"""A unit's Fires as offers."""

from collections.abc import Sequence
from math import prod

from holotable.games.tomorrows_war import asking, measure, pools, shots
from holotable.games.tomorrows_war.picks import Aim, to_shoot
from holotable.games.tomorrows_war.screen import previews
from holotable.games.tomorrows_war.screen.forms import Offer
from holotable.games.tomorrows_war.screen.words import fire_label
from holotable.games.tomorrows_war.shots import Fire
from holotable.games.tomorrows_war.state import Unit
from holotable.games.tomorrows_war.table import Table


def offers(table: Table, aim: Aim, picked: str = "", step: int | None = None) -> list[Offer]:
    """Each has the one key that names its shots. The unit and its targets stand as they will when it fires."""
    fires = [fire for fire in _fires(table, aim.unit, aim.targets, picked) if not asking.spread_refusal(aim, fire)]
    return [_offer(table, aim.unit, fire, aim.targets, step) for fire in fires]


def _fires(table: Table, unit: Unit, targets: Sequence[Unit], picked: str) -> list[Fire]:
    """Every Fire at one target; and for the one picked, its other second targets and its other order."""
    every = shots.options(table, unit, targets)
    if not unit.figures:
        every += [fire[::-1] for fire in every if len(fire) == 2]
    chosen = next((fire for fire in every if picked.endswith(to_shoot(fire).key)), ())
    kind = table.profile(unit).vehicle

    def is_shown(fire: Fire) -> bool:
        if len(fire) == 1 or fire == chosen:
            return True
        if fire[0].target == fire[1].target:
            return kind is None or fire[0].weapon == kind.main or fire == chosen[::-1]
        return len(chosen) == 2 and (fire[0], fire[1].weapon) == (chosen[0], chosen[1].weapon)

    return list(filter(is_shown, every))


def _offer(table: Table, unit: Unit, fire: Fire, targets: Sequence[Unit], step: int | None) -> Offer:
    attacks = pools.attacks(table, unit, fire, targets)
    shown, target = [previews.of_attack(table, unit, attack) for attack in attacks], attacks[0].target
    pairs = zip(attacks, shown, strict=True)
    return Offer(
        [to_shoot(fire, step).key],
        fire_label(table, fire),
        id=to_shoot(fire).key,
        confirm="Launch" if attacks[0].is_launch else "Fire",
        unit=unit.id,
        target=target.id,
        chance=1 - prod(1 - each.chance for attack, each in pairs if attack.target is target),
        previews=shown,
        origin=measure.handle(unit),
        aim=measure.handle(target),
        range=round(measure.gap(table, unit, target)),
    )


def best_first(found: Sequence[Offer]) -> list[Offer]:
    return sorted(found, key=lambda offer: -(offer.chance or 0))
