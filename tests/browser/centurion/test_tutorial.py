from playwright.sync_api import expect

from tests.browser.centurion.player import Player
from tests.browser.keyboard import Keyboard
from tests.browser.tutorial import finish_the_lessons, lesson_of

LESSONS = 10
MOST_KEYS_A_TURN = 30


def test_the_tutorial_is_played_to_its_end_by_taps_on_a_phone(open_screen):
    player = Player(open_screen(phone=True))
    player.screen.learn()
    finish_the_lessons(player.screen, LESSONS)
    assert "Aeneas A1 sheds widowed armor from its front" in player.log()
    player.accept_suggestions()
    expect(player.page.get_by_role("dialog")).to_contain_text("Aeneas")


def test_the_tutorial_is_played_to_its_end_by_keyboard_alone(screen):
    keyboard = Keyboard(screen)
    keyboard.learn()
    finish_the_lessons(screen, LESSONS, keyboard.follow_the_hint)
    for _ in range(MOST_KEYS_A_TURN):
        if keyboard.press("Enter") == "over":
            break
    expect(screen.page.get_by_role("dialog")).to_contain_text("Aeneas")
    screen.audit()


def test_a_move_off_the_script_is_questioned_and_a_lesson_can_be_played_for_the_learner(player):
    player.screen.learn()
    player.press("Move first")
    expect(player.screen.notice).to_contain_text("the lessons end")
    player.press("Do it for me")
    player.keys(*["ArrowRight"] * 4, "ArrowDown", "Space", "q", ".", ".", "Enter")
    assert lesson_of(player.screen) == f"Lesson 3 of {LESSONS}"
    for _ in range(LESSONS - 2):
        player.press("Do it for me")
    expect(player.page.locator(".lesson")).to_contain_text("Widowed armor")
