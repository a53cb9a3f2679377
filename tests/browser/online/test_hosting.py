from playwright.sync_api import expect

from tests.browser.online.club import bid, confirm, link, log, open_players, players


def heading(screen):
    return screen.page.get_by_role("heading", level=1)


def test_only_a_browser_with_the_hosts_key_starts_games(club):
    visitor = club.visitor()
    expect(visitor.prompt).to_contain_text("The host starts the games here")
    visitor.button("Play", exact=True).click()
    expect(heading(visitor)).to_have_text("Only the host can start games here")
    visitor.page.get_by_label("key").fill("não é a chave ☃")
    visitor.button("Use this key").click()
    expect(visitor.page.get_by_role("alert")).to_contain_text("That is not this server")
    visitor.audit()
    visitor.page.get_by_label("key").fill(f" {club.server.host_link} ")
    visitor.button("Use this key").click()
    visitor.page.get_by_role("radio", name="A friend").check()
    visitor.page.get_by_text("Options", exact=True).click()
    visitor.audit()
    visitor.page.get_by_role("radio", name="The computer").check()
    visitor.button("Start").click()
    assert visitor.settle() == "set-up"


def test_no_secret_is_in_an_address_that_is_sent_or_kept(club):
    ann = club.host()
    links = [club.server.host_link, link(ann, "Spectators"), link(ann, "Invitation")]
    ann.audit()
    ann.page.context.grant_permissions(["clipboard-read"])
    ann.button("Copy: Invitation").click()
    assert ann.page.evaluate("navigator.clipboard.readText()") == links[-1]
    bob, seen = club.visitor(), []
    bob.page.on("request", lambda request: seen.append(request.url))
    bob.page.on("websocket", lambda socket: seen.append(socket.url))
    for each, shown in zip(links, (".games", ".sitters", ".offer"), strict=True):
        bob.page.goto(each)
        expect(bob.page.locator(shown)).to_be_visible()
    bob.page.reload()
    bob.page.get_by_label("Your name").fill("Bob")
    bob.audit()
    bob.page.keyboard.press("Enter")
    expect(players(bob)).to_contain_text("You")
    seen += bob.page.evaluate("navigation.entries().map((entry) => entry.url)")
    secrets = [each.rpartition("/")[2] for each in links]
    assert any("/live" in address for address in seen)
    assert [address for address in seen if any(secret in address for secret in secrets)] == []


def test_a_lost_seat_is_issued_anew_and_an_abandoned_one_goes_to_the_computer(club):
    ann = club.host()
    used = link(ann, "Invitation")
    bob = club.guest(used)
    latecomer = club.visitor(used)
    expect(heading(latecomer)).to_have_text("This invitation no longer works")
    latecomer.page.goto(ann.page.url)
    expect(heading(latecomer)).to_have_text("This browser has no seat in that game")
    latecomer.page.goto(used.replace("/join/", "/join/x"))
    expect(heading(latecomer)).to_have_text("There is no such game here")

    open_players(ann).get_by_role("button", name="Issue anew").click()
    expect(ann.page.get_by_role("dialog").last).to_contain_text("Bob is shut out")
    ann.audit()
    confirm(ann, "Issue the seat of Killers anew?", "Issue anew")
    expect(ann.page.get_by_role("textbox", name="Invitation")).to_be_focused()
    expect(bob.notice).to_contain_text("You are now watching")
    expect(bob.page.locator("[data-card]")).to_have_count(0)
    # A watcher has no seat to mark, so the browser keeps what they put away.
    bob.page.goto(club.server.url)
    bob.button("Put away").click()
    expect(bob.button("Show 1")).to_be_visible()
    bob.page.reload()
    bob.button("Show 1").click()
    bob.button("Bring back").click()
    expect(bob.page.get_by_role("region", name="Your games").get_by_role("link")).to_be_focused()
    expect(ann.page.get_by_role("textbox", name="Invitation")).not_to_have_value(used)
    cy = club.guest(link(ann, "Invitation"), "Cy")
    expect(cy.page.locator("[data-card]")).to_have_count(4)
    cy.button("Chat").click()
    expect(cy.page.get_by_role("log")).to_contain_text("The host has issued the seat of Bob")
    cy.page.close()

    expect(ann.page.get_by_role("dialog")).to_have_count(0)
    open_players(ann).get_by_role("listitem", name="Killers").get_by_role("button", name="Hand to the computer").click()
    confirm(ann, "Let the computer play Killers?", "Hand to the computer")
    ann.button("Close").click()
    expect(players(ann)).to_contain_text("Computer")
    bid(ann)
    expect(log(ann)).to_contain_text("Killer player bids")
    club.excuse("status of 401", "status of 403", "status of 404", "status of 410")


def test_a_failed_store_is_explained_and_the_game_goes_on(club):
    ann, bob = club.pair()
    failure = {"detail": "The disk is full, so that was not played.", "rule": None}
    ann.page.route("**/choices?*", lambda route: route.fulfill(status=503, json=failure), times=1)
    bid(ann)
    expect(ann.notice).to_have_text(failure["detail"])
    ann.button("Bid this card").click()
    assert bob.settle() == "bid"
    expect(ann.notice).to_have_count(0)
    club.excuse("status of 503")
