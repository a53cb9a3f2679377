"""What attacks from above share: scattering, choosing a target, and the hits of guided rounds."""

from typing import Literal

from msgspec import Struct

from holotable.engine.decisions import Steps, Term, settle, total
from holotable.games.centurion import fire, picks, targeting, to_hit
from holotable.games.centurion.chapters import hidden
from holotable.games.centurion.components import Section, Side
from holotable.games.centurion.cues import Cue
from holotable.games.centurion.rounds import Round
from holotable.games.centurion.state import NOWHERE, Activity, Unit
from holotable.games.centurion.table import Table, passes
from holotable.games.centurion.vulcan import Salvo
from holotable.geometry.hexes import DIRECTIONS, distance, name_of, neighbour

GLAD_NUMBER = 9
GLAD_TEMPLATE, GLAD_CASUALTIES = "heap-150", "15"


class Strike(Struct):
    """An attack that has yet to be given its target."""

    purpose: Literal["glad", "javelin", "pod", "stand-off", "duel", "guns"]
    # As in "the GLAD round".
    title: str
    rule: str
    # What it would need against each target.
    numbers: dict[str, int]
    # The targets of the javelins before it.
    chosen: tuple[str, ...] = ()


def stand_in(table: Table, name: str, side: Side, hex: int = NOWHERE, facing: int = 0) -> Unit:
    """A firer aloft, for rules that ask after one. It is not among the table's units, and never shifts a hit."""
    unit = Unit("", name, "", "grav", side, 0, 0, "on-map", Activity(), hex, facing, table.state.arrivals + 1)
    unit.facing, unit.mode = facing, "laf"
    return unit


def choose_target(side: Side, strike: Strike, may_decline: bool = True) -> Steps[str]:
    """Empty if it is declined."""
    choices = [picks.attack(target) for target in strike.numbers]
    pick = yield from settle(side, "target", [*choices, picks.DECLINE] if may_decline else choices, strike)
    return pick.target


def is_painted_by(table: Table, side: Side, target: str) -> bool:
    return any(targeting.shares_painting(table, name, side) for name in table.state.painted.get(target, ()))


def scatter(table: Table, hex: int) -> int:
    """NOWHERE if it falls off the map."""
    hexes = 1
    while (die := table.roll()) > len(DIRECTIONS):
        hexes += 1
    for _ in range(hexes):
        if (hex := neighbour(hex, die - 1)) not in table.field.grid:
            return NOWHERE
    return hex


def deliver(table: Table, side: Side, name: str, payload: str, aimed: int, number: int, rule: str) -> int:
    """Test for a round aimed at a hex. Returns where it comes down."""
    die = table.roll()
    scores = passes(die, number)
    hex = aimed if scores else scatter(table, aimed)
    outcome = "is on target" if scores else f"scatters to {name_of(hex)}" if hex else "scatters off the map"
    cue = Cue("fall", origin=aimed, hex=hex, note=payload, number=number, die=die, scores=scores)
    text = f"{name} at {name_of(aimed)} needs {number}, rolls {die}, and {outcome}."
    table.tell(side, rule if scores else "arty.scatter", text, cue)
    return hex


def attempt(table: Table, firer: Unit, what: str, target: str, number: int, rule: str, note: str) -> bool:
    """Test for an attack by a stand-in on a unit or a building."""
    die, hex = table.roll(), table.units[target].hex if target in table.units else int(target)
    scores = passes(die, number)
    text = f"{what} at {table.name_of(target)}: needs {number}, rolls {die}, and {'hits' if scores else 'misses'}."
    kind: Literal["shot", "fall"] = "shot" if firer.hex else "fall"
    cue = Cue(kind, origin=firer.hex or hex, hex=hex, target=target, note=note, number=number, die=die, scores=scores)
    table.tell(firer.side, rule, text, cue)
    return scores


def from_above(firer: Unit, target: Unit, die: int) -> tuple[Section, str]:
    return "turret" if die <= to_hit.TURRET_DIE else "stern", "arty.glad-attack"


def guided_terms(table: Table, side: Side, base: Term, target: Unit) -> list[Term]:
    shield = to_hit.PAINTED if is_painted_by(table, side, target.id) else to_hit.shield_term(table, target, "stern")
    return [base, *to_hit.cover_terms(table, target), shield]


def glad_targets(table: Table, side: Side, hex: int) -> list[Unit]:
    vehicles = [unit for unit in table.units.values() if unit.status == "on-map" and unit.kind in ("grav", "ground")]
    painted = [unit for unit in vehicles if distance(unit.hex, hex) <= 1 and is_painted_by(table, side, unit.id)]
    return painted or [unit for unit in vehicles if unit.hex == hex]


def glad(table: Table, side: Side, hex: int, number: int, is_bomb: bool) -> Steps[None]:
    """A bomb's number takes neither cover nor shields."""
    if not any(is_painted_by(table, side, unit.id) for unit in glad_targets(table, side, hex)):
        hidden.search(table, hex)
    base, name = Term("GLAD", number, "arty.glad-attack"), "GLAD round"
    numbers = {
        unit.id: number if is_bomb else total(guided_terms(table, side, base, unit))
        for unit in glad_targets(table, side, hex)
    }
    if not numbers:
        cue = Cue("fall", origin=hex, hex=hex, note="glad")
        table.tell(side, "arty.glad-target", f"A {name} at {name_of(hex)} finds no vehicle.", cue)
        return
    target = yield from choose_target(side, Strike("glad", f"the {name}", "arty.glad-target", numbers), False)
    firer = stand_in(table, f"The {name}", side)
    if attempt(table, firer, f"A {name} dives", target, numbers[target], "arty.glad-attack", "glad"):
        hit = Round(name, "guided", table.world.shapes[GLAD_TEMPLATE], GLAD_CASUALTIES)
        yield from fire.strike(table, Salvo(firer, target, [hit]), from_above)
