"""Standing orders with conditions, and what a clock answers."""

import pytest

from holotable.games.centurion.screen.orders import Orders
from tests.games.centurion.kit import battle
from tests.games.centurion.screen.staging import ask, stage, unit

WATCHER = [[unit("liberator", "0305", "se")]]


def standing(game, **orders):
    answer = game.rules.standing_answer(game.table, game.decision, Orders(**orders))
    return answer and answer.key


def default(game):
    return game.rules.default_answer(game.table, game.decision).key


def moving(tmp_path, vehicle="aeneas", name="A1"):
    keys = ("move-first", "watch L1", f"move {name} at 1", "step 0605")
    game = stage(tmp_path, WATCHER, [[unit(vehicle, "0706", "nw")]], *keys)
    assert game.decision.kind == "opportunity"
    return game


def test_a_watcher_fires_at_the_odds_of_its_likeliest_shot(tmp_path):
    game = moving(tmp_path)
    batteries = ask(game, "declaration", draft=[], redo=["L1"]).declaration.batteries
    best = round(100 * max(each.chance for battery in batteries for each in battery.settings if each.is_chosen))
    assert standing(game, opportunity="odds", odds=best + 1) == "decline"
    assert standing(game, opportunity="odds", odds=best) == "fire L1"
    game.play("fire L1")
    assert standing(game, opportunity="odds", odds=best).startswith("shoot L1")


def test_an_escaped_crew_stays_put_but_does_not_start_its_platoons_move():
    alone = battle("viper 0510 pending=destroyed").next_turn().to_move("V1c")
    assert (standing(alone.game), standing(alone.game, crews="never")) == (None, "hold V1c")
    scene = battle("viper 0510 pending=destroyed, liberator 0511").next_turn().to_move("V1c")
    assert standing(scene.game, crews="never") is None
    assert standing(scene.play("hold L1").game, crews="never") == "hold V1c"


@pytest.mark.parametrize("order", ["auto", "odds", "never"])
def test_ask_me_if_it_is_a_tank(tmp_path, order):
    assert standing(moving(tmp_path, "lupis", "U1"), opportunity=order, ask_if_tank=True)
    game = moving(tmp_path)
    assert standing(game, opportunity=order, ask_if_tank=True) is None
    assert standing(game, opportunity=order, ask_if_tank=True, hushed="1 A1") == "decline"
    game.play("fire L1")
    assert standing(game, opportunity=order, ask_if_tank=True) is None


def test_an_order_says_when_to_move_with_the_initiative(tmp_path):
    game = stage(tmp_path, WATCHER, [[unit("aeneas", "0706", "nw")]])
    assert [standing(game, moving=order) for order in ("ask", "first", "last")] == [None, "move-first", "move-last"]


def test_a_clock_holds_still_and_holds_fire_but_lets_a_vulcan_engage(tmp_path):
    assert default(moving(tmp_path)) == "decline"
    game = stage(tmp_path, WATCHER, [[unit("aeneas", "0706", "nw")]], "move-last", draws=[1, 1, 1, 1])
    for key in ("hold A1", "hold L1", "done painting", "done painting"):
        assert default(game) == key
        game.play(key)
    for key in ("fire A1", "shoot A1 tvlg-4 L1", "declare", "done firing"):
        game.play(key)
    assert default(game) == "engage 1"
    game.play("engage 1")
    assert default(game) == "intercept"
