"""What can be aimed at the map. The rules ask for a round, a hex and a direction in turn; a screen, at once."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from holotable.engine.decisions import Decision
from holotable.games.centurion import picks
from holotable.games.centurion.chapters import aiming, guns, missions, smoke, sorties
from holotable.games.centurion.chapters.aiming import Aiming
from holotable.games.centurion.offboard import Mission
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.screen.advice import best_key
from holotable.games.centurion.screen.effects import effect_of, sentence
from holotable.games.centurion.support import LOAD_NAMES, ORDNANCE
from holotable.games.centurion.table import Table

Icon = Literal["shell", "ship", "cloud", "mine", "fighter", "lander"]
# The id of the one way at a decision that is already about a hex or a direction.
IN_HAND = "aim"
_ICONS: dict[str, Icon] = {
    "smoke": "cloud",
    "minefield": "mine",
    "fighter": "fighter",
    "drop": "lander",
    "landing": "lander",
}
_SORTIES = {"strafe": "Strafe", "bomb": "Dive-bomb"}


class Aimable(Struct):
    """A choice with the aiming that follows it."""

    id: str
    source: str
    label: str
    aim: Aiming
    mission: Mission | None = None


class Way(Struct):
    id: str
    label: str
    text: str
    rule: str
    is_harmless: bool
    # Set where only its direction is left to choose.
    hex: int


class Source(Struct):
    name: str
    icon: Icon
    unit: str
    note: str
    ways: list[Way]


class Aimed(Struct):
    way: str
    hex: int
    direction: int


class Sights(Struct):
    sources: list[Source]
    # As the computer would aim, unless it would not fire.
    advised: Aimed | None


def aimables(table: Table, decision: Decision[Pick]) -> dict[str, Aimable]:
    return {each.id: each for each in _aimables(table, decision)}


def directions(aim: Aiming) -> int:
    """How many it has to choose from. A line of smoke is the same both ways."""
    if aim.purpose in ("fighter", "drop", "landing") or aim.rule == "smoke.grenade":
        return len(picks.FACE)
    return len(picks.FACE) // 2 if aim.payload == "smoke" and aim.radius else 0


def keys_for(way: Aimable, hex: int, direction: int) -> list[str]:
    keys = [way.id] * (way.id != IN_HAND) + [picks.of_hex("aim", hex).key] * (not way.aim.hex)
    return keys + [picks.FACE[direction].key] * bool(directions(way.aim))


def sights(table: Table, decision: Decision[Pick], ways: dict[str, Aimable]) -> Sights:
    sources: dict[str, Source] = {}
    for way in ways.values():
        aim = way.aim
        unit, note = aim.unit.id if aim.unit else "", _when(table, way.mission)
        icon = "ship" if aim.payload in ("bay", "barrage") else _ICONS.get(aim.purpose, "shell")
        source = sources.setdefault(way.source, Source(way.source, icon, unit, note, []))
        source.ways.append(Way(way.id, way.label, *effect_of(aim), aim.hex))
    return Sights(list(sources.values()), advice(table, decision, ways))


def advice(table: Table, decision: Decision[Pick], ways: dict[str, Aimable]) -> Aimed | None:
    way = ways.get(IN_HAND) or ways.get(best_key(table, decision))
    if way is None:
        return None
    aim, direction = replace(way.aim), 0
    if not aim.hex:
        listed = [picks.of_hex("aim", hex) for hex in aiming.suggestions(table, aim)]
        aim.hex = int(best_key(table, Decision(aim.side, "aim", listed, replace(aim), True)).split()[1])
    if faces := picks.FACE[: directions(aim)]:
        direction = [each.key for each in faces].index(best_key(table, Decision(aim.side, "heading", faces, aim)))
    return Aimed(way.id, aim.hex, direction)


def _aimables(table: Table, decision: Decision[Pick]) -> Iterator[Aimable]:
    about = decision.about
    if decision.kind in ("aim", "heading"):
        yield Aimable(IN_HAND, sentence(about.title), LOAD_NAMES.get(about.payload, ""), about)
        return
    for pick in decision.choices if decision.kind in ("plot", "gun", "smoke", "sortie") else ():
        if decision.kind == "plot" and pick.detail not in ("", "thor"):
            yield _mission(table, about, pick)
        elif decision.kind == "gun" and pick.detail:
            payload = next(each for each in ORDNANCE if each == pick.detail)
            yield Aimable(pick.key, about.name, sentence(LOAD_NAMES[payload]), guns.aim_of(table, about, payload))
        elif decision.kind == "smoke" and pick.unit:
            yield _smoke(table, pick)
        elif decision.kind == "sortie" and pick.detail in _SORTIES:
            rule = next(rule for task, rule in sorties.RULES.items() if task == pick.detail)
            aim = Aiming(purpose="fighter", side=about.side, title=about.name, rule=rule)
            yield Aimable(pick.key, about.name, _SORTIES[pick.detail], aim)


def _mission(table: Table, mission: Mission, pick: Pick) -> Aimable:
    payload = next(each for each in missions.payloads(table, mission) if each == pick.detail)
    aim, left = missions.aim_of(table, mission, payload), missions.rounds_left(table, mission, payload)
    if mission.gun:
        aim.origin, aim.nearest = table.units[mission.gun].hex, guns.DIRECT_RANGE + 1
    label = sentence(LOAD_NAMES[payload]) + ("" if left is None else f", {left} left")
    return Aimable(pick.key, sentence(missions.title(table, mission)), label, aim, mission)


def _smoke(table: Table, pick: Pick) -> Aimable:
    unit = table.units[pick.unit]
    if pick.weapon:
        mount = smoke.launchers(table, unit)[pick.weapon]
        return Aimable(pick.key, unit.id, mount.weapon.name, smoke.aim_of(table, unit, mount))
    aim = Aiming(purpose="smoke", side=unit.side, title="the grenade", rule="smoke.grenade", payload="smoke", unit=unit)
    return Aimable(pick.key, unit.id, f"Grenade, {unit.grenades} left", replace(aim, hex=unit.hex))


def _when(table: Table, mission: Mission | None) -> str:
    if mission is None:
        return ""
    turns = mission.due - table.state.turn
    return "lands next turn" if turns == 1 else f"lands in {turns} turns"
