"""What a shot is worth, and who and what should be added to it."""

from msgspec import Struct
from msgspec.structs import replace

from holotable.engine.decisions import Candidate, Decision
from holotable.games.night_of_man import gunnery, opportunity, targeting
from holotable.games.night_of_man.cleanup import FIRE_APF
from holotable.games.night_of_man.picks import DECLINE, Pick
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.tactics import harm, weights
from holotable.games.night_of_man.tactics.outlook import Outlook
from holotable.games.night_of_man.tactics.readiness import cost_of_marking
from holotable.games.night_of_man.totals import Shot


class Volley(Struct):
    """A shot with its best additions. Its worth is net of their cost."""

    worth: float
    joiners: tuple[Unit, ...] = ()
    support: int = 0


def worth(outlook: Outlook, shot: Shot, has_hit: bool = False) -> float:
    """To the firer's side."""
    share, chance = outlook.odds.of_shot(outlook.table, shot, has_hit)
    if shot.move:
        share += outlook.table.weights.stopping * chance
    return share * outlook.worth(shot.target)


def best_volley(outlook: Outlook, shot: Shot) -> Volley:
    """Joiners are added cheapest first, for as long as that pays."""
    table = outlook.table
    recruits = sorted(
        targeting.recruits(table, shot),
        key=lambda unit: cost_of_marking(outlook, unit) / (table.profile(unit).best_hef or 1),
    )
    block = targeting.support_for(table, shot)
    cards = outlook.cards_with(block, shot.action.card) if block else []
    support = min(cards, key=outlook.holding.cost, default=0)
    best, cost = Volley(float("-inf")), 0.0
    for count in range(len(recruits) + 1):
        joiners = tuple(recruits[:count])
        cost += cost_of_marking(outlook, joiners[-1]) + table.weights.least_move if joiners else 0.0
        joined = replace(shot, joiners=shot.joiners + joiners)
        for card in [0, support] if support else [0]:
            declared = replace(joined, cards=(*shot.cards, block)) if card else joined
            net = worth(outlook, declared) - cost - (outlook.holding.cost(card) if card else 0.0)
            if net > best.worth and targeting.is_strong_enough(table, declared):
                best = Volley(net, joiners, card)
    return best


def of_order(outlook: Outlook, shot: Shot) -> tuple[float, str]:
    """What ordering this shot gains, and why."""
    volley = best_volley(outlook, shot)
    why = f"{'Masses fire on' if volley.joiners else 'Fires at'} {shot.target.name}"
    gain = volley.worth - cost_of_marking(outlook, shot.firer)
    if outlook.table.weights.counts_splash:
        gain += _after_effects(outlook, shot)
    if shot.weapon.id and not volley.joiners:
        others = [each for each in outlook.table.profile(shot.firer).weapons if each is not shot.weapon]
        is_hard = outlook.table.profile(shot.target).is_hard
        armed = [each for each in others if (each.apf if is_hard else each.hef) is not None]
        gain += weights.SECOND_ACTION * sum(worth(outlook, replace(shot, weapon=each)) for each in armed)
    return gain, why


def _after_effects(outlook: Outlook, shot: Shot) -> float:
    """A ricochet and flames, which come whether or not the shot hits."""
    table, square, gain = outlook.table, shot.target.square, 0.0
    abilities = table.profile(shot.firer).abilities
    if "ricochet" in abilities:
        gain += max((worth(outlook, second) for second in gunnery.ricochets(table, shot, square)), default=0.0)
    if "firebreath" in abilities and square not in table.state.fires:
        for unit in table.units_in(square, shot.target.side):
            profile, share = table.profile(unit), harm.ladder(table, unit)[1]
            if profile.is_hard:
                share = outlook.odds.effects(None, False, FIRE_APF, profile.af)["penetrate"]
                share *= harm.wound_share(table, unit)
            gain += share * outlook.worth(unit) * (1 if unit.marker else weights.STAYS_IN_FIRE)
    return gain


def targets(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    found = []
    for pick in decision.choices:
        if pick.verb == "fire":
            shot = targeting.shot_of(outlook.table, decision.about, pick)
            found.append(Candidate(pick.key, *of_order(outlook, shot)))
        else:
            found.append(Candidate(pick.key, 0.0, "Has no shot worth taking"))
    return found


def declarations(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    """The next addition of the best volley, and the shot itself once nothing more pays."""
    volley, found = best_volley(outlook, decision.about), []
    for pick in decision.choices:
        if pick.verb == "resolve":
            found.append(Candidate(pick.key, 0.0, "Nothing more is worth adding"))
        elif pick.verb == "join":
            is_wanted = any(unit.id == pick.unit for unit in volley.joiners)
            found.append(Candidate(pick.key, 2 if is_wanted else -1, "Masses fire for more cards"))
        else:
            found.append(Candidate(pick.key, 1 if pick.card == volley.support else -1, "Supports the shot"))
    return found


def opportunities(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    table, window = outlook.table, decision.about
    may_come_on = not window.move.at.is_over and window.move.at.spent < window.move.allowance
    found = [Candidate(DECLINE.key, table.weights.patience * may_come_on, "Waits for a better shot")]
    for play in decision.choices:
        if play.verb == "play":
            shots = opportunity.opportunities(table, opportunity.aim_with(table, window, play.card))
            gain, why = max(of_order(outlook, shot) for shot in shots)
            found.append(Candidate(play.key, gain - outlook.holding.cost(play.card), f"{why} as it moves"))
    return found
