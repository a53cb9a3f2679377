import pytest

from tests.games.night_of_man.kit import position


def beaten(*entries, others="", square="F6", defender="meca", **setting):
    """An Infantry assaults from each entry square, and the defender loses by one hit."""
    units = ", ".join([*(f"infantry {entry}" for entry in entries), f"{defender} {square}", others])
    scene = position(units, militia="lets-get-em", draws="hit", **setting).play("play lets-get-em")
    for unit in ["infantry"] if len(entries) == 1 else ["infantry-1", "infantry-2"]:
        scene.play(f"move {unit}", f"step {square}")
    return scene


def pond_at(*squares):
    return "\n".join("".join("p" if f"{x}{y}" in squares else "." for x in "ABCDEFGH") for y in range(1, 9))


@pytest.mark.rule("retreat.attacker")
def test_each_attacker_retreats_to_the_square_that_it_entered_from():
    scene = position("infantry A3, larkin C2, meca C3", militia="lets-get-em")
    scene.play("play lets-get-em", "move infantry", "step B4 C3", "move larkin", "step C3")
    assert (scene.at("infantry"), scene.at("larkin")) == ("B4", "C2")


@pytest.mark.rule("retreat.defender", "ruling.retreat-direction")
@pytest.mark.parametrize(
    ("entries", "square"),
    [("E6", "G6"), ("F7", "F5"), ("G5", "E7"), ("E6 E6", "G6"), ("E6 F5", "G7"), ("E5 E7", "G6"), ("E6 G5", "F7")],
)
def test_a_defender_retreats_away_from_the_sum_of_the_attackers_steps(entries, square):
    assert beaten(*entries.split()).at("meca") == square


@pytest.mark.rule("retreat.pincer", "ruling.retreat-details")
def test_attacked_from_opposite_sides_it_goes_to_a_random_square_but_never_an_entry_square():
    squares = {beaten("E6", "G6", seed=seed).at("meca") for seed in range(40)}
    assert squares == {"E5", "F5", "G5", "E7", "F7", "G7"}


@pytest.mark.rule("retreat.blocked", "ruling.retreat-direction")
@pytest.mark.parametrize(
    "obstacle",
    [{"others": "abrams G6"}, {"others": "overseer G6, destroyer G6"}, {"board": pond_at("G6")}],
    ids=["an enemy", "a full square", "prohibited terrain"],
)
def test_a_blocked_retreat_turns_45_degrees_or_optionally_eliminates(obstacle):
    scene = beaten("E6", **obstacle)
    assert (scene.side, scene.offered("retreat")) == ("killers", {"G5", "G7"})
    assert beaten("E6", options={"retreat": "direct"}, **obstacle).at("meca") == "eliminated"


@pytest.mark.rule("ruling.retreat-direction")
def test_a_direct_retreat_goes_straight_back_when_it_can():
    assert beaten("E6", options={"retreat": "direct"}).at("meca") == "G6"


@pytest.mark.rule("retreat.blocked")
def test_a_unit_with_no_way_out_is_eliminated():
    assert beaten("E6", board=pond_at("G5", "G6", "G7")).at("meca") == "eliminated"
    assert beaten("B3", square="A3").at("meca") == "eliminated"


@pytest.mark.rule("ruling.retreat-details")
def test_a_retreat_is_free_keeps_the_facing_draws_no_fire_and_adds_no_marker():
    scene = position("infantry E6, dragon A6, destroyer F6 ne", militia="move, fire", draws="hit", walls="F6 east")
    scene.play("play move", "move infantry", "step F6")
    assert (scene.at("destroyer"), scene["destroyer"].facing, scene["destroyer"].marker) == ("G6", "ne", "")
    assert scene.kind == "discard"


@pytest.mark.rule("ruling.retreat-details")
def test_a_pair_retreats_one_at_a_time_in_its_owners_order():
    scene = beaten("E6", others="overseer F6, destroyer G6", options={"retreat": "direct"})
    scene.play("hit meca")
    assert (scene.side, scene.offered("first")) == ("killers", {"meca", "overseer"})
    scene.play("first overseer")
    assert (scene.at("overseer"), scene.at("meca")) == ("G6", "eliminated")


@pytest.mark.rule("ruling.retreat-details")
def test_an_attacker_has_only_its_entry_square():
    scene = position("infantry B3, mg B3, dragon A3, meca C3", militia="lets-get-em")
    scene.play("play lets-get-em", "move infantry", "step C3", "move dragon", "step B3", "stop")
    assert scene.at("infantry") == "eliminated"
