import itertools

import pytest

from tests.games.night_of_man.kit import STOCK, cards_drawn, position, tn_needed


def sight(firer, target, **setting):
    """The rule that blocks the line between two squares, or else "clear"."""
    scene = position(f"sniper {firer}, overseer {target}", militia="13", **setting)
    table = scene.game.table
    obstacle = table.sight.obstacle(scene["sniper"].square, scene["overseer"].square)
    assert bool(table.seen_by("militia") >> scene["overseer"].square & 1) == (obstacle is None)
    return obstacle.rule if obstacle else "clear"


def printed(board, **options):
    return {"scenario": {"boards": [board]}, "options": options}


@pytest.mark.rule("los.needed")
def test_ranged_fire_needs_a_line_of_sight():
    scene = position("mg A1, meca C1, meca A3", militia="fire", board=". w").play("play fire")
    assert scene.refuses("fire mg meca-1") == "los.red-border"
    assert "fire mg meca-2" in scene.keys


@pytest.mark.rule("los.needed")
def test_adjacent_squares_always_see_each_other():
    assert sight("A1", "B2", board=". w \n w .", options={"los_corners": "strict"}) == "clear"


@pytest.mark.rule("los.red-border", "ruling.red-owner")
@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (". w .", "los.red-border"),
        (". b .", "los.red-border"),
        (". h .", "los.red-border"),
        ("w . w", "clear"),
        ("b . b", "clear"),
        ("w w w", "los.red-border"),
        ("b b b", "clear"),
        ("b b .", "los.red-border"),
        (". r .", "clear"),
        (". p .", "clear"),
        (". J .", "clear"),
    ],
)
def test_a_red_border_blocks_unless_it_belongs_to_an_end_square(row, expected):
    assert sight("A1", "C1", board=row) == expected


@pytest.mark.rule("los.red-border")
def test_running_beside_an_obstacle_is_clear():
    assert sight("A2", "E2", board="w w w w w \n . \n b b b b b") == "clear"


@pytest.mark.rule("los.units")
def test_units_never_block_sight():
    scene = position("mg A1, abrams B1 moved, destroyer C1, meca D1", militia="fire").play("play fire")
    assert "fire mg meca" in scene.keys


@pytest.mark.rule("los.from-hill", "ruling.los-levels")
@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("h . w . .", "clear"),
        ("h b b . .", "clear"),
        ("h h h . .", "clear"),
        ("h . h . .", "los.from-hill"),
        ("h W h . .", "ruling.los-levels"),
    ],
)
def test_from_a_hill_only_other_hills_and_woods_on_a_hill_block(row, expected):
    assert sight("A1", "E1", board=row) == expected


@pytest.mark.rule("los.shadow")
@pytest.mark.parametrize("obstacle", ["w", "b"])
def test_from_a_hill_the_one_square_behind_woods_or_a_building_is_hidden(obstacle):
    seen = [sight("A1", target, board=f"h . {obstacle}") for target in ("C1", "D1", "E1")]
    assert seen == ["clear", "los.shadow", "clear"]


@pytest.mark.rule("ruling.shadow")
def test_on_a_slanted_line_the_last_square_passed_through_casts_the_shadow():
    board = """
        h . . .
        . . w .
        . . . .
    """
    # The line to D2 ends through C2; that to C3 only touches its corner; that to D3 ends through C3.
    assert [sight("A1", target, board=board) for target in ("D2", "C3", "D3")] == ["los.shadow", "clear", "clear"]


@pytest.mark.rule("los.plateau", "ruling.los-levels")
@pytest.mark.parametrize(
    ("row", "expected"),
    [("h h h h h", "clear"), ("h . h . h", "clear"), ("h b . w h", "clear"), ("h . W . h", "los.plateau")],
)
def test_between_hill_squares_only_woods_on_a_hill_block(row, expected):
    assert sight("A1", "E1", board=row) == expected


@pytest.mark.rule("ruling.los-corner")
@pytest.mark.parametrize(
    ("board", "lenient", "strict"),
    [(". w \n . .", "clear", "los.red-border"), (". w \n w .", "los.red-border", "los.red-border")],
)
def test_one_grazed_corner_blocks_only_when_strict_and_two_always_do(board, lenient, strict):
    assert sight("A1", "C3", board=board) == lenient
    assert sight("A1", "C3", board=board, options={"los_corners": "strict"}) == strict


@pytest.mark.rule("ruling.los-mutual")
@pytest.mark.parametrize("board", "1234")
def test_sight_is_the_same_in_both_directions(board):
    field, sights = STOCK.world.survey([board])
    for one, other in itertools.combinations(range(field.grid.size), 2):
        assert (sights.obstacle(one, other) is None) == (sights.obstacle(other, one) is None)


@pytest.mark.rule("ruling.red-owner")
def test_terrain_that_touches_across_a_seam_is_one_feature():
    maps = [{"id": "7", "rows": ["bb", ".."]}, {"id": "8", "rows": ["bb", ".."]}]
    assert sight("7A1", "8B1", scenario={"maps": maps, "boards": ["7", "8"]}) == "clear"


@pytest.mark.rule("los.red-border", "los.shadow", "los.plateau", "los.from-hill", "ruling.los-corner")
@pytest.mark.parametrize(
    ("firer", "target", "corners", "is_clear"),
    [
        # The book's and the FAQ's examples.
        ("4A5", "4D5", "lenient", False),
        ("4B6", "4A4", "lenient", True),
        ("2F4", "2D4", "lenient", True),
        ("2F4", "2C4", "lenient", False),
        ("2F4", "2B4", "lenient", True),
        ("3G6", "3A10", "lenient", True),
        ("3C2", "3C4", "lenient", False),
        ("3C2", "3C10", "lenient", False),
        ("3C3", "3C10", "lenient", True),
        # Cases that follow from the rulings.
        ("2C4", "2E4", "lenient", False),
        ("2C3", "2E5", "lenient", False),
        ("2C4", "2E2", "lenient", True),
        ("2C4", "2E2", "strict", False),
        ("4A5", "4C5", "lenient", False),
        ("4B5", "4D5", "lenient", True),
        ("3C6", "3G4", "lenient", True),
        ("3E7", "3G11", "lenient", False),
    ],
)
def test_the_worked_lines_of_sight(firer, target, corners, is_clear):
    setting = printed(firer[0], los_corners=corners)
    assert (sight(firer, target, **setting) == "clear") == is_clear
    assert (sight(target, firer, **setting) == "clear") == is_clear


def cover(firer="A2", **setting):
    """The cover of D2, as the cards that an Abrams' Explosive Rounds lose by it."""
    keys = "play power", "fire abrams meca explosive-rounds"
    units = f"abrams {firer}, meca D2"
    return cards_drawn(units, *keys, militia="power") - cards_drawn(units, *keys, militia="power", **setting)


@pytest.mark.rule("cover.additive")
def test_a_junkyard_or_a_wreck_adds_to_the_cover_under_it():
    assert [cover(board=f". \n . . . {ground}") for ground in "rjJ"] == [1, 1, 2]
    assert cover(board=". \n . . . J", wrecks="D2") == 3


@pytest.mark.rule("cover.wall")
def test_a_wall_protects_only_the_unit_right_behind_it_and_further_walls_add_nothing():
    assert cover(walls="D2 west") == 1
    assert cover(walls="D2 west, C2 west") == 1
    assert cover(walls="C2 west") == 0
    assert cover(walls="D2 east") == 0
    keys = "play fire", "fire dragon destroyer"
    assert tn_needed("dragon A2, destroyer G2", *keys, militia="fire", walls="G2 west") == 6 - 3 + 1


@pytest.mark.rule("ruling.wall")
def test_a_wall_covers_a_line_through_its_side_or_either_of_its_corners():
    covered = {firer: cover(firer, walls="D2 west") for firer in ("A3", "B4", "C1", "C5", "D5", "E3")}
    assert covered == {"A3": 1, "B4": 1, "C1": 1, "C5": 0, "D5": 0, "E3": 0}


@pytest.mark.rule("ruling.wreck")
def test_wrecks_give_one_cover_however_many_and_affect_neither_stacking_nor_sight():
    scene = position(
        "dragon A1, mg A2, skimmer D1, meca D1", militia="command-ops, fire, fire", wrecks="B1, D1", draws="tn 9, +0"
    )
    scene.play("play command-ops", "play fire", "fire dragon skimmer", "play fire", "fire mg meca suppression")
    assert (scene.at("skimmer"), scene.drawn - 2) == ("eliminated", 2 + 2 - 1 - 1)
    scene = position("mg A1, dragon B1 moved", militia="move", wrecks="B1")
    assert scene.play("play move", "step B1").spent == 1
