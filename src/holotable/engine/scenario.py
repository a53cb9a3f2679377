"""What the scenarios of all games share."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Generic, TypeVar

from msgspec import Meta, Struct

from holotable.engine.errors import Fault, known
from holotable.engine.faults import gathering
from holotable.engine.triggers import HIGHER_SCORE, Data, Goal, Lesson, Number

M = TypeVar("M")


class Tutorial(Data, Generic[M], frozen=True):
    side: str
    # The first draws of the game, by value.
    draws: tuple[Number, ...]
    lessons: Annotated[tuple[Lesson[M], ...], Meta(max_length=200)]


class Chapter(Data, frozen=True):
    """A scenario's place in a campaign."""

    title: Annotated[str, Meta(min_length=1, max_length=80)]
    number: Annotated[int, Meta(ge=1, le=100)]
    of: Annotated[int, Meta(ge=1, le=100)]
    # The id of the scenario that follows, without its game's.
    next: str | None = None


class Ceiling(Struct, frozen=True):
    """The most that a measure could ever count, and why no more."""

    most: int
    reason: str


class BaseScenario(Data, Generic[M], frozen=True, kw_only=True):
    format: int
    game: str
    title: Annotated[str, Meta(min_length=1, max_length=80)]
    briefing: Annotated[str, Meta(max_length=5000)] = ""
    # Place in the list of scenarios, lowest first.
    order: Number = 0
    goals: Annotated[tuple[Goal[M], ...], Meta(min_length=1, max_length=100)]
    tutorial: Tutorial[M] | None = None
    campaign: Chapter | None = None

    def measures(self) -> Iterator[tuple[str, M]]:
        """Every measure in the file, with its place."""
        for number, goal in enumerate(self.goals):
            if goal.then.per is not None:
                yield f"goals[{number}].then.per", goal.then.per
            yield from ((f"goals[{number}].if[{n}].of", each.of) for n, each in enumerate(goal.if_))
        for number, lesson in enumerate(self.tutorial.lessons if self.tutorial else ()):
            yield from ((f"tutorial.lessons[{number}].if[{n}].of", c.of) for n, c in enumerate(lesson.if_))

    def check_running_scores(self, is_score: Callable[[M], bool]) -> None:
        for number, goal in enumerate(self.goals):
            counted = [each.of for each in goal.if_] + ([] if goal.then.per is None else [goal.then.per])
            if goal.when == "always" and any(map(is_score, counted)):
                raise Fault(f"goals[{number}]", "A running score cannot itself depend on the score.")

    def check_within_reach(self, ceiling: Callable[[M], Ceiling | None]) -> None:
        """Refuses goals that ask for more than their measure could ever count."""
        with gathering() as apart:
            for number, goal in enumerate(self.goals):
                needs = [(f"if[{n}].of", each.of, each.at_least or 0) for n, each in enumerate(goal.if_)]
                needs += [] if goal.then.per is None else [("then.per", goal.then.per, 1)]
                for place, measure, least in needs:
                    with apart(f"goals[{number}].{place}"):
                        if least > 0 and (found := ceiling(measure)) and found.most < least:
                            short = f"It needs {least}, and at most {found.most} can be had: " if found.most else ""
                            raise Fault("", f"{short or 'The goal cannot be reached: '}{found.reason}.")

    def check_sides(self, sides: Sequence[str]) -> None:
        with gathering() as apart:
            for number, goal in enumerate(self.goals):
                with apart(f"goals[{number}]"):
                    _check_award(goal, sides)
        if all(goal.then.win is None for goal in self.goals):
            raise Fault("goals", "No goal has a `win`, so nobody could win.")
        if self.tutorial:
            known("tutorial.side", "side", self.tutorial.side, sides)


def _check_award(goal: Goal[M], sides: Sequence[str]) -> None:
    award = goal.then
    if (award.win is None) == (award.score is None):
        raise Fault("then", "Give either `win` or `score`.")
    if (award.win is not None) != (goal.when == "game-end"):
        raise Fault("when", "A `win`, and only a `win`, is judged at 'game-end'.")
    if award.win is not None:
        known("then.win", "side", award.win, [*sides, HIGHER_SCORE])
    if award.score is not None:
        known("then.score", "side", award.score, sides)


def scenario_id(game: str, title: str) -> str:
    words = re.findall(r"\w+", title.lower().replace("'", ""))
    return f"{game}/{'-'.join(words)}"
