"""The scenario, the components and all that follows from them. Nothing here changes in play."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from holotable.games.tomorrows_war import muster, profiles
from holotable.games.tomorrows_war.components import Components, Tables
from holotable.games.tomorrows_war.ground import Ground, outline
from holotable.games.tomorrows_war.profiles import Profile, fine
from holotable.games.tomorrows_war.scenario import Scenario, TableEdge
from holotable.geometry.plane import Point, distance, middle

T = TypeVar("T")


def merged(shipped: Components, own: Tables) -> Components:
    """The shipped tables with a scenario's own rows in."""
    return Components(
        terrain=_merge(shipped.terrain, own.terrain, lambda row: row.id),
        weapons=_merge(shipped.weapons, own.weapons, lambda row: row.id),
        body_armour=_merge(shipped.body_armour, own.body_armour, lambda row: row.id),
        forces=_merge(shipped.forces, own.forces, lambda row: row.id),
        infantry=_merge(shipped.infantry, own.infantry, lambda row: row.id),
        vehicles=_merge(shipped.vehicles, own.vehicles, lambda row: row.id),
        damage=_merge(shipped.damage, own.damage, lambda row: (row.gun, row.class_)),
        non_at=_merge(shipped.non_at, own.non_at, lambda row: row.class_),
        first_aid=own.first_aid or shipped.first_aid,
    )


def _merge(shipped: Sequence[T], own: Sequence[T], name: Callable[[T], Hashable]) -> tuple[T, ...]:
    return tuple({name(row): row for row in (*shipped, *own)}.values())


class World:
    """Built from a scenario and components that `checks` has passed."""

    def __init__(self, scenario: Scenario, components: Components) -> None:
        self.scenario = scenario
        self.components = parts = merged(components, scenario.tables)
        self.size = fine(scenario.size[0]), fine(scenario.size[1])
        self.armies = {army.id: army for army in scenario.sides}
        self.names = {army.id: army.name for army in scenario.sides}
        self.sides = first, second = tuple(self.armies)
        self.enemy = {first: second, second: first}
        forces = {force.id: force for force in parts.forces}
        self.forces = {army.id: forces[army.force] for army in scenario.sides}
        self.weapons = {weapon.id: weapon for weapon in parts.weapons}
        self.damage = {(row.gun, row.class_): row for row in parts.damage}
        self.non_at = {row.class_: row for row in parts.non_at}
        armour = {row.id: row.dice for row in parts.body_armour}
        self.profiles: dict[str, Profile] = {
            **{kind.id: profiles.of_infantry(kind, forces[kind.force], armour[kind.armour]) for kind in parts.infantry},
            **{kind.id: profiles.of_vehicle(kind, forces[kind.force]) for kind in parts.vehicles},
        }
        self.ground = Ground(self.size, scenario.terrain, {row.id: row for row in parts.terrain})
        self.objectives = {each.id: (fine(each.at[0]), fine(each.at[1])) for each in scenario.objectives}
        self.civilians = {each.id: (fine(each.at[0]), fine(each.at[1])) for each in scenario.civilians}
        # For each side, the civilians who will go with it.
        self.willing = {
            army.id: [each.id for each in scenario.civilians if each.side in (None, army.id)] for army in scenario.sides
        }
        self.civilian_names = {each.id: each.name for each in scenario.civilians}
        self.zones = [outline(group.zone) if group.zone else None for group in scenario.forces]
        self.evacuation = {army.id: outline(army.evacuation) for army in scenario.sides if army.evacuation}
        self.roll = muster.roll(scenario, self.profiles)

    def is_on_table(self, point: Point) -> bool:
        return 0 <= point[0] <= self.size[0] and 0 <= point[1] <= self.size[1]

    def to_table_edge(self, point: Point, edge: TableEdge) -> int:
        x, y = point
        return {"west": x, "north": y, "east": self.size[0] - x, "south": self.size[1] - y}[edge]

    def by_table_edge(self, point: Point, edge: TableEdge, margin: int) -> Point:
        """The nearest point that lies just so far in from an edge."""
        (x, y), (east, south) = point, self.size
        return {"west": (margin, y), "north": (x, margin), "east": (east - margin, y), "south": (x, south - margin)}[
            edge
        ]

    def way_home(self, side: str, point: Point, margin: int) -> Point:
        """The nearer of a side's home edge and its evacuation zone."""
        places = [self.by_table_edge(point, self.armies[side].home, margin)]
        if side in self.evacuation:
            places.append(middle(self.evacuation[side].corners))
        return min(places, key=lambda place: distance(point, place))
