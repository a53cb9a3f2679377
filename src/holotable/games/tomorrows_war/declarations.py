"""The sitting in which a side declares all its reactions to an activation.

A side with hidden units is always asked, and however many of them react, the enemy sees one wait.
"""

from collections.abc import Sequence

from holotable.engine.decisions import Decision, Steps
from holotable.games.tomorrows_war import asking, reactions
from holotable.games.tomorrows_war.picks import DONE, Opening, Pick, to_react
from holotable.games.tomorrows_war.state import Reaction, Unit
from holotable.games.tomorrows_war.table import Table

INTENTS = {
    "fire": ("reaction.options", "will fire"),
    "move": ("reaction.options", "will move"),
    "retreat": ("atgm.retreat", "will try to retreat"),
    "intercept": ("atgm.point-defence", "will use point defence"),
    "overwatch": ("overwatch.set", "will fire from overwatch"),
    "opportunity": ("reaction.opportunity", "will take opportunity fire"),
}


def declare(table: Table, only: Sequence[Unit] | None = None) -> Steps[None]:
    """`only` narrows the sitting to some units that are in view."""
    action, side = table.action, table.world.enemy[table.active.side]
    open_now = reactions.openings(table, table.fighting(side) if only is None else only)
    must_ask = only is None and bool(table.hidden(side))
    while open_now or must_ask:
        choices = [*(pick for opening in open_now for pick in picks_for(table, opening)), DONE]
        pick: Pick = yield Decision(side, "react", choices, open_now, open=bool(open_now))
        if pick.verb == "done":
            return
        opening = next(each for each in open_now if (each.kind, each.unit.id) == (pick.verb, pick.unit))
        action.reactors.append(pick.unit)
        if reaction := (yield from _detail(table, opening, pick)):
            action.reactions.append(reaction)
            rule, intent = INTENTS[opening.kind]
            table.tell_of(opening.unit, rule, f"{intent} in reaction to {table.active.name}.")
        open_now = [each for each in open_now if each.unit is not opening.unit]


def picks_for(table: Table, opening: Opening, step: int | None = None) -> list[Pick]:
    has_two_heights = opening.kind in reactions.MOVING and table.profile(opening.unit).moves == "flier"
    return [to_react(opening, as_noe, step) for as_noe in ((False, True) if has_two_heights else (False,))]


def _detail(table: Table, opening: Opening, pick: Pick) -> Steps[Reaction | None]:
    unit, kind, step = opening.unit, opening.kind, opening.steps[0] if pick.step is None else pick.step
    if kind == "intercept":
        return Reaction(unit.id, kind, step)
    if kind in reactions.MOVING:
        move = yield from asking.path(table, reactions.trip_for(table, opening, pick.altitude))
        return Reaction(unit.id, kind, step, move=move) if move else None
    shot = yield from asking.target(table, reactions.aim_for(table, opening))
    return None if shot.step is None else Reaction(unit.id, kind, shot.step, shot.shots)
