"""Free set-up and the skirmish."""

from importlib.resources import files

import pytest

import holotable
from holotable.games.night_of_man.state import NOWHERE
from tests.games.night_of_man.kit import Scene, game_from


def start(scenario, seed=1, **options):
    return Scene(holotable.new(f"night-of-man/{scenario}", seed=seed, options=options))


def convoy_ambush(bouncer="4C1 sw", meca="4A4"):
    return f"set-up bouncer {bouncer}, meca-1 {meca}, skimmer 4F1 nw"


@pytest.mark.rule("house.setup")
def test_a_force_is_placed_freely_in_its_zone_with_any_facing():
    scene = start("last-convoy").play(convoy_ambush(bouncer="4G11 se"))
    assert (scene.at("bouncer"), scene["bouncer"].facing, scene.at("meca-1")) == ("4G11", "se", "4A4")
    assert (scene.at("meca-2"), scene.at("abrams"), scene.kind) == ("riding", "waiting", "bid")


@pytest.mark.rule("house.setup", "stack.limit")
@pytest.mark.parametrize(
    ("key", "rule"),
    [
        pytest.param(convoy_ambush(bouncer="2G1"), "house.setup", id="outside the zone"),
        pytest.param(convoy_ambush(bouncer="4D2"), "house.setup", id="prohibited terrain"),
        pytest.param(convoy_ambush(bouncer="4Z1"), "house.setup", id="no such square"),
        pytest.param(convoy_ambush(bouncer="4C1 up"), "house.setup", id="no such facing"),
        pytest.param(convoy_ambush(bouncer="4F1", meca="4F1"), "stack.limit", id="three in a square"),
        pytest.param("set-up bouncer 4C1", "house.setup", id="units left over"),
        pytest.param(convoy_ambush() + ", abrams 4C3", "house.setup", id="the enemy's unit"),
    ],
)
def test_an_illegal_set_up_is_refused_and_places_nobody(key, rule):
    scene = start("last-convoy")
    assert (scene.refuses(key), scene.at("bouncer")) == (rule, "unplaced")


@pytest.mark.rule("house.setup")
def test_units_with_fixed_places_bar_a_square_to_the_enemy_and_count_in_a_stack(tmp_path):
    path = tmp_path / "fixed.toml"
    path.write_text(
        """
        format = 1
        game = "night-of-man"
        title = "Fixed places"
        turns = 1
        boards = ["2"]
        goals = [{ text = "A draw.", when = "game-end", then = { win = "higher-score" } }]
        forces = [
          { side = "killers", units = [{ type = "meca", at = "2A6" }] },
          { side = "militia", units = [{ type = "infantry", count = 2, at = "2B6" }] },
          { side = "militia", zone = ["2A6-2C6"], units = [{ type = "mg" }] },
        ]
        """,
        encoding="utf-8",
    )
    scene = Scene(holotable.new(path, seed=1))
    assert (scene.refuses("set-up mg 2A6"), scene.refuses("set-up mg 2B6")) == ("house.setup", "stack.limit")
    assert scene.play("set-up mg 2C6").at("mg") == "2C6"


@pytest.mark.rule("house.setup")
def test_forces_set_up_in_the_scenarios_order():
    scene = start("the-warehouse")
    assert scene.play(scene.keys[0]).play(scene.keys[0]).asked == [("killers", "set-up"), ("militia", "set-up")]


@pytest.mark.rule("house.skirmish")
@pytest.mark.parametrize(
    "order",
    ["4 abrams, infantry", "7 truck", "4 truck, 3 truck", "2 jack", "meca", "spiderbot", "", "lots"],
)
def test_a_force_costs_150_pp_at_most_with_six_of_a_unit_and_one_of_a_character(order):
    assert start("skirmish").refuses(f"buy {order}") == "house.skirmish"


@pytest.mark.rule("house.skirmish")
def test_the_whole_budget_may_be_spent_and_more_is_by_agreement():
    assert start("skirmish").play("buy 3 abrams, 6 truck, larkin").side == "killers"
    assert start("skirmish", points="175").play("buy 4 abrams, 3 infantry, truck").side == "killers"
    assert start("skirmish", points="175").refuses("buy 4 abrams, 2 infantry, dragon") == "house.skirmish"


def laid_out(militia="2 infantry", killers="meca", *builds, seed=1):
    """Boards 1, 2 and 4 with Stashes in 2D1, 2D4 and 2D7. The board picker takes the west edge."""
    scene = start("skirmish", seed).play(f"buy {militia}", f"buy {killers}", *builds)
    return scene.play("boards 1 2 4", "boards 1 2 4", "stash 2D1", "stash 2D4", "stash 2D7", "edge west")


@pytest.mark.rule("kedamono.setup", "house.skirmish-details")
def test_the_militia_may_buy_one_kedamono_with_up_to_three_wound_markers_at_eight_pp():
    scene = laid_out("kedamono+2")
    assert (scene["kedamono"].wounds, scene.state.unspent["militia"]) == (2, 150 - 40 - 16)
    assert start("skirmish").refuses("buy kedamono+4") == "kedamono.setup"
    assert start("skirmish").refuses("buy 2 kedamono") == "house.skirmish"
    assert start("skirmish").play("buy mg").refuses("buy kedamono") == "house.skirmish"


@pytest.mark.rule("house.skirmish")
def test_walkers_come_with_their_cp_and_the_handler_with_its_spiderbots():
    scene = laid_out("mg", "cheetah, handler", "build gauss legs coating")
    assert (scene["cheetah"].build, scene.at("spiderbot-2")) == (["gauss", "coating", "legs"], "stowed")
    assert scene.state.unspent == {"militia": 140, "killers": 150 - 22 - 24}


@pytest.mark.rule("house.skirmish-details")
def test_purchases_and_builds_are_secret_until_set_up():
    one = start("skirmish").play("buy mg", "buy panther", "build gauss").game
    other = start("skirmish").play("buy mg", "buy 3 meca").game
    assert (one.view("militia"), one.events("militia")) == (other.view("militia"), other.events("militia"))


@pytest.mark.rule("house.skirmish", "house.skirmish-details")
def test_roles_are_random_and_the_picker_takes_the_first_stash_and_the_edge_and_sets_up_last():
    pickers = set()
    for seed in range(6):
        scene = laid_out(seed=seed)
        scene.play(scene.keys[0]).play(scene.keys[0])
        picker, layer = scene.asked[2][0], scene.asked[3][0]
        kinds = ["pick-boards", "lay-boards", "stash", "stash", "stash", "edge", "set-up", "set-up"]
        sides = [picker, layer, picker, layer, picker, picker, layer, picker]
        assert picker != layer
        assert scene.asked[2:] == list(zip(sides, kinds, strict=True))
        assert scene.state.exits == {picker: "east", layer: "west"}
        pickers.add(picker)
    assert pickers == {"militia", "killers"}


@pytest.mark.rule("house.skirmish")
def test_stashes_go_on_the_centre_line_off_ponds_and_more_than_two_squares_apart():
    scene = start("skirmish").play("buy mg", "buy meca")
    assert len(scene.offered("boards")) == 4
    assert len(scene.play("boards 1 3 4").offered("boards")) == 6
    assert scene.play("boards 3 4 1").offered("stash") == {f"4D{row}" for row in range(1, 12)}
    assert scene.play("stash 4D5").offered("stash") == {f"4D{row}" for row in (1, 2, 8, 9, 10, 11)}


def own_maps(tmp_path, rows):
    """A skirmish with three more boards, all alike, laid as far as the Stashes."""
    text = (files("holotable.games.night_of_man") / "data/scenarios/skirmish.toml").read_text(encoding="utf-8")
    path = tmp_path / "own.toml"
    path.write_text(text + "".join(f'[[maps]]\nid = "{n}"\nrows = {rows}\n' for n in "567"), encoding="utf-8")
    return Scene(holotable.new(path, seed=1)).play("buy 3 truck", "buy meca", "boards 5 6 7", "boards 5 6 7")


@pytest.mark.rule("house.skirmish", "house.skirmish-details")
def test_a_pond_takes_no_stash_and_units_with_no_room_enter_from_their_edge(tmp_path):
    scene = own_maps(tmp_path, ["www.www"] * 9 + ["wwwpwww", ".wwpww."])
    assert scene.offered("stash") == {f"6D{row}" for row in range(1, 10)}
    while scene.kind != "bid":
        scene.play(scene.keys[0])
    assert sorted(scene[f"truck-{n}"].status for n in (1, 2, 3)) == ["on-map", "on-map", "waiting"]


@pytest.mark.rule("house.skirmish")
def test_each_side_sets_up_in_the_two_lines_nearest_its_edge():
    scene = laid_out("mg", "meca")
    units = {"militia": "mg", "killers": "meca"}
    for outside, inside in (("4E6", "4F6"), ("1C6", "1B6")):
        unit = units[scene.side]
        assert scene.refuses(f"set-up {unit} {outside}") == "house.setup"
        assert scene.play(f"set-up {unit} {inside}").at(unit) == inside


@pytest.mark.rule("house.skirmish-details")
def test_a_unit_that_has_room_may_not_be_kept_off_the_map():
    scene = laid_out("2 mg", "2 meca")
    first = {"militia": "mg-1", "killers": "meca-1"}[scene.side]
    assert scene.refuses(f"set-up {first} 4F6") == "house.setup"


def result_of(militia, killers, change):
    scene = laid_out(militia, killers)
    scene.play(scene.keys[0]).play(scene.keys[0])
    change(scene.state.units, scene.state.stashes)
    scene.state.phase, scene.state.turn = "clean-up", 5
    scene = Scene(game_from(scene.game.edition, scene.state))
    while scene.kind:
        scene.play(next((key for key in ("pass", "done") if key in scene.keys), scene.keys[0]))
    return scene.game.result


@pytest.mark.rule("house.skirmish", "house.skirmish-details")
def test_vp_are_unspent_pp_enemies_destroyed_units_exited_and_five_a_stash_at_each_clean_up():
    def change(units, stashes):
        for unit, status in (("meca-1", "eliminated"), ("abrams", "exited"), ("truck", "eliminated")):
            units[unit].status, units[unit].square = status, NOWHERE
        units["mg-1"].square = units["mg-2"].square = stashes[0]
        units["meca-2"].square, units["meca-3"].square = stashes[1:]

    result = result_of("abrams, truck, 2 mg", "3 meca", change)
    assert result.scores == {"militia": 90 + 10 + 36 + 2 * 5, "killers": 120 + 4 + 2 * 10}
    assert result.winner == "militia"


@pytest.mark.rule("house.skirmish-details")
def test_equal_vp_is_a_draw():
    assert result_of("mg", "meca", lambda *_: None).winner is None
