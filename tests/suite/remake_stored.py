"""Stores a short saved game and a database of each game in today's format: python -m tests.suite.remake_stored

Once a format is released its files are never made again: they stand for what users have.
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import holotable
from holotable.engine.record import RECORD_FORMAT
from holotable.server.database import open_database
from holotable.server.match import HUMAN, SPECTATOR, Match, Seat, Settings
from holotable.server.room.seating import grant
from holotable.server.store import Store
from tests.suite import kit

STORED = Path(__file__).with_name("stored")


def mid_step(game_id):
    """The first ordinary scenario, stopped where loading must replay choices and draws."""
    games = (holotable.new(each, seed=1) for each in kit.SCENARIOS if kit.game_of(each) == game_id)
    game, choose = next(each for each in games if not each.edition.scenario.tutorial), kit.at_random(1)
    while True:
        game.play(choose(game))
        steps = game.record.steps
        if len(steps) > 8 and len(steps[-1].entries) > 1 and any(entry.draws for entry in steps[-1].entries):
            return game


def dump(game, folder):
    engine = open_database(f"sqlite:///{folder / 'games.db'}")
    store, seats = Store(engine), {name: Seat(HUMAN, version=7) for name in (*game.edition.seats, SPECTATOR)}
    match = Match("stored", game, seats, Settings(quick=False, paced=False))
    token = grant(match, game.decision.seat)
    store.save(match)
    engine.dispose()
    with closing(sqlite3.connect(folder / "games.db")) as connection:
        return "\n".join([f"-- token {token}", *connection.iterdump(), ""])


if __name__ == "__main__":
    for game_id in kit.GAMES:
        game, name = mid_step(game_id), STORED / f"{game_id}-format-{RECORD_FORMAT}"
        game.save(name.with_suffix(".json"))
        with TemporaryDirectory() as folder:
            name.with_suffix(".sql").write_text(dump(game, Path(folder)), encoding="utf-8")
