"""Table C8, whose figures come from 20,000 trials each: within 2 points, or 0.05 figures."""

from collections import Counter
from itertools import product

import pytest

from holotable.games.tomorrows_war import odds, pools
from holotable.games.tomorrows_war.state import Shot
from tests.games.tomorrows_war.kit import position
from tests.games.tomorrows_war.test_properties import fewest_hits

WOODS = "woods 29,2 36,20"


def attack(shooter, weapon, target, terrain=""):
    """The pools that are really thrown, and the odds that are previewed."""
    scene = position(f"a:{shooter} 10,10", f"x:{target} 30,10", terrain)
    table = scene.game.table
    chances = odds.of_attack(table, pools.attack(table, scene["a"], Shot(weapon, "x"), scene["x"]))
    return scene.act(f"a: shoot {weapon} x").pools[0], chances


@pytest.mark.parametrize(
    ("shooter", "target", "terrain", "thrown", "mean", "any_down"),
    [
        ("marine-fireteam", "army-rifle-squad", WOODS, "8D8 v 9D8", 1.19, 61),
        ("marine-fireteam", "army-rifle-squad rapid moved", "", "10D8 v 7D8", 2.61, 89),
        ("army-rifle-squad", "marine-fireteam", WOODS, "9D8 v 7D8", 2.05, 83),
        ("army-conscript-squad", "marine-fireteam", WOODS, "9D6 v 8D8", 0.71, 39),
        ("marine-fireteam", "militia-band", WOODS, "9D8 v 9D6", 2.98, 97),
    ],
)
def test_the_odds_of_infantry_fire(shooter, target, terrain, thrown, mean, any_down):
    found, chances = attack(shooter, "squad", target, terrain)
    assert found == thrown
    assert sum(int(down) * chance for down, chance in chances.items()) == pytest.approx(mean, abs=0.05)
    assert 100 * (1 - chances["0"]) == pytest.approx(any_down, abs=2)


@pytest.mark.parametrize(
    ("shooter", "weapon", "target", "thrown", "percentages"),
    [
        ("marine-missile-team", "heavy-atgm", "battle-tank", "6D8 v 3D8", (91, 64, 37)),
        ("army-rifle-squad", "light-atgm", "grav-tank", "4D8 v 5D10", (31, 20, 9)),
        ("army-rifle-squad", "light-atgm", "grav-tank facing=90", "4D8 v 3D8", (73, 49, 25)),
        ("grav-tank", "railgun", "battle-tank", "6D8 v 5D8", (75, 60, 36)),
        ("battle-tank", "tank-gun", "grav-tank", "5D8 v 5D10", (45, 30, 15)),
        ("marine-breach-team", "suppression-cannon", "wheeled-carrier", "3D8 v 2D8", (72, 72, 47)),
        ("marine-fireteam", "squad", "wheeled-carrier facing=0", "4D8 v 2D8", (84, 39, 13)),
        ("army-dog-patrol", "squad", "gun-truck facing=0", "5D8 v 2D6", (96, 50, 23)),
    ],
)
def test_the_odds_of_a_hit_a_lasting_one_and_a_kill_on_a_vehicle(shooter, weapon, target, thrown, percentages):
    found, chances = attack(shooter, weapon, target)
    lasting = sum(chances.get(result, 0) for result in ("crew-hit", "weapon-out", "immobilised", "destroyed"))
    assert found == thrown
    assert [100 * each for each in (1 - chances["miss"], lasting, chances["destroyed"])] == pytest.approx(
        percentages, abs=2
    )


@pytest.mark.parametrize(("die", "percentage"), [(6, 25), (8, 39), (10, 51), (12, 59)])
def test_the_odds_of_a_reactor_against_a_d8_unit(die, percentage):
    assert round(100 * odds.opposed(die, 0, 8, 0)) == percentage


def test_the_odds_of_one_to_five_figures_passing_a_d8_morale_check():
    assert [round(100 * odds.of_morale(figures, 8)) for figures in range(1, 6)] == [62, 39, 68, 52, 72]


@pytest.mark.parametrize("sizes", [(1, 8, 1, 8), (3, 6, 2, 8), (2, 12, 2, 6), (2, 6, 3, 6), (3, 10, 1, 12)])
def test_the_exact_odds_are_those_of_every_throw_counted(sizes):
    attack_dice, attack_die, defence_dice, defence_die = sizes
    throws = product(
        product(range(1, attack_die + 1), repeat=attack_dice), product(range(1, defence_die + 1), repeat=defence_dice)
    )
    counts = Counter(fewest_hits(*throw) for throw in throws)
    assert odds.hits(*sizes) == pytest.approx([counts[hits] / counts.total() for hits in range(attack_dice + 1)])
