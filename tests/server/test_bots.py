"""Bots think in other processes, on samples, once for all workers, and within a deadline and a client's share."""

import json
import os

import psutil
import pytest

from holotable.server.duties import steward
from holotable.server.hosting import Limits
from holotable.server.store.schedule import LEASE_SECONDS
from tests.server.unreliable import FOLDER
from tests.server.visiting import FILE, PEOPLE, SOLO, WAREHOUSE, create, eventually, kind, own_turn, serving

WAITING = "tests.server.unreliable:Waiting"
PATIENT = {"bots": (WAITING,), "bot_deadline_seconds": 120}
AGAINST_IT = {**SOLO, "killers": WAITING}


@pytest.fixture
def thoughts(tmp_path, monkeypatch):
    """Call it for what the waiting bot has been given so far."""
    monkeypatch.setenv(FOLDER, str(tmp_path))
    (path := tmp_path / "thoughts").touch()
    return lambda: [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n")[:-1]]


@pytest.mark.parametrize("fault", ["Waiting", "Raising", "Illegal", "Dying"])
def test_the_last_choice_stands_in_for_a_bot_that_lets_the_table_down(sqlite, thoughts, fault):
    name = f"tests.server.unreliable:{fault}"
    with serving(sqlite, bots=(name,), bot_deadline_seconds=0.05 if fault == "Waiting" else 60) as client:
        militia, _ = create(client, {**SOLO, "killers": name}, file=FILE)
        with militia.live() as socket:
            own_turn(socket)
            militia.choose("bid 21")
            assert own_turn(socket)["view"]["hands"]["killers"]["cards"] == [32]
        for late in thoughts():
            eventually(
                lambda pid=late["process"]: not psutil.pid_exists(pid) or psutil.Process(pid).status() == "zombie"
            )


def test_a_bot_gets_only_a_sample_and_the_server_answers_while_it_thinks(sqlite, thoughts, tmp_path):
    with serving(sqlite, **PATIENT) as client:
        militia, _ = create(client, AGAINST_IT, file=FILE)
        militia.choose("bid 21")
        (given,) = eventually(thoughts)
        resigned = militia.ask("POST", "/resign?since=0")
        (tmp_path / "go").touch()
        eventually(lambda: not client.app.state.services.steward._tasks)
        assert given["events"] == 0 and given["key"] not in resigned["keys"] and given["process"] != os.getpid()
        assert militia.get() == resigned


def test_a_bot_thinks_again_if_the_terms_change_under_it(sqlite, thoughts, tmp_path, monkeypatch):
    monkeypatch.setattr(steward, "POLL_SECONDS", 3600)
    with serving(sqlite, **PATIENT) as client:
        militia, _ = create(client, AGAINST_IT, file=FILE)
        militia.choose("bid 21")
        eventually(thoughts)
        militia.ask("PUT", "/by-mail", {"agreed": True})
        (tmp_path / "go").touch()
        assert eventually(lambda: kind(militia.get())) != "bid" and len(thoughts()) == 2


def test_one_worker_thinks_for_a_bot_though_both_serve_its_match(postgres, thoughts, tmp_path):
    with serving(postgres, **PATIENT) as first, serving(postgres, **PATIENT) as second:
        militia, _ = create(first, AGAINST_IT, file=FILE)
        with militia.at(second).live() as socket:
            own_turn(socket)
            militia.choose("bid 21")
            eventually(thoughts)
            militia.at(second).ask("POST", "/chat", {"text": "Take your time."})
            (tmp_path / "go").touch()
            assert kind(own_turn(socket)) == "draw"
        assert len(thoughts()) == 1 and not second.app.state.services.steward._tasks


def test_a_bot_resumes_after_a_restart_with_nobody_looking(database, thoughts, tmp_path, later):
    with serving(database, **PATIENT) as client:
        militia, _ = create(client, AGAINST_IT, file=FILE)
        militia.choose("bid 21")
        eventually(thoughts)
    (tmp_path / "go").touch()
    later(LEASE_SECONDS if database.startswith("postgresql") else 0)
    with serving(database, **PATIENT) as client:
        eventually(lambda: client.post("/api/matches/list", json={}).json()[0]["waiting_for"] == "militia")


def test_one_client_keeps_only_so_many_bots_busy(sqlite, thoughts, tmp_path):
    with serving(sqlite, limits=Limits(busy_bots=1), **PATIENT) as client:
        first, second = (create(client, AGAINST_IT, file=FILE)[0] for _ in range(2))
        first.choose("bid 21")
        before = second.get()
        click = {"version": before["version"], "choice": "bid 21"}
        assert second.send("POST", "/choices", json=click).status_code == 429
        assert second.get() == before
        assert client.post("/api/matches", json={"scenario": WAREHOUSE, "seats": SOLO}).status_code == 429
        assert client.post("/api/matches", json={"scenario": WAREHOUSE, "seats": PEOPLE}).status_code == 201
        (tmp_path / "go").touch()
        eventually(lambda: second.send("POST", "/choices", json=click).status_code == 200)
