import sqlite3
from contextlib import closing
from random import Random

from playwright.sync_api import expect

from tests.browser.night_of_man.player import answer
from tests.browser.online.club import YARD, bid, confirm, link, log, open_players, players


def test_a_player_returns_on_another_device_and_is_shown_what_happened(club, tmp_path):
    longer = tmp_path / "yard.toml"
    longer.write_text(YARD.read_text(encoding="utf-8").replace("turns = 1", "turns = 5"), encoding="utf-8")
    ann, bob = club.pair("Night of Man", longer, "By mail", agrees=True)
    expect(open_players(bob)).to_contain_text("In force.")
    bob.audit()
    bob.button("Close").click()
    bid(ann)
    bob.settle()
    ann.page.goto(club.server.url)
    ann.page.get_by_role("link", name="Ann", exact=True).click()
    personal = link(ann, "Personal link")
    ann.audit()
    expect(players(bob)).to_contain_text("Annaway")
    chance, resting = Random(0), bob.page.locator(".table[data-decision], .prompt:has-text('Not at the table')").first
    while kind := resting.get_attribute("data-decision"):
        answer(bob, kind, chance)

    phone = club.visitor(personal, phone=True, speed="Slow")
    listed = phone.page.get_by_role("region", name="Your games").get_by_role("link")
    expect(listed).to_contain_text("Your turn")
    expect(listed).to_contain_text("3 days left")
    assert phone.page.url == f"{club.server.url}#/"
    phone.press(phone.button("Put away"))
    expect(listed).to_have_count(0)
    expect(phone.prompt).not_to_contain_text("waiting for you")
    expect(phone.button("Show 1")).to_be_focused()
    ann.page.goto(club.server.url)
    expect(ann.button("Show 1")).to_be_visible()
    phone.press(phone.button("Show 1"))
    phone.audit()
    phone.press(phone.button("Bring back"))
    phone.press(listed)
    expect(phone.page.locator(".catching-up")).to_have_text("Since you left")
    phone.press(phone.button("Skip"))
    assert phone.settle() != "over"
    expect(log(phone).locator(".missed")).to_have_count(1)


def test_a_bid_is_queued_before_it_is_asked_for(club):
    ann, bob = club.pair()
    ahead = bob.page.get_by_role("combobox", name="Plan ahead")
    with bob.page.expect_response("**/plan?*"):
        ahead.select_option(index=1)
    bob.page.close()
    bid(ann)
    expect(log(ann)).to_contain_text("Killer player bids")


def test_a_visitor_takes_an_open_seat_and_after_a_missed_deadline_claims_the_game(club):
    ann, bob = club.host("Night of Man", YARD, "By mail", seats={"Killers": "open"}), club.visitor()
    expect(ann.page.get_by_role("dialog")).to_contain_text("Any visitor")
    bob.page.get_by_role("region", name="Open seats").get_by_role("link").click()
    bob.page.get_by_label("Your name").fill("Bob")
    (address := bob.page.get_by_label("E-mail address")).fill("bob@nowhere")
    bob.button("Play as Killers").click()
    expect(bob.page.get_by_role("alert")).to_contain_text("That is not an e-mail address")
    expect(address).to_be_focused()
    bob.audit()
    address.fill("bob@example.org")
    bob.button("Play as Killers").click()
    expect(ann.page.get_by_role("dialog")).to_have_count(0)
    expect(open_players(ann)).to_contain_text("Not in force until Bob agrees")
    expect(bob.page.get_by_role("timer")).to_have_text("3 days left")
    expect(bob.button("Claim the game")).to_have_count(0)

    def let_days_pass():
        with closing(sqlite3.connect(club.server.database.removeprefix("sqlite:///"))) as database, database:
            database.execute("UPDATE matches SET due = 0, affairs = json_set(affairs, '$.waiting_since', 1)")

    ann.page.close()
    club.restart(meanwhile=let_days_pass)
    bob.button("Seat the computer").click()
    confirm(bob, "Let the computer play for Ann?", "Cancel")
    bob.button("Claim the game").click()
    bob.audit()
    confirm(bob, "Claim a forfeit?", "Claim the game")
    expect(bob.verdict).to_have_text("You win: Killers victory")
    club.excuse("WebSocket", "net::ERR_", "status of 400")
