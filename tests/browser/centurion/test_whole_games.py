import re
from random import Random

from playwright.sync_api import expect

CLICKS_A_TURN = 40


def test_a_skirmish_is_played_to_its_end_by_picking_hexes(player):
    player.screen.start("Contact on the Range")
    player.accept_suggestions(until=lambda: player.screen.settle() == "move")
    player.keys("j")
    # Of all the hexes that a first move can end in, the nearest to the knoll.
    expect(player.page.locator("[data-cursor]")).to_have_attribute("data-cursor", re.compile("^40[2-4]$"))
    random, kind, met = Random(1), player.screen.settle(), set()
    while kind != "over":
        met.add(kind)
        assert player.clicks < 600, f"stuck at: {player.screen.prompt.inner_text()}"
        if kind in ("move", "steer") and player.main.inner_text().startswith("Suggest") and player.marked():
            # Towards the knoll, where the enemy is going too.
            nearest = sorted(player.marked(), key=lambda hex: abs(int(hex[:2]) - 8) + abs(int(hex[2:]) - 4))
            player.hex(random.choice(nearest[:5]))
        kind = player.confirm()
    assert {"move", "paint", "fire"} <= met
    expect(player.page.get_by_role("dialog")).to_contain_text("knoll")


def test_a_turn_of_race_for_the_ford_takes_about_forty_clicks(player):
    """Every unit moves by a suggestion, which takes two clicks, as picking an end hex and confirming does."""
    player.screen.start("Race for the Ford")
    player.accept_suggestions(until=lambda: player.turn == 2)
    player.clicks = 0
    met = player.accept_suggestions(until=lambda: player.turn == 3)
    print(f"Turn 2 took {player.clicks} clicks.")
    assert "fire" in met
    assert player.clicks <= CLICKS_A_TURN


def test_a_force_is_bought_dug_in_and_set_up(player):
    player.screen.start("Muster at the River")
    bill = player.page.locator(".bill")
    for _ in range(7):
        player.press("Add Bulwark")
    expect(bill).to_contain_text("That force costs 175 points, and the budget is 150.")
    expect(player.main).to_be_disabled()
    player.press("Start again")
    player.press("Add Liberator")
    player.press("Add Viper")
    player.page.get_by_role("combobox", name="Squad in Viper").select_option("mortar")
    player.press(player.page.get_by_role("checkbox", name="Start on the objective"))
    player.press("More craters")
    expect(bill).to_contain_text("104 of 150 points")
    player.screen.audit()
    assert player.confirm() == "crater"
    assert player.hex("1411") == "place"
    assert player.hex("1411") == "face"
    player.screen.audit()
    player.wedge(2)
    player.hex("1312")
    assert player.press("Face north-east") == "centurion"
    player.unit("V1")
    log = player.log()
    assert "Liberator L1 sets up in 1411, facing south-east" in log and "Viper V1 carries its side's Centurion" in log
    assert "The TOG player fields" in log


def test_two_at_one_screen_set_up_in_the_town_with_no_handover(player):
    player.screen.start("House to House", "Two at one screen")
    met = player.accept_suggestions(until=lambda: player.screen.settle() == "order")
    player.keys("0")
    player.hex("1310")
    expect(player.panel).to_contain_text("Building 1310")
    # Whoever has the initiative moves last, so the seat changes.
    met.append(player.press("Move last"))
    assert "handover" not in met and {"place", "face", "move"} <= set(met)
