"""What the common suite cannot see of the rules reference and the options."""

import pytest

from holotable.games.night_of_man.options import OPTIONS
from tests.games.night_of_man.kit import STOCK


@pytest.mark.parametrize("rule", ["reserve.far", "reserve.near", "action.rally", "action.rally-2", "action.bloodlust"])
def test_the_reference_has_every_rule_whose_id_the_source_puts_together(rule):
    assert rule in STOCK.rules.reference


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
