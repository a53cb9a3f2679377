import pytest

from tests.games.night_of_man.kit import position


def assault(units, *keys, militia="move", **setting):
    """The first unit listed steps into C3."""
    scene = position(units, militia=militia, **setting)
    return scene.play("play move", f"move {units.split()[0]}", "step C3", *keys)


def killer_assault(units, *keys, killers="move", **setting):
    scene = position(units, killers=killers, active="killers", **setting)
    return scene.play("play move", f"move {units.split()[0]}", "step C3", *keys)


def pair_assault(units, *keys, militia="lets-get-em", **setting):
    """Two Infantry step into C3."""
    scene = position(units, militia=militia, **setting)
    return scene.play("play lets-get-em", "move infantry-1", "step C3", "move infantry-2", "step C3", *keys)


@pytest.mark.rule("assault.enter", "ability.assault")
def test_only_a_unit_with_an_assault_ability_enters_an_enemys_square():
    def moving(unit):
        return position(f"{unit} B3, meca C3", militia="move").play("play move")

    assert moving("mg").refuses("step C3") == "assault.enter"
    assert "step C3" in moving("jack").keys
    assert "step C3" in moving("infantry").keys


@pytest.mark.rule("assault.timing")
def test_assaults_are_fought_last_so_that_units_of_two_actions_join_one():
    scene = position("infantry B3, abrams C2 se, meca C3", militia="command-ops, move, move")
    scene.play("play command-ops", "play move", "move infantry", "step C3")
    assert scene.drawn == 0
    assert scene.play("play move", "step C3").drawn == 2 + 3 + 2


@pytest.mark.rule("assault.repeat", "ruling.assault-once")
def test_a_square_is_assaulted_once_an_impulse_and_again_in_a_later_one():
    assert pair_assault("infantry B3, infantry C2, meca C3").drawn == 2 + 2 + 2
    scene = assault("infantry B3, jack H8, larkin C2, meca C3", "done", "pass", militia="move, fast-move")
    assert scene.play("play fast-move", "move larkin", "step C3").drawn == (2 + 2) + (1 + 2)


@pytest.mark.rule("ruling.assault-once")
def test_the_attacker_orders_several_assaults():
    scene = position("infantry B3, larkin B5, meca C3, meca C5", militia="lets-get-em", draws="hit")
    scene.play("play lets-get-em", "move infantry", "step C3", "move larkin", "step C5")
    assert (scene.side, scene.offered("first")) == ("militia", {"C3", "C5"})
    scene.play("first C5")
    assert (scene.health("meca-1"), scene.health("meca-2")) == ("unhurt", "shaken")


@pytest.mark.rule("ruling.assault-once")
def test_no_ranged_attack_may_target_a_square_awaiting_assault():
    def second_action(card):
        scene = position("infantry B3, mg A1, meca C3, meca D1", militia=f"command-ops, move, {card}")
        return scene.play("play command-ops", "play move", "move infantry", "step C3", f"play {card}")

    assert second_action("fire").refuses("fire mg meca-1") == "ruling.assault-once"
    assert "C3" not in second_action("artillery").offered("strike")


@pytest.mark.rule("assault.cards", "ability.assault", "ability.difficult-target")
def test_each_side_draws_its_printed_hef_whatever_the_range_terrain_or_difficult_target():
    assert assault("larkin B3, meca C3", board=". \n . \n . . b", walls="C3 west").drawn == 1 + 2
    assert assault("abrams B3 se, meca C3, overseer C3").drawn == 3 + 2 + 2


@pytest.mark.rule("assault.untrained", "ruling.assault-values")
@pytest.mark.parametrize("defender", ["fifty-cal", "dragon", "truck", "m113"])
def test_a_defender_without_an_assault_ability_fights_with_exactly_one(defender):
    assert killer_assault(f"meca B3, {defender} C3").drawn == 2 + 1


@pytest.mark.rule("ability.assault-plus", "ruling.assault-values")
@pytest.mark.parametrize(("setting", "defending"), [("attack", 1), ("both", 2)])
def test_assault_plus_adds_one_when_attacking_and_optionally_when_defending(setting, defending):
    assert assault("infantry B3, meca C3", options={"assault_plus": setting}).drawn == 2 + 2
    assert killer_assault("meca B3, infantry C3", options={"assault_plus": setting}).drawn == 2 + defending


@pytest.mark.rule("ruling.assault-values")
@pytest.mark.parametrize(("build", "hef"), [("autocannon+heavy-mg", 3), ("gauss", 1), ("", 1)])
def test_a_walker_fights_with_its_best_weapon_and_at_least_one(build, hef):
    assert killer_assault(f"panther B3 se build={build}, mg C3").drawn == hef + 1


@pytest.mark.rule("ruling.assault-values")
def test_marked_units_defend_normally_and_defenders_gain_no_marker():
    scene = assault("larkin B3, meca C3 fired, meca C3")
    assert (scene.drawn, scene.markers("meca-1", "meca-2")) == (1 + 4, ["fired", ""])


@pytest.mark.rule("assault.hits")
def test_both_kinds_of_hit_score_the_attacker_draws_first_and_the_results_apply_together():
    # Had the attacker's two hits applied at once, the reduced MECA would draw one card.
    scene = assault("infantry B3, meca C3", draws="hit, *hit, blank, *hit")
    assert (scene.health("meca"), scene.health("infantry"), scene.drawn) == ("shaken, reduced", "shaken", 4)


@pytest.mark.rule("assault.shaken-defender", "shaken.no-attack")
@pytest.mark.parametrize(("draws", "reply"), [("blank, blank", 2), ("hit, blank", 1), ("hit, hit", 0)])
def test_a_shaken_defender_takes_its_hits_first_and_replies_with_what_is_left(draws, reply):
    assert assault("infantry B3, meca C3 shaken", draws=draws).drawn == 2 + reply


@pytest.mark.rule("assault.spread", "ruling.assault-hits")
@pytest.mark.parametrize(
    ("hits", "keys", "first", "second"),
    [
        (1, ["hit meca-2"], "unhurt", "shaken"),
        (2, [], "shaken", "shaken"),
        (3, ["hit meca-1"], "shaken, reduced", "shaken"),
        (4, ["hit meca-1"], "shaken, reduced", "shaken, reduced"),
        (5, ["hit meca-1", "hit meca-2"], "shaken, reduced", "eliminated"),
    ],
)
def test_hits_on_a_pair_go_level_by_level_as_the_owner_chooses(hits, keys, first, second):
    scene = assault("kedamono B3 se, meca C3, meca C3", *keys, draws="hit, " * hits)
    assert (scene.health("meca-1"), scene.health("meca-2")) == (first, second)
    assert scene.asked.count(("killers", "hit")) == len(keys)


@pytest.mark.rule("ruling.assault-hits")
def test_in_a_mixed_stack_hits_that_reduce_come_before_hits_that_kill():
    scene = assault("abrams B3 se, destroyer C3, meca C3", draws="hit, hit, hit")
    assert (scene.health("destroyer"), scene.health("meca")) == ("shaken", "shaken, reduced")


@pytest.mark.rule("ruling.assault-hits")
def test_all_cards_are_drawn_and_both_sides_can_die():
    scene = assault("abrams B3 se, meca C3 reduced, meca N14", draws="hit, hit, hit")
    assert (scene.health("meca-1"), scene.drawn) == ("eliminated", 3 + 1)
    scene = assault("abrams B3 se, meca C3", draws="hit, hit, hit, hit, hit")
    assert (scene.health("abrams"), scene.health("meca")) == ("eliminated", "eliminated")


@pytest.mark.rule("assault.vehicle")
@pytest.mark.parametrize(("draws", "health"), [("hit", "shaken"), ("hit, *hit", "eliminated")])
def test_one_hit_shakes_a_vehicle_and_a_second_destroys_it_whatever_its_armor(draws, health):
    assert killer_assault("meca B3, abrams C3", draws=draws).health("abrams") == health


@pytest.mark.rule("assault.wipe-out")
def test_the_side_that_wipes_out_the_other_keeps_the_square_even_on_equal_hits():
    scene = killer_assault("meca B3, infantry C3 reduced, jack A1", draws="hit, hit, hit, hit")
    assert (scene.at("infantry"), scene.at("meca")) == ("eliminated", "C3")
    scene = assault("infantry B3 reduced, meca C3", draws="hit, hit, hit")
    assert (scene.at("infantry"), scene.at("meca")) == ("eliminated", "C3")


@pytest.mark.rule("assault.loser")
@pytest.mark.parametrize(
    ("draws", "attacker", "defender"),
    [
        ("hit, hit, hit, blank", "C3", "D3"),
        ("hit, blank, hit, hit", "B3", "C3"),
        ("hit, blank, hit, blank", "B3", "C3"),
        ("", "B3", "C3"),
    ],
)
def test_the_side_with_more_hits_retreats_and_on_equal_hits_the_attacker(draws, attacker, defender):
    scene = assault("infantry B3, meca C3", draws=draws)
    assert (scene.at("infantry"), scene.at("meca")) == (attacker, defender)


@pytest.mark.rule("support.bullet-storm", "ruling.assault-power")
def test_either_side_may_play_bullet_storm_on_a_soft_unit():
    keys = "play bullet-storm infantry", "play bullet-storm meca"
    scene = assault("infantry B3, meca C3", *keys, militia="move, bullet-storm", killers="bullet-storm")
    assert scene.drawn == 3 + 3
    assert assault("abrams B3 se, meca C3", militia="move, bullet-storm").kind == "discard"


@pytest.mark.rule("ruling.assault-power")
def test_a_power_block_supports_an_assault_with_explosive_rounds_only():
    scene = assault("infantry B3, meca C3", "play power infantry", militia="move, power")
    assert (scene.drawn, scene["infantry"].marker) == (4 + 2, "ops-complete")
    assert killer_assault("meca B3, infantry C3", "play power infantry", militia="power").drawn == 2 + 3
    assert assault("infantry B3, meca C3", militia="move, fire").kind == "discard"
    assert assault("larkin B3, meca C3", militia="move, power").kind == "discard"


@pytest.mark.rule("support.ambush")
def test_an_ambusher_of_either_side_strikes_first_and_its_hits_apply_before_the_reply():
    scene = assault("infantry B3, meca C3", "play ambush infantry", militia="move, ambush", draws="hit, hit")
    assert scene.drawn == 2 + 1
    scene = assault("abrams B3 se, meca C3", "play ambush meca", killers="ambush", draws="hit, hit")
    assert (scene.health("abrams"), scene.drawn) == ("eliminated", 2)


@pytest.mark.rule("support.ambush-limit")
def test_ambush_needs_an_unshaken_unit_with_an_assault_ability():
    assert killer_assault("meca B3, larkin C3, mg C3", militia="41").offered("play") == {"41 ambush larkin"}
    assert killer_assault("meca B3, larkin C3 shaken", militia="41").drawn == 2 + 1


@pytest.mark.rule("ruling.assault-order")
def test_two_ambushes_cancel():
    keys = "play ambush infantry", "play ambush meca"
    scene = assault(
        "infantry B3, meca C3", *keys, militia="move, ambush", killers="ambush", draws="hit, hit, blank, hit"
    )
    assert (scene.health("meca"), scene.health("infantry"), scene.drawn) == ("shaken, reduced", "shaken", 2 + 2)


@pytest.mark.rule("ruling.assault-order")
def test_an_ambusher_draws_alone_and_leaves_the_defender_shaken_for_its_comrade():
    units = "infantry B3, infantry B3, meca C3"
    scene = pair_assault(units, "play ambush infantry-1", militia="lets-get-em, ambush", draws="hit, blank, hit")
    assert (scene.health("meca"), scene.drawn) == ("shaken, reduced", 2 + 2 + 1)


@pytest.mark.rule("ruling.assault-order")
def test_in_a_mixed_stack_only_the_shaken_defender_replies_with_its_reduced_hef():
    scene = assault("abrams B3 se, meca C3 shaken, meca C3", "hit meca-1", draws="hit, hit, hit")
    assert (scene.health("meca-2"), scene.drawn) == ("shaken, reduced", 3 + 1 + 2)


@pytest.mark.rule("ruling.window-assault")
def test_the_windows_of_an_assault_come_in_one_order():
    scene = assault("infantry B3, meca C3", militia="move, rally", killers="rally", draws="hit, blank, blank, hit")
    assert scene.asked[-6:] == [
        ("militia", "assault-support"),
        ("killers", "assault-support"),
        ("militia", "countermeasures"),
        ("killers", "countermeasures"),
        ("killers", "light-wounds"),
        ("militia", "light-wounds"),
    ]


@pytest.mark.rule("reaction.countermeasures", "reaction.light-wounds", "house.assault-wounds")
def test_countermeasures_cost_the_enemy_a_card_and_light_wounds_cancel_a_starred_hit():
    assert assault("abrams B3 se, meca C3", "play countermeasures", killers="countermeasures").drawn == 2 + 2
    scene = assault("infantry B3, meca C3", "play light-wounds", killers="light-wounds", draws="*hit")
    assert (scene.health("meca"), scene.at("infantry")) == ("unhurt", "B3")


@pytest.mark.rule("house.assault-wounds")
def test_light_wounds_need_a_soft_target_in_the_square():
    assert assault("infantry B3, destroyer C3", killers="light-wounds", draws="hit").health("destroyer") == "shaken"
    assert assault("infantry B3, destroyer C3, meca C3", killers="light-wounds", draws="hit").kind == "light-wounds"
