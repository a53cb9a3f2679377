"""The construction rules, with figures from the book's tables and its example."""

import pytest
from msgspec import to_builtins

from holotable.engine.errors import Fault
from holotable.games.centurion.desk.designer import yard
from tests.games.centurion.desk.blueprints import EXAMPLE, appraised, broken, hull, line

rule = pytest.mark.rule
STOCK = {each.blueprint.title: to_builtins(each.blueprint) for each in yard().stock}
# Rounding, tons, thrust, price and points.
LISTED = {
    "Viper": ("nearest", 90, 8, 474_600, 5),
    "Wolverine": ("nearest", 137, 8, 824_300, 9),
    "Liberator": ("nearest", 288, 6, 1_636_350, 17),
    "Lupis": ("nearest", 90, 8, 454_900, 5),
    "Aeneas": ("nearest", 139, 8, 861_550, 9),
    "Labienus": ("nearest", 225, 6, 1_268_850, 13),
    "Horatius": ("nearest", 273, 6, 1_617_700, 17),
    "Augustus": ("nearest", 382, 4, 2_464_150, 25),
    "Bulwark": ("up", 392, 4, 2_408_500, 25),
    "Ferryman": ("up", 215, 6, 1_252_700, 13),
    "Mattock": ("up", 176, 6, 991_850, 10),
    "Longshot": ("up", 209, 5, 1_669_400, 17),
    "Badger": ("up", 93, 5, 270_000, 3),
    "Mule": ("up", 66, 6, 151_250, 2),
    "Picket": ("up", 108, 7, 774_500, 8),
}


def totals(design):
    found = appraised(design)
    return found.worksheet.tons, found.worksheet.thrust, found.worksheet.cost, found.design.points


@rule("ruling.running-mass")
def test_the_books_example_comes_out_step_by_step():
    found = appraised(EXAMPLE)
    assert [(each.power, each.tons, each.cost) for each in found.worksheet.lines] == [
        (0, 28, 375_000),
        (121, 10, 125_000),
        (0, 41, 2_050),
        (31, 152, 774_000),
        (1, 6, 6_000),
        (3, 3, 300),
        (12, 24, 2_400),
        (240, 3, 120_000),
    ]
    assert (found.worksheet.power, *totals(EXAMPLE), found.breaches) == (408, 267, 4, 1_404_750, 15, [])


@rule("ruling.running-mass")
def test_the_squad_bay_is_in_the_running_mass():
    assert line({**EXAMPLE, "carries_squad": True}, "build.drive") == (248, 3, 124_000)


@rule("ruling.engine-price")
def test_the_tables_engine_price_may_be_chosen():
    assert totals({**EXAMPLE, "engine_price": 500}) == (267, 4, 1_779_750, 18)


@rule("ruling.build-rounding")
@pytest.mark.parametrize("name", LISTED)
def test_a_stock_vehicle_comes_to_its_listed_figures(name):
    rounding, *figures = LISTED[name]
    assert totals({**STOCK[name], "build_rounding": rounding}) == tuple(figures)
    assert totals(STOCK[name]) == tuple(figures)
    assert broken(STOCK[name]) == []


@rule("ruling.build-rounding")
def test_rounding_is_up_unless_the_design_says_nearest():
    # 5% of 43 tons is 2.15. The running mass is then 117 or 116.
    up = hull(["50mm"], digger=True)
    nearest = {**up, "build_rounding": "nearest"}
    assert [line(each, "build.turret")[1] for each in (up, nearest)] == [3, 2]
    assert [line(each, "build.drive")[:2] for each in (up, nearest)] == [(117, 2), (116, 1)]
    # Running masses of 82: 10% is 8.2, and 5% is 4.1.
    up = hull(armor={"front": 100}, digger=True)
    assert [line(each, "build.digging")[:2] for each in (up, {**up, "build_rounding": "nearest"})] == [(5, 9), (4, 8)]


@rule("build.engine")
def test_engines_weigh_what_the_table_says():
    table = [*[1] * 9, *range(2, 17), *range(18, 37, 2)]
    assert [line(hull(engine=rating), "build.engine")[1] for rating in range(50, 1701, 50)] == table
    assert [line(hull(engine=rating), "build.engine")[1] for rating in (1750, 2500)] == [38, 68]


@rule("build.engine")
def test_a_vehicle_cannot_draw_more_than_its_engine_gives():
    # Shield 24, turret 1 and crew 3; the drive takes 7 and a further 1 for each ton of armor.
    def with_armor(left):
        return hull(engine=50, shields={"front": 60}, armor={"front": 100, "left": left})

    assert appraised(with_armor(50)).worksheet.power == 50
    assert "build.engine" not in broken(with_armor(50))
    assert broken(with_armor(60)) == ["build.engine"]


@rule("build.engine", "build.shields", "build.armor")
@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        *(({"engine": rating}, r"engine: .*\[build.engine]") for rating in (0, 75, 2550)),
        *(({"shields": {"left": rating}}, r"shields.left: .*\[build.shields]") for rating in (-10, 15, 150)),
        *(({"armor": {"turret": points}}, r"armor.turret: .*\[build.armor]") for points in (-10, 5, 110)),
    ],
)
def test_what_is_in_no_table_is_refused_with_its_rule(fields, fault):
    with pytest.raises(Fault, match=fault):
        appraised(hull(**fields))


@rule("build.ground")
def test_a_ground_engine_is_heavy_and_cheap_and_needs_no_drive():
    design = hull(drive="ground", engine=600, engine_price=500)
    assert line(design, "build.ground") == (0, 20, 30_000)
    assert line(design, "build.drive") is None


@rule("build.ground")
def test_a_ground_vehicle_has_at_most_100_tons_8_mp_and_no_shields():
    # Engine 80, turret 1 and crew 3.
    heavy = hull(drive="ground", engine=1200, armor={"front": 100, "left": 60})
    assert (*totals(heavy)[:2], broken(heavy)) == (100, 8, [])
    assert broken({**heavy, "armor": {"front": 100, "left": 70}}) == ["build.ground"]
    assert broken(hull(drive="ground", engine=400, shields={"stern": 10})) == ["build.ground"]
    assert broken(hull(drive="ground", engine=400, shields={"stern": 0})) == []


@rule("build.shields", "ruling.shield-power")
def test_shields_draw_weigh_and_cost_what_the_table_says():
    table = (1, 2, 4, 6, 12, 24, 48, 96, 182, 264, 528, 1056, 2112, 4228)
    found = [line(hull(shields={"front": 10 * n, "left": 0}), "build.shields") for n in range(1, 15)]
    assert found == [(power, 2, 5_000 * n) for n, power in enumerate(table, 1)]


@rule("build.armor")
def test_ten_points_of_armor_weigh_a_ton_and_cost_50():
    assert line(hull(armor={"front": 100, "turret": 10}), "build.armor") == (0, 11, 550)


@rule("ruling.bottom-build")
def test_the_bottom_takes_a_shield_and_armor():
    design = hull(shields={"bottom": 40}, armor={"bottom": 30})
    assert (line(design, "build.shields"), line(design, "build.armor")) == ((6, 2, 20_000), (0, 3, 150))
    assert (appraised(design).design.depth["bottom"], broken(design)) == (3, [])


@rule("build.slots")
def test_there_are_eight_slots_in_any_places_and_a_launcher_fills_one():
    assert broken(hull(["tvlg-12"] * 8)) == []
    assert broken(hull(["tvlg-2"] * 3, ["smlm-1"] * 3, ["ap-laser"] * 3)) == ["build.slots"]


@rule("build.placement")
def test_vulcans_go_in_the_turret():
    assert broken(hull(["vulcan-1"])) == []
    assert broken(hull(first=["vulcan-1"])) == broken(hull(second=["vulcan-4"])) == ["build.placement"]


@rule("build.placement")
def test_an_engineering_attachment_fills_a_slot_in_each_hull_mount_and_is_paid_for_once():
    gear = ["engineering"]
    assert broken(hull(["smlm-1"] * 6, gear, gear)) == []
    assert line(hull([], gear, gear), "build.slots") == (30, 30, 150_000)
    assert broken(hull(["smlm-1"] * 7, gear, gear)) == ["build.slots"]
    assert broken(hull(gear)) == broken(hull([], gear)) == broken(hull([], [], gear)) == ["build.placement"]


@rule("build.ballistic")
def test_two_guns_at_most_and_300_mm_of_gauss():
    assert broken(hull(["200mm"], ["100mm"])) == broken(hull(["200mm", "mdc-12"])) == []
    assert broken(hull(["200mm"], ["150mm"])) == ["build.ballistic"]
    assert broken(hull(["25mm"], ["mdc-8"], ["25mm"])) == ["build.ballistic"]


@rule("build.hardpoints")
def test_hardpoints_carry_two_kinds_of_missile_and_need_an_air_defence_system():
    assert [each.id for each in yard().weapons if each.kind == "hardpoint"] == ["hardpoint-sss", "hardpoint-hell"]
    assert broken(hull(first=["hardpoint-sss"])) == broken(hull(["hardpoint-hell"])) == ["build.hardpoints"]
    assert broken(hull(["air-defence"], ["hardpoint-sss"], ["hardpoint-hell"])) == []
    assert line(hull(["air-defence"], ["hardpoint-sss"], ["hardpoint-hell"]), "build.slots") == (10, 16, 120_000)


@rule("build.turret")
def test_the_turret_weighs_a_twentieth_of_its_own_weapons_and_at_least_a_ton():
    assert line(hull(["150mm"], ["100mm"]), "build.turret") == (1, 4, 4_000)
    assert line(hull([], ["150mm"]), "build.turret") == (1, 1, 1_000)


@rule("build.crew")
def test_a_squad_bay_adds_eight_to_the_crew_and_sensors():
    assert line(hull(), "build.crew") == (3, 3, 300)
    assert line(hull(carries_squad=True), "build.crew") == (11, 11, 1_100)


@rule("build.digging", "build.drive")
def test_the_digging_cannon_is_optional_and_does_not_load_the_drive():
    without = {**EXAMPLE, "digger": False}
    assert (line(EXAMPLE, "build.digging"), line(without, "build.digging")) == ((12, 24, 2_400), None)
    assert line(EXAMPLE, "build.drive") == line(without, "build.drive") == (240, 3, 120_000)


@rule("build.thrust")
def test_thrust_rounds_up_from_a_half():
    # Engine 5, turret 1 and crew 3 tons, and 4 power. 96 / 38 is 2.53, 96 / 39 is 2.46, and 96 / 64 is 1.5.
    def thrust(*armor):
        sections = dict(zip(("front", "left", "right", "stern", "bottom", "turret"), armor, strict=False))
        return totals(hull(drive="ground", engine=100, armor=sections))[:2]

    assert [thrust(100, 100, 90), thrust(100, 100, 100)] == [(38, 3), (39, 2)]
    assert [thrust(*[100] * 5, 50), thrust(*[100] * 5, 60)] == [(64, 2), (65, 1)]
    # Never to the even number: 396 spare over 88 tons is 4.5.
    even = hull(first=["tvlg-12"] * 4, drive="ground", engine=400, armor={"front": 70})
    assert totals(even)[:2] == (88, 5)


@rule("house.thrust-range")
def test_a_design_must_move_and_thrust_stops_at_30():
    assert broken(hull(engine=50, armor={"front": 100, "left": 100, "right": 100})) == ["house.thrust-range"]
    assert (totals(hull(engine=450))[:2], broken(hull(engine=450))) == ((6, 30), [])
