"""A shot and its sums. Previews, refusals and resolution all add up here."""

from msgspec import Struct

from holotable.engine.decisions import Term
from holotable.games.night_of_man.facing import is_behind, is_in_front
from holotable.games.night_of_man.movement import Move
from holotable.games.night_of_man.profiles import Weapon
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.table import Action, Table

INSPIRATION_REACH = 2
# Ways of firing that hit armor without a TN draw and ignore range.
AUTOMATIC = ("hot-shot", "telekinetic-blast", "ricochet")

EXPLOSIVE_ROUNDS = Term("Explosive Rounds", 2, "power.explosive-rounds")
SUPPRESSION = Term("Suppression", 2, "ruling.suppression")
BULLET_STORM = Term("Bullet Storm", 1, "support.bullet-storm")
MOVING_FIRE = Term("Moving fire", -1, "action.moving-penalty")
DIFFICULT_TARGET = Term("Difficult Target", -1, "ability.difficult-target")
COUNTERMEASURES = Term("Countermeasures", -1, "reaction.countermeasures")
RELOAD = Term("Reload and Fire", 1, "action.reload")
AIMED_SHOT = Term("Aimed Shot", -2, "support.aimed-shot")
CRITICAL_HIT = Term("Critical Hit", 2, "support.critical-hit")
GLANCING_SHOT = Term("Glancing Shot", -2, "reaction.glancing-shot")
FLANK = Term("Flank", -1, "ap.flank")
TURRET = Term("Turret", 1, "ap.turret")
COUNTERMEASURES_TN = Term("Countermeasures", 2, "reaction.countermeasures")


class Shot(Struct):
    action: Action
    firer: Unit
    target: Unit
    weapon: Weapon
    # The firer's square, or the first target's for a ricochet.
    origin: int
    # "", "suppression", "ricochet" or one of the three shooting Powers.
    mode: str = ""
    moving: bool = False
    # The move that opportunity fire interrupts.
    move: Move | None = None
    joiners: tuple[Unit, ...] = ()
    # The support and reaction blocks played on it so far.
    cards: tuple[str, ...] = ()
    is_turret_hit: bool = False


def negated(term: Term) -> Term:
    return Term(term.label, -term.value, term.rule)


def square_cover(table: Table, square: int) -> tuple[Term, ...]:
    cover = table.field.cover[square]
    return (*cover, table.field.cover_term("wreck")) if square in table.state.wrecks else cover


def cover(table: Table, shot: Shot) -> tuple[Term, ...]:
    if any(table.profile(unit).ignores_cover for unit in (shot.firer, *shot.joiners)):
        return ()
    square, field = shot.target.square, table.field
    terms = square_cover(table, square)
    if field.is_behind_wall(shot.origin, square) and all(
        field.is_behind_wall(joiner.square, square) for joiner in shot.joiners
    ):
        return (*terms, field.cover_term("wall"))
    return terms


def inspiration(table: Table, unit: Unit, square: int) -> Term | None:
    friend = table.helper(unit, square, "inspirational", INSPIRATION_REACH)
    return inspired_by(friend) if friend else None


def inspired_by(friend: Unit) -> Term:
    return Term(f"Inspirational ({friend.name})", 1, "ability.inspirational")


def high_explosive(table: Table, shot: Shot) -> list[Term]:
    """The cards that a shot at a Soft Target draws."""
    weapon, mode = shot.weapon, shot.mode
    terms = [Term(f"{weapon.name} HEF", weapon.hef or 0, "fire.he-total")]
    if mode == "explosive-rounds":
        terms.append(EXPLOSIVE_ROUNDS)
    elif mode == "suppression":
        terms.append(SUPPRESSION)
    for joiner in shot.joiners:
        terms.append(Term(f"{joiner.name} joins", table.profile(joiner).best_hef or 0, "mass.lead"))
    if "bullet-storm" in shot.cards:
        terms.append(BULLET_STORM)
    if mode not in AUTOMATIC:
        if shot.action.block == "reload-and-fire":
            terms.append(RELOAD)
        if shot.moving:
            terms.append(MOVING_FIRE)
        if inspired := inspiration(table, shot.firer, shot.origin):
            terms.append(inspired)
        if "sniper" not in table.profile(shot.firer).abilities:
            terms.append(table.world.he_range[table.distance[shot.origin][shot.target.square]])
    if "difficult-target" in table.profile(shot.target).abilities:
        terms.append(DIFFICULT_TARGET)
    for term in cover(table, shot):
        terms.append(negated(term))
    if "countermeasures" in shot.cards:
        terms.append(COUNTERMEASURES)
    return terms


def to_hit(table: Table, shot: Shot) -> list[Term]:
    """The TN that a shot at a Hard Target needs. What lowers the drawn TN raises this instead."""
    reach, target = table.distance[shot.origin][shot.target.square], table.profile(shot.target)
    terms = [
        Term(f"Range {reach}", reach, "ap.to-hit"),
        Term(f"{shot.firer.name} TM", -table.profile(shot.firer).tm, "ap.to-hit"),
    ]
    if "aimed-shot" in shot.cards:
        terms.append(AIMED_SHOT)
    if shot.action.block == "reload-and-fire":
        terms.append(negated(RELOAD))
    if inspired := inspiration(table, shot.firer, shot.origin):
        terms.append(negated(inspired))
    terms += cover(table, shot)
    if "difficult-target" in target.abilities:
        terms.append(negated(DIFFICULT_TARGET))
    if target.cloak:
        terms.append(Term("Cloaking", target.cloak, "walker.cloaking"))
    if "countermeasures" in shot.cards:
        terms.append(COUNTERMEASURES_TN)
    return terms


def piercing(table: Table, shot: Shot) -> list[Term]:
    """The APF before the bonus card."""
    terms = [Term(f"{shot.weapon.name} APF", shot.weapon.apf or 0, "ap.penetrate")]
    for joiner in shot.joiners:
        apf = max(weapon.apf or 0 for weapon in table.profile(joiner).weapons)
        terms.append(Term(f"{joiner.name} joins", apf, "ruling.combined-fire"))
    if shot.mode not in AUTOMATIC and "sniper" not in table.profile(shot.firer).abilities:
        terms.append(table.world.ap_range[table.distance[shot.origin][shot.target.square]])
    if "critical-hit" in shot.cards:
        terms.append(CRITICAL_HIT)
    if "glancing-shot" in shot.cards:
        terms.append(GLANCING_SHOT)
    return terms


def armor(table: Table, shot: Shot) -> list[Term]:
    target = shot.target
    terms = [Term(f"{target.name} AF", table.profile(target).af, "ap.penetrate")]
    if is_flanked(table, target, shot.origin):
        terms.append(FLANK)
    if shot.is_turret_hit:
        terms.append(TURRET)
    return terms


def is_flanked(table: Table, unit: Unit, origin: int) -> bool:
    if unit.facing is None or origin == unit.square:
        return False
    dx, dy = table.field.grid.offset(unit.square, origin)
    if table.world.options["flank_arc"] == "rear-only":
        return is_behind(unit.facing, dx, dy)
    return not is_in_front(unit.facing, dx, dy)
