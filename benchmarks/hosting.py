"""A busy server on loopback. `python -m benchmarks.hosting [DATABASE]`; without one, SQLite on disk."""

import asyncio
import json
import sys
from contextlib import suppress
from itertools import cycle, islice
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import httpx
import psutil
from websockets import Subprotocol
from websockets.asyncio.client import connect

import holotable
from benchmarks.clicks import serving
from benchmarks.games import YARDSTICKS
from holotable.server.database import open_database
from holotable.server.match import Match
from holotable.server.room.seating import new_seats
from holotable.server.seats import Settings
from holotable.server.store import Store

MATCHES, CHOICES_A_SECOND, SECONDS = 200, 100, 60
STORED = 10_000
# The regular thinks longest here.
THINKING = "centurion/race-for-the-ford"


def spread(times: list[float]) -> str:
    return f"median {median(times):.0f} ms, 95th percentile {quantiles(times, n=20)[-1]:.0f} ms, of {len(times)}"


class Table:
    """Two people, each with a socket open, who answer at random."""

    def __init__(self, client: httpx.Client, scenario: str, player: str = "human") -> None:
        seats = dict.fromkeys(holotable.new(scenario).sides, player)
        made = client.post("/api/matches", json={"scenario": scenario, "seats": seats}).raise_for_status().json()
        self.url, self.tokens = client.base_url.join(f"/api/matches/{made['id']}"), made["tokens"]
        self.spectator = made["spectator"]
        self.latest: dict[str, bytes | str] = {}

    async def listen(self, seat: str) -> None:
        address = f"{self.url.copy_with(scheme='ws')}/live"
        offered = [Subprotocol("holotable"), Subprotocol(self.tokens[seat])]
        async with connect(address, subprotocols=offered, max_size=None, proxy=None) as socket:
            async for message in socket:
                self.latest[seat] = message

    async def choose(self, chance: Random) -> float | None:
        """Milliseconds from the request to the whole reply. Plain streams keep the client's own work small."""
        for seat, message in self.latest.items():
            if decision := (document := json.loads(message))["decision"]:
                key = chance.choice(decision["choices"])["key"]
                body = json.dumps({"version": document["version"], "choice": key})
                since = document["events_from"] + len(document["events"])
                head = f"POST {self.url.path}/choices?since={since} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close"
                head += f"\r\nAuthorization: Bearer {self.tokens[seat]}\r\nContent-Length: {len(body)}"
                start = perf_counter()
                reader, writer = await asyncio.open_connection(self.url.host, self.url.port)
                writer.write(f"{head}\r\n\r\n{body}".encode())
                reply = await reader.read()
                writer.close()
                assert reply.startswith(b"HTTP/1.1 200"), reply
                return 1000 * (perf_counter() - start)
        return None


def megabytes() -> float:
    """Of the server and all its workers and bots, with shared pages counted in each."""
    total = 0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 2**20


async def keep_thinking(client: httpx.Client, made: list[int]) -> None:
    """One game between regulars after another. `made` collects how many changes each has seen."""
    while True:
        table = await asyncio.to_thread(Table, client, THINKING, "regular")
        headers = {"Authorization": f"Bearer {table.spectator}"}
        document: dict[str, Any] = {"result": None, "version": 0}
        while not document["result"]:
            await asyncio.sleep(1)
            before = document["version"]
            document = (await asyncio.to_thread(client.get, table.url, headers=headers)).json()
            made.append(document["version"] - before)


async def under_load(client: httpx.Client) -> None:
    scenarios = YARDSTICKS.values()
    tables, chance, thought = (
        [Table(client, each) for each in islice(cycle(scenarios), MATCHES)],
        Random(0),
        list[int](),
    )
    chores = [asyncio.create_task(table.listen(seat)) for table in tables for seat in table.tokens]
    while any(len(table.latest) < len(table.tokens) for table in tables):
        await asyncio.sleep(0.1)
    chores += [asyncio.create_task(keep_thinking(client, thought)) for _ in range(2)]
    start, choices, peak = perf_counter(), [], 0.0
    # By the clock, whether or not earlier ones have been answered.
    for number, table in enumerate(islice(cycle(tables), CHOICES_A_SECOND * SECONDS)):
        await asyncio.sleep(start + number / CHOICES_A_SECOND - perf_counter())
        choices.append(asyncio.create_task(table.choose(chance)))
        if number % (5 * CHOICES_A_SECOND) == 0:
            peak = max(peak, megabytes())
    times = [each for each in await asyncio.gather(*choices) if each is not None]
    rate = len(times) / (perf_counter() - start)
    print(f"  {MATCHES} matches, {len(chores) - 2} sockets, {rate:.0f} choices a second: {spread(times)}")
    print(f"  Memory {max(peak, megabytes()):.0f} MB. Meanwhile the bots' two games moved on {sum(thought)} times.")
    for chore in chores:
        chore.cancel()


def timed(client: httpx.Client, method: str, path: str, **more: Any) -> float:
    start = perf_counter()
    client.request(method, path, **more).raise_for_status()
    return 1000 * (perf_counter() - start)


def home_page(client: httpx.Client, stored: int) -> None:
    requests: list[tuple[str, str, object]] = [
        ("POST", "/api/matches/list", {"tokens": []}),
        ("GET", "/api/matches/open", None),
    ]
    times = [sum(timed(client, method, path, json=body) for method, path, body in requests) for _ in range(60)]
    print(f"  The home page's lists, with {stored:,} matches stored: {spread(times)}")


def fill(database: str, count: int) -> None:
    game = holotable.new("night-of-man/the-warehouse")
    seats = new_seats(game.edition, dict.fromkeys(game.sides, "human"), [])
    store = Store(open_database(database))
    for number in range(count):
        store.save(Match(f"stored-{number}", game, seats, Settings(quick=False, paced=False)))
    store.engine.dispose()


def measure(database: str) -> None:
    print(f"\nA busy server, on {database.partition(':')[0]}")
    with serving(database) as client:
        asyncio.run(under_load(client))
    with serving(database) as client:
        home_page(client, MATCHES)
        fill(database, STORED)
        home_page(client, MATCHES + STORED)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        measure(sys.argv[1] if sys.argv[1:] else f"sqlite:///{folder}/db")
