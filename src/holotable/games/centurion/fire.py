"""Resolving declared fire: the tests to hit, the location, and each hit's column."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from holotable.engine.decisions import Decision, Steps, total
from holotable.games.centurion import (
    buildings,
    damage,
    infantry,
    picks,
    rounds,
    sheet,
    targeting,
    to_hit,
    vulcan,
)
from holotable.games.centurion.chapters import quality
from holotable.games.centurion.components import ENEMY, Section
from holotable.games.centurion.rounds import Round
from holotable.games.centurion.sheet import Box
from holotable.games.centurion.state import Shot, Unit
from holotable.games.centurion.table import Table, passes
from holotable.games.centurion.vulcan import Salvo

# Given the firer, the target and a die: the section struck, and by what rule.
Locator = Callable[[Unit, Unit, int], tuple[Section, str]]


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
        salvo.section = to_hit.chosen_section(table, unit, shots[0])
        yield from strike(table, salvo)
    table.known.clear()


def strike(table: Table, salvo: Salvo, locate: Locator = to_hit.location) -> Steps[None]:
    """Land a salvo's hits. On a vehicle they fall on its section, if it has one, or else where a die puts them."""
    target = table.units.get(salvo.target)
    if target is None:
        yield from _strike_building(table, int(salvo.target), salvo)
    elif target.is_vehicle:
        yield from vulcan.defend(table, target, salvo)
        yield from _strike_vehicle(table, target, salvo, locate)
    else:
        for hit in salvo.hits:
            _strike_infantry(table, target, hit)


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
    elif round_.kind in (*targeting.DIRECT, "small-arms"):
        unit.now.fired_into = aim.sighting.hex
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


def _strike_building(table: Table, hex: int, salvo: Salvo) -> Steps[None]:
    """An installation's top level is its turret, whose Vulcan engages the missiles that hit any level."""
    if turret := buildings.turret_in(table, hex):
        yield from vulcan.defend(table, turret, replace(salvo, target=turret.id))
    while salvo.hits:
        for hit in (yield from _next_hits(table, salvo)):
            if not (levels := len(buildings.standing(table, hex))):
                continue
            die = table.roll()
            if turret and min(die, levels) == turret.storey:
                table.tell(None, "install.hits", f"The level die is {die}: the turret of {turret.name}.")
                yield from _land(table, salvo.firer, turret, hit, "turret")
            else:
                buildings.strike(table, hex, hit, die)


def _strike_vehicle(table: Table, target: Unit, salvo: Salvo, locate: Locator) -> Steps[None]:
    if not salvo.hits:
        return
    section = salvo.section = salvo.section or _roll_location(table, salvo.firer, target, locate)
    while salvo.hits:
        for hit in (yield from _next_hits(table, salvo)):
            yield from _land(table, salvo.firer, target, hit, section)
    damage.shake_riders(table, target)


def _roll_location(table: Table, unit: Unit, target: Unit, locate: Locator) -> Section:
    die = table.roll()
    section, rule = locate(unit, target, die)
    table.tell(unit.side, rule, f"The location die is {die}: the {section} of {target.name}.")
    return section


def _next_hits(table: Table, salvo: Salvo) -> Steps[list[Round]]:
    """Take out the hit that the owner wants to land next, or all of them as they were declared."""
    hits = salvo.hits
    if salvo.firer.id in table.units and any(hit != hits[0] for hit in hits):
        choices = [picks.of_number("land", place) for place, hit in enumerate(hits) if hits.index(hit) == place]
        pick = yield Decision(salvo.firer.side, "hit-order", [*choices, picks.LAND_ALL], salvo)
        if pick != picks.LAND_ALL:
            return [hits.pop(pick.number)]
    salvo.hits = []
    return hits


def _land(table: Table, firer: Unit, target: Unit, hit: Round, section: Section) -> Steps[None]:
    column = table.roll()
    if firer.grade != "regular" and "quality" in table.world.chapters:
        column = yield from quality.shift(table, quality.Shift(firer, target, hit, section, column))
    mark_hit(table, target, hit, section, column)


def mark_hit(table: Table, target: Unit, hit: Round, section: Section, column: int) -> None:
    design, record = table.record(target)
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
