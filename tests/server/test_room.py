"""Chat, presence, pointing, the by-mail agreement, take-backs and what a seat has missed."""

import pytest
from litestar.exceptions import WebSocketDisconnect

from holotable.server.live import audience
from holotable.server.room import chat
from tests.server.visiting import FILE, ROUTE, SOLO, create, duel, eventually, friends, kind, next_of, serving


def test_chat_goes_to_all_or_to_a_side_stays_text_and_is_kept(database):
    words = "<img src=x onerror=alert(1)> '); DROP TABLE lines; -- \N{ROBOT FACE}"
    with serving(database) as client:
        seats = militia, killers, _ = duel(client)
        before = [seat.get() for seat in seats]
        militia.ask("POST", "/chat", {"text": "Flank left.\x00", "to_side": True})
        killers.ask("POST", "/chat", {"text": words})
        assert [seat.get() for seat in seats] == before
    with serving(database) as client:
        assert [seat.at(client).chat() for seat in seats] == [["Flank left.", words], [words], [words]]


def test_chat_has_limits_that_tell_nothing_of_the_other_side(client, monkeypatch):
    monkeypatch.setattr(chat, "MOST_LINES_A_MINUTE", 3)
    militia, killers, _ = create(client)

    def say(seat, text):
        return seat.send("POST", "/chat", json={"text": text, "to_side": True}).status_code

    assert [say(militia, text) for text in ("a" * 501, " ", "a" * 500, "b", "c", "d")] == [413, 400, 200, 200, 200, 429]
    assert say(killers, "a") == 200


def test_the_socket_tells_who_is_present_what_is_said_and_where_people_point(client):
    militia, killers, spectator = create(client)
    with militia.live("?room=true") as mine:
        assert next_of(mine, "presence") == {"type": "presence", "seats": ["militia"], "spectators": 0}
        with killers.live("?room=true") as theirs, spectator.live("?room=true") as watcher:
            assert next_of(mine, "presence", lambda each: each["spectators"])["seats"] == ["killers", "militia"]
            watcher.send_json({"type": "point", "x": 0, "y": 0})
            mine.send_json({"type": "point", "x": 1, "y": 1, "to_side": True})
            mine.send_json({"type": "point", "x": 2, "y": 3})
            assert [next_of(mine, "pointing")["x"] for _ in range(2)] == [1, 2]
            public = {"type": "pointing", "seat": "militia", "x": 2, "y": 3, "to_side": False}
            assert next_of(theirs, "pointing") == next_of(watcher, "pointing") == public
            militia.ask("POST", "/chat", {"text": "Ours", "to_side": True})
            militia.ask("POST", "/chat", {"text": "Good luck"})
            heard = next_of(theirs, "chat")
            assert (heard["lines_from"], [line["text"] for line in heard["lines"]]) == (0, ["Good luck"])
        next_of(mine, "presence", lambda each: each["seats"] == ["militia"] and not each["spectators"])


def test_a_socket_resumes_from_an_event_and_has_a_heartbeat(client, monkeypatch):
    monkeypatch.setattr(audience, "HEARTBEAT_SECONDS", 0.01)
    militia, *_ = duel(client)
    with militia.live("?room=true&since=3") as socket:
        assert socket.receive_json(timeout=30) == militia.ask("GET", "?since=3")
        assert next_of(socket, "presence") == next_of(socket, "presence")


def test_a_socket_is_closed_for_too_large_a_message_and_a_seat_has_only_so_many(client, monkeypatch):
    monkeypatch.setattr(audience, "MOST_SOCKETS_A_SEAT", 1)
    militia, *_ = create(client)
    with militia.live() as socket:
        next_of(socket, None)
        with pytest.raises(WebSocketDisconnect) as refused, militia.live():
            pass
        socket.send_text("x" * 1025)
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_json(timeout=30)
    assert (refused.value.code, closed.value.code) == (4429, 4413)


def test_the_by_mail_preset_is_in_force_only_while_both_agree(client):
    militia, killers, _ = friends(client, by_mail=True)
    usual = killers.get()["orders"]
    assert not militia.room()["terms"]["by_mail"] and not militia.get()["quick"] and militia.get()["orders"] == usual
    assert killers.ask("PUT", "/by-mail", {"agreed": True})["terms"]["by_mail"]
    assert militia.get()["quick"] and militia.get()["orders"] == killers.get()["orders"] != usual
    militia.ask("PUT", "/by-mail", {"agreed": False})
    assert not killers.get()["quick"] and "preset is off" in killers.chat()[-1]
    assert friends(client, by_mail=True, join={"by_mail": True})[0].get()["quick"]


def test_by_mail_an_empty_window_is_skipped(client):
    for agreeing, asked in ((1, "countermeasures"), (2, None)):
        seats = militia, killers, _ = duel(client)
        for seat in seats[:agreeing]:
            seat.ask("PUT", "/by-mail", {"agreed": True})
            seat.ask("PUT", "/orders", {})
        militia.choose("play 16 fire", "fire mg meca suppression", "resolve")
        assert kind(killers.get()) == asked


def test_a_take_back_needs_everyones_consent_is_logged_and_brings_fresh_chance(database):
    with serving(database) as client:
        militia, killers, spectator = duel(client)
        before, watched = militia.get(), len(spectator.get()["events"])
        sealed = militia.choose("play 16 fire", "fire mg meca suppression", "resolve")
        assert not sealed["can_undo"] and militia.room()["can_ask_take_back"]
        militia.ask("POST", "/take-back")
        assert spectator.room()["take_back"] == {"seat": "militia", "waiting_for": ["killers"], "events_from": watched}
        militia.ask("PUT", "/take-back", {"agreed": True})
        assert killers.send("POST", "/take-back").status_code == 409
        assert killers.ask("PUT", "/take-back", {"agreed": False})["take_back"] is None
        assert killers.send("PUT", "/take-back", json={"agreed": True}).status_code == 409
        assert militia.get() == sealed
        militia.ask("POST", "/take-back")
    with serving(database) as client:
        killers.at(client).ask("PUT", "/take-back", {"agreed": True})
        after = militia.at(client).get()
        assert (after["view"], after["decision"]) == (before["view"], before["decision"])
        assert after["events"][-1]["rule"] == "table.take-back" and len(set(after["commitments"])) == 2
    with serving(database) as client:
        assert militia.at(client).get() == after
        assert "has taken back" in spectator.at(client).chat()[-1]


def test_there_is_no_take_back_before_a_choice_or_once_the_key_is_shown(client):
    militia, killers, _ = create(client, file=FILE)
    assert militia.send("POST", "/take-back").json()["rule"] == "table.take-back"
    militia.choose("bid 21")
    militia.ask("POST", "/take-back")
    militia.ask("POST", "/resign")
    assert killers.room()["take_back"] is None
    assert killers.send("PUT", "/take-back", json={"agreed": True}).status_code == 409


def test_a_bot_agrees_to_a_take_back(client):
    militia, _ = create(client, SOLO, file=FILE)
    militia.choose("bid 21")
    eventually(lambda: kind(militia.get()))
    militia.ask("POST", "/take-back")
    assert kind(militia.get()) == "bid"


def test_a_seat_is_shown_what_it_missed_from_where_it_last_looked(client):
    militia, killers, _ = duel(client)
    killers.ask("PUT", "/orders", {"always_decline": ["opportunity-fire"]})
    left = killers.get()
    killers.ask("PUT", "/seen", {"events": 10_000})
    assert killers.room()["seen"] == len(left["events"]) and killers.ask("GET", "/missed") == []
    militia.choose(*ROUTE, "done")
    assert militia.ask("GET", "/missed") == []
    first, *_, last = killers.ask("GET", "/missed")
    assert first["view"]["counters"] == left["view"]["counters"] != last["view"]["counters"]
    assert first["events_to"] <= len(left["events"]) < last["events_to"] <= len(killers.get()["events"])
    assert first["view"]["hands"]["militia"]["cards"] == []
