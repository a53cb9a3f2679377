"""Point 4: nothing that a side is shown, nor any sample, tells twins apart."""

from itertools import groupby
from random import Random

import msgspec
import pytest

import holotable
from holotable.bots.catalog import BOTS
from holotable.server.match import Match
from holotable.server.seats import HUMAN, SPECTATOR, Seat, Settings
from tests.suite import kit

LEAKS = [(game, leak) for game in kit.GAMES for leak in kit.own(game, "twins").LEAKS]
SECRETS = [(game, secret) for game in kit.GAMES for secret in kit.own(game, "twins").SECRETS]
SHORT_SEARCH = 150


def served(game):
    seats = {name: Seat(HUMAN) for name in (*game.edition.seats, SPECTATOR)}
    return Match("twin", game, seats, Settings(quick=False, paced=False))


def documents(match, seat):
    """Twins need not share a chance key, so its hash counts as an id."""
    return [msgspec.structs.replace(match.document(name, 0), commitments=[]) for name in (seat, SPECTATOR)]


def messages(match, seat, keys):
    """Each different document that the seat and a spectator get during a run, with its version."""
    sent = [documents(match, seat)]
    for key in keys:
        mover = match.waiting_for
        match.choose(mover, match.seats[mover].version, key, [])
        sent.append(documents(match, seat))
    return [each for each, _ in groupby(sent)]


def knowledge(game, seat, number):
    known = {"answers": kit.answers(game, seat, Random(number))}
    if game.decision and game.decision.seat == seat:
        sample = game.sample(number)
        known["sample"] = kit.position(sample)
        kit.play_on(sample, kit.at_random(number), 10)
        known["sample later"] = kit.position(sample), [sample.events(side) for side in game.sides]
        if number % 8 == 0:
            known["plans"] = game.plans()
    return msgspec.json.encode(known)


def compare(twins):
    """Returns whether the two games really differed."""
    matches, seat, differed = [served(game) for game in twins.games], twins.seat, False
    for number, runs in enumerate([([], []), *twins.runs]):
        assert matches[0].waiting_for == matches[1].waiting_for
        first, second = (messages(match, seat, run) for match, run in zip(matches, runs, strict=True))
        assert first == second
        assert knowledge(twins.games[0], seat, number) == knowledge(twins.games[1], seat, number)
        differed |= twins.games[0].table.state != twins.games[1].table.state
    return differed


def compare_all(game_id, secret, seeds):
    make, differing = kit.own(game_id, "twins").SECRETS[secret], 0
    for seed in seeds:
        for scenario in [each for each in kit.SCENARIOS if kit.game_of(each) == game_id]:
            with kit.playing(scenario, seed):
                differing += sum(map(compare, make(scenario, seed)))
    return differing


@pytest.mark.parametrize(("game_id", "secret"), SECRETS)
def test_twins_look_alike(game_id, secret):
    assert compare_all(game_id, secret, range(2)) >= 2


@pytest.mark.parametrize(("game_id", "leak"), LEAKS)
def test_a_planted_leak_tells_twins_apart(game_id, leak, monkeypatch):
    secret, plant = kit.own(game_id, "twins").LEAKS[leak]
    kit.expect_a_difference(monkeypatch)
    plant(monkeypatch)
    with pytest.raises(AssertionError) as failure:
        compare_all(game_id, secret, range(10))
    assert failure.traceback[-1].name == "compare"


@pytest.mark.parametrize(("game_id", "secret"), SECRETS)
def test_each_kind_of_secret_has_a_planted_leak(game_id, secret):
    assert secret in [kind for kind, _ in kit.own(game_id, "twins").LEAKS.values()]


@kit.every_scenario
def test_a_sample_keeps_the_view_and_choices_and_stays_sound(scenario):
    with kit.playing(scenario, 21) as game:
        for number, decision in enumerate(kit.decisions(game, kit.at_random(21), every=5)):
            sample = game.sample(number)
            assert sample.view(decision.seat) == game.view(decision.seat)
            assert sample.view(None) == game.view(None)
            everyone = [*game.edition.seats, None]
            assert game.rules.views(game.table, everyone) == [game.view(seat) for seat in everyone]
            assert kit.plain(kit.help_shown(sample)) == kit.plain(kit.help_shown(game))
            assert not any(sample.events(side) for side in game.sides)
            assert kit.position(sample.copy()) == kit.position(sample)
            kit.play_on(sample, kit.at_random(number), 12)
            game.rules.audit(game.edition.world, game.edition.decode_state(sample._history().steps[-1].state))


@kit.every_scenario
@pytest.mark.parametrize("name", BOTS)
def test_a_bot_chooses_the_same_in_a_game_and_in_its_sample(scenario, name, monkeypatch):
    with kit.playing(scenario, 22) as game:
        levels = game.rules.levels
        monkeypatch.setitem(levels, "veteran", msgspec.structs.replace(levels["veteran"], work=SHORT_SEARCH))
        for number, _ in enumerate(kit.decisions(game, kit.at_random(22), every=9)):
            before = kit.position(game)
            choice = holotable.bot(name, seed=number).choose(game)
            assert kit.position(game) == before
            # A playout cannot be sampled, so there the veteran does not search.
            sample = game.sample(number, record=name == "veteran" or number % 2 == 0)
            assert str(holotable.bot(name, seed=number).choose(sample)) == str(choice)
            sample.play(choice)
