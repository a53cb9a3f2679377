"""The specification's three tables of odds for a fresh deck, in percent."""

import pytest

from holotable.games.night_of_man import odds
from tests.games.night_of_man.kit import position

FRESH = odds.pool_for(position("mg A1").game.table, None)


@pytest.mark.rule("fire.he-hit", "assault.hits")
@pytest.mark.parametrize(
    ("in_assault", "hits", "percents"),
    [
        (False, 1, [40, 64, 79, 88, 93, 96]),
        (False, 2, [0, 16, 35, 53, 67, 78]),
        (False, 3, [0, 0, 6, 17, 31, 46]),
        (True, 1, [60, 84, 94, 98, 99, 100]),
    ],
)
def test_the_odds_of_he_hits_for_one_to_six_cards(in_assault, hits, percents):
    assert [round(100 * sum(odds.hit_counts(FRESH, cards, in_assault)[hits:])) for cards in range(1, 7)] == percents


@pytest.mark.rule("ap.to-hit", "ap.miss", "ap.moving")
@pytest.mark.parametrize(
    ("moving", "percents"),
    [
        (False, [94, 92, 90, 86, 80, 72, 62, 50, 38, 28, 18, 10, 4]),
        (True, [70, 68, 68, 64, 60, 54, 46, 38, 28, 20, 14, 8, 2]),
    ],
)
def test_the_odds_of_reaching_a_tn_from_minus_two_to_ten(moving, percents):
    misses = [odds.shot_effects(FRESH, needed, moving, 0, 0)["miss"] for needed in range(-2, 11)]
    assert [round(100 * (1 - miss)) for miss in misses] == percents


@pytest.mark.rule("ap.penetrate", "ap.words")
def test_the_odds_that_a_hit_destroys_for_apf_less_af_from_minus_five_to_four():
    kills = [odds.bonus_effects(FRESH, lead, 0)["penetrate"] for lead in range(-5, 5)]
    assert [round(100 * kill) for kill in kills] == [4, 6, 10, 18, 30, 46, 60, 72, 80, 86]


def test_the_destroyers_shot_of_the_books_example_kills_half_the_time_from_the_front():
    assert round(100 * odds.shot_effects(FRESH, 3, False, 6, 4)["penetrate"]) == 50
