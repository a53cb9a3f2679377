"""The Spiderbot Handler's Power."""

from collections.abc import Iterator

from msgspec import Struct

from holotable.engine.decisions import Decision, Steps
from holotable.games.night_of_man import targeting
from holotable.games.night_of_man.artillery import everyone_in
from holotable.games.night_of_man.facing import CORNERS, FACING
from holotable.games.night_of_man.fire import fire
from holotable.games.night_of_man.moving import move_and_fire, move_by_card
from holotable.games.night_of_man.picks import DONE, Pick, of_unit
from holotable.games.night_of_man.state import NOWHERE, Unit
from holotable.games.night_of_man.table import Action, Table
from holotable.games.night_of_man.targeting import Aim, can_take_orders, has_storm

LEASH = 2


class Handling(Struct):
    action: Action
    handler: Unit
    has_acted: bool = False


def leash(table: Table) -> None:
    """Note, as an impulse begins, which Spiderbots are close enough to take orders in it."""
    table.leashed = [
        bot.id
        for bot in table.spiderbots
        if bot.handler
        and bot.square != NOWHERE
        and (there := table.whereabouts(table.state.units[bot.handler])) != NOWHERE
        and table.distance[there][bot.square] <= LEASH
    ]


def brood(table: Table, handler: Unit) -> list[Unit]:
    return [bot for bot in table.spiderbots if bot.handler == handler.id]


def can_handle(table: Table, unit: Unit) -> bool:
    if unit.shaken or table.profile(unit).power != "spiderbot-handler":
        return False
    return any(bot.status == "stowed" or can_take_orders(table, bot) for bot in brood(table, unit))


def handle(table: Table, action: Action, handler: Unit) -> Steps[None]:
    handler.marker = "ops-complete"
    action.powered = action.may_mass = False
    table.tell_of(handler, "spider.activate", "takes control of its Spiderbots.", "change", "Power")
    handling, roused = Handling(action, handler), []
    while picks := list(_orders(table, handling)):
        pick: Pick = yield Decision(action.side, "spiderbots", [*picks, DONE], handling)
        if pick.verb == "done":
            break
        unit = table.state.units[pick.unit]
        if pick.verb == "deploy":
            yield from _deploy(table, handling, pick)
        elif pick.verb == "rally":
            unit.shaken = False
            roused.append(unit)
            if table.world.options["spider_rally"] == "uses-action":
                unit.marker = "ops-complete"
            table.tell_of(unit, "spider.shake", "rallies.", "change", "Rallied")
        else:
            handling.has_acted |= unit is handler
            yield from _act(table, action, unit, pick)
    for unit in roused:
        unit.marker = "ops-complete"


def _act(table: Table, action: Action, unit: Unit, pick: Pick) -> Steps[None]:
    unit.marker = "ops-complete"
    if pick.verb == "fire":
        yield from fire(table, Aim(action, False), pick)
    elif pick.verb == "move":
        yield from move_by_card(table, action, unit)
    else:
        yield from move_and_fire(table, action, unit)


def _orders(table: Table, handling: Handling) -> Iterator[Pick]:
    handler = handling.handler
    if handler.status != "on-map" or handler.shaken:
        return
    yield from _placements(table, handler)
    aim = Aim(handling.action, has_storm(table, handling.action))
    units = [bot for bot in brood(table, handler) if can_take_orders(table, bot)]
    for unit in units if handling.has_acted else [*units, handler]:
        if unit.shaken:
            yield of_unit("rally", unit.id)
            continue
        yield of_unit("move", unit.id)
        if unit is not handler:
            yield of_unit("move-and-fire", unit.id)
        yield from map(targeting.pick_of, targeting.shots(table, aim, unit))


def _placements(table: Table, handler: Unit) -> list[Pick]:
    bot = next((bot for bot in brood(table, handler) if bot.status == "stowed"), None)
    if bot is None:
        return []
    return [
        Pick(f"deploy {bot.id} {table.names[square]} {facing}", "deploy", bot.id, square=square, detail=facing)
        for square in table.field.grid.neighbours[handler.square]
        if not everyone_in(table, square) and table.has_room(bot, square)
        for facing in CORNERS
    ]


def _deploy(table: Table, handling: Handling, pick: Pick) -> Steps[None]:
    """Place one Spiderbot, then as many more as have room."""
    while True:
        bot = table.state.units[pick.unit]
        bot.facing = FACING[pick.detail]
        table.place(bot, pick.square)
        table.leashed.append(bot.id)
        table.tell_of(bot, "spider.deploy", f"is deployed in {table.names[pick.square]}.", "step")
        picks = _placements(table, handling.handler)
        if not picks:
            return
        pick = yield Decision(bot.side, "spiderbots", picks, handling)
