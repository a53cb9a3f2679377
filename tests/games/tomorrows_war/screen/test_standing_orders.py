"""In First Contact the conscripts are in view and the militia is hidden, and both see Fireteam 1 run."""

import pytest

import holotable
from holotable.games.tomorrows_war.screen.orders import Orders
from tests.suite import kit

CONSCRIPTS, MILITIA = "army-conscript-squad", "militia-band"


def reactors(orders, hiding_place="18.5,9"):
    """Who the Army's standing orders have react. They must answer every question."""
    game = holotable.new("tomorrows-war/first-contact", seed=1)
    for key in (f"place {hiding_place}", "activate marine-fireteam-1", "move rapid", "toward 10,14", "go"):
        game.play(key)
    found = []
    while True:
        pick = game.rules.standing_answer(game.table, game.decision, orders)
        if pick.key == "done":
            return found
        found += [pick.unit] if pick.unit else []
        game.play(pick)


@pytest.mark.parametrize(
    ("orders", "expected"),
    [
        (Orders("never"), []),
        (Orders("always"), [CONSCRIPTS]),
        (Orders("always", from_hiding=True), [CONSCRIPTS, MILITIA]),
        (Orders("odds", odds=10), [CONSCRIPTS]),
        (Orders("odds", odds=99, from_hiding=True), []),
    ],
)
def test_standing_orders_choose_the_reactors(orders, expected):
    assert reactors(orders) == expected


def test_they_answer_alike_when_the_hidden_unit_sees_nothing():
    assert reactors(Orders("always", from_hiding=True), hiding_place="21.5,5.5") == [CONSCRIPTS]


def test_without_orders_the_player_is_asked():
    game = holotable.new("tomorrows-war/first-contact", seed=1)
    for key in ("place 21.5,5.5", "activate marine-fireteam-1", "go"):
        game.play(key)
    assert game.decision.kind == "react"
    assert game.rules.standing_answer(game.table, game.decision, Orders()) is None


def test_ask_me_if_it_is_a_vehicle():
    game, asked = holotable.new("tomorrows-war/the-ford", seed=1), set()
    orders = Orders("never", ask_if_vehicle=True)
    for decision in kit.decisions(game, kit.at_random(1)):
        if decision.kind == "react" and not game.table.active.hidden:
            is_vehicle = not game.table.active.figures
            assert (game.rules.standing_answer(game.table, decision, orders) is None) == is_vehicle
            asked.add(is_vehicle)
    assert asked == {True, False}
