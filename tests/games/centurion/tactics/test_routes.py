"""The route planner against the game itself: what it lists can be played, and nothing playable is missing."""

from random import Random

import msgspec
import pytest

import holotable
from holotable.games.centurion import finishing, routes, sheet
from holotable.games.centurion.criticals import take_effect
from holotable.games.centurion.sheet import Box
from tests.games.centurion.tactics.positions import at_move, change

UNITS = {
    "at rest": 'type = "liberator", at = "0913", facing = "sw"',
    "fast before woods": 'type = "augustus", at = "1013", facing = "sw", velocity = 7',
    "downhill": 'type = "augustus", at = "0705", facing = "ne", velocity = 2',
    "reversing": 'type = "augustus", at = "0913", facing = "ne", velocity = -5',
    "at the edge": 'type = "augustus", at = "0202", facing = "nw", velocity = 3',
    "dug in, with a squad": 'type = "labienus", at = "1716", facing = "se", hull_down = true, carrying = "tvlg-squad"',
    "on a road": 'type = "badger", at = "0211", facing = "se"',
    "on foot": 'type = "tvlg-squad", at = "0815"',
}


def mover(game):
    return game.table.forces["renegade"][0]


def safe_ends_by_play(game):
    """Every (hex, facing, velocity) that can be reached with all points spent and no piloting test."""
    name, found, seen = mover(game).id, set(), set()
    paths = [[pick.key] for pick in game.decision.choices if pick.verb == "move" and pick.unit == name]
    for path in paths:
        copy = game.copy()
        for key in path:
            copy.play(key)
        move, unit = copy.decision.about, copy.table.units[name]
        if unit.status != "on-map" or any(event.rule == "speed.roll" for event in copy.events(None)):
            continue
        if copy.decision.kind not in ("steer", "brake", "landing") or move.unit is not unit:
            # A grav vehicle's move ends unasked only in a forced grounding.
            found |= set() if unit.kind == "grav" else {(unit.hex, unit.facing, 0)}
            continue
        state = (
            unit.hex,
            unit.facing,
            *msgspec.structs.astuple(msgspec.structs.replace(move, unit=None, entered=bool(move.entered))),
        )
        if state not in seen:
            seen.add(state)
            if unit.kind != "grav" or not move.points:
                found.add((unit.hex, unit.facing, move.velocity))
            if copy.decision.kind == "steer":
                paths += [[*path, pick.key] for pick in copy.decision.choices if pick.verb not in ("dig", "stop")]
    return found


@pytest.mark.parametrize("name", ["downhill", "reversing", "at the edge", "on a road", "on foot"])
def test_the_safe_endings_are_just_those_that_play_can_reach(tmp_path, name):
    game = at_move(tmp_path, UNITS[name])
    endings = routes.endings(game.table, mover(game))
    safe = {(each.hex, each.facing, each.velocity) for each in endings if not (each.risk or each.grounds or each.exits)}
    assert safe == safe_ends_by_play(game)


def check_playable(game, count):
    name, random = mover(game).id, Random(1)
    endings = [each for each in routes.endings(game.table, mover(game)) if not each.risk]
    assert endings
    for ending in random.sample(endings, min(count, len(endings))):
        finish, copy = random.choice(finishing.finishes(game.table, ending)), game.copy()
        keys = routes.route(game.table, ending).keys + finish.keys
        # A heavy grounding may wreck it before it can unload.
        for key in [key for key in keys if finish.damage <= 40 or "dismount" not in key]:
            copy.play(key)
        unit = copy.table.units[name]
        assert copy.table.state.mover is None or finish.damage > 40, keys
        assert (unit.left_by if ending.exits else unit.hex, unit.facing) == (ending.hex, ending.facing)
        if not ending.exits and unit.is_vehicle and unit.status == "on-map":
            assert unit.velocity == (finish.velocity if finish.landing == "hover" else 0)
            assert unit.hull_down == (finish.landing == "hull-down")
            bottom = [sum(row.bit_count() for row in each.sheet.gone["bottom"]) for each in (mover(game), unit)]
            assert bottom[1] - bottom[0] == finish.damage


@pytest.mark.parametrize("name", UNITS)
def test_a_route_and_its_finish_play_out_as_promised(tmp_path, name):
    check_playable(at_move(tmp_path, UNITS[name]), 60)


@pytest.mark.parametrize("box", [Box("stern", 12, 1), Box("bottom", 9, 1)], ids=["right vane", "helm"])
def test_so_they_do_for_a_vehicle_that_cannot_steer_freely(tmp_path, box):
    def hit(table):
        design, record = table.record(table.forces["renegade"][0])
        sheet.mark(design, record, [box])
        assert set(take_effect(design, record)) <= {"right-vane", "helm"}

    game = change(at_move(tmp_path, 'type = "augustus", at = "1213", facing = "ne", velocity = 4'), hit)
    assert "turn right" not in {
        key for each in routes.endings(game.table, mover(game)) for key in routes.route(game.table, each).keys
    }
    check_playable(game, 30)


def test_so_they_do_for_units_that_come_on_by_an_edge():
    game = holotable.new("centurion/race-for-the-ford", seed=1)
    while game.decision.kind != "move" or game.decision.side != "renegade":
        game.play(game.decision.choices[-1])
    check_playable(game, 40)


def test_the_odds_of_a_crash_are_the_books(tmp_path):
    # Straight south at 10: five hexes of open ground, then light woods in 0714 and heavy woods in 0715.
    game = at_move(tmp_path, 'type = "liberator", at = "0708", facing = "s", velocity = 10')
    ending = next(
        each for each in routes.endings(game.table, mover(game), velocity=10) if (each.hex, each.facing) == (715, 3)
    )
    route = routes.route(game.table, ending)
    tests = [(leg.hex, leg.limit, leg.number, leg.damage) for leg in route.legs if leg.limit]
    assert tests == [(714, 8, 4, 20), (715, 6, 3, 40)]
    assert route.crash == pytest.approx(1 - 0.4 * 0.3)
    assert ending.risk == pytest.approx(0.6 * 20 + 0.7 * 40)


def test_it_warns_of_a_grounding_that_next_turn_cannot_avoid(tmp_path):
    game = at_move(tmp_path, 'type = "augustus", at = "1211", facing = "n", velocity = 10')
    ending = next(
        each for each in routes.endings(game.table, mover(game), velocity=10) if (each.hex, each.facing) == (1201, 0)
    )
    hovering = {each.velocity: each for each in finishing.finishes(game.table, ending) if each.landing == "hover"}
    # Facing off the map, it must stop where it is, and 4 thrust takes 10 down to 6, or 6 down to 2.
    assert finishing.next_turn_damage(game.table, ending, hovering[10]) == 60
    assert finishing.next_turn_damage(game.table, ending, hovering[6]) == 20
