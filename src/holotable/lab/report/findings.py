"""What a report says of each variant, beyond who won."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from statistics import median_low

from msgspec import Struct

from holotable.engine.census import Patch, Spot
from holotable.lab.figures import DRAW, FAIR, Figures
from holotable.lab.following import Detail, Mark
from holotable.lab.job import Job
from holotable.lab.playing import Outcome, begin

Heat = dict[str, dict[Spot, float]]


class UnitLine(Struct):
    """Sums over every unit of one type on one side."""

    side: str
    kind: str
    fielded: int = 0
    price: float = 0
    survived: int = 0
    units: float = 0
    points: float = 0


class Typical(Struct):
    winner: str
    number: int
    turns: int
    reason: str


class Findings:
    def __init__(self) -> None:
        self.units: dict[tuple[str, str], UnitLine] = {}
        self.by_support = 0.0
        self.moves: Heat = defaultdict(lambda: defaultdict(float))
        self.losses: Heat = defaultdict(lambda: defaultdict(float))
        # For each winner, how many games had each length, and the first of them.
        self._lengths: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self._firsts: dict[tuple[str, int], Typical] = {}

    def add(self, outcome: Outcome) -> None:
        if outcome.result:
            winner = outcome.result.winner or DRAW
            self._lengths[winner][outcome.decisions] += 1
            game = Typical(winner, outcome.trial.number, outcome.turns, outcome.result.reason)
            self._firsts.setdefault((winner, outcome.decisions), game)
        if outcome.detail:
            self._follow(outcome.detail)

    def typical(self) -> list[Typical]:
        """For each winner, a game of middling length."""
        return [self._firsts[winner, median_low(each.elements())] for winner, each in sorted(self._lengths.items())]

    def _follow(self, detail: Detail) -> None:
        for service in detail.services:
            line = self.units.setdefault((service.side, service.kind), UnitLine(service.side, service.kind))
            line.fielded += 1
            line.price += service.price
            line.survived += service.strength > 0
            line.units += service.units
            line.points += service.points
        self.by_support += detail.by_support
        _warm(self.moves, detail.moves)
        _warm(self.losses, detail.losses)


def _warm(heat: Heat, marks: Iterable[Mark]) -> None:
    for mark in marks:
        heat[mark.side][mark.x, mark.y] += mark.weight


def ground(job: Job, variant: int) -> list[Patch]:
    """Where players choose the map, this is one of those that they might."""
    game = begin(job, job.trial(variant + 1))
    while game.decision and game.rules.is_setting_up(game.table):
        game.play(game.decision.choices[0])
    census = game.rules.census
    return list(census.ground(game.edition.world, game.view(None))) if census else []


def verdict(job: Job, figures: Figures) -> str:
    """One sentence on what the games show."""
    first = next(iter(figures.sides.values()))
    if not figures.games:
        return "No game came to an end."
    if len(job.bots) == 1:
        return f"{first.name} wins {first.win_rate} of its games."
    if len(set(job.bots)) > 1 and not job.swap:
        return f"{first.name} scores {first.score}. The bots differ, so this does not show whether it is fair."
    best = max(figures.sides.values(), key=lambda standing: standing.score.rate)
    if best.score.low > FAIR[1]:
        return f"It favours {best.name}, with a score of {best.score}."
    if best.score.high - best.score.low > 2 * (FAIR[1] - FAIR[0]):
        return f"Too few games to tell: {best.name} scores {best.score}. About 100 narrow that enough."
    return f"It looks fair: {best.name} scores {best.score}."
