"""Selectors that make Chromium restyle the whole board at every change."""

import re
from pathlib import Path

SHEETS = sorted((Path(__file__).parents[2] / "web/src").rglob("*.css"))
ROUND_THE_BOARD = r"\.(table|board-area|viewport)(\.[\w-]+)*:has\("
ANY_DESCENDANT = r":has\([^{\n]*\)[^{\n]* \*"


def test_no_style_asks_what_the_table_has():
    assert SHEETS
    pattern = re.compile(f"{ROUND_THE_BOARD}|{ANY_DESCENDANT}")
    assert [sheet.name for sheet in SHEETS if pattern.search(sheet.read_text(encoding="utf-8"))] == []
