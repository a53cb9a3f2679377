"""Previewed attacks for the common suite. Outcomes are read from the counters, and every reaction is declined."""

from holotable.engine.catalog import edition_from_text
from tests.games.scenes import game_from
from tests.suite import kit

FIRE, POWER, MOVE, MOVE_AND_FIRE, ARTILLERY = 13, 1, 14, 23, 42
SCENARIO = """
format = 1
game = "night-of-man"
title = "Firing range"
turns = 1
end_turns = 4
boards = ["2"]
forces = [{{ side = "militia", units = [{}] }}, {{ side = "killers", units = [{}] }}]
goals = [{{ text = "A draw.", when = "game-end", then = {{ win = "higher-score" }} }}]
"""


def position(militia, killers, card, discards=()):
    """The Militia is to act with this one card. The Killers hold four that it has not seen."""
    edition = edition_from_text("range.toml", SCENARIO.format(militia, killers), {})
    state = edition.rules.start(edition.world)
    state.phase, state.initiative = "impulse", "militia"
    state.deck = [number for number in state.deck if number != card and number not in discards]
    state.discards = list(discards)
    state.hands["militia"].cards = [card]
    state.hands["killers"].cards, state.deck = state.deck[:4], state.deck[4:]
    game = game_from(edition, state)
    game.play("no-draw")
    return game


def attack(game, keys):
    keys = list(keys)
    while game.decision and game.table.state.impulses == 1:
        if keys and game.decision.side == "militia":
            game.play(keys.pop(0))
        else:
            game.play(game.decision.choices[-1])


def case(game, plan, outcome, merged=None):
    """`merged` renames the previewed outcomes that the counters cannot tell apart."""
    previewed = {}
    for each in plan.preview.outcomes:
        label = (merged or {}).get(each.label, each.label)
        previewed[label] = previewed.get(label, 0) + each.chance

    def resolve(sample):
        attack(sample, plan.choices)
        return outcome(next(unit for unit in sample.table.state.units.values() if unit.side == "killers"))

    return kit.Odds(game, previewed, resolve)


def plan_with(game, key):
    return next(plan for plan in game.plans() if key in plan.choices and plan.preview)


def soft(unit):
    if unit.status == "eliminated":
        return "3 hits: eliminated"
    return "2 hits: reduced" if unit.reduced else "1 hit: Shaken" if unit.shaken else "No effect"


def hard(unit):
    return "Destroyed" if unit.status == "eliminated" else "Shake drawn" if unit.shaken else "Unharmed"


MECA = '{ type = "meca", at = "2D6" }'
DESTROYER = '{ type = "destroyer", at = "2D5", facing = "se" }'
UNHARMED = {"Miss": "Unharmed", "Hit, no effect": "Unharmed"}
# All but 6 of the cards with values, so that the deck runs out during the attack.
NEARLY_ALL = [number for number in range(1, 51) if number not in (FIRE, 3, 7, 8, 9, 11, 37)]


def shot_at_a_soft_target(**more):
    game = position('{ type = "fifty-cal", at = "2B6" }', MECA, FIRE, **more)
    return case(game, plan_with(game, "fire fifty-cal meca"), soft)


def shot_from_a_thin_deck():
    """The Killers' hand is 4 of the 6 unseen cards, and the cards drawn first go back into the shuffle."""
    return shot_at_a_soft_target(discards=NEARLY_ALL)


def suppression():
    game = position('{ type = "mg", at = "2A6" }', MECA, FIRE)
    return case(game, plan_with(game, "fire mg meca suppression"), soft)


def shot_at_a_hard_target(card=FIRE):
    game = position('{ type = "abrams", at = "2D11", facing = "ne" }', DESTROYER, card)
    return case(game, plan_with(game, "fire abrams destroyer"), hard, UNHARMED)


def moving_fire():
    return shot_at_a_hard_target(MOVE_AND_FIRE)


def automatic_hit():
    game = position('{ type = "jack", at = "2D7" }', DESTROYER, POWER)
    return case(game, plan_with(game, "fire jack destroyer hot-shot"), hard, UNHARMED)


def assault():
    game = position('{ type = "abrams", at = "2C6", facing = "ne" }', MECA, MOVE)
    plan = next(plan for plan in game.plans() if plan.ending == "assault")
    hits = {"1 hit": "1 hit: Shaken", "2 hits": "2 hits: reduced", "3 hits or more": "3 hits: eliminated"}
    return case(game, plan, soft, hits)


def artillery(target, square, outcome):
    game = position('{ type = "mg", at = "2A6" }', target, ARTILLERY)
    game.play(f"play {ARTILLERY} artillery")
    plan = plan_with(game, f"strike {square}")
    return case(game, plan, outcome)


CASES = {
    "shot at a Soft Target": shot_at_a_soft_target,
    "shot from a thin deck": shot_from_a_thin_deck,
    "suppression": suppression,
    "shot at a Hard Target": shot_at_a_hard_target,
    "moving fire": moving_fire,
    "automatic hit": automatic_hit,
    "assault": assault,
    "artillery on a Soft Target": lambda: artillery(MECA, "2D6", soft),
    "artillery on a Hard Target": lambda: artillery(
        DESTROYER, "2D5", lambda unit: ("No effect", "Shaken")[unit.shaken]
    ),
}
