"""What the scenarios, options and rules references of all games share."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from holotable.engine.errors import Fault, UnknownName, known, no_such
from holotable.engine.faults import gathering
from holotable.engine.triggers import HIGHER_SCORE, Data, Goal, Lesson, Number

M = TypeVar("M")
Origin = Literal["rulebook", "faq", "sourced", "ruling", "stand-in"]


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


class Option(Struct, frozen=True):
    """A choice fixed when a game is created. `values` explains each; the first is the default."""

    name: str
    title: str
    values: dict[str, str]
    rule: str
    # Offered at once, not among the finer points.
    is_main: bool = False


def with_defaults(options: Iterable[Option], defaults: Mapping[str, str]) -> list[Option]:
    """With a scenario's own choice first among each option's values."""
    return [
        replace(option, values={value: option.values[value], **option.values})
        if (value := defaults.get(option.name, "")) in option.values
        else option
        for option in options
    ]


def check_defaults(options: Iterable[Option], defaults: Mapping[str, str]) -> None:
    values = {option.name: option.values for option in options}
    for name, value in defaults.items():
        known("options", "option", name, values)
        known(f"options.{name}", f"{name} setting", value, values[name])


# Each game's options keep its own words, and any of these will do for a switch.
SWITCH_WORDS = (("yes", "on", "true"), ("no", "off", "false"))


def settle_options(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, str]:
    """Every option's value, with defaults for those not given."""
    named = {option.name: option for option in options}
    settled = {name: next(iter(option.values)) for name, option in named.items()}
    for name, value in given.items():
        if name not in named:
            raise UnknownName(no_such("option", name, named))
        spellings = next((words for words in SWITCH_WORDS if str(value).lower() in words), (str(value),))
        if not (meant := [word for word in spellings if word in named[name].values]):
            raise UnknownName(no_such(f"{name} setting", value, named[name].values))
        settled[name] = meant[0]
    return settled


class Rule(Struct, frozen=True):
    """One entry of a rules reference."""

    id: str
    topic: str
    text: str
    origin: Origin
    # Where the book says it, or why the project ruled so.
    source: str = ""


_TABLE = "At the table"
TABLE_RULES = (
    Rule("table.choice", _TABLE, "Only the seat being asked may choose, from what is offered.", "ruling"),
    Rule("table.undo", _TABLE, "A draw, a reveal or another seat's decision seals all before it.", "ruling"),
    Rule(
        "table.take-back",
        _TABLE,
        "If every player agrees, play goes back past a seal. The log keeps what was undone, and chance is fresh.",
        "ruling",
    ),
    Rule(
        "table.replay",
        _TABLE,
        "Until a game is over, its replay shows a player only what they saw, and a branch draws every secret afresh.",
        "ruling",
    ),
    Rule("table.resign", _TABLE, "A side may resign at any time, and loses.", "ruling"),
    Rule("table.over", _TABLE, "Once a game has a result, nothing more can be played.", "ruling"),
    Rule(
        "table.restart",
        _TABLE,
        "If a corrected rule changes the step in play, that step starts again with fresh chance.",
        "ruling",
    ),
)
