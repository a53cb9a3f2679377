"""How each side's dice and cards fell, against what was to be expected."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import sqrt
from statistics import NormalDist, fmean, pvariance

from msgspec import Struct


class Trial(Struct, frozen=True):
    """One die or card: what it gave, among all that it could equally have given. More is better for the side."""

    side: str
    what: str
    got: int
    among: tuple[int, ...]


class Tally(Struct):
    """All of a side's trials of one kind."""

    what: str
    trials: int
    # Whether `got` counts successes; otherwise it adds up values.
    is_count: bool
    got: int
    expected: float
    # The share of games that would have gone worse, by the normal approximation.
    percentile: float


class Luck(Struct):
    side: str
    # As a tally's, with every trial weighing the same.
    percentile: float
    tallies: list[Tally]


def summarise(trials: Iterable[Trial], sides: Iterable[str]) -> list[Luck]:
    """For each of these sides, even one that has drawn nothing."""
    by_side: dict[str, dict[str, list[Trial]]] = defaultdict(lambda: defaultdict(list))
    for trial in trials:
        if _moments(trial.among)[1]:
            by_side[trial.side][trial.what].append(trial)
    return [_luck(side, by_side[side]) for side in sides]


def _luck(side: str, kinds: dict[str, list[Trial]]) -> Luck:
    trials = [trial for kind in kinds.values() for trial in kind]
    surplus = sum((trial.got - mean) / sqrt(variance) for trial in trials for mean, variance in [_moments(trial.among)])
    return Luck(side, _percentile(surplus, len(trials)), [_tally(what, kinds[what]) for what in sorted(kinds)])


def _tally(what: str, trials: Sequence[Trial]) -> Tally:
    means, variances = zip(*(_moments(trial.among) for trial in trials), strict=True)
    got, is_count = sum(trial.got for trial in trials), all(set(trial.among) == {0, 1} for trial in trials)
    return Tally(what, len(trials), is_count, got, sum(means), _percentile(got - sum(means), sum(variances)))


def _percentile(surplus: float, variance: float) -> float:
    return NormalDist().cdf(surplus / sqrt(variance)) if variance else 0.5


@lru_cache(maxsize=256)
def _moments(among: tuple[int, ...]) -> tuple[float, float]:
    return fmean(among), pvariance(among)
