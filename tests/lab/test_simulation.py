import pytest

import holotable
from holotable.lab.simulation import prepare

SCENARIO = "night-of-man/the-plateau"


def test_a_game_depends_on_its_own_seed_alone():
    outcomes = list(prepare(SCENARIO, ["random", "random"], 10, {}).run(4, jobs=1))
    assert [(each.number, each.seed) for each in outcomes] == [(1, 10), (2, 11), (3, 12), (4, 13)]
    assert len({each.decisions for each in outcomes}) > 1
    (alone,) = prepare(SCENARIO, ["random", "random"], 12, {}).run(1, jobs=1)
    assert (alone.decisions, alone.result) == (outcomes[2].decisions, outcomes[2].result)


def test_workers_give_the_same_outcomes_in_the_same_order():
    simulation = prepare(SCENARIO, ["random", "random"], 0, {"shuffle": "stacked"})
    assert list(simulation.run(4, jobs=2)) == list(simulation.run(4, jobs=1))


def test_options_reach_the_games():
    plain, stacked = (prepare(SCENARIO, ["random", "random"], 0, each) for each in ({}, {"shuffle": "stacked"}))
    assert list(plain.run(2, jobs=1)) != list(stacked.run(2, jobs=1))


def test_bots_are_seated_in_the_order_of_the_sides():
    assert prepare(SCENARIO, ["regular", "random"], 0, {}).bots == {"militia": "regular", "killers": "random"}


@pytest.mark.parametrize(
    ("bots", "options", "message"),
    [
        (["random"], {}, "one bot for each side, in the order militia,killers"),
        (["random", "randon"], {}, "Did you mean 'random'"),
        (["random", "random"], {"retreet": "direct"}, "Did you mean 'retreat'"),
    ],
)
def test_mistakes_are_found_before_any_game_is_played(bots, options, message):
    with pytest.raises(holotable.HolotableError, match=message):
        prepare(SCENARIO, bots, 0, options)
