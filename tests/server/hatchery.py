"""Runs the `holotable` command in forks of one process that has imported it, which saves seconds at every start."""

import atexit
import gc
import json
import os
import signal
import socket
import subprocess
import sys
import traceback
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace

MOST_BYTES = 1 << 17
DICE = "HOLOTABLE_TEST_DICE"


def run_holotable(*words):
    """A process in a session of its own, with its output in a pipe."""
    if sys.platform == "linux":
        return Fork(words)
    command = [sys.executable, "-m", "holotable", *words]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, start_new_session=True)


class Fork:
    """As much of `Popen` as tests use."""

    def __init__(self, words):
        ours, theirs = os.pipe()
        order = json.dumps([words, dict(os.environ), str(Path.cwd())]).encode()
        socket.send_fds(_channel(), [order], [theirs, 2])
        os.close(theirs)
        self.stdout = os.fdopen(ours)
        self.pid = int(self.stdout.readline())

    def kill(self):
        if not self.stdout.closed:
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)

    def communicate(self):
        if not self.stdout.closed:
            with self.stdout:
                self.stdout.read()


@cache
def _channel():
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    # Its forks keep its `sys.stdout`, which must therefore be made for a pipe.
    with theirs:
        hatchery = subprocess.Popen([sys.executable, "-P", __file__], stdin=theirs, stdout=subprocess.PIPE)
    atexit.register(lambda: (ours.close(), hatchery.communicate()))
    return ours


def _hatch():
    import holotable.cli.serving
    from holotable.cli.main import main
    from holotable.engine.catalog import shipped_edition
    from holotable.server.app import create_app
    from holotable.server.describing import describe
    from holotable.server.hosting import Hosting

    for scenario in holotable.scenarios():
        describe(shipped_edition(scenario, {}))
    # The first application of a process imports much, and loads the games.
    with TemporaryDirectory() as folder:
        create_app(Hosting(database=f"sqlite:///{folder}/games.db")).state.engine.dispose()
    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    channel = socket.socket(fileno=os.dup(0))
    while (received := socket.recv_fds(channel, MOST_BYTES, 2))[0]:
        order, outputs, *_ = received
        if os.fork() == 0:
            channel.close()
            _become(main, outputs, *json.loads(order))
        for each in outputs:
            os.close(each)


def _become(main, outputs, words, environment, folder):
    try:
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        os.setsid()
        for number, each in enumerate((os.open(os.devnull, os.O_RDONLY), *outputs)):
            os.dup2(each, number)
            os.close(each)
        print(os.getpid(), flush=True)
        os.environ.clear()
        os.environ.update(environment)
        os.chdir(folder)
        sys.argv[1:] = words
        if DICE in environment:
            _load_dice(Random(environment[DICE]))
        main()
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(1)


def _load_dice(random):
    """Chance keys and the bots' seeds repeat, which no flag of the product allows."""
    from holotable.engine import chance
    from holotable.server.duties import thinking

    chance.secrets = thinking.secrets = SimpleNamespace(token_bytes=random.randbytes, randbits=random.getrandbits)


if __name__ == "__main__":
    _hatch()
