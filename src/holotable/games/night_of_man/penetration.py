"""Reading the two cards of an attack on armor. Resolution and the odds both read them here."""

from typing import Literal, get_args

from holotable.engine.decisions import Steps
from holotable.games.night_of_man import damage, deck
from holotable.games.night_of_man.components import Card, Side
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.table import Table

Effect = Literal["miss", "none", "shake", "penetrate"]
EFFECTS: tuple[Effect, ...] = get_args(Effect)


def hits(card: Card, needed: int, moving: bool) -> bool:
    return card.tn != "miss" and card.tn >= needed and not (moving and card.flag == "mf")


def effect_of(card: Card, apf: int, af: int) -> Effect:
    if isinstance(card.bonus, int):
        return "penetrate" if apf + card.bonus >= af else "none"
    return "shake" if card.bonus == "shake" else "penetrate" if card.bonus == "destroy" else "none"


def draw_to_hit(table: Table, side: Side, needed: int, moving: bool) -> Card | None:
    """The TN card, if it hits."""
    card = deck.draw_for_combat(table)
    is_hit = hits(card, needed, moving)
    if card.tn == "miss":
        rule, verdict = "ap.miss", "Miss"
    elif not is_hit and card.tn >= needed:
        rule, verdict = "ap.moving", "MF, so moving fire misses"
    elif is_hit and card.flag == "turret":
        rule, verdict = "ap.turret", f"TN {card.tn}, needing {needed}: a turret hit"
    else:
        rule, verdict = "ap.to-hit", f"TN {card.tn}, needing {needed}: a {'hit' if is_hit else 'miss'}"
    deck.show(table, side, card, rule, verdict, is_hit)
    return card if is_hit else None


def draw_bonus(table: Table, side: Side | None, apf: int, af: int, rule: str = "ap.penetrate") -> Effect:
    card = deck.draw_for_combat(table)
    effect = effect_of(card, apf, af)
    if isinstance(card.bonus, int):
        verdict = f"APF {apf} {card.bonus:+} against AF {af}: {'no effect' if effect == 'none' else 'through'}"
    else:
        rule, verdict = "ap.words", card.bonus.capitalize()
    deck.show(table, side, card, rule, verdict, effect != "none")
    return effect


def apply(table: Table, unit: Unit, effect: Effect) -> Steps[None]:
    if unit.status != "on-map":
        return
    if effect == "shake":
        damage.shake(table, unit, "ap.words", is_drawn=True)
    elif effect == "penetrate":
        yield from damage.wound(table, unit, "ap.penetrate")
