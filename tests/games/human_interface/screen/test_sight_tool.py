import pytest

from holotable.engine.errors import IllegalChoice
from tests.games.human_interface.kit import TWO_ROOMS, position
from tests.games.human_interface.screen.looking import ask


def look(scene, origin):
    """For each square, what the tool says and where it marks the blocker."""
    floor = scene.table.floor
    lines = ask(scene, ask="sight", square=floor.square(origin)).sight
    return {
        floor.names[each.square]: (each.text, each.blocker and [floor.names[s] for s in each.blocker]) for each in lines
    }


def test_the_tool_names_and_marks_the_wall_door_or_model_in_the_way():
    seen = look(position("morgan C3", opfor="agent C5", rooms=TWO_ROOMS, doors=["F3 east"]), "C3")
    assert seen["J3"] == ("J3 · range 7 · door 1 is in the way", ["F3", "G3"])
    assert seen["C6"] == ("C6 · range 3 · Agent 1 is in the way", ["C5"])
    assert seen["G6"][0] == "G6 · range 4 · a wall is in the way"
    assert seen["D3"] == ("D3 · range 1 · clear", None)
    assert seen["C5"][0].startswith("C5 · range 2 · clear · TAC ")


def test_it_looks_as_the_model_on_the_square_or_else_as_the_askers_team():
    scene = position("morgan C1; u-bolt D1", opfor="agent F1; agent G1")
    assert not look(scene, "A1")["F1"][1] and look(scene, "A1")["G1"][1] == ["F1"]
    assert not look(scene, "G1")["D1"][1] and look(scene, "G1")["C1"][1] == ["D1"]


@pytest.mark.parametrize("square", [-1, 10_000])
def test_a_square_off_the_floor_is_refused(square):
    with pytest.raises(IllegalChoice, match="no tile"):
        ask(position("morgan A1"), ask="sight", square=square)
