"""A scenario file with a mistake in it is refused, with the place and the cause."""

import pytest

from holotable import BadFile
from holotable.engine.catalog import edition_from_text
from tests.games.human_interface.kit import STOCK

TEXT = (STOCK.rules.data / "scenarios" / "night-shift.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        (
            'tile = "small-room", at = "A6"',
            'tile = "small-rom", at = "A6"',
            "areas[0].tile: There is no tile 'small-rom'. Did you mean 'small-room'?",
        ),
        ('at = "A6"', 'at = "B6"', "areas[1].at: It overlaps Loading dock at D7."),
        ('at = "A6"', 'at = "6A"', "areas[0].at: '6A' is no square."),
        ('"C7 east"', '"B7 east"', "doors[0].edge: All of it must lie in a wall between two tiles."),
        ('"C7 east"', '"C7"', "doors[0].edge: Give a square and its side"),
        (
            'profile = "len-ka"',
            'profile = "lenka"',
            "forces[0].roster[0].profile: There is no profile 'lenka'. Did you mean 'len-ka'?",
        ),
        ("start = [", 'start = ["B6", "B6", ', "forces[0].start: B6 is taken already"),
        ('exits = ["S6"', 'exits = ["A1"', "exits[0]: A1 is on no tile."),
        ('of = ["mail"', 'of = ["male"', "goals[0].if[0].of.of: There is no objective 'male'."),
        ('side = "squad"', 'side = "Squad"', "forces[0].side: Expected a short id, in lower-case letters"),
        ('breach = "on"', 'breach = "yes"', "options.breach: There is no breach setting 'yes'."),
        (
            'colour = "orange", at',
            'colour = "green", at',
            "terminals: There is more than one Security Terminal of the colour 'green'.",
        ),
    ],
)
def test_a_mistake_is_named(right, wrong, message):
    assert right in TEXT
    with pytest.raises(BadFile) as refusal:
        edition_from_text("mine.toml", TEXT.replace(right, wrong, 1), {})
    assert f"mine.toml: {message}" in str(refusal.value)
