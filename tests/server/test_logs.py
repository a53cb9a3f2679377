from random import Random

import pytest

import holotable
from holotable.server.logs import Log
from tests.suite import kit
from tests.suite.twinning import scenarios_of


@pytest.mark.parametrize("game_id", kit.GAMES)
def test_a_kept_log_is_the_games_own_through_undos_and_take_backs(game_id):
    game, chance, choose = holotable.new(scenarios_of(game_id)[1], seed=1), Random(1), kit.at_random(1)
    logs = {seat: Log(seat) for seat in (None, *game.sides)}
    for number in range(150):
        if game.decision is None:
            break
        place = game.place
        game.play(choose(game))
        if number % 40 == 39 and game.decision:
            game.take_back(place)
        for _ in range(chance.choice([1, 1, 1, 4])):
            assert all(log.read(game.record.steps) == game.events(seat) for seat, log in logs.items())
            if game.can_undo and chance.random() < 0.3:
                game.undo()
