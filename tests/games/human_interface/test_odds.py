"""The specification's table of odds, on a full deck, to within a point."""

import pytest

from holotable.games.human_interface import odds, targeting
from tests.games.human_interface.kit import STOCK, position

DECK = odds.counts_of(STOCK.world.cando)


def about(*percents):
    return pytest.approx([percent / 100 for percent in percents], abs=0.01)


def attack_in(scene, attacker, weapon, target, manner=0):
    return targeting.attack_of(scene.table, scene[attacker], scene[target], STOCK.world.equipment[weapon], manner)


def test_the_mean_card():
    assert sum(value * count for value, count in enumerate(DECK)) / 40 == 5.375


def test_standard_tests():
    assert [odds.chance_standard(DECK, skill) for skill in range(3, 9)] == about(22, 38, 52, 68, 80, 90)


def test_opposed_tests():
    assert [odds.chance_opposed(DECK, lead) for lead in range(-4, 5)] == about(9, 16, 24, 34, 45, 55, 66, 76, 84)


def test_bombshell_against_a_dodging_agent_on_tac_1():
    scene = position("bombshell A1", opfor="agent D1", rooms=["A1 6x6 1"])
    attacks = [attack_in(scene, "bombshell", "kruger-r7", "agent-1", manner) for manner in (0, targeting.AIMED)]
    assert [1 - odds.attack_odds(scene.table, attack, "dodge")[None] for attack in attacks] == about(45, 84)


def test_forcing_a_door_and_throwing_a_grenade():
    assert [odds.chance_to_beat(DECK, physical, 13) for physical in (5, 6, 7)] == about(10, 20, 32)
    assert [odds.chance_to_beat(DECK, 5, 3 + distance) for distance in (3, 4, 5, 6)] == about(95, 88, 78, 62)


def test_styx_with_vector_and_2_sr_against_a_random_guard():
    cards = [STOCK.world.programs[card] for card in STOCK.world.library_of("opfor")]
    guards = [card.strength for card in cards if card.type in ("virus", "worm", "ice", "bastion", "ids")]
    chances = [sum(odds.chance_opposed(DECK, ours - guard) for guard in guards) / len(guards) for ours in (5, 8)]
    assert chances == about(49, 78)


@pytest.mark.parametrize(
    ("weapon", "target", "mean"),
    [
        ("nakamura-hotoke", "len-ka", 2.8),
        ("nakamura-hotoke", "morgan", 1.3),
        ("kruger-r7", "kamakiri", 0.4),
        ("archer-ar15", "kamakiri", 2.2),
    ],
)
def test_mean_wounds_for_a_hit(weapon, target, mean):
    scene = position(f"u-bolt A1 kit={weapon}", rivals=f"{target} C1")
    attack = attack_in(scene, "u-bolt", weapon, target)
    wounds = sum(count * targeting.wounds_of(scene.table, attack, card) for card, count in enumerate(DECK) if card)
    assert wounds / 40 == pytest.approx(mean, abs=0.06)
