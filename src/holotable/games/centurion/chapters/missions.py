"""Calling fire for a later turn: who may call what, plotting it in secret, and observing it."""

from collections.abc import Iterator

from msgspec.structs import replace

from holotable.engine.chance import Chance
from holotable.engine.decisions import Decision, Steps
from holotable.games.centurion import criticals, leadership, painting, picks, targeting
from holotable.games.centurion.chapters import aiming, guns, naval
from holotable.games.centurion.chapters.aiming import Aiming
from holotable.games.centurion.components import SIDES, Side
from holotable.games.centurion.cues import Cue
from holotable.games.centurion.offboard import Expended, Mission, Payload
from holotable.games.centurion.state import NOWHERE, Unit
from holotable.games.centurion.support import LOAD_NAMES, ORDNANCE
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import name_of

UNOBSERVED_NUMBER, OBSERVED_NUMBER = 6, 9
THOR_NUMBER, THOR_DELAY = 6, 3
RULES = {
    "battery": "arty.plot",
    "gun": "ruling.onboard-far",
    "bay": "naval.call",
    "barrage": "naval.barrage-call",
    "thor": "thor.mission",
}


def open_calls(table: Table) -> None:
    for side in SIDES:
        table.state.missions += [mission for mission in calls(table, side) if mission.due <= table.last_turn]


def calls(table: Table, side: Side) -> Iterator[Mission]:
    """What a side could call in this End Phase, as far as public facts tell."""
    turn, support = table.state.turn, table.state.support.get(side)
    if support and leadership.is_active(table, side):
        batteries = (Mission(side, "battery", turn + 1, UNOBSERVED_NUMBER, n) for n in range(len(support.artillery)))
        yield from (mission for mission in batteries if _in_stock(table, mission))
        if table.is_scheduled(support.thor):
            yield Mission(side, "thor", turn + THOR_DELAY, THOR_NUMBER, is_open=True)
    yield from (mission for mission in naval.calls(table, side) if _in_stock(table, mission))
    for gun in guns.of_side(table, side):
        if criticals.can_fire_indirectly(*table.record(gun)) and guns.has_far_hexes(table, gun):
            yield Mission(side, "gun", turn + 1, UNOBSERVED_NUMBER, gun=gun.id)


def title(table: Table, mission: Mission) -> str:
    """Who fires it."""
    match mission.source:
        case "battery":
            is_alone = len(table.state.support[mission.side].artillery) == 1
            return "the artillery" if is_alone else f"battery {mission.place + 1}"
        case "gun":
            return table.units[mission.gun].name
        case "bay":
            return f"the {naval.ship_of(table, mission).name}'s bay of {mission.strength}"
        case "barrage":
            return f"the {naval.ship_of(table, mission).name}'s missile battery"
    return "Thor"


def payloads(table: Table, mission: Mission) -> list[Payload]:
    """What it may be plotted with, given what its owner has plotted already."""
    key, others = mission.source, [each for each in table.state.missions if each is not mission]
    plotted = [
        each.payload for each in others if (each.side, each.source, each.place) == (mission.side, key, mission.place)
    ]
    return [
        payload for payload, left in _in_stock(table, mission).items() if left is None or left > plotted.count(payload)
    ]


def rounds_left(table: Table, mission: Mission, payload: Payload) -> int | None:
    """Of those that have yet to land. None if there is no limit."""
    support = table.state.support.get(mission.side)
    stock = None
    if support and mission.source == "battery":
        stock = next((n for name, n in support.artillery[mission.place].stock.items() if name == payload), None)
    elif support and mission.source == "barrage":
        stock = support.ships[mission.place].salvos
    return None if stock is None else stock - table.state.expended.count(_round_of(mission, payload))


def expend(table: Table, mission: Mission) -> None:
    if mission.payload and rounds_left(table, mission, mission.payload) is not None:
        table.state.expended.append(_round_of(mission, mission.payload))


def aim_of(table: Table, mission: Mission, payload: Payload) -> Aiming:
    rings = naval.rings_of(table, mission) if payload == "barrage" else None
    return Aiming(
        purpose="mission",
        side=mission.side,
        title=guns.name_of_round(payload),
        rule=RULES[mission.source],
        payload=payload,
        radius=rings.aftershock if rings else guns.RADIUS.get(payload, 0),
        number=mission.number,
        delay=mission.due - table.state.turn,
        strength=mission.strength,
        rings=rings,
    )


def aim_to_plot(table: Table, mission: Mission, payload: Payload) -> Aiming:
    """A gun on the map is plotted only beyond its direct range."""
    aim = aim_of(table, mission, payload)
    if mission.gun:
        aim.origin, aim.nearest = table.units[mission.gun].hex, guns.DIRECT_RANGE + 1
    return aim


def plot_one(table: Table) -> Steps[bool]:
    mission = next((each for each in table.state.missions if not each.is_plotted), None)
    if mission is None:
        return False
    offered = {f"plot {payload}": payload for payload in payloads(table, mission)}
    choices = [picks.of_text("plot", payload) for payload in offered.values()]
    payload = offered.get((yield Decision(mission.side, "plot", [*choices, picks.DECLINE], mission)).key)
    if payload == "thor":
        table.tell_player(mission.side, "thor.mission", f"calls Thor, to strike on turn {mission.due}.")
    elif payload:
        aim = aim_to_plot(table, mission, payload)
        hex = yield from aiming.ask(table, aim)
        mission.direction = yield from aiming.ask_heading(aim)
        mission.hex = hex
        text = f"Plotted for turn {mission.due}: {LOAD_NAMES[payload]} on {name_of(hex)}."
        table.whisper(mission.side, aim.rule, text, Cue("plot", hex=hex, note=payload))
    mission.payload, mission.is_plotted = payload, True
    return True


def observers(table: Table, mission: Mission) -> list[Unit]:
    """Those who could mark its hex. GLAD does not scatter, and needs none."""
    if mission.payload in (None, "glad"):
        return []
    marking = {each.observer for each in table.state.missions if each.hex == mission.hex}
    return [
        unit
        for unit in table.on_map(mission.side)
        if targeting.can_observe(table, unit) and (painting.reach(table, unit) or unit.id in marking)
        if aiming.sees(table, unit, mission.hex)
    ]


def name_observers(table: Table) -> Steps[bool]:
    """Asked for every mission that is due, so as not to tell which were plotted."""
    for mission in table.state.missions:
        is_due = mission.due == table.state.turn and mission.source in ("battery", "gun")
        if not is_due or not any(targeting.can_observe(table, unit) for unit in table.on_map(mission.side)):
            continue
        choices = [picks.of_unit("observe", unit.id) for unit in observers(table, mission)]
        if name := (yield Decision(mission.side, "observer", [*choices, picks.DECLINE], mission)).unit:
            unit, mission.observer = table.units[name], name
            unit.now.observes = unit.now.busy = True
            table.seal()
            text = f"marks {name_of(mission.hex)} for artillery."
            table.tell_of(unit, "arty.observer", text, "aim", origin=unit.hex, hex=mission.hex, note="paint")
    return False


def veiled(mission: Mission) -> Mission:
    """As the enemy knows it."""
    if mission.is_open:
        return mission
    return replace(mission, payload=None, direction=0, hex=mission.hex if mission.observer else NOWHERE)


def resample(table: Table, side: Side, chance: Chance) -> None:
    """In place, as a procedure may be holding one."""
    secret = [each for each in table.state.missions if each.side == side and each.is_plotted and not each.is_open]
    for mission in secret:
        mission.payload, mission.hex, mission.direction = None, veiled(mission).hex, 0
    for mission in secret:
        possible = [each for each in payloads(table, mission) if each == "smoke" or not mission.is_held]
        if mission.observer:
            mission.payload = chance.pick([each for each in possible if each != "glad"])
        elif payload := chance.pick([None, *possible]):
            mission.payload = payload
            mission.hex = chance.pick(aiming.suggestions(table, aim_of(table, mission, payload)))


def _in_stock(table: Table, mission: Mission) -> dict[Payload, int | None]:
    kinds: list[Payload]
    if mission.source == "battery":
        kinds = [*guns.in_play(table, table.state.support[mission.side].artillery[mission.place].rounds)]
    else:
        kinds = [*guns.in_play(table, ORDNANCE)] if mission.source in ("gun", "bomb") else [mission.source]
    return {kind: left for kind in kinds if (left := rounds_left(table, mission, kind)) != 0}


def _round_of(mission: Mission, payload: Payload) -> Expended:
    return Expended(mission.side, mission.source, mission.place, payload)
