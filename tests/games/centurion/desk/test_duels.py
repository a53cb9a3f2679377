"""The designer's scenarios for the lab."""

import json

import pytest

import holotable
from holotable.engine import documents
from holotable.engine.chance import key_from
from holotable.engine.game import start
from holotable.games.centurion.desk.duels import duels
from tests.games.centurion.desk.blueprints import EXAMPLE, hull

SCOUT_CAR = hull(["25mm"], drive="ground", engine=200, title='The "Scout" \N{CJK UNIFIED IDEOGRAPH-8ECA}' * 4)


def games(design):
    found = duels(documents.parse(json.dumps(design)))
    brought = [json.dumps(each) for each in found.documents]
    return [
        start(documents.edition_for(None, (file.name, file.text), {}, brought), key_from(1)) for file in found.files
    ]


@pytest.mark.parametrize("design", [EXAMPLE, {**EXAMPLE, "side": "tog", "engine_price": 500}, SCOUT_CAR])
def test_the_design_meets_three_stock_vehicles_at_about_equal_points(design):
    opponents = set()
    for game in games(design):
        own, theirs = game.table.forces.values()
        assert all(unit.name.startswith(design["title"]) for unit in own)
        points = [sum(unit.price for unit in force) for force in (own, theirs)]
        assert min(points) >= 0.85 * max(points)
        opponents |= {unit.type for unit in theirs}
    assert len(opponents) == 3


def test_in_a_duel_the_computer_fights():
    game, bot = games(EXAMPLE)[0], holotable.bot("regular", seed=1)
    while game.decision and game.table.state.turn < 4:
        game.play(bot.choose(game))
    assert {event.side for event in game.events(None) if event.rule == "fire.roll"} == {"renegade", "tog"}


def test_an_illegal_design_gets_no_duel():
    with pytest.raises(holotable.HolotableError, match=r"build\.engine"):
        games({**EXAMPLE, "engine": 300})
