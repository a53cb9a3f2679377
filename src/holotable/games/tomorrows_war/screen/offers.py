"""What one unit can do at a decision of any kind, as whole plans."""

from msgspec import Struct, field

from holotable.engine.decisions import Decision, Refusal
from holotable.games.tomorrows_war import deployment, orders, reactions
from holotable.games.tomorrows_war.picks import Aim, Opening, Pick, Trip, place_key
from holotable.games.tomorrows_war.screen import activating, courses, reacting
from holotable.games.tomorrows_war.screen.forms import Course, Offer, Route
from holotable.games.tomorrows_war.screen.words import about
from holotable.games.tomorrows_war.state import Unit
from holotable.games.tomorrows_war.table import Table

NOT_NOW = Refusal("table.choice", "That unit has nothing to decide just now.")


class Offered(Struct):
    offers: list[Offer] = field(default_factory=list)
    # Why the route will not do.
    refusal: Refusal | None = None


def actors(decision: Decision[Pick]) -> list[str]:
    """The units that the player may pick."""
    match decision.kind:
        case "activate" | "react" | "watch":
            return list(dict.fromkeys(pick.unit for pick in decision.choices if pick.unit))
        case "deploy":
            return [decision.about.id]
        case "path" | "target" | "answer" if any(pick.shots for pick in decision.choices) or decision.kind == "path":
            return [decision.about.unit.id]
    return []


def why_not(table: Table, decision: Decision[Pick], unit: Unit) -> Refusal:
    """For one of the side's own units that is not among the actors."""
    if decision.kind == "activate":
        return orders.activation_refusal(table, unit) or NOT_NOW
    if decision.kind not in ("react", "watch"):
        return NOT_NOW
    if refusal := reactions.refusal(table, unit):
        return refusal
    if decision.kind == "watch" and not reactions.watch_kind(table, unit):
        return Refusal("reaction.opportunity", f"{unit.name} is not on overwatch, and has no activation to give up.")
    if decision.kind == "react" and not reactions.has_right(table, unit):
        return Refusal("reaction.end-phase", f"{unit.name} has the initiative, and is not being fired on.")
    return Refusal("reaction.trigger", f"{unit.name} has no sight of that enemy, or no shot at it.")


def _openings(decision: Decision[Pick], unit: Unit) -> list[Opening]:
    return [opening for opening in decision.about if opening.unit.id == unit.id]


def trips(table: Table, decision: Decision[Pick], unit: Unit, noe: bool) -> list[Trip]:
    """The moves that a drag could mean, slowest first."""
    match decision.kind:
        case "activate":
            return activating.trips(table, unit, noe)
        case "react":
            return reacting.trips(table, _openings(decision, unit), noe)
        case "path":
            return [decision.about]
    return []


def offered(
    table: Table, decision: Decision[Pick], unit: Unit, route: Route | None = None, noe: bool = False, picked: str = ""
) -> Offered:
    if decision.kind == "deploy":
        return _placings(table, decision, route)
    if decision.kind == "react":
        found = reacting.offers(table, _openings(decision, unit), route, noe, picked)
        return Offered(found, found[0].refusal if route and found else None)
    if decision.kind == "watch":
        return Offered(reacting.fires(table, watch_aim(table, decision, unit), picked))
    if decision.kind in ("target", "answer"):
        return Offered(reacting.shots_for(table, decision.about, picked))
    leg = courses.follow(table, trips(table, decision, unit, noe), route) if route else None
    if isinstance(leg, Refusal):
        return Offered(refusal=leg)
    if decision.kind == "activate":
        return Offered(activating.Drafting(table, unit, leg).offers(picked))
    if leg is None:
        return Offered()
    words = f"Move {about(leg.move.cost)}"
    return Offered([Offer([leg.key], "Move", "move", confirm=words, unit=unit.id, course=courses.course(table, leg))])


def watch_aim(table: Table, decision: Decision[Pick], unit: Unit) -> Aim:
    aims: list[Aim] = decision.about
    return next(aim for aim in aims if aim.unit.id == unit.id)


def _placings(table: Table, decision: Decision[Pick], route: Route | None) -> Offered:
    """With no route, at the first place listed."""
    unit: Unit = decision.about
    point = route.waypoints[-1] if route and route.waypoints else decision.choices[0].point
    facing = route.facing if route and not unit.figures else None
    assert point is not None
    spots = deployment.check(table, unit, point, facing)
    if isinstance(spots, Refusal):
        # A full zone still has its one listed place.
        return (
            Offered(refusal=spots)
            if route
            else Offered([Offer([decision.choices[0].key], "Set up", "place", confirm="Set up")])
        )
    course = Course((point,), spots, table.world.roll[unit.id].facing if facing is None else facing, unit.altitude)
    ways = (
        {"Set up hidden": False, "Set up in view": True} if deployment.may_hide(table, unit) else {"Set up here": False}
    )
    return Offered(
        [
            Offer([place_key(point, facing, in_view)], words, words, confirm=words, unit=unit.id, course=course)
            for words, in_view in ways.items()
        ]
    )


def lead(table: Table, decision: Decision[Pick], unit: str) -> Offer | None:
    """A possible reactor's likeliest answer, if it has one that needs no path."""
    legal = [offer for offer in offered(table, decision, table.units[unit]).offers if not offer.refusal]
    return max((offer for offer in legal if offer.id == legal[0].id), key=lambda offer: offer.chance or 0, default=None)
