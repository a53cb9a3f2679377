import pytest

from tests.games.night_of_man.kit import cards_drawn, position


def moving(units, card="move", **setting):
    """The first unit listed is about to move."""
    return position(units, militia=card, **setting).play(f"play {card}", f"move {units.split()[0]}")


@pytest.mark.rule("move.cost", "action.move")
@pytest.mark.parametrize(("unit", "mf"), [("fifty-cal", 2), ("mg", 3), ("jack", 4), ("abrams", 5), ("truck", 8)])
def test_a_unit_spends_up_to_its_mf_and_is_marked_moved(unit, mf):
    scene = moving(f"{unit} A1", board="=" * 12)
    assert (scene.run_east(), scene[unit].marker) == (mf, "moved")


@pytest.mark.rule("move.cost")
def test_each_square_costs_what_the_chart_says_and_diagonals_cost_the_same():
    board = """
        . . . .
        . w . .
        . . . w
    """
    scene = moving("jack A1", board=board).play("step B2 C3")
    assert (scene.spent, scene.refuses("step D3")) == (3, "move.cost")


@pytest.mark.rule("move.minimum")
def test_a_move_always_buys_one_square_unless_it_is_prohibited():
    scene = moving("fifty-cal A1", board=". W \n p")
    assert scene.refuses("step A2") == "move.cost"
    assert (scene.play("step B1").at("fifty-cal"), scene.side) == ("B1", "killers")


@pytest.mark.rule("ruling.minimum-move")
def test_the_minimum_square_is_the_whole_move_and_is_taken_without_a_pivot():
    board = """
        W . W
        . . .
        W . .
    """
    assert moving("abrams B2 ne shaken", board=board).offered("step") >= {"C1", "A3"}
    assert moving("abrams B2 ne shaken", board=board).refuses("step A1") == "facing.forward"
    assert moving("abrams B2 ne shaken", board=board).play("pivot nw").refuses("step A1") == "move.cost"


@pytest.mark.rule("ruling.minimum-move")
def test_any_card_gives_the_minimum_move_but_not_into_a_full_square():
    scene = position("mg A1, jack B2 moved, dragon B2 moved", militia="move-and-fire", board=". W \n . W")
    scene.play("play move-and-fire")
    assert scene.refuses("step B2") == "stack.limit"
    assert scene.play("step B1").at("mg") == "B1"


@pytest.mark.rule("move.militia-building")
def test_militia_infantry_pay_one_for_the_first_building_square_of_a_move_only():
    assert moving("jack A1", board=". b . b").play("step B1").spent == 1
    assert moving("jack A1", board=". b . b").play("step B1 C1 D1").spent == 4
    assert moving("jack A1", board="b b b").play("step B1 C1").spent == 3


@pytest.mark.rule("move.militia-building")
def test_killer_infantry_pay_two_for_every_building_square():
    assert position("meca A1", killers="move", active="killers", board=". b").play("play move", "step B1").spent == 2


@pytest.mark.rule("move.enemy-square")
def test_entering_an_enemys_square_ends_the_move_and_starts_an_assault():
    scene = moving("infantry A1, meca B1").play("step B1")
    assert (scene.drawn, scene.at("infantry"), scene.side) == (4, "A1", "killers")


@pytest.mark.rule("stack.limit")
def test_a_full_square_cannot_even_be_passed_through():
    scene = moving("mg A1, jack B1, dragon B1, sniper B2")
    assert scene.refuses("step B1") == "stack.limit"
    assert scene.play("step B2 C2").at("mg") == "C2"


@pytest.mark.rule("stack.loaded")
def test_a_loaded_carrier_counts_as_one_and_an_unloaded_pair_as_two():
    assert "step B1" in moving("mg A1, truck B1 carrying=dragon").keys
    assert moving("mg A1, truck B1 moved, dragon B1").refuses("step B1") == "stack.limit"


@pytest.mark.rule("facing.vertex")
def test_a_hard_target_faces_a_corner_and_a_soft_target_has_no_facing():
    assert moving("abrams B2 ne").offered("pivot") == {"se", "sw", "nw"}
    for soft in ("mg", "truck"):
        scene = moving(f"{soft} B2")
        assert (scene.offered("pivot"), len(scene.offered("step"))) == (set(), 8)


@pytest.mark.rule("facing.forward", "facing.reverse", "ruling.front-arc")
@pytest.mark.parametrize(
    ("facing", "front", "rear"),
    [
        ("ne", "B1 C1 C2", "B3 A3 A2"),
        ("se", "C2 C3 B3", "A2 A1 B1"),
        ("sw", "B3 A3 A2", "B1 C1 C2"),
        ("nw", "A2 A1 B1", "C2 C3 B3"),
    ],
)
def test_a_faced_unit_moves_into_three_front_squares_or_backs_into_three_rear_ones(facing, front, rear):
    units = f"abrams B2 {facing}"
    costs = {square: moving(units).play(f"step {square}").spent for square in moving(units).offered("step")}
    assert costs == dict.fromkeys(front.split(), 1) | dict.fromkeys(rear.split(), 2)


@pytest.mark.rule("facing.reverse")
def test_every_reverse_step_costs_one_more_and_keeps_the_facing():
    scene = moving("abrams A1 nw")
    assert (scene.run_east(), scene.spent, scene["abrams"].facing) == (2, 4, "nw")


@pytest.mark.rule("facing.pivot", "ruling.pivot")
@pytest.mark.parametrize("facing", ["se", "sw", "nw"])
def test_a_pivot_of_any_size_costs_one_mp(facing):
    scene = moving("abrams B2 ne").play(f"pivot {facing}")
    assert (scene.spent, scene["abrams"].facing) == (1, facing)


@pytest.mark.rule("ruling.pivot")
def test_moving_never_changes_facing():
    assert moving("abrams B3 ne").play("step B2 C2 D1")["abrams"].facing == "ne"


@pytest.mark.rule("facing.all-round")
def test_a_vehicle_fires_in_any_direction():
    assert cards_drawn("abrams E5 se, meca A1", "play fire", "fire abrams meca", militia="fire") == 2


@pytest.mark.rule("action.fast-move")
def test_fast_move_adds_two_mp():
    scene = moving("mg A1", "fast-move")
    assert (scene.run_east(), scene["mg"].marker) == (5, "moved")


@pytest.mark.rule("shaken.move", "ruling.mf-order")
@pytest.mark.parametrize(("unit", "card", "mp"), [("mg", "move", 1), ("jack", "move", 2), ("jack", "fast-move", 3)])
def test_shaken_halves_mf_rounding_down_after_additions(unit, card, mp):
    assert moving(f"{unit} A1 shaken", card).run_east() == mp


@pytest.mark.rule("ruling.mf-order")
def test_the_shaken_halving_comes_before_that_of_move_and_fire():
    # MF 6 halves down to 3 and then up to 2, where the other order would give 1.
    scene = position("destroyer A1 se shaken", killers="move-and-fire", active="killers")
    assert scene.play("play move-and-fire").run_east() == 2


@pytest.mark.rule("action.lets-get-em")
def test_lets_get_em_moves_two_leg_units_that_start_within_two_squares():
    scene = moving("mg A1, jack C3, dragon D1, sniper A2", "lets-get-em").play("step B1 C1", "stop")
    assert scene.offered("move") == {"jack", "sniper"}
    assert scene.refuses("move dragon") == "action.lets-get-em"
    scene.play("move jack", "step D3", "stop")
    assert (scene.markers("mg", "jack", "sniper"), scene.side) == (["moved", "moved", ""], "killers")


@pytest.mark.rule("ruling.wall")
def test_a_diagonal_step_crosses_a_wall_only_if_both_ways_round_do():
    assert moving("jack A1", walls="A1 east").play("step B1").spent == 2
    assert moving("jack A1", walls="A1 east").play("step B2").spent == 1
    assert moving("jack A1", walls="A1 east, A2 east").play("step B2").spent == 2


@pytest.mark.rule("house.entry")
def test_a_unit_enters_on_its_edge_pays_for_the_square_and_faces_inward():
    scene = moving("abrams west, meca A2", board="r")
    assert {key.split()[1] for key in scene.offered("enter")} == {"ne", "se"}
    assert {key[0] for key in scene.offered("enter")} == {"A"}
    assert scene.refuses("enter A2 se") == "house.entry"
    assert (scene.play("enter A1 se").spent, scene["abrams"].facing) == (2, "se")


@pytest.mark.rule("house.entry")
def test_units_waiting_at_one_edge_are_together_for_lets_get_em():
    scene = moving("mg west, jack west, dragon north, sniper A1", "lets-get-em").play("enter A2", "stop")
    assert scene.offered("move") == {"jack"}


@pytest.mark.rule("house.exit")
def test_a_unit_leaves_by_its_exit_edge_for_one_mp_with_its_passenger():
    exits = {"exits": {"militia": "north"}}
    scene = moving("m113 A2 sw carrying=mg", scenario=exits)
    assert "exit" not in scene.keys
    scene.play("step A1", "exit")
    assert (scene.at("m113"), scene.at("mg"), scene.spent) == ("exited", "exited", 3)
    assert moving("fifty-cal A3", scenario=exits).play("step A2 A1").side == "killers"
    assert "exit" not in moving("mg A1").keys


@pytest.mark.rule("house.exit")
def test_a_one_square_reserve_move_may_be_an_exit():
    scene = position("mg A1, meca C1", phase="reserve", scenario={"exits": {"militia": "north"}})
    assert scene.play("move mg", "exit").at("mg") == "exited"
