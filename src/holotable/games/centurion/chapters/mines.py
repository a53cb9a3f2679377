"""Minefields: laid in secret before play or shelled in, and their attacks."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from holotable.engine.chance import Chance
from holotable.engine.decisions import Steps, Term, total
from holotable.games.centurion import damage, fire, infantry, rounds, to_hit
from holotable.games.centurion.chapters import aiming, engineers
from holotable.games.centurion.chapters.aiming import Aiming
from holotable.games.centurion.components import ENEMY, SIDES, Mode, Side
from holotable.games.centurion.cues import Cue
from holotable.games.centurion.modules import Module
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table, passes
from holotable.geometry.hexes import name_of

BASE = Term("Mines", 12, "mine.vehicle")
# The boxes that the route planner reckons with for each minefield entered.
USUAL_HARM = 10


def lay_one(table: Table) -> Steps[bool]:
    state = table.state
    side = next((side for side in SIDES if state.mines_to_lay.get(side)), None)
    if side is None:
        return False
    laid, allowed = state.secret_mines.get(side, []), zone(table, side)
    if len(laid) < len(allowed):
        aim = Aiming(
            purpose="minefield", side=side, title="a minefield", rule="mine.visibility", only=allowed, taken=laid
        )
        hex = yield from aiming.ask(table, aim)
        state.secret_mines[side] = [*laid, hex]
        table.tell_player(side, "mine.visibility", "lays a minefield in secret.")
        table.whisper(side, "mine.visibility", f"It lies in {name_of(hex)}.", Cue("plot", hex=hex, note="minefield"))
    state.mines_to_lay[side] -= 1
    return True


def zone(table: Table, side: Side) -> frozenset[int]:
    return table.world.area(table.state.support[side].mine_zone) or table.world.everywhere


def sow(table: Table, side: Side, hex: int) -> None:
    """A minefield that all can see."""
    owners = table.state.mines.setdefault(hex, [])
    if side not in owners:
        owners.append(side)


def clear(table: Table, hex: int, rule: str) -> None:
    """Of all mines, whoever laid them."""
    state = table.state
    for side in state.secret_mines:
        _sweep(table, side, hex)
    state.lanes.pop(hex, None)
    if state.mines.pop(hex, None):
        table.tell(None, rule, f"The mines in {name_of(hex)} are destroyed.", Cue("mines", hexes=[hex]))


def to_avoid(table: Table, unit: Unit, mode: Mode) -> Mapping[int, Sequence[int]]:
    """The known minefields that would attack it, each with the hexes from which a lane leads in."""
    state, enemy = table.state, ENEMY[unit.side]
    if not state.mines or mode == "laf" or (mode == "nf" and engineers.has_gear(table, unit)):
        return {}
    return {hex: state.lanes.get(hex, ()) for hex, owners in state.mines.items() if enemy in owners}


def terms(table: Table, vehicle: Unit) -> list[Term]:
    return [BASE, to_hit.shield_term(table, vehicle, "bottom")]


def enter(table: Table, unit: Unit, origin: int) -> None:
    _sweep(table, ENEMY[unit.side], unit.hex)
    if _is_mined(table, unit) and origin not in table.state.lanes.get(unit.hex, ()):
        _meet(table, unit)


def leave(table: Table, unit: Unit, ahead: int) -> None:
    """One that came in by a lane is attacked if it strays from it."""
    lane = table.state.lanes.get(unit.hex, ())
    if engineers.behind(unit) in lane and ahead not in lane and _is_mined(table, unit):
        table.tell_of(unit, "eng.lane", f"strays from the lane in {name_of(unit.hex)}.")
        _meet(table, unit)


def resample(table: Table, side: Side, chance: Chance) -> None:
    state = table.state
    if count := len(state.secret_mines.get(side, ())):
        left = sorted(zone(table, side).difference(state.swept.get(side, ())))
        state.secret_mines[side] = [chance.take(left) for _ in range(count)]


def _sweep(table: Table, side: Side, hex: int) -> None:
    """Show a side's secret mines in a hex. If there might have been any, it is sealed and remembered."""
    state = table.state
    if not state.secret_mines.get(side) or hex in state.swept.get(side, ()) or hex not in zone(table, side):
        return
    state.swept.setdefault(side, []).append(hex)
    table.seal()
    if hex in state.secret_mines[side]:
        state.secret_mines[side].remove(hex)
        sow(table, side, hex)
        table.tell(side, "mine.visibility", f"A minefield is found in {name_of(hex)}.", Cue("mines", hexes=[hex]))


def _is_mined(table: Table, unit: Unit) -> bool:
    return unit.mode != "laf" and ENEMY[unit.side] in table.state.mines.get(unit.hex, ())


def _meet(table: Table, unit: Unit) -> None:
    if not unit.is_vehicle:
        table.tell_of(unit, "mine.infantry", f"walks into mines in {name_of(unit.hex)}.")
        infantry.roll_casualties(table, unit, "minefield", "mine.infantry")
        infantry.bury(table, unit)
        return
    if engineers.is_at_work(table, unit):
        unit.clearing = table.test(unit, "clearing the mines", engineers.CLEARING_NUMBER, "eng.mines")
        if unit.clearing:
            return
    number, die = total(terms(table, unit)), table.roll()
    scores = passes(die, number)
    text = f"is attacked by mines: they need {number}, roll {die}, and {'hit' if scores else 'miss'}."
    table.tell_of(unit, "mine.vehicle", text, "harm", note="Mines", number=number, die=die, scores=scores)
    if scores:
        mine = replace(rounds.round_from(table.world, table.world.weapons["tvlg"]), name="mine")
        fire.mark_hit(table, unit, mine, "bottom", table.roll())
        damage.shake_riders(table, unit)
        damage.take_effect(table, unit)


MODULE = Module(option="mines", on_finding=enter, on_leaving=leave)
