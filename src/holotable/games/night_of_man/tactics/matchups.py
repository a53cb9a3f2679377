"""What one kind of unit does to another, wherever they stand: for building walkers and pricing threats."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from statistics import fmean

from holotable.games.night_of_man import totals, walkers
from holotable.games.night_of_man.components import UnitType
from holotable.games.night_of_man.profiles import Profile
from holotable.games.night_of_man.tactics import harm, weights
from holotable.games.night_of_man.world import World

# A type, with a walker's enhancements.
Kind = tuple[str, ...]


def _profile(world: World, kind: Kind) -> Profile:
    return world.built(kind[0], kind[1:])


@lru_cache(maxsize=8192)
def wounds(world: World, firer: Kind, target: Kind) -> float:
    """The wounds that one attack deals, over the usual ranges and cover. Shaking a Soft Target counts as one."""
    attacker, defender = _profile(world, firer), _profile(world, target)
    return fmean(_wounds(world, attacker, defender, reach, cover) for reach, cover in weights.USUAL_SHOTS)


def _wounds(world: World, firer: Profile, target: Profile, reach: int, cover: int) -> float:
    odds, dealt = harm.full_deck(world), 0.0
    shelter = cover * (not firer.ignores_cover) + ("difficult-target" in target.abilities)
    for weapon in firer.weapons:
        if target.is_hard and weapon.apf is not None:
            apf, needed = weapon.apf + world.ap_range[reach].value, reach - firer.tm + shelter + target.cloak
            # Every other shot is from the flank.
            sides = (target.af, target.af + totals.FLANK.value)
            dealt += fmean(odds.effects(needed, False, apf, af)["penetrate"] for af in sides)
        elif not target.is_hard and weapon.hef is not None and reach < len(world.he_range):
            chances = odds.hits(weapon.hef + world.he_range[reach].value - shelter)
            dealt += sum(hits * chance for hits, chance in enumerate(chances))
    return dealt


@lru_cache(maxsize=16)
def best_build(world: World, walker: str, enemies: tuple[tuple[Kind, float], ...]) -> list[str]:
    """The build that deals most before it falls. Each enemy comes with what a wound to it is worth."""

    def rating(build: Sequence[str]) -> float:
        dealt = sum(worth * wounds(world, (walker, *build), enemy) for enemy, worth in enemies)
        speed = 1 + weights.SPEED * _profile(world, (walker, *build)).mf
        return speed * dealt * _endurance(world, walker, build, [enemy for enemy, _ in enemies])

    return max(_builds(world, world.types[walker]), key=rating)


def _builds(world: World, kind: UnitType) -> Iterator[list[str]]:
    """Those that spend every CP or all but one, and no more of them than can be weighed at once."""
    parts = list(world.enhancements)[: weights.MOST_ENHANCEMENTS]
    yield walkers.stacked(world, kind.build)
    for count in range(1, len(parts) + 1):
        for build in combinations(parts, count):
            if kind.cp - 1 <= walkers.build_cost(world, build) <= kind.cp:
                # Cloaking goes last, to shield every layer above it.
                yield walkers.stacked(world, sorted(build, key=lambda each: world.enhancements[each].cloak))


def _endurance(world: World, walker: str, build: Sequence[str], enemies: Sequence[Kind]) -> float:
    """How many of the enemy's attacks it outlasts, layer by layer."""
    left, attacks = [*build], 0.0
    for layer in [*(each for each in build if world.enhancements[each].layer), None]:
        suffered = fmean(wounds(world, enemy, (walker, *left)) for enemy in enemies) + weights.ASSAULT_WOUNDS
        attacks += (weights.SHIELD_LIVES if layer and world.enhancements[layer].layer == "shields" else 1) / suffered
        left = [each for each in left if each != layer]
    return attacks
