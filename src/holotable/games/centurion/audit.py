"""Whether a state could arise in play. Saved games are held to this, and so is every step of a soak."""

from collections import Counter

from holotable.engine.errors import known, require
from holotable.engine.files import within
from holotable.games.centurion import infantry, muster, points
from holotable.games.centurion.chapters import engineers, smoke, soundness
from holotable.games.centurion.components import SECTIONS, SIDES
from holotable.games.centurion.designs import Design
from holotable.games.centurion.scenario import FULL_SQUAD, SQUAD_TYPES, Platoon
from holotable.games.centurion.sheet import COLUMNS, WHOLE_ROW, Sheet, is_intact
from holotable.games.centurion.state import MOVABLE, NOWHERE, State, Unit
from holotable.games.centurion.world import World
from holotable.geometry.hexes import DIRECTIONS, name_of

FASTEST = 2000


def audit(world: World, state: State) -> None:
    known("stage", "stage", state.stage, world.stages)
    require("turn", 1 <= state.turn <= world.scenario.turns + state.prelude, "It is outside the game.")
    is_decided = state.initiative is not None or world.stages[state.stage].phase in ("set-up", "initiative")
    require("initiative", is_decided, "Nobody has it.")
    require("leaders", set(state.leaders) == set(SIDES), "Each side has one.")
    require("mover", state.mover is None, "No move lasts beyond its step.")
    require("forts", all(hex in world.field.grid for hex in state.forts), "One is off the map.")
    _audit_platoons(world, state)
    for name, unit in state.units.items():
        with within(f"units.{name}"):
            require("id", unit.id == name, "It differs from the unit's key.")
            _audit_unit(world, state, unit)
    painters = [name for names in state.painted.values() for name in names if name not in state.craft]
    for name in (*state.declared, *painters, *(leader.seat for leader in state.leaders.values() if leader.seat)):
        known("units", "unit", name, state.units)
    require("leaders", all(state.units[x.seat].sheet for x in state.leaders.values() if x.seat), "No such seat.")
    _audit_turn(state)
    _audit_map(world, state)
    soundness.audit(world, state)


def _audit_turn(state: State) -> None:
    for unit in map(state.units.__getitem__, state.declared):
        targets = [unit.now.paints] if state.stage == "declare-painting" else [shot.target for shot in unit.now.shots]
        involved = [unit, *(state.units[target] for target in targets if target in state.units)]
        is_sound = targets and all(targets) and all(each.status == "on-map" for each in involved)
        require("declared", is_sound, f"{unit.id} has declared nothing that could be resolved.")
    require("declared", len(set(state.declared)) == len(state.declared), "A unit is listed twice.")
    is_due = state.moving is None or any(
        unit.platoon == state.moving and unit.status in MOVABLE and not unit.now.has_moved
        for unit in state.units.values()
    )
    require("moving", is_due, "That platoon has no unit left to move.")


def _audit_platoons(world: World, state: State) -> None:
    if world.budget is None:
        require("platoons", tuple(state.platoons) == world.scenario.platoons, "They are not the scenario's.")
    bought = [platoon for purchase in state.purchases.values() for platoon in purchase.platoons]
    require("purchases", list(state.purchases) in ([], [SIDES[0]]), "They are out of order.")
    for platoon in (*state.platoons, *bought):
        _audit_platoon(world, platoon)
    listed = Counter(
        (number, kind)
        for number, platoon in enumerate(state.platoons)
        for recruit in muster.recruits_in_play(world, platoon)
        for kind in (recruit.type, recruit.carrying) * recruit.count
        if kind
    )
    present = Counter((unit.platoon, unit.type) for unit in state.units.values() if unit.kind != "crew")
    require("units", listed == present, "They are not those of the platoons.")
    numbers = range(len(state.platoons))
    require("moving", all(n is None or n in numbers for n in (state.moving, *state.delayed)), "No such platoon.")
    can_place = world.budget and world.budget.defender
    require("craters_to_place", state.craters_to_place == 0 or can_place, "Nobody could have bought any.")


def _audit_platoon(world: World, platoon: Platoon) -> None:
    with within("platoons"):
        world.area(platoon.zone)
    require("platoons", not points.is_oversized(platoon.units), "One is too large.")
    for recruit in platoon.units:
        known("platoons", "unit type", recruit.type, [*world.designs, *world.installations, *SQUAD_TYPES])


def _audit_unit(world: World, state: State, unit: Unit) -> None:
    design = world.designs.get(unit.type)
    kind: str = design.vehicle.drive if design else "squad" if unit.type in SQUAD_TYPES else "crew"
    kind = "installation" if unit.type in world.installations else kind
    require("kind", unit.kind == kind and unit.is_vehicle == bool(design), "It does not fit the type.")
    require("platoon", 0 <= unit.platoon < len(state.platoons), "No such platoon.")
    platoon = state.platoons[unit.platoon]
    require("side", unit.side == platoon.side, "It is not its platoon's.")
    require("status", unit.status != "waiting" or platoon.enters or unit.edge, "Its platoon has no edge to enter by.")
    require("status", unit.status != "unplaced" or platoon.zone, "Its platoon has no zone to set up in.")
    has_hex = unit.status in ("on-map", "wrecked", "exploded", "lifeless")
    require("hex", unit.hex in world.field.grid if has_hex else unit.hex == NOWHERE, "It does not fit the status.")
    require("facing", unit.facing in DIRECTIONS and unit.heading in DIRECTIONS, "It is no direction.")
    require("velocity", abs(unit.velocity) <= (FASTEST if kind == "grav" and not unit.grounded else 0), "Too fast.")
    require("mode", unit.mode == "nf" or (kind == "grav" and not unit.grounded), "It cannot be aloft.")
    built = world.field_as_built(state).buildings
    require("storey", not unit.storey or unit.hex in built, "There is no building.")
    mounts = design.mounts if design else world.squad_mounts
    for shot in unit.now.shots:
        known("now.shots", "weapon", shot.weapon, mounts)
    for target in (*(shot.target for shot in unit.now.shots), unit.now.paints):
        if target and target not in state.units:
            known("now", "target", target, [name_of(hex) for hex in built])
    for squad in filter(None, (unit.inside, unit.outside)):
        require("inside", squad in state.units and state.units[squad].carrier == unit.id, "It is not aboard.")
    if design and unit.sheet:
        stock = design.stock
        is_stocked = unit.missiles.keys() == stock.keys() and all(0 <= unit.missiles[k] <= stock[k] for k in stock)
        require("missiles", is_stocked, "They do not fit the launchers.")
        require("charges", 0 <= unit.charges <= engineers.charges(world, design), "There are too many.")
        require("grenades", 0 <= unit.grenades <= smoke.GRENADES, "There are too many.")
        with within("sheet"):
            audit_sheet(design, unit.sheet)
    else:
        _audit_infantry(state, unit)


def _audit_infantry(state: State, unit: Unit) -> None:
    require("men", 0 <= unit.dying <= unit.men <= FULL_SQUAD, "They are out of range.")
    require("men", unit.men or unit.status in ("eliminated", "merged"), "Nobody is left.")
    require("missiles", 0 <= unit.missiles.get("tvlg", 0) <= infantry.MOST_TVLGS, "They are out of range.")
    require("mortars", 0 <= unit.mortars <= infantry.MOST_MORTARS, "They are out of range.")
    carrier = state.units.get(unit.carrier or "")
    is_aboard = carrier is not None and unit.id in (carrier.inside, carrier.outside)
    require("carrier", is_aboard == bool(unit.carrier), "It does not carry this unit.")
    require("status", unit.status == "exited" or is_aboard == (unit.status == "riding"), "It does not fit.")


def audit_sheet(design: Design, sheet: Sheet) -> None:
    """Every internal box that is gone is either pending or in force."""
    for section in SECTIONS:
        rows = sheet.gone.get(section, [])
        is_whole = len(rows) == design.depth[section] + len(design.parts[section])
        require(f"gone.{section}", is_whole and min(rows) >= 0 and max(rows) <= WHOLE_ROW, "It does not fit.")
    for box in sheet.pending:
        is_inside = design.depth[box.section] <= box.row < len(sheet.gone[box.section]) and box.column in COLUMNS
        require("pending", is_inside and not is_intact(sheet, box), "A box is not an internal one that is gone.")
    pending = {(box.section, box.row, box.column) for box in sheet.pending}
    in_force = Counter(
        part
        for section in SECTIONS
        for row, parts in enumerate(design.parts[section], design.depth[section])
        if (gone := sheet.gone[section][row])
        for column, part in enumerate(parts, 1)
        if gone >> column - 1 & 1 and part != "ballistic" and (section, row, column) not in pending
    )
    require("lost", dict(in_force) == sheet.lost, "It does not agree with the boxes.")
    require("unconscious", all(role in sheet.lost for role in sheet.unconscious), "He is not wounded.")


def _audit_map(world: World, state: State) -> None:
    field = world.field_as_built(state)
    require("craters", all(hex in field.grid and n > 0 for hex, n in state.craters.items()), "No such crater.")
    sheltered = Counter((u.hex, u.is_vehicle) for u in state.units.values() if u.hull_down and u.status == "on-map")
    require("craters", all(n <= state.craters.get(hex, 0) for (hex, _), n in sheltered.items()), "One is overfull.")
    for hex, levels in state.buildings.items():
        built = field.buildings.get(hex)
        fits = built and len(levels) <= built.storeys and all(0 <= gone < (1 << built.armor) - 1 for gone in levels)
        require("buildings", fits, f"The one in {name_of(hex)} does not fit the map.")
    for hex, storeys in state.storeys.items():
        fits = hex in state.buildings and len(state.buildings[hex]) <= storeys < field.buildings[hex].storeys
        require("storeys", fits, f"The building in {name_of(hex)} does not fit its damage.")
