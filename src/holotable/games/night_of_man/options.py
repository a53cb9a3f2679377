"""The rulings that players may settle otherwise, and a skirmish's points."""

from holotable.engine.options import Option, with_defaults
from holotable.games.night_of_man.scenario import Scenario

OPTIONS = (
    Option(
        "shuffle",
        "Shuffle",
        {"random": "One plain shuffle", "stacked": "Four piles, one End Turn in each"},
        "turn.stacked-deck",
    ),
    Option(
        "los_corners",
        "Sight past a corner",
        {"lenient": "Grazing a corner is clear", "strict": "Grazing a corner blocks"},
        "ruling.los-corner",
    ),
    Option(
        "flank_arc",
        "Flank",
        {"outside-front": "All that is not front", "rear-only": "The rear quadrant only"},
        "ruling.flank",
    ),
    Option(
        "retreat",
        "Retreat",
        {"fallback": "Straight back, else to a side", "direct": "Straight back or eliminated"},
        "ruling.retreat-direction",
    ),
    Option(
        "opfire_stop",
        "Opportunity fire stops armor",
        {"any-hit": "On any hit", "effect": "Only if the hit has an effect"},
        "ruling.opfire-stop",
    ),
    Option(
        "assault_plus",
        "Assault+",
        {"attack": "Helps attackers only", "both": "Helps defenders too"},
        "ruling.assault-values",
    ),
    Option(
        "spider_rally",
        "A Shaken Spiderbot",
        {"uses-action": "Rallies and does no more", "free": "Rallies, then acts"},
        "ruling.spider-shaken",
    ),
)


def options_for(scenario: Scenario) -> list[Option]:
    options = list(OPTIONS)
    if scenario.skirmish:
        budgets = range(scenario.skirmish.points, scenario.skirmish.points + 151, 25)
        values = {str(pp): f"{pp} PP" for pp in budgets}
        options.insert(0, Option("points", "Purchase points", values, "house.skirmish"))
    return with_defaults(options, scenario.options)
