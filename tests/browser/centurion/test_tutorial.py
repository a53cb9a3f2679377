import pytest
from playwright.sync_api import expect

from tests.browser.centurion.player import Player
from tests.browser.tutorial import finish_the_lessons, lesson_of

LESSONS = 10


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_the_tutorial_is_played_to_its_end_by_clicks(open_screen, phone):
    player = Player(open_screen(phone))
    player.screen.learn()
    finish_the_lessons(player.screen, LESSONS)
    assert "Aeneas A1 sheds widowed armor from its front" in player.log()
    player.accept_suggestions()
    expect(player.page.get_by_role("dialog")).to_contain_text("Aeneas")


def test_the_first_turn_is_played_by_keyboard_alone(player):
    player.screen.learn()
    player.keys("Enter", *["ArrowRight"] * 4, "ArrowDown", "Space", "q", ".", ".", "Enter")
    assert lesson_of(player.screen) == f"Lesson 3 of {LESSONS}"
    player.keys(*["ArrowRight"] * 4, "ArrowDown", "Space", "Enter")
    assert lesson_of(player.screen) == f"Lesson 4 of {LESSONS}"


def test_a_move_off_the_script_is_questioned_and_a_lesson_can_be_played_for_the_learner(player):
    player.screen.learn()
    player.press("Move first")
    expect(player.screen.notice).to_contain_text("the lessons end")
    for _ in range(LESSONS):
        player.press("Do it for me")
    expect(player.page.locator(".lesson")).to_contain_text("Widowed armor")
