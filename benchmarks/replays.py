"""How fast the real server opens a replay and seeks in it, on loopback, for a whole game of each title."""

from random import Random
from statistics import median
from time import perf_counter

import httpx

import holotable
from benchmarks.clicks import serving
from benchmarks.games import YARDSTICKS
from holotable.engine.saving import encode_record

SEEKS = 200


def timed(client: httpx.Client, path: str) -> tuple[float, httpx.Response]:
    start = perf_counter()
    reply = client.get(path, params={"as": "all"}).raise_for_status()
    return 1000 * (perf_counter() - start), reply


def measure(client: httpx.Client, scenario: str) -> None:
    game, bot = holotable.new(scenario, seed=1), holotable.bot("regular", seed=1)
    while game.decision:
        game.play(bot.choose(game))
    record = encode_record(game.record)
    tickets = client.post("/api/records", content=record).raise_for_status().json()
    client.headers["Authorization"] = f"Bearer {tickets['spectator']}"
    path = f"/api/matches/{tickets['id']}/replay"
    opening, timeline = timed(client, path)
    frames, chance = len(timeline.json()["frames"]), Random(scenario)
    seeks = [timed(client, f"{path}/{chance.randrange(frames)}")[0] for _ in range(SEEKS)]
    print(
        f"  {scenario}: {len(record) / 1e6:.1f} MB, {frames} frames, opened in {opening:.0f} ms;"
        f" a seek takes {median(seeks):.0f} ms at the median and {max(seeks):.0f} ms at the worst"
    )


if __name__ == "__main__":
    print(f"Replays, with {SEEKS} seeks at random in each")
    with serving() as served:
        for yardstick in YARDSTICKS.values():
            measure(served, yardstick)
