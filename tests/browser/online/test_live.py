from itertools import count
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.centurion.player import IDLE
from tests.browser.human_interface import player as raider
from tests.browser.night_of_man import player as soldier
from tests.browser.online.club import YARD, bid, confirm, link, log, play, players
from tests.games.centurion.screen import staging

RANGE = YARD.parents[1] / "human_interface" / "range.toml"
MARKUP = "<img src=x onerror=alert(1)> & <b>co</b>"


def say(screen, text):
    screen.page.get_by_role("textbox", name="Message").fill(text)
    screen.page.keyboard.press("Enter")
    expect(screen.page.get_by_role("log")).to_contain_text(text)


def go_home(screen):
    screen.page.get_by_role("link", name="Holotable home").click()
    expect(screen.page.get_by_role("alert")).to_contain_text("not answering")


def test_two_browsers_finish_a_game_through_a_restart_while_a_third_watches(club):
    ann = club.host()
    watcher = club.visitor(link(ann, "Spectators"))
    bob = club.guest(link(ann, "Invitation"))
    expect(players(ann)).to_contain_text("Bob1 watching")
    expect(players(watcher)).to_contain_text("You are watching")
    for screen in (bob, watcher):
        assert screen.page.url == ann.page.url
    expect(bob.page.locator("[data-card]")).to_have_count(4)
    hands = [
        {card.get_attribute("data-card") for card in each.page.locator("[data-card]").all()} for each in (ann, bob)
    ]
    assert [len(hand) for hand in hands] == [4, 4] and not hands[0] & hands[1]
    expect(watcher.page.locator("[data-card]")).to_have_count(0)

    # A click made while the server is down is played once it is back, and the home page fills by itself.
    club.restart(meanwhile=lambda: (bid(ann), go_home(watcher)))
    expect(watcher.page.get_by_role("article", name="Centurion")).to_be_visible()
    watcher.page.get_by_role("region", name="Your games").get_by_role("link").click()
    assert bob.settle() == "bid"
    chance, clicks = Random(0), count()

    def answer(screen, kind):
        """At random for a while; then two passes end the only turn."""
        passing = screen.page.locator(".answers > .button:enabled", has_text="Pass")
        if next(clicks) > 12 and passing.count():
            return passing.click()
        return soldier.answer(screen, kind, chance)

    play([ann, bob], answer)

    expect(watcher.verdict).to_have_text("Militia victory")
    expect(ann.verdict).to_have_text("You win: Militia victory")
    expect(bob.verdict).to_have_text("You lose: Militia victory")
    ann.audit()
    assert [screen.page.get_by_role("link", name="New game").count() for screen in (ann, bob)] == [1, 0]
    expect(log(watcher)).not_to_contain_text("You drew")
    club.excuse("WebSocket", "net::ERR_")


def test_three_seats_play_a_human_interface_mission_with_a_chat_for_their_side(club, tmp_path):
    mission = tmp_path / "range.toml"
    text = RANGE.read_text(encoding="utf-8").replace('["A2", "A5"]', '["A2", "A5", "B3"]')
    text = text.replace("roster = [", 'roster = [{ profile = "len-ka" }, ').replace("turns = 3", "turns = 2")
    mission.write_text(text.replace("at_least = 3", "at_least = 2").partition("[tutorial]")[0], encoding="utf-8")
    ann = club.host("Human Interface", mission, seats={"Players": "3", "player 3": "open"})
    watcher = club.visitor(link(ann, "Spectators"))
    bob = club.guest(link(ann, "Invitation for Borg Squad player 2"), MARKUP)
    cy = club.visitor(phone=True)
    cy.press(cy.page.get_by_role("region", name="Open seats").get_by_role("link"))
    cy.page.get_by_label("Your name").fill("Cy")
    cy.press(cy.button("Play as Borg Squad player 3"))
    expect(players(ann)).to_contain_text(f"You{MARKUP}Cy")

    expect(ann.page.get_by_role("region", name="Team").get_by_role("button", name="Morgan")).to_contain_text("Cy")

    for screen in (bob, cy, watcher):
        screen.press(screen.button("Chat"))
    bob.page.get_by_role("radio", name="My side").check()
    say(bob, "Only for us")
    bob.page.get_by_role("radio", name="Everyone").check()
    say(bob, MARKUP)
    expect(cy.page.get_by_role("log")).to_contain_text(f"{MARKUP} to Borg Squad only Only for us")
    expect(watcher.page.get_by_role("log")).to_contain_text(f"{MARKUP} {MARKUP}")
    expect(watcher.page.get_by_role("log")).not_to_contain_text("Only for us")
    expect(watcher.page.get_by_role("textbox", name="Message")).to_have_count(0)
    cy.audit()
    for screen in (bob, cy):
        screen.press(screen.button("Close the chat"))

    chance = Random(0)
    assert set(play([ann, bob, cy], lambda screen, _: raider.answer(screen, chance))) == {ann, bob, cy}
    for screen in (ann, bob, cy, watcher):
        expect(screen.verdict).to_contain_text("victory")


@pytest.mark.parametrize(
    ("game", "scenario"),
    [("Night of Man", YARD), ("Tomorrow's War", YARD.parents[1] / "tomorrows_war" / "range.toml")],
    ids=["squares", "open-table"],
)
def test_pointing_marks_the_same_place_on_another_screen(club, game, scenario):
    ann = club.host(game, scenario)
    bob = club.guest(link(ann, "Invitation"), phone=True)
    expect(players(ann)).not_to_contain_text("away")
    unit = ann.page.locator("[data-unit]").first.get_attribute("data-unit")
    ann.page.keyboard.down("Alt")
    ann.press_on(ann.unit(unit).first)
    ann.page.keyboard.up("Alt")
    expect(bob.page.locator(".pointed")).to_have_text("Ann")
    ring, counter = bob.page.locator(".pointed .casing").bounding_box(), bob.unit(unit).first.bounding_box()
    for start, size in (("x", "width"), ("y", "height")):
        assert counter[start] < ring[start] + ring[size] / 2 < counter[start] + counter[size]

    bob.press(bob.button("Point at the map"))
    bob.press(bob.button("Pick a place"))
    expect(ann.page.locator(".pointed", has_text="Bob")).to_be_visible()


def test_a_take_back_needs_consent_and_the_clock_follows_the_decision(club):
    first, second = club.pair(seats={"Clock": "300"})
    bid(first)
    second.settle()
    expect(second.page.get_by_role("timer")).to_contain_text("4:")
    expect(first.page.get_by_role("timer")).to_have_count(0)
    # What another player says or asks leaves a half-made order alone.
    second.page.locator("[data-card]").first.click()
    request = second.page.get_by_role("alert", name="Take-back")
    for answer in ("Refuse", "Allow it"):
        first.button("Take back").click()
        confirm(first, "Take back your last move?", "Ask the others")
        expect(request).to_contain_text("asks to take back a move")
        expect(second.button("Bid this card")).to_be_enabled()
        if answer == "Refuse":
            first.audit()
        request.get_by_role("button", name=answer).press("Enter")
        expect(first.page.get_by_role("alert", name="Take-back")).to_have_count(0)
    assert first.settle() == "bid"
    expect(first.page.get_by_role("timer")).to_be_visible()
    expect(second.prompt).to_contain_text("Thinking")
    expect(log(second).get_by_role("button", name="Rule table.take-back")).to_be_visible()


def test_two_share_a_centurion_side_by_platoon_against_a_third(club, tmp_path):
    platoons = [[staging.unit("liberator", "0305", "se")], [staging.unit("liberator", "0304", "se")]]
    battle = staging.write(tmp_path, platoons, [[staging.unit("aeneas", "0706", "nw")]])
    battle.write_text(battle.read_text(encoding="utf-8").partition("[tutorial]")[0], encoding="utf-8")
    ann = club.host("Centurion", battle, seats={"Players for Renegades": "2"})
    links = [link(ann, f"Invitation for {seat}") for seat in ("Renegades player 2", "TOG")]
    screens = [ann, *(club.guest(each, name) for each, name in zip(links, ("Bob", "Cy"), strict=True))]
    expect(ann.page.locator(".forces .platoon > small")).to_contain_text(["yours", "Bob"])
    moved = {}

    def answer(screen, kind):
        if kind == "move":
            moved[screen] = screen.prompt.inner_text()
        screen.press(screen.button(IDLE[kind]) if kind in IDLE else screen.page.locator(".answers .primary"))

    play(screens, answer, until=lambda screen, kind: kind == "paint")
    assert [unit in moved[screen] for screen, unit in zip(screens, ("L1", "L2", "A1"), strict=True)] == [True] * 3
