"""Equipment: what to buy in the shop, and what to pick up."""

from collections.abc import Sequence

from holotable.engine.decisions import Candidate, Decision
from holotable.games.human_interface.components import Equipment
from holotable.games.human_interface.loadout import is_explosive
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.state import Model
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.tactics import weights

# What a point of each stat is worth in a card that always gives it.
STAT_WORTH = {"attack": 2.0, "defence": 1.5, "move": 1.2, "sr": 1.5, "armour-chest": 0.7, "armour-head": 0.2}
USUAL_ARMOUR = 3


def shop(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """The best worth for its price, while anything is worth buying."""
    found = [Candidate("done", 0.15, "nothing else is worth its price")]
    for choice in decision.choices:
        if choice.verb == "buy":
            card = table.world.equipment[choice.card]
            worth = _gain(table, table.state.models[choice.model], card)
            found.append(Candidate(choice.key, worth / (card.cost + 3), "it adds most for its price"))
    return found


def worth_looting(table: Table, model: Model, choices: Sequence[Pick]) -> list[Candidate]:
    free = [choice for choice in choices if choice.verb == "loot" and not choice.other]
    gains = [(choice, _gain(table, model, table.world.equipment[choice.card])) for choice in free]
    return [Candidate(choice.key, gain, "it is better than what it has") for choice, gain in gains if gain > 1]


def _firepower(card: Equipment) -> float:
    if card.effective is None or card.effective.damage is None:
        return 0
    return max(0, card.effective.damage - USUAL_ARMOUR + _always(card) / 2) * (1 + min(card.effective.range, 6) / 4)


def _always(card: Equipment) -> float:
    """One that needs two circumstances, or a rare one, counts for less."""
    return sum(
        STAT_WORTH.get(effect.what, 0) * effect.n * (1 if ability.if_ in ((), ("ranged",)) else 0.4)
        for ability in card.abilities
        if ability.when == "always"
        for effect in ability.effects
    )


def _gain(table: Table, model: Model, card: Equipment) -> float:
    owned = [table.world.equipment[item.card] for item in (*model.items, *model.chips)]
    if card in owned or (card.shock and model.shock + card.shock > weights.SAFE_SHOCK - 1):
        return 0
    if is_explosive(card):
        return _firepower(card) * card.charges / 5
    if card.kind == "weapon":
        return _firepower(card) - max((_firepower(each) for each in owned if not is_explosive(each)), default=0)
    heals = any(effect.do == "heal" for ability in card.abilities for effect in ability.effects)
    has_gun = any("cc" not in each.keywords for each in owned if each.kind == "weapon")
    is_wasted = not has_gun and any("ranged" in ability.if_ for ability in card.abilities)
    return 0 if is_wasted else _always(card) + 2 * heals
