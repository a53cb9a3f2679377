"""Games and scenarios as the lobby shows them."""

from functools import cache, lru_cache

from holotable.engine import catalog, documents, files
from holotable.engine.catalog import Edition
from holotable.engine.chance import key_from
from holotable.engine.game import start
from holotable.engine.record import Setup
from holotable.server.messages import GameInfo, Picture, ScenarioInfo
from holotable.workshop.packs import origins


@cache
def shipped_games() -> list[GameInfo]:
    """No edition is made for this, as building every scenario's tables would hold up the home page."""
    games = []
    for game, rules in catalog.rulesets().items():
        stand_ins = origins.count_all(game, catalog.shipped_components(game))
        scenarios = [_info(catalog.setup_of(data, {}), stand_ins) for data in catalog.shipped_scenarios(game).values()]
        games.append(GameInfo(game, rules.title, rules.tagline, rules.blurb, scenarios))
    return games


@lru_cache(maxsize=64)
def describe(edition: Edition) -> ScenarioInfo:
    return _info(edition.setup, origins.count_all(edition.rules.id, edition.setup.components))


def picture(edition: Edition) -> Picture:
    """The scenario with an example set-up."""
    game, rules = start(edition, key_from(0)), edition.rules
    while game.decision and rules.is_setting_up(game.table):
        game.play(game.decision.choices[0])
    return Picture(describe(edition), rules.scenery(edition.world), game.view(None))


def _info(setup: Setup, stand_ins: int) -> ScenarioInfo:
    rules = catalog.ruleset(setup.game)
    scenario = files.convert(setup.scenario, rules.types.scenario)
    return ScenarioInfo(
        id=setup.scenario_id,
        game=rules.id,
        title=scenario.title,
        briefing=scenario.briefing,
        goals=[goal.text for goal in scenario.goals],
        sides=rules.sides(scenario),
        options=list(rules.options(scenario)),
        learner=scenario.tutorial.side if scenario.tutorial else None,
        campaign=scenario.campaign,
        takes={kind: documents.kind_of(rules.id, kind).noun for kind in documents.takes(rules.id, scenario)},
        stand_ins=stand_ins,
        packs=list(setup.packs),
    )
