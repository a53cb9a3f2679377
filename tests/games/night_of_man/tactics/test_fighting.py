"""How the regular shoots, assaults and looks after its units."""

from tests.games.night_of_man.kit import position
from tests.games.night_of_man.tactics.regular import DEFENDING, act, choice, distance, goals, on_squares


def test_it_masses_fire_against_cover_and_a_difficult_target():
    scene = position("fifty-cal A1, mg A2, infantry A3, meca C2 moved", militia="20", board=".\n..b")
    keys = act(scene)
    assert sum(key.startswith("join") for key in keys) >= 1
    assert scene.markers("fifty-cal", "mg") == ["fired", "fired"]


def test_it_shakes_a_defender_before_assaulting_it():
    def keys(meca):
        return act(position(f"infantry C1, mg A3, {meca}", militia="20, 32"))

    assert "step D2" not in keys("meca D2")
    assert "play fire" in keys("meca D2")
    assert "step D2" in act(position("infantry C1, mg A3 fired, meca D2 shaken", militia="32"))
    assert "step D2" not in act(position("infantry C1 reduced, mg A3 fired, meca D2", militia="32"))


def test_it_assaults_from_the_side_that_leaves_no_retreat():
    scene = position("infantry C1, meca D1 shaken", militia="32", draws="hit")
    act(scene)
    assert scene.health("meca") == "eliminated"


def test_it_rallies_a_shaken_unit_under_fire():
    assert choice(position("mg A1 shaken, meca C1", militia="32")) == "play rally"


def test_it_hides_a_shaken_unit_that_it_cannot_rally():
    scene = position("mg B2 shaken, meca F2", militia="move", board=".\n.\n.w", scenario=DEFENDING)
    act(scene)
    assert scene.at("mg") in ("A3", "B3")


def test_it_turns_its_front_to_a_gun():
    scene = position("abrams C3 nw, destroyer H8", phase="reserve", scenario=DEFENDING)
    act(scene)
    assert scene["abrams"].facing == "se"


def test_it_moves_onto_a_flank():
    scene = position("abrams H8 nw moved, destroyer G4 se", killers="move-and-fire", active="killers")
    assert "fire destroyer abrams" in act(scene)
    assert scene.at("destroyer")[0] > "H"


def test_it_unloads_before_it_comes_under_armor_piercing_fire():
    def unloads(enemy):
        scenario = goals("militia", (on_squares("entered", "militia", "K1", "K2", "K3", "K4", "K5"), 5), turns=6)
        scene = position(f"m113 B2 se carrying=infantry, {enemy}", militia="move", scenario=scenario)
        return "unload" in act(scene)

    assert unloads("destroyer J2")
    assert not unloads("handler A14")


def test_it_screens_a_character_behind_another_unit():
    scene = position("jack B1, mg B2 moved, meca E2", phase="reserve", scenario=DEFENDING)
    act(scene)
    assert scene.at("jack") == "B2"


def test_it_hunts_the_handler():
    scene = position("fifty-cal A2, meca C1, handler C3", militia="20")
    assert "fire fifty-cal handler" in act(scene)


def test_it_deploys_spiderbots_and_keeps_them_on_the_leash():
    scene = position("mg A1, handler F1", killers="12", active="killers")
    assert "handle handler" in act(scene)
    assert all(distance(scene, "handler", bot) <= 2 for bot in ("spiderbot-1", "spiderbot-2"))


def test_it_shells_the_most_enemies_and_spares_its_friends():
    scene = position("mg E2, meca F2, meca G3, meca F4", militia="43")
    struck = {key.split()[1] for key in act(scene) if key.startswith("strike")}
    assert struck == {"F2", "G3", "F4"}


def test_it_uses_a_power_where_no_gun_would_do():
    assert "fire jack skimmer hot-shot" in act(position("jack A1, skimmer J1", militia="12"))
    scene = position("mindbender A1, meca D1", militia="12", board=".ww")
    act(scene)
    assert scene.health("meca") == "shaken"


def test_it_follows_a_shot_with_a_power():
    scene = position("mindbender A1, meca C1 moved, handler D1", militia="12")
    scene.play("play 12 fire", "fire mindbender meca")
    assert (scene.kind, choice(scene)) == ("power", "confuse mindbender handler")


def test_it_retreats_into_cover():
    setting = {"killers": "move", "active": "killers", "draws": "hit", "board": "b\np", "scenario": DEFENDING}
    scene = position("mg B2, meca C2", **setting).play("play move", "step B2")
    assert (scene.kind, choice(scene)) == ("retreat", "retreat A1")


def test_it_fights_the_assault_on_the_better_target_first():
    scene = position("infantry A1, infantry A3, meca B1, handler B3", militia="lets-get-em")
    scene.play("play lets-get-em", "move infantry-1", "step B1", "move infantry-2", "step B3")
    assert (scene.kind, choice(scene)) == ("assault-order", "first B3")
