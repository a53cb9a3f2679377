from importlib.resources import files

from playwright.sync_api import expect

from tests.browser.human_interface.player import log_of, spot

SHIPPED = files("holotable.games.human_interface") / "data/scenarios/hostile-takeover.toml"
HANDS = {"borg-squad": "styx", "black-site": "gatekeeper"}
# What each player does at the decisions that the test is not about.
USUAL = {
    "handover": "Take over",
    "build": "Take this team",
    "bid": "Bid 0 SR",
    "refill": "Draw up",
    "card-text": "Keep",
}


def test_a_team_is_built_within_the_rules(screen):
    screen.start("Hostile Takeover")
    purse, verdict = screen.page.locator(".purse"), screen.page.locator(".verdict-line")
    expect(purse).to_have_text("151 of 160 points")
    screen.button("Add Nakamura Gaku").click()
    expect(verdict).to_contain_text("costs 163")
    expect(screen.button("Take this team")).to_be_disabled()
    screen.audit()
    screen.button("Remove Nakamura Gaku").click()
    screen.page.get_by_role("navigation", name="Team").get_by_role("button", name="U-Bolt").click()
    screen.button("Dismiss").click()
    screen.page.get_by_role("radio", name="Recruits").check()
    screen.button("Hire Andrea").click()
    expect(purse).to_have_text("140 of 160 points")
    screen.button("Take this team").click()
    expect(screen.page.locator("[data-model=andrea]")).to_be_visible()
    expect(screen.page.locator("[data-model=u-bolt]")).to_have_count(0)
    for bid, key in enumerate("D12"):
        expect(screen.button(f"Bid {bid} SR")).to_have_attribute("aria-keyshortcuts", key)


def test_a_network_battle_is_fought_at_one_screen_with_each_hand_hidden_from_the_other(screen, tmp_path):
    text = SHIPPED.read_text(encoding="utf-8").replace("Hostile Takeover", "Stacked")
    for faction, card in HANDS.items():
        text = text.replace(f'faction = "{faction}"', f'faction = "{faction}"\nhand = ["{card}"]')
    (tmp_path / "stacked.toml").write_text(text, encoding="utf-8")
    screen.start_file(tmp_path / "stacked.toml", "Two at one screen")

    def go_on_to(wanted):
        while (kind := screen.settle()) != wanted:
            if kind == "handover":
                expect(screen.page.locator("[data-thing^=program]")).to_have_count(0)
            screen.button(USUAL.get(kind, "First in cyberwarfare")).click()

    go_on_to("cyber")
    if not spot(screen, "program:styx").count():
        screen.button("Pass").click()
        go_on_to("cyber")
    spot(screen, "program:styx").click()
    screen.page.get_by_role("group", name="Do").get_by_role("button", name="Attack the enemy Network").click()
    expect(screen.page.locator(".preview")).to_contain_text("Remote")
    expect(screen.page.locator(".preview")).to_contain_text("Styx")
    screen.audit()
    screen.page.locator(".answers .primary").click()

    go_on_to("defence")
    expect(screen.page.locator(".table")).not_to_contain_text("Styx")
    spot(screen, "program:gatekeeper").click()
    expect(screen.page.locator(".preview")).to_contain_text("Gatekeeper")
    screen.button("Field Gatekeeper").click()
    while "wins the battle" not in screen.page.locator(".log").inner_text():
        kind = screen.settle()
        if kind in ("boost", "handover", "card-text"):
            (screen.page.locator(".answers .primary") if kind == "boost" else screen.button(USUAL[kind])).click()
            screen.settle()
    log = log_of(screen)
    assert "Borg Squad shows Styx" in log and "Black Site shows Gatekeeper" in log
