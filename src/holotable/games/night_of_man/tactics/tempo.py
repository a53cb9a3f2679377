"""The deck is the turn's clock: whoever has less left to do should run it down."""

from holotable.games.night_of_man import actions
from holotable.games.night_of_man.components import ENEMY, Side
from holotable.games.night_of_man.table import Action
from holotable.games.night_of_man.tactics import weights
from holotable.games.night_of_man.tactics.outlook import Outlook


def haste(outlook: Outlook) -> float:
    """From 1, when the turn's end would cost only the enemy, to -1, when it would cost only us."""
    ours, theirs = backlog(outlook, outlook.side), backlog(outlook, ENEMY[outlook.side])
    return (theirs - ours) / (theirs + ours + 1)


def backlog(outlook: Outlook, side: Side) -> float:
    """The units that a side has yet to use. The winning side needs its actions less."""
    count = sum(1 for _ in actions.movers(outlook.table, Action(side, "move")))
    return count * (weights.LEADERS_NEED if outlook.leader == side else 1)
