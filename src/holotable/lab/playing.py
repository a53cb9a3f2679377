"""One unattended game, and what is kept of it."""

import traceback
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from holotable.bots.catalog import NEVER_SAMPLE, bot
from holotable.engine.chance import key_from
from holotable.engine.decisions import Result, side_of
from holotable.engine.game import Game, start
from holotable.lab.following import Detail, Follower
from holotable.lab.job import Job, Trial


class Outcome(Struct, omit_defaults=True):
    trial: Trial
    decisions: int = 0
    turns: int = 0
    # None if the game failed.
    result: Result | None = None
    detail: Detail | None = None
    # Why it failed, and the saved game from just before.
    failure: str = ""
    trace: str = ""
    record: bytes = b""


class Endless(Exception):
    pass


def play(job: Job, number: int) -> Outcome:
    trial = job.trial(number)
    keys: list[str] = []
    try:
        game = begin(job, trial)
        follower = Follower(game) if job.detailed and game.rules.census else None
        # A record takes time, and only a report or a bot that samples has a use for it.
        if not follower and NEVER_SAMPLE.issuperset(job.bots):
            game.stop_recording()
        for key in moves(job, trial, game):
            game.play(key)
            keys.append(key)
            if follower:
                follower.look()
    except Endless:
        return failed(job, trial, f"It had not ended after {len(keys):,} decisions.", keys)
    except (Exception, SystemExit) as error:
        why = f"It crashed at decision {len(keys) + 1}: {type(error).__name__}: {error}"
        return failed(job, trial, why, keys, traceback.format_exc())
    turns = game.rules.census.turn(game.view(None)) if game.rules.census else 0
    return Outcome(trial, len(keys), turns, game.result, follower.detail() if follower else None)


def begin(job: Job, trial: Trial) -> Game:
    return start(job.edition(trial.variant), key_from(trial.seed))


def moves(job: Job, trial: Trial, game: Game) -> Iterable[str]:
    """The bots' choices, each to be played before the next is asked for."""
    players = {
        side: bot(name, f"{trial.seed}/{side}") for side, name in zip(game.sides, job.seated(trial), strict=True)
    }
    for _ in range(job.most_decisions):
        if game.decision is None:
            return
        yield str(players[side_of(game.decision.seat)].choose(game))
    if game.decision:
        raise Endless


def failed(job: Job, trial: Trial, why: str, keys: Iterable[str] = (), trace: str = "") -> Outcome:
    """The game is played again up to its last good choice, as a record that held the crash would not open."""
    outcome = Outcome(trial, failure=why, trace=trace)
    try:
        game = begin(job, trial)
        for key in keys:
            game.play(key)
            outcome.decisions += 1
        outcome.record = saved(game)
    except Exception as error:
        outcome.failure += f" No record can be made of it: {type(error).__name__}: {error}"
    return outcome


def replayed(job: Job, number: int) -> bytes:
    """The saved game of one that ended well."""
    trial = job.trial(number)
    game = begin(job, trial)
    for key in moves(job, trial, game):
        game.play(key)
    return saved(game)


def saved(game: Game) -> bytes:
    with TemporaryDirectory() as folder:
        game.save(path := Path(folder, "game.json"))
        return path.read_bytes()
