"""How fast the real server answers clicks on loopback, with its database on disk and the regular as opponent."""

import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import Any

import httpx

import holotable
from benchmarks.games import scenarios_of

Timings = defaultdict[str, list[float]]


def play(client: httpx.Client, scenario: str, side: str, other: str, timings: Timings) -> None:
    """As the page does: picking a unit asks for its plans, and picking a plan posts it."""
    made = client.post("/api/matches", json={"scenario": scenario, "seats": {side: "human", other: "regular"}}).json()
    path, chance = f"/api/matches/{made['id']}", Random(scenario)
    client.headers["Authorization"] = f"Bearer {made['tokens'][side]}"

    def click(kind: str, route: str, body: dict[str, Any]) -> Any:
        start = perf_counter()
        reply = client.post(f"{path}/{route}", json=body)
        timings[kind].append(1000 * (perf_counter() - start))
        return reply.raise_for_status().json()

    while not (document := client.get(path).json())["result"]:
        if not (decision := document["decision"]):
            sleep(0.05)
            continue
        plans = [offer["choices"] for offer in decision["aids"]["offers"]] or [[decision["choices"][0]["key"]]]
        if decision["aids"]["actors"] and not decision["open"] and chance.random() < 0.9:
            query = {"ask": "offers", "unit": chance.choice(decision["aids"]["actors"])}
            plans = [offer["choices"] for offer in click("pick a unit", "query", query)["offers"]] or plans
        choice, *then = chance.choice(plans)
        since = document["events_from"]
        click("play a plan", f"choices?since={since}", {"version": document["version"], "choice": choice, "then": then})


@contextmanager
def serving(database: str | None = None, *flags: str) -> Iterator[httpx.Client]:
    """A client of the real command, by default on a database of its own."""
    with TemporaryDirectory() as folder:
        database = database or f"sqlite:///{folder}/db"
        command = [sys.executable, "-m", "holotable", "serve", "--port", "0", "--database", database, *flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                url = next(word for word in server.stdout.readline().split() if word.startswith("http"))
                with httpx.Client(base_url=url, timeout=30, trust_env=False) as client:
                    yield client
            finally:
                server.terminate()


def measure() -> None:
    timings: Timings = defaultdict(list)
    with serving() as client:
        for scenario in scenarios_of("night-of-man"):
            first, second = holotable.new(scenario).sides
            play(client, scenario, first, second, timings)
            play(client, scenario, second, first, timings)
    print("\nClicks, over a game on each side of every Night of Man scenario")
    timings["all"] = [time for times in timings.values() for time in times]
    for kind, times in timings.items():
        p95 = quantiles(times, n=20)[-1]
        print(f"  {kind}: median {median(times):.0f} ms, 95th percentile {p95:.0f} ms, of {len(times)}")
