"""The skirmish: buying forces in secret, then laying boards and Stashes."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, cycle, islice, permutations

from holotable.engine.decisions import Decision, Refusal, Steps, settle
from holotable.engine.errors import no_such
from holotable.games.night_of_man import walkers
from holotable.games.night_of_man.components import ENEMY, SIDES, Side, UnitType
from holotable.games.night_of_man.muster import muster
from holotable.games.night_of_man.picks import Pick, of_text
from holotable.games.night_of_man.scenario import Edge, Force, Recruit
from holotable.games.night_of_man.state import Purchase
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.world import World

MOST_OF_A_TYPE = 6
BOARDS = STASHES = 3
STASH_GAP = 2
OPPOSITE: dict[Edge, Edge] = {"west": "east", "east": "west"}
LINE = re.compile(r"(?:(\d{1,3}) +)?([a-z][a-z0-9-]*)(?: *\+ *(\d{1,2}))?")
# Shopping lists, each bought round and round for as long as the points last.
STOCK_FORCES: dict[Side, tuple[tuple[str, ...], ...]] = {
    "militia": (
        ("abrams", "infantry", "infantry", "dragon", "mg", "jack", "fifty-cal", "infantry"),
        ("kedamono", "infantry", "dragon", "mg", "sniper", "infantry", "m113"),
        ("larkin", "timekeeper", "mindbender", "infantry", "dragon", "m113", "infantry", "truck", "fifty-cal"),
    ),
    "killers": (
        ("destroyer", "meca", "meca", "bouncer", "handler", "meca"),
        ("panther", "meca", "cheetah", "meca", "skimmer", "meca"),
        ("overseer", "meca", "meca", "handler", "skimmer", "meca", "cheetah"),
    ),
}


def budget(world: World) -> int:
    return int(world.options["points"])


def for_sale(world: World, side: Side) -> list[UnitType]:
    return [kind for kind in world.types.values() if kind.side == side and kind.nature != "spiderbot"]


def limit(kind: UnitType) -> int:
    return 1 if kind.nature in ("character", "kaiju") else MOST_OF_A_TYPE


def cost(world: World, purchases: Sequence[Purchase]) -> int:
    return sum(world.types[p.type].price + p.wounds * world.types[p.type].wound_price for p in purchases)


def parse(world: World, side: Side, text: str) -> list[Purchase] | Refusal:
    """Read a list such as "3 infantry, mg, kedamono+2", where +2 is wound markers."""
    kinds, purchases = {kind.id: kind for kind in for_sale(world, side)}, []
    for part in filter(None, map(str.strip, text.split(","))):
        line = LINE.fullmatch(part)
        if line is None or line[2] not in kinds:
            return Refusal("house.skirmish", no_such("unit for sale", line[2] if line else part, kinds))
        kind, wounds = kinds[line[2]], int(line[3] or 0)
        if wounds > kind.max_wounds:
            return Refusal("kedamono.setup", f"{kind.name} takes {kind.max_wounds} wound markers at most.")
        purchases += [Purchase(kind.id, wounds) for _ in range(int(line[1] or 1))]
        if sum(each.type == kind.id for each in purchases) > limit(kind):
            return Refusal("house.skirmish", f"A force has at most {limit(kind)} {kind.name}.")
    return purchases


def interpret(world: World, side: Side, text: str) -> Pick | Refusal:
    purchases = parse(world, side, text)
    if isinstance(purchases, Refusal):
        return purchases
    if not purchases:
        return Refusal("house.skirmish", "Buy at least one unit.")
    if (price := cost(world, purchases)) > budget(world):
        return Refusal("house.skirmish", f"That costs {price} PP, and you have {budget(world)}.")
    counts = Counter((each.type, each.wounds) for each in purchases)
    lines = [f"{count} {kind}{f'+{wounds}' if wounds else ''}" for (kind, wounds), count in sorted(counts.items())]
    return of_text("buy", ", ".join(lines))


@lru_cache(maxsize=32)
def stock_forces(world: World, side: Side) -> list[Pick]:
    found = []
    for wanted in (*STOCK_FORCES[side], [kind.id for kind in for_sale(world, side)]):
        text = ""
        for kind in islice(cycle(wanted), len(wanted) * MOST_OF_A_TYPE):
            wounds = world.types[kind].max_wounds if kind in world.types else 0
            if isinstance(pick := interpret(world, side, f"{text}, {kind}+{wounds}"), Pick):
                text = pick.detail
        found += [of_text("buy", text)] if text else []
    return list(dict.fromkeys(found))


def buy(table: Table, side: Side) -> Steps[None]:
    world = table.world
    pick: Pick = yield Decision(side, "buy", stock_forces(world, side), open=True)
    purchases = parse(world, side, pick.detail)
    assert not isinstance(purchases, Refusal)
    table.state.purchases[side] = purchases
    for purchase in purchases:
        if world.types[purchase.type].nature == "walker":
            purchase.build = yield from walkers.ask_build(table, side, world.types[purchase.type])
    table.tell_player(side, "house.skirmish", "has bought a force.")


def choose_battlefield(table: Table) -> Steps[None]:
    state, picker = table.state, table.chance.pick(SIDES)
    layer = ENEMY[picker]
    sets = [of_text("boards", " ".join(boards)) for boards in combinations(table.world.boards, BOARDS)]
    chosen = yield from settle(picker, "pick-boards", sets)
    table.tell_player(picker, "house.skirmish", f"picks boards {chosen.detail.replace(' ', ', ')}.")
    rows = [of_text("boards", " ".join(boards)) for boards in permutations(chosen.detail.split())]
    laid = yield from settle(layer, "lay-boards", rows)
    state.boards = laid.detail.split()
    table.lay_out()
    table.tell_player(layer, "house.skirmish", f"lays the boards {', '.join(state.boards)}, west to east.")
    for side in islice(cycle((picker, layer)), STASHES):
        if picks := _stash_sites(table):
            pick = yield from settle(side, "stash", picks)
            state.stashes.append(pick.square)
            table.tell_player(side, "house.skirmish", f"places a Stash in {table.names[pick.square]}.")
    pick = yield from settle(picker, "edge", [of_text("edge", edge) for edge in OPPOSITE])
    edge = next(edge for edge in OPPOSITE if edge == pick.detail)
    table.tell_player(picker, "house.skirmish", f"takes the {edge} edge. The forces are revealed.")
    _reveal_forces(table, {layer: OPPOSITE[edge], picker: edge})


def _stash_sites(table: Table) -> list[Pick]:
    field = table.field
    west, middle = (len(board.rows[0]) for board in field.boards[:2])
    return [
        field.picks("stash")[square]
        for square in range(west + middle // 2, field.grid.size, field.grid.width)
        if "pond" not in field.terrain[square]
        and all(table.distance[square][stash] > STASH_GAP for stash in table.state.stashes)
    ]


def _reveal_forces(table: Table, edges: dict[Side, Edge]) -> None:
    state, world = table.state, table.world
    forces = [
        Force(side, tuple(Recruit(p.type, wounds=p.wounds, build=tuple(p.build)) for p in state.purchases[side]))
        for side in edges
    ]
    state.units = muster(world, forces)
    for unit in state.units.values():
        unit.edge = edges[unit.side]
    state.exits = {side: OPPOSITE[edge] for side, edge in edges.items()}
    state.unspent = {side: budget(world) - cost(world, state.purchases[side]) for side in SIDES}
    state.purchases = {}
    table.lay_out()
    table.seal()
