"""Ground units paint an aircraft that is over the map or on it, and return its fire."""

from msgspec import Struct

from holotable.engine.decisions import Decision, Steps, Term, total
from holotable.games.centurion import declaration, fire, infantry, painting, picks, sight, targeting, to_hit
from holotable.games.centurion.chapters import aircraft
from holotable.games.centurion.components import ENEMY, Section, Side
from holotable.games.centurion.designs import Mount
from holotable.games.centurion.offboard import Craft
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.rounds import Round
from holotable.games.centurion.state import Shot, Unit
from holotable.games.centurion.table import Table, passes
from holotable.games.centurion.targeting import ALL_ROUND, MISSILE_RATE, Aim, Sighting
from holotable.geometry.hexes import bearing, distance

ANGLE_OF_ATTACK: dict[Section, int] = {"front": -1, "left": -2, "right": -2, "stern": 0}
DUEL_BASE, DUEL_WEAPONS = Term("Air to air", 7, "air.laf-reply"), 5
SMALL_ARMS_ATTACKS = 2


class Burst(Struct):
    """One test of a unit's return fire."""

    round: Round
    terms: list[Term]
    mount: Mount


def sighting(table: Table, unit: Unit, craft: Craft) -> Sighting | None:
    """None if the unit cannot engage it at all. Of a landed craft's two hexes, the nearer that is seen."""
    if craft.task == "duel":
        return Sighting(craft.id, None, unit.hex, 1, ALL_ROUND, True) if unit.mode == "laf" else None
    found = []
    for hex in aircraft.hexes_of(table, craft):
        arcs = sight.ARCS[bearing(unit.hex, hex)] if hex != unit.hex else ALL_ROUND
        is_seen = craft.task != "land" or sight.sees(table.field, unit, hex)
        found.append(Sighting(craft.id, None, hex, max(1, distance(unit.hex, hex)), arcs, is_seen))
    return min(found, key=lambda each: (not each.seen, each.range))


def facing_to(unit: Unit, craft: Craft) -> Section:
    if craft.task == "duel" or unit.hex == craft.hex:
        return "front"
    return sight.side_towards(craft.facing, bearing(craft.hex, unit.hex))


def paint_terms(table: Table, unit: Unit, craft: Craft) -> list[Term]:
    found = sighting(table, unit, craft)
    assert found is not None
    if not unit.is_vehicle:
        return to_hit.paint_terms(table, unit, craft.id)
    return [*_terms(table, unit, craft, found), _shield_term(table, unit, craft)]


def paint_orders(table: Table, side: Side) -> list[Pick]:
    return [
        picks.of_target("paint", unit.id, craft.id)
        for craft in aircraft.aloft(table)
        if craft.task and craft.side != side
        for unit in table.on_map(side)
        if (unit.is_vehicle or craft.task != "strafe") and (found := sighting(table, unit, craft))
        if found.seen and found.range <= painting.reach(table, unit)
    ]


def paint_one(table: Table) -> Steps[bool]:
    state = table.state
    while state.queue:
        if choices := paint_orders(table, state.queue[0]):
            pick: Pick = yield Decision(state.queue[0], "paint-air", [*choices, picks.DONE_MARKING])
            if pick.unit:
                unit = table.units[pick.unit]
                unit.now.paints_craft, unit.now.busy = pick.target, True
                table.tell_of(unit, "air.paint", f"will paint {table.name_of(pick.target)}.")
                return True
        del state.queue[0]
    return False


def resolve_painting(table: Table) -> None:
    for unit in table.units.values():
        craft = table.state.craft.get(unit.now.paints_craft)
        if craft and table.test(unit, f"painting {craft.name}", total(paint_terms(table, unit, craft)), "air.paint"):
            table.state.painted.setdefault(craft.id, []).append(unit.id)


def volley(table: Table, unit: Unit, craft: Craft, with_missiles: bool) -> list[Burst]:
    """All that the unit can bring to bear. Only a landed craft is within reach of infantry."""
    found = sighting(table, unit, craft)
    is_able = declaration.is_free_to_fire(unit) and not (unit.concealed or table.is_withdrawing(unit))
    if found is None or not is_able or not (unit.is_vehicle or craft.task == "land"):
        return []
    mounts = [each for each in targeting.weapons(table, unit) if with_missiles or each.weapon.kind not in MISSILE_RATE]
    taken: list[Aim] = []
    for mount in sorted(mounts, key=lambda each: not unit.is_vehicle and each.weapon.kind not in MISSILE_RATE):
        aim = Aim(mount, found)
        while not (targeting.objection(table, unit, mount, found) or targeting.conflict(unit, aim, taken)):
            taken.append(aim)
    bursts = [_burst(table, unit, craft, aim) for aim in taken for _ in range(_attacks(unit, aim.mount))]
    return bursts[:DUEL_WEAPONS] if craft.task == "duel" else bursts


def orders(table: Table, craft: Craft) -> list[Pick]:
    found = []
    for unit in table.on_map(ENEMY[craft.side]):
        guns, everything = (volley(table, unit, craft, with_missiles) for with_missiles in (False, True))
        if guns:
            found.append(picks.of_way("flak", unit.id, "guns"))
        if any(burst.mount.weapon.kind in MISSILE_RATE for burst in everything):
            found.append(picks.of_way("flak", unit.id, "all"))
    return found


def offer(table: Table, craft: Craft) -> Steps[None]:
    while choices := orders(table, craft):
        pick: Pick = yield Decision(ENEMY[craft.side], "flak", [*choices, picks.DECLINE], craft)
        if not pick.unit:
            return
        _fire(table, table.units[pick.unit], craft, with_missiles=pick.detail == "all")


def _fire(table: Table, unit: Unit, craft: Craft, with_missiles: bool) -> None:
    """It gives up whatever else it had declared."""
    bursts = volley(table, unit, craft, with_missiles)
    unit.now.has_fired, unit.now.busy, unit.now.shots = True, True, []
    table.state.declared = [name for name in table.state.declared if name != unit.id]
    table.state.missions = [each for each in table.state.missions if not (each.is_open and each.gun == unit.id)]
    for burst in bursts:
        if burst.mount.key in unit.missiles:
            unit.missiles[burst.mount.key] -= 1
        number, die = total(burst.terms), table.roll()
        scores = passes(die, number)
        outcome = f"needs {number}, rolls {die}, and {'hits' if scores else 'misses'}"
        line = {"origin": unit.hex, "hex": craft.hex or unit.hex, "target": craft.id, "note": burst.round.kind}
        text = f"fires its {burst.round.name} at {craft.name}: {outcome}."
        table.tell_of(unit, "air.return-fire", text, "shot", number=number, die=die, scores=scores, **line)
        if scores:
            aircraft.hurt(table, craft, facing_to(unit, craft), len(burst.round.shape), "house.aircraft-damage")


def _attacks(unit: Unit, mount: Mount) -> int:
    return {"mortar": infantry.manned_mortars(unit), "small-arms": SMALL_ARMS_ATTACKS}.get(mount.weapon.kind, 1)


def _burst(table: Table, unit: Unit, craft: Craft, aim: Aim) -> Burst:
    """A cannon loads its largest shell, as the shape is of no account."""
    weapon, facing = aim.mount.weapon, facing_to(unit, craft)
    shells = [fire.round_of(table, unit, Shot(aim.mount.key, craft.id, shell)) for shell in weapon.shells or ("",)]
    terms = _terms(table, unit, craft, aim.sighting)
    if craft.task in ("strafe", "bomb"):
        rule = "air.return-strafer" if craft.task == "strafe" else "air.return-bomber"
        terms.append(Term(f"Angle of attack: {facing}", ANGLE_OF_ATTACK[facing], rule))
    if weapon.kind in to_hit.SHIELDED:
        is_painted = targeting.is_painted_for(table, unit, craft.id)
        terms.append(to_hit.PAINTED if is_painted else _shield_term(table, unit, craft))
    return Burst(max(shells, key=lambda each: len(each.shape)), terms, aim.mount)


def _terms(table: Table, unit: Unit, craft: Craft, found: Sighting) -> list[Term]:
    if craft.task == "duel":
        return [DUEL_BASE, *to_hit.crew_terms(table, unit)]
    terms, terrain = to_hit.firer_terms(table, unit, found.range), table.field.terrain[found.hex]
    if craft.task == "land" and terrain.cover:
        terms.append(Term(terrain.name, terrain.cover, "fire.terrain"))
    if craft.task == "land" and found.hex in table.field.smoke:
        terms.append(Term("Smoke", to_hit.SMOKE, "smoke.cover"))
    return terms


def _shield_term(table: Table, unit: Unit, craft: Craft) -> Term:
    facing = facing_to(unit, craft)
    factor = table.world.aircraft[craft.type].shields.get(facing, 0) // 10
    return Term(f"{facing.capitalize()} shield", -factor, "ruling.fighter-shields")
