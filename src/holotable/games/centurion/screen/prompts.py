"""The one line that says what to do now."""

from holotable.engine.decisions import Decision, Prompt
from holotable.games.centurion import leadership, movement
from holotable.games.centurion.campaign import wording
from holotable.games.centurion.components import SIDE
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.screen import support_prompts
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import name_of

SET_UP, MOVE, FIRE, REACT = "Set-up", "Your move", "Your fire", "React"


def prompt(table: Table, decision: Decision[Pick]) -> Prompt:
    if decision.kind == "refit":
        return wording.prompt(table, decision)
    found = _before_moving(table, decision) or _in_movement(table, decision)
    return found or support_prompts.prompt(table, decision) or _in_combat(table, decision)


def _before_moving(table: Table, decision: Decision[Pick]) -> Prompt | None:
    about = decision.about
    match decision.kind:
        case "buy":
            return Prompt(SET_UP, "Buy your force,", "or start from a ready-made one.", "points.budget")
        case "crater":
            left = table.state.craters_to_place
            return Prompt(SET_UP, "Place a crater", f"on a marked hex: {left} to go.", "points.defender")
        case "place" if about.hides:
            return Prompt(SET_UP, f"Hide {about.name}", "on a marked hex. The enemy will not see it.", "hidden.setup")
        case "place":
            return Prompt(SET_UP, f"Place {about.name}", "on a marked hex.", "house.set-up")
        case "face":
            return Prompt(SET_UP, "Choose a facing", f"for {about.name}.", "grav.facing")
        case "centurion":
            return Prompt(SET_UP, "Choose your Centurion's vehicle.", "He stays in it all battle.", "leader.seat")
        case "commit":
            points = leadership.points_left(table, SIDE[decision.side])
            text = f"You have {points}. Each takes 1 off your roll, and the lower roll wins."
            return Prompt("Initiative", "Commit advantage points?", text, "leader.initiative")
        case "order":
            return Prompt("Initiative", "You have the initiative.", "Move first, or last?", "turn.initiative")
    return None


def _in_movement(table: Table, decision: Decision[Pick]) -> Prompt | None:
    about = decision.about
    match decision.kind:
        case "move":
            moving = table.state.moving
            text = "Its whole platoon follows it." if moving is None else f"{table.platoon_name(moving)} is moving."
            return Prompt(MOVE, "Choose a unit to move.", text, "turn.alternate")
        case "release":
            return Prompt(MOVE, "Move a platoon that you held back", "now, or later?", "leader.reorder")
        case "steer":
            is_grav = about.unit.kind == "grav"
            text = f"with {about.points} {'VP' if is_grav else 'MP'} left."
            if about.unit.kind == "crew":
                return Prompt(MOVE, f"Steer {about.unit.name}", "one hex at most.", "inf.crew")
            return Prompt(MOVE, f"Steer {about.unit.name}", text, "grav.spend-all" if is_grav else "ground.mp")
        case "brake":
            text = f"It is at velocity {about.velocity}, with {movement.thrust_left(table, about)} thrust left."
            return Prompt(MOVE, f"Brake {about.unit.name}?", text, "grav.thrust")
        case "landing":
            return Prompt(MOVE, f"How does {about.unit.name}", "end its move?", "grounding.choice")
        case "dismount":
            return Prompt(MOVE, "Dismount", f"from {about.name} in {name_of(about.hex)}?", "inf.dismount")
        case "split":
            text = "Which section takes the odd 10 points?"
            return Prompt(MOVE, f"{about.unit.name} crashes.", text, "speed.damage")
        case "opportunity":
            return Prompt(REACT, "Opportunity fire", f"at {about.name} in {name_of(about.hex)}?", "opfire.resolve")
    return None


def _in_combat(table: Table, decision: Decision[Pick]) -> Prompt:
    about = decision.about
    match decision.kind:
        case "paint":
            text = "as listed, or pick a unit and then its target."
            return Prompt("Painting", "Declare painting", text, "paint.effect")
        case "paint-target":
            return Prompt("Painting", "Choose a target", f"for {about.name} to paint.", "paint.effect")
        case "fire":
            return Prompt(FIRE, "Declare fire", "as listed, or pick a unit and then its target.", "fire.targets")
        case "weapons":
            return Prompt(FIRE, "Choose the weapons", f"that {about.name} fires.", "fire.targets")
        case "resolve":
            return Prompt(FIRE, "Choose who fires next,", "or let all fire as declared.", "turn.resolve-order")
        case "hit-order":
            text = f"on {table.name_of(about.target)}? Wide shapes strip armor for deep ones."
            return Prompt(FIRE, "Which hit lands first", text, "turn.resolve-order")
        case "vulcan":
            text = f"will the Vulcan of {table.name_of(about.target)} engage this turn?"
            return Prompt(REACT, "How many missiles", text, "vulcan.declare")
        case "intercept":
            text = f"that has hit {table.name_of(about.target)}?"
            return Prompt(REACT, f"Engage the {about.incoming.name}", text, "vulcan.engage")
    return Prompt("End Phase", "Recombine squads", "that share a hex, or leave them.", "inf.recombine")
