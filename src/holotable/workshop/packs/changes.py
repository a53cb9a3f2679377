"""What differs between two sets of components, in the words of their tables."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct

from holotable.workshop.packs import rows
from holotable.workshop.packs.columns import layouts


class Change(Struct):
    table: str
    row: str
    what: Literal["added", "removed", "changed"]
    column: str = ""
    old: str = ""
    new: str = ""

    def __str__(self) -> str:
        detail = f"{self.column}: {self.old or '(blank)'} -> {self.new or '(blank)'}" if self.column else self.what
        return f"{self.table}, {self.row}: {detail}"


def changes(game: str, before: dict[str, Any], after: dict[str, Any]) -> Iterator[Change]:
    for layout in layouts(game).values():
        table = layout.table
        old, new = ({table.key_of(row): row for row in table.rows(each)} for each in (before, after))
        for key, row in (old | new).items():
            if key not in old or key not in new:
                yield Change(table.title, layout.name_of(row), "added" if key in new else "removed")
            elif old[key] != row:
                cells = zip(rows.headed(layout), rows.line_of(layout, old[key]), rows.line_of(layout, row), strict=True)
                for column, was, now in cells:
                    if was != now:
                        yield Change(table.title, layout.name_of(row), "changed", column.title, was, now)
