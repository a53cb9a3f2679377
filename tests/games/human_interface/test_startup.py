"""Steps 1 to 3: infections, SR and initiative."""

import pytest

from tests.games.human_interface.kit import cyber, duel, position

TRIO = "len-ka A1; morgan A2; bombshell A3"


def starting(squad=TRIO, *infections, **setting):
    return position(squad, phase="startup", **setting).install("squad", *infections)


def bidding(**setting):
    return duel("", 5, "", 1, phase="initiative", **setting)


@pytest.mark.rule("example.sr", "example.startup", "startup.shock", "sr.members", "sr.mental", "sr.gear", "sr.reset")
def test_three_members_with_len_ka_make_7_sr_whatever_was_left_and_take_no_test():
    scene = starting(sr=9).play()
    assert (scene.squad.sr, scene.chance.dealt) == (7, 0)


@pytest.mark.rule("sr.members", "sr.disconnected")
@pytest.mark.parametrize(("marks", "sr"), [("stunned", 7), ("down", 6), ("disconnected", 6)])
def test_a_stunned_member_yields_sr_and_a_fallen_or_disconnected_one_does_not(marks, sr):
    assert starting(f"{TRIO} {marks}").play().squad.sr == sr


@pytest.mark.rule("sr.mental", "sr.gear")
@pytest.mark.parametrize(
    ("hacker", "sr"),
    [("len-ka A1 kit=", 3), ("len-ka A1 kit= crippled", 2), ("agent A1 role=hacker crippled kit=co-processor", 2)],
)
def test_mental_above_5_and_chips_add_sr(hacker, sr):
    assert starting(hacker).play().squad.sr == sr


@pytest.mark.rule("sr.mental")
def test_mental_below_5_takes_no_sr_away():
    assert starting(specials=[{"text": "Fog.", "stat": "mental", "n": -4}]).play().squad.sr == 3 + 2


@pytest.mark.rule("sr.hostile", "ruling.main-hacker")
@pytest.mark.parametrize(("squad", "sr"), [(TRIO, 7 - 2 - 1 - 1), ("len-ka A1 kit=", 0)])
def test_each_infection_takes_its_running_cost_down_to_0(squad, sr):
    scene = starting(squad, "opfor:migraine", "opfor:code-yellow", "opfor:beacon").deal(2, 3, 4, 2, 3, 4, 3, 2, 3, 4)
    assert scene.play().squad.sr == sr


@pytest.mark.rule("sr.hacker-down", "cyber.need-hacker", "ruling.main-hacker")
def test_a_team_without_a_conscious_hacker_has_no_sr_skips_step_4_and_keeps_its_terminals():
    scene = starting("len-ka A1 down; morgan A2", hand="styx", terminals=["green B1"]).hold().until("activation")
    assert (scene.squad.sr, set(scene.kinds), scene.state.terminals["green"].holder) == (0, {"pause"}, "squad")


@pytest.mark.rule("sr.hacker-down")
def test_sr_are_lost_as_the_hacker_falls():
    scene = position("len-ka A1 crippled reacted; morgan X12", opfor="agent D1", phase="opfor", sr=5)
    assert scene.deal(9, 2, 5).play().squad.sr == 0


@pytest.mark.rule("cyber.main-hacker", "ruling.main-hacker")
@pytest.mark.parametrize(("hacker", "sr"), [("len-ka", 2 + 2 + 2), ("agent-a", 2 + 1 + 1)])
def test_only_the_main_hackers_mental_and_deck_count(hacker, sr):
    scene = starting("len-ka A1; agent A2 role=hacker kit=field-deck")
    assert scene.offered("choose") == {"len-ka", "agent-a"}
    assert scene.play(f"choose {hacker}").squad.sr == sr


@pytest.mark.rule("startup.shock", "ruling.infection", "ruling.dead")
def test_conscious_connected_members_take_one_test_each_however_many_infections():
    squad = f"{TRIO}; u-bolt A4 down; karo A5 disconnected"
    scene = starting(squad, "opfor:code-yellow", "opfor:code-yellow").deal(7, 7, 5).play()
    assert (scene.bonuses, scene.chance.dealt) == ([7, 6, 5], 3)
    assert [scene[model].shock for model in ("len-ka", "morgan", "bombshell")] == [1, 5, 1]


@pytest.mark.rule("startup.effects", "ruling.infection", "sr.disconnected")
def test_a_terminals_program_strikes_whoever_draws_the_highest_card():
    scene = starting(TRIO, "opfor:severance").deal(4, 4, 4, 3, 9, 5).play()
    assert [model.disconnected for model in scene.state.models.values()] == [False, True, False]
    assert scene.squad.sr == 7 - 1 - 1


@pytest.mark.rule("startup.effects", "equip.disabled")
def test_a_rival_picks_the_victim_and_a_disabled_item_does_nothing_until_clean_up():
    scene = starting(TRIO, "rivals:blackout", rivals="agent X12 role=hacker").deal(4, 4, 4, 6, 4)
    assert (scene.seat, len(scene.keys)) == ("rivals", 3)
    assert scene.play("choose blackout len-ka").squad.sr == 7 - 2 - 2
    assert scene.until("startup")["len-ka"].items[1].off is None


@pytest.mark.rule("ruling.stun")
def test_a_stunned_hacker_takes_no_cyber_action_but_defends():
    assert cyber("styx", 5, "len-ka A1 stunned").kind == "pause"
    scene = duel("styx", 1, "titan", 6, rivals="agent X12 role=hacker stunned").play("invade", "field styx")
    assert "field titan" in scene.keys


@pytest.mark.rule("init.bid", "ruling.initiative", "mode.skirmish")
@pytest.mark.parametrize(("cards", "winner"), [((5, 5), "squad"), ((4, 6), "rivals"), ((4, 5, 3, 4), "rivals")])
def test_both_bids_are_spent_and_added_to_a_card_and_after_a_tie_new_cards_alone_decide(cards, winner):
    scene = bidding().deal(*cards)
    assert scene.offered("bid") == {"0", "1", "2"}
    assert scene.play("bid 2").offered("bid") == {"0", "1"}
    scene.play("bid 1")
    assert (scene.seat, scene.kind, scene.squad.sr, scene.rivals.sr) == (winner, "order", 3, 0)


@pytest.mark.rule("init.order", "ruling.initiative")
@pytest.mark.parametrize(
    ("cards", "order", "first"),
    [
        ((9, 2), "first second", ["squad", "rivals"]),
        ((9, 2), "second first", ["rivals", "squad"]),
        ((2, 9), "first first", ["rivals", "rivals"]),
        ((2, 9), "second second", ["squad", "squad"]),
    ],
)
def test_the_winner_picks_its_place_in_both_phases_at_once(cards, order, first):
    scene = bidding().deal(*cards).play("bid 0", "bid 0", f"order {order}").until("response")
    assert [next(seat for seat, kind, _ in scene.asked if kind == each) for each in ("cyber", "action")] == first
