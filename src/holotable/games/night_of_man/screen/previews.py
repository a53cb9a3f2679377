"""An attack before it is made: its sums, term by term, and what may come of it."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from holotable.engine.decisions import Outcome, Sum, Term
from holotable.engine.words import counted
from holotable.games.night_of_man import artillery, assault, assault_odds, damage, odds, totals
from holotable.games.night_of_man.components import ENEMY, Side
from holotable.games.night_of_man.gunnery import first_fire_replies
from holotable.games.night_of_man.penetration import Effect
from holotable.games.night_of_man.picks import Pick
from holotable.games.night_of_man.state import NOWHERE, Unit
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.totals import Shot

AFTER_THE_HIT = ("critical-hit", "glancing-shot")


class Preview(Struct):
    origin: int
    square: int
    # The headline: `chance` of `caption`.
    chance: float
    caption: str
    summary: str
    sums: list[Sum]
    outcomes: list[Outcome]
    note: str


def of_shot(table: Table, side: Side, shot: Shot, spending: Sequence[int] = (), is_hit: bool = False) -> Preview:
    """As `side` can work it out. `is_hit` is for after the TN card."""
    pool, target = odds.pool_for(table, side, spending), shot.target
    if not table.profile(target).is_hard:
        cards = Sum.of("Cards to draw", totals.high_explosive(table, shot))
        labels = _ladder(table, target)[: 1 if shot.mode == "suppression" else None]
        return _hits_preview(pool, shot.origin, target.square, [cards], labels)
    sums = [Sum.of("APF", totals.piercing(table, shot)), Sum.of("Against AF", totals.armor(table, shot))]
    apf, af = sums[0].total, sums[1].total
    if is_hit or shot.mode in totals.AUTOMATIC:
        effects, summary = odds.bonus_effects(pool, apf, af), "hit" if is_hit else "automatic hit"
    else:
        sums.insert(0, Sum.of("TN needed", totals.to_hit(table, shot)))
        effects = odds.shot_effects(pool, sums[0].total, shot.moving, apf, af)
        summary = f"needs TN {sums[0].total}"
    is_fatal = damage.is_frail(table, target)
    names: dict[Effect, str] = {"miss": "Miss", "none": "Hit, no effect", "shake": "Shake drawn"}
    names["penetrate"] = "Destroyed" if is_fatal else "Damaged"
    outcomes = [Outcome(label, effects[effect]) for effect, label in names.items() if effects[effect]]
    note = f"From the {len(pool.cards)} cards unseen; before any reaction card."
    caption = "to destroy" if is_fatal else "to damage"
    return Preview(shot.origin, target.square, effects["penetrate"], caption, summary, sums, outcomes, note)


def of_assault(table: Table, side: Side, melee: assault.Melee, arriving: Unit | None = None) -> Preview:
    """The hits that `side` may score, and its chance of the square. `arriving` is an attacker yet to enter it."""
    units = {each: table.units_in(melee.square, each) for each in (side, ENEMY[side])}
    units[melee.attacker] += [arriving] if arriving else []
    sums = [
        Sum.of(label, _assault_terms(table, melee, units[each], each))
        for each, label in zip(units, ("Cards to draw", "The enemy draws"), strict=True)
    ]
    pool, labels = odds.pool_for(table, side), ["1 hit", "2 hits", "3 hits or more"]
    preview = _hits_preview(pool, NOWHERE, melee.square, sums, labels, in_assault=True)
    preview.note = f"The bars count your own hits. {preview.note}"
    cards = {each: max(0, drawn.total) for each, drawn in zip(units, sums, strict=True)}
    if chances := assault_odds.winners(table, pool, melee, units, cards):
        preview.chance = chances[side]
        preview.caption = "to take the square" if side == melee.attacker else "to hold the square"
    return preview


def _assault_terms(table: Table, melee: assault.Melee, units: Sequence[Unit], side: Side) -> list[Term]:
    terms = [term for unit in units for term in assault.strength(table, melee, unit)]
    for friend in units:
        # One that is still on its way will inspire those already there.
        if "inspirational" in table.profile(friend).abilities:
            others = [unit for unit in units if unit is not friend]
            terms += [totals.inspired_by(friend) for u in others if not totals.inspiration(table, u, melee.square)]
    return terms + [totals.COUNTERMEASURES] * (side in melee.countered)


def of_strike(table: Table, side: Side, strike: artillery.Strike, square: int) -> Preview | None:
    """What artillery would do in one square: to its Soft Targets, or else to its first Hard one."""
    pool, units = odds.pool_for(table, side), artillery.everyone_in(table, square)
    if soft := artillery.soft_targets(table, square):
        cards = Sum.of("Cards to draw", artillery.high_explosive(table, strike, square))
        labels = _ladder(table, soft[0]) if len(soft) == 1 else ["1 hit", "2 hits", "3 hits or more"]
        return _hits_preview(pool, NOWHERE, square, [cards], labels)
    if not units:
        return None
    armor = Term(f"{units[0].name} AF", table.profile(units[0]).af, "artillery.hard")
    sums = [Sum.of("APF", artillery.strength(table, strike)), Sum.of("Against AF", [armor])]
    effects = odds.bonus_effects(pool, sums[0].total, sums[1].total)
    chance = effects["shake"] * damage.is_shakable(table, units[0], is_drawn=True)
    chance += effects["penetrate"] * damage.is_shakable(table, units[0])
    outcomes = [Outcome("No effect", 1 - chance), Outcome("Shaken", chance)]
    note = f"From the {len(pool.cards)} cards unseen. Artillery never destroys armor."
    return Preview(NOWHERE, square, chance, "to Shake", "one card", sums, outcomes, note)


def with_card(table: Table, side: Side, about: object, play: Pick) -> Preview | None:
    """The attack in hand as it would be with a support or reaction on it; for First Fire, the reply."""
    if isinstance(about, Shot) and play.detail == "first-fire":
        reply = next(reply for reply in first_fire_replies(table, about) if reply.weapon.id == play.weapon)
        return of_shot(table, side, reply, [play.card])
    if isinstance(about, Shot):
        shot = replace(about, cards=(*about.cards, play.detail))
        return of_shot(table, side, shot, [play.card], is_hit=play.detail in AFTER_THE_HIT)
    if isinstance(about, assault.Melee) and play.detail in ("bullet-storm", "fire"):
        support = "explosive-rounds" if play.detail == "fire" else play.detail
        return of_assault(table, side, replace(about, supports=about.supports | {play.unit: support}))
    if isinstance(about, assault.Melee) and play.detail == "countermeasures":
        return of_assault(table, side, replace(about, countered=[*about.countered, ENEMY[side]]))
    return None


def _ladder(table: Table, unit: Unit) -> list[str]:
    """What one hit, two hits and so on would do to a Soft Target."""
    rungs = [] if unit.shaken else ["Shaken"]
    rungs += ["reduced"] if table.world.types[unit.type].reduced and not unit.reduced else []
    return [f"{counted(n, 'hit')}: {rung}" for n, rung in enumerate([*rungs, "eliminated"], 1)]


def _hits_preview(
    pool: odds.Pool, origin: int, square: int, sums: list[Sum], labels: list[str], in_assault: bool = False
) -> Preview:
    cards = max(sums[0].total, 0)
    counts = odds.hit_counts(pool, cards, in_assault)
    # The last label takes every higher number of hits too.
    chances = [*counts[: len(labels)], sum(counts[len(labels) :])]
    outcomes = [Outcome(*pair) for pair in zip(["No effect", *labels], chances, strict=False) if pair[1]]
    scoring = odds.scoring(pool.cards, in_assault)
    note = f"{scoring} Hits in the {len(pool.cards)} cards unseen; before any reaction card."
    summary = f"draw {counted(cards, 'card')}"
    return Preview(origin, square, 1 - counts[0], "at least one hit", summary, sums, outcomes, note)
