"""Setting up, the sequence of a turn, the end of a mission, and the optional card sets."""

import pytest

import holotable
from tests.games.human_interface.kit import TWO_ROOMS, altered, cyber, goal, position

HIT = (9, 2)
LOOTING = {"looting": "on"}
CORE = [{"id": "core", "name": "the core", "at": "B1"}]


def phases(scene):
    seen = [scene.state.phase]
    while scene.until().state.turn == 1:
        seen.append(scene.state.phase)
    return seen


def felled(victim="bombshell D1 crippled reacted kit=kruger-r7,amm-visor-v-3500,medkit,runner", **setting):
    scene = position("u-bolt A1; len-ka E1", rivals=f"{victim}; officer X12 activated reacted", **setting)
    return scene.deal(*HIT, 1).play("attack archer-ar15 bombshell")


@pytest.mark.rule("turn.sequence", "mode.skirmish", "mode.coop")
def test_a_turn_runs_its_steps_in_order_and_only_a_skirmish_contests_initiative():
    real_world = ["first-doors", "activation", "last-doors"]
    ending = ["response", "opfor", "clean-up"]
    assert phases(position("len-ka A1", phase="startup")) == ["startup", "refill", "cyber", *real_world, *ending]
    scene = position("len-ka A1", rivals="agent X12", phase="startup").deal(9, 2)
    assert phases(scene) == ["startup", "initiative", "refill", "cyber", *real_world * 2, *ending]


@pytest.mark.rule("mode.coop", "ruling.two-teams", "mode.solo")
def test_up_to_5_players_share_a_team_and_each_runs_its_own_characters():
    game = holotable.new("human-interface/the-ledger", options={"players": 5})
    assert (game.sides, len(game.edition.seats)) == (("squad",), 5)
    assert len(holotable.new("human-interface/hostile-takeover").sides) == 2
    scene = position("len-ka A1; morgan A2; u-bolt A3", options={"players": "2"})
    assert scene.play("activate morgan").seat == "squad/2"
    assert scene.play("done", "activate u-bolt").seat == "squad"


@pytest.mark.rule("mode.precedence")
def test_mission_text_overrides_the_rules():
    assert "cyber" not in phases(position("len-ka A1", phase="startup", cyber_from=2))
    special = {"text": "Tough.", "stat": "armour", "n": -1, "profile": "agent", "per": {"count": "held"}}
    scene = position(
        "u-bolt A1", opfor="agent D1 reacted wounds=9", specials=[special], terminals=["green B5"], phase="first-doors"
    )
    assert scene.hold().until("activation").deal(*HIT, 7).play("attack archer-ar15 agent-1")["agent-1"].wounds == 9 - 4


@pytest.mark.rule("setup.map", "setup.default-kit", "setup.dials")
def test_models_start_where_the_mission_says_healthy_and_with_their_default_kit():
    scene = position("the-can C4; morgan D5 kit=bayonet", opfor="agent H8")
    assert [scene.at(model) for model in scene.state.models] == ["C4", "D5", "H8"]
    assert scene.kit("the-can") == ["combat-scythe-blade", "bolt-gun", "ww-c-helmet", "momuro-supporter"]
    assert (scene.kit("morgan"), scene.kit("agent-1")) == (["bayonet"], ["nakamura-hotoke", "banelli-googles"])
    assert [(model.crippled, model.wounds) for model in scene.state.models.values()] == [
        (False, 7),
        (False, 6),
        (False, 1),
    ]


@pytest.mark.rule("setup.decks")
def test_each_team_draws_5_programs_at_random():
    def hands(seed):
        game = holotable.new("human-interface/three-way-split", seed=seed, options={"blanks": "off"})
        while game.decision.kind == "build":
            game.play(game.decision.choices[0])
        return [[program.card for program in team.hand] for team in game.table.state.teams.values()]

    assert [len(hand) for hand in hands(1)] == [5, 5]
    assert hands(1) != hands(2)


@pytest.mark.rule("cleanup.tokens")
def test_clean_up_takes_off_every_token():
    model = position("morgan A1 activated reacted stunned disconnected", phase="clean-up").play()["morgan"]
    assert not (model.activated or model.reacted or model.stunned or model.disconnected)


@pytest.mark.rule("cleanup.victory", "ruling.mission-end")
def test_exiting_is_free_and_the_win_comes_at_clean_up():
    scene = position("morgan A1; len-ka X12", exits=["C1"]).play(
        "move", "step B1", "stop", "move", "step C1", "stop", "exit"
    )
    assert scene.until("clean-up").game.result is None
    assert scene.until().game.result.winner == "squad"


@pytest.mark.rule("house.carry-out")
def test_a_character_carries_a_fallen_neighbour_out():
    scene = position("morgan A1; len-ka B1 down", exits=["A1"], goals=[goal("exited", 2)]).play("exit len-ka")
    assert scene.until("startup").game.result.winner == "squad"


@pytest.mark.rule("ruling.mission-end")
def test_a_mission_not_won_in_time_is_lost_and_so_is_one_with_nobody_left():
    scene = position("morgan A1", turns=2).until("never")
    assert (scene.game.result.winner, scene.state.turn) == ("opfor", 2)
    scene = position("morgan A1 crippled wounds=1 reacted", opfor="agent D1", phase="opfor").deal(*HIT, 1).play()
    assert (scene.game.result.winner, scene.state.phase) == ("opfor", "opfor")


@pytest.mark.rule("ruling.mission-end")
def test_two_teams_that_fall_at_once_draw():
    scene = position("u-bolt A1 crippled wounds=1 kit=frag-grenade", rivals="agent C1 crippled wounds=1 reacted")
    assert scene.deal(1, 5, 5, 5).play("throw frag-grenade", "at C1").game.result.winner is None


def test_a_squad_that_resigns_loses_to_opfor():
    game = holotable.new("human-interface/night-shift")
    game.resign("squad")
    assert game.result.winner == "opfor"


@pytest.mark.rule("adv.limbs", "ruling.names")
@pytest.mark.parametrize(
    ("card", "place"), list(enumerate(["left leg", "left leg", "right leg", "right leg", "left arm", "right arm"], 1))
)
def test_split_limbs_tell_left_from_right_and_share_their_armour(card, place):
    scene = position("bombshell A1", opfor="agent D1 reacted wounds=9", options={"limbs": "on"}).deal(*HIT, card)
    assert scene.play("attack kruger-r7 agent-1")["agent-1"].wounds == 9 - 2
    assert f"Location card {card}: {place}." in [event.text for event in scene.game.events(None)]


@pytest.mark.rule("adv.limbs", "ruling.names")
@pytest.mark.parametrize(("card", "armour"), [(2, 3), (3, 1), (5, 3), (6, 4)])
def test_a_right_limb_may_have_armour_of_its_own(card, armour):
    plates = {"head": 3, "chest": 4, "arms": 3, "legs": 3, "right_arm": 4, "right_leg": 1}
    uneven = altered("profiles", "agent", armour=plates)
    scene = position("bombshell A1", opfor="agent D1 reacted wounds=9", options={"limbs": "on"}, components=uneven)
    assert scene.deal(*HIT, card).play("attack kruger-r7 agent-1")["agent-1"].wounds == 9 - (5 - armour)


@pytest.mark.rule("adv.loot-drop", "ruling.exchange")
def test_the_fallen_drop_all_but_implants_and_chips_in_a_lettered_pile():
    assert not felled().state.piles
    scene = felled(options=LOOTING)
    [pile] = scene.state.piles
    assert (pile.letter, pile.square, [item.card for item in pile.items]) == ("A", 3, ["kruger-r7", "medkit"])
    assert (scene.kit("bombshell"), len(scene["bombshell"].chips)) == (["amm-visor-v-3500"], 1)


@pytest.mark.rule("adv.loot-take")
def test_on_the_piles_square_items_are_taken_or_swapped_for_nothing():
    scene = felled(options=LOOTING)
    assert not scene.offered("loot")
    scene.play("move", "step D1", "stop", "loot medkit netsec-one")
    assert (scene.kit("len-ka"), "move" in scene.keys) == (["kruger-r7", "medkit"], True)


@pytest.mark.rule("adv.loot-take")
def test_with_4_items_a_looter_can_only_swap():
    kit = "archer-ar15,kagoma-torso-v3-5,ww-c-helmet,amm-visor-v-3500"
    scene = position(f"u-bolt C1 kit={kit}", opfor="agent E1 reacted kit=bayonet", options=LOOTING).deal(*HIT, 1)
    scene.play("attack archer-ar15 agent-1", "leave").until("activation").play("move", "step D1 E1", "stop")
    assert scene.offered("loot") == {"bayonet archer-ar15"}


@pytest.mark.rule("adv.loot-opfor")
@pytest.mark.parametrize(("key", "piles"), [("leave", 1), ("decline", 0)])
def test_opfor_leave_a_pile_only_when_asked(key, piles):
    scene = position("bombshell A1", opfor="agent D1 reacted", options=LOOTING).deal(*HIT)
    assert len(scene.play("attack kruger-r7 agent-1", key).state.piles) == piles


@pytest.mark.rule("adv.agenda")
def test_each_player_has_a_hidden_agenda_that_is_shown_and_scored_once_met():
    scene = position("len-ka A1; morgan A2", phase="opening", options={"agendas": "on", "players": "2"})
    scene.deal("root-access", "body-count").until("clean-up")
    assert "root-access" in str(scene.game.view("squad")) and "root-access" not in str(scene.game.view("squad/2"))
    scene.squad.counters["captures"] = 2
    assert scene.until().squad.vp == 2
    assert "root-access" in str(scene.game.view(None)) and "body-count" not in str(scene.game.view(None))


@pytest.mark.rule("adv.collateral")
def test_a_trigger_draws_collateral_damage_which_lasts_until_it_is_replaced():
    setting = {"terminals": ["green B1 watchdog", "red A2 watchdog"], "options": {"collateral": "on"}}
    scene = cyber("styx styx", 2, **setting).deal(*HIT, *HIT, "second-wind", "smoke", "second-wind", "fire-release")
    assert [boon.name for boon in scene.play("hack green", "field styx", "boost 0").state.boons] == ["Smoke"]
    assert (scene.play("hack red", "field styx").state.boons, scene.state.in_force) == (
        [],
        {"collateral": "fire-release"},
    )


@pytest.mark.rule("adv.events")
def test_each_turn_opens_with_an_event_that_lasts_until_the_next():
    scene = position("len-ka A1", phase="startup", options={"events": "on"}).deal("open-bandwidth").play()
    assert scene.squad.sr == 5 + 2
    assert scene.until("startup").deal("all-quiet").until().squad.sr == 5


@pytest.mark.rule("adv.hidden", "adrenaline.objective", "ruling.basic-terminal")
@pytest.mark.parametrize(("option", "vp"), [("on", 2), ("off", 0)])
def test_securing_an_objective_resolves_and_discards_a_hidden_objective(option, vp):
    scene = position("morgan A1", objectives=CORE, rooms=TWO_ROOMS, options={"hidden_objectives": option})
    scene.deal("surge", "data-core").play("secure core")
    assert (scene.squad.vp, scene.state.decks["hidden"].discards) == (vp, ["data-core"] if vp else [])
    assert scene["morgan"].adrenaline == ["surge"]
