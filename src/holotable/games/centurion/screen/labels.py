"""Each choice in words."""

from collections import Counter

from holotable.engine.decisions import Decision
from holotable.games.centurion import fire, movement, picks, points, vulcan
from holotable.games.centurion.campaign import wording
from holotable.games.centurion.chapters import flight
from holotable.games.centurion.components import SIDE
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.recombining import ITEMS
from holotable.games.centurion.scenario import COMPASS_NAMES
from holotable.games.centurion.screen import support_labels
from holotable.games.centurion.state import Purchase
from holotable.games.centurion.support import Support
from holotable.games.centurion.table import Table, chance
from holotable.geometry.hexes import name_of

_PLAIN = {
    "move-first": "Move first",
    "move-last": "Move last",
    "advance": "Move one more platoon now (3 points)",
    "watch": "Watch for opportunity fire",
    "hold": "Stay put",
    "conceal": "Conceal",
    "exit": "Leave the map",
    "dig": "Dig a crater here",
    "hover": "Hover",
    "declare": "Declare",
    "intercept": "Engage it",
}
_DECLINING = {
    "release": "Later",
    "opportunity": "Hold fire",
    "paint-target": "Paint nothing",
    "intercept": "Let it through",
    "dismount": "Stay aboard",
    "paint": "Paint nothing more",
    "fire": "Fire nothing more",
    "recombine": "Done",
    **support_labels.DECLINING,
}


def label(table: Table, decision: Decision[Pick], pick: Pick) -> str:
    if decision.kind == "refit":
        return wording.label(table, decision, pick)
    if pick.verb in ("done", "decline"):
        return _DECLINING.get(decision.kind, "Decline")
    optional = support_labels.label(table, decision, pick)
    return optional or _PLAIN.get(pick.verb) or _of_moves(table, decision, pick) or _of_others(table, decision, pick)


def _of_moves(table: Table, decision: Decision[Pick], pick: Pick) -> str | None:
    move = decision.about
    match pick.verb:
        case "move":
            unit = table.units[pick.unit]
            speed = f" at velocity {pick.number}" if unit.kind == "grav" else ""
            how = "under water" if pick.detail == "submerged" else f"in {flight.NAMES[flight.mode_of(unit, pick)]}"
            return f"Move {pick.unit}{speed}{f', {how}' if pick.detail else ''}"
        case "mount":
            return f"Board {pick.target}"
        case "ride":
            return f"Ride on {pick.target}"
        case "storey":
            return f"Go to level {pick.number}" if pick.number else "Leave the building"
        case "reveal":
            return f"Bring {pick.unit} out of hiding"
        case "enter":
            return f"Come on at {name_of(pick.hex)}, heading {COMPASS_NAMES[pick.number]}"
        case "step" | "back":
            return f"{'Enter' if pick.verb == 'step' else 'Back into'} {name_of(pick.hex)}"
        case "turn":
            return f"Turn {pick.detail}"
        case "face":
            return f"Face {COMPASS_NAMES[pick.number]}"
        case "stop":
            is_short = move.unit.kind == "grav" and move.points
            return f"Stop with {move.points} VP unspent, and ground" if is_short else "Stop here"
        case "brake":
            return f"Brake to {move.velocity - pick.number}" if pick.number else f"Stay at {move.velocity}"
        case "ground" | "hull-down":
            damage = movement.grounding_damage(table.field, move.unit.hex, move.unit.velocity, move.unit.mode)
            return ("Ground" if pick.verb == "ground" else "Hull down") + (f": {damage} damage" if damage else "")
        case "dismount":
            return f"Dismount {pick.unit}"
        case "split":
            return f"The {pick.detail}"
        case "delay":
            return f"Hold back {table.platoon_name(pick.number)} (3 points)"
        case "release":
            return f"Move {table.platoon_name(pick.number)} now"
    return None


def _of_others(table: Table, decision: Decision[Pick], pick: Pick) -> str:
    match pick.verb:
        case "buy":
            return _force(table, decision, pick)
        case "centurion":
            return table.units[pick.unit].name
        case "crater":
            return f"Crater in {name_of(pick.hex)}"
        case "place":
            return f"Place in {name_of(pick.hex)}" + (f", on level {pick.number}" if pick.number else "")
        case "commit":
            return f"Commit {pick.number or 'none'}"
        case "painter":
            return f"Paint with {pick.unit}"
        case "paint":
            return f"Paint {table.name_of(pick.target)}"
        case "fire":
            return f"Fire with {pick.unit}"
        case "shoot":
            round_ = fire.round_of(table, table.units[pick.unit], picks.shot_of(pick))
            section = f", {pick.detail}" if pick.detail and round_.kind != "gauss" else ""
            return f"{round_.name} at {table.name_of(pick.target)}{section}"
        case "resolve":
            return table.units[pick.unit].name if pick.unit else "All, as declared"
        case "land":
            return "All, as declared" if pick == picks.LAND_ALL else str(decision.about.hits[pick.number].name)
        case "engage" if pick.number:
            number = vulcan.numbers(table, table.units[decision.about.target])[pick.number - 1]
            return f"Engage {pick.number}, at {chance(number):.0%} each"
        case "engage":
            return "Engage none"
        case "transfer":
            return f"{pick.unit} gives {pick.target} {ITEMS[pick.detail]}"
    return pick.key.capitalize()


def _force(table: Table, decision: Decision[Pick], pick: Pick) -> str:
    purchase = points.parse(table.world, SIDE[decision.side], pick.detail)
    assert isinstance(purchase, Purchase)
    designs = table.world.designs
    counts = Counter(unit.type for platoon in purchase.platoons for unit in platoon.units if unit.type in designs)
    words = ", ".join(f"{count} {designs[name].vehicle.name}" for name, count in counts.items())
    words += ", with support" * (purchase.support != Support())
    return f"Dug in on the objective: {words}" if purchase.on_objective else words
