"""Tutorial progress, on a tutorial of two lessons and two tips."""

import pytest

import holotable
from holotable.engine.tutorial import coaching, scripted_reply
from tests.suite import kit

TUTORIAL = """
format = 1
game = "night-of-man"
title = "Two lessons"
turns = 2
boards = ["2"]
forces = [
  { side = "militia", units = [{ type = "mg", at = "2C4" }] },
  { side = "killers", units = [{ type = "meca", at = "2G11" }] },
]
goals = [{ text = "A draw.", when = "game-end", then = { win = "higher-score" } }]

[tutorial]
side = "militia"
draws = [21, 14, 15, 16, 1, 2, 3, 4]
lessons = [
  { then = { title = "Bid", say = "Bid high.", play = ["bid 21"], reply = ["bid 3"] } },
  { then = { title = "Discard", say = "Drop two.", play = ["no-draw", "discard 14", "discard 15"], reply = ["draw"] } },
  { when = "bid", if = [{ of = { count = "turn" }, at_least = 2 }], then = { title = "Late", say = "Bid again." } },
  { then = { title = "Free play", say = "Do as you like." } },
]
"""


@pytest.fixture
def game(tmp_path):
    (tmp_path / "tutorial.toml").write_text(TUTORIAL, encoding="utf-8")
    return holotable.new(tmp_path / "tutorial.toml", seed=1)


def lesson(game):
    coached = coaching(game, "militia")
    return coached and (coached.title, coached.number, coached.count, coached.play)


def test_lessons_advance_choice_by_choice_and_the_opponent_follows_the_script(game):
    assert lesson(game) == ("Bid", 1, 2, ["bid 21"])
    assert scripted_reply(game) is None
    game.play("bid 21")
    assert lesson(game) is None and coaching(game, "killers") is None
    assert scripted_reply(game) == "bid 3"
    game.play("bid 3")
    game.play("no-draw")
    assert lesson(game) == ("Discard", 2, 2, ["discard 14", "discard 15"])


def test_an_unexpected_choice_leaves_the_script_for_tips_and_undo_returns_to_it(game):
    for key in ("bid 21", "bid 3", "no-draw", "discard 16"):
        game.play(key)
    assert lesson(game) == ("Free play", 0, 2, [])
    game.undo()
    assert lesson(game)[0] == "Discard"


def test_off_the_script_the_opponent_thinks_for_itself(game):
    game.play("bid 14")
    assert scripted_reply(game) is None


def test_a_tip_waits_for_its_decision_and_condition(game):
    shown = {
        (game.view(None).turn, decision.kind == "bid", lesson(game)[0])
        for decision in kit.decisions(game, lambda game: game.decision.choices[-1])
        if decision.side == "militia"
    }
    assert shown == {(1, True, "Bid"), (1, False, "Free play"), (2, True, "Late"), (2, False, "Free play")}


def test_progress_survives_saving(game, tmp_path):
    for key in ("bid 21", "bid 3", "no-draw", "discard 14"):
        game.play(key)
    game.save(tmp_path / "game.json")
    assert lesson(holotable.load(tmp_path / "game.json")) == ("Discard", 2, 2, ["discard 15"])


@pytest.mark.parametrize("scenario", [each for each in kit.SCENARIOS if holotable.new(each).edition.scenario.tutorial])
def test_a_shipped_tutorial_can_be_followed_through_every_lesson_whatever_the_key(scenario):
    for seed in range(3):
        game, numbers = holotable.new(scenario, seed=seed), []
        while coached := coaching(game, game.edition.scenario.tutorial.side) or scripted_reply(game):
            if not isinstance(coached, str) and not coached.play:
                break
            numbers += [] if isinstance(coached, str) else [coached.number]
            game.play(coached if isinstance(coached, str) else coached.play[0])
        count = sum(bool(each.then.play) for each in game.edition.scenario.tutorial.lessons)
        assert set(numbers) == set(range(1, count + 1))
