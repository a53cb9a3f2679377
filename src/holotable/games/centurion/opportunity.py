"""Opportunity fire, offered as an enemy enters each hex."""

from holotable.engine.decisions import Decision, Steps
from holotable.games.centurion import damage, declaration, fire, picks, targeting
from holotable.games.centurion.components import ENEMY
from holotable.games.centurion.modules import Module
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.targeting import Aim
from holotable.geometry.hexes import distance


def aims_at(table: Table, watcher: Unit, mover: Unit) -> list[Aim]:
    if distance(watcher.hex, mover.hex) > targeting.LONGEST_RANGE or targeting.shelter(
        table, watcher, mover, mover.hex
    ):
        return []
    found = targeting.sighting(table, watcher, mover.id)
    return list(targeting.aims(table, watcher, [found])) if found.seen else []


def offer(table: Table, mover: Unit) -> Steps[None]:
    side = ENEMY[mover.side]
    watchers = [unit for unit in table.forces[side] if unit.now.watching and not unit.now.has_fired]
    while watchers and mover.status == "on-map":
        aims = {unit.id: aims_at(table, unit, mover) for unit in watchers if unit.status == "on-map"}
        choices = [picks.of_unit("fire", name) for name, found in aims.items() if found]
        if not choices:
            return
        pick = yield Decision(side, "opportunity", [*choices, picks.DECLINE], mover)
        if pick.verb == "decline":
            return
        watcher = table.units[pick.unit]
        watchers = [unit for unit in watchers if unit is not watcher]
        yield from declaration.choose_weapons(table, watcher, aims[watcher.id], "opfire.resolve")
        if watcher.now.shots:
            yield from fire.resolve(table, watcher)
            damage.take_all_effects(table)


MODULE = Module(on_entering=offer)
