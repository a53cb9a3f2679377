"""Which abilities a model may use at an occasion, and what they cost. The interpreter does the rest."""

from collections.abc import Sequence

from holotable.engine.decisions import Steps
from holotable.games.human_interface import (
    actions,
    adrenaline,
    doors,
    gear,
    harm,
    interpreter,
    sniffing,
    stats,
    targeting,
)
from holotable.games.human_interface.effects import Cost, Effect, Trigger
from holotable.games.human_interface.loadout import Power
from holotable.games.human_interface.picks import PASS, Pick, of_text, pick
from holotable.games.human_interface.situations import Activation, Attack, Occasion
from holotable.games.human_interface.state import Model
from holotable.games.human_interface.table import Table

DAMAGE_STATS = ("damage", "armour", "armour-head", "armour-chest", "armour-arms", "armour-legs")


def borne(table: Table, model: Model, trigger: Trigger) -> Sequence[Power]:
    """The abilities of one trigger on a model's card, equipment and Adrenaline cards."""
    own = table.loadouts[model.id].powers.get(trigger, ())
    if not model.adrenaline:
        return own
    powers = list(own)
    for card in dict.fromkeys(model.adrenaline):
        for power in table.world.powers[card]:
            if power.ability.when == trigger:
                powers.append(power)
    return powers


def usable(table: Table, occasion: Occasion) -> list[Power]:
    """The optional abilities that the holder could use now."""
    model = occasion.holder
    if model is None or model.status != "standing" or not table.is_character(model):
        return []
    if occasion.party is not None:
        text = table.world.text_of(occasion.party.card)
        powers: Sequence[Power] = table.world.powers[text.id] if text and not occasion.used else ()
    else:
        powers = borne(table, model, occasion.trigger)
    return [
        power
        for power in powers
        if power.ability.cost is not None
        and power.key not in occasion.used
        and _can_pay(table, model, power, power.ability.cost)
        and interpreter.applies(table, power, occasion)
        and _is_apt(table, power, occasion, model)
    ]


def occur(table: Table, occasion: Occasion, mods_only: bool = False) -> Steps[list[Power]]:
    """Apply the holder's compulsory abilities, then offer its optional ones. Returns all that were used."""
    model = occasion.holder
    powers = borne(table, model, occasion.trigger) if model and model.status == "standing" else ()
    if not powers:
        return []
    used = [power for power in powers if power.ability.cost is None and interpreter.applies(table, power, occasion)]
    for power in used:
        yield from interpreter.run(table, power, occasion, mods_only=mods_only)
    return used + (yield from offer(table, occasion, "ability", mods_only)) if len(used) < len(powers) else used


def offer(table: Table, occasion: Occasion, kind: str, mods_only: bool = False) -> Steps[list[Power]]:
    used = []
    while occasion.holder and (powers := usable(table, occasion)):
        choices = [pick("use", "", power.key) for power in powers]
        choice = yield from table.ask(occasion.holder, kind, [*choices, PASS], occasion)
        if choice.verb == "pass":
            break
        used.append(powers[choices.index(choice)])
        yield from use(table, used[-1], occasion, mods_only)
    return used


def action_picks(table: Table, activation: Activation) -> list[Pick]:
    """Each `action` ability, with each friend or door that it could be used on."""
    model, picks = activation.model, []
    if not borne(table, model, "action"):
        return []
    for power in usable(table, Occasion("action", model, activation)):
        first = power.ability.effects[0]
        if activation.handled and f"use {power.key}" in activation.handled:
            continue
        if power.ability.target == "ally":
            for friend in _at_hand(table, model):
                if _helps(table, power, first, friend) and interpreter.suits(power, friend):
                    picks.append(pick("use", "", power.key, friend.id))
        elif first.do == "door" and power.ability.target == "holder":
            found = [door for door in table.floor.doors_at[model.square] if doors.would_change(table, door, first.what)]
            picks += [pick("use", "", power.key, door=door.number) for door in found]
        elif _helps(table, power, first, model):
            picks.append(pick("use", "", power.key))
    return picks


def use_picked(table: Table, occasion: Occasion, choice: Pick) -> Steps[None]:
    """Use an `action` or `cyber` ability."""
    power = next(power for power in usable(table, occasion) if power.key == choice.card)
    occasion.victim, occasion.door = table.state.models.get(choice.target), choice.door
    yield from use(table, power, occasion)


def use(table: Table, power: Power, occasion: Occasion, mods_only: bool = False) -> Steps[None]:
    model, cost = occasion.holder, power.ability.cost
    assert model is not None and cost is not None
    occasion.used.append(power.key)
    side, rule = model.team, "test.card-text" if occasion.party else interpreter.RULE
    on = f" on {occasion.victim.name}" if power.ability.target == "ally" and occasion.victim else ""
    table.tell_of(model, "adrenaline.spend" if power.bearer == "adrenaline" else rule, f"uses {power.name}{on}.")
    yield from _pay(table, model, power, cost)
    if model.team == side and model.status == "standing":
        yield from interpreter.run(table, power, occasion, mods_only=mods_only)


def _can_pay(table: Table, model: Model, power: Power, cost: Cost) -> bool:
    if cost.once and power.key in (model.used if cost.once == "turn" else model.spent):
        return False
    if cost.adrenaline and adrenaline.points(table, model) < cost.adrenaline + _own_points(table, power, cost):
        return False
    if cost.ap:
        activation = table.activation
        if activation is None or activation.model is not model or not actions.can_spend(table, activation, cost.ap):
            return False
    return cost.sr <= table.state.teams[model.team].sr


def _own_points(table: Table, power: Power, cost: Cost) -> int:
    """An Adrenaline card that is discarded for its text cannot also pay in points."""
    return table.world.cards[power.card].points if cost.discard and power.bearer == "adrenaline" else 0


def _pay(table: Table, model: Model, power: Power, cost: Cost) -> Steps[None]:
    if cost.once:
        (model.used if cost.once == "turn" else model.spent).append(power.key)
    table.state.teams[model.team].sr -= cost.sr
    if table.activation and table.activation.model is model:
        if cost.ap:
            actions.spend(table.activation, cost.ap)
        elif not (cost.adrenaline or cost.discard or cost.charge):
            # It uses nothing up, so it could otherwise repeat for ever.
            table.activation.handled.append(f"use {power.key}")
    if cost.discard and power.bearer == "adrenaline":
        adrenaline.discard(table, model, power.card)
    elif power.bearer == "item" and (cost.discard or cost.charge):
        gear.use_up(table, model, power.card, whole=cost.discard)
    if cost.adrenaline:
        ways = [of_text("pay", " ".join(cards)) for cards in adrenaline.payments(table, model, cost.adrenaline)]
        cards = (yield from table.ask(model, "pay", ways, power)).detail.split()
        for card in cards:
            adrenaline.discard(table, model, card)
        names = " and ".join(table.world.cards[card].name for card in cards)
        table.tell_of(model, "adrenaline.spend", f"pays {cost.adrenaline} Adrenaline with {names}.")
    if cost.shocktest:
        yield from harm.shock_test(table, model, "shock.triggers")


def _is_apt(table: Table, power: Power, occasion: Occasion, model: Model) -> bool:
    """Whether the ability has anything to do with this occasion."""
    effects, about = power.ability.effects, occasion.about
    match occasion.trigger:
        case "action" | "drawn":
            return True
        case "test":
            return any(effect.do != "mod" or effect.what in occasion.stats for effect in effects)
        case "hit" | "struck":
            does_damage = bool(occasion.stats)
            return does_damage or any(effect.what not in DAMAGE_STATS for effect in effects)
        case "cyber":
            return all(effect.do != "peek" for effect in effects) or sniffing.can_look(table, model.team)
    for effect in effects:
        if effect.do == "extra":
            activation = table.activation
            if activation is None or not table.can_act(activation) or activation.actions >= actions.MOST_ACTIONS:
                return False
            if effect.what == "attack":
                return isinstance(about, Attack) and bool(targeting.extra_picks(table, model, about.weapon))
    return True


def _at_hand(table: Table, model: Model) -> list[Model]:
    """The model itself, and the friends who stand or lie beside it."""
    near = table.floor.beside(model.square, table.state.closed) | 1 << model.square
    return [m for m in table.standing[model.team] + table.fallen if near >> m.square & 1 and m.team == model.team]


def _helps(table: Table, power: Power, effect: Effect, target: Model) -> bool:
    """Whether an action's first effect would change anything."""
    if effect.do == "heal":
        return harm.can_heal(table, target)
    if target.status != "standing":
        return False
    if effect.do == "shock" and effect.n < 0:
        return target.shock > target.least_shock
    if effect.do == "status" and effect.what == "ready":
        return target.reacted
    if effect.do == "mod":
        if effect.what == "ap" and actions.action_points(table, target) >= actions.MOST_AP:
            return False
        return all(term.label != power.name for term in stats.terms(table, target, effect.what))
    return True
