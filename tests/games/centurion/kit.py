"""Small positions for rule tests.

    scene = battle("liberator 0510", "horatius 0505 s", ground="light-woods 0505")
    scene.declare("L1", "150mm H1 heap").resolve(9, 7, 5)
    assert scene.damage("H1") == {"front": 15}

Each side lists its units, with "/" between platoons. A unit is `TYPE HEX`, where "squad" and "mortars" are the two
kinds of squad, then any of: a facing (north if none), `v=N`, `grounded`, `hull-down`, `submerged`, `centurion`,
`ttf`, `laf`, `officer`, `concealed`, `carrying=TYPE`, `men=N`, `dead=N`, `storey=N`, `gunnery=N`,
`stripped=SECTION` (no armor left), `hit=PART*N` (boxes lost and in force), `pending=PART*N` (just marked) and
`out=ROLE`. Ids are the game's own.

The map is 30 by 30 and clear, but for `ground`: "heavy-woods 0509", "level 2 0508 r1", "road 0501-0520",
"crater 0510" or "building 3x10 0505", which is 3 levels of 10 boxes. North is down the row numbers of a column.

Every die is scripted, and one too many or too few fails the test. Only the initiative may be left out: it stays
with TOG, who moves and declares last, unless `initiative` says otherwise.
"""

import copy

import msgspec
import pytest

from holotable.engine import catalog
from holotable.engine.chance import Chance, key_from
from holotable.engine.errors import IllegalChoice
from holotable.engine.game import Game
from holotable.engine.record import Record, Step
from holotable.games.centurion import criticals, sheet
from holotable.games.centurion.components import ENEMY, SECTIONS, SIDES
from holotable.games.centurion.scenario import COMPASS
from holotable.games.centurion.table import Table

STOCK = catalog.shipped_edition("centurion/race-for-the-ford", {})
DESIGNS = STOCK.world.designs
SQUADS = {"squad": "tvlg-squad", "mortars": "mortar-squad"}
# Out of everybody's range.
BYSTANDER = "badger 3030"
HIGHER_SCORE = {"text": "The higher score wins.", "when": "game-end", "then": {"win": "higher-score"}}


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


class Scene:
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
        for key in keys:
            verb, *words = key.split()
            for each in [f"step {hex}" for hex in words] if verb == "step" else [key]:
                self._answer(each)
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

    @property
    def tests(self):
        """The numbers of the tests so far, other than to hit or paint."""
        return [cue.number for cue in self.cues("test")]

    def cues(self, kind):
        return [event.cue for event in self.game.events(None) if event.cue and event.cue.kind == kind]

    def offered(self, verb):
        """What follows this verb in the keys on offer."""
        return {key.partition(" ")[2] for key in self.keys if key.split()[0] == verb}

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


def position(renegade, tog=BYSTANDER, *, phase="movement", initiative="tog", dice=(), edit=None, **setting):
    """A game at the start of a phase of turn 1. `edit` may change the State; see `edition_for` for the rest."""
    edition, state = arranged(renegade, tog, phase, initiative, **setting)
    if edit:
        edit(state)
    return scene_from(edition, state, dice, initiative)


def battle(renegade, tog=BYSTANDER, **setting):
    """A position in which nobody has moved and the Combat Phase begins."""
    return position(renegade, tog, phase="combat", **setting)


def opening(dice=(), **setting):
    """A game from its very beginning, with the platoons or budget that `scenario` gives."""
    edition = edition_for([], **setting)
    return scene_from(edition, edition.rules.start(edition.world), dice, "tog")


def arranged(renegade, tog, phase, initiative, **setting):
    platoons = [
        (side, [unit.split() for unit in _parts(platoon)])
        for side, text in zip(SIDES, (renegade, tog), strict=True)
        for platoon in text.split("/")
    ]
    edition = edition_for([{"side": side, "units": [*map(_recruit, units)]} for side, units in platoons], **setting)
    state = edition.rules.start(edition.world)
    placed = (unit for unit in state.units.values() if not unit.carrier)
    for unit, words in zip(placed, (words for _, units in platoons for words in units), strict=True):
        _dress(edition.world, unit, words)
    for side, leader in state.leaders.items():
        vehicles = (unit.id for unit in state.units.values() if unit.side == side and unit.is_vehicle)
        leader.seat = leader.seat or next(vehicles, None)
    state.stage = "movement" if phase == "combat" else "initiative"
    if phase != "initiative":
        state.initiative, state.side_a = initiative, ENEMY[initiative]
    for unit in state.units.values():
        unit.now.has_moved = phase == "combat"
    return edition, state


def edition_for(platoons, ground="", options=None, scenario=None, components=None, chapters="", support=None):
    """`scenario` and `components` replace fields of those files. `support` is the Renegades'."""
    parts = [part.split(maxsplit=1) for part in _parts(ground)]
    features = [_feature(*part) for part in parts if part[0] not in ("road", "crater")]
    roads, craters = ([area for kind, area in parts if kind == wanted] for wanted in ("road", "crater"))
    data = {
        "format": 1,
        "game": "centurion",
        "title": "Test",
        "turns": 10,
        "sheets": [["test"]],
        "maps": [{"id": "test", "name": "Test", "columns": 30, "rows": 30, "features": features, "roads": roads}],
        "craters": craters,
        "platoons": platoons,
        "goals": [HIGHER_SCORE],
        "options": dict.fromkeys(chapters.split(), "yes"),
        "support": {"renegade": support} if support else {},
    } | (scenario or {})
    values = {"leadership": "fixed"} | (options or {})
    parts = STOCK.setup.components | (components or {})
    return catalog.edition_of(msgspec.structs.replace(STOCK.setup, scenario=data, components=parts, options=values))


def game_from(edition, state):
    step = Step(msgspec.Raw(msgspec.json.encode(state)), 0, 0, [])
    return Game(edition, Record(setup=edition.setup, keys=[key_from(0).hex()], steps=[step]))


def scene_from(edition, state, faces, initiative):
    dice, edition = Dice(faces, initiative), copy.copy(edition)

    def table(world, state, chance):
        dice.state = state
        return Table(world, state, dice)

    edition.rules = copy.copy(edition.rules)
    edition.rules.table = table
    return Scene(game_from(edition, state), dice).play()


def armed(kind, **weapons):
    """`components` in which one vehicle has other weapons, to reach a rule that no printed vehicle does."""
    mounts = {place.replace("_", "-"): names for place, names in weapons.items()}
    vehicles = STOCK.setup.components["vehicles"]
    return {"vehicles": [each | {"weapons": mounts} if each["id"] == kind else each for each in vehicles]}


def holed(unit, section, *rows):
    """An `edit` that draws a section from its top row down, with # for a box that is gone."""

    def edit(state):
        for number, row in enumerate(rows):
            state.units[unit].sheet.gone[section][number] = sum(1 << n for n, box in enumerate(row) if box == "#")

    return edit


def drawn(bits, width):
    return "".join("#" if bits >> box & 1 else "." for box in range(width))


def _parts(text):
    return [part.strip() for part in text.split(",") if part.strip()]


def _feature(kind, area):
    if kind not in ("level", "building"):
        return {"terrain": kind, "area": [area]}
    size, area = area.split(maxsplit=1)
    if kind == "level":
        return {"level": int(size), "area": [area]}
    storeys, armor = map(int, size.split("x"))
    return {"terrain": kind, "storeys": storeys, "armor": armor, "area": [area]}


def _recruit(words):
    kind, where, *rest = words
    recruit = {"type": SQUADS.get(kind, kind), "at": where}
    for name, _, value in (word.partition("=") for word in rest):
        if name in COMPASS:
            recruit["facing"] = name
        elif name in ("ttf", "laf"):
            recruit["mode"] = name
        elif name in ("grounded", "hull-down", "centurion", "officer"):
            recruit[name.replace("-", "_")] = True
        elif name in ("v", "men", "storey", "gunnery"):
            recruit["velocity" if name == "v" else name] = int(value)
        elif name == "carrying":
            recruit[name] = SQUADS[value]
        else:
            assert name in ("submerged", "concealed", "dead", "stripped", "hit", "pending", "out"), name
    return recruit


def _dress(world, unit, words):
    """Give a unit what a scenario cannot."""
    design = world.designs.get(unit.type)
    for name, _, value in (word.partition("=") for word in words[2:]):
        if name == "submerged":
            unit.submerged = unit.grounded = True
        elif name == "concealed":
            unit.concealed = 1
        elif name == "dead":
            unit.men, unit.dead = unit.men - int(value), int(value)
        elif name == "stripped":
            unit.sheet.gone[value][: design.depth[value]] = [sheet.WHOLE_ROW] * design.depth[value]
        elif name in ("hit", "pending", "out"):
            part, _, count = value.partition("*")
            sheet.mark(design, unit.sheet, _intact(design, unit.sheet, part)[: int(count or 1)])
            if name != "pending":
                criticals.take_effect(design, unit.sheet)
            if name == "out":
                unit.sheet.unconscious[part] = 1


def _intact(design, record, part):
    boxes = [
        sheet.Box(section, row, column)
        for section in SECTIONS
        for row in range(len(record.gone[section]))
        for column in sheet.COLUMNS
    ]
    found = [box for box in boxes if sheet.part_at(design, box) == part and sheet.is_intact(record, box)]
    assert found, f"The {design.vehicle.name} has no {part}."
    return found
