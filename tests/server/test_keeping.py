"""Games are never lost: restarts, failed writes, corrected rules, and bots that let the table down."""

import sqlite3
import threading
from contextlib import closing

import pytest

import holotable
from holotable.bots.catalog import BOTS
from holotable.engine import saving
from holotable.games.night_of_man import impulse
from holotable.games.night_of_man.ruleset import NightOfMan
from holotable.server import hall
from holotable.server.database import open_database
from holotable.server.store import Store
from tests.server.visiting import DUEL, PEOPLE, ROUTE, SOLO, WAREHOUSE, create, duel, keys, kind, own_turn, serving
from tests.suite import kit

DISK_FULL = "CREATE TRIGGER full BEFORE INSERT ON {} {} BEGIN SELECT RAISE(ABORT, 'the disk is full'); END"
FILE = {"name": "duel.toml", "text": DUEL}


def execute(database, statement):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_a_restart_keeps_documents_plans_orders_undo_and_resignations(database):
    with serving(database) as client:
        planned, undoable, resigned = (duel(client) for _ in range(3))
        planned[0].ask("PUT", "/orders", {"never_discard": True})
        planned[0].choose(*ROUTE)
        undoable[0].choose(*ROUTE[:2])
        resigned[0].ask("POST", "/resign")
        seats = [*planned, *undoable, *resigned]
        before = [seat.get() for seat in seats]
    with serving(database) as client:
        assert [seat.at(client).get() for seat in seats] == before
        for _ in range(3):
            after = planned[1].at(client).choose("decline")
        assert after["view"]["active"] == "killers"
        assert kind(undoable[0].at(client).undo().json()) == "action"


def test_the_store_holds_the_record_exactly_after_every_choice_and_undo(database):
    with serving(database) as client:
        seats = dict(zip(PEOPLE, create(client, file=FILE), strict=False))
        match = client.app.state.hall.get(seats["militia"].id)
        store, choose, undone = Store(engine := open_database(f"sqlite:///{database}")), kit.at_random(1), 0
        while match.game.decision:
            seat, key = seats[match.waiting_for], str(choose(match.game))
            if seat.choose(key)["can_undo"]:
                assert seat.undo().status_code == 200
                assert kit.history(store.load(match.id).game) == kit.history(match.game)
                seat.choose(key)
                undone += 1
            assert kit.history(store.load(match.id).game) == kit.history(match.game)
        engine.dispose()
    assert undone > 5
    steps = match.game.record.steps
    counts = execute(database, "SELECT (SELECT count(*) FROM steps), (SELECT count(*) FROM entries)")
    assert counts == [(len(steps), sum(len(step.entries) for step in steps))]


def test_a_match_dropped_from_memory_comes_back(client, monkeypatch):
    monkeypatch.setattr(hall, "MATCHES_IN_MEMORY", 1)
    militia, *_ = duel(client)
    before = militia.get()
    client.app.state.hall._matches.clear()
    create(client)
    assert militia.get() == before


def test_a_failed_write_is_503_and_changes_nothing(database):
    with serving(database) as client:
        militia, killers, _ = duel(client)
        before = militia.get(), killers.get()
        click = {"version": before[0]["version"], "choice": ROUTE[0], "then": ROUTE[1:]}
        execute(database, DISK_FULL.format("entries", ""))
        reply = militia.send("POST", "/choices", json=click)
        assert reply.status_code == 503 and "the disk is full" in reply.json()["detail"]
        assert (militia.get(), killers.get()) == before
        assert client.post("/api/matches", json={"scenario": WAREHOUSE, "seats": PEOPLE}).status_code == 503
        assert len(client.post("/api/matches/list", json={}).json()) == 1
        execute(database, "DROP TRIGGER full")
        execute(database, DISK_FULL.format("tokens", ""))
        assert client.post(f"/api/matches/{militia.id}/tickets").status_code == 503
        assert militia.send("POST", "/choices", json=click).status_code == 200


def test_a_bot_whose_choice_could_not_be_stored_tries_again_for_a_listener(database, monkeypatch):
    monkeypatch.setattr(hall, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr(hall.log, "error", lambda *_: execute(database, "DROP TRIGGER full"))
    with serving(database) as client:
        militia, _ = create(client, SOLO, file=FILE)
        execute(database, DISK_FULL.format("entries", """WHEN NEW.data LIKE '%"seat":"killers"%'"""))
        with militia.live() as socket:
            own_turn(socket)
            militia.choose("bid 21")
            assert kind(own_turn(socket)) == "draw"
    assert execute(database, "SELECT name FROM sqlite_master WHERE type = 'trigger'") == []


def test_a_second_server_cannot_overwrite_the_firsts_choice(database):
    with serving(database) as first, serving(database) as second:
        militia, *_ = duel(first)
        version = militia.at(second).get()["version"]
        played = militia.choose("discard 14")
        reply = militia.at(second).send("POST", "/choices", json={"version": version, "choice": "pass"})
        assert reply.status_code == 503
        assert militia.at(second).get() == played


def test_a_corrected_rule_restarts_the_step_once_and_tells_both_sides(database, monkeypatch):
    with serving(database) as client:
        seats = duel(client)
        before = seats[0].choose("play 14 move")
    monkeypatch.setattr(impulse, "HAND_SIZE", 0)
    with serving(database) as client:
        after = [seat.at(client).get() for seat in seats]
    assert kind(after[0]) == "action" and after[0]["version"] > before["version"]
    assert after[0]["events"][:-1] == before["events"]
    assert all(each["events"][-1]["rule"] == "table.restart" and len(each["commitments"]) == 2 for each in after)
    with serving(database) as client:
        assert [seat.at(client).get() for seat in seats] == after


def test_a_match_of_an_older_format_is_migrated_once(database, monkeypatch):
    def migrate(_, record, version):
        for step in record["steps"]:
            step["state"]["moves"] += 100

    with serving(database) as client:
        militia, *_ = duel(client)
    monkeypatch.setattr(saving, "RECORD_FORMAT", 2)
    monkeypatch.setattr(NightOfMan, "migrate", migrate)
    for _ in range(2):
        with serving(database) as client:
            assert militia.at(client).get()["view"]["moves"] == 100


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("UPDATE matches SET format = 2", "newer version of Holotable"),
        ("UPDATE steps SET state = x'00'", "damaged"),
        ("UPDATE seats SET data = '{'", "not whole, valid JSON"),
        ("UPDATE entries SET data = '{'", "not whole, valid JSON"),
    ],
)
def test_a_newer_or_damaged_match_is_refused_by_name_and_the_others_play_on(database, damage, cause):
    with serving(database) as client:
        militia, *_ = duel(client)
        execute(database, damage)
        client.app.state.hall._matches.clear()
        reply = militia.send("GET")
        assert reply.status_code == 400
        assert militia.id in reply.json()["detail"] and cause in reply.json()["detail"]
        assert kind(duel(client)[0].get()) == "action"


def test_a_newer_database_is_refused_and_left_alone(database):
    open_database(f"sqlite:///{database}").dispose()
    execute(database, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(holotable.HolotableError, match=r"games\.db is from a newer version of Holotable"):
        open_database(f"sqlite:///{database}")
    assert execute(database, "SELECT * FROM alembic_version") == [("9999",)]


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("games.db", "Give a URL such as"),
        ("nosuch://", "Give a URL such as"),
        ("sqlite:///{folder}/no/such/folder.db", "folder.db cannot be opened"),
        ("sqlite:///{folder}/letter.txt", "letter.txt cannot be opened: file is not a database"),
    ],
)
def test_what_is_not_a_database_is_refused(tmp_path, url, message):
    (tmp_path / "letter.txt").write_text("Dear Jack, " * 100, encoding="utf-8")
    with pytest.raises(holotable.HolotableError, match=message):
        open_database(url.format(folder=tmp_path))


class Unreliable:
    def __init__(self, answer):
        self.choose = answer


@pytest.mark.parametrize("fault", ["late", "raises", "illegal"])
def test_the_last_choice_stands_in_for_a_bot_that_lets_the_table_down(client, monkeypatch, fault):
    released = threading.Event()
    answers = {
        "late": lambda _: released.wait(60) and "bid 1",
        "raises": lambda _: 1 / 0,
        "illegal": lambda _: "bid 21",
    }
    monkeypatch.setitem(BOTS, "random", lambda seed: Unreliable(answers[fault]))
    monkeypatch.setattr(hall, "BOT_DEADLINE_SECONDS", 0.05 if fault == "late" else 60)
    militia, _ = create(client, SOLO, file=FILE)
    try:
        with militia.live() as socket:
            own_turn(socket)
            militia.choose("bid 21")
            assert own_turn(socket)["view"]["hands"]["killers"]["cards"] == [32]
    finally:
        released.set()


def test_a_bot_gets_only_a_sample_and_the_server_answers_while_it_thinks(client, monkeypatch):
    thinking, released, given = threading.Event(), threading.Event(), []

    def answer(game):
        given.append((game.events("killers"), game.table.chance.key))
        thinking.set()
        released.wait(60)
        return game.decision.choices[0]

    monkeypatch.setitem(BOTS, "random", lambda seed: Unreliable(answer))
    militia, _ = create(client, SOLO, file=FILE)
    assert "bid 21" in keys(militia.get())
    militia.choose("bid 21")
    assert thinking.wait(30)
    resigned = militia.ask("POST", "/resign?since=0")
    released.set()
    assert given[0][0] == [] and given[0][1].hex() not in resigned["keys"]
    assert militia.get() == resigned
