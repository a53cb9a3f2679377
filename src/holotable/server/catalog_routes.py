"""Routes that need no match: the games, their scenarios and their rules."""

from functools import lru_cache
from typing import Annotated, Any

from litestar import get, post
from litestar.datastructures import State
from litestar.params import FromPath, JSONBody
from msgspec import Meta, field
from msgspec.json import encode

from holotable.bots.catalog import BOTS
from holotable.engine import catalog, documents
from holotable.engine.catalog import Edition
from holotable.engine.chance import key_from
from holotable.engine.game import start
from holotable.engine.scenario import Rule
from holotable.server.messages import MOST_BROUGHT, Catalog, GameInfo, Picture, ScenarioInfo, Upload
from holotable.workshop.packs import origins


class Trial(Upload):
    """A scenario file, with any packs that it needs."""

    documents: Annotated[list[dict[str, Any]], Meta(max_length=MOST_BROUGHT)] = field(default_factory=list)


def describe(edition: Edition) -> ScenarioInfo:
    scenario = edition.scenario
    return ScenarioInfo(
        id=edition.setup.scenario_id,
        game=edition.rules.id,
        title=scenario.title,
        briefing=scenario.briefing,
        goals=[goal.text for goal in scenario.goals],
        sides=edition.sides,
        options=list(edition.rules.options(scenario)),
        learner=scenario.tutorial.side if scenario.tutorial else None,
        campaign=scenario.campaign,
        takes={kind: documents.kind_of(edition.rules.id, kind).noun for kind in documents.takes(edition)},
        stand_ins=_stand_ins(edition),
        packs=list(edition.setup.packs),
    )


@lru_cache(maxsize=64)
def _stand_ins(edition: Edition) -> int:
    return origins.count_all(edition.rules.id, edition.setup.components)


def picture(edition: Edition) -> Picture:
    """The scenario with an example set-up."""
    game, rules = start(edition, key_from(0)), edition.rules
    while game.decision and rules.is_setting_up(game.table):
        game.play(game.decision.choices[0])
    return Picture(describe(edition), rules.scenery(edition.world), game.view(None))


@get("/games", sync_to_thread=True)
def list_games(state: State) -> Catalog:
    scenarios = [describe(catalog.shipped_edition(scenario, {})) for scenario in catalog.scenarios()]
    games = [
        GameInfo(rules.id, rules.title, rules.tagline, rules.blurb, [s for s in scenarios if s.game == rules.id])
        for rules in catalog.rulesets().values()
    ]
    return Catalog(games, [*BOTS, *state.hosting.bots])


@get("/games/{game:str}/rules")
async def list_rules(game: FromPath[str]) -> list[Rule]:
    return list(catalog.ruleset(game).reference.values())


@get("/scenarios/{game:str}/{name:str}", sync_to_thread=True)
def show_scenario(game: FromPath[str], name: FromPath[str]) -> Picture:
    return picture(catalog.shipped_edition(f"{game}/{name}", {}))


@post("/scenarios/check", status_code=200, sync_to_thread=True)
def check_scenario(data: JSONBody[Trial]) -> Picture:
    return picture(documents.edition_for(None, (data.name, data.text), {}, [encode(each) for each in data.documents]))


ROUTES = [list_games, list_rules, show_scenario, check_scenario]
