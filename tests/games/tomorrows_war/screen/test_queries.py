import msgspec
import pytest

import holotable
from holotable.games.tomorrows_war.screen.queries import Query

FIRETEAM = "marine-fireteam-2"


def first_contact(hiding_place="18.5,9"):
    game = holotable.new("tomorrows-war/first-contact", seed=1)
    game.play(f"place {hiding_place}")
    return game


def ask(game, seat="marines", **query):
    decision = game.decision if game.decision.seat == seat else None
    return game.rules.answer(game.table, seat, decision, msgspec.convert(query, Query))


def drag(game, goal):
    return ask(game, ask="route", unit=FIRETEAM, route={"waypoints": [goal]})


@pytest.mark.parametrize(
    ("goal", "pace", "is_short"),
    [((1500, 2200), "tactical", False), ((1500, 1000), "rapid", False), ((1500, 100), "rapid", True)],
)
def test_a_drag_takes_the_slowest_pace_that_gets_there(goal, pace, is_short):
    course = drag(first_contact(), goal).course
    assert (course.pace, course.short is not None) == (pace, is_short)
    assert course.cost <= {"tactical": 600, "rapid": 1200}[pace]


def test_nothing_on_the_screen_depends_on_where_a_unit_hides():
    """One hiding place is on the path and in the open sight of it; the other is deep in the wood."""
    queries = [
        {"ask": "reach", "unit": FIRETEAM},
        {"ask": "route", "unit": FIRETEAM, "route": {"waypoints": [(1850, 950)]}},
        {"ask": "offers", "unit": FIRETEAM, "route": {"waypoints": [(1850, 950)]}},
        {"ask": "offers", "unit": FIRETEAM, "route": {"waypoints": [(1600, 1450)]}, "picked": "spot"},
        {"ask": "sight", "point": (1850, 900)},
        {"ask": "gap", "units": (FIRETEAM, "militia-band")},
        {"ask": "offers", "unit": "militia-band"},
    ]
    near, far = first_contact("18.5,9.5"), first_contact("21.5,5.5")
    for query in queries:
        assert ask(near, **query) == ask(far, **query)
    assert ask(near, **queries[-2]).gap is None
    assert ask(near, "army", **queries[-2]).gap != ask(far, "army", **queries[-2]).gap


def test_a_place_off_the_table_is_refused_with_a_reason():
    game = first_contact()
    assert drag(game, (2500, 100)).refusal.reason == "That is off the table."
    assert ask(game, ask="sight", point=(100, 2500)).refusal.reason == "That is off the table."


def test_an_enemy_out_of_sight_is_offered_with_the_reason():
    offers = ask(first_contact(), ask="offers", unit="marine-fireteam-1").offers
    assert [offer.refusal.rule for offer in offers if offer.target] == ["sight.units"]
