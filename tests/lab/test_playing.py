import pytest
from msgspec.structs import replace

import holotable
from holotable.lab.figures import add_up, share
from holotable.lab.job import Trial, swept
from holotable.lab.playing import Outcome, play
from holotable.lab.pool import play_here
from tests.lab.kit import GUESTS, PLATEAU, job_of


def played(job):
    return [play(job, number) for number in range(1, job.total + 1)]


def opened(outcome, folder):
    (path := folder / "failed.json").write_bytes(outcome.record)
    return holotable.load(path)


def test_a_game_depends_on_its_own_seed_alone():
    outcomes = played(job_of(seed=10))
    assert [(each.trial.number, each.trial.seed) for each in outcomes] == [(1, 10), (2, 11), (3, 12), (4, 13)]
    assert len({each.decisions for each in outcomes}) > 1
    alone = play(job_of(seed=12), 1)
    assert (alone.decisions, alone.result) == (outcomes[2].decisions, outcomes[2].result)


def test_it_is_the_game_that_the_python_api_gives_for_that_seed():
    game = holotable.new(PLATEAU, seed=7)
    bots = {side: holotable.bot("random", f"7/{side}") for side in game.sides}
    while decision := game.decision:
        game.play(bots[decision.side].choose(game))
    assert play(job_of(seed=7), 1).result == game.result


def test_workers_give_the_same_outcomes():
    job = job_of(bots=["random", f"{GUESTS}:Seeded"], options={"shuffle": "stacked"})
    assert sorted(play_here(job, range(1, 5), 2), key=lambda each: each.trial.number) == played(job)


def test_swapped_pairs_share_a_seed_and_variants_share_them_too():
    job = job_of(bots=["regular", "random"], swap=True, seed=5)
    job = replace(job, variants=swept(job.edition(0), "shuffle"))
    trials = [job.trial(number) for number in range(1, 9)]
    assert [(each.variant, each.seed, job.seated(each)[0]) for each in trials] == [
        (variant, seed, first) for seed in (5, 6) for first in ("regular", "random") for variant in (0, 1)
    ]
    assert [each.setup.options["shuffle"] for each in job.variants] == ["random", "stacked"]
    assert play(replace(job, bots=["random"] * 2), 1).decisions != play(replace(job, bots=["random"] * 2), 2).decisions


def test_a_users_bot_is_handed_only_samples():
    assert play(job_of(bots=[f"{GUESTS}:Prying"] * 2), 1).failure == ""


@pytest.mark.parametrize(("name", "cause"), [("Crashing", "ZeroDivisionError"), ("Cheating", "IllegalChoice")])
def test_a_crash_is_reported_with_the_game_just_before_it(name, cause, tmp_path):
    outcome = play(job_of(bots=[f"{GUESTS}:{name}", "random"]), 1)
    assert outcome.result is None and cause in outcome.failure and cause in outcome.trace
    game = opened(outcome, tmp_path)
    made = [entry.seat for step in game.record.steps for entry in step.entries if entry.choice]
    assert (game.decision.side, made.count("militia"), len(made)) == ("militia", 3, outcome.decisions)


def test_a_game_that_does_not_end_is_reported_and_kept(tmp_path):
    outcome = play(job_of(most_decisions=20), 1)
    assert outcome.failure == "It had not ended after 20 decisions."
    assert opened(outcome, tmp_path).decision and outcome.decisions == 20


@pytest.mark.parametrize(
    ("name", "seconds", "cause"), [("Dying", 600, "exit code 7"), ("Hanging", 1, "after 1 second")]
)
def test_a_bot_that_hangs_or_kills_its_worker_costs_only_that_game(name, seconds, cause, tmp_path):
    outcomes = list(play_here(job_of(bots=[f"{GUESTS}:{name}", "random"], most_seconds=seconds), [1, 2], 1))
    assert [cause in each.failure for each in outcomes] == [True, True]
    assert opened(outcomes[0], tmp_path).decision


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"bots": ["random"]}, "one bot for each side, in the order militia,killers"),
        ({"bots": ["random", "randon"]}, "Did you mean 'random'"),
        ({"bots": ["random", "no_such_module:Bot"]}, "No module named 'no_such_module'"),
        ({"bots": ["random", "pathlib:Path"]}, "not a class with a method choose"),
        ({"options": {"retreet": "direct"}}, "Did you mean 'retreat'"),
        ({"swap": True, "games": 3}, "even number"),
        ({"scenario": "human-interface/night-shift", "bots": ["random"], "swap": True}, "a scenario with two"),
    ],
)
def test_mistakes_are_found_before_any_game_is_played(settings, message):
    with pytest.raises(holotable.HolotableError, match=message):
        job_of(**settings)


@pytest.mark.parametrize(("count", "games", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611)])
def test_intervals_are_wilsons(count, games, low, high):
    """The figures are from Newcombe, Statistics in Medicine 17 (1998), table II."""
    found = share(count, games)
    assert (found.low, found.high) == pytest.approx((low, high), abs=5e-5)


def test_wins_go_to_the_side_and_to_the_bot_that_played_it():
    job = job_of(bots=["regular", "random"], swap=True, games=6)
    winners = ["militia", "killers", "killers", "killers", None]
    outcomes = [Outcome(job.trial(n), 9, 4, holotable.Result(each, {}, "So.")) for n, each in enumerate(winners, 1)]
    (figures,) = add_up(job, [*outcomes, Outcome(Trial(6, 0, 2, True), failure="It crashed.")])
    assert (figures.games, figures.draws, figures.failed) == (5, 1, 1)
    assert [(each.wins, each.score.rate) for each in figures.sides.values()] == [(1, 0.3), (3, 0.7)]
    assert [(each.name, each.wins) for each in figures.bots] == [("regular", 3), ("random", 1)]
