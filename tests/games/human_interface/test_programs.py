"""Step 4 outside battles: the hand, the Network, Sniffers and SR boosters."""

import pytest

from tests.games.human_interface.kit import cyber, duel

BLANKS = {"blanks": "on"}


def told(scene, side="squad"):
    return [event.text for event in scene.game.events(side) if event.to]


@pytest.mark.rule("cyber.refill")
@pytest.mark.parametrize(("deck", "limit"), [("netsec-one", 5), ("field-deck", 6)])
def test_the_hacker_discards_at_will_and_then_draws_up_to_5_plus_bonuses(deck, limit):
    scene = cyber("styx sledge whisper", 0, f"len-ka A1 kit={deck}", phase="refill").play("discard sledge")
    assert scene.hand() == ["styx", "whisper"]
    scene.play("done")
    assert (len(scene.hand()), scene.squad.library.discards) == (limit, ["sledge"])


@pytest.mark.rule("ruling.hand")
@pytest.mark.parametrize(("option", "held"), [("no", 5), ("yes", 2)])
def test_installed_programs_count_towards_the_hand_only_by_option(option, held):
    scene = cyber("", 0, phase="refill", options={"hand_counts_installed": option})
    assert len(scene.install("squad", "styx+vector", "tripwire").play().hand()) == held


@pytest.mark.rule("example.install", "cyber.install", "cyber.background")
def test_larrys_wall_is_installed_face_down_for_4_and_later_defends_for_nothing():
    scene = duel("larrys-wall", 4, "code-yellow", 2).install("squad", "styx").play("install larrys-wall")
    assert (scene.network(), scene.squad.sr) == (["styx", "larrys-wall", None, None], 0)
    scene.deal(2, 9).play("invade", "field code-yellow", "field slot-2")
    assert (scene.network()[:2], scene.squad.sr) == (["styx", "LARRYS-WALL"], 0)


@pytest.mark.rule("cyber.background")
def test_installed_programs_cost_nothing_from_turn_to_turn():
    assert cyber("", 0, phase="startup").install("squad", "babylon+vector").play().squad.sr == 1 + 2 + 2


@pytest.mark.rule("cyber.install", "cyber.slots", "cyber.repeat")
def test_a_network_has_4_slots_and_a_booster_shares_one():
    scene = cyber("styx styx styx tripwire tripwire vector darkmoon", 9)
    scene.play("install styx vector", "install styx", "install tripwire", "install styx")
    assert (scene.squad.sr, scene.offered("install")) == (9 - 3 - 1 - 1 - 1, set())
    assert scene.offered("attach") == {f"darkmoon slot-{slot}" for slot in (2, 3, 4)}
    assert scene.play("attach darkmoon slot-3").network() == ["styx+vector", "styx", "tripwire+darkmoon", "styx"]


@pytest.mark.rule("cyber.install")
def test_nothing_is_installed_that_cannot_be_paid_for():
    assert cyber("styx vector darkmoon backdoor", 2).offered("install") == {"styx", "styx darkmoon"}


@pytest.mark.rule("cyber.install-infected", "ruling.purge")
def test_an_infected_network_takes_no_installs_and_its_infection_cannot_be_removed():
    scene = cyber("tripwire vector", 9).install("squad", "opfor:beacon", "styx")
    assert (scene.offered("install") | scene.offered("attach"), scene.offered("remove")) == (set(), {"slot-2"})


@pytest.mark.rule("cyber.remove")
def test_a_removed_program_takes_its_booster_along():
    scene = cyber("", 0).install("squad", "styx+vector").play("remove slot-1")
    assert (scene.network(), sorted(scene.squad.library.discards)) == ([None] * 4, ["styx", "vector"])


@pytest.mark.rule("cyber.need-hacker")
def test_the_step_may_always_be_skipped():
    assert cyber("styx", 5).play("pass").state.phase == "first-doors"


@pytest.mark.rule("cyber.alternate", "ruling.pass")
def test_sides_take_one_action_each_until_both_pass_in_turn():
    scene = duel("styx styx", 1, "watchdog", 1).play("install styx", "pass", "remove slot-1", "install watchdog")
    scene.play("pass", "pass")
    assert [seat for seat, _, _ in scene.asked] == ["squad", "rivals"] * 3
    assert scene.state.phase == "first-doors"


@pytest.mark.rule("cyber.sniffer")
def test_a_sniffer_shows_one_card_for_each_sr_and_is_discarded():
    scene = duel("keyhole", 4, terminals=["green B1"]).install("rivals", "titan").deal("lattice", "audit")
    scene.play("sniff keyhole", "peek network slot-1", "peek green", "peek deck", "done")
    assert (told(scene), told(scene, "rivals")) == (["It is Titan.", "It is Lattice.", "It is Audit."], [])
    assert (scene.squad.sr, scene.squad.library.discards) == (1, ["keyhole"])


@pytest.mark.rule("cyber.sniffer")
def test_a_sniffer_stops_with_the_last_sr():
    scene = cyber("keyhole", 2).play("sniff keyhole", "peek deck", "peek deck")
    assert (scene.kind, scene.squad.sr, len(told(scene))) == ("cyber", 0, 2)


@pytest.mark.rule("house.open-information")
def test_a_sniffed_card_is_the_next_drawn_and_is_followed_until_any_card_leaves_face_down():
    scene = duel("keyhole", 1, rival_sr=9).deal("audit", 6, 4).play("sniff keyhole", "peek deck").until("cyber")
    assert [program.card for program in scene.rivals.hand if program.seen_by] == ["audit"]
    scene.until(kind="cyber").play(*(["pass"] if scene.seat == "squad" else []))
    scene.play(next(key for key in scene.keys if key.startswith("install")))
    assert not any(program.seen_by for program in scene.rivals.hand)


@pytest.mark.rule("cyber.sr-booster")
def test_cache_dump_pays_2_and_is_discarded():
    scene = cyber("cache-dump", 0).play("run cache-dump")
    assert (scene.squad.sr, scene.squad.library.discards, scene.network()[0]) == (2, ["cache-dump"], None)


@pytest.mark.rule("ruling.sr-booster")
def test_botnet_pays_on_installation_and_once_in_each_later_turn_for_its_running_cost():
    scene = cyber("botnet", 3).play("run botnet")
    assert (scene.squad.sr, scene.network()[0], scene.offered("run")) == (3, "BOTNET", set())
    scene.until("startup").until(kind="cyber").play("run slot-1")
    assert (scene.squad.sr, "run slot-1" in scene.keys) == (5 - 1 + 3, False)


@pytest.mark.rule("adv.stored-sr", "ruling.pay-per-battle")
def test_a_face_down_program_banks_2_sr_for_its_own_boost_in_a_later_turn():
    assert not cyber("", 5).install("squad", "styx").offered("bank")
    scene = cyber("", 5, options={"stored_sr": "on"}).install("squad", "styx").play("bank slot-1", "bank slot-1")
    assert (scene.squad.sr, scene.offered("bank")) == (3, set())
    scene.until("startup").until(kind="cyber").play("hack green", "field slot-1")
    assert scene.offered("boost") == {"0", "1", "2"}
    assert (scene.play("boost 2").squad.sr, scene.bonuses[0]) == (5 - 1, 2 + 1 + 2)


@pytest.mark.rule("adv.stored-sr")
def test_a_face_up_program_banks_nothing():
    assert not cyber("", 5, options={"stored_sr": "on"}).install("squad", "squad:styx").offered("bank")


@pytest.mark.rule("adv.blanks")
def test_blanks_add_2_to_each_deck_and_to_the_hand_and_are_never_discarded():
    scene = duel("blank", 0, phase="refill", options=BLANKS)
    assert (scene.rivals.library.pile.count("blank"), scene.keys) == (2, ["done"])
    assert len(scene.play("done").hand()) == 7
    assert "blanks" not in cyber("", 0).game.edition.setup.options
    assert "blank" not in duel("", 0).squad.library.pile


@pytest.mark.rule("ruling.blanks", "adv.blanks")
def test_a_blank_installs_free_defends_as_nothing_and_rests_in_hand_for_the_turn():
    scene = duel("blank", 0, "code-yellow", 2, options=BLANKS).play("install blank").deal(2, 9)
    scene.play("invade", "field code-yellow", "field slot-1")
    assert (scene.bonuses, scene.hand(), scene.offered("install")) == ([4 - 3, 0], ["blank"], set())
