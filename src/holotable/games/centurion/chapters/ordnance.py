"""Missions and bombs come down."""

from holotable.engine.decisions import Steps
from holotable.games.centurion import infantry
from holotable.games.centurion.chapters import aiming, blasts, guns, mines, missions, naval, smoke, strikes, thor
from holotable.games.centurion.cues import Cue
from holotable.games.centurion.offboard import Mission
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import name_of

RULES = {"bay": "naval.call", "barrage": "naval.barrage-call", "bomb": "air.bomb-attack"}


def land_one(table: Table) -> Steps[bool]:
    """Smoke is held for the End Phase, and so is a mission that was not plotted, which must look the same."""
    state = table.state
    for mission in (each for each in state.missions if each.due == state.turn and not each.is_held):
        if mission.payload not in (None, "smoke"):
            yield from _land(table, mission)
            return True
        mission.is_held = True
    return False


def land_smoke(table: Table) -> Steps[bool]:
    for mission in [each for each in table.state.missions if each.is_held and each.payload]:
        yield from _land(table, mission)
    return False


def come_down(table: Table, mission: Mission) -> Steps[None]:
    side, payload = mission.side, mission.payload
    assert payload is not None
    if payload == "thor":
        yield from thor.strike(table, side, mission.number)
        return
    if payload == "glad":
        base = mission.number if mission.is_open else strikes.GLAD_NUMBER
        yield from strikes.glad(table, side, mission.hex, base, is_bomb=mission.source == "bomb")
        return
    is_observed = bool(mission.observer) and table.units[mission.observer].status == "on-map"
    number = missions.OBSERVED_NUMBER if is_observed else mission.number
    name = guns.name_of_round(payload).replace("the", "The", 1)
    rule = RULES.get(mission.source, "arty.onboard" if mission.is_open else "arty.accuracy")
    if hex := strikes.deliver(table, side, name, payload, mission.hex, number, rule):
        _burst(table, mission, hex)


def _land(table: Table, mission: Mission) -> Steps[None]:
    table.state.missions = [each for each in table.state.missions if each is not mission]
    missions.expend(table, mission)
    if mission.gun:
        table.units[mission.gun].now.shelled = True
    table.seal()
    yield from come_down(table, mission)
    table.known.clear()


def _burst(table: Table, mission: Mission, hex: int) -> None:
    match mission.payload:
        case "hafe-i":
            blasts.hafe(table, hex)
        case "hell":
            blasts.hell(table, hex)
        case "bay":
            blasts.laser_bay(table, hex, mission.strength)
        case "barrage":
            blasts.barrage(table, hex, naval.rings_of(table, mission))
        case "adm":
            mines.sow(table, mission.side, hex)
            table.tell(mission.side, "arty.mines", f"Mines now cover {name_of(hex)}.", Cue("mines", hexes=[hex]))
        case "ama":
            mines.clear(table, hex, "arty.mines")
        case "smoke":
            line = aiming.line_through(hex, mission.direction)
            smoke.fill(table, line, "arty.smoke", at_once=mission.source == "bomb")
        case "crater" if table.field.terrain[hex].id != "lake":
            table.state.craters[hex] = table.state.craters.get(hex, 0) + 1
            table.tell(mission.side, "arty.crater", f"It digs a crater in {name_of(hex)}.", Cue("crater", hex=hex))
            infantry.shelter_all(table, hex)
