"""The tools' routes and the library, tried with Centurion's designs."""

import json

import pytest
from msgspec.structs import replace

from holotable.games.centurion.desk import worksheet
from holotable.games.centurion.desk.designer import Designer
from holotable.server import library
from tests.games.centurion.desk.blueprints import EXAMPLE
from tests.server.visiting import create, serving

SHELF = "/api/games/centurion/library/design"
TOOL = "/api/games/centurion/tools/designer"


def upload(client, name, text):
    return client.post("/api/library", json={"name": name, "text": text})


def add(client, **changes):
    reply = client.post(SHELF, json={**EXAMPLE, **changes})
    assert reply.status_code == 201, reply.text
    return reply.json()


def titles(client):
    return [each["title"] for each in client.get(SHELF).json()]


def test_a_tool_answers_without_a_match(client):
    answer = client.post(TOOL, json={"ask": "appraisal", "blueprint": EXAMPLE}).json()
    assert answer["appraisal"]["worksheet"]["cost"] == 1_404_750


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        (TOOL, {"ask": "tea"}, "Invalid value 'tea'"),
        (TOOL, {"ask": "appraisal", "blueprint": {**EXAMPLE, "engine": 10**30}}, "[build.engine]"),
        (TOOL + "s", {}, "Did you mean 'designer'?"),
        (SHELF + "s", EXAMPLE, "Did you mean 'design'?"),
        (SHELF, {**EXAMPLE, "engine": 50}, "[build.engine]"),
        (SHELF, {**EXAMPLE, "game": "night-of-man"}, "It is not a vehicle design for Centurion."),
        (SHELF, [], "Expected `object`"),
        ("/api/games/centurion/files/design", {"name": "a.json", "text": "{"}, "a.json: It is not whole, valid JSON"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(client, route, body, cause):
    reply = client.post(route, json=body)
    assert reply.status_code == 400 and cause in reply.json()["detail"]
    assert titles(client) == []


def test_a_private_server_shows_every_browser_its_documents_after_a_restart(database):
    with serving(database) as client:
        filed = add(client, title="<b>Amboß</b>'; --")
        add(client, title="Newer")
    with serving(database) as client:
        assert titles(client) == ["Newer", "<b>Amboß</b>'; --"]
        assert client.get(f"{SHELF}/{filed['id']}").json() == filed


def test_on_a_shared_server_the_library_is_the_hosts(database):
    with serving(database) as client:
        route = f"{SHELF}/{add(client)['id']}?revision=1"
    with serving(database, is_private=False) as client:
        assert titles(client) == client.get("/api/library").json() == []
        for method, path in [("GET", route), ("PUT", route), ("DELETE", route), ("POST", SHELF)]:
            assert client.request(method, path, json=EXAMPLE).status_code == 403
        assert upload(client, "a.json", json.dumps(EXAMPLE)).status_code == 403
    with serving(database) as client:
        assert client.get(route).json()["revision"] == 1 and titles(client) == ["Anvil"]


def test_a_stale_write_or_deletion_is_refused(database):
    with serving(database) as client:
        route = f"{SHELF}/{add(client)['id']}?revision="
        assert client.put(route + "1", json={**EXAMPLE, "title": "First"}).json()["revision"] == 2
        assert client.put(route + "1", json={**EXAMPLE, "title": "Second"}).status_code == 409
        assert client.delete(route + "1").status_code == 409
        assert titles(client) == ["First"]
        assert client.delete(route + "2").json() == []
        assert client.put(route + "2", json=EXAMPLE).status_code == 404


def test_a_full_library_takes_no_more(client, monkeypatch):
    monkeypatch.setattr(library, "MOST_DOCUMENTS", 1)
    add(client)
    assert "is full" in client.post(SHELF, json=EXAMPLE).json()["detail"]
    assert len(titles(client)) == 1


def test_a_stored_document_opens_after_its_format_and_its_rules_change(database, monkeypatch):
    with serving(database) as client:
        filed = add(client)
        migrations = [lambda data: data.update(role="Migrated")]
        monkeypatch.setattr(Designer, "kinds", [replace(Designer.kinds[0], migrations=migrations)])
        monkeypatch.setitem(worksheet.SHIELDS, 70, 9999)
        opened = client.get(f"{SHELF}/{filed['id']}").json()["document"]
        assert opened == {**filed["document"], "format": 2, "role": "Migrated"}


def test_a_match_keeps_a_design_that_is_deleted(database):
    with serving(database) as client:
        filed = add(client)
        seats = {"renegade": "human", "tog": "human"}
        renegade, tog, _ = create(
            client, seats, scenario="centurion/muster-at-the-river", documents=[filed["document"]]
        )
        renegade.choose("buy design-1")
        client.delete(f"{SHELF}/{filed['id']}?revision=1")
    with serving(database) as client:
        assert tog.at(client).choose("buy aeneas")["view"]["counters"][0]["name"] == "Anvil AN1"


def test_a_file_is_read_and_not_stored(client):
    reply = client.post("/api/games/centurion/files/design", json={"name": "a.json", "text": json.dumps(EXAMPLE)})
    assert reply.json().items() >= EXAMPLE.items()
    assert titles(client) == []
