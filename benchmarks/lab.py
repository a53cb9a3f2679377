"""How `holotable simulate` scales with workers and with games: python -m benchmarks.lab"""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import psutil
from msgspec import Struct

SCALED = "night-of-man/the-warehouse", "--games", "100"
FASTEST = "centurion/brakes-and-barrels", "--bots", "random,random"


class Run(Struct):
    seconds: float
    # The most that the command and its workers held at once.
    megabytes: float
    rows: bytes


def simulate(*arguments: str) -> Run:
    with TemporaryDirectory() as folder:
        csv, peak, start = Path(folder, "games.csv"), 0, perf_counter()
        command = [sys.executable, "-m", "holotable", "simulate", *arguments, "--restart", "--csv", str(csv)]
        process = psutil.Popen(command, stdout=subprocess.DEVNULL)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children())))
            sleep(0.1)
        return Run(perf_counter() - start, peak / 2**20, csv.read_bytes())


if __name__ == "__main__":
    one, two = (simulate(*SCALED, "--jobs", jobs) for jobs in "12")
    print(f"One worker {one.seconds:.1f} s, two {two.seconds:.1f} s: {one.seconds / two.seconds:.2f}x")
    print("The CSVs are the same." if one.rows == two.rows else "The CSVs DIFFER.")
    for games in (1000, 10_000):
        run = simulate(*FASTEST, "--games", str(games), "--jobs", "2")
        print(f"{games:,} games: {run.seconds:.0f} s, {run.megabytes:.0f} MB")
