"""The table that every procedure works on, with the questions that they all ask of it."""

from collections.abc import Sequence
from typing import Any

from holotable.engine.chance import Chance
from holotable.engine.decisions import Decision, Steps
from holotable.engine.record import Event
from holotable.engine.table import BaseTable
from holotable.games.human_interface.cues import Cue, CueKind, stance
from holotable.games.human_interface.loadout import Loadout
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.situations import Activation, Battle
from holotable.games.human_interface.state import NEUTRAL, NOWHERE, OPFOR, Model, State, Status
from holotable.games.human_interface.tactics.weights import Weights
from holotable.games.human_interface.world import World


class Table(BaseTable[State]):
    weights: Weights = Weights()

    def __init__(self, world: World, state: State, chance: Chance) -> None:
        super().__init__(state, chance)
        self.world = world
        self.floor = world.floor
        self.lines = world.floor.lines
        self.distance = world.floor.distance
        # Each lasts for one step at most. A battle holds the cards played into it from hand.
        self.activation: Activation | None = None
        self.battle: Battle | None = None
        self.loadouts = _Loadouts(self)
        self.lay_out()

    def lay_out(self) -> None:
        """Derive who stands where. Called again whenever a model joins, falls, leaves or changes sides."""
        sides = self.world.sides
        self.standing: dict[str, list[Model]] = {team: [] for team in (*sides, OPFOR, NEUTRAL)}
        self.fallen: list[Model] = []
        # The squares of each team's standing models, and of everybody's.
        self.occupied = dict.fromkeys(self.standing, 0)
        self.crowd = 0
        for model in self.state.models.values():
            if model.status == "standing":
                self.standing[model.team].append(model)
                self.occupied[model.team] |= 1 << model.square
                self.crowd |= 1 << model.square
            elif model.status == "unconscious":
                self.fallen.append(model)
        self.characters = [model for side in sides for model in self.standing[side]]
        self.lacks_a_team = not all(self.standing[side] for side in sides)
        # The Characters who may react to a team's models.
        self.watchers = {team: [m for m in self.characters if m.team != team] for team in (*sides, OPFOR)}
        self.enemies = {side: self.watchers[side] + self.standing[OPFOR] for side in sides}
        self.enemies |= {OPFOR: self.characters, NEUTRAL: []}

    def refit(self, model: Model) -> None:
        """Call after a change to a model's card side, equipment or team."""
        self.loadouts.pop(model.id, None)

    def is_character(self, model: Model) -> bool:
        return model.team in self.state.teams

    def members(self, side: str) -> list[Model]:
        """In roster order, whatever has become of them, short of psychosis."""
        return [model for model in self.state.models.values() if model.team == side]

    def rival(self, side: str) -> str | None:
        return next((other for other in self.world.sides if other != side), None)

    def hacker(self, side: str) -> Model | None:
        """The Main Hacker."""
        return self.state.models.get(self.state.teams[side].hacker)

    def place(self, model: Model, square: int) -> None:
        origin, model.square = model.square, square
        if model.status != "standing":
            return
        own = self.occupied[model.team]
        if not own >> square & 1 and own.bit_count() == len(self.standing[model.team]):
            self.occupied[model.team] ^= (moved := 1 << origin | 1 << square)
            self.crowd ^= moved
        else:
            # A mover is entering or leaving a friend's square.
            mask = 0
            for member in self.standing[model.team]:
                mask |= 1 << member.square
            self.crowd = self.crowd ^ self.occupied[model.team] | mask
            self.occupied[model.team] = mask

    def set_status(self, model: Model, status: Status) -> None:
        model.status = status
        if status in ("exited", "removed"):
            model.square = NOWHERE
        self.lay_out()

    def can_act(self, activation: Activation) -> bool:
        model = activation.model
        return model.status == "standing" and not model.stunned and model.team == activation.team

    def strangers(self, team: str) -> int:
        """The squares of enemy and neutral models, which stop a team's sight and steps."""
        return self.crowd ^ self.occupied[team]

    def others(self, model: Model) -> int:
        """The squares of every standing model but this one."""
        # Fewer squares than members means that the mover is sharing one.
        if self.occupied[model.team].bit_count() == len(self.standing[model.team]):
            return self.crowd ^ 1 << model.square if model.status == "standing" else self.crowd
        mask = self.crowd ^ self.occupied[model.team]
        for member in self.standing[model.team]:
            if member is not model:
                mask |= 1 << member.square
        return mask

    def may_see_strangers(self, model: Model) -> bool:
        """False if walls alone hide every enemy and neutral model from it, as they mostly do."""
        return bool(self.lines.maybe[model.square] & (self.crowd ^ self.occupied[model.team]))

    def sees(self, team: str, origin: int, square: int) -> bool:
        line = self.lines[origin, square]
        if line is None or line.between & (self.crowd ^ self.occupied[team]):
            return False
        return line.is_clear(self.state.closed) if line.pinches else not line.doors & self.state.closed

    def is_adjacent(self, one: int, other: int) -> bool:
        """On the same square, or on the next with no wall or closed door between."""
        if self.distance[one][other] > 1:
            return False
        line = self.lines[one, other]
        return line is not None and line.is_clear(self.state.closed)

    def covers(self, team: str, square: int) -> bool:
        """Whether the team holds a terminal whose zone takes in this square."""
        area = self.floor.area_of[square]
        for name, terminal in self.state.terminals.items():
            if terminal.holder == team and area in self.world.terminals[name].zone:
                return True
        return False

    def count(self, team: str, counter: str, number: int = 1) -> None:
        if team in self.state.teams:
            counters = self.state.teams[team].counters
            counters[counter] = counters.get(counter, 0) + number

    def ask(self, model: Model, kind: str, choices: Sequence[Pick], about: Any = None) -> Steps[Pick]:
        """Ask a Character's player, unless there is one choice. Only for lists that public facts decide."""
        if len(choices) == 1:
            return choices[0]
        choice: Pick = yield Decision(model.team, kind, choices, about, False, model.player)
        return choice

    def ask_hacker(self, side: str, kind: str, choices: Sequence[Pick], about: Any = None) -> Steps[Pick]:
        """Always asks, since the list may follow from a hidden hand."""
        hacker = self.hacker(side)
        choice: Pick = yield Decision(side, kind, choices, about, False, hacker.player if hacker else 1)
        return choice

    def name_of(self, team: str) -> str:
        return self.world.forces[team].name if team in self.world.forces else "OPFOR"

    def tell_team(self, team: str, rule: str, text: str, cue: Cue | None = None) -> None:
        if self.entry is not None:
            self.log(Event(f"{self.name_of(team)} {text}", rule, team, cue))

    def tell_of(self, model: Model, rule: str, text: str, kind: CueKind = "change", **cue: Any) -> None:
        """Log what a model does or suffers, with how it now stands."""
        if self.entry is not None:
            self.log(Event(f"{model.name} {text}", rule, model.team, Cue(kind, stance(model), **cue)))


class _Loadouts(dict[str, Loadout]):
    """Each model's Loadout, by its id."""

    def __init__(self, table: Table) -> None:
        self._state, self._world = table.state, table.world

    def __missing__(self, name: str) -> Loadout:
        model = self._state.models[name]
        face_up = [item.card for item in model.items + model.chips if item.off is None]
        # Card order matters only to OPFOR's choice of weapon, so Characters with the same cards share a Loadout.
        if is_character := model.team in self._state.teams:
            face_up.sort()
        self[name] = self._world.loadout(model.profile, model.crippled, is_character, tuple(face_up))
        return self[name]
