"""Invitations, open seats, personal links, the host's key, and seats that change hands."""

import logging

import pytest
from litestar.exceptions import WebSocketDisconnect

from holotable.server.hosting import Limits
from holotable.server.store.host_key import make_host_key
from tests.server.test_campaigns import FIRST
from tests.server.visiting import (
    FILE,
    INVITED,
    PEOPLE,
    WAREHOUSE,
    Seat,
    accept,
    create,
    eventually,
    friends,
    host_key,
    kind,
    next_of,
    player,
    seats_of,
    serving,
    tickets_for,
)


def listed(client, headers=None, tokens=()):
    reply = client.post("/api/matches/list", json={"tokens": list(tokens)}, headers=headers)
    return [(each["id"], each["mine"]) for each in reply.json()]


def take_up(client, match_id, headers=None):
    return client.post(f"/api/matches/{match_id}/tickets", headers=headers)


def test_an_invitation_can_be_looked_at_and_works_once(database):
    with serving(database) as client:
        tickets = tickets_for(client, INVITED, deadline_days=3)
        invitation = Seat(client, tickets["id"], tickets["invitations"]["killers"])
        assert list(tickets["tokens"]) == ["militia"] and invitation.send("GET").status_code == 401
        shown = invitation.ask("GET", "/invitation")
        assert (shown["seat"], shown["match"]["terms"]["deadline_days"]) == ("killers", 3)
        assert accept(client, invitation.id, tickets["spectator"]).status_code == 410
        assert accept(client, invitation.id, "").status_code == 410
        killers, _ = seats_of(client, accept(client, invitation.id, invitation.token, name="Bob").json())
        assert killers.get()["seat"] == "killers" and killers.chat() == ["Bob has taken the seat of Killers."]
    with serving(database) as client:
        assert accept(client, invitation.id, invitation.token).status_code == 410
        assert invitation.at(client).send("GET", "/invitation").status_code == 410


def test_the_creator_never_gets_a_guests_token_even_on_a_private_server(client):
    ann = player(client, "Ann")
    tickets = tickets_for(client, INVITED, headers=ann, file=FIRST)
    match_id, code = tickets["id"], tickets["invitations"]["killers"]
    assert list(take_up(client, match_id, ann).json()["tokens"]) == ["militia"]
    assert accept(client, match_id, code, ann).status_code == 403
    assert accept(client, match_id, code).status_code == 200
    assert list(take_up(client, match_id, ann).json()["tokens"]) == ["militia"]
    militia, spectator = seats_of(client, tickets)
    militia.ask("POST", "/resign")
    sequel = militia.ask("POST", "/sequel")
    assert list(sequel["tokens"]) == list(take_up(client, sequel["id"]).json()["tokens"]) == ["militia"]
    assert spectator.ask("POST", "/sequel")["tokens"] == {}


def test_no_secret_is_stored_or_logged(sqlite, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    with serving(sqlite, is_private=False) as client:
        host, ann = host_key(client), player(client, "Ann")
        tickets = tickets_for(client, INVITED, headers=host | ann)
        unused = tickets_for(client, INVITED, headers=host)["invitations"]["killers"]
        code = tickets["invitations"]["killers"]
        seats = [*seats_of(client, tickets), *seats_of(client, accept(client, tickets["id"], code).json())]
        with seats[0].live("?room=true") as socket:
            next_of(socket, "presence")
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    secrets = [*host.values(), *ann.values(), code, unused, *(seat.token for seat in seats)]
    assert tickets["id"].encode() in stored and tickets["id"] in caplog.text
    assert not [secret for secret in secrets if secret.encode() in stored or secret in caplog.text or len(secret) < 43]


def test_an_open_seat_is_listed_until_somebody_takes_it(database):
    with serving(database, is_private=False) as client:
        host = host_key(client)
        match_id = tickets_for(client, {**PEOPLE, "killers": "open"}, headers=host)["id"]
        closed = tickets_for(client, INVITED, headers=host)["id"]

        def sit(where, seat):
            return client.post(f"/api/matches/{where}/seats", json={"seat": seat, "name": "Cy"})

        assert [each["id"] for each in client.get("/api/matches/open").json()] == [match_id]
        assert [sit(*each).status_code for each in ((match_id, "militia"), (match_id, ""), (closed, "killers"))] == [
            410
        ] * 3
        assert sit("no%00such", "killers").status_code == 404
        assert seats_of(client, sit(match_id, "killers").json())[0].get()["seat"] == "killers"
        assert sit(match_id, "killers").status_code == 410 and client.get("/api/matches/open").json() == []


def test_a_personal_key_gives_a_player_their_games_with_those_that_wait_for_them_first(database):
    with serving(database, is_private=False) as client:
        host, ann, bob, cy = host_key(client), *(player(client, name) for name in ("Ann", "Bob", "Cy"))
        older, newer = (friends(client, ann | host, bob) for _ in range(2))
        newer[0].choose("bid 21")
        first, second = older[0].id, newer[0].id
        assert listed(client, ann) == [(first, ["militia"]), (second, ["militia"])]
        assert listed(client, bob) == [(second, ["killers"]), (first, ["killers"])]
        assert listed(client, tokens=[older[1].token, newer[2].token]) == [(second, []), (first, ["killers"])]
        assert listed(client, cy) == listed(client, host) == listed(client, {"Holotable-Player": "wrong"}) == []
        elsewhere, _ = seats_of(client, take_up(client, first, bob).json())
        assert elsewhere.get() == older[1].get()
        assert [seat["name"] for seat in elsewhere.room()["seats"]] == ["Ann", "Bob"]
        assert {take_up(client, first, each).status_code for each in (cy, host, None)} == {403}


@pytest.mark.parametrize(
    ("profile", "status"),
    [
        ({"name": " \n"}, 400),
        ({"name": "a" * 41}, 413),
        ({"name": "Ann", "email": "json://127.0.0.1/hook"}, 400),
        ({"name": "Ann", "email": "mailto://ann@example.org"}, 400),
        ({"name": "Ann", "email": "ann@example.org, bob@example.org"}, 400),
        ({"name": "Ann", "email": "ann@example.org\r\nBcc: bob@example.org"}, 400),
    ],
)
def test_a_player_gives_a_name_and_at_most_one_plain_address(client, profile, status):
    ann = player(client, "Ann\x00\n Lee ", " ann@Example.org ")
    assert client.put("/api/players/me", json=profile, headers=ann).status_code == status
    assert client.get("/api/players/me", headers=ann).json() == {
        "name": "Ann Lee",
        "email": "ann@example.org",
        "key": None,
    }
    assert client.put("/api/players/me", json={"name": "Ann"}, headers=ann).json()["email"] == ""
    assert client.get("/api/players/me").status_code == 401


def test_on_a_shared_server_only_the_hosts_key_makes_matches_and_issues_seats(database):
    with serving(database, is_private=False) as client:
        old, host = host_key(client), host_key(client)
        assert make_host_key(client.app.state.engine) is None
        militia, *_ = create(client, headers=host)
        for headers in ({}, old, {"Holotable-Host": militia.token}):
            replies = [
                client.post("/api/matches", json={"scenario": WAREHOUSE, "seats": PEOPLE}, headers=headers),
                militia.send("POST", "/reissue", json={"seat": "killers"}, headers=headers),
                militia.send("POST", "/replace", json={"seat": "killers"}, headers=headers),
                militia.send("GET", "/summary", headers=headers),
            ]
            assert {reply.status_code for reply in replies} == {403}
            assert not client.get("/api/host", headers=headers).json()["is_host"]
        assert client.get("/api/host", headers=host).json() == {
            "is_private": False,
            "is_host": True,
            "sends_mail": False,
        }


def test_a_seat_issued_anew_shuts_out_its_old_holder_and_all_are_told(database):
    with serving(database) as client:
        bob = player(client, "Bob")
        militia, killers, spectator = friends(client, bob=bob)
        before = killers.get()
        with killers.live() as socket, pytest.raises(WebSocketDisconnect) as closed:
            next_of(socket, None)
            code = militia.ask("POST", "/reissue", {"seat": "killers"})["invitation"]
            socket.receive_json(timeout=30)
        assert closed.value.code == 4401 and killers.send("GET").status_code == 401
        assert list(take_up(client, militia.id, bob).json()["tokens"]) == ["militia"]
        assert listed(client, bob, [killers.token]) == [(militia.id, ["militia"])]
        assert all("issued the seat of Bob (Killers) anew" in seat.chat()[-1] for seat in (militia, spectator))
        again, _ = seats_of(client, accept(client, militia.id, code, bob).json())
        assert again.get()["view"] == before["view"] and killers.send("GET").status_code == 401


def test_a_seat_that_changed_hands_in_the_next_battle_is_not_opened_from_the_last(client):
    tickets = tickets_for(client, INVITED, file=FIRST)
    killers, _ = seats_of(client, accept(client, tickets["id"], tickets["invitations"]["killers"]).json())
    killers.ask("POST", "/resign")
    sequel, _ = seats_of(client, killers.ask("POST", "/sequel"))
    sequel.ask("POST", "/reissue", {"seat": "killers"})
    assert killers.ask("POST", "/sequel")["tokens"] == {}


def test_a_bot_takes_over_a_seat_that_its_player_leaves_and_the_host_can_give_it_back(client):
    militia, killers, _ = friends(client)
    militia.choose("bid 21")
    assert killers.room()["can_replace"] == ["killers"]
    assert killers.send("POST", "/replace", json={"seat": "killers", "bot": "os:system"}).status_code == 400
    assert killers.ask("POST", "/replace", {"seat": "killers", "bot": "random"})["players"]["killers"] == "random"
    assert eventually(lambda: kind(militia.get())) == "draw" and killers.send("GET").status_code == 401
    assert militia.chat()[-1] == "Bob (Killers) has handed their seat to the computer (random)."
    code = militia.ask("POST", "/reissue", {"seat": "killers"})["invitation"]
    assert seats_of(client, accept(client, militia.id, code).json())[0].room()["seats"][1]["player"] == "human"


def test_five_people_share_a_side_and_a_token_opens_only_its_own_seat(client):
    wish = {"scenario": "human-interface/hold-the-uplink", "options": {"players": 5}}
    names = client.post("/api/scenarios/seats", json=wish).json()
    assert names == ["squad", "squad/2", "squad/3", "squad/4", "squad/5"]
    tickets = tickets_for(client, {"squad": "invite"}, **wish)
    seats = {
        name: seats_of(client, accept(client, tickets["id"], code).json())[0]
        for name, code in tickets["invitations"].items()
    }
    asked = set()
    for _ in range(200):
        documents = {name: seat.ask("GET") for name, seat in seats.items()}
        (mover,) = [name for name, each in documents.items() if each["decision"]]
        assert [each["seat"] for each in documents.values()] == names
        key, other = documents[mover]["decision"]["choices"][-1]["key"], names[names.index(mover) - 1]
        click = {"version": documents[other]["version"], "choice": key}
        assert seats[other].send("POST", "/choices", json=click).json()["rule"] == "table.choice"
        seats[mover].choose(key)
        if (asked := asked | {mover}) == set(names):
            return
    raise AssertionError(f"Only {asked} were asked.")


def test_one_address_makes_only_so_many_matches_and_players(sqlite):
    with serving(sqlite, limits=Limits(matches_an_hour=2, players_an_hour=1)) as client:
        body = {"file": FILE, "seats": PEOPLE}
        assert [client.post("/api/matches", json=body).status_code for _ in range(3)] == [201, 201, 429]
        assert [client.post("/api/players", json={"name": "Ann"}).status_code for _ in range(2)] == [201, 429]
