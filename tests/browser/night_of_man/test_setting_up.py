from playwright.sync_api import expect

from tests.browser.night_of_man.player import follow_the_computer


def test_units_are_placed_by_hand_inside_the_zone_only(screen):
    screen.start("The Plateau")
    assert screen.settle() == "set-up"
    screen.square("2A1").click()
    expect(screen.notice).to_contain_text("outside your set-up zone")
    expect(screen.button("Confirm set-up")).to_be_disabled()
    screen.audit()
    for square in ("3B2", "3C3", "3A9", "3G1"):
        screen.square(square).click()
        screen.settle()
    screen.page.reload()
    screen.settle()
    screen.unit("abrams").click()
    screen.button("Turn").click()
    screen.settle()
    facing = screen.page.locator(".inspector").inner_text().split("facing ")[1][:2]
    screen.button("Confirm set-up").click()
    assert screen.settle() == "bid"
    expect(screen.page.locator(".log")).to_contain_text("Infantry sets up in 3G1.")
    screen.unit("abrams").hover()
    expect(screen.page.locator(".inspector")).to_contain_text(f"facing {facing}")


def test_the_walker_builder_holds_to_the_rulebooks_example(screen):
    screen.start("The Plateau", "Killers")
    assert screen.settle() == "build"
    screen.button("Start from nothing").click()
    for part in ("Laser Targeting", "Heavy Armor", "Autocannon"):
        screen.page.get_by_role("checkbox", name=part).check()
    expect(screen.page.locator(".workshop .headline")).to_have_text("6 of 7 CP spent")
    screen.page.get_by_role("checkbox", name="Thermal Imaging").check()
    expect(screen.page.locator(".refusal")).to_contain_text("8 CP")
    expect(screen.button("Build it")).to_be_disabled()
    screen.audit()
    screen.page.get_by_role("checkbox", name="Thermal Imaging").uncheck()
    screen.page.get_by_role("checkbox", name="Anti-Ballistic Coating").check()
    screen.button("Build it").click()
    screen.settle()
    expect(screen.page.locator(".log")).to_contain_text("Panther is built with Laser Targeting, Autocannon, Anti-")


def test_a_skirmish_force_is_bought_on_a_phone_and_takes_the_field(open_screen):
    screen = open_screen(phone=True)
    screen.start("Skirmish")
    assert screen.settle() == "buy"
    screen.button("Start from nothing").click()
    for more in ("More Infantry", "More Infantry", "More Kedamono", "More wound markers"):
        screen.button(more).click()
    spent = screen.page.locator(".workshop .headline")
    expect(spent).to_have_text("66 of 150 PP spent")
    expect(spent).to_be_in_viewport()
    screen.audit()
    screen.button("Buy this force").click()

    assert screen.settle() in ("pick-boards", "lay-boards")
    screen.audit()
    first, second = screen.page.locator(".board-choice button").all()[:2]
    drawn = first.locator("svg").first.bounding_box()
    assert first.bounding_box()["y"] < drawn["y"] < drawn["y"] + drawn["height"] < second.bounding_box()["y"]
    first.click()
    while screen.settle() in ("stash", "edge"):
        follow_the_computer(screen)
    assert screen.settle() == "set-up"
    screen.button("Quick set-up").click()
    screen.button("Confirm set-up").click()
    assert screen.settle() == "bid"
    expect(screen.page.locator(".piece:has(.side-a)")).to_have_count(3)
    expect(screen.page.locator(".score")).to_contain_text("84")
