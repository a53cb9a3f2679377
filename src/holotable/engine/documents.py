"""Reading a document, such as a pack or a design, from a file, a request or the library alike."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct, json, to_builtins
from msgspec.structs import replace

from holotable.engine import catalog, files
from holotable.engine.catalog import Edition
from holotable.engine.desk import BaseDocument, Kind, Tool
from holotable.engine.errors import BadFile, Fault, HolotableError, UnknownName, known, no_such
from holotable.engine.kinds import SCENARIO, ScenarioFile, common_kinds
from holotable.engine.packs import PACK, Pack
from holotable.engine.typed import tidy


class Checked(Struct, frozen=True):
    kind: Kind
    document: BaseDocument
    summary: str


def tool(game: str, name: str) -> Tool:
    tools = {each.id: each for each in catalog.ruleset(game).desk}
    if name not in tools:
        raise UnknownName(no_such("tool", name, tools))
    return tools[name]


def answer(found: Tool, body: bytes) -> Any:
    """A browser may have kept its draft through an upgrade, so a document in a query is migrated as any other is."""
    query = files.parse_json(body, dict[str, Any])
    for name, value in query.items():
        for kind in found.kinds:
            if isinstance(value, dict) and value.get("kind") == kind.id:
                with files.within(name):
                    query[name] = files.migrated(value, kind.migrations)
    return found.answer(files.parse_json(json.encode(query), found.query_type))


def kinds(game: str) -> dict[str, Kind]:
    own = [kind for each in catalog.ruleset(game).desk for kind in each.kinds]
    return {kind.id: kind for kind in (*common_kinds(game), *own)}


def kind_of(game: str, name: object) -> Kind:
    if str(name) not in kinds(game):
        raise Fault("kind", no_such(f"{catalog.ruleset(game).title} document of the kind", name, kinds(game)))
    return kinds(game)[str(name)]


def keeper(game: str, kind: Kind) -> str | None:
    return next((each.id for each in catalog.ruleset(game).desk if kind in each.kinds), None)


def takes(game: str, scenario: Any) -> list[str]:
    """The kinds that may be brought to it. A tutorial's script needs the shipped components."""
    takes_packs = not scenario.tutorial and PACK in kinds(game)
    return [*([PACK] if takes_packs else []), *catalog.ruleset(game).takes(scenario)]


def read(text: str, wanted: tuple[str, str] | None = None) -> Checked:
    """Parsed, and checked by its game."""
    return checked(parse(text, wanted))


def checked(document: BaseDocument) -> Checked:
    kind = kind_of(document.game, document.kind)
    return Checked(kind, document, kind.check(document))


def parse(text: str, wanted: tuple[str, str] | None = None) -> BaseDocument:
    """Brought up to the newest format. `wanted` is the game and kind that it must be of."""
    files.check_size(len(text.encode()), files.MAX_DOCUMENT_BYTES)
    return from_data(files.parse_json(text.removeprefix("\N{BYTE ORDER MARK}"), dict[str, Any]), wanted)


def from_data(data: dict[str, Any], wanted: tuple[str, str] | None = None) -> BaseDocument:
    game = str(data.get("game"))
    if wanted and wanted != (game, data.get("kind")):
        raise Fault("", f"It is not a {kind_of(*wanted).noun} for {catalog.ruleset(wanted[0]).title}.")
    if "game" not in data:
        raise Fault("game", f"Name the game: {', '.join(catalog.rulesets())}. Is this a Holotable file?")
    known("game", "game", game, catalog.rulesets())
    kind = kind_of(game, data.get("kind"))
    # An editor is told of the JSON Schema by this key.
    data = {name: value for name, value in files.migrated(data, kind.migrations).items() if name != "$schema"}
    document: BaseDocument = files.convert(tidy(data, kind.type), kind.type)
    return document


def from_file(name: str, text: str) -> BaseDocument:
    """Whatever document a file holds, as JSON or as TOML. A scenario's file names no kind."""
    files.check_size(len(text.encode()), files.MAX_DOCUMENT_BYTES)
    text = text.removeprefix("\N{BYTE ORDER MARK}")
    if files.is_json(name, text):
        return parse(text)
    data = files.parse_toml(text)
    if "kind" not in data:
        head: dict[str, Any] = {name: data[name] for name in ("game", "title") if name in data}
        data = tidy({"format": 1, "kind": SCENARIO, "text": text, **head}, ScenarioFile)
    return from_data(data)


def read_file(path: str | os.PathLike[str]) -> Checked:
    with files.blaming(path):
        return checked(from_file(str(path), files.read_text(Path(path), files.MAX_DOCUMENT_BYTES)))


def read_pack(path: str | os.PathLike[str]) -> Pack:
    document = read_file(path).document
    if not isinstance(document, Pack):
        raise BadFile(str(path), "", "It is not a component pack.")
    return document


def find_edition(
    scenario: str | os.PathLike[str], options: Mapping[str, object], paths: Sequence[str | os.PathLike[str]]
) -> Edition:
    """A scenario by its id or from a file, with the documents in these files brought to it."""
    given = [paths] if isinstance(paths, str | os.PathLike) else paths
    packs, others = _sorted([read_file(path).document for path in given])
    return _adopting(catalog.find_edition(scenario, options, packs), others)


def edition_for(
    scenario: str | None, file: tuple[str, str] | None, options: Mapping[str, object], texts: Sequence[bytes | str] = ()
) -> Edition:
    """A shipped scenario, or a file's name and text, with these documents brought to it."""
    packs, others = _sorted(_parsed(texts))
    for pack in packs:
        with files.blaming(pack.title):
            checked(pack)
    if file:
        return _adopting(catalog.edition_from_text(*file, options, packs), others)
    return _adopting(catalog.shipped_edition(scenario or "", options, packs), others)


def bring(edition: Edition, texts: Sequence[bytes | str]) -> Edition:
    """For the tools' documents only: a pack comes before there is an edition."""
    return _adopting(edition, _parsed(texts))


def _parsed(texts: Sequence[bytes | str]) -> list[BaseDocument]:
    found = []
    for number, text in enumerate(texts):
        with files.blaming(f"documents[{number}]"):
            found.append(parse(text if isinstance(text, str) else files.text_of(text)))
    return found


def _sorted(given: Sequence[BaseDocument]) -> tuple[list[Pack], list[BaseDocument]]:
    """Packs go in first, so that the scenario and the other documents may use what they add."""
    return [each for each in given if isinstance(each, Pack)], [each for each in given if not isinstance(each, Pack)]


def _adopting(edition: Edition, brought: Sequence[BaseDocument]) -> Edition:
    """The edition with these documents in its own components, where its records will keep them."""
    rules = edition.rules
    for document in brought:
        if document.game != rules.id or document.kind not in rules.takes(edition.scenario):
            raise HolotableError(f"{document.title} cannot be brought to {edition.scenario.title}.")
    if not brought:
        return edition
    components = rules.adopt(files.convert(edition.setup.components, rules.types.components), brought)
    return catalog.edition_of(replace(edition.setup, components=to_builtins(components)))
