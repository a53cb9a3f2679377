"""Firing from hiding with suppressed weapons, and identifying the shooter."""

import pytest

from tests.games.tomorrows_war.kit import position

A, X = "a 10,10", "x 30,10"
SNIPERS = f"{A} hidden small_arms=silenced-carbine"
# Cover behind a, so that it is not Exposed.
BEHIND_A = "rubble 7,5 9,15"
X_FIRES = ("fire x", "shoot squad a")


@pytest.mark.rule("hidden.reveal-run", "hidden.suppressed-after")
def test_a_unit_that_fires_and_then_runs_is_hidden_for_the_shot_and_revealed_as_it_starts():
    scene = position(SNIPERS, f"{X} lost_test; y 30,20").play("a: shoot squad x; run 16,10")
    assert (scene.shots, scene["a"].hidden, scene.reactions) == (["a>x"], False, {"fire y", "move y"})


@pytest.mark.rule("hidden.suppressed", "ruling.all-suppressed")
@pytest.mark.parametrize(("more", "is_hidden"), [("", True), ("weapons=lmg", False), ("weapons=lmg down=1", True)])
def test_fire_leaves_a_unit_hidden_only_if_every_weapon_used_is_suppressed(more, is_hidden):
    scene = position(f"{SNIPERS} {more}", X).act("a: shoot squad x")
    assert (scene.shots, scene["a"].hidden) == (["a>x"], is_hidden)


@pytest.mark.rule("ruling.all-suppressed")
def test_a_suppressed_weapon_fired_alone_is_quiet_among_loud_ones():
    scene = position(f"{A} hidden weapons=anti-materiel-rifle", "x:gun-truck 30,10")
    assert scene.act("a: shoot anti-materiel-rifle x")["a"].hidden


@pytest.mark.rule("hidden.suppressed-after", "ruling.after-fired")
def test_only_the_target_of_suppressed_fire_reacts_after_the_shot_and_with_no_test():
    scene = position(SNIPERS, f"{X}; y 30,20").play("a: shoot squad x")
    assert (scene.shots, scene.reactions) == (["a>x"], {"fire x", "move x"})
    assert (scene.act(*X_FIRES).shots, scene.rolls("reaction.test")) == (["a>x", "x>a"], [])


@pytest.mark.rule("ruling.after-fired")
def test_a_target_that_can_no_longer_react_gets_nothing():
    scene = position(SNIPERS, f"{X} lost_test").play("a: shoot squad x")
    assert (scene.kind, scene["a"].last_seen) == ("activate", None)


@pytest.mark.rule("hidden.suppressed-identify", "ruling.identify")
def test_an_enemy_at_any_range_that_identifies_the_shooter_reacts_with_a_test_before_the_shot():
    scene = position(SNIPERS, f"{X}; y 45,12", BEHIND_A).play("a: shoot squad x", dice="1 1  5 4")
    assert (scene.shots, scene.reactions) == ([], {"fire y", "move y"})
    assert scene.act("fire y", "shoot squad a", dice="5 4").shots == ["y>a", "a>x"]


@pytest.mark.rule("hidden.suppressed-identify", "ruling.identify")
@pytest.mark.parametrize(
    ("shooter", "seeker", "terrain", "dice", "identifies"),
    [
        ("", "", BEHIND_A, "4 3", True),
        ("", "", BEHIND_A, "3 1", False),
        ("", "", BEHIND_A, "5 5", False),
        ("attributes=stealthy", "", BEHIND_A, "5 4", False),
        ("", "attributes=local-guides", BEHIND_A, "3 3", True),
        ("", "", "", "2 3", True),
        ("", "", "tall-building 25,15 27,25", "8 1", False),
    ],
)
def test_identifying_is_a_challenge_as_for_spotting_and_needs_sight(shooter, seeker, terrain, dice, identifies):
    scene = position(f"{SNIPERS} {shooter}", f"y 30,20 {seeker}; {X} lost_test", terrain)
    assert ("fire y" in scene.play("a: shoot squad x", dice=dice).reactions) == identifies


@pytest.mark.rule("ruling.identify")
def test_an_enemy_that_could_not_react_does_not_try_to_identify():
    scene = position(SNIPERS, f"{X} lost_test").act("a: shoot squad x", dice="8 1")
    assert (scene.down("x"), scene["a"].last_seen) == (1, None)


@pytest.mark.rule("ruling.stays-hidden")
@pytest.mark.parametrize("dice", ["8 1", "1 8"])
def test_after_that_one_reaction_the_shooter_is_still_hidden(dice):
    scene = position(f"{SNIPERS}; b 10,20 lost_test", f"{X}; y 30,20").act("a: shoot squad x", *X_FIRES, dice=dice)
    assert "x>a" in scene.shots and scene.piece("a", "red").spots == ()
    assert scene.refuses("y: shoot squad a") == "hidden.effect"


@pytest.mark.rule("house.unseen-reactor")
@pytest.mark.parametrize(("dice", "shots", "tests"), [("1 8", ["x>a", "a>x"], 0), ("8 1  1 8", ["a>x", "x>a"], 1)])
def test_a_suppressed_reactor_fires_first_untested_unless_identified_and_may_be_answered(dice, shots, tests):
    scene = position(A, f"{X} hidden small_arms=silenced-carbine")
    scene.act("a: hold", *X_FIRES, "done", "shoot squad x", dice=dice)
    assert (scene.shots, len(scene.rolls("reaction.test")), scene["x"].hidden) == (shots, tests, True)


@pytest.mark.rule("house.lying-low")
def test_a_hidden_unit_neither_identifies_a_shooter_nor_takes_in_the_fallen():
    scene = position(SNIPERS, f"y 30,20 hidden; {X} lost_test").play("a: shoot squad x", dice="8 1")
    assert (scene.down("x"), scene.reactions) == (1, set())
    assert position(f"{A} hidden; b 11,10 down=0+1+2+3").play("next turn")["b"].status == "on-table"
