import re

from playwright.sync_api import expect

from tests.browser.tomorrows_war import hands


def launch_at_the_grav_tank(screen):
    hands.press(screen, "Army rifle squad")
    hands.push(screen, screen.page.get_by_role("group", name="Target").get_by_role("button", name="Grav tank"))
    # Table C8: 4D8 against 5D10, with a lasting result 20% of the time.
    preview = screen.page.locator(".preview")
    expect(preview.locator(".headline")).to_have_text("20% to damage")
    expect(preview.locator(".pool")).to_have_text([re.compile(r"Firepower4.D8"), re.compile(r"Defence5.D10")])
    expect(preview).to_contain_text("Point defence on Grav tank")
    hands.press(screen, "Launch")
    assert hands.take_over(screen) == "react"
    expect(screen.prompt).to_contain_text("Army rifle squad launches a missile at Grav tank.")


def test_a_launch_is_answered_by_point_defence_on_a_phone(on_the_range):
    screen = on_the_range(phone=True)
    launch_at_the_grav_tank(screen)
    # A D8 with +1 for its Tech Level beats a D8 with 4 or more in 33 cases of 64.
    expect(screen.page.locator(".preview .headline")).to_have_text("52% to shoot it down")
    screen.audit()
    hands.press(screen, "Use point defence")
    hands.press(screen, "No more")
    hands.take_over(screen)

    log = screen.whole_log()
    launch = log.index("Army rifle squad launches its Light ATGM at Grav tank.")
    verdict, tank, squad = re.fullmatch(
        r"Grav tank (.+) with point defence, (\d) against (\d)\.", log[launch + 1]
    ).groups()
    is_shot_down = int(tank) >= 4 and int(tank) > int(squad)
    assert verdict == ("shoots the missile down" if is_shot_down else "misses the missile")
    assert any(line.startswith("4D8 against 5D10") for line in log) != is_shot_down
    expect(screen.page.locator(".tag", has_text="Launcher spent")).to_have_count(1)


def test_a_launch_is_answered_by_dragging_the_target_into_retreat(on_the_range):
    screen = on_the_range()
    launch_at_the_grav_tank(screen)
    hands.drag(screen, hands.model(screen, "grav-tank"), hands.place(screen, 14, 19))
    hands.press(screen, "Retreat", exact=True)
    expect(screen.page.locator(".preview h3")).to_have_text("Reaction test")
    hands.confirm(screen)
    assert "Grav tank will try to retreat in reaction to Army rifle squad." in screen.whole_log()
