"""Letting the regular play in a small position. Its keys come back without board or card numbers."""

import re

import holotable
from tests.games.night_of_man.kit import BOARD

BOT = holotable.bot("regular", seed=0)


def goals(side, *conditions, **rest):
    """Scenario fields: this side wins by meeting every (measure, at least), and otherwise the other does."""
    other = "killers" if side == "militia" else "militia"
    met = [{"of": measure, "at_least": number} for measure, number in conditions]
    wins = [{"if": met, "then": {"win": side}}, {"then": {"win": other}}]
    return {"goals": [{"text": "A goal.", "when": "game-end"} | each for each in wins]} | rest


# The Militia is ahead, with no square to keep.
DEFENDING = goals("killers", ({"count": "turn"}, 9))


def on_squares(count, side, *squares):
    return {"count": count, "side": side, "area": [BOARD + square for square in squares]}


def choice(scene):
    return _short(BOT.choose(scene.game).key)


def card(scene):
    """The number of the card that the regular would use."""
    return BOT.choose(scene.game).card


def act(scene):
    """Play the regular's impulse, or all its reserve moves. The enemy declines what it can."""
    side, impulses, keys = scene.side, scene.state.impulses, []
    while scene.kind not in (None, "keep", "bid") and (scene.state.active, scene.state.impulses) == (side, impulses):
        if scene.side == side:
            keys.append(choice(scene))
            scene.game.play(BOT.choose(scene.game))
        else:
            scene.game.play("decline" if "decline" in scene.keys else scene.game.decision.choices[0])
    return keys


def distance(scene, unit, other):
    return scene.game.table.distance[scene[unit].square][scene[other].square]


def _short(key):
    return re.sub(r"^play \d+", "play", re.sub(rf"\b{BOARD}(?=[A-Z]\d)", "", key))
