"""What a pack gives is what is played, and a bad pack is never half played."""

import json
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import holotable
from holotable.engine import catalog, documents, files
from holotable.engine.errors import Fault
from holotable.games.centurion.screen.queries import AskPreview
from holotable.workshop.packs import revising
from tests.games.centurion import kit as centurion_kit
from tests.games.centurion import odds_cases as centurion
from tests.games.human_interface import odds_cases as interface
from tests.games.human_interface.kit import real_game
from tests.games.night_of_man import odds_cases as night
from tests.games.tomorrows_war import odds_cases as war
from tests.games.tomorrows_war import setting as war_setting
from tests.suite import kit as suite
from tests.suite.mutating import mutated
from tests.workshop.packs import kit
from tests.workshop.packs.kit import CENTURION, INTERFACE, NIGHT, WAR, changed, empty

WAREHOUSE = "night-of-man/the-warehouse"


@pytest.fixture
def use(monkeypatch):
    """Lays a pack over the components of the positions that the games' own kits set up."""
    usual = catalog.components_with
    return lambda pack: monkeypatch.setattr(catalog, "components_with", lambda game, _: usual(game, [pack]))


def written(pack, folder):
    (path := folder / "mine.pack.json").write_bytes(msgspec.json.encode(pack))
    return path


def outcomes(odds):
    return {odds.resolve(odds.game.sample(seed)) for seed in range(8)}


def test_changed_cards_show_in_the_odds_and_in_play(use):
    assert night.shot_at_a_soft_target().previewed["No effect"] < 0.5
    use(changed(empty(NIGHT), "cards", {str(number): {"HE result": ""} for number in range(1, 51)}))
    odds = night.shot_at_a_soft_target()
    assert odds.previewed["No effect"] == pytest.approx(1) and outcomes(odds) == {"No effect"}


def test_one_changed_card_is_the_chance_of_drawing_it(use):
    """One card is drawn for a HEF of 1, from the 49 with values that the firer has not seen."""
    cards = {str(number): {"HE result": "Hit" if number == 30 else ""} for number in range(1, 51)}
    use(changed(changed(empty(NIGHT), "cards", cards), "units", {"fifty-cal": {"HEF": "1"}}))
    assert night.shot_at_a_soft_target().previewed["1 hit: Shaken"] == pytest.approx(1 / 49)


def test_a_changed_unit_shows_in_the_odds_and_in_play(use):
    usual = night.shot_at_a_hard_target()
    use(changed(empty(NIGHT), "units", {"abrams": {"TM": "-20"}}))
    odds = night.shot_at_a_hard_target()
    assert usual.previewed["Destroyed"] > 0.2 and outcomes(usual) != {"Unharmed"}
    assert odds.previewed["Unharmed"] == pytest.approx(1) and outcomes(odds) == {"Unharmed"}


def test_a_changed_template_shows_in_the_preview_and_on_the_record_sheet(monkeypatch):
    pack = changed(empty(CENTURION), "templates", {"heap-150": {"Shape": "# #"}})
    monkeypatch.setattr(centurion_kit, "STOCK", kit.begun("centurion/race-for-the-ford", pack).edition)
    game = centurion.aimed("liberator 0510", "aeneas 0506 se", "L1 150mm A1 heap")
    section = centurion.ask(game, AskPreview("L1", "A1", "150mm heap")).preview.sections[0].section
    columns = centurion.ask(game, AskPreview("L1", "A1", "150mm heap", section)).preview.columns
    assert [len(column.marked) for column in columns] == [2] * 10
    sheets = (centurion.played_out(game.sample(seed)).units["A1"].sheet.gone for seed in range(12))
    assert {sum(bits.bit_count() for rows in gone.values() for bits in rows) for gone in sheets} - {0} == {2}


def test_a_changed_weapon_card_shows_in_human_interfaces_odds_and_in_play():
    def shot(damage):
        pack = changed(empty(INTERFACE), "equipment", {"kruger-r7": {"Effective damage": damage}})
        components = {"equipment": catalog.components_with(INTERFACE, [pack])["equipment"]}
        game = real_game("bombshell A1; morgan A6", opfor="subject-zero D1 wounds=2", components=components)
        game.play("activate bombshell")
        keys = ["aim kruger-r7 subject-zero-1"]
        previewed = {each.label: each.chance for each in interface.preview(game, keys).outcomes}
        left = {interface.play(game.sample(seed), keys).models["subject-zero-1"].wounds for seed in range(8)}
        return previewed.get("Removed", 0), 0 in left

    assert shot("0") == (0, False)
    chance, is_removed = shot("20")
    assert chance > 0.5 and is_removed


def test_a_changed_unit_shows_in_tomorrows_wars_odds_and_in_play(monkeypatch):
    shoot = war.CASES["suppressive fire at a large squad"]
    usual = shoot()
    alone = {"Figures": "1", "Weapons": "", "Attributes": ""}
    pack = changed(empty(WAR), "infantry", {"army-rifle-squad": alone})
    monkeypatch.setitem(war_setting.TYPES, "army-rifle-squad", kit.row_of(pack, "infantry", "army-rifle-squad"))
    odds = shoot()
    assert usual.previewed["2 down"] > 0
    assert {label for label, chance in odds.previewed.items() if chance} == {"None", "1 down"}
    assert outcomes(odds) <= {"None", "1 down"} and outcomes(usual) - {"None", "1 down"}


def test_a_game_keeps_the_components_that_it_began_with(tmp_path):
    path = written(changed(empty(NIGHT), "units", {"mg": {"MF": "5"}}), tmp_path)
    plain, packed = holotable.new(WAREHOUSE, seed=1), holotable.new(WAREHOUSE, seed=1, packs=[path])
    packed.save(tmp_path / "game.json")
    written(changed(empty(NIGHT), "units", {"mg": {"MF": "1"}}), tmp_path)
    games = [plain, packed, holotable.load(tmp_path / "game.json"), holotable.new(WAREHOUSE, packs=[path])]
    assert [game.edition.world.types["mg"].mf for game in games] == [3, 5, 5, 1]


def test_a_campaign_keeps_its_pack():
    game = kit.begun("human-interface/night-shift", changed(empty(INTERFACE), "profiles", {"len-ka": {"Cost": "7"}}))
    edition = catalog.sequel_edition(game.edition, suite.play_out(game, suite.at_random(1)).table)
    assert edition.world.profiles["len-ka"].cost == 7 and edition.setup.packs == ("Mine",)


def test_a_later_pack_overrides_an_earlier_one_row_by_row():
    first = changed(empty(NIGHT), "units", {"mg": {"MF": "5"}, "infantry": {"MF": "5"}})
    types = kit.begun(WAREHOUSE, first, changed(empty(NIGHT), "units", {"mg": {"MF": "1"}})).edition.world.types
    assert (types["mg"].mf, types["infantry"].mf) == (1, 5)


def test_a_scenario_may_use_a_unit_that_a_pack_adds():
    line = {"Name": "Ogre", "Side": "Killers", "Class": "T", "MF": "3", "AF": "9", "Price": "90", "Symbol": "Tank"}
    scenario = night.SCENARIO.format('{ type = "mg", at = "2A6" }', '{ type = "ogre", at = "2D6" }')
    assert suite.play_out(
        kit.begun(scenario, kit.imported(empty(NIGHT), "units", [line]).pack), suite.eagerly(1)
    ).result
    with pytest.raises(holotable.BadFile, match="no killers unit 'ogre'"):
        kit.begun(scenario)


@pytest.mark.parametrize(
    ("scenario", "cause"),
    [("night-of-man/first-contact", "A tutorial keeps"), ("centurion/race-for-the-ford", "for another game")],
)
def test_a_pack_is_refused_where_it_does_not_belong(scenario, cause):
    with pytest.raises(holotable.BadFile, match=cause):
        kit.begun(scenario, empty(NIGHT))


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"tables": {"unit": []}}, "tables: There is no field 'unit'. Did you mean 'units'?"),
        ({"tables": {"cards": [{"number": 1, "upper": "fier"}]}}, "tables.cards[0].upper: There is no `upper` called"),
        ({"tables": {"cards": [{"number": 1, "upper": "fire"}] * 2}}, "There is more than one row '1'"),
        ({"tables": {"cards": [{"number": 9, "upper": "end-turn", "lower": "move"}]}}, "tables.cards['9'].lower: End"),
        ({"tables": {"enhancements": [{"id": "A b"}]}}, "id: Expected a short id, in lower-case letters"),
        ({"removed": {"cards": ["7"]}}, "tables.cards: The deck has 54 cards"),
        ({"title": ""}, "title: It is empty"),
        ({"format": 2}, "format: It is from a newer version"),
    ],
)
def test_a_bad_pack_file_is_refused_with_its_place_and_cause(change, fault, tmp_path):
    path = written(msgspec.to_builtins(empty(NIGHT)) | change, tmp_path)
    with pytest.raises(holotable.BadFile) as refusal:
        holotable.new(WAREHOUSE, packs=[path])
    assert str(refusal.value).startswith(str(path)) and fault in str(refusal.value)


def test_a_pack_file_with_a_point_in_its_whole_numbers_is_the_same_pack():
    pack = changed(empty(NIGHT), "units", {"mg": {"MF": "5"}})
    assert documents.parse(json.dumps(json.loads(msgspec.json.encode(pack), parse_int=float))) == pack


def test_a_slip_in_a_pack_files_json_is_placed_by_line_and_column():
    with pytest.raises(Fault) as refusal:
        documents.parse('{\n  "title": "é" "kind": "pack"\n}')
    assert refusal.value.place == "line 2, column 16"


def play_or_refuse(game, pack, random):
    """Whether it was played, with all that a screen is shown on the way."""
    try:
        played = kit.begun(random.choice(kit.scenarios_for_packs(game)), pack)
    except holotable.BadFile as refusal:
        assert refusal.cause
        return False
    for decision in suite.decisions(played, suite.eagerly(random.random()), every=40):
        suite.plain([suite.help_shown(played), played.view(decision.seat)])
    return played.result is not None


@kit.every_game
@settings(max_examples=25)
@given(seed=st.integers(0, 10**6))
def test_a_mutated_pack_file_is_refused_or_plays_to_its_end(game, seed):
    random, shipped = Random(seed), revising.components_of(game)
    table = random.choice([name for name in shipped if shipped[name]])
    data = msgspec.to_builtins(empty(game)) | {"tables": {table: shipped[table]}}
    data = mutated(data, random)
    try:
        with files.blaming("mine.json"):
            pack = documents.read(json.dumps(data)).document
    except holotable.BadFile as refusal:
        assert refusal.cause
    else:
        if seed % 4 == 0:
            play_or_refuse(game, pack, random)


@kit.every_game
def test_a_pack_of_extreme_values_is_refused_or_plays_to_its_end(game):
    packs = filter(None, (kit.scrambled(game, seed, 0.03) for seed in range(40)))
    assert any(play_or_refuse(game, pack, Random(0)) for pack in packs)
