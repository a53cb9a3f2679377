"""Point 1: play ends, offers sound lists and conserves what is in the box. `--soak N` plays N random games."""

import pytest

from tests.suite import kit

BATCH = 50
WAYS_OF_PASSING = {"pass", "done", "decline", "stop"}


def pytest_generate_tests(metafunc):
    if "seeds" in metafunc.fixturenames:
        games, count = kit.SOAK or len(kit.SCENARIOS), len(kit.SCENARIOS)
        shares = {scenario: range(number, games, count) for number, scenario in enumerate(kit.SCENARIOS)}
        batches = [
            pytest.param(scenario, seeds[first : first + BATCH], id=f"{scenario}-from-{seeds[first]}")
            for scenario, seeds in shares.items()
            for first in range(0, len(seeds), BATCH)
        ]
        metafunc.parametrize(("scenario", "seeds"), batches)


def never_passing(seed):
    choose = kit.at_random(seed)

    def never_pass(game):
        while str(choice := choose(game)) in WAYS_OF_PASSING:
            if all(str(other) in WAYS_OF_PASSING for other in game.decision.choices):
                break
        return choice

    return never_pass


def check_whole_game(game, choose):
    rules, edition = game.rules, game.edition
    for decision in kit.decisions(game, choose):
        keys = [str(choice) for choice in decision.choices]
        assert keys and all(keys)
        assert len(set(keys)) == len(keys), keys
        assert decision.side in game.sides and decision.seat in edition.seats
        assert game.result is None
    for step in game.record.steps:
        rules.audit(edition.world, edition.decode_state(step.state))
    assert game.result.winner in (*game.sides, "opfor", None)
    assert set(game.result.scores) >= set(game.sides)
    cited = {event.rule for step in game.record.steps for entry in step.entries for event in entry.events}
    assert cited <= set(rules.reference)


def test_random_play_ends(scenario, seeds):
    for seed in seeds:
        with kit.playing(scenario, seed) as game:
            check_whole_game(game, kit.at_random(seed))


@kit.every_scenario
@pytest.mark.parametrize(
    "player",
    [
        pytest.param(lambda seed: lambda game: game.decision.choices[0], id="first"),
        pytest.param(lambda seed: lambda game: game.decision.choices[-1], id="last"),
        pytest.param(never_passing, id="never-passing"),
    ],
)
def test_stubborn_play_ends(scenario, player):
    for seed in kit.seeds():
        with kit.playing(scenario, seed) as game:
            check_whole_game(game, player(seed))
