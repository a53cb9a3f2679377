"""What standing orders and a clock answer at the chapters' decisions."""

import pytest

from tests.games.centurion.chapters.kit import arrive, filled, hiding, shelled
from tests.games.centurion.chapters.test_air_defence import launched
from tests.games.centurion.chapters.test_strafing_and_bombing import bomb
from tests.games.centurion.kit import battle, position
from tests.games.centurion.screen.test_conditions import default, standing


def at(scene, kind):
    assert scene.until(kind)
    return scene.game


def test_a_hidden_watcher_ambushes_or_stays_hidden_as_ordered():
    scene = position("bulwark 0510 s", "lupis 0513 v=2", chapters="hidden", edit=hiding("B1"))
    game = at(scene.play("watch B1", "move U1 at 2", "step 0512"), "ambush")
    assert [standing(game, ambush=order) for order in ("ask", "auto", "never")] == [None, "reveal B1", "done revealing"]
    assert standing(game, ambush="auto", opportunity="never") == default(game) == "done revealing"
    assert [standing(game, hushed=move) for move in ("1 U1", "2 U1")] == ["done revealing", None]


def test_no_order_decides_whether_to_come_out_for_the_combat_phase():
    game = at(battle("bulwark 0510 s", "lupis 0513", chapters="hidden", edit=hiding("B1")), "ambush")
    assert standing(game, ambush="auto") is standing(game, ambush="never") is None


def test_return_fire_is_given_held_or_held_for_one_run():
    game = at(bomb("augustus 1012"), "flak")
    assert standing(game) is None and standing(game, flak="auto").startswith("flak G1")
    assert standing(game, flak="never") == standing(game, hushed="1 FTR1") == default(game) == "decline"


def test_a_hit_is_shifted_for_a_player():
    scene = battle("liberator 0510", "horatius 0505 s", scenario={"grades": {"renegade": "elite"}})
    scene.declare("L1", "150mm H1 heap").until("shift", dice=[1, 9, 1])
    assert standing(scene.game) is None
    assert standing(scene.game, shifts="auto") == default(scene.game) == "column 2"


def test_a_mission_is_observed_by_an_order_or_a_clock():
    game = at(shelled("hafe-i", 1010, "badger 1010"), "observer")
    assert standing(game) is None and standing(game, observers="auto") == default(game) == "observe D1"


def test_smoke_can_be_left_unlaid():
    game = at(battle("liberator 0510", chapters="smoke"), "smoke")
    assert (standing(game), standing(game, smoke="never"), default(game)) == (None, "done smoking", "done smoking")


@pytest.mark.parametrize(
    ("staged", "answer"),
    [
        (lambda: at(bomb("horatius 1010"), "bombs"), "bomb hafe-i"),
        (lambda: arrive(filled(launched()), "target", turn=4).game, "attack G1"),
    ],
)
def test_a_clock_wastes_no_bomb_or_javelin(staged, answer):
    assert default(staged()) == answer
