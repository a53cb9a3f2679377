"""Point 5: an illegal choice is refused with its rule and changes nothing; undo never crosses a seal."""

from random import Random

import pytest

import holotable
from tests.suite import kit

NONSENSE = ["", " ", "?", "0", "\x00", "é" * 5000]


def wrong_keys(decision, earlier, random):
    """Keys that were right at other times, and near misses of those that are right now."""
    listed = [str(choice) for choice in decision.choices]
    words, others = random.choice(listed).split(), random.choice(earlier).split()
    tried = [
        random.choice(NONSENSE),
        *random.choices(earlier, k=3),
        " ".join(words[:-1]),
        " ".join([*words[:-1], others[-1]]),
        " ".join([others[0], *words[1:]]),
    ]
    return [key for key in tried if key not in listed]


@kit.every_scenario
def test_an_illegal_choice_is_refused_with_its_rule_and_changes_nothing(scenario):
    with kit.playing(scenario, 31) as game:
        random, earlier = Random(31), []
        for decision in kit.decisions(game, kit.at_random(31), every=2):
            earlier.append(str(random.choice(decision.choices)))
            before = kit.position(game), kit.plain(game.record.steps[-1])
            for key in wrong_keys(decision, earlier, random):
                # An open decision may take the key, so that is tried on a copy.
                tried = game.copy() if decision.open else game
                try:
                    tried.play(key)
                except holotable.IllegalChoice as refusal:
                    assert refusal.rule in game.rules.reference, key
                    assert refusal.reason and refusal.rule in str(refusal)
                    assert not decision.open or kit.position(tried) == before[0]
                else:
                    assert decision.open, key
            assert (kit.position(game), kit.plain(game.record.steps[-1])) == before


@kit.every_scenario
def test_undo_goes_back_exactly_and_never_across_a_seal(scenario):
    with kit.playing(scenario, 32) as game:
        choose, since_seal, undone = kit.at_random(32), [], 0
        for _ in range(2 * kit.CLOSELY_WATCHED):
            if not (decision := game.decision):
                break
            earlier, draws = game.copy(), game.table.chance.counter
            game.play(choose(game))
            if game.decision and game.decision.seat == decision.seat and game.table.chance.counter == draws:
                since_seal.append(kit.position(earlier))
                continue
            with pytest.raises(holotable.IllegalChoice, match=r"table\.undo"):
                game.undo()
            while earlier.can_undo:
                earlier.undo()
                assert kit.position(earlier) == since_seal.pop()
                undone += 1
            since_seal.clear()
        assert undone
