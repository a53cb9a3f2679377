"""What users stored with each release opens whole, and plays on. Saved games are in the common suite."""

import json
import sqlite3
import tomllib
from contextlib import closing

import pytest

import holotable
from holotable.cli.upkeep import restore
from holotable.engine import documents
from tests.released.club import shown
from tests.released.store import FILES, document_file, samples, scenario_file
from tests.server.databases import fresh_postgres
from tests.server.visiting import Seat, keys, serving
from tests.suite import kit


def every(pattern):
    return pytest.mark.parametrize("path", sorted(FILES.glob(pattern)), ids=lambda path: path.name)


def holds(newer, older):
    """Whether nothing of `older` is lost. Fields may have been added."""
    if isinstance(older, dict):
        return all(name in newer and holds(newer[name], value) for name, value in older.items())
    if isinstance(older, list):
        return len(newer) == len(older) and all(map(holds, newer, older))
    return newer == older


def test_each_of_todays_formats_has_its_samples():
    wanted = [path for path, _ in samples() if path.suffix != ".toml"]
    wanted += [document_file(game, kind) for game in kit.GAMES for kind in documents.kinds(game) if kind != "scenario"]
    assert [path.name for path in wanted if not path.exists()] == []
    assert all(any(FILES.glob(scenario_file(game, "*").name)) for game in kit.GAMES)


@every("*.scenario-*")
def test_a_scenario_starts_and_plays(path):
    game, written = holotable.new(path, seed=1), tomllib.loads(path.read_text(encoding="utf-8"))
    assert game.edition.scenario.title == written["title"]
    assert [goal.text for goal in game.edition.scenario.goals] == [goal["text"] for goal in written["goals"]]
    assert len(kit.play_on(game, kit.at_random(1), 40)) == 40 or game.result


@every("*.campaign-*")
def test_a_campaign_plays_on_into_its_next_battle(path):
    game = holotable.load(path)
    number = json.loads(path.read_bytes())["setup"]["scenario"]["campaign"]["number"]
    assert game.edition.scenario.campaign.number == number > 1
    following = kit.play_out(game, kit.at_random(1)).sequel(seed=1)
    assert following.edition.scenario.campaign.number == number + 1
    assert len(kit.play_on(following, kit.at_random(1), 10)) == 10


@every("*.pack-*")
def test_a_pack_is_played_with(path):
    written = json.loads(path.read_bytes())
    scenario = [each for each in kit.SCENARIOS if kit.game_of(each) == written["game"]][1]
    game = holotable.new(scenario, seed=1, packs=[path])
    assert game.edition.setup.packs == ("My box",)
    assert set(kit.plain(documents.read_pack(path).tables)) == set(written["tables"])
    assert len(kit.play_on(game, kit.at_random(1), 20)) == 20


@every("*.design-*")
def test_a_design_keeps_its_figures_and_can_be_bought(path):
    summary = documents.read_file(path).summary
    assert "267 tons" in summary and "1,404,750" in summary
    game = holotable.new("centurion/muster-at-the-river", seed=1, packs=[path])
    assert "Anvil" in [vehicle["name"] for vehicle in game.edition.setup.components["vehicles"]]
    assert len(kit.play_on(game, kit.at_random(1), 20)) == 20


@every("*.battle-*")
def test_a_companions_battle_keeps_its_sheets_and_its_log(path):
    written, battle = json.loads(path.read_bytes()), documents.read_file(path).document
    assert (len(battle.records), len(battle.log)) == (len(written["records"]), len(written["log"]))


@pytest.fixture(params=["sqlite", "postgres"])
def club(request, path, tmp_path):
    """A client of the stored database, as it is or restored into PostgreSQL, and what its users remember."""
    script = path.read_text(encoding="utf-8")
    with closing(sqlite3.connect(tmp_path / "games.db")) as connection:
        connection.executescript(script)
    remembered = json.loads(script.partition("\n")[0].removeprefix("-- "))
    if request.param == "sqlite":
        with serving(tmp_path / "games.db") as client:
            yield client, remembered
    else:
        with fresh_postgres() as url:
            restore(tmp_path / "games.db", url)
            with serving(url) as client:
                yield client, remembered


@every("database-*")
def test_a_database_opens_whole_and_its_matches_play_on(club):
    client, remembered = club
    seats = [Seat(client, each["id"], each["token"]) for each in remembered["seats"]]
    for seat, before in zip(seats, (each["shown"] for each in remembered["seats"]), strict=True):
        now = shown(seat)
        # A migration or a corrected rule moves the version, and may add to the log and the keys.
        assert now["version"] >= before.pop("version")
        for name in ("events", "commitments", "chat"):
            del now[name][len(before[name]) :]
        assert holds(now, before), (now, before)

    for name, key in remembered["players"].items():
        assert client.get("/api/players/me", headers=key).json()["name"] == name
    listed = client.post("/api/matches/list", json={}).json()
    assert {each["id"] for each in listed} == {seat.id for seat in seats}

    library = client.get("/api/library", headers=remembered["host"]).json()
    assert sorted([each["id"], each["title"]] for each in library) == remembered["library"]
    for each in library:
        filed = client.get(f"/api/games/{each['game']}/library/{each['kind']}/{each['id']}").json()
        assert filed["document"]["title"] == each["title"]

    played = set()
    for seat in seats:
        if (document := seat.get())["decision"]:
            assert seat.choose(keys(document)[0])["version"] > document["version"]
            played.add(seat.id)
    assert played == {each["id"] for each in listed if not each["result"]}
