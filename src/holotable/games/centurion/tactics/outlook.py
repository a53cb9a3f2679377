"""What each hex and facing is worth to the unit that is about to move."""

from collections import defaultdict
from functools import lru_cache

from msgspec import Struct

from holotable.games.centurion import criticals, infantry, sight, targeting, to_hit
from holotable.games.centurion.battlefield import Battlefield
from holotable.games.centurion.chapters import engineers, guns
from holotable.games.centurion.components import ENEMY, SECTIONS, Mode
from holotable.games.centurion.designs import Mount
from holotable.games.centurion.state import RISE, Unit
from holotable.games.centurion.table import Table, chance
from holotable.games.centurion.tactics import goals, holes
from holotable.games.centurion.targeting import LONGEST_RANGE
from holotable.geometry.hexes import DIRECTIONS, bearing, distance, neighbour

# The shield that a shot meets on average, given painting.
USUAL_SHIELD = 3
# A squad is worth having near an enemy to paint it.
SQUAD_PAINTING = 8.0
FRAGILE = 5
# Aloft it shows its thin bottom, and has a turn's climb down before it can dig in.
EXPOSURE: dict[Mode, float] = {"ttf": 1.3, "laf": 1.8}
ALOFT: dict[Mode, float] = {"ttf": 0.5, "laf": 3.0}
# For an engineer in a minefield without a lane, and for a squad where it can sabotage.
CLEARING, SABOTAGE = 2.5, 10.0
MOST_FOES = 12
USUAL_RANGE = 5
# In a table of sight lines, beside the bearings from 0 to 11.
UNSEEN, UNTRACED = 254, 255


class Foe(Struct):
    unit: Unit
    # Where it will probably be when the shooting starts, and how sure that is.
    hex: int
    certainty: float
    # Boxes of damage to expect, by range.
    power: list[float]
    # What a box of damage from each bearing, as the foe sees it, is worth.
    prizes: list[float]


class Prospect(Struct):
    """One hex, by facing: the worth of the unit's own fire, and of the fire that it would draw in the open."""

    gains: list[float]
    losses: list[float]
    position: float


class Outlook:
    """It reads nothing that changes within the unit's own move, short of a die roll, so it lasts for that move."""

    def __init__(self, table: Table, unit: Unit) -> None:
        self.table, self.unit = table, unit
        self.objective = goals.objective(table.world, unit.side)
        self.turns_left = table.last_turn - table.state.turn
        self.pace = max(1, criticals.thrust(*table.record(unit))) if unit.is_vehicle else 2
        self.worth = unit.price + table.weights.presence + sum(each.price for each in table.passengers(unit))
        if table.state.leaders[unit.side].seat == unit.id:
            self.worth += 2 * goals.CENTURION
        if self.objective.is_fragile:
            self.worth *= FRAGILE
        # A gun and a fire control officer do their work from afar.
        self.hangs_back = unit.officer or guns.mount_of(table, unit) is not None
        self.foes = [_foe(table, each) for each in table.on_map(ENEMY[unit.side]) if each.kind != "crew"]
        self.crowding = _crowding(table, unit)
        mounts = targeting.weapons(table, unit) if not unit.submerged else []
        self.all_round = _power(table, unit, [each for each in mounts if each.place in (None, "turret")])
        self.forward = _power(table, unit, [each for each in mounts if each.place not in (None, "turret")])
        self.frailties = _frailties(table, unit)
        self._prospects: dict[tuple[int, int], Prospect] = {}
        self._ways: dict[int, tuple[int, int]] = {}
        self._lines: dict[int, list[bytearray]] = {}
        # Kept for `manoeuvre`, which weighs the same endings again at each hex of a move.
        self.promises: dict[object, dict[int, float]] = {}

    def value(self, hex: int, facing: int, hull_down: bool = False, storey: int = 0, mode: Mode = "nf") -> float:
        if mode != "nf":
            aloft = self._prospects.get((hex, RISE[mode])) or self._survey(hex, RISE[mode])
            return aloft.position + aloft.gains[facing] - aloft.losses[facing] * EXPOSURE[mode] - ALOFT[mode]
        prospect = self._prospects.get((hex, storey)) or self._survey(hex, storey)
        cover = self.table.field.terrain[hex].cover + to_hit.HULL_DOWN * hull_down - 3 * bool(storey)
        return (
            prospect.position
            + prospect.gains[facing]
            - prospect.losses[facing] * (1 + self.table.weights.per_cover * cover)
        )

    def way_to_go(self, hex: int) -> tuple[int, int]:
        """How far it is to where the unit wants to be, and a hex in that direction."""
        if hex not in self._ways:
            self._ways[hex] = self._way_to_go(hex)
        return self._ways[hex]

    def _way_to_go(self, hex: int) -> tuple[int, int]:
        if self.hangs_back and not self.objective.exits:
            return 0, hex
        if self.objective.sites and not self.unit.is_vehicle:
            return min((distance(hex, site), site) for site in self.objective.sites)
        if self.objective.centre is not None:
            return self.objective.distance(hex), self.objective.centre
        nearest = min((foe.hex for foe in self.foes), key=lambda there: distance(hex, there), default=hex)
        return max(0, distance(hex, nearest) - 3), nearest

    def _survey(self, hex: int, storey: int) -> Prospect:
        gains, losses = [0.0] * 6, [0.0] * 6
        field, frailties = self.table.field, self.frailties
        if storey not in self._lines:
            self._lines[storey] = [_lines_to(field, foe.hex, storey, foe.unit.height) for foe in self.foes]
        lines = self._lines[storey]
        ranges = sorted([(distance(hex, foe.hex), number) for number, foe in enumerate(self.foes)])
        for range_, number in ranges[:MOST_FOES]:
            if range_ > LONGEST_RANGE:
                break
            foe, way = self.foes[number], lines[number][hex]
            if way == UNTRACED:
                is_blocked = sight.blocker(field, hex, foe.hex, storey, foe.unit.height)
                way = lines[number][hex] = UNSEEN if is_blocked else bearing(hex, foe.hex) if range_ else 0
            if way == UNSEEN:
                continue
            prize, arcs = foe.prizes[(way + 6) % 12] * foe.certainty, sight.ARCS[way]
            abeam, ahead = prize * self.all_round[range_], prize * (self.all_round[range_] + self.forward[range_])
            threat = foe.power[range_] * foe.certainty * self.table.weights.drawn * self.worth
            for facing in DIRECTIONS:
                gain = ahead if arcs >> facing & 1 else abeam
                if gain > gains[facing]:
                    gains[facing] = gain
                losses[facing] += threat * frailties[way - 2 * facing]
        # However many could fire at it, it can be lost only once.
        losses = [loss / (1 + loss / self.worth) for loss in losses]
        prospect = self._prospects[hex, storey] = Prospect(gains, losses, self._position(hex) + self._duty(hex, storey))
        return prospect

    def _duty(self, hex: int, storey: int) -> float:
        """An engineer's in the enemy's mines, and a squad's on the bottom level of an installation."""
        state, unit = self.table.state, self.unit
        if hex in state.forts and storey == 1 and unit.kind == "squad":
            others = (each for each in self.table.units_in(hex) if each.storey == 1 and each.id != unit.id)
            return 0.0 if any(others) else SABOTAGE
        is_mined = ENEMY[unit.side] in state.mines.get(hex, ()) and hex not in state.lanes and hex != unit.hex
        return CLEARING if is_mined and not storey and engineers.has_gear(self.table, unit) else 0.0

    def _position(self, hex: int) -> float:
        away = self.way_to_go(hex)[0]
        value = -self.table.weights.pull * away - self.crowding.get(hex, 0.0)
        if self.objective.hexes:
            value -= self.table.weights.late_pull * max(0, away - self.pace * max(0, self.turns_left - 1))
            value += self.table.weights.holding * (away == 0 and self.turns_left == 0)
        return value


def outlook(table: Table, unit: Unit) -> Outlook:
    others_moved = sum(each.now.has_moved for each in table.units.values() if each.id != unit.id)
    # With no die rolled, a hidden unit may show itself in the middle of the move, or a squad jump.
    others = others_moved, sum(each.status == "on-map" for each in table.units.values() if each.id != unit.id)
    key = unit.id, table.state.turn, table.state.stage, others, table.chance.counter, unit.submerged, table.weights
    if table.memo.get("outlook-key") != key or table.state.stage != "movement":
        table.memo["outlook-key"], table.memo["outlook"] = key, Outlook(table, unit)
    found: Outlook = table.memo["outlook"]
    return found


@lru_cache(maxsize=1024)
def _lines_to(field: Battlefield, target: int, up: int, target_up: int) -> bytearray:
    """By hex: the bearing of the target from there. It is filled in as lines are traced."""
    return bytearray([UNTRACED]) * field.grid.size


def _crowding(table: Table, unit: Unit) -> dict[int, float]:
    """Bunched units mask each other's ways out, and share a mortar round. Infantry does not mind a vehicle much."""
    costs: dict[int, float] = defaultdict(float)
    for other in table.units.values():
        if other.status == "on-map" and other.id != unit.id and (other.now.has_moved or not other.velocity):
            is_alike = other.is_vehicle == unit.is_vehicle
            costs[other.hex] += table.weights.stacking if is_alike or unit.is_vehicle else table.weights.crowding
            for way in DIRECTIONS if is_alike and other.side == unit.side else ():
                costs[neighbour(other.hex, way)] += table.weights.crowding
    return costs


def _foe(table: Table, unit: Unit) -> Foe:
    hex, is_settled = unit.hex, unit.now.has_moved or not unit.velocity
    for _ in range(0 if is_settled else max(0, unit.velocity)):
        hex = ahead if (ahead := neighbour(hex, unit.facing)) in table.field.grid else hex
    cover = table.field.terrain[hex].cover + to_hit.HULL_DOWN * unit.hull_down - 3 * bool(unit.storey)
    worth = goals.worth(table, unit) * (1 + table.weights.per_cover * cover) * (not unit.submerged)
    frailties = _frailties(table, unit)
    prizes = [worth * frailties[way - 2 * unit.facing] for way in range(12)]
    power = _power(table, unit, targeting.weapons(table, unit) if not unit.withdraws else [])
    return Foe(unit, hex, 1.0 if is_settled else table.weights.unsettled, power, prizes)


def _frailties(table: Table, unit: Unit) -> list[float]:
    """The share of a kill for a box of damage, by its bearing from the unit's facing."""
    if not unit.is_vehicle:
        return [table.weights.per_box * table.weights.squad_frailty] * 12
    by_section = {section: holes.frailty(*table.record(unit), section) for section in SECTIONS}
    per_box = table.weights.per_box
    return [per_box * (0.7 * by_section[side] + 0.3 * by_section["turret"]) for side in sight.SIDES_BY_BEARING]


def firepower(table: Table, unit: Unit) -> float:
    return _power(table, unit, targeting.weapons(table, unit))[USUAL_RANGE]


def _power(table: Table, unit: Unit, mounts: list[Mount]) -> list[float]:
    """The boxes that these weapons mark in a turn, on average, by range."""
    key = "power", tuple(mount.key for mount in mounts), unit.men
    if key not in table.memo:
        table.memo[key] = [_power_at(table, unit, mounts, max(1, range_)) for range_ in range(LONGEST_RANGE + 1)]
    power: list[float] = table.memo[key]
    return power


def _power_at(table: Table, unit: Unit, mounts: list[Mount], range_: int) -> float:
    shapes, each_weapon = table.world.shapes, []
    for weapon in (mount.weapon for mount in mounts if range_ <= mount.weapon.range):
        template = infantry.FIREPOWER[unit.men] if weapon.kind == "small-arms" else weapon.template
        boxes = weapon.damage or len(shapes.get(next(iter(weapon.shells.values()), template), ()))
        each_weapon.append(boxes * chance(to_hit.base(range_) - USUAL_SHIELD * (weapon.kind in to_hit.SHIELDED)))
    if unit.is_vehicle or not mounts:
        return sum(each_weapon)
    return max([2 * each for each in each_weapon] + [SQUAD_PAINTING * (range_ <= 6)])
