"""Grenades and mines. Morgan throws with Physical 6 and U-Bolt with 5."""

import pytest

from tests.games.human_interface.kit import TWO_ROOMS, position

FRAG = "throw frag-grenade"


def thrower(at="A5", friends="", **setting):
    return position(f"u-bolt {at} kit=frag-grenade; {friends}", **setting)


def landing(scene):
    return scene.table.floor.names[scene.cues("blast")[0].square]


def mined(**setting):
    """Bombshell has laid a mine on C1 and stands on A1."""
    scene = position("bombshell C1 kit=proximity-mine", **setting).play("mine proximity-mine")
    scene.table.place(scene["bombshell"], 0)
    return scene


@pytest.mark.rule("grenade.target", "ruling.grenade-test")
def test_a_grenade_goes_to_any_square_in_sight_from_2_to_6_away():
    targets = thrower("A1", rooms=["A1 8x1", "I1 2x1"]).play(FRAG).offered("at")
    assert targets == {"C1", "D1", "E1", "F1", "G1"}
    assert thrower("A1", rooms=["A1 4x1", "E1 4x1"]).play(FRAG).offered("at") == {"C1", "D1"}


@pytest.mark.rule("grenade.target", "ruling.action-cap", "alarm.ranged")
def test_a_throw_uses_a_charge_raises_an_alarm_and_ends_the_activation():
    scene = thrower().play(FRAG, "at D5")
    assert (scene["u-bolt"].items[0].charges, scene.state.alarms, scene.state.phase) == (1, [1, 0], "last-doors")
    assert FRAG not in scene.until("activation").play(FRAG, "at D5").until("activation").until(kind="action").keys


@pytest.mark.rule("grenade.test", "example.grenade", "ruling.grenade-test")
@pytest.mark.parametrize(
    ("friends", "card", "lands"),
    [
        ("", 2, "D5"),
        ("", 1, "E5"),
        ("morgan B5 activated", 2, "E5"),
        ("morgan B5 activated", 3, "D5"),
        ("morgan B5 down", 2, "D5"),
        ("morgan B5 activated; len-ka C5 activated", 3, "E5"),
        ("morgan B5 activated; len-ka C5 activated", 4, "D5"),
    ],
)
def test_at_distance_3_the_sum_must_reach_7_and_1_more_for_each_standing_model_between(friends, card, lands):
    assert landing(thrower(friends=friends).deal(card, 9).play(FRAG, "at D5")) == lands


@pytest.mark.rule("grenade.test")
@pytest.mark.parametrize(("model", "least"), [("u-bolt", 10 - 5), ("bombshell", 10 - 6 - 2)])
def test_at_distance_6_the_sum_with_its_modifiers_must_reach_10(model, least):
    scenes = [position(f"{model} A5 kit=frag-grenade").deal(card, 9) for card in (least, least - 1)]
    assert [landing(scene.play(FRAG, "at G5")) for scene in scenes] == ["G5", "H5"]


@pytest.mark.rule("grenade.scatter", "ruling.scatter")
@pytest.mark.parametrize(
    ("card", "lands"), list(enumerate(["G5", "G6", "F6", "E6", "E5", "E4", "F4", "G4", "G5", "G5"], 1))
)
def test_a_miss_overshoots_on_1_9_and_10_and_otherwise_counts_clockwise(card, lands):
    assert landing(thrower().deal(3, card).play(FRAG, "at F5")) == lands


@pytest.mark.rule("grenade.walls", "ruling.scatter")
@pytest.mark.parametrize(("door", "lands"), [("F5 east", "F5"), ("F1 east", "F5"), ("F5 east open", "G5")])
def test_a_grenade_stops_short_of_a_wall_or_a_closed_door(door, lands):
    assert landing(thrower(rooms=TWO_ROOMS, doors=[door]).deal(3, 9).play(FRAG, "at F5")) == lands


@pytest.mark.rule("ruling.blast", "ruling.no-friendly-fire", "ruling.grenade-test", "ruling.adrenaline")
def test_a_blast_hits_all_beside_it_in_reading_order_with_no_reaction():
    enemies = "agent E6 wounds=9; agent F4 wounds=9; agent G5 wounds=9; agent F3 wounds=9"
    scene = thrower(friends="len-ka E5 activated", opfor=enemies, rooms=["A1 6x6 3", "G1 6x6"])
    scene.deal(9, 7, 5, 10).play(FRAG, "at F5")
    wounds = [scene[model].wounds for model in ("agent-2", "agent-1", "agent-3", "agent-4")]
    assert wounds == [9 - 2, 9 - 4, 9, 9]
    assert (scene["len-ka"].crippled, scene["agent-1"].reacted, len(scene["u-bolt"].adrenaline)) == (True, False, 2)


@pytest.mark.rule("mine.place")
def test_a_character_lays_one_mine_in_a_mission_and_it_goes_live_after_its_teams_phase():
    scene = position("bombshell C1 kit=proximity-mine,proximity-mine").play("mine proximity-mine")
    assert [(mine.square, mine.live) for mine in scene.state.mines] == [(2, False)]
    assert scene.until("response").state.mines[0].live
    assert not scene.until("activation").play("move", "step D1", "stop").offered("mine")


@pytest.mark.rule("ruling.mine", "ruling.alarm-source", "ruling.adrenaline", "ruling.opfor-path")
@pytest.mark.parametrize(("cards", "status"), [((6, 5), "standing"), ((7, 5, 5), "removed")])
def test_opfor_dodge_a_mine_of_8_without_tac_and_it_is_gone_either_way(cards, status):
    scene = mined(opfor="orphan F1 kit=", rooms=["A1 8x1 3"]).until("opfor").alarm(0).deal(*cards)
    scene.until("clean-up")
    assert (scene.bonuses[:2], scene.state.mines, scene.state.alarms) == ([8, 6 + 3], [], [0])
    assert (scene["orphan-1"].status, len(scene["bombshell"].adrenaline)) == (status, status == "removed")


@pytest.mark.rule("mine.avoid", "ruling.mine")
@pytest.mark.parametrize(("key", "wounds"), [("dodge", 5), ("cover", 5), ("instinct", 1)])
def test_a_mines_victim_may_dodge_take_cover_or_react_instinctively_and_goes_on(key, wounds):
    scene = mined(rivals="agent D1").until("activation").deal(4, 5, 5).play("move", "step C1")
    assert scene.keys == ["dodge", "cover", "instinct"]
    assert (scene.play(key)["agent-a"].wounds, scene.kind) == (wounds, "step")


@pytest.mark.rule("ruling.mine")
def test_a_mine_never_harms_its_own_team():
    assert mined().until("activation").play("move", "step B1 C1").state.mines


@pytest.mark.rule("ruling.grenade-test")
def test_no_throw_is_offered_where_nothing_in_sight_is_2_squares_away():
    assert FRAG not in thrower("A1", rooms=["A1 2x1", "C1 2x1"]).keys
    assert FRAG in thrower("A1", rooms=["A1 3x1"]).keys
