"""What can be seen from a square. Walls, doors and where models stand are all public."""

from itertools import pairwise

from msgspec import Struct

from holotable.engine.errors import IllegalChoice
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.targeting import Blocker, sight_blocker


class Sightline(Struct):
    square: int
    text: str
    # What blocks the line lies in the middle of these squares. Missing for a clear line.
    blocker: list[int] | None


def sightlines(table: Table, side: str, origin: int) -> list[Sightline]:
    """Friends block nothing, so it matters who looks: the model that stands there, or else one of `side`."""
    if origin not in table.floor.area_of:
        raise IllegalChoice("los.line", "That square is on no tile.")
    standing = (model for model in table.state.models.values() if model.status == "standing")
    team = next((model.team for model in standing if model.square == origin), side)
    return [_line(table, team, origin, square) for square in table.floor.steps if square != origin]


def _line(table: Table, team: str, origin: int, square: int) -> Sightline:
    text = f"{table.floor.names[square]} · range {table.distance[origin][square]}"
    if blocker := sight_blocker(table, team, origin, square):
        return Sightline(square, f"{text} · {blocker.name} is in the way", squares_of(table, blocker, origin, square))
    # Cover counts only against a ranged attack.
    cover = f" · TAC {table.floor.tac(origin, square)}" * (table.distance[origin][square] > 1)
    return Sightline(square, f"{text} · clear{cover}", None)


def squares_of(table: Table, blocker: Blocker, origin: int, square: int) -> list[int]:
    floor = table.floor
    if blocker.kind == "model":
        return [blocker.square]
    if blocker.kind == "door":
        return [each for edge in floor.doors[blocker.door].edges for each in edge]
    steps = pairwise(floor.grid.line(origin, square))
    return next(([a, b] for a, b in steps if b not in floor.area_of or table.lines[a, b] is None), [])
