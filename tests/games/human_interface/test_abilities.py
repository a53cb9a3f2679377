"""Every skill, item and Adrenaline card that does something at a moment."""

from pathlib import Path

import pytest

from holotable.games.human_interface import stats
from holotable.games.human_interface.state import Boon
from tests.games.human_interface.kit import STOCK, goal, position, real_game

HIT, MISS = (10, 1), (1, 10)
GUN = "nakamura-hotoke"
SKILL = "use adrenaline-skill"
# Worth 3 points, and of no use for its text in these tests.
POINTS = "adrenaline=surge"


def fighter(model, marks="", enemy="D1", **setting):
    return position(f"{model} A1 kit={GUN} {marks}", opfor=f"agent {enemy} reacted wounds=20", **setting)


def harm(scene):
    return 20 - scene["agent-1"].wounds


def moves_left(scene):
    count = 0
    while "move" in scene.keys:
        count += bool(scene.play("move", "stop"))
    return count


@pytest.mark.parametrize(
    ("model", "marks", "key", "bonus"),
    [
        ("agent", POINTS, SKILL, 5 + 2),
        ("agent", "adrenaline=steady-hands", "use steady-hands", 5 + 2),
        ("agent", f"kit={GUN},mps-recce-drone", "use mps-recce-drone", 5 + 1),
    ],
)
def test_bonuses_declared_before_an_attack(model, marks, key, bonus):
    assert fighter(model, marks).deal(*MISS).play(f"attack {GUN} agent-1", key).bonuses[0] == bonus


def test_hit_the_floor_adds_2_to_a_defence():
    scene = (
        fighter("agent", "adrenaline=hit-the-floor", phase="opfor").deal(*MISS).play("instinct", "use hit-the-floor")
    )
    assert (scene.bonuses[1], scene["agent-a"].adrenaline) == (4 + 2, [])


@pytest.mark.parametrize(
    ("model", "marks", "key"),
    [
        ("orphan", POINTS, SKILL),
        ("agent", "adrenaline=vicious-blow", "use vicious-blow"),
        ("agent", "kit=kagoma-cyberarm-type-ii", "use kagoma-cyberarm-type-ii"),
    ],
)
def test_2_more_damage_bought_after_a_hit(model, marks, key):
    assert harm(fighter(model, marks, "B1").deal(*HIT, 5).play("attack hands agent-1", key)) == 4 + 2 - 3


@pytest.mark.parametrize(
    ("model", "marks", "key", "wounds"),
    [
        ("the-can", POINTS, SKILL, 7 - 4 - 2),
        ("shapu", POINTS, SKILL, 7 - 4 - 1),
        ("agent", "adrenaline=eyes-everywhere", "use eyes-everywhere", 7 - 3 - 1),
    ],
)
def test_armour_bought_after_being_hit(model, marks, key, wounds):
    scene = fighter(model, marks, "D1 kit=nakamura-gaku", phase="opfor").deal(*HIT, 5, *MISS).begin("dodge", key)
    assert sum(cue.number for cue in scene.cues("harm")) == wounds
    assert (scene.kind == "defend") == (key == "use eyes-everywhere")


@pytest.mark.parametrize(
    ("model", "marks", "key"),
    [
        ("bombshell", POINTS, SKILL),
        ("andrea", "adrenaline=hit-the-floor", SKILL),
        ("tanken", POINTS, SKILL),
        ("agent", "adrenaline=break-away", "use break-away"),
        ("agent", f"kit={GUN},biokinetics-kangaroo", "use biokinetics-kangaroo"),
    ],
)
def test_an_extra_move_of_2_after_attacking(model, marks, key):
    assert fighter(model, marks, "A4").deal(*MISS).play(f"attack {GUN} agent-1", key).walk_east() == 2


@pytest.mark.parametrize(
    ("model", "enemy"), [("karo", "D1"), ("kamakiri", "D1"), ("master-form", "D1"), ("hyena", "B1")]
)
def test_an_extra_attack(model, enemy):
    assert len(fighter(model, POINTS, enemy).deal(*MISS * 2).play(f"attack {GUN} agent-1", SKILL).shots) == 2


def test_hyenas_extra_attack_follows_only_close_combat():
    assert SKILL not in fighter("hyena", POINTS).deal(*MISS).begin(f"attack {GUN} agent-1").keys


@pytest.mark.parametrize(
    ("model", "marks", "key"),
    [
        ("u-bolt", POINTS, SKILL),
        ("agent", POINTS, "use surge"),
        ("agent", "kit=takeda-stimpack", "use takeda-stimpack"),
    ],
)
def test_a_third_action_point(model, marks, key):
    assert moves_left(fighter(model, marks).play(key)) == 3


def test_the_stimpack_works_once_in_a_mission():
    scene = position("agent A1 kit=takeda-stimpack").play("use takeda-stimpack").until("activation")
    assert "use takeda-stimpack" not in scene.until(kind="action").keys


def test_artificial_muscles_add_2_physical_for_the_turn():
    scene = fighter("agent", f"kit={GUN},momuro-artificial-muscles", "D1 stunned").play("use momuro-artificial-muscles")
    assert scene.play(f"attack {GUN} agent-1").bonuses[1] == 5 + 2
    assert scene.until("activation").play(f"attack {GUN} agent-1").bonuses[-2] == 5


@pytest.mark.parametrize("leader", ["morgan", "officer"])
def test_a_leaders_adrenaline_gives_the_team_1_on_attacks(leader):
    scene = position(f"{leader} A1 {POINTS}; len-ka A2", opfor="agent D1").play(
        SKILL, "done", "attack kruger-r7 agent-1"
    )
    assert scene.bonuses[0] == 4 + 2 + 1


def test_morgan_spends_a_point_to_ready_a_neighbour():
    scene = position("morgan A1; len-ka A2 reacted activated").play("use skill len-ka")
    assert (scene["len-ka"].reacted, moves_left(scene)) == (False, 1)


@pytest.mark.parametrize(
    ("model", "marks", "key", "healed"),
    [("subject-zero", POINTS, SKILL, 2), ("morgan", "adrenaline=second-wind", "use second-wind", 1)],
)
def test_healing_oneself(model, marks, key, healed):
    assert fighter(model, f"wounds=1 {marks}").play(key)[model].wounds == 1 + healed


@pytest.mark.parametrize(("shock", "left"), [(7, 5), (5, 4)])
def test_a_damper_patch_takes_off_2_cybershock_down_to_the_starting_level(shock, left):
    scene = position(f"len-ka A1 kit=damper-patch; morgan A2 activated shock={shock}").play("use damper-patch morgan")
    assert scene["morgan"].shock == left


@pytest.mark.parametrize("weapon", ["baseball-bat", "harstel-lightning"])
@pytest.mark.parametrize(("card", "is_stunned"), [(5, False), (6, True)])
def test_stunning_weapons_force_a_physical_test(weapon, card, is_stunned):
    scene = fighter("morgan", f"kit={weapon}", "B1").deal(*HIT, 7, card).play(f"attack {weapon} agent-1")
    assert scene["agent-1"].stunned == is_stunned


def test_a_grip_hook_slows_its_victim_for_the_turn():
    scene = position("morgan A1 kit=grip-hook; len-ka A2", opfor="agent C1 reacted wounds=20").deal(*HIT, 7)
    assert scene.play("attack grip-hook agent-1", "attack kruger-r7 agent-1").bonuses[1::2] == [4, 3]


def test_a_modifier_on_one_model_spares_a_side_of_the_same_name():
    win = goal("turn", 99, side="morgan") | {"then": {"win": "morgan"}}
    table = real_game("morgan A1; len-ka A2", force={"side": "morgan"}, goals=[win]).table
    table.state.boons.append(Boon("Grip Hook", "speed", -1, "morgan"))
    assert [stats.skill(table, model, "speed") for model in table.standing["morgan"]] == [4 - 1, 4]


def test_the_master_forms_hits_force_a_cybershock_test():
    scene = position("the-can A1 reacted", opfor="master-form D1", phase="opfor").deal(*HIT, 7, 5, *MISS).play()
    assert scene["the-can"].shock == 1 + 1 + 3 + 1


def test_a_flash_grenade_stuns_on_a_failed_mental_test_and_draws_no_location():
    scene = position("morgan A1 kit=flash-grenade", opfor="agent D1; agent D2").deal(9, 6, 7)
    scene.play("throw flash-grenade", "at D1")
    assert [(model.stunned, model.wounds) for model in scene.table.standing["opfor"]] == [(False, 1), (True, 1)]


def test_a_pulse_grenade_does_5_more_to_drones_and_shocks_characters():
    scene = position("morgan A1 kit=pulse-grenade", rivals="karo D1 reacted", opfor="tanken D2 wounds=9").deal(
        9, 5, 6, 5
    )
    scene.play("throw pulse-grenade", "at D1")
    assert (scene["karo"].wounds, scene["karo"].shock, scene["tanken-1"].wounds) == (6, 1, 9 - 5)


def test_every_card_with_an_ability_is_named_by_a_test_that_plays_it():
    folder, box = Path(__file__).parent, STOCK.world.components
    text = "".join(
        path.read_text(encoding="utf-8") for path in folder.glob("test_*.py") if path.stem != "test_components"
    )
    decks = (box.adrenaline, box.responses, box.agendas, box.collateral, box.events, box.hidden, box.cando_texts)
    cards = [card.id for cards in (box.equipment, box.programs, *decks) for card in cards if card.abilities]
    assert len(cards) > 90
    assert [card for card in cards if card not in text] == []
