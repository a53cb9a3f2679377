"""Small positions for rule tests.

    scene = position("a 10,10", "x 20,10 armour=hard", terrain="woods 19,5 25,15")
    scene.act("a: shoot squad x", dice="8 1*3  1*8")
    assert scene.down("x") == 1

Blue has the initiative and its home in the west; Red's is in the east. The table is 48" by 36".

A unit is `NAME[:TYPE] X,Y`, and units are parted by `;`. Without a type it is four regular D8 riflemen of TL 2 with no
armour. Its figures stand in a north-south line, 0.8" apart, with the handle at the point; or give a point for each.
Vehicles face the enemy's home edge. Then come any of:
  a field of its type or force    quality=6  weapons=lmg+hmg  attributes=medic  tech=3  irregular  leaderless
  a field of its state or marks   pinned  hidden  moved  fires=2  facing=0  altitude=noe  spent=light-atgm
  others                          down=1+2  light=1  serious=3 (roster places)  crew-left=1  wreck  in=CARRIER

Terrain is `KIND X,Y X,Y`, a rectangle by two corners or else a polygon, then perhaps `height=2` or `slopes=0+3`.

Each side also has a spare figure, shut in a house in a southern corner, so that no turn ends by itself.
"""

import msgspec
import pytest

from holotable.engine import catalog
from holotable.engine.chance import Chance, key_from
from holotable.engine.errors import IllegalChoice
from holotable.engine.game import Game, start
from holotable.engine.record import Record, Step
from holotable.games.tomorrows_war.state import Marks, Unit

STOCK = catalog.shipped_edition("tomorrows-war/high-ground", {})
PARTS = STOCK.setup.components
TYPES = {row["id"]: row for row in (*PARTS["infantry"], *PARTS["vehicles"])}
FORCES = {row["id"]: row for row in PARTS["forces"]}
RIFLEMEN = {"force": "army", "figures": 4, "quality": 8, "morale": 8, "armour": "none"}
LISTS = ("weapons", "attributes", "support", "spent", "lost_weapons", "slopes", "down", "light", "serious")
ROW_FIELDS = (
    *("figures", "quality", "morale", "armour", "weapons", "small_arms", "leader_weapon", "attributes"),
    *("class", "moves", "crew", "seats", "main", "support", "point_defence"),
)
WHOLE_TABLE = [[0, 0], [48, 0], [48, 36], [0, 36]]
SPARES = {"blue": "blue-spare 2,34 figures=1 lost_test", "red": "red-spare 46,34 figures=1 lost_test"}
HOUSES = "low-building 0,32 4,36; low-building 44,32 48,36"
PACES = {"walk": "move tactical", "run": "move rapid", "skim": "move tactical noe"}
KILLS = [
    *(
        {"text": "Kills.", "when": "always", "then": {"score": side, "per": {"count": "kills", "side": side}}}
        for side in ("blue", "red")
    ),
    {"text": "More VP wins.", "when": "game-end", "then": {"win": "higher-score"}},
]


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


class Scene:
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

    def _order(self, unit, parts):
        self._settle()
        if self.side != self[unit].side and self.state.phase == "action":
            self._answer("done")
        self._answer(f"activate {unit}")
        for part in _parts(parts):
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


def position(blue, red="", terrain="", *, grid="", spares=True, state=None, **scenario):
    """A game at Blue's first activation. `grid` names the sides whose D10 Grid is up.

    `state` replaces fields of the State, and the other arguments those of the scenario file.
    """
    return Scene(game_at(blue, red, terrain, grid=grid, spares=spares, state=state, **scenario))


def game_at(blue, red="", terrain="", *, grid="", spares=True, state=None, **scenario):
    """As `position`, but a bare game with honest dice."""
    armies = {"blue": blue, "red": red}
    lines = [(side, *_line(part)) for side, text in armies.items() for part in _parts(text) + [SPARES[side]] * spares]
    edition = _edition(lines, f"{terrain}; {HOUSES * spares}", grid, scenario)
    begun = edition.rules.start(edition.world)
    for _, name, _, points, fields in lines:
        _dress(begun.units[name], points, fields)
    begun.phase = "action"
    for name, value in (state or {}).items():
        setattr(begun, name, value)
    edition.rules.audit(edition.world, begun)
    step = Step(msgspec.Raw(msgspec.json.encode(begun)), 0, 0, [])
    return Game(edition, Record(setup=edition.setup, keys=[key_from(0).hex()], steps=[step]))


def opening(blue, red, terrain="", *, grid="", **scenario):
    """A game from its very start. Each unit is a `units` line of its own group, with the group's fields in it."""
    forces = [
        {"side": side, "units": [{k: v for k, v in unit.items() if k not in ("zone", "turn")}]}
        | {k: v for k, v in unit.items() if k in ("zone", "turn")}
        for side, units in (("blue", blue), ("red", red))
        for unit in units
    ]
    return Scene(start(_edition([], terrain, grid, {"forces": forces} | scenario), key_from(0)))


def sides(blue=None, red=None):
    """The scenario's `sides`, with some more fields."""
    return [
        {"id": "blue", "name": "Blue", "force": "blue", "home": "west"} | (blue or {}),
        {"id": "red", "name": "Red", "force": "red", "home": "east"} | (red or {}),
    ]


def markers(**places):
    """Objectives or civilians."""
    return [{"id": name, "name": name, "at": list(at)} for name, at in places.items()]


def pools(blue, red, terrain="", shot="squad x", **setting):
    """The two pools of a's shot, as "5D8 v 4D8"."""
    return position(blue, red, terrain, **setting).act(f"a: shoot {shot}").pools[0]


def firepower(*args, **setting):
    return int(pools(*args, **setting).partition("D")[0])


def defence(*args, **setting):
    return int(pools(*args, **setting).partition(" v ")[2].partition("D")[0])


def sees(blue, red, terrain=""):
    """Whether a sees x, which is whether x may react to it. Unless x is a vehicle, a's own Fire must agree."""
    is_seen = "move x" in position(blue, red, terrain).play("a: hold").reactions
    scene = position(blue, red, terrain).play("activate a")
    if scene["x"].figures:
        assert ("fire" in scene.keys and any(key.endswith(" x") for key in scene.play("fire").keys)) == is_seen
    return is_seen


def path_refusal(blue, path, red="", terrain="", pace="tactical"):
    """The rule by which a's path is refused, or None if it is taken."""
    scene = position(blue, red, terrain).play("activate a", f"move {pace}")
    return None if scene.game.is_legal(f"path {path}") else scene.refuses(f"path {path}")


def _parts(text):
    return [part.strip() for part in text.split(";") if part.strip()]


def _repeated(word):
    face, _, times = word.partition("*")
    return [face] * int(times or 1)


def _value(name, text):
    values = [int(each) if each.isdigit() else each for each in text.split("+") if each]
    return values if name in LISTS else values[0]


def _line(text):
    """The name, type, points and other fields of a unit or a piece of terrain."""
    head, *words = text.split()
    name, _, kind = head.partition(":")
    points = [[float(each) for each in word.split(",")] for word in words if "," in word]
    named = [word.partition("=") for word in words if "," not in word]
    return name, kind, points, {key: _value(key, value) if sign else True for key, sign, value in named}


def _shape(text):
    kind, _, points, fields = _line(text)
    if len(points) == 2:
        (west, north), (east, south) = points
        points = [[west, north], [east, north], [east, south], [west, south]]
    return {"kind": kind, "points": points} | {k: float(v) if k == "height" else v for k, v in fields.items()}


def _group(side, name, is_hidden):
    """`_dress` places every unit. An arrival at a point is the quickest to check, but a hidden unit needs a zone."""
    if is_hidden:
        return {"side": side, "zone": WHOLE_TABLE, "units": [{"type": name}]}
    return {"side": side, "turn": 1, "units": [{"type": name, "at": [44, 27]}]}


def _edition(lines, terrain, grid, scenario):
    """Each unit gets a type and a force of its own name, so that its name is its id."""
    tables = {"forces": [], "infantry": [], "vehicles": []}
    for side in ("blue", "red"):
        force = {"id": side, "name": side, "tech": 2, "initiative": 8}
        tables["forces"].append(force | ({"grid": 10} if side in grid else {}))
    for _, name, kind, points, fields in lines:
        row = (TYPES[kind] if kind else RIFLEMEN) | ({"figures": len(points)} if len(points) > 1 else {})
        own = {"id": name, "name": name}
        tables["forces"].append(
            FORCES[row["force"]] | own | {k: fields[k] for k in ("tech", "irregular") if k in fields}
        )
        row = row | own | {"force": name} | {k: fields[k] for k in ROW_FIELDS if k in fields}
        tables["vehicles" if "class" in row else "infantry"].append(
            row | ({"leader": False} if "leaderless" in fields else {})
        )
    for name, rows in scenario.get("tables", {}).items():
        tables[name] = tables[name] + rows if name in tables else rows
    data = {
        "format": 1,
        "game": "tomorrows-war",
        "title": "Test",
        "turns": 3,
        "size": [48, 36],
        "initiative": "blue",
        "sides": sides(),
        "forces": [_group(side, name, "hidden" in fields) for side, name, _, _, fields in lines],
        "terrain": [_shape(part) for part in _parts(terrain)],
        "goals": KILLS,
    }
    return catalog.edition_of(msgspec.structs.replace(STOCK.setup, scenario=data | scenario | {"tables": tables}))


def _dress(unit, points, fields):
    if len(points) == 1 and unit.figures:
        (x, y), count = points[0], len(unit.figures)
        points = [(x, y + 0.8 * (place - (count - 1) // 2)) for place in range(count)]
    unit.spots = tuple((round(100 * x), round(100 * y)) for x, y in points)
    unit.status, unit.carrier = ("riding", fields["in"]) if "in" in fields else ("on-table", None)
    for name, value in fields.items():
        if name in (*ROW_FIELDS, "tech", "irregular", "leaderless", "in"):
            continue
        if name in ("down", "light", "serious"):
            change = {"down": True} if name == "down" else {"wound": name}
            unit.figures = tuple(
                msgspec.structs.replace(figure, **change) if place in value else figure
                for place, figure in enumerate(unit.figures)
            )
        elif name == "crew-left":
            unit.crew = value
        elif name == "wreck":
            unit.status, unit.crew, unit.altitude = "wreck", 0, "ground"
        elif name in Marks.__struct_fields__:
            setattr(unit.marks, name, value)
        else:
            assert name in Unit.__struct_fields__, name
            setattr(unit, name, tuple(value) if name in LISTS else value)
