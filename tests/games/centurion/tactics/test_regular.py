"""How the regular plays, in positions where one way is plainly better."""

import re
from pathlib import Path

import holotable
from holotable.games.centurion import points, sheet, sight
from holotable.games.centurion.tactics import suggestions
from holotable.geometry.hexes import bearing, distance
from tests.games.centurion.tactics.positions import FORD, at_move, change, position, until

REGULAR = holotable.bot("regular", seed=1)


def play(game, is_done):
    """The regular plays the Renegades, and TOG does nothing. Returns the regular's keys."""
    keys = []
    while game.decision and not is_done(game.table.state):
        if game.decision.side == "renegade":
            keys.append(str(REGULAR.choose(game)))
            game.play(keys[-1])
        else:
            game.play(game.decision.choices[-1])
    return keys


def self_harm(game):
    return [event.text for event in game.events(None) if event.rule in ("speed.damage", "grounding.damage")]


def test_it_takes_the_objective_and_unloads_there(tmp_path):
    game = position(tmp_path, 'type = "viper", at = "0103", facing = "n", carrying = "tvlg-squad"', goals=FORD)
    play(game, lambda state: False)
    assert game.result.scores["renegade"] == 2
    assert self_harm(game) == []


def test_it_sheds_a_high_speed_without_a_scratch(tmp_path):
    game = position(tmp_path, 'type = "liberator", at = "0211", facing = "se", velocity = 16', goals=FORD)
    play(game, lambda state: False)
    assert self_harm(game) == []
    assert distance(game.table.units["L1"].hex, 1511) <= 1


def test_it_digs_in_on_the_objective_under_fire(tmp_path):
    game = position(
        tmp_path, 'type = "liberator", at = "1411", facing = "se"', 'type = "horatius", at = "2111"', goals=FORD
    )
    play(game, lambda state: state.stage == "declare-painting")
    assert game.table.units["L1"].hull_down


def test_its_squad_paints_and_then_the_missiles_go(tmp_path):
    ours = ['type = "liberator", at = "1211", facing = "se"', 'type = "tvlg-squad", at = "1311"']
    game = until(position(tmp_path, ours, 'type = "augustus", at = "1711", facing = "sw"'), "paint")
    keys = play(game, lambda state: state.stage == "fire")
    assert keys[:2] == ["painter S1", "paint S1 G1"]
    assert "G1" in game.table.state.painted
    assert sum(key.startswith("shoot L1 tvlg") for key in keys) == 2


def test_it_holds_missiles_against_an_unpainted_shield_and_uses_its_cannon(tmp_path):
    game = until(
        position(
            tmp_path, 'type = "liberator", at = "1211", facing = "se"', 'type = "augustus", at = "1711", facing = "sw"'
        ),
        "fire",
    )
    weapons = {key.split()[2] for key in play(game, lambda state: state.stage == "fire") if key.startswith("shoot")}
    assert weapons == {"150mm", "50mm", "laser-5/6"}


def test_it_works_on_the_section_that_is_already_open(tmp_path):
    enemies = ['type = "horatius", at = "1710", facing = "sw"', 'type = "horatius", at = "1712", facing = "nw"']
    game = until(position(tmp_path, 'type = "liberator", at = "1211", facing = "se"', enemies), "fire")
    for name in ("H1", "H2"):

        def strip(table, name=name):
            design, record = table.record(table.units[name])
            sheet.mark(design, record, sheet.under_row_damage(record, "front", 70))

        table = until(change(game, strip), "fire").table
        (order,) = suggestions.fire_orders(table, [table.units["L1"]])
        assert {pick.target for pick in order.picks} == {name}


def test_it_turns_a_stripped_side_away(tmp_path):
    def strip(table):
        design, record = table.record(table.units["L1"])
        sheet.mark(design, record, sheet.under_row_damage(record, "front", 80))

    ours, enemy = 'type = "liberator", at = "1511", facing = "s"', 'type = "horatius", at = "1521", facing = "n"'
    game = change(at_move(tmp_path, ours, enemy, goals=FORD, turns=1), strip)
    play(game, lambda state: state.stage == "declare-painting")
    table = game.table
    assert sight.attacked_side(table.units["H1"], table.units["L1"]) != "front"


def test_suggested_orders_for_a_whole_force_can_be_declared_as_they_stand():
    game = holotable.new("centurion/contact-on-the-range", seed=2)
    while game.decision.kind != "fire":
        game.play(REGULAR.choose(game))
    table, side = game.table, game.decision.side
    orders = suggestions.fire_orders(table, [table.units[pick.unit] for pick in game.decision.choices if pick.unit])
    assert orders
    for order in orders:
        while game.decision.side != side:
            game.play(game.decision.choices[-1])
        for key in (f"fire {order.unit}", *(pick.key for pick in order.picks), "declare"):
            game.play(key)


def test_it_buys_a_force_of_its_own_that_uses_the_budget():
    forces = set()
    for seed in range(6):
        game = holotable.new("centurion/muster-at-the-river", seed=seed, options={"points": 200})
        game.play(holotable.bot("regular", seed=seed).choose(game))
        purchase = game.table.state.purchases["renegade"]
        assert 190 <= points.price(game.edition.world, purchase) <= 200
        assert any(recruit.carrying for platoon in purchase.platoons for recruit in platoon.units)
        forces.add(tuple(purchase.platoons))
    assert len(forces) > 1


def test_it_plays_the_manuals_example_on_joined_sheets(tmp_path):
    manual = (Path(__file__).parents[4] / "docs/centurion.md").read_text(encoding="utf-8")
    (tmp_path / "mill.toml").write_text(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1], encoding="utf-8")
    game = holotable.new(tmp_path / "mill.toml", seed=1)
    play(game, lambda state: False)
    assert game.result.winner == "renegade"


def test_in_a_race_it_ends_the_first_turn_under_way_towards_the_ford():
    game = holotable.new("centurion/race-for-the-ford", seed=1)
    while game.table.state.stage != "movement":
        game.play(REGULAR.choose(game))
    # The first platoon, which has nobody to hide from yet.
    while game.table.state.moving is not None or not game.table.state.arrivals:
        game.play(REGULAR.choose(game))
    moved = [unit for unit in game.table.units.values() if unit.status == "on-map"]
    assert len(moved) == 3
    assert all(unit.velocity > 0 and sight.is_in_arc(unit.facing, bearing(unit.hex, 1511)) for unit in moved)
