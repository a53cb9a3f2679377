import pytest

from tests.games.night_of_man.kit import cards_drawn, position


def moving(units, card="move", **setting):
    """The first unit listed is about to move."""
    return position(units, militia=card, **setting).play(f"play {card}", f"move {units.split()[0]}")


def wrecking(units, **setting):
    """A Destroyer in H1 destroys the M113."""
    scene = position(f"{units}, destroyer H1", killers="fire", active="killers", draws="tn 9, +0", **setting)
    return scene.play("play fire", "fire destroyer m113")


@pytest.mark.rule("transport.capacity")
def test_a_carrier_holds_one_leg_unit():
    assert moving("m113 A1, mg A1").offered("load") == {"mg"}
    for units in ("m113 A1 carrying=dragon, mg A1", "m113 A1, truck A1", "abrams A1, mg A1"):
        assert not moving(units).offered("load")


@pytest.mark.rule("transport.meet", "transport.round-up")
def test_a_carrier_moves_up_to_half_its_mf_rounded_up_to_load():
    scene = moving("m113 A1 se, mg D1").play("step B1 C1 D1", "load mg")
    assert (scene.at("mg"), scene["m113"].passenger, scene.side) == ("riding", "mg", "killers")
    assert not moving("m113 A1 se, mg E1").play("step B1 C1 D1 E1").offered("load")


@pytest.mark.rule("transport.meet", "transport.round-up")
def test_a_passenger_moves_up_to_half_its_mf_rounded_up_to_load():
    scene = moving("mg A1, m113 C1").play("step B1 C1", "load m113")
    assert (scene.at("mg"), scene.at("m113"), scene.side) == ("riding", "C1", "killers")
    assert moving("mg A1, m113 D1").play("step B1 C1 D1").side == "killers"


@pytest.mark.rule("transport.load-go")
@pytest.mark.parametrize("units", ["mg A1, m113 A1 se", "m113 A1 se, mg A1"])
def test_from_one_square_they_load_and_move_half_the_carriers_mf(units):
    scene = moving(units)
    scene.play(f"load {scene.offered('load').pop()}")
    assert (scene.run_east(), scene.at("m113"), scene.at("mg")) == (3, "D1", "riding")


@pytest.mark.rule("transport.ride", "transport.unload-here")
def test_a_loaded_carrier_moves_its_whole_mf_or_half_and_unloads_in_its_own_square():
    units = "m113 A1 se carrying=mg"
    assert moving(units).run_east() == 5
    assert "unload" not in moving(units).play("step B1 C1 D1 E1").keys
    scene = moving(units).play("step B1 C1 D1", "unload")
    assert (scene.at("m113"), scene.at("mg"), scene.side) == ("D1", "D1", "killers")


@pytest.mark.rule("transport.split")
def test_a_pair_may_unload_first_and_each_move_half_its_own_mf():
    scene = moving("m113 A1 se carrying=mg").play("unload")
    assert (scene.run_east(), scene.run_east()) == (3, 2)
    assert (scene.at("m113"), scene.at("mg")) == ("D1", "C1")


@pytest.mark.rule("transport.fire")
def test_a_loaded_carrier_fires_and_its_passenger_does_not():
    scene = position("m113 A1 carrying=mg, meca C1", militia="fire").play("play fire")
    assert scene.keys == ["fire m113 meca"]
    assert scene.play("fire m113 meca").drawn == 2


@pytest.mark.rule("transport.destroyed", "ruling.passenger")
def test_losing_the_carrier_puts_two_hits_on_the_passenger_who_stands_in_the_square():
    scene = wrecking("m113 A1 carrying=mg")
    assert (scene.health("mg"), scene.at("mg"), scene.wrecks) == ("shaken, reduced", "A1", ["A1"])
    assert scene.kind == "draw"
    assert wrecking("m113 A1 shaken carrying=mg").health("mg") == "eliminated"


@pytest.mark.rule("transport.shared-shake", "house.carrier-assault")
def test_a_passenger_is_shaken_with_a_carrier_that_survives_an_assault():
    scene = position("meca A2, m113 B2 carrying=mg", killers="move", active="killers", draws="hit")
    assert (scene.play("play move", "step B2").health("mg"), scene.at("m113")) == ("shaken", "C2")


@pytest.mark.rule("transport.destroyed", "house.carrier-assault")
def test_a_passenger_who_survives_its_carrier_in_an_assault_retreats():
    scene = position("meca A2, m113 B2 carrying=mg", killers="move", active="killers", draws="hit, hit")
    scene.play("play move", "step B2")
    assert (scene.side, scene.offered("retreat")) == ("militia", {"A1", "B1", "C1", "C2", "C3", "B3", "A3"})
    scene.play("retreat C2")
    assert (scene.at("mg"), scene.health("mg"), scene.at("meca")) == ("C2", "shaken, reduced", "B2")


@pytest.mark.rule("transport.shared-shake")
def test_shaking_or_rallying_a_carrier_does_the_same_to_its_passenger():
    scene = position(
        "m113 A1 carrying=mg, destroyer H1", killers="fire", militia="rally", active="killers", draws="tn 9, shake"
    )
    assert scene.play("play fire", "fire destroyer m113").health("mg") == "shaken"
    assert scene.play("play rally").health("mg") == "unhurt"


@pytest.mark.rule("transport.shaken-unload")
def test_after_a_shaken_passenger_gets_off_neither_unit_moves():
    scene = moving("m113 A1 shaken carrying=mg").play("unload")
    assert (scene.at("mg"), scene.side) == ("A1", "killers")


@pytest.mark.rule("transport.shaken-unload")
@pytest.mark.parametrize("card", ["move", "fast-move", "lets-get-em"])
@pytest.mark.parametrize("key", ["step B1", "pivot ne"])
def test_nor_does_a_shaken_passenger_get_off_once_its_carrier_has_moved(card, key):
    scene = moving("m113 A1 se shaken carrying=mg", card).play(key)
    assert (scene.kind, "unload" in scene.keys) == ("move", False)


@pytest.mark.rule("transport.shaken-load")
@pytest.mark.parametrize(
    "units", ["mg A1 shaken, m113 A1", "mg A1, m113 A1 shaken", "m113 A1 shaken, mg A1", "m113 A1, mg A1 shaken"]
)
def test_there_is_no_loading_if_either_unit_is_shaken(units):
    assert not moving(units).offered("load")


@pytest.mark.rule("transport.fast")
def test_fast_move_adds_its_two_mp_before_the_halving():
    units = "m113 A1 se carrying=mg"
    assert "unload" in moving(units, "fast-move").play("step B1 C1 D1 E1").keys
    assert "unload" not in moving(units, "fast-move").play("step B1 C1 D1 E1 F1").keys
    assert moving("m113 A1 se, mg A1", "fast-move").play("load mg").run_east() == 4


@pytest.mark.rule("transport.two")
def test_lets_get_em_moves_and_loads_two_passengers():
    scene = moving("mg A1, dragon A2, m113 B1, truck B2", "lets-get-em")
    scene.play("step B1", "load m113", "move dragon", "step B2", "load truck")
    assert (scene["m113"].passenger, scene["truck"].passenger) == ("mg", "dragon")


@pytest.mark.rule("transport.two")
def test_lets_get_em_moves_two_loaded_carriers_and_may_unload_both():
    scene = moving("m113 A1 se carrying=mg, truck A2 carrying=dragon, abrams A3", "lets-get-em")
    scene.play("step B1", "unload")
    assert scene.offered("move") == {"truck"}
    scene.play("move truck", "step B2", "unload")
    assert (scene.at("mg"), scene.at("dragon")) == ("B1", "B2")


@pytest.mark.rule("transport.markers")
def test_loading_or_unloading_marks_both_moved_even_on_the_spot():
    assert moving("mg A1, m113 A1").play("load m113", "stop").markers("mg", "m113") == ["moved", "moved"]
    assert moving("m113 A1, mg A1").play("load mg", "stop").markers("mg", "m113") == ["moved", "moved"]
    assert moving("m113 A1 shaken carrying=mg").play("unload").markers("mg", "m113") == ["moved", "moved"]


@pytest.mark.rule("ruling.passenger")
def test_a_passenger_cannot_be_targeted_fight_or_use_a_power():
    scene = position("meca A1, truck B1 carrying=infantry", killers="fire", active="killers").play("play fire")
    assert scene.keys == ["fire meca truck"]
    units = "meca A1, truck B1 carrying=infantry"
    assert cards_drawn(units, "play move", "step B1", killers="move", active="killers") == 2 + 1
    assert position("truck A1 carrying=larkin, meca C1", militia="1").offered("play") == {"1 move"}


@pytest.mark.rule("ruling.passenger")
def test_a_passenger_is_marked_when_its_carrier_moves_and_both_must_be_eligible_to_unload_or_load():
    scene = position("m113 A1 se carrying=mg", militia="move, second-wind, fast-move")
    scene.play("play move", "step B1", "stop", "done", "pass", "play second-wind")
    assert scene["mg"].marker == "moved"
    scene.play("second-wind m113", "done", "pass", "play fast-move")
    assert "unload" not in scene.keys
    assert not moving("mg A1, m113 A1 fired").offered("load")


@pytest.mark.rule("ruling.passenger")
def test_command_works_from_inside_a_carrier():
    scene = position("truck A1 moved carrying=timekeeper, mg B1", militia="rally").play("command rally")
    assert scene.keys == ["move mg"]


@pytest.mark.rule("ruling.load-stacking")
def test_a_unit_enters_a_full_square_only_to_load_and_that_opens_one_window():
    scene = moving("mg A1, m113 B1, dragon B1, meca F1", killers="rally")
    assert scene.refuses("step B1") == "stack.limit"
    scene.play("load m113")
    assert (scene.at("mg"), scene.asked.count(("killers", "opportunity-fire"))) == ("riding", 1)


@pytest.mark.rule("ruling.load-stacking", "stack.loaded")
def test_unloading_may_not_make_three_in_a_square():
    assert "unload" not in moving("m113 A1 carrying=mg, dragon A1").keys


@pytest.mark.rule("house.transport-cards")
def test_move_and_fire_allows_no_loading_or_unloading():
    assert "unload" not in position("m113 A1 carrying=mg", militia="move-and-fire").play("play move-and-fire").keys
    scene = position("m113 A1, mg A1", militia="move-and-fire").play("play move-and-fire", "move-and-fire mg")
    assert not scene.offered("load")


@pytest.mark.rule("house.transport-cards")
def test_a_pair_does_not_load_and_unload_in_one_action_and_both_gain_from_fast_move():
    assert "unload" not in moving("m113 A1, mg A1").play("load mg").keys
    scene = moving("m113 A1 se carrying=mg", "fast-move").play("unload")
    assert (scene.run_east(), scene.run_east()) == (4, 3)


@pytest.mark.rule("house.passenger-ground")
def test_a_passenger_cannot_unload_into_a_pond_and_retreats_from_a_wreck_there():
    units, board = "skimmer A1 carrying=meca, dragon H1", "p . \n p ."
    assert "unload" not in position(units, killers="move", active="killers", board=board).play("play move").keys
    scene = position(units, militia="fire", board=board, draws="tn 9, +0").play("play fire", "fire dragon skimmer")
    assert (scene.side, scene.offered("retreat")) == ("killers", {"B1", "B2"})


@pytest.mark.rule("house.passenger-ground")
def test_a_shaken_passenger_is_rallied_only_through_its_carrier():
    scene = position("m113 A1 shaken carrying=mg, dragon A2 shaken", militia="rally").play("play rally")
    assert scene.refuses("rally mg") == "house.passenger-ground"
