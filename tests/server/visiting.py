"""Using the server as a client does."""

import time
from contextlib import ExitStack, contextmanager
from unittest import mock

from litestar.testing import TestClient

from holotable.engine.chance import key_from
from holotable.server import match_routes
from holotable.server.app import create_app
from holotable.server.hosting import Hosting
from holotable.server.store.host_key import make_host_key
from tests.server.databases import is_postgres

WAREHOUSE = "night-of-man/the-warehouse"
PEOPLE = {"militia": "human", "killers": "human"}
INVITED = {"militia": "human", "killers": "invite"}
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
FILE = {"name": "duel.toml", "text": DUEL}
ROUTE = ["play 14 move", "move mg", "step 2B6", "step 2C6", "step 2D6"]


@contextmanager
def serving(database, **settings):
    """On a database's URL, or an SQLite file's path."""
    url = database if isinstance(database, str) else f"sqlite:///{database}"
    with TestClient(create_app(Hosting(database=url, **settings)), "http://127.0.0.1") as client:
        yield client


@contextmanager
def all_workers(database, **settings):
    """Two workers on PostgreSQL. SQLite has only one, which is given twice."""
    with ExitStack() as workers:
        first = workers.enter_context(serving(database, **settings))
        yield first, workers.enter_context(serving(database, **settings)) if is_postgres(database) else first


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

    def room(self):
        return self.ask("GET", "/room")

    def chat(self):
        return [line["text"] for line in self.ask("GET", "/chat")["lines"]]

    def live(self, query="", **arguments):
        arguments = arguments or {"subprotocols": ["holotable", self.token]}
        headers = {"host": "127.0.0.1", **arguments.pop("headers", {})}
        return self.client.websocket_connect(f"/api/matches/{self.id}/live{query}", headers=headers, **arguments)

    def at(self, client):
        return Seat(client, self.id, self.token)


def tickets_for(client, seats=PEOPLE, seed=1, headers=None, **more):
    """A test fixes the chance key, which no request can."""
    with mock.patch.object(match_routes, "key_from", lambda _: key_from(seed)):
        reply = client.post("/api/matches", json={"scenario": WAREHOUSE, "seats": seats, **more}, headers=headers)
    assert reply.status_code == 201, reply.text
    return reply.json()


def seats_of(client, tickets):
    """Each seat that got a token, and last the spectator."""
    return [Seat(client, tickets["id"], token) for token in (*tickets["tokens"].values(), tickets["spectator"])]


def create(client, seats=PEOPLE, seed=1, **more):
    return seats_of(client, tickets_for(client, seats, seed, **more))


def host_key(client):
    return {"Holotable-Host": make_host_key(client.app.state.engine, replace=True)}


def player(client, name, email=""):
    """The header of a new personal key."""
    reply = client.post("/api/players", json={"name": name, "email": email})
    assert reply.status_code == 201, reply.text
    return {"Holotable-Player": reply.json()["key"]}


def accept(client, match_id, code, headers=None, **body):
    return Seat(client, match_id, code).send("POST", "/invitation", json=body, headers=headers or {})


def friends(client, ann=None, bob=None, join=None, **more):
    """A duel in which Ann, the Militia, has invited Bob. The Militia is to bid."""
    tickets = tickets_for(client, INVITED, headers=ann, file=FILE, **more)
    joined = accept(client, tickets["id"], tickets["invitations"]["killers"], bob, name="Bob", **(join or {}))
    assert joined.status_code == 200, joined.text
    militia, spectator = seats_of(client, tickets)
    return militia, seats_of(client, joined.json())[0], spectator


def duel(client, **more):
    """At the Militia's first action."""
    militia, killers, spectator = create(client, file=FILE, **more)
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


def next_of(socket, kind, wanted=lambda _: True):
    """The next such message of this type. A document has the type None."""
    while not ((message := socket.receive_json(timeout=30)).get("type") == kind and wanted(message)):
        pass
    return message


def eventually(look):
    """What `look` returns once it is true, for things that the server does by itself."""
    give_up = time.monotonic() + 60
    while not (found := look()):
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(0.01)
    return found
