"""The Centurions: their ratings, and the advantage that the better one has."""

from holotable.games.centurion import criticals
from holotable.games.centurion.components import ENEMY, Side
from holotable.games.centurion.state import IN_PLAY
from holotable.games.centurion.table import Table

USUAL_RATING = 2
POINTS_TO_REORDER = 3


def rolled_rating(die: int) -> int:
    return 1 if die <= 2 else 2 if die <= 8 else 3


def is_active(table: Table, side: Side) -> bool:
    """Whether the Centurion is in command. Only then may his side call off-board support."""
    seat = table.state.leaders[side].seat
    if seat is None or table.units[seat].status not in IN_PLAY:
        return False
    design, sheet = table.record(table.units[seat])
    return "comm" not in sheet.lost and not criticals.is_out(design, sheet, "commander")


def rating(table: Table, side: Side) -> int:
    own = table.state.leaders[side].rating
    is_setting_up = table.world.stages[table.state.stage].phase == "set-up"
    return own if is_setting_up or is_active(table, side) else min(own, 0)


def points_left(table: Table, side: Side) -> int:
    return max(0, rating(table, side) - rating(table, ENEMY[side]) - table.state.leaders[side].spent)
