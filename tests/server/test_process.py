"""The real command, in a process of its own with a data folder of its own."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest
from websockets.sync.client import connect

from tests.server.unreliable import FOLDER
from tests.server.visiting import DUEL, ROUTE, SOLO, create, keys

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs signals and XDG_DATA_HOME")
COMMAND = [sys.executable, "-m", "holotable"]
STUCK = "tests.server.unreliable:Waiting"


@pytest.fixture
def environment(tmp_path):
    kept = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")}
    return {**kept, "XDG_DATA_HOME": str(tmp_path), FOLDER: str(tmp_path)}


@contextmanager
def running(command, environment):
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    # A test run in the background would hand down an ignored Ctrl+C.
    with subprocess.Popen(
        command, env=environment, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **output
    ) as process:
        try:
            line = process.stdout.readline()
            url = re.search(r"http://127\.0\.0\.1:\d+", line)
            assert url, line
            with httpx.Client(base_url=url[0], timeout=30, trust_env=False) as client:
                yield process, client
        finally:
            process.kill()


def listening(seat):
    url = f"ws://127.0.0.1:{seat.client.base_url.port}/api/matches/{seat.id}/live"
    return connect(url, subprotocols=["holotable", seat.token], proxy=None)


def test_a_killed_server_resumes_every_match_at_the_same_decision(environment, tmp_path):
    file = {"name": "duel.toml", "text": DUEL}
    with running([*COMMAND, "serve", "--port", "0", "--bot", STUCK], environment) as (process, client):
        seats = militia, killers, _ = create(client, file=file)
        militia.choose("bid 21")
        killers.choose("bid 3")
        militia.choose("no-draw", *ROUTE)
        solo, _ = create(client, {**SOLO, "killers": STUCK}, file=file)
        assert solo.choose("bid 21")["waiting_for"] == "killers"
        before, port = [seat.get() for seat in seats], str(client.base_url.port)
        process.send_signal(signal.SIGKILL)
    assert (tmp_path / "holotable" / "holotable.db").exists()
    (tmp_path / "go").touch()
    with running([*COMMAND, "serve", "--port", port, "--bot", STUCK], environment) as (_, client):
        assert [seat.at(client).get() for seat in seats] == before
        assert keys(killers.at(client).choose("decline"))[-1] == "decline"
        with listening(solo.at(client)) as live:
            while not (document := json.loads(live.recv(30)))["decision"]:
                pass
        assert document["view"]["initiative"] == "militia"


def test_the_bare_command_prints_the_tunnel_and_stops_cleanly_on_ctrl_c(environment):
    with running([*COMMAND, "--port", "0"], environment) as (process, client):
        assert "Holotable" in client.get("/").text
        with listening(create(client)[0]) as live:
            live.recv(30)
            process.send_signal(signal.SIGINT)
            said = process.stdout.read()
        assert process.wait(30) in (0, 130)
    port = client.base_url.port
    assert f"ssh -L {port}:127.0.0.1:{port} " in said and len(said.strip().splitlines()) == 2, said


def test_a_port_in_use_gets_one_line(environment):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        ended = subprocess.run([*COMMAND, "serve", "--port", port], env=environment, capture_output=True, text=True)
    assert (ended.returncode, ended.stdout) == (1, "")
    assert ended.stderr.startswith(f"Port {port} on 127.0.0.1 is in use.") and ended.stderr.count("\n") == 1
