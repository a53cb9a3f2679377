"""A unit's figures as they stand: the side of its counter that is up, with a walker's enhancements."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

from holotable.games.night_of_man.components import Ability, Enhancement, Power, Reduced, UnitType

T = TypeVar("T")


class Weapon(Struct, frozen=True):
    """`id` is empty for a unit's only, printed weapon."""

    id: str
    name: str
    apf: int | None
    hef: int | None


class Profile(Struct, frozen=True):
    type: UnitType
    mf: int
    tm: int
    af: int
    is_hard: bool
    weapons: tuple[Weapon, ...]
    best_hef: int | None
    abilities: frozenset[Ability]
    power: Power
    ignores_cover: bool
    cloak: int

    @property
    def is_vehicle(self) -> bool:
        return self.type.move_class != "L"

    @property
    def can_assault(self) -> bool:
        return "assault" in self.abilities or "assault-plus" in self.abilities


def profile_of(kind: UnitType, reduced: bool, build: Sequence[Enhancement]) -> Profile:
    back = kind.reduced if reduced and kind.reduced else Reduced()
    apf, hef = _either(back.apf, kind.apf), _either(back.hef, kind.hef)
    weapons = [Weapon(each.id, each.name, each.apf, each.hef) for each in build if each.category == "weapon"]
    if apf is not None or hef is not None:
        weapons.insert(0, Weapon("", kind.name, apf, hef))
    return Profile(
        type=kind,
        mf=_either(back.mf, kind.mf) + sum(each.mf for each in build),
        tm=(_either(back.tm, kind.tm) or 0) + sum(each.tm for each in build),
        af=(kind.af or 0) + sum(each.af for each in build),
        is_hard=kind.af is not None,
        weapons=tuple(weapons),
        best_hef=max((weapon.hef for weapon in weapons if weapon.hef is not None), default=None),
        abilities=frozenset(_either(back.abilities, kind.abilities)),
        power=_either(back.power, kind.power),
        ignores_cover=any(each.ignores_cover for each in build),
        cloak=sum(each.cloak for each in build),
    )


def _either(changed: T | None, printed: T) -> T:
    return printed if changed is None else changed
