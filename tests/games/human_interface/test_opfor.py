"""Step 6. An Agent moves 4 and its Hotoke is effective to 4 squares, reaching 8."""

import pytest

from tests.games.human_interface.kit import TWO_ROOMS, position, step_6

HIT, MISS = (9, 2), (2, 9)
THREE_ROOMS = {"rooms": [*TWO_ROOMS, "M1 6x6"], "doors": ["F3 east", "L3 east"]}
PLAYERS = {"opfor_choices": "players"}


@pytest.mark.rule("opfor.in-range", "opfor.actions")
def test_with_a_character_in_effective_range_it_attacks_and_stops():
    scene = step_6("morgan A1", "agent E1").deal(*MISS).play()
    assert (scene.shots, scene.path("agent-1")) == ([("agent-1", "morgan")], "")


@pytest.mark.rule("opfor.advance", "ruling.opfor-advance", "opfor.actions")
@pytest.mark.parametrize(
    ("start", "end", "shots"), [("F1", "B1", 1), ("G1", "C1", 1), ("M1", "I1", 1), ("N1", "H1", 0)]
)
def test_from_farther_off_it_closes_at_full_speed_and_attacks_at_any_range_or_moves_2_more(start, end, shots):
    scene = (
        step_6("morgan A1", f"agent {start}", rooms=["A1 12x1", "M1 6x1"], doors=["L1 east open"]).deal(*MISS).play()
    )
    assert (scene.at("agent-1"), len(scene.shots)) == (end, shots)


@pytest.mark.rule("ruling.opfor-advance")
def test_it_stops_on_arriving_beside_its_target():
    assert step_6("morgan A1", "orphan D1", rooms=["A1 9x1"]).deal(*MISS).play().path("orphan-1") == "C1 B1"


@pytest.mark.rule("opfor.nearest", "ruling.opfor-target")
def test_it_attacks_the_nearest_conscious_character_of_any_team():
    scene = step_6("morgan A1; len-ka D2 down", "agent E1", rivals="officer H1 reacted").deal(*MISS).play()
    assert scene.shots == [("agent-1", "officer-a")]


@pytest.mark.rule("ruling.opfor-target")
def test_a_nearer_character_behind_a_wall_is_no_target():
    scene = step_6("morgan G3; the-can B3", "agent F3", rooms=TWO_ROOMS).deal(*MISS).play()
    assert scene.shots == [("agent-1", "the-can")]


@pytest.mark.rule("ruling.opfor-advance")
def test_after_advancing_it_attacks_whoever_is_then_nearest():
    scene = step_6("morgan A1; the-can E3", "agent I1", rooms=["A1 12x1", "A2 12x3"], doors=["E1 south open"])
    assert (scene.deal(*MISS).play().at("agent-1"), scene.shots) == ("E1", [("agent-1", "the-can")])


@pytest.mark.rule("opfor.nearest", "ruling.opfor-target")
@pytest.mark.parametrize(("cards", "target"), [((7, 3), "morgan"), ((3, 7), "the-can"), ((5, 5, 4, 6), "the-can")])
def test_cards_settle_a_tie_and_the_target_is_kept_for_the_second_shot(cards, target):
    scene = step_6("morgan A1; the-can I1", "agent E1").deal(*cards, *HIT, 7, *MISS).play()
    assert (scene.shots, scene.chance.dealt) == ([("agent-1", target)] * 2, len(cards) + 5)


@pytest.mark.rule("opfor.nearest")
@pytest.mark.parametrize("target", ["morgan", "officer-a"])
def test_in_a_skirmish_the_initiative_holder_settles_a_tie(target):
    scene = step_6("morgan A1", "agent E1", rivals="officer I1 reacted").deal(*MISS)
    scene.state.initiative = "rivals"
    assert (scene.seat, scene.offered("choose")) == ("rivals", {"morgan", "officer-a"})
    assert (scene.play(f"choose {target}").shots, scene.chance.dealt) == ([("agent-1", target)], 2)


@pytest.mark.rule("opfor.harass", "ruling.opfor-harass")
@pytest.mark.parametrize(("cards", "shots"), [(MISS, 1), ((*HIT, 7, *HIT, 7, *HIT), 2)])
def test_a_ranged_hit_even_a_harmless_one_earns_one_more_shot_after_a_move_too(cards, shots):
    scene = step_6("the-can A1", "agent I1").deal(*cards).play()
    assert (len(scene.shots), scene["the-can"].wounds) == (shots, 7)


@pytest.mark.rule("ruling.opfor-harass", "opfor.harass")
def test_the_second_shot_goes_to_whoever_is_now_nearest_and_a_close_hit_earns_none():
    scene = step_6("len-ka C1 crippled; morgan A2", "agent E1").deal(*HIT, 5, *MISS).play()
    assert [target for _, target in scene.shots] == ["len-ka", "morgan"]
    assert len(step_6("morgan A1", "orphan B1").deal(*HIT, 7).play().shots) == 1
    scene = step_6("len-ka D1 crippled wounds=1; morgan A1", "agent E1").deal(*HIT, 5).play()
    assert (scene["len-ka"].status, scene.shots) == ("unconscious", [("agent-1", "len-ka")])
    assert len(step_6("len-ka C1 crippled; morgan N1", "agent E1").deal(*HIT, 5).play().shots) == 1


@pytest.mark.rule("ruling.opfor-weapon")
@pytest.mark.parametrize(
    ("model", "square", "bonus"),
    [
        ("agent", "B1", 5),
        ("subject-zero", "C1", 7),
        ("officer", "G1", 6),
        ("agent", "D1 kit=nakamura-gaku,nakamura-kahaku", 6),
    ],
)
def test_it_takes_the_weapon_with_the_best_modifier_and_never_aims(model, square, bonus):
    scene = step_6("the-can A1", f"{model} {square}").deal(*MISS).play()
    assert (scene.bonuses[0], scene.path(f"{model}-1")) == (bonus, "")


@pytest.mark.rule("ruling.opfor-weapon")
def test_between_equal_modifiers_it_takes_the_greater_damage_and_never_throws():
    scene = step_6("morgan A1", "agent D1 kit=nakamura-hotoke,nakamura-gaku").deal(*HIT, 1, *MISS).play()
    assert scene["morgan"].wounds == 6 - (7 - 3)
    assert not step_6("morgan A1", "agent D1 kit=frag-grenade").play().cues("blast")


@pytest.mark.rule("ruling.opfor-weapon")
@pytest.mark.parametrize(
    ("kit", "weapon"),
    [
        ("nakamura-hotoke,harstel-lightning", "Nakamura Hotoke"),
        ("harstel-lightning,nakamura-hotoke", "Harstel Lightning"),
    ],
)
def test_between_equal_weapons_it_takes_the_first(kit, weapon):
    events = step_6("morgan A1", f"agent D1 kit={kit}").deal(*MISS).play().game.events(None)
    assert f"Agent 1 attacks Morgan with {weapon}." in [event.text for event in events]


@pytest.mark.rule("opfor.hunt", "opfor.second-action", "ruling.opfor-stop")
@pytest.mark.parametrize(("alarms", "path"), [((1, 0, 2), "J3 K3 L3 M3"), ((2, 0, 1), "H3 G3 F3")])
def test_seeing_nobody_it_goes_to_the_area_with_most_alarms(alarms, path):
    setting = {"rooms": [*THREE_ROOMS["rooms"], "A7 2x2"], "doors": THREE_ROOMS["doors"]}
    assert step_6("morgan A7", "agent I3", **setting).alarm(*alarms, 0).play().path("agent-1") == path


@pytest.mark.rule("ruling.opfor-alarm")
@pytest.mark.parametrize(
    ("start", "alarms", "end"),
    [("J3", (1, 0, 1, 9), "M3"), ("I3", (1, 0, 1, 0), "F3"), ("I3", (0, 0, 0, 1), "I3"), ("I3", (1, 2, 0, 0), "I3")],
)
def test_of_the_loudest_areas_that_it_can_reach_it_takes_the_nearest_and_with_none_it_stays(start, alarms, end):
    setting = {"rooms": [*THREE_ROOMS["rooms"], "A7 2x2"], "doors": THREE_ROOMS["doors"]}
    assert step_6("morgan A7", f"agent {start}", **setting).alarm(*alarms).play().at("agent-1") == end


@pytest.mark.rule("ruling.opfor-alarm")
def test_of_areas_as_loud_and_as_near_it_takes_the_lowest_numbered():
    setting = {"rooms": ["A1 6x6", "G1 5x6", "L1 6x6", "A7 2x2"], "doors": ["F3 east", "K3 east"]}
    assert step_6("morgan A7", "agent I3", **setting).alarm(1, 0, 1, 0).play().at("agent-1") == "F3"


@pytest.mark.rule("ruling.opfor-alarm")
@pytest.mark.parametrize(("squad", "end"), [("morgan A1; the-can E6", "F6"), ("morgan A6; the-can E1", "F1")])
def test_it_heads_for_the_nearest_character_in_the_loudest_area(squad, end):
    scene = step_6(squad, "agent L3", rooms=TWO_ROOMS, doors=["F1 east", "F6 east"])
    assert scene.alarm(2, 0).play().at("agent-1") == end


@pytest.mark.rule("ruling.opfor-stop", "opfor.second-action", "opfor.actions")
def test_its_second_move_is_2_squares_and_it_opens_no_door_that_it_cannot_cross():
    scene = step_6("morgan A1", "agent M3", **THREE_ROOMS).alarm(1, 0, 0).play()
    assert (scene.at("agent-1"), scene.door(1), scene.door(2)) == ("G3", "closed", "open")


@pytest.mark.rule("ruling.opfor-stop", "ruling.opfor-path")
def test_it_passes_friends_but_stops_short_of_one_on_its_last_square():
    scene = step_6("morgan A1", "agent I1; agent G1 activated; agent E1 activated", rooms=["A1 9x1"]).deal(*MISS)
    assert scene.play().path("agent-1") == "H1 G1 F1"


@pytest.mark.rule("ruling.opfor-path")
def test_equal_steps_go_north_east_south_west_before_diagonals():
    assert step_6("morgan A5", "agent K5").deal(*MISS).play().path("agent-1") == "J5 I5 H5 G5"
    assert step_6("morgan F12", "agent H2").deal(*MISS).play().path("agent-1") == "H3 H4 H5 H6"


@pytest.mark.rule("ruling.opfor-path")
def test_it_goes_round_a_model_if_there_is_a_way():
    scene = step_6("morgan A2", "agent I2", neutrals="orderly F2", rooms=["A1 9x3"]).alarm(1).deal(*MISS).play()
    assert scene.path("agent-1").startswith("H2 G2 F3")


@pytest.mark.rule("ruling.opfor-path")
def test_with_its_way_barred_by_a_model_it_walks_up_to_it():
    scene = step_6("morgan A1", "agent I1", neutrals="orderly F1", rooms=["A1 9x1"]).alarm(1).play()
    assert scene.path("agent-1") == "H1 G1"


@pytest.mark.rule("opfor.spot", "ruling.opfor-spot", "opfor.second-action")
def test_sighting_a_character_on_the_way_it_turns_and_then_attacks():
    scene = step_6("morgan G6", "agent F3", **THREE_ROOMS).alarm(0, 0, 5).deal(*MISS).play()
    assert (scene.path("agent-1"), scene.shots) == ("G3 G4 G5", [("agent-1", "morgan")])


@pytest.mark.rule("ruling.opfor-spot")
def test_a_sighting_at_the_end_of_a_hunt_leaves_the_rest_of_the_move_to_advance():
    setting = {"rooms": [*TWO_ROOMS, "A7 6x6"], "doors": ["F3 east open"], "gaps": [{"edge": "A6 south", "width": 6}]}
    assert (
        step_6("morgan F12", "agent G3", **setting).alarm(1, 0, 0).deal(*MISS).play().path("agent-1") == "F3 F4 F5 F6"
    )


@pytest.mark.rule("ruling.opfor-spot")
def test_a_sighting_during_the_second_move_gives_no_attack():
    scene = step_6("morgan G6", "agent B3", **THREE_ROOMS).alarm(0, 0, 5).play()
    assert (scene.at("agent-1"), scene.shots) == ("G4", [])


@pytest.mark.rule("example.opfor-activation")
def test_the_tanken_attacks_one_agent_hunts_and_the_other_closes():
    setting = {"rooms": ["A1 12x6", "A7 6x6"], "doors": ["C6 south"]}
    scene = step_6("bombshell C2", "tanken H2; agent C9; agent L1", **setting).alarm(1, 0).deal(*MISS * 3).play()
    assert scene.shots == [(model, "bombshell") for model in ("tanken-1", "agent-2", "agent-3")]
    assert [scene.at(model) for model in ("tanken-1", "agent-2", "agent-3")] == ["H2", "C5", "H1"]


@pytest.mark.rule("opfor.order", "ruling.opfor-order")
def test_models_act_by_number_unless_the_players_choose():
    models = "agent E1; agent A5"
    assert [who for who, _ in step_6("the-can A1", models).deal(*MISS * 2).play().shots] == ["agent-1", "agent-2"]
    scene = step_6("the-can A1", models, options=PLAYERS).deal(*MISS * 2).play("activate agent-2")
    assert [who for who, _ in scene.shots] == ["agent-2", "agent-1"]


@pytest.mark.rule("opfor.order", "ruling.opfor-order", "opfor.nearest")
def test_in_a_skirmish_the_initiative_holder_chooses_order_targets_and_equal_routes():
    scene = step_6("morgan A5", "agent K5; agent X12", rivals="officer U5 reacted", options=PLAYERS)
    scene.state.initiative = "rivals"
    scene.play("activate agent-1", "choose morgan")
    assert (scene.offered("step"), scene.seat) == ({"J4", "J5", "J6"}, "rivals")
    assert {seat for seat, _, _ in scene.asked} == {"rivals"}


@pytest.mark.rule("opfor.wounds")
@pytest.mark.parametrize(("model", "left"), [("officer", 0), ("subject-zero", 4 - 3)])
def test_opfor_have_their_bracketed_wounds_and_no_crippled_side(model, left):
    scene = position("u-bolt A1", opfor=f"{model} D1 reacted").deal(*HIT, 7).play(f"attack archer-ar15 {model}-1")
    assert (scene[f"{model}-1"].wounds, scene[f"{model}-1"].status) == (left, "standing" if left else "removed")


@pytest.mark.rule("opfor.as-team")
def test_a_hired_agent_has_full_wounds_a_crippled_side_and_adrenaline():
    scene = position("agent A1 kit=nakamura-gaku", rivals="agent D1 reacted").deal(*HIT, 10)
    scene.play("attack nakamura-gaku agent-b")
    assert (scene["agent-b"].crippled, scene["agent-b"].wounds, len(scene["agent-a"].adrenaline)) == (True, 3, 1)


@pytest.mark.rule("opfor.response")
def test_a_tactical_response_opens_step_6_if_the_mission_says_so_and_lasts_until_the_next():
    assert not step_6("morgan A1", phase="response").play().state.in_force
    scene = step_6("bombshell A1", "agent E1 wounds=9", phase="response", defence={"responses": True})
    scene.deal("dig-in", "routine-patrol", *MISS * 5).until("activation").play("attack kruger-r7 agent-1")
    assert scene.bonuses[-1] == 4 + 3 + 1
    assert scene.until("activation").play("attack kruger-r7 agent-1").bonuses[-1] == 4 + 3


@pytest.mark.rule("ruling.opfor-advance")
def test_it_follows_a_target_that_takes_cover_within_the_same_move():
    scene = position("morgan B1", opfor="orphan G1", rooms=["A1 9x1"], phase="opfor").deal(*MISS)
    scene.play("cover morgan A1")
    assert (scene.at("orphan-1"), scene.shots) == ("B1", [("orphan-1", "morgan")])
