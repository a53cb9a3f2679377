"""Walkers and Kedamono."""

import pytest

import holotable
from tests.games.night_of_man.kit import Scene, bonus_needed, cards_drawn, position, tn_needed

KILLER_FIRE = {"killers": "fire", "active": "killers"}
AT_PANTHER = "play fire", "fire dragon panther"


def builder():
    """The Panther is to be built, and then the Cheetah."""
    return Scene(holotable.new("night-of-man/kedamono-wakes", seed=1))


def needs_to_hit(build, **setting):
    """The TN that a Panther, with TM 2, needs at range 8."""
    keys = "play fire", "fire panther abrams gauss"
    return tn_needed(f"panther A1 build=gauss+{build}, abrams I1", *keys, **KILLER_FIRE | setting)


def armor_of(build, facing="nw", first="tn 9"):
    """A Panther's AF, found by the bonus that an Infantry's APF 1 needs."""
    units, keys = f"infantry A1, panther E1 {facing} build={build}", ("play fire", "fire infantry panther")
    return 1 + bonus_needed(units, *keys, target="panther", first=first, militia="fire")


def struck(walker, bonus="+4", **setting):
    scene = position(f"dragon A1, panther E1 {walker}", militia="fire", draws=f"tn 9, {bonus}", **setting)
    return scene.play(*AT_PANTHER)


@pytest.mark.rule("walker.budget")
def test_a_panther_spends_up_to_seven_cp_and_a_cheetah_up_to_five():
    scene = builder()
    assert scene.refuses("build gauss autocannon laser legs") == "walker.budget"
    scene.play("build gauss autocannon optics legs")
    assert scene.refuses("build gauss autocannon laser") == "walker.budget"
    scene.play("build gauss autocannon optics")
    assert sorted(scene["panther"].build) == ["autocannon", "gauss", "legs", "optics"]
    assert sorted(scene["cheetah"].build) == ["autocannon", "gauss", "optics"]


@pytest.mark.rule("walker.choices")
def test_no_enhancement_is_bought_twice_and_no_category_is_compulsory():
    scene = builder()
    assert scene.refuses("build heavy-mg heavy-mg") == "walker.choices"
    assert scene.refuses("build jetpack") == "walker.choices"
    scene.play("build legs", "build")
    assert (scene["panther"].build, scene["cheetah"].build, scene.kind) == (["legs"], [], "set-up")


@pytest.mark.rule("walker.budget")
def test_every_ready_made_build_is_within_the_budget():
    costs = {"optics": 1, "coating": 1, "heavy-mg": 1, "chassis": 1}
    scene = builder()
    for budget in (7, 5):
        assert all(sum(costs.get(each, 2) for each in build.split()) <= budget for build in scene.offered("build"))
        scene.play(scene.keys[0])


@pytest.mark.parametrize(
    ("build", "bonus"),
    [
        ("", 0),
        pytest.param("optics", 1, marks=pytest.mark.rule("walker.optics")),
        pytest.param("laser", 2, marks=pytest.mark.rule("walker.laser")),
        pytest.param("thermal", 1, marks=pytest.mark.rule("walker.thermal")),
        pytest.param("optics+laser+thermal", 4, marks=pytest.mark.rule("ruling.walker-fire")),
    ],
)
def test_targeting_enhancements_add_to_the_tm(build, bonus):
    assert needs_to_hit(build) == 8 - 2 - bonus


@pytest.mark.rule("walker.thermal", "ruling.walker-fire")
def test_thermal_imaging_ignores_all_cover_for_ap_and_he_fire():
    cover = {"board": "........J", "walls": "I1 west", "wrecks": "I1"}
    assert needs_to_hit("thermal", **cover) == 8 - 2 - 1
    keys = "play fire", "fire panther mg autocannon"
    assert cards_drawn("panther A1 build=autocannon+thermal, mg I1", *keys, **KILLER_FIRE | cover) == 3 - 1


@pytest.mark.rule("walker.af")
@pytest.mark.parametrize(
    ("build", "af"),
    [
        ("gauss", 0),
        ("shields+cloaking", 0),
        pytest.param("coating", 0, marks=pytest.mark.rule("walker.coating")),
        pytest.param("heavy-armor", 2, marks=pytest.mark.rule("walker.heavy-armor")),
        pytest.param("legs", 2, marks=pytest.mark.rule("walker.legs")),
        pytest.param("heavy-armor+legs", 4, marks=pytest.mark.rule("walker.legs")),
    ],
)
def test_a_walkers_af_is_the_sum_of_its_enhancements(build, af):
    assert armor_of(build) == af


@pytest.mark.rule("walker.af")
def test_a_stripped_layer_no_longer_counts():
    # At range 4 the second Dragon's 5 - 3 reaches AF 2, and would not have reached AF 4.
    scene = position(
        "dragon A1, dragon A2, panther E1 sw", militia="command-ops, fire, fire", draws="tn 9, +0, tn 8, -3"
    )
    scene.play("play command-ops", "play fire", "fire dragon-1 panther", "play fire", "fire dragon-2 panther")
    assert scene["panther"].build == ["gauss", "heavy-mg"]


@pytest.mark.rule("ruling.walker-fire")
def test_turret_and_flank_apply_to_a_walker():
    assert (armor_of("legs", first="tn 9 turret"), armor_of("legs", facing="se")) == (3, 1)


@pytest.mark.rule("walker.damage", "ruling.walker-layers")
@pytest.mark.parametrize("bonus", ["+4", "destroy"])
def test_a_killing_result_strips_one_layer_and_with_none_left_destroys_the_walker(bonus):
    assert struck("build=gauss+legs+heavy-armor", bonus)["panther"].build == ["gauss", "heavy-armor"]
    scene = struck("build=gauss+laser+chassis", bonus)
    assert (scene.health("panther"), scene.wrecks) == ("eliminated", ["E1"])


@pytest.mark.rule("walker.coating", "ruling.walker-layers")
def test_coating_soaks_up_the_first_hit_and_then_come_shields_and_the_armor_in_the_order_built():
    panther = struck("build=legs+shields+coating")["panther"]
    assert (panther.build, panther.charging) == (["shields", "legs"], False)
    scene = builder().play("build cloaking legs shields coating")
    assert scene["panther"].build == ["coating", "shields", "cloaking", "legs"]


@pytest.mark.rule("ruling.walker-layers")
@pytest.mark.parametrize("bonus", ["-4", "dud", "shake"])
def test_a_hit_that_does_not_penetrate_takes_no_layer(bonus):
    assert struck("nw build=coating+heavy-armor", bonus)["panther"].build == ["coating", "heavy-armor"]


@pytest.mark.rule("walker.shields")
def test_a_hit_sets_shields_charging_and_they_recharge_at_the_turns_end():
    scene = struck("build=shields")
    assert (scene["panther"].build, scene["panther"].charging) == (["shields"], True)
    scene.play("pass", "pass", "done")
    assert (scene.state.turn, scene["panther"].charging) == (2, False)


@pytest.mark.rule("walker.shields", "walker.shields-forced")
def test_a_hit_removes_charging_shields_and_the_owner_has_no_say():
    scene = struck("build=heavy-armor+shields charging")
    assert (scene["panther"].build, scene.kind) == (["heavy-armor"], "draw")


@pytest.mark.rule("walker.shields-opfire")
@pytest.mark.parametrize("setting", ["any-hit", "effect"])
def test_opportunity_fire_that_hits_the_shields_stops_the_walker(setting):
    scene = position(
        "dragon A1, panther F1 nw build=shields",
        killers="move",
        militia="fire",
        active="killers",
        draws="tn 9, +0",
        options={"opfire_stop": setting},
    )
    scene.play("play move", "step E1", *AT_PANTHER)
    assert (scene["panther"].charging, scene["panther"].marker, scene.side) == (True, "ops-complete", "militia")


@pytest.mark.rule("walker.cloaking")
def test_cloaking_takes_three_from_the_tn_and_is_a_layer():
    assert tn_needed("dragon A1, panther E1 build=cloaking", *AT_PANTHER, militia="fire") == 4 - 3 + 3
    scene = struck("build=cloaking")
    assert (scene.health("panther"), scene["panther"].build) == ("unhurt", [])


@pytest.mark.parametrize(
    ("weapon", "apf", "hef"),
    [
        pytest.param("gauss", 6, 0, marks=pytest.mark.rule("walker.gauss")),
        pytest.param("autocannon", 3, 3, marks=pytest.mark.rule("walker.autocannon")),
        pytest.param("heavy-mg", 0, 2, marks=pytest.mark.rule("walker.heavy-mg")),
    ],
)
def test_each_weapon_has_its_apf_and_hef(weapon, apf, hef):
    units = f"panther A1 build={weapon}, mg A3, abrams E1 nw"
    assert cards_drawn(units, "play fire", f"fire panther mg {weapon}", **KILLER_FIRE) == hef + 1
    assert bonus_needed(units, "play fire", f"fire panther abrams {weapon}", target="abrams", **KILLER_FIRE) == 4 - apf


@pytest.mark.rule("walker.chassis")
def test_a_lightened_chassis_adds_two_mf():
    assert position("panther A1 se build=chassis", killers="move", active="killers").play("play move").run_east() == 6


@pytest.mark.rule("walker.all-weapons", "ruling.walker-fire")
def test_one_attack_fires_every_weapon_once_each_choosing_its_target_in_turn():
    units = "panther A1 build=autocannon+gauss+heavy-mg, mg E1, abrams E2"
    scene = position(units, draws="miss", **KILLER_FIRE).play("play fire", "fire panther abrams autocannon")
    assert scene.offered("fire") == {"panther abrams gauss", "panther abrams heavy-mg", "panther mg heavy-mg"}
    scene.play("fire panther mg heavy-mg")
    assert (scene.drawn, scene.keys) == (1 + 2, ["fire panther abrams gauss", "done"])


@pytest.mark.rule("ruling.walker-fire")
def test_a_support_or_reaction_affects_one_weapon_and_massed_fire_uses_one():
    units, keys = "panther A1 build=autocannon+heavy-mg, mg E1", ("play fire", "fire panther mg autocannon")
    more = "play countermeasures", "fire panther mg heavy-mg"
    assert cards_drawn(units, *keys, *more, militia="countermeasures", **KILLER_FIRE) == (3 - 1) + 2
    scene = position(f"{units}, meca A2", **KILLER_FIRE).play(*keys, "join meca")
    assert (scene.drawn, scene.side) == (3 + 2, "militia")
    assert cards_drawn(f"{units}, meca A2", "play fire", "fire meca mg", "join panther", **KILLER_FIRE) == 2 + 3
    scene = position("panther A1, abrams I1", killers="fire, aimed-shot", active="killers", draws="miss, tn 5")
    scene.play("play fire", "fire panther abrams gauss", "play aimed-shot", "fire panther abrams heavy-mg")
    assert scene.drawn == 2


@pytest.mark.rule("walker.assault")
@pytest.mark.parametrize(
    ("hits", "health", "build", "charging"),
    [
        (1, "shaken", ["shields", "legs"], False),
        (2, "shaken", ["shields", "legs"], True),
        (3, "shaken", ["legs"], False),
        (4, "shaken", [], False),
        (5, "eliminated", [], False),
    ],
)
def test_in_assault_the_first_hit_shakes_a_walker_and_later_ones_strip_it(hits, health, build, charging):
    scene = position("kedamono B3 se, panther C3 build=shields+legs", militia="move", draws="hit, " * hits)
    panther = scene.play("play move", "step C3")["panther"]
    assert (scene.health("panther"), panther.build, panther.charging) == (health, build, charging)


def kedamono_shot(state, bonus):
    scene = position(f"destroyer A1, kedamono E1 {state}", draws=f"tn 9, {bonus}", **KILLER_FIRE)
    return scene.play("play fire", "fire destroyer kedamono")


@pytest.mark.rule("kedamono.no-shake", "ruling.kedamono")
def test_a_shake_or_artillery_does_nothing_to_kedamono():
    assert kedamono_shot("", "shake").health("kedamono") == "unhurt"
    scene = position("meca A1, kedamono E1 wounds=1", killers="artillery", active="killers", draws="destroy")
    scene.play("play artillery", "strike E1", "strike E2", "strike F1")
    assert (scene.health("kedamono"), scene["kedamono"].wounds) == ("unhurt", 1)


@pytest.mark.rule("kedamono.wounds", "ruling.kedamono")
@pytest.mark.parametrize("bonus", ["+0", "destroy"])
@pytest.mark.parametrize(
    ("before", "wounds", "health"), [("wounds=2", 1, "unhurt"), ("", 0, "reduced"), ("reduced", 0, "eliminated")]
)
def test_a_hit_takes_a_wound_marker_then_a_step_then_kedamono_himself(before, wounds, health, bonus):
    scene = kedamono_shot(before, bonus)
    assert (scene["kedamono"].wounds, scene.health("kedamono"), scene.wrecks) == (wounds, health, [])


@pytest.mark.rule("kedamono.no-shake", "ruling.kedamono")
def test_each_assault_hit_wounds_kedamono_and_a_rally_restores_no_wound_marker():
    scene = position("meca B3, kedamono C3 wounds=1", killers="move", active="killers", draws="hit, *hit")
    assert scene.play("play move", "step C3").health("kedamono") == "reduced"
    scene = position("kedamono A1 reduced", militia="rally").play("play rally")
    assert (scene.health("kedamono"), scene["kedamono"].wounds) == ("unhurt", 0)


@pytest.mark.rule("kedamono.facing")
def test_kedamono_has_a_facing_for_moving_and_for_flank_shots():
    assert position("kedamono B2 ne", militia="move").play("play move").refuses("step C3") == "facing.forward"
    keys = "play fire", "fire meca kedamono"
    needed = [bonus_needed(f"meca A1, kedamono E1 {f}", *keys, target="kedamono", **KILLER_FIRE) for f in ("nw", "se")]
    assert needed == [3 - 2, 2 - 2]
