"""A design as a file, and in a battle."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import holotable
from holotable.cli.checking import check_file
from holotable.engine import catalog, documents
from holotable.engine.chance import key_from
from holotable.engine.game import start
from holotable.games.centurion import points
from holotable.games.centurion.desk import worksheet
from holotable.server.messages import MOST_BROUGHT
from tests.games.centurion.desk.blueprints import EXAMPLE, appraised, hull
from tests.test_docs import example

MUSTER = "centurion/muster-at-the-river"
VALID = "a valid vehicle design, 'Anvil' for Centurion: 267 tons, thrust 4, 1,404,750 talents, 15 points.\n"
TEXT = json.dumps(EXAMPLE, indent=2)


def battle(*designs, scenario=MUSTER, **options):
    edition = documents.bring(
        catalog.shipped_edition(scenario, options), [json.dumps(each).encode() for each in designs]
    )
    return start(edition, key_from(1))


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        "\N{BYTE ORDER MARK}\n" + TEXT.replace("\n", "\r\n"),
        example("docs/centurion-designer.md", "json"),
        Path(__file__).with_name("design-format-1.json").read_text(encoding="utf-8"),
    ],
    ids=["plain", "from Windows", "the manual's", "as format 1 was exported"],
)
def test_a_design_file_is_checked_and_summed_up(text, tmp_path, capsys):
    path = tmp_path / "anvil.txt"
    path.write_bytes(text.encode())
    check_file(path)
    assert capsys.readouterr().out == f"{path}: {VALID}"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"engine": 1500', '"engine": 300', "engine: It draws 380 power, and its engine gives 300. [build.engine]"),
        ('"smlm-2"', '"vulcan-1"', "weapons: A Vulcan must go in the turret. [build.placement]"),
        ('"200mm"', '"200 mm"', "weapons.turret[0]: There is no weapon '200 mm'. Did you mean '200mm'?"),
        ('"200mm"', '"mortar"', "weapons.turret[0]: There is no weapon 'mortar'."),
        ('"digger"', '"diger"', "There is no field 'diger'"),
        ('"digger": true', '"thrust": 9', "There is no field 'thrust'"),
        ('"bottom": 10', '"turret": 10', "shields: There is no entry 'turret'"),
        ('"Anvil"', '" "', "title: A design needs a name."),
        ('"format": 1', '"format": 2', "format: It is from a newer version of Holotable"),
        ('"design"', '"desing"', "of the kind 'desing'. Did you mean 'design'?"),
        ('"centurion"', '"night-of-man"', "kind: There is no Night of Man document of the kind 'design'."),
        ('"centurion"', '"centurio"', "game: There is no game 'centurio'."),
        ("{", "// Mine\n{", "It is not whole, valid JSON"),
        ("true", "true,", "It is not whole, valid JSON"),
        ("true", "true" + " " * 1_000_000, "It is larger than the limit of 1 MB."),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_design_file_is_refused_with_its_place_and_cause(old, new, fault, tmp_path):
    path = tmp_path / "anvil.json"
    path.write_text(TEXT.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(holotable.HolotableError, match=rf"anvil\.json: .*{re.escape(fault)}"):
        check_file(path)


def test_a_title_that_the_terminal_cannot_show_is_escaped(tmp_path):
    path = tmp_path / "anvil.json"
    path.write_text(json.dumps({**EXAMPLE, "title": "Höhle"}), encoding="utf-8")
    command = [sys.executable, "-m", "holotable", "check", path]
    assert b"'H\\xf6hle'" in subprocess.check_output(command, env={**os.environ, "PYTHONIOENCODING": "ascii"})


@pytest.mark.rule("house.open-designs")
def test_a_brought_design_is_for_sale_to_the_sides_that_it_allows():
    game = battle(EXAMPLE, {**EXAMPLE, "title": "Aegis", "side": "tog"})
    world = game.edition.world
    for side, names in (("renegade", ["Anvil"]), ("tog", ["Anvil", "Aegis"])):
        assert [each.vehicle.name for each in points.for_sale(world, side) if each.vehicle.home_built] == names
    game.play("buy design-1,design-1")
    game.play("buy design-2")
    # The Aeneas has the A.
    fielded = [(counter.name, counter.price, counter.sheet.thrust) for counter in game.view(None).counters]
    assert fielded == [("Anvil AN1", 15, 4), ("Anvil AN2", 15, 4), ("Aegis AE1", 15, 4)]


def test_a_saved_game_keeps_its_design_though_the_construction_rules_change(tmp_path, monkeypatch):
    game = battle(EXAMPLE)
    game.play("buy design-1")
    game.save(tmp_path / "game.json")
    monkeypatch.setitem(worksheet.SHIELDS, 70, 9999)
    catalog._edition.cache_clear()
    loaded = holotable.load(tmp_path / "game.json")
    loaded.play("buy horatius")
    assert loaded.view(None).counters[0].sheet.thrust == 4


def test_an_illegal_design_or_a_scenario_without_points_is_refused():
    with pytest.raises(holotable.HolotableError, match=r"Hull: weapons: .*\[build.ballistic]"):
        battle(EXAMPLE, hull(["200mm", "200mm"]))
    with pytest.raises(holotable.HolotableError, match="Anvil cannot be brought to Race for the Ford"):
        battle(EXAMPLE, scenario="centurion/race-for-the-ford")


def test_gear_for_an_optional_rule_is_sold_only_with_that_rule_and_the_designer_says_so():
    design = hull(["air-defence"], ["hardpoint-sss"])
    assert appraised(design).needs == "A points battle sells it only with these options on: Air and orbit."
    assert not battle(design).is_legal("buy design-1") and battle(design, air="yes").is_legal("buy design-1")
    assert documents.read(json.dumps({**design, "side": "tog"})).summary.endswith(
        "TOG only, sold only with Air and orbit"
    )
    assert appraised(EXAMPLE).needs is None


def test_an_engineers_sheet_has_eight_digging_charges():
    assert appraised(hull([], ["engineering"], ["engineering"], digger=True)).stores["Digging charges"] == 8
    assert appraised(EXAMPLE).stores["Digging charges"] == 4


def test_as_many_designs_as_may_be_brought_leave_each_side_a_force_to_buy():
    game = battle(*[hull(engine=100, title="\N{CJK UNIFIED IDEOGRAPH-8ECA}")] * MOST_BROUGHT)
    for _ in game.sides:
        game.play(holotable.bot("regular", seed=1).choose(game))
    letters = [vehicle.letter for vehicle in game.edition.world.components.vehicles]
    assert len(set(letters)) == len(letters) and game.view(None).counters


@pytest.mark.parametrize(("level", "turns"), [("random", 10), ("regular", 2)])
def test_the_computer_plays_odd_designs(level, turns):
    game = battle(
        hull(engine=450),
        hull(["vulcan-1", "vulcan-4"], ["mdc-12"], engine=300, armor={"front": 10}),
        hull(["tvlg-12"] * 4, drive="ground", engine=100, carries_squad=True),
    )
    for _ in game.sides:
        game.play("buy design-1,design-2,design-3+mortar")
    bot = holotable.bot(level, seed=1)
    while game.decision and game.table.state.turn <= turns:
        game.play(bot.choose(game))
    assert game.result or game.table.state.turn > turns
    assert any(counter.hex for counter in game.view(None).counters)
