"""The four reactions: a target's defence, the bystanders' window, and the free attack in a wide doorway."""

from holotable.engine.decisions import Decision, Steps
from holotable.games.human_interface import attacks, targeting
from holotable.games.human_interface.effects import FAST
from holotable.games.human_interface.floor import Doorway
from holotable.games.human_interface.picks import COVER, DODGE, INSTINCT, PASS, STOP, Pick, pick
from holotable.games.human_interface.situations import Activation, Attack, Move, Reaction, Throw
from holotable.games.human_interface.state import OPFOR, Model
from holotable.games.human_interface.table import Table

REACTIONS: dict[str, tuple[Reaction, str, str]] = {
    "dodge": ("dodge", "react.dodge", "Dodges."),
    "cover": ("cover", "react.cover-attack", "Takes Cover."),
    "instinct": ("instinct", "react.instinct", "reacts instinctively."),
}


def is_ready(model: Model) -> bool:
    """Whether it still has its Dodge, Take Cover or Fast Attack."""
    return not model.reacted and not model.stunned


def opfor_reaction(model: Model) -> Reaction:
    return "dodge" if is_ready(model) else "instinct"


def defence_picks(table: Table, attack: Attack) -> list[Pick]:
    target = attack.target
    if not is_ready(target):
        return [INSTINCT]
    is_mine = "mine" in attack.weapon.keywords
    weapons = [] if is_mine else targeting.weapons_against(table, target, attack.square, attack.origin)
    return [DODGE, COVER, *(pick("fast", "", weapon.id) for weapon in weapons), INSTINCT]


def choose_defence(table: Table, attack: Attack) -> Steps[None]:
    target = attack.target
    if table.is_character(target):
        choice = yield from table.ask(target, "defend", defence_picks(table, attack), attack)
    else:
        choice = pick(opfor_reaction(target))
    target.reacted |= choice.verb != "instinct"
    if choice.verb == "fast":
        weapon = targeting.weapon_of(table, choice.card)
        attack.reaction, attack.reply = "fast", targeting.attack_of(table, target, attack.attacker, weapon, FAST)
        attacks.declare(table, attack.reply, "ruling.fast-vs-attack", "answers with a Fast Attack on")
    else:
        attack.reaction, rule, text = REACTIONS[choice.verb]
        table.tell_of(target, rule if table.is_character(target) else "react.opfor", text)


def cover_squares(table: Table, model: Model, enemy: Model, against_attack: bool) -> list[int]:
    """Where a Take Cover step may go: straight away from the enemy, out of its sight, or to a higher TAC."""
    floor, here, there, closed = table.floor, model.square, enemy.square, table.state.closed
    away, cover = floor.away(there, here), floor.tac(there, here)
    screens, found = table.strangers(enemy.team) & ~(1 << here), []
    for square, door in floor.steps[here]:
        if door & closed or table.crowd >> square & 1:
            continue
        line = table.lines[there, square]
        is_hidden = line is None or line.between & screens or not line.is_clear(closed)
        if square == away or is_hidden or (against_attack and floor.tac(there, square) > cover):
            found.append(square)
    return found


def step_into_cover(table: Table, attack: Attack) -> Steps[None]:
    target, enemy = attack.target, attack.attacker
    if target.status == enemy.status == "standing" and table.is_character(target):
        steps = [table.floor.step_picks[square] for square in cover_squares(table, target, enemy, True)]
        choice = yield from table.ask(target, "cover-step", [*steps, STOP], attack)
        if choice.verb == "step":
            _take_cover(table, target, choice.square, "react.cover-attack")


def window(table: Table, activation: Activation, about: Move | Attack | Throw) -> Steps[bool]:
    """Each player whose Characters see the active model may react with them, in any order. True if any did."""
    passed: list[tuple[str, int]] = []
    reacted = False
    while table.watchers[activation.team] and table.can_act(activation):
        seat, choices = _next_offer(table, activation.model, about, passed)
        if not choices:
            break
        choice: Pick = yield Decision(seat[0], "react", [*choices, PASS], about, False, seat[1])
        if choice.verb == "pass":
            passed.append(seat)
            if table.world.players == 1 and not table.world.scenario.is_skirmish:
                break
            continue
        reactor = table.state.models[choice.model]
        reactor.reacted = reacted = True
        if choice.verb == "cover":
            _take_cover(table, reactor, choice.square, "react.cover-move")
        else:
            rule = "react.fast-move" if isinstance(about, Move) else "ruling.bystander"
            yield from attacks.fast_attack(table, reactor, activation.model, choice.card, rule)
    return reacted


def ambushers(table: Table, team: str, door: Doorway) -> list[Model]:
    """The enemies who get a free attack on a model of this team that crosses the door."""
    if len(door.edges) < 2:
        return []
    return [enemy for enemy in table.enemies[team] if door.squares >> enemy.square & 1 and not enemy.stunned]


def doorway_attacks(table: Table, move: Move, door: Doorway) -> Steps[None]:
    mover = move.activation.model
    for holder in ambushers(table, move.activation.team, door):
        if holder.id in move.ambushers or holder.status != "standing" or mover not in table.enemies[holder.team]:
            continue
        weapons = targeting.weapons_against(table, holder, holder.square, mover.square)
        if not weapons:
            continue
        if holder.team == OPFOR:
            weapon = targeting.opfor_weapon(table, holder, mover, weapons, FAST).id
        else:
            choices = [*(pick("fast", holder.id, weapon.id) for weapon in weapons), PASS]
            weapon = (yield from table.ask(holder, "doorway", choices, move)).card
        if weapon:
            move.ambushers.append(holder.id)
            yield from attacks.fast_attack(table, holder, mover, weapon, "door.wide")


def _next_offer(
    table: Table, active: Model, about: Move | Attack | Throw, passed: list[tuple[str, int]]
) -> tuple[tuple[str, int], list[Pick]]:
    """The first seat that has not passed and has something to do, with all that its Characters could do."""
    seat, names = ("", 0), table.floor.names
    choices: list[Pick] = []
    target, in_sight = about.target if isinstance(about, Attack) else None, table.lines.maybe[active.square]
    for model in table.watchers[active.team]:
        if model.reacted or not in_sight >> model.square & 1 or model.stunned or model is target:
            continue
        own = (model.team, model.player)
        if own in passed or (choices and own != seat) or not table.sees(model.team, model.square, active.square):
            continue
        seat = own
        for weapon in targeting.weapons_in_range(table, model, model.square, active.square):
            choices.append(pick("fast", model.id, weapon.id))
        for square in cover_squares(table, model, active, not isinstance(about, Move)):
            choices.append(Pick(f"cover {model.id} {names[square]}", "cover", model.id, square=square))
    return seat, choices


def _take_cover(table: Table, model: Model, square: int, rule: str) -> None:
    origin = model.square
    table.place(model, square)
    table.tell_of(model, rule, f"Takes Cover on {table.floor.names[square]}.", "step", origin=origin, square=square)
