"""The end of a turn: fires burn, shields recharge, markers come off and hands shrink to one card."""

from holotable.engine.decisions import Steps, settle
from holotable.games.night_of_man import damage, deck, penetration, victory
from holotable.games.night_of_man.artillery import everyone_in
from holotable.games.night_of_man.components import SIDES
from holotable.games.night_of_man.table import Table

FIRE_APF = 3


def clean_up(table: Table) -> Steps[None]:
    state = table.state
    yield from _burn(table)
    for unit in state.units.values():
        unit.marker, unit.charging = "", False
        unit.targets.clear()
    victory.bank_turn(table)
    if state.turn == table.world.scenario.turns:
        victory.finish(table)
        return
    table.tell(None, "turn.cleanup-markers", "Clean-up: Moved, Fired and Ops Complete markers come off.")
    for side in SIDES:
        if hand := [*state.hands[side].cards]:
            kept = yield from settle(side, "keep", [table.world.card_picks["keep"][card] for card in hand])
            for card in hand:
                if card != kept.card:
                    deck.discard(table, side, card, "turn.cleanup-hand")
    state.fires = []
    state.turn += 1


def _burn(table: Table) -> Steps[None]:
    for unit in [unit for square in table.state.fires for unit in everyone_in(table, square)]:
        if unit.status != "on-map":
            continue
        table.tell_of(unit, "ability.firebreath-burn", "is caught in the fire.", "change", "Burning")
        profile = table.profile(unit)
        if profile.is_hard:
            effect = penetration.draw_bonus(table, None, FIRE_APF, profile.af, "ability.firebreath-burn")
            yield from penetration.apply(table, unit, effect)
        else:
            yield from damage.take_hit(table, unit)
