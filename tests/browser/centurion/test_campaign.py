from playwright.sync_api import expect

from tests.browser.centurion.player import Player
from tests.games.centurion.screen.staging import unit

CHAPTER = 'campaign = { title = "The Verrow Road", number = 1, of = 3, next = "the-pumping-station" }'
CENTURY = [[unit("liberator", "0305", "se"), unit("tvlg-squad", "0101", men=5)]]
ENEMY = [[unit("augustus", "0807", "nw")]]
# A 7.5/6 laser hits the turret in column 5: 6 rows of armor, ballistic protection, 2 of targeting and 1 of the weapons.
SHOT = ["hold G1", "done painting", "fire G1", "shoot G1 laser-7.5/6 L1", "declare"]


def test_a_damaged_century_goes_through_the_depot_to_the_next_battle_on_a_phone(open_screen, tmp_path):
    player = Player(open_screen(phone=True))
    page = player.page
    player.stage(tmp_path, CENTURY, ENEMY, draws=[1, 1, 5], replies=SHOT, more=CHAPTER)
    for name in ("Move last", "Stay put", "Stay put", "Paint nothing", "Hold fire"):
        player.decline(name)
    player.press("Menu")
    player.screen.press(player.screen.button("Resign"))
    player.press(page.get_by_role("dialog", name="Resign this game?").get_by_role("button", name="Resign"))
    expect(page.get_by_role("dialog")).to_contain_text("A marginal defeat costs the Centurion 1 advancement point.")
    player.screen.press(player.screen.button("Go on with The Verrow Road"))

    expect(page.get_by_role("row", name="Leadership rating").get_by_role("cell")).to_contain_text(["rating", "1", "2"])
    minutes = page.locator("[data-means=Minutes] b")
    expect(minutes).to_have_text("900")
    player.screen.audit()
    player.press("Turret weapons 30 minutes")
    page.reload()
    expect(minutes).to_have_text("870")
    player.press("Undo")
    expect(minutes).to_have_text("900")
    player.press("Turret armor 60 minutes")
    expect(page.locator(".depot [data-section=turret] .section-name")).to_have_text("Turret 60/60")
    player.keys("n")
    expect(page.get_by_role("button", name="Squad S1", pressed=True)).to_be_visible()
    player.press("Do as suggested")
    expect(page.get_by_role("navigation", name="Your Century")).to_contain_text("Liberator L1 WholeSquad S1 Whole")
    expect(page.locator("[data-means=Men] b")).to_have_text("3")
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    assert player.confirm() != "refit"
    expect(page.locator(".top-bar")).to_contain_text("1/5")
