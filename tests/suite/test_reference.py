"""Each game's rules reference against the code that cites it."""

import ast
import inspect
import re
from pathlib import Path

import pytest

from holotable.engine.catalog import ruleset
from tests.suite import kit

RULE_ID = re.compile(r"[a-z]+\.[a-z][a-z0-9-]+")
PLACING = ("Fault", "known", "unique", "within")

every_game = pytest.mark.parametrize("game", kit.GAMES)


def strings_in(folder):
    """But for the places in a file that a fault names, which look like rule ids."""
    nodes = [node for path in folder.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))]
    places = {node.args[0] for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) in PLACING}
    return {node.value for node in nodes if isinstance(node, ast.Constant) and node not in places}


@every_game
def test_every_rule_that_the_source_cites_is_in_the_reference(game):
    texts = strings_in(Path(inspect.getfile(type(ruleset(game)))).parent)
    cited = {text for text in texts if isinstance(text, str) and RULE_ID.fullmatch(text)}
    reference = ruleset(game).reference
    # Or else the search has missed the source.
    assert len(cited) > min(50, len(reference) // 3)
    topics = {rule.partition(".")[0] for rule in reference}
    assert {rule for rule in cited if rule.partition(".")[0] in topics} - set(reference) == set()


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
