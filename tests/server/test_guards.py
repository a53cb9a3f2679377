"""Wrong tokens, other hosts and origins, and bodies that are too large or make no sense."""

import pytest
from litestar.exceptions import WebSocketDisconnect

from holotable.server.app import MAX_BODY_BYTES
from tests.server.visiting import PEOPLE, WAREHOUSE, Seat, create, duel, host_key, serving

CHANGES = [
    ("POST", "/choices", {"version": 3, "choice": "pass"}),
    ("POST", "/undo", {"version": 3}),
    ("POST", "/resign", None),
    ("PUT", "/orders", {}),
    ("PUT", "/plan", {"version": 3, "choices": []}),
    ("POST", "/chat", {"text": "Hello"}),
    ("PUT", "/by-mail", {"agreed": True}),
    ("POST", "/take-back", None),
    ("PUT", "/take-back", {"agreed": True}),
    ("POST", "/forfeit", None),
    ("PUT", "/seen", {"events": 0}),
]
LOOKS = [("GET", "", None), ("GET", "/info", None), ("POST", "/advance", None), ("POST", "/query", {"ask": "why"})]
LOOKS += [("GET", "/room", None), ("GET", "/chat", None), ("GET", "/missed", None), ("POST", "/sequel", None)]
PAGES = ["/", "/index.html", "/api/games", "/api/schema/openapi.json"]
NONSENSE = [
    b"",
    b"null",
    b"[]",
    b"7",
    b'"text"',
    b"{",
    b"\xff\xfe",
    b'{"choice": "\xff", "version": 1, "name": "\xff", "tokens": ["\xff"]}',
    b'{"version": "1", "choice": 5}',
    b'{"version": 1e999, "choice": "\\ud800"}',
    b'{"version": ' + b"9" * 5000 + b"}",
    b'{"a": ' * 20_000,
    b'{"seats": [], "scenario": null}',
    b'{"seats": {"": ""}, "scenario": "\\u0000"}',
    b'{"name": "a", "text": "\\u0000"}',
    b'{"tokens": [1]}',
    b'{"ask": "sight", "square": 99999999999999999999999}',
    b'{"ask": "offers", "unit": "mg", "card": 999, "block": "fly"}',
    b'{"ask": "why", "unit": "mg", "card": -1, "block": "fly", "square": 3}',
    b'{"ask": ["draft"]}',
    b'{"decline_move": 99999999999999999999999, "always_decline": 3}',
]


def is_refused(socket):
    with pytest.raises(WebSocketDisconnect), socket:
        socket.receive_json(timeout=30)
    return True


def test_a_wrong_token_is_401_and_another_matchs_is_403(client):
    militia, *_ = duel(client)
    before = militia.get()
    for token, status in (("", 401), ("wrong", 401), (militia.token[:-1], 401), (create(client)[0].token, 403)):
        stranger = Seat(client, militia.id, token)
        assert {stranger.send(method, route, json=body).status_code for method, route, body in CHANGES + LOOKS} == {
            status
        }
        assert is_refused(stranger.live())
    assert client.get(f"/api/matches/{militia.id}").status_code == 401
    assert Seat(client, "no-such-match", militia.token).send("GET").status_code == 403
    assert militia.get() == before


def test_a_spectator_can_only_watch(client):
    *_, spectator = duel(client)
    assert {spectator.send(method, route, json=body).status_code for method, route, body in CHANGES} == {403}


def test_on_a_private_server_any_browser_can_resume_a_match(client):
    militia, *_ = duel(client)
    assert client.post("/api/matches/list", json={}).json()[0]["id"] == militia.id
    tokens = client.post(f"/api/matches/{militia.id}/tickets").json()["tokens"]
    assert Seat(client, militia.id, tokens["militia"]).get() == militia.get()
    assert client.post("/api/matches/no-such-match/tickets").status_code == 404


def test_a_shared_server_shows_a_match_only_to_its_tokens_and_answers_to_its_given_names(sqlite):
    with serving(sqlite, host_names=["Table.example"], is_private=False) as client:
        host = host_key(client)
        mine, _ = create(client, headers=host)[0], create(client, headers=host)
        assert client.post("/api/matches/list", json={}).json() == []
        assert [each["id"] for each in client.post("/api/matches/list", json={"tokens": [mine.token]}).json()] == [
            mine.id
        ]
        assert client.post(f"/api/matches/{mine.id}/tickets").status_code == 403
        headers = {"host": "table.example", "origin": "https://table.example"}
        assert client.get("/api/games", headers=headers).status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "other.example"},
        {"host": "localhost.other.example"},
        {"host": "other.example", "origin": "http://other.example"},
        {"host": "["},
        {"origin": "http://other.example"},
        {"origin": "http://127.0.0.1:9"},
        {"origin": "null"},
    ],
)
def test_other_host_names_and_origins_are_refused_everywhere(client, headers):
    militia, *_ = create(client)
    assert {client.get(page, headers=headers).status_code for page in PAGES} == {403}
    assert (
        client.post("/api/matches", json={"scenario": WAREHOUSE, "seats": PEOPLE}, headers=headers).status_code == 403
    )
    assert militia.send("POST", "/resign", headers=headers).status_code == 403
    assert is_refused(militia.live(subprotocols=["holotable", militia.token], headers=headers))
    assert militia.get()["result"] is None


@pytest.mark.parametrize("host", ["localhost:8137", "127.0.0.1", "[::1]:9000", "LOCALHOST"])
def test_its_own_names_and_origin_are_answered(client, host):
    assert {client.get(page, headers={"host": host, "origin": f"http://{host}"}).status_code for page in PAGES} == {200}


def test_the_page_may_load_only_its_own_files_and_nothing_is_cached_stale(client):
    assert "default-src 'self'" in client.get("/").headers["content-security-policy"]
    assert client.get("/").headers["cache-control"] == "no-cache"
    assert create(client)[0].send("GET").headers["cache-control"] == "no-store"


def test_a_body_past_the_limit_is_413_and_a_scenario_past_its_own_is_400(client):
    reply = client.post("/api/scenarios/check", json={"name": "big.toml", "text": "#" * MAX_BODY_BYTES})
    assert reply.status_code == 413
    reply = client.post("/api/scenarios/check", json={"name": "big.toml", "text": "#" * 1_000_001})
    assert (reply.status_code, reply.json()["detail"]) == (400, "big.toml: It is larger than the limit of 1 MB.")


def test_no_malformed_request_is_a_server_fault(client):
    militia, *_ = duel(client)
    before = militia.get()
    routes = [
        (method, f"/api/matches/{militia.id}{route}") for method, route, body in CHANGES + LOOKS if body is not None
    ]
    routes += [
        ("POST", f"/api/matches/{militia.id}/{route}") for route in ("invitation", "seats", "reissue", "replace")
    ]
    routes += [("POST", f"/api/{route}") for route in ("matches", "matches/list", "scenarios/check", "players")]
    routes += [("PUT", f"/api/matches/{militia.id}/put-away")]
    headers = {"Authorization": f"Bearer {militia.token}", "Content-Type": "application/json"}
    faults = [
        (route, body[:60], reply.status_code)
        for method, route in routes
        for body in NONSENSE
        if (reply := client.request(method, route, content=body, headers=headers)).status_code >= 500
        or (reply.status_code >= 400 and not reply.json()["detail"])
    ]
    assert faults == []
    assert {militia.send("GET", f"?since={since}").status_code for since in ("-1", "x", "1.5")} == {400}
    assert {
        client.get(path).status_code
        for path in ("/api/nothing", "/nothing.js", "/%00", "/index.html/x", "/" + "a" * 300)
    } == {404}
    assert client.delete("/api/games").status_code == 405
    assert militia.get() == before
