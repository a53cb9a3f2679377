"""Buying the forces of a points battle: in secret, one side after the other."""

from holotable.engine.chance import Chance
from holotable.engine.decisions import Decision, Refusal, Steps
from holotable.games.centurion import muster, picks, points
from holotable.games.centurion.components import SIDES, Side
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.state import Purchase
from holotable.games.centurion.table import Table


def buy_one_force(table: Table) -> Steps[bool]:
    world, state = table.world, table.state
    if world.budget is None or state.units:
        return False
    side = SIDES[len(state.purchases)]
    choices = [picks.of_text("buy", text) for text in points.ready_made(world, side)]
    pick = yield Decision(side, "buy", choices, open=True)
    state.purchases[side] = _read(table, side, pick.detail)
    table.tell_player(side, "points.budget", "has chosen a force.")
    if len(state.purchases) == len(SIDES):
        _unveil(table, world.budget.points)
    return True


def interpret(table: Table, side: Side, text: str) -> Pick | Refusal:
    found = points.parse(table.world, side, text)
    return found if isinstance(found, Refusal) else picks.of_text("buy", text)


def resample(table: Table, seat: Side, chance: Chance) -> None:
    for side in table.state.purchases:
        if side != seat:
            table.state.purchases[side] = _read(table, side, chance.pick(points.ready_made(table.world, side)))


def _read(table: Table, side: Side, text: str) -> Purchase:
    purchase = points.parse(table.world, side, text)
    assert isinstance(purchase, Purchase)
    return purchase


def _unveil(table: Table, budget: int) -> None:
    world, state = table.world, table.state
    purchases, state.purchases = state.purchases, {}
    muster.enlist(world, state, [platoon for side in SIDES for platoon in purchases[side].platoons])
    table.lay_out()
    table.seal()
    for side, purchase in purchases.items():
        state.unspent[side] = budget - points.price(world, purchase)
        muster.grant(world, state, side, purchase.support)
        state.craters_to_place += purchase.craters
        text = f"fields {len(table.forces[side])} units, and leaves {state.unspent[side]} points unspent."
        table.tell_player(side, "points.budget", text)
