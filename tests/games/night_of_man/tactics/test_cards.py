"""How the regular plays its hand."""

from tests.games.night_of_man.kit import CARDS, position
from tests.games.night_of_man.tactics.regular import DEFENDING, act, card, choice, goals, on_squares

ATTACKING = goals("militia", (on_squares("entered", "militia", "H1"), 1), turns=4)
SCREEN = "\n".join(["......w"] * 14)


def test_it_counts_the_hits_already_seen():
    def discard_hits(state):
        state.discards = [n for n in state.deck if CARDS[n].he == "hit"]
        state.deck = [n for n in state.deck if n not in state.discards]

    units, setting = "fifty-cal A1, meca C1 moved", {"militia": "20", "scenario": DEFENDING}
    assert choice(position(units, **setting)) == "play fire"
    assert choice(position(units, edit=discard_hits, **setting)) == "pass"


def test_it_acts_without_drawing_when_the_draw_would_likely_end_the_turn():
    def thin_deck(state):
        state.discards, state.deck = state.deck[:-6], state.deck[-6:]

    setting = {"militia": "fire", "refill": True, "end_turns": 2}
    assert choice(position("fifty-cal A1, meca C1", militia="fire", refill=True)) == "draw"
    assert choice(position("fifty-cal A1, meca C1", edit=thin_deck, **setting)) == "no-draw"


def test_it_keeps_a_card_for_its_better_block():
    # With nobody to rally, Rally / Move is still a Move, and Rally / Aimed Shot is nothing.
    scene = position("mg A1, meca N14", militia="36, 32, 37", phase="clean-up")
    assert (scene.kind, card(scene)) == ("keep", 32)


def test_it_cycles_dead_cards_and_holds_live_ones():
    scene = position("mg A1, meca N14", militia="36, 37, 13, 28", board=SCREEN, scenario=DEFENDING)
    act(scene)
    assert {36, 37} <= set(scene.state.discards)
    assert 13 in scene.hand("militia")


def test_it_bids_high_only_when_acting_first_matters():
    def bid(units, board=""):
        # Four Fire / Move cards with TN 7, 0, 1 and 2.
        return card(position(units, militia="16, 14, 17, 13", phase="initiative", board=board))

    assert bid("abrams A1, destroyer D1") == 16
    assert bid("mg A1, meca N14", SCREEN) in (14, 17)


def test_it_saves_its_fire_card_and_a_unit_for_an_enemy_yet_to_move():
    def keys(enemy):
        return act(position(f"mg B2, {enemy}", militia="20", board=".\n.b", scenario=DEFENDING, active="militia"))

    assert "play fire" in keys("meca H2 moved")
    assert "play fire" not in keys("meca H2")


def test_it_takes_opportunity_fire():
    scene = position("mg A1, meca D1", militia="fire", killers="move", active="killers")
    scene.play("play move", "step C1")
    assert (scene.kind, choice(scene)) == ("opportunity-fire", "play fire")


def test_it_cancels_a_hit_with_light_wounds():
    scene = position("mg A1, meca C1", militia="light-wounds", killers="fire", active="killers", draws="hit")
    scene.play("play fire", "fire meca mg")
    assert choice(scene) == "play light-wounds"


def test_it_plays_command_ops_for_two_good_actions():
    scene = position("fifty-cal A1, abrams A9 se, overseer C1, destroyer D10", militia="command-ops, fire, 14")
    keys = act(scene)
    assert keys[0] == "play command-ops"
    assert {"fire fifty-cal overseer", "fire abrams destroyer"} <= set(keys)


def after_a_pass(state):
    state.passes = 1


def test_it_passes_to_end_the_turn_when_ahead():
    scene = position("mg A1, meca N14", militia="rally", refill=True, scenario=DEFENDING, edit=after_a_pass)
    assert choice(scene) == "pass"


def test_it_goes_through_the_deck_when_behind():
    setting = {"scenario": ATTACKING, "edit": after_a_pass}
    assert choice(position("mg A1, meca N14", militia="36", refill=True, **setting)) == "draw"
    assert choice(position("mg A1, meca N14", militia="20, 21, 22, 12", **setting)).startswith("discard")


def test_it_leaves_a_distant_unit_for_the_free_reserve_move():
    scene = position("fifty-cal A1, meca N14", militia="move", scenario=ATTACKING)
    assert "play move" not in act(scene)
    scene = position("fifty-cal A1, meca N14", phase="reserve", scenario=ATTACKING)
    act(scene)
    assert scene.at("fifty-cal")[0] == "C"
