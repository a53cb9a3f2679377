"""What the veteran sees and the regular overlooks. Each idea is also switched off, to show that it is the cause."""

from msgspec.structs import replace

from holotable.bots.regular import RegularBot
from holotable.games.night_of_man.tactics import manoeuvre, melee, readiness
from holotable.games.night_of_man.tactics.outlook import Outlook
from holotable.games.night_of_man.tactics.weights import Weights
from tests.games.night_of_man.kit import STOCK, position
from tests.games.night_of_man.tactics.regular import DEFENDING, goals, on_squares

VETERAN = STOCK.rules.levels["veteran"]
ATTACKING = goals("militia", (on_squares("entered", "militia", "N1"), 1), turns=4)
LONG = DEFENDING | {"turns": 5}
SCREEN = "\n".join(["......w"] * 14)


def without(idea):
    return replace(VETERAN, **{idea: getattr(Weights(), idea)}) if idea else VETERAN


def best(scene, lacking=None):
    return RegularBot(0, without(lacking)).prefer(scene.game)


def outlook(scene, lacking=None):
    scene.game.table.weights = without(lacking)
    return Outlook(scene.game.table, scene.side)


def danger(scene, unit, lacking=None):
    return outlook(scene, lacking).ground(scene[unit]).danger(scene[unit].square, scene[unit].facing)


def test_it_runs_the_deck_down_when_only_the_enemy_has_much_to_do():
    scene = position("mg A1, meca N14, meca N13, meca N12", militia="26", board=SCREEN, scenario=DEFENDING)
    assert (best(scene).key, best(scene, "hurry").key) == ("discard 26", "pass")


def test_it_holds_a_reaction_that_has_a_use():
    scene = position("abrams A1 fired, destroyer H1 fired", militia="20", scenario=DEFENDING)
    assert (best(scene).key, best(scene, "tricks").key) == ("pass", "discard 20")


def test_it_keeps_a_rally_card_for_a_unit_that_was_stopped():
    scene = position("mg A1 shaken ops-complete, meca N14 moved", militia="37", board=SCREEN, scenario=DEFENDING)
    assert (best(scene).key, best(scene, "saves_rallies").key) == ("pass", "discard 37")


def test_it_holds_a_long_shot_for_the_tank_that_has_yet_to_come():
    def keys(destroyer):
        units = f"dragon A1, skimmer A9 moved, {destroyer}"
        return best(position(units, militia="20, 21", board="......w", scenario=LONG)).key

    assert keys("destroyer H1 moved").endswith("fire")
    assert not keys("destroyer H1").endswith("fire")

    scene = position("dragon A1, destroyer H1", militia="20, 21", board="......w", scenario=LONG)
    costs = [readiness.cost_of_marking(outlook(scene, lacking), scene["dragon"]) for lacking in (None, "overwatch")]
    assert costs[0] > costs[1] + 2


def test_it_fires_at_a_distant_pair_for_the_ricochet():
    units = "bouncer A1, abrams N1 nw, m113 N2, m113 A7 nw"
    scene = position(units, killers="fire", active="killers").play("play fire")
    assert best(scene, "counts_splash").key == "fire bouncer m113-2"
    assert best(scene).key in ("fire bouncer abrams", "fire bouncer m113-1")


def test_it_breathes_fire_on_a_pair_that_cannot_walk_away():
    scene = position("kedamono A1, meca C1, meca A4 moved, meca A4 moved", militia="fire").play("play fire")
    assert best(scene, "counts_splash").key == "fire kedamono meca-1"
    assert best(scene).key != "fire kedamono meca-1"


def test_it_fears_artillery_and_ricochets_beside_a_friend():
    for idea, enemy in (("shellfire", "meca N1"), ("ricochet", "bouncer N1")):
        bunched, spread = (position(f"truck A1, truck {square}, {enemy}", militia="move") for square in ("A2", "A9"))
        added = [danger(scene, "truck-1") - danger(scene, "truck-1", idea) for scene in (bunched, spread)]
        assert added[0] > 2 * added[1] >= 0


def test_it_fears_an_assault_from_out_of_sight():
    scene = position("destroyer F5, infantry H5", killers="move", active="killers", board=SCREEN)
    assert danger(scene, "destroyer") > 1.5 * danger(scene, "destroyer", "onrush")


def test_it_minds_a_gun_less_that_has_a_better_target():
    alone = position("m113 A1, destroyer F3", militia="move")
    escorted = position("m113 A1, abrams A6, destroyer F3", militia="move")
    assert danger(escorted, "m113") < 0.7 * danger(alone, "m113")
    assert danger(escorted, "m113", "decoy") == danger(alone, "m113", "decoy")


def test_it_prices_a_missile_team_by_the_armor_that_it_faces():
    def worth(enemy):
        scene = position(f"dragon A1, {enemy} H8", militia="move", scenario=LONG)
        return outlook(scene).worth(scene["dragon"])

    assert worth("meca") == 14
    assert worth("destroyer") > 20


def test_it_expects_infantry_to_defend_with_explosive_rounds():
    def chance(lacking=None):
        scene = position("meca A1, infantry B1", militia="20, 21", killers="move", active="killers")
        return melee.of_charge(outlook(scene, lacking), scene["meca"], 0, 1, "").chance

    assert chance() < chance("expects_support") / 2


def test_it_does_not_spend_a_runners_turn_on_half_a_move():
    scene = position("m113 A1, meca A14 moved", militia="28", scenario=ATTACKING)

    def score(lacking=None):
        return next(c.score for c in RegularBot(0, without(lacking)).ranked(scene.game) if c.key.startswith("play"))

    assert score() < score("saves_full_move")


def test_a_great_prize_pulls_less_than_its_worth():
    def gain(lacking=None):
        scene = position("m113 A1, meca A14 moved", militia="move", scenario=ATTACKING)
        return manoeuvre.gain(outlook(scene, lacking), scene["m113"], None, False, False)[0]

    assert 0 < gain() < 0.7 * gain("restraint")


def test_it_designs_a_walker_for_the_enemy_at_hand():
    def build(enemies):
        def unbuild(state):
            state.units["panther"].build = None

        scene = position(f"panther A1, {enemies}", phase="build", edit=unbuild)
        key = best(scene).key
        scene.game.play(key)
        return set(key.split())

    assert {"gauss", "shields"} <= build("abrams N1, abrams N5")
    assert "gauss" not in build("infantry N1, mg N5")


def test_it_keeps_together_when_it_cannot_man_every_square():
    scenario = goals("killers", (on_squares("entered", "killers", "B2", "B8", "B12"), 2), turns=4)

    def posts(lacking=None):
        scene = position("mg B4, mg B4, meca N1", militia="move", scenario=scenario)
        return {outlook(scene, lacking).task(scene[unit]).squares for unit in ("mg-1", "mg-2")}

    assert (len(posts()), len(posts("concentrates"))) == (1, 2)
