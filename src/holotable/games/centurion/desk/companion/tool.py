"""The companion: what its page may ask, and the battles that it keeps."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from holotable.engine.desk import Kind, Tool
from holotable.engine.errors import Fault
from holotable.games.centurion import criticals
from holotable.games.centurion.campaign.ledger import Line
from holotable.games.centurion.components import Part
from holotable.games.centurion.designs import Design
from holotable.games.centurion.desk.companion import checking, display
from holotable.games.centurion.desk.companion.actions import Action
from holotable.games.centurion.desk.companion.battle import (
    FORMAT,
    KIND,
    LONGEST_LOG,
    MOST_UNDONE,
    SQUAD_NAMES,
    Battle,
    Earlier,
    Entry,
)
from holotable.games.centurion.desk.companion.display import Card
from holotable.games.centurion.desk.companion.harms import Harm, harms
from holotable.games.centurion.desk.companion.umpire import Question, Strike, Umpire, Unanswered
from holotable.games.centurion.desk.stock import GAME, armory
from holotable.games.centurion.scenario import SquadType


class AskKit(Struct, tag_field="ask", tag="kit", forbid_unknown_fields=True):
    """What can be added to a battle, and what can befall it."""


class AskSheets(Struct, tag_field="ask", tag="sheets", forbid_unknown_fields=True):
    """The battle as it is, or after an action. While an answer is missing it stays as it is, with the question."""

    battle: Battle
    action: Action | None = None
    answers: Annotated[tuple[int, ...], Meta(max_length=2000)] = ()


class AskUndo(Struct, tag_field="ask", tag="undo", forbid_unknown_fields=True):
    battle: Battle


class Kit(Struct):
    blank: Battle
    stock: list[Design]
    squads: dict[SquadType, str]
    harms: list[Harm]
    # The name and rule of each internal component.
    parts: dict[Part, tuple[str, str]]


class Sheets(Struct):
    battle: Battle
    designs: dict[str, Design]
    cards: list[Card]
    can_undo: bool
    question: Question | None = None
    # What the action has come to, or has come to so far.
    lines: Sequence[Line] = ()
    strike: Strike | None = None


class Answer(Struct, omit_defaults=True):
    kit: Kit | None = None
    sheets: Sheets | None = None


def kit() -> Kit:
    blank = Battle(format=FORMAT, game=GAME, kind=KIND, title="New battle")
    listed = [harm for harm, _ in harms().values()]
    return Kit(blank, [*armory().designs.values()], SQUAD_NAMES, listed, criticals.PARTS)


def show(battle: Battle) -> Sheets:
    designs = checking.designs_in(battle)
    cards = [display.card(designs, record) for record in battle.records]
    return Sheets(battle, designs, cards, bool(battle.log and battle.log[-1].earlier is not None))


def act(battle: Battle, action: Action, answers: Sequence[int] = ()) -> Sheets:
    umpire = Umpire(battle, checking.designs_in(battle), answers)
    try:
        action.apply(umpire)
    except Unanswered as stop:
        return replace(show(battle), question=stop.question, lines=umpire.lines)
    return replace(show(_written(battle, umpire)), lines=umpire.lines, strike=umpire.strike)


def undo(battle: Battle) -> Sheets:
    if not battle.log or (earlier := battle.log[-1].earlier) is None:
        raise Fault("log", f"Only the last {MOST_UNDONE} entries can be undone.")
    records = {record.id: record for record in (*battle.records, *earlier.records) if record.id not in earlier.added}
    restored = tuple(records[number] for number in sorted(records))
    return show(replace(battle, turn=battle.log[-1].turn, records=restored, log=battle.log[:-1]))


def _written(battle: Battle, umpire: Umpire) -> Battle:
    if not umpire.lines:
        return battle
    changed = tuple(record for record in battle.records if umpire.records.get(record.id) != record)
    added = tuple(umpire.records.keys() - {record.id for record in battle.records})
    log = [*battle.log, Entry(battle.turn, tuple(umpire.lines), Earlier(changed, added))][-LONGEST_LOG:]
    log[:-MOST_UNDONE] = [replace(entry, earlier=None) for entry in log[:-MOST_UNDONE]]
    vehicles = tuple(design.vehicle for design in umpire.designs.values())
    return replace(battle, turn=umpire.turn, vehicles=vehicles, records=tuple(umpire.records.values()), log=tuple(log))


class Companion(Tool):
    id = "companion"
    query_type = AskKit | AskSheets | AskUndo
    answer_type = Answer
    kinds = (Kind(id=KIND, noun="companion battle", type=Battle, check=checking.summary),)

    def answer(self, query: AskKit | AskSheets | AskUndo) -> Answer:
        if isinstance(query, AskKit):
            return Answer(kit=kit())
        if isinstance(query, AskUndo):
            return Answer(sheets=undo(query.battle))
        return Answer(sheets=act(query.battle, query.action, query.answers) if query.action else show(query.battle))
