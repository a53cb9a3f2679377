"""Small positions for the screen's tests, here and in the browser."""

import json

import msgspec

import holotable

# The Renegades roll lower.
INITIATIVE = [1, 9]


def unit(type, at, facing=None, **more):
    return {"type": type, "at": at, **({"facing": facing} if facing else {}), **more}


def _table(fields):
    return "{ " + ", ".join(f"{name} = {json.dumps(value)}" for name, value in fields.items()) + " }"


def write(folder, renegade, tog, draws=(), replies=(), sheet="range", more="", turns=3):
    """Each side is a list of platoons. The dice and TOG's choices are scripted by a tutorial that says nothing."""
    platoons = []
    for side, ((leader, *others), *force) in (("renegade", renegade), ("tog", tog)):
        for units in ([{**leader, "centurion": True}, *others], *force):
            platoons.append(f'{{ side = "{side}", units = [{", ".join(map(_table, units))}] }}')
    path = folder / "proving-ground.toml"
    path.write_text(
        f"""
format = 1
game = "centurion"
title = "Proving Ground"
turns = {turns}
sheets = [["{sheet}"]]
platoons = [{", ".join(platoons)}]
goals = [{{ text = "A draw.", when = "game-end", then = {{ win = "higher-score" }} }}]
{more}

[tutorial]
side = "renegade"
draws = {[*INITIATIVE, *draws]}
lessons = [{{ when = "never", then = {{ title = "-", say = "-", reply = {json.dumps(list(replies))} }} }}]
""",
        encoding="utf-8",
    )
    return path


def stage(folder, renegade, tog, *keys, **more):
    return play(holotable.new(write(folder, renegade, tog, **more), seed=1), *keys)


def play(game, *keys):
    for key in keys:
        game.play(key)
    return game


def ask(game, name, **fields):
    query = msgspec.convert({"ask": name, **fields}, game.rules.types.query)
    return game.rules.answer(game.table, game.decision.seat, game.decision, query)
