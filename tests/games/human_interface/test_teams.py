"""Building a skirmish team, and the limits on any model's kit."""

import pytest

import holotable
from holotable.engine.errors import Fault
from holotable.games.human_interface import teams
from tests.games.human_interface.kit import altered, edition

CORE = "morgan= len-ka="
RIVALS = "officer= agent:hacker="


def verdict(team, side=0):
    """The rule that refuses a team, or None. The first side is the Borg Squad and the second Black Site."""
    game = holotable.new("human-interface/hostile-takeover")
    if side:
        game.play(game.decision.choices[0])
    try:
        game.play(f"team {team}")
    except holotable.IllegalChoice as refusal:
        return refusal.rule
    return None


@pytest.mark.rule("team.faction")
def test_a_team_takes_no_model_of_the_other_faction():
    assert (verdict(f"{CORE} u-bolt="), verdict(f"{CORE} orphan=")) == (None, "team.faction")


@pytest.mark.rule("team.class-caps")
@pytest.mark.parametrize(
    ("team", "is_legal"),
    [
        (RIVALS, True),
        ("agent:hacker=", False),
        ("officer=", False),
        (f"{RIVALS} officer=", False),
        (f"{RIVALS} agent:hacker=", True),
        (f"{RIVALS} agent:hacker= agent:hacker=", False),
        (f"{RIVALS} agent:ronin= agent:ronin= orphan= orphan=", True),
        (f"{RIVALS} agent:ronin= agent:ronin= agent:ronin=", False),
        (f"{RIVALS} orphan= orphan= orphan=", False),
    ],
)
def test_a_team_has_one_leader_one_or_two_hackers_and_up_to_two_of_each_other_class(team, is_legal):
    assert verdict(team, 1) == (None if is_legal else "team.class-caps")


@pytest.mark.rule("team.drones", "ruling.team-count")
def test_a_team_has_2_drones_heavy_ones_included_and_only_1_foreign():
    assert (verdict(f"{RIVALS} tanken= kamakiri=", 1), verdict(f"{CORE} tanken=")) == (None, None)
    assert verdict(f"{RIVALS} tanken= shapu= kamakiri=", 1) == verdict(f"{CORE} tanken= shapu=") == "team.drones"


@pytest.mark.rule("team.mercenaries", "ruling.team-count")
def test_each_2_faction_models_allow_a_mercenary_rounding_down():
    assert verdict(f"{CORE} karo=") is verdict(f"{CORE} u-bolt= bombshell= karo= andrea=") is None
    assert verdict(f"{CORE} u-bolt= karo= andrea=") == "team.mercenaries"


@pytest.mark.rule("ruling.team-count")
def test_two_classes_count_against_both_caps_and_a_named_character_comes_once():
    assert verdict("master-form=", 1) is None
    assert verdict(f"{RIVALS} orphan= orphan= hyena=", 1) == "team.class-caps"
    assert verdict(f"{RIVALS} agent:ronin= agent:ronin= hyena=", 1) == "team.class-caps"
    assert verdict(f"{CORE} u-bolt= u-bolt=") == "ruling.team-count"


@pytest.mark.rule("team.budget")
def test_models_and_kit_come_out_of_160_points():
    assert verdict("morgan len-ka bombshell u-bolt=archer-ar15,matsushita-labs-velociraptor,marksman,brawler") is None
    assert (
        verdict("morgan len-ka bombshell u-bolt=archer-ar15,matsushita-labs-velociraptor,marksman,anchor")
        == "team.budget"
    )


@pytest.mark.rule("team.class-use")
@pytest.mark.parametrize(
    "team", ["morgan=bolt-gun len-ka", "morgan=field-deck len-ka", "morgan len-ka=field-deck,netsec-one"]
)
def test_heavy_weapons_and_decks_are_for_their_classes_and_a_deck_comes_singly(team):
    assert (verdict(team), verdict(f"{CORE} the-can=bolt-gun")) == ("team.class-use", None)


@pytest.mark.rule("equip.slots", "equip.chips")
def test_a_character_holds_4_items_and_2_chips_and_opfor_2_items():
    four = "bayonet,medkit,kruger-r7,damper-patch"
    assert verdict(f"morgan={four},runner,evasion len-ka") is None
    assert verdict(f"morgan={four},frag-grenade len-ka") == "equip.slots"
    assert verdict("morgan=runner,evasion,anchor len-ka") == "equip.chips"
    with pytest.raises(Fault, match="room for 2 equipment cards"):
        edition("morgan A1", opfor="agent D1 kit=bayonet,medkit,kruger-r7")


@pytest.mark.rule("team.campaign")
def test_a_missions_roster_needs_no_leader_and_may_have_three_ronin():
    made = edition("bombshell A1; karo A2; hyena A3")
    assert list(made.rules.start(made.world).models) == ["bombshell", "karo", "hyena"]


@pytest.mark.rule("team.class-caps")
@pytest.mark.parametrize(("uberboys", "rule"), [(2, None), (3, "team.class-caps")])
def test_a_team_has_up_to_two_uberboys(uberboys, rule):
    ready = [{"name": "Pair", "members": ["morgan", "len-ka"]}]
    force = {"roster": [], "budget": 999, "ready": ready, "start": [f"A{row}" for row in range(1, 9)]}
    brutes = altered("profiles", "the-can", unique=False)
    world = edition("", rivals="agent X1", force=force, components=brutes).world
    assert getattr(teams.parse(world, "squad", CORE + " the-can=" * uberboys), "rule", None) == rule
