"""The worth of each order that an action could give."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from holotable.engine.decisions import Candidate, Decision
from holotable.games.night_of_man import actions, spiderbots, targeting
from holotable.games.night_of_man.actions import action_in
from holotable.games.night_of_man.facing import CORNERS
from holotable.games.night_of_man.picks import Pick
from holotable.games.night_of_man.state import NOWHERE, Unit
from holotable.games.night_of_man.table import Action
from holotable.games.night_of_man.tactics import manoeuvre, shelling, shooting, talents, weights
from holotable.games.night_of_man.tactics.outlook import Outlook
from holotable.games.night_of_man.tactics.readiness import cost_of_marking
from holotable.games.night_of_man.targeting import Aim

MOVES = ("move", "move-and-fire")


class Order(Struct):
    pick: Pick
    # None for a reserve move.
    action: Action | None
    gain: float
    why: str
    # A move that has only been surveyed.
    is_rough: bool = False
    # What the card costs, and what a second unit would add.
    extra: float = 0.0

    @property
    def score(self) -> float:
        return self.gain + self.extra


def choose(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    """For any decision that lists orders, with or without "done"."""
    action = action_in(decision)
    found = weigh(outlook, action, [pick for pick in decision.choices if pick.verb != "done"])
    if decision.kind == "order" and action:
        add_second_units(outlook, action, found)
    look_closely(outlook, found, floor=float("-inf") if decision.kind == "order" else 0.0)
    done = [Candidate(pick.key, 0.0, "Nothing more is worth doing") for pick in decision.choices if pick.verb == "done"]
    return [Candidate(order.pick.key, order.score, order.why) for order in found if not order.is_rough] + done


def weigh(outlook: Outlook, action: Action | None, picks: list[Pick]) -> list[Order]:
    if action and action.block == "artillery":
        strikes = shelling.targets(outlook, action, picks)
        return [Order(pick, action, each.score, each.why) for pick, each in zip(picks, strikes, strict=True)]
    return [Order(pick, action, *_weigh(outlook, action, pick), is_rough=pick.verb in MOVES) for pick in picks]


def look_closely(outlook: Outlook, orders: Sequence[Order], floor: float) -> None:
    """Follow the best moves square by square, until the best order is no longer a guess."""
    for _ in range(weights.CLOSE_LOOKS):
        best = max(orders, key=lambda order: order.score, default=None)
        if best is None or not best.is_rough or best.score <= floor:
            return
        for order in orders:
            if order.is_rough and order.pick.key == best.pick.key and _same_block(order, best):
                order.gain, order.why = _move(outlook, order.action, order.pick, closely=True)
                order.is_rough = False


def add_second_units(outlook: Outlook, action: Action, orders: Sequence[Order]) -> None:
    """Let's Get 'Em and Rally 2 also bring the best order to another unit."""
    if action.block not in ("lets-get-em", "rally-2"):
        return
    table = outlook.table
    for order in orders:
        square = table.state.units[order.pick.unit].square
        gains = [
            other.gain
            for other in orders
            if other is not order
            and (action.block == "rally-2" or _are_near(outlook, square, table.state.units[other.pick.unit].square))
        ]
        order.extra += weights.SECOND_ACTION * max([0.0, *gains])


def _are_near(outlook: Outlook, square: int, other: int) -> bool:
    if NOWHERE in (square, other):
        return square == other
    return outlook.table.distance[square][other] <= actions.LETS_GET_EM_REACH


def _same_block(order: Order, other: Order) -> bool:
    return (order.action and order.action.block) == (other.action and other.action.block)


def _move(outlook: Outlook, action: Action | None, pick: Pick, closely: bool) -> tuple[float, str]:
    unit = outlook.table.state.units[pick.unit]
    gain, why = manoeuvre.gain(outlook, unit, action, pick.verb == "move-and-fire", closely)
    cost = cost_of_marking(outlook, unit, moves=True) if action else 0.0
    if pick.verb == "move-and-fire" and outlook.table.weights.saves_full_move:
        cost = max(cost, cost_of_marking(outlook, unit))
    return gain - outlook.table.weights.least_move - cost, why


def _weigh(outlook: Outlook, action: Action | None, pick: Pick) -> tuple[float, str]:
    table = outlook.table
    unit = table.state.units[pick.unit]
    if pick.verb in MOVES or action is None:
        return _move(outlook, action, pick, closely=False)
    if pick.verb == "fire":
        return shooting.of_order(outlook, targeting.shot_of(table, Aim(action, False), pick))
    if pick.verb == "second-wind":
        return talents.of_second_wind(outlook, unit), f"Lets {unit.name} act again"
    if pick.verb == "deploy":
        value = outlook.ground(unit).value(pick.square, next(each for each in CORNERS if each == pick.detail))
        return weights.WIN + value, "Deploys where it has a shot and cover"
    if pick.verb == "rally":
        gain, why = talents.of_rally(outlook, unit), f"{'Rallies' if unit.shaken else 'Restores'} {unit.name}"
        if action.block == "bloodlust":
            return gain, why
        gain *= 1 if outlook.turns_left or outlook.is_winning else weights.LAST_RALLY
    elif pick.verb == "handle":
        gain, why = _handling(outlook, action, unit), "Sets the Spiderbots to work"
    elif pick.verb == "clear":
        gain, why = talents.of_hands_of_time(outlook, unit, pick.square), "Frees its friends to act again"
    elif pick.verb == "confuse":
        gain, why = talents.of_confusion(outlook, table.state.units[pick.target]), "Shakes the best target in reach"
    else:
        gain, why = talents.of_warp(outlook, table.state.units[pick.target]), "Warps a friend on or an enemy away"
    return gain - cost_of_marking(outlook, unit), why


def _handling(outlook: Outlook, action: Action, handler: Unit) -> float:
    """What each Spiderbot could do, added up."""
    table, gain = outlook.table, 0.0
    action = replace(action, powered=False, may_mass=False)
    for bot in spiderbots.brood(table, handler):
        if bot.status == "stowed":
            around = table.field.grid.neighbours[handler.square]
            gain += weights.DEPLOY * any(table.has_room(bot, n) and not table.units_in(n, bot.side) for n in around)
        elif targeting.can_take_orders(table, bot) and bot.shaken:
            gain += talents.of_rally(outlook, bot)
        elif targeting.can_take_orders(table, bot):
            gains = [shooting.worth(outlook, shot) for shot in targeting.shots(table, Aim(action, False), bot)]
            gains += [
                manoeuvre.gain(outlook, bot, action, fires, False)[0] * weights.SECOND_WIND for fires in (False, True)
            ]
            gain += max(0.0, *gains)
    return gain
