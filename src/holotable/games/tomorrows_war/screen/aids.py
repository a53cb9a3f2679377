"""What a screen shows beside a decision, before the player has picked anything."""

from msgspec import Struct, field

from holotable.engine.decisions import Decision, Plan
from holotable.games.tomorrows_war import deployment
from holotable.games.tomorrows_war.picks import Pick
from holotable.games.tomorrows_war.screen import offers, words
from holotable.games.tomorrows_war.screen.forms import Offer, Route
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import Point

# The rest are given by picking a unit.
BUTTON_VERBS = ("done", "stay", "hold", "outrun")
ALL_BUTTONS = ("order", "spoil", "arrive")


class Aids(Struct):
    # Answers that need no unit. The last one declines, or carries on.
    buttons: list[Offer]
    # The units that can be picked, and the one to start with.
    actors: list[str]
    unit: str = ""
    # Each possible reactor's best answer, so that all are seen in one prompt.
    leads: list[Offer] = field(default_factory=list)
    zone: tuple[Point, ...] = ()


def aids(table: Table, decision: Decision[Pick]) -> Aids:
    plain = [pick for pick in decision.choices if decision.kind in ALL_BUTTONS or pick.verb in BUTTON_VERBS]
    found = Aids(
        [Offer([pick.key], words.label(table, decision, pick), pick.key) for pick in plain], offers.actors(decision)
    )
    if decision.kind != "activate" and found.actors:
        found.unit = found.actors[0]
    if decision.kind in ("react", "watch"):
        found.leads = [offer for unit in found.actors if (offer := offers.lead(table, decision, unit))]
        if found.leads:
            found.unit = max(found.leads, key=lambda offer: (offer.id == "intercept", offer.chance)).unit
    if decision.kind == "deploy":
        found.zone = deployment.zone(table, decision.about).corners
    return found


def plans(table: Table, decision: Decision[Pick]) -> list[Plan]:
    """Each unit's orders or reactions from where it stands, and its advance on each objective."""
    found = []
    for name in offers.actors(decision):
        unit = table.units[name]
        ready = offers.offered(table, decision, unit).offers
        for goal in table.world.objectives.values() if decision.kind == "activate" else ():
            ready += offers.offered(table, decision, unit, Route((goal,))).offers[:1]
        for offer in ready:
            if offer.choices:
                target = table.units[offer.target].name if offer.target else ""
                found.append(
                    Plan(offer.choices, ", ".join(filter(None, (unit.name, offer.label, target, offer.moment))))
                )
    return found
