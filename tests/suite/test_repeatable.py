"""Points 2 and 3: the same seed and choices give the same game, however it is run, copied or stored."""

import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest

import holotable
from tests.suite import kit


def fingerprints():
    games = [kit.play_out(kit.new(scenario, 11), kit.at_random(11)) for scenario in kit.SCENARIOS]
    return [sha256(kit.history(game)).hexdigest() for game in games]


def test_other_processes_with_other_hash_seeds_write_the_same_records():
    script = "from tests.suite.test_repeatable import fingerprints; print(*fingerprints())"
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    elsewhere = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        text=True,
    )
    assert elsewhere.split() == fingerprints()


@kit.every_scenario
def test_a_game_decoded_afresh_again_and_again_writes_the_same_record(scenario):
    with kit.playing(scenario, 12) as game:
        afresh, choose = game.copy(), kit.eagerly(12)
        played = 0
        while game.decision:
            for key in kit.play_on(game, choose, kit.gap(1, played)):
                afresh.play(key)
                played += 1
            afresh = afresh.copy()
        assert kit.history(afresh) == kit.history(game)


@kit.every_scenario
def test_a_playout_ends_as_the_recorded_game_does(scenario):
    with kit.playing(scenario, 14) as game:
        playout = holotable.new(scenario, seed=14, options=game.edition.setup.options, record=False)
        for key in kit.play_on(game, kit.at_random(14), kit.MOST_DECISIONS):
            playout.play(key)
        assert kit.position(playout) == kit.position(game)


def save_and_load(game, folder):
    game.save(folder / "game.json")
    return holotable.load(folder / "game.json")


@kit.every_scenario
@pytest.mark.parametrize(
    ("duplicate", "every"), [(lambda game, _: game.copy(), 7), (save_and_load, 61)], ids=["copy", "save-and-load"]
)
def test_a_duplicate_continues_identically_and_leaves_the_original_alone(scenario, duplicate, every, tmp_path):
    with kit.playing(scenario, 15) as game:
        choose, played = kit.at_random(15), 0
        while game.decision:
            before = kit.position(game), kit.history(game)
            other = duplicate(game, tmp_path)
            assert (kit.position(other), kit.history(other)) == before
            keys = kit.play_on(other, choose, kit.gap(every, played))
            played += len(keys)
            assert (kit.position(game), kit.history(game)) == before
            for key in keys:
                game.play(key)
            assert kit.history(game) == kit.history(other)
        assert duplicate(game, tmp_path).result == game.result
