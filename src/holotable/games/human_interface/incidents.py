"""The cards that happen to everyone: Tactical Responses, Events, Collateral Damage and Hidden Objectives."""

from holotable.engine.decisions import Steps
from holotable.games.human_interface import decks, interpreter
from holotable.games.human_interface.components import DeckName
from holotable.games.human_interface.cues import Cue
from holotable.games.human_interface.situations import Occasion
from holotable.games.human_interface.state import NOWHERE, Model
from holotable.games.human_interface.table import Table

TITLES: dict[DeckName, tuple[str, str]] = {
    "responses": ("Tactical Response", "opfor.response"),
    "events": ("Unexpected Event", "adv.events"),
    "collateral": ("Collateral Damage", "adv.collateral"),
    "hidden": ("Hidden Objective", "adv.hidden"),
}


def reveal(table: Table, deck: DeckName, holder: Model | None = None, square: int = NOWHERE) -> Steps[None]:
    """Turn up the next card. It replaces the deck's last, except that a Hidden Objective is discarded at once."""
    state, (title, rule) = table.state, TITLES[deck]
    card = decks.draw(table, deck)
    if card is None:
        return
    if deck == "hidden":
        state.decks[deck].discards.append(card)
    else:
        retire(table, deck)
        state.in_force[deck] = card
    cue = Cue("card", card=card, note=deck)
    table.tell(holder.team if holder else None, rule, f"{title}: {table.world.cards[card].name}.", cue)
    lasting = None if deck == "hidden" else deck
    yield from interpreter.run_card(table, card, Occasion("now", holder, deck=lasting, square=square))
    for power in table.world.powers[card]:
        if power.ability.when == "always":
            yield from interpreter.run(table, power, Occasion("always", holder, deck=lasting, square=square))


def retire(table: Table, deck: DeckName) -> None:
    state = table.state
    if deck in state.in_force:
        state.decks[deck].discards.append(state.in_force.pop(deck))
        state.boons = [boon for boon in state.boons if boon.deck != deck]


def collateral(table: Table, trigger: str, holder: Model, square: int) -> Steps[None]:
    """`square` is where it happened."""
    if "collateral" in table.world.switches and trigger in table.world.scenario.collateral:
        yield from reveal(table, "collateral", holder, square)
