"""Attacks on Networks, infection and purging."""

import pytest

from tests.games.human_interface.kit import altered, cyber, duel

WIN, LOSE = (10, 2), (2, 9)
INVADE = ("invade", "field babylon")
WORMS = {"offensive_defends": "yes"}


def crowded(hand, sr):
    return cyber(hand, sr).install("squad", "opfor:migraine", "styx", "whisper", "tripwire")


@pytest.mark.rule("example.backdoor", "battle.order", "battle.discard", "ruling.remote-network", "ruling.survivors")
def test_rootkit_hunter_ties_with_backdoor_and_stays():
    scene = duel("backdoor darkmoon", 7, "rootkit-hunter", 7).deal(8, 6)
    scene.begin("invade", "field backdoor darkmoon", "field rootkit-hunter", "boost 2")
    assert not [cue for cue in scene.cues("battle") if cue.card]
    scene.play("boost 2")
    assert [f"{seat} {kind}" for seat, kind, _ in scene.asked[1:]] == [
        "squad commit",
        "rivals defence",
        "squad boost",
        "rivals boost",
    ]
    assert (scene.totals, scene.squad.sr, scene.rivals.sr) == ([14, 14], 0, 0)
    assert (len(scene.squad.library.discards), scene.network("rivals")[0]) == (2, "ROOTKIT-HUNTER")


@pytest.mark.rule("ruling.worm-defence", "cyber.roles", "example.code-yellow")
def test_by_default_only_defensive_programs_defend():
    scene = duel("babylon", 4, "code-yellow titan gatekeeper watchdog", 9).play(*INVADE)
    assert scene.offered("field") == {"titan", "gatekeeper", "watchdog"}


@pytest.mark.rule(
    "example.code-yellow", "example.babylon", "net.layers", "net.continue", "net.infect", "net.infect-harm"
)
def test_babylon_beats_two_layers_and_infects():
    scene = duel("babylon poseidon", 10, "code-yellow", 7, rivals="agent X12 role=hacker; officer X11", options=WORMS)
    scene.install("rivals", "rootkit-hunter").deal(6, 3, 5, 4)
    scene.play("invade", "field babylon poseidon", "field code-yellow", "boost 0", "boost 2")
    assert (scene.totals, scene.rivals.library.discards) == ([11, 9], ["code-yellow"])
    scene.play("defend", "continue poseidon", "field slot-1", "boost 1")
    assert (scene.totals[2:], scene.squad.sr, scene.rivals.sr) == ([11, 10], 0, 0)
    assert (scene.network("rivals")[0], scene.squad.library.discards) == ("BABYLON", ["poseidon"])
    assert [(scene[model].wounds, scene[model].shock) for model in ("agent-a", "officer-a")] == [(4, 1), (5, 1)]


@pytest.mark.rule("net.continue")
@pytest.mark.parametrize(("sr", "keys"), [(6, ()), (7, ("stop",))])
def test_an_attacker_that_does_not_pay_for_the_next_layer_loses_its_cards(sr, keys):
    scene = duel("babylon", sr, "watchdog watchdog", 2).deal(*WIN)
    scene.play(*INVADE, "field watchdog", "boost 0", "boost 0", "defend", *keys)
    assert (scene.squad.library.discards, scene.network("rivals")[0]) == (["babylon"], None)


@pytest.mark.rule("battle.bare", "net.no-late-defence")
@pytest.mark.parametrize(("cards", "slot"), [((2, 5), None), ((3, 5), "BABYLON")])
def test_a_defender_that_fields_nothing_has_only_its_card_and_no_second_chance(cards, slot):
    scene = duel("babylon", 4, "titan", 9).deal(*cards).play(*INVADE, "decline")
    assert (scene.bonuses, scene.network("rivals")[0], scene.kind) == ([3, 0], slot, "cyber")
    assert scene.kinds == ["cyber", "commit", "defence"]


@pytest.mark.rule("battle.bare", "battle.total")
def test_the_hackers_gear_counts_with_a_program_or_without():
    bonus = {"when": "always", "effects": [{"do": "mod", "what": "strength", "n": 1}]}
    decks = altered("equipment", "netsec-one", abilities=[bonus])
    scene = duel("babylon", 4, rivals="agent X12 role=hacker kit=netsec-one", components=decks)
    assert scene.play(*INVADE).bonuses == [6 + 1 - 3, 1]


@pytest.mark.rule("ruling.last-layer", "ruling.battle-adrenaline")
def test_with_no_further_layer_infection_follows_with_no_draw_payment_or_adrenaline():
    scene = duel("babylon", 7, "watchdog titan", 1).deal(*WIN).play(*INVADE, "field watchdog", "boost 0", "decline")
    assert (scene.network("rivals")[0], scene.chance.dealt, scene.squad.sr) == ("BABYLON", 2, 3)
    assert len(scene["len-ka"].adrenaline) == 1


@pytest.mark.rule("net.full")
def test_a_full_network_loses_its_owners_program_in_the_highest_slot():
    scene = duel("babylon", 4).install("rivals", "migraine", "beacon", "blackout", "squad:styx").deal(*WIN)
    assert scene.play(*INVADE, "decline").network("rivals") == ["migraine", "beacon", "BABYLON", "STYX"]


@pytest.mark.rule("net.full", "net.infect")
def test_a_network_with_a_free_slot_loses_nothing():
    scene = duel("babylon", 4).install("rivals", "migraine", "beacon", "blackout").deal(*WIN)
    assert scene.play(*INVADE, "decline").network("rivals") == ["migraine", "beacon", "blackout", "BABYLON"]


@pytest.mark.rule("ruling.infection", "ruling.main-hacker")
def test_a_fifth_infection_does_its_harm_to_the_conscious_and_connected_and_is_discarded():
    scene = duel("babylon", 4, "titan", rivals="agent X12 role=hacker down; officer X11; tanken X10 disconnected")
    scene.install("rivals", "squad:styx", "squad:styx", "squad:styx", "squad:whisper").deal(*WIN).play(*INVADE)
    assert (scene.squad.library.discards, scene.bonuses) == (["babylon"], [3, 0])
    assert [scene[model].shock for model in ("agent-a", "officer-a", "tanken-a")] == [0, 1, 0]


@pytest.mark.rule("net.purge", "ruling.purge", "ruling.remote-network")
@pytest.mark.parametrize(("cards", "slots"), [((6, 5), ["LARRYS-WALL", None]), ((5, 5), ["MIGRAINE", None])])
def test_a_defensive_program_purges_an_infection_which_wins_ties(cards, slots):
    scene = cyber("larrys-wall styx", 4).install("squad", "opfor:migraine").deal(*cards).play("purge slot-1")
    assert scene.keys == ["field larrys-wall"]
    assert (scene.play("field larrys-wall").network()[:2], scene.bonuses) == (slots, [5, 5])


@pytest.mark.rule("net.purge")
@pytest.mark.parametrize(("cards", "first"), [(WIN, "LARRYS-WALL"), (LOSE, "MIGRAINE")])
def test_purging_a_full_network_from_hand_first_costs_a_program_win_or_lose(cards, first):
    scene = crowded("larrys-wall", 4).deal(*cards).play("purge slot-1", "field larrys-wall")
    assert (scene.keys, scene.chance.dealt) == (["remove slot-2", "remove slot-3", "remove slot-4"], 0)
    assert scene.play("remove slot-3").network() == [first, "styx", None, "tripwire"]


@pytest.mark.rule("net.purge")
def test_an_installed_program_needs_no_space_to_purge():
    scene = crowded("", 1).deal(*WIN).play("purge slot-1", "field slot-4")
    assert scene.network() == [None, "styx", "whisper", "TRIPWIRE"]


@pytest.mark.rule("house.purge-room")
def test_a_network_with_nothing_but_infections_may_still_be_purged_from_hand():
    scene = cyber("larrys-wall", 4).install("squad", "opfor:migraine", *["opfor:code-yellow"] * 3).deal(*WIN)
    assert scene.play("purge slot-1", "field larrys-wall").network() == ["LARRYS-WALL", *["CODE-YELLOW"] * 3]


@pytest.mark.rule("battle.total", "ruling.purge")
def test_an_infection_adds_its_own_text_against_a_purge():
    text = {"when": "always", "effects": [{"do": "mod", "what": "strength", "n": 2}]}
    scene = cyber("larrys-wall", 4, components=altered("programs", "migraine", abilities=[text]))
    assert scene.install("squad", "opfor:migraine").play("purge slot-1", "field larrys-wall").bonuses == [5, 5 + 2]


@pytest.mark.rule("ruling.purge")
def test_an_infected_network_may_still_defend_from_hand():
    scene = duel("babylon", 4, "titan", 6).install("rivals", "squad:styx").deal(*LOSE).play(*INVADE, "field titan")
    assert scene.network("rivals")[:2] == ["STYX", "TITAN"]
