"""Several players on a side, each answering for their own platoons. The first also answers for the side as a whole."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from holotable.engine.decisions import Decision, Steps, seat_of
from holotable.games.centurion import picks
from holotable.games.centurion.components import SIDE, SIDES
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.vulcan import Salvo

T = TypeVar("T")
# Decisions that list the units of a whole side. A player who closes one of the first kind is done for the stage.
FOR_THE_STAGE = ("paint", "fire", "smoke", "paint-air", "air-defence")
SHARED = (*FOR_THE_STAGE, "move", "opportunity", "resolve", "recombine", "flak")
# Their choices hang on secrets, so the rules say who is asked.
ADDRESSED = ("ambush", "observer")


def names(options: Mapping[str, str]) -> list[str]:
    return [seat_of(side, player) for side in SIDES for player in range(1, int(options.get(f"{side}_players", 1)) + 1)]


def shared_out(table: Table, procedure: Steps[T]) -> Steps[T]:
    """Run a procedure, putting each of its decisions to the player whom it concerns."""
    answer: Pick | None = None
    while True:
        try:
            decision = procedure.send(answer)
        except StopIteration as stop:
            result: T = stop.value
            return result
        if table.world.players[SIDE[decision.side]] == 1 or decision.kind in ADDRESSED:
            answer = yield decision
        elif decision.kind in SHARED:
            answer = yield from _in_turn(table, decision)
        else:
            unit = _subject(table, decision)
            answer = yield replace(decision, player=table.player_of(unit.platoon) if unit else 1)


def _in_turn(table: Table, decision: Decision[Pick]) -> Steps[Pick]:
    """Each player with a unit in it may act, or leave it to the next. The last may not pass up a move."""
    passed, owners = table.state.passed, {pick.key: _owner(table, pick) for pick in decision.choices}
    shares = [
        replace(decision, player=player, choices=[each for each in decision.choices if owners[each.key] in (player, 0)])
        for player in sorted(set(owners.values()) - {0})
    ]
    for share in shares:
        if decision.kind in FOR_THE_STAGE and share.seat in passed:
            continue
        if decision.kind == "move" and share is not shares[-1]:
            share.choices = [*share.choices, picks.PASS]
        pick: Pick = yield share
        if pick != (picks.PASS if decision.kind == "move" else decision.choices[-1]):
            return pick
        if decision.kind in FOR_THE_STAGE:
            passed.append(share.seat)
    return decision.choices[-1]


def _owner(table: Table, pick: Pick) -> int:
    """0 for a choice that is open to all of them."""
    if pick.verb == "delay":
        return table.player_of(pick.number)
    return table.player_of(table.units[pick.unit].platoon) if pick.unit else 0


def _subject(table: Table, decision: Decision[Pick]) -> Unit | None:
    """The deciding side's unit that a decision is about."""
    about = decision.about
    if isinstance(about, Salvo):
        involved = [about.firer, table.units.get(about.target)]
    else:
        involved = [about, *(getattr(about, role, None) for role in ("unit", "firer", "target"))]
    own = (each for each in involved if isinstance(each, Unit) and each.side == decision.side)
    return next((unit for unit in own if unit.id in table.units), None)
