"""The rules reference against the code that cites it."""

import ast
import re
from pathlib import Path

import pytest

from holotable.games import night_of_man
from holotable.games.night_of_man.scenario import OPTIONS
from tests.games.night_of_man.kit import STOCK

REFERENCE = STOCK.rules.reference
RULE_ID = re.compile(r"[a-z]+\.[a-z][a-z0-9-]+")


def strings_in(folder):
    trees = [ast.parse(path.read_bytes()) for path in folder.rglob("*.py")]
    return {node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)}


def test_every_rule_that_the_source_cites_is_in_the_reference():
    texts = strings_in(Path(night_of_man.__file__).parent)
    cited = {text for text in texts if isinstance(text, str) and RULE_ID.fullmatch(text)}
    assert len(cited) > 100
    assert {rule for rule in cited if not rule.endswith(".toml")} - set(REFERENCE) == set()


@pytest.mark.parametrize("rule", ["reserve.far", "reserve.near", "action.rally", "action.rally-2", "action.bloodlust"])
def test_so_is_every_rule_whose_id_the_source_puts_together(rule):
    assert rule in REFERENCE


def test_every_house_ruling_has_a_reason_and_a_test():
    house = {rule for rule in REFERENCE if rule.startswith("house.")}
    assert house - strings_in(Path(__file__).parent) == set()
    assert all(REFERENCE[rule].source and REFERENCE[rule].origin != "rulebook" for rule in house)


def test_no_ruling_passes_for_the_books():
    assert {REFERENCE[rule].origin for rule in REFERENCE if rule.startswith("ruling.")} <= {"ruling", "stand-in"}


def test_the_seven_options_have_their_default_first():
    assert {option.name: list(option.values) for option in OPTIONS} == {
        "shuffle": ["random", "stacked"],
        "los_corners": ["lenient", "strict"],
        "flank_arc": ["outside-front", "rear-only"],
        "retreat": ["fallback", "direct"],
        "opfire_stop": ["any-hit", "effect"],
        "assault_plus": ["attack", "both"],
        "spider_rally": ["uses-action", "free"],
    }
