"""A scenario in the editor: its plain data, which may be faulty, and all that is wrong with it."""

import re
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from holotable.engine import catalog, files
from holotable.engine.errors import Fault, known
from holotable.engine.faults import Faults, noting
from holotable.engine.misfits import Misfit, Path, misfits
from holotable.engine.options import Option, settle_options
from holotable.engine.packs import Pack
from holotable.engine.typed import tidy
from holotable.workshop.writing import written

MOST_PROBLEMS = 100


class Kit(Struct):
    """What the editor needs once for a game."""

    # The JSON Schema of its scenarios.
    schema: dict[str, Any]
    # With the packs laid over them, and every default filled in.
    components: dict[str, Any]


class Flaw(Struct, frozen=True):
    place: str
    cause: str


class Review(Struct):
    problems: list[Flaw]
    # The file that the draft makes, whatever its problems.
    text: str
    # None while the draft is too broken to say.
    options: list[Option] | None


def kit(game: str, packs: Sequence[Pack]) -> Kit:
    types = catalog.ruleset(game).types
    components = files.convert(catalog.components_with(game, packs), types.components)
    return Kit(msgspec.json.schema(types.scenario), _in_full(components))


def _in_full(value: Any) -> Any:
    if isinstance(value, Struct):
        return {each.encode_name: _in_full(getattr(value, each.name)) for each in msgspec.structs.fields(value)}
    return [_in_full(item) for item in value] if isinstance(value, tuple) else value


def opened(game: str, text: str) -> dict[str, Any]:
    """A file's data. One with problems opens, to be mended; raises Fault if it has not even a scenario's shape."""
    rules = catalog.ruleset(game)
    files.check_size(len(text.encode()), files.MAX_SCENARIO_BYTES)
    data = files.parse_toml(text.removeprefix("\N{BYTE ORDER MARK}"))
    if data.get("game") != game or "kind" in data:
        raise Fault("game", f"It is not a scenario for {rules.title}.")
    data = catalog.up_to_date(data)
    if any(each.is_misshapen for each in misfits(data, rules.types.scenario)):
        data = tidy(data, rules.types.scenario)
    _check_shape(misfits(data, rules.types.scenario))
    return data


def _check_shape(found: Sequence[Misfit]) -> None:
    if faults := [Fault(each.place, each.cause) for each in found if each.is_misshapen]:
        raise Faults(faults)


def review(game: str, data: dict[str, Any], packs: Sequence[Pack] = ()) -> Review:
    """Raises Fault if the data has not a scenario's shape."""
    # A browser may have kept the draft through an upgrade.
    kind, data = catalog.ruleset(game).types.scenario, catalog.up_to_date(data)
    found = misfits(data, kind)
    _check_shape(found)
    text, faults = written(data), [Fault(each.place, each.cause) for each in found]
    files.check_size(len(text.encode()), files.MAX_SCENARIO_BYTES)
    # The game can still judge the rest, without the entries that hold a misfit.
    left_out = {each.path[:2] for each in found if len(each.path) > 1}
    rest, options, later = _without(data, left_out), None, list[Fault]()
    if not misfits(rest, kind):
        options = _judge(game, rest, packs, later)
    faults += [Fault(_as_in_draft(each.place, left_out), each.cause) for each in later]
    problems = dict.fromkeys(Flaw(each.place, each.cause) for each in faults)
    return Review(list(problems)[:MOST_PROBLEMS], text, options)


def _judge(game: str, data: dict[str, Any], packs: Sequence[Pack], faults: list[Fault]) -> list[Option] | None:
    rules, options = catalog.ruleset(game), None
    with noting(faults):
        known("game", "game", data["game"], [game])
        scenario = files.convert(data, rules.types.scenario)
        options = list(rules.options(scenario))
        with noting(faults):
            # What a match will do. It stops at faulty goals, so the world is then built by itself.
            catalog.edition_of(catalog.setup_of(data, {}, packs))
        if any(each.place.startswith(("goals", "tutorial", "campaign")) or not each.place for each in faults):
            components = files.convert(catalog.components_with(game, packs), rules.types.components)
            rules.world(scenario, components, settle_options(options, {}))
    return options


def _without(data: dict[str, Any], left_out: set[Path]) -> dict[str, Any]:
    return {
        name: [item for number, item in enumerate(value) if (name, number) not in left_out]
        if isinstance(value, list)
        else value
        for name, value in data.items()
    }


def _as_in_draft(place: str, left_out: set[Path]) -> str:
    """A place, renumbered to count the entries that were left out."""
    found = re.match(r"(\w+)\[(\d+)\]", place)
    if not found:
        return place
    number = int(found[2])
    for skipped in sorted(step for name, step in left_out if name == found[1] and isinstance(step, int)):
        number += skipped <= number
    return f"{found[1]}[{number}]{place[found.end() :]}"
