"""Each scenario of the optional rules, by the filled button alone."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("title", "kinds"),
    [
        ("The Quiet Wood", {"move", "plot"}),
        ("Knock on the Citadel", {"move", "plot"}),
        ("Eyes on the Sky", {"move", "aim"}),
    ],
)
def test_tog_moves_and_calls_its_support_in_the_first_turn(player, title, kinds):
    player.screen.start(title, "TOG")
    assert kinds <= set(player.accept_suggestions(until=lambda: player.turn == 2, meeting=kinds))


def test_support_is_bought_and_a_force_dropped_in_hard_landing(player):
    player.screen.start("Hard Landing", "TOG")
    # The second is dropped before the enemy can fire at the first.
    player.press("Add Aeneas")
    player.press("Add Aeneas")
    player.press(player.page.get_by_role("button", name="More A fighter"))
    expect(player.page.locator(".bill")).to_contain_text("58 of 200 points")
    player.accept_suggestions(until=lambda: player.screen.settle() == "aim")
    player.keys("Escape", "0")
    player.hex("0211")
    player.wedge(2)
    player.press("Drop it over 0211")
    assert "Aeneas A1 is dropped over 0211 at velocity 75, heading south-east" in player.log()
