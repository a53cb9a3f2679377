"""Drafts of fire orders, previews, sight and standing orders."""

import pytest

from holotable.games.centurion.screen.orders import Orders
from tests.games.centurion.kit import battle
from tests.games.centurion.screen.staging import ask, play, stage, unit

TANKS = [[unit("liberator", "0305", "se"), unit("liberator", "0304", "se")]]
TARGETS = [[unit("aeneas", "0706", "nw"), unit("aeneas", "0705", "nw")]]
TO_FIRE = ("move-last", "hold A1", "hold A2", "hold L1", "hold L2", "done painting", "done painting", "done firing")


@pytest.fixture
def game(tmp_path):
    return stage(tmp_path, TANKS, TARGETS, *TO_FIRE, draws=[10, 10, 10, 1, 9])


def declared(game, **fields):
    return ask(game, "declaration", **{"draft": [], **fields}).declaration


def test_a_platoon_is_put_on_one_target_and_declared_as_one_plan(game):
    draft = declared(game, redo=["L1", "L2"], target="A2")
    assert {order.unit: order.targets for order in draft.orders} == {"L1": ["A2"], "L2": ["A2"]}
    play(game, *draft.plan)
    assert game.decision.kind in ("resolve", "hit-order")
    assert all({shot.target for shot in game.table.units[name].now.shots} == {"A2"} for name in ("L1", "L2"))


def test_a_draft_keeps_only_what_the_rules_allow(game):
    keys = ["shoot L1 150mm A1 apds", "shoot L1 50mm A2 hh", "shoot L1 150mm A1 heap", "shoot L1 tvlg-4 A2", "nonsense"]
    (order,) = declared(game, draft=keys).orders
    assert order.choices == ["fire L1", keys[0], keys[3], "declare"]


def test_each_weapon_is_set_apart_and_missiles_may_take_a_second_target(game):
    batteries = {each.weapon: each for each in declared(game, draft=["shoot L1 150mm A1 apds"]).batteries}
    settings = {name: [(each.label, each.target) for each in battery.settings] for name, battery in batteries.items()}
    assert settings["50mm"] == [("HEAP", "A1"), ("APDS", "A1"), ("HH", "A1")]
    assert settings["tvlg"] == [("Fire 1", "A1"), ("Fire 2", "A1"), ("Fire 1", "A2"), ("Fire 2", "A2")]
    for battery in batteries.values():
        for setting in battery.settings:
            play(game.copy(), "fire L1", *setting.keys, "declare")


def test_last_turns_fire_can_be_ordered_again(game):
    shots = ["shoot L2 150mm A2 heap", "shoot L2 50mm A2 hh", "shoot L2 laser-5/6 A2"]
    assert not declared(game).may_repeat
    play(game, "fire L2", *shots, "declare", "done firing", *TO_FIRE)
    assert declared(game).may_repeat
    assert declared(game, redo=["L1", "L2"], repeat=True).plan == ["fire L2", *shots, "declare", "done firing"]


def test_a_preview_gives_the_sum_and_the_chance_painted_and_unpainted(game):
    shown = ask(game, "preview", unit="L1", target="A1", round="laser-5/6").preview
    # Range 4, and the Aeneas's front shield of 60.
    assert [term.value for term in shown.sum.terms] == [10, -6]
    assert (shown.chance, shown.note) == (0.4, "90% painted, 40% unpainted.")
    assert [(each.section, each.chance) for each in shown.sections] == [("front", 0.7), ("turret", 0.3)]
    behind = ask(game, "preview", unit="L1", target="A1", round="laser-5/6", hex=806, facing=5).preview
    assert (behind.range, behind.section, behind.sum.total) == (1, "stern", 6)


def test_a_unit_that_is_out_of_play_has_no_preview_from_any_hex():
    scene = battle("wolverine 0510", "squad 0508, lupis 0101", options={"remove_squad_at_five": "yes"})
    assert ask(scene.game, "preview", unit="S1", target="W1", hex=509).preview
    scene.declare("W1", "ap-laser S1").resolve(1, 8)
    assert scene.at("S1") == "eliminated"
    assert ask(scene.game, "preview", unit="S1", target="W1", hex=509).preview is None


@pytest.mark.parametrize("column", [1, 5])
def test_a_previewed_column_is_what_the_hit_then_does(tmp_path, column):
    game = stage(tmp_path, TANKS, TARGETS, *TO_FIRE, draws=[1, 10, column])
    shown = ask(game, "preview", unit="L1", target="A1", round="50mm hh").preview.columns[column - 1]
    play(game, "fire L1", "shoot L1 50mm A1 hh", "declare", "done firing")
    cues = [event.cue for event in game.events(None) if event.cue]
    assert [cue.marked for cue in cues if cue.kind == "hit"] == [shown.marked]
    assert [box for cue in cues if cue.kind == "widow" for box in cue.marked] == shown.widowed
    assert len(shown.marked) == (5 if column == 1 else 6)


def test_sight_names_the_hex_that_blocks_and_tells_dead_zones_apart(game):
    from_below = {each.hex: each for each in ask(game, "sight", hex=1106).sight.blocked}
    assert (from_below[1112].by, from_below[1112].reason) == (1108, "Sight is blocked by the heavy woods in 1108.")
    assert 1108 not in from_below
    from_above = {each.hex: each for each in ask(game, "sight", hex=804).sight.blocked}
    assert from_above[1210].is_dead_zone and not from_below[1112].is_dead_zone
    arc = ask(game, "sight", hex=806, facing=0).sight.arc
    assert {805, 906, 706} <= set(arc) and not {807, 907, 707} & set(arc)


def standing(game, **orders):
    answer = game.rules.standing_answer(game.table, game.decision, Orders(**orders))
    return answer and answer.key


def test_opportunity_fire_is_asked_about_unless_an_order_covers_it(tmp_path):
    keys = ("move-first", "watch L1", "watch L2", "move A1 at 1", "step 0605")
    game = stage(tmp_path, TANKS, TARGETS, *keys)
    assert standing(game) is None and standing(game, hushed="1 A2") is None and standing(game, hushed="2 A1") is None
    assert standing(game, opportunity="never") == standing(game, hushed="1 A1") == "decline"
    assert game.is_legal(standing(game, opportunity="auto"))
    game.play("fire L1")
    assert standing(game) is None and standing(game, opportunity="auto").startswith("shoot L1")


def test_vulcans_and_the_order_of_hits_follow_their_own_orders(tmp_path):
    salvo = ("fire A1", "shoot A1 tvlg-4 L1", "declare")
    mine = ("fire L1", "shoot L1 150mm A1 heap", "shoot L1 50mm A1 heap", "declare", "done firing", "done firing")
    game = stage(tmp_path, TANKS, TARGETS, *TO_FIRE[:-1], *salvo, *mine, draws=[1, 1, 1, 1, 10])
    assert standing(game, resolution="auto") is None and standing(game, vulcans="auto") == "engage 1"
    game.play("engage 1")
    assert standing(game, vulcans="auto") == "intercept"
    game.play("intercept")
    # The shallower shape goes first.
    assert standing(game, vulcans="auto") is None and standing(game, resolution="auto") == "land 1"
