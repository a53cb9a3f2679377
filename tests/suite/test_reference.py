"""Each game's rules reference against the code that cites it."""

import ast
import inspect
import re
from pathlib import Path

import pytest

from holotable.engine.catalog import ruleset
from tests.suite import kit

RULE_ID = re.compile(r"[a-z]+\.[a-z][a-z0-9-]+")

every_game = pytest.mark.parametrize("game", kit.GAMES)


def strings_in(folder):
    trees = [ast.parse(path.read_bytes()) for path in folder.rglob("*.py")]
    return {node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)}


@every_game
def test_every_rule_that_the_source_cites_is_in_the_reference(game):
    texts = strings_in(Path(inspect.getfile(type(ruleset(game)))).parent)
    cited = {text for text in texts if isinstance(text, str) and RULE_ID.fullmatch(text)}
    assert len(cited) > 50
    assert {rule for rule in cited if not rule.endswith(".toml")} - set(ruleset(game).reference) == set()


@every_game
def test_every_house_ruling_has_a_reason_and_a_test(game):
    reference = ruleset(game).reference
    house = {rule for rule in reference if rule.startswith("house.")}
    assert house - strings_in(Path(kit.own(game, "twins").__file__).parent) == set()
    assert all(reference[rule].source and reference[rule].origin not in ("rulebook", "faq") for rule in house)


@every_game
def test_no_ruling_passes_for_the_books(game):
    origins = {rule.origin for rule in ruleset(game).reference.values() if rule.id.startswith("ruling.")}
    assert origins <= {"ruling", "stand-in"}
