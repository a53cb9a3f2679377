"""`holotable check` on the record and the account of a match."""

import json

import pytest

import holotable
from holotable.cli.checking import check_file
from holotable.engine.chance import commitment, key_from
from holotable.engine.exporting import account_of
from tests.suite import kit

SHOWN = commitment(key_from(4))


@pytest.fixture
def game():
    return kit.play_out(holotable.new("night-of-man/the-warehouse", seed=4), kit.at_random(4))


def test_the_dice_of_a_finished_record_are_verified_against_the_hash(game, tmp_path, capsys):
    game.save(tmp_path / "game.json")
    check_file(tmp_path / "game.json", [SHOWN])
    draws = sum(len(entry.draws) for step in game.record.steps for entry in step.entries)
    assert capsys.readouterr().out.splitlines()[1:] == [
        f"Every draw follows from its key: {draws} checked.",
        f"Hash of the first key: {SHOWN}",
        "That is the hash you gave.",
    ]
    with pytest.raises(holotable.BadFile, match="not the key whose hash was shown"):
        check_file(tmp_path / "game.json", ["0" * 64])


def test_a_changed_draw_is_named_by_its_place(game, tmp_path):
    game.save(path := tmp_path / "game.json")
    data = json.loads(path.read_text(encoding="utf-8"))
    number, step = next(each for each in enumerate(data["steps"]) if each[1]["entries"][0]["draws"])
    draw = step["entries"][0]["draws"][0]
    draw[1] = (draw[1] + 1) % draw[0]
    path.write_text(json.dumps(data), encoding="utf-8")
    with pytest.raises(holotable.BadFile, match=rf"steps\[{number}\]\.entries\[0\]\.draws"):
        check_file(path)


def test_an_account_gives_the_hash_to_keep(tmp_path, capsys):
    (path := tmp_path / "game.json").write_bytes(account_of(holotable.new("night-of-man/the-warehouse", 4), "killers"))
    check_file(path)
    assert SHOWN in capsys.readouterr().out
    with pytest.raises(holotable.BadFile, match="Only the record"):
        check_file(path, [SHOWN])
