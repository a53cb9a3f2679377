"""Standing orders. Whether one answers depends on public facts, so no pause tells what a hidden unit sees."""

from typing import Literal

from msgspec import Struct

from holotable.engine.decisions import Decision
from holotable.engine.orders import Percent, reaches
from holotable.engine.ruleset import Ruleset
from holotable.games.tomorrows_war import reactions
from holotable.games.tomorrows_war.picks import DONE, Pick
from holotable.games.tomorrows_war.screen import offers, reacting
from holotable.games.tomorrows_war.table import Table
from holotable.games.tomorrows_war.world import World


class Orders(Struct, forbid_unknown_fields=True):
    reactions: Literal["ask", "always", "odds", "never"] = "ask"
    # For "odds": the least chance of a hit, in percent, that is worth a reaction.
    odds: Percent = 50
    # Whether those orders may give a hidden unit away.
    from_hiding: bool = False
    return_fire: bool = False
    # A vehicle's activation is asked about, whatever the order.
    ask_if_vehicle: bool = False


class Deputy(Ruleset[World, Table]):
    """The part of the ruleset that answers for a player who is away."""

    passing = ("done", "go")

    def standing_answer(self, table: Table, decision: Decision[Pick], orders: Orders) -> Pick | None:
        return standing_answer(table, decision, orders)

    def mail_orders(self) -> Orders:
        return Orders("odds", return_fire=True)


def standing_answer(table: Table, decision: Decision[Pick], orders: Orders) -> Pick | None:
    if decision.kind == "answer" and orders.return_fire:
        return _best_shot(table, decision)
    if orders.reactions == "ask" or (orders.ask_if_vehicle and _is_facing_a_vehicle(table, decision)):
        return None
    if decision.kind == "target" and decision.about.kind in ("fire", *reactions.WATCHING):
        return _best_shot(table, decision)
    if decision.kind in ("react", "watch"):
        return next((pick for pick in decision.choices if _is_wanted(table, decision, pick, orders)), DONE)
    return DONE if decision.kind == "spoil" else None


def _is_facing_a_vehicle(table: Table, decision: Decision[Pick]) -> bool:
    if table.state.action is None:
        return False
    unit = table.active
    return unit.side != decision.side and not unit.hidden and table.profile(unit).vehicle is not None


def _is_wanted(table: Table, decision: Decision[Pick], pick: Pick, orders: Orders) -> bool:
    """Point defence costs nothing, so it is always used. An activation is never given up unasked."""
    if pick.verb == "intercept":
        return True
    is_free = pick.verb in ("fire", "overwatch") or (pick.verb == "opportunity" and table.state.phase == "end")
    if not is_free or orders.reactions == "never":
        return False
    unit = table.units[pick.unit]
    if (unit.hidden and not orders.from_hiding) or any(each.key == f"intercept {unit.id}" for each in decision.choices):
        return False
    found = offers.offered(table, decision, unit).offers
    chances = [offer.chance or 0 for offer in found if offer.choices[:1] == [pick.key]]
    return bool(chances) and (orders.reactions == "always" or reaches(max(chances), orders.odds))


def _best_shot(table: Table, decision: Decision[Pick]) -> Pick:
    """The last choice holds fire."""
    best = max(reacting.shots_for(table, decision.about), key=lambda offer: offer.chance or 0, default=None)
    return next((pick for pick in decision.choices if best and [pick.key] == best.choices), decision.choices[-1])
