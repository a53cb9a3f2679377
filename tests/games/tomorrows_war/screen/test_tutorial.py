import pytest

import holotable
from holotable.engine.tutorial import coaching, scripted_reply

# Specification, part 5: move, reaction test, comparing dice, first aid, overwatch, Spot.
TAUGHT = ["move.infantry", "reaction.test", "defence.compare", "aid.roll", "overwatch.test", "sensor.spot-roll"]
# What the lessons say has happened.
TOLD = [
    "Army conscript squad wins its reaction test",
    "1 hit on Marine fireteam 1",
    "the figure is lightly wounded",
    "Army conscript squad is Pinned",
    "Army conscript squad loses its reaction test",
    "Militia band is spotted",
]


@pytest.mark.parametrize("seed", range(3))
def test_the_lessons_teach_their_rules_in_order_and_win_whatever_the_seed(seed):
    game = holotable.new("tomorrows-war/first-contact", seed=seed)
    while game.decision:
        game.play(scripted_reply(game) or coaching(game, "marines").play[0])
    events = game.events("marines")
    rules, text = [event.rule for event in events], " ".join(event.text for event in events)
    assert sorted(TAUGHT, key=rules.index) == TAUGHT
    assert sorted(TOLD, key=text.index) == TOLD
    assert game.result.winner == "marines"
