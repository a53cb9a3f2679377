"""Small positions for rule tests. `setting` has the notation, and `scene` the ways to play.

scene = position("a 10,10", "x 20,10 armour=hard", terrain="woods 19,5 25,15")
scene.act("a: shoot squad x", dice="8 1*3  1*8")
assert scene.down("x") == 1
"""

from tests.games.tomorrows_war.scene import Scene
from tests.games.tomorrows_war.setting import game_at, game_from_the_start


def position(*args, **setting):
    return Scene(game_at(*args, **setting))


def opening(*args, **setting):
    return Scene(game_from_the_start(*args, **setting))


def pools(blue, red, terrain="", shot="squad x", **setting):
    """The two pools of a's shot, as "5D8 v 4D8"."""
    return position(blue, red, terrain, **setting).act(f"a: shoot {shot}").pools[0]


def firepower(*args, **setting):
    return int(pools(*args, **setting).partition("D")[0])


def defence(*args, **setting):
    return int(pools(*args, **setting).partition(" v ")[2].partition("D")[0])


def sees(blue, red, terrain=""):
    """Whether a sees x, which is whether x may react to it. Unless x is a vehicle, a's own Fire must agree."""
    is_seen = "move x" in position(blue, red, terrain).play("a: hold").reactions
    scene = position(blue, red, terrain).play("activate a")
    if scene["x"].figures:
        assert ("fire" in scene.keys and any(key.endswith(" x") for key in scene.play("fire").keys)) == is_seen
    return is_seen


def path_refusal(blue, path, red="", terrain="", pace="tactical"):
    """The rule by which a's path is refused, or None if it is taken."""
    scene = position(blue, red, terrain).play("activate a", f"move {pace}")
    return None if scene.game.is_legal(f"path {path}") else scene.refuses(f"path {path}")
