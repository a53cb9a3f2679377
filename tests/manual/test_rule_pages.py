"""The tables from each rulebook to the tests are whole and up to date."""

import re

import pytest

from holotable.engine.catalog import ruleset, rulesets
from tests.manual.rule_pages import BOOKS, page, target


def test_every_game_has_its_table():
    assert {path.stem for path in BOOKS} == set(rulesets())


@pytest.mark.parametrize("path", BOOKS, ids=lambda path: path.stem)
def test_a_games_table_is_up_to_date_and_lists_every_rule(path):
    text = target(path).read_text(encoding="utf-8")
    assert text == page(path), "Run python -m tests.manual.rule_pages"
    own = {rule for rule in ruleset(path.stem).reference if not rule.startswith("table.")}
    assert own - set(re.findall(r"`([^`]+)`", text)) == set()
