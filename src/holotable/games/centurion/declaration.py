"""Declaring painting and fire, unit by unit in alternation."""

from collections.abc import Callable, Iterable

from holotable.engine.decisions import Decision, Steps
from holotable.games.centurion import alternation, infantry, painting, picks, targeting
from holotable.games.centurion.components import ENEMY, SIDES, Side
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.targeting import Aim


def open_phase(table: Table) -> None:
    table.announce("combat", "Combat", "The Combat Phase begins.")


def line_up(table: Table) -> None:
    """For a stage that each side takes as a whole, the loser of the initiative first."""
    assert table.state.initiative is not None
    table.state.queue = [ENEMY[table.state.initiative], table.state.initiative]


def open_fire(table: Table) -> None:
    for unit in table.units.values():
        unit.now.has_declared = False


def painters(table: Table, side: Side) -> list[Unit]:
    """The units that have yet to declare their painting, and have something to paint."""
    return _undeclared(table, side, _can_paint)


def firers(table: Table, side: Side) -> list[Unit]:
    """The units that have yet to declare their fire, and have a shot. Concealed squads are among them."""
    return _undeclared(table, side, _can_fire)


def declare_one_painter(table: Table) -> Steps[bool]:
    left = {side: painters(table, side) for side in SIDES}
    side = _next_to_declare(table, left)
    if side is None:
        return False
    units = left[side]
    pick = yield Decision(side, "paint", [*(picks.of_unit("painter", unit.id) for unit in units), picks.DONE_PAINTING])
    if unit := _take_go(table, side, pick):
        found = {each.target: each for each in painting.targets(table, unit)}
        choices = [picks.of_target("paint", unit.id, target) for target in found]
        if target := (yield Decision(side, "paint-target", [*choices, picks.DECLINE], unit)).target:
            unit.now.paints, unit.now.busy = target, True
            table.state.declared.append(unit.id)
            text, hex = f"will paint {table.name_of(target)}.", found[target].hex
            table.tell_of(
                unit, "turn.declare-order", text, "aim", origin=unit.hex, hex=hex, target=target, note="paint"
            )
    return True


def declare_one_firer(table: Table) -> Steps[bool]:
    while True:
        left = {side: firers(table, side) + _undeclared(table, side, _awaits_ambush) for side in SIDES}
        side = _next_to_declare(table, left)
        if side is None:
            return False
        if units := firers(table, side):
            break
        # With nothing to fire at yet, it spends its go all the same, and so cannot answer a later ambush.
        _take_go(table, side, picks.of_unit("fire", min(left[side], key=lambda unit: unit.price).id))
    choices = [picks.of_unit("reveal" if unit.concealed else "fire", unit.id) for unit in units]
    pick = yield Decision(side, "fire", [*choices, picks.DONE_FIRING])
    if unit := _take_go(table, side, pick):
        if unit.concealed:
            infantry.reveal(table, unit)
        yield from choose_weapons(table, unit, targeting.aims(table, unit), "turn.declare-order")
        if unit.now.shots:
            table.state.declared.append(unit.id)
    return True


def choose_weapons(table: Table, unit: Unit, aims: Iterable[Aim], rule: str) -> Steps[None]:
    """Fill in a unit's shots, one weapon at a time."""
    left, shots = list(aims), unit.now.shots
    taken: list[Aim] = []
    while True:
        pick: Pick = yield Decision(
            unit.side, "weapons", [*targeting.picks_for(unit, left, shots), picks.DECLARE], unit
        )
        if pick.verb == "declare":
            break
        shots.append(picks.shot_of(pick))
        taken.append(next(aim for aim in left if aim.mount.key == pick.weapon and aim.sighting.target == pick.target))
        left = [aim for aim in left if targeting.conflict(unit, aim, taken) is None]
    unit.now.busy |= bool(shots)
    if table.entry is not None:
        _tell_fire(table, unit, taken, rule)


def _tell_fire(table: Table, unit: Unit, aims: list[Aim], rule: str) -> None:
    for target, hex in dict.fromkeys((aim.sighting.target, aim.sighting.hex) for aim in aims):
        weapons = ", ".join(aim.mount.weapon.name for aim in aims if aim.sighting.target == target)
        text = f"aims at {table.name_of(target)}: {weapons}."
        table.tell_of(unit, rule, text, "aim", origin=unit.hex, hex=hex, target=target, note="fire")


def _can_paint(table: Table, unit: Unit) -> bool:
    return next(painting.targets(table, unit), None) is not None


def is_free_to_fire(unit: Unit) -> bool:
    now = unit.now
    return not (now.has_fired or now.dropping) and (unit.is_vehicle or not now.is_painting)


def _can_fire(table: Table, unit: Unit) -> bool:
    return is_free_to_fire(unit) and next(targeting.aims(table, unit), None) is not None


def _awaits_ambush(table: Table, unit: Unit) -> bool:
    """Whether its only targets would be concealed squads, were they to show themselves."""
    key = "concealed", unit.side
    if key not in table.known:
        table.known[key] = [each for each in firers(table, ENEMY[unit.side]) if each.concealed and not each.storey]
    if not table.known[key] or not is_free_to_fire(unit) or any(unit is each for each in firers(table, unit.side)):
        return False
    shown = (targeting.sighting(table, unit, squad.id) for squad in table.known[key])
    return next(targeting.aims(table, unit, shown), None) is not None


def _undeclared(table: Table, side: Side, is_able: Callable[[Table, Unit], bool]) -> list[Unit]:
    key = is_able, side
    if key not in table.known:
        table.known[key] = [unit for unit in table.on_map(side) if not unit.now.has_declared and is_able(table, unit)]
    return [unit for unit in table.known[key] if not unit.now.has_declared]


def _next_to_declare(table: Table, left: dict[Side, list[Unit]]) -> Side | None:
    state = table.state
    assert state.initiative is not None
    return alternation.next_side(state, ENEMY[state.initiative], {side: len(left[side]) for side in SIDES})


def _take_go(table: Table, side: Side, pick: Pick) -> Unit | None:
    """The unit that declares, or None if the side has finished."""
    del table.state.queue[0]
    for unit in [table.units[pick.unit]] if pick.unit else table.forces[side]:
        unit.now.has_declared = True
    return table.units.get(pick.unit)
