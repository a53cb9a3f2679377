"""Replays, branches, and records as files, over HTTP."""

import json

import pytest

import holotable
from holotable.engine import files
from holotable.engine.saving import encode_record
from tests.server.test_campaigns import FIRST
from tests.server.visiting import SOLO, Seat, accept, create, duel, host_key, keys, player, serving

BOTH = {"seats": {"militia": "human", "killers": "human"}}
# The Duel's first hands, and the bid that the Militia spent.
HANDS = {"militia": [14, 23, 16], "killers": [1, 2, 3, 32]}


def hands(view):
    return {side: hand["cards"] for side, hand in view["hands"].items()}


@pytest.fixture
def running(client):
    return duel(client)


@pytest.fixture
def over(running):
    running[1].ask("POST", "/resign", {})
    return running


def seats_of(client, reply):
    assert reply.status_code == 201, reply.text
    tickets = reply.json()
    return [Seat(client, tickets["id"], token) for token in tickets["tokens"].values()]


def test_a_running_match_is_replayed_as_the_seat_saw_it(running):
    militia, _, spectator = running
    timeline, document = militia.ask("GET", "/replay"), militia.get()
    assert (timeline["events"], timeline["last_view"]) == (document["events"], document["view"])
    assert (timeline["keys"], timeline["commitments"]) == ([], document["commitments"])
    assert hands(militia.ask("GET", "/replay/0")["view"]) == {"militia": [], "killers": []}
    assert militia.ask("GET", "/replay?as=spectator") == spectator.ask("GET", "/replay")


@pytest.mark.parametrize("vantage", ["all", "killers"])
@pytest.mark.parametrize(("route", "body"), [("", None), ("/0", None), ("/0/query", {}), ("/0/branch", BOTH)])
def test_until_the_end_no_other_view_is_given(running, vantage, route, body):
    for seat in (running[0], running[2]):
        assert (
            seat.send("GET" if body is None else "POST", f"/replay{route}?as={vantage}", json=body).status_code == 403
        )


def test_once_it_is_over_anyone_at_the_table_sees_either_side_or_everything(over):
    spectator = over[2]
    assert hands(spectator.ask("GET", "/replay?as=all")["last_view"]) == HANDS
    assert hands(spectator.ask("GET", "/replay?as=militia")["last_view"]) == {**HANDS, "killers": [3]}
    assert {event.get("to") for event in spectator.ask("GET", "/replay?as=all")["events"]} == {None, *HANDS}
    assert spectator.ask("GET", "/replay")["keys"] == spectator.get()["keys"] != []


def test_the_reader_of_everything_can_tell_who_drew_which_cards(over):
    texts = [event["text"] for event in over[2].ask("GET", "/replay?as=all")["events"] if "You drew" in event["text"]]
    assert {text.partition("You drew")[0] for text in texts} == {"To Militia only: ", "To Killers only: "}
    entries = [entry for step in over[2].ask("GET", "/record")["steps"] for entry in step["entries"]]
    assert {event["to"] for entry in entries for event in entry["events"] if "You drew" in event["text"]} == {*HANDS}


def test_after_a_take_back_neither_a_replay_nor_what_was_missed_has_empty_hands(client):
    militia, killers, _ = create(client)
    while militia.get()["view"]["hands"]["militia"]["cards"] == []:
        seat = militia if militia.get()["decision"] else killers
        seat.choose(keys(seat.get())[0])
    dealt = len(killers.get()["events"])
    militia.choose(keys(militia.get())[0])
    militia.ask("POST", "/take-back")
    killers.ask("PUT", "/take-back", {"agreed": True})
    militia.choose(keys(militia.get())[0])
    frames = killers.ask("GET", "/replay")["frames"]
    views = [killers.ask("GET", f"/replay/{frame}")["view"] for frame, told in enumerate(frames) if told >= dealt]
    views += [scene["view"] for scene in killers.ask("GET", "/missed") if scene["events_to"] >= dealt]
    assert {len(hands(view)["killers"]) for view in views} == {4}


def test_a_frame_answers_the_games_own_queries(over):
    query = {"ask": "sight", "square": 0}
    assert over[2].ask("POST", "/replay/0/query", query) == over[2].ask("POST", "/query", query)


@pytest.mark.parametrize(
    ("method", "route", "body", "status", "cause"),
    [
        ("GET", "/replay/99", None, 422, "has steps 0 to"),
        ("GET", "/replay/-1", None, 422, "has steps 0 to"),
        ("GET", "/replay?as=martians", None, 400, "martians"),
        ("POST", "/replay/0/query", {"ask": "what"}, 400, "what"),
        ("POST", "/replay/0/branch", {"seats": {"militia": "human"}}, 400, "killers"),
    ],
)
def test_bad_requests_name_their_cause(over, method, route, body, status, cause):
    reply = over[0].send(method, route, json=body)
    assert reply.status_code == status and cause in reply.json()["detail"]


def test_a_token_opens_only_its_own_match(client, over):
    (other, _) = create(client, SOLO)
    for route in ("/replay", "/replay/0", "/record"):
        assert Seat(client, over[0].id, other.token).send("GET", route).status_code == 403
        assert Seat(client, over[0].id, "").send("GET", route).status_code == 401


def test_a_branch_of_a_running_match_keeps_ones_own_hand_and_redraws_the_other(client, running):
    militia, before = running[0], running[0].get()
    last, found = len(militia.ask("GET", "/replay")["frames"]) - 1, set()
    for _ in range(3):
        own, other = seats_of(client, militia.send("POST", f"/replay/{last}/branch", json=BOTH))
        assert hands(own.get()["view"]) == hands(before["view"])
        assert own.get()["commitments"] != before["commitments"]
        found.add(frozenset(hands(other.get()["view"])["killers"]))
    assert len(found) > 1 and all(3 in hand for hand in found)
    assert militia.get() == before


def test_the_export_of_a_running_match_is_only_what_the_seat_was_shown(running):
    militia, killers, _ = running
    reply, document = militia.send("GET", "/record"), militia.get()
    account = reply.json()
    assert (account["kind"], account["events"], account["view"]) == ("account", document["events"], document["view"])
    assert militia.client.post("/api/records", content=reply.content).status_code == 400
    (key,) = killers.ask("POST", "/resign", {})["keys"]
    assert key not in reply.text


def test_a_finished_record_is_imported_elsewhere_and_survives_a_restart(over, tmp_path):
    record = over[2].send("GET", "/record")
    assert record.headers["content-disposition"] == 'attachment; filename="night-of-man.record.json"'
    as_an_editor_saves_it = b"\xef\xbb\xbf" + json.dumps(record.json(), indent=2).replace("\n", "\r\n").encode()
    with serving(tmp_path / "other.db") as elsewhere:
        militia, _ = seats_of(elsewhere, elsewhere.post("/api/records", content=as_an_editor_saves_it))
    with serving(tmp_path / "other.db") as elsewhere:
        assert militia.at(elsewhere).ask("GET", "/replay?as=all") == over[2].ask("GET", "/replay?as=all")
        again, _ = seats_of(elsewhere, elsewhere.post("/api/records", content=record.content))
        assert again.id == militia.id and again.get()["seat"] == "militia"
        assert [each["played_elsewhere"] for each in elsewhere.post("/api/matches/list", json={}).json()] == [True]


def test_results_count_what_was_played_on_from_a_record_but_not_the_record(client):
    played, *_ = create(client, file=FIRST)
    played.ask("POST", "/resign")
    imported, _ = seats_of(client, client.post("/api/records", content=played.send("GET", "/record").content))
    tickets = imported.ask("POST", "/sequel")
    sequel = Seat(client, tickets["id"], tickets["tokens"]["militia"])
    sequel.ask("POST", "/resign")
    results = client.get("/api/results.csv").text
    assert [each.id in results for each in (played, imported, sequel)] == [True, False, True]


def test_an_unfinished_record_opens_again_as_it_now_stands_without_anybody_elses_seat(sqlite):
    record = encode_record(holotable.new("night-of-man/the-warehouse", seed=1).record)
    with serving(sqlite, is_private=False) as client:
        host = host_key(client)
        ann, cy = host | player(client, "Ann"), host | player(client, "Cy")
        militia, _ = seats_of(client, client.post("/api/records", content=record, headers=ann))
        code = militia.send("POST", "/reissue", json={"seat": "killers"}, headers=host).json()["invitation"]
        assert accept(client, militia.id, code, name="Bob").status_code == 200
        (again,) = seats_of(client, client.post("/api/records", content=record, headers=ann))
        assert again.get() == militia.get()
        assert seats_of(client, client.post("/api/records", content=record, headers=cy))[0].id != militia.id
        again.ask("POST", "/resign")
        assert militia.id in client.get("/api/results.csv", headers=host).text


@pytest.mark.parametrize(
    ("contents", "status", "cause"),
    [
        (b"", 400, "The record"),
        (b"[]", 400, "The record"),
        (b"\xff\xfe", 400, "UTF-8"),
        (b'{"kind": "design"}', 400, "not the record of a game"),
        (b'{"format": 99}', 400, "newer"),
        (b"[" * 100, 413, "nested"),
    ],
)
def test_what_is_no_record_is_refused(client, contents, status, cause):
    reply = client.post("/api/records", content=contents)
    assert reply.status_code == status and cause in reply.json()["detail"]


def test_a_record_may_be_larger_than_other_bodies_but_has_a_limit(client, over):
    record = over[0].send("GET", "/record").content
    assert client.post("/api/records", content=record + b" " * 3 * files.MEGABYTE).status_code == 201
    assert client.post("/api/records", content=record + b" " * files.MAX_SAVE_BYTES).status_code == 413


def test_on_a_shared_server_only_the_host_imports_and_branches(tmp_path):
    with serving(tmp_path / "shared.db", is_private=False) as shared:
        assert shared.post("/api/records", content=b"{}").status_code == 403
        assert shared.post("/api/matches/any/replay/0/branch", json=BOTH).status_code == 403
