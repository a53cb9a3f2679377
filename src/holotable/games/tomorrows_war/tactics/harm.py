"""What units are worth, and what a shot is likely to cost them. Everything is in VP."""

from collections.abc import Sequence

from holotable.games.tomorrows_war import missiles, odds, pools, shots, victory
from holotable.games.tomorrows_war.pools import Attack
from holotable.games.tomorrows_war.shots import Fire
from holotable.games.tomorrows_war.state import Unit
from holotable.games.tomorrows_war.table import Table
from holotable.games.tomorrows_war.tactics.aims import aims_of

# How much of a vehicle's worth each result takes.
DAMAGE = {"rattled": 0.08, "crew-hit": 0.5, "weapon-out": 0.3, "immobilised": 0.65, "destroyed": 1.0}
JAMMER = 1.0
# How long a melee usually lasts.
MELEE_ROUNDS = 2


def worth(table: Table, unit: Unit) -> float:
    """Its bounty, and what it could still do in the turns that are left."""
    world, profile = table.world, table.profile(unit)
    aims = aims_of(world, unit.side)
    left = table.weights.use * _share_left(table)
    if profile.vehicle:
        riders = sum(worth(table, each) for each in table.passengers(unit))
        # Some get out of a wreck, but nobody survives a fall.
        doomed, shaken = (riders, 0) if unit.altitude == "high" else (0, riders)
        use = 1 + profile.vehicle.armour["front"].dice / 3 + shaken / 2
        return victory.bounty(table, unit) + use * left + doomed + aims.exits[unit.side][1] * (not unit.immobilised)
    use = profile.quality * len(unit.able) / 24 + JAMMER * ("jammer" in profile.attributes)
    holding = table.weights.holder * bool(aims.objectives)
    return 1 + use * left + holding + aims.exits[unit.side][0] + aims.rescue * len(table.escorted(unit))


def _share_left(table: Table) -> float:
    return (table.world.scenario.turns - table.state.turn + 1) / table.world.scenario.turns


def pinning(table: Table, unit: Unit) -> float:
    """What it costs infantry to be Pinned: an objective that it holds is lost for the turn."""
    if unit.pinned:
        return table.weights.pinning * worth(table, unit)
    value, is_last = table.weights.pinning * worth(table, unit), table.state.turn == table.world.scenario.turns
    for name, stake in aims_of(table.world, unit.side).objectives.items():
        if victory.is_at(table, unit, name):
            value += (stake.each_turn * (table.state.turn >= stake.first_turn) + stake.at_the_end * is_last) / 2
    return value


def of_attack(table: Table, unit: Unit, attack: Attack) -> float:
    target, chances = attack.target, odds.of_attack(table, attack)
    if attack.gun:
        value = worth(table, target) * sum(chance * DAMAGE.get(result, 0) for result, chance in chances.items())
        if attack.is_launch:
            value *= odds.of_check(attack.firepower.die) if attack.shot.weapon in unit.spent else 1
            for vehicle in missiles.interceptors(table, target):
                value *= 1 - missiles.intercept_chance(table, vehicle, unit)
        return value
    able, whole, pinned, value = len(target.able), worth(table, target), pinning(table, target), 0.0
    # Late in the game, only a unit that is wiped out counts for much.
    lasting = table.weights.lasting * (1 - table.weights.fading * (1 - _share_left(table)) ** 2)
    for count, chance in chances.items():
        down = int(count)
        if down == able:
            value += chance * (whole + pinned)
        elif down or attack.shot.is_suppressive:
            breaks = 1 - odds.of_morale(able - down, target.morale)
            value += chance * (lasting * whole * down / able + breaks * pinned)
    return value


def of_fire(table: Table, unit: Unit, fire: Fire, targets: Sequence[Unit]) -> float:
    """Two parts at one target are worth less than their sum, and a split has its check to pass."""
    values = [of_attack(table, unit, attack) for attack in pools.attacks(table, unit, fire, targets)]
    if len(fire) == 2:
        values[1] *= odds.of_check(table.profile(unit).quality) if fire[1].without else 1
        values[1] *= 0.7 if fire[0].target == fire[1].target else 1
    return sum(values)


def best_fire(table: Table, unit: Unit, targets: Sequence[Unit]) -> float:
    """An estimate of the best Fire at any of some targets."""
    by_id, best = {target.id: target for target in targets}, dict[str, float]()
    for shot in shots.singles(table, unit, targets):
        value = of_attack(table, unit, pools.attack(table, unit, shot, by_id[shot.target]))
        best[shot.weapon] = max(value, best.get(shot.weapon, 0))
    first, second, *_ = *sorted(best.values(), reverse=True), 0.0, 0.0
    return first if unit.figures or shots.is_at_half_crew(table, unit) else first + 0.7 * second


def casualty_chance(table: Table, unit: Unit, target: Unit) -> float:
    """That its best shot at an infantry unit puts a figure down."""
    attacks = (pools.attack(table, unit, shot, target) for shot in shots.singles(table, unit, [target]))
    return max((1 - odds.of_attack(table, attack).get("0", 0) for attack in attacks), default=0)


def of_unseen(table: Table, enemy: Unit, target: Unit, cover_dice: int) -> float:
    """Roughly, the share of an infantry unit that would fall to infantry that has yet to come into sight."""
    own, theirs, able = table.profile(target), table.profile(enemy), len(target.able)
    dice = sum(1 + table.world.weapons[figure.weapon].squad_dice for figure in enemy.figures if figure.is_able)
    dice = min(pools.MOST_DICE, dice + max(0, theirs.tech - own.tech) + target.marks.rapid + (cover_dice < 0))
    guard = min(pools.MOST_DICE, min(able, dice) + own.body_armour + max(0, cover_dice))
    spread = enumerate(odds.hits(dice, theirs.quality, guard, own.quality))
    return sum(chance * (1 if down >= able else table.weights.lasting * down / able) for down, chance in spread)


def of_assault(table: Table, unit: Unit, quarry: Unit) -> float:
    """What a charge that arrives is likely to gain, less what it is likely to lose."""
    stands = odds.of_morale(len(quarry.able), quarry.morale)
    routed = worth(table, quarry) + 1 if quarry.pinned else 2 * pinning(table, quarry)
    melee = _of_blows(table, unit, quarry) - _of_blows(table, quarry, unit)
    return (1 - stands) * routed + stands * MELEE_ROUNDS * melee


def _of_blows(table: Table, unit: Unit, enemy: Unit) -> float:
    """A melee goes on until one side is gone, so each figure that falls also loosens its hold on the ground."""
    blows, guard = pools.melee(table, unit, enemy)
    able, spread = len(enemy.able), odds.hits(blows.dice, blows.die, guard.dice, guard.die)
    share = sum(chance * min(count, able) for count, chance in enumerate(spread)) / able
    return (worth(table, enemy) + pinning(table, enemy)) * share
