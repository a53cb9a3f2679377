"""Hidden units show themselves to fight. Who is asked, and when, follows from public facts alone."""

from holotable.engine.decisions import Decision, Steps, seat_of
from holotable.games.centurion import opportunity, picks
from holotable.games.centurion.chapters import hidden
from holotable.games.centurion.components import ENEMY, SIDES, Side
from holotable.games.centurion.modules import Module
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table


def offer_once(table: Table) -> Steps[bool]:
    """Before painting is declared, and again before fire is."""
    for side in SIDES:
        for player in _players(table, side) if table.on_map(ENEMY[side]) else ():
            seat = seat_of(side, player)
            if seat not in table.state.passed and (units := _own(table, side, player)):
                if not (yield from _ask(table, side, player, units, None)):
                    table.state.passed.append(seat)
                return True
    return False


def offer_watchers(table: Table, mover: Unit) -> Steps[None]:
    """Asked at every hex, whether or not a watcher has a shot. One that shows itself is then offered its fire."""
    side = ENEMY[mover.side]
    for player in _players(table, side) if table.state.lairs else ():
        while watchers := [unit for unit in _own(table, side, player) if unit.now.watching]:
            able = [unit for unit in watchers if opportunity.aims_at(table, hidden.in_place(table, unit), mover)]
            if not (yield from _ask(table, side, player, able, mover)):
                break


def _players(table: Table, side: Side) -> range:
    return range(1, table.world.players[side] + 1)


def _own(table: Table, side: Side, player: int) -> list[Unit]:
    return [unit for unit in hidden.of_side(table, side) if table.player_of(unit.platoon) == player]


def _ask(table: Table, side: Side, player: int, units: list[Unit], mover: Unit | None) -> Steps[bool]:
    """Says whether a unit has shown itself."""
    choices = [*(picks.of_unit("reveal", unit.id) for unit in units), picks.DONE_REVEALING]
    pick = yield Decision(side, "ambush", choices, mover, player=player)
    if pick.unit:
        hidden.reveal(table, table.units[pick.unit])
    return bool(pick.unit)


MODULE = Module(option="hidden", on_entering=offer_watchers)
