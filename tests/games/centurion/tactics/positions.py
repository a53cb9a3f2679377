"""Small positions on the Valley sheet for the planner and the regular."""

import msgspec

import holotable
from holotable.engine.record import Record, Step

FAR_AWAY = 'type = "mule", at = "3022"'
FORD = """
[[goals]]
text = "Hold the ford."
when = "always"
then = { score = "renegade", per = { count = "standing", side = "renegade", area = ["1511 r1"] } }
"""


def position(folder, renegades, enemies=FAR_AWAY, turns=6, goals=""):
    """Each argument is one unit, or a list of them, as a scenario file gives it. Each is a platoon by itself."""
    text = f'format = 1\ngame = "centurion"\ntitle = "Trial"\nturns = {turns}\nsheets = "valley"\n{goals}'
    text += '[[goals]]\ntext = "Points"\nwhen = "game-end"\nthen = { win = "higher-score" }\n'
    for side, units in (("renegade", renegades), ("tog", enemies)):
        for unit in [units] if isinstance(units, str) else units:
            text += f'[[platoons]]\nside = "{side}"\nunits = [{{ {unit} }}]\n'
    (folder / "trial.toml").write_text(text, encoding="utf-8")
    return holotable.new(folder / "trial.toml", seed=1)


def until(game, kind):
    """Everybody stays put and holds fire, up to the Renegades' next decision of that kind."""
    while (game.decision.side, game.decision.kind) != ("renegade", kind):
        game.play(game.decision.choices[-1])
    return game


def at_move(folder, renegades, enemies=FAR_AWAY, **more):
    return until(position(folder, renegades, enemies, **more), "move")


def change(game, edit):
    """The same game from the start of its step, after `edit` has changed the table."""
    edition, step = game.edition, game.record.steps[-1]
    table = game.rules.table(edition.world, edition.decode_state(step.state), None)
    edit(table)
    changed = Step(msgspec.Raw(msgspec.json.encode(table.state)), 0, step.counter, [])
    return holotable.Game(edition, Record(setup=edition.setup, keys=[*game.record.keys], steps=[changed]))
