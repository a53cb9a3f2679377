"""What the common suite plays with. It names no game: each game adds modules under tests/games/<package>/.

HOLOTABLE_TEST_GAME picks one installed game, and HOLOTABLE_TEST_MODULES names another package for its modules.
"""

import os
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from random import Random

import msgspec
import pytest

import holotable
from holotable.engine.catalog import ruleset, rulesets, shipped_edition

if only := os.environ.get("HOLOTABLE_TEST_GAME"):
    GAMES = [ruleset(only).id]
else:
    GAMES = [game for game, rules in rulesets().items() if rules.__module__.startswith("holotable.")]
SCENARIOS = [scenario for scenario in holotable.scenarios() if scenario.partition("/")[0] in GAMES]
# Past this a game counts as endless.
MOST_DECISIONS = 20_000
# Costly checks thin out after so many decisions, as the largest scenarios have thousands.
CLOSELY_WATCHED = 300
# The games that `--soak` asks for. Without it the suite is quick: it plays fewer seeds, and looks half as often.
SOAK = 0

every_scenario = pytest.mark.parametrize("scenario", SCENARIOS)


@dataclass
class Twins:
    """Two games that differ only in secrets from `seat`, and runs of choices that keep them so.

    A game's `twins` module supplies:
      SECRETS  for each kind of secret, a function (scenario, seed) that yields Twins, or none where it does not arise
      LEAKS    for each planted leak, the kind of secret and a function (monkeypatch) that plants it
    """

    seat: str
    games: tuple[holotable.Game, holotable.Game]
    # Each item has a list of keys for either game. They need not be of one length.
    runs: list[tuple[list[str], list[str]]]


@dataclass
class Odds:
    """A previewed attack. A game's `odds_cases` module supplies CASES: for each name, a function that makes one."""

    game: holotable.Game
    previewed: dict[str, float]
    # Plays the attack in a sample of the game, and names the outcome.
    resolve: Callable[[holotable.Game], str]


def own(game_id, module):
    package = os.environ.get("HOLOTABLE_TEST_MODULES", f"tests.games.{game_id.replace('-', '_')}")
    return import_module(f"{package}.{module}")


def game_of(scenario):
    return scenario.partition("/")[0]


def is_tutorial(scenario):
    return shipped_edition(scenario, {}).scenario.tutorial is not None


def ordinary(game_id):
    """A game's first scenario that is no tutorial."""
    return next(each for each in SCENARIOS if game_of(each) == game_id and not is_tutorial(each))


def random_options(scenario, seed):
    edition, random = shipped_edition(scenario, {}), Random(f"options {seed}")
    return {option.name: random.choice(list(option.values)) for option in edition.rules.options(edition.scenario)}


def new(scenario, seed):
    return holotable.new(scenario, seed=seed, options=random_options(scenario, seed))


@contextmanager
def playing(scenario, seed):
    """A new game with options drawn from the seed. A failure says how to make it again."""
    try:
        yield new(scenario, seed)
    except BaseException as error:
        error.add_note(f"In holotable.new({scenario!r}, seed={seed}, options={random_options(scenario, seed)})")
        raise


def at_random(seed):
    return holotable.bot("random", seed=seed).choose


def eagerly(seed):
    """Follows ready-made plans, and so reaches the fights that aimless play seldom does."""
    random, queued = Random(seed), {}

    def choose(game):
        decision = game.decision
        plan = queued.pop(decision.seat, [])
        if not plan or plan[0] not in map(str, decision.choices):
            plans = game.plans() if random.random() < 0.08 else []
            plan = (
                list(random.choice(plans)) if plans else [str(random.choice(decision.choices[:-1] or decision.choices))]
            )
        queued[decision.seat] = plan[1:]
        return plan[0]

    return choose


def seeds(first=0):
    """For one scenario."""
    return range(first, first + max(1, SOAK // len(SCENARIOS)))


def gap(every, played):
    return every * (1 if SOAK or every == 1 else 2) * (1 + played // CLOSELY_WATCHED) ** 2


def decisions(game, choose, every=1):
    """Play to the end, stopping before every choice, or before every nth and less often as a long game goes on."""
    next_stop = 0
    for number in range(MOST_DECISIONS):
        if game.decision is None:
            return
        if number == next_stop:
            next_stop += every if every == 1 else gap(every, number)
            yield game.decision
        game.play(choose(game))
    raise AssertionError(f"No end after {MOST_DECISIONS} decisions.")


def play_out(game, choose):
    for _ in decisions(game, choose):
        pass
    return game


def play_on(game, choose, count):
    """Returns the keys played."""
    keys = []
    while game.decision and len(keys) < count:
        keys.append(str(choose(game)))
        game.play(keys[-1])
    return keys


def expect_a_difference(monkeypatch):
    """Where CI is set, pytest works out a failed comparison's whole diff, which can take minutes."""
    monkeypatch.delenv("CI", raising=False)


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def position(game):
    """Everything about the present, secrets included."""
    asked = game.decision and (game.decision.seat, game.decision.kind, game.decision.choices)
    return msgspec.json.encode([game.table.state, asked, game.view(None)])


def history(game):
    return msgspec.json.encode(game.record)


def help_shown(game):
    """All that a screen is given for the decision."""
    rules, table, decision = game.rules, game.table, game.decision
    return {
        "kind": decision.kind,
        "choices": decision.choices,
        "labels": [rules.label(table, decision, choice) for choice in decision.choices],
        "prompt": rules.prompt(table, decision),
        "aids": rules.aids(table, decision),
    }


def answers(game, seat, random):
    """The answer or the refusal to each of a handful of queries that the seat's screen might send."""
    rules, found = game.rules, []
    decision = game.decision if game.decision and game.decision.seat == seat else None
    for query in own(rules.id, "asking").queries(game.view(seat), decision, random):
        try:
            found.append(rules.answer(game.table, seat, decision, msgspec.convert(query, rules.types.query)))
        except holotable.IllegalChoice as refusal:
            found.append({"rule": refusal.rule, "reason": refusal.reason})
    return found


def rule_ids(data):
    """Every rule that plain data cites."""
    if isinstance(data, dict):
        if isinstance(data.get("rule"), str):
            yield data["rule"]
        data = list(data.values())
    if isinstance(data, list):
        for item in data:
            if isinstance(item, dict | list):
                yield from rule_ids(item)
