"""What runs in a bot's own process. It imports nothing of the server, so that it starts quickly."""

import os
import signal
import traceback
from multiprocessing.connection import Connection
from time import monotonic

import msgspec

from holotable.bots.catalog import Bot, bot
from holotable.bots.veteran import VeteranBot
from holotable.engine.catalog import edition_of
from holotable.engine.game import Game
from holotable.engine.processes import end_with_parent
from holotable.engine.record import Record

# Players' requests come first when the processors are short.
NICENESS = 5
# The veteran stops searching after this long, however many searches a hint would take.
SEARCH_SECONDS = 1.5


def open_step(game: Game) -> bytes:
    """All that another process needs to reach the same decision, and so to draw a sample there."""
    return msgspec.json.encode(msgspec.structs.replace(game.record, steps=game.record.steps[-1:]))


def plan(sample: Game, player: Bot) -> list[str]:
    """The bot's choice, and any that it means to follow with."""
    if isinstance(player, VeteranBot):
        best = player.prefer(sample)
        keys = [best.key, *best.then]
    else:
        keys = [str(player.choose(sample))]
    # Raises here, away from the real game, if the choice is illegal.
    sample.play(keys[0])
    return keys


def serve(pipe: Connection) -> None:
    """Each task is answered twice: once the bot is about to think, and with its answer or the cause of its failure."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    end_with_parent()
    while True:
        try:
            task, name, seed, step = pipe.recv()
        except EOFError:
            return
        record = msgspec.json.decode(step, type=Record)
        sample = Game(edition_of(record.setup), record).sample(seed)
        try:
            try:
                player = bot(name, seed)
            finally:
                pipe.send(None)
            if isinstance(player, VeteranBot):
                player.deadline = monotonic() + SEARCH_SECONDS
            pipe.send((task(sample, player), ""))
        except Exception:
            pipe.send((None, traceback.format_exc()))
