"""Playing a position with scripted cards, and looking at it.

Play pauses before each phase, so that a test sees what one phase did. CanDo cards that are not scripted are 5s.
"""

import pytest

from holotable.engine.chance import Chance, Draw, key_from
from holotable.engine.decisions import Choice, Decision, total
from holotable.engine.errors import IllegalChoice
from holotable.games.human_interface.ruleset import HumanInterface
from holotable.games.human_interface.state import Program, Stack
from tests.games.scenes import BaseScene, single_steps

TEXTS = {"A": 100, "B": 200, "C": 300}
# Decisions that a test may leave to be declined.
WINDOWS = ("ability", "card-text", "react", "after-attack", "doorway")


class Pausing(HumanInterface):
    def step(self, table):
        if getattr(table, "paused_at", None) != table.state.phase:
            table.paused_at = table.state.phase
            yield Decision("squad", "pause", [Choice("go")])
        yield from super().step(table)


class Stacked(Chance):
    """Gives the scripted CanDo cards in order, and each named card as soon as a deck that holds it is drawn from."""

    def __init__(self):
        super().__init__(key_from(0))
        self.cards, self.names, self.dealt, self.draws = [], [], 0, []

    def index(self, options):
        if isinstance(options[0], int):
            self.dealt += 1
            assert self.dealt < 1000, "Unscripted cards are all 5s, so a tie would go on for ever."
            card = self.cards.pop(0) if self.cards else 5
            card = card if isinstance(card, int) else int(card[:-1]) + TEXTS[card[-1]]
            # A test may want more of one value than the deck holds.
            options += [] if card in options else [card]
            got = options.index(card)
        elif self.names and self.names[0] in options:
            got = options.index(self.names.pop(0))
        else:
            got = 0
        self.draws.append(Draw(len(options), got))
        return got


class Scene(BaseScene):
    """A game, with short ways to play it and to look at it."""

    def __init__(self, game):
        self.game, self.table = game, game.table
        self.chance = self.table.chance = Stacked()
        # The seat, kind and keys of every decision answered so far.
        self.asked = []
        self._has_begun = False

    def deal(self, *cards):
        """Script CanDo cards by value ("7A" is a 7 with text A), and any other card by its id."""
        for card in cards:
            is_name = isinstance(card, str) and not card[0].isdigit()
            (self.chance.names if is_name else self.chance.cards).append(card)
        return self

    def begin(self, *keys):
        """Play keys, declining the windows between them. `step` may list a whole path."""
        self._begin()
        if keys and self.kind == "pause":
            self.game.play("go")
        for key in single_steps(keys):
            self._reach(key)
            self._answer(key)
        return self

    def play(self, *keys):
        """The same, and decline the windows that follow."""
        self.begin(*keys)
        while self.kind in WINDOWS:
            self._answer(self.keys[-1])
        return self

    def until(self, phase=None, kind=None):
        """Go on, always taking the last choice, to the start of a phase, a kind of decision, or the end."""
        self._has_begun = True
        while self.game.decision:
            self._answer(self.keys[-1])
            if self.kind == (kind or "pause") and phase in (None, self.state.phase):
                break
        return self

    def refuses(self, key):
        """The rule by which a key is refused."""
        self._begin()
        with pytest.raises(IllegalChoice) as refusal:
            self.game.play(key)
        return refusal.value.rule

    def walk_east(self):
        """Step east for as long as that is offered. Returns the number of steps."""
        move, steps = self.game.decision.about, 0
        while self.kind == "step" and self.game.decision.about is move:
            self.play(f"step {self.table.floor.names[move.activation.model.square + 1]}")
            steps += 1
        return steps

    def __getitem__(self, model):
        return self.state.models[model]

    @property
    def kind(self):
        self._begin()
        return super().kind

    @property
    def keys(self):
        self._begin()
        return super().keys

    @property
    def seat(self):
        self._begin()
        return self.game.decision.seat

    @property
    def kinds(self):
        return [kind for _, kind, _ in self.asked]

    @property
    def squad(self):
        return self.state.teams["squad"]

    @property
    def rivals(self):
        return self.state.teams["rivals"]

    @property
    def bonuses(self):
        """What each card drawn for a test was added to, or compared with."""
        return [total(cue.terms) for cue in self.cues("draw")]

    @property
    def totals(self):
        return [total(cue.terms) + cue.number for cue in self.cues("draw")]

    @property
    def shots(self):
        """Who attacked whom."""
        return [(cue.model.id, cue.target) for cue in self.cues("aim")]

    def at(self, model):
        return self.table.floor.names[self[model].square]

    def path(self, model):
        return " ".join(self.table.floor.names[cue.square] for cue in self.cues("step") if cue.model.id == model)

    def kit(self, model):
        return [item.card for item in self[model].items]

    def door(self, number=1):
        state, bit = self.state, 1 << number
        return ("locked" if state.locked & bit else "closed") if state.closed & bit else "open"

    def hand(self, side="squad"):
        return sorted(program.card for program in self.state.teams[side].hand)

    def network(self, side="squad"):
        return [stack and _title(stack) for stack in self.state.teams[side].network]

    def guards(self, terminal="green", side="squad"):
        return [_title(stack) for stack in self.state.terminals[terminal].guards.get(side, [])]

    def install(self, side, *stacks):
        """Fill a Network's first slots: "styx+vector" is face down, "rivals:beacon" another's infection."""
        for slot, text in enumerate(stacks):
            owner, _, cards = text.rpartition(":")
            library = self.state.teams[owner or side].library if owner != "opfor" else self.state.guard_library
            programs = [Program(card, face_up=bool(owner)) for card in cards.split("+")]
            for program in programs:
                library.pile.remove(program.card)
            self.state.teams[side].network[slot] = Stack(owner or side, *programs)
        return self

    def hold(self, terminal="green", side="squad"):
        self.state.terminals[terminal].holder = side
        return self

    def alarm(self, *counts):
        self.state.alarms[:] = counts
        return self

    def _begin(self):
        if not self._has_begun:
            self._has_begun = True
            self.game.play("go")

    def _reach(self, key):
        while key not in self.keys and self.kind in (*WINDOWS, "activate"):
            self._answer(self.keys[0 if self.kind == "activate" else -1])

    def _answer(self, key):
        self.asked.append((self.seat, self.kind, self.keys))
        self.game.play(key)


def _title(stack):
    """In capitals when it is face up."""
    programs = [program for program in (stack.program, stack.booster) if program]
    return "+".join(program.card.upper() if program.face_up else program.card for program in programs)
