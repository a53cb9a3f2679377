"""The sums and odds of attacks, reactions, throws and forced doors, before any card is drawn."""

from collections.abc import Sequence

from msgspec.structs import replace

from holotable.engine.decisions import Outcome, Sum, Term, total
from holotable.engine.words import capital, counted, listed
from holotable.games.human_interface import doors, grenades, odds, reactions, targeting
from holotable.games.human_interface.effects import FAST
from holotable.games.human_interface.screen import powers
from holotable.games.human_interface.screen.offer import Preview, Remark
from holotable.games.human_interface.situations import Attack, Occasion, Reaction, Throw
from holotable.games.human_interface.state import Model
from holotable.games.human_interface.table import Table

Odds = dict[int | None, float]
REACTION_NAMES: dict[Reaction, str] = {
    "instinct": "Instinctive",
    "dodge": "Dodge",
    "cover": "Take Cover",
    "fast": "Fast Attack",
}
ENDS = Remark("act.attack-ends", "Attacking ends the activation and raises an alarm.")
SPENDS = Remark("react.once", "This uses the turn's one reaction.")


def expected_reaction(attack: Attack) -> Reaction:
    """OPFOR must Dodge if they can, and a player is taken to. The active model meets a Fast Attack instinctively."""
    return "instinct" if attack.circumstances & FAST else reactions.opfor_reaction(attack.target)


def copy_of(attack: Attack) -> Attack:
    return replace(attack, boons=[*attack.boons], reply=attack.reply and copy_of(attack.reply))


def of_attack(table: Table, attack: Attack, warnings: list[Remark], using: Sequence[str]) -> Preview:
    """As the attacker sees it. `attack.reaction` is the one expected."""
    attack = copy_of(attack)
    powers.tick(table, powers.of_attacker(attack), using)
    found, target = odds.attack_odds(table, attack, attack.reaction), attack.target
    is_guess = table.is_character(target) and attack.reaction == "dodge"
    return Preview(
        heading="Attack preview",
        title=f"{attack.attacker.name} at {target.name}, range {attack.distance}",
        sums=_sums(table, attack),
        chance=1 - found.get(None, 0),
        caption="to hit",
        outcomes=_outcomes(table, found, target),
        note=_note(table, attack) + " The target may react otherwise." * is_guess,
        warnings=warnings,
        worth=_harm(found, target),
    )


def of_defence(table: Table, attack: Attack, using: Sequence[str]) -> Preview:
    """As the target sees it, with its reaction already set."""
    attack = copy_of(attack)
    powers.tick(table, powers.of_defender(attack), using)
    found = odds.attack_odds(table, attack, attack.reaction)
    outcomes, worth = _outcomes(table, found, attack.target), -_harm(found, attack.target)
    if attack.reply:
        back = odds.reply_odds(table, attack, attack.reply)
        outcomes.append(Outcome(f"{attack.attacker.name} is hit", 1 - back.get(None, 0)))
        worth += _harm(back, attack.attacker) / 2
    return Preview(
        heading="Under attack",
        title=f"{attack.attacker.name} at {attack.target.name}",
        sums=_sums(table, attack),
        chance=found.get(None, 0),
        caption="to escape",
        outcomes=outcomes,
        note=_note(table, attack),
        warnings=[] if attack.reaction == "instinct" else [SPENDS],
        worth=worth,
    )


def of_throw(table: Table, throw: Throw, using: Sequence[str]) -> Preview:
    throw, model = replace(throw, boons=[*throw.boons]), throw.thrower
    powers.tick(table, [throwing(throw)], using)
    own, against = grenades.throw_terms(table, throw), grenades.difficulty(table, model.square, throw.square)
    reached = grenades.blast(table, throw.square)
    caught = [each for team in table.standing.values() for each in team if each.square in reached]
    friends = [each.name for each in caught if each.team == model.team]
    preview = _to_beat(table, "Grenade preview", throw.grenade.name, own, against, "on target")
    preview.note = f"In the blast: {listed([each.name for each in caught]) or 'nobody'}. A miss scatters 1 square."
    preview.warnings = [*[Remark("ruling.blast", f"The blast would hit {listed(friends)}.")] * bool(friends), ENDS]
    return preview


def throwing(throw: Throw) -> Occasion:
    return Occasion("test", throw.thrower, throw, 0, throw.grenade.id, None, grenades.THROWING, throw.boons)


def of_forcing(table: Table, model: Model, title: str, using: Sequence[str]) -> Preview:
    door = [Term("The door", doors.DEFENCE, "adv.force-door")]
    preview = _to_beat(table, "Forcing a door", title, doors.force_terms(table, model), door, "to smash it")
    preview.warnings = [Remark("alarm.force", "Every attempt costs 1 AP and raises an alarm.")]
    return preview


def deck_note(table: Table) -> str:
    return f"From the {counted(sum(odds.values_left(table)), 'card')} in the deck."


def _to_beat(table: Table, heading: str, title: str, own: list[Term], against: list[Term], caption: str) -> Preview:
    return Preview(
        heading=heading,
        title=title,
        sums=[Sum.of("Yours, plus a card", own), Sum.of("To beat", against)],
        chance=odds.chance_to_beat(odds.values_left(table), total(own), total(against)),
        caption=caption,
        note=deck_note(table),
    )


def _sums(table: Table, attack: Attack) -> list[Sum]:
    if attack.reply:
        defence = targeting.reply_terms(table, attack, attack.reply)
    else:
        defence = targeting.defence_terms(table, attack, attack.reaction)
    attacker = attack.weapon.name if "mine" in attack.weapon.keywords else attack.attacker.name
    return [
        Sum.of(f"{attacker}, plus a card", targeting.attack_terms(table, attack)),
        Sum.of(f"{attack.target.name}, plus a card", defence),
    ]


def _note(table: Table, attack: Attack) -> str:
    damage = total(targeting.damage_terms(table, attack))
    armour = [total(targeting.armour_terms(table, attack, card)) for card in targeting.LOCATIONS]
    span = f"{min(armour)} to {max(armour)}" if min(armour) < max(armour) else str(armour[0])
    return f"Damage {damage} against armour {span}. Ties go to the target. {deck_note(table)}"


def _outcomes(table: Table, found: Odds, target: Model) -> list[Outcome]:
    has_two_sides = table.is_character(target) or target.psychotic
    fate = "crippled" if has_two_sides and not target.crippled else "down" if table.is_character(target) else "removed"
    wounding = {wounds: chance for wounds, chance in found.items() if wounds and wounds < target.wounds}
    span = f"{min(wounding)} to {max(wounding)} Wounds" if len(wounding) > 1 else counted(sum(wounding), "Wound")
    outcomes = [
        Outcome("Hit, no harm", found.get(0, 0)),
        Outcome(span, sum(wounding.values())),
        Outcome(capital(fate), sum(chance for wounds, chance in found.items() if (wounds or 0) >= target.wounds)),
    ]
    return [outcome for outcome in outcomes if outcome.chance]


def _harm(found: Odds, target: Model) -> float:
    """The share of its remaining Wounds that the target can expect to lose."""
    return sum(min(wounds or 0, target.wounds) * chance for wounds, chance in found.items()) / max(target.wounds, 1)
