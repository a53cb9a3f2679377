"""Puts the figures, findings and charts together."""

from base64 import b64encode
from collections.abc import Callable, Iterable
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from holotable.engine.options import settle_options
from holotable.lab.figures import DRAW, Figures, add_up
from holotable.lab.job import Job
from holotable.lab.playing import Outcome, replayed
from holotable.lab.report import charts
from holotable.lab.report.findings import Findings, ground, verdict

MOST_FAILURES_LISTED = 10
_pages = Environment(loader=PackageLoader("holotable.lab.report", "."), autoescape=True, undefined=StrictUndefined)


class Report:
    def __init__(self, job: Job, outcomes: Iterable[Outcome]) -> None:
        """`outcomes` is read twice."""
        findings, failures = [Findings() for _ in job.variants], list[Outcome]()
        for outcome in outcomes:
            findings[outcome.trial.variant].add(outcome)
            if outcome.failure and len(failures) < MOST_FAILURES_LISTED:
                failures.append(outcome)
        figures = add_up(job, outcomes)
        firsts = [(each.label, next(iter(each.sides.values())).score, 0) for each in figures]
        # The saved games that it links to, by number.
        self.games = {each.number: replayed(job, each.number) for found in findings for each in found.typical()}
        self.games |= {each.trial.number: each.record for each in failures if each.record}
        self._facts = {
            "job": job,
            "game": job.edition(0).rules.title,
            "title": job.edition(0).scenario.title,
            "overview": charts.intervals(firsts) if len(figures) > 1 else None,
            "chapters": [_chapter(job, n, *both) for n, both in enumerate(zip(figures, findings, strict=True))],
            "failures": failures,
        }

    def page(self, link: Callable[[int], str] | None = None) -> str:
        """It holds its games, unless `link` gives their addresses."""
        return _pages.get_template("report.html").render(self._facts, is_served=bool(link), link=link or self._held)

    def _held(self, number: int) -> str:
        return f"data:application/json;base64,{b64encode(self.games[number]).decode()}"


def _chapter(job: Job, variant: int, figures: Figures, findings: Findings) -> dict[str, Any]:
    edition = job.edition(variant)
    sides = [*edition.sides]
    lines = sorted(findings.units.values(), key=lambda line: (line.side, -line.price / line.fielded, line.kind))
    names = {line.side: line.side.upper() for line in lines} | {side: each.name for side, each in figures.sides.items()}

    def place(side: str) -> int:
        return sides.index(side) if side in sides else 2

    lines.sort(key=lambda line: place(line.side))
    # Prices measure damage only if every side has them.
    by_points = {line.side for line in lines if line.price} == {line.side for line in lines}
    priced = [
        (
            line.kind,
            line.price / line.fielded,
            (line.points if by_points else line.units) / line.fielded,
            place(line.side),
        )
        for line in lines
        if line.price
    ]
    board = ground(job, variant) if lines else []
    offered = edition.rules.options(edition.scenario)
    usual = settle_options(offered, {})
    return {
        "figures": figures,
        "verdict": verdict(job, figures),
        "options": [
            f"{each.title}: {each.values[value]}"
            for each in offered
            if (value := edition.setup.options[each.name]) != usual[each.name]
        ],
        "names": names | {DRAW: "Draw"},
        "place": place,
        "scores": charts.intervals([(each.name, each.score, place(side)) for side, each in figures.sides.items()]),
        "lengths": charts.lengths(figures.turns) if any(figures.turns) else None,
        "units": lines,
        "by_support": findings.by_support,
        "by_points": by_points,
        "worth": priced and charts.worth(priced, "Points destroyed" if by_points else "Units destroyed"),
        "maps": [
            (f"{names[side]}: {what}", charts.heat(board, heat[side], place(side)))
            for what, heat in (("movement", findings.moves), ("losses", findings.losses))
            for side in sorted(findings.moves.keys() | findings.losses.keys(), key=place)
            if board
        ],
        "typical": findings.typical(),
    }
