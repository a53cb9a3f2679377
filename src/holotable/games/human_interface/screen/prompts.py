"""The one line that says what to do now."""

from holotable.engine.decisions import Decision, Prompt
from holotable.engine.words import counted
from holotable.games.human_interface.actions import ap_left
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.screen import mid_test
from holotable.games.human_interface.screen.labels import name_of
from holotable.games.human_interface.situations import Activation, Attack, Battle, Hit, Move, Occasion, Throw
from holotable.games.human_interface.table import Table

SET_UP, STARTUP, BID, CYBER, ACT, REACT, OPFOR = (
    "Set-up",
    "Startup",
    "Initiative",
    "Cyberwarfare",
    "Your turn",
    "React",
    "OPFOR",
)
FIXED = {
    "build": Prompt(SET_UP, "Build your team,", "or take a ready-made one.", "team.class-caps"),
    "shop": Prompt(SET_UP, "Fit out the squad.", "Credits that you do not spend are kept.", "house.shop"),
    "main-hacker": Prompt(STARTUP, "Name the Main Hacker", "for this turn.", "cyber.main-hacker"),
    "victim": Prompt(STARTUP, "Choose the victim", "of your program in their Network.", "startup.effects"),
    "bid": Prompt(BID, "Bid SR in secret.", "Bid plus a card wins the initiative; both bids are spent.", "init.bid"),
    "order": Prompt(BID, "Choose the order.", "You have the initiative.", "init.order"),
    "refill": Prompt(CYBER, "Refill your hand.", "Click a program to discard it first.", "cyber.refill"),
    "layer": Prompt(CYBER, "Your defence has fallen.", "Field another program, or be infected.", "net.layers"),
    "garrison": Prompt(CYBER, "Leave your program on guard", "at the captured terminal?", "hack.control"),
    "room": Prompt(CYBER, "Your Network is full.", "Remove a program to keep the winner?", "ruling.survivors"),
    "activate": Prompt(ACT, "Choose a Character", "to activate.", "act.one-by-one"),
    "throw": Prompt(ACT, "Choose a square", "for the grenade. The blast hits friends too.", "grenade.target"),
    "extra-attack": Prompt(ACT, "Choose a target", "for the extra attack.", "ruling.action-cap"),
    "pay": Prompt(ACT, "Which Adrenaline cards pay?", "Points overpaid are lost.", "adrenaline.spend"),
    "opfor-order": Prompt(OPFOR, "Choose the next OPFOR model", "to act.", "opfor.order"),
}


def prompt(table: Table, decision: Decision[Pick]) -> Prompt:
    kind, about = decision.kind, decision.about
    if kind == "room" and table.battle and table.battle.kind == "purge":
        return Prompt(CYBER, "Your Network is full.", "Remove a program to make room for the purge.", "net.purge")
    if kind in FIXED:
        return FIXED[kind]
    if kind in ("cyber", "peek", "commit", "defence", "boost", "press"):
        return _of_cyber(table, decision)
    match kind:
        case "doors" if table.state.phase == "first-doors":
            return Prompt(ACT, "Choose a Character,", "or first work your terminals' doors.", "door.remote")
        case "doors":
            return Prompt(ACT, "Work your terminals' doors,", "then end the team's turn.", "door.remote")
        case "action":
            return _of_action(table, decision, about)
        case "after-attack":
            return Prompt(ACT, f"{about.model.name} may work a door", "before ending.", "ruling.door-after-attack")
        case "step":
            return Prompt(
                ACT, f"Move {about.activation.model.name}:", f"{counted(about.left, 'square')} left.", "move.first"
            )
        case "react":
            return Prompt(REACT, "React?", _doing(table, about), "react.who")
        case "doorway":
            return Prompt(
                REACT, "Free attack?", f"{about.activation.model.name} slips past you in the doorway.", "door.wide"
            )
        case "defend":
            return Prompt(REACT, f"How does {about.target.name} react?", _threat(about), "attack.procedure")
        case "cover-step":
            return Prompt(REACT, f"{about.target.name} may step 1 square", "into cover.", "react.cover-attack")
        case "ability":
            return _of_ability(table, about)
        case "card-text":
            return Prompt(
                "Card text", "Use the card's text?", mid_test.standing(about.about, about.party), "test.card-text"
            )
        case "chip":
            return Prompt(REACT, "Switch off a neurochip.", f"{about.name} is crippled.", "equip.chips")
        case "spoils":
            return Prompt(ACT, "Leave a pile of loot", f"where {about.name} fell?", "adv.loot-opfor")
        case "opfor-target":
            return Prompt(OPFOR, f"Choose the target of {about.name}:", "these are equally near.", "opfor.nearest")
    return Prompt(
        OPFOR, f"Choose the way for {about.activation.model.name}:", "these are equally short.", "ruling.opfor-order"
    )


def _of_cyber(table: Table, decision: Decision[Pick]) -> Prompt:
    about, left = decision.about, f"{table.state.teams[decision.side].sr} SR left."
    match decision.kind:
        case "cyber" if decision.is_forced:
            return Prompt(CYBER, "Nothing more can be run.", left, "cyber.repeat")
        case "cyber":
            return Prompt(CYBER, "Choose a target or a program.", left, "cyber.repeat")
        case "peek":
            return Prompt(
                CYBER,
                "Choose a hidden program to look at.",
                f"Each costs {about} SR." if about else "",
                "cyber.sniffer",
            )
        case "commit":
            return Prompt(CYBER, "Choose a program", f"to attack {battleground(table, about)}. {left}", "battle.order")
        case "defence":
            return Prompt(REACT, "Your Network is under attack.", f"Field a program? {left}", "battle.order")
        case "boost":
            return Prompt(CYBER, "Boost your program?", f"1 SR a point. {left}", "battle.boost")
    return Prompt(CYBER, "Battle won.", f"Fight on against {battleground(table, about)}? {left}", "net.continue")


def battleground(table: Table, battle: Battle) -> str:
    if battle.kind == "terminal":
        return name_of(table, battle.terminal)
    return "the hostile program" if battle.kind == "purge" else "the enemy Network"


def _of_action(table: Table, decision: Decision[Pick], activation: Activation) -> Prompt:
    verbs = {pick.verb for pick in decision.choices}
    lead = f"{activation.model.name}: {ap_left(table, activation)} AP."
    things = [*["a square"] * ("move" in verbs), *["a target"] * ("attack" in verbs)]
    text = f"Choose {' or '.join(things)}." if things else "Do what is free, or end the activation."
    return Prompt(ACT, lead, text, "act.points")


def _doing(table: Table, about: Move | Attack | Throw) -> str:
    match about:
        case Move():
            mover = about.activation.model
            return f"{mover.name} is on the move, with {counted(about.left, 'square')} to go."
        case Attack():
            return f"{about.attacker.name} is about to attack {about.target.name}."
    return f"{about.thrower.name} is about to throw a {about.grenade.name}."


def _threat(attack: Attack) -> str:
    if "mine" in attack.weapon.keywords:
        return f"A {attack.weapon.name} goes off."
    return f"{attack.attacker.name} attacks with {attack.weapon.name}."


def _of_ability(table: Table, occasion: Occasion) -> Prompt:
    about, name = occasion.about, occasion.holder.name if occasion.holder else "The team"
    match occasion.trigger:
        case "attacked":
            return Prompt(ACT, f"{name} can follow up", "after the attack.", "act.attack-ends")
        case "hit" | "struck" if isinstance(about, Hit):
            text = mid_test.damage_so_far(table, about)
        case _ if isinstance(about, Attack):
            text = f"{about.attacker.name} attacks {about.target.name}; no card is drawn yet."
        case _:
            text = "No card is drawn yet."
    is_own = table.activation is not None and table.activation.model is occasion.holder
    return Prompt(
        CYBER if table.battle else ACT if is_own else REACT, f"An ability for {name}?", text, "adrenaline.spend"
    )
