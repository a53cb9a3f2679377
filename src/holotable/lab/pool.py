"""Playing a job's games in worker processes."""

import signal
from collections.abc import Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice
from multiprocessing import get_context

from pebble import ProcessExpired, ProcessPool

from holotable.engine.processes import end_with_parent
from holotable.lab.job import Job
from holotable.lab.playing import Outcome, failed, play

# Games handed out ahead, for each worker.
AHEAD = 4
_job: Job


def play_here(job: Job, numbers: Iterable[int], workers: int) -> Generator[Outcome, None, None]:
    """Outcomes as they come. A game that hangs, or kills its process, costs only itself."""
    pool = ProcessPool(workers, initializer=_receive, initargs=[job], context=get_context("spawn"))
    waiting = iter(numbers)
    playing: dict[Future[Outcome], int] = {}
    try:
        while True:
            for number in islice(waiting, AHEAD * workers - len(playing)):
                playing[pool.schedule(_play, [number], timeout=job.most_seconds)] = number
            if not playing:
                return
            for future in wait(playing, return_when=FIRST_COMPLETED).done:
                yield _outcome(job, playing.pop(future), future)
    finally:
        pool.stop()  # type: ignore[no-untyped-call]
        pool.join()


def _outcome(job: Job, number: int, future: Future[Outcome]) -> Outcome:
    try:
        return future.result()
    except TimeoutError:
        return failed(job, job.trial(number), f"It had not ended after {job.most_seconds:g} seconds.")
    except ProcessExpired as error:
        return failed(job, job.trial(number), f"It ended its worker's process, with exit code {error.exitcode}.")


def _receive(job: Job) -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent()


def _play(number: int) -> Outcome:
    return play(_job, number)
