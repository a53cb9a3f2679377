"""An attack, from its declaration to its Wounds."""

from holotable.engine.decisions import Steps, total
from holotable.games.human_interface import (
    abilities,
    adrenaline,
    alarms,
    cando,
    harm,
    interpreter,
    reactions,
    targeting,
)
from holotable.games.human_interface.effects import AIMED, CLOSE, FAST, RANGED
from holotable.games.human_interface.situations import Activation, Attack, Hit, Occasion, Party, Test
from holotable.games.human_interface.state import NEUTRAL, Model
from holotable.games.human_interface.table import Table

ATTACKING = ("attack", "physical")
DEFENDING = ("defence", "speed", "tac")


def attack_action(table: Table, activation: Activation, attack: Attack) -> Steps[bool]:
    """Returns whether it hit."""
    model, target = attack.attacker, attack.target
    is_ranged = attack.circumstances & RANGED
    rule = "attack.aimed" if attack.circumstances & AIMED else "attack.ranged" if is_ranged else "attack.close"
    declare(table, attack, rule, "aims at" if attack.circumstances & AIMED else "attacks")
    alarms.sound(table, model, "alarm.ranged" if is_ranged else "alarm.close", "The attack")
    if (yield from reactions.window(table, activation, attack)) and (
        not table.can_act(activation) or targeting.attack_refusal(table, model, target, attack.weapon, model.square)
    ):
        table.tell(activation.team, "ruling.bystander", f"{model.name}'s attack is lost.")
        return False
    yield from reactions.choose_defence(table, attack)
    return (yield from resolve(table, attack))


def fast_attack(table: Table, reactor: Model, active: Model, weapon: str, rule: str) -> Steps[None]:
    """At the active model, which meets it instinctively."""
    attack = targeting.attack_of(table, reactor, active, targeting.weapon_of(table, weapon), FAST)
    declare(table, attack, rule, "makes a Fast Attack on")
    yield from resolve(table, attack)


def declare(table: Table, attack: Attack, rule: str, verb: str) -> None:
    if table.entry is not None:
        text, target = f"{verb} {attack.target.name} with {attack.weapon.name}.", attack.target.id
        table.tell_of(attack.attacker, rule, text, "aim", target=target, origin=attack.origin, square=attack.square)


def resolve(table: Table, attack: Attack) -> Steps[bool]:
    """The opposed test and what follows, once the reaction is chosen. Returns whether the attack hit."""
    model, target, reply = attack.attacker, attack.target, attack.reply
    is_mine = "mine" in attack.weapon.keywords
    if not is_mine and abilities.borne(table, model, "test"):
        yield from abilities.occur(table, _before_attack(attack, attack))
    if reply:
        yield from abilities.occur(table, _before_attack(reply, attack))
        defence = targeting.reply_terms(table, attack, reply)
    else:
        if abilities.borne(table, target, "test"):
            bits = targeting.defence_circumstances(attack, attack.reaction)
            yield from abilities.occur(
                table, Occasion("test", target, attack, bits, "", model, DEFENDING, attack.boons)
            )
        defence = targeting.defence_terms(table, attack, attack.reaction)
    name = attack.weapon.name if is_mine else model.name
    attacker = Party(name, model.team, None if is_mine else model, targeting.attack_terms(table, attack))
    defender = Party(target.name, target.team, target, defence)
    yield from cando.run(table, Test("opposed", "attack", "test.opposed", [attacker, defender]))
    ours, theirs = cando.score(attacker), cando.score(defender)
    if table.entry is not None:
        text = f"is {'hit' if ours > theirs else 'missed'}, {ours} against {theirs}."
        table.tell_of(target, "test.opposed", text, "hit" if ours > theirs else "miss")
    if ours > theirs:
        yield from strike(table, attack, attacker.value)
        return True
    if reply and (theirs > ours or table.world.options["fast_attack_tie"] == "reactor_hits"):
        table.tell_of(model, "ruling.fast-vs-attack", f"is hit by {target.name}'s Fast Attack.", "hit")
        yield from strike(table, reply, defender.value)
    elif attack.reaction == "cover" and not is_mine:
        yield from reactions.step_into_cover(table, attack)
    return False


def strike(table: Table, attack: Attack, test_card: int | None) -> Steps[None]:
    """One hit. A blast gives no test card, so each of its victims draws a location."""
    model, target, weapon = attack.attacker, attack.target, attack.weapon
    if target.status != "standing":
        return
    card = 0
    if targeting.does_damage(weapon):
        is_quick = test_card is not None and table.world.options["hit_location"] == "test_card"
        card = min(10, max(1, test_card)) if test_card is not None and is_quick else cando.draw_value(table)
        if table.entry is not None:
            text = f"Location card {card}: {targeting.place_hit(table, card)}."
            table.tell(model.team, "damage.quick" if is_quick else "damage.location", text)
    hit, stats = Hit(attack, targeting.LOCATIONS[card or 1], card), ("damage",) if card else ()
    hitting = Occasion("hit", model, hit, attack.circumstances, weapon.id, target, stats, attack.boons)
    struck = Occasion("struck", target, hit, attack.circumstances & (RANGED | CLOSE), "", model, stats, attack.boons)
    powers = []
    for power in table.world.explosives.get(weapon.id, ()):
        if interpreter.applies(table, power, hitting):
            powers.append(power)
            yield from interpreter.run(table, power, hitting, mods_only=True)
    if "mine" not in weapon.keywords and abilities.borne(table, model, "hit"):
        powers += yield from abilities.occur(table, hitting, mods_only=True)
    guards = (yield from abilities.occur(table, struck, True)) if abilities.borne(table, target, "struck") else []
    is_enemy = target.team not in (model.team, NEUTRAL)
    wounds = (yield from _wound(table, attack, card)) if card else 0
    if is_enemy and target.status != "standing":
        table.count(model.team, "kills")
        if attack.circumstances & CLOSE:
            table.count(model.team, "close-kills")
    for occasion, used in ((hitting, powers), (struck, guards)):
        for power in used:
            yield from interpreter.finish(table, power, occasion)
    if is_enemy and wounds:
        yield from adrenaline.earn(table, model, "adrenaline.wound")


def _wound(table: Table, attack: Attack, card: int) -> Steps[int]:
    wounds, is_head = targeting.wounds_of(table, attack, card), targeting.LOCATIONS[card] == "head"
    if table.entry is not None:
        damage, armour = targeting.damage_terms(table, attack), targeting.armour_terms(table, attack, card)
        changes = ", ".join(f"{term.label} {term.value:+}" for term in damage[1:] + armour[1:])
        text = f"Damage {total(damage)} against armour {total(armour)}" + (f" ({changes})" if changes else "")
        ending = ", and 1 more for the head." if is_head else "." if wounds else ": no harm."
        table.tell(attack.attacker.team, "damage.head" if is_head else "damage.armour", text + ending)
    yield from harm.wound(table, attack.target, wounds, "damage.armour", attack.attacker)
    return wounds


def _before_attack(own: Attack, about: Attack) -> Occasion:
    return Occasion("test", own.attacker, about, own.circumstances, own.weapon.id, own.target, ATTACKING, own.boons)
