import pytest

import holotable
from holotable.engine.tutorial import coaching
from holotable.server.match import Match
from holotable.server.seats import HUMAN, Seat, Settings


@pytest.mark.parametrize("seed", range(5))
def test_offers_alone_follow_every_lesson_to_a_win_whatever_is_left_to_chance(seed):
    game = holotable.new("human-interface/service-entrance", seed=seed)
    match, titles = Match("tutorial", game, {"squad": Seat(HUMAN)}, Settings(quick=True, paced=False)), []
    while lesson := coaching(game, "squad"):
        titles.append(lesson.title)
        fitting = [plan.choices for plan in game.plans() if plan.choices == lesson.play[: len(plan.choices)]]
        first, *then = max(fitting, key=len)
        match.choose("squad", match.seats["squad"].version, first, then)
    assert game.result.winner == "squad"
    taught = ["Move, and doors", "A direct hack", "Dodge", "An aimed shot"]
    assert [title for title in dict.fromkeys(titles) if title in taught] == taught
    assert any("Terminal cancels TAC" in event.text and "Dodge" in event.text for event in game.events("squad"))
