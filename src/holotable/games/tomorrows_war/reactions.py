"""Who may react to the activated unit, how and where; and the reaction test."""

from collections.abc import Sequence

from holotable.engine.decisions import Refusal, Term
from holotable.games.tomorrows_war import cover, dice, measure, missiles, movement, odds, shots, sight
from holotable.games.tomorrows_war.cues import Cue
from holotable.games.tomorrows_war.picks import Aim, Opening, Trip
from holotable.games.tomorrows_war.state import Altitude, ReactionKind, Unit
from holotable.games.tomorrows_war.table import Table, handle_among
from holotable.geometry.plane import distance, stations

WATCHING: tuple[ReactionKind, ...] = ("overwatch", "opportunity")
MOVING: tuple[ReactionKind, ...] = ("move", "retreat")
RAPID = Term("Moves Rapid", -1, "reaction.modifiers")
PINNED = Term("Pinned", -1, "reaction.modifiers")
JAMMED = Term("Grid jammed", -1, "grid.loss")
AMBUSH = Term("Ambush", 2, "hidden.ambush")
OVERWATCH = Term("Overwatch", 1, "overwatch.test")
# Cover is compared at every so many steps of a path.
COVER_STRIDE = 4


def refusal(table: Table, unit: Unit) -> Refusal | None:
    """Why a unit has no reaction left for this activation, whatever it sees."""
    if unit.carrier:
        return Refusal("transport.embark", "Passengers cannot react.")
    if not unit.is_fighting:
        return Refusal("casualty.wiped-out", f"{unit.name} is in no state to react.")
    if unit.id in table.action.reactors:
        return Refusal("reaction.options", f"{unit.name} has had its one reaction to this activation.")
    if unit.marks.reacted and table.profile(unit).is_irregular:
        return Refusal("irregular.one-reaction", f"{unit.name} is irregular, and has already reacted this turn.")
    if unit.marks.lost_test:
        return Refusal("reaction.lost-test", f"{unit.name} has lost a reaction test this turn.")
    if unit.marks.slipped_away:
        return Refusal("house.hidden-reaction", f"{unit.name} has reacted by moving unseen, and reacts no more.")
    if (unit.marks.fires or unit.marks.forced_moves) and not shots.has_firepower(table, unit):
        return Refusal("reaction.repeat", f"{unit.name} has used up its Firepower.")
    return None


def watch_kind(table: Table, unit: Unit) -> ReactionKind | None:
    """How an initiative unit may fire at an enemy that reacts, or acts in the end phase."""
    if unit.side != table.state.initiative or unit.react_only:
        return None
    return "overwatch" if unit.marks.overwatch else None if unit.marks.activated else "opportunity"


def is_fired_on(table: Table, unit: Unit) -> bool:
    action = table.action
    return unit.id == action.quarry or unit.id in action.fired or any(shot.target == unit.id for shot in action.shots)


def launches(table: Table) -> list[Unit]:
    """The targets of the activated unit's declared launches."""
    return [table.units[shot.target] for shot in table.action.shots if shots.is_launch(table, shot)]


def has_right(table: Table, unit: Unit) -> bool:
    """Whether a unit could react to the activated one if it saw it."""
    if refusal(table, unit):
        return False
    is_free = unit.side != table.state.initiative or is_fired_on(table, unit)
    return is_free or watch_kind(table, unit) is not None or (not unit.react_only and bool(launches(table)))


def mover_at(table: Table, step: int) -> Unit:
    action = table.action
    return table.active if step == action.step else movement.posed(table.active, action.move, step)


def openings(table: Table, candidates: Sequence[Unit]) -> list[Opening]:
    action, mover = table.action, table.active
    able, targets = [unit for unit in candidates if has_right(table, unit)], launches(table)
    if action.move and action.step < action.end and not mover.hidden:
        exposure = sight.exposure(table, mover, action.move, able)
        seen = {name: tuple(n for n in steps if action.step <= n <= action.end) for name, steps in exposure.items()}
    else:
        seen = {unit.id: (action.step,) for unit in sight.seen_among(table, mover, able)}
    found = [each for unit in able for each in _openings_of(table, unit, seen.get(unit.id, ()), targets)]
    guards = {each.id for target in targets for each in missiles.interceptors(table, target)}
    free = [unit for unit in candidates if unit.id in guards and unit.id not in action.reactors]
    return found + [Opening(unit, "intercept", (action.firing_step,)) for unit in free]


def _openings_of(table: Table, unit: Unit, seen: tuple[int, ...], targets: Sequence[Unit]) -> list[Opening]:
    action = table.action
    is_target = any(target.id == unit.id for target in targets)
    at_launch = (action.firing_step,) if is_target or (targets and action.firing_step in seen) else ()
    if unit.side != table.state.initiative or unit.id == action.quarry:
        free = seen
    elif is_fired_on(table, unit):
        free = (action.firing_step,) if action.firing_step in seen else ()
    else:
        free = () if unit.react_only else at_launch
    at_launch = at_launch if free or is_target else ()
    kinds: list[tuple[ReactionKind | None, tuple[int, ...]]] = []
    if seen and any(shots.could_fire(table, unit, mover_at(table, step)) for step in _samples(seen)):
        kinds += [(watch_kind(table, unit), seen), ("fire", tuple(step for step in free if step in seen))]
    if not unit.immobilised:
        kinds += [("move", tuple(sorted({*free, *at_launch}))), ("retreat", () if unit.figures else at_launch)]
    return [Opening(unit, kind, steps) for kind, steps in kinds if kind and steps]


def _samples(steps: Sequence[int]) -> dict[int, None]:
    return dict.fromkeys((steps[-1], *steps[:: 2 * COVER_STRIDE]))


def points(table: Table, unit: Unit, steps: Sequence[int]) -> dict[int, str]:
    """The few steps of the activated unit's move that are worth offering a reactor, with why."""
    action = table.action
    if action.move is None or len(steps) == 1:
        return {steps[0]: "firing point" if action.shots and steps[0] == action.firing_step else "where it is seen"}
    way = stations(action.move.tracks[handle_among(table.active.spots)], action.move.steps)
    own = measure.handle(unit)

    def protection(step: int) -> tuple[int, bool, bool]:
        inside, near = cover.shelter(table.ground, way[step])
        return inside, bool(near), step == 0

    found = {steps[-1]: "last seen", steps[0]: "first seen"}
    found[min(steps, key=lambda step: distance(own, way[step]))] = "closest"
    if table.active.figures:
        found[min((*steps[1::COVER_STRIDE], steps[-1], steps[0]), key=protection)] = "least cover"
    if action.shots and action.firing_step in steps:
        found[action.firing_step] = "firing point"
    return dict(sorted(found.items()))


def aim_for(table: Table, opening: Opening) -> Aim:
    return Aim(opening.unit, opening.kind, (table.active,), opening.steps)


def trip_for(table: Table, opening: Opening, altitude: Altitude | None = None) -> Trip:
    """A flier goes high unless its owner says otherwise."""
    launcher = mover_at(table, opening.steps[0]) if opening.kind == "retreat" else None
    return Trip(opening.unit, "tactical", altitude or movement.altitudes(table, opening.unit)[0], away_from=launcher)


def test_terms(table: Table, unit: Unit, kind: str = "") -> tuple[Term, ...]:
    """What a unit adds to its die in a reaction test. `kind` is its reaction's, if it is the challenger."""
    action = table.state.action
    move = action.move if action and action.unit == unit.id and not unit.glimpsed else None
    held = (
        (RAPID, unit.marks.rapid or (move is not None and move.pace == "rapid")),
        (PINNED, unit.pinned),
        (JAMMED, table.state.grids[unit.side] == "jammed"),
        (AMBUSH, action is not None and unit.id in action.ambushers),
        (OVERWATCH, kind == "overwatch"),
    )
    return tuple(term for term, holds in held if holds)


def winning_chance(table: Table, reactor: Unit, enemy: Unit, kind: str = "") -> float:
    """A hidden reactor that fires is taken to spring an ambush."""
    terms = test_terms(table, reactor, kind) + ((AMBUSH,) if reactor.hidden and kind not in MOVING else ())
    return odds.of_contest(
        table.profile(reactor).quality, terms, table.profile(enemy).quality, test_terms(table, enemy)
    )


def take_test(table: Table, reactor: Unit, enemy: Unit, kind: ReactionKind) -> Cue:
    attempt = dice.single(table, reactor, test_terms(table, reactor, kind))
    roll = dice.contest(attempt, dice.single(table, enemy, test_terms(table, enemy)))
    if not roll.successes:
        reactor.marks.lost_test, reactor.marks.overwatch = True, False
    text = f"{'wins' if roll.successes else 'loses'} its reaction test against {enemy.name}, {dice.scores(roll)}."
    table.announce(reactor, "overwatch.test" if kind == "overwatch" else "reaction.test", text, cue=roll)
    return roll


def mark_reacting(unit: Unit, kind: ReactionKind) -> None:
    unit.marks.reacted = True
    if kind == "opportunity":
        unit.marks.activated = True
