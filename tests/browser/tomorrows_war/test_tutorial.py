import pytest
from playwright.sync_api import expect

from tests.browser.keyboard import Keyboard
from tests.browser.tomorrows_war import hands
from tests.browser.tutorial import finish_the_lessons, lesson_of

LESSONS = 10


def follow_a_hint(screen):
    page = screen.page
    goal, ringed = page.locator("[data-goal]"), page.locator("[data-hint]")
    if goal.count():
        # A hand is never exact.
        x, y = hands.middle(goal)
        hands.drag(screen, hands.model(screen, ringed.get_attribute("data-hint")), (x + 7, y - 5))
    elif ringed.count():
        hands.click(screen, hands.model(screen, ringed.get_attribute("data-hint")))
    else:
        hands.push(screen, page.locator(".hinted"))


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_the_tutorial_is_played_to_its_end_by_dragging_and_clicking(open_screen, phone):
    screen = open_screen(phone)
    screen.learn()

    def step():
        if lesson_of(screen).startswith("Lesson 3 "):
            # 6, 6, 5 and 4 against 8, 5 and 4: one 6 is left.
            pairs = screen.page.locator(".pairs")
            assert pairs.locator(".hit .die").all_text_contents() == ["6 on a D6, hit6"]
            assert [each.locator("text").all_text_contents() for each in pairs.locator(".pair").all()] == [
                ["6", "8"],
                ["5", "5"],
                ["4", "4"],
            ]
            screen.audit()
        follow_a_hint(screen)

    finish_the_lessons(screen, LESSONS, step)
    expect(screen.verdict).to_contain_text("win")
    expect(screen.prompt).to_contain_text("Marines victory")


def test_a_drag_to_another_place_is_questioned_and_the_game_survives_it(screen):
    screen.learn()
    screen.settle()
    hands.drag(screen, hands.model(screen, "marine-fireteam-2"), hands.place(screen, 20.5, 20.5))
    hands.confirm(screen)
    expect(screen.notice).to_contain_text("not this lesson’s move")  # noqa: RUF001
    expect(screen.page.locator(".lesson")).to_contain_text("Lesson 1 of")
    hands.press(screen, "Play it anyway")
    expect(screen.page.locator(".log")).to_contain_text("Marine fireteam 2 is ordered to move")


def test_the_tutorial_is_played_to_its_end_screen_by_keyboard_alone(screen):
    keyboard = Keyboard(screen)
    keyboard.learn()
    # The first lesson by the cursor, and the rest by the key that jumps to what is ringed.
    keyboard.press("n", "n", *["ArrowUp"] * 8)
    expect(screen.page.locator(".answers .primary.hinted")).to_be_visible()
    finish_the_lessons(screen, LESSONS, keyboard.follow_the_hint)
    expect(screen.verdict).to_contain_text("win")
    screen.audit()
