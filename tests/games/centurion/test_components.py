"""The data files against the specification's tables, which are copied here as they stand."""

import re

import pytest

from holotable.geometry.hexes import distance
from tests.games.centurion.kit import STOCK, edition_for, position

WORLD = STOCK.world
PARTS = WORLD.components

WEAPONS = """
1.5/1 laser | 2 | 20 | 2 | 2 | 24,000
1.5/3 laser | 4 | 20 | 5 | 5 | 60,000
1.5/4 laser | 5 | 20 | 7 | 7 | 84,000
1.5/5 laser | 6 | 20 | 8 | 8 | 96,000
1.5/6 laser | 7 | 20 | 10 | 10 | 120,000
3/6 laser | 8 | 20 | 15 | 15 | 180,000
5/6 laser | 9 | 20 | 19 | 19 | 228,000
7.5/6 laser | 10 | 20 | 23 | 23 | 276,000
MDC 8 | template | 20 | 6 | 24 | 168,000
MDC 10 | template | 20 | 11 | 42 | 250,000
MDC 12 | template | 20 | 12 | 46 | 300,000
200 mm | template | 15 | 9 | 106 | 528,000
150 mm | template | 15 | 5 | 66 | 330,000
100 mm | template | 10 | 4 | 47 | 234,000
50 mm | template | 6 | 3 | 43 | 216,000
25 mm | template | 6 | 1 | 14 | 67,500
SMLM (1) | template | 10 | 0 | 3 | 10,000
SMLM (2) | template | 10 | 0 | 6 | 20,000
TVLG (2) | template | 6 | 0 | 3 | 10,000
TVLG (4) | template | 6 | 0 | 6 | 20,000
TVLG (6) | template | 6 | 0 | 9 | 30,000
TVLG (12) | template | 6 | 0 | 18 | 60,000
Vulcan-1 | special | - | 5 | 5 | 20,000
Vulcan-2 | special | - | 8 | 8 | 30,000
Vulcan-3 | special | - | 12 | 12 | 46,000
Vulcan-4 | special | - | 15 | 15 | 60,000
AP laser | special | 3 | 5 | 5 | 60,000
engineering attachment | special | - | 30 | 30 | 150,000
GPA/E | special | 500 | 18 | 112 | 1,056,000
"""
CASUALTIES = """
20: 200 mm | 0 | 0 | 0 | 0 | 1 | 2 | 3 | 3 | 3 | 3 | 4 | 5
15: 150 mm | 0 | 0 | 0 | 0 | 0 | 1 | 2 | 3 | 3 | 3 | 3 | 4
12: MDC 12 | 0 | 0 | 0 | 0 | 0 | 1 | 2 | 2 | 2 | 3 | 3 | 4
10: 100 mm, MDC 10 | 0 | 0 | 0 | 0 | 0 | 1 | 2 | 2 | 2 | 3 | 3 | 3
9 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 2 | 2 | 3 | 3 | 3
8: MDC 8 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 2 | 3 | 3 | 3
7: 50 mm | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 2 | 2 | 2 | 2
6 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 2 | 2 | 2 | 2
5 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 2 | 2 | 2 | 2
4 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 2 | 2 | 2 | 2
3: 25 mm | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 2 | 2 | 2 | 2
2 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 1 | 1 | 1 | 1
1 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 1 | 1 | 1
IWF9 | 0 | 0 | 0 | 0 | 1 | 2 | 3 | 4 | 4 | 4 | 4 | 4
IWF7 | 0 | 0 | 0 | 0 | 0 | 1 | 2 | 3 | 3 | 3 | 3 | 4
IWF5 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 2 | 2 | 3 | 3 | 3
IWF3 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 2 | 2 | 2 | 2
IWF1 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 1 | 1 | 1 | 1
AP laser | 0 | 0 | 1 | 1 | 1 | 1 | 2 | 3 | 4 | 5 | 6 | 7
Mortar | 0 | 0 | 1 | 1 | 2 | 2 | 3 | 3 | 4 | 4 | 5 | 5
HAFE-I | 0 | 1 | 2 | 2 | 3 | 3 | 4 | 5 | 6 | 6 | 7 | 8
Minefield | 0 | 0 | 0 | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8
"""
TEMPLATES = """
HEAP 25 (4)    HEAP 50 (6)    HEAP 100 (9)   HEAP 150 (15)  HEAP 200 (20)
#              ###            ###            #####          #####
#              .#.            ###            .###.          #####
#              .#.            .#.            .###.          .###.
#              .#.            .#.            ..#..          .###.
                              .#.            ..#..          ..#..
                                             ..#..          ..#..
                                             ..#..          ..#..
                                                            ..#..

APDS 25 (5)    APDS 50 (7)    APDS 100 (12)  APDS 150 (15)  APDS 200 (24)
.#.            .#.            ..#..          ..#..          ...#...
###            ###            .###.          .###.          ..###..
.#.            ###            .###.          .###.          .#####.
                              #####          #####          #######
                                             .###.          .#####.
                                                            ..###..

HH 25 (5)      HH 50 (6)      HH 100 (9)     TVLG (13)      SMLM (18)
.#.            .#.            ..#..          ..#..          #########
.#.            .#.            ..#..          ..#..          ..#####..
###            .#.            ..#..          ..#..          ...###...
               ###            ..#..          #####          ....#....
                              #####          #####

MDC 8 (8)      MDC 10 (10)    MDC 12 (12)
#####          #####          #####
.###.          .###.          .###.
               ..#..          .###.
               ..#..          ..#..

IWF1 (1)       IWF3 (3)       IWF5 (5)       IWF7 (7)       IWF9 (9)
#              ###            ###            ###            #####
                              .#.            ###            .###.
                              .#.            .#.            ..#..
"""
DIAGRAM = """
.......... | .......... .......... .......... .......... | ..........
.CC.TT.CC. | RRS1111sLL ll........ FFIIIIIIff ........rr | BB.ZZZZ.bb
GGG.TT.KKK | >>S2222s<< ..HHHH.DDD FFIIIIIIff DDD.JJJJ.. | MM.VVVV.MM
GGGWWWWKKK | >>.3333.<< ..HHHH.... NNIIIIIInn ....JJJJ.. | ...VVVV...
...WWWW... | ..AAAAAA.. .......... NNIIIIIInn .......... | ..YYYYYY..
XXXXXXXXXX | XXXXXXXXXX XXXXXXXXXX XXXXXXXXXX XXXXXXXXXX | XXXXXXXXXX
XXXXXXXXXX | XXXXXXXXXX XXXXXXXXXX XXXXXXXXXX XXXXXXXXXX | XXXXXXXXXX
"""
# Engine, thrust, tons, shields, armor, squad, digger, cost and points.
VEHICLES = """
Viper | 850 | 8 | 90 | 50/40/40/50/40 | 50/40/40/40/20/50 | yes | yes | 474,600 | 5
Wolverine | 1250 | 8 | 137 | 50/40/40/50/40 | 50/40/40/50/30/50 | no | yes | 824,300 | 9
Liberator | 2000 | 6 | 288 | 60/50/50/60/50 | 80/70/70/70/40/60 | no | yes | 1,636,350 | 17
Lupis | 850 | 8 | 90 | 50/40/40/50/40 | 60/50/50/50/30/60 | yes | yes | 454,900 | 5
Aeneas | 1300 | 8 | 139 | 60/50/50/60/40 | 60/50/50/40/30/60 | no | yes | 861,550 | 9
Labienus | 1600 | 6 | 225 | 60/50/50/60/40 | 80/80/80/80/40/90 | yes | yes | 1,268,850 | 13
Horatius | 2000 | 6 | 273 | 70/60/60/70/40 | 80/60/60/70/40/70 | no | yes | 1,617,700 | 17
Augustus | 2500 | 4 | 382 | 90/80/80/90/70 | 100/100/100/100/70/100 | no | no | 2,464,150 | 25
Bulwark | 2500 | 4 | 392 | 80/70/70/80/50 | 100/90/90/90/50/100 | no | yes | 2,408,500 | 25
Ferryman | 1600 | 6 | 215 | 70/60/60/60/40 | 90/70/70/70/40/80 | yes | yes | 1,252,700 | 13
Mattock | 1300 | 6 | 176 | 60/50/50/50/60 | 80/60/60/60/70/60 | no | yes | 991,850 | 10
Longshot | 1300 | 5 | 209 | 50/40/40/40/20 | 50/40/40/40/20/50 | no | yes | 1,669,400 | 17
Badger | 450 | 5 MP | 93 | none | 70/50/50/40/20/60 | no | no | 270,000 | 3
Mule | 400 | 6 MP | 66 | none | 50/40/40/30/20/30 | yes | yes | 151,250 | 2
"""
ARMAMENT = """
Viper | T: 25 mm, SMLM (2); H1: TVLG (2); H2: TVLG (2)
Wolverine | T: 100 mm, AP laser, TVLG (4); H1: TVLG (2); H2: TVLG (2)
Liberator | T: 5/6 laser, 150 mm, 50 mm, Vulcan-3; H1: TVLG (4); H2: TVLG (4)
Lupis | T: 25 mm, SMLM (2)
Aeneas | T: 100 mm, 1.5/4 laser, TVLG (4)
Labienus | T: 100 mm, TVLG (4), AP laser, Vulcan-3; H1: TVLG (4); H2: 5/6 laser, SMLM (2)
Horatius | T: 50 mm, 3/6 laser, AP laser, Vulcan-2; H1: 150 mm; H2: SMLM (2)
Augustus | T: 200 mm, 7.5/6 laser, 7.5/6 laser, Vulcan-4; H1: 100 mm, TVLG (4); H2: TVLG (4), SMLM (2)
Bulwark | T: 200 mm, 7.5/6 laser, Vulcan-4, AP laser; H1: 7.5/6 laser, SMLM (2); H2: MDC 8, TVLG (6)
Ferryman | T: 100 mm, 5/6 laser, AP laser, Vulcan-2; H1: TVLG (6); H2: SMLM (2)
Mattock | T: 50 mm, AP laser, Vulcan-1; H1 and H2: engineering attachment
Longshot | T: GPA/E, Vulcan-2; H1: AP laser
Badger | T: 100 mm, TVLG (4)
Mule | T: 25 mm, AP laser; H1: TVLG (2)
"""


def rows(table):
    return [line.split(" | ") for line in table.strip().splitlines()]


def number(text):
    return int(re.sub(r"\D", "", text) or 0)


def weapon_named(name):
    """As in the table, where a launcher's missiles follow its name."""
    listed = {f"{each.name} ({each.missiles})" if each.missiles else each.name: each for each in PARTS.weapons}
    return listed[name.replace("engineering", "Engineering")]


def test_there_are_no_other_weapons_vehicles_or_lines():
    # And a squad's three, the air-defence system and the two hardpoints.
    assert len(PARTS.weapons) == len(rows(WEAPONS)) + 6
    assert (len(PARTS.vehicles), len(PARTS.casualties), len(PARTS.templates), len(PARTS.sheets)) == (15, 22, 25, 3)


@pytest.mark.parametrize("row", rows(WEAPONS), ids=lambda row: row[0])
def test_a_weapon_has_its_damage_range_power_mass_and_cost(row):
    weapon = weapon_named(row[0])
    assert [weapon.damage, weapon.range, weapon.power, weapon.tons, weapon.cost] == [*map(number, row[1:])]


def test_each_gun_and_missile_has_the_templates_of_its_name():
    for weapon in PARTS.weapons:
        for shell, template in weapon.shells.items():
            assert WORLD.templates[template].name == f"{shell.upper()} {number(weapon.name)}"
        if weapon.kind in ("mdc", "smlm", "tvlg"):
            assert WORLD.templates[weapon.template].name == weapon.name


@pytest.mark.parametrize("row", rows(CASUALTIES), ids=lambda row: row[0])
def test_a_line_of_the_infantry_damage_table_has_its_dead_and_its_weapons(row):
    line, _, weapons = row[0].partition(": ")
    line = line.lower().replace(" ", "-")
    assert WORLD.casualties[line] == tuple(map(int, row[1:]))
    assert all(weapon_named(name).casualties == line for name in weapons.split(", ") if name)
    assert all(each.casualties == line for each in PARTS.weapons if str(each.damage) == line)


def pictured():
    for block in TEMPLATES.strip().split("\n\n"):
        for left in range(0, len(block.splitlines()[0]), 15):
            title, *picture = (line[left : left + 15].strip() for line in block.splitlines())
            yield *title.rstrip(")").split(" ("), tuple(filter(None, picture))


@pytest.mark.parametrize(("name", "boxes", "picture"), list(pictured()), ids=lambda each: str(each)[:8])
def test_a_template_has_its_shape_and_its_mark(name, boxes, picture):
    template = next(each for each in PARTS.templates if each.name == name)
    assert (template.rows, len(WORLD.shapes[template.id])) == (picture, int(boxes))
    assert template.origin == ("stand-in" if name.startswith("IWF") else "sourced")


def test_the_internal_diagram_is_as_drawn_and_marked_a_stand_in():
    blocks = zip(*(line.replace("|", "").split() for line in DIAGRAM.strip().splitlines()), strict=True)
    assert PARTS.diagram.sections == dict(
        zip(("turret", "stern", "left", "front", "right", "bottom"), blocks, strict=True)
    )
    assert PARTS.diagram.origin == "stand-in"


def test_each_letter_is_its_component():
    legend = (
        ". ballistic X destroyed C comm T targeting G gunner K commander W turret D driver H hull-1 J hull-2 "
        "I infantry 1 thrust-1 2 thrust-2 3 thrust-3 < left-vane > right-vane A stern-ammo Y bottom-ammo Z digging "
        "M helm V drive N sensors-1 n sensors-2 "
    )
    expected = dict(re.findall(r"(\S) (\S+) ", legend))
    for side in ("stern", "left", "right", "front", "bottom"):
        expected |= {side[0].upper(): f"{side}-shield-1", side[0]: f"{side}-shield-2"}
    assert PARTS.diagram.legend == expected


def test_a_ground_vehicle_has_mobility_and_an_engine_but_no_shields_sensors_or_helm():
    boxes = WORLD.designs["mule"].boxes
    assert (boxes["mobility"], boxes["engine"]) == (8, 8)
    assert not [part for part in boxes if re.search("shield|sensors|helm|vane|drive$", part)]


@pytest.mark.parametrize("row", rows(VEHICLES), ids=lambda row: row[0])
def test_a_vehicle_has_its_figures(row):
    name, engine, thrust, tons, shields, armor, squad, digger, cost, points = row
    design, order = WORLD.designs[name.lower()], ("front", "left", "right", "stern", "bottom", "turret")
    vehicle = design.vehicle
    assert [vehicle.engine, vehicle.thrust, vehicle.tons, vehicle.cost, design.points] == [
        *map(number, (engine, thrust, tons, cost, points))
    ]
    assert ("/".join(str(vehicle.shields[each]) for each in order[:5]) if vehicle.shields else "none") == shields
    assert "/".join(str(vehicle.armor[each]) for each in order) == armor
    assert (vehicle.carries_squad, vehicle.digger) == (squad == "yes", digger == "yes")
    assert vehicle.drive == ("ground" if "MP" in thrust else "grav")


@pytest.mark.parametrize(("name", "armament"), rows(ARMAMENT), ids=lambda text: text[:10])
def test_a_vehicle_has_its_weapons_in_their_mounts(name, armament):
    mounts = {}
    for places, weapons in (mount.split(": ") for mount in armament.split("; ")):
        for place in places.split(" and "):
            key = {"T": "turret", "H1": "hull-1", "H2": "hull-2"}[place]
            mounts[key] = tuple(weapon_named(weapon).id for weapon in weapons.split(", "))
    assert WORLD.designs[name.lower()].vehicle.weapons == mounts


def test_each_side_has_its_own_vehicles_and_both_the_last_five():
    sides = [each.side for each in PARTS.vehicles]
    assert sides == ["renegade"] * 3 + ["tog"] * 5 + ["renegade"] * 2 + [None] * 5


def test_no_stand_in_passes_for_official():
    stand_ins = {each.id for each in PARTS.vehicles if each.origin == "stand-in"}
    assert set(WORLD.designs) - stand_ins == {"viper", "labienus", "horatius", "augustus"}
    assert [each.origins for each in PARTS.vehicles[-6:]] == [{}] * 6
    assert {each.origin for each in PARTS.sheets} == {"stand-in"}


def field_of(*sheets):
    platoons = [{"side": side, "units": [{"type": "mule", "at": "0101"}]} for side in ("renegade", "tog")]
    return edition_for(platoons, scenario={"sheets": list(sheets)}).world.field


def painted(field, usual, *areas):
    """Each hex's value, where later (value, centre, radius) override earlier ones."""
    return {
        hex: next((value for value, centre, radius in reversed(areas) if distance(hex, centre) <= radius), usual)
        for hex in field.grid
    }


LIGHT, HEAVY = "light-woods", "heavy-woods"
SHEETS = {
    "range": ((16, 12), [(1, 803, 1)], [(LIGHT, 508, 1), (HEAVY, 1109, 1)]),
    "valley": (
        (30, 22),
        [(1, 705, 4), (1, 2317, 4), (2, 705, 2), (2, 2317, 2), (3, 705, 0)],
        [
            (LIGHT, 1003, 1),
            (LIGHT, 716, 2),
            (LIGHT, 2406, 2),
            (LIGHT, 2019, 1),
            (HEAVY, 716, 1),
            (HEAVY, 2406, 1),
            ("lake", 1817, 1),
        ],
    ),
    "town": (
        (30, 22),
        [(1, 518, 3), (1, 2504, 3), (2, 2504, 2), (5, 2504, 0)],
        [("building", 1511, 2), (LIGHT, 705, 2), (LIGHT, 2218, 2), (LIGHT, 1019, 1), (HEAVY, 705, 1), (HEAVY, 2218, 0)],
    ),
}


@pytest.mark.parametrize("name", SHEETS)
def test_a_map_sheet_has_its_size_levels_and_terrain(name):
    field, (size, levels, terrain) = field_of([name]), SHEETS[name]
    assert (field.grid.columns, field.grid.rows) == size
    assert {hex: field.levels[hex] for hex in field.grid} == painted(field, 0, *levels)
    dry = {hex: field.terrain[hex].id.replace("river", "clear") for hex in field.grid}
    assert dry == painted(field, "clear", *terrain)


def test_the_valleys_river_runs_unbroken_through_its_points_and_the_road_crosses_it():
    field = field_of(["valley"])
    (river,), (road,) = field.rivers, field.roads
    assert [hex for hex in river if hex in (1501, 1408, 1714, 1622)] == [1501, 1408, 1714, 1622]
    assert len(river) == 1 + distance(1501, 1408) + distance(1408, 1714) + distance(1714, 1622)
    assert road == list(range(111, 3012, 100))
    assert {field.terrain[hex].id for hex in set(road) & set(river)} == {"river"}


def test_the_towns_buildings_are_taller_and_stouter_at_the_centre():
    field = field_of(["town"])
    sizes = {(distance(hex, 1511), each.storeys, each.armor) for hex, each in field.buildings.items()}
    assert sizes == {(0, 4, 25), (1, 4, 25), (2, 2, 15)}
    assert field.roads == [list(range(111, 3012, 100)), list(range(1501, 1523))]


def test_sheets_join_into_one_map_whose_roads_run_on():
    field = field_of(["valley", "town"], ["town", "valley"])
    assert (field.grid.columns, field.grid.rows) == (60, 44)
    assert (field.levels[705], field.levels[3727], 4511 in field.buildings, 1533 in field.buildings) == (
        3,
        3,
        True,
        True,
    )
    scene = position("badger 2811", "badger 0101", scenario={"sheets": [["valley", "town"]]})
    assert scene.play("move D1", "step 2911 3011 3111 3211 3311 3411").at("D1") == "3411"
