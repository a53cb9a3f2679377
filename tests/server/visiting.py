"""Using the server as a client does."""

from contextlib import contextmanager
from unittest import mock

from litestar.testing import TestClient

from holotable.engine.chance import key_from
from holotable.server import match_routes
from holotable.server.app import create_app
from holotable.server.hosting import Hosting

WAREHOUSE = "night-of-man/the-warehouse"
PEOPLE = {"militia": "human", "killers": "human"}
SOLO = {"militia": "human", "killers": "random"}
# The Militia wins the bid and holds Move (14) and Move and Fire (23); the Killers hold Fire (1) and see the MG.
DUEL = """
format = 1
game = "night-of-man"
title = "Duel"
turns = 1
boards = ["2"]
forces = [
  { side = "militia", units = [{ type = "mg", at = "2A6" }, { type = "infantry", at = "2A7" }] },
  { side = "killers", units = [{ type = "meca", at = "2G6" }] },
]
goals = [{ text = "A draw.", when = "game-end", then = { win = "higher-score" } }]
tutorial = { side = "militia", draws = [21, 14, 23, 16, 1, 2, 3, 32, 4, 8, 10, 17], lessons = [] }
"""
ROUTE = ["play 14 move", "move mg", "step 2B6", "step 2C6", "step 2D6"]


@contextmanager
def serving(database, **settings):
    """On a database's URL, or an SQLite file's path."""
    url = database if isinstance(database, str) else f"sqlite:///{database}"
    with TestClient(create_app(Hosting(database=url, **settings)), "http://127.0.0.1") as client:
        yield client


class Seat:
    def __init__(self, client, match_id, token):
        self.client, self.id, self.token = client, match_id, token

    def send(self, method, route="", **arguments):
        headers = {"Authorization": f"Bearer {self.token}", **arguments.pop("headers", {})}
        return self.client.request(method, f"/api/matches/{self.id}{route}", headers=headers, **arguments)

    def ask(self, method, route="", body=None):
        reply = self.send(method, route, json=body)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def get(self):
        return self.ask("GET", "?since=0")

    def choose(self, choice, *then):
        return self.ask("POST", "/choices?since=0", {"version": self.get()["version"], "choice": choice, "then": then})

    def undo(self):
        return self.send("POST", "/undo?since=0", json={"version": self.get()["version"]})

    def live(self, **arguments):
        arguments = arguments or {"subprotocols": ["holotable", self.token]}
        headers = {"host": "127.0.0.1", **arguments.pop("headers", {})}
        return self.client.websocket_connect(f"/api/matches/{self.id}/live", headers=headers, **arguments)

    def at(self, client):
        return Seat(client, self.id, self.token)


def create(client, seats=PEOPLE, seed=1, **more):
    """Each seat that got a token, and last the spectator. A test fixes the chance key, which no request can."""
    with mock.patch.object(match_routes, "key_from", lambda _: key_from(seed)):
        reply = client.post("/api/matches", json={"scenario": WAREHOUSE, "seats": seats, **more})
    assert reply.status_code == 201, reply.text
    tickets = reply.json()
    return [Seat(client, tickets["id"], token) for token in (*tickets["tokens"].values(), tickets["spectator"])]


def duel(client, **more):
    """At the Militia's first action."""
    militia, killers, spectator = create(client, file={"name": "duel.toml", "text": DUEL}, **more)
    militia.choose("bid 21")
    killers.choose("bid 3")
    militia.choose("no-draw")
    return militia, killers, spectator


def keys(document):
    return [choice["key"] for choice in document["decision"]["choices"]]


def kind(document):
    return document["decision"] and document["decision"]["kind"]


def own_turn(socket):
    """The next document with a decision or a result."""
    while not ((document := socket.receive_json(timeout=30))["decision"] or document["result"]):
        pass
    return document
