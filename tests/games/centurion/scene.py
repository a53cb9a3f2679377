"""A game under test, with scripted dice. `kit` sets one up."""

import pytest

from holotable.engine.chance import Chance
from holotable.engine.errors import IllegalChoice
from holotable.games.centurion.components import SIDES
from holotable.games.centurion.scenario import COMPASS
from tests.games.scenes import BaseScene, single_steps


class Dice(Chance):
    def __init__(self, faces, winner):
        super().__init__(b"")
        self.faces, self.winner = list(faces), winner
        self.filler = self.state = None
        self._initiative = []

    def index(self, options):
        self.counter += 1
        if self.faces:
            return self.faces.pop(0) - 1
        if self.state.stage == "initiative":
            self._initiative = self._initiative or [1 if side == self.winner else 10 for side in SIDES]
            return self._initiative.pop(0) - 1
        assert self.filler, f"An unscripted die in the stage {self.state.stage}."
        # A scatter would roll on for ever with a filler of 7 or more.
        assert self.counter < 10_000, "The dice never stop."
        return self.filler - 1


class Scene(BaseScene):
    """A game, with short ways to play it and to look at it."""

    def __init__(self, game, dice=None):
        self.game, self.dice, self.turn = game, dice, 1
        # The side and kind of every decision answered so far.
        self.asked = []
        # The latest move, as it stands.
        self.move = None

    def play(self, *keys, dice=()):
        """Play keys, which must roll just these dice. `step` may list a whole path."""
        self.dice.faces += dice
        for key in single_steps(keys):
            self._answer(key)
        return self._spent()

    def refuses(self, key):
        """The rule by which a key is refused."""
        with pytest.raises(IllegalChoice) as refusal:
            self.game.play(key)
        return refusal.value.rule

    def ahead(self, *dice):
        """Go straight on for as long as that is offered. Returns the number of hexes."""
        self.dice.faces += dice
        hexes = 0
        while self.kind == "steer" and self.offered("step"):
            (hex,) = self.offered("step")
            self._answer(f"step {hex}")
            hexes += 1
        self._spent()
        return hexes

    def stop(self, brake=0, landing=None, dice=()):
        """End a move. Unless told, the vehicle does not ground if it need not."""
        self.dice.faces += dice
        if self.kind == "steer":
            self._answer("stop")
        if brake or self.kind == "brake":
            self._answer(f"brake {brake}")
        if landing or self.kind == "landing":
            self._answer(landing or self.keys[-1])
        return self._spent()

    def until(self, *wanted, dice=()):
        """Idle, within this turn, until one of these keys or kinds of decision is up. Says whether it is."""
        self.dice.faces += dice
        while self.game.decision and self.state.turn == self.turn:
            if self.kind in wanted or any(key in wanted for key in self.keys):
                return True
            self._answer(self._idle())
        return False

    def resolve(self, *dice):
        """Idle to the end of the turn, which must roll just these dice."""
        self.until(dice=dice)
        return self._spent()

    def next_turn(self, *dice):
        """Go on to the first move of the next turn."""
        self.resolve(*dice)
        self.turn += 1
        assert self.until("move")
        return self

    def to_move(self, unit):
        """Idle until it is this unit's go."""
        while not any(pick.unit == unit for pick in self.game.decision.choices) or self.kind != "move":
            assert self.state.turn == self.turn, f"{unit} has no move this turn."
            self._answer(self._idle())
        return self

    def paint(self, unit, target, *dice):
        """Declare a painting. With dice, let all painting be resolved."""
        assert self.until(f"painter {unit}")
        self.dice.faces += dice
        self._answer(f"painter {unit}")
        self._answer(f"paint {unit} {target}")
        while dice and self.kind == "paint":
            self._answer("done painting")
        return self._spent()

    def paintable(self, unit):
        if not self.until(f"painter {unit}"):
            return set()
        return {key.split()[1] for key in self.play(f"painter {unit}").offered("paint")}

    def aim(self, unit, *shots):
        """Begin a unit's fire, and leave it open for more."""
        assert self.until(f"fire {unit}")
        return self.play(f"fire {unit}", *(f"shoot {unit} {shot}" for shot in shots))

    def declare(self, unit, *shots):
        """Its dice are rolled by the next call, as the last declaration is held until then."""
        self._close()
        return self.aim(unit, *shots)

    def shots(self, unit):
        """All that the unit could fire or add to its fire, as "WEAPON TARGET", without shells."""
        if self.kind != "weapons":
            if not self.until(f"fire {unit}"):
                return set()
            self.aim(unit)
        return {" ".join(key.split()[1:3]) for key in self.offered("shoot")}

    def weapons(self, unit):
        return {shot.split()[0] for shot in self.shots(unit)}

    def needs(self, unit, *shots):
        """The number of each test that these shots make, when all of them miss."""
        before, self.dice.filler = len(self.cues("shot")), 10
        self.declare(unit, *shots).resolve()
        return [cue.number for cue in self.cues("shot")[before:]]

    def needs_to_paint(self, unit, target):
        return self.paint(unit, target, 10).cues("paint")[-1].number

    @property
    def tests(self):
        """The numbers of the tests so far, other than to hit or paint."""
        return [cue.number for cue in self.cues("test")]

    def velocities(self, unit):
        """Those at which a grav vehicle may set off."""
        picks = self.game.decision.choices
        return [pick.number for pick in picks if pick.verb == "move" and pick.unit == unit and not pick.detail]

    def at(self, unit):
        """A unit's hex, or else its status."""
        return f"{self[unit].hex:04}" if self[unit].status == "on-map" else self[unit].status

    def facing(self, unit):
        return COMPASS[self[unit].facing]

    def damage(self, unit):
        """How many boxes each damaged section has lost."""
        return {name: sum(map(int.bit_count, rows)) for name, rows in self[unit].sheet.gone.items() if any(rows)}

    def holes(self, unit, section):
        """A section from its top row down to the last that is damaged, with # for a box that is gone."""
        rows = [*self[unit].sheet.gone[section]]
        while rows and not rows[-1]:
            rows.pop()
        return [drawn(row, 10) for row in rows]

    def building(self, hex):
        """The levels that stand, from the top down, with # for a box that is gone."""
        found = next(each for each in self.game.view(None).buildings if each.hex == int(hex))
        return [drawn(level, found.armor) for level in reversed(found.gone)]

    def _close(self):
        if self.kind == "weapons":
            self._answer("declare")

    def _idle(self):
        """The choice that does least. A vehicle under way coasts straight on."""
        if self.kind == "move":
            holds = [key for key in self.keys if key.startswith(("hold ", "withdraw "))]
            return next(iter(holds or [key for key in self.keys if key.startswith("move ")]))
        if self.kind == "steer" and self.game.decision.about.unit.kind == "grav" and self.game.decision.about.points:
            return self.keys[0] if self.keys[0].startswith(("step", "enter")) else self.keys[-1]
        return self.keys[-1]

    def _answer(self, key):
        decision = self.game.decision
        self.game.play(key)
        self.asked.append((decision.side, decision.kind))
        if self.kind in ("steer", "brake", "landing"):
            self.move = self.game.decision.about

    def _spent(self):
        assert not self.dice.faces, f"The dice {self.dice.faces} were not rolled."
        return self


def drawn(bits, width):
    return "".join("#" if bits >> box & 1 else "." for box in range(width))
