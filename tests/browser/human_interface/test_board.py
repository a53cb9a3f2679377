import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.human_interface.player import log_of, spot
from tests.browser.keyboard import Keyboard

RANGE = Path(__file__).with_name("range.toml")
COLUMNS = 12
# The draws are a fifth program, two Cybershock tests, two battles won, an Adrenaline card and a third battle.
INFECTED = {
    "cyber_from = 4\n": "",
    '"bombshell"': '"len-ka"',
    "[opfor]": f"hand = {['cache-dump', 'botnet', 'tripwire', 'tripwire']}\ninfected = {['code-yellow'] * 3}\n[opfor]",
    "0, 0, 0, 0, 0, 5, 5, 5": "0, 4, 4, 7, 5, 7, 5, 0, 7, 5",
}


def square(screen, name):
    return spot(screen, f"square:{ord(name[0]) - ord('A') + (int(name[1:]) - 1) * COLUMNS}")


def click(screen, locator):
    screen.settle()
    locator.click()
    return screen.settle()


def at_the_range(screen):
    screen.start_file(RANGE)
    assert screen.settle() == "activate"
    return screen


@pytest.fixture
def screen(open_screen):
    return at_the_range(open_screen())


def test_a_character_is_picked_swapped_moved_and_taken_back(screen):
    click(screen, spot(screen, "model:bombshell"))
    expect(screen.page.get_by_role("region", name="Dashboard of Bombshell")).to_contain_text("Crippled")
    spot(screen, "model:morgan").click()
    expect(screen.prompt).to_contain_text("Morgan: 2 AP")
    # Speed 4 from A5 covers five columns, less the squares of the other two models.
    expect(screen.page.locator("[data-reach='1']")).to_have_count(5 * 6 - 3)
    assert screen.page.locator("[data-reach='2']").count() and screen.page.locator("[data-reach] .risk").count()
    click(screen, square(screen, "L6"))
    expect(screen.notice).to_contain_text("too far for Morgan")
    click(screen, square(screen, "F5"))
    click(screen, screen.button("Undo"))
    expect(screen.prompt).to_contain_text("Morgan: 2 AP")
    assert "Bombshell activates" not in log_of(screen)


def test_the_sight_tool_and_the_tabs_are_worked_without_moving_anybody(screen):
    keyboard, callout = Keyboard(screen), screen.page.locator(".callout")
    click(screen, spot(screen, "model:bombshell"))
    keyboard.press("s")
    square(screen, "F2").hover()
    expect(callout).to_have_text("F2 · range 5 · Agent 1 is in the way")
    click(screen, square(screen, "F2"))
    keyboard.press("ArrowRight", *["ArrowRight"] * 5)
    expect(callout).to_have_text("G2 · range 1 · door 1 is in the way")
    expect(screen.page.locator(".spoken")).to_contain_text("door 1 is in the way")
    keyboard.press("Escape")
    expect(screen.page.locator(".out-of-sight")).to_have_count(0)
    expect(screen.prompt).to_contain_text("Bombshell: 2 AP")

    keyboard.reach(screen.page.get_by_role("tab", name="Team"))
    for key, name in (("ArrowLeft", "Goals"), ("ArrowRight", "Team"), ("ArrowRight", "Cyber")):
        keyboard.press(key)
        expect(screen.page.get_by_role("tab", name=name, selected=True)).to_be_focused()
        screen.audit()


def test_an_ability_ticked_on_the_preview_is_used_without_a_prompt(screen):
    click(screen, spot(screen, "model:bombshell"))
    spot(screen, "model:agent-2").hover()
    expect(screen.page.locator(".callout")).to_contain_text("cannot see Agent 2")
    click(screen, screen.button("Secure the locker"))
    click(screen, spot(screen, "model:agent-1"))
    preview = screen.page.locator(".preview")
    for words in ("45%", "Laser Sight", "Dodge", "Attacking ends the activation"):
        expect(preview).to_contain_text(words)
    screen.page.get_by_role("checkbox", name="Steady Hands").check()
    expect(preview).to_contain_text("66%")
    screen.audit()
    screen.button("Attack Agent 1").click()
    expect(screen.page.locator(".log")).to_contain_text("Agent 1 is removed.")
    assert "Agent 1 is hit, 15 against 13." in log_of(screen)


def test_a_grenade_shows_its_blast_before_it_is_thrown(screen):
    click(screen, spot(screen, "model:morgan"))
    click(screen, screen.button("Throw Frag Grenade"))
    click(screen, square(screen, "B2"))
    expect(screen.page.locator(".preview")).to_contain_text("The blast would hit Bombshell.")
    click(screen, spot(screen, "model:agent-1"))
    expect(screen.page.locator(".preview")).to_contain_text("In the blast: Agent 1.")
    click(screen, screen.page.locator(".answers .primary"))
    assert "The Frag Grenade goes off on E2." in log_of(screen)


def test_opfor_are_foreseen_say_why_they_act_and_meet_standing_orders(open_screen):
    screen = at_the_range(open_screen(speed="Slow"))
    screen.button("Alarms").click()
    expect(screen.page.locator("[data-foray]")).to_have_count(2)
    expect(screen.page.locator(".forecast")).to_contain_text("Agent 2 sees nobody, and heads for Range")
    screen.button("Menu").click()
    for name in ("Bombshell", "Morgan"):
        screen.page.get_by_role("dialog").get_by_role("combobox", name=f"Reactions of {name}").select_option("dodge")
        screen.settle()
    screen.audit()
    screen.button("Close").click()
    click(screen, spot(screen, "model:morgan"))
    click(screen, screen.button("End activation"))
    screen.button("End activation").click()
    expect(screen.page.locator(".stage .reason")).to_contain_text("Agent 1 sees")
    screen.page.keyboard.press("k")
    assert screen.settle() not in ("react", "defend")
    assert " Dodges." in log_of(screen)


def test_hostile_programs_are_purged_and_a_full_network_must_make_room(open_screen, tmp_path):
    text = RANGE.read_text(encoding="utf-8")
    for old, new in INFECTED.items():
        text = text.replace(old, new)
    (tmp_path / "infected.toml").write_text(text, encoding="utf-8")
    screen = open_screen()
    screen.start_file(tmp_path / "infected.toml")
    click(screen, screen.button("Draw up"))
    cyber, preview = screen.page.get_by_role("region", name="Cyberwarfare"), screen.page.locator(".preview")

    def purge(slot, program):
        """With nothing to help the program."""
        expect(cyber.get_by_text("Hostile")).to_have_count(4 - slot)
        click(screen, spot(screen, f"slot:squad {slot}"))
        for name, words in (("Program", program), ("Booster", "None"), ("Boost", "None")):
            group = screen.page.get_by_role("group", name=name, exact=True)
            if group.count():
                click(screen, group.get_by_role("button", name=re.compile(words)))
        expect(preview).to_contain_text("Code Yellow")
        assert ("must first make room" in preview.inner_text()) == (slot == 2)
        return click(screen, screen.button("Purge Code Yellow"))

    expect(cyber).to_contain_text("Infected")
    assert purge(1, r"Tripwire \d") == "cyber"
    for booster in ("Cache Dump", "Botnet"):
        click(screen, screen.button(booster))
        click(screen, screen.button(f"Run {booster}"))
    assert purge(2, r"Tripwire \d") == "room"
    expect(screen.prompt).to_contain_text("Remove a program to make room for the purge")
    screen.audit()
    assert click(screen, screen.button("Remove Botnet")) == "boost"
    click(screen, screen.page.get_by_role("group", name="Boost").get_by_role("button", name="None"))
    click(screen, screen.button("No boost"))
    expect(cyber).not_to_contain_text("Botnet")
    purge(3, "Tripwire, slot 1")
    expect(cyber).not_to_contain_text("Infected")


def test_a_first_tap_points_the_sight_tool_and_a_second_looks_from_there(open_screen):
    screen = at_the_range(open_screen(phone=True))
    screen.press(screen.button("Sight"))
    for name in ("B2", "F2"):
        screen.press(square(screen, name))
    expect(screen.page.locator(".callout")).to_contain_text("Agent 1 is in the way")
    for name in ("F2", "F4"):
        screen.press(square(screen, name))
    expect(screen.page.locator(".callout")).to_contain_text("F4 · range 2 · clear")
