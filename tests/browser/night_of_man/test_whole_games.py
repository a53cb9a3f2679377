import re

from playwright.sync_api import expect

from tests.browser.night_of_man.player import play_to_the_end


def test_a_whole_scenario_is_played_against_the_computer(screen):
    screen.start("The Warehouse")
    assert {"set-up", "bid", "action", "over"} <= play_to_the_end(screen)
    expect(screen.verdict).to_have_text(re.compile("You win: Militia victory|You lose: Killers victory"))
    expect(screen.page.get_by_role("dialog")).to_contain_text("7 points")
    screen.page.get_by_role("link", name="Home", exact=True).click()
    expect(screen.page.locator(".match")).to_contain_text("victory")


def test_the_computer_plays_itself_and_can_be_paused(screen):
    screen.start("Last Convoy", "Watch")
    expect(screen.page.locator(".log")).to_contain_text("Militia player")
    screen.page.keyboard.press("p")
    expect(screen.prompt).to_contain_text("Paused")
    assert screen.page.locator(".hand .card").count() == 0
    screen.button("Play", exact=True).click()
    expect(screen.verdict).to_contain_text("victory", timeout=120_000)


def test_two_at_one_screen_never_see_each_others_hand(screen):
    screen.start("The Warehouse", "Two at one screen")
    hands = []
    while len(hands) < 2:
        kind = screen.settle()
        if kind == "handover":
            assert screen.page.locator("[data-card]").count() == 0
            expect(screen.page.locator(".log")).not_to_contain_text("You drew")
            if not hands:
                screen.audit()
            screen.button("Take over").click()
        elif kind == "set-up":
            screen.button("Quick set-up").click()
            screen.button("Confirm set-up").click()
        else:
            hands.append({card.get_attribute("data-card") for card in screen.page.locator("[data-card]").all()})
            screen.page.locator("[data-card]").first.click()
            screen.button("Bid this card").click()
    assert [len(hand) for hand in hands] == [4, 4]
    assert not hands[0] & hands[1]


def test_a_game_outlives_its_tab_its_browser_and_its_server(open_screen, server):
    first = open_screen()
    first.learn()
    for _ in range(2):
        first.settle()
        first.button("Do it for me").click()
    assert first.settle() == "light-wounds"
    first.page.close()
    server.kill()
    server.start()
    second = open_screen().visit()
    second.button("Continue Night of Man").click()
    assert second.settle() == "light-wounds"
    expect(second.prompt).to_contain_text("Infantry 1 in 1C3 is hit")


def test_an_open_page_reconnects_to_a_restarted_server(screen, server):
    screen.learn()
    screen.settle()
    server.kill()
    expect(screen.prompt).to_contain_text("Reconnecting")
    server.start()
    expect(screen.prompt).to_contain_text("Bid a card")
    screen.button("Do it for me").click()
    assert screen.settle() == "action"
    # The browser itself reports each attempt on a dead server.
    screen.errors[:] = [error for error in screen.errors if "WebSocket" not in error and "net::ERR_" not in error]


def test_resigning_ends_the_game_and_says_so(screen):
    screen.start("The Plateau")
    screen.settle()
    screen.button("Menu").click()
    screen.button("Resign").click()
    screen.page.get_by_role("dialog", name="Resign this game?").get_by_role("button", name="Resign").click()
    expect(screen.verdict).to_have_text("You lose: Killers victory")
    expect(screen.page.get_by_role("dialog")).to_contain_text("Militia resigned.")
