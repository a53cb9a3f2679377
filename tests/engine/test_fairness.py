"""Take-backs, and checking a record's dice."""

import hashlib
import json

import pytest

import holotable
from holotable.engine.errors import Fault
from holotable.engine.exporting import account_of, import_record
from holotable.engine.fairness import verify
from holotable.engine.luck import Trial, summarise
from holotable.engine.saving import encode_record, read_record
from tests.suite import kit

SCENARIO = "night-of-man/the-warehouse"
COIN = (0, 1)


def at_a_draw():
    game = holotable.new(SCENARIO, seed=2)
    next(decision for decision in kit.decisions(game, kit.at_random(2)) if decision.kind == "draw")
    return game


@pytest.fixture
def taken_back():
    game = at_a_draw()
    place = game.place
    game.play("draw")
    game.take_back(place, seed=1)
    return kit.play_out(game, kit.at_random(3))


def draws_of(game):
    return [draw for step in game.record.steps for entry in step.entries for draw in entry.draws]


def test_after_a_take_back_the_same_choice_draws_afresh():
    game = at_a_draw()
    place, side, hands = game.place, game.decision.side, set()
    for seed in range(8):
        game.play("draw")
        assert not game.can_undo
        hands.add(tuple(game.view(side).hands[side].cards))
        game.take_back(place, seed)
    assert len(hands) > 4


def test_a_take_back_only_adds_to_the_record():
    game = at_a_draw()
    place = game.place
    game.play("draw")
    steps, keys = kit.plain(game.record.steps), [*game.record.keys]
    game.take_back(place)
    assert (kit.plain(game.record.steps[:-1]), game.record.keys[:-1]) == (steps, keys)
    assert all("By agreement" in game.events(side)[-1].text for side in (*game.sides, None))


@pytest.mark.parametrize("place", [(0, 1), (1, 0), (1, 99), (99, 1), (-1, 1), None])
def test_a_take_back_to_where_no_choice_was_made_changes_nothing(place):
    game = at_a_draw()
    before = kit.history(game)
    with pytest.raises(holotable.IllegalChoice, match="No choice"):
        game.take_back(place or game.place)
    assert kit.history(game) == before


def test_a_finished_game_cannot_be_taken_back(taken_back):
    with pytest.raises(holotable.IllegalChoice, match="over"):
        taken_back.take_back((1, 1))


def test_a_forfeit_is_told_apart_from_resigning_and_is_kept():
    game = at_a_draw()
    game.resign("killers", forfeit=True)
    assert import_record(encode_record(game.record)).result.reason == "Killers forfeited on time."


def test_the_first_draw_is_as_documented():
    game = at_a_draw()
    key, first = bytes.fromhex(game.record.keys[0]), draws_of(game)[0]
    digest = hashlib.blake2b(bytes(8), key=key, digest_size=8).digest()
    assert first.got == int.from_bytes(digest) % first.among
    verdict = verify(game.record, shown=[f" {hashlib.sha256(key).hexdigest().upper()} "])
    assert verdict.draws == len(draws_of(game))


def drawing(data, step=0):
    """The entries with draws, from a step on."""
    return [entry for each in data["steps"][step:] for entry in each["entries"] if entry["draws"]]


def rekeying(data):
    return next(n for n, step in enumerate(data["steps"]) if any("rekeyed" in entry for entry in step["entries"]))


def other_card(entry):
    among, got = entry["draws"][0]
    entry["draws"][0] = [among, (got + 1) % among]


def old_key_again(data):
    data["steps"][rekeying(data)]["entries"][-2:] = [{"events": [], "draws": [], "rekeyed": 0}]


FORGERIES = {
    "a draw": (lambda data: other_card(drawing(data)[-1]), "gives"),
    "a draw that was taken back": (lambda data: other_card(drawing(data, rekeying(data) - 1)[0]), "gives"),
    "a dropped draw": (lambda data: drawing(data)[0]["draws"].pop(), "skipped"),
    "a skipped draw": (lambda data: data["steps"][-3].update(counter=data["steps"][-3]["counter"] + 1), "skipped"),
    "a draw among nothing": (lambda data: drawing(data)[0]["draws"].insert(0, [0, 0]), "No draw gives"),
    "a key": (lambda data: data["keys"].__setitem__(1, "0" * 64), "hashes"),
    "the old key after a take-back": (old_key_again, "new key"),
}


@pytest.mark.parametrize("name", FORGERIES)
def test_a_forged_record_is_found_out(taken_back, name):
    forge, cause = FORGERIES[name]
    data = json.loads(encode_record(taken_back.record))
    verify(read_record(json.dumps(data))[1])
    forge(data)
    with pytest.raises(Fault, match=cause):
        import_record(json.dumps(data).encode())


def test_a_whole_other_game_does_not_match_the_hash_from_the_start(taken_back):
    shown = verify(taken_back.record).hashes[0]
    with pytest.raises(Fault, match="not the key"):
        verify(holotable.new(SCENARIO, seed=9).record, shown=[shown])


def test_an_unfinished_record_is_imported_under_a_key_that_its_file_does_not_hold():
    game = at_a_draw()
    imported = import_record(encode_record(game.record))
    assert kit.position(imported) == kit.position(game)
    assert imported.table.chance.key.hex() not in game.record.keys


def test_an_account_is_refused_as_a_record_with_the_reason():
    with pytest.raises(Fault, match="account of a running match"):
        import_record(account_of(at_a_draw(), "militia"))


def test_luck_is_the_share_of_games_that_would_have_gone_worse():
    # 60 heads in 100 is two standard deviations up.
    flips = [Trial("a", "Heads", int(n < 60), COIN) for n in range(100)]
    dice = [Trial("b", "Dice", face, (1, 2, 3, 4, 5, 6)) for face in (1, 6)]
    sure = [Trial("c", "Sure things", 1, (1, 1))]
    lucky, even, idle = summarise(flips + dice + sure, "abc")
    assert lucky.percentile == pytest.approx(0.977, abs=0.001) == lucky.tallies[0].percentile
    assert (lucky.tallies[0].got, lucky.tallies[0].expected, lucky.tallies[0].is_count) == (60, 50, True)
    assert (even.percentile, even.tallies[0].expected, even.tallies[0].is_count) == (0.5, 7, False)
    assert (idle.percentile, idle.tallies) == (0.5, [])
