"""A JSON Schema for each format that users write."""

from typing import Any

import msgspec

from holotable.engine import catalog, documents
from holotable.engine.errors import UnknownName, no_such
from holotable.engine.kinds import SCENARIO


def formats() -> list[tuple[str, str]]:
    """Each game with each of its kinds."""
    return [(game, kind) for game in catalog.rulesets() for kind in documents.kinds(game)]


def schema(game: str, kind: str) -> dict[str, Any]:
    """It describes a file's plain form. The shorthands that Holotable also reads, and the rules, are beyond it."""
    rules, kinds = catalog.ruleset(game), documents.kinds(game)
    if kind not in kinds:
        raise UnknownName(no_such("format", kind, kinds))
    is_scenario = kind == SCENARIO
    # Python's end of text is `$` in the regular expressions of JSON Schema.
    text = msgspec.json.encode(msgspec.json.schema(rules.types.scenario if is_scenario else kinds[kind].type))
    found = msgspec.json.decode(text.replace(b'\\\\Z"', b'$"'))
    root = found["$defs"][found["$ref"].rpartition("/")[2]]["properties"]
    root["format"] = {"const": catalog.scenario_format(game) if is_scenario else kinds[kind].format}
    root |= {"game": {"const": game}} | (
        {} if is_scenario else {"kind": {"const": kind}, "$schema": {"type": "string"}}
    )
    title = f"A Holotable {kinds[kind].noun} for {rules.title}"
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title, **found}
