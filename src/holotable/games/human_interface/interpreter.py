"""Carries out any ability written in the vocabulary of `effects`. No card has code of its own."""

from collections.abc import Iterable

from holotable.engine.decisions import Steps
from holotable.games.human_interface import (
    actions,
    adrenaline,
    alarms,
    cando,
    doors,
    gear,
    harm,
    reinforcements,
    sniffing,
)
from holotable.games.human_interface.components import DRONES
from holotable.games.human_interface.effects import CONSCIOUS, DRONE, STAT_WORDS, TEAM_WIDE, Count, Effect, Skill
from holotable.games.human_interface.loadout import Power
from holotable.games.human_interface.picks import pick
from holotable.games.human_interface.situations import Attack, Occasion, Test
from holotable.games.human_interface.state import NOWHERE, OPFOR, Boon, Model
from holotable.games.human_interface.table import Table

RULE = "mode.precedence"
ABOUT_TARGET = DRONE | CONSCIOUS
SKILLS: dict[str, Skill] = {"physical": "physical", "speed": "speed", "mental": "mental"}


def applies(table: Table, power: Power, occasion: Occasion) -> bool:
    """Whether its conditions hold. Those about a target of its own are judged target by target."""
    ability = power.ability
    if power.weapon not in ("", occasion.weapon) or power.needs & ~ABOUT_TARGET & ~occasion.circumstances:
        return False
    if power.needs & ABOUT_TARGET and ability.target in ("holder", "victim"):
        subject = occasion.victim or occasion.holder
        if subject is None or not suits(power, subject):
            return False
    return not ability.counts or all(_is_met(table, occasion.team, count) for count in ability.counts)


def suits(power: Power, target: Model) -> bool:
    if power.needs & CONSCIOUS and target.status != "standing":
        return False
    return not power.needs & DRONE or any(role in DRONES for role in target.roles)


def run_card(table: Table, card: str, occasion: Occasion) -> Steps[None]:
    """The abilities of this occasion's trigger on a card that no model bears."""
    for power in table.world.powers[card]:
        if power.ability.when == occasion.trigger and applies(table, power, occasion):
            yield from run(table, power, occasion)


def run(table: Table, power: Power, occasion: Occasion, mods_only: bool = False) -> Steps[None]:
    """Modifiers come first, so that they apply to an extra attack. `finish` completes a run of `mods_only`."""
    targets = yield from _targets(table, power, occasion)
    for effect in power.ability.effects:
        if effect.do == "mod":
            _modify(table, power, effect, occasion, targets)
    if not mods_only:
        yield from _carry_out(table, power, occasion, targets)


def finish(table: Table, power: Power, occasion: Occasion) -> Steps[None]:
    if any(effect.do != "mod" for effect in power.ability.effects):
        yield from _carry_out(table, power, occasion, (yield from _targets(table, power, occasion)))


def _is_met(table: Table, side: str, count: Count) -> bool:
    counters = table.state.teams[side].counters if side in table.state.teams else {}
    number = table.state.turn if count.counter == "turns" else counters.get(count.counter, 0)
    return (count.at_least is None or number >= count.at_least) and (count.at_most is None or number <= count.at_most)


def _targets(table: Table, power: Power, occasion: Occasion) -> Steps[list[Model]]:
    holder, models = occasion.holder, table.state.models.values()
    found: Iterable[Model]
    match power.ability.target:
        case "holder" | "doors":
            return [holder] if holder else []
        case "victim" | "ally":
            return [occasion.victim] if occasion.victim else []
        case "one":
            return (yield from _pick_one(table, power, occasion))
        case "team":
            found = table.members(occasion.team)
        case "characters":
            found = filter(table.is_character, models)
        case "opfor":
            found = table.standing[OPFOR]
        case "area":
            area_of = table.floor.area_of
            square = holder.square if holder and occasion.square == NOWHERE else occasion.square
            found = [model for model in models if area_of.get(model.square, NOWHERE) == area_of.get(square)]
        case "all":
            found = models
    return [model for model in found if model.status in ("standing", "unconscious") and suits(power, model)]


def _pick_one(table: Table, power: Power, occasion: Occasion) -> Steps[list[Model]]:
    members = [each for each in table.standing.get(occasion.team, ()) if not each.disconnected and suits(power, each)]
    if len(members) < 2:
        return members
    if occasion.chooser is None:
        names = [member.name for member in members]
        return [cando.highest(table, members, names, "ruling.infection", f"{power.name}'s victim")]
    choices = [pick("choose", card=power.card, target=member.id) for member in members]
    choice = yield from table.ask_hacker(occasion.chooser, "victim", choices, occasion)
    return [table.state.models[choice.target]]


def _modify(table: Table, power: Power, effect: Effect, occasion: Occasion, targets: list[Model]) -> None:
    ability, state = power.ability, table.state
    group = ""
    if ability.target in ("characters", "opfor", "all"):
        group = ability.target
    elif effect.what == "protocol":
        group = OPFOR
    elif ability.target == "team" or effect.what in TEAM_WIDE:
        group = targets[0].team if targets else occasion.team
    is_standing = ability.when == "always"
    needs, until = power.needs if is_standing else 0, state.turn if ability.lasts == "turn" else 0
    for model in [None] if group else targets:
        boon = Boon(power.name, effect.what, effect.n, model.id if model else "", group, needs, until, occasion.deck)
        if not (is_standing or ability.lasts):
            occasion.boons.append(boon)
        elif boon not in state.boons:
            state.boons.append(boon)
            if model and model is not occasion.holder:
                stat = STAT_WORDS.get(effect.what, effect.what)
                table.tell_of(model, RULE, f"has {effect.n:+} {stat} from {power.name}.")


def _carry_out(table: Table, power: Power, occasion: Occasion, targets: list[Model]) -> Steps[None]:
    for effect in power.ability.effects:
        if effect.do != "mod":
            yield from _apply(table, power, effect, occasion, targets)


def _apply(table: Table, power: Power, effect: Effect, occasion: Occasion, targets: list[Model]) -> Steps[None]:
    """Effects that happen once, however many the targets."""
    party, about = occasion.party, occasion.about
    match effect.do:
        case "redraw" if party and isinstance(about, Test):
            cando.deal(table, about, party, "test.redraw")
        case "set-card" if party:
            party.value = effect.n
            table.tell(party.team, "test.card-text", f"{party.name}'s card counts as {effect.n}.")
        case "extra":
            weapon = about.weapon if isinstance(about, Attack) else None
            boons, occasion.boons = occasion.boons, []
            yield from actions.extra(table, weapon if effect.what == "attack" else None, boons)
        case "door":
            doors.apply(table, effect.what, occasion.door, everywhere=power.ability.target == "doors")
        case "peek":
            yield from sniffing.peek(table, occasion.team, effect.n, effect.per_sr)
        case "spawn":
            reinforcements.spawn(table, effect.n)
        case "gain" if effect.what in TEAM_WIDE:
            for side in dict.fromkeys([model.team for model in targets] or [occasion.team]):
                _enrich(table, power, side, effect)
        case _:
            for model in targets:
                yield from _affect(table, power, effect, occasion, model)


def _enrich(table: Table, power: Power, side: str, effect: Effect) -> None:
    team = table.state.teams.get(side)
    if team is None or (effect.what == "sr" and not team.hacker):
        return
    setattr(team, effect.what, max(0, getattr(team, effect.what) + effect.n))
    what = {"sr": "SR", "vp": "victory points", "credits": "credits"}[effect.what]
    table.tell_team(side, RULE, f"{'gains' if effect.n >= 0 else 'loses'} {abs(effect.n)} {what} from {power.name}.")


def _affect(table: Table, power: Power, effect: Effect, occasion: Occasion, model: Model) -> Steps[None]:
    if effect.do == "heal":
        harm.heal(table, model, effect.n)
    elif model.status != "standing":
        return
    match effect.do, effect.what:
        case "wound", _:
            yield from harm.wound(table, model, effect.n, RULE)
        case "shock", _:
            harm.shock(table, model, effect.n, "shock.triggers")
        case "test", skill if effect.failure and (effect.failure.do != "shock" or harm.feels_shock(table, model)):
            title = f"{skill.capitalize()} test of {power.name}"
            if not (yield from cando.standard(table, model, SKILLS[skill], title, "test.standard")):
                if effect.failure.do == "mod":
                    _modify(table, power, effect.failure, occasion, [model])
                else:
                    yield from _apply(table, power, effect.failure, occasion, [model])
        case "status", "stunned":
            harm.stun(table, model)
        case "status", "disconnected":
            model.disconnected = True
            table.tell_of(model, "sr.disconnected", "is disconnected until clean-up.", note="Disconnected")
        case "status", "ready" if model.reacted:
            model.reacted = False
            table.tell_of(model, "react.once", "may react again.", note="Ready")
        case "disable", _:
            gear.disable(table, model, power.ability.lasts or "turn")
        case "gain", "adrenaline":
            for card in model.adrenaline[: max(0, -effect.n)]:
                adrenaline.discard(table, model, card)
            for _ in range(effect.n):
                yield from adrenaline.earn(table, model, RULE)
        case "gain", "alarm" if effect.n < 0 and table.state.phase == "cyber" and table.is_character(model):
            table.state.teams[model.team].hush -= effect.n
            table.tell_team(model.team, "alarm.cards", f"will cancel {-effect.n} alarm with {power.name}.")
        case "gain", "alarm":
            alarms.change(table, model, effect.n, "alarm.cards", power.name)
