"""Whole orders for a unit that has yet to activate: a move, a deed, or both in either order."""

from copy import copy

from msgspec.structs import replace

from holotable.engine.decisions import Refusal
from holotable.games.tomorrows_war import assault, destinations, movement, orders, overwatch, reactions, routes, shots
from holotable.games.tomorrows_war.picks import GO, Trip, at_target, of_unit, to_move
from holotable.games.tomorrows_war.screen import courses, previews, reacting, shooting
from holotable.games.tomorrows_war.screen.courses import Leg
from holotable.games.tomorrows_war.screen.forms import Course, Offer
from holotable.games.tomorrows_war.screen.words import VERBS, about
from holotable.games.tomorrows_war.state import Action, Shot, Unit
from holotable.games.tomorrows_war.table import Table


def trips(table: Table, unit: Unit, noe: bool) -> list[Trip]:
    """Slowest first."""
    altitudes = movement.altitudes(table, unit)
    return [Trip(unit, pace, altitudes[-1] if noe else altitudes[0]) for pace in orders.PACES]


class Drafting:
    """A unit with the move, if any, that the player has given it."""

    def __init__(self, table: Table, unit: Unit, leg: Leg | None) -> None:
        self.table = table
        self.unit = unit
        self.leg = leg
        self.action = _action(unit, leg)
        self.course = _course(table, leg, self.action) if leg else None
        self.move_keys = []
        if leg:
            is_flier = len(movement.altitudes(table, unit)) > 1
            self.move_keys = [to_move(leg.trip.pace, leg.trip.altitude, is_flier).key, leg.key]

    def offers(self, picked: str = "") -> list[Offer]:
        """The first is what confirming does when nothing else is picked."""
        found = [self._plain(), *self._overwatch(), *self._deeds(), *self._fires(picked), *self._assaults()]
        reached = {offer.target for offer in found if not offer.refusal}
        # With no way to attack an enemy, the reason given is the shot's.
        barred = [self._no_shot(each) for each in self.table.known_enemies(self.unit.side) if each.id not in reached]
        return [offer for offer in found if not offer.target or offer.target in reached] + barred

    def _keys(self, *parts: str) -> list[str]:
        return [of_unit("activate", self.unit).key, *parts, GO.key]

    def _confirm(self, deed: str) -> str:
        return f"{'Get out' if self.unit.carrier else 'Move'} and {deed.lower()}" if self.leg else deed

    def _plain(self) -> Offer:
        if not self.leg:
            return Offer(self._keys(), "Hold", id="plain", confirm="Hold", unit=self.unit.id)
        move = self.leg.move
        words = "Get out" if self.unit.carrier else f"Move {about(move.cost)}" if move.cost else "Turn"
        return Offer(
            self._keys(*self.move_keys), "Move only", id="plain", confirm=words, unit=self.unit.id, course=self.course
        )

    def _overwatch(self) -> list[Offer]:
        if self.leg or self.unit.side != self.table.state.initiative:
            return []
        refusal = overwatch.refusal(self.table, self.unit)
        keys = [] if refusal else [of_unit("overwatch", self.unit).key]
        return [Offer(keys, "Overwatch", id="overwatch", confirm="Go on overwatch", unit=self.unit.id, refusal=refusal)]

    def _deeds(self) -> list[Offer]:
        table, unit, found = self.table, self.unit, []
        verbs = ["spot", "spot-and-fire"] if table.hidden(table.world.enemy[unit.side]) else []
        verbs += ["show"] if unit.hidden else ["hide"] if unit.figures else []
        for verb in verbs:
            refusal = None if verb == "show" else orders.part_refusal(table, self.action, verb)
            offer = Offer([], VERBS[verb], id=verb, unit=unit.id, refusal=refusal, course=self.course)
            if not refusal:
                offer.choices = self._keys(*self.move_keys, verb)
                offer.confirm = (
                    "Move, spot and fire" if self.leg and verb == "spot-and-fire" else self._confirm(VERBS[verb])
                )
                offer.previews = previews.of_spotting(table, unit) if verb.startswith("spot") else []
            found.append(offer)
        return found

    def _fires(self, picked: str) -> list[Offer]:
        found = []
        for is_first in (False, True) if self.leg else (False,):
            aim = orders.aim_for(self.table, replace(self.action, fire_first=is_first))
            for offer in [] if aim.unit.carrier else shooting.offers(self.table, aim, picked):
                fire = ["fire", *offer.choices]
                offer.choices = self._keys(*(fire + self.move_keys if is_first else self.move_keys + fire))
                offer.confirm = f"{offer.confirm}, then move" if is_first else self._confirm(offer.confirm)
                offer.moment = "Before moving" if is_first else "After moving" if self.leg else ""
                offer.course = self.course
                found.append(offer)
        return found

    def _assaults(self) -> list[Offer]:
        """A charge finds its own way, or follows the player's if that ends in reach."""
        table, unit, found = self.table, self.unit, []
        for quarry in table.targets(unit.side) if unit.figures and not unit.carrier else ():
            if not quarry.figures:
                continue
            if refusal := assault.refusal(table, unit, quarry):
                found.append(Offer([], "Assault", f"assault {quarry.id}", target=quarry.id, refusal=refusal))
                continue
            trip = assault.trip_for(unit, quarry)
            move = routes.charge(table, trip, self.leg.move.path[1:]) if self.leg else None
            move = move or routes.charge(table, trip)
            assert move is not None
            leg = Leg(trip, move, destinations.drawn(move).key)
            found.append(
                Offer(
                    self._keys(at_target("assault", quarry.id).key, leg.key),
                    "Assault",
                    id=f"assault {quarry.id}",
                    confirm="Assault",
                    unit=unit.id,
                    target=quarry.id,
                    previews=previews.of_assault(table, unit, quarry),
                    course=_course(table, leg, replace(_action(unit, leg), order="assault", quarry=quarry.id)),
                )
            )
        return found

    def _no_shot(self, target: Unit) -> Offer:
        unit = orders.actor(self.table, self.action)
        weapons = shots.weapons_against(self.table, unit, target)
        refusal = shots.shot_refusal(self.table, unit, Shot(weapons[0], target.id), target) if weapons else None
        refusal = refusal or Refusal("vehicle.damage", f"{unit.name} has no weapon to use on {target.name}.")
        return Offer([], "Fire", id=f"none {target.id}", unit=unit.id, target=target.id, refusal=refusal)


def _action(unit: Unit, leg: Leg | None) -> Action:
    return Action(unit.id, has_move=True, move=leg.move, end=leg.move.steps) if leg else Action(unit.id)


def _course(table: Table, leg: Leg, action: Action) -> Course:
    """With what each known enemy that sees the move could do about it."""
    course, unit = courses.course(table, leg), leg.trip.unit
    if unit.hidden:
        for risk in course.risks:
            risk.note = "running reveals you" if leg.trip.pace == "rapid" else "you stay hidden"
        return course
    declared = copy(table)
    declared.state = replace(table.state, action=action)
    openings = reactions.openings(declared, [table.units[risk.unit] for risk in course.risks])
    for risk in course.risks:
        own = [opening for opening in openings if opening.unit.id == risk.unit]
        chances = [(reacting.best_chance(declared, each), each) for each in own if each.kind not in reactions.MOVING]
        if chances:
            risk.harm, opening = max(chances, key=lambda each: each[0])
            risk.first = reactions.winning_chance(declared, opening.unit, unit, opening.kind)
        else:
            risk.note = "no shot" if own else "cannot react"
    course.risks.sort(key=lambda risk: -(risk.harm or 0))
    return course
