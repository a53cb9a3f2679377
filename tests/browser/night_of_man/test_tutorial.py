import pytest
from playwright.sync_api import expect

from tests.browser.keyboard import Keyboard
from tests.browser.night_of_man.player import follow_the_computer, play_to_the_end
from tests.browser.tutorial import finish_the_lessons

LESSONS = 16
MOST_FREE_DECISIONS = 200


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_the_tutorial_is_played_to_its_end_by_clicks(open_screen, phone):
    screen = open_screen(phone)
    screen.learn()
    finish_the_lessons(screen, LESSONS)
    lines = {"Infantry 1 ignores the hit.", "MECA 2 is eliminated.", "MECA 1 retreats to 1A6."}
    log = " ".join(screen.whole_log())
    assert [line for line in lines if line not in log] == []
    play_to_the_end(screen)
    expect(screen.page.get_by_role("dialog")).to_contain_text("pump house")


def test_an_unexpected_click_is_questioned_and_the_game_survives_it(screen):
    screen.learn()
    screen.settle()
    screen.page.locator("[data-card='30']").click()
    screen.button("Bid this card").click()
    expect(screen.notice).to_contain_text("not this lesson’s move")  # noqa: RUF001
    expect(screen.page.locator(".lesson")).to_contain_text("Lesson 1 of")
    screen.button("Play it anyway").click()
    assert "action" in play_to_the_end(screen)


def test_the_tutorial_is_played_to_its_end_by_keyboard_alone(screen):
    keyboard = Keyboard(screen)
    keyboard.learn()
    # The first two as a player who knows the keys would, and the rest by what the page points at.
    known = iter([("1", "Enter"), ("n", "Escape", "n", "ArrowDown", "Space", "Enter")])

    def step():
        keyboard.press(*keys) if (keys := next(known, None)) else keyboard.follow_the_hint()

    finish_the_lessons(screen, LESSONS, step)

    # The free turn: one action as the computer would play it, and then as little as the rules allow.
    has_acted, page = False, screen.page
    for _ in range(MOST_FREE_DECISIONS):
        if (kind := screen.settle()) == "over":
            break
        if page.locator(".whole-card:enabled").count():
            keyboard.use(page.locator(".whole-card:enabled").first)
            keyboard.use(screen.button("this card"))
        elif (has_acted or kind != "action") and page.locator(".answers kbd[data-key=D]").count():
            keyboard.strike("d")
        else:
            has_acted |= kind == "action"
            follow_the_computer(screen)
    ending = page.get_by_role("dialog")
    expect(ending).to_contain_text("pump house")
    expect(ending.locator(":focus-visible")).to_have_count(1)
    screen.audit()
