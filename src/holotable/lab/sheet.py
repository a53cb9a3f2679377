"""A job's games as CSV."""

import csv
from collections.abc import Iterable
from typing import TextIO

from holotable.lab.figures import DRAW
from holotable.lab.job import Job
from holotable.lab.playing import Outcome


def write_rows(job: Job, outcomes: Iterable[Outcome], file: TextIO) -> None:
    """For variants that share their sides. No cell begins with a user's text."""
    sides, rows = job.edition(0).sides, csv.writer(file)
    by_side = [f"{side}_{column}" for column in ("bot", "score") for side in sides]
    rows.writerow(["game", "seed", "winner", *by_side, "decisions", "turns", "sweep", "failure"])
    for outcome in outcomes:
        trial, result = outcome.trial, outcome.result
        winner = (result.winner or DRAW) if result else ""
        scores = [result.scores[side] if result else "" for side in sides]
        label = job.variants[trial.variant].label if len(job.variants) > 1 else ""
        lengths = outcome.decisions, outcome.turns if result else ""
        rows.writerow([trial.number, trial.seed, winner, *job.seated(trial), *scores, *lengths, label, outcome.failure])
