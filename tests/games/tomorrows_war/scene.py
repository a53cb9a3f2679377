"""Playing a position in few words, with loaded dice, and reading what came of it."""

import pytest

from holotable.engine.chance import Chance, key_from
from holotable.engine.errors import IllegalChoice
from tests.games.scenes import BaseScene
from tests.games.tomorrows_war.setting import phrases

PACES = {"walk": "move tactical", "run": "move rapid", "skim": "move tactical noe"}


class Loaded(Chance):
    """Dice show the faces given and then 1. A casualty is the roster place given, or else the first that it can be."""

    def __init__(self):
        super().__init__(key_from(0))
        self.faces, self.victims = [], []
        # The size of each die rolled, and the roster places that each casualty was drawn from.
        self.sizes, self.lots = [], []

    def index(self, options):
        self.counter += 1
        if isinstance(options, range):
            self.sizes.append(len(options))
            return options.index(self.faces.pop(0)) if self.faces else 0
        self.lots.append(list(options))
        return options.index(self.victims.pop(0)) if self.victims else 0


class Scene(BaseScene):
    """A game, with short ways to play it and to look at it."""

    def __init__(self, game):
        self.game = game
        self.chance = game.table.chance = Loaded()
        # The side and kind of every decision answered so far.
        self.asked = []

    def play(self, *keys, dice="", victims=(), settle=False):
        """Play keys, during which all of `dice` must be rolled: "8 1*3" is an 8 and three 1s.

        A whole order is one key, such as "a: walk 12,10; shoot squad x", and one of Red's ends Blue's phase first.
        "next turn" declines everything until then.
        """
        self.chance.faces = [int(face) for word in dice.split() for face in _repeated(word)]
        self.chance.victims = list(victims)
        for key in keys:
            if key == "next turn":
                self._end_turn()
            elif ": " in key:
                self._order(*key.split(": "))
            else:
                self._answer(key)
        if settle:
            self._settle()
        assert not self.chance.faces, f"{self.chance.faces} were not rolled, after dice of {self.chance.sizes}."
        assert not self.chance.victims
        return self

    def act(self, *keys, **script):
        """Play keys, and decline everything else until the activation is over."""
        return self.play(*keys, **script, settle=True)

    def refuses(self, *keys):
        """The rule by which the last of these keys is refused."""
        for key in keys[:-1]:
            self.play(key)
        with pytest.raises(IllegalChoice) as refusal:
            self.play(keys[-1])
        return refusal.value.rule

    @property
    def keys(self):
        return [choice.key for choice in self.game.decision.choices if "-spare" not in choice.key]

    @property
    def reactions(self):
        """The reactions on offer, if that is the question."""
        return set(self.keys) - {"done"} if self.kind in ("react", "watch") else set()

    @property
    def events(self):
        """The whole log, secrets and all."""
        return [event for step in self.game.record.steps for entry in step.entries for event in entry.events]

    @property
    def volleys(self):
        return [event.cue for event in self.events if event.cue and event.cue.kind == "volley"]

    @property
    def pools(self):
        """Each volley so far, as "5D8 v 4D8"."""
        return [" v ".join(f"{len(each.faces)}D{each.die}" for each in volley.throws) for volley in self.volleys]

    @property
    def shots(self):
        """Each volley so far, as "a>x"."""
        return [">".join(each.label for each in volley.throws) for volley in self.volleys]

    @property
    def firepower(self):
        return [len(volley.throws[0].faces) for volley in self.volleys]

    @property
    def scores(self):
        return self.game.view(None).scores

    def rolls(self, rule):
        """The dice of each roll logged under a rule, as "3D8", or "1D8 v 1D6" for an opposed check."""
        cues = [event.cue for event in self.events if event.rule == rule and event.cue and event.cue.kind == "roll"]
        return [" v ".join(f"{len(each.faces)}D{each.die}" for each in cue.throws) for cue in cues]

    def at(self, unit):
        """Where its handle is, in inches."""
        piece = self.piece(unit, self[unit].side)
        x, y = piece.spots[piece.handle]
        return x / 100, y / 100

    def piece(self, unit, side):
        return next(piece for piece in self.game.view(side).pieces if piece.id == unit)

    def down(self, unit):
        return sum(figure.down for figure in self[unit].figures)

    def wounds(self, unit):
        return ["down" if figure.down else figure.wound for figure in self[unit].figures]

    def damage(self, vehicle):
        """The worst that has happened to a vehicle, by the names of table C3."""
        unit = self[vehicle]
        harms = {
            "destroyed": unit.status != "on-table",
            "immobilised": unit.immobilised,
            "weapon out": unit.lost_weapons,
            "crew hit": unit.crew < self.game.table.profile(unit).vehicle.crew,
            "rattled": unit.pinned,
        }
        return next((name for name, holds in harms.items() if holds), "no effect")

    def _answer(self, key):
        decision = self.game.decision
        self.game.play(key)
        self.asked.append((decision.side, decision.kind))
        if self.kind == "activate":
            self.game.rules.audit(self.game.edition.world, self.state)

    def _settle(self):
        while self.kind not in ("activate", "deploy", None):
            self._answer(self.game.decision.choices[-1].key)

    def _end_turn(self):
        turn = self.state.turn
        while self.kind and self.state.turn == turn:
            self._answer(self.game.decision.choices[-1].key)

    def _order(self, unit, order):
        self._settle()
        if self.side != self[unit].side and self.state.phase == "action":
            self._answer("done")
        self._answer(f"activate {unit}")
        for part in phrases(order):
            verb, _, rest = part.partition(" ")
            if verb in PACES:
                self._answer(PACES[verb])
                self._answer(f"path {rest}" if rest else "stay")
            elif verb == "shoot":
                self._answer("fire")
                self._answer(part)
            elif verb == "assault":
                quarry, _, way = rest.partition(" ")
                self._answer(f"assault {quarry}")
                self._answer(f"path {way}" if way else self.keys[0])
            elif verb != "hold":
                self._answer(part)
        self._answer("go")


def _repeated(word):
    face, _, times = word.partition("*")
    return [face] * int(times or 1)
