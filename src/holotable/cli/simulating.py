"""`holotable simulate`."""

import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from typer import Option

from holotable.cli.writing import check_writable, writing
from holotable.engine import documents, files
from holotable.engine.catalog import Edition, find_edition
from holotable.engine.packs import Pack
from holotable.engine.processes import cores
from holotable.lab.cluster import play_there
from holotable.lab.figures import Figures, add_up
from holotable.lab.job import MOST_DECISIONS, MOST_SECONDS, Job, Variant, swept
from holotable.lab.journal import Journal, lab_folder, opened
from holotable.lab.pool import play_here
from holotable.lab.sheet import write_rows

MOST_FAILURES_LISTED = 10


def simulate(
    scenario: Annotated[str, typer.Argument(help="A scenario's id, or a file.")],
    games: Annotated[int, Option(min=1, max=1_000_000, help="In a sweep, for each value.")] = 100,
    bots: Annotated[
        str | None, Option(help="One for each side, by name or as module:Class. Default: regulars.")
    ] = None,
    swap: Annotated[bool, Option("--swap", help="Play each seed twice, with the bots changing sides.")] = False,
    seed: Annotated[int, Option(min=-(2**62), max=2**62, help="The first seed; each further one adds 1.")] = 0,
    option: Annotated[list[str] | None, Option(metavar="NAME=VALUE", help="Set a game option.")] = None,
    sweep: Annotated[str | None, Option(metavar="NAME[=A,B]", help="Compare an option's values.")] = None,
    bring: Annotated[list[Path] | None, Option("--with", help="A pack or a design to play with.")] = None,
    jobs: Annotated[int | None, Option(min=1, max=256, help="Worker processes. Default: all cores.")] = None,
    cluster: Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Dask scheduler.")] = None,
    csv: Annotated[Path | None, Option(help="Write a row for each game to this file.")] = None,
    report: Annotated[Path | None, Option(help="Write the report to this HTML file.")] = None,
    json: Annotated[bool, Option("--json", help="Print the figures as JSON.")] = False,
    failures: Annotated[Path, Option(help="The folder for games that crash or never end.")] = Path("failed-games"),
    most_decisions: Annotated[int, Option(min=1, help="A longer game fails.")] = MOST_DECISIONS,
    timeout: Annotated[float, Option(min=1, max=86_400, help="A game that takes more seconds fails.")] = MOST_SECONDS,
    restart: Annotated[bool, Option("--restart", help="Forget an interrupted run's games.")] = False,
) -> None:
    """Play games between bots, unattended. Interrupted and run again, it goes on."""
    edition = _edition(scenario, dict(_split(each) for each in option or ()), bring or ())
    variants = [Variant(edition.scenario.title, edition.setup)]
    if sweep is not None:
        name, values = _split(sweep)
        variants = swept(edition, name, _listed(values))
    job = Job(
        variants=variants,
        bots=["regular"] * len(edition.sides) if bots is None else _listed(bots),
        games=games,
        seed=seed,
        swap=swap,
        detailed=report is not None,
        most_decisions=most_decisions,
        most_seconds=timeout,
    )
    job.check()
    for path in filter(None, (csv, report)):
        check_writable(path)
    kept = lab_folder() / f"{job.digest()}.db"
    with opened(kept, job) as journal:
        if restart:
            journal.clear()
        _play(journal, jobs or cores(), cluster)
        figures = add_up(job, journal)
        if csv:
            with writing(csv) as file:
                write_rows(job, journal, file)
        if report:
            from holotable.lab.report.page import Report

            text = Report(job, journal).page()
            with writing(report) as file:
                file.write(text)
        _keep_failures(journal, failures)
    kept.unlink(missing_ok=True)
    if json:
        about = {"scenario": edition.setup.scenario_id, "bots": job.bots, "seed": seed, "swap": swap}
        print(msgspec.json.format(msgspec.json.encode(about | {"variants": figures}).decode()))
    else:
        _tell(job, figures)
    if any(each.failed for each in figures):
        raise typer.Exit(1)


def _edition(scenario: str, options: dict[str, str], paths: Sequence[Path]) -> Edition:
    packs, others = [], []
    for path in paths:
        with files.blaming(path):
            document = documents.from_file(str(path), files.read_text(path, files.MAX_DOCUMENT_BYTES))
            documents.checked(document)
        if isinstance(document, Pack):
            packs.append(document)
        else:
            others.append(msgspec.json.encode(document))
    return documents.bring(find_edition(scenario, options, packs), others)


def _split(setting: str) -> tuple[str, str]:
    name, _, value = setting.partition("=")
    return name.strip(), value.strip()


def _listed(names: str) -> list[str]:
    return [name.strip() for name in names.split(",") if name.strip()]


def _play(journal: Journal, workers: int, cluster: str | None) -> None:
    job, done = journal.job, len(journal)
    if done:
        print(f"Going on from an earlier run: {done} of {job.total} games are played.", file=sys.stderr)
    if done == job.total:
        return
    numbers = journal.missing()
    outcomes = play_there(job, numbers, cluster) if cluster else play_here(job, numbers, min(workers, job.total - done))
    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    try:
        with (
            closing(outcomes),
            Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar,
        ):
            task = bar.add_task("Playing", total=job.total, completed=done)
            for outcome in outcomes:
                journal.add(outcome)
                bar.advance(task)
    except KeyboardInterrupt:
        print(f"Stopped after {len(journal)} of {job.total} games. Run it again to go on.", file=sys.stderr)
        raise typer.Exit(130) from None


def _tell(job: Job, figures: list[Figures]) -> None:
    for each in figures:
        if len(figures) > 1:
            print(f"\n{each.label}")
        bots = {} if job.swap else dict(zip(each.sides, job.bots, strict=False))
        named = [(f"{side} ({bots[side]})" if side in bots else side, line) for side, line in each.sides.items()]
        for name, line in (*named, *((f"{line.name}, on both sides", line) for line in each.bots)):
            score = f"; score {line.score}" if each.draws else ""
            print(f"{name}: {line.wins} of {each.games}, {line.win_rate}{score}")
        for name, count in (("draw", each.draws), ("failed", each.failed)):
            if count:
                print(f"{name}: {count}")
    print("In brackets: 95% intervals.")


def _keep_failures(journal: Journal, folder: Path) -> None:
    stem = journal.job.digest()[:6]
    for count, outcome in enumerate((each for each in journal if each.failure), 1):
        trial = outcome.trial
        path, line = (
            folder / f"{stem}-game-{trial.number}",
            f"Game {trial.number}, seed {trial.seed}: {outcome.failure}",
        )
        with writing(path.with_suffix(".txt"), make_folder=True) as file:
            file.write(f"{line}\n{outcome.trace}")
        if outcome.record:
            with writing(path.with_suffix(".json")) as file:
                file.write(outcome.record.decode())
            line += f" Saved as {path.with_suffix('.json')}"
        if count <= MOST_FAILURES_LISTED:
            print(line, file=sys.stderr)
        elif count == MOST_FAILURES_LISTED + 1:
            print(f"More failed: see {folder}", file=sys.stderr)
