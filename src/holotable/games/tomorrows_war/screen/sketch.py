"""The table as text, as a spectator sees it."""

from holotable.games.tomorrows_war import measure
from holotable.games.tomorrows_war.components import TerrainKind
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import INCH

# A letter is about twice as tall as it is wide.
WIDE, TALL = INCH, 2 * INCH
GLYPHS: dict[TerrainKind, str] = {
    "hill": "^",
    "cliff": "^",
    "road": "=",
    "rubble": ":",
    "woods": "&",
    "shallow-water": "-",
    "deep-water": "~",
    "wall": "+",
    "trench": "_",
    "low-building": "#",
    "tall-building": "#",
    "bunker": "#",
}
LETTERS = "abcdefghijklmnopqrstuvwxyz"


def sketch(table: Table) -> str:
    """The first side's units are capitals. Hidden units are left out."""
    width, height = table.world.size
    rows = [["."] * (width // WIDE + 1) for _ in range(height // TALL + 1)]
    for feature in table.ground.features:
        west, north, east, south = map(int, feature.shape.bounds)
        for row in range(north // TALL, south // TALL + 1):
            for column in range(west // WIDE, east // WIDE + 1):
                x = column * WIDE + WIDE // 2
                if feature.shape.meets((x, row * TALL + TALL // 4), (x, row * TALL + 3 * TALL // 4)):
                    rows[row][column] = GLYPHS[feature.kind]
    for x, y in table.world.objectives.values():
        rows[y // TALL][x // WIDE] = "*"
    key = []
    for side, letters in zip(table.world.sides, (LETTERS.upper(), LETTERS), strict=True):
        for number, unit in enumerate(table.forces[side]):
            if unit.is_fighting and not unit.is_secret:
                (x, y), letter = measure.handle(unit), letters[number % len(letters)]
                rows[y // TALL][x // WIDE] = letter
                key.append(f"{letter} {unit.name}")
    lines = ["".join(row[: width // WIDE]) for row in rows[: -(-height // TALL)]]
    return "\n".join([*lines, *(", ".join(key[first : first + 4]) for first in range(0, len(key), 4))])
