"""Skills and modifiers as they stand: the ID card, the equipment, and every card in force."""

from collections.abc import Sequence

from holotable.engine.decisions import Term, total
from holotable.games.human_interface.effects import Skill
from holotable.games.human_interface.state import Boon, Model
from holotable.games.human_interface.table import Table

RULE = "ruling.modifiers"


def terms(
    table: Table, model: Model, stat: str, circumstances: int = 0, weapon: str = "", boons: Sequence[Boon] = ()
) -> list[Term]:
    """The modifiers to one stat. `boons` are those bought for the test in hand."""
    found = []
    for modifier in table.loadouts[model.id].modifiers.get(stat, ()):
        if not modifier.needs & ~circumstances and modifier.weapon in ("", weapon):
            found.append(modifier.term)
    for boon in (*table.state.boons, *boons) if boons else table.state.boons:
        if boon.stat == stat and not boon.needs & ~circumstances and _reaches(table, boon, model):
            _add(found, Term(boon.name, boon.n, RULE))
    return found


def value(table: Table, model: Model, stat: str) -> int:
    if stat in table.loadouts[model.id].modifiers:
        return total(terms(table, model, stat))
    for boon in table.state.boons:
        if boon.stat == stat:
            return total(terms(table, model, stat))
    return 0


def skill_terms(
    table: Table, model: Model, name: Skill, rule: str, circumstances: int = 0, boons: Sequence[Boon] = ()
) -> list[Term]:
    """A skill with its modifiers, which never take it below 0."""
    printed = Term(name.capitalize(), getattr(table.loadouts[model.id].skills, name), rule)
    modifiers = terms(table, model, name, circumstances, "", boons)
    return floored([printed, *modifiers]) if modifiers else [printed]


def skill(table: Table, model: Model, name: Skill) -> int:
    printed: int = getattr(table.loadouts[model.id].skills, name)
    return max(0, printed + value(table, model, name))


def floored(sum_: list[Term]) -> list[Term]:
    if len(sum_) > 1 and (short := total(sum_)) < 0:
        sum_.append(Term("Never below 0", -short, RULE))
    return sum_


def team_terms(
    table: Table, side: str, stat: str, members: Sequence[Model], rule: str = RULE, circumstances: int = 0
) -> list[Term]:
    """The modifiers to a value of the whole team, each card counted once. Only the Main Hacker's deck counts."""
    found: list[Term] = []
    hacker = table.state.teams[side].hacker
    for model in members:
        for modifier in table.loadouts[model.id].modifiers.get(stat, ()):
            if not modifier.needs & ~circumstances and (model.id == hacker or not modifier.on_deck):
                _add(found, Term(modifier.term.label, modifier.term.value, rule))
    groups, names = (side, "characters", "all"), [model.id for model in members]
    for boon in table.state.boons:
        if boon.stat == stat and not boon.needs & ~circumstances and (boon.group in groups or boon.model in names):
            _add(found, Term(boon.name, boon.n, rule))
    return found


def _reaches(table: Table, boon: Boon, model: Model) -> bool:
    if boon.model:
        return boon.model == model.id
    return boon.group in (model.team, "all") or (boon.group == "characters" and table.is_character(model))


def _add(found: list[Term], term: Term) -> None:
    """Two cards of one name do not stack."""
    if term not in found:
        found.append(term)
