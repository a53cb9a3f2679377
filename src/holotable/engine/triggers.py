"""The when / if / then vocabulary of victory conditions and lessons. Each game supplies the measures."""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Meta, Struct, field

from holotable.engine.decisions import Result

M = TypeVar("M")
Number = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
MOST_CONDITIONS = 20


class Data(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Anything that users type: a misspelt field is an error."""


class Condition(Data, Generic[M], frozen=True):
    of: M
    at_least: Number | None = None
    at_most: Number | None = None


class Award(Data, Generic[M], frozen=True):
    """Either `score` points to a side, for each of something if `per` is given, or end with a `win`."""

    score: str | None = None
    points: Number = 1
    per: M | None = None
    # A side, or "higher-score".
    win: str | None = None


class Goal(Data, Generic[M], frozen=True, kw_only=True):
    """`always` scores are counted afresh, `turn-end` scores are banked, and the first `game-end` win holds."""

    text: str
    when: Literal["always", "turn-end", "game-end"]
    if_: Annotated[tuple[Condition[M], ...], Meta(max_length=MOST_CONDITIONS)] = field(name="if", default=())
    then: Award[M]


class Teaching(Data, frozen=True):
    title: str
    say: str
    # The learner's choices, and the opponent's until the next lesson, by key.
    play: tuple[str, ...] = ()
    reply: tuple[str, ...] = ()


class Lesson(Data, Generic[M], frozen=True, kw_only=True):
    """Lessons with `play` run in order. The others are tips, shown at decisions of the kind `when`."""

    when: str | None = None
    if_: Annotated[tuple[Condition[M], ...], Meta(max_length=MOST_CONDITIONS)] = field(name="if", default=())
    then: Teaching


HIGHER_SCORE = "higher-score"


def hold(conditions: Iterable[Condition[M]], measure: Callable[[M], int]) -> bool:
    for condition in conditions:
        value = measure(condition.of)
        if condition.at_least is not None and value < condition.at_least:
            return False
        if condition.at_most is not None and value > condition.at_most:
            return False
    return True


def points(goals: Iterable[Goal[M]], when: str, side: str, measure: Callable[[M], int]) -> int:
    """What the goals of one moment give a side as things stand."""
    return sum(
        goal.then.points * (1 if goal.then.per is None else measure(goal.then.per))
        for goal in goals
        if goal.when == when and goal.then.score == side and hold(goal.if_, measure)
    )


def judge(goals: Sequence[Goal[M]], scores: dict[str, int], measure: Callable[[M], int]) -> Result:
    """The result if the game ended now."""
    for goal in goals:
        if goal.then.win is not None and hold(goal.if_, measure):
            winner: str | None = goal.then.win
            if winner == HIGHER_SCORE:
                leaders = [side for side, score in scores.items() if score == max(scores.values())]
                winner = leaders[0] if len(leaders) == 1 else None
            return Result(winner, scores, goal.text)
    return Result(None, scores, "Neither side met its goal.")
