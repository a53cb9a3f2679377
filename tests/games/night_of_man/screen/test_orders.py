"""Standing orders with conditions, and what a clock answers."""

import pytest

from holotable.games.night_of_man.screen.orders import Orders
from tests.games.night_of_man.kit import BOARD, position

FIRING = ["opportunity-fire"]


def obey(scene, is_agreed=False, **fields):
    """Let the orders of the side being asked answer for as long as they do. Returns their answers."""
    game, orders, answers = scene.game, Orders(**fields), []
    side = game.decision.side
    while game.decision and game.decision.side == side:
        asked = game.table, game.decision, orders
        if not (answer := (is_agreed and game.rules.idle_answer(*asked)) or game.rules.standing_answer(*asked)):
            break
        answers.append(answer.key)
        game.play(answer)
    return answers


def moving(units, hand="fire"):
    scene = position(units, killers="move, rally", militia=hand, active="killers")
    scene.play("play move")
    scene.game.play(f"step {BOARD}B1")
    assert scene.kind == "opportunity-fire"
    return scene


def best_chance(scene):
    offers = scene.game.rules.aids(scene.game.table, scene.game.decision).offers
    return max(offer.preview.chance for offer in offers if offer.preview)


def test_opportunity_fire_is_taken_at_the_odds_that_the_player_would_be_shown():
    shown = int(100 * best_chance(moving("meca A1, mg D1")))
    assert obey(moving("meca A1, mg D1"), play_for_me=FIRING, odds=shown + 1) == ["decline"]
    scene = moving("meca A1, mg D1")
    assert [key.split()[0] for key in obey(scene, play_for_me=FIRING, odds=shown)][:2] == ["play", "fire"]
    assert scene.game.decision.side == "killers" and scene.game.table.state.units["mg"].marker


def test_without_the_card_the_order_answers_all_the_same():
    assert obey(moving("meca A1, mg D1", hand="rally"), play_for_me=FIRING, odds=0) == ["decline"]


def test_by_agreement_a_window_is_skipped_only_without_the_card():
    assert obey(moving("meca A1, mg D1", hand="rally"), is_agreed=True) == ["decline"]
    assert obey(moving("meca A1, mg D1"), is_agreed=True) == []


@pytest.mark.parametrize("order", ["play_for_me", "always_decline"])
def test_ask_me_if_it_is_armor(order):
    orders = {order: FIRING, "ask_if_armor": True}
    assert obey(moving("destroyer A1 se, abrams D1 sw"), **orders) == []
    assert obey(moving("meca A1, mg D1"), **orders)


def test_declining_for_this_move_outranks_the_other_orders():
    scene = moving("destroyer A1 se, abrams D1 sw")
    move = scene.game.table.state.moves
    assert obey(scene, play_for_me=FIRING, odds=0, ask_if_armor=True, decline_move=move) == ["decline"]


def test_an_impulse_with_no_order_to_give_is_played_only_by_agreement():
    def stuck():
        return position("mg A1 moved, meca G11", militia="move")

    assert obey(stuck(), cycle_when_stuck=True) == obey(stuck(), is_agreed=True) == []
    scene = stuck()
    assert obey(scene, is_agreed=True, cycle_when_stuck=True)
    assert scene.game.decision.side == "killers"
    assert obey(position("mg A1, meca G11", militia="move"), is_agreed=True, cycle_when_stuck=True) == []


def test_a_clock_passes_stops_and_declines():
    def default(scene):
        return scene.game.rules.default_answer(scene.game.table, scene.game.decision).key

    assert default(position("mg A1, meca D1", militia="fire")) == "pass"
    scene = moving("meca A1, mg D1")
    assert default(scene) == "decline"
    scene.game.play("decline")
    assert default(scene) == "stop"
