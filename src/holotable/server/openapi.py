"""The OpenAPI schema, with what Litestar cannot read off the handlers: errors, secrets and raw bodies."""

import re
from copy import deepcopy
from importlib.metadata import version
from typing import Any

import msgspec
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin

from holotable.server.access import HOST_HEADER, PLAYER_HEADER, AnyRequest
from holotable.server.messages import Problem

# The routes that serve the bundled page alone, and so may change in any release.
INTERNAL = re.compile(r"/(editor|tools)/|/(packs/tables|query|missed|seen)$")
# These read their bodies themselves, to name the place of a fault in a file.
RAW_BODY = re.compile(r"/records$|/(library|tools)/")
SECRETS = {
    "seat": {"type": "http", "scheme": "bearer", "description": "A seat's token, a spectator's, or an invitation."},
    "player": {"type": "apiKey", "in": "header", "name": PLAYER_HEADER, "description": "A personal key."},
    "host": {"type": "apiKey", "in": "header", "name": HOST_HEADER, "description": "The host's key."},
}


def openapi_config() -> OpenAPIConfig:
    return OpenAPIConfig("Holotable", version("holotable"), path="/api/schema", render_plugins=[_Completed()])


class _Completed(JsonRenderPlugin):
    def render(self, request: AnyRequest, openapi_schema: dict[str, Any]) -> bytes:
        schema = deepcopy(openapi_schema)
        schema["components"]["schemas"] |= msgspec.json.schema_components([Problem])[1]
        schema["components"]["securitySchemes"] = SECRETS
        schema["security"] = [{}, *({name: []} for name in SECRETS)]
        for path, operations in schema["paths"].items():
            for method, operation in operations.items():
                _complete(path, method, operation)
        return super().render(request, schema)


def _complete(path: str, method: str, operation: dict[str, Any]) -> None:
    operation["responses"].pop("400", None)
    operation["responses"]["default"] = {"description": "An error.", **_json({"$ref": "#/components/schemas/Problem"})}
    if method in ("post", "put") and RAW_BODY.search(path):
        operation["requestBody"] = {"required": True, **_json({"type": "object"})}
    if INTERNAL.search(path):
        operation["x-internal"] = True


def _json(schema: dict[str, str]) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": schema}}}
