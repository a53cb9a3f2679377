"""Small positions for rule tests.

    scene = position("bombshell A1", opfor="agent D1 wounds=9").deal(6, 2, 7)
    scene.play("attack kruger-r7 agent-1")
    assert scene["agent-1"].wounds == 8

Models are parted by `;`. Each is `PROFILE SQUARE`, then any of `crippled`, `down`, `reacted`, `stunned`, `activated`,
`disconnected`, `holds_doors`, `wounds=N`, `shock=N`, `player=N`, `role=CLASS`, `kit=A,B` and `adrenaline=A,B`.
A room is `CORNER WIDTHxHEIGHT`, then its TAC. A door is an edge, then any of `wide`, `open`, `unlocked`, `lift` and a
colour. A terminal is `COLOUR SQUARE`, then any of a Strength and its guards.
"""

import copy
from functools import cache

import msgspec

from holotable.engine import catalog
from holotable.engine.record import Setup
from holotable.games.human_interface.state import Program
from tests.games.human_interface.scene import Pausing, Scene
from tests.games.scenes import game_from

STOCK = catalog.shipped_edition("human-interface/night-shift", {})
OPEN = {"rooms": ["A1 12x12", "M1 12x12"], "gaps": [{"edge": "L1 east", "width": 12}]}
TWO_ROOMS = ["A1 6x6", "G1 6x6"]
COLOURS = ("white", "green", "orange", "blue", "red")
FLAGS = ("crippled", "reacted", "stunned", "activated", "disconnected", "holds_doors")


def _models(text):
    for profile, square, *words in (each.split() for each in text.split(";") if each.strip()):
        yield profile, square, {name: value for name, _, value in (word.partition("=") for word in words)}


def _listed(text):
    return [word for word in text.split(",") if word]


def _entry(profile, square, marks):
    entry = {"profile": profile, "at": square}
    entry |= {"kit": _listed(marks["kit"])} if "kit" in marks else {}
    return entry | ({"role": marks["role"]} if "role" in marks else {})


def _door(text):
    square, side, *words = text.split()
    door = {"edge": f"{square} {side}", "width": 1 + ("wide" in words), "lift": "lift" in words}
    door["colour"] = next((word for word in words if word in COLOURS), "white")
    return door | ({"locked": False} if "unlocked" in words else {})


def _terminal(text):
    if isinstance(text, dict):
        return text
    colour, square, *words = text.split()
    terminal = {"id": colour, "colour": colour, "at": square, "guards": words}
    if words and words[0].isdigit():
        terminal |= {"strength": int(words[0]), "guards": words[1:]}
    return terminal


def _room(number, text):
    corner, size, *tac = text.split()
    width, height = map(int, size.split("x"))
    name, tac = f"room-{number}", int(tac[0]) if tac else 0
    tile = {"id": name, "name": name, "count": 1, "width": width, "height": height, "tac_a": tac, "tac_b": tac}
    return {"name": name, "tile": name, "at": corner}, tile


@cache
def _edition(setup):
    return catalog.Edition(msgspec.json.decode(setup, type=Setup))


def edition(squad, rivals="", opfor="", neutrals="", rooms=None, doors=(), terminals=(), options=None, **more):
    """`more` is further fields of the scenario, and `force` and `defence` those of the squad and of OPFOR."""
    plan = {"rooms": rooms} if rooms else OPEN
    areas, tiles = zip(*(_room(number, room) for number, room in enumerate(plan["rooms"], 1)), strict=True)
    sides = [("squad", "borg-squad", squad), *([("rivals", "black-site", rivals)] if rivals else [])]
    forces = [
        {"side": side, "name": side, "faction": faction, "start": [], "roster": [_entry(*m) for m in _models(models)]}
        for side, faction, models in sides
    ]
    forces[0] |= more.pop("force", {})
    components = {**STOCK.setup.components, "tiles": tiles, **more.pop("components", {})}
    scenario = {
        "format": 1,
        "game": "human-interface",
        "title": "Test",
        "turns": 9,
        "areas": areas,
        "gaps": plan.get("gaps", []),
        "doors": [_door(door) for door in doors],
        "terminals": [_terminal(terminal) for terminal in terminals],
        "forces": forces,
        "opfor": {"others": [_entry(*model) for model in _models(opfor)], **more.pop("defence", {})},
        "neutrals": [_entry(*model) for model in _models(neutrals)],
        # With no exit to leave by, the default goal is one that no turn meets.
        "goals": [goal("exited", 1) if more.get("exits") else goal("turn", 99)],
        **more,
    }
    return _edition(msgspec.json.encode(Setup("human-interface", "test", scenario, components, options or {})))


def altered(table, card, **values):
    """Components in which one card has other values."""
    rows = STOCK.setup.components[table]
    return {table: [{**row, **values} if row["id"] == card else row for row in rows]}


def goal(count, at_least, **measure):
    condition = {"of": {"count": count, "side": "squad", **measure}, "at_least": at_least}
    return {"text": "Won.", "when": "game-end", "if": [condition], "then": {"win": "squad"}}


def _mark(state, world, model, marks):
    for flag in FLAGS:
        setattr(model, flag, flag in marks)
    if model.crippled:
        model.wounds = world.profiles[model.profile].crippled.wounds
    for number in marks.keys() & {"wounds", "shock", "player"}:
        setattr(model, number, int(marks[number]))
    if "down" in marks:
        model.status, model.crippled, model.wounds = "unconscious", True, 0
    for card in _listed(marks.get("adrenaline", "")):
        state.decks["adrenaline"].pile.remove(card)
        model.adrenaline.append(card)


def real_game(squad, phase="activation", hand="", rival_hand="", sr=0, rival_sr=0, rules=None, **setting):
    """A game that starts in this phase, with no pauses and with real chance."""
    made = copy.copy(edition(squad, **setting))
    made.rules = rules or made.rules
    state = made.rules.start(made.world)
    marked = [
        marks for text in (squad, setting.get("rivals", ""), setting.get("opfor", "")) for *_, marks in _models(text)
    ]
    unposted = [model for model in state.models.values() if not model.post]
    for model, marks in zip(unposted, marked, strict=False):
        _mark(state, made.world, model, marks)
    for number, door in enumerate(setting.get("doors", ()), 1):
        if "open" in door.split():
            state.closed &= ~(1 << number)
            state.locked &= ~(1 << number)
    for team, cards, points in zip(state.teams.values(), (hand, rival_hand), (sr, rival_sr), strict=False):
        able = [
            m for m in state.models.values() if (m.team, m.status) == (team.side, "standing") and "hacker" in m.roles
        ]
        team.hacker, team.sr = able[0].id if able else "", points
        for card in cards.split():
            team.library.pile.remove(card)
            team.hand.append(Program(card))
    if phase:
        state.phase, state.queue, state.real_order = phase, list(state.teams), list(state.teams)
    return game_from(made, state)


def position(squad, **setting):
    return Scene(real_game(squad, rules=Pausing(), **setting))


def cyber(hand, sr, squad="len-ka A1", **setting):
    """Step 4, with the Hacker beside a green terminal unless the test says otherwise."""
    return position(
        squad, **{"phase": "cyber", "hand": hand, "sr": sr, "terminals": ["green B1 gatekeeper"], **setting}
    )


def duel(hand, sr, rival_hand="", rival_sr=0, squad="len-ka A1", rivals="agent X12 role=hacker", **setting):
    """Step 4 of a skirmish, with the squad to act."""
    setting = {"phase": "cyber", "hand": hand, "sr": sr, "rival_hand": rival_hand, "rival_sr": rival_sr, **setting}
    return position(squad, rivals=rivals, **setting)


def step_6(squad, opfor="", **setting):
    """The Characters have no reaction left, so nothing is asked."""
    spent = "; ".join(f"{model} reacted" for model in squad.split(";"))
    return position(spent, opfor=opfor, **{"phase": "opfor", **setting})
