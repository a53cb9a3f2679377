"""Offers that come with an attack preview: attacks, reactions and grenades."""

from functools import partial

from msgspec.structs import replace

from holotable.engine.decisions import Decision
from holotable.engine.words import capital
from holotable.games.human_interface import grenades, reactions, targeting
from holotable.games.human_interface.effects import AIMED, FAST
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.screen import powers, previews
from holotable.games.human_interface.screen.labels import label
from holotable.games.human_interface.screen.offer import Menu, Offer, thing
from holotable.games.human_interface.situations import Attack, Move, Throw
from holotable.games.human_interface.state import Model
from holotable.games.human_interface.table import Table


def add(menu: Menu, table: Table, decision: Decision[Pick], pick: Pick) -> bool:
    """False for a choice that is none of its business."""
    if decision.kind == "defend":
        _add_defence(menu, table, decision, pick)
    elif pick.verb in ("attack", "aim"):
        _add_attack(menu, table, decision, pick)
    elif pick.verb == "fast":
        _add_fast_attack(menu, table, decision, pick)
    elif pick.verb == "throw":
        model, grenade = decision.about.model, table.world.equipment[pick.card]
        squares = grenades.throw_squares(table, model, grenade, model.square)
        for square in squares:
            # With only one square, the rules do not ask for it.
            keys = [pick.key, f"at {table.floor.names[square]}"][: len(squares)]
            offer = Offer(keys, label(table, decision, pick), tool=label(table, decision, pick))
            _add_throw(menu, table, Throw(model, grenade, square), offer, ahead=1)
    elif pick.verb == "at":
        offer = Offer([pick.key], label(table, decision, pick))
        _add_throw(menu, table, replace(decision.about, square=pick.square), offer, ahead=0)
    else:
        return False
    return True


def provoker(about: Move | Attack | Throw) -> Model:
    """The enemy that a reaction answers."""
    if isinstance(about, Move):
        return about.activation.model
    return about.attacker if isinstance(about, Attack) else about.thrower


def _add_attack(menu: Menu, table: Table, decision: Decision[Pick], pick: Pick) -> None:
    activation, is_aimed, is_extra = decision.about, pick.verb == "aim", decision.kind == "extra-attack"
    target, weapon = table.state.models[pick.target], targeting.weapon_of(table, pick.card)
    attack = targeting.attack_of(table, activation.model, target, weapon, AIMED * is_aimed)
    attack.reaction, attack.boons = previews.expected_reaction(attack), [*activation.boons] * is_extra
    offer = Offer(
        [pick.key],
        f"{'Aim at' if is_aimed else 'Attack'} {target.name}",
        facets={"Weapon": capital(weapon.name), "Aim": "Aimed, 2 AP" if is_aimed else "Not aimed, 1 AP"},
        detail=capital(weapon.name) + ", aimed" * is_aimed,
        occasion=powers.stamp(table, activation.model, attack, ahead=not is_extra),
    )
    _tie(table, offer, attack)
    menu.add(offer, partial(previews.of_attack, table, attack, [previews.ENDS] * (not is_extra)))


def _add_fast_attack(menu: Menu, table: Table, decision: Decision[Pick], pick: Pick) -> None:
    model, weapon = table.state.models[pick.model], targeting.weapon_of(table, pick.card)
    attack = targeting.attack_of(table, model, provoker(decision.about), weapon, FAST)
    offer = Offer(
        [pick.key],
        f"Fast Attack with {model.name}",
        facets={"Who": model.name, "Do": "Fast Attack", "Weapon": capital(weapon.name)},
        detail=f"{model.name}, {weapon.name}",
        occasion=powers.stamp(table, model, attack),
    )
    _tie(table, offer, attack)
    menu.add(offer, partial(previews.of_attack, table, attack, [previews.SPENDS] * (decision.kind == "react")))


def _tie(table: Table, offer: Offer, attack: Attack) -> None:
    offer.kind, offer.model, offer.on = "attack", attack.attacker.id, [thing("model", attack.target.id)]
    offer.extras = powers.extras_at(table, powers.of_attacker(attack))


def _add_defence(menu: Menu, table: Table, decision: Decision[Pick], pick: Pick) -> None:
    attack = previews.copy_of(decision.about)
    target, facets = attack.target, {}
    if pick.verb == "fast":
        weapon = targeting.weapon_of(table, pick.card)
        attack.reaction, attack.reply = "fast", targeting.attack_of(table, target, attack.attacker, weapon, FAST)
        facets = {"Weapon": capital(weapon.name)}
    else:
        attack.reaction = reactions.REACTIONS[pick.verb][0]
    name = previews.REACTION_NAMES[attack.reaction]
    offer = Offer(
        [pick.key],
        name if attack.reply else label(table, decision, pick),
        kind="attack",
        on=[thing("model", target.id)],
        model=attack.attacker.id,
        detail=name,
        facets={"Reaction": name, **facets},
        incoming=True,
        extras=powers.extras_at(table, powers.of_defender(attack)),
        occasion=powers.stamp(table, target, attack),
    )
    menu.add(offer, partial(previews.of_defence, table, attack))


def _add_throw(menu: Menu, table: Table, throw: Throw, offer: Offer, ahead: int) -> None:
    offer.kind, offer.model, offer.on = "attack", throw.thrower.id, [thing("square", throw.square)]
    offer.detail, offer.blast = throw.grenade.name, grenades.blast(table, throw.square)
    offer.extras = powers.extras_at(table, [previews.throwing(throw)])
    offer.occasion = powers.stamp(table, throw.thrower, throw, ahead)
    menu.add(offer, partial(previews.of_throw, table, throw))
