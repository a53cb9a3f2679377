"""What the veteran sees and the regular does not."""

from msgspec.structs import replace

from holotable.engine.catalog import ruleset
from holotable.games.tomorrows_war import measure
from holotable.games.tomorrows_war.state import Sighting
from holotable.games.tomorrows_war.tactics import planning, responses
from holotable.games.tomorrows_war.tactics.prospects import Survey
from holotable.geometry.plane import INCH
from tests.games.tomorrows_war.kit import position

LEVELS = ruleset("tomorrows-war").levels
BLOCK = "tall-building 22,0 26,36"


def judged(scene, level="veteran", **changes):
    table = scene.game.table
    table.weights = replace(LEVELS[level], **changes)
    return table


def test_it_goes_to_capture_a_unit_that_was_wiped_out():
    scene = position("a 10,18", "x 44,18; y 6,18 figures=2 down=0+1", BLOCK, spares=False)
    for level, captures in (("regular", False), ("veteran", True)):
        table = judged(scene, level)
        plan = planning.plan_for(table, scene["a"])
        move = plan.move
        pose = replace(scene["a"], spots=tuple(track[-1] for track in move.tracks)) if move else scene["a"]
        assert measure.is_within(table, pose, scene["y"], INCH) == captures == ("capture" in plan.why)


def test_a_weak_unit_does_not_give_a_strong_one_a_shot_that_it_would_not_have_had():
    scene = position("a 10,18 figures=8 quality=10 tech=3 armour=hard activated", "x 20,18 figures=3", spares=False)
    scene.state.phase = "end"
    assert Survey(judged(scene, "regular"), scene["x"]).here.shot > 0
    assert Survey(judged(scene), scene["x"]).here.shot == 0


def test_it_minds_hidden_infantry_the_more_the_nearer_it_was_last_seen():
    standings = []
    for seen in (14, 28):
        scene = position("a 10,18", "x 20,18 hidden", spares=False)
        scene["x"].last_seen = Sighting((seen * INCH, 18 * INCH), 1)
        standings.append(Survey(judged(scene, pull=0), scene["a"]).here.standing)
    assert standings[0] < standings[1]


def test_it_minds_less_an_enemy_that_has_a_better_shot_at_a_friend():
    alone, beside = (position(f"a 10,18{more}", "x 30,18", spares=False) for more in ("", "; b 26,12 figures=2"))
    standings = [Survey(judged(scene), scene["a"]).here.standing for scene in (alone, beside)]
    assert standings[0] < standings[1]


def test_a_reaction_costs_it_less_for_the_answer_that_it_would_give():
    scene, risks = position("a 10,18", "x 20,18", spares=False), []
    for changes in ({}, {"answering": 0}):
        survey = Survey(judged(scene, **changes), scene["a"])
        risks.append(survey.risk(survey.here))
    assert risks[0] < risks[1]


def test_it_weighs_a_targets_return_fire_in_whatever_order_the_shots_are_listed():
    scene = position("a 10,18 hidden", "x 30,10 weapons=hmg; y 30,26 lost_test", spares=False)
    decision = scene.play("activate a", "fire").game.decision
    backwards = replace(decision, choices=decision.choices[::-1])
    listed, turned = ({c.key: c.score for c in responses.what_target(judged(scene), d)} for d in (decision, backwards))
    assert listed == turned and listed["shoot squad x"] < listed["shoot squad y"]
