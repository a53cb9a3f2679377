"""Each choice in a few words."""

from holotable.engine.decisions import Decision
from holotable.engine.words import capital, listed
from holotable.games.human_interface.components import BARE_HANDS
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.screen.powers import power_of
from holotable.games.human_interface.screen.scenery import door_name
from holotable.games.human_interface.situations import Battle
from holotable.games.human_interface.table import Table

CLOSING = {
    "shop": "Start the mission",
    "refill": "Draw up",
    "cyber": "End cyberwarfare",
    "peek": "Stop looking",
    "defence": "Field nothing",
    "press": "Stop attacking",
    "layer": "Let it in",
    "garrison": "Leave no guard",
    "room": "Discard it",
    "doors": "Leave the doors",
    "action": "End activation",
    "after-attack": "End activation",
    "step": "Stop here",
    "cover-step": "Stay put",
    "react": "No reaction",
    "doorway": "Let it pass",
    "ability": "Go on without",
    "card-text": "Keep the card",
    "spoils": "No pile",
}
CLOSING_VERBS = ("done", "pass", "decline", "stop")
PLAIN = {
    "move": "Move",
    "hold": "Hold doors open",
    "release": "Stop holding doors",
    "dodge": "Dodge",
    "instinct": "React instinctively",
    "invade": "Attack the enemy Network",
    "defend": "Defend again",
}


def label(table: Table, decision: Decision[Pick], pick: Pick) -> str:
    if pick.verb in CLOSING_VERBS:
        if decision.kind == "cyber" and table.world.scenario.is_skirmish:
            return "Pass"
        if table.state.phase == "last-doors":
            return "End the turn"
        return CLOSING.get(decision.kind, capital(pick.verb))
    return (
        PLAIN.get(pick.verb)
        or _of_cyber(table, decision, pick)
        or _of_team(table, pick)
        or _of_deed(table, decision, pick)
    )


def name_of(table: Table, name: str) -> str:
    """A model's, a terminal's or an objective's."""
    if name in table.state.models:
        return table.state.models[name].name
    site = table.world.sites[name]
    return f"the {site.name[0].lower()}{site.name[1:]}"


def card_name(table: Table, card: str) -> str:
    world = table.world
    known = world.equipment.get(card) or world.programs.get(card) or world.cards.get(card)
    return (known or BARE_HANDS).name


def program_of(table: Table, side: str, pick: Pick) -> str:
    """The id of the program that a choice names, in the side's hand or its own Network."""
    if pick.card or not pick.slot:
        return pick.card
    stack = table.state.teams[side].network[pick.slot - 1]
    return stack.program.card if stack else ""


def _of_cyber(table: Table, decision: Decision[Pick], pick: Pick) -> str:
    def program() -> str:
        name = card_name(table, program_of(table, decision.side, pick))
        return f"{name} with {card_name(table, pick.other)}" if pick.other else name

    match pick.verb:
        case "bid":
            return f"Bid {pick.number} SR"
        case "order":
            cyber, real = pick.detail.split()
            return f"{capital(cyber)} in cyberwarfare, {real} in the Real World"
        case "discard" | "install" | "remove" | "run" | "purge" | "field":
            return f"{capital(pick.verb)} {program()}"
        case "attach":
            return f"Attach {program()} to slot {pick.slot}"
        case "bank":
            return f"Bank 1 SR on {program()}"
        case "sniff":
            return f"Run {program()}"
        case "hack":
            return f"Hack {name_of(table, pick.target)}"
        case "guard":
            swap = f", in place of guard {pick.slot}" if pick.slot else ""
            return f"Guard {name_of(table, pick.target)} with {program()}{swap}"
        case "peek" if pick.target == "deck":
            return "Look at the enemy deck"
        case "peek" if pick.target == "network":
            return f"Look at enemy slot {pick.slot}"
        case "peek":
            return f"Look at a guard of {name_of(table, pick.target)}"
        case "boost":
            return f"Boost by {pick.number}" if pick.number else "No boost"
        case "continue":
            booster = pick.other or pick.card
            return f"Fight on with {card_name(table, booster)}" if booster else "Fight on"
        case "leave":
            return "Leave it on guard" if isinstance(decision.about, Battle) else "Leave a pile"
    return ""


def _of_team(table: Table, pick: Pick) -> str:
    world = table.world
    match pick.verb:
        case "team":
            named = (member.partition("=")[0].partition(":")[0] for member in pick.detail.split())
            return listed([world.profiles[profile].short for profile in named])
        case "buy":
            return f"Buy {card_name(table, pick.card)} for {name_of(table, pick.model)}"
        case "drop":
            return f"{name_of(table, pick.model)} drops {card_name(table, pick.card)}"
        case "hire":
            return f"Hire {world.profiles[pick.card].short} in place of {name_of(table, pick.model)}"
        case "pay":
            return f"Pay with {listed([card_name(table, card) for card in pick.detail.split()])}"
        case "choose":
            return name_of(table, pick.target) if pick.target else f"Switch off {card_name(table, pick.card)}"
        case "activate":
            return f"Activate {name_of(table, pick.model or pick.target)}"
    return ""


def _of_deed(table: Table, decision: Decision[Pick], pick: Pick) -> str:
    card, other = card_name(table, pick.card), card_name(table, pick.other)
    target = name_of(table, pick.target) if pick.target else ""
    who = f"{name_of(table, pick.model)}: " if pick.model else ""
    door = door_name(table.world, pick.door) if pick.door else ""
    match pick.verb:
        case "use":
            on = f" on {target or door}" if target or door else ""
            return f"Use {power_of(table, decision, pick).name}{on}"
        case "step":
            return f"Step to {table.floor.names[pick.square]}"
        case "at":
            return f"Throw at {table.floor.names[pick.square]}"
        case "cover":
            return f"{who}Take Cover in {table.floor.names[pick.square]}" if who else "Take Cover"
        case "open" | "close" | "lock" | "unlock" | "force":
            return f"{capital(pick.verb)} {door}"
        case "loot":
            return f"Pick up {card}, leaving {other}" if pick.other else f"Pick up {card}"
        case "exit":
            return f"Exit with {target}" if target else "Exit"
        case "secure":
            return f"{'Use' if table.world.sites[pick.target].colour else 'Secure'} {target}"
    return {
        "attack": f"Attack {target} with {card}",
        "aim": f"Aim at {target} with {card}",
        "fast": f"{who}Fast Attack with {card}",
        "drag": f"Drag {target}",
        "throw": f"Throw {card}",
        "mine": f"Lay {card}",
        "give": f"Give {card} to {target}",
        "take": f"Take {card} from {target}",
        "swap": f"Swap {card} for {target}'s {other}",
    }[pick.verb]
