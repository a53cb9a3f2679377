"""The one line that says what to do now."""

from holotable.engine.decisions import Decision, Prompt
from holotable.games.night_of_man.artillery import Strike
from holotable.games.night_of_man.assault import Melee
from holotable.games.night_of_man.glossary import WORDS
from holotable.games.night_of_man.movement import Move
from holotable.games.night_of_man.picks import Pick
from holotable.games.night_of_man.state import NOWHERE, Unit
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.totals import Shot

SET_UP, IMPULSE, REACT, COMBAT = "Set-up", "Your impulse", "React", "Combat"
FIXED = {
    "buy": Prompt(SET_UP, "Buy your force.", "What you do not spend counts as victory points.", "house.skirmish"),
    "pick-boards": Prompt(SET_UP, "Pick three boards.", "The enemy will lay them out.", "house.skirmish"),
    "lay-boards": Prompt(SET_UP, "Lay the boards,", "west to east.", "house.skirmish"),
    "stash": Prompt(SET_UP, "Place a Stash", "on the centre line.", "house.skirmish"),
    "edge": Prompt(SET_UP, "Choose your edge.", "The enemy sets up first, on the other.", "house.skirmish"),
    "set-up": Prompt(SET_UP, "Place your units", "in the marked zone, or use Quick set-up.", "house.setup"),
    "bid": Prompt("Initiative", "Bid a card.", "The higher TN goes first, and its card is spent.", "turn.bid"),
    "bid-discard": Prompt("Initiative", "Discard one of your bids.", "You won.", "turn.bid-again"),
    "draw": Prompt(IMPULSE, "Draw back up to 4 cards.", "To pass, you must not draw.", "impulse.refill"),
    "discard": Prompt(IMPULSE, "End your impulse,", "or first discard cards you don't want.", "impulse.discard"),
    "reserve": Prompt("Reserve", "Move unmarked units", "without cards or enemy fire.", "reserve.who"),
    "keep": Prompt("Clean-up", "Keep one card", "for the next turn.", "turn.cleanup-hand"),
    "second-unit": Prompt(IMPULSE, "Choose a second unit,", "or finish the action.", "card.one-unit"),
    "power": Prompt(IMPULSE, "Use the Power too?", "The unit will be Ops Complete.", "ruling.power-block"),
    "spiderbots": Prompt(IMPULSE, "Deploy or order the Spiderbots.", "The Handler may act too.", "spider.activate"),
    "teleporter": Prompt(IMPULSE, "Choose the teleporter:", "these are equally near.", "ruling.warper"),
    "pattern": Prompt(IMPULSE, "Add a square next to the target.", "It hits friends too.", "artillery.pattern"),
    "strike-order": Prompt(IMPULSE, "Which square is struck next?", "", "ruling.artillery-pattern"),
    "heavy-artillery": Prompt(IMPULSE, "Heavy Artillery?", "+1 HEF and +1 APF.", "support.heavy-artillery"),
    "assault-order": Prompt(COMBAT, "Which assault is fought next?", "", "ruling.assault-once"),
    "assault-support": Prompt(COMBAT, "Support your side in the assault?", "One card.", "ruling.window-assault"),
    "hit": Prompt(COMBAT, "Choose who takes the hit.", "", "ruling.assault-hits"),
    "ricochet": Prompt(COMBAT, "Choose where it ricochets:", "these are equally near.", "ruling.ricochet"),
    "retreat-order": Prompt(COMBAT, "Who retreats first?", "There may not be room for both.", "ruling.retreat-details"),
}


def prompt(table: Table, decision: Decision[Pick]) -> Prompt:
    kind, about = decision.kind, decision.about
    match kind:
        case "build":
            return Prompt(SET_UP, f"Build your {about.name}", f"with up to {about.cp} CP.", "walker.budget")
        case "action" if not any(pick.verb in ("play", "command") for pick in decision.choices):
            return Prompt(IMPULSE, "No card can be played.", "Discard up to 2, or end here.", "impulse.discard")
        case "action" if not about.may_command_ops:
            left = f"Command Ops: {about.actions_left} left."
            return Prompt(IMPULSE, "Choose a unit or a card.", left, "action.command-ops")
        case "action":
            return Prompt(IMPULSE, "Choose a unit or a card", "for your one action.", "impulse.one-action")
        case "order" if about.block == "artillery":
            return Prompt(IMPULSE, "Choose the target square", "for the Artillery.", "artillery.call")
        case "order":
            return Prompt(IMPULSE, "Choose a unit", f"for {WORDS[about.block].name}.", WORDS[about.block].rule)
        case "move":
            return _move_prompt(about)
        case "target":
            unit = table.state.units[decision.choices[0].unit].name if decision.choices[0].unit else "it"
            text = "for opportunity fire." if about.move else f"for {unit}, or hold fire."
            return Prompt(REACT if about.move else IMPULSE, "Choose a target", text, "fire.pick-target")
        case "declare":
            tag = REACT if about.move else IMPULSE
            return Prompt(tag, "Add firers or a support card,", f"then fire at {about.target.name}.", "mass.who")
        case "opportunity-fire":
            return Prompt(REACT, "Opportunity fire", f"at {_where(table, about.movers[0])}?", "opfire.trigger")
        case "retreat":
            return Prompt(COMBAT, f"Retreat {about.name}", "to a marked square.", "ruling.retreat-details")
        case _ if kind in FIXED:
            return FIXED[kind]
    word = WORDS[kind]
    tag = REACT if word.kind == "reaction" else COMBAT
    return Prompt(tag, f"{word.name}?", _occasion(table, about), word.rule)


def _move_prompt(move: Move) -> Prompt:
    tag = IMPULSE if move.action else "Reserve"
    if move.mode == "near":
        return Prompt(tag, f"Move {move.unit.name}", "one square: it began near the enemy.", "reserve.near")
    left = max(move.allowance - move.at.spent, 0)
    return Prompt(tag, f"Move {move.unit.name}:", f"{left} of {move.allowance} MP left.", "move.cost")


def _occasion(table: Table, about: object) -> str:
    match about:
        case Shot():
            return f"{about.firer.name} is firing at {_where(table, about.target)}."
        case Unit():
            return f"{_where(table, about)} is hit."
        case Melee():
            return f"In the assault on {table.names[about.square]}."
        case Strike(current=int(square)):
            return f"Artillery is falling on {table.names[square]}."
    return ""


def _where(table: Table, unit: Unit) -> str:
    return unit.name if unit.square == NOWHERE else f"{unit.name} in {table.names[unit.square]}"
