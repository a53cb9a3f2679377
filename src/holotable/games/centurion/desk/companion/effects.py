"""Damage taking effect on a real table's records, in the order that a game has it."""

from functools import partial

from holotable.engine.errors import Fault
from holotable.games.centurion import criticals, infantry, sheet
from holotable.games.centurion.campaign.ledger import Line
from holotable.games.centurion.components import SECTIONS, Part, Section
from holotable.games.centurion.desk.companion.battle import MOST_TURNS, Record
from holotable.games.centurion.desk.companion.umpire import Strike, Umpire
from holotable.games.centurion.movement import DAMAGE_PER_POINT
from holotable.games.centurion.scenario import FULL_SQUAD
from holotable.games.centurion.transport import ESCAPE_NUMBER

VELOCITIES = range(100)


def boxes(count: int) -> str:
    return f"{count} {'box' if count == 1 else 'boxes'}"


def take_row_damage(umpire: Umpire, vehicle: Record, section: Section, damage: int, rule: str) -> None:
    if damage > 0:
        design, record = umpire.sheet_of(vehicle)
        marked = sheet.mark(design, record, sheet.under_row_damage(record, section, damage))
        umpire.tell(vehicle, rule, f"takes {damage} damage on the {section}, row by row.")
        if umpire.strike and umpire.strike.record == vehicle.id:
            umpire.strike.marked += marked
        else:
            umpire.strike = Strike(vehicle.id, section, 0, [], marked)


def ground(umpire: Umpire, vehicle: Record, in_lake: bool = False) -> None:
    """Any internal damage is left pending."""
    text = f"At what velocity does {vehicle.name} ground? Add 2 from tree-top flight, or 10 from low altitude."
    velocity = umpire.number(vehicle, text, "grounding.damage", VELOCITIES, abs(vehicle.stores["velocity"]))
    vehicle.stores["velocity"] = 0
    umpire.tell(vehicle, "grounding.water" if in_lake else "grounding.choice", f"grounds at velocity {velocity}.")
    take_row_damage(umpire, vehicle, "bottom", DAMAGE_PER_POINT * velocity // (1 + in_lake), "grounding.damage")


def wound(umpire: Umpire, squad: Record, men: int, rule: str, why: str) -> None:
    men = min(men, squad.stores["men"] - squad.dying)
    squad.dying += men
    umpire.tell(squad, rule, f"{why}: {f'{men} dead' if men else 'no loss'}.")


def bury(umpire: Umpire, squad: Record) -> None:
    if not squad.dying:
        return
    men, squad.dying = squad.stores["men"] - squad.dying, 0
    is_broken = FULL_SQUAD - men >= infantry.DEAD_TO_BREAK
    if is_broken and umpire.battle.remove_squad_at_five:
        men = 0
    squad.stores.update(men=men, tvlg=min(men, squad.stores["tvlg"]))
    if men:
        umpire.tell(squad, "turn.simultaneous", f"is down to {men} {'man' if men == 1 else 'men'}.")
    else:
        squad.carrier = None
        umpire.tell(squad, "damage.destroyed-unit", "is eliminated.")


def take_all_effects(umpire: Umpire) -> None:
    for record in umpire.records.values():
        bury(umpire, record)
    for record in umpire.records.values():
        if record.sheet and record.sheet.pending:
            take_effect(umpire, record)


def take_effect(umpire: Umpire, vehicle: Record) -> None:
    """Components, then ammunition, consciousness and grounding; and again, if the grounding does more harm."""
    design, record = umpire.sheet_of(vehicle)
    test, was_out = partial(umpire.test, vehicle), is_knocked_out(umpire, vehicle)
    is_down = design.vehicle.drive != "grav" or was_out or "drive" in record.lost
    while record.pending:
        fresh = criticals.take_effect(design, record)
        _tell_hits(umpire, vehicle, fresh)
        for squad in umpire.passengers(vehicle):
            if killed := criticals.passengers_killed(design, record, fresh, squad.stores["men"]):
                wound(umpire, squad, killed, "crit.infantry", "is in the compartment")
                bury(umpire, squad)
        if was_out:
            return
        criticals.roll_for_ammo(record, fresh, test)
        if record.exploded:
            _explode(umpire, vehicle)
            return
        criticals.roll_for_crew(design, record, fresh, umpire.turn, test)
        if not is_down and ("drive" in record.lost or is_knocked_out(umpire, vehicle)):
            is_down = True
            ground(umpire, vehicle)
    if "destroyed" in record.lost and not was_out:
        umpire.tell(vehicle, "crit.destroyed", "is destroyed. Its crew and passengers may leave next turn.")
    elif not (was_out or criticals.crew_alive(design, record)):
        umpire.tell(vehicle, "ruling.destroyed", "has lost its whole crew.")


def is_knocked_out(umpire: Umpire, vehicle: Record) -> bool:
    design, record = umpire.sheet_of(vehicle)
    return record.exploded or "destroyed" in record.lost or not criticals.crew_alive(design, record)


def end_turn(umpire: Umpire) -> None:
    """What is still pending takes effect. Then widowed armor falls, and the unconscious may wake."""
    if umpire.turn == MOST_TURNS:
        raise Fault("turn", f"A battle has at most {MOST_TURNS} turns.")
    take_all_effects(umpire)
    fighting = [each for each in umpire.records.values() if each.sheet and not is_knocked_out(umpire, each)]
    for vehicle in fighting:
        design, record = umpire.sheet_of(vehicle)
        for section in SECTIONS:
            if fallen := sheet.mark(design, record, sheet.widowed(design, record, section)):
                umpire.tell(vehicle, "damage.widow", f"sheds widowed armor from its {section}: {boxes(len(fallen))}.")
    for vehicle in fighting:
        criticals.roll_to_wake(umpire.sheet_of(vehicle)[1], umpire.turn, partial(umpire.test, vehicle))
    umpire.lines.append(Line(f"Turn {umpire.turn} ends.", "turn.end-steps"))
    umpire.turn += 1


def _tell_hits(umpire: Umpire, vehicle: Record, fresh: dict[Part, int]) -> None:
    if not fresh:
        umpire.tell(vehicle, "damage.one-box", "loses only ballistic protection, to no effect.")
    for part, count in fresh.items():
        name, rule = criticals.PARTS[part]
        umpire.tell(vehicle, rule, f"is hit inside: {name}, {boxes(count)}.")
    for role in sheet.ROLES:
        if role in fresh and criticals.is_dead(*umpire.sheet_of(vehicle), role):
            umpire.tell(vehicle, "crit.conscious", f"loses its {role}.")


def _explode(umpire: Umpire, vehicle: Record) -> None:
    umpire.tell(vehicle, "crit.ammo", "blows up.")
    has_crew, squads, velocity = criticals.crew_alive(*umpire.sheet_of(vehicle)), umpire.passengers(vehicle), 0
    if "velocity" in vehicle.stores:
        if has_crew or squads:
            text = f"{vehicle.name} blows up. At what velocity?"
            velocity = umpire.number(vehicle, text, "crit.ammo-escape", VELOCITIES, abs(vehicle.stores["velocity"]))
        vehicle.stores["velocity"] = 0
    if has_crew:
        umpire.test(vehicle, "its crew's escape", ESCAPE_NUMBER - velocity, "crit.ammo-escape")
    for squad in squads:
        squad.carrier = None
        if not umpire.test(squad, "escape", ESCAPE_NUMBER - velocity, "crit.ammo-escape"):
            wound(umpire, squad, squad.stores["men"], "crit.ammo-escape", "is caught in the explosion")
            bury(umpire, squad)
