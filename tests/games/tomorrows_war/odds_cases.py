"""Attacks as the screen previews them, for the common suite. Outcomes are read from the units, and nobody reacts."""

import msgspec

from tests.games.tomorrows_war.setting import game_at
from tests.suite import kit


def offer(game, unit, key):
    query = msgspec.convert({"ask": "offers", "unit": unit}, game.rules.types.query)
    offers = game.rules.answer(game.table, game.decision.seat, game.decision, query).offers
    return next(each for each in offers if key in each.choices)


def carry_out(game, keys):
    for key in keys:
        game.play(key)
    while game.decision.kind != "activate":
        game.play(game.decision.choices[-1])


def case(blue, red, key, outcome, terrain="", merged=None):
    """`merged` renames the previewed outcomes that the units cannot tell apart."""
    game = game_at(blue, f"{red} lost_test", terrain)
    order, previewed = offer(game, "a", key), {}
    for each in order.previews[0].outcomes:
        label = (merged or {}).get(each.label, each.label)
        previewed[label] = previewed.get(label, 0) + each.chance

    def resolve(sample):
        carry_out(sample, order.choices)
        return outcome(sample.table.state.units["x"])

    return kit.Odds(game, previewed, resolve)


def losses(unit):
    down = sum(figure.down for figure in unit.figures)
    return "None" if not down else f"{down} down" if down < 4 else f"4{'+' * (len(unit.figures) > 4)} down"


def damage(unit):
    """A crew that bails out leaves a wreck too, so a Crew hit, Immobilised and Destroyed are one outcome."""
    if unit.status == "wreck" or unit.immobilised or unit.crew < 2:
        return "Crippled"
    return "Weapon out" if unit.lost_weapons else "Rattled" if unit.pinned else "No effect"


def at_vehicle(blue, red, weapon):
    crippled = dict.fromkeys(("Crew hit", "Immobilised", "Destroyed"), "Crippled")
    return case(blue, red, f"shoot {weapon} x", damage, merged=crippled)


CASES = {
    "a squad at infantry in cover": lambda: case(
        "a:army-conscript-squad 10,10", "x:marine-fireteam 30,10", "shoot squad x", losses, "rubble 29,5 35,15"
    ),
    "suppressive fire at a large squad": lambda: case(
        "a:marine-fireteam 10,10", "x:army-rifle-squad 30,10", "shoot suppress x", losses
    ),
    "a missile at a walker": lambda: at_vehicle("a:army-rifle-squad 10,10", "x:strider 30,10", "light-atgm"),
    "a cannon with its squad at a carrier": lambda: at_vehicle(
        "a:marine-breach-team 10,10", "x:wheeled-carrier 30,10", "squad"
    ),
}
