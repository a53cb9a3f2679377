"""Trains a small policy through the PettingZoo environment, against a random player, and then measures it.

    python examples/train_policy.py [SCENARIO] [SECONDS]

The policy has a weight for each word of a choice's key, in each of a few contexts, such as the turn and where the last
unit named stands. It is trained by REINFORCE, on the result and on changes in the lead, and plays either side.
"""

import sys
from itertools import count
from time import process_time
from typing import Any

import numpy as np
from numpy.typing import NDArray

import holotable

WEIGHTS = 2**20
RATE = 0.2
# A choice is credited with what follows it, less so for each later turn.
DISCOUNT = 0.7
# What a point of lead and a point's worth of damage count for, beside 1 for a win.
LEAD, DAMAGE = 0.02, 0.1
TEST_GAMES = 200
# No training game has a seed this high.
TEST_SEEDS = 10**9

Floats = NDArray[np.float64]
Features = NDArray[np.int64]


class Policy:
    def __init__(self) -> None:
        self.weights, self.squares = np.zeros(WEIGHTS), np.ones(WEIGHTS)
        # The usual return for each side and turn, so that only a surprise teaches.
        self.baselines: dict[tuple[str, int], float] = {}

    def play(self, env: Any, side: str, seed: int, is_training: bool = False) -> float:
        """One game, and its reward. Only in training does it try choices that it thinks less of."""
        chance, place = np.random.default_rng(seed), 0
        steps: list[tuple[int, float, Features, Floats]] = []
        env.reset(seed=seed)
        for agent in env.agent_iter():
            if env.terminations[agent]:
                break
            if agent != side:
                env.step(chance.integers(len(env.infos[agent]["choices"])))
                continue
            seen = env.observe(agent)
            rows, choices = seen["observation"], seen["choices"][seen["action_mask"] == 1]
            places = places_of(rows, choices[:, 2], place)
            features = features_of(choices, int(rows[0, 1]), int(rows[0, 2]), places)
            worths = self.weights[features].sum(axis=1)
            action = int((worths + is_training * chance.gumbel(size=len(worths))).argmax())
            odds, place = np.exp(worths - worths.max()), places[action]
            steps.append((int(rows[0, 2]), lead(rows), features, (np.arange(len(odds)) == action) - odds / odds.sum()))
            env.step(action)
        reward: float = env.rewards[side]
        if is_training and steps:
            self.learn(side, steps, reward + lead(env.observe(side)["observation"]))
        return reward

    def learn(self, side: str, steps: list[tuple[int, float, Features, Floats]], last: float) -> None:
        """Each step has its turn, the lead before it, its features, and the way to make its choice likelier."""
        gain, later, changes = 0.0, steps[-1][0], []
        for turn, before, features, slopes in reversed(steps):
            gain, last, later = last - before + gain * DISCOUNT ** (later - turn), before, turn
            baseline = self.baselines.get((side, turn), 0.0)
            self.baselines[side, turn] = baseline + 0.002 * (gain - baseline)
            changes.append(np.repeat((gain - baseline) * slopes, features.shape[1]))
        touched, slots = np.unique(np.concatenate([step[2].ravel() for step in reversed(steps)]), return_inverse=True)
        gradient = np.bincount(slots, np.concatenate(changes))
        # AdaGrad, as some features are far commoner than others.
        self.squares[touched] += gradient**2
        self.weights[touched] += RATE * gradient / np.sqrt(self.squares[touched])


def lead(rows: NDArray[np.float32]) -> float:
    return float(LEAD * (rows[0, 3] - rows[0, 4]) - DAMAGE * (rows[1:, 0] * (1 - rows[1:, 4])) @ rows[1:, 5])


def places_of(rows: NDArray[np.float32], names: NDArray[np.int16], last: int) -> Features:
    """Where the unit that each choice names stands, as one number. If it names none, `last`."""
    known = {int(row[6]): int(2 * row[2]) * 256 + int(2 * row[3]) for row in rows[1:][rows[1:, 0] != 0].tolist()}
    return np.array([known.get(name, last) for name in names.tolist()])


def features_of(choices: NDArray[np.int16], side: int, turn: int, places: Features) -> Features:
    """Each row of `choices` is the decision's kind, the choice's verb, and its further words."""
    words = choices[:, :5].astype(np.int64)
    plain = words[:, :1] * 7919 + words[:, 1:2] * 104_729 + words[:, 1:] * 31 * np.arange(4) + np.arange(4)
    contexts = (0, 1 + side + 2 * turn, 1000 + side + 2 * places[:, None])
    features: Features = np.hstack([plain + 15_485_863 * each for each in contexts]) % WEIGHTS
    return features


def win_rate(policy: Policy, env: Any, games: int) -> float:
    sides = env.possible_agents
    return sum(policy.play(env, sides[n % len(sides)], TEST_SEEDS + n) > 0 for n in range(games)) / games


def main(scenario: str = "night-of-man/first-contact", seconds: str = "180", *, games: int = TEST_GAMES) -> None:
    env, policy = holotable.env(scenario), Policy()
    print(f"Untrained, it wins {win_rate(policy, env, games):.0%} of {games} games, on alternate sides.")
    end = process_time() + float(seconds)
    for seed in count():
        policy.play(env, env.possible_agents[seed % len(env.possible_agents)], seed, is_training=True)
        if process_time() > end:
            break
    print(f"After {seed + 1} games of training, it wins {win_rate(policy, env, games):.0%}.")


if __name__ == "__main__":
    main(*sys.argv[1:3])
