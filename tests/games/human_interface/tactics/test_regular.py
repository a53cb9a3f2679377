"""The regular, in small positions and through a whole campaign."""

import holotable
from tests.games.human_interface.kit import TWO_ROOMS, cyber, duel, goal, position

BOT = holotable.bot("regular", seed=0)
CACHE = {"objectives": [{"id": "cache", "name": "Cache", "at": "H3"}], "goals": [goal("secured", 1)]}


def choice(scene):
    assert scene.kind
    return BOT.choose(scene.game).key


def act(scene):
    """The regular's keys until the phase ends."""
    keys = []
    while scene.kind not in (None, "pause"):
        keys.append(choice(scene))
        scene.game.play(keys[-1])
    return keys


def test_it_aims_when_it_need_not_move():
    assert "aim kruger-r7 agent-1" in act(position("bombshell A1", opfor="agent D1"))


def test_it_walks_to_an_objective_through_a_door_and_secures_it():
    keys = act(position("bombshell D3", rooms=TWO_ROOMS, doors=["F3 east"], **CACHE))
    assert keys.index("open door-1") < keys.index("secure cache")


def test_it_breaks_a_locked_door_that_is_in_its_way():
    setting = {"rooms": TWO_ROOMS, "doors": ["F3 east green"], "terminals": ["green L6"], **CACHE}
    assert "use doorbreaker door-1" in act(position("morgan D3 kit=doorbreaker", **setting))
    assert "use kick-down-the-door door-1" in act(position("morgan F3 adrenaline=kick-down-the-door", **setting))


def test_it_opens_a_door_to_shoot_the_guard_who_stands_behind_it():
    keys = act(position("bombshell F3", opfor="agent G3", rooms=TWO_ROOMS, doors=["F3 east"], **CACHE))
    assert "open door-1" in keys and any(key.endswith("agent-1") for key in keys)


def test_it_leaves_only_once_the_work_is_done():
    win = goal("exited", 1)
    win["if"] += goal("secured", 1)["if"]
    setting = {**CACHE, "exits": ["A3"], "goals": [win]}
    assert "exit" not in act(position("bombshell A3", **setting))
    done = position("bombshell A3", **setting)
    done.state.secured["cache"] = "squad"
    assert act(done) == ["exit"]


def test_it_revives_a_fallen_friend():
    assert "use trauma-injector len-ka" in act(position("morgan A1 kit=trauma-injector; len-ka D1 down"))


def test_it_throws_a_grenade_at_a_crowd_but_not_at_a_friend():
    crowd = "agent F1; agent F2; agent G1"
    assert "throw frag-grenade" in act(position("bombshell A1 kit=frag-grenade", opfor=crowd))
    huddle = "morgan E1 activated; len-ka E2 activated; u-bolt G2 activated"
    scene = position(f"bombshell A1 kit=frag-grenade; {huddle}", opfor="agent F1")
    act(scene)
    assert [scene[friend].wounds for friend in ("morgan", "len-ka", "u-bolt")] == [6, 4, 5]


def test_it_hacks_the_terminal_that_bars_its_way_with_its_best_odds():
    setting = {"rooms": TWO_ROOMS, "doors": ["F3 east green"], **CACHE}
    assert act(cyber("styx vector", 5, **setting).deal(9, 2))[-4:-1] == ["hack green", "field styx vector", "boost 2"]


def test_it_does_not_change_a_card_for_sr_that_it_can_no_longer_spend():
    assert "use reroute" not in act(position("bombshell A1", opfor="agent D1").deal("8C", 1))


def test_it_purges_an_infection():
    assert "purge slot-1" in act(cyber("larrys-wall", 6, terminals=[]).install("squad", "opfor:beacon"))


def test_it_installs_a_defence_before_it_attacks_a_rival():
    scene = duel("larrys-wall styx", 5, squad="len-ka A1")
    scene["len-ka"].used.append("skill")
    assert choice(scene) == "install larrys-wall"


def test_it_does_not_stand_still_for_a_dangerous_shot():
    scene = position("len-ka A1", opfor="kamakiri E1", phase="opfor")
    while scene.kind != "defend":
        scene.game.play("pass")
    assert choice(scene) in ("dodge", "cover")


def test_it_plays_the_whole_campaign_and_spends_its_pay():
    game, bought = holotable.new("human-interface/service-entrance", seed=3), []
    for number in range(1, 6):
        assert game.edition.scenario.campaign.number == number
        while game.decision:
            key = BOT.choose(game).key
            bought += [key] * key.startswith("buy")
            game.play(key)
        assert number > 1 or game.result.winner == "squad"
        game = game.sequel(number) if number < 5 else game
    assert bought
