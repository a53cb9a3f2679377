"""The clock, deadlines, and notices to a mail server and a webhook of the test's own."""

import time

import pytest

import holotable
from holotable.server.duties.notices import RETRY_SECONDS, check_channels
from holotable.server.room.timing import DAY, MOST_LAPSES
from tests.server.databases import execute
from tests.server.receiving import mailbox, webhook
from tests.server.visiting import (
    DUEL,
    FILE,
    INVITED,
    accept,
    all_workers,
    create,
    eventually,
    friends,
    kind,
    player,
    seats_of,
    serving,
    tickets_for,
)


def settled(database):
    """Wait until no worker has anything left that is due."""
    busy = "SELECT 1 FROM matches WHERE due <= {} UNION SELECT 1 FROM notices"
    eventually(lambda: not execute(database, busy.format(time.time())))


def test_the_clock_starts_when_all_are_seated_and_gives_one_answer_for_all_workers(database, later):
    with all_workers(database) as (client, _):
        tickets = tickets_for(client, INVITED, file=FILE, clock_seconds=600)
        militia, spectator = seats_of(client, tickets)
        assert militia.room()["clock_ends"] is None
        later(3600)
        killers, _ = seats_of(client, accept(client, militia.id, tickets["invitations"]["killers"]).json())
        room = militia.room()
        assert 500 < room["clock_ends"] - room["now"] <= 600 and killers.room()["clock_ends"] is None
        later(601)
        settled(database)
        assert kind(killers.get()) == "bid" and killers.room()["clock_ends"]
        assert [sum("Time ran out" in line for line in seat.chat()) for seat in (militia, killers, spectator)] == [
            1,
            0,
            0,
        ]
        assert "so the table answered: Bid" in militia.chat()[-1]


def test_the_clock_is_wound_again_after_a_restart_and_stops_when_everybody_has_left(sqlite, later):
    with serving(sqlite) as client:
        seats = create(client, clock_seconds=600)[:2]
        before = seats[0].get()
    later(3600)
    with serving(sqlite) as client:
        settled(sqlite)
        seats = [seat.at(client) for seat in seats]
        assert seats[0].get() == before
        for _ in range(MOST_LAPSES + 3):
            later(601)
            settled(sqlite)
        assert sum(len(seat.chat()) for seat in seats) == MOST_LAPSES
        assert not any(seat.room()["clock_ends"] for seat in seats)
        mover = next(seat for seat in seats if seat.get()["decision"])
        mover.choose(mover.get()["decision"]["choices"][0]["key"])
        assert any(seat.room()["clock_ends"] for seat in seats)


def test_a_deadline_brings_a_reminder_and_then_a_forfeit_that_only_the_opponent_may_claim(database, later):
    with serving(database) as client:
        militia, killers, _ = friends(client, deadline_days=3)
        later(2 * DAY + 1)
        settled(database)
        assert militia.chat()[-1] == "Militia has about 24 hours left to move."
        assert killers.send("POST", "/forfeit").status_code == 403 and killers.room()["can_replace"] == ["killers"]
        militia.choose("bid 21")
        later(3 * DAY + 1)
        assert killers.send("POST", "/forfeit").status_code == 403
        assert militia.room()["can_claim_forfeit"] and militia.room()["can_replace"] == ["killers", "militia"]
        militia.ask("POST", "/forfeit")
    with serving(database) as client:
        result = killers.at(client).get()["result"]
        assert (result["winner"], result["reason"]) == ("militia", "Killers forfeited on time.")


def test_a_waiting_decision_is_told_once_by_mail_and_to_the_hosts_webhook(database, later):
    with mailbox() as mail, webhook() as hook:
        hosting = {"notify": (mail.url, hook.url), "url": "https://table.example/"}
        with all_workers(database, **hosting) as (client, _):
            ann, bob = player(client, "<b>Ann</b> @everyone", "ann@example.org"), player(client, "B", "bob@example.org")
            create(client, headers=ann)
            militia, *_ = friends(client, ann, bob, deadline_days=2)
            later(300)
            settled(database)
            assert mail.received == []
            for seconds in (301, 3600, DAY, DAY, DAY):
                later(seconds)
                settled(database)
    assert sorted((to, message["Subject"]) for to, message in mail.received) == [
        (["ann@example.org"], "Deadline passed: Duel"),
        (["ann@example.org"], "Reminder: Duel"),
        (["ann@example.org"], "Your move: Duel"),
        (["bob@example.org"], "Deadline passed: Duel"),
    ]
    first = mail.received[0][1]
    assert first.get_content_type() == "text/plain"
    assert first.get_content().splitlines() == [
        "Duel: The game is waiting for <b>Ann</b> @everyone (Militia).",
        f"https://table.example/#/match/{militia.id}",
    ]
    assert [each["title"] for each in hook.received] == ["Your move: Duel", "Reminder: Duel", "Deadline passed: Duel"]
    assert not any("@everyone" in each["message"] or "example.org" in each["message"] for each in hook.received)


def test_a_notice_outlives_a_failing_channel_and_a_restart_and_a_title_cannot_add_a_header(sqlite, later):
    file = {"name": "duel.toml", "text": DUEL.replace('"Duel"', '"Duel\\r\\nBcc: cy@example.org"')}
    with mailbox() as mail, webhook() as hook:
        mail.is_refusing = True
        with serving(sqlite, notify=(mail.url, hook.url)) as client:
            tickets_for(client, INVITED, headers=player(client, "Ann", "ann@example.org"), file=file)
            later(601)
            eventually(lambda: execute(sqlite, 'SELECT 1 FROM notices WHERE data LIKE \'%"done":["%\''))
        mail.is_refusing = False
        later(RETRY_SECONDS + 1)
        with serving(sqlite, notify=(mail.url, hook.url)):
            settled(sqlite)
    ((to, message),) = mail.received
    assert to == ["ann@example.org"] and message["Bcc"] is None and len(hook.received) == 1


def test_a_channel_that_apprise_cannot_use_is_refused_without_its_password():
    with pytest.raises(holotable.HolotableError, match=r"^Notice channel 2 is not a URL that Apprise can use\.$"):
        check_channels(["json://127.0.0.1:9", "nosuch://user:secret@127.0.0.1"])
