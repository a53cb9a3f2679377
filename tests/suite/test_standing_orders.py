"""Clocks and the by-mail preset, in every game."""

import msgspec

from tests.suite import kit
from tests.suite.twinning import every_secret, play_runs, twins_of


def by_default(game):
    return game.rules.default_answer(game.table, game.decision)


def by_mail(game, orders):
    asked = game.table, game.decision, orders
    return game.rules.idle_answer(*asked) or game.rules.standing_answer(*asked)


def with_every_condition(orders):
    names = [name for name in orders.__struct_fields__ if name.startswith("ask_if_")]
    assert names or not orders.__struct_fields__
    return msgspec.structs.replace(orders, **dict.fromkeys(names, True))


@kit.every_scenario
def test_a_game_of_nothing_but_default_answers_ends(scenario):
    with kit.playing(scenario, 31) as game:
        assert kit.play_out(game, by_default).result


@kit.every_scenario
def test_default_answers_and_the_preset_are_legal_and_change_nothing(scenario):
    with kit.playing(scenario, 32) as game:
        preset = game.rules.mail_orders()
        assert msgspec.convert(msgspec.to_builtins(preset), game.rules.types.orders) == preset
        for number, _ in zip(range(150), kit.decisions(game, kit.eagerly(32), every=2), strict=False):
            before = kit.position(game) if number % 10 == 0 else None
            answers = [by_mail(game, preset), by_mail(game, with_every_condition(preset))]
            answers += [by_default(game)] if before else []
            assert all(game.is_legal(answer.key) for answer in answers if answer)
            assert before is None or kit.position(game) == before


@every_secret
def test_whether_an_order_answers_or_asks_tells_no_secret(game_id, secret):
    for twins in twins_of(game_id, secret):
        rules = twins.games[0].rules
        for runs in twins.runs:
            for orders in (rules.mail_orders(), with_every_condition(rules.mail_orders())):
                first, second = (rules.standing_answer(game.table, game.decision, orders) for game in twins.games)
                assert (first is None) == (second is None)
            play_runs(twins, runs)
