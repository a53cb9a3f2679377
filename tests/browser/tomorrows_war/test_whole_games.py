from playwright.sync_api import expect

from tests.browser.tomorrows_war.player import play


def test_two_players_at_one_screen_play_to_the_end(on_the_range):
    assert {"activate", "react", "over"} <= play(on_the_range())


def test_dead_air_is_played_to_its_end_against_the_computer(screen):
    screen.start("Dead Air")
    assert screen.settle() == "deploy"
    screen.press(screen.button("Hint"))
    expect(screen.page.locator("[data-goal]")).to_have_count(1)
    screen.audit()
    screen.press(screen.button("Dismiss"))
    assert {"deploy", "activate", "over"} <= play(screen)


def test_the_first_turn_of_high_ground_is_played_on_a_phone(open_screen):
    screen = open_screen(phone=True)
    screen.start("High Ground")
    turn = screen.page.locator(".top-bar .track").first
    assert "activate" in play(screen, until=lambda: "2/7" in turn.inner_text())
    assert screen.page.evaluate("document.documentElement.scrollWidth") == 390
    screen.press(screen.button("Details"))
    screen.audit()
