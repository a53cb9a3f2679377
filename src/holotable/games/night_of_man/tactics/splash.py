"""Fire that is aimed at a place or at another unit: Artillery and Ricochet."""

from collections.abc import Iterator

from msgspec.structs import replace

from holotable.games.night_of_man.components import ENEMY
from holotable.games.night_of_man.gunnery import RICOCHET_REACH
from holotable.games.night_of_man.profiles import Weapon
from holotable.games.night_of_man.scenario import Facing
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.table import Action
from holotable.games.night_of_man.tactics import harm, weights
from holotable.games.night_of_man.tactics.appraisal import Appraisal
from holotable.games.night_of_man.totals import Shot
from holotable.geometry.squares import squares_in


def threats(appraisal: Appraisal, unit: Unit, facing: Facing | None) -> Iterator[tuple[float, list[float]]]:
    """Each with its chance, and the share of the unit that it would take in each square."""
    table = appraisal.table
    if table.weights.shellfire:
        yield table.weights.shellfire, _shells(appraisal, unit)
    for foe in table.on_map[ENEMY[unit.side]] if table.weights.ricochet else ():
        if "ricochet" in table.profile(foe).abilities and not foe.shaken:
            yield table.weights.ricochet, _ricochets(appraisal, foe, replace(unit, facing=facing))


def _shells(appraisal: Appraisal, unit: Unit) -> list[float]:
    """A strike goes where it catches most, and needs only its middle square in sight."""
    table = appraisal.table
    seen, grid, bunched = table.seen_by(ENEMY[unit.side]), table.field.grid, 0
    for friend in table.on_map[unit.side]:
        if friend.id != unit.id:
            for middle in squares_in(grid.within(friend.square, 1) & seen):
                bunched |= grid.within(middle, 1)
    return [
        share if bunched >> square & 1 else share * weights.LONE_TARGET * (seen >> square & 1)
        for square, share in enumerate(appraisal.fields.shelled(unit))
    ]


def _ricochets(appraisal: Appraisal, foe: Unit, unit: Unit) -> list[float]:
    """Two friends close together are in danger if either is in sight, wherever the ricochet lands."""
    table, kind = appraisal.table, appraisal.table.world.types[foe.type]
    seen, exposed, share = table.sight.seen_from(foe.square), 0, 0.0
    weapon = Weapon("", "Ricochet", kind.second_apf, kind.second_hef)
    for friend in table.on_map[unit.side]:
        if friend.id != unit.id:
            near = table.field.grid.within(friend.square, RICOCHET_REACH)
            exposed |= near if seen >> friend.square & 1 else near & seen
            if not share:
                target = replace(unit, square=friend.square)
                shot = Shot(Action(foe.side, "fire"), foe, target, weapon, friend.square, "ricochet")
                share = harm.full_deck(table.world).of_shot(table, shot)[0]
    return [share * (exposed >> square & 1) for square in range(table.field.grid.size)]
