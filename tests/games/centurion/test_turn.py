"""The sequence of play: initiative, alternation and the order of declaring and resolving."""

import pytest

from tests.games.centurion.kit import battle, holed, position

rule = pytest.mark.rule


def platoons(kind, count, row):
    return " / ".join(f"{kind} {column:02}{row}" for column in range(1, count + 1))


def goes(scene, kind, play):
    """Who has each go, as R or T."""
    order = ""
    while scene.kind == kind and scene.state.turn == 1:
        order += scene.side[0].upper()
        play(scene)
    return order


def hold(scene):
    scene.play(next(key for key in scene.keys if key.startswith("hold")))


def declare_nothing(scene):
    scene.play(scene.keys[0])
    scene.play(scene.keys[-1])


@rule("core.die")
@pytest.mark.parametrize(
    ("tog", "shot", "die", "hits"),
    [
        ("horatius 0503 s", "150mm H1 heap", 9, True),
        ("horatius 0503 s", "laser-5/6 H1", 2, True),
        ("horatius 0503 s", "laser-5/6 H1", 3, False),
        ("horatius 0509 s", "150mm H1 heap", 10, False),
        ("augustus 0503 s", "laser-5/6 G1", 1, True),
        ("augustus 0503 s", "laser-5/6 G1", 2, False),
    ],
)
def test_a_test_is_passed_at_or_under_its_number_and_always_on_1_but_never_on_10(tog, shot, die, hits):
    scene = battle("liberator 0510", tog).declare("L1", shot).resolve(die, *[5, 5] * hits)
    assert bool(scene.damage(shot.split()[1])) == hits


@rule("turn.phases", "turn.combat-steps")
def test_a_turn_goes_from_initiative_through_movement_painting_and_fire_to_its_end():
    scene = position("liberator 0510, squad 0501, squad 0501 men=4", "horatius 0515", phase="initiative").resolve()
    assert list(dict.fromkeys(kind for _, kind in scene.asked)) == ["order", "move", "paint", "fire", "recombine"]
    assert (scene.state.turn, scene.kind) == (2, "order")


@rule("turn.phases")
def test_each_phase_is_named_as_it_comes():
    scene = position("liberator 0510, squad 0501, squad 0501 men=4", "horatius 0515", phase="initiative")
    for kind, phase in (("order", "initiative"), ("move", "movement"), ("paint", "combat"), ("recombine", "end")):
        assert scene.until(kind) and scene.game.view(None).phase == phase
    banners = [(cue.turn, cue.phase) for cue in scene.resolve().cues("banner")]
    assert banners == [(1, "movement"), (1, "combat"), (2, "initiative")]


@rule("turn.initiative")
@pytest.mark.parametrize(("dice", "winner"), [((4, 5), "renegade"), ((5, 4), "tog"), ((10, 1), "tog")])
def test_the_lower_die_wins_the_initiative(dice, winner):
    scene = position("liberator 0510", phase="initiative", dice=dice)
    assert (scene.side, scene.keys) == (winner, ["move-first", "move-last"])


@rule("ruling.initiative-tie")
def test_a_tie_is_rolled_again_with_the_same_points():
    scene = position("liberator 0510", phase="initiative", scenario={"leadership": {"renegade": 4}})
    assert scene.play("commit 2", dice=[7, 5, 6, 5]).side == "renegade"


@rule("turn.initiative", "ruling.winner-and-side", "turn.declare-order")
@pytest.mark.parametrize(("choice", "first"), [("move-first", "renegade"), ("move-last", "tog")])
def test_the_winner_chooses_when_to_move_and_declares_last_either_way(choice, first):
    scene = position("liberator 0510", "horatius 0505", phase="initiative", dice=[1, 2]).play(choice)
    assert scene.side == first
    scene.resolve()
    assert scene.asked[-4:] == [("tog", "paint"), ("renegade", "paint"), ("tog", "fire"), ("renegade", "fire")]


@rule("turn.alternate", "core.platoon")
def test_a_side_moves_one_whole_platoon_in_any_order_and_then_the_other_side_does():
    scene = position("liberator 0510, viper 0610 / wolverine 0710", "horatius 0530 / aeneas 0630")
    assert scene.offered("hold") == {"L1", "V1", "W1"}
    assert scene.play("hold V1").offered("hold") == {"L1"}
    assert scene.play("hold L1").offered("hold") == {"H1", "A1"}
    assert scene.play("hold A1").offered("hold") == {"W1"}
    assert scene.play("hold W1").offered("hold") == {"H1"}


@rule("turn.alternate")
@pytest.mark.parametrize(("choice", "order"), [("move-first", "RTRT"), ("move-last", "TRTR")])
def test_side_a_moves_the_first_platoon_and_side_b_the_last(choice, order):
    scene = position(platoons("viper", 2, "01"), platoons("lupis", 2, 30), phase="initiative", dice=[1, 2])
    assert goes(scene.play(choice), "move", hold) == order


@rule("turn.uneven", "ruling.uneven-order")
@pytest.mark.parametrize(
    ("first", "second", "order"),
    [(3, 3, "RTRTRT"), (3, 2, "RTRRT"), (2, 4, "RTTRTT"), (3, 5, "RTRTTRTT"), (3, 1, "RRRT"), (7, 3, "RRTRRTRRRT")],
)
def test_a_side_with_k_times_the_platoons_left_moves_k_of_them(first, second, order):
    assert goes(position(platoons("viper", first, "01"), platoons("lupis", second, 30)), "move", hold) == order


@rule("turn.remnant")
def test_a_platoon_keeps_its_go_while_one_squad_is_left_and_loses_it_with_the_last():
    def go_after(lost):
        def edit(state):
            for unit in lost:
                state.units[unit].status = "wrecked" if unit == "V2" else "eliminated"

        return goes(position("viper 0101 / viper 0201, squad 0301", "lupis 0130 / lupis 0230", edit=edit), "move", hold)

    assert (go_after(["V2"]), go_after(["V2", "S1"])) == ("RTRT", "RTT")


@rule("turn.remnant")
def test_a_platoon_whose_last_squad_rides_with_another_still_has_a_go_which_is_a_pass():
    def edit(state):
        squad = state.units["S1"]
        squad.status, squad.hex, squad.carrier, state.units["V1"].inside = "riding", 0, "V1", "S1"

    scene = position("viper 0101 / squad 0301", "lupis 0130 / lupis 0230", edit=edit)
    assert scene.side == "tog"
    scene.play("hold U1")
    assert scene.side == "renegade"


@rule("turn.declare-order", "ruling.uneven-order")
@pytest.mark.parametrize("kind", ["paint", "fire"])
@pytest.mark.parametrize(("initiative", "order"), [("tog", "RRTRRT"), ("renegade", "TRRTRR")])
def test_declarations_alternate_by_units_from_the_loser_to_the_winner(kind, initiative, order):
    scene = battle(platoons("viper", 4, 10), "lupis 0108, lupis 0208", initiative=initiative)
    assert scene.until(kind) and goes(scene, kind, declare_nothing) == order


@rule("turn.combat-steps")
def test_no_die_is_rolled_until_all_have_declared_and_painting_is_known_before_fire():
    scene = battle("liberator 0510", "horatius 0505 s").paint("L1", "H1")
    assert scene.cues("paint") == []
    scene.paint("H1", "L1", 1, 10)
    assert (scene.kind, list(scene.state.painted)) == ("fire", ["H1"])
    scene.declare("L1", "150mm H1 heap").declare("H1", "150mm L1 heap")
    assert scene.cues("shot") == []
    assert len(scene.resolve(10, 10).cues("shot")) == 2


@rule("turn.resolve-order")
def test_the_owner_picks_which_unit_fires_next_and_it_fires_everything_first():
    scene = battle("liberator 0510, wolverine 0610", "aeneas 0506 s")
    scene.declare("L1", "150mm A1 heap", "50mm A1 heap").declare("W1", "100mm A1 heap", "tvlg-4 A1").until("resolve")
    scene.play("resolve W1", dice=[10] * 4)
    assert [cue.unit.id for cue in scene.cues("shot")] == ["W1", "W1", "L1", "L1"]


@rule("turn.resolve-order")
@pytest.mark.parametrize(("choice", "first"), [("land 0", "150 mm APDS"), ("land 1", "50 mm HEAP")])
def test_the_owner_picks_the_order_in_which_hits_land(choice, first):
    scene = battle("liberator 0510", "horatius 0506 s").declare("L1", "150mm H1 apds", "50mm H1 heap")
    scene.until("hit-order", dice=[1, 1, 5])
    assert scene.play(choice, dice=[3, 8]).cues("hit")[0].note == first


@rule("turn.simultaneous", "ruling.internal-timing")
def test_a_vehicle_destroyed_this_turn_still_fires():
    scene = battle("liberator 0510", "aeneas 0506 s stripped=front")
    scene.declare("L1", "laser-5/6 A1").declare("A1", "100mm L1 heap").resolve(1, 5, 5, 1, 5, 5)
    assert (scene.at("A1"), scene.damage("L1")) == ("wrecked", {"front": 9})


@rule("turn.simultaneous")
def test_a_squad_fires_at_full_strength_in_the_turn_of_its_losses():
    scene = battle("wolverine 0510", "squad 0508").declare("W1", "ap-laser S1").declare("S1", "small-arms W1")
    scene.resolve(1, 10, 1, 10, 5, 5)
    assert (scene["S1"].men, scene.damage("W1")) == (1, {"front": 9})


@rule("turn.simultaneous")
def test_a_second_shot_finds_the_armor_that_the_first_took_gone():
    scene = battle("aeneas 0510, aeneas 0511", "augustus 0506 s")
    scene.declare("A1", "laser-1.5/4 G1").declare("A2", "laser-1.5/4 G1").resolve(1, 5, 3, 1, 5, 3)
    assert scene.holes("G1", "front") == ["..#......."] * 10


@rule("turn.end-steps", "ruling.widow-timing")
def test_widowed_armor_stops_shots_until_the_end_phase_and_then_falls():
    hanging = holed("G1", "front", ".#.#......", "..#.......")
    scene = battle("aeneas 0510", "augustus 0506 s", edit=hanging).declare("A1", "laser-1.5/4 G1").resolve(1, 5, 8)
    assert [(cue.kind, len(cue.marked)) for cue in scene.cues("hit") + scene.cues("widow")] == [
        ("hit", 5),
        ("widow", 1),
    ]
    scene = battle("aeneas 0510", "augustus 0506 s", edit=hanging).declare("A1", "laser-1.5/4 G1").resolve(1, 5, 3)
    assert scene.holes("G1", "front") == [".###......", *["..#......."] * 4]


@rule("turn.end-steps")
def test_crewmen_wake_squads_recombine_and_ruins_fall_in_the_end_phase():
    renegade = "liberator 0510, viper 2020 out=gunner, squad 0101, squad 0101 men=4"
    scene = position(renegade, ground="building 1x9 0505").next_turn().declare("L1", "laser-5/6 0505")
    assert scene.until("recombine", dice=[1, 1, 1]) and not scene["V1"].sheet.unconscious
    assert scene.resolve().game.table.field.terrain[505].id == "rubble"


@rule("core.stacking")
def test_friends_and_enemies_share_a_hex_without_limit():
    scene = position("liberator 0510 v=1, viper 0509, viper 0509, squad 0509", "horatius 0509, lupis 0509, squad 0509")
    assert scene.play("move L1 at 1", "step 0509").stop().at("L1") == "0509"


@rule("core.armor-grid")
def test_each_section_has_a_row_of_ten_boxes_for_every_ten_points_over_seven_rows_of_internals():
    rows = {section: len(rows) - 7 for section, rows in position("viper 0510")["V1"].sheet.gone.items()}
    assert rows == {"turret": 5, "stern": 4, "left": 4, "front": 5, "right": 4, "bottom": 2}
