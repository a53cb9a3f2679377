"""Advancement and troop grades."""

import pytest

from tests.games.centurion.campaign.aftermath import befall, career, fought, take_the_field, tanks, wrecked

# 20 men: 3 for each vehicle, and 8 for the squad.
CENTURY = "liberator 0101, liberator 0102, liberator 0103 / wolverine 0104, squad 0105"


def lose(men):
    """Whole crews first, then men of the squad."""
    crews, others = divmod(men, 3) if men > 8 else (0, men)
    return f"{CENTURY} dead={others}", dict.fromkeys(("L2", "L3", "W1")[:crews], "exploded")


@pytest.mark.rule("campaign.advancement")
@pytest.mark.parametrize(
    ("scores", "points"), [((30, 10), 3), ((20, 10), 2), ((15, 10), 1), ((14, 10), 0), ((10, 20), -2), ((0, 1), -3)]
)
def test_the_level_of_victory_earns_one_centurion_what_it_costs_the_other(scores, points):
    game = fought("liberator 0101", scores=scores).sequel()
    assert (career(game).advancement, career(game, "tog").advancement) == (points, -points)


@pytest.mark.rule("campaign.rating", "ruling.leader-table")
@pytest.mark.parametrize(
    ("rating", "scores", "advancement", "then"),
    [
        (2, (30, 10), 3, 2),
        (2, (10, 15), -1, 1),
        (3, (10, 15), 4, 2),
        (1, (30, 10), -2, 1),
        (1, (0, 1), -8, 0),
        (0, (0, 1), -13, -1),
    ],
)
def test_the_next_battle_is_led_at_the_rating_that_the_points_give(rating, scores, advancement, then):
    game = fought("liberator 0101", scores=scores, leadership={"renegade": rating}).sequel()
    assert (career(game).advancement, game.view(None).leaders["renegade"].rating) == (advancement, then)


@pytest.mark.rule("campaign.rating", "house.campaign-results")
def test_points_add_up_over_battles_and_decide_the_campaign():
    second = fought("liberator 0101", scores=(30, 10)).sequel()
    take_the_field(second)
    second.table.state.banked["renegade"] = 1
    second.resign("tog")
    third = second.sequel()
    assert (career(third).advancement, career(third).rating) == (6, 3) and not second.view(None).campaign.is_over
    # At 0 points each, a resignation is a marginal defeat.
    third.resign("renegade")
    assert career(third).results == [3, 3, -1]
    assert third.view(None).campaign.is_over and third.view(None).campaign.winner == "renegade"


@pytest.mark.rule("house.campaign-successor")
def test_a_dead_centurions_points_die_with_him_and_the_player_seats_his_successor():
    game = fought(
        "liberator 0101 centurion hit=commander*6, liberator 0102", scores=(30, 10), leadership={"renegade": 4}
    )
    following = game.sequel()
    assert (career(following).advancement, career(following).rating) == (0, 2)
    take_the_field(following)
    assert [pick.key for pick in following.decision.choices] == ["centurion L1", "centurion L2"]


@pytest.mark.rule("house.campaign-successor")
def test_a_centurion_keeps_his_seat_unless_it_stays_in_the_depot():
    for damage, seat in (("", "L2"), ("hit=drive", "L1")):
        game = fought(f"liberator 0101, liberator 0102 centurion grounded {damage}", scores=(30, 10)).sequel()
        take_the_field(game)
        assert (game.view(None).leaders["renegade"].seat, career(game).advancement) == (seat, 3)


@pytest.mark.rule("campaign.promote")
@pytest.mark.parametrize(
    ("grade", "kills", "then", "tally"),
    [("green", 8, "green", 8), ("green", 9, "regular", 0), ("regular", 26, "regular", 26), ("regular", 27, "elite", 0)],
)
def test_enough_kills_lift_a_century_and_zero_its_tally(grade, kills, then, tally):
    game = fought("liberator 0101", tanks(28), fates=wrecked(kills), grades={"renegade": grade}).sequel()
    assert (career(game).grade, career(game).tally, game.table.state.units["L1"].grade) == (then, tally, then)
    # The enemy's crews live through the wrecks, so its grade holds.
    assert career(game, "tog").grade == "regular"


@pytest.mark.rule("campaign.promote", "house.campaign-results")
def test_kills_count_across_battles_and_a_squad_counts_only_when_it_is_gone():
    enemy, fates = f"{tanks(10)}/squad 2201, squad 2202 dead=7", {**wrecked(5), "S1": "eliminated"}
    second = fought("liberator 0101", enemy, fates=fates, grades={"renegade": "green"}).sequel()
    assert career(second).tally == 6
    take_the_field(second)
    befall(second.table.state, {"H6": "wrecked", "H7": "exploded", "H8": "lifeless"})
    second.resign("tog")
    assert (career(second).grade, career(second).tally) == ("regular", 0)


@pytest.mark.rule("campaign.demote")
@pytest.mark.parametrize(
    ("grade", "men", "then"),
    [
        ("regular", 9, "regular"),
        ("regular", 10, "green"),
        ("elite", 5, "elite"),
        ("elite", 6, "regular"),
        ("green", 10, "green"),
    ],
)
def test_heavy_losses_in_one_battle_cost_a_grade(grade, men, then):
    century, fates = lose(men)
    assert career(fought(century, fates=fates, grades={"renegade": grade}).sequel()).grade == then


@pytest.mark.rule("campaign.demote")
@pytest.mark.parametrize(("grade", "crews", "dead"), [("regular", 7, 0), ("elite", 4, 1)])
def test_a_loss_just_short_of_the_share_costs_nothing(grade, crews, dead):
    """Of 44 men, 21 are 48 percent and 13 are 29.5."""
    century, fates = (
        f"{tanks(12, 'liberator', 10)}/squad 0101 dead={dead}",
        {f"L{n + 2}": "exploded" for n in range(crews)},
    )
    assert career(fought(century, fates=fates, grades={"renegade": grade})).grade == grade


@pytest.mark.rule("campaign.demote")
def test_men_lost_in_an_earlier_battle_are_not_lost_again():
    second = fought("liberator 0101 hit=gunner*6, squad 0102 dead=4").sequel()
    take_the_field(second)
    second.resign("tog")
    assert career(second).account[-1].text == "It lost 0 of its 11 men."


@pytest.mark.rule("ruling.campaign-order")
@pytest.mark.parametrize(("men", "then"), [(11, "green"), (9, "regular")])
def test_the_books_green_century_is_promoted_and_then_tested_for_its_losses(men, then):
    century, fates = lose(men)
    game = fought(century, tanks(17), fates={**fates, **wrecked(16)}, grades={"renegade": "green"})
    assert (career(game).grade, career(game).tally) == (then, 0)
