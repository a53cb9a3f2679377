"""Overwatch and opportunity fire at enemies that react."""

from collections.abc import Sequence

from holotable.engine.decisions import Decision, Refusal, Steps
from holotable.games.tomorrows_war import asking, fire, hiding, missiles, morale, reactions, shots
from holotable.games.tomorrows_war.picks import DONE, Aim, Pick, of_unit
from holotable.games.tomorrows_war.state import Reaction, ReactionKind, Unit
from holotable.games.tomorrows_war.table import Table


def refusal(table: Table, unit: Unit) -> Refusal | None:
    """Why a unit that could activate cannot go on overwatch instead."""
    if table.state.phase != "action":
        return Refusal("overwatch.set", "Only the side with the initiative can set overwatch.")
    if table.state.overwatch_closed:
        return Refusal("overwatch.limits", "Overwatch is declared before the first activation.")
    if unit.carrier:
        return Refusal("transport.embark", "Passengers cannot fire.")
    if unit.pinned or table.profile(unit).is_irregular:
        return Refusal("overwatch.limits", "Only regular units that are not Pinned can go on overwatch.")
    return None


def set_overwatch(table: Table, unit: Unit) -> None:
    unit.marks.overwatch = unit.marks.activated = True
    table.tell_of(unit, "overwatch.set", "goes on overwatch.", note="Overwatch")


def watchers(table: Table) -> list[Unit]:
    """The initiative units that could fire at a reactor if they saw one."""
    if table.state.phase != "action":
        return []
    units = table.fighting(table.state.initiative)
    return [unit for unit in units if reactions.watch_kind(table, unit) and not reactions.refusal(table, unit)]


def aim_for(table: Table, unit: Unit, reactors: Sequence[Unit]) -> Aim:
    kind = reactions.watch_kind(table, unit)
    assert kind is not None
    return Aim(unit, kind, tuple(reactors))


def cover_against(table: Table, reactors: list[Unit], spotters: Sequence[Unit]) -> Steps[list[Reaction]]:
    """Fire at enemies about to react. Returns the shots of those who lost their tests, and so fire last.

    Only `spotters` may fire at a reactor that is merely glimpsed.
    """
    side, action = table.state.initiative, table.action
    must_ask = table.state.phase == "action" and bool(table.hidden(side)) and any(not each.hidden for each in reactors)
    aims = [
        aim_for(table, unit, [each for each in reactors if not each.hidden or unit in spotters])
        for unit in (watchers(table) if reactors else ())
    ]
    aims = [aim for aim in aims if any(shots.singles(table, aim.unit, aim.targets))]
    declared = []
    while aims or must_ask:
        pick: Pick = yield Decision(side, "watch", [*(of_unit(aim.kind, aim.unit) for aim in aims), DONE], aims)
        if pick.verb == "done":
            break
        aim = next(each for each in aims if each.unit.id == pick.unit)
        aims = [each for each in aims if each is not aim]
        if parts := (yield from asking.target(table, aim)).shots:
            kind: ReactionKind = "overwatch" if aim.kind == "overwatch" else "opportunity"
            declared.append(Reaction(pick.unit, kind, action.step, parts))
            others = [each for each in aim.targets if each.id != parts[0].target]
            if kind == "overwatch" and any(shots.singles(table, aim.unit, others)):
                aims.append(aim_for(table, aim.unit, others))
    return _test_and_fire(table, declared)


def _test_and_fire(table: Table, declared: list[Reaction]) -> list[Reaction]:
    late = []
    for reaction in declared:
        unit = table.units[reaction.unit]
        if reactions.refusal(table, unit) or not get_ready(table, reaction):
            continue
        if unit.hidden and not fire.is_suppressed(table, unit, reaction.shots):
            hiding.break_cover(table, unit)
        if reactions.take_test(table, unit, table.units[reaction.shots[0].target], reaction.kind).successes:
            fire.fire(table, unit, reaction.shots)
        else:
            late.append(reaction)
    return late


def fire_last(table: Table, late: Sequence[Reaction]) -> None:
    for reaction in late:
        fire.fire(table, table.units[reaction.unit], reaction.shots)


def get_ready(table: Table, reaction: Reaction) -> bool:
    """The checks that any reaction takes when its moment comes. One that is no longer possible lapses at no cost."""
    unit, was_fire = table.units[reaction.unit], bool(reaction.shots)
    reaction.shots = fire.still_legal(table, unit, reaction.shots)
    if not unit.is_fighting or (was_fire and not reaction.shots):
        return False
    if not morale.obeys(table, unit):
        reactions.mark_reacting(unit, reaction.kind)
        return False
    reaction.shots = missiles.prepare(table, unit, reaction.shots)
    if was_fire and not reaction.shots:
        return False
    reactions.mark_reacting(unit, reaction.kind)
    return True
