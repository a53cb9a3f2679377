import pytest
from playwright.sync_api import expect

from tests.browser.tomorrows_war import hands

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
    screen, seen = open_screen(phone), []
    screen.learn()
    while screen.settle() != "over":
        seen.append(screen.page.locator(".lesson small").inner_text())
        assert len(seen) < 4 * LESSONS, f"stuck at {seen[-1]}"
        if seen[-1].startswith("Lesson 3 "):
            # 6, 6, 5 and 4 against 8, 5 and 4: one 6 is left.
            pairs = screen.page.locator(".pairs")
            assert pairs.locator(".hit .die").all_text_contents() == ["6 on a D6, hit6"]
            assert [each.locator("text").all_text_contents() for each in pairs.locator(".pair").all()] == [
                ["6", "8"],
                ["5", "5"],
                ["4", "4"],
            ]
        follow_a_hint(screen)
    assert list(dict.fromkeys(seen)) == [f"Lesson {n} of {LESSONS}" for n in range(1, LESSONS + 1)]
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


def test_the_tutorial_is_played_by_keyboard_alone(screen):
    def keys(*presses):
        for key in presses:
            screen.settle()
            screen.page.keyboard.press(key)
        return screen.settle()

    screen.page.get_by_role("article", name=screen.game).get_by_role("button", name="Learn").focus()
    screen.page.keyboard.press("Enter")
    keys("n", "n", *["ArrowUp"] * 8, "Enter")
    keys("n", *["ArrowUp"] * 13, "Enter")
    assert keys("Enter") == "activate"
    keys("n", "o", "Enter")
    assert keys("n", *["ArrowUp"] * 9, "ArrowLeft", "Enter") == "watch"
    keys("Enter", "1", "n", "n", "o", "o", "Enter")
    expect(screen.page.locator(".lesson")).to_contain_text("Lesson 9 of")
    keys("n", "t")
    if "Militia" not in screen.page.locator(".preview h3").text_content():
        keys("t")
    assert keys("Enter", "Enter") == "over"
