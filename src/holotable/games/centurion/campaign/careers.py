"""What a battle does to a Centurion's rating and to his Century's grade."""

from msgspec import Struct

from holotable.games.centurion import victory
from holotable.games.centurion.campaign import roster
from holotable.games.centurion.campaign.ledger import Line
from holotable.games.centurion.components import ENEMY, Grade, Side
from holotable.games.centurion.leadership import USUAL_RATING
from holotable.games.centurion.table import Table

POINTS_PER_RATING = 5
ADVANCEMENT = {"decisive": 3, "substantial": 2, "marginal": 1}
GRADES: tuple[Grade, ...] = ("green", "regular", "elite")
KILLS_TO_RISE: dict[Grade, int] = {"green": 9, "regular": 27}
# The percentage of its personnel that a Century must lose in one battle.
LOSSES_TO_FALL: dict[Grade, int] = {"regular": 50, "elite": 30}
DESTROYED = ("wrecked", "exploded", "lifeless", "eliminated")


class Career(Struct):
    advancement: int
    rating: int
    grade: Grade
    # Kills toward the next grade, and how many that takes.
    tally: int
    needed: int | None
    # The advancement points of each battle so far.
    results: list[int]
    # What the latest of them did.
    account: list[Line]


def rating_at(advancement: int) -> int:
    return USUAL_RATING + advancement // POINTS_PER_RATING


def lower(grade: Grade) -> Grade:
    return GRADES[max(0, GRADES.index(grade) - 1)]


def before(table: Table, side: Side) -> Career:
    """As the side came to this battle."""
    scenario, rating = table.world.scenario, table.state.leaders[side].rating
    grade = scenario.grades.get(side, "regular")
    if scenario.carried is None:
        return Career((rating - USUAL_RATING) * POINTS_PER_RATING, rating, grade, 0, KILLS_TO_RISE.get(grade), [], [])
    past = scenario.carried.centuries[side]
    needed = KILLS_TO_RISE.get(grade)
    return Career(past.advancement, rating, grade, past.tally, needed, [*past.results], [*past.account])


def after(table: Table, side: Side) -> Career:
    """Once the battle has its result."""
    career = before(table, side)
    career.account = []
    _advance(table, side, career)
    _promote(career, kills(table, side))
    units = roster.fielded(table.state, side)
    _demote(career, sum(roster.men_lost(table, unit) for unit in units), sum(map(roster.personnel, units)))
    career.needed = KILLS_TO_RISE.get(career.grade)
    return career


def kills(table: Table, side: Side) -> int:
    return sum(unit.kind in roster.MEMBERS and unit.status in DESTROYED for unit in table.forces[ENEMY[side]])


def _advance(table: Table, side: Side, career: Career) -> None:
    result = table.state.result
    assert result is not None
    points, outcome = 0, "A draw"
    if result.winner is not None:
        high = result.scores[result.winner]
        low = next(score for name, score in result.scores.items() if name != result.winner)
        level = victory.level(high, low) or "marginal"
        points = ADVANCEMENT[level] if result.winner == side else -ADVANCEMENT[level]
        outcome = f"A {level} {'victory' if points > 0 else 'defeat'}"
    career.results.append(points)
    career.advancement += points
    change = f"{'earns' if points >= 0 else 'costs'} the Centurion {abs(points) or 'no'} advancement"
    _note(career, "campaign.advancement", f"{outcome} {change} {'point' if abs(points) == 1 else 'points'}.")
    if roster.has_lost_centurion(table, side):
        career.advancement = 0
        _note(career, "house.campaign-successor", "The Centurion is dead. His successor starts with no points.")
    earlier, career.rating = career.rating, rating_at(career.advancement)
    if career.rating != earlier:
        _note(career, "campaign.rating", f"The leadership rating goes from {earlier} to {career.rating}.")


def _promote(career: Career, kills: int) -> None:
    career.tally += kills
    text = f"The Century destroyed {kills or 'no'} enemy {'unit' if kills == 1 else 'units'}"
    if career.needed is None:
        career.tally = 0
    elif career.tally >= career.needed:
        career.grade, career.tally = GRADES[GRADES.index(career.grade) + 1], 0
        text += f", and rises to {career.grade.capitalize()}"
    _note(career, "campaign.promote", f"{text}.")


def _demote(career: Career, lost: int, personnel: int) -> None:
    text = f"It lost {lost} of its {personnel} men"
    if lost and career.grade in LOSSES_TO_FALL and 100 * lost >= LOSSES_TO_FALL[career.grade] * personnel:
        career.grade = lower(career.grade)
        text += f", and falls to {career.grade.capitalize()}"
    _note(career, "campaign.demote", f"{text}.")


def _note(career: Career, rule: str, text: str) -> None:
    career.account.append(Line(text, rule))
