from playwright.sync_api import expect

from tests.games.centurion.screen.staging import unit

TANK = [[unit("liberator", "0101", "se")]]
LURKER = [[unit("mule", "1109", "nw")]]


def test_fighters_strafe_and_bomb_and_the_satellite_launches(player, tmp_path):
    fighters = '[{ turns = [1], load = ["dfm"] }, { turns = [1], load = ["hafe-i"] }]'
    more = f"support = {{ renegade = {{ fighters = {fighters}, satellite = {{}} }} }}"
    player.stage(
        tmp_path, TANK, LURKER, draws=[10] * 4 + [1] * 4, replies=["hold M1", *["decline"] * 20], more=more, turns=5
    )
    player.idle_until("sortie")
    track = player.page.get_by_role("region", name="Altitude track")
    expect(track).to_contain_text("stand-in")
    expect(track.locator("[data-row='19']")).to_contain_text("SAT1")
    player.keys("Escape")
    player.hex("1102")
    player.wedge(3)
    expect(player.page.get_by_role("region", name="Preview")).to_contain_text("Hits Mule M1")
    player.screen.audit()
    player.press("Strafe from 1102")
    player.press(player.bar.get_by_role("button", name="Dive-bomb"))
    player.keys("Escape")
    player.hex("0410")
    assert player.press("Dive on 0410") == "launch"
    player.press("Launch a cluster")
    player.idle_until("run")
    player.hex("1102")
    assert "fires a DFM cluster at 1102" in player.log()
    player.accept_suggestions(until=lambda: player.screen.settle() == "bombs")
    player.press("Release HAFE-I")
    assert "The HAFE-I round at 0410" in player.log()


def test_a_fighter_is_engaged_aloft_painted_and_fired_at(player, tmp_path):
    defence = [[unit("picket", "0305", "se"), unit("liberator", "0306", "se")]]
    more = 'support = { tog = { fighters = [{ turns = [1], load = ["hafe-i"] }, { turns = [2] }] } }'
    replies = ["hold M1", "sortie bomb", "aim 0605", "face nw", "done bombing"]
    player.stage(tmp_path, defence, LURKER, draws=[9, 9, 1, 1], replies=replies, more=more)
    player.idle_until("air-defence")
    choices = player.page.get_by_role("region", name="Choices")
    expect(choices).to_contain_text("To lock on in 5 tries:92%")
    player.screen.audit()
    player.press(choices.get_by_role("button", name="P1: SSS at FTR2"))
    expect(player.page.get_by_role("region", name="Altitude track")).to_contain_text("SSS MSL1")
    assert player.press("Engage no more") == "paint-air"
    player.press("L1 paints FTR1")
    assert player.press("Paint no aircraft") == "flak"
    player.press("L1 fires its guns")
    assert "Liberator L1 fires its 5/6 laser at Fighter FTR1" in player.log()
