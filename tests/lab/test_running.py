"""The real command: interrupted, and on a real Dask cluster."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from distributed import Client, LocalCluster

from tests.lab.kit import GUESTS, PLATEAU

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
COMMAND = [sys.executable, "-m", "holotable", "simulate", PLATEAU, "--games", "8", "--bots", f"{GUESTS}:Gated,random"]


@pytest.fixture
def gate(tmp_path, monkeypatch):
    """The bot plays three games, and waits in the next."""
    for name, value in {"GATE": tmp_path, "TICKETS": 3, "PYTHONPATH": Path(__file__).parents[2]}.items():
        monkeypatch.setenv(name, str(value))
    (tmp_path / "begun").touch()
    return tmp_path


def launch(gate, *more):
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "cwd": gate}
    return subprocess.Popen(
        [*COMMAND, *more], preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **output
    )


def begun(gate, count=0):
    while len(players := (gate / "begun").read_text().split()) < count:
        time.sleep(0.05)
    return [int(each) for each in players]


def uninterrupted(gate):
    launch(gate, "--jobs", "2", "--csv", "whole.csv").communicate()
    return (gate / "whole.csv").read_bytes()


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_goes_on_and_leaves_no_worker_behind(gate, how):
    first = launch(gate, "--jobs", "1", "--csv", "parts.csv")
    worker = psutil.Process(begun(gate, 4)[0])
    first.send_signal(how)
    said = first.communicate()[1]
    assert "Traceback" not in said and ("Run it again to go on." in said) == (how == signal.SIGINT)
    while psutil.pid_exists(worker.pid) and worker.status() != psutil.STATUS_ZOMBIE:
        time.sleep(0.05)
    (gate / "open").touch()
    said = launch(gate, "--csv", "parts.csv").communicate()[1]
    kept = int(said.partition("Going on from an earlier run: ")[2].split()[0])
    assert 1 <= kept <= 3 and len(begun(gate)) == 4 + 8 - kept
    assert (gate / "parts.csv").read_bytes() == uninterrupted(gate)


def test_a_cluster_gives_the_same_rows_though_one_of_its_two_workers_is_killed(gate):
    settings = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None, "silence_logs": 50}
    with LocalCluster(n_workers=2, **settings) as cluster, Client(cluster) as client:
        workers = set(client.run(os.getpid).values())
        run = launch(gate, "--cluster", cluster.scheduler_address, "--csv", "cluster.csv")
        victim = begun(gate, 4)[3]
        assert victim in workers
        os.kill(victim, signal.SIGKILL)
        (gate / "open").touch()
        assert "Traceback" not in run.communicate()[1] and run.returncode == 0
    assert len(begun(gate)) > 8
    assert (gate / "cluster.csv").read_bytes() == uninterrupted(gate)
