"""Cold Ledger: what one mission hands on to the next, and the shop."""

import pytest

import holotable
from holotable.games.human_interface import harm
from tests.games.human_interface.kit import position

NIGHT_SHIFT = "len-ka A1; bombshell A2 shock=7 crippled; morgan A3 down; u-bolt A4 kit=medkit"
CHAPTER = {"title": "Cold Ledger", "number": 2, "of": 5, "next": "the-ward"}


def ended(is_won, squad=NIGHT_SHIFT, before=lambda scene: None):
    scene = position(squad, exits=["A4"], turns=1, campaign=CHAPTER)
    scene.squad.vp, scene.squad.credits = 3, 2
    before(scene)
    scene.play("activate u-bolt", "exit" if is_won else "done").until("never")
    return scene.game.sequel(seed=1)


def leave_shop(game):
    game.play("done")
    return game.table


def shopping(credits, **force):
    return position("len-ka A1; morgan A2", phase="shop", force={"credits": credits, **force})


def test_the_five_missions_follow_each_other_and_survive_saving(tmp_path):
    game, titles = holotable.new("human-interface/service-entrance", options={"limbs": "on"}), []
    while True:
        titles.append(game.edition.scenario.title)
        game.resign("squad")
        game.save(tmp_path / "mission.json")
        if not game.edition.scenario.campaign.next:
            break
        game = holotable.load(tmp_path / "mission.json").sequel()
    assert titles == ["Service Entrance", "Night Shift", "The Ward", "Hold the Uplink", "The Ledger"]
    assert (game.edition.setup.options["limbs"], game.table.state.teams["squad"].credits) == ("on", 4 * 5)


@pytest.mark.rule("house.campaign")
@pytest.mark.parametrize(("is_won", "credits", "extra"), [(True, 2 + 10 + 3, 0), (False, 2 + 5, 1)])
def test_a_win_pays_10_and_its_points_and_a_loss_5_and_a_higher_protocol(is_won, credits, extra):
    game, usual = ended(is_won), leave_shop(holotable.new("human-interface/the-ward"))
    assert game.table.state.teams["squad"].credits == credits
    posted = [sum(bool(model.post) for model in table.standing["opfor"]) for table in (leave_shop(game), usual)]
    assert posted[0] - posted[1] == extra


@pytest.mark.rule("house.campaign")
def test_everyone_returns_healthy_with_their_items_and_2_less_cybershock():
    models = ended(True).table.state.models
    assert (models["bombshell"].crippled, models["bombshell"].wounds, models["bombshell"].shock) == (False, 6, 5)
    assert (models["morgan"].status, models["morgan"].shock) == ("standing", 4)
    assert [item.card for item in models["u-bolt"].items] == ["medkit"]


@pytest.mark.rule("house.campaign")
@pytest.mark.parametrize(
    ("lost", "faction", "role"), [("bombshell", "mercenaries", "ronin"), ("len-ka", "black-site", "hacker")]
)
def test_a_character_lost_to_psychosis_serves_opfor_and_is_replaced(lost, faction, role):
    def turn(scene):
        harm.shock(scene.table, scene[lost], 9, "shock.test")
        scene[lost].stunned = True

    table = leave_shop(ended(True, before=turn))
    assert table.state.models[lost].team == "opfor"
    [hired] = [model for model in table.standing["squad"] if model.place == lost]
    assert (table.world.profiles[hired.profile].faction, hired.roles) == (faction, [role])


@pytest.mark.rule("house.shop")
def test_the_shop_sells_at_listed_costs_and_buys_nothing_back():
    scene = shopping(9)
    assert "buy morgan archer-ar15" in scene.keys and "buy morgan stressmayer-sg4-custom" not in scene.keys
    scene.play("buy morgan medkit")
    assert "buy morgan bayonet" not in scene.keys
    scene.play("drop morgan baseball-bat", "buy morgan bayonet")
    assert (scene.squad.credits, scene.kit("morgan")[2:]) == (9 - 4 - 2, ["medkit", "bayonet"])


@pytest.mark.rule("house.shop")
def test_a_reserve_takes_a_place_for_its_price_but_not_the_only_hackers():
    scene = shopping(9, reserves=[{"profile": "karo", "price": 6}])
    assert scene.offered("hire") == {"morgan karo"}
    scene.play("hire morgan karo")
    assert (list(scene.state.models), scene.squad.credits, scene.at("karo")) == (["len-ka", "karo"], 3, "A2")
