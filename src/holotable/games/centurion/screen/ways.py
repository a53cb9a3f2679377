"""What can be aimed at the map. The rules ask for a round, a hex and a direction in turn; a screen, at once."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from holotable.engine.decisions import Decision
from holotable.games.centurion import picks
from holotable.games.centurion.chapters import aiming, missions, smoke
from holotable.games.centurion.chapters.aiming import Aiming
from holotable.games.centurion.chapters.foresight import aiming_after
from holotable.games.centurion.offboard import Mission
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.screen.advice import best_key
from holotable.games.centurion.screen.effects import effect_of, sentence
from holotable.games.centurion.screen.labels import label
from holotable.games.centurion.support import LOAD_NAMES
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
    about = decision.about
    if isinstance(about, Aiming):
        return {IN_HAND: Aimable(IN_HAND, sentence(about.title), "", about)}
    mission = about if isinstance(about, Mission) else None
    return {
        pick.key: Aimable(pick.key, *_names(table, decision, pick, aim), aim, mission)
        for pick in decision.choices
        if (aim := aiming_after(table, decision, pick))
    }


def keys_for(way: Aimable, hex: int, direction: int) -> list[str]:
    keys = [way.id] * (way.id != IN_HAND) + [picks.of_hex("aim", hex).key] * (not way.aim.hex)
    return keys + [picks.FACE[direction].key] * bool(aiming.headings(way.aim))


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
    if faces := aiming.headings(aim):
        direction = [each.key for each in faces].index(best_key(table, Decision(aim.side, "heading", faces, aim)))
    return Aimed(way.id, aim.hex, direction)


def _names(table: Table, decision: Decision[Pick], pick: Pick, aim: Aiming) -> tuple[str, str]:
    """Of who fires it, and of what is fired."""
    about = decision.about
    if decision.kind == "plot":
        left = missions.rounds_left(table, about, aim.payload) if aim.payload else None
        stock = "" if left is None else f", {left} left"
        return sentence(missions.title(table, about)), sentence(LOAD_NAMES[pick.detail]) + stock
    if decision.kind != "smoke":
        return about.name, label(table, decision, pick)
    unit = table.units[pick.unit]
    if pick.weapon:
        return unit.id, smoke.launchers(table, unit)[pick.weapon].weapon.name
    return unit.id, f"Grenade, {unit.grenades} left"


def _when(table: Table, mission: Mission | None) -> str:
    if mission is None:
        return ""
    turns = mission.due - table.state.turn
    return "lands next turn" if turns == 1 else f"lands in {turns} turns"
