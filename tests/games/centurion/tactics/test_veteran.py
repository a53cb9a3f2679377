"""How the veteran's search judges a position once all have moved."""

from itertools import count

from holotable.bots.search import Search
from holotable.engine.decisions import Candidate
from tests.games.centurion.tactics.positions import at_move, position, until

LIBERATOR = 'type = "liberator", at = "1211", facing = "se"'
ALONE = """
[[goals]]
text = "Be alone at the ford."
when = "always"
if = [
  { of = { count = "standing", side = "renegade", area = ["1211"] }, at_least = 1 },
  { of = { count = "standing", side = "tog", area = ["1211"] }, at_most = 0 },
]
then = { score = "renegade", points = 40 }
"""
EXIT = """
[[goals]]
text = "Leave by the east edge."
when = "always"
then = { score = "renegade", per = { count = "exited", side = "renegade", area = ["3001:3022"] } }
"""


def worth(folder, enemy, **more):
    game = until(position(folder, LIBERATOR, enemy, **more), "paint")
    return game.rules.evaluate(game.table, "renegade")


def test_it_is_better_to_be_behind_a_hull_gun_than_in_front_of_it(tmp_path):
    behind, in_front = (worth(tmp_path, f'type = "horatius", at = "1611", facing = "{way}"') for way in ("se", "nw"))
    assert behind > in_front + 1


def test_the_objective_counts_for_most_on_the_last_turn_and_less_under_fire(tmp_path):
    weak, strong = (f'type = "{kind}", at = "1611", facing = "nw"' for kind in ("mule", "augustus"))

    def prize(enemy, turns):
        return worth(tmp_path, enemy, turns=turns, goals=ALONE) - worth(tmp_path, enemy, turns=turns)

    assert prize(weak, 1) > 35
    assert prize(weak, 3) < 10
    assert prize(strong, 1) < prize(weak, 1) - 2


def test_nearing_an_exit_counts_only_where_one_scores_and_there_is_time_to_reach_it(tmp_path):
    def gain(**more):
        far, near = (at_move(tmp_path, LIBERATOR.replace("1211", hex), **more) for hex in ("0411", "2411"))
        return near.rules.evaluate(near.table, "renegade") - far.rules.evaluate(far.table, "renegade")

    assert gain(goals=EXIT) > 5
    assert gain() == gain(goals=EXIT, turns=1) == 0


def test_a_search_stops_before_the_dice_and_needs_one_sample(tmp_path):
    game = at_move(
        tmp_path, [LIBERATOR, 'type = "viper", at = "0101"'], 'type = "horatius", at = "1611", facing = "nw"'
    )
    stages = []

    def idle(playout):
        stages.append(playout.table.state.stage)
        return Candidate(playout.decision.choices[-1].key, 0)

    plans = [Candidate("hold L1", 0), Candidate("watch L1", 0)]
    Search(game, idle, game.rules.levels["veteran"]).best(plans, iter([0]))
    once = [*stages]
    Search(game, idle, game.rules.levels["veteran"]).best(plans, count())
    assert (set(once), stages) == ({"movement"}, 2 * once)


def test_before_any_loss_the_larger_force_has_no_lead_on_the_last_turn(tmp_path):
    game = at_move(tmp_path, LIBERATOR, turns=1)
    assert game.rules.evaluate(game.table, "renegade") == 0
