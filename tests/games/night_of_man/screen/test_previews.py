"""The chance of winning an assault, against every way that the rules play it out."""

from math import comb

import pytest

from tests.games.night_of_man.kit import BOARD, position

# The Militia's Move card is no Hit, so 30 of the other 49 cards with values score in an assault.
MOVE, UNSEEN, SCORING = 32, 49, 30


def charge(units, **setting):
    """The preview of the first unit's step into C3."""
    plans = position(units, militia=str(MOVE), **setting).game.plans()
    return next(plan.preview for plan in plans if plan.ending == "assault" and f"step {BOARD}C3" in plan.choices)


def fought(units, draws):
    scene = position(units, militia=str(MOVE), draws=", ".join(draws))
    scene.play(f"play {MOVE} move", "step C3")
    while scene.kind in ("hit", "retreat", "retreat-order"):
        scene.play(scene.keys[0])
    return scene


def drawing(hits, cards, size, scoring):
    return comb(scoring, hits) * comb(size - scoring, cards - hits) / comb(size, cards)


@pytest.mark.parametrize(
    ("units", "cards"),
    [
        ("infantry B3, meca C3", 2),
        ("infantry B3, meca C3 shaken", 2),
        ("abrams B3 se, meca C3 reduced", 3),
        ("abrams B3 se, meca C3 shaken, meca C3 shaken", 3),
        ("infantry B3, destroyer C3 shaken, meca C3", 2),
    ],
)
def test_the_chance_of_taking_the_square_is_that_of_the_draws_which_take_it(units, cards):
    expected = 0
    for dealt in range(cards + 1):
        first = ["hit"] * dealt + ["blank"] * (cards - dealt)
        reply = fought(units, first).drawn - cards
        for taken in range(reply + 1):
            if fought(units, first + ["hit"] * taken).at(units.split()[0]) == "C3":
                chance = drawing(taken, reply, UNSEEN - cards, SCORING - dealt)
                expected += drawing(dealt, cards, UNSEEN, SCORING) * chance
    preview = charge(units)
    assert (preview.caption, preview.chance) == ("to take the square", pytest.approx(expected))


@pytest.mark.parametrize(
    "units",
    [
        pytest.param("infantry B3, meca C3 shaken, handler C3 shaken", id="the owner's choice sets the reply"),
        pytest.param("infantry B3, handler C3, spiderbot C3", id="a Spiderbot falls with its Handler"),
    ],
)
def test_no_chance_of_the_square_is_given_where_it_would_be_a_guess(units):
    assert charge(units).caption == "at least one hit"


def test_countermeasures_are_previewed_as_a_card_less_for_the_enemy():
    scene = position("infantry B3, meca C3", militia=str(MOVE), killers="countermeasures")
    scene.play(f"play {MOVE} move", "step C3")
    aids = scene.game.rules.aids(scene.game.table, scene.game.decision)
    before, after = aids.preview, aids.offers[0].preview
    assert (before.sums[1].total, after.sums[1].total, after.caption) == (2, 1, "to hold the square")
    assert after.chance > before.chance


def test_an_inspirational_unit_on_its_way_counts_for_the_friend_that_it_joins():
    scene = position("infantry B3, jack F3, meca C3", militia="command-ops, move, move")
    scene.play("play command-ops", "play move", "move infantry", "step C3")
    preview = next(plan.preview for plan in scene.game.plans() if plan.ending == "assault")
    assert preview.sums[0].total == (1 + 1 + 1) + 1
