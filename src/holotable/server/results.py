"""The matches that were finished at this table, as CSV, for a club's ladder."""

import csv
from datetime import UTC, datetime
from typing import TextIO

import sqlalchemy as sa

from holotable.engine.cells import as_text
from holotable.server.messages import Summary
from holotable.server.seats import HUMAN
from holotable.server.store import Store

BY_SIDE = [f"{column}_{number}" for number in (1, 2) for column in ("side", "players", "score")]


def write_results(engine: sa.Engine, file: TextIO) -> int:
    """Returns the number of matches."""
    rows, count = csv.writer(file), 0
    # By this mark a spreadsheet knows that the names are UTF-8.
    file.write("\N{BYTE ORDER MARK}")
    rows.writerow(["match", "finished", "game", "scenario", "winner", "reason", *BY_SIDE])
    played = (match for match in Store(engine).finished() if not match.played_elsewhere)
    for count, match in enumerate(played, 1):  # noqa: B007
        rows.writerow([as_text(cell) if isinstance(cell, str) else cell for cell in _row(match)])
    return count


def _row(match: Summary) -> list[str | int]:
    result = match.result
    assert result is not None
    finished = datetime.fromtimestamp(match.updated, UTC).isoformat(timespec="seconds")
    winner = match.sides.get(result.winner, result.winner.upper()) if result.winner else "draw"
    row: list[str | int] = [match.id, finished, match.game, match.title, winner, result.reason]
    for side, name in match.sides.items():
        players = [
            seat.name or HUMAN if seat.player == HUMAN else seat.player for seat in match.seats if seat.side == side
        ]
        row += [name, " & ".join(dict.fromkeys(players)) or match.players[side], result.scores.get(side, 0)]
    return row + [""] * 3 * (2 - len(match.sides))
