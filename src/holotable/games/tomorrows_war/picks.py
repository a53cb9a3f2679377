"""Choices, their keys, and what each kind of decision is about. Keys give places in inches, such as `12.5,3`."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from holotable.engine.decisions import Choice
from holotable.games.tomorrows_war.state import SQUAD, Altitude, Move, Pace, ReactionKind, Shot, Unit
from holotable.geometry.plane import INCH, Point

# In a key, a squad that fires to suppress; and the same before a mounted weapon.
SUPPRESS = "suppress"
TO_SUPPRESS = "suppress:"
# Why a destination is listed.
Purpose = Literal[
    "", "objective", "civilian", "home", "exit", "board", "cover", "firing", "out-of-sight", "flank", "bearing"
]


class Pick(Choice, frozen=True, omit_defaults=True):
    verb: str
    unit: str = ""
    # The enemy, vehicle or civilian that it names; for `evacuate`, who is sent off.
    target: str = ""
    point: Point | None = None
    purpose: Purpose = ""
    pace: Pace | None = None
    altitude: Altitude | None = None
    move: Move | None = None
    shots: tuple[Shot, ...] = ()
    # The step of the enemy's move at which a reaction comes.
    step: int | None = None
    facing: int | None = None
    hidden: bool = False


class Trip(Struct, frozen=True):
    """A move that is being ordered: what a "path" decision is about."""

    unit: Unit
    pace: Pace
    altitude: Altitude
    # The target of an assault, and the launcher that a retreat must end farther from.
    quarry: Unit | None = None
    away_from: Unit | None = None
    # A pull-back, which being Pinned does not hinder.
    is_forced: bool = False


class Aim(Struct, frozen=True):
    """A Fire that is being ordered: what a "target" or "answer" decision is about."""

    # As it will stand when it fires.
    unit: Unit
    kind: ReactionKind | Literal["order", "found", "answer"]
    # Whom it may fire at, as they stand now.
    targets: tuple[Unit, ...]
    # For a reaction to the activated unit: the steps of that unit's move at which it may come.
    steps: tuple[int, ...] = ()
    # For an answer: it won the test, so fires before the reactor.
    is_first: bool = False


class Opening(Struct, frozen=True):
    """One way in which a unit may react, and the steps at which it may. A "react" decision is about a list of these."""

    unit: Unit
    kind: ReactionKind
    steps: tuple[int, ...]


def plain(verb: str) -> Pick:
    return Pick(verb, verb)


def of_unit(verb: str, unit: Unit) -> Pick:
    return Pick(f"{verb} {unit.id}", verb, unit.id)


def at_target(verb: str, target: str) -> Pick:
    return Pick(f"{verb} {target}", verb, target=target)


def to_point(verb: str, point: Point, purpose: Purpose = "") -> Pick:
    return Pick(f"{verb} {written(point)}", verb, point=point, purpose=purpose)


def to_move(pace: Pace, altitude: Altitude, is_flier: bool) -> Pick:
    """A flier is high unless it says otherwise."""
    key = f"move {pace} noe" if is_flier and altitude == "noe" else f"move {pace}"
    return Pick(key, "move", pace=pace, altitude=altitude)


def to_react(opening: Opening, as_noe: bool = False, step: int | None = None) -> Pick:
    key = f"{opening.kind} {opening.unit.id}{' noe' * as_noe}{'' if step is None else f' at {step}'}"
    return Pick(key, opening.kind, opening.unit.id, altitude="noe" if as_noe else None, step=step)


def _weapon_word(shot: Shot) -> str:
    if not shot.is_suppressive:
        return shot.weapon
    return SUPPRESS if shot.weapon == SQUAD else TO_SUPPRESS + shot.weapon


def to_shoot(shots: tuple[Shot, ...], step: int | None = None) -> Pick:
    key = " ".join(["shoot", *[f"{_weapon_word(shot)} {shot.target}" for shot in shots]])
    return Pick(key if step is None else f"{key} at {step}", "shoot", shots=shots, step=step)


def path_key(waypoints: Iterable[Point], facing: int | None = None, figures: Iterable[Point] = ()) -> str:
    """The key of a hand-drawn move. The waypoints leave out the start."""
    words = ["path", *map(written, waypoints)]
    if facing is not None:
        words += ["face", str(facing)]
    if places := [written(point) for point in figures]:
        words += ["figures", *places]
    return " ".join(words)


def place_key(point: Point, facing: int | None = None, in_view: bool = False) -> str:
    face = "" if facing is None else f" face {facing}"
    return f"place {written(point)}{face}{' open' if in_view else ''}"


def written(point: Point) -> str:
    return f"{point[0] / INCH:g},{point[1] / INCH:g}"


def inches(length: float) -> str:
    """A length as players read it."""
    return f"{round(length) / INCH:g}\N{DOUBLE PRIME}"


DONE, GO, HOLD, STAY, OUTRUN = map(plain, ("done", "go", "hold", "stay", "outrun"))
