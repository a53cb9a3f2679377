"""For every square at once: what an enemy could do to a unit there, and what the unit could do to it."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from holotable.engine.decisions import total
from holotable.games.night_of_man import damage, totals
from holotable.games.night_of_man.assault import ASSAULT_PLUS
from holotable.games.night_of_man.components import MILITIA
from holotable.games.night_of_man.movement import FAST_MOVE_BONUS
from holotable.games.night_of_man.powers import CONFUSION_REACH
from holotable.games.night_of_man.scenario import Facing
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.table import Action, Table
from holotable.games.night_of_man.tactics import harm, travel, weights
from holotable.games.night_of_man.targeting import BLAST_REACH, POWER_WEAPONS
from holotable.games.night_of_man.totals import Shot
from holotable.games.night_of_man.world import World

MOST_KEPT = 3000
# Range, cover and flank: all that a shot's odds take from where the two units stand.
Line = tuple[int, int, bool]


@lru_cache(maxsize=4)
def _shelves(world: World) -> tuple[dict[Hashable, Any], dict[Hashable, dict[Line, float]]]:
    """Maps and duels, shared by all games of a scenario. Each is a pure function of its key."""
    return {}, {}


class FieldsOfFire:
    """Each map gives the share of the target that one attack would take; less where the firer must move first."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._maps, self._duels = _shelves(table.world)
        for shelf in (self._maps, self._duels):
            if len(shelf) > MOST_KEPT:
                shelf.clear()
        self._ground = (table.field, *table.state.wrecks)
        self._kinds: dict[str, tuple[str, str]] = {}

    def incoming(self, firer: Unit, target: Unit, facing: Facing | None) -> list[float]:
        """By the target's square."""
        return self._map(firer, target, firer.square, facing, True, False)

    def outgoing(self, firer: Unit, target: Unit, moving: bool = False) -> list[float]:
        """By the firer's square."""
        return self._map(firer, target, target.square, target.facing, False, moving)

    def threat(self, firer: Unit, target: Unit, facing: Facing | None) -> list[float]:
        """As `incoming`, or the assault that the firer could make instead, which needs no sight."""
        table, shots = self._table, self.incoming(firer, target, facing)
        likelihood, profile = table.weights.onrush, table.profile(firer)
        if not (likelihood and profile.can_assault) or firer.handler:
            return shots
        key = self._ground, self._kind(firer)[0], self._kind(target)[1], firer.square, facing, likelihood
        shares: list[float] | None = self._maps.get(key)
        if shares is None:
            shares, loss = [*shots], likelihood * _assault(table, firer, target)
            for cost, square in travel.reach(
                table.field, profile.type.move_class, (firer.square,), firer.side == MILITIA
            ):
                if cost <= profile.mf + FAST_MOVE_BONUS:
                    shares[square] = max(shares[square], loss * (1 if cost <= profile.mf else weights.FAST_CHARGE))
            self._maps[key] = shares
        return shares

    def shelled(self, target: Unit) -> list[float]:
        """By the target's square, what Artillery would take."""
        key = self._ground, self._kind(target)[1]
        shares: list[float] | None = self._maps.get(key)
        if shares is None:
            by_cover = {cover: _shelled(self._table, target, cover) for cover in set(self.cover())}
            shares = self._maps[key] = [by_cover[cover] for cover in self.cover()]
        return shares

    def _kind(self, unit: Unit) -> tuple[str, str]:
        """All that matters of a unit as a firer, and as a target."""
        if unit.id not in self._kinds:
            armed = f"{unit.type} {unit.reduced} {unit.build}"
            self._kinds[unit.id] = armed, f"{armed} {unit.shaken} {unit.wounds} {unit.charging}"
        return self._kinds[unit.id]

    def _map(
        self, firer: Unit, target: Unit, fixed: int, facing: Facing | None, is_incoming: bool, moving: bool
    ) -> list[float]:
        pair = self._kind(firer)[0], self._kind(target)[1], moving
        key = self._ground, pair, fixed, facing, is_incoming
        shares: list[float] | None = self._maps.get(key)
        if shares is None:
            lines, examples, sight = self._lines(target, fixed, facing, is_incoming)
            duel = self._duels.setdefault(pair, {})
            for line, other in examples.items():
                if line not in duel:
                    origin, square = (fixed, other) if is_incoming else (other, fixed)
                    placed = replace(target, square=square, facing=facing)
                    duel[line] = _attack(self._table, replace(firer, square=origin), placed, moving)
            unseen = 0.0 if moving else weights.UNSEEN
            shares = [
                duel[line] if is_seen else duel[line] * unseen for line, is_seen in zip(lines, sight, strict=True)
            ]
            self._maps[key] = shares
        return shares

    def _lines(
        self, target: Unit, fixed: int, facing: Facing | None, is_incoming: bool
    ) -> tuple[list[Line], dict[Line, int], list[int]]:
        """The line between one square and each other, a square for each kind of line, and which are in sight."""
        key = self._ground, fixed, facing, is_incoming
        found: tuple[list[Line], dict[Line, int], list[int]] | None = self._maps.get(key)
        if found is None:
            table, field = self._table, self._table.field
            cover, wall = self.cover(), field.chart["wall"].cover
            placed, lines = replace(target, facing=facing), []
            for other, reach in enumerate(table.distance[fixed]):
                origin, placed.square = (fixed, other) if is_incoming else (other, fixed)
                shelter = cover[placed.square] + wall * field.is_behind_wall(origin, placed.square)
                lines.append(_line(reach, shelter, facing is not None and totals.is_flanked(table, placed, origin)))
            seen = table.sight.seen_from(fixed)
            sight = [seen >> other & 1 for other in range(len(lines))]
            found = self._maps[key] = lines, {line: other for other, line in enumerate(lines)}, sight
        return found

    def cover(self) -> list[int]:
        """The CF of each square."""
        cover: list[int] | None = self._maps.get(self._ground)
        if cover is None:
            squares = range(self._table.field.grid.size)
            cover = self._maps[self._ground] = [total(totals.square_cover(self._table, n)) for n in squares]
        return cover


@lru_cache(maxsize=4096)
def _line(reach: int, cover: int, is_flank: bool) -> Line:
    """One object for equal lines, which keeps the shelves small."""
    return reach, cover, is_flank


def _shelled(table: Table, target: Unit, cover: int) -> float:
    profile, odds = table.profile(target), harm.full_deck(table.world)
    strength = max(card.strength or 0 for card in table.cards.values())
    if profile.is_hard:
        effects = odds.effects(None, False, strength, profile.af)
        return weights.SHAKE * (effects["shake"] + effects["penetrate"]) * damage.is_shakable(table, target)
    cards = strength - cover + totals.DIFFICULT_TARGET.value * ("difficult-target" in profile.abilities)
    return harm.expected(odds.hits(cards), harm.ladder(table, target))


def _assault(table: Table, attacker: Unit, target: Unit) -> float:
    profile, odds, losses = table.profile(attacker), harm.full_deck(table.world), harm.ladder(table, target)
    cards = (profile.best_hef or 0) + ASSAULT_PLUS.value * ("assault-plus" in profile.abilities)
    more = totals.EXPLOSIVE_ROUNDS.value * (profile.power == "explosive-rounds")
    plain, powered = (harm.expected(odds.hits(each, in_assault=True), losses) for each in (cards, cards + more))
    return plain + weights.POWER_CARD * (powered - plain)


def _attack(table: Table, firer: Unit, target: Unit, moving: bool) -> float:
    """The best that one action could do, with a full deck and no help."""
    reach, odds = table.distance[firer.square][target.square], harm.full_deck(table.world)
    profile, is_hard = table.profile(firer), table.profile(target).is_hard
    if not reach or not (is_hard or reach < len(table.world.he_range)):
        return 0.0
    action = Action(firer.side, "fire")
    shots = [Shot(action, firer, target, weapon, firer.square, moving=moving) for weapon in profile.weapons]

    def share(shot: Shot) -> float:
        is_armed = (shot.weapon.apf if is_hard else shot.weapon.hef) is not None
        return odds.of_shot(table, shot, unaided=True)[0] if is_armed else 0.0

    plain = min(1.0, sum(map(share, shots)))
    if moving:
        return plain
    powered = 0.0
    if profile.power == "explosive-rounds" and not is_hard and shots:
        powered = share(replace(shots[0], mode=profile.power))
    elif profile.power == "hot-shot" or (profile.power == "telekinetic-blast" and reach <= BLAST_REACH):
        powered = share(Shot(action, firer, target, POWER_WEAPONS[profile.power], firer.square, profile.power))
    elif profile.power == "confusion" and reach <= CONFUSION_REACH:
        powered = weights.SHAKE * damage.is_shakable(table, target)
    best = max(plain, plain + weights.POWER_CARD * (powered - plain))
    if not is_hard:
        best = max(best, weights.JOINING * (profile.best_hef or 0))
    if profile.can_assault and reach <= profile.mf:
        chances = odds.hits(profile.best_hef or 0, in_assault=True)
        best = max(best, weights.CHARGE * harm.expected(chances, harm.ladder(table, target)))
    return best
