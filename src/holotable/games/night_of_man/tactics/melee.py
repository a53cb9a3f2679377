"""What an assault is likely to bring."""

from collections.abc import Sequence

from msgspec import Struct

from holotable.engine.decisions import total
from holotable.games.night_of_man import assault, retreat
from holotable.games.night_of_man.assault import Melee
from holotable.games.night_of_man.components import ENEMY
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.table import Action, Assault
from holotable.games.night_of_man.tactics import harm, weights
from holotable.games.night_of_man.tactics.appraisal import Appraisal
from holotable.games.night_of_man.tactics.outlook import Outlook


class Forecast(Struct, frozen=True):
    """For the attacker: the worth that it destroys less what it loses, and its chance of taking the square."""

    balance: float
    chance: float


def support_in_hand(outlook: Outlook, action: Action, unit: Unit) -> str:
    """The best support that a unit could have in an assault by this action."""
    profile = outlook.table.profile(unit)
    if action.supported or not profile.can_assault:
        return ""
    fire_cards = outlook.cards_with("fire", action.card)
    if profile.power == "explosive-rounds" and any(outlook.table.cards[card].power for card in fire_cards):
        return "explosive-rounds"
    if not profile.is_hard and outlook.cards_with("bullet-storm", action.card):
        return "bullet-storm"
    return "ambush" if outlook.cards_with("ambush", action.card) else ""


def of_charge(appraisal: Appraisal, unit: Unit, entry: int, square: int, support: str) -> Forecast:
    """What a unit adds by entering an enemy's square from a neighbour."""
    table = appraisal.table
    melee, defenders = Melee(square, unit.side, {unit.id: support}), table.units_in(square, ENEMY[unit.side])
    if table.weights.expects_support and len(table.state.hands[ENEMY[unit.side]].cards) > 1:
        armed = [each for each in defenders if table.profile(each).power == "explosive-rounds" and not each.shaken]
        melee.supports |= {each.id: "explosive-rounds" for each in armed[:1]}
    joined = table.units_in(square, unit.side)
    entries = table.assaults[square].entries if square in table.assaults else {}
    planned = Assault(square, {**entries, unit.id: entry})
    trapped = [each for each in defenders if not retreat.retreats(table, planned, each)[0]]
    together = forecast(appraisal, melee, [*joined, unit], trapped)
    if not joined:
        return together
    alone = forecast(appraisal, melee, joined, [])
    return Forecast(together.balance - alone.balance, together.chance - alone.chance)


def forecast(appraisal: Appraisal, melee: Melee, attackers: Sequence[Unit], trapped: Sequence[Unit]) -> Forecast:
    """`trapped` is the defenders that have nowhere to retreat."""
    table, odds = appraisal.table, harm.full_deck(appraisal.table.world)
    defenders = table.units_in(melee.square, ENEMY[melee.attacker])
    if not attackers or not defenders:
        return Forecast(0.0, float(bool(attackers)))
    cards = [
        sum(total(assault.strength(table, melee, unit)) for unit in units) - (units[0].side in melee.countered)
        for units in (attackers, defenders)
    ]
    ambushes = [any(melee.supports.get(unit.id) == "ambush" for unit in units) for units in (attackers, defenders)]
    dealing, suffering = _losses(appraisal, defenders), _losses(appraisal, attackers)
    strikes_first = all(unit.shaken for unit in defenders) or ambushes == [True, False]
    if ambushes == [False, True]:
        cards[0] = round(cards[0] * weights.AMBUSHED)
    doomed = sum(appraisal.worth(unit) for unit in trapped) / dealing[-1] if trapped and dealing[-1] else 0.0
    balance = chance = 0.0
    for dealt, likelihood in enumerate(odds.hits(cards[0], in_assault=True)):
        is_wiped_out, reply = dealt >= len(dealing) - 1, cards[1]
        if strikes_first and dealt:
            reply = 0 if is_wiped_out else int(reply * weights.AMBUSHED)
        loss = dealing[min(dealt, len(dealing) - 1)]
        for taken, also in enumerate(odds.hits(reply, in_assault=True)):
            wins = (is_wiped_out or dealt > taken) and taken < len(suffering) - 1
            gain = loss + wins * doomed * (dealing[-1] - loss)
            balance += likelihood * also * (gain - suffering[min(taken, len(suffering) - 1)])
            chance += likelihood * also * wins
    return Forecast(balance, chance)


def _losses(appraisal: Appraisal, units: Sequence[Unit]) -> list[float]:
    """The worth lost to each number of hits, when the killing ones are taken last."""
    rungs = []
    for unit in units:
        shares, worth = harm.ladder(appraisal.table, unit), appraisal.worth(unit)
        rungs += [(n == len(shares) - 1, n, worth * (shares[n] - shares[n - 1])) for n in range(1, len(shares))]
    losses = [0.0]
    for _, _, loss in sorted(rungs):
        losses.append(losses[-1] + loss)
    return losses
