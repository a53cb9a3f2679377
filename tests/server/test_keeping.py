"""Games are never lost: restarts, failed writes, corrected rules and rules that raise."""

import re
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic import command

import holotable
from holotable.engine import saving
from holotable.games.night_of_man import impulse
from holotable.games.night_of_man.ruleset import NightOfMan
from holotable.server import hall
from holotable.server.database import open_database
from holotable.server.duties import steward
from tests.server.databases import cut_off, disk_full, execute
from tests.server.visiting import (
    FILE,
    PEOPLE,
    ROUTE,
    SOLO,
    WAREHOUSE,
    create,
    duel,
    eventually,
    kind,
    next_of,
    own_turn,
    serving,
)
from tests.suite import kit


def forget(client):
    hall = client.app.state.services.hall
    for match_id in list(hall._matches):
        hall._forget(match_id)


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
        hall, choose, undone = client.app.state.services.hall, kit.at_random(1), 0
        match = hall._matches[seats["militia"].id]
        # As another worker would, this copy catches up after one change or several.
        follower = hall.store.load(match.id)
        while match.game.decision:
            seat, key = seats[match.waiting_for], str(choose(match.game))
            if seat.choose(key)["can_undo"]:
                if undone % 2:
                    follower = hall.store.catch_up(follower)
                assert seat.undo().status_code == 200
                assert kit.history(hall.store.load(match.id).game) == kit.history(match.game)
                if undone % 3:
                    follower = hall.store.catch_up(follower)
                    assert kit.history(follower.game) == kit.history(match.game)
                seat.choose(key)
                undone += 1
            follower = hall.store.catch_up(follower)
            assert kit.history(hall.store.load(match.id).game) == kit.history(follower.game) == kit.history(match.game)
    assert undone > 5
    steps = match.game.record.steps
    counts = execute(database, "SELECT (SELECT count(*) FROM steps), (SELECT count(*) FROM entries)")
    assert counts == [(len(steps), sum(len(step.entries) for step in steps))]


@pytest.mark.parametrize("limit", ["MATCHES_IN_MEMORY", "BYTES_IN_MEMORY"])
def test_a_match_dropped_from_memory_comes_back(sqlite, monkeypatch, limit):
    monkeypatch.setattr(hall, limit, 1)
    with serving(sqlite) as client:
        militia, *_ = duel(client)
        before = militia.get()
        create(client)
        assert militia.id not in client.app.state.services.hall._matches
        assert militia.get() == before


def test_a_failed_write_is_503_and_changes_nothing(database):
    with serving(database) as client:
        militia, killers, _ = duel(client)
        before = militia.get(), killers.get()
        click = {"version": before[0]["version"], "choice": ROUTE[0], "then": ROUTE[1:]}
        with disk_full(database, "entries"):
            reply = militia.send("POST", "/choices", json=click)
            assert reply.status_code == 503 and "the disk is full" in reply.json()["detail"]
            assert (militia.get(), killers.get()) == before
            assert client.post("/api/matches", json={"scenario": WAREHOUSE, "seats": PEOPLE}).status_code == 503
            assert len(client.post("/api/matches/list", json={}).json()) == 1
        with disk_full(database, "tokens"):
            assert client.post(f"/api/matches/{militia.id}/tickets").status_code == 503
            assert militia.send("POST", "/choices", json=click).status_code == 200


def test_an_sqlite_file_that_cannot_grow_refuses_the_choice_and_play_goes_on_afterwards(sqlite):
    with serving(sqlite) as client:
        seats, engine = dict(zip(PEOPLE, create(client), strict=False)), client.app.state.engine
        # SQLite raises the limit to the file's present size, and past it fails as it does on a full disk.
        pages = [1]
        sa.event.listen(engine, "checkout", lambda raw, *_: raw.execute(f"PRAGMA max_page_count = {pages[0]}"))
        for _ in range(200):
            seat = seats[seats["militia"].get()["waiting_for"]]
            before = seat.get()
            click = {"version": before["version"], "choice": before["decision"]["choices"][0]["key"]}
            if (reply := seat.send("POST", "/choices", json=click)).status_code != 200:
                break
        assert reply.status_code == 503
        assert reply.json()["detail"] == "That could not be stored, so it was not played: database or disk is full."
        assert seat.get() == before
        pages[0] = 100_000
        assert seat.send("POST", "/choices", json=click).status_code == 200


def test_a_lost_connection_refuses_the_choice_and_play_and_updates_go_on_afterwards(postgres):
    with serving(postgres) as first, serving(postgres) as second:
        militia, killers, _ = duel(first)
        before = militia.get()
        click = {"version": before["version"], "choice": "discard 14"}
        with killers.at(second).live() as socket:
            next_of(socket, None)
            with cut_off(postgres):
                reply = militia.send("POST", "/choices", json=click)
                assert reply.status_code == 503
                assert reply.json()["detail"].endswith(": the connection to the database is lost.")
            assert militia.get() == before
            assert militia.send("POST", "/choices", json=click).status_code == 200
            assert next_of(socket, None)["version"] == killers.get()["version"]


def test_a_bot_whose_choice_could_not_be_stored_tries_again(database, monkeypatch, caplog):
    monkeypatch.setattr(steward, "RETRY_SECONDS", 0.01)
    with serving(database) as client:
        militia, _ = create(client, SOLO, file=FILE)
        with militia.live() as socket:
            own_turn(socket)
            with disk_full(database, "entries", """WHEN (NEW.data LIKE '%"seat":"killers"%')"""):
                militia.choose("bid 21")
                eventually(lambda: "the disk is full" in caplog.text)
            assert kind(own_turn(socket)) == "draw"


@pytest.mark.parametrize("part", ["interrupts", "prompt", "view"])
def test_rules_that_raise_leave_the_last_good_decision_and_say_how_to_report_it(client, caplog, part):
    militia, killers, _ = duel(client)
    before = militia.get(), killers.get()
    click = {"version": before[0]["version"], "choice": ROUTE[0], "then": ROUTE[1:]}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(NightOfMan, part, lambda *_: {}["the enemy's hand"])
        reply = militia.send("POST", "/choices", json=click)
    detail = reply.json()["detail"]
    assert reply.status_code == 422 and "last good decision" in detail and "hand" not in detail
    assert re.search(r"Fault \w+", detail)[0] in caplog.text and "the enemy's hand" in caplog.text
    assert (militia.get(), killers.get()) == before
    assert militia.send("POST", "/choices", json=click).status_code == 200


def test_a_query_that_raises_is_not_a_500(client, monkeypatch):
    militia, *_ = duel(client)
    monkeypatch.setattr(NightOfMan, "answer", lambda *_: 1 / 0)
    reply = militia.send("POST", "/query", json={"ask": "offers", "unit": "mg"})
    assert reply.status_code == 422 and "To report it" in reply.json()["detail"]


def test_rules_that_raise_under_a_bot_are_told_to_the_seats_and_it_plays_on_once_they_are_mended(sqlite):
    with serving(sqlite) as client, pytest.MonkeyPatch.context() as patch:
        militia, _ = create(client, SOLO, file=FILE)
        prompt = NightOfMan.prompt
        patch.setattr(NightOfMan, "prompt", lambda *given: prompt(*given) if given[2].kind == "bid" else 1 / 0)
        militia.choose("bid 21")
        assert "To report it" in eventually(lambda: militia.room()["fault"])
        assert militia.get()["waiting_for"] == "killers"
    with serving(sqlite) as client:
        assert eventually(lambda: kind(militia.at(client).get())) == "draw"
        assert militia.at(client).room()["fault"] is None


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
def test_a_newer_or_damaged_match_is_refused_by_name_and_the_others_play_on(sqlite, damage, cause):
    with serving(sqlite) as client:
        militia, *_ = duel(client)
        execute(sqlite, damage)
        forget(client)
        reply = militia.send("GET")
        assert reply.status_code == 400
        assert militia.id in reply.json()["detail"] and cause in reply.json()["detail"]
        assert kind(duel(client)[0].get()) == "action"


def test_a_newer_database_is_refused_and_left_alone(database):
    open_database(database).dispose()
    execute(database, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(holotable.HolotableError, match=r"\w is from a newer version of Holotable"):
        open_database(database)
    assert execute(database, "SELECT * FROM alembic_version") == [("9999",)]


def test_an_sqlite_file_is_backed_up_before_it_is_migrated_and_only_then(sqlite, tmp_path):
    upgrade = command.upgrade
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(command, "upgrade", lambda config, _: upgrade(config, "0001"))
        open_database(sqlite).dispose()
    execute(sqlite, "INSERT INTO matches VALUES ('old', 1, 0, '{}', '{}', 1, '[]', NULL)")
    assert not list(tmp_path.glob("*.backup"))
    open_database(sqlite).dispose()
    (backup,) = tmp_path.glob("games.db.*.backup")
    with closing(sqlite3.connect(backup)) as kept:
        assert kept.execute("SELECT id, version_num FROM matches, alembic_version").fetchall() == [("old", "0001")]
    assert execute(sqlite, "SELECT id, lease FROM matches") == [("old", 0)]
    backup.unlink()
    open_database(sqlite).dispose()
    assert not list(tmp_path.glob("*.backup"))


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
