"""Point 6: previewed odds agree with the frequencies of the resolving code."""

from collections import Counter
from math import sqrt

import pytest

from tests.suite import kit

TRIALS = 2500
STANDARD_ERRORS = 3.5


@pytest.mark.parametrize(
    ("game_id", "name"), [(game, name) for game in kit.GAMES for name in kit.own(game, "odds_cases").CASES]
)
def test_previewed_odds_are_the_frequencies(game_id, name):
    case = kit.own(game_id, "odds_cases").CASES[name]()
    assert len(case.previewed) > 1
    assert sum(case.previewed.values()) == pytest.approx(1)
    counts = Counter(case.resolve(case.game.sample(seed, record=False)) for seed in range(TRIALS))
    assert set(counts) <= set(case.previewed)
    for outcome, chance in case.previewed.items():
        margin = STANDARD_ERRORS * sqrt(chance * (1 - chance) / TRIALS)
        assert counts[outcome] / TRIALS == pytest.approx(chance, abs=margin), outcome
