"""Hiding, being revealed, spotting and identifying.

A die is rolled for every hidden unit, in reach or not, and a failure names none: nothing tells where they are.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from holotable.engine.decisions import Decision, Refusal, Steps, Term
from holotable.games.tomorrows_war import cover, dice, measure, movement, sight
from holotable.games.tomorrows_war.components import Attribute
from holotable.games.tomorrows_war.cues import Cue
from holotable.games.tomorrows_war.picks import DONE, Pick, of_unit
from holotable.games.tomorrows_war.state import Move, Sighting, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import INCH, Point, bounds_of

CONTACT = 2 * INCH
MOST_FROM_SENSES = 2
SENSES: dict[Attribute, str] = {
    "augmented-senses": "Augmented Senses",
    "advanced-sensors": "Advanced Sensors",
    "animal-team": "Animal Team",
    "local-guides": "Local Guides",
}


def is_under_grid(table: Table, side: str) -> bool:
    return table.state.grids[table.world.enemy[side]] == "up"


def reveal(table: Table, unit: Unit, rule: str, text: str) -> None:
    if unit.hidden:
        unit.hidden, unit.glimpsed, unit.last_seen = False, False, None
        table.seal()
        table.tell_of(unit, rule, text, "reveal")


def break_cover(table: Table, unit: Unit) -> None:
    """A hidden unit is about to fire a weapon that is not suppressed."""
    if unit.hidden:
        table.action.ambushers.append(unit.id)
        reveal(table, unit, "hidden.reveal-fire", "opens fire, and is revealed.")


def glimpse(table: Table, unit: Unit, rule: str) -> None:
    if unit.is_secret:
        unit.glimpsed, unit.last_seen = True, Sighting(measure.handle(unit), table.state.turn)
        table.seal()
        table.announce(unit, rule, "is glimpsed.", "reveal")


def end_glimpses(table: Table) -> None:
    for unit in table.units.values():
        if unit.glimpsed:
            unit.glimpsed = False
            table.tell(unit.side, "ruling.stays-hidden", f"{unit.name} is lost to view again.")


def _are_in_contact(table: Table, a: Unit, b: Unit) -> bool:
    # With no roster every figure is measured to, able or not.
    return measure.is_within(table, replace(a, figures=()), replace(b, figures=()), CONTACT)


def would_uncover(table: Table, unit: Unit, point: Point) -> bool:
    """Whether a hidden figure at a point would be within 2" of any of a unit's models."""
    return measure.to_figures(table, replace(unit, figures=()), [point]) <= CONTACT


def _strangers(table: Table, unit: Unit) -> list[Unit]:
    """The enemies whose nearness would reveal them, or the unit."""
    enemies = table.forces[table.world.enemy[unit.side]]
    if not unit.hidden:
        return [enemy for enemy in enemies if enemy.hidden]
    return [enemy for enemy in enemies if enemy.status == "on-table" and enemy.altitude != "high"]


def first_contact(table: Table, unit: Unit, move: Move, first: int, last: int) -> int | None:
    """The first step after `first` at which a mover comes within 2" of a hidden enemy or, hidden, of any."""
    strangers = _strangers(table, unit)
    if move.altitude == "high" or not strangers:
        return None
    west, north, east, south = bounds_of([point for track in move.tracks for point in track])
    near = []
    for other in strangers:
        left, top, right, bottom = bounds_of(
            other.spots, CONTACT + table.profile(unit).length + table.profile(other).length
        )
        if left <= east and west <= right and top <= south and north <= bottom:
            near.append(other)
    for step in range(first + 1, last + 1) if near else ():
        there = movement.posed(unit, move, step)
        if any(_are_in_contact(table, there, other) for other in near):
            return step
    return None


def make_contact(table: Table, unit: Unit) -> bool:
    """Reveal whoever a unit's present place reveals. Returns whether anyone was."""
    if unit.altitude == "high":
        return False
    met = [each for each in _strangers(table, unit) if _are_in_contact(table, unit, each)]
    for other in met:
        reveal(table, unit, "hidden.effect", f"runs into {other.name}, and is revealed.")
        reveal(table, other, "hidden.effect", f"is revealed: {unit.name} is within 2″.")
    return bool(met)


def hide_refusal(table: Table, unit: Unit) -> Refusal | None:
    """`unit` is as it stands where the order ends."""
    if not unit.figures:
        return Refusal("hidden.effect", "Only infantry can hide.")
    if unit.hidden:
        return Refusal("hidden.hide", f"{unit.name} is already hidden.")
    if is_under_grid(table, unit.side):
        return Refusal("hidden.grid", "Nothing can hide while the enemy's Grid is up.")
    enemies = [
        each for each in table.forces[table.world.enemy[unit.side]] if each.status == "on-table" and not each.hidden
    ]
    if watchers := sight.seen_among(table, unit, [enemy for enemy in enemies if enemy.is_able]):
        return Refusal("hidden.hide", f"{watchers[0].name} sees {unit.name} there.")
    for enemy in enemies:
        if enemy.altitude != "high" and _are_in_contact(table, unit, enemy):
            return Refusal("hidden.effect", f"{enemy.name} is within 2″ of {unit.name} there.")
    return None


def hide(table: Table, unit: Unit) -> Steps[None]:
    if refusal := hide_refusal(table, unit):
        table.tell_of(unit, refusal.rule, f"fails to hide: {refusal.reason}")
        return
    enemy = table.world.enemy[unit.side]
    if lurkers := table.hidden(enemy):
        choices = [*(of_unit("show", each) for each in sight.seen_among(table, unit, lurkers)), DONE]
        pick: Pick = yield Decision(enemy, "spoil", choices, unit)
        if pick.unit:
            reveal(table, table.units[pick.unit], "ruling.hide-sight", f"shows itself, and stops {unit.name} hiding.")
            return
    unit.hidden, unit.last_seen = True, Sighting(measure.handle(unit), table.state.turn)
    table.announce(unit, "hidden.hide", "hides.", note="Hidden")


def spot_range(table: Table, unit: Unit) -> int:
    profile = table.profile(unit)
    return profile.optimum * (2 if "advanced-sensors" in profile.attributes else 1)


def sense_terms(table: Table, unit: Unit) -> list[Term]:
    """What a unit adds to spot or identify, before the quarry's own place is taken into account."""
    names = [name for attribute, name in SENSES.items() if attribute in table.profile(unit).attributes]
    return [Term(name, 1, "hidden.counters") for name in names[:MOST_FROM_SENSES]]


def stealth_terms(table: Table, unit: Unit) -> list[Term]:
    return [Term("Stealthy", 1, "sensor.spot-roll")] if "stealthy" in table.profile(unit).attributes else []


def _challenge(table: Table, seeker: Unit, quarry: Unit) -> Cue:
    exposed = [Term("Exposed", 2, "sensor.spot-roll")] if cover.is_exposed(table, quarry) else []
    attempt = dice.single(table, seeker, exposed + sense_terms(table, seeker))
    return dice.contest(attempt, dice.single(table, quarry, stealth_terms(table, quarry)))


def spot(table: Table, unit: Unit) -> list[Unit]:
    """Returns the units found."""
    found, by_scent = [], "animal-team" in table.profile(unit).attributes
    for quarry in table.hidden(table.world.enemy[unit.side]):
        roll = _challenge(table, unit, quarry)
        is_near = measure.is_within(table, unit, quarry, spot_range(table, unit))
        if roll.successes and is_near and (by_scent or sight.sees(table, unit, quarry)):
            table.tell_of(unit, "sensor.spot-roll", f"spots {quarry.name}, {dice.scores(roll)}.", cue=roll)
            reveal(table, quarry, "hidden.spot", "is spotted.")
            found.append(quarry)
    if not found:
        table.tell_of(unit, "hidden.spot", "searches, and finds nothing.", note="Nothing")
    return found


def identify(table: Table, shooter: Unit, seekers: Sequence[Unit]) -> list[Unit]:
    """A hidden unit is firing suppressed weapons. Returns those who make it out. Hidden units do not try."""
    winners = []
    for seeker in [each for each in seekers if not each.hidden]:
        roll = _challenge(table, seeker, shooter)
        if roll.successes and sight.sees(table, seeker, shooter):
            text = f"identifies {shooter.name}, {dice.scores(roll)}."
            table.tell_of(seeker, "hidden.suppressed-identify", text, cue=roll)
            winners.append(seeker)
    if winners:
        glimpse(table, shooter, "ruling.identify")
    return winners
