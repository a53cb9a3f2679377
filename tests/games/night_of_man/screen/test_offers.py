"""The plans, reasons and standing orders that the screen is built on."""

import pytest

from holotable.games.night_of_man.screen.orders import Orders
from holotable.games.night_of_man.screen.queries import AskOffers, AskSight, AskWhy
from tests.games.night_of_man.kit import BOARD, position


def ask(scene, query):
    game = scene.game
    return game.rules.answer(game.table, scene.side, game.decision, query)


def square(scene, name):
    return scene.game.table.field.squares[BOARD + name]


def offers_to(scene, unit, name):
    return [offer for offer in ask(scene, AskOffers(unit)).offers if offer.square == square(scene, name)]


def test_a_fast_move_is_spent_only_on_squares_that_a_move_cannot_reach():
    scene = position("infantry A1", militia="fast-move, move")
    assert [offers_to(scene, "infantry", name)[0].block for name in ("D1", "F1")] == ["move", "fast-move"]
    assert offers_to(scene, "infantry", "G1") == []


def test_a_route_goes_the_longer_way_to_stay_out_of_sight():
    board = """
        . . . . .
        . w w w .
    """
    scene = position("jack B1, meca C6", militia="move", board=board)
    (offer,) = offers_to(scene, "jack", "D1")
    assert [(scene.name(leg.square), leg.seen_by) for leg in offer.route] == [("C1", []), ("D1", [])]
    (exposed,) = offers_to(scene, "jack", "C2")
    assert exposed.route[-1].seen_by == ["meca"]


@pytest.mark.parametrize("state", ["fired", "shaken"])
def test_an_enemy_that_cannot_fire_exposes_nothing(state):
    scene = position(f"infantry A1, meca D1 {state}", militia="move")
    assert offers_to(scene, "infantry", "B1")[0].route[0].seen_by == []


def test_a_power_card_is_kept_when_a_plain_one_makes_the_same_shot():
    scene = position("infantry A1, meca C1", militia="power, fire")
    power, plain = scene.hand("militia")
    shots = {offer.label: offer.card for offer in ask(scene, AskOffers("infantry")).offers if offer.kind == "shot"}
    assert shots == {"Explosive Rounds": power, "Fire": plain}


@pytest.mark.parametrize(
    ("units", "hand", "click", "rule"),
    [
        ("infantry A1 moved, mg A2", "move", {}, "unit.eligible"),
        ("infantry A1", "move", {"square": "E1"}, "move.cost"),
        ("infantry A1, mg B1, sniper B1", "move", {"square": "B1"}, "stack.limit"),
        ("infantry A1 shaken, meca B1", "move", {"square": "B1"}, "shaken.no-attack"),
        ("infantry A1, mg A2, meca M1", "fire", {"target": "meca"}, "fire.range"),
        ("infantry A1, handler B1, meca B1", "fire", {"target": "handler"}, "fire.character"),
        ("infantry A1, meca G1", "fire", {"target": "meca"}, "ruling.zero-hef"),
    ],
)
def test_an_illegal_click_names_its_rule(units, hand, click, rule):
    scene = position(units, militia=hand)
    click = {"square": square(scene, click["square"])} if "square" in click else click
    assert ask(scene, AskWhy("infantry", **click)).refusal.rule == rule


def test_the_sight_tool_names_the_blocking_border():
    scene = position("infantry A1", militia="move", board=". w .")
    blocked = {each.square: each for each in ask(scene, AskSight(square(scene, "A1"))).blocked}
    assert square(scene, "B1") not in blocked
    assert blocked[square(scene, "C1")].why.reason == f"blocked by the west border of {BOARD}B1 (woods)"


@pytest.mark.parametrize("hand", ["fire", "rally"])
def test_declining_for_a_move_lasts_for_that_move_with_or_without_the_card(hand):
    scene = position("meca A1, meca A2, mg D1", killers="lets-get-em", militia=hand, active="killers")
    game = scene.game

    def step(name):
        game.play(f"step {BOARD}{name}")
        assert scene.kind == "opportunity-fire"
        return game.rules.standing_answer(game.table, game.decision, orders)

    scene.play("play lets-get-em", "move meca-1")
    orders = Orders(decline_move=game.view("militia").moves)
    game.play(step("B1"))
    scene.play("stop", "move meca-2")
    assert step("B2") is None


def test_a_card_offered_in_a_window_is_previewed_as_played():
    scene = position("abrams A1 se, destroyer D1 sw", militia="fire, critical-hit", draws="tn 9")
    scene.play("play fire", "fire abrams destroyer")
    assert scene.kind == "critical-hit"
    aids = scene.game.rules.aids(scene.game.table, scene.game.decision)
    assert [preview.sums[0].total for preview in (aids.preview, aids.offers[0].preview)] == [5, 5 + 2]


def test_a_block_that_cannot_be_played_comes_with_the_whole_sentence():
    def notice(scene):
        aids = scene.game.rules.aids(scene.game.table, scene.game.decision)
        return next(aid.notice for aid in aids.blocks if aid.block == "fire")

    assert notice(position("mg A1", militia="fire")) == "Fire cannot be played now. No target."
    drawing = position("mg A1, meca B1", militia="fire", refill=True)
    assert notice(drawing) == "Fire cannot be played now. Draw back up to 4 cards. To pass, you must not draw."


def test_each_way_of_firing_at_one_target_has_its_own_label():
    game = position("mg A1, meca B1", militia="fire").play("play fire").game
    labels = [game.rules.label(game.table, game.decision, choice) for choice in game.decision.choices]
    assert labels == ["Fire MG at MECA", "Fire MG at MECA with Suppression"]
