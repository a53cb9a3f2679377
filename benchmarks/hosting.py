"""A busy shared server on loopback: answers, memory, and the home page beside many stored matches."""

import asyncio
import json
from argparse import ArgumentParser, Namespace
from collections import Counter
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
from holotable.engine.saving import encode_record
from holotable.server.database import open_database
from holotable.server.match import Match
from holotable.server.room.seating import new_seats
from holotable.server.seats import Settings
from holotable.server.store import Store
from holotable.server.store.host_key import make_host_key

# The regular thinks longest here.
THINKING = "centurion/race-for-the-ford"
# The live matches begin after these shares of a whole game's choices.
DEPTHS = (0, 0.2, 0.4, 0.6, 0.8)
# Sockets, tables and bots' processes settle meanwhile.
UNTIMED_SECONDS = 4


def spread(times: list[float]) -> str:
    return f"median {median(times):.0f} ms, 95th percentile {quantiles(times, n=20)[-1]:.0f} ms, of {len(times)}"


def records(scenario: str) -> list[bytes]:
    """A game between regulars, at each depth."""
    game, bot, keys = holotable.new(scenario, seed=1), holotable.bot("regular", seed=1), []
    while game.decision:
        keys.append(str(bot.choose(game)))
        game.play(keys[-1])
    game, found = holotable.new(scenario, seed=1), []
    for number, key in enumerate(keys):
        if number in [int(depth * len(keys)) for depth in DEPTHS]:
            found.append(encode_record(game.record))
        game.play(key)
    return found


class Table:
    """People who answer at random, each with a socket open as a page has."""

    def __init__(self, client: httpx.Client, record: bytes) -> None:
        made = client.post("/api/records", content=record).raise_for_status().json()
        self.url, self.tokens = client.base_url.join(f"/api/matches/{made['id']}"), made["tokens"]
        self.latest: dict[str, str] = {}

    async def listen(self, seat: str) -> None:
        address = f"{self.url.copy_with(scheme='ws')}/live?room=true"
        offered = [Subprotocol("holotable"), Subprotocol(self.tokens[seat])]
        async with connect(address, subprotocols=offered, max_size=None, proxy=None, open_timeout=120) as socket:
            async for message in socket:
                if isinstance(message, str) and not message.startswith('{"type"'):
                    self.latest[seat] = message

    async def choose(self, chance: Random) -> tuple[int, float] | None:
        """The status, and milliseconds to the whole reply. Plain streams keep the client's own work small."""
        for seat, message in self.latest.items():
            if '"decision":null' not in message:
                document = json.loads(message)
                key = chance.choice(document["decision"]["choices"])["key"]
                body = json.dumps({"version": document["version"], "choice": key})
                since = document["events_from"] + len(document["events"])
                head = f"POST {self.url.path}/choices?since={since} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close"
                head += f"\r\nAuthorization: Bearer {self.tokens[seat]}\r\nContent-Length: {len(body)}"
                start = perf_counter()
                reader, writer = await asyncio.open_connection(self.url.host, self.url.port)
                writer.write(f"{head}\r\n\r\n{body}".encode())
                reply = await reader.read()
                writer.close()
                return int(reply.split(maxsplit=2)[1]), 1000 * (perf_counter() - start)
        return None


def usage() -> tuple[float, float]:
    """Megabytes of the server, its workers and bots, with shared pages counted in each; processor seconds but bots'."""
    megabytes = seconds = 0.0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            megabytes += process.memory_info().rss / 2**20
            seconds += sum(process.cpu_times()[:2]) * (process.nice() == psutil.Process().nice())
    return megabytes, seconds


async def keep_thinking(client: httpx.Client, changes: list[int]) -> None:
    """One game between regulars after another. `changes` collects how far each has moved on."""
    body = {"scenario": THINKING, "seats": dict.fromkeys(holotable.new(THINKING).sides, "regular")}
    while True:
        made = (await asyncio.to_thread(client.post, "/api/matches", json=body)).raise_for_status().json()
        path, headers = f"/api/matches/{made['id']}", {"Authorization": f"Bearer {made['spectator']}"}
        document: dict[str, Any] = {"result": None, "version": 0}
        while not document["result"]:
            await asyncio.sleep(1)
            before = document["version"]
            document = (await asyncio.to_thread(client.get, path, headers=headers)).json()
            changes.append(document["version"] - before)


async def under_load(client: httpx.Client, tables: list[Table], rate: int, seconds: int) -> None:
    sockets = [asyncio.create_task(table.listen(seat)) for table in tables for seat in table.tokens]
    while any(len(table.latest) < len(table.tokens) for table in tables):
        await asyncio.sleep(0.1)
        for socket in sockets:
            if socket.done():
                socket.result()
    chance, changes = Random(0), list[int]()
    bots = [asyncio.create_task(keep_thinking(client, changes)) for _ in range(2)]
    await asyncio.sleep(UNTIMED_SECONDS)
    changes.clear()
    start, choices, used = perf_counter(), [], [usage()]
    # By the clock, whether or not earlier ones have been answered.
    for number in range(rate * seconds):
        await asyncio.sleep(start + number / rate - perf_counter())
        tables.append(table := tables.pop(0))
        while '"result":null' not in next(iter(table.latest.values())):
            tables.pop()
            tables.append(table := tables.pop(0))
        choices.append(asyncio.create_task(table.choose(chance)))
        if number % (5 * rate) == 0:
            used.append(usage())
    replies = [each for each in await asyncio.gather(*choices) if each]
    times, elapsed = [time for status, time in replies if status == 200], perf_counter() - start
    used.append(usage())
    print(f"  {len(sockets)} sockets, {len(times) / elapsed:.0f} choices a second: {spread(times)}")
    refused = Counter(status for status, _ in replies if status != 200)
    print(f"  Refused: {dict(refused) or 0}. Matches still running: {len(tables)}.")
    print(f"  The bots' two games moved on {sum(changes)} times.")
    print(f"  Memory {max(megabytes for megabytes, _ in used):.0f} MB.", end=" ")
    print(f"The server, without its bots, used {(used[-1][1] - used[0][1]) / elapsed:.0%} of a core.")
    for chore in (*sockets, *bots):
        chore.cancel()


def timed(client: httpx.Client, method: str, path: str, body: object) -> float:
    start = perf_counter()
    client.request(method, path, json=body).raise_for_status()
    return 1000 * (perf_counter() - start)


def home_page(client: httpx.Client, tokens: list[str], others: int) -> None:
    requests = [("POST", "/api/matches/list", {"tokens": tokens}), ("GET", "/api/matches/open", None)]
    times = [sum(timed(client, *request) for request in requests) for _ in range(60)]
    print(f"  The home page's lists for a player of {len(tokens)} matches, beside {others:,} more: {spread(times)}")


def fill(store: Store, count: int) -> None:
    game = holotable.new("night-of-man/the-warehouse")
    seats = new_seats(game.edition, dict.fromkeys(game.sides, "human"), [])
    for first in range(0, count, 500):
        numbers = range(first, min(count, first + 500))
        store.save(*(Match(f"stored-{n}", game, seats, Settings(quick=False, paced=False)) for n in numbers))


def measure(database: str, size: Namespace) -> None:
    print(f"\nA busy server, on {database.partition(':')[0]}: {size.matches} live matches")
    store = Store(open_database(database))
    host = {"Holotable-Host": make_host_key(store.engine, replace=True) or ""}
    starts = [each for at_depth in zip(*map(records, YARDSTICKS.values()), strict=True) for each in at_depth]
    flags = ["--allow-host", "localhost", *(["--workers", str(size.workers)] if size.workers else [])]
    with serving(database, *flags) as client:
        client.headers.update(host)
        tables = [Table(client, record) for record in islice(cycle(starts), size.matches)]
        tokens = [next(iter(table.tokens.values())) for table in tables[:20]]
        home_page(client, tokens, len(tables) - len(tokens))
        fill(store, size.stored)
        home_page(client, tokens, len(tables) - len(tokens) + size.stored)
        asyncio.run(under_load(client, tables, size.rate, size.seconds))
    store.engine.dispose()


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--database", help="An empty one. Default: SQLite, on disk.")
    parser.add_argument("--workers", type=int)
    for name, usual in {"matches": 200, "rate": 100, "seconds": 60, "stored": 10_000}.items():
        parser.add_argument(f"--{name}", type=int, default=usual)
    asked = parser.parse_args()
    with TemporaryDirectory() as folder:
        measure(asked.database or f"sqlite:///{folder}/db", asked)
