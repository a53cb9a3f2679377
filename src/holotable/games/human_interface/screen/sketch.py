"""The board as text, as a spectator sees it."""

from holotable.games.human_interface.state import NEUTRAL, NOWHERE, OPFOR
from holotable.games.human_interface.table import Table


def sketch(table: Table) -> str:
    """Squares are two characters wide, with a column or a row between them for walls and doors."""
    floor, marks = table.floor, _marks(table)
    width, height = floor.grid.width, floor.grid.height

    def square(x: int, y: int) -> int:
        return x + y * width if 0 <= x < width and 0 <= y < height else NOWHERE

    lines = []
    for y in range(height + 1):
        lines.append("".join(" " + _edge(table, square(x, y - 1), square(x, y), "-") * 2 for x in range(width)))
        cells = (
            _edge(table, square(x - 1, y), square(x, y), "|") + marks.get(square(x, y), "  ") for x in range(width + 1)
        )
        lines.append("".join(cells))
    legend = "+ closed door  # locked  ' open  [] terminal  <> objective  >> exit  lower case: OPFOR"
    return "\n".join([*(line.rstrip() for line in lines[:-1]), legend])


def _marks(table: Table) -> dict[int, str]:
    world = table.world
    marks = {square: ">>" if world.exits >> square & 1 else ". " for square in table.floor.area_of}
    marks |= {site.square: "[]" if site.colour else "<>" for site in world.sites.values()}
    marks |= {model.square: "xx" for model in table.fallen}
    for team, models in table.standing.items():
        for model in models:
            mark = model.name[0] + model.name[-1 if model.name[-1].isdigit() else 1 :][:1].ljust(1)
            marks[model.square] = mark.lower() if team in (OPFOR, NEUTRAL) else mark.upper()
    return marks


def _edge(table: Table, one: int, other: int, wall: str) -> str:
    floor, state = table.floor, table.state
    if floor.area_of.get(one) == floor.area_of.get(other):
        return " "
    bit = next((bit for to, bit in floor.steps.get(one, ()) if to == other), None)
    if bit is None:
        return wall
    return "'" if not state.closed & bit else "#" if state.locked & bit else "+"
