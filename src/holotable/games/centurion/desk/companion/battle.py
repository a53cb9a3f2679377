"""A battle's record sheets as they are saved. They hold how things stand, so no later rule changes them."""

from typing import Annotated

from msgspec import Meta, Struct

from holotable.engine.desk import BaseDocument
from holotable.engine.triggers import Data
from holotable.games.centurion import infantry
from holotable.games.centurion.campaign.ledger import Line
from holotable.games.centurion.chapters import smoke
from holotable.games.centurion.components import Name, Side, Vehicle
from holotable.games.centurion.designs import Design
from holotable.games.centurion.desk.stock import digging_charges
from holotable.games.centurion.scenario import FULL_SQUAD, MOST_VELOCITY, SquadType
from holotable.games.centurion.sheet import Sheet

KIND = "battle"
FORMAT = 1
MOST_RECORDS = 100
MOST_TURNS = 999
# The log keeps this many entries, and the newest of them can be undone.
LONGEST_LOG, MOST_UNDONE = 1000, 50
SQUAD_NAMES: dict[SquadType, str] = {"tvlg-squad": "TVLG squad", "mortar-squad": "Mortar squad"}
Turn = Annotated[int, Meta(ge=1, le=MOST_TURNS)]
Id = Annotated[int, Meta(ge=1, le=1_000_000)]


class Record(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """One vehicle's sheet, or one squad's."""

    id: Id
    name: Name
    side: Side
    # One of the battle's vehicles, or a kind of squad.
    type: str
    # What the players count for themselves, such as missiles left. See `stores_of`.
    stores: dict[str, int]
    sheet: Sheet | None = None
    # A squad's casualties that wait for the end of all fire, and the vehicle that it is inside.
    dying: int = 0
    carrier: Id | None = None


class Earlier(Data, frozen=True):
    """What undoes an entry: the records that it changed, as they were, and those that it added."""

    records: Annotated[tuple[Record, ...], Meta(max_length=MOST_RECORDS)] = ()
    added: Annotated[tuple[Id, ...], Meta(max_length=MOST_RECORDS)] = ()


class Entry(Data, frozen=True):
    turn: Turn
    lines: Annotated[tuple[Line, ...], Meta(max_length=5000)]
    earlier: Earlier | None = None


class Battle(BaseDocument, frozen=True, kw_only=True, omit_defaults=False):
    turn: Turn = 1
    laser_skips_gaps: bool = False
    remove_squad_at_five: bool = False
    # As each was when it was added, so that changing a design changes no battle.
    vehicles: Annotated[tuple[Vehicle, ...], Meta(max_length=MOST_RECORDS)] = ()
    records: Annotated[tuple[Record, ...], Meta(max_length=MOST_RECORDS)] = ()
    log: Annotated[tuple[Entry, ...], Meta(max_length=LONGEST_LOG)] = ()


class Store(Struct, frozen=True):
    key: str
    label: str
    rule: str
    # What a new record has.
    full: int
    most: int
    least: int = 0


def stores_of(kind: str, design: Design | None) -> list[Store]:
    if design is None:
        men = Store("men", "Men", "inf.squad", FULL_SQUAD, FULL_SQUAD)
        tvlgs = Store("tvlg", "TVLGs", "inf.tvlg", infantry.MOST_TVLGS * (kind == "tvlg-squad"), infantry.MOST_TVLGS)
        tubes = infantry.MOST_MORTARS
        return [men, tvlgs, Store("mortars", "Mortars", "inf.mortar", tubes * (kind == "mortar-squad"), tubes)]
    stores = []
    if design.vehicle.drive == "grav":
        stores.append(Store("velocity", "Velocity", "grav.steps", 0, MOST_VELOCITY, -MOST_VELOCITY))
    for key, mount in design.mounts.items():
        if (count := mount.weapon.missiles) and mount.place:
            label = f"{mount.weapon.name}s in {mount.place.replace('-', ' ').replace('turret', 'the turret')}"
            stores.append(Store(key, label, "missile.stock", count, count))
    if charges := digging_charges(design):
        stores.append(Store("charges", "Digging charges", "crater.dig", charges, charges))
    return [*stores, Store("smoke", "Smoke grenades", "ruling.smoke-stock", smoke.GRENADES, smoke.GRENADES)]
