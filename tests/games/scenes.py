"""What the games' rule tests share: a game that starts from a given state, and ways to look at it."""

import msgspec

from holotable.engine.chance import key_from
from holotable.engine.game import Game
from holotable.engine.record import Record, Step

KEY = key_from(0)


def game_from(edition, state, key=KEY, counter=0):
    """A game at the start of a step."""
    step = Step(msgspec.Raw(msgspec.json.encode(state)), 0, counter, [])
    return Game(edition, Record(setup=edition.setup, keys=[key.hex()], steps=[step]))


def with_state(game, state):
    """The game at the start of its step, in another state but with the same chance to come."""
    return game_from(game.edition, state, bytes.fromhex(game.record.keys[0]), game.record.steps[-1].counter)


def single_steps(keys):
    """The keys, with a `step` that lists a whole path taken apart."""
    for key in keys:
        verb, *places = key.split()
        yield from [f"step {place}" for place in places] if verb == "step" else [key]


class BaseScene:
    """Looks at `self.game`. Each game adds its short ways to play."""

    def __getitem__(self, unit):
        return self.state.units[unit]

    @property
    def state(self):
        return self.game.table.state

    @property
    def side(self):
        return self.game.decision.side

    @property
    def kind(self):
        return self.game.decision and self.game.decision.kind

    @property
    def keys(self):
        return [choice.key for choice in self.game.decision.choices] if self.game.decision else []

    def offered(self, verb):
        """What follows this verb in the keys on offer."""
        return {key.partition(" ")[2] for key in self.keys if key.split()[0] == verb}

    def cues(self, kind):
        return [event.cue for event in self.game.events(None) if event.cue and event.cue.kind == kind]
