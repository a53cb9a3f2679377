"""Prints the OpenAPI components that the client's types are generated from: `frame`, `GAME` or `GAME/TOOL`."""

import sys
from collections.abc import Iterator
from typing import Any, get_origin

import msgspec
from msgspec import inspect

from holotable.bots.hints import Hint
from holotable.engine.catalog import ruleset
from holotable.engine.decisions import Outcome, Refusal, Sum
from holotable.engine.documents import tool
from holotable.engine.generic import GenericAids, GenericView
from holotable.engine.reference import Rule
from holotable.lab.runs import RunInfo
from holotable.server import messages, replay_messages
from holotable.server.library import Entry
from holotable.server.room import messages as room
from holotable.workshop.drafts import Kit, Review
from holotable.workshop.packs.display import PackView
from holotable.workshop.packs.exchange import Imported

LOBBY = (messages.Catalog, messages.Picture, messages.Summary, messages.Tickets, messages.Invitation, messages.Problem)
TABLE = (messages.Document, messages.MatchInfo, Hint, Rule, Refusal, Sum, Outcome)
ROOM = (room.Room, room.Chat, room.Presence, room.Point, room.Pointing, room.Scene, room.Reissued)
PEOPLE = (room.Player, room.Standing)
REPLAY = (replay_messages.Timeline, replay_messages.Still)
WORKSHOP = (messages.Listed, messages.Filed, Entry, PackView, Imported, Kit, Review)


def components(name: str) -> dict[str, Any]:
    types: list[Any] = [*LOBBY, *TABLE, *ROOM, *PEOPLE, *REPLAY, *WORKSHOP, RunInfo, GenericView, GenericAids]
    if name.endswith("/editor"):
        own = ruleset(name.partition("/")[0]).types
        types = [own.scenario, own.components]
    elif "/" in name:
        found = tool(*name.split("/"))
        types = [found.query_type, found.answer_type, *(kind.type for kind in found.kinds)]
    elif name != "frame":
        own = ruleset(name).types
        types = [own.view, own.scenery, own.cue, own.aids, own.query, own.answer, own.orders]
    schemas = msgspec.json.schema_components(types, ref_template="#/components/schemas/{name}")[1]
    for struct in _structs(inspect.multi_type_info(types), set()):
        # What the server always sends is required, though it has a default in Python.
        config = struct.__struct_config__
        if not config.omit_defaults and config.tag is None and "properties" in schemas.get(struct.__name__, ()):
            schemas[struct.__name__]["required"] = list(schemas[struct.__name__]["properties"])
    return {"openapi": "3.1.0", "info": {"title": name, "version": "1"}, "components": {"schemas": schemas}}


def _structs(node: object, seen: set[int]) -> Iterator[Any]:
    if id(node) in seen:
        return
    seen.add(id(node))
    if isinstance(node, inspect.StructType):
        yield get_origin(node.cls) or node.cls
    if isinstance(node, inspect.Type | inspect.Field):
        for child in (getattr(node, name) for name in node.__struct_fields__):
            yield from _structs(child, seen)
    elif isinstance(node, tuple):
        for child in node:
            yield from _structs(child, seen)


if __name__ == "__main__":
    sys.stdout.buffer.write(msgspec.json.encode(components(sys.argv[1])))
