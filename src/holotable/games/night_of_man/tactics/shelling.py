"""Where artillery should fall."""

from holotable.engine.decisions import Candidate, Decision, total
from holotable.games.night_of_man import artillery, damage
from holotable.games.night_of_man.artillery import Strike
from holotable.games.night_of_man.components import SIDES
from holotable.games.night_of_man.picks import Pick
from holotable.games.night_of_man.table import Action
from holotable.games.night_of_man.tactics import harm, weights
from holotable.games.night_of_man.tactics.outlook import Outlook


def worth(outlook: Outlook, strike: Strike, square: int) -> float:
    """Of shelling one square; less than nothing if friends are in it."""
    table, gain = outlook.table, 0.0
    soft = artillery.soft_targets(table, square)
    for unit in artillery.everyone_in(table, square):
        if unit in soft:
            chances = outlook.odds.hits(total(artillery.high_explosive(table, strike, square)))
            losses = harm.ladder(table, unit)
            # A pair shares its hits.
            pairs = [(hits // len(soft), -(-hits // len(soft))) for hits in range(len(chances))]
            share = harm.expected(chances, [sum(losses[min(n, len(losses) - 1)] for n in pair) / 2 for pair in pairs])
        else:
            apf, af = total(artillery.strength(table, strike)), table.profile(unit).af
            effects = outlook.odds.effects(None, False, apf, af)
            share = weights.SHAKE * effects["shake"] * damage.is_shakable(table, unit, is_drawn=True)
            share += weights.SHAKE * effects["penetrate"] * damage.is_shakable(table, unit)
        gain += share * outlook.worth(unit) * (-1 if unit.side == outlook.side else 1)
    return gain


def targets(outlook: Outlook, action: Action, picks: list[Pick]) -> list[Candidate]:
    """Each target square, with the best two of its neighbours."""
    table, strike = outlook.table, Strike(action, [])
    occupied = [unit.square for side in SIDES for unit in table.on_map[side] if unit.square not in table.assaults]
    worths = {square: worth(outlook, strike, square) for square in occupied}
    found = []
    for pick in picks:
        around = sorted([worths.get(square, 0.0) for square in table.field.grid.neighbours[pick.square]])
        gain = worths.get(pick.square, 0.0) * (1 + weights.EFFORT) + sum(around[1 - artillery.PATTERN_SIZE :])
        found.append(Candidate(pick.key, gain, f"Shells the enemy around {table.names[pick.square]}"))
    return found


def pattern(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    why = "Shells the most enemies and no friends"
    return [Candidate(pick.key, worth(outlook, decision.about, pick.square), why) for pick in decision.choices]
