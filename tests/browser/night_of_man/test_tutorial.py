import pytest
from playwright.sync_api import expect

from tests.browser.night_of_man.player import play_to_the_end

LESSONS = 16


def follow_the_hints(screen):
    """Click whatever the tutorial points at. Returns the lessons seen."""
    seen = []
    while screen.settle() and screen.page.locator(".lesson", has_text="Lesson").count():
        seen.append(screen.page.locator(".lesson small").inner_text())
        assert len(seen) < 4 * LESSONS, f"stuck at {seen[-1]}"
        if (control := screen.page.locator(".hinted")).count():
            screen.press(control.first)
        else:
            screen.press_on(screen.page.locator("[data-hint]"))
    return list(dict.fromkeys(seen))


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_the_tutorial_is_played_to_its_end_by_clicks(open_screen, phone):
    screen = open_screen(phone)
    screen.learn()
    assert follow_the_hints(screen) == [f"Lesson {n} of {LESSONS}" for n in range(1, LESSONS + 1)]
    screen.press(screen.button("Show all"))
    log = screen.page.get_by_role("dialog")
    for line in ("Infantry 1 ignores the hit.", "MECA 2 is eliminated.", "MECA 1 retreats to 1A6."):
        expect(log).to_contain_text(line)
    screen.press(screen.button("Close"))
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


def test_the_first_turn_is_played_by_keyboard_alone(screen):
    def keys(*presses):
        for key in presses:
            screen.settle()
            screen.page.keyboard.press(key)
        screen.settle()
        return screen.page.locator(".lesson small").inner_text()

    screen.button("Learn in 10 minutes").focus()
    screen.page.keyboard.press("Enter")
    assert keys("1", "Enter") == f"Lesson 2 of {LESSONS}"
    assert keys("n", "Space", "ArrowDown", "Space", "Enter") == f"Lesson 3 of {LESSONS}"
    assert keys("Enter", "Enter", "Enter") == f"Lesson 6 of {LESSONS}"
    assert keys("n", "Space", "ArrowDown", "Space", "Enter", "Enter", "1", "Enter") == f"Lesson 9 of {LESSONS}"
