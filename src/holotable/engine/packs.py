"""A component pack: rows that replace or join a game's own. It is data, and runs nothing."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, Literal

from msgspec import Meta, defstruct, field, to_builtins

from holotable.engine.desk import BaseDocument
from holotable.engine.errors import Fault, unique
from holotable.engine.ruleset import Ruleset
from holotable.engine.tables import Table, tables_of
from holotable.engine.triggers import Data

PACK = "pack"
MOST_ROWS = 500
Keys = Annotated[tuple[Annotated[str, Meta(max_length=100)], ...], Meta(max_length=MOST_ROWS)]


class Pack(BaseDocument, frozen=True, kw_only=True):
    """`pack_type` narrows this to one game's tables."""

    # Whole rows. Each replaces the row of the same key, or joins the table.
    tables: Any = None
    # The keys of the rows that it takes out, by table.
    removed: dict[str, Keys] = field(default_factory=dict)


@cache
def pack_type(rules: Ruleset[Any, Any]) -> Any:
    tables: Any = defstruct("PackTables", [_field(each) for each in tables_of(rules).values()], bases=(Data,))
    lists: Any = Literal.__getitem__(tuple(name for name, table in tables_of(rules).items() if table.key))
    fields: list[Any] = [
        ("tables", tables, field(default_factory=tables)),
        ("removed", dict[lists, Keys], field(default_factory=dict)),
    ]
    return defstruct("Pack", fields, bases=(Pack,), kw_only=True)


def _field(table: Table) -> tuple[str, Any, Any]:
    row: Any = table.row.cls
    if table.key:
        return table.name, Annotated[tuple[row, ...], Meta(max_length=MOST_ROWS)], ()
    return table.name, row | None, None


def laid_over(rules: Ruleset[Any, Any], components: dict[str, Any], packs: Sequence[Pack]) -> dict[str, Any]:
    """The components with each pack's rows in. A later pack overrides an earlier one."""
    merged = dict(components)
    for pack in packs:
        own = to_builtins(pack.tables)
        for name, table in tables_of(rules).items():
            if name in own or name in pack.removed:
                unique(f"tables.{name}", "row", [table.key_of(row) for row in table.rows(own)])
                kept = [row for row in table.rows(merged) if table.key_of(row) not in pack.removed.get(name, ())]
                merged[name] = table.holding(list({table.key_of(r): r for r in (*kept, *table.rows(own))}.values()))
    return merged


def located(rules: Ruleset[Any, Any], fault: Fault) -> tuple[Table | None, int | None, str]:
    """The table, row number and field of the components that a game's fault speaks of, as far as it says."""
    found = re.fullmatch(r"components\.(\w+)(?:\[(\d+)\])?\.?(.*)", fault.place)
    table = tables_of(rules).get(found[1]) if found else None
    if not (found and table):
        return None, None, ""
    return table, int(found[2]) if found[2] else None if table.key else 0, found[3]


def by_key(rules: Ruleset[Any, Any], components: dict[str, Any], fault: Fault) -> Fault:
    """With its row named, as a row's number among all the components means nothing in a pack."""
    table, number, rest = located(rules, fault)
    if table is None:
        return Fault("tables", fault.cause)
    row = f"[{table.key_of(table.rows(components)[number])!r}]" if table.key and number is not None else ""
    return Fault(f"tables.{table.name}{row}.{rest}".rstrip("."), fault.cause)
