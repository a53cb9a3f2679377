"""A unit and its record sheet, as a view shows them."""

from msgspec import Struct
from msgspec.json import encode
from msgspec.structs import astuple, replace

from holotable.games.centurion import buildings, criticals
from holotable.games.centurion.components import SECTIONS, Grade, Part, Section, Side
from holotable.games.centurion.cues import Stance, stance
from holotable.games.centurion.designs import Design
from holotable.games.centurion.scenario import Edge
from holotable.games.centurion.sheet import ROLES, Box, Role, Sheet, doomed
from holotable.games.centurion.state import Activity, Kind, Shot, Unit
from holotable.games.centurion.table import Table

MOST_SHEETS_KEPT = 1000


class RecordSheet(Struct):
    """A vehicle's boxes and what follows from them. Its design, in the scenery, says what each box is."""

    # Each section's rows, armor and then internals. Bit n is set once the box in column n + 1 is gone.
    gone: dict[Section, list[int]]
    # Internal boxes that are gone but not yet in force, and armor that will fall in the End Phase.
    pending: list[Box]
    doomed: list[Box]
    lost: dict[Part, int]
    unconscious: list[Role]
    dead: list[Role]
    thrust: int
    shield_factors: dict[Section, int]
    # The keys of the mounts that can fire.
    working: list[str]
    in_control: bool


class Counter(Stance):
    name: str
    type: str
    kind: Kind
    side: Side
    platoon: int
    price: int
    now: Activity
    last_shots: list[Shot]
    painted: bool
    is_centurion: bool
    sheet: RecordSheet | None
    missiles: dict[str, int]
    charges: int
    gunnery: int
    inside: str | None
    outside: str | None
    dying: int
    dead: int
    mortars: int
    carrier: str | None
    concealed: bool
    broken: bool
    grade: Grade
    # It has failed its morale test.
    withdrawing: bool
    grenades: int
    officer: bool
    # It is circling beyond this edge, and may come back from that turn on.
    edge: Edge | None
    returns: int
    # An installation's, while they work.
    launchers: int
    shielded: bool


def public_counters(table: Table) -> list[Counter]:
    """Every unit as all may see it: one that is hidden is nowhere."""
    return [counter_of(table, unit) for unit in table.units.values()]


def counter_of(table: Table, unit: Unit) -> Counter:
    return Counter(  # type: ignore[misc]
        *astuple(stance(unit)),
        name=unit.name,
        type=unit.type,
        kind=unit.kind,
        side=unit.side,
        platoon=unit.platoon,
        price=unit.price,
        now=replace(unit.now, shots=[*unit.now.shots], smoked=[*unit.now.smoked], fired_aloft=[*unit.now.fired_aloft]),
        last_shots=[*unit.last_shots],
        painted=unit.id in table.state.painted,
        is_centurion=table.state.leaders[unit.side].seat == unit.id,
        sheet=_sheet(table, unit) if unit.is_vehicle else None,
        missiles={**unit.missiles},
        charges=unit.charges,
        gunnery=unit.gunnery,
        inside=unit.inside,
        outside=unit.outside,
        dying=unit.dying,
        dead=unit.dead,
        mortars=unit.mortars,
        carrier=unit.carrier,
        concealed=bool(unit.concealed),
        broken=unit.broken,
        grade=unit.grade,
        withdrawing=bool(unit.withdraws),
        grenades=unit.grenades,
        officer=unit.officer,
        edge=unit.edge,
        returns=unit.returns,
        launchers=unit.launchers if unit.hex in table.field.buildings else 0,
        shielded=buildings.has_shield(table, unit),
    )


def _sheet(table: Table, unit: Unit) -> RecordSheet:
    """Remembered, as a server asks for every seat's view after every choice, and few choices mark a sheet."""
    key, shown = (unit.type, encode(unit.sheet)), table.world.sheets_shown
    found: RecordSheet | None = shown.get(key)
    if found is None:
        if len(shown) >= MOST_SHEETS_KEPT:
            shown.clear()
        found = shown[key] = _read_sheet(*table.record(unit))
    return found


def _read_sheet(design: Design, sheet: Sheet) -> RecordSheet:
    return RecordSheet(
        gone={section: [*rows] for section, rows in sheet.gone.items()},
        pending=[*sheet.pending],
        doomed=doomed(design, sheet),
        lost={**sheet.lost},
        unconscious=[*sheet.unconscious],
        dead=[role for role in ROLES if criticals.is_dead(design, sheet, role)],
        thrust=criticals.thrust(design, sheet),
        shield_factors={each: criticals.shield_factor(design, sheet, each) for each in SECTIONS if each != "turret"},
        working=[mount.key for mount in criticals.working_mounts(design, sheet)],
        in_control=criticals.is_in_control(design, sheet),
    )
