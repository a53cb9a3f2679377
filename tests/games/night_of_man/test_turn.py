import pytest

from holotable.engine import catalog
from holotable.engine.chance import Chance, key_from
from holotable.games.night_of_man import deck
from tests.games.night_of_man.kit import position

FAR_APART = "mg A1, meca N14"
END_TURNS = {51, 52, 53, 54}


def bidding(militia, killers, **setting):
    return position(FAR_APART, phase="initiative", militia=militia, killers=killers, **setting)


@pytest.mark.rule("turn.order")
def test_a_turn_runs_from_the_deal_through_impulses_and_reserve_moves_to_clean_up():
    scene = bidding("21", "30").play("bid 21", "bid 30", "pass", "pass", "done", "done")
    scene.play(scene.keys[0])
    scene.play(scene.keys[0])
    kinds = ["bid", "bid", "draw", "action", "reserve", "reserve", "keep", "keep"]
    assert scene.asked == list(zip(["militia", "killers"] * 4, kinds, strict=True))
    assert (scene.state.turn, scene.kind) == (2, "bid")


@pytest.mark.rule("turn.deal")
def test_the_deal_brings_each_hand_to_four():
    scene = bidding("13", "")
    assert (len(scene.hand("militia")), len(scene.hand("killers")), scene.drawn) == (4, 4, 7)
    assert 13 in scene.hand("militia")


@pytest.mark.rule("turn.end-count", "ruling.end-turn-count")
@pytest.mark.parametrize(("scenario", "needed"), [({}, 3), ({"end_turns": 1}, 1), ({"end_turns": 4}, 4)])
def test_impulses_stop_at_the_scenarios_number_of_end_turns(scenario, needed):
    def phase_after(count):
        return position(FAR_APART, draws="end, " * count, scenario=scenario).play("draw").state.phase

    assert (phase_after(needed - 1), phase_after(needed)) == ("impulse", "reserve")


@pytest.mark.rule("turn.end-any-draw", "turn.end-in-combat", "ruling.end-turn-draw")
def test_an_end_turn_drawn_in_combat_counts_is_replaced_and_lets_the_combat_finish():
    scene = position("mg A1, dragon N14, meca C1", militia="fire, rally", end_turns=2, draws="end, hit, hit")
    scene.play("play fire", "fire mg meca")
    assert (scene.health("meca"), scene.state.phase) == ("shaken, reduced", "reserve")
    assert not END_TURNS & set(scene.state.discards)


@pytest.mark.rule("turn.end-any-draw", "ruling.end-turn-draw", "ruling.end-turn-moment")
def test_the_last_end_turn_in_a_refill_fills_the_hand_and_loses_the_impulse():
    scene = position(FAR_APART, end_turns=2, draws="#13, end, #14, #15, #16").play("draw")
    assert (scene.hand("militia"), scene.kind) == ([13, 14, 15, 16], "reserve")


@pytest.mark.rule("ruling.end-turn-moment")
def test_the_last_end_turn_in_the_deal_leaves_the_bid_and_the_reserve_phase():
    scene = bidding("30", "21", draws="end, end, end").play("bid 30", "bid 21")
    assert (scene.side, scene.kind, len(scene.hand("militia"))) == ("killers", "reserve", 4)


@pytest.mark.rule("ruling.end-turn-moment")
def test_the_last_end_turn_on_reinforcements_loses_the_impulse():
    scene = position(FAR_APART, militia="reinforcements, move", end_turns=2, draws="end").play("play reinforcements")
    assert (scene.kind, len(scene.hand("militia"))) == ("reserve", 2)


@pytest.mark.rule("ruling.end-turn-finish")
def test_a_walker_fires_its_other_weapon_after_the_last_end_turn():
    scene = position("panther A1, mg C1", killers="fire", active="killers", end_turns=2, draws="end")
    scene.play("play fire", "fire panther mg gauss", "fire panther mg heavy-mg")
    assert (scene.drawn, scene.state.phase) == (1 + 1 + 3, "reserve")


@pytest.mark.rule("ruling.end-turn-finish")
def test_a_move_under_fire_ends_where_it_stands_when_the_last_end_turn_comes():
    scene = position("mg A1, dragon N14, meca E1", militia="move", killers="fire", end_turns=2, draws="end")
    scene.play("play move", "move mg", "step B1", "play fire", "fire meca mg")
    assert (scene.at("mg"), scene["mg"].marker, scene.state.phase) == ("B1", "moved", "reserve")


@pytest.mark.rule("ruling.end-turn-finish")
def test_an_assault_already_entered_is_fought_after_the_last_end_turn():
    scene = position("infantry A1, meca B1, meca F1, mg N14", militia="move", killers="fire", end_turns=2, draws="end")
    scene.play("play move", "move infantry", "step B1", "play fire", "fire meca-2 infantry")
    assert (scene.drawn, scene.at("infantry"), scene.state.phase) == (1 + 2 + 2 + 2, "A1", "reserve")


@pytest.mark.rule("ruling.deck-empty")
def test_an_empty_deck_is_made_again_from_the_discards_without_end_turns():
    def run_down(state):
        state.discards, state.deck = [card for card in state.deck if card not in (7, 51)], [7, 51]

    scene = position(
        "mg A1, dragon N14, meca C1",
        militia="13",
        end_turns=3,
        scenario={"end_turns": 4},
        edit=run_down,
        draws="#7, end, #3",
    )
    scene.play("play 13 fire", "fire mg meca")
    assert (scene.health("meca"), scene.state.discards, len(scene.state.deck)) == ("shaken", [3], 49)
    assert set(scene.state.end_turns) == END_TURNS


@pytest.mark.rule("turn.pass")
def test_two_passes_in_a_row_end_the_impulses():
    scene = position(FAR_APART).play("pass")
    assert scene.state.phase == "impulse"
    assert scene.play("pass").state.phase == "reserve"


@pytest.mark.rule("turn.pass", "ruling.pass")
@pytest.mark.parametrize("keys", [("draw", "done"), ("discard move",), ("play move", "stop")])
def test_a_draw_a_discard_or_a_play_is_no_pass(keys):
    scene = position(FAR_APART, killers="move").play("pass", *keys, "pass")
    assert (scene.state.phase, scene.side) == ("impulse", "killers")


@pytest.mark.rule("ruling.pass", "impulse.refill")
def test_the_refill_comes_first_and_is_all_or_nothing():
    scene = position(FAR_APART, militia="move", refill=True)
    assert scene.keys == ["draw", "no-draw", "pass"]
    assert len(scene.play("draw").hand("militia")) == 4
    scene = position(FAR_APART, militia="move", refill=True).play("no-draw")
    assert (len(scene.hand("militia")), "draw" in scene.keys) == (1, False)


@pytest.mark.rule("turn.deal")
def test_a_full_hand_draws_nothing():
    assert position(FAR_APART, militia="1, 2, 3, 4", refill=True).kind == "action"


@pytest.mark.rule("turn.all-marked")
def test_the_turn_goes_on_when_every_unit_is_marked():
    scene = position("mg A1, meca N14 moved", militia="move").play("play move", "stop", "draw", "done")
    assert (scene.state.phase, scene.side) == ("impulse", "militia")


@pytest.mark.rule("turn.cleanup-markers")
def test_clean_up_removes_activation_markers_but_not_shaken_or_lost_steps():
    scene = position("mg A1 moved shaken, infantry A2 fired reduced, meca N14 ops-complete", phase="clean-up")
    assert scene.markers("mg", "infantry", "meca") == ["", "", ""]
    assert (scene.health("mg"), scene.health("infantry")) == ("shaken", "reduced")


@pytest.mark.rule("ruling.damage-markers")
def test_wounds_enhancements_and_wrecks_outlast_clean_up():
    scene = position("kedamono A1 wounds=1, panther N14 build=gauss+legs", wrecks="C3", phase="clean-up")
    assert scene.state.turn == 2
    assert (scene["kedamono"].wounds, scene["panther"].build, scene.wrecks) == (1, ["gauss", "legs"], ["C3"])


@pytest.mark.rule("turn.cleanup-hand", "ruling.keep-card")
def test_each_player_keeps_exactly_one_card_which_stays_out_of_the_shuffle():
    scene = position(FAR_APART, militia="1, 2, 3", killers="4, 5", phase="clean-up")
    assert scene.keys == ["keep 1", "keep 2", "keep 3"]
    scene.play("keep 2", "keep 4")
    assert (scene.hand("militia")[0], scene.hand("killers")[0], scene.drawn) == (2, 4, 6)
    assert {1, 2, 3, 4, 5} & set(scene.state.deck) == {1, 3, 5}


@pytest.mark.rule("turn.shuffle")
def test_discards_and_end_turns_are_shuffled_in_after_every_turn():
    scene = position("mg A1, meca C1", militia="13", end_turns=1, draws="#7, #9")
    scene.play("play 13 fire", "fire mg meca", "pass", "pass", "done")
    assert (scene.state.turn, scene.state.discards, scene.state.end_turns) == (2, [], [])
    assert END_TURNS | {7, 9, 13} <= set(scene.state.deck)


def shuffled(shuffle, seed, kept=()):
    """A new turn's pile sizes, and the places of its End Turns, counted from the top of the deck."""
    edition = catalog.shipped_edition("night-of-man/the-warehouse", {"shuffle": shuffle})
    table = edition.rules.table(edition.world, edition.rules.start(edition.world), Chance(key_from(seed)))
    table.state.hands["militia"].cards = list(kept)
    deck.shuffle(table)
    state, piles, places = table.state, [pile.size for pile in table.state.piles], []
    size = len(state.deck)
    state.discards = [1]
    while len(places) < 4:
        top = size - len(state.deck)
        deck.draw(table)
        places += [top + n for n in range(len(state.end_turns) - len(places))]
    return piles, places


@pytest.mark.rule("turn.stacked-deck", "ruling.keep-card")
@pytest.mark.parametrize(("kept", "sizes"), [((), [13, 13, 14, 14]), ((1, 2), [13, 13, 13, 13])])
def test_a_stacked_deck_has_one_end_turn_in_each_of_four_even_piles(kept, sizes):
    for seed in range(30):
        piles, places = shuffled("stacked", seed, kept)
        assert sorted(piles) == sizes
        assert all(sum(piles[:n]) <= place < sum(piles[: n + 1]) for n, place in enumerate(places))


@pytest.mark.rule("turn.stacked-deck")
def test_the_piles_are_stacked_in_random_order_and_each_is_shuffled():
    decks = [shuffled("stacked", seed) for seed in range(120)]
    assert len({tuple(piles) for piles, _ in decks}) == 6
    assert {places[0] for _, places in decks} >= set(range(13))


@pytest.mark.rule("turn.shuffle")
def test_with_a_plain_shuffle_the_third_end_turn_is_on_average_card_33():
    thirds = [shuffled("random", seed)[1][2] + 1 for seed in range(400)]
    assert sum(thirds) / len(thirds) == pytest.approx(33, abs=1.5)
    assert sum(15 <= card <= 49 for card in thirds) / len(thirds) == pytest.approx(0.9, abs=0.05)


@pytest.mark.rule("impulse.one-action")
def test_an_impulse_allows_one_action():
    scene = position("mg A1, infantry A2", militia="move, fast-move").play("play move", "move mg", "stop")
    assert scene.refuses("play fast-move") == "impulse.one-action"


@pytest.mark.rule("impulse.one-action")
def test_an_action_takes_one_support_card():
    scene = position("mg A1, meca E1", militia="fire, bullet-storm, bullet-storm")
    scene.play("play fire", "fire mg meca", "play bullet-storm")
    assert (scene.kind, scene.drawn) == ("discard", 2)
    scene = position("dragon A1, destroyer E1", militia="fire, aimed-shot, critical-hit", draws="tn 9, dud")
    scene.play("play fire", "fire dragon destroyer", "play aimed-shot")
    assert (scene.kind, scene.drawn) == ("discard", 2)


@pytest.mark.rule("impulse.discard")
def test_up_to_two_discards_close_the_impulse():
    scene = position(FAR_APART, militia="13, 14, 15, 16").play("discard 13")
    assert (scene.offered("play"), "done" in scene.keys) == (set(), True)
    scene.play("discard 14")
    assert (scene.side, scene.hand("militia")) == ("killers", [15, 16])


@pytest.mark.rule("impulse.discard")
def test_command_ops_and_reinforcements_do_not_count_as_discards():
    scene = position(FAR_APART, militia="reinforcements, command-ops, 13, 14")
    scene.play("play reinforcements", "play command-ops", "discard 13", "discard 14")
    assert (scene.side, len(scene.hand("militia"))) == ("killers", 1)
