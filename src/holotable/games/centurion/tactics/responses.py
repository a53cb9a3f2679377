"""The small decisions: leadership, the order of fire, and answering the enemy's moves and missiles."""

from holotable.engine.decisions import Candidate, Decision, total
from holotable.games.centurion import fire, sheet, sight, targeting, to_hit, vulcan
from holotable.games.centurion.chapters.quality import Shift
from holotable.games.centurion.components import ENEMY
from holotable.games.centurion.movement import Move, heading
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table, chance
from holotable.games.centurion.tactics import holes, shooting
from holotable.games.centurion.vulcan import Salvo
from holotable.geometry.hexes import distance, neighbour


def first(why: str, decision: Decision[Pick]) -> list[Candidate]:
    return [Candidate(decision.choices[0].key, 1.0, why)]


def last(why: str, decision: Decision[Pick]) -> list[Candidate]:
    return [Candidate(decision.choices[-1].key, 1.0, why)]


def split(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """The front takes the odd ten only when the bottom is nearly through."""
    design, record = table.record(decision.about.unit)
    front, bottom = sheet.armor_left(design, record, "front"), sheet.armor_left(design, record, "bottom")
    left = {"front": front / 2, "bottom": bottom}
    return [Candidate(pick.key, left[pick.detail], "Has armor to spare") for pick in decision.choices]


def resolution_order(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    def deepest(unit: Unit) -> int:
        return max(shooting.depth(fire.round_of(table, unit, shot)) for shot in unit.now.shots)

    units = [(pick, table.units[pick.unit]) for pick in decision.choices if pick.unit]
    return [Candidate(pick.key, -deepest(unit), "Wide shapes strip armor for deep ones") for pick, unit in units]


def hit_order(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    depths = [shooting.depth(hit) for hit in decision.about.hits]
    if depths == sorted(depths):
        return last("They are already in a good order", decision)
    hits = decision.choices[:-1]
    return [Candidate(pick.key, -depths[pick.number], "Wide shapes strip armor for deep ones") for pick in hits]


def shift(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    rolled: Shift = decision.about
    worths = holes.worths_by_column(table, rolled.target, rolled.hit, rolled.section)
    sign, why = (-1, "Does least harm there") if rolled.target.side == decision.side else (1, "Does most harm there")
    return [Candidate(pick.key, sign * worths[pick.number - 1], why) for pick in decision.choices]


def engagement(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """The count that stops the most, of the missiles that have hit and those still declared."""
    salvo: Salvo = decision.about
    line = vulcan.numbers(table, table.units[salvo.target])
    coming = sum(hit.kind in vulcan.MISSILES for hit in salvo.hits) + sum(
        chance(total(to_hit.terms(table, unit, shot)))
        for unit in table.on_map(salvo.firer.side)
        for shot in unit.now.shots
        if shot.target == salvo.target and shot.weapon in unit.missiles and not unit.now.has_fired
    )
    return [
        Candidate(pick.key, min(pick.number, coming) * chance(line[pick.number - 1]), "Stops the most missiles")
        for pick in decision.choices
        if pick.number
    ]


def is_moment_to_fire(table: Table, watcher: Unit, mover: Unit, value: float) -> bool:
    """Opportunity fire comes before any painting, so it is kept for a close or a fleeting target."""
    if mover.kind == "crew" or not value:
        return False
    ahead = neighbour(mover.hex, heading(Move(mover, 0, mover.velocity), mover.facing))
    is_fleeting = bool(mover.velocity) and (
        ahead not in table.field.grid or not sight.sees(table.field, watcher, ahead)
    )
    if distance(watcher.hex, mover.hex) > table.weights.ambush_range and not is_fleeting:
        return False
    settled = {unit.id for unit in table.on_map(ENEMY[watcher.side]) if unit.now.has_moved and unit is not mover}
    others = [aim for aim in targeting.aims(table, watcher) if aim.sighting.target in settled]
    return value > shooting.best_volley(table, watcher, shooting.options(table, watcher, others, painted=True), {})[1]
