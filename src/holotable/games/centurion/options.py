"""The options of a game: a switch for each optional chapter, and the finer points."""

from msgspec.structs import replace

from holotable.engine.options import Option, with_defaults
from holotable.games.centurion.components import SIDE_NAMES, SIDES
from holotable.games.centurion.scenario import INSTALLATION, Scenario

MOST_PLAYERS = 3

OPTIONS = (
    Option(
        "leadership",
        "Leadership ratings",
        {"fixed": "As the scenario gives them", "rolled": "Rolled before the battle"},
        "leader.rating",
    ),
    Option(
        "gunnery",
        "Gunnery skill",
        {"no": "Every gunner is average", "yes": "Each gunner's skill counts"},
        "fire.gunnery",
    ),
    Option(
        "straight_hexes_carry",
        "Straight hexes before a turn",
        {"no": "Counted afresh each turn", "yes": "Carried over from the last turn"},
        "ruling.turn-count",
    ),
    Option(
        "laser_skips_gaps",
        "A laser meets a cavity",
        {"no": "Missing boxes use up its depth", "yes": "It skips missing boxes"},
        "ruling.laser-gaps",
    ),
    Option(
        "remove_squad_at_five",
        "A squad with five dead",
        {"no": "Scores as a kill and fights on", "yes": "Is removed"},
        "ruling.broken-squad",
    ),
)


def _switch(name: str, title: str, text: str, rule: str) -> Option:
    return Option(name, title, {"no": "Not in play", "yes": text}, rule)


CHAPTERS = (
    _switch("flight", "Flight modes", "Tree-top and low-altitude flight, and squad drops", "flight.change"),
    _switch("artillery", "Artillery", "Fire missions, and guns on the map", "arty.plot"),
    _switch("engineers", "Engineers", "They cut paths through woods and minefields", "eng.trees"),
    _switch("mines", "Mines", "Secret minefields, and those that artillery lays", "mine.visibility"),
    _switch("smoke", "Smoke", "Grenades and smoke rounds in the End Phase", "smoke.who"),
    _switch("hidden", "Hidden units", "Those that the scenario names start unseen", "hidden.setup"),
    _switch("installations", "Installations", "Shielded strongpoints with a turret", "install.body"),
    _switch("quality", "Troop quality", "Elite and Green troops shift hits by a column", "quality.shift"),
    _switch("morale", "Morale", "Damaged units may break and withdraw", "morale.vehicle"),
    _switch("thor", "Thor", "Javelins from orbit", "thor.mission"),
    _switch("naval", "Naval fire", "Laser bays and missile barrages from orbit", "naval.call"),
    _switch("air", "Air and orbit", "Fighters, landings, air defence and the satellite", "air.sequence"),
)
# These have something to do in any scenario, and these in any points battle.
_GENERAL = ("flight", "artillery", "engineers", "mines", "smoke", "morale")
_FOR_SALE = ("installations", "thor", "naval", "air")


def options_for(scenario: Scenario) -> list[Option]:
    options = [*_budgets(scenario), *OPTIONS, *_switches(scenario), *_players(scenario)]
    return with_defaults(options, scenario.options)


def chapters_used(scenario: Scenario) -> set[str]:
    """Those that the scenario has units or support for. They are on unless it says otherwise."""
    supports, budget = scenario.support.values(), scenario.budget
    recruits = [recruit for platoon in scenario.platoons for recruit in platoon.units]
    arrivals = [platoon.by for platoon in scenario.platoons] + [*(budget.by.values() if budget else ())]
    rounds = {name for each in supports for battery in each.artillery for name in battery.rounds}
    loads = {name for each in supports for fighter in each.fighters for name in fighter.load}
    uses = {
        "flight": "drop" in arrivals or any(recruit.mode != "nf" for recruit in recruits),
        "artillery": rounds,
        "mines": "adm" in (*rounds, *loads) or any(each.minefields for each in supports),
        "smoke": "smoke" in (*rounds, *loads),
        "hidden": any(recruit.hidden for recruit in recruits),
        "installations": any(recruit.type.startswith(INSTALLATION) for recruit in recruits),
        "quality": scenario.campaign or scenario.grades or any(platoon.grade for platoon in scenario.platoons),
        "thor": any(each.thor for each in supports),
        "naval": any(each.ships for each in supports),
        "air": any(arrivals) or any(each.fighters or each.satellite for each in supports),
    }
    return {name for name, is_used in uses.items() if is_used}


def _budgets(scenario: Scenario) -> list[Option]:
    if scenario.budget is None:
        return []
    budgets = dict.fromkeys((scenario.budget.points, *range(150, 301, 50)))
    return [Option("points", "Scenario points", {str(n): f"{n} a side" for n in budgets}, "points.budget")]


def _switches(scenario: Scenario) -> list[Option]:
    used = chapters_used(scenario)
    offered = {*_GENERAL, *used, *scenario.options, *(_FOR_SALE if scenario.budget or scenario.campaign else ())}
    switches = with_defaults([each for each in CHAPTERS if each.name in offered], dict.fromkeys(used, "yes"))
    if all(measure.count != "shields" for _, measure in scenario.measures()):
        return switches
    # Its goals would mean nothing without them.
    return [replace(s, values={"yes": s.values["yes"]}) if s.name == "installations" else s for s in switches]


def _players(scenario: Scenario) -> list[Option]:
    found = []
    for side in () if scenario.tutorial else SIDES:
        platoons = sum(platoon.side == side for platoon in scenario.platoons)
        most = MOST_PLAYERS if scenario.budget or scenario.campaign else min(MOST_PLAYERS, platoons)
        if most > 1:
            values = {"1": "One player"} | {str(n): f"{n} players share the platoons" for n in range(2, most + 1)}
            found.append(Option(f"{side}_players", f"Players for {SIDE_NAMES[side]}", values, "house.players"))
    return found
