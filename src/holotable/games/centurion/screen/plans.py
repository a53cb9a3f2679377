"""Ready-made runs of choices: suggested moves, routes, and orders for a unit, a platoon or the force."""

from holotable.engine.decisions import Decision, Plan
from holotable.games.centurion import routes
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.scenario import COMPASS_NAMES
from holotable.games.centurion.screen.aids import DECLARING, Offer, actors
from holotable.games.centurion.screen.drafts import Draft
from holotable.games.centurion.screen.labels import label
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.tactics import manoeuvre, suggestions
from holotable.geometry.hexes import name_of


def plans(table: Table, decision: Decision[Pick]) -> list[Plan]:
    """At "move", a suggestion for the next unit. Once a move has begun, every route that risks no crash."""
    if decision.kind == "move":
        unit = table.units[actors(decision)[0]]
        return [Plan(suggested_move(table, decision, unit), f"The suggested move for {unit.name}")]
    if decision.kind == "steer":
        return _routes(table, decision)
    if decision.kind in DECLARING:
        return _orders(table, decision)
    return []


def suggested_move(table: Table, decision: Decision[Pick], unit: Unit) -> list[str]:
    if decision.kind == "steer":
        return manoeuvre.best_continuation(table, decision.about).keys
    return suggestions.move_order(table, unit)


def offer_of(table: Table, decision: Decision[Pick], keys: list[str]) -> Offer | None:
    """Keys as a button, named for the first of them."""
    first = next((pick for pick in decision.choices if keys[:1] == [pick.key]), None)
    if first is None:
        return None
    unloads = first.verb == "hold" and any(key.startswith("dismount ") for key in keys)
    return Offer(keys, label(table, decision, first) + " and dismount" * unloads)


def _routes(table: Table, decision: Decision[Pick]) -> list[Plan]:
    found = []
    for ending in routes.endings(table, decision.about.unit, decision.about):
        if not (ending.risk or ending.grounds) and (keys := routes.route(table, ending).keys):
            facing = f", facing {COMPASS_NAMES[ending.facing]}" if ending.move.unit.is_vehicle else ""
            found.append(Plan(keys, f"{'Off the map by' if ending.exits else 'To'} {name_of(ending.hex)}{facing}"))
    return found


def _orders(table: Table, decision: Decision[Pick]) -> list[Plan]:
    draft = Draft(table, decision)
    draft.suggest(draft.units)
    orders = draft.orders()
    found = [Plan(order.choices, f"{order.unit} at {' and '.join(order.targets)}: {order.label}") for order in orders]
    if decision.kind == "opportunity" or not orders:
        return found
    for platoon in dict.fromkeys(table.units[order.unit].platoon for order in orders):
        keys = [key for order in orders if table.units[order.unit].platoon == platoon for key in order.choices]
        found.append(Plan(keys, f"The suggested orders for {table.platoon_name(platoon)}"))
    return [*found, Plan(draft.plan(orders), "The suggested orders for the whole force")]
