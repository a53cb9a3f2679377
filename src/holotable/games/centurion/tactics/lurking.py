"""When hidden units stay hidden, and when they spring their ambush."""

from holotable.engine.decisions import Candidate, Decision
from holotable.games.centurion import opportunity, picks, targeting
from holotable.games.centurion.chapters import hidden
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.tactics import goals, shooting
from holotable.geometry.hexes import distance

# It gives itself away for fire that is worth this share of its own worth.
WORTH_SHOWING = 0.15
# Hexes a turn that it reckons on, if it has ground to reach.
PACE = 3


def order(table: Table, unit: Unit) -> tuple[Pick, str]:
    away = goals.objective(table.world, unit.side).distance(hidden.in_place(table, unit).hex)
    if away and away >= PACE * (table.last_turn - table.state.turn - 1):
        return picks.of_unit("reveal", unit.id), "Must make for the objective"
    return picks.of_unit("watch", unit.id), "Lies in wait"


def ambush(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """At a moving enemy only from close by. Otherwise it shows itself in time to paint."""
    mover: Unit | None = decision.about
    found = [Candidate(picks.DONE_REVEALING.key, 0.0, "Waits for a better target")]
    for pick in decision.choices[:-1]:
        unit = hidden.in_place(table, table.units[pick.unit])
        if mover and distance(unit.hex, mover.hex) > table.weights.ambush_range:
            continue
        aims = opportunity.aims_at(table, unit, mover) if mover else targeting.aims(table, unit)
        painted = True if table.state.stage == "ambush-painting" else None
        value = shooting.best_volley(table, unit, shooting.options(table, unit, aims, painted), {})[1]
        found.append(Candidate(pick.key, value - WORTH_SHOWING * goals.worth(table, unit), "Has a target worth it"))
    return found
