"""The choices worth considering at each decision, scored from what the deciding side may know."""

from collections.abc import Callable

from holotable.engine.decisions import Candidate, Decision
from holotable.games.night_of_man.components import SIDE
from holotable.games.night_of_man.picks import Pick
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.tactics import impulses, manoeuvre, orders, preparation, responses, shelling, shooting
from holotable.games.night_of_man.tactics.outlook import Outlook

JUDGES: dict[str, Callable[[Outlook, Decision[Pick]], list[Candidate]]] = {
    "buy": preparation.buy,
    "build": preparation.build,
    "pick-boards": preparation.boards,
    "lay-boards": preparation.boards,
    "stash": preparation.stash,
    "edge": preparation.edge,
    "set-up": preparation.set_up,
    "bid": impulses.bid,
    "bid-discard": impulses.give_up,
    "draw": impulses.draw,
    "action": impulses.action,
    "discard": impulses.action,
    "keep": impulses.keep,
    "order": orders.choose,
    "second-unit": orders.choose,
    "power": orders.choose,
    "spiderbots": orders.choose,
    "reserve": orders.choose,
    "move": manoeuvre.steps,
    "target": shooting.targets,
    "declare": shooting.declarations,
    "opportunity-fire": shooting.opportunities,
    "pattern": shelling.pattern,
    "countermeasures": responses.modifier,
    "critical-hit": responses.modifier,
    "glancing-shot": responses.modifier,
    "heavy-artillery": responses.modifier,
    "light-wounds": responses.light_wounds,
    "first-fire": responses.first_fire,
    "assault-support": responses.assault_support,
    "hit": responses.hit,
    "ricochet": responses.ricochet,
    "retreat": responses.retreat,
    "retreat-order": responses.retreat_order,
    "assault-order": responses.square_order,
    "strike-order": responses.square_order,
    "teleporter": responses.teleporter,
}


def candidates(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """Never empty. Scores compare only within one decision. The table is left as it was."""
    if decision.is_forced:
        return [Candidate(decision.choices[0].key, 0.0, "Has no other choice")]
    return JUDGES[decision.kind](Outlook(table, SIDE[decision.side]), decision)
