"""The shipped data against the specification's tables. Terrain costs, C2 and C4 are played out in the rule tests."""

import msgspec
import pytest

from holotable.engine import catalog
from holotable.engine.errors import Fault
from holotable.games.tomorrows_war import damage_table
from tests.games.tomorrows_war.kit import position
from tests.games.tomorrows_war.setting import FORCES, STOCK, TYPES

PARTS = STOCK.world.components
WEAPONS = {weapon.name.lower(): weapon for weapon in PARTS.weapons}
RESULTS = ("no-effect", "rattled", "crew-hit", "weapon-out", "immobilised", "destroyed")

C3 = """
Small Arms | Soft-skin | <=1 | 2-3 | 4 | 5 | 6 | 7+
Small Arms | Light | <=3 | 4-5 | 6 | 7 | 8-9 | 10+
Small Arms | Medium | any | - | - | - | - | -
Small Arms | Heavy | any | - | - | - | - | -
Light Gun | Soft-skin | <=0 | 1 | 2 | 3 | 4 | 5+
Light Gun | Light | <=1 | 2-3 | 4 | 5 | 6 | 7+
Light Gun | Medium | <=3 | 4-5 | 6 | 7 | 8-9 | 10+
Light Gun | Heavy | <=5 | 6-7 | - | 8 | 9-11 | 12+
Medium Gun | Soft-skin | - | <=1 | 2 | - | 3 | 4+
Medium Gun | Light | <=0 | 1 | 2 | 3 | 4 | 5+
Medium Gun | Medium | <=1 | 2-3 | 4 | 5 | 6 | 7+
Medium Gun | Heavy | <=3 | 4-5 | 6 | 7 | 8-9 | 10+
Heavy Gun | Soft-skin | - | - | <=1 | - | 2 | 3+
Heavy Gun | Light | - | <=1 | 2 | - | 3 | 4+
Heavy Gun | Medium | <=0 | 1 | 2 | 3 | 4 | 5+
Heavy Gun | Heavy | <=1 | 2-3 | 4 | 5 | 6 | 7+
"""
C5 = """
Rifle | - | 0 | - | non-AT
Silenced carbine | - | 0 | - | non-AT
LMG | Light | +1 | 3 | non-AT
HMG | Heavy | +3 | 4 | non-AT
Anti-materiel rifle | Light | +1 | - | AT2, Light Gun
Rocket launcher | Medium | +2 | - | AT3, Medium Gun
Suppression cannon | Medium | +2 | 4 | AT2, Medium Gun
Plasma lance | Heavy | +3 | - | AT4, Heavy Gun
Light ATGM | Medium | +2 | 3 | power 4
Heavy ATGM | Heavy | +3 | 4 | power 5
Autocannon | Heavy | - | 4 | AT3, Light Gun
Tank gun | Heavy | - | 5 | AT5, Heavy Gun
Railgun | Heavy | - | 4 | AT5, Heavy Gun
"""
INFANTRY = """
Marine fireteam | Marines | 4 | D8 | D10 | hard | LMG, rocket launcher | -
Marine command team | Marines | 3 | D8 | D10 | hard | - | Positive leader, Medic
Marine breach team | Marines | 4 | D8 | D10 | hard | suppression cannon | Augmented Senses
Marine missile team | Marines | 2 | D8 | D10 | hard | heavy ATGM | Weapon Team
Marine recon team | Marines | 3 | D10 | D10 | light | - | Stealthy, Advanced Sensors
Marine armoured suits | Marines | 3 | D10 | D12 | powered | plasma lance | Augmented Senses
Army rifle squad | Army | 6 | D8 | D8 | light | LMG, light ATGM | -
Army conscript squad | Army | 8 | D6 | D6 | light | LMG | -
Army command team | Army | 3 | D8 | D8 | light | - | Positive leader, Medic
Army cannon team | Army | 3 | D8 | D8 | light | suppression cannon | Weapon Team
Army signals team | Army | 2 | D8 | D8 | light | - | Jammer
Army dog patrol | Army | 4 | D8 | D8 | light | - | Animal Team
Militia band | Militia | 7 | D6 | D10 | none | LMG | leader, Stealthy, Local Guides
Militia mob | Militia | 8 | D6 | D8 | none | - | no leader
Militia gun team | Militia | 3 | D6 | D10 | none | HMG | leader, Weapon Team, Stealthy
Militia hunters | Militia | 2 | D8 | D10 | none | anti-materiel rifle | leader, Weapon Team, Stealthy
"""
# PD is Point Defence, and AS Advanced Sensors.
VEHICLES = """
Grav tank|Marines|Heavy|NOE|3.5x2x1|D8/D10|3|0|5D10/4D10/3D8/3D8|railgun; LMG, HMG|PD D8, AS
Grav carrier|Marines|Medium|NOE|3x2x1|D8/D10|2|8|3D10/3D8/2D8/2D8|suppression cannon; LMG|PD D8
Gunship|Marines|Light|flier|3.5x2.5x1|D8/D10|2|4|3D8/3D8/2D8/2D8|autocannon; light ATGM|AS
Battle tank|Army|Heavy|tracked|3.5x2x1|D8/D8|4|0|5D8/4D8/3D8/3D8|tank gun; LMG, HMG|PD D6
Wheeled carrier|Army|Light|wheeled|3x1.5x1|D8/D8|2|8|3D8/2D8/2D6/2D6|autocannon; LMG|-
Strider|Army|Medium|walker|1.5x1.5x1.75|D8/D8|2|0|4D8/3D8/2D8/2D8|autocannon; light ATGM|-
Gun truck|Militia|Soft-skin|wheeled|2x1x0.75|D6/D10|2|3|2D6/2D6/1D6/1D6|HMG|-
Ore crawler|Militia|Light|tracked|3x2x1.25|D6/D8|2|8|3D6/3D6/2D6/1D6|LMG|-
"""


def rows(table):
    return pytest.mark.parametrize(
        "row", [[cell.strip() for cell in line.split("|")] for line in table.strip().splitlines()], ids=lambda r: r[0]
    )


def listed(cell):
    return [] if cell == "-" else [each.strip().lower() for each in cell.replace(";", ",").split(",")]


def slug(name):
    return name.lower().replace(" ", "-")


def holds(cell, roll):
    if cell in ("any", "-"):
        return cell == "any"
    if cell.startswith("<="):
        return roll <= int(cell[2:])
    if cell.endswith("+"):
        return roll >= int(cell[:-1])
    low, _, high = cell.partition("-")
    return int(low) <= roll <= int(high or low)


@pytest.mark.rule("terrain.shapes")
def test_c1_gives_each_terrain_its_height_and_cover():
    assert {row.id: (row.height, row.cover) for row in PARTS.terrain} == {
        "hill": (0.75, "none"),
        "road": (0, "none"),
        "rubble": (0, "solid"),
        "woods": (1.5, "solid"),
        "shallow-water": (0, "none"),
        "deep-water": (0, "none"),
        "wall": (0.4, "solid"),
        "trench": (0, "improved"),
        "low-building": (1.25, "solid"),
        "tall-building": (3, "solid"),
        "bunker": (1, "fortified"),
        "cliff": (2.25, "none"),
    }


@pytest.mark.rule("vehicle.damage")
@rows(C3)
def test_c3_gives_every_modified_roll_its_result(row):
    gun, class_, *cells = row
    scene = position(f"a:battle-tank 10,10 class={class_.lower()}")
    for roll in range(-1, 14):
        (expected,) = [result for result, cell in zip(RESULTS, cells, strict=True) if holds(cell, roll)]
        assert damage_table.read(scene.game.table, scene["a"], slug(gun.removesuffix(" Gun")), roll) == expected


@rows(C5)
def test_c5_gives_each_weapon_its_class_and_dice(row):
    weapon = WEAPONS[row[0].lower()]
    against = f"AT{weapon.at}, {weapon.gun.title()} Gun" if weapon.at else f"power {weapon.power}"
    own = [(weapon.support or "-").title(), weapon.squad_dice, weapon.ap, against.replace("power 0", "non-AT")]
    assert own == [row[1], int(row[2].replace("-", "0")), int(row[3].replace("-", "0")), row[4]]


def test_c5_gives_only_these_weapons_effects():
    effects = ("suppressed", "piercing", "damage", "blast", "top_attack")
    found = {(each.id, name, getattr(each, name)) for each in PARTS.weapons for name in effects if getattr(each, name)}
    assert found == {
        ("silenced-carbine", "suppressed", True),
        ("anti-materiel-rifle", "suppressed", True),
        ("suppression-cannon", "piercing", 1),
        ("suppression-cannon", "damage", 1),
        ("light-atgm", "blast", 1),
        ("heavy-atgm", "top_attack", True),
        ("railgun", "damage", 1),
    }


def test_c5_gives_body_armour_its_dice():
    assert {row.id: row.dice for row in PARTS.body_armour} == {"none": 0, "light": 1, "hard": 2, "powered": 3}


@pytest.mark.rule("tech.level", "grid.state")
def test_c6_gives_each_force_its_tech_level_dice_and_type():
    assert [(each.id, each.name, each.tech, each.initiative, each.grid, each.irregular) for each in PARTS.forces] == [
        ("marines", "Compact Marines", 3, 8, 10, False),
        ("army", "Basin Army", 2, 8, None, False),
        ("militia", "Ridge Militia", 1, 6, None, True),
    ]


@rows(INFANTRY)
def test_c6_gives_each_infantry_unit_its_values_and_roster(row):
    name, force, figures, quality, morale, armour, weapons, attributes = row
    kind, profile = TYPES[slug(name)], STOCK.world.profiles[slug(name)]
    assert (profile.name, kind["force"], kind["armour"]) == (name, force.lower(), armour)
    assert (f"D{profile.quality}", f"D{profile.morale}", profile.is_irregular) == (quality, morale, force == "Militia")
    assert profile.attributes == {slug(each) for each in listed(attributes)} - {"leader", "no-leader"}
    has_leader = attributes != "no leader"
    rest = "silenced-carbine" if name == "Marine recon team" else "rifle"
    leaders = {"Army command team": "light-atgm", "Militia hunters": "silenced-carbine"}.get(name, rest)
    roster = [leaders] * has_leader + [WEAPONS[each].id for each in listed(weapons)]
    assert [figure.weapon for figure in profile.roster] == roster + [rest] * (int(figures) - len(roster))
    others = [False] * (int(figures) - 1)
    assert [figure.leader for figure in profile.roster] == [has_leader, *others]
    assert [figure.leadership for figure in profile.roster] == ["Positive" in attributes, *others]
    assert [figure.medic for figure in profile.roster] == [*others, "Medic" in attributes]


@rows(VEHICLES)
def test_c6_gives_each_vehicle_its_values(row):
    profile = STOCK.world.profiles[slug(row[0])]
    kind = profile.vehicle
    abilities = [f"pd d{kind.point_defence}"] * bool(kind.point_defence)
    assert [kind.force, kind.class_, kind.moves] == [cell.lower() for cell in row[1:4]]
    assert [
        "x".join(f"{length:g}" for length in kind.size),
        f"D{kind.quality}/D{kind.morale}",
        str(kind.crew),
        str(kind.seats),
        "/".join(f"{kind.armour[arc].dice}D{kind.armour[arc].die}" for arc in ("front", "side", "rear", "top")),
    ] == row[4:9]
    assert [kind.main, *kind.support] == [WEAPONS[each].id for each in listed(row[9])]
    assert abilities + [each.replace("advanced-sensors", "as") for each in kind.attributes] == listed(row[10])
    assert not profile.is_irregular


def test_there_are_no_other_weapons_or_units():
    assert (len(PARTS.weapons), len(PARTS.infantry), len(PARTS.vehicles)) == (13, 16, 8)


def test_no_row_with_a_stand_in_value_passes_for_the_games_own():
    tables = (PARTS.terrain, PARTS.weapons, PARTS.body_armour, PARTS.forces, PARTS.infantry, PARTS.vehicles)
    assert {row.id: row.origin for table in tables for row in table if row.origin != "stand-in"} == {
        "rifle": "sourced",
        "hard": "sourced",
    }
    assert {row.origin for row in (*PARTS.damage, *PARTS.non_at, PARTS.first_aid)} == {"stand-in"}


def test_only_the_faqs_rows_are_marked_as_the_faqs():
    faq = {
        "hidden": "hide deploy reveal-fire reveal-run suppressed suppressed-after suppressed-identify "
        "spot spot-safe spot-and-fire grid counters",
        "vehicle": "ground fire-weapons half-crew fire-sequence fire-counts-once",
        "noe": "any-terrain face hover",
        "flier": "move sight shadow as-noe",
        "atgm": "declare split minimum-range rearm reactions retreat point-defence order "
        "dice armour compare table damage-die in-squad effects",
        "at": "alone dice team-bonus table suppression-cannon squad-effects",
        "small-arms": "allowed gate resolve table minus-two",
    }
    official = {name for name, rule in STOCK.rules.reference.items() if rule.origin in ("faq", "rulebook")}
    assert official == {f"{topic}.{name}" for topic, names in faq.items() for name in names.split()}


def test_an_owner_of_the_book_can_enter_the_real_damage_table():
    row = {"gun": "medium", "class": "light", "results": {"destroyed": 1}, "origin": "rulebook"}
    scene = position("a 10,10 weapons=rocket-launcher", "x:wheeled-carrier 30,10", tables={"damage": [row]})
    assert scene.act("a: shoot rocket-launcher x", dice="8").damage("x") == "destroyed"


@pytest.mark.rule("tech.level")
@pytest.mark.parametrize("tech", [0, 4])
def test_a_tech_level_is_from_1_to_3(tech):
    parts = STOCK.setup.components | {"forces": [row | {"tech": tech} for row in FORCES.values()]}
    with pytest.raises(Fault) as fault:
        catalog.edition_of(msgspec.structs.replace(STOCK.setup, components=parts))
    assert fault.value.place == "components.forces[0].tech"
