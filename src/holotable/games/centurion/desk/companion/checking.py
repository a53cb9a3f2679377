"""Whether a battle's record sheets are sound."""

from collections.abc import Mapping

from holotable.engine.errors import Fault, known, unique
from holotable.engine.files import within
from holotable.engine.words import counted
from holotable.games.centurion import audit
from holotable.games.centurion.components import SECTIONS
from holotable.games.centurion.designs import Design
from holotable.games.centurion.desk import limits
from holotable.games.centurion.desk.companion.battle import SQUAD_NAMES, Battle, Record, stores_of
from holotable.games.centurion.desk.stock import armory


def designs_in(battle: Battle) -> dict[str, Design]:
    """Raises Fault unless the whole battle is sound."""
    unique("vehicles", "vehicle", [*SQUAD_NAMES, *(vehicle.id for vehicle in battle.vehicles)])
    weapons = [weapon.id for weapon in limits.mountable(armory())]
    for number, vehicle in enumerate(battle.vehicles):
        if set(vehicle.armor) != set(SECTIONS):
            raise Fault(f"vehicles[{number}].armor", "Give all six sections.")
        for place, names in vehicle.weapons.items():
            for name in names:
                known(f"vehicles[{number}].weapons.{place}", "weapon", name, weapons)
    designs = {vehicle.id: armory().design(vehicle) for vehicle in battle.vehicles}
    unique("records", "record", [str(record.id) for record in battle.records])
    vehicles = [record.id for record in battle.records if record.sheet]
    for number, record in enumerate(battle.records):
        with within(f"records[{number}]"):
            _check_record(designs, record)
            if record.carrier is not None and record.carrier not in vehicles:
                raise Fault("carrier", "No vehicle has that id.")
    for number, entry in enumerate(battle.log):
        for index, record in enumerate(entry.earlier.records if entry.earlier else ()):
            with within(f"log[{number}].earlier.records[{index}]"):
                _check_record(designs, record)
    return designs


def summary(battle: Battle) -> str:
    designs_in(battle)
    if not battle.title.strip():
        raise Fault("title", "A battle needs a name.")
    vehicles = sum(record.sheet is not None for record in battle.records)
    squads = len(battle.records) - vehicles
    return f"turn {battle.turn}, {counted(vehicles, 'vehicle')}, {counted(squads, 'squad')}"


def _check_record(designs: Mapping[str, Design], record: Record) -> None:
    known("type", "unit type", record.type, [*designs, *SQUAD_NAMES])
    design = designs.get(record.type)
    if (design is None) != (record.sheet is None):
        raise Fault("sheet", "A vehicle has one, and a squad has none.")
    stores = {store.key: store for store in stores_of(record.type, design)}
    for key, amount in record.stores.items():
        known("stores", "store", key, stores)
        if not stores[key].least <= amount <= stores[key].most:
            raise Fault(f"stores.{key}", f"It is from {stores[key].least} to {stores[key].most}.")
    if missing := [key for key in stores if key not in record.stores]:
        raise Fault("stores", f"The store {missing[0]!r} is missing.")
    if not 0 <= record.dying <= record.stores.get("men", 0):
        raise Fault("dying", "There are not so many men.")
    if design and record.sheet:
        if record.carrier is not None:
            raise Fault("carrier", "Only a squad is carried.")
        with within("sheet"):
            audit.audit_sheet(design, record.sheet)
