import pytest

from tests.games.night_of_man.kit import STOCK, position


def bidding(militia, killers, **setting):
    return position("mg A1, meca N14", phase="initiative", militia=militia, killers=killers, **setting)


@pytest.mark.rule("turn.bid", "turn.bid-cost")
@pytest.mark.parametrize(("militia", "killers", "winner"), [(21, 33, "militia"), (33, 21, "killers")])
def test_the_higher_bid_wins_the_first_impulse_and_only_it_is_discarded(militia, killers, winner):
    scene = bidding(str(militia), str(killers)).play(f"bid {militia}", f"bid {killers}")
    loser = "killers" if winner == "militia" else "militia"
    assert (scene.state.initiative, scene.side, scene.state.discards) == (winner, winner, [21])
    assert 33 in scene.hand(loser)


@pytest.mark.rule("turn.bid")
def test_the_first_bid_is_secret_until_the_second_is_made():
    one, other = (bidding("21, 33", "30").play(f"bid {card}").game for card in (21, 33))
    assert one.view("killers") == other.view("killers")
    assert one.events("killers") == other.events("killers")


@pytest.mark.rule("turn.bid-word")
def test_a_miss_loses_even_to_minus_two():
    assert bidding("44", "30").play("bid 44", "bid 30").state.initiative == "killers"


@pytest.mark.rule("turn.bid-tie")
@pytest.mark.parametrize(("militia", "killers", "winner"), [(33, 31, "militia"), (31, 33, "killers")])
def test_equal_tns_are_decided_by_the_bonus(militia, killers, winner):
    assert bidding(str(militia), str(killers)).play(f"bid {militia}", f"bid {killers}").state.initiative == winner


@pytest.mark.rule("turn.bid-again")
def test_after_a_full_tie_both_bid_again_and_the_winner_discards_one_bid_by_choice():
    scene = bidding("6, 21", "39, 30").play("bid 6", "bid 39")
    assert "bid 6" not in scene.keys
    scene.play("bid 21", "bid 30")
    assert (scene.side, scene.offered("discard")) == ("militia", {"6", "21"})
    scene.play("discard 6")
    assert (scene.state.discards, len(scene.hand("militia")), len(scene.hand("killers"))) == ([6], 3, 4)


@pytest.mark.rule("ruling.bid-words")
@pytest.mark.parametrize(
    ("militia", "killers", "winner"),
    [
        pytest.param(49, 19, "killers", id="Shake is below -4"),
        pytest.param(42, 50, None, id="Dud ties with Destroy"),
        pytest.param(47, 44, "killers", id="two Misses go to the bonus"),
        pytest.param(25, 46, None, id="a flag is ignored"),
    ],
)
def test_words_in_a_bid_rank_equal_and_below_all_numbers(militia, killers, winner):
    assert bidding(str(militia), str(killers)).play(f"bid {militia}", f"bid {killers}").state.initiative == winner


@pytest.mark.rule("ruling.bid-words")
def test_when_every_card_has_tied_the_winner_is_random():
    alike = [card | {"tn": 5, "bonus": 0} for card in STOCK.setup.components["cards"]]
    winners = set()
    for seed in range(12):
        scene = bidding("1, 2, 3, 4", "5, 6, 7, 8", components={"cards": alike}, seed=seed)
        scene.play(*(f"bid {card}" for card in (1, 5, 2, 6, 3, 7, 4, 8)))
        assert scene.kind == "bid-discard"
        winners.add(scene.side)
    assert winners == {"militia", "killers"}
