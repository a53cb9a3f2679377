"""Choosing the computer's level, and taking its hints, in every game."""

import pytest
from playwright.sync_api import expect

GAMES = {
    "Night of Man": "The Warehouse",
    "Centurion": "Contact on the Range",
    "Human Interface": "Hostile Takeover",
    "Tomorrow's War": "Dead Air",
}


@pytest.mark.parametrize("game", GAMES)
def test_a_player_follows_hints_against_the_recruit(screen, game):
    screen.game = game
    screen.start(GAMES[game], "Recruit")
    for _ in range(4):
        screen.settle()
        screen.page.keyboard.press("?")
        expect(screen.notice.get_by_role("listitem").first).to_be_visible()
        with screen.page.expect_response("**/choices?*") as played:
            screen.button("Play it").click()
        assert played.value.ok
        expect(screen.notice).to_have_count(0)


def test_two_at_one_screen_get_no_hints(screen):
    screen.game = "Night of Man"
    screen.start("The Warehouse", "Two at one screen")
    screen.settle()
    expect(screen.button("Menu")).to_be_visible()
    expect(screen.button("Hint")).to_have_count(0)
