"""The regular plays for whatever the scenario counts."""

from tests.games.night_of_man.kit import position
from tests.games.night_of_man.tactics.regular import act, choice, distance, goals, on_squares

CONVOY = goals(
    "militia", ({"count": "exited", "side": "militia", "types": ["infantry"]}, 1), exits={"militia": "east"}, turns=2
)
BOUNTY = goals("militia", ({"count": "eliminated", "side": "killers", "types": ["overseer"]}, 1))


def test_it_takes_the_square_that_wins_rather_than_an_easy_kill():
    scenario = goals("militia", (on_squares("entered", "militia", "A4"), 1), turns=1)
    scene = position("mg A1, meca C1 shaken reduced moved", militia="14", scenario=scenario)
    assert "step A4" in act(scene)


def test_it_takes_back_a_square_that_the_enemy_holds():
    def lose_it(state):
        state.held[2] = "killers"

    scenario = goals("killers", (on_squares("held", "killers", "C1"), 1), turns=1)
    scene = position("mg A1, meca N14", phase="reserve", scenario=scenario, edit=lose_it)
    act(scene)
    assert scene.state.held[2] == "militia"


def test_it_stays_on_the_square_that_the_enemy_needs():
    scenario = goals("killers", (on_squares("entered", "killers", "C1"), 1))
    scene = position("mg C1, meca H1", militia="move", board=".b", scenario=scenario)
    act(scene)
    assert scene.at("mg") == "C1"


def test_it_sends_the_kind_of_unit_that_counts():
    standing = on_squares("standing", "militia", "C2") | {"types": ["jack"]}
    scene = position("mg B2, jack A1, meca N14", phase="reserve", scenario=goals("militia", (standing, 1), turns=1))
    act(scene)
    assert scene.at("jack") == "C2"


def test_it_drives_passengers_off_the_map_and_keeps_the_escort_on_it():
    scene = position("m113 K1 se carrying=infantry, abrams N3 se, meca A14", militia="move", scenario=CONVOY)
    act(scene)
    assert (scene.at("infantry"), scene["abrams"].status) == ("exited", "on-map")


def test_it_loads_a_runner_that_could_not_walk_out_in_time():
    scene = position("infantry E1, m113 E1 se, meca A14", militia="move", scenario=CONVOY)
    act(scene)
    assert scene.at("infantry") == "riding"


def test_it_fires_on_the_runner_rather_than_on_its_escort():
    scene = position("mg I1, infantry I3, meca K2", killers="20", active="killers", scenario=CONVOY)
    assert "fire meca infantry" in act(scene)


def test_it_hunts_the_unit_that_the_scenario_names():
    assert "fire fifty-cal overseer" in act(
        position("fifty-cal A2, handler C1, overseer E3", militia="20", scenario=BOUNTY)
    )


def test_it_keeps_a_hunted_unit_away():
    scene = position("infantry A1, overseer D1", killers="move", active="killers", scenario=BOUNTY)
    act(scene)
    assert distance(scene, "overseer", "infantry") > 3


def test_it_sits_on_a_stash():
    def lay_stash(state):
        state.stashes = [2]

    scoring = {"score": "militia", "points": 5, "per": {"count": "stashes", "side": "militia"}}
    wins = {"text": "Score.", "when": "game-end", "then": {"win": "higher-score"}}
    setting = {"scenario": {"goals": [{"text": "Sit.", "when": "turn-end", "then": scoring}, wins]}, "edit": lay_stash}
    scene = position("mg A1, meca N14", phase="reserve", **setting)
    act(scene)
    assert scene.at("mg") == "C1"
    assert choice(position("mg C1, meca N14", phase="reserve", **setting)) == "done"
