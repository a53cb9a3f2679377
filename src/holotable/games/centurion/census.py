"""Units and ground as plain numbers."""

from collections.abc import Iterator
from math import cos, pi, sin, sqrt

from holotable.engine.census import Blow, Census, Patch, Spot, Token, Tone
from holotable.engine.record import Event
from holotable.games.centurion.counters import Counter
from holotable.games.centurion.cues import Cue
from holotable.games.centurion.scenery import scenery
from holotable.games.centurion.sheet import COLUMNS
from holotable.games.centurion.view import View
from holotable.games.centurion.world import World
from holotable.geometry.hexes import COLUMN, HexGrid

# Of a hex that is 1 from flat to flat.
RADIUS = 1 / sqrt(3)
LOST = ("wrecked", "exploded", "lifeless", "eliminated")
TONES: dict[str, Tone] = {
    "light-woods": "woods",
    "heavy-woods": "woods",
    "river": "water",
    "lake": "water",
    "building": "building",
    "rubble": "rough",
}


class CenturionCensus(Census):
    def tokens(self, world: World, view: View) -> Iterator[Token]:
        for unit in view.counters:
            design = world.designs.get(unit.type)
            kind = design.vehicle.name if design else unit.kind.capitalize()
            yield Token(unit.id, kind, unit.side, unit.price, _centre(unit.hex) if unit.hex else None, _strength(unit))

    def ground(self, world: World, view: View) -> Iterator[Patch]:
        chart = scenery(world).map
        tones = {tile.hex: TONES.get(tile.terrain, "hill" if tile.level else "ground") for tile in chart.tiles}
        tones |= {hex: TONES.get(terrain, "ground") for hex, terrain in view.ground.items()}
        tones |= {hex: "road" for road in chart.roads for hex in road if tones.get(hex, "ground") == "ground"}
        for hex in HexGrid(chart.columns, chart.rows):
            x, y = _centre(hex)
            corners = [(x + RADIUS * cos(n * pi / 3), y + RADIUS * sin(n * pi / 3)) for n in range(6)]
            yield Patch(tones.get(hex, "ground"), corners)

    def blows(self, world: World, view: View, event: Event[Cue]) -> Iterator[Blow]:
        cue = event.cue
        if cue and cue.kind == "shot" and cue.scores and cue.unit:
            yield Blow(cue.unit.id, on=cue.target)


def _centre(hex: int) -> Spot:
    column, row = divmod(hex, COLUMN)
    return RADIUS * (1.5 * column - 0.5), row - column % 2 / 2


def _strength(unit: Counter) -> float:
    if unit.status in LOST:
        return 0
    if unit.sheet is None:
        return unit.men / (unit.men + unit.dead) if unit.dead else 1
    sections = [unit.sheet.gone["turret"]] if unit.kind == "installation" else unit.sheet.gone.values()
    rows = [row for section in sections for row in section]
    return 1 - sum(row.bit_count() for row in rows) / (len(rows) * len(COLUMNS))
