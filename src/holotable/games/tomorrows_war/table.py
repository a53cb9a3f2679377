"""The table that every procedure works on, with the questions that they all ask of it."""

from collections.abc import Hashable, Sequence
from typing import Any

from msgspec.structs import replace

from holotable.engine.chance import Chance
from holotable.engine.record import Event
from holotable.engine.table import BaseTable
from holotable.games.tomorrows_war.cues import Cue, CueKind, Piece
from holotable.games.tomorrows_war.ground import BUILDINGS, HILLS, NOE_HOVER
from holotable.games.tomorrows_war.profiles import Profile
from holotable.games.tomorrows_war.state import Action, Marks, State, Unit
from holotable.games.tomorrows_war.tactics.weights import Weights
from holotable.games.tomorrows_war.world import World
from holotable.geometry.plane import Point, distance, middle
from holotable.geometry.sightlines import Scene


def handle_among(spots: Sequence[Point]) -> int:
    """The figure nearest the middle of its unit."""
    if len(spots) < 3:
        return 0
    centre = middle(spots)
    gaps = [distance(spot, centre) for spot in spots]
    return gaps.index(min(gaps))


class Table(BaseTable[State]):
    weights: Weights = Weights()

    def __init__(self, world: World, state: State, chance: Chance) -> None:
        super().__init__(state, chance)
        self.world = world
        self.ground = world.ground
        self.units = state.units
        self.forces = {side: [unit for unit in state.units.values() if unit.side == side] for side in world.sides}
        self.vehicles = [unit for unit in state.units.values() if world.profiles[unit.type].vehicle]
        # Kept by `sight`: where the hulls were, the scene with them in it, and what has been worked out in that scene.
        self.hulls: object = None
        self.scene: Scene = world.ground.scene
        self.lookouts: dict[Hashable, Any] = {}

    @property
    def action(self) -> Action:
        assert self.state.action is not None
        return self.state.action

    @property
    def active(self) -> Unit:
        return self.units[self.action.unit]

    def profile(self, unit: Unit) -> Profile:
        return self.world.profiles[unit.type]

    def is_vehicle(self, unit: Unit) -> bool:
        return self.world.profiles[unit.type].vehicle is not None

    def knows(self, side: str | None, unit: Unit) -> bool:
        return unit.side == side or not unit.is_secret

    def fighting(self, side: str) -> list[Unit]:
        return [unit for unit in self.forces[side] if unit.status == "on-table" and unit.is_able]

    def known_enemies(self, side: str) -> list[Unit]:
        return [unit for unit in self.fighting(self.world.enemy[side]) if not unit.is_secret]

    def targets(self, side: str) -> list[Unit]:
        """The enemies that an order may name. A glimpse is for one reaction only."""
        return [unit for unit in self.fighting(self.world.enemy[side]) if not unit.hidden]

    def hidden(self, side: str) -> list[Unit]:
        return [unit for unit in self.forces[side] if unit.hidden]

    def passengers(self, vehicle: Unit) -> list[Unit]:
        return [unit for unit in self.forces[vehicle.side] if unit.carrier == vehicle.id]

    def escorted(self, unit: Unit) -> list[str]:
        return [name for name, civilian in self.state.civilians.items() if civilian.escort == unit.id]

    def is_burdened(self, unit: Unit) -> bool:
        return any(figure.wound for figure in unit.figures) or bool(self.state.civilians and self.escorted(unit))

    def elevation(self, unit: Unit, point: Point) -> int:
        """The height of a model's base at a point. A flier that has come down may lie on a roof."""
        if unit.altitude == "noe":
            return self.ground.surface(point) + NOE_HOVER
        floors = HILLS + BUILDINGS if self.profile(unit).moves in ("noe", "flier") else HILLS
        return max([0, *(each.top for each in self.ground.under(point) if each.kind in floors)])

    def piece(self, unit: Unit, side: str | None) -> Piece:
        piece = Piece(
            id=unit.id,
            name=unit.name,
            type=unit.type,
            side=unit.side,
            status=unit.status,
            morale=unit.morale,
            figures=unit.figures,
            pinned=unit.pinned,
            react_only=unit.react_only,
            reeling=unit.reeling,
            hidden=unit.hidden,
            last_seen=unit.last_seen,
            carrier=unit.carrier,
            crew=unit.crew,
            lost_weapons=unit.lost_weapons,
            immobilised=unit.immobilised,
            marks=Marks(),
        )
        if self.knows(side, unit):
            piece.marks, piece.spent = replace(unit.marks), unit.spent
            piece.spots, piece.handle = unit.spots, handle_among(unit.spots)
            piece.facing, piece.altitude = unit.facing, unit.altitude
            if unit.spots and unit.altitude != "high":
                piece.elevation = self.elevation(unit, unit.spots[piece.handle])
        return piece

    def tell_of(
        self, unit: Unit, rule: str, text: str, kind: CueKind = "change", note: str = "", cue: Cue | None = None
    ) -> None:
        """Log what a unit does. Only its owner hears of a hidden one."""
        if self.entry is not None:
            to = unit.side if unit.hidden else None
            cue = cue or Cue(kind, note=note)
            cue.piece = self.piece(unit, to)
            self.log(Event(f"{unit.name} {text}", rule, unit.side, cue, to))

    def announce(
        self, unit: Unit, rule: str, text: str, kind: CueKind = "change", note: str = "", cue: Cue | None = None
    ) -> None:
        """Log for all something that does not depend on where a unit is, such as its wounds."""
        if self.entry is not None:
            cue = cue or Cue(kind, note=note)
            cue.piece = None if unit.is_secret else self.piece(unit, None)
            self.log(Event(f"{unit.name} {text}", rule, unit.side, cue))
