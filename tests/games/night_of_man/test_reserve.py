import pytest

from tests.games.night_of_man.kit import position


def reserve(units, **setting):
    """The Reserve Phase. A Killer in the far corner has yet to move, which keeps the turn open."""
    return position(f"{units}, overseer N14", phase="reserve", **setting)


@pytest.mark.rule("reserve.order")
@pytest.mark.parametrize(("first", "second"), [("militia", "killers"), ("killers", "militia")])
def test_the_initiative_winner_makes_all_reserve_moves_first(first, second):
    def initiative(state):
        state.initiative = first

    scene = position("mg A1, dragon A2, meca N13, meca N14", active=second, edit=initiative).play("pass", "pass")
    for _ in range(4):
        scene.play(scene.keys[0], "stop")
    assert [side for side, kind in scene.asked if kind == "reserve"] == [first, first, second, second]


@pytest.mark.rule("reserve.who")
def test_only_eligible_units_move_and_they_need_no_card():
    scene = reserve("mg A1, dragon A2 fired, sniper A3 moved, jack A4 ops-complete, infantry west")
    assert scene.offered("move") == {"mg", "infantry"}
    assert scene.refuses("move dragon") == "unit.eligible"
    assert scene.play("move mg", "step B1", "stop").offered("move") == {"infantry"}


@pytest.mark.rule("reserve.who")
def test_a_passenger_makes_no_reserve_move_of_its_own():
    assert reserve("truck A1 carrying=mg").refuses("move mg") == "reserve.who"


@pytest.mark.rule("reserve.far", "ruling.reserve-classes")
@pytest.mark.parametrize(("unit", "mp"), [("jack", 2), ("fifty-cal", 2), ("abrams", 3), ("truck", 3), ("kedamono", 3)])
def test_far_from_the_enemy_infantry_have_two_mp_and_all_others_three(unit, mp):
    assert reserve(f"{unit} A1", board="======").play(f"move {unit}").run_east() == mp


@pytest.mark.rule("reserve.far")
def test_a_far_reserve_move_pays_for_terrain():
    assert reserve("mg A1", board=". w .").play("move mg").run_east() == 1
    assert reserve("mg A1", board=". b .").play("move mg").run_east() == 2


@pytest.mark.rule("reserve.halt")
@pytest.mark.parametrize(("enemy", "steps"), [("E1", 1), ("F1", 2), ("G1", 3)])
def test_a_reserve_move_halts_within_three_of_an_enemy(enemy, steps):
    scene = reserve(f"abrams A1 se, meca {enemy}").play("move abrams")
    assert (scene.run_east(), scene.kind) == (steps, "reserve")


@pytest.mark.rule("reserve.shaken-far")
@pytest.mark.parametrize("unit", ["mg", "abrams"])
def test_a_shaken_unit_far_from_the_enemy_has_one_mp(unit):
    assert reserve(f"{unit} A1 shaken").play(f"move {unit}").run_east() == 1


@pytest.mark.rule("reserve.near")
def test_near_an_enemy_a_unit_moves_one_square_whatever_it_costs():
    # Woods on a hill, behind a wall: 4 MP.
    scene = reserve("mg A1, meca A4", board=". W", walls="A1 east").play("move mg", "step B1")
    assert (scene.at("mg"), scene.kind) == ("B1", "reserve")
    assert reserve("mg A1, meca A4").play("move mg").run_east() == 1


@pytest.mark.rule("reserve.near")
def test_a_reserve_move_never_enters_an_enemys_square():
    assert reserve("infantry A1, meca B1").play("move infantry").refuses("step B1") == "reserve.near"


@pytest.mark.rule("reserve.shaken-near")
def test_a_shaken_unit_within_three_of_an_enemy_stays_put():
    scene = reserve("mg D1 shaken, dragon E1 shaken, meca A1")
    assert scene.offered("move") == {"dragon"}
    assert scene.refuses("move mg") == "reserve.shaken-near"


def after_the_killers_step(units, square):
    """The Killers have the initiative, and their MECA has made its reserve move of one square."""
    scene = position(f"{units}, dragon N14", phase="reserve", active="killers").play("move meca", f"step {square}")
    assert (scene.side, scene.kind) == ("militia", "reserve")
    return scene


@pytest.mark.rule("reserve.far", "reserve.shaken-far")
@pytest.mark.parametrize(("unit", "mp"), [("mg E1", 2), ("mg E1 shaken", 1), ("abrams E1 se", 3)])
def test_a_unit_that_began_the_phase_far_away_keeps_its_mp_when_an_enemy_closes(unit, mp):
    scene = after_the_killers_step(f"{unit}, meca A1", "B1")
    assert scene.play(f"move {unit.split()[0]}").run_east() == mp


@pytest.mark.rule("reserve.near", "reserve.shaken-near")
def test_a_unit_that_began_the_phase_near_is_not_freed_by_the_enemy_drawing_off():
    scene = after_the_killers_step("mg E1, sniper E2 shaken, meca B1", "A1")
    assert scene.refuses("move sniper") == "reserve.shaken-near"
    assert scene.play("move mg").run_east() == 1


@pytest.mark.rule("reserve.far")
def test_each_reserve_phase_measures_afresh():
    scene = position("mg D1, meca A1", phase="reserve").play("move mg", "step E1", "done")
    while scene.kind != "reserve":
        scene.play("pass" if "pass" in scene.keys else scene.keys[0])
    if scene.side == "killers":
        scene.play("done")
    assert (scene.state.turn, scene.play("move mg").run_east()) == (2, 2)


@pytest.mark.rule("ruling.reserve-classes")
def test_the_one_square_may_go_in_any_direction_and_end_with_any_facing():
    scene = reserve("abrams B2 ne, meca D2").play("move abrams")
    assert len(scene.offered("step")) == 8
    scene.play("step A1", "pivot sw")
    assert (scene.at("abrams"), scene["abrams"].facing, scene.kind) == ("A1", "sw", "reserve")


@pytest.mark.rule("ruling.reserve-classes")
def test_distance_ignores_sight_and_a_unit_off_the_map_is_far_away():
    assert reserve("mg A1, meca A3", board=". \n w").play("move mg").run_east() == 1
    scene = reserve("mg west, meca A1").play("move mg", "enter A9")
    assert scene.run_east() == 1


@pytest.mark.rule("ruling.reserve-quiet")
def test_a_reserve_move_draws_no_fire():
    scene = reserve("mg A1, meca G1", killers="fire").play("move mg", "step B1 C1")
    assert (scene.at("mg"), scene.kind) == ("C1", "reserve")


@pytest.mark.rule("ruling.reserve-quiet")
def test_there_is_no_loading_unloading_or_minimum_move_in_reserve():
    scene = reserve("m113 A1 se carrying=infantry").play("move m113")
    assert "unload" not in scene.keys
    assert (scene.run_east(), scene.at("infantry")) == (3, "riding")
    assert not reserve("m113 A1, mg A1").play("move mg").offered("load")
    assert reserve("mg A1 shaken", board=". w").play("move mg").refuses("step B1") == "move.cost"
