import pytest

import holotable
from holotable.engine.tutorial import coaching, scripted_reply

# Specification, part 5: what the two guided turns teach, and how the third opens.
TAUGHT = [
    "turn.bid",
    "action.move",
    "opfire.trigger",
    "reaction.light-wounds",
    "opfire.stop",
    "turn.end-count",
    "reserve.near",
    "action.rally",
    "power.explosive-rounds",
    "mass.who",
    "assault.timing",
]


@pytest.mark.parametrize("seed", range(3))
def test_the_script_teaches_its_rules_in_order_whatever_the_seed(seed):
    game = holotable.new("night-of-man/first-contact", seed=seed)
    while key := scripted_reply(game) or next(iter(getattr(coaching(game, "militia"), "play", ())), None):
        game.play(key)
    rules = [event.rule for event in game.events("militia")]
    assert sorted(TAUGHT, key=rules.index) == TAUGHT
    view = game.view("militia")
    assert view.turn == 3
    assert [objective.claimed_by for objective in view.objectives] == ["militia"]
