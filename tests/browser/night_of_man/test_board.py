from pathlib import Path

import pytest
from playwright.sync_api import expect

YARD = Path(__file__).with_name("yard.toml")


def open_yard(screen):
    screen.start_file(YARD)
    screen.settle()
    screen.press(screen.page.locator("[data-card='21']"))
    screen.press(screen.button("Bid this card"))
    assert screen.settle() == "action"
    return screen


@pytest.fixture
def yard(screen):
    return open_yard(screen)


def pick(screen, locator):
    screen.press_on(locator)
    screen.settle()


def log(screen):
    return screen.page.locator(".log")


def test_a_move_is_two_clicks_shows_its_exposure_and_is_undone_in_one(yard):
    pick(yard, yard.unit("infantry"))
    yard.square("4C7").hover()
    expect(yard.page.locator(".callout")).to_contain_text("Seen by MECA")
    pick(yard, yard.unit("mg"))
    pick(yard, yard.square("4A4"))
    expect(log(yard)).to_contain_text("MG moves to 4A4.")
    yard.page.keyboard.press("u")
    expect(log(yard)).not_to_contain_text("MG moves")
    expect(yard.page.locator("[data-card]")).to_have_count(4)


def test_a_card_can_come_first_and_a_move_can_go_by_waypoints(yard):
    yard.page.locator("[data-card='32'] [data-block=move]").click()
    expect(yard.prompt).to_contain_text("Choose a unit for Move")
    pick(yard, yard.unit("mg"))
    yard.square("4A4").click(modifiers=["Shift"])
    assert yard.settle() == "move"
    expect(yard.prompt).to_contain_text("2 of 3 MP left")
    expect(yard.page.locator("[data-card='32']")).to_have_count(0)


def test_a_vehicle_arrives_with_the_facing_that_was_clicked(yard):
    pick(yard, yard.unit("m113"))
    yard.square("4C2").hover()
    yard.page.locator("[data-facing=nw]").click()
    yard.settle()
    expect(log(yard)).to_contain_text("M113 pivots to face NW.")


def test_a_carrier_unloads_from_a_button(yard):
    pick(yard, yard.unit("m113"))
    yard.button("Unload Dragon in 4B2").click()
    expect(yard.unit("dragon")).to_be_visible()


def test_hovering_a_target_shows_the_rulebooks_sum_and_each_term_links_to_its_rule(yard):
    pick(yard, yard.unit("infantry"))
    yard.unit("meca").hover()
    # 8.1.1, example 2: HEF 1, +2 Explosive Rounds, +1 range, -1 Difficult Target.
    terms = yard.page.locator(".preview .sum p")
    expect(terms).to_have_text(
        ["Infantry HEF 1", "Explosive Rounds +2", "Range 2 +1", "Difficult Target \N{MINUS SIGN}1", "Cards to draw 3"]
    )
    expect(yard.page.locator(".preview .headline")).to_contain_text("% at least one hit")
    yard.unit("meca").click()
    yard.audit()
    terms.get_by_role("button", name="Difficult Target").click()
    expect(yard.page.locator(".rule.marked")).to_contain_text("ability.difficult-target")
    expect(yard.page.locator(".rule.marked")).to_contain_text("Rulebook")
    yard.page.get_by_role("searchbox").fill("suppression")
    expect(yard.page.locator(".rule", has_text="ruling.suppression")).to_contain_text("Stand-in")


def test_an_illegal_click_is_told_why_and_the_sight_tool_names_the_border_that_blocks(yard):
    pick(yard, yard.unit("mg"))
    pick(yard, yard.square("4G1"))
    expect(yard.notice).to_contain_text("Too far: MG has 3 MP")
    pick(yard, yard.unit("meca"))
    expect(yard.notice).to_contain_text("No line of sight: blocked by the east border of 4B5")
    pick(yard, yard.unit("abrams"))
    pick(yard, yard.square("4G3"))
    expect(yard.notice).to_contain_text("cannot enter that terrain")
    rally = yard.page.locator("[data-card='32'] [data-block=rally]")
    expect(rally).to_contain_text("Nobody to rally")

    yard.button("Cancel").click()
    yard.button("Sight").click()
    pick(yard, yard.unit("mg"))
    yard.square("4D5").hover()
    expect(yard.page.locator(".callout")).to_have_text("4D5 · range 3 · blocked by the east border of 4B5 (building)")
    yard.square("4B6").hover()
    expect(yard.page.locator(".callout")).to_contain_text("clear")


def test_the_board_pans_and_zooms_by_wheel_drag_and_keyboard(yard):
    square = yard.square("4D4")
    fitted = square.bounding_box()
    square.hover()
    yard.page.mouse.wheel(0, -400)
    yard.page.wait_for_function(
        "width => document.querySelector('[data-name]').getBoundingClientRect().width > width", arg=fitted["width"]
    )
    zoomed = square.bounding_box()
    yard.page.mouse.down()
    yard.page.mouse.move(zoomed["x"], zoomed["y"] - 100, steps=3)
    yard.page.mouse.up()
    dragged = square.bounding_box()
    assert dragged["y"] < zoomed["y"]
    yard.page.keyboard.press("Shift+ArrowUp")
    assert square.bounding_box()["y"] > dragged["y"]
    yard.page.keyboard.press("0")
    assert square.bounding_box() == pytest.approx(fitted)


def test_on_a_phone_a_tap_previews_and_the_filled_button_fires(open_screen):
    phone = open_yard(open_screen(phone=True))
    pick(phone, phone.unit("infantry"))
    pick(phone, phone.unit("meca"))
    expect(phone.page.locator(".preview .headline")).to_be_in_viewport()
    for _ in range(4):
        phone.page.keyboard.press("+")
    # Zoomed in, the odds on the board would be wider than the phone.
    phone.page.keyboard.press("Shift+ArrowRight")
    callout = phone.page.locator(".callout").bounding_box()
    assert callout["width"] < 390 and 0 <= callout["x"] <= 390 - callout["width"]
    fire = phone.button("Fire at MECA")
    assert fire.bounding_box()["height"] >= 44
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390
    # The answers keep to one row, so the board holds still between the two taps.
    assert fire.bounding_box()["y"] == phone.button("Sight").bounding_box()["y"]
    for opener in ("Details", "Discards"):
        phone.press(phone.button(opener))
        phone.audit()
        phone.press(phone.button("Close", exact=True))
    phone.press(fire)
    expect(log(phone)).to_contain_text("Infantry fires at MECA in 4D6")


def test_draws_are_turned_over_on_the_board(open_screen):
    screen = open_yard(open_screen(speed="Normal"))
    pick(screen, screen.unit("infantry"))
    pick(screen, screen.unit("meca"))
    screen.page.keyboard.press("Enter")
    expect(screen.prompt).to_contain_text("Draw:")
    expect(screen.page.locator(".stage .card").first).to_be_visible()


def test_a_users_file_is_shown_as_text_or_refused_with_its_place(screen, tmp_path):
    screen.choose(YARD)
    expect(screen.page.locator(".panel h2")).to_have_text("<b>Yard</b>")
    expect(screen.page.locator(".panel")).to_contain_text("<img src=x onerror=alert(1)> Hold & see.")

    broken = tmp_path / "broken.toml"
    broken.write_text(YARD.read_text(encoding="utf-8").replace('"mg"', '"mgg"'), encoding="utf-8")
    screen.page.locator("input[type=file]").set_input_files(broken)
    expect(screen.page.get_by_role("alert")).to_contain_text("broken.toml: forces[1].units[1].type")
    # The browser itself reports the refusal's status.
    screen.errors[:] = [error for error in screen.errors if "400" not in error]
