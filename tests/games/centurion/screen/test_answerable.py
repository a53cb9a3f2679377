"""Whatever the position, the screen is given a way to answer, and what it is given can be played."""

from random import Random

import pytest

import holotable
from holotable.engine.tutorial import coaching, scripted_reply
from holotable.games.centurion.screen.orders import Orders
from tests.games.centurion.screen.staging import ask

TURNS = 3


def clicks(game, random):
    """The keys of something that the screen offers now."""
    aids = game.rules.aids(game.table, game.decision)
    if aids.mode in ("buy", "pick"):
        assert [offer.choices for offer in aids.offers] == [[choice.key] for choice in game.decision.choices]
        assert aids.mode == "buy" or sum(offer.is_advised for offer in aids.offers) == 1
        return random.choice(aids.offers).choices
    unit = random.choice(aids.actors)
    if aids.mode == "declare":
        draft = ask(game, "declaration", draft=[], unit=unit).declaration
        settings = [setting for battery in draft.batteries for setting in battery.settings]
        return ask(game, "declaration", draft=random.choice(settings).keys).declaration.orders[0].choices
    reach = ask(game, "reach", unit=unit).reach
    ends = [end for end in reach.ends if end.is_safe] or reach.ends
    if not ends or (reach.offers and random.random() < 0.3):
        return random.choice(reach.offers).choices
    course = ask(game, "course", unit=unit, hex=random.choice(ends).hex).course
    return course.keys + random.choice(course.arrivals).keys


@pytest.mark.parametrize("title", ["contact-on-the-range", "house-to-house"])
def test_a_battle_can_be_played_from_what_the_screen_is_offered(title):
    game, random = holotable.new(f"centurion/{title}", seed=3), Random(3)
    while game.decision and game.table.state.turn <= TURNS:
        seat = game.decision.seat
        for key in clicks(game, random):
            seen = len(game.events(None))
            game.play(key)
            is_upset = any(event.cue and event.cue.kind in ("test", "harm") for event in game.events(None)[seen:])
            if is_upset or not game.decision or game.decision.seat != seat:
                break
    assert any(event.rule == "fire.roll" for event in game.events(None))


def test_the_tutorial_runs_as_written_and_leaves_widowed_armor_but_no_win():
    game = holotable.new("centurion/brakes-and-barrels", seed=1)
    while game.table.state.turn < 4:
        lesson = coaching(game, "renegade")
        ordered = game.rules.standing_answer(game.table, game.decision, Orders(resolution="auto"))
        game.play(scripted_reply(game) or ordered or lesson.play[0])
    assert game.result is None and coaching(game, "renegade").title == "Widowed armor"
    fallen = [event.cue for event in game.events(None) if event.rule == "damage.widow"]
    assert [len(cue.marked) for cue in fallen if cue.unit.id == "A1"] == [11]
