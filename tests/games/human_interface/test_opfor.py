"""Step 6. An Agent moves 4 and its Hotoke is effective to 4 squares, reaching 8."""

import pytest

from tests.games.human_interface.kit import TWO_ROOMS, position

HIT, MISS = (9, 2), (2, 9)
THREE_ROOMS = {"rooms": [*TWO_ROOMS, "M1 6x6"], "doors": ["F3 east", "L3 east"]}
PLAYERS = {"opfor_choices": "players"}


def step_6(squad, opfor="", **setting):
    """The Characters have no reaction left, so nothing is asked."""
    spent = "; ".join(f"{model} reacted" for model in squad.split(";"))
    return position(spent, opfor=opfor, **{"phase": "opfor", **setting})


def guarded(*protocol, entries=("X1",), **setting):
    """Nobody sees or hears the squad."""
    defence = {"protocol": protocol, "entries": entries, **setting.pop("defence", {})}
    return step_6("morgan A1", rooms=["A1 2x2", "M1 12x12"], defence=defence, **setting)


def present(scene):
    return {model.id: scene.at(model.id) for model in scene.table.standing["opfor"]}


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
def test_with_its_way_barred_by_a_model_it_walks_up_to_it():
    scene = step_6("morgan A1", "agent I1", neutrals="orderly F1", rooms=["A1 9x1"]).alarm(1).play()
    assert scene.path("agent-1") == "H1 G1"


@pytest.mark.rule("opfor.spot", "ruling.opfor-spot", "opfor.second-action")
def test_sighting_a_character_on_the_way_it_turns_and_then_attacks():
    scene = step_6("morgan G6", "agent F3", **THREE_ROOMS).alarm(0, 0, 5).deal(*MISS).play()
    assert (scene.path("agent-1"), scene.shots) == ("G3 G4 G5", [("agent-1", "morgan")])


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


@pytest.mark.rule("opfor.reinforce", "ruling.opfor-entry", "opfor.entry")
def test_missing_models_enter_in_protocol_order_by_the_highest_card_and_do_not_act():
    protocol = {"profile": "agent", "count": 2, "at": ["P5"]}, {"profile": "tanken"}
    scene = guarded(*protocol, entries=["X1", "X12", "M12"]).alarm(0, 1).deal(4, 7, 7, 3, 8, 9, 2, 2).play()
    assert present(scene) == {"agent-1": "P5", "agent-2": "M12", "tanken-3": "X1"}


@pytest.mark.rule("opfor.crowded", "opfor.reinforce", "cleanup.tokens", "ruling.opfor-entry")
def test_at_a_taken_entry_a_model_stands_beside_it_with_minus_1_speed_for_one_turn():
    defence = {"protocol": [{"profile": "agent", "count": 2}], "entries": ["X1"]}
    scene = step_6("the-can A1", rooms=["A1 12x1", "M1 12x1"], doors=["L1 east lift"], defence=defence).play()
    assert present(scene) == {"agent-1": "X1", "agent-2": "W1"}
    scene.table.set_status(scene["agent-1"], "removed")
    assert scene.until("opfor").until("clean-up").at("agent-2") == "R1"
    assert scene.until("opfor").until("clean-up").at("agent-2") == "L1"


@pytest.mark.rule("opfor.crowded", "ruling.opfor-entry")
def test_a_model_crowded_out_at_set_up_is_slow_in_turn_1_only():
    defence = {"protocol": [{"profile": "agent", "count": 2}], "entries": ["X1"]}
    setting = {"rooms": ["A1 12x1", "M1 12x1"], "doors": ["L1 east lift"], "phase": "opening"}
    scene = step_6("the-can A1", defence=defence, **setting).play()
    assert present(scene) == {"agent-1": "X1", "agent-2": "W1"}
    scene.table.set_status(scene["agent-1"], "removed")
    assert scene.until("clean-up").at("agent-2") == "R1"
    assert scene.until("opfor").until("clean-up").at("agent-2") == "L1"


@pytest.mark.rule("ruling.opfor-entry", "ruling.opfor-order")
def test_a_removed_model_is_replaced_under_a_new_number_unless_it_is_unique():
    scene = guarded({"profile": "agent", "at": ["P5"]}, {"profile": "kamakiri", "at": ["P7"]})
    for model in ("agent-1", "kamakiri-2"):
        scene.table.set_status(scene[model], "removed")
    assert present(scene.play()) == {"agent-3": "X1"}


@pytest.mark.rule("adv.protocol", "ruling.harder")
@pytest.mark.parametrize(("level", "agents"), [("normal", 1), ("protocol_1", 2), ("protocol_2", 3), ("random", 2)])
def test_a_harder_protocol_copies_the_first_listed_type(level, agents):
    scene = guarded({"profile": "agent"}, {"profile": "tanken"}, phase="opening", options={"difficulty": level})
    profiles = [model.profile for model in scene.deal("protocol_1").play().table.standing["opfor"]]
    assert profiles == ["agent"] * agents + ["tanken"]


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
