"""Twins for the common suite, built without the resampler, and a planted leak for each. Only a purchase is secret."""

from random import Random

from holotable.games.centurion import points, purchase, view
from holotable.games.centurion.components import SIDES
from tests.suite import kit


def secret_purchase(scenario, seed):
    """The first side buys a ready-made force in one game, and a lone vehicle of its own choosing in the other."""
    games, random = (kit.new(scenario, seed), kit.new(scenario, seed)), Random(seed)
    if games[0].decision.kind == "buy":
        vehicle = random.choice(points.for_sale(games[0].edition.world, SIDES[0])).vehicle.id
        yield kit.Twins(SIDES[1], games, [([random.choice(games[0].decision.choices).key], [f"buy {vehicle}"])])


def show_the_purchase(monkeypatch):
    honest = view.view

    def leaking(table, side):
        seen = honest(table, side)
        seen.purchase = table.state.purchases.get(SIDES[0])
        return seen

    monkeypatch.setattr(view, "view", leaking)


def keep_the_purchase_in_samples(monkeypatch):
    monkeypatch.setattr(purchase, "resample", lambda table, seat, chance: None)


SECRETS = {"purchase": secret_purchase}
LEAKS = {
    "the view shows the enemy's purchase": ("purchase", show_the_purchase),
    "a sample keeps the enemy's purchase": ("purchase", keep_the_purchase_in_samples),
}
