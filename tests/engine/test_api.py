"""The public Python API, as documented."""

import msgspec
import pytest

import holotable
from tests.suite import kit

WAREHOUSE = "night-of-man/the-warehouse"


def at(kind, scenario=WAREHOUSE, seed=7):
    game, choose = holotable.new(scenario, seed=seed), kit.at_random(seed)
    while game.decision.kind != kind:
        game.play(choose(game))
    return game


def test_the_documented_loop_plays_a_game():
    assert WAREHOUSE in holotable.scenarios()
    game = holotable.new("night-of-man/first-contact", seed=7)
    bots = {side: holotable.bot("regular", seed=1) for side in game.sides}
    assert game.result is None
    while decision := game.decision:
        assert decision.choices and decision.seat == decision.side
        game.play(bots[decision.side].choose(game))
    assert game.result.winner in ("militia", "killers")
    assert set(game.result.scores) == {"militia", "killers"}
    assert game.plans() == []


@kit.every_scenario
def test_a_scenario_starts_with_no_further_argument_and_is_named_after_its_title(scenario):
    game = holotable.new(scenario)
    assert game.decision
    assert scenario == f"{game.rules.id}/{game.edition.scenario.title.lower().replace(' ', '-')}"


def test_seeds_tell_games_apart_and_no_seed_never_repeats():
    def hand(seed):
        return at("bid", seed=seed).view("militia").hands["militia"].cards

    assert hand(1) == hand(1) != hand(2)
    assert holotable.new(WAREHOUSE).record.keys != holotable.new(WAREHOUSE).record.keys


def test_a_choice_and_its_key_play_alike():
    game = at("bid")
    other = game.copy()
    game.play(game.decision.choices[1])
    other.play(str(other.decision.choices[1]))
    assert kit.history(game) == kit.history(other)


def test_an_illegal_choice_names_its_rule():
    game = at("bid")
    missing = game.view("killers").hands["killers"].cards[0]
    with pytest.raises(holotable.IllegalChoice, match=r"not in your hand.*card\.blocks") as refusal:
        game.play(f"bid {missing}")
    assert refusal.value.rule == "card.blocks"


def test_a_choice_left_over_from_an_earlier_decision_is_refused():
    game = at("bid")
    choice = game.decision.choices[0]
    game.play(choice)
    with pytest.raises(holotable.IllegalChoice):
        game.play(choice)


def test_nothing_is_played_once_the_game_is_over():
    game = at("bid")
    game.resign("militia")
    assert (game.decision, game.result.winner) == (None, "killers")
    assert game.copy().result == game.result
    for act in (lambda: game.play("pass"), lambda: game.resign("killers"), lambda: kit.at_random(1)(game)):
        with pytest.raises(holotable.IllegalChoice, match=r"table\.over"):
            act()


def test_an_open_decision_takes_any_key_that_its_validator_passes():
    game = holotable.new(WAREHOUSE, seed=1)
    assert game.decision.open
    with pytest.raises(holotable.IllegalChoice, match="outside your set-up zone"):
        game.play("set-up meca-1 1A1, meca-2 4a2, meca-3 4A3, meca-4 4A4, handler 4A5")
    with pytest.raises(holotable.IllegalChoice, match="Still to place: Handler"):
        game.play("set-up meca-1 4A1, meca-2 4a2, meca-3 4A3, meca-4 4A4")
    game.play("set-up meca-1 4A1, meca-2 4a2, meca-3 4A3, meca-4 4A4, handler 4A5")
    assert [counter.square for counter in game.copy().view(None).counters[:5]] == [0, 14, 28, 42, 56]


def test_views_and_events_are_structs_that_hold_only_a_sides_own_cards():
    game = at("bid")
    assert isinstance(game.view(None), msgspec.Struct)
    assert all(isinstance(event, msgspec.Struct) for event in game.events(None))
    for side, hands, draws in (("militia", [4, 0], 1), ("killers", [0, 4], 1), (None, [0, 0], 0)):
        assert [len(hand.cards) for hand in game.view(side).hands.values()] == hands
        assert sum(event.text.startswith("You drew") for event in game.events(side)) == draws


def test_a_view_is_a_snapshot():
    game = at("bid")
    view = game.view("militia")
    before = kit.plain(view)
    kit.play_out(game, kit.at_random(1))
    assert kit.plain(view) == before


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: holotable.new("night-of-man/the-warehous"), f"Did you mean '{WAREHOUSE}'"),
        (lambda: holotable.new("the-warehouse"), f"Did you mean '{WAREHOUSE}'"),
        (lambda: holotable.new(WAREHOUSE, options={"shufle": "stacked"}), "Did you mean 'shuffle'"),
        (lambda: holotable.new(WAREHOUSE, options={"shuffle": "stack"}), "Did you mean 'stacked'"),
        (lambda: holotable.bot("reguler"), "Did you mean 'regular'"),
        (lambda: holotable.bot("xyz"), "Choose from: recruit, regular, veteran, random"),
        (lambda: holotable.new(WAREHOUSE).view("milita"), "Did you mean 'militia'"),
        (lambda: holotable.new(WAREHOUSE).events("killer"), "Did you mean 'killers'"),
    ],
)
def test_an_unknown_name_gets_the_nearest(call, message):
    with pytest.raises(holotable.UnknownName, match=message):
        call()


def test_options_are_fixed_with_the_game_and_may_be_numbers(tmp_path):
    holotable.new("night-of-man/skirmish", options={"points": 200}).save(tmp_path / "game.json")
    game = holotable.load(tmp_path / "game.json")
    with pytest.raises(holotable.IllegalChoice, match="216 PP, and you have 200"):
        game.play("buy 6 abrams")


def test_undo_takes_back_a_card_with_its_log_line():
    game = at("action")
    before = kit.history(game)
    game.play(game.decision.choices[0])
    assert kit.history(game) != before
    game.undo()
    assert kit.history(game) == before


def test_undo_in_a_copy_leaves_the_original_alone_even_across_steps():
    game = at("reserve")
    steps = len(game.record.steps)
    for key in next(plan for plan in game.plans() if plan.kind == "route"):
        game.play(key)
    assert len(game.record.steps) > steps
    before, other = kit.history(game), game.copy()
    other.undo()
    assert len(other.record.steps) == steps
    kit.play_on(other, kit.at_random(1), 5)
    assert kit.history(game) == before


@pytest.mark.parametrize(("kind", "seal"), [("draw", "a draw"), ("bid", "another seat's decision")])
def test_undo_is_sealed_by(kind, seal):
    game = at(kind)
    game.play(game.decision.choices[0])
    before = kit.history(game)
    with pytest.raises(holotable.IllegalChoice, match=r"table\.undo"):
        game.undo()
    assert kit.history(game) == before


def test_undo_is_sealed_by_a_reveal_although_the_same_seat_goes_on():
    seen = 0
    for seed in range(12):
        game = at("bid", seed=seed)
        kit.play_on(game, kit.at_random(seed), 2)
        if game.decision.side == "killers":
            seen += 1
            assert not game.can_undo
    assert seen


def test_a_sample_draws_the_enemys_hand_and_chance_afresh_and_has_no_history(tmp_path):
    game = at("action")
    side = game.decision.side
    enemy = next(other for other in game.sides if other != side)
    samples = [game.sample(seed) for seed in (1, 1, 2, 3)]
    hands = [tuple(each.view(enemy).hands[enemy].cards) for each in (game, *samples)]
    assert hands[1] == hands[2] and len(set(hands)) == 4
    assert samples[0].events(side) == []
    assert samples[0].table.chance.key != game.table.chance.key
    samples[0].play(samples[0].decision.choices[0])
    for each in (samples[0], samples[0].copy(), samples[0].sample(4)):
        for call in (each.undo, lambda each=each: each.save(tmp_path / "game.json")):
            with pytest.raises(holotable.NotRecorded):
                call()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "make", [lambda: holotable.new(WAREHOUSE, seed=1, record=False), lambda: at("action").sample(1, record=False)]
)
def test_a_playout_plays_to_the_end_with_no_log_undo_copy_sample_or_save(make, tmp_path):
    game = make()
    for call in (game.undo, game.copy, lambda: game.sample(1), lambda: game.save(tmp_path / "game.json")):
        with pytest.raises(holotable.NotRecorded):
            call()
    assert kit.play_out(game, kit.at_random(1)).result
    assert game.events(None) == []


@pytest.mark.parametrize(("spellings", "meant"), [((True, "yes", "On"), 1), ((False, "No", "off"), 0)])
def test_a_switch_is_set_the_same_way_in_every_game(spellings, meant):
    for word in spellings:
        centurion = holotable.new("centurion/contact-on-the-range", options={"smoke": word})
        mission = holotable.new("human-interface/night-shift", options={"looting": word})
        assert centurion.edition.setup.options["smoke"] == ("no", "yes")[meant]
        assert mission.edition.setup.options["looting"] == ("off", "on")[meant]
