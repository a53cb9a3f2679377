"""What the players may do with their records. Each action becomes one entry of the log."""

from itertools import count
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from holotable.engine.errors import Fault, known
from holotable.games.centurion import criticals, mending, sheet
from holotable.games.centurion.components import Name, Section, Side, Vehicle
from holotable.games.centurion.desk.blueprint import Blueprint
from holotable.games.centurion.desk.building import vehicle_of
from holotable.games.centurion.desk.companion import effects
from holotable.games.centurion.desk.companion.battle import MOST_RECORDS, SQUAD_NAMES, Record, stores_of
from holotable.games.centurion.desk.companion.harms import harms
from holotable.games.centurion.desk.companion.umpire import Umpire
from holotable.games.centurion.desk.stock import armory
from holotable.games.centurion.sheet import Box, Role

BY_HAND = "house.companion"


class BaseAction(Struct, tag_field="do", forbid_unknown_fields=True):
    def apply(self, umpire: Umpire) -> None:
        raise NotImplementedError


class Add(BaseAction, tag="add"):
    side: Side
    # The id of a stock vehicle or a kind of squad; or a design.
    unit: Annotated[str, Meta(max_length=60)] | Blueprint

    def apply(self, umpire: Umpire) -> None:
        if len(umpire.records) >= MOST_RECORDS:
            raise Fault("", f"A battle has at most {MOST_RECORDS} records.")
        kind = next((kind for kind in SQUAD_NAMES if kind == self.unit), None) or self._enrol(umpire)
        design, taken = umpire.designs.get(kind), {record.name for record in umpire.records.values()}
        stem = design.vehicle.name[:55] if design else "Squad"
        name = next(name for number in count(1) if (name := f"{stem} {number}") not in taken)
        stores = {store.key: store.full for store in stores_of(kind, design)}
        number = max(umpire.records, default=0) + 1
        blank = sheet.blank_sheet(design) if design else None
        umpire.records[number] = Record(number, name, self.side, kind, stores, blank)
        umpire.tell(umpire.records[number], "core.armor-grid" if design else "inf.squad", "joins the battle.")

    def _enrol(self, umpire: Umpire) -> str:
        """The id that the battle knows the vehicle by."""
        vehicle = self._vehicle()
        for name, design in umpire.designs.items():
            if replace(design.vehicle, id=vehicle.id) == vehicle:
                return name
        if len(umpire.designs) >= MOST_RECORDS:
            raise Fault("", f"A battle has at most {MOST_RECORDS} types of vehicle.")
        names = (f"{vehicle.id}-{number}" if number > 1 else vehicle.id for number in count(1))
        name = next(name for name in names if name not in umpire.designs)
        umpire.designs[name] = armory().design(replace(vehicle, id=name))
        return name

    def _vehicle(self) -> Vehicle:
        if isinstance(self.unit, Blueprint):
            return vehicle_of(armory(), self.unit)
        known("unit", "unit type", self.unit, [*armory().designs, *SQUAD_NAMES])
        return armory().designs[self.unit].vehicle


class Remove(BaseAction, tag="remove"):
    record: int

    def apply(self, umpire: Umpire) -> None:
        record = umpire.record(self.record)
        for squad in umpire.passengers(record):
            squad.carrier = None
        del umpire.records[record.id]
        umpire.tell(record, BY_HAND, "is taken out of the battle.")


class Rename(BaseAction, tag="rename"):
    record: int
    name: Name

    def apply(self, umpire: Umpire) -> None:
        if not self.name.strip():
            raise Fault("name", "A record needs a name.")
        record = umpire.record(self.record)
        umpire.tell(record, BY_HAND, f"is now {self.name.strip()}.")
        record.name = self.name.strip()


class Hit(BaseAction, tag="hit"):
    record: int
    harm: Annotated[str, Meta(max_length=100)]
    section: Section = "front"
    # As opportunity fire does.
    at_once: bool = False

    def apply(self, umpire: Umpire) -> None:
        known("harm", "weapon or harm", self.harm, harms())
        (harm, marker), record = harms()[self.harm], umpire.record(self.record)
        if (harm.target == "vehicle") != (record.sheet is not None):
            raise Fault("harm", f"That strikes only a {harm.target}.")
        marker(umpire, record, self.section)
        if self.at_once or harm.is_immediate:
            (effects.take_effect if record.sheet else effects.bury)(umpire, record)


class EndFire(BaseAction, tag="end-fire"):
    def apply(self, umpire: Umpire) -> None:
        effects.take_all_effects(umpire)


class EndTurn(BaseAction, tag="end-turn"):
    def apply(self, umpire: Umpire) -> None:
        effects.end_turn(umpire)


class Count(BaseAction, tag="count"):
    """One of a record's stores is set."""

    record: int
    store: Annotated[str, Meta(max_length=60)]
    amount: int

    def apply(self, umpire: Umpire) -> None:
        record = umpire.record(self.record)
        stores = {store.key: store for store in stores_of(record.type, umpire.designs.get(record.type))}
        known("store", "store", self.store, stores)
        store = stores[self.store]
        if not store.least <= self.amount <= store.most:
            raise Fault("amount", f"It is from {store.least} to {store.most}.")
        umpire.tell(record, store.rule, f"notes: {store.label}, {self.amount}.")
        record.stores[store.key] = self.amount
        if store.key == "men":
            record.dying = 0


class Board(BaseAction, tag="board"):
    """A squad goes inside a vehicle or, with none, gets out."""

    record: int
    carrier: int | None

    def apply(self, umpire: Umpire) -> None:
        squad = umpire.record(self.record)
        if squad.sheet:
            raise Fault("record", "Only a squad is carried.")
        squad.carrier = None
        if self.carrier is None:
            umpire.tell(squad, "inf.dismount", "gets out.")
            return
        vehicle = umpire.record(self.carrier)
        if umpire.passengers(vehicle) or not criticals.has_compartment(*umpire.sheet_of(vehicle)):
            raise Fault("carrier", f"{vehicle.name} has no room inside.")
        squad.carrier = vehicle.id
        umpire.tell(squad, "inf.mount", f"boards {vehicle.name}.")


class Toggle(BaseAction, tag="toggle"):
    """A box is crossed off or restored by hand. That is in force at once, and calls for no test."""

    record: int
    box: Box

    def apply(self, umpire: Umpire) -> None:
        vehicle, box = umpire.record(self.record), self.box
        design, record = umpire.sheet_of(vehicle)
        if box.column not in sheet.COLUMNS or box.row not in range(len(record.gone[box.section])):
            raise Fault("box", "The sheet has no such box.")
        is_intact, part = sheet.is_intact(record, box), sheet.part_at(design, box)
        if is_intact:
            record.gone[box.section][box.row] |= 1 << box.column - 1
            mending.recount(design, record)
        else:
            mending.mend(design, record, [box])
        where = f"{box.section}, row {box.row + 1}, column {box.column}"
        what = criticals.PARTS[part][0] if part else "armor"
        umpire.tell(vehicle, BY_HAND, f"has a box {'crossed off' if is_intact else 'restored'}: {where} ({what}).")


class Flip(BaseAction, tag="flip"):
    """The outcome of a test is changed by hand: whether a crewman is unconscious, or the vehicle has blown up."""

    record: int
    what: Role | Literal["exploded"]

    def apply(self, umpire: Umpire) -> None:
        vehicle = umpire.record(self.record)
        design, record = umpire.sheet_of(vehicle)
        if self.what == "exploded":
            record.exploded = not record.exploded
            umpire.tell(vehicle, BY_HAND, f"is noted as {'' if record.exploded else 'not '}blown up.")
            return
        if self.what not in record.lost or criticals.is_dead(design, record, self.what):
            raise Fault("what", "Only a wounded man passes out or wakes.")
        if record.unconscious.pop(self.what, None) is None:
            record.unconscious[self.what] = umpire.turn
        state = "unconscious" if self.what in record.unconscious else "awake"
        umpire.tell(vehicle, BY_HAND, f"has its {self.what} noted as {state}.")


Action = Add | Remove | Rename | Hit | EndFire | EndTurn | Count | Board | Toggle | Flip
