"""What a job's games add up to."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist

from msgspec import Struct

from holotable.lab.job import Job
from holotable.lab.playing import Outcome

Z = NormalDist().inv_cdf(0.975)
DRAW = "draw"
# A scenario is fair if the interval of a side's score reaches into this.
FAIR = (0.45, 0.55)


class Share(Struct, frozen=True):
    """A rate with its 95% Wilson interval."""

    rate: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.rate:.0%} ({self.low:.0%} to {self.high:.0%})"


def share(count: float, games: int) -> Share:
    if not games:
        return Share(0, 0, 1)
    middle = (count + Z * Z / 2) / (games + Z * Z)
    reach = Z * sqrt(count * (games - count) / games + Z * Z / 4) / (games + Z * Z)
    return Share(count / games, max(0, middle - reach), min(1, middle + reach))


class Standing(Struct):
    """How a side, or a bot on both sides, did. The score counts a draw as half a win."""

    name: str
    wins: int
    win_rate: Share
    score: Share


class Figures(Struct):
    """Of one variant. Rates leave out the games that failed."""

    label: str
    games: int
    failed: int
    draws: int
    # By id, with "opfor" where it won any.
    sides: dict[str, Standing]
    # Only where sides are swapped, in the order given.
    bots: list[Standing]
    # By winner, how often each reason was given.
    endings: dict[str, dict[str, int]]
    turns: dict[int, int]


class Tally:
    def __init__(self, job: Job, variant: int) -> None:
        self._job, self._variant = job, variant
        self._sides = job.edition(variant).sides
        self._failed = 0
        self._endings: dict[str, Counter[str]] = {}
        self._bots: Counter[int] = Counter()
        self._turns: Counter[int] = Counter()

    def add(self, outcome: Outcome) -> None:
        if outcome.result is None:
            self._failed += 1
            return
        winner = outcome.result.winner or DRAW
        self._endings.setdefault(winner, Counter())[outcome.result.reason] += 1
        self._turns[outcome.turns] += 1
        if winner in self._sides:
            self._bots[list(self._sides).index(winner) ^ outcome.trial.is_swapped] += 1

    def figures(self) -> Figures:
        wins = Counter({winner: reasons.total() for winner, reasons in self._endings.items()})
        games, draws = wins.total(), wins.pop(DRAW, 0)

        def standing(name: str, won: int) -> Standing:
            return Standing(name, won, share(won, games), share(won + draws / 2, games))

        names = self._sides | {other: other.upper() for other in sorted(wins.keys() - self._sides)}
        return Figures(
            label=self._job.variants[self._variant].label,
            games=games,
            failed=self._failed,
            draws=draws,
            sides={side: standing(name, wins[side]) for side, name in names.items()},
            bots=[standing(name, self._bots[place]) for place, name in enumerate(self._job.bots) if self._job.swap],
            endings={winner: dict(reasons.most_common()) for winner, reasons in sorted(self._endings.items())},
            turns=dict(sorted(self._turns.items())),
        )


def add_up(job: Job, outcomes: Iterable[Outcome]) -> list[Figures]:
    tallies = [Tally(job, variant) for variant in range(len(job.variants))]
    for outcome in outcomes:
        tallies[outcome.trial.variant].add(outcome)
    return [tally.figures() for tally in tallies]
