"""Units and ground as plain numbers."""

from collections.abc import Iterator

from holotable.engine.census import Blow, Census, Patch, Spot, Token, Tone, middle_of, rectangle
from holotable.engine.record import Event
from holotable.games.night_of_man.cues import Cue
from holotable.games.night_of_man.screen.view import View
from holotable.games.night_of_man.world import World

TONES: dict[str, Tone] = {
    "=": "road",
    "r": "rough",
    "J": "rough",
    "w": "woods",
    "W": "woods",
    "b": "building",
    "h": "hill",
    "p": "water",
}


class NightOfManCensus(Census):
    def tokens(self, world: World, view: View) -> Iterator[Token]:
        types = {each.id: each for each in world.components.units}
        for unit in view.counters:
            strength = 0 if unit.status == "eliminated" else 0.5 if unit.reduced else 1
            kind = types[unit.type]
            yield Token(unit.id, kind.name, unit.side, kind.price, _spot(view, unit.square), strength)

    def ground(self, world: World, view: View) -> Iterator[Patch]:
        for y, row in enumerate(view.map.rows if view.map else ()):
            for x, letter in enumerate(row):
                yield Patch(TONES.get(letter, "ground"), rectangle(x, y))

    def blows(self, world: World, view: View, event: Event[Cue]) -> Iterator[Blow]:
        cue = event.cue
        if cue and cue.unit and event.rule == "move.enemy-square":
            yield Blow(cue.unit.id, _spot(view, cue.unit.square))
        if cue is None or cue.kind != "aim":
            return
        at = _spot(view, cue.square)
        if event.rule == "assault.timing":
            yield from (Blow(unit.id, at) for unit in view.counters if unit.square == cue.square)
        elif cue.unit or not cue.note:
            yield Blow(cue.unit.id if cue.unit else "", at)


def _spot(view: View, square: int) -> Spot | None:
    return middle_of(square, len(view.map.columns)) if view.map else None
