"""Routes as the screen offers them. The figures are the rulebook's."""

import pytest

from tests.games.centurion.screen.staging import ask, play, stage, unit

FAR_AWAY = [[unit("aeneas", "1612", "n")]]


def flying(folder, *units, **more):
    return stage(folder, [list(units)], FAR_AWAY, "move-first", **more)


def test_an_end_hex_and_facing_give_the_thrust_and_the_keys(tmp_path):
    game = flying(tmp_path, unit("liberator", "0201", "s", velocity=2))
    course = ask(game, "course", unit="L1", hex=206, facing=2).course
    assert (course.velocity, course.spent, course.crash) == (5, 5, 0)
    assert {2, 3, 4} <= set(course.facings)
    play(game, *course.keys, *course.arrivals[course.arrival].keys)
    tank = game.table.units["L1"]
    assert (tank.hex, tank.facing, tank.velocity, game.decision.side) == (206, 2, 5, "tog")


def test_speeding_into_heavy_woods_is_told_with_its_odds_and_damage(tmp_path):
    game = flying(tmp_path, unit("liberator", "1101", "s", velocity=9))
    course = ask(game, "course", unit="L1", hex=1108, facing=3, velocity=9).course
    (hazard,) = [leg.hazard for leg in course.legs if leg.hazard]
    # 3 over the limit of 6: a test against 5 - 2.
    assert (hazard.title, hazard.rule) == ("70% crash risk in 1108", "speed.roll")
    assert "Roll 3 or less" in hazard.text and "30 damage" in hazard.text
    ends = {end.hex: end.is_safe for end in ask(game, "reach", unit="L1", velocity=9).reach.ends}
    assert not ends[1108] and any(ends.values())


def test_stopping_short_warns_of_the_grounding_and_its_damage(tmp_path):
    game = flying(tmp_path, unit("liberator", "0201", "s", velocity=8))
    course = ask(game, "course", unit="L1", hex=202).course
    arrival = course.arrivals[course.arrival]
    assert (arrival.label, arrival.brake, arrival.damage) == ("Ground", 6, 20)
    assert [hazard.title for hazard in arrival.hazards] == ["Forced grounding in 0202"]
    play(game, *course.keys, *arrival.keys)
    assert game.view(None).counters[0].sheet.gone["bottom"][:3] == [1023, 1023, 0]


def test_a_speed_that_leaves_no_safe_move_next_turn_is_warned_of_and_braked_away(tmp_path):
    game = flying(tmp_path, unit("liberator", "0201", "s", velocity=11))
    course = ask(game, "course", unit="L1", hex=212, facing=3, velocity=11).course
    warned = {each.brake: bool(each.hazards) for each in course.arrivals if each.label == "Hover"}
    # It faces the map's edge, so next turn it can only stop, and it must then brake to 0 with 6 thrust.
    assert warned == {0: True, 1: True, 2: True, 3: True, 4: True, 5: False, 6: False}
    assert course.arrivals[course.arrival].brake == 5


def test_a_carrier_at_rest_can_stay_put_with_or_without_dismounting(tmp_path):
    game = flying(tmp_path, unit("viper", "0305", "s", carrying="tvlg-squad"))
    offers = {offer.label: offer for offer in ask(game, "reach", unit="V1").reach.offers}
    for label, status in (("Stay put", "riding"), ("Stay put and dismount", "on-map")):
        after = play(game.copy(), *offers[label])
        assert (after.table.units["S1"].status, after.decision.side) == (status, "tog")


@pytest.mark.parametrize(
    ("query", "rule"),
    [
        ({"unit": "L1", "hex": 1601}, "grav.afford"),
        ({"unit": "L1", "hex": 301}, "grav.turn-spacing"),
        ({"unit": "S1"}, "inf.mounted"),
    ],
)
def test_a_click_that_does_nothing_is_explained(tmp_path, query, rule):
    game = flying(tmp_path, unit("liberator", "0201", "s", velocity=6), unit("viper", "0305", carrying="tvlg-squad"))
    assert ask(game, "why", **query).refusal.rule == rule
