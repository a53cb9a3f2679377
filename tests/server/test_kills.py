"""SIGKILL under play. `--kills 100` is the full run."""

import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx
import pytest

import holotable
from holotable.engine.catalog import rulesets
from holotable.engine.game import start
from holotable.server import match
from holotable.server.database import open_database
from holotable.server.store import Store
from tests.server.databases import is_postgres
from tests.server.processes import Process
from tests.server.visiting import Seat

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
SCENARIOS = [[each for each in holotable.scenarios() if each.startswith(f"{game}/")][1] for game in rulesets()]


class Players:
    """Play one match after another as fast as they can, and note each choice that the server acknowledges."""

    def __init__(self, scenario):
        self.scenario, self.chance = scenario, Random(scenario)
        self.acknowledged = {}
        self.seats = {}
        # The request that a kill left unanswered.
        self.doubtful = None
        self.doubts = {200: 0, 409: 0}
        self.is_playing = threading.Event()

    def play_until_cut_off(self, client):
        try:
            self.settle(client)
            while True:
                self.play(client)
                self.is_playing.set()
        except httpx.TransportError:
            return
        finally:
            self.is_playing.set()

    def settle(self, client):
        """Send it again, as a client would. It is played now, or was before: either way just once."""
        if self.doubtful:
            self.doubts[self.send(client)] += 1

    def play(self, client):
        if not self.seats:
            seats = dict.fromkeys(holotable.new(self.scenario).sides, "human")
            made = client.post("/api/matches", json={"scenario": self.scenario, "seats": seats, "quick": False}).json()
            self.seats = {name: Seat(client, made["id"], token) for name, token in made["tokens"].items()}
            self.acknowledged[made["id"]] = []
        name = next(iter(self.seats.values())).at(client).ask("GET")["waiting_for"]
        if name is None:
            self.seats = {}
            return
        document = self.seats[name].at(client).ask("GET")
        key = self.chance.choice(document["decision"]["choices"])["key"]
        self.doubtful = name, {"version": document["version"], "choice": key}
        assert self.send(client) == 200

    def send(self, client):
        name, body = self.doubtful
        status = self.seats[name].at(client).send("POST", "/choices", json=body).status_code
        self.acknowledged[self.seats[name].id].append((name, body["choice"]))
        self.doubtful = None
        return status


def played(game):
    return [(entry.seat, entry.choice) for step in game.record.steps for entry in step.entries if entry.choice]


def undisturbed(stored, choices):
    """The game that these choices give with no server to kill. The usual standing orders add a few of their own."""
    game = start(stored.edition, bytes.fromhex(stored.record.keys[0]))
    seats = {name: match.Seat(match.HUMAN) for name in game.edition.seats}
    table = match.Match("undisturbed", game, seats, match.Settings(quick=False, paced=False))
    table.run_orders()
    for seat, choice in choices:
        table.choose(seat, seats[seat].version, choice, [])
    return game


def test_no_acknowledged_choice_is_lost_and_none_is_applied_twice(database, request):
    tables, chance = [Players(scenario) for scenario in SCENARIOS], Random(0)
    for kill in range(request.config.getoption("kills")):
        # Several workers take much longer to start.
        server = Process(database, "--workers", "2" if is_postgres(database) and kill % 10 == 1 else "1")
        with ThreadPoolExecutor(len(tables)) as threads, server:
            playing = [threads.submit(table.play_until_cut_off, server.client()) for table in tables]
            for table in tables:
                table.is_playing.wait()
            time.sleep(chance.uniform(0, 0.3))
        for table, future in zip(tables, playing, strict=True):
            future.result()
            table.is_playing.clear()
    with server, server.client() as client:
        for table in tables:
            table.settle(client)
    store = Store(open_database(database))
    acknowledged = {name: choices for table in tables for name, choices in table.acknowledged.items()}
    for match_id, choices in acknowledged.items():
        stored = store.load(match_id).game
        assert played(stored) == played(undisturbed(stored, choices))
    store.engine.dispose()
    unstored, stored = (sum(table.doubts[status] for table in tables) for status in (200, 409))
    choices = sum(map(len, acknowledged.values()))
    print(f"{choices} choices in {len(acknowledged)} matches; of those cut off, {stored} stored and {unstored} not")
