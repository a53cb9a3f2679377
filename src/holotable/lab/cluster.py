"""Playing a job's games on a Dask cluster, which plays again whatever a lost worker held."""

from collections.abc import Generator, Iterable
from itertools import islice
from typing import Any

import msgspec

from holotable.engine.errors import HolotableError
from holotable.lab.job import Job
from holotable.lab.playing import Outcome, failed, play

CONNECT_SECONDS = 10
# Games handed out ahead, for each of the cluster's threads.
AHEAD = 4


def play_there(job: Job, numbers: Iterable[int], address: str) -> Generator[Outcome, None, None]:
    try:
        import distributed
    except ImportError:
        raise HolotableError("--cluster needs Dask. Install Holotable with its extra: holotable[cluster].") from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise HolotableError(f"No Dask scheduler answers at {address}: {error}") from None
    with client:
        # A task, not scattered data, so that the scheduler can make it again for a new worker.
        shared = client.submit(_decode, msgspec.msgpack.encode(job))
        waiting, playing, finished = iter(numbers), dict[str, int](), dask.as_completed(loop=client.loop)
        while True:
            for number in islice(waiting, max(0, AHEAD * max(1, sum(client.nthreads().values())) - len(playing))):
                future = client.submit(play, shared, number, pure=False)
                playing[future.key] = number
                finished.add(future)
            if not playing:
                return
            for future in finished.next_batch():
                number = playing.pop(future.key)
                try:
                    yield future.result()
                except dask.KilledWorker:
                    yield failed(job, job.trial(number), "It ended the process of every worker that played it.")
                except Exception as error:
                    raise HolotableError(f"The cluster failed: {type(error).__name__}: {error}") from None


def _decode(job: bytes) -> Job:
    return msgspec.msgpack.decode(job, type=Job)
