"""The Reserve Phase: free moves for units that did nothing."""

from holotable.engine.decisions import Decision, Refusal, Steps
from holotable.games.night_of_man.movement import is_near_enemy, reserve_move
from holotable.games.night_of_man.moving import carry_out
from holotable.games.night_of_man.picks import DONE, Pick, of_unit
from holotable.games.night_of_man.rally import MARKED
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.table import Table

SPIDERBOT = Refusal("spider.reserve", "Spiderbots make no reserve moves.")
ABSENT = Refusal("reserve.who", "Only a unit on the map, or waiting to enter it, makes a reserve move.")
PINNED = Refusal("reserve.shaken-near", "A Shaken unit that began the phase within 3 squares of an enemy stays put.")


def why_no_reserve_move(table: Table, unit: Unit) -> Refusal | None:
    if unit.marker:
        return MARKED
    if unit.handler:
        return SPIDERBOT
    if unit.status not in ("on-map", "waiting"):
        return ABSENT
    return PINNED if unit.shaken and is_near_enemy(table, unit) else None


def move_one_unit(table: Table) -> Steps[bool]:
    """Returns False when the active side has finished."""
    state, side = table.state, table.state.active
    if state.began_near is None:
        state.began_near = [unit.id for unit in state.units.values() if is_near_enemy(table, unit)]
    picks = [of_unit("move", unit.id) for unit in table.forces[side] if not why_no_reserve_move(table, unit)]
    pick: Pick = (yield Decision(side, "reserve", [*picks, DONE])) if picks else DONE
    if pick.verb == "done":
        return False
    yield from carry_out(table, reserve_move(table, state.units[pick.unit]))
    return True
