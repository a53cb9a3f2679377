"""Scoring, and each scenario's forces and victory conditions."""

from collections import Counter

import pytest

import holotable
from holotable.engine import catalog
from holotable.games.night_of_man.state import NOWHERE
from tests.games.night_of_man.kit import Scene, game_from, position


def goal(count, when="always"):
    """A one-turn scenario that scores the Militia for B1, C1 and D1."""
    per = {"count": count, "side": "militia", "area": ["9B1-9D1"]}
    goals = [
        {"text": "Squares.", "when": when, "then": {"score": "militia", "per": per}},
        {"text": "Points.", "when": "game-end", "then": {"win": "higher-score"}},
    ]
    return {"turns": 2, "goals": goals}


def score(scene):
    return scene.game.rules.scores(scene.game.table)["militia"]


@pytest.mark.rule("victory.claim")
def test_passing_through_claims_a_square_and_each_square_of_a_building_counts_once():
    scene = position("jack A1", militia="fast-move", board=". b b", scenario=goal("entered"))
    assert score(scene.play("play fast-move", "step B1 C1 B1 A1")) == 2


@pytest.mark.rule("house.holding")
def test_a_square_is_held_by_the_side_that_last_had_a_unit_in_it_but_stays_entered():
    def after_both_pass_through(count):
        scene = position("jack A1, meca C3", militia="move", killers="fast-move", scenario=goal(count))
        return score(scene.play("play move", "step B1 C1 B2 A2", "play fast-move", "step C2 C1 D2", "stop"))

    assert (after_both_pass_through("held"), after_both_pass_through("entered")) == (1, 2)


@pytest.mark.rule("house.holding")
@pytest.mark.parametrize(("draws", "points"), [("", 0), ("hit", 1)])
@pytest.mark.parametrize("count", ["entered", "held"])
def test_an_assault_claims_a_square_only_if_it_wins(count, draws, points):
    scene = position("infantry A1, meca B1", militia="move", draws=draws, scenario=goal(count))
    assert score(scene.play("play move", "step B1")) == points


@pytest.mark.rule("ruling.passenger")
def test_a_passenger_does_not_stand_on_an_objective():
    assert score(position("truck B1 carrying=jack", scenario=goal("standing"))) == 1


@pytest.mark.rule("victory.play-out", "house.goals")
def test_the_game_is_judged_only_after_the_last_turn_and_turn_end_points_are_banked():
    scene = position("mg B1", phase="clean-up", scenario=goal("standing", "turn-end"))
    assert (scene.game.result, score(scene)) == (None, 1)
    while scene.kind:
        scene.play(next((key for key in ("pass", "done") if key in scene.keys), scene.keys[0]))
    assert (scene.game.result.winner, scene.game.result.scores["militia"], scene.state.turn) == ("militia", 2, 2)


def set_up(scenario):
    game = holotable.new(f"night-of-man/{scenario}", seed=1)
    while game.decision.kind != "bid":
        game.play(game.decision.choices[0])
    return game


def ending(scenario, eliminated="", exited="", entered="", held="", standing=None, turns_left=0):
    """The game after a clean-up in which these facts hold. `held` squares are the attacker's."""
    game = set_up(scenario)
    state, squares = game.table.state, game.table.field.squares
    for status, units in (("eliminated", eliminated), ("exited", exited)):
        for unit in units.split():
            state.units[unit].status, state.units[unit].square = status, NOWHERE
    for unit, square in (standing or {}).items():
        state.units[unit].square = squares[square]
    state.entered["militia"] = [squares[name] for name in entered.split()]
    attacker = "killers" if scenario == "the-plateau" else "militia"
    state.held |= {squares[name]: attacker for name in held.split()}
    state.phase, state.turn = "clean-up", game.edition.scenario.turns - turns_left
    return game_from(game.edition, state)


WAREHOUSE = "4A4 4A5 4A6 4B4 4B5 4B6"


@pytest.mark.rule("house.goals")
@pytest.mark.parametrize(
    ("scenario", "facts", "winner"),
    [
        ("first-contact", {}, "killers"),
        ("first-contact", {"eliminated": "meca-1 meca-2"}, "killers"),
        ("first-contact", {"held": "1B5"}, "militia"),
        ("the-warehouse", {"entered": WAREHOUSE}, "killers"),
        ("the-warehouse", {"entered": f"{WAREHOUSE} 4G3"}, "militia"),
        ("the-warehouse", {"entered": f"{WAREHOUSE} 1B5 4C5"}, "killers"),
        ("the-warehouse", {"entered": WAREHOUSE, "eliminated": "meca-1"}, "militia"),
        ("the-warehouse", {"entered": WAREHOUSE, "eliminated": "handler"}, "killers"),
        ("last-convoy", {"exited": "infantry-1 truck-1 abrams"}, "killers"),
        ("last-convoy", {"exited": "infantry-1 dragon"}, "militia"),
        ("the-plateau", {"held": "3C2 3C3"}, "militia"),
        ("the-plateau", {"held": "3C2 3E6"}, "killers"),
        ("the-plateau", {"held": "3B9 3E6"}, "killers"),
        ("minds-at-the-gate", {"eliminated": "handler skimmer"}, "killers"),
        ("minds-at-the-gate", {"eliminated": "overseer"}, "militia"),
        ("minds-at-the-gate", {"standing": {"infantry-1": "4B1"}, "held": "4B1"}, "killers"),
        *[
            ("minds-at-the-gate", {"standing": {character: "4B1"}}, "militia")
            for character in ("larkin", "mindbender", "timekeeper", "jack")
        ],
        ("kedamono-wakes", {"eliminated": "panther cheetah infantry-1 infantry-2 dragon"}, "militia"),
        ("kedamono-wakes", {"eliminated": "kedamono panther cheetah"}, "killers"),
        ("kedamono-wakes", {"eliminated": "cheetah infantry-1 infantry-2"}, "militia"),
        ("kedamono-wakes", {"eliminated": "cheetah dragon infantry-1 infantry-2"}, "killers"),
        ("kedamono-wakes", {"eliminated": "panther dragon infantry-1 infantry-2"}, None),
    ],
)
def test_each_scenario_is_won_as_its_briefing_says(scenario, facts, winner):
    assert ending(scenario, **facts).result.winner == winner


@pytest.mark.rule("victory.play-out")
def test_reaching_the_threshold_early_does_not_stop_the_game():
    game = ending("the-warehouse", entered=f"{WAREHOUSE} 4G3", turns_left=1)
    assert (game.result, game.rules.scores(game.table)["militia"]) == (None, 7)


@pytest.mark.parametrize(
    ("scenario", "boards", "turns", "end_turns", "first", "militia", "killers"),
    [
        ("the-warehouse", "41", 5, 3, "killers", "4 infantry, mg, fifty-cal, sniper, jack", "4 meca, handler"),
        (
            "last-convoy",
            "124",
            8,
            3,
            "killers",
            "2 truck, 2 m113, 3 infantry, dragon, abrams",
            "bouncer, 2 meca, skimmer",
        ),
        ("the-plateau", "23", 7, 4, "militia", "abrams, 2 dragon, infantry", "2 destroyer, panther, 2 skimmer, 2 meca"),
        (
            "minds-at-the-gate",
            "24",
            5,
            3,
            "killers",
            "larkin, mindbender, timekeeper, jack, 4 infantry, m113",
            "overseer, handler, 2 meca, skimmer",
        ),
        ("kedamono-wakes", "314", 6, 3, "killers", "kedamono, 2 infantry, dragon", "panther, cheetah, 4 meca"),
    ],
)
def test_each_scenario_has_its_boards_length_and_forces(scenario, boards, turns, end_turns, first, militia, killers):
    data = catalog.shipped_edition(f"night-of-man/{scenario}", {}).scenario
    assert (data.boards, data.turns, data.end_turns, data.forces[0].side) == (tuple(boards), turns, end_turns, first)
    for side, listed in (("militia", militia), ("killers", killers)):
        units = Counter(unit.type for unit in set_up(scenario).table.forces[side] if not unit.handler)
        assert {f"{count} {kind}".removeprefix("1 ") for kind, count in units.items()} == set(listed.split(", "))


@pytest.mark.rule("kedamono.setup")
def test_a_scenario_sets_kedamonos_wound_markers():
    assert Scene(set_up("kedamono-wakes"))["kedamono"].wounds == 3
