"""Units and terrain as plain numbers. The game has no prices."""

from collections.abc import Iterator

from holotable.engine.census import Blow, Census, Patch, Spot, Token, Tone, rectangle
from holotable.engine.record import Event
from holotable.games.tomorrows_war.cues import Cue, Piece
from holotable.games.tomorrows_war.view import View
from holotable.games.tomorrows_war.world import World
from holotable.geometry.plane import Point

TONES: dict[str, Tone] = {
    "hill": "hill",
    "cliff": "hill",
    "road": "road",
    "woods": "woods",
    "shallow-water": "water",
    "deep-water": "water",
    "low-building": "building",
    "tall-building": "building",
    "bunker": "building",
    "wall": "building",
}


class TomorrowsWarCensus(Census):
    def tokens(self, world: World, view: View) -> Iterator[Token]:
        for piece in view.pieces:
            at = _inches(piece.spots[piece.handle]) if piece.spots else None
            yield Token(piece.id, world.profiles[piece.type].name, piece.side, 0, at, _strength(piece))

    def ground(self, world: World, view: View) -> Iterator[Patch]:
        yield Patch("ground", rectangle(0, 0, *_inches(world.size)))
        for feature in sorted(world.ground.features, key=lambda each: (each.base, each.kind != "hill")):
            yield Patch(TONES.get(feature.kind, "rough"), [_inches(corner) for corner in feature.shape.corners])

    def blows(self, world: World, view: View, event: Event[Cue]) -> Iterator[Blow]:
        cue = event.cue
        if cue and cue.kind == "aim" and cue.target:
            yield Blow(cue.piece.id if cue.piece else "", _inches(cue.target))
        elif cue and cue.piece and cue.piece.spots and event.rule == "assault.melee":
            yield Blow(cue.piece.id, _inches(cue.piece.spots[0]))


def _inches(point: Point) -> Spot:
    return point[0] / 100, point[1] / 100


def _strength(piece: Piece) -> float:
    if piece.status in ("wreck", "captured", "gone"):
        return 0
    if piece.figures:
        return sum(figure.is_able for figure in piece.figures) / len(piece.figures)
    return 0 if not piece.crew else 0.5 if piece.immobilised or piece.lost_weapons else 1
