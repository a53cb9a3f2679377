import pytest
from playwright.sync_api import expect

from tests.browser.human_interface.player import play_to_the_end
from tests.browser.keyboard import Keyboard
from tests.browser.tutorial import finish_the_lessons, lesson_of

LESSONS = 19
# The first lessons, by keys that do not lean on the tutorial's pointer.
OPENING = [
    ["n", "Enter"],
    [*["ArrowRight"] * 4, "ArrowDown", "Space", "Enter"],
    ["d"],
    ["ArrowUp", "ArrowRight", "ArrowRight", "Space", "Space"],
    ["Enter"],
    ["t", "Enter"],
    ["d"],
]


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_the_tutorial_is_won_by_clicks_and_leads_through_the_shop_to_the_next_mission(open_screen, phone):
    screen = open_screen(phone)
    screen.learn()
    finish_the_lessons(screen, LESSONS)
    expect(screen.verdict).to_contain_text("You win")
    expect(screen.page.get_by_role("dialog")).to_contain_text("10 credits")
    screen.audit()
    screen.press(screen.button("Go on with Cold Ledger"))
    purse = screen.page.locator(".purse")
    expect(purse).to_have_text("10 credits to spend")
    screen.press(screen.button("Buy Frag Grenade"))
    expect(purse).to_have_text("6 credits to spend")
    screen.settle()
    # Two quick taps on one spot are a double tap, whose second the table drops.
    screen.press(screen.prompt.locator(".who"))
    screen.press(screen.button("Buy Archer AR15"), force=True)
    expect(screen.notice).to_contain_text("costs 9 credits")
    screen.audit()
    screen.press(screen.button("Start the mission"))
    screen.settle()
    screen.press(screen.page.get_by_role("tab", name="Team"))
    expect(screen.page.get_by_role("region", name="Team").get_by_role("button")).to_have_count(4)
    expect(screen.page.get_by_role("region", name="Dashboard of Len.Ka")).to_contain_text("Frag Grenade")


def test_a_whole_mission_is_played_by_clicks(screen):
    screen.start("Night Shift")
    assert {"shop", "refill", "activate", "action", "over"} <= play_to_the_end(screen)
    expect(screen.verdict).to_contain_text("victory")
    expect(screen.button("Go on with Cold Ledger")).to_be_visible()


def test_the_tutorial_is_won_and_the_shop_is_used_by_keyboard_alone(screen):
    keyboard, opening = Keyboard(screen), list(enumerate(OPENING, 1))

    def step():
        if not opening:
            keyboard.follow_the_hint()
            return
        number, keys = opening.pop(0)
        keyboard.press(*keys)
        assert lesson_of(screen) == f"Lesson {number + 1} of {LESSONS}"

    keyboard.learn()
    finish_the_lessons(screen, LESSONS, step)
    expect(screen.verdict).to_contain_text("You win")
    keyboard.use(screen.button("Go on with Cold Ledger"))
    keyboard.use(screen.button("Buy Baseball Bat"))
    expect(screen.page.locator(".purse")).to_have_text("8 credits to spend")
