"""How fast the real server answers a dragged path in Tomorrow's War: first its cost, then its exposure and offers."""

from collections import defaultdict
from random import Random
from statistics import median, quantiles
from time import perf_counter
from typing import Any

import httpx

import holotable
from benchmarks.clicks import Timings, serving
from benchmarks.games import scenarios_of
from holotable.geometry.plane import INCH, Point, offset

# The screen asks for the route as the pointer moves, and for the offers once it is let go.
ASKS = {"route": "cost", "offers": "exposure"}
DRAGS = 3
LONGEST_DRAG = 18 * INCH


def waypoints(start: Point, size: Point, chance: Random) -> list[Point]:
    """One to three, with no regard for what lies in the way."""
    count, found = chance.randint(1, 3), [start]
    for _ in range(count):
        x, y = offset(found[-1], chance.randrange(360), chance.randrange(LONGEST_DRAG // count))
        found.append((min(max(x, 0), size[0]), min(max(y, 0), size[1])))
    return found[1:]


def play(client: httpx.Client, scenario: str, timings: Timings) -> None:
    """Both sides choose at random, and drag a unit about whenever they could move one."""
    game, chance = holotable.new(scenario), Random(scenario)
    made = client.post("/api/matches", json={"scenario": scenario, "seats": dict.fromkeys(game.sides, "human")}).json()
    path = f"/api/matches/{made['id']}"

    def seen_by(side: str) -> Any:
        client.headers["Authorization"] = f"Bearer {made['tokens'][side]}"
        return client.get(path).raise_for_status().json()

    while side := seen_by(game.sides[0])["waiting_for"]:
        document = seen_by(side)
        decision, pieces = document["decision"], document["view"]["pieces"]
        movers = [piece for piece in pieces if piece["id"] in decision["aids"]["actors"] and piece["spots"]]
        for _ in range(DRAGS if movers and decision["kind"] == "activate" else 0):
            piece = chance.choice(movers)
            route = {"waypoints": waypoints(piece["spots"][piece["handle"]], game.edition.world.size, chance)}
            for ask, name in ASKS.items():
                start = perf_counter()
                client.post(f"{path}/query", json={"ask": ask, "unit": piece["id"], "route": route}).raise_for_status()
                timings[name].append(1000 * (perf_counter() - start))
        choice = {"version": document["version"], "choice": chance.choice(decision["choices"])["key"]}
        client.post(f"{path}/choices", json=choice).raise_for_status()


def measure() -> None:
    timings: Timings = defaultdict(list)
    with serving() as client:
        for scenario in scenarios_of("tomorrows-war"):
            play(client, scenario, timings)
    print("\nDragged paths in Tomorrow's War, over a random game of every scenario")
    for name, times in timings.items():
        p95 = quantiles(times, n=20)[-1]
        print(f"  {name}: median {median(times):.0f} ms, 95th percentile {p95:.0f} ms, of {len(times)}")


if __name__ == "__main__":
    measure()
