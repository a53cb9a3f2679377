"""What screens and bots are told about a decision: plans, prompts, labels, aids and queries."""

from random import Random

import pytest

from tests.suite import kit

PLANS_TRIED = 5


def follow(game, plan):
    """Play a plan while everybody else takes their last choice, which declines. Returns the choices left unplayed.

    As at the table, a plan is dropped if the rules themselves interrupt it, as a mine does.
    """
    seat, keys, known = game.decision.seat, list(plan), len(game.events(game.decision.seat))
    while keys and game.decision:
        is_stuck = game.decision.seat == seat and not game.is_legal(keys[0])
        if is_stuck and any(game.rules.interrupts(event, seat) for event in game.events(seat)[known:]):
            return []
        if game.decision.seat != seat:
            game.play(game.decision.choices[-1])
        else:
            game.play(keys.pop(0))
    return keys


@kit.every_scenario
def test_a_plan_can_be_played_if_nobody_interrupts(scenario):
    with kit.playing(scenario, 41) as game:
        random = Random(41)
        for _ in kit.decisions(game, kit.eagerly(41), every=5):
            plans = game.plans()
            assert all(plan.choices and plan.label for plan in plans)
            # One of each shape, since routes far outnumber the rest.
            shapes = {tuple(dict.fromkeys(key.split()[0] for key in plan)): plan for plan in plans}
            for plan in [*shapes.values(), *random.sample(plans, min(len(plans), PLANS_TRIED))]:
                assert follow(game.copy(), plan) == [], plan.label


@kit.every_scenario
@pytest.mark.parametrize("seed", kit.seeds(42))
def test_help_is_given_at_every_decision_cites_known_rules_and_changes_nothing(scenario, seed):
    with kit.playing(scenario, seed) as game:
        random = Random(seed)
        for decision in kit.decisions(game, kit.at_random(seed), every=1 if kit.SOAK else 2):
            before = kit.position(game)
            shown = kit.help_shown(game)
            assert shown["prompt"].lead and all(shown["labels"])
            assert game.rules.progress(game.table) and game.rules.sketch(game.table)
            seat = decision.seat if random.random() < 0.9 else random.choice([*game.sides, None])
            cited = set(kit.rule_ids(kit.plain([shown, kit.answers(game, seat, random)])))
            assert cited <= set(game.rules.reference)
            assert kit.position(game) == before


@kit.every_scenario
def test_every_option_cites_a_known_rule(scenario):
    game = kit.new(scenario, 0)
    assert {option.rule for option in game.rules.options(game.edition.scenario)} <= set(game.rules.reference)
