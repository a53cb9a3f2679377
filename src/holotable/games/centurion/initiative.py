"""The start of a turn and the Initiative Phase."""

from holotable.engine.decisions import Decision, Steps
from holotable.games.centurion import leadership, picks
from holotable.games.centurion.components import ENEMY, SIDES, Side
from holotable.games.centurion.state import IN_PLAY
from holotable.games.centurion.table import Table


def open_turn(table: Table) -> None:
    banner = f"Turn {table.state.turn}"
    table.announce("initiative", banner, f"{banner} begins.")


def roll_for_initiative(table: Table) -> Steps[bool]:
    state = table.state
    if state.initiative is not None:
        return False
    for side in SIDES:
        if points := leadership.points_left(table, side):
            pick = yield Decision(side, "commit", [picks.of_number("commit", n) for n in range(points, -1, -1)])
            state.leaders[side].spent = pick.number
            table.tell_player(side, "leader.initiative", f"commits {pick.number} of {points} advantage points.")
    winner = state.initiative = _lower_roller(table)
    state.side_a = ENEMY[winner]
    # With one side gone, the order no longer matters.
    if all(any(unit.status in IN_PLAY for unit in table.forces[side]) for side in SIDES):
        if (yield Decision(winner, "order", (picks.MOVE_FIRST, picks.MOVE_LAST))) == picks.MOVE_FIRST:
            state.side_a = winner
        when = "first" if state.side_a == winner else "last"
        table.tell_player(winner, "turn.initiative", f"has the initiative, and chooses to move {when}.")
    return True


def _lower_roller(table: Table) -> Side:
    while True:
        results = {}
        for side in SIDES:
            die, points = table.roll(), table.state.leaders[side].spent
            results[side] = die - points
            less = f", less {points} for leadership" if points else ""
            table.tell_player(side, "turn.initiative", f"rolls {die} for the initiative{less}.")
        if len(set(results.values())) > 1:
            return min(SIDES, key=results.__getitem__)
        table.tell(None, "ruling.initiative-tie", "A tie: both roll again.")
