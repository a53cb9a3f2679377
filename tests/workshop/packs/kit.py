"""Making packs as a user does: by editing an exported sheet."""

import csv
import io
from random import Random

import msgspec
import pytest
from msgspec import inspect

from holotable.engine import catalog, documents, kinds
from holotable.engine.chance import key_from
from holotable.engine.game import start
from holotable.workshop.packs import exchange, revising, rows, values
from holotable.workshop.packs.columns import layouts
from holotable.workshop.packs.revising import Revision, TableDraft

NIGHT, CENTURION, INTERFACE, WAR = "night-of-man", "centurion", "human-interface", "tomorrows-war"
every_game = pytest.mark.parametrize("game", list(catalog.rulesets()))


def empty(game):
    return revising.empty_pack(game, "Mine")


def exported(pack, table):
    """The sheet's rows, each by its headings."""
    return list(csv.DictReader(io.StringIO(exchange.export(pack, table, "csv").decode("utf-8-sig"))))


def as_csv(lines, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows([list(lines[0]), *(line.values() for line in lines)])
    return out.getvalue()


def edited(pack, table, changes):
    """`changes` has the new cells of each row, by the row's first cell."""
    lines = exported(pack, table)
    assert set(changes) <= {next(iter(line.values())) for line in lines}
    assert all(set(cells) <= set(lines[0]) for cells in changes.values())
    return [line | changes.get(next(iter(line.values())), {}) for line in lines]


def imported(pack, table, lines, **how):
    data = lines if isinstance(lines, bytes) else (lines if isinstance(lines, str) else as_csv(lines)).encode()
    return exchange.imported(pack, table, "mine.csv", data, **how)


def changed(pack, table, changes):
    result = imported(pack, table, edited(pack, table, changes))
    assert result.faults == []
    return result.pack


def row_of(pack, table, key):
    found = layouts(pack.game)[table].table
    return next(row for row in found.rows(revising.components_of(pack.game, pack)) if found.key_of(row) == key)


def begun(scenario, *packs, seed=0):
    """`scenario` is a shipped one's id or a file's text."""
    file = ("mine.toml", scenario) if "\n" in scenario else None
    return start(documents.edition_for(scenario, file, {}, [msgspec.json.encode(p) for p in packs]), key_from(seed))


def scenarios_for_packs(game):
    return [f"{game}/{name}" for name, data in catalog.shipped_scenarios(game).items() if "tutorial" not in data]


def scrambled(game, seed, share=0.06):
    """A sound pack in which many cells are blank, at a limit, or another row's. None if it could not be made sound."""
    random, shipped, drafts = Random(seed), revising.components_of(game), {}
    for name, layout in layouts(game).items():
        lines = [rows.line_of(layout, row) for row in layout.table.rows(shipped)]
        for line in lines:
            for number, column in enumerate(layout.columns):
                if random.random() < share and not layout.is_key(column):
                    line[number] = random.choice([random.choice(lines)[number], "", *_extremes(column.kind, random)])
        drafts[name] = TableDraft(lines)
    components = Revision(empty(game), drafts).components
    return None if kinds.fault_in(game, components) else revising.pack_of(game, "Scrambled", components)


def _extremes(kind, random):
    kind = kind.item_type if isinstance(kind, inspect.VarTupleType) else kind
    for member in values.members(kind):
        if isinstance(member, values.Numeric):
            yield from (str(member.ge), str(member.le))
    yield from (str(random.choice(offered)) for offered in [values.choices(kind)] * 3 if offered)
    yield from ["yes", "no"] if isinstance(kind, inspect.BoolType) else ()
