"""The example game, installed as a package of its own, against the common suite and the commands."""

import json
import re

from tests.example.conftest import ROOT

RUN_COMMANDS = """
import json, sys
from holotable.cli.main import app
for words in json.loads(sys.argv[1]):
    assert not app(words, standalone_mode=False), words
"""


def output_of(process):
    output = process.communicate()[0]
    assert process.returncode == 0, output
    return output


def test_the_product_does_not_name_it():
    sources = [*(ROOT / "src").rglob("*.py"), *(ROOT / "web/src").rglob("*.*"), ROOT / "pyproject.toml"]
    assert [path for path in sources if b"beacons" in path.read_bytes().lower()] == []


def test_it_passes_the_common_suite(python):
    words = ["-m", "pytest", "tests/suite", "-q", "-p", "no:cacheprovider"]
    run = python(*words, HOLOTABLE_TEST_GAME="beacons", HOLOTABLE_TEST_MODULES="tests.example")
    assert re.fullmatch(r"\d+ passed in .*", output_of(run).splitlines()[-1])


def test_the_commands_take_it(python, installed, tmp_path):
    commands = {
        "beacons/the-ridge": ["scenarios"],
        "among rocks needs 1 more": ["rules", "beacons"],
        "North hides its beacon.": ["demo", "beacons"],
        "'The Ridge' for Beacons": ["check", str(installed / "beacons/data/scenarios/the-ridge.toml")],
        " of 4, ": ["simulate", "beacons/the-ridge", "--games", "4", "--jobs", "1"],
    }
    output = output_of(python("-c", RUN_COMMANDS, json.dumps(list(commands.values()))))
    assert [words for words in commands if words not in output] == []
    assert "It is at" not in output
