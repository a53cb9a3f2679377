"""The agendas, and the cards that happen to everyone."""

import pytest

from holotable.games.human_interface import incidents
from tests.games.human_interface.kit import TWO_ROOMS, position

HIT = (10, 1)


def revealed(deck, card, *cards, squad="len-ka A1; morgan A2; u-bolt G1", **setting):
    scene = position(squad, **{"rooms": TWO_ROOMS, **setting}).deal(card, *cards)
    assert list(incidents.reveal(scene.table, deck, scene["len-ka"])) == []
    return scene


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
