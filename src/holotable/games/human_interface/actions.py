"""A Character's activation: what it may do, and doing it."""

from holotable.engine.decisions import Steps
from holotable.games.human_interface import (
    abilities,
    attacks,
    doors,
    gear,
    grenades,
    harm,
    loot,
    movement,
    objectives,
    stats,
    targeting,
)
from holotable.games.human_interface.components import Equipment
from holotable.games.human_interface.effects import AIMED
from holotable.games.human_interface.picks import DONE, EXIT, HOLD, MOVE, RELEASE, Pick, pick
from holotable.games.human_interface.situations import Activation, Occasion
from holotable.games.human_interface.state import Boon, Model
from holotable.games.human_interface.table import Table

AP = 2
MOST_AP = 3
MOST_ACTIONS = 3
AIMING_AP = 2


def action_points(table: Table, model: Model) -> int:
    return min(MOST_AP, AP + stats.value(table, model, "ap"))


def ap_left(table: Table, activation: Activation) -> int:
    return 0 if activation.has_attacked else max(0, action_points(table, activation.model) - activation.spent)


def actions_left(table: Table, activation: Activation) -> int:
    """How many more actions of 1 AP it could take."""
    return min(ap_left(table, activation), MOST_ACTIONS - activation.actions)


def can_spend(table: Table, activation: Activation, ap: int) -> bool:
    return activation.actions < MOST_ACTIONS and ap_left(table, activation) >= ap


def spend(activation: Activation, ap: int) -> None:
    activation.spent += ap
    activation.actions += 1
    activation.handled.clear()


def activate_next(table: Table, side: str) -> Steps[bool]:
    """One activation of the side's choosing. False if nobody is left to act."""
    waiting = [model for model in table.standing[side] if not model.activated and not model.stunned]
    if not waiting:
        return False
    choice = yield from table.ask(waiting[0], "activate", [pick("activate", model.id) for model in waiting])
    model = table.state.models[choice.model]
    activation = table.activation = Activation(model, side)
    table.tell_of(model, "act.one-by-one", "activates.", "activate")
    while table.can_act(activation) and not activation.has_attacked:
        choice = yield from table.ask(model, "action", options(table, activation), activation)
        if choice.verb == "done":
            break
        yield from _perform(table, activation, choice)
    if activation.has_attacked and table.can_act(activation):
        yield from _last_door(table, activation)
    # One who turned psychotic has yet to act for OPFOR.
    model.activated, table.activation = model.team == side, None
    return True


def options(table: Table, activation: Activation) -> list[Pick]:
    model, square = activation.model, activation.model.square
    ap = ap_left(table, activation) if activation.actions < MOST_ACTIONS else 0
    picks = _paid_options(table, activation, ap) if ap else []
    picks += abilities.action_picks(table, activation)
    if table.floor.doors_at[square]:
        picks += doors.picks(table, activation)
    if (model.holds_doors or table.floor.doors_at[square]) and "hold" not in activation.handled:
        picks.append(RELEASE if model.holds_doors else HOLD)
    near = table.distance[square]
    for friend in table.standing[model.team]:
        if near[friend.square] == 1 and table.is_adjacent(square, friend.square):
            picks += gear.exchange_picks(table, activation, friend)
    if table.state.piles:
        picks += loot.picks(table, activation)
    if table.world.exits >> square & 1:
        picks += [*(pick("exit", target=friend.id) for friend in movement.draggable(table, model)), EXIT]
    picks.append(DONE)
    return picks


def extra(table: Table, weapon: Equipment | None, boons: list[Boon]) -> Steps[None]:
    """A free attack with this weapon, or with none a free Move."""
    activation = table.activation
    if activation is None or not table.can_act(activation) or activation.actions >= MOST_ACTIONS:
        return
    model = activation.model
    spend(activation, 0)
    if weapon is None:
        table.tell_of(model, "ruling.action-cap", "makes an extra Move.")
        yield from movement.move_character(table, activation, movement.LATER_MOVE)
    elif choices := targeting.extra_picks(table, model, weapon):
        activation.boons = boons
        choice = yield from table.ask(model, "extra-attack", choices, activation)
        attack = targeting.attack_of(table, model, table.state.models[choice.target], weapon)
        attack.boons = boons
        yield from attacks.attack_action(table, activation, attack)


def _paid_options(table: Table, activation: Activation, ap: int) -> list[Pick]:
    model, square, picks = activation.model, activation.model.square, []
    loadout = table.loadouts[model.id]
    for enemy in table.enemies[model.team] if table.may_see_strangers(model) else ():
        for weapon in targeting.weapons_against(table, model, square, enemy.square):
            picks.append(pick("attack", "", weapon.id, enemy.id))
            if ap >= AIMING_AP:
                picks.append(pick("aim", "", weapon.id, enemy.id))
    picks.append(MOVE)
    for friend in movement.draggable(table, model):
        picks.append(pick("drag", target=friend.id))
    for card in loadout.grenades:
        if grenades.can_throw(table, model, card):
            picks.append(pick("throw", "", card.id))
    if loadout.mines and not model.laid_mine and all(mine.square != square for mine in table.state.mines):
        picks += [pick("mine", "", card.id) for card in loadout.mines]
    for site in objectives.within_reach(table, square):
        picks.append(pick("secure", target=site.id))
    if table.floor.doors_at[square]:
        picks += doors.force_picks(table, model)
    return picks


def _perform(table: Table, activation: Activation, choice: Pick) -> Steps[None]:
    model, models = activation.model, table.state.models
    match choice.verb:
        case "move" | "drag":
            spend(activation, 1)
            dragged = models.get(choice.target)
            squares = movement.allowance(table, model, activation.moves, dragged is not None)
            if dragged:
                table.tell_of(model, "act.drag", f"drags {dragged.name}.")
            yield from movement.move_character(table, activation, squares, dragged)
        case "give" | "take" | "swap":
            gear.exchange(table, activation, choice)
        case "open" | "close":
            doors.work(table, activation, choice)
        case "attack" | "aim" | "throw" | "mine":
            yield from _attack(table, activation, choice)
        case "use":
            yield from abilities.use_picked(table, Occasion("action", model, activation), choice)
        case "hold" | "release":
            model.holds_doors = choice.verb == "hold"
            activation.handled.append("hold")
            table.tell_of(model, "door.hold", "will hold doors open." if model.holds_doors else "lets doors close.")
        case "force":
            spend(activation, 1)
            yield from doors.force(table, model, table.floor.doors[choice.door])
        case "secure":
            spend(activation, 1)
            yield from objectives.secure(table, model, table.world.sites[choice.target])
        case "loot":
            loot.take(table, activation, choice)
        case "exit":
            for leaver in (model, models[choice.target]) if choice.target else (model,):
                square = leaver.square
                table.set_status(leaver, "exited")
                table.tell_of(leaver, "ruling.mission-end", "leaves by the exit.", "leave", square=square)
                harm.leave_network(table, leaver)


def _attack(table: Table, activation: Activation, choice: Pick) -> Steps[None]:
    model, weapon = activation.model, targeting.weapon_of(table, choice.card)
    spend(activation, AIMING_AP if choice.verb == "aim" else 1)
    activation.has_attacked = True
    occasion = Occasion("attacked", model, activation, weapon=weapon.id)
    if choice.verb == "mine":
        grenades.lay_mine(table, model, weapon)
    elif choice.verb == "throw":
        occasion.about = yield from grenades.throw_grenade(table, activation, weapon)
    else:
        target = table.state.models[choice.target]
        attack = targeting.attack_of(table, model, target, weapon, AIMED if choice.verb == "aim" else 0)
        yield from attacks.attack_action(table, activation, attack)
        occasion.about, occasion.circumstances, occasion.victim = attack, attack.circumstances, target
    if table.can_act(activation):
        yield from abilities.occur(table, occasion)


def _last_door(table: Table, activation: Activation) -> Steps[None]:
    if table.world.options["door_after_attack"] == "allowed":
        choices = [*doors.picks(table, activation), DONE]
        choice = yield from table.ask(activation.model, "after-attack", choices, activation)
        if choice.door:
            doors.work(table, activation, choice)
