"""Painting and fire orders that a player has in mind for the whole force, before any is declared."""

from collections import Counter
from collections.abc import Iterable

from holotable.engine.decisions import Decision, Plan, total
from holotable.games.centurion import opportunity, painting, picks, targeting, to_hit
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.screen.aids import actors
from holotable.games.centurion.screen.previews import PAINT, SHELL_WORDS, round_key
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table, chance
from holotable.games.centurion.tactics import suggestions

_CLOSING = {"paint": picks.DONE_PAINTING, "fire": picks.DONE_FIRING, "opportunity": picks.DECLINE}


class Order(Plan):
    """One unit's whole declaration."""

    unit: str
    targets: list[str]
    # The hits to expect; or the chance of painting.
    hits: float
    # Its first round, as previews name it.
    round: str


class Draft:
    """Holds only what the rules would accept."""

    def __init__(self, table: Table, decision: Decision[Pick], keys: Iterable[str] = ()) -> None:
        self.table, self.decision = table, decision
        self.units = [table.units[name] for name in actors(decision)]
        self._offered: dict[str, list[Pick]] = {}
        wanted = list(keys)
        self.picks = {unit.id: self.legal(unit, wanted) for unit in self.units}

    def offered(self, unit: Unit) -> list[Pick]:
        """All that the unit could declare first: at the nearest unit first, and at buildings last."""
        if unit.id not in self._offered:
            found = self._first_picks(unit)
            ranges = {name: targeting.sighting(self.table, unit, name).range for name in {p.target for p in found}}
            self._offered[unit.id] = sorted(found, key=lambda p: (p.target.isdigit(), ranges[p.target], p.target))
        return self._offered[unit.id]

    def legal(self, unit: Unit, keys: Iterable[str]) -> list[Pick]:
        """Those of the keys that the unit can declare together, the earlier ones first."""
        own = [key for key in keys if key.startswith((f"shoot {unit.id} ", f"paint {unit.id} "))]
        by_key = {pick.key: pick for pick in self.offered(unit)} if own else {}
        taken: list[Pick] = []
        for pick in (by_key[key] for key in own if key in by_key):
            declared = [picks.shot_of(each) for each in taken]
            if not taken or (pick.weapon and not targeting.refusal(self.table, unit, picks.shot_of(pick), declared)):
                taken.append(pick)
        return taken

    def suggest(self, units: list[Unit], target: str = "") -> None:
        """Fresh orders. Given a target, a unit that cannot reach it keeps the order that it has."""
        if target:
            units = [unit for unit in units if any(pick.target == target for pick in self.offered(unit))]
        if self.decision.kind == "paint":
            suggested = [] if target else suggestions.paint_orders(self.table, units)
        else:
            mover = self.decision.about
            suggested = suggestions.fire_orders(self.table, units, mover.id if mover else target or None)
        keys = [pick.key for order in suggested for pick in order.picks]
        for unit in units:
            # Told to attack, a unit does so even where the computer would hold its fire.
            insisted = [pick.key for pick in self.offered(unit) if pick.target == target] if target else []
            self.picks[unit.id] = self.legal(unit, keys) or self.legal(unit, insisted)

    def repeat(self, units: list[Unit]) -> None:
        for unit in units:
            self.picks[unit.id] = self.last_turn(unit) or self.picks[unit.id]

    def last_turn(self, unit: Unit) -> list[Pick]:
        """As much of its fire of the turn before as it can declare again."""
        return self.legal(unit, [picks.shoot(unit.id, s.weapon, s.target, s.detail).key for s in unit.last_shots])

    def orders(self) -> list[Order]:
        return [self._order(unit, self.picks[unit.id]) for unit in self.units if self.picks[unit.id]]

    def plan(self, orders: list[Order]) -> list[str]:
        """Every order, and then the end of the side's declarations."""
        keys = [key for order in orders for key in order.choices]
        return keys if len(orders) == len(self.units) else [*keys, _CLOSING[self.decision.kind].key]

    def chance_of(self, unit: Unit, pick: Pick) -> float:
        if pick.verb == "paint":
            return chance(total(to_hit.paint_terms(self.table, unit, pick.target)))
        return chance(total(to_hit.terms(self.table, unit, picks.shot_of(pick))))

    def round_of(self, unit: Unit, pick: Pick) -> str:
        return PAINT if pick.verb == "paint" else round_key(self.table, unit, picks.shot_of(pick))

    def _first_picks(self, unit: Unit) -> list[Pick]:
        table = self.table
        if self.decision.kind == "paint":
            return [picks.of_target("paint", unit.id, found.target) for found in painting.targets(table, unit)]
        if self.decision.kind == "opportunity":
            return targeting.picks_for(unit, opportunity.aims_at(table, unit, self.decision.about))
        return targeting.shots(table, unit)

    def _order(self, unit: Unit, chosen: list[Pick]) -> Order:
        opening = next(pick.key for pick in self.decision.choices if pick.unit == unit.id)
        keys, targets = [opening, *(pick.key for pick in chosen)], list(dict.fromkeys(p.target for p in chosen))
        round_ = self.round_of(unit, chosen[0])
        if self.decision.kind == "paint":
            words = f"Paints {self.table.name_of(targets[0])}"
            return Order(keys, words, unit.id, targets, self.chance_of(unit, chosen[0]), round_)
        counts = Counter(self._weapon_words(unit, pick) for pick in chosen)
        words = ", ".join(
            name if count == 1 else f"{count} \N{MULTIPLICATION SIGN} {name}" for name, count in counts.items()
        )
        hits = sum(self.chance_of(unit, p) * to_hit.attacks(self.table, unit, picks.shot_of(p)) for p in chosen)
        words = f"Leaves hiding: {words}" if unit.concealed else words
        return Order([*keys, picks.DECLARE.key], words, unit.id, targets, hits, round_)

    def _weapon_words(self, unit: Unit, pick: Pick) -> str:
        weapon = targeting.mount_of(self.table, unit, pick.weapon).weapon
        name = weapon.kind.upper() if weapon.kind in targeting.MISSILE_RATE else weapon.name
        return f"{name} {SHELL_WORDS.get(pick.detail, f'on the {pick.detail}')}" if pick.detail else name
