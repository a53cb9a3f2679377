"""Choosing targets, shells and what to paint."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from holotable.engine.decisions import total
from holotable.games.centurion import (
    buildings,
    fire,
    infantry,
    opportunity,
    painting,
    picks,
    sight,
    targeting,
    to_hit,
    vulcan,
)
from holotable.games.centurion.components import Side
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.rounds import Round
from holotable.games.centurion.state import Shot, Unit
from holotable.games.centurion.table import D10, Table, chance
from holotable.games.centurion.tactics import goals, holes
from holotable.games.centurion.targeting import MISSILE_RATE, Aim, Sighting
from holotable.geometry.hexes import distance

PAST_A_VULCAN = 0.7
MEN_TO_A_KILL = 6


class Option(Struct):
    """A weapon at a target, with its best shell."""

    aim: Aim
    shot: Shot
    round: Round
    # In scenario points, and as a share of a kill.
    value: float
    share: float


def options(table: Table, unit: Unit, aims: Iterable[Aim], painted: bool | None = None) -> list[Option]:
    """Those worth firing."""
    found = (_option(table, unit, aim, painted) for aim in aims)
    return [option for option in found if option and option.value > 0]


def usual_options(table: Table, unit: Unit) -> list[Option]:
    """As things stand. While an enemy is moving, only those of opportunity fire."""
    key, mover = ("options", unit.id, table.weights), table.state.mover
    if key not in table.known:
        aims = opportunity.aims_at(table, unit, table.units[mover]) if mover else targeting.aims(table, unit)
        table.known[key] = options(table, unit, aims)
    found: list[Option] = table.known[key]
    return found


def burden(table: Table, side: Side, but: Sequence[Unit] = ()) -> dict[str, float]:
    """The kills' worth that a side has declared at each target."""
    load: dict[str, float] = {}
    for unit in table.on_map(side):
        if unit.now.shots and not unit.now.has_fired and all(unit is not each for each in but):
            aimed = [(shot.weapon, shot.target) for shot in unit.now.shots]
            for option in usual_options(table, unit):
                add_to(load, [option] * aimed.count((option.shot.weapon, option.shot.target)))
    return load


def add_to(load: dict[str, float], volley: Iterable[Option]) -> None:
    for option in volley:
        load[option.shot.target] = load.get(option.shot.target, 0.0) + option.share


def best_volley(
    table: Table, unit: Unit, among: Sequence[Option], load: dict[str, float]
) -> tuple[list[Option], float]:
    """The best shots to add to those that the unit has declared, wide shapes before deep ones, and their value."""

    def value(option: Option) -> float:
        aimed = load.get(option.shot.target, 0.0)
        return option.value * (1 + table.weights.massing * aimed if aimed < table.weights.overkill else 0.5 / aimed)

    declared = [targeting.aim_of(table, unit, shot) for shot in unit.now.shots]
    ranked = sorted(among, key=value, reverse=True)
    if unit.now.shots and not unit.is_vehicle:
        ranked = [option for option in ranked if option.shot == unit.now.shots[0]]
    best: tuple[list[Option], float] = [], 0.0
    # Whatever is declared first binds the rest, so each target, or each weapon of a squad, gets its go at being first.
    for lead in dict.fromkeys(_lead(unit, option) for option in ranked):
        taken, volley = [*declared], []
        for option in sorted(ranked, key=lambda option: _lead(unit, option) != lead):
            while targeting.conflict(unit, option.aim, taken) is None:
                taken.append(option.aim)
                volley.append(option)
        if (worth := sum(map(value, volley))) > best[1]:
            best = volley, worth
    return sorted(best[0], key=lambda option: depth(option.round)), best[1]


def picks_of(unit: Unit, volley: Iterable[Option]) -> list[Pick]:
    return [picks.shoot(unit.id, option.shot.weapon, option.shot.target, option.shot.detail) for option in volley]


def depth(round_: Round) -> int:
    return max((down for down, _ in round_.shape), default=0)


def best_paint(table: Table, unit: Unit, unpainted: dict[str, float]) -> tuple[str, float]:
    """The target that it gains most by painting, and the gain over what the unit would do instead.

    `unpainted` has the chance that the painters before it all fail, for each of their targets.
    """
    best = "", 0.0
    for found in painting.targets(table, unit):
        if gain := _paint_gain(table, unit.side, found) * unpainted.get(found.target, 1.0):
            gain *= paint_chance(table, unit, found.target)
            best = max(best, (found.target, gain), key=lambda pair: pair[1])
    if unit.is_vehicle or not best[0]:
        return best
    instead = usual_worth(table, unit)
    return (best[0], best[1] - instead) if best[1] > instead else ("", 0.0)


def paint_chance(table: Table, unit: Unit, target: str) -> float:
    return chance(total(to_hit.paint_terms(table, unit, target)))


def still_unpainted(table: Table, side: Side) -> dict[str, float]:
    unpainted: dict[str, float] = {}
    for unit in table.on_map(side):
        if target := unit.now.paints:
            unpainted[target] = unpainted.get(target, 1.0) * (1 - paint_chance(table, unit, target))
    return unpainted


def _lead(unit: Unit, option: Option) -> tuple[str, str]:
    return option.shot.target, "" if unit.is_vehicle else option.shot.weapon


def _paint_gain(table: Table, side: Side, target: Sighting) -> float:
    """How much more the side's fire would be worth with it painted."""
    key = "paint-gain", side, target.target, table.weights
    if key not in table.known:
        near = [unit for unit in table.on_map(side) if distance(unit.hex, target.hex) <= targeting.LONGEST_RANGE]
        table.known[key] = sum(_gain_for(table, unit, target.target) for unit in near)
    gain: float = table.known[key]
    return gain


def _gain_for(table: Table, unit: Unit, target: str) -> float:
    found, can_fire = targeting.sighting(table, unit, target), (None, targeting.NOT_PAINTED)
    if targeting.shelter(table, unit, found.unit, found.hex):
        return 0.0
    mounts = [
        each for each in targeting.weapons(table, unit) if targeting.objection(table, unit, each, found) in can_fire
    ]
    among = options(table, unit, [Aim(mount, found) for mount in mounts], painted=True)
    if not among:
        return 0.0
    painted = best_volley(table, unit, among, {})[1]
    # A little for a target that it would not yet choose, as massed fire may change that.
    return max(painted - usual_worth(table, unit), painted / 50)


def usual_worth(table: Table, unit: Unit) -> float:
    key = "worth", unit.id, table.weights
    if key not in table.known:
        table.known[key] = best_volley(table, unit, usual_options(table, unit), {})[1]
    worth: float = table.known[key]
    return worth


def _option(table: Table, unit: Unit, aim: Aim, painted: bool | None) -> Option | None:
    target, kind, best = aim.sighting.unit, aim.mount.weapon.kind, None
    if target is None and not garrison(table, aim.sighting.hex):
        return None
    is_late = table.state.turn >= table.last_turn - 1
    for detail in targeting.details(unit, aim):
        shot = Shot(aim.mount.key, aim.sighting.target, detail)
        odds = chance(total(to_hit.terms_of(table, unit, aim, detail, painted)))
        if kind in MISSILE_RATE and odds < table.weights.missile_chance and not is_late:
            continue
        round_, hits = fire.round_of(table, unit, shot), odds * to_hit.attacks(table, unit, shot)
        if target is None:
            share, value = _against_building(table, unit.side, aim.sighting.hex, round_)
        elif target.is_vehicle:
            share = _against_vehicle(table, unit, target, shot, round_)
            value = share * goals.worth(table, target)
        else:
            shares = [(each, _against_infantry(table, each, round_)) for each in fire.struck_by(table, target, round_)]
            share, value = _against_infantry(table, target, round_), _net(table, unit.side, shares)
        if best is None or hits * value > best.value:
            best = Option(aim, shot, round_, hits * value, hits * share)
    return best


def _against_vehicle(table: Table, unit: Unit, target: Unit, shot: Shot, round_: Round) -> float:
    if chosen := to_hit.chosen_section(table, unit, shot):
        share = holes.worth_of_hit(table, target, round_, chosen)
    elif sight.is_from_below(unit, target):
        sections = to_hit.sections(table, unit, shot).items()
        share = sum(odds * holes.worth_of_hit(table, target, round_, section) for section, odds in sections)
    else:
        turret = to_hit.turret_die(target) / 10
        share = turret * holes.worth_of_hit(table, target, round_, "turret")
        share += (1 - turret) * holes.worth_of_hit(table, target, round_, sight.attacked_side(unit, target))
    return share * PAST_A_VULCAN if round_.kind in MISSILE_RATE and vulcan.numbers(table, target) else share


def _against_infantry(table: Table, target: Unit, round_: Round) -> float:
    dead = sum(min(target.men, infantry.casualties(table, target, round_.casualties, die)) for die in D10) / len(D10)
    return dead / min(MEN_TO_A_KILL, target.men)


def _against_building(table: Table, side: Side, hex: int, round_: Round) -> tuple[float, float]:
    """A squad falls with its level, and hits come from the top down. An installation falls with its bottom one."""
    armor, levels = table.field.buildings[hex].armor, buildings.standing(table, hex)
    left = [armor - gone.bit_count() for gone in levels]
    shares = [
        (unit, min(1.0, len(round_.shape) / max(1, sum(left[0 if unit.is_vehicle else unit.storey - 1 :]))))
        for unit in garrison(table, hex)
    ]
    return max(share for _, share in shares), _net(table, side, shares)


def garrison(table: Table, hex: int) -> list[Unit]:
    if "garrisons" not in table.known:
        table.known["garrisons"] = [unit for unit in table.units.values() if unit.storey and unit.hex]
    return [unit for unit in table.known["garrisons"] if unit.hex == hex]


def _net(table: Table, side: Side, shares: Iterable[tuple[Unit, float]]) -> float:
    return sum(share * goals.worth(table, unit) * (-2 if unit.side == side else 1) for unit, share in shares)
