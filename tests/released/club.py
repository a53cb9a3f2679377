"""Fills a database as a club's members would, and notes what they would expect to find there later."""

from holotable.engine.catalog import shipped_edition
from tests.server.test_campaigns import FIRST
from tests.server.visiting import SOLO, Seat, create, eventually, friends, host_key, player, serving
from tests.suite import kit

CHOICES = 12


def shown(seat):
    """What a seat sees of its match, and must see again."""
    document = seat.get()
    return {
        "events": [event["text"] for event in document["events"]],
        "chat": seat.chat(),
        **{name: document[name] for name in ("seat", "version", "result", "orders", "plan", "commitments")},
    }


def fill_database(path, library):
    with serving(path) as client:
        ann, bob = player(client, "Ann", "ann@example.org"), player(client, "Bob")
        seats = [*_by_mail(client, ann, bob), *_campaign(client)]
        for game in kit.GAMES:
            seats += _at_one_screen(client, game)
        for file in library:
            reply = client.post("/api/library", json={"name": file.name, "text": file.read_text(encoding="utf-8")})
            assert reply.is_success, reply.text
        return {
            "host": host_key(client),
            "players": {"Ann": ann, "Bob": bob},
            "seats": [{"id": seat.id, "token": seat.token, "shown": shown(seat)} for seat in seats],
            "library": sorted([each["id"], each["title"]] for each in client.get("/api/library").json()),
        }


def _by_mail(client, ann, bob):
    """With chat, standing orders, and the later seat's bid queued."""
    militia, killers, spectator = friends(client, ann, bob, deadline_days=30)
    militia.ask("POST", "/chat", {"text": "Good luck, Bob"})
    killers.ask("POST", "/chat", {"text": "Grüße!"})
    killers.ask("PUT", "/orders", {"never_discard": True})
    killers.ask("PUT", "/plan", {"version": killers.get()["version"], "choices": ["bid 3"]})
    return militia, killers, spectator


def _campaign(client):
    """A finished battle against the computer, and the next one."""
    first, _ = create(client, SOLO, file=FIRST)
    first.ask("POST", "/resign")
    tickets = first.ask("POST", "/sequel", {})
    second = Seat(client, tickets["id"], tickets["tokens"]["militia"])
    eventually(lambda: second.get()["decision"])
    return first, second


def _at_one_screen(client, game):
    scenario = kit.ordinary(game)
    *seats, _ = create(client, dict.fromkeys(shipped_edition(scenario, {}).sides, "human"), scenario=scenario)
    for _ in range(CHOICES):
        seat = next(each for each in seats if each.get()["decision"])
        seat.choose(seat.get()["decision"]["choices"][0]["key"])
    return seats
