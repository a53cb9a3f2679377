"""Sight, and what counts as adjacent."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from holotable.engine.catalog import shipped_edition
from tests.games.human_interface.kit import TWO_ROOMS, position


def sees(origin, square, friends="", **setting):
    scene = position(f"u-bolt {origin}; {friends}", opfor=f"agent {square}; {setting.pop('enemies', '')}", **setting)
    return "attack archer-ar15 agent-1" in scene.keys


@pytest.mark.rule("los.line")
@pytest.mark.parametrize("square", ["F2", "J2", "J6", "J10", "F10", "B10", "B6", "B2", "C8"])
def test_sight_runs_in_every_direction(square):
    assert sees("F6", square)


@pytest.mark.rule("los.walls", "los.line")
@pytest.mark.parametrize(
    ("door", "origin", "square", "seen"),
    [
        ("F3 east open", "C3", "J3", True),
        ("F3 east", "C3", "J3", False),
        ("F3 east open", "C2", "J2", False),
        ("F3 east open", "C1", "J5", True),
        ("F3 east open", "E1", "H3", False),
    ],
)
def test_the_line_between_centres_passes_an_open_door_but_no_wall_or_closed_door(door, origin, square, seen):
    assert sees(origin, square, rooms=TWO_ROOMS, doors=[door]) == seen


@pytest.mark.rule("los.models", "state.unconscious")
def test_enemies_and_neutrals_block_sight_and_friends_and_the_fallen_do_not():
    assert not sees("A1", "E1", enemies="agent C1")
    assert not sees("A1", "E1", neutrals="orderly C1")
    assert sees("A1", "E1", "morgan C1 activated")
    assert sees("A1", "E1", rivals="officer C1 down; agent X12")


@pytest.mark.rule("ruling.los-models")
def test_a_model_blocks_only_a_line_that_enters_its_square_and_a_terminal_never():
    assert sees("A1", "D4", enemies="agent B1; agent A2")
    assert not sees("A1", "E2", enemies="agent C1")
    assert sees("A1", "E1", terminals=["green C1"])


@pytest.mark.rule("ruling.los-corner")
@pytest.mark.parametrize(("option", "seen"), [("graze", True), ("strict", False)])
def test_a_line_through_the_end_of_a_wall_passes_unless_corners_are_strict(option, seen):
    assert sees("E1", "H4", rooms=TWO_ROOMS, doors=["F3 east open"], options={"los_corner": option}) == seen


@pytest.mark.rule("ruling.los-corner")
def test_a_line_through_a_corner_with_wall_on_both_sides_is_blocked():
    assert not sees("E1", "H4", rooms=TWO_ROOMS, doors=["F3 east"])


@pytest.mark.rule("ruling.adjacent")
@pytest.mark.parametrize(("door", "is_adjacent"), [("F3 east open", True), ("F3 east", False), ("F5 east open", False)])
def test_nothing_is_adjacent_through_a_wall_or_a_closed_door(door, is_adjacent):
    setting = {"rooms": TWO_ROOMS, "doors": [door]}
    assert bool(position("morgan F3", opfor="agent G3", **setting).offered("attack")) == is_adjacent
    assert bool(position("morgan F3; len-ka G3 activated", **setting).offered("give")) == is_adjacent


@pytest.mark.parametrize("corners", ["graze", "strict"])
@given(data=st.data())
def test_walls_and_doors_stop_a_line_alike_from_either_end(corners, data):
    floor = shipped_edition("human-interface/the-ledger", {}).world.floor
    one = data.draw(st.sampled_from(sorted(floor.area_of)))
    other = data.draw(st.sampled_from([square for square in floor.within(one, 6) if square != one]))
    closed = data.draw(st.integers(0, 2**17 - 1))
    lines = [floor.walls.line(*ends, corners == "strict") for ends in ((one, other), (other, one))]
    assert len({bool(line and line.is_clear(closed)) for line in lines}) == 1
