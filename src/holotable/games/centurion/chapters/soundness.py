"""Whether the optional chapters' part of a state could arise in play. Raises Fault."""

from holotable.engine.errors import known, require
from holotable.engine.files import within
from holotable.games.centurion.chapters import landings, support_checks
from holotable.games.centurion.offboard import Craft, Mission
from holotable.games.centurion.state import State
from holotable.games.centurion.support import HIGHEST_ROW, SURFACE
from holotable.games.centurion.world import World
from holotable.geometry.hexes import DIRECTIONS


def audit(world: World, state: State) -> None:
    require("prelude", 0 <= state.prelude <= landings.LONGEST_APPROACH, "It is out of range.")
    for side, support in state.support.items():
        with within(f"support.{side}"):
            support_checks.check_support(world, support)
    _audit_ground(world, state)
    _audit_secrets(world, state)
    for number, mission in enumerate(state.missions):
        with within(f"missions[{number}]"):
            _audit_mission(world, state, mission)
    for name, craft in state.craft.items():
        with within(f"craft.{name}"):
            require("id", craft.id == name, "It differs from its key.")
            _audit_craft(world, state, craft)
    for missile in state.missiles:
        require("missiles", "air" in world.chapters and HIGHEST_ROW <= missile.row <= SURFACE, "One is off the track.")
        if missile.kind == "stand-off":
            known("missiles", "vehicle", missile.target, [unit.id for unit in state.units.values() if unit.is_vehicle])


def _audit_ground(world: World, state: State) -> None:
    for place in ("ground", "blasted", "smoke", "new_smoke", "paths", "lanes", "mines"):
        require(place, all(hex in world.field.grid for hex in getattr(state, place)), "A hex is off the map.")
    changed = {*state.ground.values(), *state.blasted.values()}
    require("ground", changed <= {"clear", "rubble"}, "Fire leaves only rubble or clear ground.")
    require("lanes", state.lanes.keys() <= state.mines.keys(), "One leads through no mines.")
    built = {unit.hex for unit in state.units.values() if unit.kind == "installation" and unit.hex}
    require("forts", built == state.forts.keys(), "They are not those of the installations.")
    require("forts", all(1 < levels <= 10 and 0 < armor <= 40 for levels, armor in state.forts.values()), "Too large.")


def _audit_secrets(world: World, state: State) -> None:
    unseen = {unit.id for unit in state.units.values() if unit.status == "hidden"}
    require("lairs", unseen == state.lairs.keys(), "They are not those of the hidden units.")
    buildings = world.field_as_built(state).buildings
    for lair in state.lairs.values():
        highest = buildings[lair.hex].storeys if lair.hex in buildings else 0
        is_sound = lair.hex in world.field.grid and lair.facing in DIRECTIONS and 0 <= lair.storey <= highest
        require("lairs", is_sound, "One is nowhere on the map.")
    for side in (*state.secret_mines, *state.mines_to_lay):
        require("secret_mines", side in state.support, "That side was given none.")
        given, laid = state.support[side], state.secret_mines.get(side, [])
        allowed = (world.area(given.mine_zone) or world.everywhere).difference(state.swept.get(side, ()))
        require("secret_mines", len(set(laid)) == len(laid) and allowed.issuperset(laid), "One could not lie there.")
        is_counted = 0 <= state.mines_to_lay.get(side, 0) <= given.minefields - len(laid)
        require("mines_to_lay", is_counted, "There are more than the side was given.")


def _audit_mission(world: World, state: State, mission: Mission) -> None:
    support, source = state.support.get(mission.side), mission.source
    for name in filter(None, (mission.gun, mission.observer)):
        known("", "unit", name, state.units)
    require("source", source != "bomb" and (source == "gun") == bool(mission.gun), "It does not fit.")
    if source in ("battery", "bay", "barrage"):
        listed = () if support is None else support.artillery if source == "battery" else support.ships
        require("place", 0 <= mission.place < len(listed), "The side has no such support.")
    if support and source == "barrage":
        require("source", support.ships[mission.place].salvos, "That ship fires no barrage.")
    if mission.payload:
        is_shell = source in ("battery", "gun") and mission.payload not in ("bay", "barrage", "thor")
        require("payload", is_shell or mission.payload == source, "It does not fit the source.")
        require("hex", source == "thor" or mission.hex in world.field.grid, "It is off the map.")
    require("observer", mission.payload or not mission.observer, "There is nothing to observe.")
    require("direction", mission.direction in DIRECTIONS, "It is no direction.")


def _audit_craft(world: World, state: State, craft: Craft) -> None:
    known("type", craft.kind, craft.type, [each.id for each in world.aircraft.values() if each.kind == craft.kind])
    require("row", HIGHEST_ROW <= craft.row <= SURFACE, "It is off the track.")
    require("turns", bool(craft.turns) == (craft.kind == "fighter"), "A fighter, and only a fighter, has them.")
    is_chartered = craft.platoon in range(len(state.platoons)) if craft.kind == "carrier" else craft.platoon is None
    require("platoon", is_chartered, "A landing craft, and only a landing craft, brings one.")
    require("facing", craft.facing in DIRECTIONS, "It is no direction.")
    is_placed = craft.hex in world.field.grid if craft.task not in (None, "duel") else not craft.hex
    require("hex", is_placed, "It does not fit the task.")
    if craft.task == "duel":
        known("target", "unit", craft.target, state.units)
