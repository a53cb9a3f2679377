"""Trains a small policy through the PettingZoo environment, against a random player, and then measures it.

    python examples/train_policy.py [SCENARIO] [SECONDS]

The policy has a weight for each word of a choice's key, as it appears after each kind of decision and verb. It is
trained by REINFORCE, and plays either side.
"""

import sys
from itertools import count
from time import process_time
from typing import Any

import numpy as np
from numpy.typing import NDArray

import holotable

WEIGHTS = 2**18
RATE = 0.15
TEST_GAMES = 200
# No training game has a seed this high.
TEST_SEEDS = 10**9

Floats = NDArray[np.float64]


class Policy:
    def __init__(self) -> None:
        self.weights = np.zeros(WEIGHTS)
        # The usual reward of each side, so that only a surprise teaches.
        self.baselines: dict[str, float] = {}

    def play(self, env: Any, side: str, seed: int) -> tuple[float, Floats]:
        """One game. Returns the reward, and the way to change the weights to make its choices likelier."""
        chance, gradient = np.random.default_rng(seed), np.zeros(WEIGHTS)
        env.reset(seed=seed)
        for agent in env.agent_iter():
            if env.terminations[agent]:
                break
            if agent != side:
                env.step(chance.integers(len(env.infos[agent]["choices"])))
                continue
            seen = env.observe(agent)
            features = self.features(seen["choices"][seen["action_mask"] == 1])
            worths = self.weights[features].sum(axis=1)
            odds = np.exp(worths - worths.max())
            odds /= odds.sum()
            action = chance.choice(len(odds), p=odds)
            np.add.at(gradient, features, ((np.arange(len(odds)) == action) - odds)[:, None])
            env.step(action)
        return env.rewards[side], gradient

    def learn(self, side: str, reward: float, gradient: Floats) -> None:
        baseline = self.baselines.get(side, 0.0)
        self.weights += RATE * (reward - baseline) * gradient / max(1.0, np.abs(gradient).max())
        self.baselines[side] = baseline + 0.02 * (reward - baseline)

    @staticmethod
    def features(choices: NDArray[np.int16]) -> NDArray[np.int64]:
        """Each row is the decision's kind, the choice's verb, and its further words."""
        words = choices[:, :5].astype(np.int64)
        heads = words[:, :1] * 7919 + words[:, 1:2] * 104_729
        features: NDArray[np.int64] = (heads + words[:, 1:] * 31 * np.arange(4) + np.arange(4)) % WEIGHTS
        return features


def win_rate(policy: Policy, env: Any, games: int) -> float:
    sides = env.possible_agents
    return sum(policy.play(env, sides[n % len(sides)], TEST_SEEDS + n // 2)[0] > 0 for n in range(games)) / games


def main(scenario: str = "centurion/contact-on-the-range", seconds: str = "600", *, games: int = TEST_GAMES) -> None:
    env, policy = holotable.env(scenario), Policy()
    print(f"Untrained, it wins {win_rate(policy, env, games):.0%} of {games} games, on alternate sides.")
    end = process_time() + float(seconds)
    for seed in count():
        side = env.possible_agents[seed % len(env.possible_agents)]
        policy.learn(side, *policy.play(env, side, seed))
        if process_time() > end:
            break
    print(f"After {seed + 1} games of training, it wins {win_rate(policy, env, games):.0%}.")


if __name__ == "__main__":
    main(*sys.argv[1:3])
