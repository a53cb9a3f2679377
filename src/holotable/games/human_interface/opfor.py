"""Step 6: the OPFOR procedure, one model at a time."""

from operator import attrgetter

from holotable.engine.decisions import Steps, settle
from holotable.games.human_interface import attacks, cando, doors, movement, pursuit, targeting
from holotable.games.human_interface.effects import RANGED
from holotable.games.human_interface.picks import Pick, pick
from holotable.games.human_interface.pursuit import Intent
from holotable.games.human_interface.situations import Activation, Move
from holotable.games.human_interface.state import NOWHERE, OPFOR, Model
from holotable.games.human_interface.table import Table


def activate_next(table: Table) -> Steps[bool]:
    """False if every model has acted."""
    waiting = [model for model in table.standing[OPFOR] if not model.activated]
    if not waiting or not table.characters:
        return False
    waiting.sort(key=attrgetter("number"))
    model = waiting[0]
    if _players_choose(table):
        choice = yield from _ask(table, "opfor-order", [pick("activate", each.id) for each in waiting], None)
        model = table.state.models[choice.model]
    model.activated = True
    if model.stunned:
        table.tell_of(model, "state.stunned", "is stunned, and does nothing.", "intent")
    else:
        table.activation = Activation(model, OPFOR)
        yield from _act(table, table.activation)
        table.activation = None
    return True


def _act(table: Table, activation: Activation) -> Steps[None]:
    model = activation.model
    target = yield from _choose_target(table, model, None)
    intent = pursuit.intend(table, model, target, table.state.alarms)
    if target and intent.kind == "attack":
        _announce(table, model, intent, [])
        yield from _open_fire(table, activation, target)
        return
    intent = yield from _march(table, activation, intent)
    if not table.can_act(activation):
        return
    target = yield from _choose_target(table, model, intent.target)
    if target and targeting.weapons_against(table, model, model.square, target.square):
        text = f"can now attack {target.name}, the nearest Character."
        table.tell_of(model, "opfor.second-action", text, "intent", target=target.id, square=target.square)
        yield from _open_fire(table, activation, target)
    elif activation.moves or not movement.allowance(table, model, 0):
        activation.moves = 1
        yield from _march(table, activation, _revised(table, model, intent, target))


def _revised(table: Table, model: Model, intent: Intent, target: Model | None) -> Intent:
    """The same intent, unless the model has sighted someone, or someone has moved or fallen."""
    if target is intent.target and intent.scene == table.strangers(OPFOR):
        return intent
    if target and target.status == "standing" and target.team != OPFOR:
        return pursuit.advance(table, model, target)
    return pursuit.intend(table, model, None, table.state.alarms)


def _march(table: Table, activation: Activation, intent: Intent) -> Steps[Intent]:
    """One Move. Returns the intent that it ended with."""
    model, squares = activation.model, movement.allowance(table, activation.model, activation.moves)
    route = pursuit.route(table, model, intent, squares)
    if table.entry is not None and (route or not activation.moves):
        _announce(table, model, intent, route, again=bool(activation.moves))
    if not route:
        return intent
    move, players_choose = (yield from movement.begin(table, activation, squares)), _players_choose(table)
    while route and table.can_act(activation):
        target = intent.target or ((yield from _spot(table, model)) if table.may_see_strangers(model) else None)
        if target is not intent.target or intent.scene != table.strangers(OPFOR):
            intent = _revised(table, model, intent, target)
            route = pursuit.route(table, model, intent, move.left)
        if route and players_choose:
            route = yield from _choose_route(table, move, intent)
        if not route:
            break
        if bit := table.floor.walls.door_between(model.square, route[0]) & table.state.closed:
            doors.open_by_hand(table, model, table.floor.doors[bit.bit_length() - 1])
            move.towards = route[0]
            yield from movement.provoke(table, move)
        else:
            yield from movement.step(table, move, route.pop(0))
            if not route and move.left and not intent.target and table.can_act(activation):
                # At the end of a hunt it may yet sight someone, and have squares left.
                intent = _revised(table, model, intent, (yield from _spot(table, model)))
                route = pursuit.route(table, model, intent, move.left)
    movement.end(table, move)
    return intent


def _spot(table: Table, model: Model) -> Steps[Model | None]:
    if target := (yield from _choose_target(table, model, None)):
        text = f"sights {target.name}, and turns that way."
        table.tell_of(model, "opfor.spot", text, "intent", target=target.id, square=target.square)
    return target


def _open_fire(table: Table, activation: Activation, target: Model) -> Steps[None]:
    model = activation.model
    weapons = targeting.weapons_against(table, model, model.square, target.square)
    attack = targeting.attack_of(table, model, target, targeting.opfor_weapon(table, model, target, weapons))
    has_hit = yield from attacks.attack_action(table, activation, attack)
    if not (has_hit and attack.circumstances & RANGED and table.can_act(activation)):
        return
    second = yield from _choose_target(table, model, target)
    if second is None or table.distance[model.square][second.square] == 1:
        return
    weapons = targeting.weapons_against(table, model, model.square, second.square)
    if guns := [weapon for weapon in weapons if "cc" not in weapon.keywords]:
        text = f"has hit, and so fires again, at {second.name}."
        table.tell_of(model, "opfor.harass", text, "intent", target=second.id, square=second.square)
        attack = targeting.attack_of(table, model, second, targeting.opfor_weapon(table, model, second, guns))
        yield from attacks.attack_action(table, activation, attack)


def _choose_target(table: Table, model: Model, kept: Model | None) -> Steps[Model | None]:
    nearest = pursuit.nearest_seen(table, model)
    if len(nearest) < 2:
        return nearest[0] if nearest else None
    if any(each is kept for each in nearest):
        return kept
    if table.state.initiative:
        choice = yield from _ask(table, "opfor-target", [pick("choose", target=each.id) for each in nearest], model)
        return table.state.models[choice.target]
    return cando.highest(
        table, nearest, [each.name for each in nearest], "ruling.opfor-target", f"{model.name}'s target"
    )


def _choose_route(table: Table, move: Move, intent: Intent) -> Steps[list[int]]:
    """Among equally short steps. Having opened a door for one, the model is held to it."""
    model = move.activation.model
    steps = pursuit.next_steps(table, intent, model.square)
    courses = {step: way for step in steps if (way := pursuit.course(table, model, intent, step, move.left))}
    chosen, move.towards = move.towards, NOWHERE
    if chosen not in courses:
        chosen = (
            yield from _ask(table, "opfor-route", [table.floor.step_picks[step] for step in courses], move)
        ).square
    return courses[chosen]


def _players_choose(table: Table) -> bool:
    return table.world.options["opfor_choices"] == "players"


def _ask(table: Table, kind: str, choices: list[Pick], about: Model | Move | None) -> Steps[Pick]:
    return (yield from settle(table.state.initiative or table.world.sides[0], kind, choices, about))


def _announce(table: Table, model: Model, intent: Intent, route: list[int], again: bool = False) -> None:
    if table.entry is None:
        return
    text, rule = pursuit.explain(table, model, intent, bool(route))
    if again:
        text, rule = "has nobody to attack, and so moves again.", "opfor.second-action"
    target = intent.target
    square = route[-1] if route else target.square if target else NOWHERE
    name = target.id if target else ""
    table.tell_of(model, rule, text, "intent", target=name, origin=model.square, square=square, area=intent.area)
