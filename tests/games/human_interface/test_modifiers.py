"""Every card whose effect is a lasting modifier, measured in play against the same position without it."""

from functools import cache

import pytest

from holotable.games.human_interface import incidents
from tests.games.human_interface.kit import STOCK, TWO_ROOMS, cyber, position

HIT, MISS = (10, 1), (1, 10)
GUN = "nakamura-hotoke"
SHOOTING = dict.fromkeys(("near", "far", "aimed", "fast"), 1)


def measured(model="agent", kit="", gun=GUN, card=None):
    """What a Character's sums come to, with this kit or with this card in force."""
    me = model if STOCK.world.profiles[model].unique else f"{model}-a"

    def scene(enemy="D1", marks="", **setting):
        role = "role=hacker" if model == "agent" else ""
        made = position(
            f"{model} A1 {role} wounds=20 kit={gun},{kit} {marks}", opfor=f"agent {enemy} reacted wounds=20", **setting
        )
        if card:
            list(incidents.reveal(made.deal(card[1]).table, card[0], made[me]))
        return made

    def attack(key, enemy="D1"):
        return scene(enemy).deal(*HIT, 7).play(f"{key} agent-1")

    def defence(key, enemy="D1"):
        return scene(enemy, phase="opfor").deal(*MISS).play(key)

    def wounds(place):
        return 20 - scene("D1 kit=nakamura-gaku", "reacted", phase="opfor").deal(*HIT, place, *MISS).play()[me].wounds

    starting = scene("X12 stunned", phase="startup").until("cyber")
    return {
        "near": attack(f"attack {gun}").bonuses[0],
        "far": attack(f"attack {gun}", "I1").bonuses[0],
        "aimed": attack(f"aim {gun}").bonuses[0],
        "fast": defence(f"fast {gun}").bonuses[1],
        "close": attack("attack hands", "B1").bonuses[0],
        "close damage": 20 - attack("attack hands", "B1")["agent-1"].wounds,
        "dodge": defence("dodge").bonuses[1],
        "cover": defence("cover").bonuses[1],
        "instinct": defence("instinct").bonuses[1],
        "parry": defence("instinct", "B1").bonuses[1],
        "move": scene("X12").play("move").walk_east(),
        **{name: -wounds(place) for name, place in {"legs": 1, "arms": 5, "chest": 7, "head": 10}.items()},
        "sr": starting.squad.sr,
        "hand": len(starting.hand()),
        "opfor shot": defence("instinct").bonuses[0],
        "opfor defence": attack(f"attack {gun}").bonuses[1],
        "opfor move": len(scene("L1", "reacted", phase="opfor").deal(*MISS).play().path("agent-1").split()),
    }


usual = cache(measured)


def changes(**setting):
    return {name: value - usual()[name] for name, value in measured(**setting).items() if value != usual()[name]}


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("netsec-one", {"sr": 2}),
        ("amm-visor-v-3500", {"aimed": 1}),
        ("matsushita-labs-velociraptor", {"move": 1}),
        ("kagoma-cyberarm-type-ii", {"arms": 1}),
        ("kagoma-torso-v3-5", {"chest": 2}),
        ("ww-c-helmet", {"head": 2}),
        ("momuro-supporter", SHOOTING),
        ("luigino-roller-blades", {"move": 2}),
        ("vello-mekanik-joints", {"move": 1}),
        ("banelli-googles", {"fast": 1}),
        ("amm-combat-helmet", {"head": 2}),
        ("takeda-stimpack", {"instinct": 1, "parry": 1}),
        ("momuro-faceless", {"dodge": 1, "cover": 1, "instinct": 1}),
        ("field-deck", {"sr": 1, "hand": 1}),
        ("marksman", SHOOTING),
        ("brawler", {"close": 1}),
        ("evasion", {"dodge": 1}),
        ("snap-shot", {"fast": 1}),
        ("runner", {"move": 1}),
        ("co-processor", {"sr": 1}),
        ("anchor", {"sr": 1}),
        # A weapon's bonus goes only with that weapon.
        ("kruger-r7,bayonet", {}),
    ],
)
def test_gear_and_chips(card, expected):
    assert changes(kit=card) == expected


@pytest.mark.parametrize(
    ("gun", "expected"),
    [
        ("kruger-r7", dict.fromkeys(SHOOTING, 2)),
        ("stressmayer-sg4", SHOOTING),
        ("stressmayer-sg4-custom", SHOOTING),
        ("nakamura-kahaku", {"near": 1, "aimed": 1, "fast": 1}),
        ("stressmayer-sg3", {}),
    ],
)
def test_guns(gun, expected):
    assert changes(gun=gun) == expected


@pytest.mark.parametrize(("weapon", "bonus"), [("bayonet", 2), ("brugg-barret-razors-v2", 1), ("isetani-jokoto", 0)])
def test_blades(weapon, bonus):
    scene = position(f"agent A1 kit={weapon}", opfor="agent B1").deal(*MISS).play(f"attack {weapon} agent-1")
    assert scene.bonuses[0] == 5 + bonus


@pytest.mark.parametrize(
    ("model", "expected"),
    [
        ("u-bolt", {"cover": 5 + 3 + 1, "dodge": 5 + 3}),
        ("karo", {"fast": 6 - 3 + 1, "near": 6}),
        ("andrea", {"instinct": 6 + 1, "dodge": 6 + 3}),
        ("hyena", {"close damage": 4 + 1 - 4}),
        ("officer", {"dodge": 4 + 3 + 1, "cover": 4 + 3}),
        ("kamakiri", {"close damage": 5 + 2 - 4}),
        ("subject-zero", {"move": 4 + 1}),
        ("orphan", {"close": 5 + 1, "near": 5}),
    ],
)
def test_standard_skills(model, expected):
    assert expected.items() <= measured(model).items()


def test_bombshell_throws_and_the_can_forces_with_2_more():
    assert position("bombshell A1 kit=frag-grenade").play("throw frag-grenade", "at D1").bonuses == [6 + 2]
    setting = {
        "rooms": TWO_ROOMS,
        "doors": ["F3 east green"],
        "terminals": ["green A1"],
        "options": {"force_door": "on"},
    }
    assert position("the-can F3", **setting).play("force door-1").bonuses == [7 + 2]


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        (("responses", "routine-patrol"), {}),
        (("responses", "double-time"), {"opfor move": 2}),
        (("responses", "weapons-free"), {"opfor shot": 1}),
        (("responses", "dig-in"), {"opfor defence": 1}),
        (("responses", "signal-jamming"), {"sr": -2}),
        (("responses", "hollow-points"), dict.fromkeys(("legs", "arms", "chest", "head"), -1)),
        (("responses", "crossed-orders"), {"opfor move": -1, "opfor defence": -1}),
        (("collateral", "burst-main"), {"move": -1, "opfor move": -1}),
        (("collateral", "smoke"), dict.fromkeys(("dodge", "cover", "instinct", "fast", "opfor defence"), 1)),
        (("events", "all-quiet"), {}),
        (("events", "open-bandwidth"), {"sr": 2}),
        (("events", "lights-out"), dict.fromkeys((*SHOOTING, "opfor shot"), -1)),
    ],
    ids=str,
)
def test_cards_in_force(card, expected):
    assert changes(card=card) == expected


@pytest.mark.parametrize(("deck", "card", "change"), [("events", "packet-storm", -1), ("hidden", "access-codes", 1)])
def test_cards_that_change_a_teams_programs(deck, card, change):
    scene = cyber("babylon", 4).deal(card)
    list(incidents.reveal(scene.table, deck, scene["len-ka"]))
    assert scene.play("hack green", "field babylon").bonuses == [6 + change, 4]
