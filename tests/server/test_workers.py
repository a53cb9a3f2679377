"""Races, and workers that share one database. Each worker here has its own loop, memory and connections."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import NoneType

import pytest
from litestar.exceptions import WebSocketDisconnect

import holotable
from holotable.server.database import open_database
from holotable.server.live import audience
from holotable.server.match import Match
from holotable.server.room.seating import new_seats
from holotable.server.seats import Settings
from holotable.server.store import Store
from holotable.server.store.matches import Overtaken
from holotable.server.store.scribe import Scribe
from tests.server.databases import execute
from tests.server.test_campaigns import FIRST
from tests.server.visiting import (
    INVITED,
    PEOPLE,
    WAREHOUSE,
    accept,
    all_workers,
    create,
    duel,
    next_of,
    serving,
    tickets_for,
)


@pytest.fixture
def race(monkeypatch):
    """Sends requests together. Across workers, neither may write until both have made their change in memory."""

    def run(workers, *requests):
        ready, save, arrived = threading.Barrier(len(set(workers))), Store.save, set()

        def save_together(store, *matches):
            if store not in arrived:
                arrived.add(store)
                ready.wait(60)
            save(store, *matches)

        with monkeypatch.context() as patch, ThreadPoolExecutor(len(requests)) as threads:
            patch.setattr(Store, "save", save_together)
            return list(threads.map(lambda request, worker: request(worker), requests, workers))

    return run


def clicking(seat, choice):
    click = {"version": seat.get()["version"], "choice": choice}
    return lambda worker: seat.at(worker).send("POST", "/choices?since=0", json=click)


@pytest.mark.parametrize("second", ["discard 14", "discard 16"])
def test_of_two_racing_choices_exactly_one_wins(database, race, second):
    with all_workers(database) as workers:
        militia, *_ = duel(workers[0])
        choices = "SELECT count(*) FROM entries WHERE data LIKE '%discard 1%'"
        replies = race(workers, clicking(militia, "discard 14"), clicking(militia, second))
        assert sorted(reply.status_code for reply in replies) == [200, 409]
        won = next(reply.json() for reply in replies if reply.status_code == 200)
        assert [militia.at(worker).get() for worker in workers] == [won, won]
        assert execute(database, choices) == [(1,)]


def test_a_choice_and_a_chat_line_that_race_are_both_kept(database, race):
    with all_workers(database) as workers:
        militia, killers, _ = duel(workers[0])

        def talking(worker):
            return killers.at(worker).send("POST", "/chat", json={"text": "Hurry"})

        replies = race(workers, clicking(militia, "discard 14"), talking)
        assert [reply.status_code for reply in replies] == [200, 200]
        assert militia.chat() == ["Hurry"] and militia.at(workers[1]).get() == replies[0].json()


def test_of_two_who_accept_one_invitation_exactly_one_is_seated(database, race):
    with all_workers(database) as workers:
        tickets = tickets_for(workers[0], INVITED)
        accepting = [lambda worker: accept(worker, tickets["id"], tickets["invitations"]["killers"])] * 2
        assert sorted(reply.status_code for reply in race(workers, *accepting)) == [200, 410]
        assert execute(database, "SELECT count(*) FROM tokens WHERE seat = 'killers'") == [(1,)]


def test_the_next_battle_is_made_once_though_both_ask_together(database, race):
    with all_workers(database) as workers:
        seats = create(workers[0], file=FIRST)[:2]
        seats[0].ask("POST", "/resign")
        first, second = race(
            workers, *(lambda worker, seat=seat: seat.at(worker).ask("POST", "/sequel") for seat in seats)
        )
        assert first["id"] == second["id"] and execute(database, "SELECT count(*) FROM matches") == [(2,)]


def test_changes_that_wait_share_a_commit_and_one_that_is_overtaken_fails_alone(database, monkeypatch):
    store = Store(open_database(database))
    game = holotable.new(WAREHOUSE)
    seats = new_seats(game.edition, PEOPLE, [])
    held, release, save, batches = threading.Event(), threading.Event(), store.save, []

    def slow_save(*matches):
        batches.append("".join(match.id for match in matches))
        held.set()
        release.wait(60)
        save(*matches)

    async def save_all(scribe, ids):
        held.clear()
        release.clear()
        first, *others = (scribe.save(Match(each, game, seats, Settings(False, False))) for each in ids)
        tasks = [asyncio.create_task(first)]
        await asyncio.to_thread(held.wait, 60)
        tasks += map(asyncio.create_task, others)
        await asyncio.sleep(0)
        release.set()
        return [type(each) for each in await asyncio.gather(*tasks, return_exceptions=True)]

    monkeypatch.setattr(store, "save", slow_save)
    with closing(Scribe(store)) as scribe:
        assert asyncio.run(save_all(scribe, "abc")) == [NoneType] * 3
        assert asyncio.run(save_all(scribe, "deaf")) == [NoneType, NoneType, Overtaken, NoneType]
    store.engine.dispose()
    assert batches == ["a", "bc", "d", "eaf", "e", "a", "f"]
    assert execute(database, "SELECT id, revision FROM matches ORDER BY id") == [(each, 1) for each in "abcdef"]


def test_a_change_that_is_given_up_while_it_waits_is_never_written(sqlite, monkeypatch):
    store, game = Store(open_database(sqlite)), holotable.new(WAREHOUSE)
    held, release, save = threading.Event(), threading.Event(), store.save
    monkeypatch.setattr(store, "save", lambda *matches: (held.set(), release.wait(60), save(*matches)))

    async def give_up_the_second(scribe):
        def saving(name):
            match = Match(name, game, new_seats(game.edition, PEOPLE, []), Settings(False, False))
            return asyncio.create_task(scribe.save(match))

        first = saving("a")
        await asyncio.to_thread(held.wait, 60)
        second, third = saving("b"), saving("c")
        await asyncio.sleep(0)
        second.cancel()
        await asyncio.wait([second])
        release.set()
        await asyncio.gather(first, third)

    with closing(Scribe(store)) as scribe:
        asyncio.run(give_up_the_second(scribe))
    store.engine.dispose()
    assert execute(sqlite, "SELECT id FROM matches ORDER BY id") == [("a",), ("c",)]


def test_a_second_server_on_an_sqlite_file_cannot_overwrite_the_firsts_choice(sqlite):
    with serving(sqlite) as first, serving(sqlite) as second:
        militia, *_ = duel(first)
        stale = clicking(militia.at(second), "pass")
        played = militia.choose("discard 14")
        assert stale(second).status_code == 409
        assert militia.at(second).get() == played


def test_workers_that_start_together_migrate_once(database):
    with ThreadPoolExecutor(2) as threads:
        for engine in threads.map(open_database, [database] * 2):
            engine.dispose()
    assert len(execute(database, "SELECT * FROM alembic_version")) == 1


def test_updates_chat_presence_pointing_and_a_reissue_cross_workers(postgres):
    with all_workers(postgres) as (first, second):
        militia, killers, _ = duel(first)
        with killers.at(second).live("?room=true") as theirs:
            next_of(theirs, "presence")
            with militia.live("?room=true") as mine:
                for socket in (mine, theirs):
                    next_of(socket, "presence", lambda each: each["seats"] == ["killers", "militia"])
                militia.choose("play 14 move")
                assert next_of(theirs, None)["view"] == killers.get()["view"]
                militia.undo()
                assert next_of(theirs, None) == killers.get()
                militia.ask("POST", "/chat", {"text": "Sorry"})
                assert next_of(theirs, "chat")["lines"][0]["text"] == "Sorry"
                mine.send_json({"type": "point", "x": 1, "y": 1, "to_side": True})
                mine.send_json({"type": "point", "x": 2, "y": 2})
                assert next_of(theirs, "pointing")["x"] == 2
            assert next_of(theirs, "presence")["seats"] == ["killers"]
            militia.ask("POST", "/reissue", {"seat": "killers"})
            with pytest.raises(WebSocketDisconnect):
                next_of(theirs, "nothing")
        assert killers.at(second).send("GET").status_code == 401


def test_the_listeners_of_a_worker_that_falls_silent_are_no_longer_present(postgres, monkeypatch):
    monkeypatch.setattr(audience, "HEARTBEAT_SECONDS", 0.1)
    with all_workers(postgres) as (first, second):
        militia, killers, _ = create(first)
        with militia.live("?room=true") as mine, killers.at(second).live():
            next_of(mine, "presence", lambda each: "killers" in each["seats"])
            monkeypatch.setattr(second.app.state.services.audience, "_bus", None)
            assert next_of(mine, "presence", lambda each: "killers" not in each["seats"])["seats"] == ["militia"]
