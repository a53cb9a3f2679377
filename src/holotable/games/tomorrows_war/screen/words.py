"""Choices, shots and figures in a player's words."""

from collections.abc import Sequence

from holotable.engine.decisions import Decision
from holotable.games.tomorrows_war.picks import Pick, inches
from holotable.games.tomorrows_war.state import SQUAD, Shot
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import Point, length

VERBS = {
    "activate": "Activate",
    "overwatch": "Overwatch",
    "opportunity": "Opportunity fire",
    "fire": "Fire",
    "move": "Move",
    "retreat": "Retreat",
    "intercept": "Point defence",
    "spot": "Spot",
    "spot-and-fire": "Spot and fire",
    "hide": "Hide",
    "show": "Leave hiding",
    "go": "Carry it out",
    "hold": "Hold fire",
    "stay": "Stay put",
    "outrun": "Outrun it",
    "exit": "Leave the table",
}
EVACUEES = {"civilians": "the civilians", "serious": "the seriously wounded", "wounded": "all the wounded"}


def percent(chance: float) -> str:
    return f"{chance:.0%}"


def about(far: float) -> str:
    """To a tenth of an inch."""
    return inches(round(far, -1))


def weapon_name(table: Table, shot: Shot) -> str:
    if shot.weapon == SQUAD:
        return "Suppress" if shot.is_suppressive else "Squad fire"
    name = table.world.weapons[shot.weapon].name
    return f"Suppress with {name}" if shot.is_suppressive else name


def fire_label(table: Table, fire: Sequence[Shot]) -> str:
    """Its weapons, and the second target if there is one."""
    words = " + ".join(weapon_name(table, shot) for shot in fire)
    return words if fire[0].target == fire[-1].target else f"{words} at {table.units[fire[-1].target].name}"


def place(point: Point) -> str:
    return f"{about(point[0])}, {about(point[1])}"


def label(table: Table, decision: Decision[Pick], pick: Pick) -> str:
    match pick.verb:
        case "done":
            return _done(table, decision)
        case "place" | "toward" | "sneak" | "path" if pick.point:
            lead = {"place": "Set up at", "sneak": "Take the least-seen way to"}.get(pick.verb, "Move to")
            return f"{lead} {place(pick.point)}"
        case "shoot":
            parts = (f"{weapon_name(table, shot)} at {table.units[shot.target].name}" for shot in pick.shots)
            return ", then ".join(parts) + _moment(table, pick.step)
        case "move" | "retreat" if pick.unit and "noe" in pick.key.split()[2:]:
            return f"{VERBS[pick.verb]} nap-of-earth: {table.units[pick.unit].name}"
        case "move" if pick.pace:
            return f"Move {pick.pace.title()}" + (" nap-of-earth" if pick.key.endswith("noe") else "")
        case "assault" | "board":
            return f"{pick.verb.title()} {table.units[pick.target].name}"
        case "escort":
            return f"Take {table.world.civilian_names[pick.target]} along"
        case "evacuate":
            return f"Send off {EVACUEES[pick.target]}"
        case "hold" if {each.verb for each in decision.choices} == {"hold", "outrun"}:
            return "Let it come"
        case "show" if pick.unit:
            return f"Reveal {table.units[pick.unit].name}"
    return f"{VERBS[pick.verb]}: {table.units[pick.unit].name}" if pick.unit else VERBS[pick.verb]


def _moment(table: Table, step: int | None) -> str:
    """Where in the enemy's move a reaction comes. A move from hiding is no public matter."""
    move = None if step is None or table.active.hidden else table.action.move
    if move is None or step is None:
        return ""
    return f", {about(length(move.path) * step / move.steps)} into its move" if step else ", before it moves"


def _done(table: Table, decision: Decision[Pick]) -> str:
    if decision.kind == "activate":
        return "End the phase" if table.state.phase == "action" else "End the turn"
    if decision.kind == "spoil":
        return "Stay hidden"
    if decision.kind == "arrive" or len(decision.choices) == 1:
        return "Carry on"
    return "No more" if decision.kind == "react" and table.action.reactions else "Decline"
