"""A purchase, plotted missions, hidden units and pre-set mines: keeping them from a side, and drawing them afresh."""

from copy import copy

from msgspec.structs import replace

from holotable.engine.chance import Chance
from holotable.games.centurion import purchase
from holotable.games.centurion.chapters import hidden, mines, missions
from holotable.games.centurion.components import ENEMY, Side
from holotable.games.centurion.state import NOWHERE
from holotable.games.centurion.table import Table


def known_to(table: Table, side: Side | None) -> Table:
    """The table as a side, or a spectator, knows it. It shares all else with the original, so it is only to be read."""
    state = table.state
    if not (state.purchases or state.missions or state.lairs or state.secret_mines):
        return table
    known = copy(table)
    known.state = replace(
        state,
        purchases={buyer: bought for buyer, bought in state.purchases.items() if buyer == side},
        missions=[each if each.side == side else missions.veiled(each) for each in state.missions],
        lairs={name: lair for name, lair in state.lairs.items() if table.units[name].side == side},
        secret_mines={
            owner: hexes if owner == side else [NOWHERE] * len(hexes) for owner, hexes in state.secret_mines.items()
        },
    )
    return known


def resample(table: Table, side: Side, chance: Chance) -> None:
    purchase.resample(table, side, chance)
    missions.resample(table, ENEMY[side], chance)
    hidden.resample(table, ENEMY[side], chance)
    mines.resample(table, ENEMY[side], chance)
