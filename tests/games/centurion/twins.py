"""Twins for the common suite, built without the resampler, and planted leaks for each kind of secret."""

from random import Random

import holotable
from holotable.games.centurion import points, purchase, secrets
from holotable.games.centurion.chapters import aiming, hidden, mines, missions
from holotable.games.centurion.components import ENEMY, SIDES
from tests.suite import kit

WOOD, CITADEL = "centurion/the-quiet-wood", "centurion/knock-on-the-citadel"
# How many choices both games make alike after they have parted, unless the secret comes out sooner.
SHARED_CHOICES = 45


def secret_purchase(scenario, seed):
    """The first side buys a ready-made force in one game, and a lone vehicle of its own choosing in the other."""
    games, random = (kit.new(scenario, seed), kit.new(scenario, seed)), Random(seed)
    if games[0].decision.kind == "buy":
        vehicle = random.choice(points.for_sale(games[0].edition.world, SIDES[0])).vehicle.id
        yield kit.Twins(SIDES[1], games, [([random.choice(games[0].decision.choices).key], [f"buy {vehicle}"])])


def parted(scenario, seed, is_due, ways, options):
    """Games that are alike up to a decision, answer it in two ways, and are alike again while that stays secret."""
    game, choose = holotable.new(scenario, seed=seed, options=options), steadily(seed)
    while game.decision and not is_due(game):
        game.play(choose(game))
    if game.decision is None:
        return
    games, seat = (game, game.copy()), ENEMY[game.decision.side]
    ahead = [each.copy() for each in games]
    runs = [tuple(way(each) for way, each in zip(ways, ahead, strict=True))]
    while ahead[0].decision and len(runs) <= SHARED_CHOICES:
        keys = [choose(ahead[0])] * 2
        if not ahead[1].is_legal(keys[1]) or ahead[0].decision.kind in ("ambush", "observer"):
            keys = [each.decision.choices[-1].key for each in ahead]
        for each, key in zip(ahead, keys, strict=True):
            each.play(key)
        if len({shown(each) for each in ahead}) > 1:
            break
        runs.append(([keys[0]], [keys[1]]))
    yield kit.Twins(seat, games, runs)


def steadily(seed):
    """At random, but hidden units only watch, and nothing stops short."""
    random = Random(seed)

    def choose(game):
        picks = [pick for pick in game.decision.choices if pick.verb not in ("reveal", "hold", "stop", "exit")]
        return random.choice(picks or game.decision.choices[-1:]).key

    return choose


def shown(game):
    """Changes only when a secret has come out by the rules."""
    state = game.table.state
    rules = ("arty.accuracy", "arty.scatter", "arty.glad-target", "arty.glad-attack")
    landed = sum(event.rule in rules for event in game.events(None))
    return tuple(state.lairs), tuple(state.mines), landed


def playing(*steps):
    """Each step gives a key, or None if there is nothing to answer."""

    def way(game):
        keys = []
        for step in steps:
            if key := step(game.decision, game.table):
                game.play(key)
                keys.append(key)
        return keys

    return way


def listed(place, *kinds):
    return lambda decision, table: decision.choices[place].key if decision.kind in kinds else None


def aimed(place):
    return lambda decision, table: f"aim {aiming.hexes(table, decision.about)[place]:04}"


def hidden_unit(scenario, seed):
    """The last unit to hide goes to one end of its zone or to the other, facing another way."""

    def is_due(game):
        return game.decision.kind == "place" and len(game.table.state.lairs) == 7

    ways = [playing(listed(place, "place"), listed(place, "face")) for place in (3, -1)]
    if scenario == WOOD:
        yield from parted(scenario, seed, is_due, ways, {"renegade_players": str(1 + seed % 2)})


def pre_set_mines(scenario, seed):
    def is_due(game):
        return game.decision.kind == "aim" and game.table.state.mines_to_lay["renegade"] == 1

    if scenario == WOOD:
        yield from parted(scenario, seed, is_due, [playing(aimed(10)), playing(aimed(-1))], {})


def plotted_mission(scenario, seed):
    """A battery's, or a far gun's. It is plotted in one game, and in the other declined or plotted elsewhere."""
    if scenario in (WOOD, CITADEL):
        source = "gun" if scenario == CITADEL else "battery"

        def is_due(game):
            return game.decision.kind == "plot" and game.decision.about.source == source

        elsewhere = playing(listed(-2, "plot"), aimed(-1), listed(1, "heading"))
        ways = playing(listed(0, "plot"), aimed(0)), elsewhere if seed % 2 else playing(listed(-1, "plot"))
        yield from parted(scenario, seed, is_due, ways, {"smoke": "yes"})


def showing(field):
    def plant(monkeypatch):
        honest = secrets.known_to

        def leaking(table, side):
            known = honest(table, side)
            setattr(known.state, field, getattr(table.state, field))
            return known

        monkeypatch.setattr(secrets, "known_to", leaking)

    return plant


def keeping(module):
    return lambda monkeypatch: monkeypatch.setattr(module, "resample", lambda table, side, chance: None)


SECRETS = {"purchase": secret_purchase, "hidden": hidden_unit, "mines": pre_set_mines, "mission": plotted_mission}
LEAKS = {
    "the view shows the enemy's purchase": ("purchase", showing("purchases")),
    "a sample keeps the enemy's purchase": ("purchase", keeping(purchase)),
    "the view shows where units hide": ("hidden", showing("lairs")),
    "a sample keeps where units hide": ("hidden", keeping(hidden)),
    "the view shows pre-set mines": ("mines", showing("secret_mines")),
    "a sample keeps pre-set mines": ("mines", keeping(mines)),
    "the view shows the enemy's missions": ("mission", showing("missions")),
    "a sample keeps the enemy's missions": ("mission", keeping(missions)),
}
