"""Attacks and damage. Bombshell is Physical 6 with a Kruger (+2 at range); an Agent is Speed 4, armour 3/4/3/3."""

import pytest

from tests.games.human_interface.kit import TWO_ROOMS, altered, position

SHOT = "attack kruger-r7 agent-1"
HIT = (8, 2)


def facing(square, attacker="bombshell A1", marks="", **setting):
    """Against an Agent that has used its Dodge and can take 9 Wounds."""
    return position(attacker, opfor=f"agent {square} reacted wounds=9 {marks}", **setting)


def harm(scene):
    return 9 - scene["agent-1"].wounds


@pytest.mark.rule("attack.procedure", "test.opposed")
@pytest.mark.parametrize(("cards", "wounds"), [((3, 6, 5), 2), ((3, 7), 0), ((2, 7), 0)])
def test_an_attack_hits_only_with_the_larger_total(cards, wounds):
    scene = facing("D1").deal(*cards).play(SHOT)
    assert scene.bonuses == [6 + 2, 4]
    assert harm(scene) == wounds


@pytest.mark.rule("example.opposed-test", "react.opfor")
@pytest.mark.parametrize(("marks", "totals", "status"), [("reacted", [10, 9], "removed"), ("", [10, 12], "standing")])
def test_morgan_hits_a_tanken_only_if_it_has_already_dodged(marks, totals, status):
    scene = position("morgan A1", opfor=f"tanken B1 {marks}").deal(4, 5).play("attack baseball-bat tanken-1")
    assert (scene.totals, scene["tanken-1"].status) == (totals, status)


@pytest.mark.rule("attack.ranged", "ruling.distance")
@pytest.mark.parametrize(("square", "is_offered"), [("I1", True), ("I9", True), ("J1", False), ("B10", False)])
def test_a_gun_reaches_its_maximum_range_with_diagonals_counting_one(square, is_offered):
    assert (SHOT in facing(square).keys) == is_offered


@pytest.mark.rule("attack.ranged", "attack.procedure")
@pytest.mark.parametrize(("door", "is_offered"), [("F3 east open", True), ("F3 east", False)])
def test_a_target_in_range_must_be_in_sight(door, is_offered):
    assert (SHOT in facing("H3", "bombshell E3", rooms=TWO_ROOMS, doors=[door]).keys) == is_offered


@pytest.mark.rule("attack.procedure", "grenade.target", "mine.place")
def test_an_attack_a_throw_and_a_mine_each_need_1_action_point():
    scene = facing("D1", "bombshell A1 kit=kruger-r7,frag-grenade,proximity-mine; morgan A2 activated")
    keys = {SHOT, "throw frag-grenade", "mine proximity-mine"}
    assert keys <= set(scene.play("move", "stop").keys)
    assert (keys & set(scene.play("move", "stop").keys), scene.kind) == (set(), "action")


@pytest.mark.rule("attack.close", "attack.gun-close", "ruling.gun-adjacent")
def test_a_gun_against_an_adjacent_model_is_close_combat_at_minus_3_without_its_laser_sight():
    scene = facing("B2").deal(8, 2, 5)
    assert scene.offered("attack") == {"kruger-r7 agent-1", "hands agent-1"}
    scene.play(SHOT)
    assert (scene.bonuses, harm(scene)) == ([6 - 3, 4], 5 - 3)


@pytest.mark.rule("attack.close", "attack.ranged")
def test_from_2_squares_a_gun_already_shoots():
    assert facing("C1", rooms=["A1 6x6 1"]).play(SHOT).bonuses == [6 + 2, 4 + 1]


@pytest.mark.rule("attack.cc-weapon")
def test_a_close_combat_weapon_has_no_penalty_and_cannot_shoot():
    assert not facing("C1", "morgan A1").offered("attack")
    assert facing("B1", "morgan A1").deal(2, 8).play("attack baseball-bat agent-1").bonuses == [6, 4]


@pytest.mark.rule("attack.reach", "ruling.gun-adjacent")
def test_a_great_sword_strikes_from_2_squares_and_ignores_tac():
    karo = "karo A1 kit=great-sword"
    assert not facing("D1", karo).offered("attack")
    assert not facing("C1", karo, neutrals="orderly B1").offered("attack")
    assert facing("C1", karo, rooms=["A1 6x6 3"]).deal(2, 8).play("attack great-sword agent-1").bonuses == [6, 4]


@pytest.mark.rule("attack.heavy-close")
def test_a_heavy_weapon_leaves_only_bare_hands_against_an_adjacent_model():
    assert facing("B1", "the-can A1 kit=bolt-gun").offered("attack") == {"hands agent-1"}
    assert facing("C1", "the-can A1 kit=bolt-gun").offered("attack") == {"bolt-gun agent-1"}


@pytest.mark.rule("attack.bare")
@pytest.mark.parametrize(("model", "physical", "damage"), [("the-can", 7, 5), ("bombshell", 6, 4), ("len-ka", 4, 4)])
def test_bare_hands_do_physical_less_2_but_at_least_4(model, physical, damage):
    scene = facing("B1", f"{model} A1 kit=").deal(*HIT, 5).play("attack hands agent-1")
    assert (scene.bonuses[0], harm(scene)) == (physical, damage - 3)


@pytest.mark.rule("attack.aimed")
def test_aiming_adds_3_and_needs_both_action_points():
    assert facing("D1", "len-ka A1").play("aim kruger-r7 agent-1").bonuses[0] == 4 + 2 + 3
    assert facing("B1", "morgan A1").play("aim baseball-bat agent-1").bonuses[0] == 6 + 3
    scene = facing("D1", "len-ka A1").play("move", "stop")
    assert scene.offered("attack") and not scene.offered("aim")


@pytest.mark.rule("damage.location", "damage.armour")
@pytest.mark.parametrize(("card", "armour"), list(enumerate([4, 4, 4, 4, 5, 5, 6, 6, 6, 2], 1)))
def test_a_new_card_locates_the_hit_and_that_armour_is_taken_off(card, armour):
    plated = altered("profiles", "kamakiri", armour={"head": 2, "chest": 6, "arms": 5, "legs": 4})
    scene = position("the-can A1 kit=bolt-gun", opfor="kamakiri D1 reacted wounds=9", components=plated)
    scene.deal(*HIT, card).play("attack bolt-gun kamakiri-1")
    assert scene["kamakiri-1"].wounds == 9 - (8 - armour) - (card == 10)


@pytest.mark.rule("damage.armour")
@pytest.mark.parametrize(("card", "wounds"), [(7, 0), (5, 5 - 3)])
def test_gear_adds_to_its_locations_armour_and_armour_above_the_damage_leaves_no_wound(card, wounds):
    assert harm(facing("D1", marks="kit=kagoma-torso-v3-5").deal(*HIT, card).play(SHOT)) == wounds


@pytest.mark.rule("damage.head", "ruling.head")
def test_a_head_hit_wounds_through_any_armour():
    scene = position("bombshell A1", opfor="kamakiri I1 reacted wounds=9").deal(*HIT, 10)
    assert scene.play("attack kruger-r7 kamakiri-1")["kamakiri-1"].wounds == 8


@pytest.mark.rule("example.damage", "damage.head")
def test_a_kruger_hit_to_the_head_of_an_agent_does_3_wounds():
    assert harm(facing("D1").deal(6, 2, 10).play(SHOT)) == 3


@pytest.mark.rule("damage.quick", "example.quick-location", "ruling.head")
def test_with_quick_location_the_test_card_gives_the_location():
    scene = facing("D1", options={"hit_location": "test_card"}).deal(6, 2, 10).play(SHOT)
    assert (harm(scene), scene.chance.cards) == (2, [10])


@pytest.mark.rule("damage.bands")
@pytest.mark.parametrize(("square", "damage"), [("E1", 5), ("F1", 4), ("I1", 4)])
def test_damage_falls_beyond_effective_range(square, damage):
    assert harm(facing(square).deal(*HIT, 5).play(SHOT)) == damage - 3


@pytest.mark.rule("ruling.no-friendly-fire")
def test_friends_and_neutrals_cannot_be_attacked():
    scene = position("bombshell A1; morgan C1 activated", neutrals="orderly A3", opfor="agent C3")
    assert scene.offered("attack") == {"kruger-r7 agent-1"}


@pytest.mark.rule("ruling.modifiers")
def test_different_cards_stack_and_two_of_one_name_do_not():
    assert facing("D1", "bombshell A1 kit=kruger-r7,marksman").play(SHOT).bonuses[0] == 6 + 2 + 1
    assert facing("D1", "bombshell A1 kit=kruger-r7,marksman,marksman").play(SHOT).bonuses[0] == 6 + 2 + 1


@pytest.mark.rule("ruling.modifiers")
def test_speed_changes_moves_and_reactions_and_skills_and_armour_stop_at_0():
    def under(stat, n):
        return facing("D2", specials=[{"text": "Gas.", "stat": stat, "n": n}])

    assert (under("speed", -1).play("move").walk_east(), under("speed", -1).play(SHOT).bonuses[1]) == (5 - 1, 4 - 1)
    assert under("speed", -9).play(SHOT).bonuses[1] == 0
    assert harm(under("armour", -9).deal(*HIT, 5).play(SHOT)) == 5


@pytest.mark.rule("ruling.modifiers")
def test_neither_a_10_nor_a_1_is_automatic():
    assert harm(facing("B1", "len-ka A1").deal(10, 7).play(SHOT)) == 0
    assert harm(facing("D1").deal(1, 4, 5).play(SHOT)) == 2


@pytest.mark.rule("example.close", "tac.close")
def test_morgans_bat_ignores_the_tile_and_ties_with_a_dodging_agent():
    scene = position("morgan A1", opfor="agent B1", rooms=["A1 6x6 3"]).deal(4, 3).play("attack baseball-bat agent-1")
    assert scene.totals == [10, 10]
    assert (scene["agent-1"].status, scene["agent-1"].reacted) == ("standing", True)


@pytest.mark.rule("example.dodge", "example.rapid-reload", "example.opfor-damage", "react.opfor", "adrenaline.wound")
def test_u_bolt_is_dodged_then_reloads_and_removes_the_agent():
    scene = position("u-bolt A1", opfor="agent J1", rooms=["A1 12x3 1"]).deal(5, 7, 6, 4, 3)
    scene.begin("attack archer-ar15 agent-1")
    assert (scene.totals, scene["agent-1"].reacted) == ([10, 15], True)
    scene.play("use archer-ar15")
    assert scene.totals[2:] == [11, 9]
    assert [cue.number for cue in scene.cues("harm")] == [1]
    assert (scene["agent-1"].status, len(scene["u-bolt"].adrenaline)) == ("removed", 1)


@pytest.mark.rule("example.instinct-tac", "tac.bonus", "react.instinct")
def test_an_agent_on_tac_2_defends_instinctively_with_6():
    assert facing("D1", rooms=["A1 6x6 2"]).play(SHOT).bonuses[1] == 6


@pytest.mark.rule("tac.highest", "ruling.tac-tiles")
@pytest.mark.parametrize(("tacs", "counted"), [((1, 3, 2), 3), ((3, 0, 1), 3), ((0, 1, 2), 2), ((0, 0, 0), 0)])
def test_the_largest_tac_of_the_tiles_crossed_counts_the_shooters_included(tacs, counted):
    rooms = [f"{corner} 2x2 {tac}" for corner, tac in zip(("A1", "C1", "E1"), tacs, strict=True)] + ["A3 6x2 3"]
    scene = facing("F1", rooms=rooms, doors=["B1 east open", "D1 east open"])
    assert scene.play(SHOT).bonuses[1] == 4 + counted


@pytest.mark.rule("tac.terminal", "terminal.zone", "ruling.zone")
@pytest.mark.parametrize(("terminal", "tac"), [("A2", 0), ("G1", 0), ("G7", 0), ("M1", 2)])
def test_a_held_terminal_cancels_tac_in_its_area_and_those_that_touch_it_even_by_a_corner(terminal, tac):
    rooms = ["A1 6x6 2", "G1 6x6", "G7 6x6", "M1 6x6"]
    scene = facing("D1", rooms=rooms, terminals=[f"green {terminal}"]).hold()
    assert scene.play(SHOT).bonuses[1] == 4 + tac


@pytest.mark.rule("tac.terminal")
@pytest.mark.parametrize(("terminal", "tac"), [("A1", 2), ("G1", 0)])
def test_the_zone_must_cover_the_target_not_the_shooter(terminal, tac):
    rooms, doors = ["A1 3x2", "D1 2x2", "F1 3x2 2"], ["C1 east open", "E1 east open"]
    scene = facing("F1", "bombshell B1", rooms=rooms, doors=doors, terminals=[f"green {terminal}"]).hold()
    assert scene.play(SHOT).bonuses[1] == 4 + tac


@pytest.mark.rule("ruling.zone")
def test_a_mission_may_list_a_zone():
    terminal = {"id": "green", "colour": "green", "at": "A2", "zone": ["room-2"]}
    scene = facing("D1", rooms=["A1 6x6 2", "G1 6x6"], terminals=[terminal]).hold()
    assert scene.play(SHOT).bonuses[1] == 4 + 2


@pytest.mark.rule("ruling.basic-terminal", "terminal.kinds")
def test_a_held_basic_terminal_has_no_zone():
    scene = facing("D1", rooms=["A1 6x6 2"], terminals=["white A2 1"]).hold("white")
    assert scene.play(SHOT).bonuses[1] == 4 + 2


@pytest.mark.rule("ruling.tac-owner", "tac.terminal")
def test_a_terminal_helps_only_its_holders_shots():
    setting = {"rooms": ["A1 6x6 2"], "terminals": ["green F6"]}
    assert facing("D1", **setting).play(SHOT).bonuses[1] == 4 + 2
    scene = position("len-ka A1 reacted", opfor="agent D1", phase="opfor", **setting).hold().deal(2, 8).play()
    assert scene.bonuses == [5, 4 + 2]


@pytest.mark.rule("terminal.overlap")
def test_rival_teams_both_lose_their_cover_where_zones_overlap():
    setting = {"rooms": ["A1 6x6 2", TWO_ROOMS[1]], "terminals": ["green F6", "red G1"]}
    scene = position("len-ka A1 reacted", rivals="agent D1 reacted", **setting).hold().hold("red", "rivals")
    scene.deal(2, 8, 2, 8).play("attack kruger-r7 agent-a").until("activation").play("attack nakamura-hotoke len-ka")
    assert scene.bonuses == [4 + 2, 4, 5, 4]
