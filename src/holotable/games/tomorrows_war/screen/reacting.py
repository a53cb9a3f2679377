"""Whole reactions: the kind, the point of the enemy's move at which it comes, and its shots or its path."""

from collections.abc import Sequence

from msgspec.structs import replace

from holotable.engine.decisions import Refusal
from holotable.games.tomorrows_war import declarations, measure, reactions, sight
from holotable.games.tomorrows_war.picks import Aim, Opening, Pick, Trip, of_unit
from holotable.games.tomorrows_war.screen import courses, previews, shooting
from holotable.games.tomorrows_war.screen.forms import Offer, Route
from holotable.games.tomorrows_war.screen.words import VERBS, about
from holotable.games.tomorrows_war.table import Table


def shots_for(table: Table, aim: Aim, picked: str = "") -> list[Offer]:
    """The answers to a "target" decision, best first."""
    if not aim.steps:
        return shooting.best_first(shooting.offers(table, aim, picked))
    points, found = reactions.points(table, aim.unit, aim.steps), []
    poses = {step: reactions.mover_at(table, step) for step in points}
    sight.seen_among(table, aim.unit, list(poses.values()))
    for step, words in points.items():
        for offer in shooting.offers(table, replace(aim, targets=(poses[step],)), picked, step):
            offer.moment = words.capitalize() if len(points) > 1 else ""
            found.append(offer)
    best = max(found, key=lambda offer: offer.chance or 0).id if found else ""
    # The moments of each stay in the order of the path.
    return sorted(found, key=lambda offer: offer.id != best)


def best_chance(table: Table, opening: Opening) -> float:
    return max((offer.chance or 0 for offer in shots_for(table, reactions.aim_for(table, opening))), default=0)


def fires(table: Table, aim: Aim, picked: str = "") -> list[Offer]:
    """The same, declared from a "react" or "watch" decision, with the test that comes first."""
    found = shots_for(table, aim, picked)
    for offer in found:
        offer.choices.insert(0, of_unit(aim.kind, aim.unit).key)
        offer.id = f"{aim.kind} {offer.id}"
        test = previews.of_test(table, aim.unit, aim.kind, table.units[offer.target])
        if aim.kind == "opportunity" and table.state.phase == "action":
            test.note = f"Opportunity fire gives up the activation of {aim.unit.name}."
        elif table.state.phase == "action" and aim.kind == "fire" and not aim.unit.marks.reacted:
            test.note = f"If it reacts, {aim.unit.name} does not activate in the end phase."
        offer.previews.append(test)
    return found


def _pick(table: Table, opening: Opening, noe: bool, step: int | None = None) -> Pick:
    return declarations.picks_for(table, opening, step)[-1 if noe else 0]


def _trip(table: Table, opening: Opening, noe: bool) -> Trip:
    return reactions.trip_for(table, opening, _pick(table, opening, noe).altitude)


def trips(table: Table, openings: Sequence[Opening], noe: bool) -> list[Trip]:
    """Where a unit may move, a plain reaction being the freer."""
    return [_trip(table, each, noe) for each in openings if each.kind in reactions.MOVING][:1]


def offers(table: Table, openings: Sequence[Opening], route: Route | None, noe: bool, picked: str) -> list[Offer]:
    """All of one unit's reactions. With a route its moves come first, and otherwise last."""
    moves, intercepts, shots = [], [], []
    firing = [each for each in openings if each.kind == "fire" or each.kind in reactions.WATCHING]
    for opening in openings:
        if opening.kind in reactions.MOVING:
            moves += _moves(table, opening, route, noe)
        elif opening.kind == "intercept":
            intercepts.append(_intercept(table, opening))
    for opening in firing:
        for offer in fires(table, reactions.aim_for(table, opening), picked):
            if len(firing) > 1 and opening.kind != "fire":
                offer.label = f"{VERBS[opening.kind]}: {offer.label}"
            shots.append(offer)
    return [*moves, *intercepts, *shots] if route else [*intercepts, *shots, *moves]


def _intercept(table: Table, opening: Opening) -> Offer:
    unit, preview = opening.unit, previews.of_intercept(table, opening.unit, table.active)
    keys = [of_unit("intercept", unit).key]
    return Offer(
        keys,
        "Point defence",
        "intercept",
        confirm="Use point defence",
        unit=unit.id,
        chance=preview.chance,
        previews=[preview],
    )


def _moves(table: Table, opening: Opening, route: Route | None, noe: bool) -> list[Offer]:
    unit, kind, words = opening.unit, opening.kind, VERBS[opening.kind]
    rule = "atgm.retreat" if kind == "retreat" else "reaction.options"
    leg = (
        courses.follow(table, [_trip(table, opening, noe)], route)
        if route
        else Refusal(rule, f"Drag {unit.name} to where it should go.")
    )
    if isinstance(leg, Refusal):
        return [Offer([], words, kind, unit=unit.id, refusal=leg)]
    course, found = courses.course(table, leg), []
    points = reactions.points(table, unit, opening.steps)
    for step, moment in points.items():
        key = _pick(table, opening, noe, None if step == opening.steps[0] else step).key
        found.append(
            Offer(
                [key, leg.key],
                words,
                kind,
                moment=moment.capitalize() if len(points) > 1 else "",
                confirm=f"{words} {about(leg.move.cost)}",
                unit=unit.id,
                previews=[] if unit.hidden else [previews.of_test(table, unit, kind, table.active)],
                course=course,
                aim=measure.handle(mover) if (mover := reactions.mover_at(table, step)).spots else None,
            )
        )
    return found
