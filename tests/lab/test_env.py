import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import holotable
from holotable.engine.catalog import rulesets
from holotable.lab import env as module
from holotable.lab.observing import MORE

FIRSTS = [[each for each in holotable.scenarios() if each.startswith(f"{game}/")][1] for game in rulesets()]
# Advice that does not fit a game of turns whose observation is a dictionary.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


@pytest.mark.parametrize("scenario", FIRSTS)
def test_pettingzoos_own_tests_pass(scenario):
    api_test(holotable.env(scenario), num_cycles=300)
    seed_test(lambda: holotable.env(scenario), num_cycles=100)


@pytest.mark.parametrize("scenario", FIRSTS)
def test_it_plays_the_seeds_game_shows_no_secret_and_pays_the_winner(scenario):
    env, game, chance = holotable.env(scenario), holotable.new(scenario, seed=3), np.random.default_rng(0)
    env.reset(seed=3)
    paid = {}
    for count, agent in enumerate(env.agent_iter()):
        seen, reward, is_over, _, info = env.last()
        if is_over:
            paid[agent] = reward
            env.step(None)
            continue
        assert (agent, info["choices"]) == (game.decision.seat, [str(each) for each in game.decision.choices])
        if count % 10 == 0:
            real, env.game = env.game, env.game.sample(count)
            assert all(np.array_equal(seen[name], part) for name, part in env.observe(agent).items())
            env.game = real
        action = chance.choice(np.flatnonzero(seen["action_mask"]))
        game.play(info["choices"][action])
        env.step(action)
    winner = game.result.winner
    assert paid == {side: 0 if winner is None else 1 if side == winner else -1 for side in game.sides}


def test_a_masked_action_is_refused_and_a_long_list_comes_in_pages(monkeypatch):
    env = holotable.env("night-of-man/the-warehouse")
    env.reset(seed=1)
    with pytest.raises(holotable.IllegalChoice, match="action mask"):
        env.step(MORE)
    while len(keys := env.last()[4]["choices"]) < 4:
        env.step(0)
    monkeypatch.setattr(module, "CHOICES", 3)
    env.step(MORE)
    assert env.last()[4]["choices"] == keys[3:6]
