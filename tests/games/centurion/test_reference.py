"""The rules reference against the code that cites it."""

import ast
import re
from pathlib import Path

from holotable.games import centurion
from holotable.games.centurion.scenario import OPTIONS
from tests.games.centurion.kit import STOCK

REFERENCE = STOCK.rules.reference
RULE_ID = re.compile(r"(?!table\.)[a-z]+\.(?!toml$|py$)[a-z][a-z0-9-]+")


def ids_in(paths):
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_bytes())))
    texts = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    return {text for text in texts if RULE_ID.fullmatch(text)}


def test_every_rule_that_the_source_cites_is_in_the_reference():
    # These name places in a file, such as "budget.points", and cite no rule.
    sources = [path for path in Path(centurion.__file__).parent.rglob("*.py") if path.stem not in ("checks", "audit")]
    assert len(ids_in(sources)) > 80 and ids_in(sources) - set(REFERENCE) == set()


def test_the_reference_holds_just_the_rules_that_tests_name():
    tests = [path for path in Path(__file__).parent.glob("test_*.py") if path.name != "test_scenario_files.py"]
    entries = {rule for rule in REFERENCE if RULE_ID.fullmatch(rule)}
    assert ids_in(tests) ^ entries <= {"core.scale", "ruling.misplaced-text"}


def test_no_ruling_passes_for_the_books_and_each_house_ruling_has_a_reason():
    rulings = [entry for rule, entry in REFERENCE.items() if rule.startswith(("ruling.", "house."))]
    assert {entry.origin for entry in rulings} <= {"ruling", "stand-in"}
    assert all(REFERENCE[rule].source for rule in REFERENCE if rule.startswith("house."))


def test_each_option_has_its_default_first():
    assert {option.name: list(option.values) for option in OPTIONS} == {
        "leadership": ["fixed", "rolled"],
        "gunnery": ["no", "yes"],
        "straight_hexes_carry": ["no", "yes"],
        "laser_skips_gaps": ["no", "yes"],
        "remove_squad_at_five": ["no", "yes"],
    }
