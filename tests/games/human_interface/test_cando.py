"""The CanDo deck and its texts."""

from collections import Counter

import pytest

from tests.games.human_interface.kit import TWO_ROOMS, cyber, duel, position

SHOT = "attack kruger-r7 agent-1"


def firing(marks="", **setting):
    return position(f"bombshell A1 {marks}", opfor="agent D1 reacted wounds=9", **setting)


@pytest.mark.rule("test.deck")
def test_the_deck_has_40_cards_with_4_to_6_commonest():
    values = Counter(card % 100 for card in position("morgan A1").state.deck)
    assert [values[value] for value in range(1, 11)] == [2, 3, 4, 6, 6, 6, 5, 4, 2, 2]


@pytest.mark.rule("test.empty-deck")
def test_spent_cards_are_discarded_and_come_back_when_the_deck_is_empty():
    scene = firing()
    scene.state.deck, scene.state.discards = [2], [9, 7]
    scene.deal(2, 9).play(SHOT)
    assert (scene.totals, scene.state.deck, scene.state.discards) == ([10, 13], [2, 7], [9])


@pytest.mark.rule("test.reshuffle", "ruling.reshuffle")
@pytest.mark.parametrize(("cards", "left"), [((10, 5, 5), 39), ((5, 1, 5), 39), ((9, 2, 5), 37), ((9, 2, 10), 37)])
def test_a_1_or_10_in_a_test_reshuffles_before_the_location_is_drawn(cards, left):
    assert len(firing().deal(*cards).play(SHOT).state.deck) == left


@pytest.mark.rule("ruling.reshuffle")
def test_battles_initiative_throws_and_forcing_reshuffle_and_scatter_and_tie_cards_do_not():
    def throw(*cards):
        return position("u-bolt A5 kit=frag-grenade").deal(*cards).play("throw frag-grenade", "at G5")

    locked = {"rooms": TWO_ROOMS, "doors": ["F3 east green"], "terminals": ["green A1"]}
    tests = [
        cyber("babylon", 4).deal(10, 2).play("hack green", "field babylon"),
        duel("", 0, phase="initiative").deal(10, 2).play(),
        throw(10),
        position("morgan F3", options={"force_door": "on"}, **locked).deal(10).play("force door-1"),
    ]
    assert [(scene.chance.cards, len(scene.state.deck)) for scene in tests] == [([], 40)] * 4
    tie = position("morgan A1 reacted; the-can I1 reacted", opfor="agent E1", phase="opfor").deal(10, 3, 2, 9).play()
    assert (len(throw(2, 10).state.deck), len(tie.state.deck)) == (40 - 2, 40 - 4)


@pytest.mark.rule("test.card-text", "test.redraw", "ruling.card-text")
def test_rush_gives_adrenaline_and_a_binding_replacement_whose_own_text_is_ignored():
    scene = firing().deal("9A", 9, "kick-down-the-door", "7A", 5).begin(SHOT)
    assert scene.keys == ["use rush", "pass"]
    scene.begin("use rush")
    assert scene.kinds.count("card-text") == 1 and scene.kind != "card-text"
    assert (scene.totals, scene["bombshell"].adrenaline[0]) == ([17, 13, 15], "kick-down-the-door")


@pytest.mark.rule("test.card-text")
def test_a_text_may_be_declined():
    scene = firing().deal("7A", 10, 5).play(SHOT, "pass")
    assert (scene["agent-1"].wounds, scene.totals) == (7, [15, 14])


@pytest.mark.rule("test.redraw", "adrenaline.spend", "ruling.card-text")
def test_second_try_costs_1_adrenaline_and_a_worse_card_stands_and_may_reshuffle():
    assert "card-text" not in firing().deal("4B", 9).play(SHOT).kinds
    scene = firing("adrenaline=break-away").deal("4B", 6, 1).play(SHOT, "use second-try")
    assert (scene["agent-1"].wounds, scene["bombshell"].adrenaline, len(scene.state.deck)) == (9, [], 40)


@pytest.mark.rule("ruling.card-text")
def test_a_changed_card_gives_the_quick_location():
    scene = firing(options={"hit_location": "test_card"}).deal("7A", 2, 10).play(SHOT, "use rush")
    assert scene["agent-1"].wounds == 9 - 3


@pytest.mark.rule("test.card-text")
def test_reroute_counts_as_3_for_4_sr():
    scene = cyber("styx", 1).deal("8C", 2).play("hack green", "field styx", "use reroute")
    assert (scene.squad.sr, scene.state.terminals["green"].holder) == (4, None)


@pytest.mark.rule("test.card-text")
def test_a_text_may_be_used_in_any_test():
    scene = position("morgan A1 kit=momuro-artificial-muscles").deal("8C").begin("use momuro-artificial-muscles")
    assert scene.keys == ["use reroute", "pass"]
    assert scene.play("use reroute")["morgan"].shock == 3
    scene = duel("", 1, phase="initiative").deal("8C", 4).play("bid 0", "use reroute")
    assert (scene.state.initiative, scene.squad.sr) == ("rivals", 1 + 4)
    assert firing().deal("8C", 7).play(SHOT, "use reroute")["agent-1"].wounds == 9


@pytest.mark.rule("ruling.card-text", "ruling.reshuffle")
def test_opfor_and_location_cards_have_no_text():
    assert "card-text" not in firing().deal(9, "7A", "8A").play(SHOT).kinds


@pytest.mark.rule("ruling.card-text")
def test_guards_and_mines_have_no_text():
    assert "card-text" not in cyber("babylon", 4).deal(9, "7A").play("hack green", "field babylon").kinds
    scene = position("bombshell C1 kit=proximity-mine", rivals="agent D1 reacted").play("mine proximity-mine")
    scene.table.place(scene["bombshell"], 0)
    scene.until("activation").deal("7A", 9).play("move", "step C1")
    assert (scene.totals, "card-text" in scene.kinds) == ([8 + 7, 4 + 9], False)


@pytest.mark.rule("ruling.draw-order")
def test_in_initiative_the_first_seat_draws_first():
    assert duel("", 0, phase="initiative").deal(9, 2).play().state.initiative == "squad"


@pytest.mark.rule("ruling.draw-order")
def test_the_attacker_declares_draws_and_reads_first():
    scene = position("len-ka A1 adrenaline=steady-hands", rivals="agent D1 reacted adrenaline=hit-the-floor")
    scene.deal("7A", "9A", 5).play("attack kruger-r7 agent-a")
    asked = [(seat, kind) for seat, kind, _ in scene.asked[1:]]
    assert asked == [("squad", "ability"), ("rivals", "ability"), ("squad", "card-text"), ("rivals", "card-text")]
    assert scene.totals == [6 + 7, 4 + 9]


@pytest.mark.rule("ruling.other-decks")
@pytest.mark.parametrize("discards", [["surge"], []])
def test_an_empty_deck_is_rebuilt_from_its_discards_if_it_has_any(discards):
    scene = position("morgan A1", terminals=["white B1"])
    scene.state.decks["adrenaline"].pile, scene.state.decks["adrenaline"].discards = [], [*discards]
    assert scene.play("secure white")["morgan"].adrenaline == discards


@pytest.mark.rule("ruling.other-decks")
def test_an_empty_deck_of_programs_is_rebuilt_too():
    scene = cyber("", 0, phase="refill")
    scene.squad.library.pile, scene.squad.library.discards = [], ["styx"]
    assert scene.play().hand() == ["styx"]


@pytest.mark.rule("ruling.other-decks")
def test_programs_go_back_to_their_own_decks():
    scene = cyber("styx babylon", 9).deal(2, 9, 9, 2).play("hack green", "field styx", "boost 0")
    scene.play("hack green", "field babylon", "boost 0")
    assert (scene.squad.library.discards, scene.state.guard_library.discards) == (["styx"], ["gatekeeper"])
