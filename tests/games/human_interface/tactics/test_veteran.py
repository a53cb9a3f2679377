"""The veteran, in small positions where the regular does worse."""

import pytest

import holotable
from holotable.games.human_interface import teams
from holotable.games.human_interface.tactics import goals
from holotable.games.human_interface.tactics.appraisal import Appraisal
from holotable.games.human_interface.tactics.peril import Peril
from tests.games.human_interface.kit import TWO_ROOMS, goal, position

VETERAN, REGULAR = (holotable.bot(level, seed=0) for level in ("veteran", "regular"))
CACHE = {"objectives": [{"id": "cache", "name": "Cache", "at": "K3"}], "goals": [goal("secured", 1)]}
LOCKED = {"rooms": TWO_ROOMS, "doors": ["F3 east green"], "terminals": ["green L6"]}
RESCUE = {"exits": ["A1"], "goals": [goal("exited", 1, of=["andrea"])]}
POST = {"terminals": ["green F6"], "goals": [goal("manned", 1, of=["green"])]}


def act(scene, bot=VETERAN):
    """Its keys until the phase ends."""
    keys = []
    while scene.kind not in (None, "pause"):
        keys.append(bot.choose(scene.game).key)
        scene.game.play(keys[-1])
    return keys


def judged(scene):
    """The scene's table, under the veteran's weights."""
    scene.table.weights = scene.game.rules.levels["veteran"]
    return scene.table


def scoring(side, count):
    return {"text": "A point.", "when": "always", "then": {"score": side, "per": {"count": count, "side": side}}}


def race():
    points = [scoring(side, count) for side in ("squad", "rivals") for count in ("secured", "exited")]
    win = {"text": "Won.", "when": "game-end", "then": {"win": "higher-score"}}
    return {**CACHE, "exits": ["A6"], "goals": [*points, win]}


def shopping(squad, credits, force=None, **setting):
    return act(position(squad, phase="shop", force={"credits": credits, **(force or {})}, **setting))


def test_it_buys_a_way_through_locked_doors_only_if_they_are_in_the_way():
    assert "buy u-bolt doorbreaker" in shopping("morgan A1; u-bolt A2", 4, **LOCKED, **CACHE)
    unlocked = shopping("morgan A1; u-bolt A2", 4, rooms=TWO_ROOMS, doors=["F3 east"], **CACHE)
    assert not any("doorbreaker" in key for key in unlocked)


def test_it_buys_another_the_means_to_revive_a_hacker_whom_the_win_needs():
    assert "buy bombshell trauma-injector" in shopping("len-ka A1; bombshell A2", 5, **POST)


def test_it_hires_a_stronger_reserve_and_gives_up_an_implant_near_psychosis():
    assert "hire morgan karo" in shopping("len-ka A1; morgan A2", 0, {"reserves": [{"profile": "karo"}]})
    assert "drop the-can momuro-supporter" in shopping("the-can A1", 1, {"shock": 2})
    assert "drop the-can momuro-supporter" not in shopping("the-can A1 kit=bolt-gun,momuro-supporter", 1)


def test_it_builds_a_legal_team_of_its_own_and_arms_everyone():
    game = holotable.new("human-interface/hostile-takeover", seed=0)
    for side in game.sides:
        key, world = VETERAN.choose(game).key, game.table.world
        assert key not in [choice.key for choice in game.decision.choices]
        assert teams.cost(world, teams.parse(world, side, key.removeprefix("team "))) >= 155
        game.play(key)
    assert all(game.table.loadouts[model.id].effective_range > 2 for model in game.table.characters)


def test_it_fears_a_guard_less_behind_a_closed_door():
    scene = position("bombshell A1", opfor="agent L3", rooms=TWO_ROOMS, doors=["F3 east"])
    peril, square = Peril(Appraisal(judged(scene), "squad"), scene["bombshell"]), scene.table.floor.square
    # A Move of 4 leaves it at H3, short of the door, so it has a shot only if that is left open, or by a surprise.
    assert peril.at(square("D3"), opened=1 << 1)["agent-1"] > 3 * peril.at(square("D3"))["agent-1"]


def test_it_keeps_a_frail_captive_out_of_reach_while_there_is_time():
    def gap(bot):
        scene = position("andrea L1 crippled", opfor="subject-zero A3", **RESCUE)
        act(scene, bot)
        return scene.table.distance[scene["andrea"].square][scene["subject-zero-1"].square]

    # It moves 5 and strikes from 2.
    assert gap(REGULAR) <= 7 < gap(VETERAN)


def test_it_shoots_the_guard_who_threatens_the_captive():
    for bot, target in ((REGULAR, "agent-1"), (VETERAN, "agent-2")):
        squad = "u-bolt C1; andrea L1 crippled activated"
        scene = position(squad, opfor="agent C5 stunned; agent O1", **RESCUE)
        act(scene, bot)
        assert scene.shots[0] == ("u-bolt", target)


def test_it_keeps_its_injector_for_the_captive():
    def scene():
        return position("morgan A5 kit=trauma-injector; len-ka B5 down; andrea X12 down", **RESCUE)

    assert "use trauma-injector len-ka" in act(scene(), REGULAR)
    assert "use trauma-injector len-ka" not in act(scene())


def test_it_keeps_pace_with_a_freed_captive():
    scene = position("bombshell N1; andrea X1 crippled activated", **RESCUE)
    act(scene)
    assert scene.at("bombshell")[0] >= "N"


def test_it_sends_its_opener_behind_the_locked_door():
    sites = [{"id": "near", "name": "Near", "at": "A1"}, *CACHE["objectives"]]
    scene = position("u-bolt C2 kit=doorbreaker; bombshell D5", objectives=sites, goals=[goal("secured", 2)], **LOCKED)
    square = scene.table.floor.square
    assert goals.task_of(scene.table, scene["u-bolt"]).distance[square("A1")] == 0
    assert goals.task_of(judged(scene), scene["u-bolt"]).distance[square("K3")] == 0


def test_it_leaves_the_square_before_a_locked_door_to_its_opener():
    squad = "bombshell D3; morgan A1 kit=doorbreaker activated; andrea L3 down"
    for bot, blocks in ((REGULAR, True), (VETERAN, False)):
        scene = position(squad, **LOCKED, **RESCUE)
        act(scene, bot)
        assert (scene.at("bombshell") == "F3") == blocks


def test_it_breaks_a_door_that_saves_only_a_few_squares():
    setting = {**LOCKED, **CACHE, "doors": ["F1 east green", "F6 east"]}
    setting["objectives"] = [{"id": "cache", "name": "Cache", "at": "L1"}]
    assert "use doorbreaker door-1" in act(position("morgan F1 kit=doorbreaker", **setting))


def test_it_runs_for_the_exit_through_fire_when_it_must():
    scene = position("andrea N1 crippled", opfor="subject-zero A3", turns=2, **RESCUE)
    act(scene)
    assert scene.at("andrea")[0] <= "G"


def test_its_hacker_may_leave_a_terminal_that_she_holds_until_the_last_turn():
    for turn, is_beside in ((3, False), (9, True)):
        scene = position("len-ka F6", opfor="subject-zero L6", **POST).hold()
        scene.state.turn = turn
        act(scene)
        assert scene.table.is_adjacent(scene["len-ka"].square, scene.table.floor.square("F6")) == is_beside


def test_it_counts_a_weapons_second_shot():
    squad = "bombshell A1 kit=archer-ar15,stressmayer-sg4-custom"
    assert "aim stressmayer-sg4-custom subject-zero-1" in act(position(squad, opfor="subject-zero F1"), REGULAR)
    assert any("archer-ar15 subject-zero-1" in key for key in act(position(squad, opfor="subject-zero F1"))[:9])


@pytest.mark.parametrize(
    ("rivals", "setting", "order"),
    [("agent X12", {}, "second second"), ("agent E1", {}, "second first"), ("agent X12", race(), "second first")],
)
def test_with_the_initiative_it_waits_unless_it_can_shoot_or_race(rivals, setting, order):
    scene = position("len-ka A1", rivals=rivals, phase="initiative", **setting).deal(9, 2)
    assert f"order {order}" in act(scene)


def test_in_a_race_it_backs_up_an_errand_before_it_leaves():
    scene = position("u-bolt H3; bombshell A6", rivals="agent X12", **race())
    assert goals.task_of(scene.table, scene["bombshell"]).may_leave
    assert not goals.task_of(judged(scene), scene["bombshell"]).may_leave
