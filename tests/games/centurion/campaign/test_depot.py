"""Repairs and replacements."""

import msgspec
import pytest

import holotable
from holotable.engine import catalog, documents
from holotable.engine.chance import key_from
from holotable.engine.game import start
from tests.games.centurion import kit
from tests.games.centurion.campaign.aftermath import CHAPTER, DONE, career, costs, depot, fought, play, take_the_field
from tests.games.centurion.desk.blueprints import EXAMPLE


def holes(game, unit, section):
    return kit.Scene(game).holes(unit, section)


@pytest.mark.rule("campaign.repair")
def test_a_box_takes_10_30_or_60_minutes():
    edit = kit.holed("L2", "front", "###.......")
    game = fought(
        "liberator 0101, liberator 0102 hit=comm*2 hit=destroyed*3", fates={"L2": "wrecked"}, edit=edit
    ).sequel()
    found = costs(game, "L2")
    assert (found["front-armor"], found["comm"], found["destroyed"]) == ("30 minutes", "60 minutes", "180 minutes")
    vehicle = take_the_field(game, "repair L2 destroyed", "repair L2 front-armor")["L2"]
    assert (vehicle.status, vehicle.sheet.lost, holes(game, "L2", "front")) == ("waiting", {"comm": 2}, [])
    assert game.table.state.refits["renegade"].minutes == 900 - 210


@pytest.mark.rule("campaign.repair")
def test_ballistic_protection_is_repaired_as_armor_is():
    assert costs(fought("liberator 0101 hit=ballistic*4").sequel(), "L1") == {"ballistic": "40 minutes"}


@pytest.mark.rule("campaign.repair")
def test_an_exploded_vehicle_and_a_squads_dead_stay_lost():
    game = fought("liberator 0101, liberator 0102, squad 0103 dead=5", fates={"L2": "exploded"}).sequel()
    assert not any(pick.verb == "repair" for pick in game.decision.choices)
    units = take_the_field(game)
    assert (units["L2"].status, units["S1"].men, units["S1"].missiles) == ("absent", 3, {"tvlg": 3})
    game.resign("tog")
    berths = depot(game.sequel()).berths
    assert [(each.is_exploded, each.men) for each in berths] == [(False, 0), (True, 0), (False, 3)]


@pytest.mark.rule("house.campaign-depot")
def test_the_century_shares_its_minutes_and_armor_is_patched_from_below_as_far_as_they_go():
    game = fought("liberator 0101 stripped=front, liberator 0102 stripped=turret hit=comm").sequel()
    play(game, "repair L1 front-armor", "repair L2 comm", "repair L2 turret-armor")
    assert holes(game, "L1", "front") == [] and holes(game, "L2", "turret")[4:] == ["#" * 10, ".......###"]
    assert [pick.key for pick in game.decision.choices] == [DONE]
    game.undo()
    assert depot(game).minutes == 70


@pytest.mark.rule("house.campaign-depot")
def test_a_wounded_crewman_needs_a_replacement_and_missiles_are_made_up_free():
    def spend(state):
        state.units["L1"].missiles["tvlg-4"] = 0

    game = fought("liberator 0101 hit=gunner*2, squad 0102 dead=7", edit=spend).sequel()
    assert costs(game, "L1") == {"gunner": "60 minutes and 1 man"}
    assert not play(game, "replace S1").is_legal("repair L1 gunner")
    units = take_the_field(game)
    assert (units["S1"].men, units["L1"].missiles["tvlg-4"]) == (1 + 6, 4)


@pytest.mark.rule("campaign.replacements")
def test_new_units_fight_a_grade_lower_for_one_battle_and_the_century_keeps_its_grade():
    century = f"{'liberator 0101/' * 6}viper 0102, squad 0103, squad 0104 dead=1"
    fates = {"V1": "exploded", "S1": "eliminated"}
    game = fought(century, fates=fates, grades={"renegade": "regular"}).sequel()
    units = take_the_field(game, "replace V1", "replace S2", "replace S1")
    assert [(units[each].grade, units[each].men) for each in ("V1", "S1", "S2")] == [
        ("green", 0),
        ("green", 5),
        ("regular", 8),
    ]
    assert (career(game).grade, game.table.state.refits["renegade"].points) == ("regular", 9 - 5)
    game.resign("tog")
    assert game.sequel().table.state.units["V1"].grade == "regular"


@pytest.mark.rule("house.campaign-fitness")
@pytest.mark.parametrize("damage", ["drive", "helm", "driver*6", "destroyed"])
def test_a_vehicle_that_cannot_be_driven_stays_behind_and_its_squad_walks(damage):
    century = f"liberator 0101, viper 0102 grounded carrying=squad hit={damage}"
    game = fought(century).sequel()
    mended = game.copy()
    units = take_the_field(game)
    assert (units["V1"].status, units["S1"].status, units["S1"].carrier) == ("absent", "waiting", None)
    units = take_the_field(mended, "repair V1 essentials")
    assert (units["V1"].status, units["S1"].carrier) == ("waiting", "V1")


@pytest.mark.rule("house.campaign-fitness")
def test_a_century_with_no_fit_vehicle_is_sent_one():
    units = take_the_field(
        fought("liberator 0101, liberator 0102", fates={"L1": "exploded", "L2": "exploded"}).sequel()
    )
    assert (units["L1"].status, units["L1"].grade, units["L2"].status) == ("waiting", "green", "absent")


def test_the_computer_returns_a_wreck_to_the_field_before_it_patches_armor():
    damaged = "liberator 0101 stripped=front stripped=turret, liberator 0102 hit=destroyed*2"
    century = f"{damaged}, wolverine 0103, squad 0104 dead=2"
    game = fought(century, fates={"L2": "wrecked", "W1": "exploded"}).sequel()
    suggested, played, bot = depot(game).suggestion, [], holotable.bot("regular", seed=1)
    while game.decision.side == "renegade":
        played.append(str(bot.choose(game)))
        game.play(played[-1])
    assert played[:2] == suggested[:2] == ["replace W1", "repair L2 essentials"]
    assert played[-2:] == ["replace S1", DONE] and sorted(played[:-1]) == sorted(suggested)
    assert game.table.state.refits["renegade"].minutes == 0


def test_a_bought_force_with_a_home_built_vehicle_is_carried_into_a_battle_with_platoons_of_its_own():
    muster = catalog.shipped_edition("centurion/muster-at-the-river", {})
    first = catalog.edition_of(
        msgspec.structs.replace(muster.setup, scenario={**muster.setup.scenario, "campaign": CHAPTER})
    )
    game = play(
        start(documents.bring(first, [msgspec.json.encode(EXAMPLE)]), key_from(1)),
        "buy design-1,viper+mortar",
        "buy lupis",
    )
    game.resign("tog")
    names = [unit.name for unit in take_the_field(game.sequel()).values()]
    assert names[:3] == ["Anvil AN1", "Viper V1", "Squad S1"] and [name.split()[0] for name in names[3:]] == [
        "Lupis",
        "Badger",
        "Badger",
    ]


def test_a_whole_campaign_is_played_saved_and_loaded_at_every_depot(tmp_path):
    game, bot, titles = holotable.new("centurion/pickets-at-verrow", seed=1), holotable.bot("random", seed=1), []
    while True:
        while game.decision:
            if game.decision.kind == "refit":
                game.save(tmp_path / "depot.json")
                seen, game = game.view("renegade"), holotable.load(tmp_path / "depot.json")
                assert game.view("renegade") == seen
            game.play(bot.choose(game))
        game.rules.audit(game.edition.world, game.table.state)
        titles.append(game.edition.scenario.title)
        if game.view(None).campaign.is_over:
            break
        game = game.sequel(1)
    assert titles == ["Pickets at Verrow", "The Pumping Station", "Verrow Bridge"]


@pytest.mark.parametrize(
    ("veterans", "fault"),
    [
        ([], "one of the `veterans` for each of the side's 1 units"),
        ([{"gone": {"front": [1]}}], "does not fit Liberator L1"),
    ],
)
def test_a_scenario_whose_veterans_do_not_fit_its_platoons_is_refused(veterans, fault):
    setup = fought("liberator 0101").sequel().edition.setup
    centuries = {**setup.scenario["carried"]["centuries"], "renegade": {"veterans": veterans}}
    with pytest.raises(holotable.HolotableError, match=fault):
        catalog.edition_of(
            msgspec.structs.replace(setup, scenario={**setup.scenario, "carried": {"centuries": centuries}})
        )
