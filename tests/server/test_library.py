"""The tools' routes and the library: scenarios, packs, and Centurion's designs."""

import json

import pytest
from msgspec.json import encode
from msgspec.structs import replace

from holotable.games.centurion.desk import worksheet
from holotable.games.centurion.desk.designer import Designer
from holotable.server import library
from tests.games.centurion.desk.blueprints import EXAMPLE
from tests.games.night_of_man.odds_cases import SCENARIO
from tests.server.visiting import PEOPLE, create, serving
from tests.workshop.packs.kit import NIGHT, changed, empty, imported

SHELF = "/api/games/centurion/library/design"
RANGE = SCENARIO.format('{ type = "mg", at = "2A6" }', '{ type = "meca", at = "2D6" }')
TOOL = "/api/games/centurion/tools/designer"


@pytest.fixture
def client(sqlite):
    """With an empty library."""
    with serving(sqlite) as client:
        yield client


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
        (TOOL, {"ask": "tea"}, "There is no choice 'tea'"),
        (TOOL, {"ask": "appraisal", "blueprint": {**EXAMPLE, "engine": 10**30}}, "[build.engine]"),
        (SHELF, {**EXAMPLE, "engine": 50}, "[build.engine]"),
        (SHELF, {**EXAMPLE, "game": "night-of-man"}, "It is not a vehicle design for Centurion."),
        (SHELF, [], "Expected a table"),
        ("/api/games/centurion/files/design", {"name": "a.json", "text": "{"}, "a.json: It is not whole, valid JSON"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(client, route, body, cause):
    reply = client.post(route, json=body)
    assert reply.status_code == 400 and cause in reply.json()["detail"]
    assert titles(client) == []


def test_a_path_that_names_nothing_is_not_found(client):
    for reply, meant in [
        (client.post(TOOL + "s", json={}), "designer"),
        (client.post(SHELF + "s", json=EXAMPLE), "design"),
        (client.get("/api/games/centurio/rules"), "centurion"),
        (client.get("/api/scenarios/night-of-man/the-warehous"), "the-warehouse"),
    ]:
        assert reply.status_code == 404 and f"Did you mean '{meant}'?" in reply.json()["detail"]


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


def test_scenarios_packs_and_designs_are_imported_and_listed_together(client):
    pack = changed(empty(NIGHT), "units", {"mg": {"MF": "5"}})
    for name, text in [("a.toml", RANGE), ("b.json", encode(pack).decode()), ("c.json", json.dumps(EXAMPLE))]:
        assert upload(client, name, "\N{BYTE ORDER MARK}" + text).status_code == 201
    design, pack, scenario = client.get("/api/library").json()
    assert (design["noun"], design["tool"], pack["summary"]) == ("vehicle design", "designer", "Changes Units (1)")
    assert client.get(f"/api/games/{NIGHT}/library/scenario/{scenario['id']}").json()["document"]["text"] == RANGE


def test_a_scenario_is_imported_only_if_it_can_be_played_but_an_unfinished_one_is_saved(client):
    text = RANGE.replace('"meca"', '"ogre"').replace("2A6", "2Z9")
    detail = upload(client, "a.toml", text).json()["detail"]
    assert "forces[0].units[0].at" in detail and "forces[1].units[0].type" in detail
    assert client.get("/api/library").json() == []
    document = {"format": 1, "game": NIGHT, "kind": "scenario", "title": "Draft", "text": text}
    assert client.post(f"/api/games/{NIGHT}/library/scenario", json=document).json()["summary"].startswith("Unfinished")


def test_a_scenario_is_imported_once_the_pack_that_it_needs_is_there(client):
    line = {"Name": "Ogre", "Side": "Killers", "Class": "L", "MF": "3", "Price": "9", "Symbol": "Kaiju"}
    text = RANGE.replace('"meca"', '"ogre"')
    assert upload(client, "a.toml", text).status_code == 400
    upload(client, "b.json", encode(imported(empty(NIGHT), "units", [line]).pack).decode())
    assert upload(client, "a.toml", text).status_code == 201


def test_a_match_is_untouched_by_a_later_change_to_its_pack(database):
    shelf = f"/api/games/{NIGHT}/library/pack"
    first, second = (encode(changed(empty(NIGHT), "units", {"mg": {"Price": price}})) for price in ("55", "66"))
    with serving(database) as client:
        filed = client.post(shelf, content=first).json()
        plain, packed = (create(client, PEOPLE, documents=brought)[0] for brought in ([], [filed["document"]]))
        assert client.put(f"{shelf}/{filed['id']}?revision=1", content=second).status_code == 200
    with serving(database) as client:
        plain, packed = (seat.at(client).send("GET", "/info").json() for seat in (plain, packed))
    prices = [unit["price"] for info in (plain, packed) for unit in info["scenery"]["components"]["units"][1:2]]
    assert prices == [10, 55] and (plain["scenario"]["packs"], packed["scenario"]["packs"]) == ([], ["Mine"])
    assert packed["scenario"]["stand_ins"] == plain["scenario"]["stand_ins"] - 1


def test_a_schema_is_served(client):
    assert client.get("/api/games/centurion/schemas/pack").json()["title"] == "A Holotable component pack for Centurion"
    assert "Did you mean 'pack'?" in client.get("/api/games/centurion/schemas/packs").json()["detail"]
