"""What programs may rely on, a line for each fact: python -m tests.released.surface adds today's to surface.txt.

A released line is never taken out, unless it lists what a call needs and the call now needs less.
"""

import inspect
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

import holotable
from holotable.cli.main import app
from holotable.engine.catalog import shipped_edition
from holotable.engine.record import Event
from tests.server.visiting import serving

PINNED = Path(__file__).with_name("surface.txt")
GAME_METHODS = ["play", "is_legal", "plans", "view", "events", "copy", "sample", "undo", "resign", "sequel", "save"]


def python_names():
    game = holotable.new("night-of-man/the-warehouse", seed=1)
    for name in holotable.__all__:
        value = getattr(holotable, name)
        yield f"holotable.{name}"
        if inspect.isfunction(value):
            yield from _parameters(f"holotable.{name}", value)
        elif issubclass(value, Exception):
            bases = [base for base in (holotable.HolotableError, ValueError) if issubclass(value, base)]
            yield from (f"holotable.{name} is a {base.__name__}" for base in bases)
    for name in GAME_METHODS:
        yield from _parameters(f"Game.{name}", getattr(game, name))
    yield from _parameters("Bot.choose", holotable.bot("regular").choose)
    attributes = {
        "Game": (game, "sides decision result can_undo"),
        "Decision": (game.decision, "side seat kind choices open"),
        "Choice": (game.decision.choices[0], "key"),
        "Plan": (holotable.Plan, "choices label"),
        "Result": (holotable.Result, "winner scores reason"),
        "Event": (Event, "text rule side"),
        "IllegalChoice": (holotable.IllegalChoice("", ""), "rule reason"),
        "BadFile": (holotable.BadFile("", "", ""), "file place cause"),
    }
    for title, (value, names) in attributes.items():
        yield from (f"{title}.{name}" for name in names.split() if hasattr(value, name))


def _parameters(title, function):
    parameters = inspect.signature(function).parameters.values()
    yield f"{title}() needs: {', '.join(each.name for each in parameters if each.default is each.empty)}".rstrip()
    for place, each in enumerate(parameters, 1):
        default = "" if each.default is each.empty else f"={each.default!r}"
        yield f"{title}() takes {'by name' if each.kind is each.KEYWORD_ONLY else place}: {each.name}{default}"


def names_in_play():
    """The ids that programs pass: scenarios, their seats and their options."""
    for scenario in holotable.scenarios():
        edition = shipped_edition(scenario, {})
        yield from (f"{scenario} has the side {side}" for side in edition.sides)
        for option in edition.rules.options(edition.scenario):
            yield from (f"{edition.rules.id} has the option {option.name}={value}" for value in option.values)
    yield from (f"bot {name}" for name in ("random", "recruit", "regular", "veteran") if holotable.bot(name))


def commands(command=None, title="holotable"):
    command = command or typer.main.get_command(app)
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    needed = [each.opts[0] for each in command.params if each.required]
    yield f"$ {title} needs: {' '.join(needed)}".rstrip()
    yield from (f"$ {title} takes {place}: {each.name}" for place, each in enumerate(arguments, 1))
    for option in (each for each in command.params if each not in arguments):
        yield from (f"$ {title} {flag}{'' if option.is_flag else ' VALUE'}" for flag in option.opts)
        if option.envvar:
            yield f"$ {title} reads {option.envvar}"
    for name, each in getattr(command, "commands", {}).items():
        yield from commands(each, f"{title} {name}")


def routes(client):
    """Each route's parameters, and the fields of its body and reply, two deep."""
    schema = client.get("/api/schema/openapi.json").json()
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            if operation.get("x-internal"):
                continue
            title = f"{method.upper()} {path}"
            parameters = [each for each in operation.get("parameters", ()) if each["in"] != "path"]
            body = _json(operation.get("requestBody", {}))
            needed = [each["name"] for each in parameters if each["required"]]
            needed += _resolved(schema, body).get("required", ())
            yield f"{title} needs: {' '.join(sorted(needed))}".rstrip()
            yield from (f"{title} takes in its {each['in']}: {each['name']}" for each in parameters)
            yield from (f"{title} takes: {field}" for field in _fields(schema, body))
            for status, reply in operation["responses"].items():
                if status.startswith("2"):
                    yield f"{title} answers {status}"
                    yield from (f"{title} gives: {field}" for field in _fields(schema, _json(reply)))
    yield from (f"WebSocket {each.path_format}" for each in client.app.routes if each.scope_type == "websocket")


def _json(part):
    return part.get("content", {}).get("application/json", {}).get("schema", {})


def _resolved(schema, part):
    return schema["components"]["schemas"][part["$ref"].rpartition("/")[2]] if "$ref" in part else part


def _fields(schema, part, depth=2):
    part = _resolved(schema, part)
    for each in (*part.get("oneOf", ()), *part.get("anyOf", ()), *([part["items"]] if part.get("items") else ())):
        yield from _fields(schema, each, depth)
    for name, inner in part.get("properties", {}).items():
        yield name
        if depth > 1:
            yield from (f"{name}.{field}" for field in _fields(schema, inner, depth - 1))


def today(client):
    return {*python_names(), *names_in_play(), *commands(), *routes(client)}


def pinned():
    return set(PINNED.read_text(encoding="utf-8").splitlines()) if PINNED.exists() else set()


if __name__ == "__main__":
    with TemporaryDirectory() as folder, serving(Path(folder, "games.db")) as client:
        PINNED.write_text("".join(f"{line}\n" for line in sorted(pinned() | today(client))), encoding="utf-8")
