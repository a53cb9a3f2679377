"""The recruit misses a chance now and then, and no more than that."""

import holotable
from tests.games.night_of_man.kit import position

LAPSE = "It overlooks the chance"


def test_having_passed_once_it_does_not_pass_for_the_rest_of_the_turn():
    def passes(recruit):
        game, count = position("mg A1, meca N14", militia="move").game, 0
        while count < 5 and recruit.prefer(game).why == LAPSE:
            count += 1
            # The same choices, an impulse of each side later.
            game.table.state.impulses += 2
        return count

    counts = [passes(holotable.bot("recruit", seed)) for seed in range(24)]
    assert 0 < max(counts) < 5


def test_it_never_forgets_a_move_that_it_has_spent_a_card_on():
    game = position("mg B2 shaken, meca F2", militia="move", board=".\n.\n.w").play("play move").game
    assert all(holotable.bot("recruit", seed).prefer(game).why != LAPSE for seed in range(40))
    assert game.rules.default_answer(game.table, game.decision).key == "stop"


def test_it_has_one_chance_an_impulse_to_lapse_and_none_at_the_draw():
    game = position("mg A1, meca N14", militia="move", refill=True).game
    assert all(holotable.bot("recruit", seed).prefer(game).why != LAPSE for seed in range(40))
    assert game.rules.default_answer(game.table, game.decision).key == "pass"
