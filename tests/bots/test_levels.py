"""The three levels: their weights, the veteran's search, and hints."""

import re
from itertools import count

import pytest
from msgspec.structs import replace

import holotable
from benchmarks import tune
from holotable.bots.hints import hint
from holotable.bots.regular import RegularBot
from holotable.bots.search import Search
from holotable.bots.veteran import VeteranBot
from holotable.engine.catalog import ruleset
from holotable.engine.decisions import Candidate
from tests.suite import kit

SMALL = [
    "night-of-man/the-warehouse",
    "centurion/contact-on-the-range",
    "human-interface/night-shift",
    "tomorrows-war/dead-air",
]
# Whoever ends the only turn on 2B6 wins, and the Militia holds Move (14).
LAST_SQUARE = """
format = 1
game = "night-of-man"
title = "Last square"
turns = 1
boards = ["2"]
forces = [
  { side = "militia", units = [{ type = "mg", at = "2A6" }] },
  { side = "killers", units = [{ type = "handler", at = "2G1" }] },
]
tutorial = { side = "militia", draws = [21, 14, 23, 16, 1, 2, 3, 32], lessons = [] }

[[goals]]
text = "Stand on 2B6."
when = "game-end"
if = [{ of = { count = "entered", side = "militia", area = ["2B6"] }, at_least = 1 }]
then = { win = "militia" }

[[goals]]
text = "Or lose."
when = "game-end"
then = { win = "killers" }
"""


@pytest.fixture
def about_to_move(tmp_path):
    (path := tmp_path / "last.toml").write_text(LAST_SQUARE, encoding="utf-8")
    game = holotable.new(path, seed=1)
    for key in ("bid 21", "bid 1", "no-draw", "play 14 move"):
        game.play(key)
    assert game.decision.kind == "move"
    return game


def idle(game):
    return Candidate(game.decision.choices[-1].key, 0)


def searched(game, first_score, work=10_000, **limits):
    """Between walking away, which the tactics prefer by `first_score`, and taking the square."""
    plans = [Candidate("step 2A7", first_score, then=["stop"]), Candidate("step 2A5", 0, then=["step 2B6", "stop"])]
    weights = replace(game.rules.levels["regular"], work=work)
    return Search(game, idle, weights, **limits).best(plans, count()).key


def test_a_search_overrules_the_tactics_where_another_plan_wins(about_to_move):
    before = kit.position(about_to_move)
    assert searched(about_to_move, 5) == "step 2A5"
    assert kit.position(about_to_move) == before


def test_the_tactics_stand_where_the_gain_does_not_make_up_their_gap(about_to_move):
    assert searched(about_to_move, 1000) == "step 2A7"


@pytest.mark.parametrize("limit", [{"work": 20}, {"deadline": 0}])
def test_the_tactics_stand_where_the_work_or_the_time_allows_too_few_samples(about_to_move, limit):
    assert searched(about_to_move, 5, **limit) == "step 2A7"


def test_the_veteran_follows_the_plan_that_its_search_chose(about_to_move, monkeypatch):
    detour = Candidate("step 2A7", 0, then=["step 2A8", "fly away", "step 2A9"])
    veteran, keys = VeteranBot(1), []
    monkeypatch.setattr(veteran, "_best_plan", lambda game: Candidate("stop", 0) if keys else detour)
    for _ in range(3):
        keys.append(veteran.choose(about_to_move).key)
        about_to_move.play(keys[-1])
    assert keys == ["step 2A7", "step 2A8", "stop"]


@pytest.mark.parametrize("scenario", SMALL)
def test_another_level_judges_otherwise_and_leaves_the_regular_as_it_was(scenario):
    game, twin, differences = holotable.new(scenario, seed=3), holotable.new(scenario, seed=3), 0
    while differences < 3:
        other, usual = holotable.bot("recruit", 1).choose(game), holotable.bot("regular", 1).choose(game)
        assert usual.key == holotable.bot("regular", 1).choose(twin).key
        differences += other.key != usual.key
        game.play(usual)
        twin.play(usual.key)


@pytest.mark.parametrize("scenario", SMALL)
def test_each_plan_that_a_search_would_try_can_be_played_and_judged(scenario):
    game, tried = holotable.new(scenario, seed=4), 0
    regular, veteran = holotable.bot("regular", 1), VeteranBot(1)
    while tried < 8:
        plans = veteran.ranked(game) if game.decision.kind in game.rules.searched else []
        for plan in plans[:3] if len(plans) > 1 else ():
            sample, side = game.sample(tried), game.decision.side
            sample.play(plan.key)
            assert plan.why and abs(game.rules.evaluate(sample.table, side)) < 1000
            tried += 1
        game.play(regular.choose(game))


@pytest.mark.parametrize("scenario", [*SMALL[:2], "human-interface/hostile-takeover", SMALL[3]])
def test_the_winner_is_judged_to_be_ahead(scenario):
    game = holotable.new(scenario, seed=5, record=False)
    bots = dict(zip(game.sides, (holotable.bot("regular", 1), holotable.bot("random", 1)), strict=True))
    while decision := game.decision:
        game.play(bots[decision.side].choose(game))
    assert game.result.winner == game.sides[0]
    assert game.rules.evaluate(game.table, game.sides[0]) > 0 > game.rules.evaluate(game.table, game.sides[1])


@pytest.mark.parametrize("scenario", SMALL)
def test_a_hint_is_a_plan_that_can_be_played_with_its_reasons(scenario):
    game, regular, longest = holotable.new(scenario, seed=6), RegularBot(1), 0
    for number in range(60):
        found = hint(game.sample(number), regular)
        assert found.choices[0] == regular.choose(game).key
        told = [label for each in found.advice for label in each.labels]
        assert 0 < len(told) <= len(found.choices)
        assert not {"Stop here", "Carry it out", "Declare"} & set(told[1:])
        assert not any(re.match(r"Step to|Enter \d", label) for label in told)
        if places := [key.split()[1] for key in found.choices if key.startswith("step ")]:
            assert any(label.endswith(f" to {places[-1]}") for label in told)
        assert any(each.why.endswith(".") for each in found.advice) or game.decision.kind == "order"
        longest = max(longest, len(found.choices))
        game.play(found.choices[0])
    assert longest > 2


def test_a_hint_tells_a_route_by_its_end(tmp_path):
    path = tmp_path / "last.toml"
    two_units = LAST_SQUARE.replace('at = "2A6" }', 'at = "2A6" }, { type = "infantry", at = "2A7" }')
    path.write_text(two_units, encoding="utf-8")
    game = holotable.new(path, seed=1)
    for key in ("bid 21", "bid 3", "no-draw"):
        game.play(key)
    route = ["play 14 move", "move mg", "step 2B6", "step 2C6", "stop"]
    plan = iter(route)

    class Scripted(RegularBot):
        def prefer(self, game):
            return Candidate(key, 0, "it is on the way") if (key := next(plan, None)) else super().prefer(game)

    found = hint(game.sample(0), Scripted(1))
    assert found.choices[:5] == route
    assert (found.advice[0].labels[1:], found.advice[0].why) == (["Move MG to 2C6"], "It is on the way.")


def test_tuning_finds_the_weight_that_wins_and_leaves_the_others():
    tuner, random = tune.Tuner(ruleset("night-of-man")), tune.np.random.default_rng(1)
    trials = []
    for _ in range(3000):
        sides = random.normal(size=(2, len(tuner.names)))
        first, second = -0.05 * (sides[:, tuner.names.index("danger")] - 1) ** 2
        trials.append(tune.Trial("any", [*map(tuner.weights, sides)], float(random.random() < 0.5 + first - second), 0))
    best, gains = tuner.fit(trials)
    assert 0.7 < best[tuner.names.index("danger")] < 2
    assert gains.argmax() == tuner.names.index("danger")


def test_a_tuning_run_goes_on_from_its_log(tmp_path, capsys):
    log = tmp_path / "games.jsonl"
    for games in (1, 2):
        tune.main(log, ["human-interface/night-shift"], games)
    assert len(log.read_bytes().splitlines()) == 2
    assert "After 2 games" in capsys.readouterr().out
