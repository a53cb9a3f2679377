"""A vehicle type with its weapons looked up and its internal diagram filled in. Needs no map."""

from collections import Counter

from msgspec import Struct

from holotable.games.centurion.components import (
    SECTIONS,
    Components,
    Installation,
    Part,
    Place,
    Section,
    Vehicle,
    Weapon,
)

# Cells of a template: rows below its top, and columns right of its arrow.
Shape = tuple[tuple[int, int], ...]
_ON_THE_GROUND: dict[Part, Part] = {
    "left-vane": "mobility",
    "right-vane": "mobility",
    "drive": "engine",
    "helm": "ballistic",
    "sensors-1": "ballistic",
    "sensors-2": "ballistic",
}


class Mount(Struct, frozen=True):
    """One weapon of a unit. The key is the weapon's id, with #2 or #3 for a further one of a kind."""

    key: str
    weapon: Weapon
    # None for a squad's weapon.
    place: Place | None = None


class Design(Struct, frozen=True):
    vehicle: Vehicle
    points: int
    mounts: dict[str, Mount]
    # How many rows of armor each section has.
    depth: dict[Section, int]
    # The internal boxes by section, row and column. What this vehicle lacks is ballistic protection.
    parts: dict[Section, tuple[tuple[Part, ...], ...]]
    boxes: dict[Part, int]

    @property
    def stock(self) -> dict[str, int]:
        """The missiles in each launcher or on each hardpoint, by the mount's key."""
        held = {key: mount.weapon.missiles or int(bool(mount.weapon.holds)) for key, mount in self.mounts.items()}
        return {key: count for key, count in held.items() if count}


class Armory:
    """The components, indexed."""

    def __init__(self, components: Components) -> None:
        self.components = components
        self.weapons = {weapon.id: weapon for weapon in components.weapons}
        self.templates = {template.id: template for template in components.templates}
        self.shapes = {template.id: _shape(template.rows) for template in components.templates}
        self.casualties = {line.id: line.dead for line in components.casualties}
        self.designs = {vehicle.id: self.design(vehicle) for vehicle in components.vehicles}

    def design(self, vehicle: Vehicle) -> Design:
        diagram = self.components.diagram
        parts = {
            section: tuple(tuple(_fitted(vehicle, diagram.legend[box]) for box in row) for row in rows)
            for section, rows in diagram.sections.items()
        }
        return Design(
            vehicle,
            -(-vehicle.cost // self.components.prices.cost_per_point),
            self._mounts(vehicle),
            {section: vehicle.armor[section] // 10 for section in SECTIONS},
            parts,
            dict(Counter(part for rows in parts.values() for row in rows for part in row)),
        )

    def turret_of(self, installation: Installation) -> Design:
        """As a vehicle that cannot move, and is only ever hit in the turret."""
        prices = self.components.prices
        vehicle = Vehicle(
            id=installation.id,
            name=installation.name,
            letter="I",
            role="Installation",
            drive="ground",
            engine=0,
            thrust=0,
            tons=0,
            armor=dict.fromkeys(SECTIONS, 0) | {"turret": installation.turret},
            weapons={"turret": installation.weapons},
            cost=prices.installation * prices.cost_per_point,
            origin=installation.origin,
        )
        return self.design(vehicle)

    def _mounts(self, vehicle: Vehicle) -> dict[str, Mount]:
        mounts, seen = {}, Counter[str]()
        for place, weapons in vehicle.weapons.items():
            for weapon in weapons:
                seen[weapon] += 1
                key = weapon if seen[weapon] == 1 else f"{weapon}#{seen[weapon]}"
                mounts[key] = Mount(key, self.weapons[weapon], place)
        return mounts


def _shape(rows: tuple[str, ...]) -> Shape:
    return tuple(
        (down, across - len(row) // 2) for down, row in enumerate(rows) for across, box in enumerate(row) if box == "#"
    )


def _fitted(vehicle: Vehicle, part: Part) -> Part:
    shielded, _, location = part.partition("-shield-")
    is_absent = (
        (location and not any(rating for section, rating in vehicle.shields.items() if section == shielded))
        or (part == "infantry" and not vehicle.carries_squad)
        or (part == "digging" and not vehicle.digger)
        or (part in ("hull-1", "hull-2") and not vehicle.weapons.get(part))
    )
    if is_absent:
        return "ballistic"
    return _ON_THE_GROUND.get(part, part) if vehicle.drive == "ground" else part
