"""Artillery, orbital fire and smoke. TOG sits out of sight, in the middle of the heavy woods."""

from playwright.sync_api import expect

from tests.browser.centurion.player import Player
from tests.games.centurion.screen.staging import INITIATIVE, unit

TANK = [[unit("liberator", "0906", "se")]]
LURKER = [[unit("mule", "1109", "nw")]]
WAITING = ["hold M1"] * 4


def test_artillery_is_plotted_on_the_map_observed_and_lands(player, tmp_path):
    battery = 'support = { renegade = { artillery = [{ rounds = ["hafe-i", "hell"] }] } }'
    # A 9 is on target only with an observer.
    player.stage(tmp_path, TANK, LURKER, draws=[*INITIATIVE, 9], replies=WAITING, more=battery)
    player.idle_until("plot")
    player.press(player.bar.get_by_role("button", name="HAFE-I"))
    player.keys("Escape")
    player.hex("1008")
    assert sorted(player.marked("zone")) == ["0908", "0909", "1007", "1008", "1009", "1108", "1109"]
    expect(player.page.locator("[data-scatter='1007']")).to_have_text("4%")
    preview = player.page.get_by_role("region", name="Preview")
    expect(preview).to_contain_text("60% on target")
    expect(preview).to_contain_text("It is seen now by L1")
    expect(preview).to_contain_text("Covers Mule M1")
    player.press("Plot HAFE-I on 1008")
    expect(player.page.locator("[data-mission='1008']")).to_have_text("HAFE-I, this turn")

    player.idle_until("observer")
    player.unit("L1")
    expect(player.page.locator("[data-mission]")).to_have_count(0)
    log = player.log()
    assert "The HAFE-I round at 1008 needs 9, rolls 9, and is on target" in log and "Now rubble" in log
    player.keys("Escape")
    player.page.mouse.move(*player.middle_of("1008"))
    expect(player.page.locator(".legend")).to_contain_text("1008: Rubble")


def test_a_gun_on_the_map_fires_and_smoke_is_laid_on_a_phone(open_screen, tmp_path):
    player = Player(open_screen(phone=True))
    guns = [[unit("longshot", "0906", "se")]]
    options = 'options = { artillery = "yes", smoke = "yes" }'
    replies = ["hold M1", "done smoking"] * 2
    player.stage(tmp_path, guns, LURKER, draws=[1], replies=replies, more=options)
    player.idle_until("gun")
    player.press(player.bar.get_by_role("button", name="HELL"))
    player.keys("Escape")
    player.hex("1007")
    expect(player.panel).to_contain_text("1007 is at range 2, and the HELL round needs 6 or more.")
    player.press(player.bar.get_by_role("button", name="Crater"))
    assert player.press("Fire crater on 1007") == "smoke"
    player.press(player.bar.get_by_role("button", name="Grenade, 4 left"))
    player.wedge(3)
    player.press("Throw the grenade")
    assert sorted(player.page.locator("[data-smoke]").evaluate_all("all => all.map(e => e.dataset.smoke)")) == [
        "0806",
        "0907",
        "1006",
    ]


def test_thor_and_a_barrage_are_called_and_the_javelins_given_targets(player, tmp_path):
    orbit = 'support = { renegade = { thor = [1], ships = [{ type = "ajax", turns = [1], bays = [1], salvos = 1 }] } }'
    player.stage(tmp_path, TANK, LURKER, draws=INITIATIVE * 3, replies=WAITING, more=orbit, turns=5)
    player.idle_until("plot")
    player.press("Call Thor")
    expect(player.bar).to_contain_text("The Ajax's bay of 90")
    player.press("No mission")
    player.keys("Escape")
    player.hex("0101")
    expect(player.panel).to_contain_text("Aftershock")
    player.press("Plot missile barrage on 0101")
    expect(player.page.locator("[data-mission='0101']")).to_have_text("Barrage, in 2 turns")
    player.idle_until("target")
    expect(player.page.get_by_role("region", name="Choices")).to_contain_text("Mule M1In 1109: needs 660%")
    for _ in range(3):
        player.unit("M1")
    assert player.log().count("A javelin falls at Mule M1") == 3
