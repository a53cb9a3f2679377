"""What a host relies on: the key, limits on requests, health, results and backups."""

import csv
import io
import re
import subprocess
import sys

import psutil
import pytest

from holotable.server.hosting import Limits
from tests.server.databases import cut_off
from tests.server.processes import Process
from tests.server.visiting import PEOPLE, ROUTE, WAREHOUSE, Seat, create, duel, serving


def command(*words):
    return subprocess.run([sys.executable, "-m", "holotable", *map(str, words)], capture_output=True, text=True)


def test_a_shared_server_prints_the_hosts_link_once_and_a_new_key_ends_the_old(sqlite):
    def may_create(key):
        with server.client(headers={"Holotable-Host": key, "Host": "table.example.org"}) as client:
            return client.post("/api/matches", json={"scenario": WAREHOUSE, "seats": PEOPLE}).status_code == 201

    server = Process(sqlite, "--url", "https://table.example.org")
    with server:
        link = [server.process.stdout.readline() for _ in range(2)][1].strip()
        first = link.removeprefix("https://table.example.org/#/host/")
        assert (may_create(first), may_create("guess")) == (True, False)
    with server:
        assert "holotable host-key" in server.process.stdout.readline() and may_create(first)
        second = re.search(r"#/host/(\S+)", command("host-key", "--database", sqlite).stdout)[1]
        assert (may_create(first), may_create(second)) == (False, True)


def test_no_worker_outlives_a_killed_server(postgres):
    with Process(postgres, "--workers", "2") as server:
        workers = psutil.Process(server.process.pid).children(recursive=True)
        server.process.kill()
        server.process.stdout.read()
        assert len(workers) >= 2


def test_too_many_requests_get_429_on_a_shared_server_only(sqlite):
    for is_private, statuses in ((True, [200] * 4), (False, [200] * 3 + [429])):
        with serving(sqlite, is_private=is_private, limits=Limits(requests_a_minute=3)) as client:
            assert [client.get("/api/health").status_code for _ in range(4)] == statuses
            assert client.get("/").status_code == 200


@pytest.mark.parametrize(("levels", "status"), [(63, 400), (64, 413), (100_000, 413)])
def test_a_body_nested_past_the_limit_gets_413(client, levels, status):
    reply = client.post("/api/matches", content='{"seats": ' + "[" * levels + "]" * levels + "}")
    assert reply.status_code == status and ("64 levels" in reply.json()["detail"]) == (status == 413)


def test_brackets_in_text_are_not_nesting(client):
    reply = client.post("/api/matches", json={"scenario": '\\"' + "[" * 200, "seats": {}})
    assert reply.status_code == 400 and "no scenario" in reply.json()["detail"]


def test_health_follows_the_database(postgres):
    with serving(postgres) as client:
        with cut_off(postgres):
            assert client.get("/api/health").status_code == 503
        assert client.get("/api/health").json() == {"status": "ok"}


def test_results_list_finished_matches_and_names_stay_text(database, tmp_path):
    with serving(database) as client:
        create(client)
        made = client.post("/api/matches", json={"scenario": WAREHOUSE, "seats": PEOPLE | {"killers": "open"}}).json()
        guest = client.post(f"/api/matches/{made['id']}/seats", json={"seat": "killers", "name": "=2+2 Zoë"}).json()
        Seat(client, made["id"], guest["tokens"]["killers"]).ask("POST", "/resign")
        sheet = client.get("/api/results.csv").content
    (row,) = csv.DictReader(io.StringIO(sheet.decode("utf-8-sig")))
    assert (row["match"], row["scenario"], row["winner"]) == (made["id"], "The Warehouse", "Militia")
    # An id that began with a minus would be escaped like a formula.
    assert set(row["match"]) <= set("0123456789abcdef")
    assert (row["side_2"], row["players_2"], row["score_2"]) == ("Killers", "'=2+2 Zoë", "0")
    assert command("results", tmp_path / "results.csv", "--database", database).returncode == 0
    assert (tmp_path / "results.csv").read_bytes() == sheet
    with serving(database, is_private=False) as client:
        assert client.get("/api/results.csv").status_code == 403


@pytest.mark.parametrize(("source", "target"), [("sqlite", "postgres"), ("postgres", "sqlite")])
def test_a_backup_of_a_running_server_is_restored_whole_and_overwrites_nothing(source, target, request, tmp_path):
    source, target, backup = request.getfixturevalue(source), request.getfixturevalue(target), tmp_path / "my 100%.db"
    with serving(source) as client:
        seats = duel(client)
        seats[0].ask("POST", "/chat", {"text": "Good luck"})
        before = [(seat.get(), seat.ask("GET", "/chat")) for seat in seats]
        assert "1 matches" in command("backup", backup, "--database", source).stdout
    assert "exists already" in command("backup", backup, "--database", source).stderr
    assert "in use already" in command("restore", backup, "--database", source).stderr
    assert command("restore", backup, "--database", target).returncode == 0
    with serving(target) as client:
        assert [(seat.at(client).get(), seat.at(client).ask("GET", "/chat")) for seat in seats] == before
        assert seats[0].at(client).choose(*ROUTE)["waiting_for"] == "killers"
