"""Standing orders and a clock's answers in the optional chapters, and where players share a side."""

import pytest

import holotable
from holotable.engine.catalog import shipped_edition
from tests.games.centurion.chapters.kit import arrive, filled, hiding, shelled
from tests.games.centurion.chapters.test_air_defence import launched
from tests.games.centurion.chapters.test_hidden import ambush
from tests.games.centurion.chapters.test_quality_and_morale import graded
from tests.games.centurion.chapters.test_strafing_and_bombing import bomb, strafe
from tests.games.centurion.kit import battle, position
from tests.games.centurion.screen.test_conditions import default, standing
from tests.suite import kit


def test_a_hidden_watcher_follows_its_order_while_an_enemy_moves():
    game = ambush(tog="horatius 0513 v=2").play("watch D1", "move H1 at 2", "step 0512").game
    assert standing(game) is standing(game, opportunity="auto") is standing(game, hushed="1 H2") is None
    assert standing(game, ambush="never") == standing(game, hushed="1 H1") == default(game) == "done revealing"
    assert game.is_legal(standing(game, ambush="auto"))
    assert standing(game, ambush="auto", ask_if_tank=True) is None


def test_a_watcher_springs_its_ambush_unless_it_would_then_hold_its_fire():
    scene = position("bulwark 0510 s", "lupis 0513 v=2", chapters="hidden", edit=hiding("B1"))
    game = scene.play("watch B1", "move U1 at 2", "step 0512").game
    assert standing(game, ambush="auto") == "reveal B1"
    assert standing(game, ambush="auto", opportunity="never") == "done revealing"


def test_an_order_answers_for_a_watcher_without_a_shot_so_that_no_pause_betrays_one_with():
    game = ambush(ground="level 3 0512").play("watch D1", "move H1 at 2", "step 0514").game
    assert (standing(game), standing(game, ambush="auto")) == (None, "done revealing")


def test_showing_a_unit_to_paint_or_fire_is_always_asked():
    scene = ambush()
    assert scene.until("ambush") and scene.state.stage == "ambush-painting"
    assert standing(scene.game, ambush="auto") is standing(scene.game, ambush="never") is None


def test_return_fire_follows_its_order_and_a_run_can_be_let_pass():
    scene = strafe("badger 1215 sw")
    assert scene.until("flak") and standing(scene.game) is None
    assert standing(scene.game, flak="never") == standing(scene.game, hushed="1 FTR1") == "decline"
    assert scene.game.is_legal(standing(scene.game, flak="auto"))


def test_an_observer_is_named_by_order():
    scene = shelled("hafe-i", 1010, "horatius 1010", "badger 1003")
    assert scene.until("observer")
    assert (standing(scene.game), standing(scene.game, observers="auto")) == (None, "observe D1")


def test_a_hit_is_shifted_by_order():
    scene = battle("liberator 0515", "horatius 0510 s", scenario=graded("elite")).declare("L1", "laser-5/6 H1")
    assert scene.until("shift", dice=[1, 5, 4]) and standing(scene.game, resolution="auto") is None
    assert standing(scene.game, shifts="auto") in ("column 3", "column 4", "column 5")


def test_smoke_is_declined_by_order():
    scene = arrive(filled(battle("liberator 0515", chapters="smoke")), "smoke", turn=1)
    assert (standing(scene.game), standing(scene.game, smoke="never")) == (None, "done smoking")


def test_a_clock_wastes_no_observer_bomb_or_javelin():
    observing, bombing = shelled("hafe-i", 1010, "badger 1010"), bomb("horatius 1010")
    assert observing.until("observer") and default(observing.game) == "observe D1"
    assert bombing.until("bombs") and default(bombing.game) == "bomb hafe-i"
    assert default(arrive(filled(launched()), "target", turn=4).game) == "attack G1"


def with_everything(scenario):
    """Every chapter on, and as many players as each side takes."""
    edition = shipped_edition(scenario, {})
    options = {
        option.name: max(option.values) if option.name.endswith("players") else "yes"
        for option in edition.rules.options(edition.scenario)
        if option.name.endswith("players") or "yes" in option.values
    }
    return holotable.new(scenario, seed=2, options=options)


@pytest.mark.parametrize("title", ["the-quiet-wood", "eyes-on-the-sky", "hard-landing"])
def test_the_preset_and_the_clock_answer_for_every_seat_of_a_shared_side(title):
    game, choose, answered = with_everything(f"centurion/{title}"), kit.eagerly(2), set()
    preset = game.rules.mail_orders()
    for number, decision in zip(range(500), kit.decisions(game, choose), strict=False):
        answer = game.rules.standing_answer(game.table, decision, preset)
        assert answer is None or game.is_legal(answer.key)
        if number % 5 == 0:
            assert game.is_legal(default(game))
            answered.add(decision.seat)
    assert len(answered) > 2
    assert kit.play_out(game, default).result
