"""When optional abilities and card texts are worth their cost. It reads their effects, never their names."""

from holotable.engine.decisions import Candidate, Decision, total
from holotable.games.human_interface import abilities, adrenaline, battles, cando, harm, movement, odds, targeting
from holotable.games.human_interface.loadout import Power
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.situations import Activation, Attack, Battle, Hit, Occasion, Test
from holotable.games.human_interface.state import OVERDOSE, Model
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.tactics import goals, stakes, weights
from holotable.games.human_interface.tactics.manoeuvre import Outlook

# A gain that no ordinary cost outweighs.
SURELY = 1.0
# SR that come later are lost unspent.
SR_PHASES = ("initiative", "refill", "cyber")


def at_occasion(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    occasion: Occasion = decision.about
    model, found = occasion.holder, [Candidate("pass", 0, "it is better kept")]
    assert model is not None
    for power in abilities.usable(table, occasion):
        score = _gain(table, power, occasion, model) - _price(table, power, model)
        found.append(Candidate(f"use {power.key}", score - 1e-6, "it is worth its cost"))
    return found


def before_acting(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """The `action` abilities to use at once, if any. Those that open doors are weighed with the route."""
    activation: Activation = decision.about
    model, found = activation.model, []
    if not any(choice.verb == "use" for choice in decision.choices):
        return []
    powers = {power.key: power for power in abilities.usable(table, Occasion("action", model, activation))}
    for choice in decision.choices:
        if choice.verb == "use":
            power, target = powers[choice.card], table.state.models.get(choice.target, model)
            score = _action_gain(table, power, activation, target, choice.door) - _price(table, power, model)
            if score > 0:
                found.append(Candidate(choice.key, score, "it is worth its cost"))
    return found


def _price(table: Table, power: Power, model: Model) -> float:
    """In the same coin as a gain: a change in the chance of something that matters."""
    cost = power.ability.cost
    assert cost is not None
    cards = cost.adrenaline / 2 + (cost.discard and power.bearer == "adrenaline")
    is_brimming = adrenaline.points(table, model) > OVERDOSE - 3
    price = cards * table.weights.adrenaline_card * (0.1 if is_brimming else 1) + 0.2 * cost.charge + SURELY * cost.ap
    return price + cost.shocktest * (0.1 if model.shock <= weights.SAFE_SHOCK else 2 * SURELY)


def _gain(table: Table, power: Power, occasion: Occasion, model: Model) -> float:
    about, effects = occasion.about, power.ability.effects
    bonus = sum(effect.n for effect in effects if effect.do == "mod")
    if isinstance(about, Test):
        return _card_gain(table, power, occasion, about)
    if isinstance(about, Hit):
        wounds, left = (
            targeting.wounds_of(table, about.attack, about.card) if about.card else 0,
            about.attack.target.wounds,
        )
        if occasion.trigger == "struck":
            return 0.3 * (min(wounds, left) - min(max(0, wounds - bonus), left))
        return 0.4 * (min(wounds + bonus, left) - min(wounds, left))
    if occasion.trigger == "attacked":
        return _extra_move_gain(table, model) if effects[0].what == "move" else 0.4
    if (lead := _lead(table, about, model)) is None:
        return 0.1
    deck, scale = odds.values_left(table), 1.5 if isinstance(about, Battle) else 1
    return scale * (odds.chance_opposed(deck, lead + bonus) - odds.chance_opposed(deck, lead))


def _lead(table: Table, about: object, model: Model) -> int | None:
    """The model's lead before the cards of an opposed test, with 1 more for a defender, who wins ties."""
    if isinstance(about, Battle):
        ours, theirs = (total(battles.strength_terms(table, about, each)) for each in (about.attacker, about.defender))
        return ours - theirs if about.attacker.team == model.team else theirs - ours + 1
    if not isinstance(about, Attack):
        return None
    reply = about.reply
    defence = (
        targeting.reply_terms(table, about, reply) if reply else targeting.defence_terms(table, about, about.reaction)
    )
    lead = total(targeting.attack_terms(table, about)) - total(defence)
    return lead if about.attacker is model else 1 - lead


def _card_gain(table: Table, power: Power, occasion: Occasion, test: Test) -> float:
    party, deck = occasion.party, odds.values_left(table)
    assert party is not None

    def wins(value: int) -> bool:
        if test.kind == "standard":
            return value <= total(party.terms)
        if test.kind == "beat":
            return value + total(party.terms) > test.against
        is_first = party is test.parties[0]
        return value + total(party.terms) + (not is_first) > cando.score(test.parties[is_first])

    chance, extras = float(wins(party.value)), 0.0
    for effect in power.ability.effects:
        if effect.do == "redraw":
            chance = sum(deck[value] for value in odds.VALUES if wins(value)) / sum(deck)
        elif effect.do == "set-card":
            chance = wins(effect.n)
        elif effect.do == "gain" and occasion.holder:
            is_wanted = effect.what != "adrenaline" or adrenaline.points(table, occasion.holder) <= OVERDOSE - 3
            is_late = effect.what == "sr" and table.state.phase not in SR_PHASES
            extras += 0 if is_late else 0.1 if is_wanted else -0.1
    return chance - wins(party.value) + extras


def _extra_move_gain(table: Table, model: Model) -> float:
    outlook = Outlook(table, model)
    router = table.floor.router(table.state.closed & table.state.locked)
    near = sum(router.rings(1 << model.square, table.strangers(model.team))[: movement.LATER_MOVE + 1])
    free = [square for square in table.floor.within(model.square, 2) if (near & ~table.others(model)) >> square & 1]
    return 0.08 * (max(map(outlook.standing, free)) - outlook.standing(model.square))


def _action_gain(table: Table, power: Power, activation: Activation, target: Model, door: int) -> float:
    model, effect = activation.model, power.ability.effects[0]
    near = [enemy for enemy in table.enemies[model.team] if table.distance[model.square][enemy.square] <= 7]
    match effect.do, effect.what:
        case "heal", _ if target.status == "unconscious":
            if not stakes.revival(table, target):
                return 0
            return 2 * SURELY + (target.profile in goals.aims_of(table.world, model.team).captives)
        case "heal", _:
            revives = any(each.do == "shock" for each in power.ability.effects)
            return 0.3 * (not revives and harm.full_wounds(table, target) - target.wounds >= effect.n)
        case "shock", _:
            return 0.5 * (target.shock > weights.SAFE_SHOCK and target.shock + effect.n >= target.least_shock)
        case "door", "open":
            distance = goals.task_of(table, model).distance
            beyond = [to for to, bit in table.floor.steps[model.square] if bit == 1 << door]
            return 0.5 * any(distance[to] + weights.LOCKED_DOOR < distance[model.square] for to in beyond)
        case "mod", "ap":
            return 0.2 * (bool(near) or goals.task_of(table, model).weight > 1)
        case "mod", _:
            helped = [each for each in table.standing[model.team] if not each.activated]
            return 0.1 * effect.n * bool(near) * (len(helped) if power.ability.target == "team" else 1)
    return 0
