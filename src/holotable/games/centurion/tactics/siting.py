"""Choosing any hex and a heading: for a round, smoke, a minefield or an aircraft."""

from holotable.engine.decisions import Candidate, Decision
from holotable.games.centurion import picks
from holotable.games.centurion.chapters import aiming, sorties
from holotable.games.centurion.chapters.aiming import Aiming
from holotable.games.centurion.components import ENEMY
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.tactics import aviation, bombardment, goals, preparation, responses
from holotable.geometry.hexes import distance, neighbour

# A belt of mines lies this far inside its zone, across the enemy's way.
MINE_DEPTH = 4
# A vehicle hides behind a grenade only if it will still be about there next turn.
SLOW = 2


def hex_for(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    aim: Aiming = decision.about
    match aim.purpose:
        case "minefield":
            hex = _mine_site(table, aim)
        case "fighter":
            hex = aviation.place_fighter(table, aim)
        case "drop" if aim.unit:
            hex = aviation.drop_site(table, aim.unit)
        case "landing":
            hex = aviation.landing_site(table, aim)
        case _:
            hex = bombardment.best_hex(table, aim)[1]
    if not hex:
        return responses.first("Is as good as any", decision)
    return [Candidate(picks.of_hex("aim", hex).key, 1.0, "Does most good there")]


def heading(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    aim: Aiming = decision.about
    attacker = aim.unit and _attacker(table, aim.unit)
    threat = attacker.hex if attacker else preparation.threat(table, aim.side)

    def value(direction: int) -> float:
        if aim.purpose == "drop" and aim.unit:
            return direction == aviation.drop_heading(table, aim.unit)
        if aim.rule == sorties.RULES["strafe"]:
            return aviation.run_value(table, aim.side, aim.hex, direction)
        if len(decision.choices) == len(picks.FACE):
            return -distance(neighbour(aim.hex, direction), threat)
        # A line of smoke lies across the enemy's view.
        ends = aiming.line_through(aim.hex, direction)
        return -abs(distance(ends[0], threat) - distance(ends[-1], threat))

    return [Candidate(pick.key, value(pick.number), "By where the enemy is") for pick in decision.choices]


def smoke(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """A grenade, for a vehicle under fire that cannot answer it. Smoke would blind its guns as much as the enemy's."""
    for pick in decision.choices:
        unit = table.units.get(pick.unit)
        if unit and pick.verb == "grenade" and table.state.turn < table.last_turn and _attacker(table, unit):
            is_outmatched = not unit.now.shots or "turret" in table.record(unit)[1].lost
            if unit.withdraws or (is_outmatched and abs(unit.velocity) <= SLOW):
                return [Candidate(pick.key, 1.0, "Hides from fire that it cannot return")]
    return responses.last("Smoke would only blind its own guns", decision)


def _attacker(table: Table, unit: Unit) -> Unit | None:
    """The dearest enemy in another hex that has fired at it this turn."""
    foes = (foe for foe in table.on_map(ENEMY[unit.side]) if foe.hex != unit.hex)
    firing = [foe for foe in foes if any(shot.target == unit.id for shot in foe.now.shots)]
    return max(firing, key=lambda foe: foe.price, default=None)


def _mine_site(table: Table, aim: Aiming) -> int:
    threat, allowed = preparation.threat(table, aim.side), aiming.hexes(table, aim)
    way = preparation.enemys_way(table, aim.side)
    depth = min(distance(hex, threat) for hex in aim.only or allowed) + MINE_DEPTH
    if not goals.objective(table.world, ENEMY[aim.side]).exits:
        depth = max(depth - MINE_DEPTH, len(way) - MINE_DEPTH)
    crossing = way[min(depth, len(way) - 1)]
    return min(allowed, key=lambda hex: distance(hex, crossing) + 2 * abs(distance(hex, threat) - depth))
