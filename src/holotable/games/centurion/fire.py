"""Resolving declared fire: the tests to hit, the location, and each hit's column."""

from collections.abc import Iterator

from holotable.engine.decisions import Decision, Steps, total
from holotable.games.centurion import (
    buildings,
    damage,
    infantry,
    picks,
    rounds,
    sheet,
    sight,
    targeting,
    to_hit,
    vulcan,
)
from holotable.games.centurion.components import ENEMY, Section
from holotable.games.centurion.rounds import Round
from holotable.games.centurion.sheet import Box
from holotable.games.centurion.state import Shot, Unit
from holotable.games.centurion.table import Table, passes
from holotable.games.centurion.vulcan import Salvo


def resolve_next(table: Table) -> Steps[bool]:
    """The side that lost the initiative resolves first. Nothing hangs on that, as internal damage waits."""
    state = table.state
    if not state.declared:
        return False
    assert state.initiative is not None
    waiting = [table.units[name] for name in state.declared]
    units = [unit for unit in waiting if unit.side == ENEMY[state.initiative]] or waiting
    if len(units) > 1:
        choices = [*(picks.of_unit("resolve", unit.id) for unit in units), picks.RESOLVE_ALL]
        if chosen := (yield Decision(units[0].side, "resolve", choices)).unit:
            units = [table.units[chosen]]
    for unit in units:
        yield from resolve(table, unit)
        state.declared.remove(unit.id)
    return True


def resolve(table: Table, unit: Unit) -> Steps[None]:
    """All of one unit's shots, target by target."""
    unit.now.has_fired = True
    for name in dict.fromkeys(shot.target for shot in unit.now.shots):
        shots = [shot for shot in unit.now.shots if shot.target == name]
        salvo = Salvo(unit, name, [hit for shot in shots for hit in _roll_to_hit(table, unit, shot)])
        target = table.units.get(name)
        if target is None:
            while salvo.hits:
                for hit in (yield from _next_hits(salvo)):
                    buildings.strike(table, int(name), hit)
        elif target.is_vehicle:
            yield from vulcan.defend(table, target, salvo)
            yield from _strike_vehicle(table, target, salvo, to_hit.chosen_section(table, unit, shots[0]))
        else:
            for hit in salvo.hits:
                _strike_infantry(table, target, hit)
    table.known.clear()


def round_of(table: Table, unit: Unit, shot: Shot) -> Round:
    world, weapon = table.world, targeting.mount_of(table, unit, shot.weapon).weapon
    if weapon.kind == "small-arms":
        strength = infantry.FIREPOWER[unit.men]
        return Round(f"{weapon.name} ({strength.upper()})", weapon.kind, world.shapes[strength], strength)
    return rounds.round_from(world, weapon, shot.detail)


def covered(table: Table, target: Unit, round_: Round, section: Section, column: int) -> list[Box]:
    skips_gaps = table.world.options["laser_skips_gaps"] == "yes"
    return rounds.covered(*table.record(target), round_, section, column, skips_gaps)


def struck_by(table: Table, target: Unit, round_: Round) -> list[Unit]:
    """A mortar round falls on all the infantry outdoors in the hex, of either side."""
    if round_.kind != "mortar":
        return [target]
    return [unit for unit in table.units_in(target.hex) if not unit.is_vehicle and not unit.storey]


def _roll_to_hit(table: Table, unit: Unit, shot: Shot) -> Iterator[Round]:
    aim, round_ = targeting.aim_of(table, unit, shot), round_of(table, unit, shot)
    number = total(to_hit.terms_of(table, unit, aim, shot.detail))
    if shot.weapon in unit.missiles:
        unit.missiles[shot.weapon] -= 1
    for _ in range(to_hit.attacks(table, unit, shot)):
        die = table.roll()
        scores = passes(die, number)
        if table.entry is not None:
            outcome = f"needs {number}, rolls {die}, and {'hits' if scores else 'misses'}"
            text = f"fires its {round_.name} at {table.name_of(shot.target)}: {outcome}."
            line = {"origin": unit.hex, "hex": aim.sighting.hex, "target": shot.target, "note": round_.kind}
            table.tell_of(unit, "fire.roll", text, "shot", number=number, die=die, scores=scores, **line)
        if scores:
            yield round_


def _strike_infantry(table: Table, target: Unit, hit: Round) -> None:
    for unit in struck_by(table, target, hit):
        infantry.roll_casualties(table, unit, hit.casualties)


def _strike_vehicle(table: Table, target: Unit, salvo: Salvo, chosen: Section | None) -> Steps[None]:
    if not salvo.hits:
        return
    section = salvo.section = chosen or _roll_location(table, salvo.firer, target)
    while salvo.hits:
        for hit in (yield from _next_hits(salvo)):
            _land(table, target, hit, section)
    damage.shake_riders(table, target)


def _roll_location(table: Table, unit: Unit, target: Unit) -> Section:
    die = table.roll()
    section = "turret" if die <= to_hit.turret_die(target) else sight.attacked_side(unit, target)
    rule = "fire.location-hull-down" if target.hull_down else "fire.location"
    table.tell(unit.side, rule, f"The location die is {die}: the {section} of {target.name}.")
    return section


def _next_hits(salvo: Salvo) -> Steps[list[Round]]:
    """Take out the hit that the owner wants to land next, or all of them as they were declared."""
    hits = salvo.hits
    if any(hit != hits[0] for hit in hits):
        choices = [picks.of_number("land", place) for place, hit in enumerate(hits) if hits.index(hit) == place]
        pick = yield Decision(salvo.firer.side, "hit-order", [*choices, picks.LAND_ALL], salvo)
        if pick != picks.LAND_ALL:
            return [hits.pop(pick.number)]
    salvo.hits = []
    return hits


def _land(table: Table, target: Unit, hit: Round, section: Section) -> None:
    design, record = table.record(target)
    column = table.roll()
    under = covered(table, target, hit, section, column)
    marked = sheet.mark(design, record, under)
    if table.entry is not None:
        inside = sum(sheet.part_at(design, box) is not None for box in marked)
        toll = f"{len(marked)} {'box' if len(marked) == 1 else 'boxes'}" + (f", {inside} inside" if inside else "")
        text = f"takes the {hit.name} on the {section}, column {column}: {toll}."
        rule = "damage.laser" if hit.kind == "laser" else "damage.column"
        table.tell_boxes(
            target, rule, text, "hit", marked, note=hit.name, section=section, column=column, covered=under
        )
