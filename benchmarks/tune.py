"""Tunes the veteran's weights by self-play: python -m benchmarks.tune LOG SCENARIO... --games N

In each game every side plays, without search, by the best weights so far, each scaled at random. A side's strength is
fitted as a parabola in the logarithm of each weight, and the tops of the parabolas are the new best. It starts from
the veteran's present weights, and leaves them only as far as the games give cause. The games are kept in LOG, so a run
goes on from the last. It ends by printing the figures for the game's `data/computer.toml`.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np
import typer
from msgspec import Struct
from msgspec.structs import asdict, replace
from numpy.typing import NDArray

import holotable
from holotable.bots.regular import RegularBot
from holotable.engine.catalog import find_edition
from holotable.engine.ruleset import Ruleset
from holotable.engine.weights import BaseWeights

# Seeds below this are left for measuring.
FIRST_SEED = 1_000_000
REFIT_EVERY = 50
# In doublings: the spread of the trials, and how far a weight may go from where it starts.
SPREAD, FARTHEST = 1.0, 3.0
# What is believed beforehand, in chances of winning: the slope for a doubling, the bend, and how sure that is.
SLOPE, BEND, BEND_DOUBT = 0.012, 0.009, 0.005
NOISE = 0.4

Vector = NDArray[np.float64]


class Trial(Struct):
    scenario: str
    # Each side's.
    weights: list[dict[str, float]]
    # For the first side: 1, 0.5 or 0, and its lead in points.
    score: float
    lead: int


class Tuner:
    def __init__(self, rules: Ruleset[Any, Any]) -> None:
        self.rules = rules
        kind: Any = msgspec.inspect.type_info(rules.types.weights)
        present = asdict(rules.levels["veteran"])
        # A weight of 0 has no scale, and stays.
        fields = [each for each in kind.fields if present[each.name] and each.name not in BaseWeights.__struct_fields__]
        self.names = [each.name for each in fields]
        self.usual = np.array([present[name] for name in self.names], dtype=float)
        self.most = np.minimum(
            FARTHEST, np.log2([getattr(each.type, "le", 0) or np.inf for each in fields] / self.usual)
        )

    def weights(self, doublings: Vector) -> dict[str, float]:
        return {name: float(f"{value:.3g}") for name, value in zip(self.names, self.usual * 2**doublings, strict=True)}

    def play(self, scenario: str, seed: int, centre: Vector) -> Trial:
        game, random = holotable.new(scenario, seed=seed, record=False), np.random.default_rng(seed)
        tried = [self.weights(np.clip(random.normal(centre, SPREAD), -FARTHEST, self.most)) for _ in game.sides]
        bots = {
            side: RegularBot(seed, replace(self.rules.levels["veteran"], breadth=1, **weights))
            for side, weights in zip(game.sides, tried, strict=True)
        }
        while decision := game.decision:
            game.play(bots[decision.side].choose(game))
        assert game.result is not None
        winner, scores, first = game.result.winner, game.result.scores, game.sides[0]
        lead = scores[first] - sum(scores[side] for side in game.sides[1:])
        return Trial(scenario, tried, 0.5 if winner is None else float(winner == first), lead)

    def fit(self, trials: Sequence[Trial]) -> tuple[Vector, Vector]:
        """Each weight's best doubling, and the gain that the fit expects of it."""
        count, scenarios = len(self.names), sorted({trial.scenario for trial in trials})
        rows = np.zeros((len(trials), 2 * count + len(scenarios)))
        for row, trial in zip(rows, trials, strict=True):
            row[2 * count + scenarios.index(trial.scenario)] = 1
            for sign, named in zip((1, -1), trial.weights, strict=False):
                doublings = np.nan_to_num(np.log2([named.get(name, np.nan) for name in self.names] / self.usual))
                row[: 2 * count] += sign * np.concatenate([doublings, -(doublings**2)])
        believed = np.repeat([0, BEND, 0.5], [count, count, len(scenarios)])
        firmness = (NOISE / np.repeat([SLOPE, BEND_DOUBT, 1], [count, count, len(scenarios)])) ** 2
        found = np.linalg.solve(rows.T @ rows + np.diag(firmness), rows.T @ _merits(trials) + firmness * believed)
        slopes, bends = found[:count], np.maximum(BEND, found[count : 2 * count])
        best = np.clip(slopes / bends / 2, -FARTHEST, self.most)
        return best, slopes * best - bends * best**2


def _merits(trials: Sequence[Trial]) -> Vector:
    """Half the score and half the lead's rank in its scenario, as the lead tells more of a game than who won it."""
    merits = np.array([trial.score for trial in trials], dtype=float)
    for scenario in {trial.scenario for trial in trials}:
        places = [place for place, trial in enumerate(trials) if trial.scenario == scenario]
        leads = np.array([trials[place].lead for place in places])
        ordered = np.sort(leads)
        ranks = (ordered.searchsorted(leads, "left") + ordered.searchsorted(leads, "right")) / (2 * len(places))
        merits[places] += (ranks - 0.5) * 0.8 - (merits[places] - 0.5) * 0.4 * bool(np.ptp(leads))
    return merits


def main(log: Path, scenarios: list[str], games: Annotated[int, typer.Option(help="In all, with LOG's.")] = 0) -> None:
    tuner = Tuner(find_edition(scenarios[0], {}).rules)
    log.touch()
    trials = msgspec.json.Decoder(Trial).decode_lines(log.read_bytes())
    centre = tuner.fit(trials)[0]
    for number in range(len(trials), games):
        trials.append(tuner.play(scenarios[number % len(scenarios)], FIRST_SEED + number, centre))
        with log.open("ab") as file:
            file.write(msgspec.json.encode(trials[-1]) + b"\n")
        if len(trials) % REFIT_EVERY == 0:
            centre = tuner.fit(trials)[0]
    best, gains = tuner.fit(trials)
    print(f"# After {len(trials):,} games. The fit expects {gains.sum():+.0%} of them.\n[veteran]")
    for (name, value), usual, gain in zip(tuner.weights(best).items(), tuner.usual, gains, strict=True):
        print(f"{name} = {value}  # {usual:g} before; {gain:+.1%}")


if __name__ == "__main__":
    typer.run(main)
