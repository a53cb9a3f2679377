"""Dragging, measuring and looking."""

import re
from math import dist
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.keyboard import Keyboard
from tests.browser.tomorrows_war import hands

SQUAD, TANK, HUNTERS = "army-rifle-squad", "battle-tank", "militia-hunters"


def cost(screen):
    return float(re.search(r"[\d.]+", screen.page.locator("[data-ghost] .callout").text_content())[0])


def grip(screen, name):
    return hands.middle(screen.page.locator(f"[data-grip={name}]"))


def decline_all(screen):
    while hands.take_over(screen) in ("react", "watch"):
        screen.page.keyboard.press("d")


def test_a_path_goes_round_a_building_takes_a_waypoint_and_ends_on_a_chosen_facing(on_the_range):
    screen = on_the_range()
    hands.drag(screen, hands.model(screen, TANK), hands.place(screen, 18, 12))
    expect(screen.page.locator("[data-ghost] .callout")).to_have_text("8″ Tactical")
    assert screen.page.locator("[data-region]").count() == 2

    hands.drag(screen, grip(screen, "leg-0"), hands.place(screen, 21, 8))
    assert cost(screen) == 10
    hands.click(screen, grip(screen, "waypoint-0"))
    assert cost(screen) == 8

    # By the keys: two waypoints, of which the first is moved and then removed.
    keys = Keyboard(screen).press
    keys(" ", "ArrowRight", " ", "ArrowDown", "i", "ArrowUp")
    assert dist(grip(screen, "waypoint-0"), hands.place(screen, 18, 11.5)) < 1
    keys("Delete")
    assert dist(grip(screen, "waypoint-0"), hands.place(screen, 18.5, 12)) < 1
    keys("Backspace")
    expect(screen.page.locator("[data-grip^=waypoint]")).to_have_count(0)

    # Straight through the building it would be 13 inches.
    hands.drag(screen, grip(screen, "goal"), hands.place(screen, 13, 16))
    expect(screen.page.locator("[data-ghost] .callout")).to_contain_text("Rapid")
    assert cost(screen) > 14
    # A D8 beats a D8 that has -1 for moving Rapid in 30 cases of 64.
    expect(screen.page.locator(".risks tr", has_text="Grav tank")).to_contain_text("47%")
    assert screen.page.locator(".seen").count()
    screen.audit()

    hands.drag(screen, grip(screen, "facing"), hands.place(screen, 3, 16))
    hands.confirm(screen)
    decline_all(screen)
    hull = screen.unit(TANK).locator("rect")
    assert dist(hands.middle(hull), hands.place(screen, 13, 16)) < 3
    expect(hull).to_have_attribute("transform", re.compile(r"rotate\(270\)"))


def test_one_figure_is_adjusted_and_a_place_out_of_cohesion_is_refused(on_the_range):
    screen = on_the_range()
    hands.drag(screen, hands.model(screen, SQUAD), hands.place(screen, 9, 5))
    hands.press(screen, "Adjust figures")
    figures = screen.page.locator("[data-figure]")
    last = max(figures.all(), key=lambda figure: hands.middle(figure)[0])
    x, y = hands.middle(last)
    hands.drag(screen, (x, y), (x + 90, y))
    expect(screen.page.locator(".refusal")).to_contain_text("within 1")
    assert dist(hands.middle(last), (x, y)) < 1

    hands.drag(screen, (x, y), (x + 20, y))
    expect(screen.page.locator(".refusal")).to_have_count(0)

    # By the keys: a slip with another figure loses nothing, and this one steps a quarter-inch.
    keys = Keyboard(screen).press
    keys("Shift+I" if last.get_attribute("data-figure") != "0" else "i", *["ArrowUp"] * 12)
    expect(screen.page.locator(".refusal")).to_have_count(1)
    keys("i" if last.get_attribute("data-figure") != "0" else "Shift+I", "ArrowLeft")
    expect(screen.page.locator(".refusal")).to_have_count(0)
    quarter = dist(hands.place(screen, 0, 0), hands.place(screen, 0.25, 0))
    hands.confirm(screen)
    decline_all(screen)
    placed = [hands.middle(each) for each in screen.unit(SQUAD).locator("circle").all()]
    assert min(dist(each, (x + 20 - quarter, y)) for each in placed) < 2


def test_the_ruler_measures_the_sight_tool_shades_and_the_details_own_to_a_reconstruction(on_the_range):
    screen = on_the_range()
    hands.press(screen, "Ruler")
    hands.drag(screen, hands.place(screen, 2, 9), hands.place(screen, 5, 13))
    expect(screen.page.locator(".ruler .callout")).to_have_text("5″")
    # Their centres are 6 inches apart, and their hulls 2 and 2.5 wide; a high flier is 6 farther.
    hands.drag(screen, hands.model(screen, "grav-carrier"), hands.model(screen, "gunship"))
    expect(screen.page.locator(".ruler .lead")).to_have_text("9.75″")
    keys = Keyboard(screen).press
    keys("r", "r")
    expect(screen.page.locator(".ruler")).to_have_count(0)
    for name in ("Grav carrier", "Gunship"):
        assert any(keys("n") and name in screen.page.locator(".inspector").inner_text() for _ in range(7))
        keys(" ")
    expect(screen.page.locator(".ruler .lead")).to_have_text("9.75″")

    def is_shaded(x, y):
        test = "(shade, [x, y]) => shade.isPointInFill(new DOMPoint(x, y))"
        return screen.page.locator(".out-of-sight").evaluate(test, [32 * x, 32 * y])

    hands.press(screen, "Sight")
    hands.click(screen, hands.place(screen, 4, 12))
    assert [is_shaded(10, 12), is_shaded(18, 12), is_shaded(28, 12)] == [False, True, True]
    # A 3-inch building casts 6 inches of shadow.
    hands.press(screen, "High flier")
    assert [is_shaded(10, 12), is_shaded(18, 12), is_shaded(28, 12)] == [False, True, False]
    screen.audit()

    expect(screen.page.locator(".stand-ins")).to_contain_text("A reconstruction")
    screen.button("Details").click()
    expect(screen.page.get_by_role("dialog")).to_contain_text("not the published game")
    expect(screen.page.get_by_role("row", name="Suppression cannon")).to_contain_text("AT2, medium gun")
    screen.audit()


def test_a_hidden_unit_is_drawn_for_its_owner_alone_and_leaves_a_marker_when_it_fires(on_the_range):
    screen = on_the_range()
    expect(screen.unit(HUNTERS)).to_have_count(1)
    hands.drag(screen, hands.model(screen, HUNTERS), hands.place(screen, 26, 6.5))
    hands.click(screen, hands.model(screen, "gunship"))
    hands.press(screen, "Anti-materiel rifle")
    expect(screen.page.locator(".preview").first).to_contain_text("It stays hidden.")
    hands.confirm(screen)
    decline_all(screen)
    assert hands.press(screen, "End the phase") == "handover"
    expect(screen.unit(HUNTERS)).to_be_hidden()
    screen.audit()
    assert hands.take_over(screen) == "activate"
    expect(screen.prompt).to_contain_text("Marines")
    expect(screen.unit(HUNTERS)).to_have_count(0)
    expect(screen.page.locator(".absent")).to_contain_text("Militia hunters hidden")
    # It is glimpsed unless the shot happens to bring the gunship down.
    markers = screen.page.locator(".last-seen circle").all()
    assert len(markers) == ("Militia hunters is glimpsed." in screen.whole_log())
    assert all(dist(hands.middle(each), hands.place(screen, 26, 6.5)) < 40 for each in markers)


def test_a_flier_comes_down_and_passengers_get_out_on_a_phone(on_the_range):
    screen = on_the_range(phone=True)
    hands.press(screen, "End the phase")
    hands.take_over(screen)
    hands.press(screen, "Gunship")
    hands.press(screen, "Fly nap-of-earth")
    hands.press(screen, "Fit the board")
    assert screen.page.locator(".faces").count() == 1
    hands.click(screen, hands.place(screen, 27, 16))
    hands.confirm(screen)
    decline_all(screen)
    expect(screen.page.locator(".tag", has_text="NOE")).to_have_count(1)

    hands.press(screen, "Marine fireteam")
    hands.click(screen, hands.place(screen, 18.7, 20))
    hands.press(screen, "Get out")
    decline_all(screen)
    expect(screen.unit("marine-fireteam")).to_have_count(1)
    expect(screen.page.locator(".tag", has_text="aboard")).to_have_count(0)


def test_units_that_arrive_are_asked_whether_to_evacuate_board_or_leave(screen):
    screen.start_file(Path(__file__).with_name("landing.toml"), "Two at one screen")
    hands.take_over(screen)

    def arrive(unit, x, y):
        hands.drag(screen, hands.model(screen, unit), hands.place(screen, x, y))
        assert hands.confirm(screen) == "arrive"

    arrive("marine-command-team", 3, 23)
    screen.audit()
    hands.press(screen, "Take the pilot along")
    hands.press(screen, "Send off the civilians")
    arrive("marine-fireteam", 12, 17)
    hands.press(screen, "Board Grav carrier")
    expect(screen.unit("marine-fireteam")).to_have_count(0)
    expect(screen.page.locator(".tag", has_text="aboard")).to_have_count(1)
    arrive("marine-breach-team", 23.4, 16)
    expect(screen.prompt).to_contain_text("Marine breach team has arrived.")
    hands.press(screen, "Leave the table")
    expect(screen.unit("marine-breach-team")).to_have_count(0)
    assert "Marine command team sends the pilot to safety." in screen.whole_log()


def test_an_assault_shows_its_charge_and_both_sides_blows(on_the_range):
    screen = on_the_range()
    hands.click(screen, hands.model(screen, SQUAD))
    hands.click(screen, hands.model(screen, "marine-command-team"))
    hands.press(screen, "Assault")
    expect(screen.page.locator("[data-ghost] .callout")).to_contain_text("Rapid")
    # Six figures against three in hard armour, and three against six in light armour.
    expect(screen.page.locator(".pool b")).to_have_text([re.compile(f"^{dice}") for dice in (6, 5, 3, 7)])
    hands.confirm(screen)
    hands.take_over(screen)
    assert "Army rifle squad is ordered to assault Marine command team." in screen.whole_log()


def test_a_standing_order_answers_reactions_without_a_prompt(on_the_range):
    screen = on_the_range()
    hands.drag(screen, hands.model(screen, TANK), hands.place(screen, 19, 8))
    hands.confirm(screen)
    assert hands.take_over(screen) == "react"
    screen.button("Menu").click()
    screen.page.get_by_role("radio", name="Never react").click()
    screen.audit()
    screen.button("Close", exact=True).click()
    assert hands.take_over(screen) == "activate"
    hands.drag(screen, hands.model(screen, SQUAD), hands.place(screen, 8, 8))
    assert hands.confirm(screen) == "activate"
    assert screen.whole_log()[-1].startswith("Army rifle squad moves")
