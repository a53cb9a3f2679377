"""The CanDo deck, and the tests that are made with it."""

from collections.abc import Sequence
from typing import TypeVar

from holotable.engine.decisions import Steps, total
from holotable.games.human_interface import abilities, stats
from holotable.games.human_interface.cues import Cue
from holotable.games.human_interface.effects import Skill
from holotable.games.human_interface.situations import Occasion, Party, Test
from holotable.games.human_interface.state import Model
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.world import TEXT

T = TypeVar("T")
RESHUFFLING = (1, 10)


def draw(table: Table) -> int:
    state = table.state
    if not state.deck:
        state.deck, state.discards = sorted(state.discards), []
        table.tell(None, "test.empty-deck", "The CanDo deck is rebuilt from its discards.")
    card = table.chance.take(state.deck)
    state.discards.append(card)
    return card


def draw_value(table: Table) -> int:
    """A draw that is no test: it has no text and reshuffles nothing."""
    return draw(table) % TEXT


def highest(table: Table, rivals: Sequence[T], names: Sequence[str], rule: str, what: str) -> T:
    """One card each, in order; those who are level draw again."""
    places = list(range(len(rivals)))
    while len(places) > 1:
        values = [draw_value(table) for _ in places]
        drawn = ", ".join(f"{names[place]} {value}" for place, value in zip(places, values, strict=True))
        table.tell(None, rule, f"Cards for {what}: {drawn}.")
        places = [place for place, value in zip(places, values, strict=True) if value == max(values)]
    return rivals[places[0]]


def run(table: Table, test: Test) -> Steps[None]:
    """Draw for each party, offer the texts, and reshuffle if a 1 or a 10 came up."""
    for party in test.parties:
        deal(table, test, party)
    for party in test.parties:
        model = party.model
        if party.card > TEXT and model and model.status == "standing" and table.is_character(model):
            yield from abilities.offer(table, Occasion("drawn", model, test, party=party), "card-text")
    if test.reshuffles:
        table.state.deck, table.state.discards = list(table.world.cando), []
        table.tell(None, "test.reshuffle", "A 1 or a 10 was drawn: the CanDo deck is reshuffled.")


def deal(table: Table, test: Test, party: Party, rule: str = "") -> None:
    party.card = draw(table)
    party.value = party.card % TEXT
    if party.value in RESHUFFLING:
        test.reshuffles = True
    if table.entry is not None:
        _tell_draw(table, test, party, rule or test.rule)


def score(party: Party) -> int:
    return total(party.terms) + party.value


def standard(table: Table, model: Model, skill: Skill, title: str, rule: str) -> Steps[bool]:
    """Whether the model passes."""
    occasion = Occasion("test", model, stats=(skill,))
    yield from abilities.occur(table, occasion)
    party = Party(model.name, model.team, model, stats.skill_terms(table, model, skill, rule, 0, occasion.boons))
    yield from run(table, Test("standard", title, rule, [party]))
    passed = party.value <= total(party.terms)
    table.tell(model.team, "test.standard", f"{model.name} {'passes' if passed else 'fails'} the {title}.")
    return passed


def _tell_draw(table: Table, test: Test, party: Party, rule: str) -> None:
    parts = ", ".join(f"{term.label} {term.value:{'+' if n else '-'}}" for n, term in enumerate(party.terms))
    if test.kind == "standard":
        text = f"{party.name} draws {party.value} for the {test.title}, against {parts}."
    else:
        needed = f", to beat {test.against}" if test.kind == "beat" else ""
        text = f"{party.name} draws {party.value}, for {score(party)}{needed}" + (f" ({parts})." if parts else ".")
    printed = table.world.text_of(party.card)
    card, target = printed.id if printed else "", party.model.id if party.model else ""
    cue = Cue("draw", target=target, card=card, number=party.value, note=party.name, terms=tuple(party.terms))
    cue.is_standard = test.kind == "standard"
    table.tell(party.team, rule, text, cue)
