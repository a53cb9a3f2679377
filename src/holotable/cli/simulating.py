"""`holotable simulate`."""

import csv
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from holotable.engine.errors import BadFile
from holotable.lab.simulation import prepare


def run_simulation(
    scenario: str, games: int, bots: str, seed: int, jobs: int, path: Path | None, options: list[str]
) -> None:
    settings = {name: value for name, _, value in (option.partition("=") for option in options)}
    simulation = prepare(scenario, [name.strip() for name in bots.split(",")], seed, settings)
    sides = list(simulation.bots)
    wins: Counter[str] = Counter()
    with ExitStack() as stack:
        rows = None
        if path is not None:
            try:
                rows = csv.writer(stack.enter_context(path.open("w", encoding="utf-8", newline="")))
            except OSError as error:
                raise BadFile(str(path), "", f"It cannot be written: {error.strerror}.") from None
            by_side = [f"{side}_{column}" for column in ("bot", "score") for side in sides]
            rows.writerow(["game", "seed", "winner", *by_side, "decisions"])
        for outcome in simulation.run(games, jobs):
            winner = outcome.result.winner or "draw"
            wins[winner] += 1
            if rows:
                scores = [outcome.result.scores[side] for side in sides]
                rows.writerow(
                    [outcome.number, outcome.seed, winner, *simulation.bots.values(), *scores, outcome.decisions]
                )
    for winner in dict.fromkeys([*sides, *wins]):
        name = f"{winner} ({simulation.bots[winner]})" if winner in sides else winner
        print(f"{name}: {wins[winner]} of {games} ({wins[winner] / games:.0%})")
