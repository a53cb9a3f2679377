"""Twins on the wire: no byte that a seat or a spectator is sent tells apart games that differ in a secret."""

import time
from contextlib import ExitStack
from itertools import groupby
from unittest import mock

import pytest

from holotable.engine.chance import commitment
from holotable.server import match_routes
from holotable.server.duties import notices, steward
from holotable.server.live import audience, socket
from tests.server.receiving import webhook
from tests.server.visiting import accept, eventually, host_key, seats_of, serving, tickets_for
from tests.suite import kit

SECRETS = [(game, secret) for game in kit.GAMES for secret in kit.own(game, "twins").SECRETS]
MOST_RUNS = 8
AFTER_EACH_CHOICE = ["?since=0", "/room"]
AT_THE_END = ["/info", "/chat", "/missed", "/record", "/replay"]


def _headers(reply):
    """But for the count of the test's own requests."""
    return [pair for pair in reply.headers.items() if not pair[0].startswith("ratelimit")]


class Served:
    """One twin as a match between guests, with all that one seat and a spectator are sent."""

    def __init__(self, client, game, seat, sockets):
        self.client, self.game = client, game
        terms = {"quick": False, "clock_seconds": 3600, "deadline_days": 9}
        with mock.patch.object(match_routes, "start", lambda *_: game):
            tickets = tickets_for(client, dict.fromkeys(game.sides, "invite"), **terms)
        self.id = tickets["id"]
        self.seats = {
            name: seats_of(client, accept(client, self.id, code).json())[0]
            for name, code in tickets["invitations"].items()
        }
        self.readers = [self.seats[seat], *seats_of(client, tickets)]
        self.sockets = [sockets.enter_context(reader.live("?room=true")) for reader in self.readers]
        for each in self.sockets:
            while '"spectators":1' not in each.receive_text(timeout=30):
                pass
        self.pushed()

    def run(self, keys):
        """What is pushed during these choices, and each different answer to asking."""
        pushed, asked = [], [self.asked(AFTER_EACH_CHOICE)]
        for key in keys:
            mover = self.seats[self.game.decision.seat]
            reply = mover.send("POST", "/choices", json={"version": mover.ask("GET")["version"], "choice": key})
            reply.raise_for_status()
            pushed += [self.plain(reply.text)] * (mover is self.readers[0]) + self.pushed()
            asked.append(self.asked(AFTER_EACH_CHOICE))
        return pushed, [each for each, _ in groupby(asked)]

    def pushed(self):
        """Pointing is sent after all that came before it, and so marks the end."""
        self.sockets[0].send_json({"type": "point", "x": 0, "y": 0})
        texts = []
        for number, each in enumerate(self.sockets):
            while not (text := each.receive_text(timeout=30)).startswith('{"type":"pointing"'):
                texts.append(f"{number} {self.plain(text)}")
        return texts

    def asked(self, routes):
        replies = [reader.send("GET", route) for reader in self.readers for route in routes]
        replies.append(self.client.post("/api/matches/list", json={"tokens": [self.readers[0].token]}))
        return [self.plain(f"{_headers(each.raise_for_status())} {each.text}") for each in replies]

    def plain(self, text):
        """Twins need not share a chance key, so its hash counts as an id."""
        for key in self.game.record.keys:
            assert key not in text or self.game.result
            text = text.replace(commitment(bytes.fromhex(key)), "HASH").replace(key, "KEY")
        return text.replace(self.id, "ID")


class Table:
    """A shared server whose time stands still during a run, so that times are compared too."""

    def __init__(self, client, hook, now):
        self.client, self.hook, self.now = client, hook, now

    def compare(self, twins):
        """Returns whether the two games really differed."""
        with ExitStack() as sockets:
            first, second = (Served(self.client, game, twins.seat, sockets) for game in twins.games)
            differed = first.game.table.state != second.game.table.state
            for runs in twins.runs[:MOST_RUNS]:
                self.now[0] += 1
                assert first.run(runs[0]) == second.run(runs[1])
                differed |= first.game.table.state != second.game.table.state
            assert first.asked(AT_THE_END) == second.asked(AT_THE_END)
        if first.game.decision:
            self.now[0] += 600
            assert self.notices(first) == self.notices(second)
        return differed

    def notices(self, served):
        sent = eventually(lambda: [str(each) for each in self.hook.received if served.id in each["message"]])
        return list(map(served.plain, sent))

    def compare_some(self, game_id, secret):
        """Until two twins have differed."""
        make = kit.own(game_id, "twins").SECRETS[secret]
        for seed in range(5):
            for scenario in [each for each in kit.SCENARIOS if kit.game_of(each) == game_id]:
                with kit.playing(scenario, seed):
                    if any(map(self.compare, make(scenario, seed))):
                        return
        pytest.fail("No twins differed.")


@pytest.fixture
def table(sqlite, monkeypatch):
    now = [float(int(time.time()))]
    monkeypatch.setattr(time, "time", lambda: now[0])
    for module, name, value in (
        (socket, "MOST_POINTS_A_SECOND", 10_000),
        (socket, "MOST_MESSAGES_A_SECOND", 10_000),
        (audience, "HEARTBEAT_SECONDS", 3600),
        (steward, "POLL_SECONDS", 0.05),
        (notices, "POLL_SECONDS", 0.05),
    ):
        monkeypatch.setattr(module, name, value)
    with webhook() as hook, serving(sqlite, is_private=False, notify=(hook.url,), url="http://localhost") as client:
        client.headers.update(host_key(client))
        yield Table(client, hook, now)


@pytest.mark.parametrize(("game_id", "secret"), SECRETS)
def test_twins_are_sent_the_same_bytes(table, game_id, secret):
    table.compare_some(game_id, secret)


@pytest.mark.parametrize("game_id", kit.GAMES)
def test_a_planted_leak_shows_in_the_bytes(table, game_id, monkeypatch):
    secret, plant = next(leak for name, leak in kit.own(game_id, "twins").LEAKS.items() if "view" in name)
    kit.expect_a_difference(monkeypatch)
    plant(monkeypatch)
    with pytest.raises(AssertionError) as failure:
        table.compare_some(game_id, secret)
    assert failure.traceback[-1].name == "compare"
