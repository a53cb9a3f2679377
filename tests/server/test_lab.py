import re
import time

from tests.lab.kit import GUESTS, PLATEAU
from tests.server.visiting import Seat, serving

RUN = {"scenario": PLATEAU, "bots": ["random", "random"], "games": 2}


def until(client, path, is_reached):
    while not is_reached(run := client.get(path).json()):
        assert run["state"] == "playing", run
        time.sleep(0.1)
    return run


def test_a_run_is_stopped_goes_on_and_gives_a_report_whose_games_open(sqlite, tmp_path, monkeypatch):
    for name, value in {"GATE": tmp_path, "TICKETS": 3}.items():
        monkeypatch.setenv(name, str(value))
    with serving(sqlite, bots=(f"{GUESTS}:Gated",)) as client:
        run = client.post("/api/lab/runs", json=RUN | {"bots": [f"{GUESTS}:Gated", "random"], "games": 6}).json()
        path = f"/api/lab/runs/{run['id']}"
        until(client, path, lambda run: run["done"] >= 1)
        assert client.post("/api/lab/runs", json=RUN).status_code == 409
        assert client.get(f"{path}/report").status_code == 404
        assert client.post(f"{path}/stop").json()["state"] == "stopped"
        (tmp_path / "open").touch()
        client.post(f"{path}/resume")
        assert until(client, path, lambda run: run["state"] == "finished")["done"] == 6
        report = client.get(f"{path}/report")
        assert "default-src 'none'" in report.headers["Content-Security-Policy"]
        assert 'href="/' not in client.get(f"{path}/report?whole=true").text
        number = re.search(rf'href="/#/lab/run/{run["id"]}/(\d+)"', report.text)[1]
        tickets = client.post(f"{path}/games/{number}").json()
        assert Seat(client, tickets["id"], tickets["spectator"]).get()["result"]
        assert client.post(f"{path}/games/{number}").json()["id"] == tickets["id"]
        assert tickets["id"] not in client.get("/api/results.csv").text
        assert client.post(f"{path}/games/7").status_code == 404
        assert [each["id"] for each in client.get("/api/lab/runs").json()] == [run["id"]]
    with serving(f"sqlite:///{tmp_path / 'another.db'}") as stranger, serving(sqlite) as restarted:
        assert (stranger.get("/api/lab/runs").json(), stranger.get(path).status_code) == ([], 404)
        assert restarted.get(path).json()["state"] == "finished"


def test_only_the_host_starts_a_run_and_only_with_the_bots_on_offer(sqlite):
    with serving(sqlite) as client:
        reply = client.post("/api/lab/runs", json=RUN | {"bots": [f"{GUESTS}:First", "random"]})
        assert reply.status_code == 400 and "There is no bot" in reply.json()["detail"]
    with serving(sqlite, is_private=False) as client:
        assert client.post("/api/lab/runs", json=RUN).status_code == client.get("/api/lab/runs").status_code == 403
