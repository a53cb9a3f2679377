import re

import pytest

import holotable
from holotable.engine import files
from holotable.games.human_interface.effects import Ability
from holotable.games.human_interface.screen.card_text import sentence


@pytest.fixture(scope="module")
def scenery():
    game = holotable.new("human-interface/night-shift", seed=1)
    return game.rules.scenery(game.edition.world)


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("kruger-r7", "Laser Sight. +2 attack at range."),
        (
            "archer-ar15",
            "Rapid Reload. After attacking at range, once a turn: "
            "attack again with the same weapon at \N{MINUS SIGN}2 damage.",
        ),
        ("baseball-bat", "On a hit: the victim passes a Physical test or is stunned."),
        ("medkit", "In its activation, for a charge: the user or an adjacent friend, if conscious, heals 2 Wounds."),
        ("keyhole", "Look at 1 hidden program for each SR paid."),
        ("eyes-everywhere", "When hit, discard this: get +1 armour and lose the Reacted token."),
        ("open-bandwidth", "Each team gets +2 SR a turn."),
        ("smoke", "Every model gets +1 TAC for the rest of the mission."),
        ("lockdown", "Lock every closed door."),
        ("not-a-scratch", "At the mission's end, with no members crippled: gain 3 victory points."),
        ("routine-patrol", "No effect."),
    ],
)
def test_a_card_reads_as_plain_english(scenery, card, text):
    assert scenery.faces[card].text == text


def test_no_text_shows_the_vocabulary_of_the_data(scenery):
    skills = [face for sheet in scenery.sheets.values() for face in sheet.skills]
    for face in [*scenery.faces.values(), *skills]:
        assert not re.search(r"[@~\[_]|\bmod\b|[a-z]-[a-z]|  |None", face.text), face.name


def test_a_card_that_a_user_makes_up_is_worded_too():
    made_up = {
        "when": "hit",
        "if": ["close", "drone"],
        "cost": {"adrenaline": 1, "sr": 2, "once": "mission"},
        "effects": [{"do": "wound", "n": 2}, {"do": "status", "what": "stunned"}],
        "target": "victim",
    }
    assert sentence(files.convert(made_up, Ability)) == (
        "On a hit in close combat, against a drone, for 1 Adrenaline and 2 SR, once a mission: "
        "the victim takes 2 Wounds through any armour and is stunned."
    )


def test_only_the_rulebook_s_own_values_are_shown_as_official(scenery):
    assert [value.official for value in scenery.sheets["len-ka"].healthy] == [False, False, True, False]
    assert [(value.value, value.official) for value in scenery.faces["kruger-r7"].values] == [
        ("5", True),
        ("4", True),
        ("4", False),
        ("8", False),
    ]
