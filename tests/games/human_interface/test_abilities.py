"""Every card that does something at a moment: skills, gear, Adrenaline, programs and the incident decks."""

from pathlib import Path

import pytest

from holotable.games.human_interface import incidents
from tests.games.human_interface.kit import STOCK, TWO_ROOMS, cyber, duel, position

HIT, MISS = (10, 1), (1, 10)
GUN = "nakamura-hotoke"
SKILL = "use adrenaline-skill"
# Worth 3 points, and of no use for its text in these tests.
POINTS = "adrenaline=surge"


def fighter(model, marks="", enemy="D1", **setting):
    return position(f"{model} A1 kit={GUN} {marks}", opfor=f"agent {enemy} reacted wounds=20", **setting)


def harm(scene):
    return 20 - scene["agent-1"].wounds


def revealed(deck, card, *cards, squad="len-ka A1; morgan A2; u-bolt G1", **setting):
    scene = position(squad, **{"rooms": TWO_ROOMS, **setting}).deal(card, *cards)
    assert list(incidents.reveal(scene.table, deck, scene["len-ka"])) == []
    return scene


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


@pytest.mark.parametrize(("marks", "key"), [(POINTS, SKILL), ("adrenaline=cold-focus", "use cold-focus")])
def test_2_more_strength_for_a_battle(marks, key):
    assert cyber("babylon", 4, f"len-ka A1 {marks}").play("hack green", "field babylon", key).bonuses[0] == 6 + 2


def test_len_ka_peeks_at_one_program_a_turn():
    scene = cyber("", 0, terminals=["green B1 2"]).deal("titan").play("use skill", "peek green")
    assert ([event.text for event in scene.game.events("squad") if event.to], scene.keys) == (
        ["It is Titan."],
        ["pass"],
    )


@pytest.mark.parametrize(("terminal", "strength"), [("B1", 4), ("F1", 4 + 1 - 3)])
def test_long_arm_gains_1_from_afar(terminal, strength):
    scene = cyber("long-arm", 3, terminals=[f"green {terminal} titan"])
    assert scene.play("hack green", "field long-arm").bonuses[0] == strength


def test_styx_gains_nothing_against_a_network():
    assert duel("styx", 1).play("invade", "field styx").bonuses[0] == 2 - 3


@pytest.mark.parametrize(
    ("program", "infection", "strength"),
    [("tripwire", "beacon", 3 + 2), ("scrubber", "beacon", 4), ("scrubber", "migraine", 4 + 1)],
)
def test_purging_programs(program, infection, strength):
    scene = cyber(program, 2).install("squad", f"opfor:{infection}")
    assert (
        scene.play("purge slot-1", f"field {program}", *(["boost 0"] if program == "tripwire" else [])).bonuses[0]
        == strength
    )


def test_a_watchdog_that_wins_raises_an_alarm_at_the_hacker():
    scene = cyber("styx", 1, terminals=["green B1 watchdog"]).deal(*MISS).play("hack green", "field styx")
    assert scene.state.alarms == [1, 0]


def test_black_sites_own_utilities():
    scene = duel("", 0, "server-farm audit", 0).install("squad", "styx").play("pass", "run server-farm", "pass")
    scene.play("sniff audit", "peek network slot-1", "done")
    assert (scene.rivals.sr, [event.text for event in scene.game.events("rivals") if event.to]) == (1, ["It is Styx."])


def test_infections_at_startup():
    def infected(program, *cards):
        setting = {"rivals": "agent X12 role=hacker", "phase": "startup"}
        side, owner = ("rivals", "squad") if program == "backdoor" else ("squad", "opfor")
        return position("len-ka A1", **setting).install(side, f"{owner}:{program}").deal(2, *cards, 9, 2).until("cyber")

    assert len(infected("backdoor").hand("rivals")) == 4
    assert [infected("migraine", card)["len-ka"].stunned for card in (7, 8)] == [False, True]
    assert infected("beacon").state.alarms == [2, 0]


@pytest.mark.parametrize(
    ("card", "counter", "meets", "fails", "vp"),
    [
        ("body-count", "kills", 6, 5, 2),
        ("up-close", "close-kills", 2, 1, 2),
        ("root-access", "captures", 2, 1, 2),
        ("not-a-scratch", "cripples", 0, 1, 3),
        ("low-profile", "alarms", 25, 26, 2),
        ("in-and-out", "turns", 6, 7, 3),
    ],
)
def test_agendas(card, counter, meets, fails, vp):
    def score(count):
        scene = position("morgan A1", phase="opening", turns=1, options={"agendas": "on"}).deal(card).until("clean-up")
        scene.squad.counters[counter], scene.state.turn = count, count if counter == "turns" else 1
        return scene.until().game.result.scores["squad"]

    assert (score(meets), score(fails)) == (vp, 0)


def test_the_counters_that_agendas_read():
    scene = position("morgan A1; len-ka A2", opfor="agent B1 reacted; agent D2 reacted").deal(*HIT, 5, *HIT, 5)
    scene.play("attack baseball-bat agent-1", "attack kruger-r7 agent-2")
    assert scene.squad.counters == {"alarms": 2, "kills": 2, "close-kills": 1}


def test_lockdown_locks_closed_doors_that_have_a_terminal_and_fire_release_unlocks_them():
    setting = {
        "doors": ["F1 east green unlocked", "F2 east red", "F3 east green open", "F4 east green"],
        "terminals": ["green A6"],
    }
    locked, released = revealed("responses", "lockdown", **setting), revealed("collateral", "fire-release", **setting)
    assert [locked.door(number) for number in (1, 2, 3, 4)] == ["locked", "closed", "open", "locked"]
    assert released.door(4) == "closed"


@pytest.mark.parametrize(
    ("deck", "card", "at_once", "later"),
    [("responses", "backup-called", 1, 2), ("events", "shift-change", 2, 1), ("collateral", "klaxon", 2, 1)],
)
def test_backup_raises_the_protocol_and_spawned_models_are_not_replaced(deck, card, at_once, later):
    defence = {"protocol": [{"profile": "agent", "at": ["X1"]}], "entries": ["X2"]}
    scene = revealed(deck, card, squad="len-ka A1", rooms=["A1 2x2", "M1 12x12"], defence=defence)
    assert (len(scene.table.standing["opfor"]), scene.state.alarms[0]) == (at_once, 3 * (card == "klaxon"))
    for model in scene.table.standing["opfor"][:]:
        scene.table.set_status(model, "removed")
    assert len(scene.until("clean-up").table.standing["opfor"]) == later


def test_incidents_that_test_or_mend_the_team():
    def figures(name, scene):
        return [getattr(model, name) for model in scene.state.models.values()]

    assert figures("wounds", revealed("collateral", "arc-flash", 5, 4, 10)) == [4 - 1, 6, 5]
    assert figures("shock", revealed("collateral", "feedback", 7, 7, 6)) == [1, 4 + 1, 2 + 1]
    assert figures("wounds", revealed("hidden", "booby-trap", 5, 10)) == [4 - 2, 6, 5]
    assert figures(
        "wounds", revealed("hidden", "aid-locker", squad="len-ka A1 wounds=1; morgan A2 down; u-bolt G1 wounds=1")
    ) == [3, 0, 3]
    assert [len(cards) for cards in figures("adrenaline", revealed("events", "rush-of-blood"))] == [1, 1, 1]


def test_hidden_objectives_that_pay_or_betray():
    assert revealed("hidden", "petty-cash").squad.credits == 5
    assert revealed("hidden", "decoy").state.alarms == [2, 0]


def test_every_card_with_an_ability_is_named_by_a_test_that_plays_it():
    folder, box = Path(__file__).parent, STOCK.world.components
    text = "".join(
        path.read_text(encoding="utf-8") for path in folder.glob("test_*.py") if path.stem != "test_components"
    )
    decks = (box.adrenaline, box.responses, box.agendas, box.collateral, box.events, box.hidden, box.cando_texts)
    cards = [card.id for cards in (box.equipment, box.programs, *decks) for card in cards if card.abilities]
    assert len(cards) > 90
    assert [card for card in cards if card not in text] == []
