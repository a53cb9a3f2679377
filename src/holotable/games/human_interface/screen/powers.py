"""Optional abilities: which ones a preview offers, what ticking them adds, and what the ticks are held for."""

from collections.abc import Iterable, Sequence

from holotable.engine.decisions import Decision
from holotable.games.human_interface import abilities, attacks, interpreter, targeting
from holotable.games.human_interface.effects import CLOSE, RANGED, Cost, Trigger
from holotable.games.human_interface.loadout import Power
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.screen.card_text import sentence
from holotable.games.human_interface.screen.offer import Extra, Habit
from holotable.games.human_interface.situations import Attack, Battle, Hit, Occasion, Throw
from holotable.games.human_interface.state import Boon, Model
from holotable.games.human_interface.table import Table

# The triggers at which a player would otherwise be asked in the middle of something.
INTERRUPTING: tuple[Trigger, ...] = ("test", "hit", "struck", "attacked")


def power_of(table: Table, decision: Decision[Pick], pick: Pick) -> Power:
    occasion = decision.about
    if decision.kind == "cyber":
        occasion = Occasion("cyber", table.hacker(decision.side))
    elif decision.kind == "action":
        occasion = Occasion("action", occasion.model, occasion)
    return next(power for power in abilities.usable(table, occasion) if power.key == pick.card)


def usual_habit(power: Power) -> Habit:
    """A bonus that uses nothing up but its turn is taken unless the player says otherwise."""
    is_free = power.ability.cost in (Cost(), Cost(once="turn"))
    return "always" if is_free and power.ability.when != "attacked" else "ticked"


def extra(power: Power) -> Extra:
    return Extra(power.key, power.name, sentence(power.ability), usual_habit(power))


def extras_at(table: Table, occasions: Iterable[Occasion]) -> list[Extra]:
    return [extra(power) for occasion in occasions for power in abilities.usable(table, occasion)]


def optional(table: Table, models: Iterable[Model]) -> list[Extra]:
    """Every ability of theirs that a standing order can answer for."""
    powers = (power for model in models for when in INTERRUPTING for power in abilities.borne(table, model, when))
    return [extra(power) for power in {power.name: power for power in powers if power.ability.cost}.values()]


def of_attacker(attack: Attack) -> list[Occasion]:
    model, bits, weapon, target = attack.attacker, attack.circumstances, attack.weapon.id, attack.target
    damage = ("damage",) * targeting.does_damage(attack.weapon)
    return [
        Occasion("test", model, attack, bits, weapon, target, attacks.ATTACKING, attack.boons),
        Occasion("hit", model, attack, bits, weapon, target, damage, attack.boons),
    ]


def of_defender(attack: Attack) -> list[Occasion]:
    model, enemy, damage = attack.target, attack.attacker, ("damage",) * targeting.does_damage(attack.weapon)
    struck = Occasion("struck", model, attack, attack.circumstances & (RANGED | CLOSE), "", enemy, damage, attack.boons)
    if attack.reply:
        return [*of_attacker(attack.reply), struck]
    bits = targeting.defence_circumstances(attack, attack.reaction)
    return [Occasion("test", model, attack, bits, "", enemy, attacks.DEFENDING, attack.boons), struck]


def tick(table: Table, occasions: Iterable[Occasion], using: Sequence[str]) -> None:
    """Add to each occasion's boons what its compulsory and ticked abilities would. Only for a preview's own copies."""
    for occasion in occasions:
        if (model := occasion.holder) is None:
            continue
        borne = abilities.borne(table, model, occasion.trigger)
        powers = [each for each in borne if each.ability.cost is None and interpreter.applies(table, each, occasion)]
        powers += [each for each in abilities.usable(table, occasion) if each.key in using] if using else []
        for power in powers:
            who = occasion.victim if power.ability.target == "victim" and occasion.victim else model
            mods = (effect for effect in power.ability.effects if effect.do == "mod")
            occasion.boons.extend(Boon(power.name, effect.what, effect.n, who.id) for effect in mods)


def this_turn(table: Table) -> str:
    """Orders go on to a campaign's next mission, whose turns must not pass for this one's."""
    chapter = table.world.scenario.campaign
    return f"{chapter.number if chapter else 0}.{table.state.turn}"


def stamp(table: Table, holder: Model | None, about: object, ahead: int = 0) -> str:
    """Names one attack, throw or battle, from public facts. `ahead` is 1 if its action has yet to be counted."""
    actions = (table.activation.actions if table.activation else 0) + ahead
    if isinstance(about, Hit):
        about = about.attack
    parts: Sequence[object]
    match about:
        case Attack():
            # Harassing Fire repeats an attack, but by then the target has only its instinct left.
            is_fallback = holder is about.target and about.reaction == "instinct"
            parts = [*sorted([about.attacker.id, about.target.id]), actions, is_fallback]
        case Throw():
            parts = [about.thrower.id, actions]
        case Battle():
            parts = [about.kind, about.terminal, about.fought]
        case _:
            return ""
    return " ".join(map(str, [this_turn(table), *parts]))
