"""What holds of any dice, any line of sight and any listed move."""

from itertools import combinations
from math import dist

import pytest
import shapely
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import holotable
from holotable.engine.chance import Chance
from holotable.games.tomorrows_war import destinations, dice, movement, sight
from holotable.games.tomorrows_war.picks import path_key
from tests.games.tomorrows_war.setting import game_at
from tests.suite import kit

SCENARIOS = [name for name in kit.SCENARIOS if kit.game_of(name) == "tomorrows-war"]
THROWS = st.lists(st.integers(1, 12), max_size=6)
POINTS = st.tuples(st.integers(500, 2500), st.integers(500, 2500))
MODELS = "figure 46,2 figures=1; squad 46,6; tank:battle-tank 46,10; walker:strider 46,14; noe:grav-tank 46,18"
MODELS += "; flier:gunship 46,22"
NAMES = ["figure", "squad", "tank", "walker", "noe", "flier"]


def fewest_hits(attack, defence):
    """By trying every pairing."""
    if not attack:
        return 0
    first, rest = attack[0], attack[1:]
    cancelled = [fewest_hits(rest, defence[:n] + defence[n + 1 :]) for n, face in enumerate(defence) if face >= first]
    return min([(first >= 4) + fewest_hits(rest, defence), *cancelled])


@pytest.mark.rule("defence.compare")
@settings(max_examples=500)
@given(THROWS, THROWS)
def test_dice_are_paired_as_well_as_they_can_be(attack, defence):
    hits, pairs = dice.pair_off(attack, defence)
    assert hits == fewest_hits(attack, defence) == sum(face >= 4 for face in attack) - len(pairs)
    assert all(4 <= attack[cancelled] <= defence[by] for cancelled, by in pairs)
    assert len({cancelled for cancelled, _ in pairs}) == len({by for _, by in pairs}) == len(pairs)


def landscape(random, kinds):
    """Terrain of four corners, convex or not, at most one in each of 16 plots."""
    shapes = []
    for plot in random.sample(range(16), random.randint(1, 12)):
        x, y = 7.5 + 5 * (plot % 4), 7.5 + 5 * (plot // 4)
        corners = [
            f"{x + east * random.randint(10, 249) / 100:.2f},{y + south * random.randint(10, 249) / 100:.2f}"
            for east, south in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        ]
        shapes.append(" ".join([random.choice(kinds), *corners]))
    return "; ".join(shapes)


def put(unit, point):
    dx, dy = point[0] - unit.spots[0][0], point[1] - unit.spots[0][1]
    unit.spots = tuple((x + dx, y + dy) for x, y in unit.spots)


def anywhere(random):
    return random.randint(500, 2500), random.randint(500, 2500)


@pytest.mark.rule("sight.line", "sight.units")
@settings(max_examples=60)
@given(st.randoms(use_true_random=True), st.lists(POINTS, min_size=6, max_size=6, unique=True))
def test_sight_is_symmetric(random, points):
    kinds = ["hill", "cliff", "woods", "woods", "wall", "low-building", "tall-building", "bunker"]
    game = game_at(MODELS, terrain=landscape(random, kinds))
    state = game.table.state
    for name, point in zip(NAMES, points, strict=True):
        put(state.units[name], point)

    def sees(one, other):
        # A new table each time, as a table remembers both ways at once.
        table = game.rules.table(game.edition.world, state, Chance(b""))
        return sight.sees(table, state.units[one], state.units[other])

    for one, other in combinations(NAMES, 2):
        assert sees(one, other) == sees(other, one)


@pytest.mark.rule("sight.line", "sight.woods")
@settings(max_examples=40)
@given(st.randoms(use_true_random=True))
def test_sight_between_figures_on_the_flat_is_what_plain_geometry_says(random):
    game = game_at("a 46,2 figures=1", "x 46,6 figures=1", landscape(random, ["woods", "woods", "hill", "bunker"]))
    a, x = game.table.state.units["a"], game.table.state.units["x"]
    shapes = [(area.kind, shapely.Polygon(area.points)) for area in game.rules.scenery(game.edition.world).areas]
    woods = shapely.union_all([shape for kind, shape in shapes if kind == "woods"])
    solid = shapely.union_all([shape for kind, shape in shapes if kind != "woods"])
    for _ in range(20):
        ends = anywhere(random), anywhere(random)
        if not solid.intersects(shapely.MultiPoint(ends)):
            line = shapely.LineString(ends)
            is_clear = line.intersection(solid).length < 0.01 and line.intersection(woods).length <= 200.01
            assert sight.sees(game.table, replace(a, spots=ends[:1]), replace(x, spots=ends[1:])) == is_clear


def at_a_path(scenario, seed, skipped):
    """A random game, at one of its "path" decisions."""
    game = holotable.new(scenario, seed=seed, record=False)
    paths = (decision for decision in kit.decisions(game, kit.at_random(seed)) if decision.kind == "path")
    assume(any(number == skipped for number, _ in enumerate(paths)))
    return game


def listed_moves(game):
    trip = game.decision.about
    return filter(None, (destinations.move_for(game.table, trip, pick) for pick in game.decision.choices))


@pytest.mark.rule("move.path")
@pytest.mark.parametrize("scenario", SCENARIOS)
@settings(max_examples=15)
@given(st.integers(0, 10**6), st.integers(0, 25))
def test_every_listed_move_passes_the_check_that_a_hand_drawn_path_gets(scenario, seed, skipped):
    game = at_a_path(scenario, seed, skipped)
    trip = game.decision.about
    allowance = {"tactical": (600, 1000), "rapid": (1200, 1800)}[trip.pace][not trip.unit.figures]
    for move in listed_moves(game):
        key = path_key(move.path[1:])
        assert game.is_legal(key)
        assert game.rules.interpret(game.table, game.decision, key).move == move
        assert move.cost <= allowance + 1
        ends = [track[-1] for track in move.tracks]
        assert all(dist(one, other) >= 75 for one, other in combinations(ends, 2))
        assert len(ends) == 1 or all(sorted(dist(one, other) for other in ends)[1] <= 175 for one in ends)


@pytest.mark.rule("reaction.trigger")
@pytest.mark.parametrize("scenario", SCENARIOS)
@settings(max_examples=5)
@given(st.integers(0, 10**6), st.integers(0, 25))
def test_a_paths_exposure_is_what_each_enemy_sees_step_by_step(scenario, seed, skipped):
    game = at_a_path(scenario, seed, skipped)
    table, unit = game.table, game.decision.about.unit
    enemies = table.known_enemies(unit.side)
    for move in list(listed_moves(game))[::6]:
        poses = [movement.posed(unit, move, step) for step in range(move.steps + 1)]
        assert sight.exposure(table, unit, move, enemies) == {
            enemy.id: [step for step, pose in enumerate(poses) if sight.sees(table, enemy, pose)] for enemy in enemies
        }
