"""Damage to units on the table: crashes, groundings, and internal hits taking effect."""

from functools import partial

from holotable.games.centurion import criticals, infantry, movement, sheet, transport
from holotable.games.centurion.chapters import flight
from holotable.games.centurion.components import Part, Section
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import name_of


def crash(table: Table, vehicle: Unit, front: int, bottom: int) -> None:
    take_row_damage(table, vehicle, "front", front, "speed.damage")
    take_row_damage(table, vehicle, "bottom", bottom, "speed.damage")
    shake_riders(table, vehicle)
    take_effect(table, vehicle)


def ground(table: Table, vehicle: Unit) -> None:
    """Drop a grav vehicle at its present velocity. Any internal damage is left pending."""
    velocity, mode, where = vehicle.velocity, vehicle.mode, name_of(vehicle.hex)
    vehicle.velocity, vehicle.straight, vehicle.grounded, vehicle.mode = 0, 0, True, "nf"
    if mode != "nf":
        table.tell_of(vehicle, "ruling.falls", f"falls from {flight.NAMES[mode]}, as if {flight.FALL[mode]} faster.")
    vehicle.submerged = table.field.terrain[vehicle.hex].id == "lake"
    if vehicle.submerged:
        table.tell_of(vehicle, "grounding.water", f"grounds under water in {where}, at velocity {velocity}.")
    elif vehicle.hull_down:
        table.tell_of(vehicle, "crater.hull-down", f"grounds hull down in {where}, at velocity {velocity}.")
    else:
        table.tell_of(vehicle, "grounding.choice", f"grounds in {where}, at velocity {velocity}.")
    if boxes := movement.grounding_damage(table.field, vehicle.hex, velocity, mode):
        take_row_damage(table, vehicle, "bottom", boxes, "grounding.damage")
        shake_riders(table, vehicle)


def take_row_damage(table: Table, vehicle: Unit, section: Section, boxes: int, rule: str) -> None:
    if boxes:
        design, record = table.record(vehicle)
        marked = sheet.mark(design, record, sheet.under_row_damage(record, section, boxes))
        text = f"takes {boxes} damage on the {section}."
        table.tell_boxes(vehicle, rule, text, "rows", marked, section=section)


def shake_riders(table: Table, vehicle: Unit) -> None:
    if vehicle.outside:
        die = table.roll()
        infantry.wound(table, table.units[vehicle.outside], die, "inf.riders", f"is riding outside, and rolls {die}")


def wipe_out(table: Table, unit: Unit, rule: str, why: str) -> None:
    """Destroy a unit outright, with all aboard."""
    for squad in table.passengers(unit) if unit.is_vehicle else [unit]:
        infantry.wound(table, squad, squad.men, rule, why)
        infantry.bury(table, squad)
    if unit.is_vehicle:
        design, record = table.record(unit)
        criticals.take_effect(design, record)
        record.exploded = True
        unit.status, unit.hull_down, unit.velocity, unit.mode = "exploded", False, 0, "nf"
        table.known.clear()
        table.tell_of(unit, rule, f"{why}, and is destroyed.", "harm", note="Destroyed")


def take_all_effects(table: Table) -> None:
    """Once all fire is resolved."""
    for unit in list(table.units.values()):
        if unit.dying:
            infantry.bury(table, unit)
    for unit in list(table.units.values()):
        if unit.sheet and unit.sheet.pending:
            take_effect(table, unit)


def take_effect(table: Table, vehicle: Unit) -> None:
    """Components, then ammunition, consciousness and grounding; and again, if the grounding does more harm."""
    design, record = table.record(vehicle)
    test = partial(table.test, vehicle)
    _bury_passengers(table, vehicle)
    is_harmed = False
    while record.pending:
        fresh = criticals.take_effect(design, record)
        is_harmed |= bool(fresh)
        _tell_hits(table, vehicle, fresh)
        if vehicle.inside:
            squad = table.units[vehicle.inside]
            if killed := criticals.passengers_killed(design, record, fresh, squad.men):
                infantry.wound(table, squad, killed, "crit.infantry", "is in the compartment")
                infantry.bury(table, squad)
        criticals.roll_for_ammo(record, fresh, test)
        if record.exploded:
            _explode(table, vehicle)
            return
        criticals.roll_for_crew(design, record, fresh, table.state.turn, test)
        is_falling = "drive" in record.lost or "destroyed" in record.lost or not criticals.crew_alive(design, record)
        if is_falling and vehicle.kind == "grav" and not vehicle.grounded:
            ground(table, vehicle)
            _bury_passengers(table, vehicle)
    if "destroyed" in record.lost or not criticals.crew_alive(design, record):
        _knock_out(table, vehicle, is_wrecked="destroyed" in record.lost)
    elif is_harmed:
        for hook in table.world.on_harm:
            hook(table, vehicle)


def _bury_passengers(table: Table, vehicle: Unit) -> None:
    for unit in table.passengers(vehicle):
        infantry.bury(table, unit)


def _tell_hits(table: Table, vehicle: Unit, fresh: dict[Part, int]) -> None:
    table.known.clear()
    if table.entry is None:
        return
    design, record = table.record(vehicle)
    for part, boxes in fresh.items():
        name, rule = criticals.PARTS[part]
        if part != "destroyed":
            text = f"is hit inside: {name}, {boxes} {'box' if boxes == 1 else 'boxes'}."
            table.tell_of(vehicle, rule, text, "harm", note=name.partition(",")[0])
    for role in sheet.ROLES:
        if role in fresh and criticals.is_dead(design, record, role):
            table.tell_of(vehicle, "crit.conscious", f"loses its {role}.", "harm", note=f"{role.capitalize()} dead")


def _explode(table: Table, vehicle: Unit) -> None:
    vehicle.status, vehicle.hull_down = "exploded", False
    table.tell_of(vehicle, "crit.ammo", "blows up.", "harm", note="Explodes")
    transport.escape_explosion(table, vehicle)
    vehicle.velocity, vehicle.mode = 0, "nf"


def _knock_out(table: Table, vehicle: Unit, is_wrecked: bool) -> None:
    vehicle.status, vehicle.hull_down = "wrecked" if is_wrecked else "lifeless", False
    vehicle.is_manned = vehicle.kind != "installation"
    if is_wrecked and not vehicle.is_manned:
        table.tell_of(vehicle, "install.turret-crits", "loses its turret.", "harm", note="Turret destroyed")
    elif is_wrecked:
        table.tell_of(vehicle, "crit.destroyed", "is destroyed.", "harm", note="Destroyed")
    else:
        table.tell_of(vehicle, "ruling.destroyed", "has lost its whole crew.", "harm", note="Crew dead")
