"""The green blocks that no other topic covers."""

import pytest

from tests.games.night_of_man.kit import cards_drawn, position, tn_needed

MOVE_AND_FIRE = {"militia": "move-and-fire"}
NEXT_IMPULSE = "done", "pass"


@pytest.mark.rule("action.fire")
def test_fire_marks_the_unit_fired():
    assert position("mg A1, meca C1", militia="fire").play("play fire", "fire mg meca")["mg"].marker == "fired"


@pytest.mark.rule("action.move-and-fire")
@pytest.mark.parametrize(("unit", "mp"), [("mg", 2), ("larkin", 2), ("abrams", 3)])
@pytest.mark.parametrize("shoots", [True, False])
def test_move_and_fire_is_half_mf_rounded_up_then_an_optional_shot_and_ops_complete(unit, mp, shoots):
    scene = position(f"{unit} A1, destroyer N14, overseer D2", militia="move-and-fire, bullet-storm")
    assert scene.play("play move-and-fire").run_east() == mp
    scene.play(f"fire {unit} overseer" if shoots else "done")
    if scene.kind == "declare":
        scene.play("play bullet-storm")
    assert (scene.drawn > 0, scene[unit].marker) == (shoots, "ops-complete")


@pytest.mark.rule("action.moving-penalty", "ruling.moving-fire")
@pytest.mark.parametrize("steps", [(), ("step A2",)])
def test_moving_fire_loses_one_hef_whether_or_not_the_unit_moved(steps):
    keys = "play move-and-fire", *steps, "stop", "fire mg meca"
    assert cards_drawn("mg A1, meca C1", *keys, **MOVE_AND_FIRE) == 2 + 1 - 1 - 1


@pytest.mark.rule("ruling.moving-fire")
def test_the_mf_flag_also_spoils_the_moving_fire_of_infantry_standing_still():
    keys = "play move-and-fire", "stop", "fire infantry skimmer"
    assert cards_drawn("infantry A1, skimmer C1", *keys, draws="tn 10 mf", **MOVE_AND_FIRE) == 1


@pytest.mark.rule("ruling.moving-fire")
def test_the_shot_comes_last_and_a_unit_that_enters_an_assault_has_none():
    scene = position("abrams A1 se, meca E1", **MOVE_AND_FIRE).play("play move-and-fire")
    assert not scene.offered("fire")
    assert scene.play("stop", "fire abrams meca").side == "killers"
    scene = position("abrams A1 se, meca B1, meca D1", **MOVE_AND_FIRE).play("play move-and-fire", "step B1")
    assert (scene.side, scene.drawn) == ("killers", 3 + 2)


@pytest.mark.rule("action.reload")
def test_reload_and_fire_shoots_the_same_target_with_one_more_card_and_ends_ops_complete():
    scene = position("mg A1, sniper A2, meca C1, meca C2", militia="fire, reload-and-fire")
    scene.play("play fire", "fire mg meca-1", "resolve", *NEXT_IMPULSE, "play reload-and-fire")
    assert {key.split()[0] + " " + key.split()[1] for key in scene.offered("fire")} == {"mg meca-1"}
    assert (scene.play("fire mg meca-1").drawn, scene["mg"].marker) == (2 + 3, "ops-complete")


@pytest.mark.rule("action.reload")
def test_reload_and_fire_adds_one_to_the_tm():
    def has_fired(state):
        state.units["dragon"].targets = {"": "destroyer"}

    keys = "play reload-and-fire", "fire dragon destroyer"
    assert tn_needed("dragon A1 fired, destroyer I1", *keys, militia="reload-and-fire", edit=has_fired) == 8 - 3 - 1


@pytest.mark.rule("action.reload")
def test_just_one_unit_of_a_massed_group_reloads():
    scene = position("infantry A1, sniper A2, meca C1", militia="fire, reload-and-fire")
    scene.play("play fire", "fire infantry meca", "join sniper", *NEXT_IMPULSE, "play reload-and-fire")
    assert scene.offered("fire") == {"infantry meca", "sniper meca"}
    assert scene.play("fire sniper meca").markers("infantry", "sniper") == ["fired", "ops-complete"]


@pytest.mark.rule("ruling.reload")
def test_a_reload_follows_the_unit_shot_by_opportunity_fire_and_works_the_sum_out_afresh():
    scene = position("abrams A1, meca F1, meca A3", militia="fire, reload-and-fire", killers="move", active="killers")
    scene.play("play move", "move meca-1", "step E1", "play fire", "fire abrams meca-1", "step D1 C1")
    scene.play("play reload-and-fire")
    assert scene.keys == ["fire abrams meca-1"]
    assert scene.refuses("fire abrams meca-2") == "ruling.reload"
    assert scene.play("fire abrams meca-1").drawn == (3 - 1) + (3 + 1 + 1 - 1)


@pytest.mark.rule("ruling.reload")
def test_a_walker_repeats_each_weapon_at_its_own_target():
    units = "panther A1 build=autocannon+heavy-mg, mg E1, dragon E2"
    shots = "fire panther mg autocannon", "fire panther dragon heavy-mg"
    scene = position(units, killers="fire, reload-and-fire", active="killers")
    scene.play("play fire", *shots, *NEXT_IMPULSE, "play reload-and-fire")
    assert scene.keys == list(shots)
    assert scene.play(*shots).drawn == (3 + 2) + (4 + 3)


@pytest.mark.rule("action.second-wind")
def test_second_wind_removes_one_moved_or_fired_marker_but_never_ops_complete():
    scene = position("mg A1 moved, jack A2 fired, dragon A3 ops-complete", militia="second-wind")
    assert scene.play("play second-wind").offered("second-wind") == {"mg", "jack"}
    assert scene.refuses("second-wind dragon") == "action.second-wind"
    assert scene.play("second-wind jack").markers("mg", "jack") == ["moved", ""]


@pytest.mark.rule("action.command-ops", "ruling.command-ops")
def test_command_ops_gives_two_actions_in_all_with_no_refill_between():
    scene = position("mg A1, jack A2, dragon A3", militia="command-ops, move, move, move").play("play command-ops")
    scene.play("play move", "move mg", "stop")
    assert scene.kind == "action"
    scene.play("play move", "move jack", "stop")
    assert scene.refuses("play move") == "impulse.one-action"


@pytest.mark.rule("ruling.command-ops")
def test_there_is_no_second_command_ops_and_the_second_action_may_take_a_support():
    scene = position("mg A1", militia="command-ops, command-ops, move").play("play command-ops")
    assert scene.refuses("play command-ops") == "action.command-ops"
    scene = position("mg A1, sniper A2, meca C1", militia="command-ops, fire, fire, bullet-storm")
    scene.play("play command-ops", "play fire", "fire mg meca", "resolve", "play fire", "fire sniper meca")
    assert scene.play("play bullet-storm").drawn == 2 + 2


@pytest.mark.rule("ruling.command-ops")
def test_a_unit_freed_by_second_wind_may_take_the_second_action():
    scene = position("mg A1 moved", militia="command-ops, second-wind, move")
    assert scene.play("play command-ops", "play second-wind", "play move").run_east() == 3


@pytest.mark.rule("action.command-ops-cut")
def test_the_second_action_is_forfeited_if_the_turn_ends_in_the_first():
    scene = position("mg A1, dragon A2, meca C1", militia="command-ops, fire, move", end_turns=2, draws="end")
    assert scene.play("play command-ops", "play fire", "fire mg meca").kind == "reserve"


@pytest.mark.rule("action.reinforcements")
def test_reinforcements_is_swapped_for_one_card_and_leaves_the_action():
    scene = position("mg A1", militia="reinforcements", draws="#13").play("play reinforcements")
    assert scene.hand("militia") == [13]
    assert scene.play("play 13 move").run_east() == 3
