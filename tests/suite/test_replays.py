"""Replays, branches, exports and take-backs, in every game."""

from functools import cache
from random import Random

import msgspec
import pytest

import holotable
from holotable.engine.catalog import ruleset
from holotable.engine.exporting import account_of, import_record
from holotable.engine.fairness import verify
from holotable.engine.luck import summarise
from holotable.engine.record import Event
from holotable.engine.replay import Replay
from holotable.engine.saving import encode_record
from tests.suite import kit
from tests.suite.twinning import every_secret, play_runs, twins_of

every_game = pytest.mark.parametrize("game_id", kit.GAMES)


@cache
def finished(game_id):
    """Its first scenario after the tutorial, between regulars. Tests must leave it as it is."""
    return kit.play_out(holotable.new(kit.ordinary(game_id), seed=5), holotable.bot("regular", seed=5).choose)


@kit.every_scenario
def test_every_frame_can_be_drawn_and_no_step_is_played(scenario, monkeypatch):
    with kit.playing(scenario, 41) as game:
        kit.play_on(game, kit.at_random(41), 60)
        if game.decision:
            game.resign(game.sides[0])
        monkeypatch.setattr(game.rules, "step", None)
        for seat, is_open in [(None, True), (None, False), (game.edition.seats[-1], False)]:
            replay = Replay(game, seat, is_open)
            views = [replay.view(frame) for frame in range(len(replay.frames))]
            assert all(isinstance(view, game.rules.types.view) for view in views)
            assert is_open or (views[-1], replay.events) == (game.view(seat), game.events(seat))
            assert (replay.frames[0].events, replay.frames[-1].events) == (0, len(replay.events))


@every_game
def test_a_frame_is_what_the_seat_saw_as_that_step_began(game_id, monkeypatch):
    rules, seen = ruleset(game_id), []
    seat, step = holotable.new(kit.ordinary(game_id)).sides[0], rules.step
    monkeypatch.setattr(rules, "step", lambda table: seen.append(kit.plain(rules.view(table, seat))) or step(table))
    game = holotable.new(kit.ordinary(game_id), seed=6)
    kit.play_on(game, kit.at_random(6), 200)
    replay = Replay(game, seat)
    assert len(replay.frames) > 5
    assert all(kit.plain(replay.view(n)) == seen[frame.step] for n, frame in enumerate(replay.frames[:-1]))


@every_game
def test_after_take_backs_each_frame_is_a_position_that_was_seen_with_that_log(game_id, monkeypatch):
    game, random, choose, seen = holotable.new(kit.ordinary(game_id), seed=6), Random(6), kit.at_random(6), []
    rules, seat, step = game.rules, game.sides[0], game.rules.step

    def noting(table):
        # A take-back runs its step again on another table, which nobody sees.
        if table is game.table:
            seen.append((len(game.events(seat)), kit.plain(game.view(seat))))
        return step(table)

    monkeypatch.setattr(rules, "step", noting)
    for number in range(5):
        places = [game.place for _ in zip(range(8 * number + 4), kit.decisions(game, choose), strict=False)]
        if game.decision:
            game.take_back(random.choice(places[:-1]), seed=number)
    game.renew_key()
    kit.play_on(game, choose, 10)
    replay = Replay(game, seat)
    assert len(replay.frames) > 5 and len(game.record.keys) > 1
    assert all((frame.events, kit.plain(replay.view(n))) in seen for n, frame in list(enumerate(replay.frames))[1:-1])


@every_game
def test_a_turn_that_is_taken_back_has_its_bookmarks_and_no_branch_from_the_present(game_id):
    game, choose = holotable.new(kit.ordinary(game_id), seed=6), kit.at_random(6)
    places = {}
    for _ in kit.decisions(game, choose):
        places.setdefault(game.rules.progress(game.table), game.place)
        if len(places) == 3:
            break
    (first, start), *_ = places.items()
    game.take_back(start)
    replay = Replay(game, game.sides[0])
    labels = [replay.progress(frame) for frame in range(len(replay.frames))]
    changes = [(frame, label) for frame, label in enumerate(labels) if labels[frame - 1 : frame] != [label]]
    assert [(each.frame, each.label) for each in replay.bookmarks()] == changes and len(changes) > 2
    assert game.rules.progress(replay.branch(len(labels) - 1).table) == first


@every_game
def test_with_everything_shown_a_secret_line_says_whose_it_was(game_id):
    game = holotable.new(kit.ordinary(game_id), seed=7)
    kit.play_on(game, kit.at_random(7), 10)
    # Some games have no secret line so early.
    for side in game.sides:
        game.table.log(Event("It is here.", "table.replay", to=side))
    game.resign(game.sides[0])
    shown = Replay(game, None, is_open=True).events
    assert [event for event in shown if not event.to] == game.events(None)
    for side, name in game.edition.sides.items():
        own = [f"To {name} only: {event.text}" for event in game.events(side) if event.to == side]
        assert [event.text for event in shown if event.to == side] == own


@every_game
def test_bookmarks_are_where_the_turn_changes(game_id):
    replay = Replay(finished(game_id), None)
    labels = [replay.progress(frame) for frame in range(len(replay.frames))]
    assert [(each.frame, each.label) for each in replay.bookmarks()] == [
        (labels.index(label), label) for label in dict.fromkeys(labels)
    ]


def looked_back(game, seat):
    """All that a seat can get of a running game. Twins need not share a key, so its hash counts as an id."""
    replay = Replay(game, seat)
    frames = range(len(replay.frames))
    account = {**msgspec.json.decode(account_of(game, seat)), "commitments": None}
    shown = [[frame.events for frame in replay.frames], replay.bookmarks(), [replay.view(n) for n in frames], account]
    branches = [encode_record(replay.branch(n, seed=n).record) for n in frames[-3:]] if seat else []
    return msgspec.json.encode([shown, branches])


def twins_after_their_runs(game_id, secret):
    for twins in twins_of(game_id, secret):
        for runs in twins.runs:
            play_runs(twins, runs)
        if twins.games[0].decision:
            yield twins


@every_secret
def test_twins_have_the_same_replay_export_and_branches(game_id, secret):
    differing = 0
    for twins in twins_after_their_runs(game_id, secret):
        for seat in (twins.seat, None):
            first, second = (looked_back(game, seat) for game in twins.games)
            assert first == second
        differing += twins.games[0].table.state != twins.games[1].table.state
    assert differing


@every_game
def test_with_everything_shown_twins_differ(game_id):
    def differ(twins):
        first, second = (game.rules.open_view(game.table, None) for game in twins.games)
        return first != second

    secrets = kit.own(game_id, "twins").SECRETS
    assert any(differ(twins) for secret in secrets for twins in twins_after_their_runs(game_id, secret))


@every_game
def test_a_running_game_shows_neither_everything_nor_its_key(game_id):
    game = holotable.new(kit.ordinary(game_id))
    kit.play_on(game, kit.at_random(7), 30)
    seat, (key,) = game.sides[0], game.record.keys
    with pytest.raises(holotable.IllegalChoice, match="only once the game is over"):
        Replay(game, seat, is_open=True)
    with pytest.raises(holotable.IllegalChoice, match="Only a player"):
        Replay(game, None).branch(0)
    branch = Replay(game, seat).branch(1)
    assert key.encode() not in account_of(game, seat) + encode_record(branch.record)
    assert branch.record.keys != Replay(game, seat).branch(1).record.keys


@every_game
def test_a_branch_of_a_finished_game_has_its_secrets_and_plays_on_to_a_sound_record(game_id):
    game = finished(game_id)
    before, replay = kit.history(game), Replay(game, None, is_open=True)
    frame = len(replay.frames) * 3 // 4
    branch = replay.branch(frame, seed=1)
    assert Replay(kit.play_out(branch, kit.at_random(1)), None, is_open=True).view(0) == replay.view(frame)
    assert not set(branch.record.keys) & set(game.record.keys)
    assert import_record(encode_record(branch.record)).result == branch.result
    assert kit.history(game) == before
    with pytest.raises(holotable.IllegalChoice, match="over there"):
        replay.branch(len(replay.frames) - 1)


@pytest.mark.parametrize("scenario", [each for each in kit.SCENARIOS if kit.is_tutorial(each)])
def test_a_branch_of_a_tutorial_leaves_its_script_behind(scenario):
    game = holotable.new(scenario, seed=1)
    assert game.edition.script
    branch = Replay(game, game.sides[0]).branch(0)
    assert branch.edition.scenario.tutorial is None and not branch.edition.script


@every_game
def test_an_exported_record_comes_back_whole(game_id):
    game = finished(game_id)
    assert kit.history(import_record(encode_record(game.record))) == kit.history(game)


@every_game
def test_luck_counts_both_sides_and_each_trial_is_among_its_possibilities(game_id):
    game = finished(game_id)
    trials = [t for event in Replay(game, None, True).events for t in game.rules.trials(game.edition.world, event)]
    assert all(trial.got in trial.among for trial in trials)
    assert 10 < len(trials) <= verify(game.record).draws
    assert all(luck.tallies and 0.0001 < luck.percentile < 0.9999 for luck in summarise(trials, game.sides))


@kit.every_scenario
def test_take_backs_return_to_the_decision_and_leave_a_record_that_loads_and_verifies(scenario):
    with kit.playing(scenario, 42) as game:
        random, choose, earlier = Random(42), kit.at_random(42), []
        for number in range(4):
            for _ in zip(range(12), kit.decisions(game, choose), strict=False):
                earlier.append((game.place, kit.position(game)))
            if game.decision is None:
                break
            place, position = random.choice(earlier[:-1])
            log = game.events(None)
            game.take_back(place, seed=number)
            assert kit.position(game) == position == kit.position(game.copy())
            assert game.events(None)[:-1] == log and game.events(None)[-1].rule == "table.take-back"
            assert not game.can_undo
        assert len(verify(game.record, len(game.edition.script)).hashes) == len(set(game.record.keys)) > 1
        assert kit.position(import_record(encode_record(game.record))) == kit.position(game)
