"""Several players on a side, and what a points battle buys."""

import pytest

import holotable
from tests.games.centurion.kit import STOCK, opening, position

rule = pytest.mark.rule
BUDGET = {"points": 300, "edges": {"renegade": "west", "tog": "east"}}


@rule("house.players")
def test_each_player_answers_for_the_platoons_dealt_to_them():
    scene = position("liberator 0510 / viper 0610 / wolverine 0710", options={"renegade_players": "2"})
    commands = {}
    while scene.until("move"):
        decision = scene.game.decision
        commands.setdefault(decision.seat, set()).update(pick.unit for pick in decision.choices if pick.unit)
        scene.play(next(key for key in scene.keys if key.startswith("hold")))
    assert commands == {"renegade": {"L1", "W1"}, "renegade/2": {"V1"}, "tog": {"D1"}}


@rule("house.bought-support", "points.support", "points.units")
def test_support_is_bought_with_points():
    scene = opening(scenario={"budget": BUDGET}, chapters="artillery thor naval air")
    assert not scene.game.is_legal("buy liberator" + "/artillery" * 6)
    scene.play("buy liberator/artillery/thor@3/ajax.2@4/strike-fighter", "buy horatius")
    support = scene.state.support["renegade"]
    assert scene.state.unspent["renegade"] == 300 - 17 - 30 - 10 - 70 - 40
    assert (len(support.artillery[0].rounds), support.thor, support.ships[0].turns) == (7, (3,), (4,))
    assert (support.fighters[0].turns, set(support.fighters[0].load)) == ((2, 5, 8), {"hafe-i", "glad", "pod"})


@rule("house.own-design")
@pytest.mark.parametrize(("is_called_for", "is_brought"), [(True, True), (True, False), (False, True)])
def test_a_side_that_has_brought_a_design_may_have_to_field_it(is_called_for, is_brought):
    vehicles = [
        each | {"home_built": is_brought and each["id"] == "viper"} for each in STOCK.setup.components["vehicles"]
    ]
    scene = opening(scenario={"budget": BUDGET | {"home_built": is_called_for}}, components={"vehicles": vehicles})
    assert scene.game.is_legal("buy viper") and scene.game.is_legal("buy liberator") != (is_called_for and is_brought)


@pytest.mark.parametrize(("title", "most"), [("muster-at-the-river", 150 // 5), ("hard-landing", 0)])
def test_the_force_builder_promises_a_score_for_unspent_points_only_where_a_goal_gives_one(title, most):
    game = holotable.new(f"centurion/{title}")
    assert game.rules.aids(game.table, game.decision).shop.most_unspent == most
