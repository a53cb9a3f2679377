"""Why a key, or a click on something, does nothing now."""

from holotable.engine.decisions import Decision, Refusal
from holotable.engine.words import counted
from holotable.games.human_interface import actions, battles, doors, grenades, movement, network, shop, targeting
from holotable.games.human_interface.components import DEFENSIVE, OFFENSIVE, ProgramCard
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.screen.prompts import prompt
from holotable.games.human_interface.situations import Activation, Move
from holotable.games.human_interface.state import Model
from holotable.games.human_interface.table import Table

NO_AP = Refusal("act.points", "No action points are left for that.")
CYBER_THINGS = ("terminal", "network", "program", "slot")


def not_now(table: Table, decision: Decision[Pick]) -> Refusal:
    asked = prompt(table, decision)
    return Refusal(asked.rule, f"That is not on offer now. {asked.lead} {asked.text}".strip())


def of_key(table: Table, decision: Decision[Pick], key: str) -> Refusal:
    """For a key that is not listed."""
    about, models, found = decision.about, table.state.models, None
    squares = {table.floor.names[square]: square for square in table.floor.area_of}
    match decision.kind, key.split():
        case "step", ["step", name] if name in squares:
            found = movement.step_refusal(table, about, squares[name])
        case "action" | "after-attack", ["attack" | "aim" as verb, weapon, target] if target in models:
            found = _of_weapon(table, about, weapon, models[target], verb == "aim")
        case "action" | "after-attack", ["move"]:
            found = _spent(table, about)
        case _, ["open" | "close" | "lock" | "unlock" | "force" as verb, door]:
            found = _of_door(table, decision, door.removeprefix("door-"), verb)
        case "cyber", ["hack", name]:
            found = _of_cyber(table, decision.side, "terminal", name)
        case "cyber", ["install" | "run" | "sniff", card, *_]:
            found = _of_cyber(table, decision.side, "program", card)
        case "commit" | "defence" | "press", ["field", card, *_] if card in table.world.programs:
            found = _of_fielding(table, decision, table.world.programs[card])
        case "shop", _:
            found = _of_purchase(table, key)
    return found or not_now(table, decision)


def of_click(table: Table, decision: Decision[Pick], things: list[str], has_grenade: bool) -> Refusal | None:
    """About the topmost thing that there is anything to say of. None if the click was only a look."""
    for kind, _, name in (each.partition(":") for each in things):
        if kind == "model" and name in table.state.models and not has_grenade:
            return _of_model(table, decision, table.state.models[name])
        if kind == "square" and name in map(str, table.floor.area_of):
            return _of_square(table, decision, int(name), has_grenade)
        if kind == "door":
            return _of_door(table, decision, name, "") or not_now(table, decision)
        if kind == "card" and decision.kind == "shop":
            return _of_purchase(table, name) or not_now(table, decision)
        if kind in CYBER_THINGS and decision.kind == "cyber":
            return _of_cyber(table, decision.side, kind, name) or not_now(table, decision)
        if kind == "program" and decision.kind in ("commit", "defence", "press") and name in table.world.programs:
            return _of_fielding(table, decision, table.world.programs[name])
    return not_now(table, decision)


def of_attack(table: Table, activation: Activation, enemy: Model) -> Refusal:
    """With the weapon that reaches farthest."""
    model, loadout = activation.model, table.loadouts[activation.model.id]
    refusal = targeting.attack_refusal(table, model, enemy, loadout.weapons_at[-1][0], model.square)
    return refusal or _spent(table, activation) or NO_AP


def _spent(table: Table, activation: Activation) -> Refusal | None:
    if activation.has_attacked:
        return Refusal("act.attack-ends", f"{activation.model.name} has attacked, which ends the activation.")
    if activation.actions >= actions.MOST_ACTIONS:
        return Refusal("act.cap", f"No Character takes more than {actions.MOST_ACTIONS} actions a turn.")
    return None if actions.ap_left(table, activation) else NO_AP


def _activation(decision: Decision[Pick]) -> Activation | None:
    about = decision.about.activation if decision.kind == "step" else decision.about
    return about if isinstance(about, Activation) else None


def _of_weapon(table: Table, activation: Activation, card: str, target: Model, is_aimed: bool) -> Refusal | None:
    model = activation.model
    weapon = next((each for each in table.loadouts[model.id].weapons if each.id == card), None)
    if weapon is None:
        return Refusal("attack.procedure", f"{model.name} has no such weapon ready.")
    refusal = _spent(table, activation) or targeting.attack_refusal(table, model, target, weapon, model.square)
    return refusal or (Refusal("attack.aimed", "An aimed attack takes 2 AP.") if is_aimed else None)


def _of_model(table: Table, decision: Decision[Pick], model: Model) -> Refusal | None:
    activation = _activation(decision)
    if model.team != decision.side:
        return of_attack(table, activation, model) if activation and decision.kind != "step" else None
    if decision.kind != "activate":
        return None
    if model.status != "standing":
        return Refusal("wound.unconscious", f"{model.name} is down until someone revives or drags it.")
    if model.stunned:
        return Refusal("state.stunned", f"{model.name} is stunned until clean-up.")
    return Refusal("act.one-by-one", f"{model.name} has already acted this turn.")


def _of_square(table: Table, decision: Decision[Pick], square: int, has_grenade: bool) -> Refusal:
    activation = _activation(decision)
    if activation is None:
        return not_now(table, decision)
    model = activation.model
    if has_grenade:
        if blocker := targeting.sight_blocker(table, model.team, model.square, square):
            return Refusal(blocker.rule, f"{model.name} cannot see that square: {blocker.name} is in the way.")
        is_near = table.distance[model.square][square] < grenades.LEAST_DISTANCE
        return Refusal("grenade.target", f"That square is too {'near' if is_near else 'far'} for the grenade.")
    if not isinstance(decision.about, Move) and (spent := _spent(table, activation)):
        return spent
    goal, start = 1 << square, 1 << model.square
    router = table.floor.router(doors.barred(table, model.team))
    if not router.rings(start, 0, goal)[-1] & goal:
        return Refusal("door.locked", "A locked door bars every way there.")
    rings = router.rings(start, table.strangers(model.team), goal)
    if not rings[-1] & goal:
        return Refusal("move.enemies", "An enemy or a neutral model blocks every way there.")
    rule = "move.later" if activation.moves else "move.first"
    return Refusal(rule, f"That is {counted(len(rings) - 1, 'step')} away, too far for {model.name} this turn.")


def _of_door(table: Table, decision: Decision[Pick], number: str, verb: str) -> Refusal | None:
    door = next((door for door in table.floor.doors.values() if str(door.number) == number), None)
    activation = _activation(decision)
    if door is None:
        return None
    if decision.kind == "doors":
        if doors.controlled(table, decision.side) & door.bit:
            held = doors.close_refusal(table, None, door) if not table.state.closed & door.bit else None
            return held or Refusal(
                "ruling.door-control", "Each door takes one change at a time, and only one that fits."
            )
        return Refusal("door.remote", "The team holds no terminal that governs that door.")
    if activation is None:
        return None
    if verb == "force":
        return Refusal("adv.force-door", "Forcing takes that rule, 1 AP, a cyberarm or cyberlegs, and a locked door.")
    is_opening = verb == "open" or (not verb and table.state.closed & door.bit)
    refusal = (doors.open_refusal if is_opening else doors.close_refusal)(table, activation.model, door)
    return refusal or Refusal("ruling.free-actions", "A door is worked at most twice between steps.")


def _of_cyber(table: Table, side: str, kind: str, name: str) -> Refusal | None:
    team = table.state.teams[side]
    if kind == "program":
        card = next((card for card in network.hand_cards(table, team) if card.id == name), None)
        return _of_program(table, side, card) if card else Refusal("cyber.install", "That program is not in your hand.")
    if kind == "terminal" and name not in table.world.terminals:
        return Refusal("ruling.basic-terminal", "That terminal is not hacked: a Character uses it by hand, for 1 AP.")
    if kind == "terminal" and table.state.terminals[name].holder == side:
        return Refusal("hack.control", "Your team holds that terminal already.")
    if kind == "slot":
        is_hostile = name in [f"{side} {slot}" for slot, _ in network.hostile_stacks(team)]
        return Refusal("net.purge", "A purge takes a Defensive program that you can pay for.") if is_hostile else None
    return Refusal("cyber.roles", "An attack takes a Virus or a Worm that you can pay for.")


def _of_program(table: Table, side: str, card: ProgramCard) -> Refusal | None:
    team = table.state.teams[side]
    if card.install > team.sr:
        return Refusal("battle.cost", f"{card.name} costs {card.install} SR, and you have {team.sr}.")
    if card.type == "sniffer":
        return Refusal("cyber.sniffer", "A Sniffer needs 1 SR, and a hidden program to look at.")
    if network.hostile_stacks(team):
        return Refusal("cyber.install-infected", "Nothing can be installed while the Network is infected.")
    if card.type == "booster":
        return Refusal("cyber.install", "A booster goes with a program, and you must pay for both.")
    if all(team.network):
        return Refusal("cyber.slots", "All 4 slots are full. Remove a program first.")
    return (
        Refusal("ruling.blanks", "A blank that came back cannot be installed again this turn.")
        if card.type == "blank"
        else None
    )


def _of_fielding(table: Table, decision: Decision[Pick], card: ProgramCard) -> Refusal:
    if decision.kind == "defence" and card.type not in battles.defending_types(table):
        return Refusal("ruling.worm-defence", "A Network defends with ICE, a Bastion or an IDS.")
    if decision.kind != "defence" and card.type not in (DEFENSIVE if decision.about.kind == "purge" else OFFENSIVE):
        return Refusal("cyber.roles", "Viruses and Worms attack; ICE, Bastions and IDS defend and purge.")
    return Refusal("battle.cost", f"You must hold {card.name}, and be able to pay for it.")


def _of_purchase(table: Table, key: str) -> Refusal | None:
    models, cards = table.state.models, table.world.equipment
    match key.split():
        case ["buy", model, card] if model in models and card in cards and table.is_character(models[model]):
            again = Refusal(shop.RULE, "A Character buys each item once a visit.")
            return shop.buy_refusal(table, models[model], cards[card]) or again
        case ["drop", _, _]:
            return Refusal(shop.RULE, "Dropping only makes room for a purchase, and no credits are left.")
        case ["hire", _, _]:
            return Refusal(
                shop.RULE, "A swap takes the price, a member whom the mission can spare, and leaves a Hacker."
            )
    return None
