"""Windows for a single card. Whether one opens never depends on what the hand holds."""

from holotable.engine.decisions import Decision, Steps
from holotable.games.night_of_man import deck
from holotable.games.night_of_man.components import Block, Side
from holotable.games.night_of_man.picks import DECLINE, Pick
from holotable.games.night_of_man.table import Table


def offer(table: Table, side: Side, block: Block, about: object) -> Steps[bool]:
    """Let a side play this block now. The decision's kind is the block."""
    if not deck.could_hold(table, side, block):
        return False
    pick: Pick = yield Decision(side, block, [*deck.plays_of(table, side, block), DECLINE], about)
    if pick.verb == "decline":
        return False
    deck.play(table, side, pick)
    return True
