"""Attacks on terminals. Gatekeeper is ICE of strength 4; Babylon is a Virus of 6 that costs 4, or 3 to run."""

import pytest

from tests.games.human_interface.kit import TWO_ROOMS, cyber, duel

WIN, LOSE = (9, 2), (2, 9)
HACK = ("hack green", "field babylon")


def holder(scene):
    return scene.state.terminals["green"].holder


@pytest.mark.rule(
    "example.styx", "example.terminal", "battle.total", "battle.cost", "battle.boost", "adrenaline.battle"
)
def test_styx_with_vector_and_a_boost_of_2_takes_a_terminal_from_titan():
    scene = cyber("styx vector", 7, terminals=["green F1 titan"]).deal(7, 2)
    scene.play("hack green", "field styx vector", "boost 2")
    assert (scene.squad.sr, scene.bonuses[0], scene.totals) == (7 - 5, 8 - 3, [12, 9])
    assert (holder(scene), scene.state.alarms, len(scene["len-ka"].adrenaline)) == ("squad", [1, 0], 1)


@pytest.mark.rule("battle.boost")
@pytest.mark.parametrize(("sr", "boosts"), [(9, {"0", "1", "2"}), (5, {"0", "1"})])
def test_a_boost_is_2_at_most_and_no_more_than_the_sr_left(sr, boosts):
    assert cyber("babylon", sr).play(*HACK).offered("boost") == boosts


@pytest.mark.rule("battle.cost")
def test_a_booster_from_hand_costs_its_install_value_and_nothing_is_fielded_unpaid():
    scene = cyber("vector darkmoon babylon", 3).install("squad", "backdoor").play("hack green")
    assert scene.offered("field") == {"slot-1", "slot-1 darkmoon"}
    assert scene.play("field slot-1 darkmoon").squad.sr == 3 - 2 - 1


@pytest.mark.rule("hack.range", "ruling.adjacent")
@pytest.mark.parametrize(("square", "strength"), [("F3", 6), ("E2", 6), ("D3", 3), ("G3", 3)])
def test_a_hack_is_at_minus_3_unless_the_hacker_is_on_or_beside_the_terminal(square, strength):
    scene = cyber("babylon", 4, f"len-ka {square}", rooms=TWO_ROOMS, terminals=["green F3 gatekeeper"])
    assert scene.play(*HACK).bonuses[0] == strength


@pytest.mark.rule("battle.total", "hack.free-defence", "hack.lose-defensive", "battle.discard")
def test_the_guard_wins_a_tie_unboosted_and_stays_face_up_while_the_attack_is_discarded():
    scene = cyber("babylon darkmoon", 5).deal(4, 8).play("hack green", "field babylon darkmoon")
    assert (scene.totals, holder(scene), scene.guards()) == ([12, 12], None, ["GATEKEEPER"])
    assert (sorted(scene.squad.library.discards), scene.squad.sr) == (["babylon", "darkmoon"], 0)


@pytest.mark.parametrize(("card", "scores"), [(9, "13 against 8"), (4, "8 against 8, as a defender wins ties")])
def test_the_log_gives_the_winners_total_first(card, scores):
    events = cyber("babylon", 4).deal(2, card).play(*HACK).game.events(None)
    assert f"Gatekeeper wins the battle, {scores}." in [event.text for event in events]


@pytest.mark.rule("adrenaline.battle")
def test_a_lost_battle_earns_no_adrenaline():
    assert cyber("babylon", 4).deal(*LOSE).play(*HACK)["len-ka"].adrenaline == []


@pytest.mark.rule("cyber.roles")
def test_only_a_virus_or_a_worm_attacks():
    scene = cyber("styx backdoor larrys-wall tripwire bulwark", 9).play("hack green")
    assert scene.offered("field") == {"styx", "backdoor"}


@pytest.mark.rule("battle.cost", "ruling.pay-per-battle")
def test_an_installed_program_costs_its_running_value_and_takes_one_booster():
    scene = cyber("poseidon darkmoon", 9).install("squad", "backdoor+vector").play("hack green")
    assert scene.offered("field") == {"slot-1", "slot-1 vector"}
    assert scene.begin("field slot-1 vector").squad.sr == 9 - 2 - 2


@pytest.mark.rule("hack.guards", "terminal.strength", "ruling.guard-draw")
@pytest.mark.parametrize(
    ("terminal", "guards"), [("green B1", ["TITAN"]), ("green B1 3", ["TITAN", "watchdog", "beacon"])]
)
def test_guards_are_dealt_up_to_strength_when_first_attacked_and_only_fighters_stay(terminal, guards):
    scene = cyber("babylon", 4, terminals=[terminal]).deal("overvolt", "titan", "audit", "watchdog", "beacon", *LOSE)
    assert scene.guards() == []
    assert (scene.play(*HACK).guards(), scene.state.guard_library.discards[0]) == (guards, "overvolt")


@pytest.mark.rule("terminal.kinds", "ruling.basic-terminal")
def test_a_basic_terminal_is_hacked_only_if_it_has_a_strength_and_governs_no_door():
    assert not cyber("styx", 1, terminals=["white B1"]).offered("hack")
    scene = cyber("babylon", 4, terminals=["white B1 1 gatekeeper"], rooms=TWO_ROOMS, doors=["F3 east"]).deal(*WIN)
    scene.play("hack white", "field babylon").until("activation")
    assert (scene.state.secured, "doors" in scene.kinds) == ({"white": "squad"}, False)


@pytest.mark.rule("hack.win", "hack.control", "ruling.pay-per-battle", "ruling.battle-adrenaline", "ruling.survivors")
def test_guards_fall_oldest_first_each_battle_paid_for_and_the_last_gives_control():
    scene = cyber("babylon", 9, terminals=["green B1 2 gatekeeper titan"]).deal(*WIN, *WIN).play(*HACK, "boost 2")
    assert (holder(scene), scene.state.guard_library.discards) == (None, ["gatekeeper"])
    scene.play("continue")
    assert (scene.bonuses, scene.squad.sr, holder(scene)) == ([8, 4, 6, 7], 0, "squad")
    assert (len(scene["len-ka"].adrenaline), scene.network()[0]) == (2, "BABYLON")


@pytest.mark.rule("house.press-on")
def test_another_program_may_take_on_the_next_guard():
    scene = cyber("babylon styx", 5, terminals=["green B1 2 gatekeeper watchdog"]).deal(*WIN, *WIN)
    scene.play(*HACK, "boost 0", "field styx")
    assert (holder(scene), scene.network()[:2]) == ("squad", ["BABYLON", "STYX"])


@pytest.mark.rule("hack.stop", "ruling.guard-refill")
@pytest.mark.parametrize(("key", "guards"), [("stop", ["titan", "lattice"]), ("continue", ["TITAN", "lattice"])])
def test_an_attack_that_ends_short_of_capture_refills_the_terminal(key, guards):
    scene = cyber("babylon", 7, terminals=["green B1 2 gatekeeper titan"]).deal(*WIN, *LOSE, "lattice")
    assert scene.play(*HACK, "boost 0", key).guards() == guards


@pytest.mark.rule("hack.lose-offensive", "ruling.guard-refill", "ruling.remote-network", "ruling.worm-defence")
@pytest.mark.parametrize(("guard", "strength"), [("code-yellow", 4), ("migraine", 5)])
def test_an_offensive_guard_that_wins_strikes_back_at_full_strength_and_is_replaced(guard, strength):
    scene = cyber("babylon", 4, terminals=[f"green F1 {guard}"]).deal(*LOSE, 5, 5, "lattice").play(*HACK)
    assert (scene.bonuses, scene.network()[0], scene.guards()) == (
        [3, strength, strength, 0],
        guard.upper(),
        ["lattice"],
    )


@pytest.mark.rule("hack.counter-fails", "adrenaline.battle", "ruling.guard-refill", "ruling.battle-adrenaline")
def test_a_guard_whose_counter_attack_fails_is_discarded_and_replaced_and_nothing_is_captured():
    scene = cyber("babylon tripwire", 5, terminals=["green B1 code-yellow"]).deal(*LOSE, 4, 5, "lattice")
    scene.play(*HACK, "boost 0", "field tripwire")
    assert (scene.state.guard_library.discards, scene.guards(), holder(scene)) == (["code-yellow"], ["lattice"], None)
    assert len(scene["len-ka"].adrenaline) == 1


@pytest.mark.rule("ruling.survivors")
@pytest.mark.parametrize(("key", "second"), [("remove slot-2", "BABYLON"), ("decline", "scrubber")])
def test_with_no_free_slot_a_winner_displaces_a_program_or_is_discarded(key, second):
    scene = cyber("babylon", 4).install("squad", "tripwire", "scrubber", "bulwark", "larrys-wall").deal(*WIN)
    assert scene.play(*HACK, key).network() == ["tripwire", second, "bulwark", "larrys-wall"]


@pytest.mark.rule("hack.separate", "ruling.guard-draw")
def test_each_team_meets_guards_of_its_own_from_the_terminals_own_deck():
    scene = duel("babylon", 4, "code-yellow", 2, terminals=["green B1"]).deal("titan", "lattice", *LOSE, *LOSE)
    scene.play(*HACK, "hack green", "field code-yellow")
    assert (scene.guards(), scene.guards(side="rivals")) == (["TITAN"], ["LATTICE"])
    assert scene.rivals.library.pile.count("titan") == 2


@pytest.mark.rule("ruling.rival-terminal", "hack.control", "house.unattended")
@pytest.mark.parametrize(("cards", "owner"), [(WIN, "rivals"), (LOSE, "squad")])
def test_a_challenger_beats_its_own_guards_and_then_the_holders_which_never_strike_back(cards, owner):
    scene = duel("babylon darkmoon", 9, "migraine", 6, rivals="agent B2 role=hacker", terminals=["green B1 watchdog"])
    scene.deal(*WIN, 8, 3, *cards).play("hack green", "field babylon darkmoon", "boost 0", "leave")
    scene.play("hack green", "field migraine", "boost 0", "continue")
    assert (scene.bonuses[2:], holder(scene), scene.network("rivals")[0]) == ([5, 3, 5, 6 + 2], owner, None)
    assert (scene.squad.sr, len(scene["len-ka"].adrenaline)) == (4, 1)


@pytest.mark.rule("hack.replace", "ruling.rival-terminal")
def test_the_holder_swaps_its_guard_for_one_from_hand_at_install_cost():
    scene = duel("babylon scrubber", 6, terminals=["green B1 watchdog"]).deal(*WIN)
    scene.play(*HACK, "boost 0", "leave", "pass")
    assert scene.offered("guard") == {"scrubber green slot-1"}
    scene.play("guard scrubber green slot-1")
    garrison = [stack.program.card for stack in scene.state.terminals["green"].garrison]
    assert (garrison, scene.squad.sr, scene.squad.library.discards) == (["scrubber"], 0, ["babylon"])


@pytest.mark.rule("adv.terminals")
@pytest.mark.parametrize(("colour", "guards"), [("green", ["TITAN", "lattice"]), ("white", ["TITAN"])])
def test_the_harder_setting_adds_a_guard_at_security_terminals_only(colour, guards):
    scene = cyber("", 0, phase="opening", terminals=[f"{colour} B1 1"], options={"difficulty": "guards"})
    scene.deal("styx").until(kind="cyber").deal("titan", "lattice", *LOSE)
    assert scene.play(f"hack {colour}", "field styx", "boost 0").guards(colour) == guards
