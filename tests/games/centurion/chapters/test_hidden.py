import pytest

from holotable.games.centurion import sight
from tests.games.centurion.chapters.kit import ON_TARGET, hiding, shelled
from tests.games.centurion.kit import opening, position

rule = pytest.mark.rule


def ambush(renegade="badger 0510 s", tog="horatius 0515 v=2", **setting):
    return position(renegade, tog, chapters="hidden", edit=hiding("D1"), **setting)


def where(scene, side, unit="D1"):
    return next(counter.hex for counter in scene.game.view(side).counters if counter.id == unit)


@rule("hidden.setup", "hidden.reveal")
def test_a_hidden_unit_starts_unseen_and_shows_its_crater_with_itself():
    platoons = [{"side": "renegade", "zone": ["0101-1010"], "units": [{"type": "badger", "hidden": True}]}]
    platoons += [{"side": "tog", "units": [{"type": "horatius", "at": "3030"}]}]
    scene = opening(scenario={"platoons": platoons})
    scene.to_move("D1")
    hex = where(scene, "renegade")
    assert hex and (where(scene, "tog"), where(scene, None), scene.game.view("tog").craters) == (0, 0, {})
    assert not scene.offered("move")
    scene.play("reveal D1")
    assert (where(scene, "tog"), scene.game.view("tog").craters, scene["D1"].hull_down) == (hex, {hex: 1}, True)


@rule("hidden.reveal")
def test_an_enemy_that_enters_the_hex_finds_it_and_one_next_door_does_not():
    scene = ambush(tog="horatius 0512 v=2").play("hold D1", "move H1 at 2", "step 0511")
    assert where(scene, "tog") == 0
    assert where(scene.play("step 0510"), "tog") == 510


@rule("fire.same-hex")
def test_one_that_is_found_from_behind_shows_its_stern_to_the_finders_front():
    scene = ambush("badger 0510 n", "horatius 0511 v=1").play("hold D1", "move H1 at 1", "step 0510")
    found, finder = scene["D1"], scene["H1"]
    assert (sight.attacked_side(finder, found), sight.attacked_side(found, finder)) == ("stern", "front")


@rule("hidden.declare", "house.ambush")
def test_a_hidden_unit_has_its_go_may_watch_and_shows_itself_to_fire():
    scene = ambush().play("watch D1", "move H1 at 2", "step 0514")
    assert (scene.kind, where(scene, "tog")) == ("ambush", 0)
    assert "fire D1" in scene.play("reveal D1").keys and where(scene, "tog") == 510


@rule("house.ambush")
def test_its_owner_is_asked_even_without_a_target_and_it_cannot_be_shot():
    scene = ambush(ground="level 3 0512").play("watch D1", "move H1 at 2", "step 0514")
    assert (scene.side, scene.keys) == ("renegade", ["done revealing"])
    assert not ambush().shots("H1")


@rule("house.hidden-blast")
def test_a_blast_shows_and_harms_it():
    scene = shelled(
        "hafe-i", 1010, "badger 1011, badger 1012", "liberator 0101", chapters="hidden", edit=hiding("D1", "D2")
    )
    scene.resolve(ON_TARGET)
    assert (scene.at("D1"), scene.damage("D1")["front"], scene.at("D2")) == ("1011", 10, "hidden")


@rule("hidden.reveal")
def test_a_friend_in_its_hex_does_not_show_it():
    scene = ambush("badger 0510 s, liberator 0511 v=1").play("move L1 at 1", "step 0510")
    assert scene.at("D1") == "hidden"


@rule("hidden.setup", "hidden.reveal")
def test_it_is_shown_as_it_was_noted_down_and_a_squad_indoors_has_no_crater():
    setting = {"ground": "building 2x10 0710", "chapters": "hidden", "edit": hiding("D1", "S1")}
    scene = position("badger 0510 se, squad 0710 storey=2", "horatius 3030", **setting).play("reveal D1", "reveal S1")
    assert (scene.facing("D1"), scene["S1"].storey, scene.state.craters) == ("se", 2, {510: 1})
