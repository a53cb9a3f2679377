"""The example game in Chromium, against the real command. The client has no code of its own for it."""

from playwright.sync_api import expect

SHORT = """
format = 1
game = "beacons"
title = "Dusk"
turns = 2
goals = [
    { text = "A find scores 3.", when = "always", then = { score = "north", points = 3, per = "north-finds" } },
    { text = "The higher score wins.", when = "game-end", then = { win = "higher-score" } },
]
"""


def arrive(screen):
    screen.visit().game = "Beacons"
    expect(screen.page.get_by_role("img", name="The map of The Ridge").first).to_contain_text("North")
    return screen.page


def press(screen, *labels):
    for label in labels:
        screen.press(screen.page.get_by_role("region", name="Choices").get_by_role("button", name=label, exact=True))


def take_over(screen, unseen):
    """Neither while the screen is passed nor after does it show these secrets."""
    assert screen.settle() == "handover"
    assert "Secret " not in screen.page.locator("main").inner_text() and unseen not in screen.page.content()
    screen.page.keyboard.press("h")
    expect(screen.button("Take over")).to_have_count(0)
    assert screen.settle() != "handover" and unseen not in screen.page.content()


def test_it_is_played_at_one_screen_to_its_end_replayed_and_learnt_on_a_phone(open_screen, tmp_path):
    """One test, as each needs a server that has imported the example."""
    screen = open_screen()
    page = arrive(screen)
    (tmp_path / "dusk.toml").write_text(SHORT, encoding="utf-8")
    screen.start_file(tmp_path / "dusk.toml", "Two at one screen")
    take_over(screen, "Secret</b>")
    press(screen, "Hide a1")
    take_over(screen, "at a1")

    answer = page.get_by_role("textbox", name="Another answer")
    answer.fill("hide c1")
    answer.press("Enter")
    expect(screen.notice).to_contain_text("Name a square of your own half")
    expect(answer).to_have_value("hide c1")
    # The browser logs the refused request.
    assert ["422" in error for error in screen.errors] == [True]
    screen.errors.clear()
    answer.fill("hide c3")
    answer.press("Enter")
    take_over(screen, "at c3")

    expect(page.get_by_role("main")).to_contain_text("North's beacon is at a1.")
    page.get_by_role("button", name="Move a2").press("Enter")
    expect(screen.button("Shoot")).to_be_visible()
    page.keyboard.press("u")
    press(screen, "Move b2")
    # Two squares away it needs 4.
    expect(page.locator(".outcome-bar").first).to_have_text("Hit 50%")
    screen.audit()
    page.keyboard.press("1")
    take_over(screen, "at a1")
    press(screen, "Stay", "Pass")
    take_over(screen, "at c3")
    press(screen, "Move to c3 and search")
    take_over(screen, "at a1")
    press(screen, "Hide b4", "Stay", "Pass")
    expect(screen.verdict).to_have_text("North victory")
    expect(page.get_by_role("dialog")).to_contain_text("North 3")

    page.get_by_role("dialog").get_by_role("link", name="Replay").click()
    page.get_by_role("slider").press("End")
    page.get_by_role("radio", name="Everything").check()
    expect(page.get_by_role("main")).to_contain_text("North's beacon is at a1. South's beacon is at b4.")

    # It has no editor and no components.
    page.evaluate("location.hash = '#/workshop'")
    expect(page.get_by_role("article").first).to_be_visible()
    expect(page.get_by_role("article", name="Beacons")).to_have_count(0)

    # An upgrade removes the files that an open page has yet to load.
    page.route("**/assets/LabPage-*", lambda route: route.fulfill(status=404), times=1)
    page.evaluate("location.hash = '#/lab'")
    expect(page.get_by_role("alert")).to_contain_text("Holotable has been upgraded")
    assert all("404" in error for error in screen.errors)
    screen.errors.clear()
    screen.button("Reload").click()
    page.get_by_role("radio", name="Beacons").check()
    expect(page.get_by_role("img", name="The map of The Ridge")).to_be_visible()

    phone = open_screen(phone=True)
    page = arrive(phone)
    phone.learn()
    press(phone, "Hide a1")
    expect(page.locator(".lesson")).to_contain_text("Lesson 2 of 2")
    phone.audit()
    phone.press(phone.button("Do it for me"))
    expect(page.locator(".log")).to_contain_text("North needs 4 and rolls 5: a hit.")
    phone.press(phone.button("Hint"))
    expect(phone.notice).to_contain_text("In your place the computer would")

    handle, panel = phone.button("Raise the panel"), page.get_by_role("complementary")
    low = panel.bounding_box()["height"]
    phone.press(handle)
    expect(handle).to_have_attribute("aria-pressed", "true")
    assert panel.bounding_box()["height"] > 844 / 2 > low
    phone.press(phone.button("Menu"))
    phone.press(page.get_by_text("Keyboard", exact=True))
    keys = page.locator("details", has_text="Keyboard").locator("dt")
    expect(keys).to_have_text(["Enter", "Esc", "1 to 9", "U", "?, Y", "K", "+, \N{MINUS SIGN}, 0", "Shift + arrows"])
