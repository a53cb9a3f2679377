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

from holotable.engine import catalog
from holotable.games.centurion import criticals, sheet
from holotable.games.centurion.components import ENEMY, SECTIONS, SIDES
from holotable.games.centurion.scenario import COMPASS
from holotable.games.centurion.table import Table
from tests.games.centurion.scene import Dice, Scene
from tests.games.scenes import game_from

STOCK = catalog.shipped_edition("centurion/race-for-the-ford", {})
DESIGNS = STOCK.world.designs
SQUADS = {"squad": "tvlg-squad", "mortars": "mortar-squad"}
# Out of everybody's range.
BYSTANDER = "badger 3030"
HIGHER_SCORE = {"text": "The higher score wins.", "when": "game-end", "then": {"win": "higher-score"}}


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
