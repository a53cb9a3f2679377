"""Reading a tool's document, from a file, a request or the library alike."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from holotable.engine import catalog, files
from holotable.engine.catalog import Edition
from holotable.engine.desk import BaseDocument, Kind, Tool
from holotable.engine.errors import Fault, UnknownName, known, no_such


class Checked(Struct, frozen=True):
    kind: Kind
    document: BaseDocument
    summary: str


def tool(game: str, name: str) -> Tool:
    tools = {each.id: each for each in catalog.ruleset(game).desk}
    if name not in tools:
        raise UnknownName(no_such("tool", name, tools))
    return tools[name]


def kind_of(game: str, name: object) -> Kind:
    kinds = {kind.id: kind for each in catalog.ruleset(game).desk for kind in each.kinds}
    if not kinds:
        raise Fault("kind", f"{catalog.ruleset(game).title} keeps no documents.")
    known("kind", "kind of document", str(name), kinds)
    return kinds[str(name)]


def read(text: str, wanted: tuple[str, str] | None = None) -> Checked:
    """Parsed, and checked by its game."""
    document = parse(text, wanted)
    kind = kind_of(document.game, document.kind)
    return Checked(kind, document, kind.check(document))


def parse(text: str, wanted: tuple[str, str] | None = None) -> BaseDocument:
    """Brought up to the newest format. `wanted` is the game and kind that it must be of."""
    files.check_size(len(text.encode()), files.MAX_DOCUMENT_BYTES)
    data = files.parse_json(text.removeprefix("\N{BYTE ORDER MARK}"), dict[str, Any])
    game = str(data.get("game"))
    if wanted and wanted != (game, data.get("kind")):
        raise Fault("", f"It is not a {kind_of(*wanted).noun} for {catalog.ruleset(wanted[0]).title}.")
    known("game", "game", game, catalog.rulesets())
    kind = kind_of(game, data.get("kind"))
    for migrate in kind.migrations[files.check_format(data.get("format"), kind.format) - 1 :]:
        migrate(data)
    document: BaseDocument = files.convert({**data, "format": kind.format}, kind.type)
    return document


def bring(edition: Edition, texts: Sequence[bytes]) -> Edition:
    """The edition with these documents in its own components, where its records will keep them."""
    rules, brought = edition.rules, []
    for number, text in enumerate(texts):
        with files.blaming(f"documents[{number}]"):
            document = parse(files.text_of(text))
            if document.game != rules.id or document.kind not in rules.takes(edition.scenario):
                raise Fault("", f"{document.title} cannot be brought to {edition.scenario.title}.")
        brought.append(document)
    components = rules.adopt(files.convert(edition.setup.components, rules.types.components), brought)
    return catalog.edition_of(replace(edition.setup, components=to_builtins(components)))
