"""Flight, hidden units and mines, troop quality, installations and a shared side."""

from playwright.sync_api import expect

from tests.games.centurion.screen import staging
from tests.games.centurion.screen.staging import unit

LURKER = [[unit("mule", "1109", "nw")]]


def take_over(player):
    if player.screen.settle() == "handover":
        player.press("Take over")


def test_a_carrier_climbs_to_the_tree_tops_and_drops_its_squad_on_the_way(player, tmp_path):
    carrier = [[unit("viper", "0305", "s", velocity=4, carrying="tvlg-squad")]]
    player.stage(tmp_path, carrier, LURKER, replies=["hold M1"], more='options = { flight = "yes" }')
    player.idle_until("move")
    player.bar.get_by_role("combobox", name="Flight mode").select_option("ttf")
    player.hex("0309")
    player.bar.get_by_role("combobox", name="Drop the squad").select_option("0307")
    expect(player.page.locator("[data-drop='0307']")).to_be_visible()
    player.confirm()
    assert "Squad S1 jumps from Viper V1 over 0307" in player.log()
    expect(player.page.locator(".tags", has_text="V1")).to_contain_text("TTF")


def test_a_hidden_tank_lays_mines_and_springs_an_ambush_with_an_elite_shift(player, tmp_path):
    ambusher = [[unit("badger", "0305", "se", hidden=True)]]
    more = 'support = { renegade = { minefields = 1 } }\ngrades = { renegade = "elite" }'
    drive = ["move M1", "step 0605", "step 0505", "stop"]
    # The mines miss; then the cannon hits the front, in column 5.
    kind = player.stage(
        tmp_path, ambusher, [[unit("mule", "0706", "nw")]], draws=[10, 1, 9, 5], replies=drive, more=more
    )
    assert kind == "aim"
    player.keys("Escape")
    player.hex("0505")
    player.press("Lay mines in 0505")
    expect(player.page.locator("[data-mines='0505']")).to_have_class("minefield side-a secret")
    expect(player.page.locator(".tags", has_text="D1")).to_contain_text("hidden")
    player.order("Shifting a hit by a column", "Ask me")
    player.press("Move first")
    assert player.press("Watch for opportunity fire") == "ambush"
    player.press("Stay hidden")
    expect(player.page.locator("[data-mines='0505']")).to_have_class("minefield side-a")
    expect(player.page.get_by_role("region", name="Choices")).to_contain_text("In 0305, at range 2")
    assert player.unit("D1") == "opportunity"
    player.press("Clear all")
    player.press(player.bar.get_by_role("group", name="100 mm").get_by_role("button", name="HEAP"))
    assert player.confirm() == "shift"
    player.screen.button("Shift to column 6").hover()
    expect(player.page.locator(".column-number.rolled")).to_have_text("6")
    player.press("Shift to column 6")
    assert "on the front, column 6" in player.log()


def test_an_installation_has_a_record_sheet_and_a_hidden_enemy_is_not_drawn_at_one_screen(player, tmp_path):
    post = [
        [unit("badger", "1511", "nw", hidden=True)],
        [unit("installation-3", "0706"), *[unit("tvlg-squad", "0706", storey=1)] * 3],
    ]
    path = staging.write(tmp_path, [[unit("liberator", "0305", "se")], [unit("viper", "0101")]], post)
    # A tutorial has only one player, so here the initiative is left to the dice.
    path.write_text(path.read_text(encoding="utf-8").partition("[tutorial]")[0], encoding="utf-8")
    player.screen.start_file(path, "Two at one screen")
    take_over(player)
    player.press("Move first" if "TOG" in player.screen.prompt.inner_text() else "Move last")
    take_over(player)
    expect(player.screen.unit("D1")).to_be_visible()
    assert player.press("Watch for opportunity fire") == "handover"
    expect(player.screen.unit("D1")).to_be_hidden()
    expect(player.panel.get_by_text("D1").filter(visible=True)).to_have_count(0)
    player.keys("l")
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    take_over(player)
    expect(player.screen.unit("D1")).to_have_count(0)
    player.unit("I1")
    expect(player.panel).to_contain_text("Its shield is up")
    expect(player.panel).to_contain_text("3 missile launchers")
    # Two levels: every die but the 1 finds the turret.
    expect(player.page.get_by_role("region", name="Shot preview")).to_contain_text("90% turret")
    player.press("Details")
    player.screen.audit()


def test_two_players_share_a_side_by_platoon(player):
    player.screen.start("Race for the Ford", "Two at one screen", options={"Players for Renegades": "2"})
    player.accept_suggestions(until=lambda: player.screen.button("Leave this move to the next player").count())
    mine = player.page.locator(".platoon", has_text="yours")
    expect(mine).to_have_count(2)
    player.press("Leave this move to the next player")
    expect(player.screen.prompt).to_contain_text("player 2")
    expect(mine).to_have_count(1)
