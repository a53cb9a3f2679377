"""Playing the hand: drawing, choosing an action, cycling cards, passing, bidding and keeping."""

from collections.abc import Sequence

from holotable.engine.decisions import Candidate, Decision
from holotable.games.night_of_man import actions, initiative, rally
from holotable.games.night_of_man.components import ENEMY
from holotable.games.night_of_man.impulse import PASSES_TO_END
from holotable.games.night_of_man.picks import DRAW, NO_DRAW, PASS, Pick
from holotable.games.night_of_man.state import HAND_SIZE
from holotable.games.night_of_man.table import Action
from holotable.games.night_of_man.tactics import orders, readiness, tempo, weights
from holotable.games.night_of_man.tactics.orders import Order
from holotable.games.night_of_man.tactics.outlook import Outlook

NEVER = -weights.WIN


def draw(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    """Draw, unless a pass would end the turn to advantage or an End Turn is likely to cost a good action."""
    wanted = HAND_SIZE - len(outlook.hand)
    risk, best = outlook.chance_of_ending(wanted), 0.0
    if risk or _ending(outlook) > 0:
        plays = [play for card in outlook.hand for play in outlook.table.world.plays[card].values()]
        best = max([0.0, *(order.score for order in _orders(outlook, plays))])
    scored = {
        DRAW.key: ((1 - risk) * (best + weights.DRAW * wanted), "Fills the hand"),
        NO_DRAW.key: (best if best else NEVER, "Acts before an End Turn can come up"),
        PASS.key: (_ending(outlook) or NEVER, _why_pass(outlook)),
    }
    return [Candidate(pick.key, *scored[pick.key]) for pick in decision.choices]


def action(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    """Also the discards that close an impulse."""
    found = _orders(outlook, decision.choices)
    best: dict[tuple[int, str], Order] = {}
    for order in found:
        assert order.action is not None
        best.setdefault((order.action.card, order.action.block), order)
    top = max(0.0, found[0].score) if found else 0.0
    # Command Ops stays open until an action has been taken.
    is_stuck = decision.kind == "discard" and decision.about.may_command_ops and not outlook.is_winning
    usual = outlook.table.weights.idle_card if is_stuck else outlook.table.weights.dead_card
    least, candidates = usual, []
    if hurry := outlook.table.weights.hurry:
        least = min(weights.BEST_CYCLED, least + hurry * tempo.haste(outlook))
    for pick in decision.choices:
        if pick.verb == "discard":
            spare = least - outlook.holding.worths[pick.card]
            is_dead = outlook.holding.worths[pick.card] < usual or least <= usual
            score = spare * weights.DRAW
            why = "Cycles a card that it has no use for" if is_dead else "Runs the deck down before the enemy can act"
        elif pick.verb == "pass":
            score, why = _passing(outlook), _why_pass(outlook)
        elif pick.verb == "done":
            score, why = 0.0, "Keeps the rest of the hand"
        elif pick.detail == "reinforcements":
            is_spare = outlook.holding.worths[pick.card] <= weights.BLOCKS["command-ops"]
            score = (1 - outlook.chance_of_ending(1)) * (top + weights.DRAW) if is_spare else NEVER
            why = "Swaps a card for nothing"
        elif pick.detail == "command-ops":
            score, why = _two_actions(outlook, pick.card, found), "Has two good actions"
        elif chosen := best.get((pick.card, "command" if pick.verb == "command" else pick.detail)):
            score, why = chosen.score, chosen.why
        else:
            continue
        candidates.append(Candidate(pick.key, score, why))
    return candidates


def bid(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    """Only the winning bid is spent, so a bid is its chance of winning times what that is worth."""
    table = outlook.table
    shots = [0.0]
    for unit in table.on_map[outlook.side]:
        for enemy in table.on_map[ENEMY[outlook.side]]:
            shots.append(outlook.fields.outgoing(unit, enemy)[unit.square] * outlook.worth(enemy) * (not unit.shaken))
            threat = outlook.fields.incoming(enemy, unit, unit.facing)[unit.square]
            shots.append(threat * outlook.worth(unit) * (not enemy.shaken))
    first = table.weights.initiative * max(shots)
    rivals = [initiative.rank(card) for card in outlook.odds.pool.cards]
    found = []
    for pick in decision.choices:
        rank, gain = initiative.rank(table.cards[pick.card]), first - outlook.holding.cost(pick.card)
        chance = (sum(rival < rank for rival in rivals) + 1) / (len(rivals) + 2)
        found.append(Candidate(pick.key, chance * gain, "Bids to act first" if gain > 0 else "Bids low, to keep it"))
    return found


def keep(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    return [Candidate(pick.key, outlook.holding.cost(pick.card), "Keeps its best card") for pick in decision.choices]


def give_up(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    why = "Gives up its worst card"
    return [Candidate(pick.key, -outlook.holding.cost(pick.card), why) for pick in decision.choices]


def _orders(outlook: Outlook, plays: Sequence[Pick]) -> list[Order]:
    """The orders that these plays lead to, net of the card, the best first. No guess stands above the first."""
    table, found = outlook.table, []
    is_watching = readiness.expects_movers(outlook) and any(
        readiness.can_watch(outlook, unit) for unit in table.on_map[outlook.side]
    )
    costs = {
        card: outlook.holding.cost(card)
        + table.weights.last_fire_card * (is_watching and outlook.holding.is_last_fire_card(card))
        for card in outlook.hand
    }
    weighed: dict[tuple[str, bool], int] = {}
    for play in sorted((play for play in plays if play.card), key=lambda play: (costs[play.card], play.card)):
        if play.verb == "command" or play.detail in actions.ORDERS:
            begun = actions.action_of(table, play)
            # The two cheapest cards of a kind are enough, even for Command Ops.
            count = weighed[begun.block, begun.powered] = weighed.get((begun.block, begun.powered), 0) + 1
            if count > (2 if outlook.cards_with("command-ops") else 1):
                continue
            options = orders.weigh(outlook, begun, list(actions.orders(table, begun)))
            orders.add_second_units(outlook, begun, options)
            for order in options:
                order.extra -= costs[play.card]
            found += options
    orders.look_closely(outlook, found, floor=0.0)
    top = max([0.0, *(order.score for order in found if not order.is_rough)])
    kept = [order for order in found if not order.is_rough or order.score < top]
    return sorted(kept, key=lambda order: -order.score)


def _two_actions(outlook: Outlook, card: int, found: Sequence[Order]) -> float:
    usable = [(order, order.action.card) for order in found if order.action and order.action.card != card]
    for first, spent in usable[:1]:
        for second, other in usable:
            if other != spent and second.pick.unit != first.pick.unit and second.score > 0:
                return first.score + weights.SECOND_ACTION * second.score - outlook.holding.cost(card)
    return NEVER


def _ending(outlook: Outlook) -> float:
    """What it is worth to pass now, where that is better than going through the deck."""
    table = outlook.table
    if not any(unit.status in rally.ACTIVE for unit in table.forces[outlook.side]):
        return weights.WIN
    if table.state.passes + 1 < PASSES_TO_END:
        return 0.0
    return table.weights.ending_turn if outlook.is_winning else weights.ENDING_IDLE * (not _has_eligible_unit(outlook))


def _passing(outlook: Outlook) -> float:
    """A side that is not winning goes through the deck for as long as it has a unit to use."""
    return _ending(outlook) if outlook.is_winning or not _has_eligible_unit(outlook) else NEVER


def _has_eligible_unit(outlook: Outlook) -> bool:
    return any(actions.movers(outlook.table, Action(outlook.side, "move")))


def _why_pass(outlook: Outlook) -> str:
    return "Shortens the turn while ahead" if outlook.is_winning else "Has no unit left to use"
