"""Previews for the common suite, as the screen asks for them. Outcomes are read from the table afterwards."""

import msgspec

from tests.games.human_interface.kit import TWO_ROOMS, real_game
from tests.suite.kit import Odds


def preview(game, keys):
    query = msgspec.convert({"ask": "preview", "choices": keys, "using": []}, game.rules.types.query)
    return game.rules.answer(game.table, game.decision.seat, game.decision, query).preview


def play(game, keys):
    """Every card text and ability is declined."""
    for key in keys:
        game.play(key)
    while game.decision.kind in ("card-text", "ability"):
        game.play("pass")
    return game.table.state


def either(game, keys, has_succeeded):
    chance = preview(game, keys).chance
    return Odds(game, {True: chance, False: 1 - chance}, lambda sample: has_succeeded(play(sample, keys)))


def shot(**options):
    """The second Character keeps the turn from going on."""
    game = real_game("bombshell A1; morgan A6", opfor="subject-zero D1 wounds=2", rooms=["A1 6x6 1"], options=options)
    keys = ["aim kruger-r7 subject-zero-1"]
    game.play("activate bombshell")
    chances = {outcome.label: outcome.chance for outcome in preview(game, keys).outcomes}
    previewed = {1: chances["1 Wound"], 0: chances["Removed"]}
    return Odds(
        game,
        {**previewed, 2: 1 - sum(previewed.values())},
        lambda sample: play(sample, keys).models["subject-zero-1"].wounds,
    )


def fast_attack():
    game = real_game("bombshell A1 wounds=1; morgan X12", opfor="orphan B1 kit=nakamura-gaku", phase="opfor")
    chance = {outcome.label: outcome.chance for outcome in preview(game, ["fast hands"]).outcomes}["Orphan 1 is hit"]
    return Odds(
        game,
        {True: chance, False: 1 - chance},
        lambda sample: play(sample, ["fast hands"]).models["orphan-1"].status == "removed",
    )


def forcing():
    setting = {"rooms": TWO_ROOMS, "doors": ["F3 east green"], "terminals": ["green A1"]}
    game = real_game("the-can F3", options={"force_door": "on"}, **setting)
    return either(game, ["force door-1"], lambda state: bool(state.smashed))


def hacking():
    """Against a guard that has yet to be dealt."""
    game = real_game("len-ka A1", phase="cyber", hand="styx vector", sr=5, terminals=["green F1"])
    keys = ["hack green", "field styx vector", "boost 2"]
    return either(game, keys, lambda state: state.terminals["green"].holder == "squad")


CASES = {
    "an aimed shot": shot,
    "an aimed shot with quick location": lambda: shot(hit_location="test_card"),
    "a Fast Attack in answer": fast_attack,
    "forcing a door": forcing,
    "a remote hack": hacking,
}
