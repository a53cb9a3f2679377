"""Squads conceal and show themselves."""

import pytest

from tests.games.centurion.kit import position

rule = pytest.mark.rule


def hidden(tog="lupis 0508", **setting):
    """In the turn after it concealed itself."""
    return position("squad 0510", tog, **setting).to_move("S1").play("conceal S1").next_turn()


@rule("inf.conceal")
def test_hiding_replaces_a_move_and_shields_a_squad_only_from_the_next_turn():
    scene = position("squad 0510, viper 0530", "lupis 0508").play("conceal S1")
    assert (scene.offered("hold"), scene.shots("U1")) == ({"V1"}, {"25mm S1"})
    assert hidden("lupis 0509").shots("U1") == set()


@rule("inf.conceal")
def test_an_enemy_in_its_hex_can_still_attack_it():
    assert hidden("lupis 0510").shots("U1") == {"25mm S1"}


@rule("inf.concealed-limits")
def test_while_concealed_it_neither_moves_nor_watches_nor_paints_nor_fires():
    assert hidden().keys == ["reveal S1", "hold S1"]
    assert hidden().paintable("S1") == hidden().shots("S1") == set()


@rule("ruling.concealment")
def test_it_stays_hidden_until_it_says_otherwise_which_it_may_do_before_moving():
    assert hidden().next_turn().next_turn().shots("U1") == set()
    assert hidden().play("reveal S1", "move S1", "step 0509", "stop").shots("U1") == {"25mm S1"}


def springs(scene):
    """The squad shows itself at its first chance in the declaration of fire, and aims a TVLG."""
    assert scene.until("fire") and scene.until("reveal S1")
    scene.dice.filler = 10
    return scene.play("reveal S1", "shoot S1 tvlg U1")


@rule("inf.reveal")
def test_an_enemy_that_has_yet_to_declare_may_answer_a_squad_that_shows_itself():
    assert springs(hidden()).play("declare").shots("U1") == {"25mm S1"}


@rule("inf.reveal")
@pytest.mark.parametrize("renegade", ["squad 0510", "squad 0510, viper 0505"])
def test_a_squad_that_waits_until_the_enemy_has_had_its_say_gets_a_free_shot(renegade):
    scene = position(renegade, "lupis 0508", initiative="renegade").to_move("S1").play("conceal S1").next_turn()
    springs(scene).play("declare")
    assert not scene.until("fire U1") and len(scene.cues("shot")) == 1
