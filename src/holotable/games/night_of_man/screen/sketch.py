"""The board as text, for a terminal."""

from holotable.games.night_of_man.state import NOWHERE
from holotable.games.night_of_man.table import Table


def sketch(table: Table) -> str:
    """Terrain as in the board files; a unit is its initial, in capitals for the Militia."""
    marks = [f" {letter} " for row in table.field.rows for letter in row]
    for unit in table.state.units.values():
        if unit.square != NOWHERE:
            initial = unit.type[0]
            marks[unit.square] = f"[{initial.upper()}]" if unit.side == "militia" else f"<{initial}>"
    width = table.field.grid.width
    rows = [f"{y + 1:2} " + "".join(marks[y * width : (y + 1) * width]) for y in range(table.field.grid.height)]
    header = "   " + "".join(f"{column:>2} " for column in table.field.columns)
    return "\n".join([header, *rows, "   [M] Militia  <k> Killers"])
