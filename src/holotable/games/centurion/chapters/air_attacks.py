"""Strafing, dive bombing, attacks on flying tanks, and a landed craft's guns."""

from collections.abc import Callable, Sequence

from holotable.engine.decisions import Decision, Steps, Term, settle, total
from holotable.games.centurion import buildings, fire, infantry, picks, rounds, sight, targeting, to_hit
from holotable.games.centurion.chapters import aircraft, blasts, flak, ordnance, sorties, strikes
from holotable.games.centurion.chapters.strikes import Strike
from holotable.games.centurion.components import ENEMY, Section, Weapon
from holotable.games.centurion.offboard import Craft, Mission
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.vulcan import Salvo
from holotable.geometry.hexes import distance, name_of, neighbour

SHORTEST_RUN = 10


def make_one(table: Table) -> Steps[bool]:
    craft = next((each for each in aircraft.aloft(table) if each.task and each.id not in table.state.finished), None)
    if craft is None:
        return False
    table.state.finished.append(craft.id)
    yield from {"strafe": _strafe, "bomb": _bomb, "duel": _duel, "land": _fire_from_the_ground}[str(craft.task)](
        table, craft
    )
    yield from flak.offer(table, craft)
    table.known.clear()
    return True


def abreast(table: Table, hex: int, facing: int) -> list[int]:
    """The three hexes of the lane that a strafer attacks from that hex."""
    lane = (neighbour(hex, (facing - 1) % 6), hex, neighbour(hex, (facing + 1) % 6))
    return [each for each in lane if each in table.field.grid]


def exposed_in(table: Table, hex: int) -> list[str]:
    """The units of both sides that fire from the air can reach, and the building."""
    units = [u.id for u in table.units_in(hex) if not (u.storey or u.submerged or infantry.is_hidden(table, u))]
    return [*units, name_of(hex)] if hex in table.field.buildings and buildings.standing(table, hex) else units


def target_terms(table: Table, craft: Craft, gun: Weapon, target: str) -> list[Term]:
    unit, is_painted = table.units.get(target), strikes.is_painted_by(table, craft.side, target)
    is_shielded = gun.kind in to_hit.SHIELDED and not is_painted
    if unit is None:
        return to_hit.installation_terms(table, int(target)) if is_shielded else []
    if not unit.is_vehicle:
        return []
    shield = to_hit.shield_term(table, unit, to_hit.shielding_side(sorties.as_firer(table, craft), unit))
    return [*to_hit.cover_terms(table, unit), shield] if is_shielded else to_hit.cover_terms(table, unit)


def guns_of(table: Table, craft: Craft) -> list[Weapon]:
    return [table.world.weapons[name] for name in table.world.aircraft[craft.type].guns]


def _fire(
    table: Table, craft: Craft, target: str, terms: Callable[[Weapon], Sequence[Term]], rule: str, locate: fire.Locator
) -> Steps[None]:
    firer, hits = sorties.as_firer(table, craft), []
    for gun in guns_of(table, craft):
        if strikes.attempt(
            table, firer, f"{craft.name} fires its {gun.name}", target, total(terms(gun)), rule, gun.kind
        ):
            hits.append(rounds.round_from(table.world, gun))
    yield from fire.strike(table, Salvo(firer, target, hits), locate)


def _fire_at_ground(table: Table, craft: Craft, target: str, base: Term, rule: str) -> Steps[None]:
    yield from _fire(
        table, craft, target, lambda gun: [base, *target_terms(table, craft, gun, target)], rule, to_hit.location
    )


def _strafe(table: Table, fighter: Craft) -> Steps[None]:
    """The defender may answer at every hex, and does not know which is the last."""
    flown, has_dfm = 0, "dfm" in fighter.load
    while True:
        flown += 1
        lane = abreast(table, fighter.hex, fighter.facing)
        for target in [target for hex in lane for target in exposed_in(table, hex)]:
            yield from _fire_at_ground(table, fighter, target, sorties.base_term(fighter), "air.strafe-attack")
        yield from flak.offer(table, fighter)
        ahead = neighbour(fighter.hex, fighter.facing)
        onward = [picks.FLY_ON] * (ahead in table.field.grid)
        onward += [picks.PULL_OUT] * (flown >= SHORTEST_RUN or not onward)
        clusters = [picks.of_hex("dfm", hex) for hex in lane if has_dfm]
        pick = yield from settle(fighter.side, "run", [*clusters, *onward], fighter)
        if pick.verb == "dfm":
            has_dfm = False
            fighter.load.remove("dfm")
            aircraft.tell(table, fighter, "air.strafe-dfm", f"fires a DFM cluster at {name_of(pick.hex)}.")
            blasts.hafe(table, pick.hex)
            pick = yield from settle(fighter.side, "run", onward, fighter)
        if pick == picks.PULL_OUT:
            aircraft.tell(
                table, fighter, "air.strafe-path", f"pulls out after {flown} {'hex' if flown == 1 else 'hexes'}."
            )
            return
        origin, fighter.hex = fighter.hex, ahead
        aircraft.tell(table, fighter, "air.strafe-path", f"flies on to {name_of(ahead)}.", origin=origin)


def _bomb(table: Table, fighter: Craft) -> Steps[None]:
    """All that it lets go is named before any is rolled for."""
    released = []
    while left := {f"bomb {each}": each for each in sorties.bombs(table, fighter)}:
        choices = [*(picks.of_text("bomb", each) for each in left.values()), picks.DONE_BOMBING]
        bomb = left.get((yield Decision(fighter.side, "bombs", choices, fighter)).key)
        if bomb is None:
            break
        fighter.load = [each for n, each in enumerate(fighter.load) if n != [*map(str, fighter.load)].index(bomb)]
        released.append(bomb)
    for bomb in released:
        mission = Mission(fighter.side, "bomb", table.state.turn, sorties.base_term(fighter).value, is_open=True)
        mission.payload, mission.hex, mission.direction = bomb, fighter.hex, fighter.facing
        yield from ordnance.come_down(table, mission)


def _duel(table: Table, fighter: Craft) -> Steps[None]:
    tank = table.units[fighter.target]
    if tank.mode == "laf":
        terms = sorties.duel_terms(table, fighter, tank)
        yield from _fire(table, fighter, tank.id, lambda gun: terms, "air.hit-laf", _in_the_air)


def _in_the_air(firer: Unit, tank: Unit, die: int) -> tuple[Section, str]:
    if tank.now.dropping:
        return "bottom" if die <= 3 else "front" if die <= 7 else "turret", "air.hit-dropping"
    return "turret" if die <= 5 else "front", "air.hit-laf"


def _fire_from_the_ground(table: Table, craft: Craft) -> Steps[None]:
    """All its guns at one target, as a vehicle's would be."""
    bases, numbers, guns = {}, {}, guns_of(table, craft)
    for unit in table.on_map(ENEMY[craft.side]) if guns else ():
        range_ = max(1, distance(craft.hex, unit.hex))
        is_seen = not sight.blocker(table.field, craft.hex, unit.hex, 0, unit.height)
        if range_ <= targeting.LONGEST_RANGE and is_seen and unit.id in exposed_in(table, unit.hex):
            bases[unit.id] = Term(f"Range {range_}", to_hit.base(range_), "fire.base")
            numbers[unit.id] = total([bases[unit.id], *target_terms(table, craft, guns[0], unit.id)])
    strike = Strike("guns", f"the guns of {craft.name}", "air.landed-guns", numbers)
    if target := (yield from strikes.choose_target(craft.side, strike)):
        yield from _fire_at_ground(table, craft, target, bases[target], strike.rule)
