from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.human_interface.player import log_of, spot
from tests.browser.keyboard import Keyboard

RANGE = Path(__file__).with_name("range.toml")
COLUMNS = 12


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


def test_a_hostile_program_is_purged_from_a_full_network_at_the_cost_of_a_slot(open_screen, tmp_path):
    text = RANGE.read_text(encoding="utf-8").replace("cyber_from = 4\n", "").replace('"bombshell"', '"len-ka"')
    hand = 'hand = ["scrubber", "styx", "tripwire", "tripwire", "larrys-wall"]'
    infected = text.replace("[opfor]", f'{hand}\ninfected = ["code-yellow"]\n\n[opfor]')
    (tmp_path / "infected.toml").write_text(
        infected.replace("0, 0, 0, 0, 0, 5, 5, 5]", "4, 4, 7, 4]"), encoding="utf-8"
    )
    screen = open_screen()
    screen.start_file(tmp_path / "infected.toml")
    click(screen, screen.button("Draw up"))
    cyber = screen.page.get_by_role("region", name="Cyberwarfare")
    expect(cyber).to_contain_text("Infected")
    for program in ("scrubber", "styx", "tripwire"):
        click(screen, spot(screen, f"program:{program}"))
        if (install := screen.page.get_by_role("group", name="Do").get_by_role("button", name="Install")).count():
            click(screen, install)
        click(screen, screen.page.locator(".answers .primary", has_text="Install"))
    click(screen, spot(screen, "slot:squad 1"))
    click(
        screen,
        screen.page.get_by_role("group", name="Program")
        .get_by_role("button")
        .filter(has_text="Tripwire", has_not_text="slot"),
    )
    expect(screen.page.locator(".preview")).to_contain_text("Code Yellow")
    screen.page.screenshot(path="/tmp/shots/playhi/u1.png")
    assert click(screen, screen.button("Purge Code Yellow")) == "room"
    expect(screen.prompt).to_contain_text("Remove a program to make room for the purge")
    screen.page.screenshot(path="/tmp/shots/playhi/u2.png")
    screen.audit()
    if click(screen, screen.button("Remove Styx")) == "boost":
        screen.page.screenshot(path="/tmp/shots/playhi/u3.png")
        click(screen, screen.page.locator(".answers .primary"))
    screen.page.screenshot(path="/tmp/shots/playhi/u4.png")
    expect(cyber).not_to_contain_text("Infected")
    expect(cyber).not_to_contain_text("Styx")
