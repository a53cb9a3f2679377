import pytest

from tests.games.human_interface.kit import TWO_ROOMS, cyber, duel, position
from tests.games.human_interface.screen.looking import aids, ask, offer, preview, routes, terms
from tests.suite import kit

SCENARIOS = [each for each in kit.SCENARIOS if kit.game_of(each) == "human-interface"]


def why(scene, thing):
    kind, _, name = thing.partition(":")
    thing = f"square:{scene.table.floor.square(name)}" if kind == "square" else thing
    return ask(scene, ask="why", things=[thing]).refusal


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_choice_begins_an_offer_that_can_be_clicked(scenario):
    with kit.playing(scenario, 5) as game:
        for decision in kit.decisions(game, kit.eagerly(5)):
            offers = game.rules.aids(game.table, decision).offers
            assert all(each.on or each.listed or each.kind == "close" for each in offers)
            # Moves and steps are reached through the square that they end on, and teams through the builder.
            wanted = {choice.key for choice in decision.choices if choice.verb not in ("move", "drag", "step", "team")}
            assert wanted <= {each.choices[0] for each in offers}
            assert offers or decision.open


def test_first_move_squares_are_told_from_second_move_squares():
    found = routes(position("morgan A1"))
    assert [found[square].moves for square in ("B1", "E1", "F1", "G1")] == [1, 1, 2, 2]
    assert "H1" not in found


def test_squares_that_an_enemy_will_see_are_marked_through_a_door_that_the_route_opens():
    found = routes(position("morgan D3", opfor="agent J3", rooms=TWO_ROOMS, doors=["F3 east"]))
    assert not found["F3"].seen
    assert found["G3"].seen and "open door-1" in found["G3"].choices


def test_a_route_past_a_doorway_guard_says_so():
    found = routes(position("morgan E3", opfor="agent G4", rooms=TWO_ROOMS, doors=["F3 east wide open"]))
    assert not found["F3"].provokes
    assert found["H3"].provokes and "doorway attack" in found["H3"].detail


def test_an_attack_preview_has_both_totals_and_the_odds_of_the_table():
    scene = position("bombshell A1", opfor="agent D1", rooms=["A1 6x6 1"])
    plain, aimed = (preview(scene, f"{verb} kruger-r7 agent-1") for verb in ("attack", "aim"))
    assert terms(plain.sums[0]) == [("Physical", 6), ("Laser Sight", 2)]
    assert terms(plain.sums[1]) == [("Speed", 4), ("Dodge", 3), ("TAC", 1)]
    assert (plain.chance, aimed.chance) == pytest.approx((0.45, 0.84), abs=0.01)
    assert [(outcome.label, outcome.chance) for outcome in plain.outcomes] == [("Removed", pytest.approx(plain.chance))]
    assert [warning.rule for warning in plain.warnings] == ["act.attack-ends"]


def test_a_ticked_ability_changes_the_preview_and_nothing_else():
    scene = position("bombshell A1 adrenaline=steady-hands,hit-the-floor", opfor="agent D1", rooms=["A1 6x6 1"])
    shot = "attack kruger-r7 agent-1"
    assert [extra.name for extra in offer(scene, shot).extras] == ["Steady Hands"]
    assert preview(scene, shot, using=["steady-hands"]).chance == pytest.approx(0.66, abs=0.01)
    assert preview(scene, shot).chance == pytest.approx(0.45, abs=0.01)


def test_what_blocks_a_shot_is_named_and_placed():
    scene = position("bombshell E3", opfor="agent H3", rooms=TWO_ROOMS, doors=["F3 east"])
    barred = aids(scene).barred["agent-1"]
    assert barred.why.reason == "Bombshell cannot see Agent 1: door 1 is in the way."
    assert [scene.table.floor.names[square] for square in barred.blocker] == ["F3", "G3"]


def test_a_grenade_preview_warns_of_friends_in_the_blast():
    scene = position("u-bolt A1 kit=frag-grenade; morgan E2 activated", opfor="agent E1")
    found = preview(scene, "throw frag-grenade", "at E1")
    assert found.chance == pytest.approx(0.88, abs=0.01)
    assert found.warnings[0].text == "The blast would hit Morgan."


@pytest.mark.parametrize(("hacker", "chance"), [("A1", 0.49), ("E1", 0.78)])
def test_a_whole_hack_is_one_offer_with_its_cost_and_its_odds_against_any_guard(hacker, chance):
    scene = position(f"len-ka {hacker}", phase="cyber", hand="styx vector", sr=7, terminals=["green F1"])
    found = preview(scene, "hack green", "field styx vector", "boost 2")
    assert found.title == "Costs 5 of your 7 SR"
    assert found.chance == pytest.approx(chance, abs=0.01)


def test_a_purge_that_needs_a_slot_asks_for_it_before_the_boost():
    scene = cyber("larrys-wall", 6).install("squad", "opfor:migraine", "styx", "whisper", "tripwire")
    assert offer(scene, "purge slot-1", "field slot-4", "boost 2")
    scene.play(*offer(scene, "purge slot-1", "field larrys-wall").choices)
    assert scene.game.rules.prompt(scene.table, scene.game.decision).rule == "net.purge"
    assert scene.play(*offer(scene, "remove slot-2").choices).kind == "boost"


def test_a_click_that_does_nothing_is_explained():
    scene = position("morgan E3", rooms=["A1 6x12", "G1 6x6"], doors=["F3 east green"], terminals=["green A1"])
    assert why(scene, "square:H3").rule == "door.locked"
    assert why(scene, "square:A12").reason == "That is 9 steps away, too far for Morgan this turn."
    assert why(scene, "door:1").rule == "ruling.doorway"
    scene = position("len-ka A1", phase="cyber", hand="bulwark", sr=3, terminals=["green F1"])
    assert why(scene, "program:bulwark").reason == "Bulwark costs 6 SR, and you have 3."
    assert why(scene, "terminal:green").rule == "cyber.roles"


def test_the_forecast_is_what_opfor_then_do():
    rooms, doors = [*TWO_ROOMS, "M1 6x6"], ["F3 east", "L5 east"]
    scene = position("morgan A1", opfor="agent R1; tanken H6", rooms=rooms, doors=doors)
    forays = ask(scene, ask="forecast").forays
    assert "which has most alarms (1)" in forays[0].why.text
    scene.until("clean-up")
    for foray in forays:
        assert len(foray.route) > 1
        assert " ".join(scene.table.floor.names[square] for square in foray.route[1:]) == scene.path(foray.model)


def test_the_forecast_follows_a_square_that_is_only_pointed_at():
    scene = position("morgan E3", opfor="agent J3", rooms=TWO_ROOMS, doors=["F3 east"])
    foray = ask(scene, ask="forecast", square=scene.table.floor.square("G3")).forays[0]
    assert (foray.target, len(foray.route), foray.why.rule) == ("morgan", 1, "opfor.in-range")
    assert (scene.at("morgan"), scene.door()) == ("E3", "closed")


def test_a_face_down_attacker_is_not_named_even_when_its_cost_gives_it_away():
    scene = duel("styx", 1, "gatekeeper", 2).begin("invade", "field styx")
    assert scene.kind == "defence"
    assert "Styx" not in str(preview(scene, "field gatekeeper"))


def test_the_odds_against_several_guards_say_that_they_are_for_the_first():
    scene = position("len-ka A1", phase="cyber", hand="styx", sr=1, terminals=["green F1 3 migraine"])
    assert preview(scene, "hack green", "field styx").caption == "to beat the first of 3 guards"
    assert scene.game.view("squad").terminals["green"].guards == ["migraine", "", ""]


def test_the_odds_are_called_a_win_only_against_the_last_guard():
    scene = cyber("styx", 3, terminals=["green B1 3"]).deal(9, 2, 9, 2).play("hack green", "field styx", "boost 0")
    found = preview(scene, "continue", "boost 0")
    assert (found.caption, "for one battle" in found.note) == ("to beat the next of 2 guards", True)
    found = preview(scene.play("continue", "boost 0"), "continue")
    assert (found.caption, "for one battle" in found.note) == ("to win", False)
