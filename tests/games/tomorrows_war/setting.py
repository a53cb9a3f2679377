"""The notation for units and terrain, and the games that it makes.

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

from holotable.engine import catalog
from holotable.engine.chance import key_from
from holotable.engine.game import start
from holotable.games.tomorrows_war.state import Marks, Unit
from tests.games import scenes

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
KILLS = [
    *(
        {"text": "Kills.", "when": "always", "then": {"score": side, "per": {"count": "kills", "side": side}}}
        for side in ("blue", "red")
    ),
    {"text": "More VP wins.", "when": "game-end", "then": {"win": "higher-score"}},
]


def game_at(blue, red="", terrain="", *, grid="", spares=True, state=None, **scenario):
    """A game at Blue's first activation. `grid` names the sides whose D10 Grid is up.

    `state` replaces fields of the State, and the other arguments those of the scenario file.
    """
    armies = {"blue": blue, "red": red}
    lines = [(side, *_line(part)) for side, text in armies.items() for part in phrases(text) + [SPARES[side]] * spares]
    edition = _edition(lines, f"{terrain}; {HOUSES * spares}", grid, scenario)
    begun = edition.rules.start(edition.world)
    for _, name, _, points, fields in lines:
        _dress(begun.units[name], points, fields)
    begun.phase = "action"
    for name, value in (state or {}).items():
        setattr(begun, name, value)
    edition.rules.audit(edition.world, begun)
    return scenes.game_from(edition, begun)


def game_from_the_start(blue, red, terrain="", *, grid="", **scenario):
    """A game from its very start. Each unit is a `units` line of its own group, with the group's fields in it."""
    forces = [
        {"side": side, "units": [{k: v for k, v in unit.items() if k not in ("zone", "turn")}]}
        | {k: v for k, v in unit.items() if k in ("zone", "turn")}
        for side, units in (("blue", blue), ("red", red))
        for unit in units
    ]
    return start(_edition([], terrain, grid, {"forces": forces} | scenario), key_from(0))


def sides(blue=None, red=None):
    """The scenario's `sides`, with some more fields."""
    return [
        {"id": "blue", "name": "Blue", "force": "blue", "home": "west"} | (blue or {}),
        {"id": "red", "name": "Red", "force": "red", "home": "east"} | (red or {}),
    ]


def markers(**places):
    """Objectives or civilians."""
    return [{"id": name, "name": name, "at": list(at)} for name, at in places.items()]


def phrases(text):
    return [part.strip() for part in text.split(";") if part.strip()]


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
        "terrain": [_shape(part) for part in phrases(terrain)],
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
