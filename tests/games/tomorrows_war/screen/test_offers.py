"""What the screen offers can be played, and comes out as it was shown."""

from random import Random

import msgspec
import pytest

import holotable
from holotable.games.tomorrows_war.screen.queries import Query

SCENARIOS = [name for name in holotable.scenarios() if name.startswith("tomorrows-war/")]
TRIES = 60


def ask(game, **query):
    decision = game.decision
    return game.rules.answer(game.table, decision.seat, decision, msgspec.convert(query, Query))


def any_route(game, unit, random):
    own = game.table.units[unit]
    x, y = (own.spots or game.table.units[own.carrier or unit].spots or [(1200, 1200)])[0]
    width, height = game.table.world.size
    far = 300 if own.carrier else 900

    def nearby():
        return min(max(x + random.randint(-far, far), 0), width), min(max(y + random.randint(-far, far), 0), height)

    route = {"waypoints": [nearby() for _ in range(random.choice([1, 1, 2]))]}
    route["sneak"] = len(route["waypoints"]) == 1 and random.random() < 0.3
    if not own.figures and random.random() < 0.3:
        route["facing"] = random.randrange(360)
    return route


def any_offer(game, random):
    """As a player would come by one. None if the unit picked has nothing to offer."""
    aids = game.rules.aids(game.table, game.decision)
    if not aids.actors or random.random() < 0.05:
        return random.choice(aids.buttons) if aids.buttons else None
    unit = random.choice(aids.actors)
    route = any_route(game, unit, random) if random.random() < 0.6 else None
    query = {"ask": "offers", "unit": unit, "route": route, "noe": random.random() < 0.5}
    if not (legal := [offer for offer in ask(game, **query).offers if not offer.refusal]):
        return None
    return random.choice(
        [offer for offer in ask(game, **query, picked=random.choice(legal).id).offers if offer.choices]
    )


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_offer_is_accepted_and_makes_the_move_that_was_drawn(scenario):
    game, random, moves = holotable.new(scenario, seed=5), Random(5), 0
    for _ in range(TRIES):
        if game.decision is None:
            break
        if not (offer := any_offer(game, random)):
            continue
        seat, kind = game.decision.seat, game.decision.kind
        for key in offer.choices:
            assert game.decision.seat == seat
            if key == "go" and offer.course:
                move, moves = game.table.action.move, moves + 1
                assert (move.path, move.facing, move.cost) == (
                    offer.course.path,
                    offer.course.facing,
                    offer.course.cost,
                )
                assert tuple(track[-1] for track in move.tracks) == offer.course.spots
            game.play(key)
        assert kind != "activate" or game.decision is None or game.decision.kind not in ("order", "path")
    assert moves


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_shot_that_nobody_answers_throws_the_pools_that_were_shown(scenario):
    game, random, shots = holotable.new(scenario, seed=6), Random(6), 0
    while game.decision and shots < 4:
        offer = any_offer(game, random) if game.decision.kind == "activate" and len(game.decision.choices) > 1 else None
        if not offer:
            game.play(game.decision.choices[-1 if game.decision.kind != "activate" else 0])
            continue
        seat, before = game.decision.seat, len(game.events(game.decision.seat))
        for key in offer.choices:
            game.play(key)
        while game.decision and game.decision.kind == "react":
            game.play("done")
        events = game.events(seat)[before:]
        volleys = [event.cue for event in events if event.cue and event.cue.kind == "volley"]
        is_cut_short = any(event.rule in ("house.barred", "hidden.effect") for event in events)
        if offer.id.startswith("shoot") and len(volleys) == len(offer.previews) and not is_cut_short:
            shots += 1
            thrown = [(each.die, len(each.faces)) for each in volleys[0].throws]
            assert thrown == [(each.die, each.count) for each in offer.previews[0].dice]
    assert shots
