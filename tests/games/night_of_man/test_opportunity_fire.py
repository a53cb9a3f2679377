import pytest

from tests.games.night_of_man.kit import position

WINDOW = ("killers", "opportunity-fire")


def crossing(units, *keys, militia="move", killers="fire", **setting):
    """The Militia plays its first card to move the first unit listed."""
    card = militia.split(",")[0]
    verb = "move-and-fire" if card == "move-and-fire" else "move"
    scene = position(units, militia=militia, killers=killers, **setting)
    return scene.play(f"play {card}", f"{verb} {units.split()[0]}", *keys)


@pytest.mark.rule("opfire.trigger")
def test_a_unit_that_spends_mp_in_sight_may_be_shot_with_a_fire_card():
    scene = crossing("mg A1, meca F1", "step B1", "play fire", "fire meca mg")
    assert (scene.drawn, scene["meca"].marker, scene.hand("killers")) == (2, "fired", [])


@pytest.mark.rule("opfire.trigger")
@pytest.mark.parametrize(
    ("watcher", "board"),
    [("bouncer F1", ". . . w"), ("bouncer M1", ""), ("bouncer F1 moved", ""), ("bouncer F1 shaken", "")],
    ids=["unseen", "out of range", "marked", "shaken"],
)
def test_the_firer_needs_sight_and_range_and_must_be_eligible(watcher, board):
    assert crossing(f"mg A1, {watcher}", "step B1", board=board).kind == "move"


@pytest.mark.rule("opfire.mover-only")
def test_the_shot_goes_at_the_mover_and_not_at_a_unit_standing_with_it():
    scene = crossing("mg A1, dragon B1, meca F1", "step B1", "play fire")
    assert scene.refuses("fire meca dragon") == "opfire.mover-only"


@pytest.mark.rule("opfire.stop")
def test_a_hit_ends_the_move_and_marks_the_mover_ops_complete():
    keys = "step B1", "play fire", "fire meca jack"
    hit, missed = (crossing("jack A1, meca F1", *keys, draws=draws) for draws in ("hit", "*hit"))
    assert (hit["jack"].marker, hit.side) == ("ops-complete", "killers")
    assert (missed["jack"].marker, missed.run_east()) == ("moved", 3)


@pytest.mark.rule("opfire.own-square")
def test_a_unit_cannot_fire_at_an_enemy_entering_its_own_square():
    scene = crossing("infantry A1, meca B1, meca F1", "step B1", "play fire")
    assert scene.refuses("fire meca-1 infantry") == "opfire.own-square"
    assert WINDOW not in crossing("infantry A1, meca B1", "step B1").asked


@pytest.mark.rule("opfire.into-assault")
def test_others_may_fire_into_the_assault_where_a_starred_hit_strikes_a_friend():
    keys = "step B1", "play fire", "fire meca-2 infantry"
    scene = crossing("infantry A1, meca B1, meca F1", *keys, draws="hit, *hit")
    assert [scene.health(unit) for unit in ("infantry", "meca-1", "meca-2")] == ["shaken", "shaken", "unhurt"]


@pytest.mark.rule("opfire.into-assault")
def test_the_friend_that_a_starred_hit_strikes_is_random():
    struck = set()
    for seed in range(10):
        keys = "step B1", "play fire", "fire meca-3 infantry"
        scene = crossing("infantry A1, meca B1, meca B1, meca F1", *keys, draws="*hit", seed=seed)
        struck.add(tuple(unit for unit in ("meca-1", "meca-2") if scene[unit].shaken))
    assert struck == {("meca-1",), ("meca-2",)}


@pytest.mark.rule("house.stray-hit")
def test_a_starred_hit_does_nothing_to_friendly_armor():
    scene = crossing("infantry A1, destroyer B1, meca F1", "step B1", "play fire", "fire meca infantry", draws="*hit")
    assert scene.health("destroyer") == "unhurt"


@pytest.mark.rule("ruling.opfire-assault")
def test_a_mover_shaken_in_the_enemys_square_goes_back_and_does_not_assault():
    scene = crossing("infantry A1, meca B1, meca F1", "step B1", "play fire", "fire meca-2 infantry", draws="hit")
    assert (scene.at("infantry"), scene.drawn, scene.side) == ("A1", 2, "killers")


@pytest.mark.rule("ruling.opfire-assault")
def test_a_mover_that_is_hit_but_not_shaken_fights_and_ap_shots_never_harm_friends():
    keys = "step B1", "play fire", "fire meca-2 abrams"
    scene = crossing("abrams A1 se, meca B1, meca F1", *keys, draws="#6, #41")
    assert (scene.drawn, scene.health("meca-1"), scene["abrams"].marker) == (2 + 3 + 2, "unhurt", "ops-complete")


@pytest.mark.rule("ruling.opfire-assault", "ruling.assault-once")
def test_no_assault_is_left_waiting_when_the_mover_is_killed_on_its_way_in():
    scene = position(
        "infantry A1 reduced, mg A2, meca B1, meca F1",
        militia="command-ops, move, 13",
        killers="fire",
        draws="hit, hit",
    )
    scene.play("play command-ops", "play move", "move infantry", "step B1", "play fire", "fire meca-2 infantry")
    assert scene.health("infantry") == "eliminated"
    assert "fire mg meca-1" in scene.play("play 13 fire").keys


@pytest.mark.rule("ruling.opfire-assault", "ruling.retreat-direction")
def test_a_mover_killed_on_its_way_in_does_not_bar_the_defenders_retreat():
    units = "jack E3 reduced, infantry C3, meca D3, meca H3"
    scene = crossing(units, "step D3", "play fire", "fire meca-2 jack", militia="lets-get-em", draws="hit, hit, hit")
    scene.play("move infantry", "step D3")
    assert (scene.health("jack"), scene.at("infantry"), scene.at("meca-1")) == ("eliminated", "D3", "E3")


def watching(units, *keys, militia, **setting):
    """A MECA in F1 steps to E1 under the Militia's guns."""
    scene = position(f"{units}, meca F1", killers="move", militia=militia, active="killers", **setting)
    return scene.play("play move", "move meca", "step E1", *keys)


@pytest.mark.rule("opfire.power", "ruling.opfire-cards")
def test_with_a_power_card_the_shot_may_use_a_power_and_the_user_is_ops_complete():
    scene = watching("infantry C1", "play power", "fire infantry meca explosive-rounds", militia="power")
    assert (scene.drawn, scene["infantry"].marker) == (3, "ops-complete")
    assert watching("infantry C1", "play fire", militia="fire").keys == ["fire infantry meca"]


@pytest.mark.rule("ruling.opfire-cards")
def test_opportunity_fire_takes_a_fire_block_with_massing_and_a_support():
    scene = watching("mg A1, infantry A2", militia="13, 23, 29")
    assert scene.keys == ["play 13 fire", "decline"]
    scene.play("play 13 fire", "fire mg meca", "join infantry", "play 23 bullet-storm")
    assert (scene.drawn, scene.markers("mg", "infantry")) == (2 + 1 + 1 - 1, ["fired", "fired"])


@pytest.mark.rule("ruling.opfire-cards")
def test_only_shooting_powers_can_be_used_and_a_moving_character_has_no_screen():
    assert watching("mindbender C1", "play power", militia="power").keys == ["fire mindbender meca"]
    assert crossing("jack A1, mg B1, meca F1", "step B1", "play fire").keys == ["fire meca jack"]


@pytest.mark.rule("ruling.opfire-cards")
def test_a_spiderbot_takes_opportunity_fire_only_by_its_handlers_power():
    units, board = "mg A1, handler G1, spiderbot E1", ". . . . . w"
    assert crossing(units, "step B1", board=board).kind == "move"
    scene = crossing(units, "step B1", "play power", "fire spiderbot-1 mg", killers="power", board=board)
    assert (scene.drawn, scene.markers("spiderbot-1", "handler")) == (2, ["ops-complete", "ops-complete"])


@pytest.mark.rule("ruling.opfire-stop")
@pytest.mark.parametrize(
    ("draws", "any_hit", "effect"),
    [("tn 0", False, False), ("tn 9, -4", True, False), ("tn 9, dud", True, False), ("tn 9, shake", True, True)],
)
def test_armor_is_stopped_by_any_hit_or_optionally_only_by_an_effect(draws, any_hit, effect):
    def is_stopped(**options):
        keys = "step B1", "play fire", "fire meca abrams"
        return crossing("abrams A1 se, meca F1", *keys, draws=draws, options=options).kind != "move"

    assert (is_stopped(), is_stopped(opfire_stop="effect")) == (any_hit, effect)


@pytest.mark.rule("ruling.opfire-stop")
def test_a_hit_cancelled_by_light_wounds_does_not_stop_the_move():
    keys = "step B1", "play fire", "fire meca mg", "play light-wounds"
    assert crossing("mg A1, meca F1", *keys, militia="move, light-wounds", draws="hit").run_east() == 2


@pytest.mark.rule("ruling.opfire-stop", "action.moving-order")
def test_opportunity_fire_comes_first_and_a_stopped_unit_loses_its_moving_shot():
    keys = "step B1", "play fire", "fire meca abrams"
    stopped, missed = (
        crossing("abrams A1 se, meca F1", *keys, militia="move-and-fire", draws=draws) for draws in ("tn 9, -4", "miss")
    )
    assert (stopped.side, stopped.drawn) == ("killers", 2)
    assert "fire abrams meca" in missed.play("stop").keys


@pytest.mark.rule("ruling.opfire-stop")
def test_the_other_unit_of_lets_get_em_still_moves():
    keys = "step B1", "play fire", "fire meca mg", "move dragon"
    assert crossing("mg A1, dragon A2, meca F1", *keys, militia="lets-get-em", draws="hit").run_east() == 3


@pytest.mark.rule("ruling.window-move")
@pytest.mark.parametrize(
    ("units", "key"),
    [
        ("abrams B1 se", "step C1"),
        ("abrams B1 se", "step A1"),
        ("abrams B1 se", "pivot nw"),
        ("m113 B1, mg B1", "load mg"),
        ("m113 B1 carrying=mg", "unload"),
    ],
)
def test_every_step_reverse_pivot_load_and_unload_opens_a_window(units, key):
    scene = crossing(f"{units}, meca F1")
    assert scene.kind == "move"
    assert (scene.play(key).side, scene.kind) == WINDOW


@pytest.mark.rule("ruling.window-move")
def test_the_mover_is_shot_once_a_window_in_the_facing_that_it_reached():
    keys = "pivot nw", "play fire", "fire meca-1 abrams"
    units = "abrams B2 se, meca F2, meca F3"
    assert crossing(units, *keys, draws="tn 9, +1").health("abrams") == "eliminated"
    assert crossing(units, *keys, killers="fire, fire", draws="miss").kind == "move"


@pytest.mark.rule("ruling.window-move")
def test_a_step_cannot_be_taken_back_once_it_has_opened_a_window():
    assert crossing("mg A1, meca N14", "step B1").game.can_undo
    scene = crossing("mg A1, meca F1", "step B1")
    assert not scene.game.can_undo
    assert not scene.play("decline").game.can_undo
