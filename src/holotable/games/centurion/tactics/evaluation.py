"""How a position stands for a side when all have moved, as a search compares positions.

The coming fire is reckoned by its odds. The figures are fitted to 10,000 turns of vehicles between regulars.
"""

from math import exp, prod

from holotable.games.centurion import criticals
from holotable.games.centurion.components import ENEMY, Side
from holotable.games.centurion.sheet import COLUMNS
from holotable.games.centurion.state import IN_PLAY, Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.tactics import goals, holes, outlook, suggestions

# In scenario points, for winning rather than drawing.
WINNING = 15.0
# The harm that is really done for each kill's worth of fire that the tactics reckon, and of gain by painting.
FIRE, PAINTING = 0.37, 0.87
# So much harm kills every other time; and how fast less than a kill wears a unit down.
EVEN_ODDS, WEAR = 0.59, 0.9
# Firepower counts for no more turns than this, as it dwindles.
TURNS_AHEAD = 3
# What a box of firepower is worth for each of those turns, and ground that is held a turn early.
FIREPOWER, HELD_EARLY = 0.06, 0.4
LEAVING = 30.0
# The share of that for a vehicle at the exit, and what is left of it for each turn's drive from there.
AT_THE_EXIT, A_TURN_AWAY = 0.6, 0.8


def evaluate(table: Table, side: Side) -> float:
    if result := table.state.result:
        lead = result.scores[side] - result.scores[ENEMY[side]]
        return lead + (0 if result.winner is None else WINNING if result.winner == side else -WINNING)
    harm = _coming_harm(table, side) | _coming_harm(table, ENEMY[side])
    own, theirs = _chance_of_holding(table, side, harm), _chance_of_holding(table, ENEMY[side], harm)
    ground = goals.objective(table.world, side).prize * own * (1 - theirs)
    ground -= goals.objective(table.world, ENEMY[side]).prize * theirs * (1 - own)
    ground *= HELD_EARLY ** (table.last_turn - table.state.turn)
    return ground + _strength(table, side, harm) - _strength(table, ENEMY[side], harm)


def _coming_harm(table: Table, side: Side) -> dict[str, float]:
    """By target, of that side's fire."""
    if table.world.stages[table.state.stage].phase != "combat":
        return {}
    units = table.on_map(side)
    harm = {target: FIRE * load for target, load in suggestions.loads(table, units).items()}
    for order in suggestions.paint_orders(table, units):
        if target := table.units.get(order.picks[0].target):
            harm[target.id] = harm.get(target.id, 0) + PAINTING * order.value / goals.worth(table, target)
    return harm


def _chance_of_kill(harm: float) -> float:
    return harm**2 / (harm**2 + EVEN_ODDS**2)


def _chance_of_holding(table: Table, side: Side, harm: dict[str, float]) -> float:
    """That any of its units on the objective is left."""
    hexes = goals.objective(table.world, side).hexes
    holders = (unit for unit in table.on_map(side) if unit.hex in hexes and unit.kind != "crew")
    return 1 - prod(_chance_of_kill(harm.get(unit.id, 0)) for unit in holders)


def _strength(table: Table, side: Side, harm: dict[str, float]) -> float:
    """Counted from the price of its whole force, so that it compares with a final score."""
    ahead = min(TURNS_AHEAD, table.last_turn - table.state.turn)
    found: float = -sum(unit.price for unit in table.forces[side] if unit.kind != "crew")
    for unit in table.forces[side]:
        if unit.status in IN_PLAY and unit.kind != "crew":
            coming = harm.get(unit.id, 0)
            use = ahead * (FIREPOWER * outlook.firepower(table, unit) + table.weights.presence / TURNS_AHEAD)
            # Damage short of a kill counts only as it may lead to one.
            wear = (1 - (1 - _damage(unit)) * exp(-WEAR * coming)) * (ahead / TURNS_AHEAD) ** 0.5
            use += LEAVING * _progress(table, unit)
            found += (unit.price * (not unit.broken) + use) * (1 - _chance_of_kill(coming)) * (1 - wear)
        elif unit.status == "exited":
            found += unit.price + LEAVING * (unit.left_by in goals.objective(table.world, side).exits)
    return found


def _progress(table: Table, unit: Unit) -> float:
    """Towards an exit that its side scores for. Nothing if there is none, or no time to reach it."""
    objective = goals.objective(table.world, unit.side)
    if not (objective.exits and unit.is_vehicle and unit.status == "on-map") or unit.withdraws:
        return 0.0
    design, sheet = table.record(unit)
    if unit.kind == "installation" or criticals.is_immobile(sheet) or "mobility" in sheet.lost:
        return 0.0
    turns = (objective.distance(unit.hex) + 1) / max(1, criticals.thrust(design, sheet))
    # A grav vehicle gathers speed, so it may well cover twice its thrust in a turn.
    is_in_time = turns <= (table.last_turn - table.state.turn) * (2 if unit.kind == "grav" else 1)
    return AT_THE_EXIT * A_TURN_AWAY**turns if is_in_time else 0.0


def _damage(unit: Unit) -> float:
    """As a share of a kill."""
    if unit.sheet is None:
        return unit.dead / max(1, unit.men + unit.dead)
    stripped = sum(sum(row.bit_count() for row in rows) / len(rows) for rows in unit.sheet.gone.values() if rows)
    parts = sum(holes.PARTS.get(part, holes.OTHER_PART) for part in unit.sheet.lost)
    return min(holes.SHORT_OF_A_KILL, parts + holes.STRIPPING * stripped / len(COLUMNS) / 2)
