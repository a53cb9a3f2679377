"""The one line that says what to do now."""

from holotable.engine.decisions import Decision, Prompt
from holotable.games.tomorrows_war import deployment, reactions
from holotable.games.tomorrows_war.picks import Aim, Pick
from holotable.games.tomorrows_war.table import Table

_ARRIVALS = {
    "board": "transport.embark",
    "escort": "dependant.escort",
    "evacuate": "dependant.evacuate",
    "exit": "house.exit",
}
_WAYS = {
    "intercept": "use point defence",
    "fire": "fire",
    "overwatch": "fire",
    "opportunity": "fire",
    "move": "move",
    "retreat": "move",
}


def prompt(table: Table, decision: Decision[Pick]) -> Prompt:
    about, is_idle = decision.about, len(decision.choices) == 1
    match decision.kind:
        case "deploy":
            tag = "Set-up" if table.state.phase == "set-up" else "Arrival"
            secretly = ", unseen by the enemy" * deployment.may_hide(table, about)
            return Prompt(tag, f"Place {about.name}", f"in the marked zone{secretly}.", "house.set-up")
        case "activate":
            tag, rule = (
                ("Your move", "turn.sequence") if table.state.phase == "action" else ("End phase", "turn.end-phase")
            )
            if is_idle:
                return Prompt(tag, "No unit is left to activate.", "", rule)
            return Prompt(tag, "Drag a unit", "to move it, or pick one for its orders.", rule)
        case "order":
            return Prompt(
                "Your move", f"{table.active.name}:", "add to its order, or carry it out.", "activation.orders"
            )
        case "path":
            return Prompt("Move", f"Drag {about.unit.name}", "to where it should go.", "move.path")
        case "target":
            return _target(about)
        case "answer":
            return _answer(decision)
        case "react":
            return _react(table, decision)
        case "watch" if is_idle:
            return Prompt("React", "The enemy reacts.", "None of your units can fire at it.", "overwatch.set")
        case "watch":
            names = dict.fromkeys(target.name for aim in about for target in aim.targets)
            verb = "reacts" if len(names) == 1 else "react"
            return Prompt("React", f"{' and '.join(names)} {verb}.", "Fire first, or decline.", "overwatch.limits")
        case "spoil":
            text = "None of your hidden units sees it." if is_idle else "Reveal a unit to stop it?"
            return Prompt("React", f"{about.name} is hiding.", text, "ruling.hide-sight")
    return Prompt(
        "Your move", f"{about.name} has arrived.", "Choose what it does here.", _ARRIVALS[decision.choices[0].verb]
    )


def _target(aim: Aim) -> Prompt:
    if aim.kind == "found":
        return Prompt("Fire", f"{aim.unit.name} has found the enemy.", "Fire, or hold.", "ruling.spot-and-fire")
    return Prompt("Fire", "Choose a target", f"for {aim.unit.name}.", "activation.declare")


def _answer(decision: Decision[Pick]) -> Prompt:
    aim: Aim = decision.about
    verbs = {pick.verb for pick in decision.choices}
    if not aim.is_first:
        return Prompt("Answer", f"Return fire at {aim.targets[0].name}?", "", "reaction.round-of-fire")
    lead = f"{aim.unit.name} wins the test."
    if "shoot" not in verbs:
        return Prompt("Answer", lead, "Outrun the reaction, or let it come here.", "reaction.outrun")
    text = "Fire first, or outrun the reaction." if "outrun" in verbs else "Fire first?"
    return Prompt("Answer", lead, text, "reaction.round-of-fire")


def _react(table: Table, decision: Decision[Pick]) -> Prompt:
    action, name = table.action, table.active.name
    if targets := reactions.launches(table):
        lead, rule = f"{name} launches a missile at {targets[0].name}.", "atgm.reactions"
    else:
        rule = "reaction.trigger"
        if action.quarry:
            lead = f"{name} assaults {table.units[action.quarry].name}."
        elif action.shots:
            verb = "moves and fires" if action.move and not table.active.hidden else "fires"
            lead = f"{name} {verb} at {table.units[action.shots[0].target].name}."
        elif table.active.hidden:
            lead = f"{name} fired from hiding."
        else:
            lead = f"{name} {'moves' if action.move else 'searches' if action.order == 'spot-and-fire' else 'holds'}."
    if len(decision.choices) == 1:
        return Prompt("React", lead, f"No {'other ' * bool(action.reactions)}unit of yours can react.", rule)
    if action.reactions:
        return Prompt("React", lead, "Any other reaction?", rule)
    verbs = {pick.verb for pick in decision.choices}
    ways = dict.fromkeys(words for verb, words in _WAYS.items() if verb in verbs)
    return Prompt("React", lead, f"{', '.join(ways).capitalize()} or decline.", rule)
