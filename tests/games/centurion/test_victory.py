"""Setting up, buying a force, scoring and the verdict."""

import pytest

from holotable.engine import catalog
from holotable.games.centurion import wares
from tests.games.centurion.kit import HIGHER_SCORE, STOCK, battle, opening, position, scene_from

rule = pytest.mark.rule
PRICES = STOCK.world.components.prices
FORD = {"goals": STOCK.setup.scenario["goals"]}


def muster(**options):
    edition = catalog.shipped_edition("centurion/muster-at-the-river", options)
    return scene_from(edition, edition.rules.start(edition.world), (), "tog")


def spent(force):
    return 150 - muster().play(f"buy {force}", "buy lupis").state.unspent["renegade"]


def scores(scene):
    return list(scene.game.view(None).scores.values())


def scoring(side, points, when="always"):
    return {"text": "Points.", "when": when, "then": {"score": side, "points": points}}


@rule("points.budget")
@pytest.mark.parametrize(("budget", "platoons"), [("150", 2), ("300", 4)])
def test_each_side_may_spend_the_same_budget_to_the_last_point_and_no_more(budget, platoons):
    scene = muster(points=budget)
    for tank in ("bulwark", "augustus"):
        force = "/".join([f"{tank},{tank},{tank}"] * platoons)
        assert scene.refuses(f"buy {force}/mule") == "points.budget"
        scene.play(f"buy {force}")
    assert scene.state.unspent == {"renegade": 0, "tog": 0}


@rule("points.budget")
def test_one_point_too_many_is_refused():
    assert muster().refuses("buy bulwark,bulwark,bulwark/bulwark,bulwark,liberator/wolverine") == "points.budget"


@rule("points.units")
@pytest.mark.parametrize(
    ("force", "price"),
    [("viper", 5), ("liberator", 17), ("bulwark", 25), ("mule", 2), ("viper+tvlg", 7), ("badger,mortar", 5)],
)
def test_a_vehicle_costs_a_point_for_each_100_000_or_part_and_a_squad_2(force, price):
    assert spent(force) == price


@rule("points.support")
def test_artillery_is_30_a_mission_thor_10_a_turn_and_a_bay_its_damage_a_turn():
    assert wares.support_price(PRICES, fire_missions=2) == 60
    assert wares.support_price(PRICES, thor_turns=3) == 30
    assert wares.support_price(PRICES, naval=[(90, 2), (55, 1)]) == 235


@rule("points.defender")
def test_the_objective_costs_75_a_crater_5_a_minefield_10_and_an_installation_100():
    assert (spent("mule/objective"), spent("mule/crater,crater")) == (77, 12)
    assert (wares.defence_price(PRICES, minefields=3), wares.defence_price(PRICES, installations=2)) == (30, 200)


@rule("points.defender", "points.budget")
def test_only_one_side_buys_craters_or_starts_on_the_map():
    scene = muster().play("buy mule/objective,crater")
    assert scene.refuses("buy lupis/objective") == scene.refuses("buy lupis/crater") == "points.defender"
    scene.play("buy lupis", "crater 1411", "place M1 1411", "face se")
    assert (scene.at("M1"), scene["M1"].hull_down, scene.at("U1")) == ("1411", True, "waiting")


@rule("core.platoon")
def test_a_platoon_is_at_most_three_vehicles_with_their_squads():
    scene = muster()
    assert scene.refuses("buy mule,mule,mule,mule") == scene.refuses("buy mule+tvlg,tvlg,tvlg,tvlg") == "core.platoon"
    scene.play("buy mule+tvlg,mule+tvlg,mule+tvlg/mule", "buy lupis")
    assert [unit.platoon for unit in scene.state.units.values()] == [0] * 6 + [1, 2]


@pytest.mark.parametrize(
    ("force", "cited"),
    [
        ("horatius", "points.units"),
        ("viperr", "points.units"),
        ("viper+rifles", "inf.squad"),
        ("tvlg", "leader.seat"),
        ("mule," * 1000, "points.budget"),
    ],
    ids=lambda text: text[:20],
)
def test_a_force_that_cannot_be_fielded_is_refused(force, cited):
    assert muster().refuses(f"buy {force}") == cited


@rule("victory.kills", "ruling.victory-points")
@pytest.mark.parametrize(
    ("harm", "dice", "score"),
    [
        ("pending=destroyed", [], 17),
        ("pending=stern-ammo", [10, 1], 17),
        ("pending=drive pending=turret", [], 0),
        pytest.param("hit=gunner*6 hit=commander*6 pending=driver*6", [], 0, marks=rule("ruling.destroyed")),
    ],
)
def test_a_vehicle_scores_its_points_only_by_explosion_or_a_vehicle_destroyed_box(harm, dice, score):
    assert scores(battle(f"liberator 0510 {harm}, viper 0520", dice=dice, scenario=FORD)) == [0, score]


@rule("victory.kills", "ruling.victory-points")
@pytest.mark.parametrize(("die", "score"), [(7, 0), (8, 2)])
def test_a_squad_on_foot_scores_2_with_its_fifth_casualty(die, score):
    scene = battle("wolverine 0510", "squad 0508", scenario=FORD).declare("W1", "ap-laser S1").resolve(1, die)
    assert scores(scene) == [score, 0]


@rule("house.squad-kill")
def test_a_squad_aboard_scores_when_wiped_out_or_once_it_is_on_foot():
    assert scores(battle("viper 0510 carrying=squad pending=infantry*24", scenario=FORD)) == [0, 2]
    scene = battle("viper 0510 carrying=squad pending=infantry*20", scenario=FORD).next_turn()
    assert (scores(scene), scores(scene.play("hold V1", "dismount S1"))) == ([0, 0], [0, 2])


@rule("ruling.map-edge")
def test_leaving_the_map_is_no_kill():
    assert scores(position("viper 0501 v=1, viper 0510", scenario=FORD).play("move V1 at 1", "exit")) == [0, 0]


@rule("ruling.victory-points")
@pytest.mark.parametrize(
    ("renegade", "tog", "points"), [("1509", "1514", [75, 0]), ("1508", "1513", [0, 75]), ("1511", "1513", [0, 0])]
)
def test_the_objective_is_worth_75_to_a_side_that_is_alone_on_it(renegade, tog, points):
    assert scores(position(f"viper {renegade}", f"lupis {tog}", scenario=FORD)) == points


@rule("ruling.victory-points", "house.unspent-cap")
def test_an_unspent_point_scores_1_up_to_a_fifth_of_the_budget():
    assert scores(muster().play("buy bulwark,bulwark,bulwark/bulwark,bulwark,viper", "buy lupis")) == [20, 30]


@rule("victory.level", "ruling.victory-ratio")
@pytest.mark.parametrize(
    ("high", "low", "level"),
    [
        (300, 100, "decisive"),
        (299, 100, "substantial"),
        (200, 100, "substantial"),
        (199, 100, "marginal"),
        (150, 100, "marginal"),
        (1499, 1000, None),
        (1, 0, "decisive"),
        (0, 0, None),
    ],
)
@pytest.mark.parametrize(("winner", "loser"), [("renegade", "tog"), ("tog", "renegade")])
def test_the_ratio_of_the_scores_gives_the_level_of_victory(high, low, level, winner, loser):
    goals = [scoring(side, points) for side, points in ((winner, high), (loser, low)) if points]
    result = battle("viper 0510", scenario={"turns": 1, "goals": [*goals, HIGHER_SCORE]}).game.result
    assert result.winner == (winner if level else None) and (level or "neither") in result.reason


@rule("house.goals")
def test_points_for_a_turn_add_up_and_the_game_ends_with_its_last_turn():
    scene = position("viper 0510", scenario={"turns": 2, "goals": [scoring("tog", 3, "turn-end"), HIGHER_SCORE]})
    assert scene.next_turn().game.result is None
    assert scene.resolve().game.result.scores == {"renegade": 0, "tog": 6}


@rule("house.goals")
def test_it_ends_sooner_if_the_scenario_says_so():
    scene = position("viper 0510", scenario={"ends_if": [{"of": {"count": "turn"}, "at_least": 2}]})
    assert scene.next_turn().resolve().game.result


@rule("house.goals")
@pytest.mark.parametrize(("lead", "is_over"), [(1, True), (100, False)])
def test_or_if_one_side_is_gone_and_the_other_is_winning(lead, is_over):
    goals = [scoring("renegade", lead), *FORD["goals"]]
    assert bool(battle("viper 0510 pending=destroyed", scenario={"goals": goals}).game.result) == is_over


@rule("house.goals")
def test_an_escaped_crew_holds_no_ground():
    scene = battle("viper 1511 pending=destroyed, viper 0101", scenario=FORD).next_turn()
    assert (scene.at("V1c"), scores(scene)) == ("1511", [0, 5])


@rule("house.set-up")
def test_units_set_up_in_their_zone_in_order_with_a_squad_on_any_level_and_a_vehicle_in_a_free_crater():
    units = [{"type": "tvlg-squad"}, {"type": "badger"}]
    platoons = [{"side": "renegade", "zone": ["0505:0507"], "units": units}]
    platoons.append({"side": "tog", "units": [{"type": "lupis", "at": "3030"}]})
    scene = opening(ground="building 4x10 0505, lake 0506, crater 0507", scenario={"platoons": platoons})
    assert scene.offered("place") == {"S1 0505", "S1 0507", *(f"S1 0505 level {n}" for n in (1, 2, 3, 4))}
    assert scene.play("place S1 0505 level 4").offered("place") == {"D1 0505", "D1 0507"}
    scene.play("place D1 0507", "face se")
    assert (scene["S1"].storey, scene["D1"].hull_down, scene.facing("D1")) == (4, True, "se")
