"""The regular knows only what a player would, and leaves the game as it found it."""

import msgspec
import pytest

import holotable
from holotable.games.night_of_man.tactics import appraisal
from tests.games.night_of_man.tactics.regular import BOT

SCENARIOS = [scenario for scenario in holotable.scenarios() if scenario.startswith("night-of-man/")]
DECISIONS = 80


def candidates(game):
    return game.rules.candidates(game.table, game.decision)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_it_judges_a_sample_as_it_does_the_game_and_changes_nothing(scenario):
    game = holotable.new(scenario, seed=1)
    for number in range(DECISIONS):
        if game.decision is None:
            break
        before = msgspec.json.encode(game.table.state), game.table.chance.counter
        judged = candidates(game)
        assert (msgspec.json.encode(game.table.state), game.table.chance.counter) == before
        assert all(each.why for each in judged)
        # Or else the sample would only be told what the game had worked out.
        appraisal._notes.cache_clear()
        assert candidates(game.sample(number, record=False)) == judged
        game.play(BOT.choose(game))


def test_it_sets_up_on_the_squares_that_it_must_defend():
    game = holotable.new("night-of-man/the-plateau", seed=1)
    while game.decision.kind != "bid":
        game.play(BOT.choose(game))
    assert {"3C2", "3E6", "3B9"} <= {game.table.names[unit.square] for unit in game.table.on_map["militia"]}


def test_it_arms_a_walker_against_the_armor_that_it_will_meet():
    game = holotable.new("night-of-man/the-plateau", seed=1)
    assert "gauss" in BOT.choose(game).key
