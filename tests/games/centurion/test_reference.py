"""The rules reference against the rules that are tested, and the options."""

import ast
import re
from pathlib import Path

from holotable.games.centurion.options import OPTIONS
from tests.games.centurion.kit import STOCK

REFERENCE = STOCK.rules.reference
RULE_ID = re.compile(r"(?!table\.)[a-z]+\.(?!toml$|py$|json$|txt$)[a-z][a-z0-9-]+")


def ids_in(paths):
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_bytes())))
    texts = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    return {text for text in texts if RULE_ID.fullmatch(text)}


def test_the_reference_holds_just_the_rules_that_tests_name():
    tests = [path for path in Path(__file__).parent.rglob("test_*.py") if path.name != "test_scenario_files.py"]
    entries = {rule for rule in REFERENCE if RULE_ID.fullmatch(rule)}
    assert ids_in(tests) ^ entries <= {"core.scale", "ruling.misplaced-text"}


def test_each_option_has_its_default_first():
    assert {option.name: list(option.values) for option in OPTIONS} == {
        "leadership": ["fixed", "rolled"],
        "gunnery": ["no", "yes"],
        "straight_hexes_carry": ["no", "yes"],
        "laser_skips_gaps": ["no", "yes"],
        "remove_squad_at_five": ["no", "yes"],
    }
