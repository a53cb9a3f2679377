"""Opportunity fire: the window that opens each time a unit spends movement points."""

from collections.abc import Iterator, Sequence

from holotable.engine.decisions import Decision, Steps
from holotable.games.night_of_man import deck, movement, targeting
from holotable.games.night_of_man.components import ENEMY
from holotable.games.night_of_man.fire import fire
from holotable.games.night_of_man.movement import Move
from holotable.games.night_of_man.picks import DECLINE, Pick
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.table import Action, Table
from holotable.games.night_of_man.targeting import Aim
from holotable.games.night_of_man.totals import Shot


def can_use_power(table: Table, unit: Unit) -> bool:
    return unit.status == "on-map" and not unit.marker and not unit.shaken


def opportunities(table: Table, aim: Aim) -> Iterator[Shot]:
    seen = table.sight.seen_from(aim.movers[0].square)
    for unit in table.on_map[aim.action.side]:
        if unit.marker or not seen >> unit.square & 1:
            continue
        if unit.handler is None or (
            aim.action.powered
            and targeting.can_take_orders(table, unit)
            and can_use_power(table, table.state.units[unit.handler])
        ):
            yield from targeting.shots(table, aim, unit)


def best_aim(table: Table, move: Move, movers: Sequence[Unit]) -> Aim:
    """What the enemy could do with the best hand of its size: public, unlike the hand."""
    side, world = ENEMY[move.unit.side], table.world
    storm = len(table.state.hands[side].cards) > 1 and "bullet-storm" in world.blocks
    return Aim(Action(side, "fire", 0, world.has_power_cards, True), storm, False, move, movers)


def aim_with(table: Table, window: Aim, card: int) -> Aim:
    action = Action(window.action.side, "fire", card, table.cards[card].power, True)
    return Aim(action, targeting.has_storm(table, action), False, window.move, window.movers)


def opportunity_window(table: Table, move: Move, *movers: Unit) -> Steps[bool]:
    """Returns whether the move is over."""
    side = ENEMY[move.unit.side]
    if move.action is None or not deck.could_hold(table, side, "fire"):
        return False
    window = best_aim(table, move, movers)
    if not any(opportunities(table, window)):
        return False
    picks = [
        play
        for play in deck.plays_of(table, side, "fire")
        if any(opportunities(table, aim_with(table, window, play.card)))
    ]
    pick: Pick = yield Decision(side, "opportunity-fire", [*picks, DECLINE], window)
    if pick.verb == "decline":
        return False
    aim = aim_with(table, window, pick.card)
    deck.play(table, side, pick)
    pick = yield Decision(side, "target", [targeting.pick_of(s) for s in opportunities(table, aim)], aim)
    if handler := table.state.units[pick.unit].handler:
        table.state.units[handler].marker = "ops-complete"
    aim.movers = [table.state.units[pick.target]]
    yield from fire(table, aim, pick)
    movement.survey(table, move)
    if table.is_turn_over and not move.is_stopped:
        table.tell(None, "ruling.end-turn-finish", "The turn is ending, so the move stops here.")
    return move.is_stopped or table.is_turn_over or move.unit.status == "eliminated"
