"""The installed games, their shipped scenarios, and a setup made ready to play."""

import os
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

import msgspec

from holotable.engine import files
from holotable.engine.errors import Fault, HolotableError, UnknownName, known, no_such
from holotable.engine.options import settle_options
from holotable.engine.packs import Pack, laid_over
from holotable.engine.record import Setup
from holotable.engine.ruleset import Ruleset
from holotable.engine.scenario import BaseScenario, scenario_id
from holotable.engine.typed import tidy

AnyRuleset = Ruleset[Any, Any]


class Edition:
    """A setup, checked and with its tables built. Immutable, and shared by all games that began with it."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.rules = ruleset(setup.game)
        types = self.rules.types
        self.scenario: BaseScenario[Any] = files.convert(up_to_date(setup.scenario), types.scenario)
        self.sides = self.rules.sides(self.scenario)
        self.scenario.check_sides(list(self.sides))
        with files.within("components"):
            components = files.convert(setup.components, types.components)
        options = settle_options(self.rules.options(self.scenario), setup.options)
        self.seats = self.rules.seats(self.scenario, options)
        self.world = self.rules.world(self.scenario, components, options)
        self.script = self.scenario.tutorial.draws if self.scenario.tutorial else ()
        self.decode_state = msgspec.json.Decoder(types.state).decode


@cache
def rulesets() -> dict[str, AnyRuleset]:
    found = {point.name: point.load()() for point in entry_points(group="holotable.games")}
    return dict(sorted(found.items(), key=lambda item: (item[1].order, item[0])))


def ruleset(game: str) -> AnyRuleset:
    if game not in rulesets():
        raise UnknownName(no_such("game", game, rulesets()))
    return rulesets()[game]


def scenarios() -> list[str]:
    """The id of every scenario that comes with the installed games."""
    return list(_shipped())


def scenario_format(game: str) -> int:
    return len(ruleset(game).scenario_migrations) + 1


def up_to_date(scenario: dict[str, Any]) -> dict[str, Any]:
    """A scenario's plain data in its game's newest format. Raises Fault if it is of a newer one."""
    rules = rulesets().get(str(scenario.get("game")))
    return files.migrated(scenario, rules.scenario_migrations if rules else ())


def edition_of(setup: Setup) -> Edition:
    return _edition(msgspec.json.encode(setup))


def shipped_scenarios(game: str) -> dict[str, dict[str, Any]]:
    """One game's scenarios as plain data, by their ids without the game's."""
    return {name.partition("/")[2]: data for name, data in _shipped().items() if data["game"] == game}


def shipped_edition(scenario: str, options: Mapping[str, object], packs: Sequence[Pack] = ()) -> Edition:
    if scenario not in _shipped():
        raise UnknownName(no_such("scenario", scenario, _shipped()))
    with files.blaming(_shipped()[scenario]["title"]):
        return edition_of(setup_of(_shipped()[scenario], options, packs))


def find_edition(
    scenario: str | os.PathLike[str], options: Mapping[str, object], packs: Sequence[Pack] = ()
) -> Edition:
    """By a shipped scenario's id, or else from a file."""
    path = Path(scenario)
    if isinstance(scenario, str) and (scenario in _shipped() or not (path.suffix or os.path.isfile(path))):  # noqa: PTH113
        return shipped_edition(scenario, options, packs)
    with files.blaming(path):
        return edition_from_text(str(path), files.read_text(path, files.MAX_SCENARIO_BYTES), options, packs)


def edition_from_text(file: str, text: str, options: Mapping[str, object], packs: Sequence[Pack] = ()) -> Edition:
    with files.blaming(file):
        files.check_size(len(text.encode()), files.MAX_SCENARIO_BYTES)
        return edition_of(setup_of(files.parse_toml(text.removeprefix("\N{BYTE ORDER MARK}")), options, packs))


def sequel_edition(edition: Edition, table: Any) -> Edition:
    """The next battle of a finished game's campaign. It keeps the packs, and options that the players changed."""
    rules, chapter = edition.rules, edition.scenario.campaign
    if chapter is None or chapter.next is None:
        raise HolotableError(f"No battle follows {edition.scenario.title}.")
    shipped = shipped_edition(f"{rules.id}/{chapter.next}", {})
    usual = settle_options(rules.options(edition.scenario), {})
    options = {
        option.name: value
        for option in rules.options(shipped.scenario)
        if (value := edition.setup.options.get(option.name)) in option.values and value != usual[option.name]
    }
    carried = msgspec.json.encode(rules.carry_over(table, shipped.scenario))
    kept = edition.setup.components if edition.setup.packs else None
    setup = setup_of(msgspec.json.decode(carried), options, components=kept)
    return edition_of(msgspec.structs.replace(setup, packs=edition.setup.packs))


def setup_of(
    data: dict[str, Any],
    options: Mapping[str, object],
    packs: Sequence[Pack] = (),
    components: dict[str, Any] | None = None,
) -> Setup:
    """A scenario's plain data with these components, or else the shipped ones under the packs."""
    data = up_to_date(data)
    game = data.get("game")
    if not isinstance(game, str):
        raise Fault("game", f"Name the game: {', '.join(rulesets())}.")
    if game not in rulesets():
        raise Fault("game", no_such("game", game, rulesets()))
    rules = rulesets()[game]
    data = tidy(data, rules.types.scenario)
    scenario = files.convert(data, rules.types.scenario)
    if scenario.campaign and scenario.campaign.next is not None:
        known("campaign.next", "scenario", scenario.campaign.next, shipped_scenarios(game))
    for pack in packs:
        if pack.game != game or scenario.tutorial:
            reason = "A tutorial keeps the shipped components" if pack.game == game else "It is for another game"
            raise Fault("", f"The pack {pack.title} cannot be brought to {scenario.title}. {reason}.")
    settled = settle_options(rules.options(scenario), options)
    parts, titles = components or components_with(game, packs), tuple(pack.title for pack in packs)
    return Setup(game, scenario_id(game, scenario.title), data, parts, settled, titles)


def components_with(game: str, packs: Sequence[Pack]) -> dict[str, Any]:
    return laid_over(ruleset(game), shipped_components(game), packs)


@lru_cache(maxsize=64)
def _edition(setup: bytes) -> Edition:
    return Edition(msgspec.json.decode(setup, type=Setup))


def _tables(game: str, folder: str) -> list[dict[str, Any]]:
    place = ruleset(game).data / folder
    paths = sorted(place.iterdir() if place.is_dir() else (), key=lambda path: path.name)
    return [files.parse_toml(path.read_text(encoding="utf-8")) for path in paths]


@cache
def shipped_components(game: str) -> dict[str, Any]:
    return {name: table for data in _tables(game, "components") for name, table in data.items()}


@cache
def _shipped() -> dict[str, dict[str, Any]]:
    return {
        scenario_id(game, data["title"]): data
        for game in rulesets()
        for data in sorted(_tables(game, "scenarios"), key=lambda data: data.get("order", 0))
    }
