"""Assault combat, fought when the impulse's actions are done."""

from collections.abc import Iterator, Sequence

from msgspec import Struct, field

from holotable.engine.decisions import Decision, Steps, Term, settle, total
from holotable.games.night_of_man import damage, deck, retreat, totals
from holotable.games.night_of_man.components import ENEMY, Block, Side
from holotable.games.night_of_man.cues import Cue
from holotable.games.night_of_man.picks import DECLINE, Pick, of_unit
from holotable.games.night_of_man.reactions import offer
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.table import Assault, Table

UNTRAINED_HEF = 1
ASSAULT_PLUS = Term("Assault+", 1, "ability.assault-plus")
SUPPORT_TERMS = {"bullet-storm": totals.BULLET_STORM, "explosive-rounds": totals.EXPLOSIVE_ROUNDS}


class Melee(Struct):
    square: int
    attacker: Side
    # "bullet-storm", "ambush" or "explosive-rounds", for the unit that it was played on.
    supports: dict[str, str] = field(default_factory=dict)
    # The sides whose next draw is one card short.
    countered: list[Side] = field(default_factory=list)
    suffered: dict[Side, int] = field(default_factory=dict)


def strength(table: Table, melee: Melee, unit: Unit) -> list[Term]:
    profile = table.profile(unit)
    if not profile.can_assault:
        terms = [Term(f"{unit.name}, untrained", UNTRAINED_HEF, "assault.untrained")]
    else:
        hef = max(profile.best_hef or 0, int(profile.type.nature == "walker"))
        terms = [Term(f"{unit.name} HEF", hef, "assault.cards")]
    may_add = unit.side == melee.attacker or table.world.options["assault_plus"] == "both"
    if may_add and "assault-plus" in profile.abilities:
        terms.append(ASSAULT_PLUS)
    if inspired := totals.inspiration(table, unit, melee.square):
        terms.append(inspired)
    if support := SUPPORT_TERMS.get(melee.supports.get(unit.id, "")):
        terms.append(support)
    return terms


def fight_all(table: Table) -> Steps[None]:
    side = table.state.active
    while table.assaults:
        picks = [table.field.picks("first")[square] for square in table.assaults]
        pick = yield from settle(side, "assault-order", picks)
        if table.units_in(pick.square, side) and table.units_in(pick.square, ENEMY[side]):
            yield from _fight(table, table.assaults[pick.square])
        del table.assaults[pick.square]
        table.claim(pick.square)


def _fight(table: Table, assault: Assault) -> Steps[None]:
    square, attacker = assault.square, table.state.active
    defender = ENEMY[attacker]
    melee = Melee(square, attacker, suffered={attacker: 0, defender: 0})
    text = f"The assault on {table.names[square]} begins."
    table.tell(attacker, "assault.timing", text, Cue("aim", square=square, note="Assault"))
    unsupported = [action for action in assault.actions.values() if not action.supported]
    if unsupported:
        unsupported[0].supported = yield from _offer_support(table, melee, attacker)
    yield from _offer_support(table, melee, defender)
    for side in (attacker, defender):
        if (yield from offer(table, side, "countermeasures", melee)):
            melee.countered.append(ENEMY[side])
    yield from _exchange(table, melee)
    if table.units_in(square, attacker) and table.units_in(square, defender):
        loser = defender if melee.suffered[defender] > melee.suffered[attacker] else attacker
        score = f"{melee.suffered[loser]} taken to {melee.suffered[ENEMY[loser]]} dealt"
        role = "attacker" if loser == attacker else "defender"
        table.tell(loser, "assault.loser", f"The {role} must retreat: hits {score}.")
        yield from retreat.withdraw(table, assault, loser)


def _exchange(table: Table, melee: Melee) -> Steps[None]:
    attacker, defender = melee.attacker, ENEMY[melee.attacker]
    ambushers = [table.state.units[unit] for unit, support in melee.supports.items() if support == "ambush"]
    if len(ambushers) == 1:
        side = ambushers[0].side
        table.tell_of(ambushers[0], "support.ambush", "strikes first.", "change", "Ambush")
        hits = yield from _draw(table, melee, side, _cards(table, melee, ambushers))
        yield from _suffer(table, melee, ENEMY[side], hits)
    else:
        ambushers = []

    def fighters(side: Side) -> list[Unit]:
        return [unit for unit in table.units_in(melee.square, side) if unit not in ambushers]

    if not (table.units_in(melee.square, attacker) and table.units_in(melee.square, defender)):
        return
    reeling = [unit for unit in fighters(defender) if unit.shaken]
    reply = _cards(table, melee, [unit for unit in fighters(defender) if not unit.shaken])
    dealt = yield from _draw(table, melee, attacker, _cards(table, melee, fighters(attacker)))
    if reeling:
        yield from _suffer(table, melee, defender, dealt)
        reply += _cards(table, melee, [unit for unit in reeling if unit.square == melee.square])
    taken = yield from _draw(table, melee, defender, reply)
    if not reeling:
        yield from _suffer(table, melee, defender, dealt)
    yield from _suffer(table, melee, attacker, taken)


def _cards(table: Table, melee: Melee, units: Sequence[Unit]) -> int:
    return sum(total(strength(table, melee, unit)) for unit in units)


def _draw(table: Table, melee: Melee, side: Side, cards: int) -> Steps[int]:
    """Draw all of a side's cards. Returns the hits that stand."""
    if cards > 0 and side in melee.countered:
        melee.countered.remove(side)
        cards += totals.COUNTERMEASURES.value
    if cards > 0:
        role = "attacker" if side == melee.attacker else "defender"
        note = f"The {role} draws {cards}"
        table.tell(side, "assault.cards", f"{note}.", Cue("aim", square=melee.square, note=note))
    has_soft = any(not table.profile(unit).is_hard for unit in table.units_in(melee.square, ENEMY[side]))
    hits = 0
    for _ in range(cards):
        card = deck.draw_for_combat(table)
        deck.show(table, side, card, "assault.hits", card.he.title() if card.he else "no hit", bool(card.he))
        if card.he and not (has_soft and (yield from offer(table, ENEMY[side], "light-wounds", melee))):
            hits += 1
    return hits


def _suffer(table: Table, melee: Melee, side: Side, hits: int) -> Steps[None]:
    melee.suffered[side] += hits
    for left in range(hits, 0, -1):
        units = table.units_in(melee.square, side)
        if not units:
            return
        mildest = min(damage.severity(table, unit) for unit in units)
        picks = [of_unit("hit", unit.id) for unit in units if damage.severity(table, unit) == mildest]
        # With hits enough to Shake or kill both, the order is nobody's concern.
        if left >= len(picks) and mildest != damage.WEAKENS:
            del picks[1:]
        unit = table.state.units[(yield from settle(side, "hit", picks, melee)).unit]
        rule = "assault.vehicle" if table.profile(unit).is_vehicle else "assault.spread"
        yield from damage.take_hit(table, unit, rule, in_assault=True)
    for unit in table.units_in(melee.square, side):
        damage.share_shake(table, unit)


def _supports(table: Table, melee: Melee, side: Side) -> Iterator[tuple[Unit, Block]]:
    """Each unit with each block that could help it. A Fire block stands for its Power."""
    for unit in table.units_in(melee.square, side):
        profile = table.profile(unit)
        if not profile.is_hard:
            yield unit, "bullet-storm"
        if profile.can_assault and not unit.shaken:
            yield unit, "ambush"
        if profile.power == "explosive-rounds" and not unit.shaken and table.world.has_power_cards:
            yield unit, "fire"


def _offer_support(table: Table, melee: Melee, side: Side) -> Steps[bool]:
    possible = [(unit, block) for unit, block in _supports(table, melee, side) if deck.could_hold(table, side, block)]
    if not possible:
        return False
    picks = [
        Pick(f"{play.key} {unit.id}", "play", unit.id, card=play.card, detail=block)
        for unit, block in possible
        for play in deck.plays_of(table, side, block)
        if block != "fire" or table.cards[play.card].power
    ]
    pick: Pick = yield Decision(side, "assault-support", [*picks, DECLINE], melee)
    if pick.verb == "decline":
        return False
    deck.play(table, side, pick)
    melee.supports[pick.unit] = "explosive-rounds" if pick.detail == "fire" else pick.detail
    if pick.detail == "fire":
        unit = table.state.units[pick.unit]
        unit.marker = "ops-complete"
        table.tell_of(unit, "ruling.assault-power", "uses Explosive Rounds.")
    return True
