"""Artillery: three squares, friend and foe alike."""

from collections.abc import Iterator

from msgspec import Struct

from holotable.engine.decisions import Decision, Steps, Term, settle, total
from holotable.games.night_of_man import damage, deck, penetration, totals
from holotable.games.night_of_man.components import ENEMY, SIDES
from holotable.games.night_of_man.cues import Cue
from holotable.games.night_of_man.gunnery import hit_unless_light, verdict_of
from holotable.games.night_of_man.picks import Pick, of_unit
from holotable.games.night_of_man.reactions import offer
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.table import Action, Table
from holotable.geometry.squares import squares_in

PATTERN_SIZE = 3
HEAVY_ARTILLERY = Term("Heavy Artillery", 1, "support.heavy-artillery")
CROWDED = Term("More than one Soft Target", 1, "artillery.cards")


class Strike(Struct):
    action: Action
    # The target square first.
    squares: list[int]
    is_heavy: bool = False
    # The square being attacked.
    current: int | None = None


def targets(table: Table, action: Action) -> Iterator[Pick]:
    picks = table.field.picks("strike")
    return (picks[square] for square in squares_in(table.seen_by(action.side)) if square not in table.assaults)


def everyone_in(table: Table, square: int) -> list[Unit]:
    return [unit for side in SIDES for unit in table.units_in(square, side)]


def soft_targets(table: Table, square: int) -> list[Unit]:
    return [unit for unit in everyone_in(table, square) if not table.profile(unit).is_hard]


def strength(table: Table, strike: Strike) -> list[Term]:
    terms = [Term("Artillery", table.cards[strike.action.card].strength, "artillery.pattern")]
    return [*terms, HEAVY_ARTILLERY] if strike.is_heavy else terms


def high_explosive(table: Table, strike: Strike, square: int) -> list[Term]:
    soft = soft_targets(table, square)
    terms = strength(table, strike)
    if len(soft) > 1:
        terms.append(CROWDED)
    if soft and all("difficult-target" in table.profile(unit).abilities for unit in soft):
        terms.append(totals.DIFFICULT_TARGET)
    return terms + [totals.negated(term) for term in totals.square_cover(table, square)]


def call(table: Table, action: Action, target: int) -> Steps[None]:
    side, strike = action.side, Strike(action, [target])
    picks = table.field.picks("strike")
    around = [square for square in table.field.grid.neighbours[target] if square not in table.assaults]
    while around and len(strike.squares) < PATTERN_SIZE:
        pick: Pick = yield Decision(side, "pattern", [picks[square] for square in around], strike)
        strike.squares.append(pick.square)
        around.remove(pick.square)
    # Only squares with someone in them draw cards, so only their order matters.
    waiting = [square for square in strike.squares if everyone_in(table, square)]
    order = []
    while waiting:
        pick = yield from settle(side, "strike-order", [table.field.picks("first")[n] for n in waiting], strike)
        waiting.remove(pick.square)
        order.append(pick.square)
    strike.is_heavy = yield from offer(table, side, "heavy-artillery", strike)
    for square in (*order, *(square for square in strike.squares if square not in order)):
        strike.current = square
        table.tell(side, "artillery.pattern", f"Artillery falls on {table.names[square]}.", Cue("aim", square=square))
        hard = [unit for unit in everyone_in(table, square) if table.profile(unit).is_hard]
        yield from _shell_soft_targets(table, strike, square)
        for unit in hard:
            if unit.status == "on-map":
                _shell_armor(table, strike, unit)


def _shell_soft_targets(table: Table, strike: Strike, square: int) -> Steps[None]:
    side, soft = strike.action.side, soft_targets(table, square)
    cards = total(high_explosive(table, strike, square)) if soft else 0
    if cards > 0 and soft[0].side != side and (yield from offer(table, ENEMY[side], "countermeasures", strike)):
        cards += totals.COUNTERMEASURES.value
    taken = dict.fromkeys((unit.id for unit in soft), 0)
    for _ in range(cards):
        standing = [unit for unit in soft if unit.status == "on-map"]
        if not standing:
            return
        card = deck.draw_for_combat(table)
        deck.show(table, side, card, "artillery.cards", verdict_of(card), card.he == "hit")
        if card.he == "hit":
            fewest = min(taken[unit.id] for unit in standing)
            picks = [of_unit("hit", unit.id) for unit in standing if taken[unit.id] == fewest]
            pick = yield from settle(soft[0].side, "hit", picks, strike)
            taken[pick.unit] += yield from hit_unless_light(table, table.state.units[pick.unit])


def _shell_armor(table: Table, strike: Strike, unit: Unit) -> None:
    apf, af = total(strength(table, strike)), table.profile(unit).af
    effect = penetration.draw_bonus(table, strike.action.side, apf, af, "artillery.hard")
    if effect != "none":
        damage.shake(table, unit, "artillery.hard", is_drawn=effect == "shake")
