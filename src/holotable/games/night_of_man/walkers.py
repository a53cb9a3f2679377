"""Building walkers from enhancements."""

from collections.abc import Sequence

from holotable.engine.decisions import Decision, Refusal, Steps
from holotable.engine.errors import no_such
from holotable.games.night_of_man.components import Side, UnitType
from holotable.games.night_of_man.picks import Pick, of_text
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.world import World

# Offered beside a walker's own build, where its CP allow.
STOCK_BUILDS = (
    ("autocannon", "gauss", "coating", "heavy-armor"),
    ("gauss", "laser", "coating", "shields"),
    ("autocannon", "thermal", "heavy-mg", "legs"),
    ("gauss", "optics", "cloaking"),
    ("autocannon", "chassis", "heavy-armor"),
)
LAYER_ORDER = (None, "coating", "shields", "armor")


def why_not_build(world: World, kind: UnitType, build: Sequence[str]) -> Refusal | None:
    for each in build:
        if each not in world.enhancements:
            return Refusal("walker.choices", no_such("enhancement", each, world.enhancements))
    if len(set(build)) < len(build):
        return Refusal("walker.choices", "No enhancement can be bought twice.")
    if (cost := build_cost(world, build)) > kind.cp:
        return Refusal("walker.budget", f"That costs {cost} CP, and a {kind.name} has {kind.cp}.")
    return None


def build_cost(world: World, build: Sequence[str]) -> int:
    return sum(world.enhancements[each].cp for each in build)


def stacked(world: World, build: Sequence[str]) -> list[str]:
    """Coating on top, then Shields, then the armor in the builder's order."""
    return sorted(build, key=lambda each: LAYER_ORDER.index(world.enhancements[each].layer))


def interpret(world: World, kind: UnitType, text: str) -> Pick | Refusal:
    build = text.replace(",", " ").split()
    return why_not_build(world, kind, build) or of_text("build", " ".join(stacked(world, build)))


def stock_builds(world: World, kind: UnitType) -> list[Pick]:
    found = [interpret(world, kind, " ".join(build)) for build in (kind.build, *STOCK_BUILDS)]
    return list(dict.fromkeys(pick for pick in found if isinstance(pick, Pick)))


def ask_build(table: Table, side: Side, kind: UnitType) -> Steps[list[str]]:
    pick: Pick = yield Decision(side, "build", stock_builds(table.world, kind), kind, open=True)
    return pick.detail.split()


def build_all(table: Table) -> Steps[None]:
    for unit in table.state.units.values():
        if unit.build is None:
            unit.build = yield from ask_build(table, unit.side, table.world.types[unit.type])
            parts = ", ".join(table.world.enhancements[each].name for each in unit.build) or "nothing"
            table.tell_of(unit, "walker.budget", f"is built with {parts}.")
