"""Twins played through their runs without a server."""

import pytest

from tests.suite import kit

every_secret = pytest.mark.parametrize(
    ("game_id", "secret"), [(game, secret) for game in kit.GAMES for secret in kit.own(game, "twins").SECRETS]
)


def scenarios_of(game_id):
    return [each for each in kit.SCENARIOS if kit.game_of(each) == game_id]


def twins_of(game_id, secret):
    for scenario in scenarios_of(game_id):
        yield from kit.own(game_id, "twins").SECRETS[secret](scenario, 1)


def play_runs(twins, runs):
    """As at a server, the usual standing orders answer between the keys of a run."""
    for game, run in zip(twins.games, runs, strict=True):
        usual = game.rules.types.orders()
        for key in run:
            game.play(key)
            while game.decision and (answer := game.rules.standing_answer(game.table, game.decision, usual)):
                game.play(answer)
