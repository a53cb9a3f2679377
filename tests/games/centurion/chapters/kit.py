"""Short ways into the optional chapters. A scatter die of 1 is north, and 4 is south."""

from holotable.games.centurion.offboard import Lair, Mission
from tests.games.centurion.kit import BYSTANDER, battle

BATTERY = {"artillery": [{}]}
ON_TARGET = 1
AROUND_1010 = {1009, 1110, 1111, 1011, 911, 910}
GARRISON = "squad 0101, squad 0101, squad 0101"


def together(*edits):
    def edit(state):
        for each in filter(None, edits):
            each(state)

    return edit


def falling(payload, hex, source="battery", **more):
    """An `edit` by which a Renegade mission is due this turn."""
    mission = Mission("renegade", source, 1, 6, is_plotted=True, payload=payload, hex=int(hex), **more)
    return lambda state: state.missions.append(mission)


def shelled(payload, hex, tog=BYSTANDER, renegade="badger 0101", dice=(), edit=None, support=BATTERY, **setting):
    """At the start of a Combat Phase in which a Renegade round lands."""
    return battle(renegade, tog, support=support, edit=together(falling(payload, hex), edit), dice=dice, **setting)


def mined(*hexes, side="tog"):
    return lambda state: state.mines.update({int(hex): [side] for hex in hexes})


def smoky(*hexes):
    return lambda state: state.smoke.extend(sorted(map(int, hexes)))


def painted(target, by):
    return lambda state: state.painted.update({target: [by]})


def hiding(*units):
    def edit(state):
        for unit in (state.units[name] for name in units):
            state.lairs[unit.id] = Lair(unit.hex, unit.facing, unit.storey)
            unit.status, unit.hex, unit.facing, unit.storey, unit.hides = "hidden", 0, 0, 0, True

    return edit


def terrain(scene, hex):
    return scene.game.table.field.terrain[int(hex)].id


def falls(scene):
    """Of each round from above: the number that it needed, and where it came down."""
    return [(cue.number, cue.hex) for cue in scene.cues("fall")]


def hits(scene):
    """Of each template that has landed: its section and its size."""
    return [(cue.section, len(cue.covered)) for cue in scene.cues("hit")]


def numbers(scene):
    return [cue.number for cue in scene.cues("shot")]


def filled(scene, die=10):
    """Dice beyond those that the test scripts all show this."""
    scene.dice.filler = die
    return scene


def arrive(scene, *wanted, turn):
    """Idle until that decision is up in that turn."""
    while scene.turn < turn:
        scene.resolve()
        scene.turn += 1
    assert scene.until(*wanted), f"Nothing like {wanted} comes up in turn {turn}."
    return scene
