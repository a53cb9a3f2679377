"""Models and rooms as plain numbers."""

from collections.abc import Iterator

from holotable.engine.census import Blow, Census, Patch, Token, middle_of, rectangle
from holotable.engine.record import Event
from holotable.games.human_interface.cues import Cue
from holotable.games.human_interface.screen.view import Figure, View
from holotable.games.human_interface.world import World


class HumanInterfaceCensus(Census):
    def tokens(self, world: World, view: View) -> Iterator[Token]:
        for figure in view.figures:
            profile, at = world.profiles[figure.profile], middle_of(figure.square, world.floor.grid.width)
            yield Token(figure.id, profile.name, figure.team, profile.cost, at, _strength(figure))

    def ground(self, world: World, view: View) -> Iterator[Patch]:
        yield Patch("void", rectangle(0, 0, world.floor.grid.width, world.floor.grid.height))
        for room in world.floor.rooms:
            # Drawn a little small, so that walls show between rooms.
            yield Patch("ground", rectangle(room.x + 0.06, room.y + 0.06, room.width - 0.12, room.height - 0.12))

    def blows(self, world: World, view: View, event: Event[Cue]) -> Iterator[Blow]:
        cue = event.cue
        if cue and cue.kind == "aim" and cue.model:
            yield Blow(cue.model.id, middle_of(cue.square, world.floor.grid.width))
            # Its target may answer with a Fast Attack.
            for figure in view.figures:
                if figure.square == cue.square:
                    yield Blow(figure.id, middle_of(cue.model.square, world.floor.grid.width))
        elif cue and cue.kind == "harm" and cue.model and event.rule != "damage.armour":
            # A virus, an overdose or a card's text.
            yield Blow("", on=cue.model.id)


def _strength(figure: Figure) -> float:
    """A Character's card has two sides, each counted as half."""
    if figure.status == "unconscious":
        return 0
    left = max(0, figure.wounds) / max(1, figure.most_wounds)
    return (left + (not figure.crippled)) / 2 if figure.is_character else left
