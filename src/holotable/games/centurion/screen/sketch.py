"""The battle as text, for the terminal."""

from holotable.games.centurion.table import Table
from holotable.geometry.hexes import COLUMN

_TERRAIN = {"light-woods": "%", "heavy-woods": "&", "river": "~", "lake": "~", "building": "#", "rubble": ":"}
# A wider map is cut down to where the units are.
MOST_COLUMNS, MOST_ROWS = 30, 22


def sketch(table: Table) -> str:
    """Two characters a hex. Even columns really sit half a row lower."""
    field = table.field
    units = {unit.hex: unit.id[:2] for unit in table.units.values() if unit.status == "on-map"}

    def mark(hex: int) -> str:
        ground = "=" if hex in field.on_road else str(min(field.levels[hex], 9) or ".")
        overlay = "*" if hex in field.smoke else "x" if hex in table.state.mines else ""
        return units.get(hex) or overlay or _TERRAIN.get(field.terrain[hex].id, ground)

    columns = _span([hex // COLUMN for hex in units], field.grid.columns, MOST_COLUMNS)
    rows = _span([hex % COLUMN for hex in units], field.grid.rows, MOST_ROWS)
    return "\n".join("".join(f"{mark(column * COLUMN + row):2}" for column in columns).rstrip() for row in rows)


def _span(taken: list[int], size: int, most: int) -> range:
    middle = sorted(taken)[len(taken) // 2] if taken else 1
    first = max(1, min(middle - most // 2, size - most + 1))
    return range(first, min(size, first + most - 1) + 1)
