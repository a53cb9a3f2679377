from playwright.sync_api import expect

from tests.browser.centurion.player import Player
from tests.games.centurion.screen.staging import unit

TANKS = [[unit("liberator", "0305", "se"), unit("liberator", "0304", "se")]]
TARGETS = [[unit("aeneas", "0706", "nw"), unit("aeneas", "0705", "nw")]]
IDLE = ["hold A1", "hold A2", "done painting", "done firing"]


def to_fire(player):
    for name in ("Move last", "Stay put", "Stay put"):
        player.press(name)
    if player.screen.button("Clear all").count():
        player.press("Clear all")
    assert player.press("Paint nothing") == "fire"


def set_weapon(player, weapon, setting):
    player.press(player.bar.get_by_role("group", name=weapon, exact=True).get_by_role("button", name=setting))


def test_a_shot_is_previewed_and_its_templates_land_with_doomed_and_pending_boxes_apart(player, tmp_path):
    # Three hits on the front: a Hammer Head in column 2, the laser in column 5, and one to come.
    player.stage(tmp_path, TANKS, TARGETS, draws=[1, 1, 1, 10, 2, 5], replies=IDLE)
    player.order("The order of fire", "Ask me")
    to_fire(player)
    player.press("Clear all")
    for weapon, setting in (("50 mm", "HH"), ("5/6 laser", "Fire"), ("150 mm", "HEAP")):
        set_weapon(player, weapon, setting)
    player.press(player.bar.get_by_role("button", name="5/6 laser"))
    preview = player.page.get_by_role("region", name="Shot preview")
    expect(preview).to_contain_text("90% painted, 40% unpainted")
    player.press(preview.get_by_role("button", name="50 HH"))
    player.press(preview.get_by_role("button", name="Column 2 loses"))
    expect(player.panel).to_contain_text("Would be widowed: 3")
    player.screen.audit()

    assert player.confirm() == "hit-order"
    player.press("50 mm Hammer Head")
    expect(player.panel).to_contain_text("Widowed, soon to fall: 3")
    expect(player.page.locator("[data-section=front] > .doomed")).to_have_count(1)
    # The last hit lands by itself once the laser has, so the sheet is watched as it is played back.
    player.press("Menu")
    player.page.get_by_role("radio", name="Slow").check()
    player.screen.audit()
    player.press("Close")
    player.screen.button("5/6 laser", exact=True).click()
    player.page.wait_for_function(
        """() => document.querySelector(".strike.lands") && document.querySelector("[data-section=front] .pending")"""
    )


def test_orders_are_given_to_a_platoon_edited_and_repeated_next_turn(player, tmp_path):
    player.stage(tmp_path, TANKS, TARGETS, draws=[10, 10, 1, 9], replies=IDLE * 2)
    to_fire(player)
    player.press("Clear all")
    player.unit("A2")
    player.press(player.page.get_by_role("radio", name="Orders"))
    player.press("Platoon at A2")
    expect(player.page.locator("[data-order=L2]")).to_contain_text("A2")
    player.press("Clear all")
    set_weapon(player, "150 mm", "APDS")
    player.bar.get_by_role("combobox", name="Target of TVLG").select_option("A2")
    player.screen.settle()
    order = player.page.locator("[data-order=L1]")
    expect(order).to_contain_text("A1 A2150 mm APDS, TVLG")
    player.screen.audit()
    player.press("Fire with L1")

    to_fire(player)
    player.press("Clear all")
    player.press("Same as last turn")
    expect(order).to_contain_text("A1 A2150 mm APDS, TVLG")
    expect(player.page.locator("[data-order=L2]")).to_contain_text("Holds fire")


def test_a_watcher_holds_its_fire_for_a_hex_and_then_takes_it_on_a_phone(open_screen, tmp_path):
    player = Player(open_screen(phone=True))
    replies = ["move A1 at 2", "step 0605", "step 0505", "stop", "brake 0", "hover", "move A2 at 2", "step 0604"]
    player.stage(tmp_path, TANKS, TARGETS, draws=[10] * 5, replies=[*replies, "step 0504", "stop", "brake 0", "hover"])
    player.press("Move first")
    assert player.press("Both of the platoon watch") == "opportunity"
    player.press("Not yet")
    expect(player.screen.prompt).to_contain_text("at Aeneas A1 in 0505")
    player.press("Decline for this move")
    expect(player.screen.prompt).to_contain_text("at Aeneas A2 in 0604")
    player.press("Declare only L1 now")
    assert player.order("Opportunity fire", "Hold fire") == "paint"
    log = player.log()
    assert "Liberator L1 fires its" in log and "Liberator L2 fires" not in log


def test_a_vulcan_is_worked_by_hand_when_no_order_covers_it(player, tmp_path):
    salvo = ["fire A1", "shoot A1 tvlg-4 L1", "declare", "done firing"]
    player.stage(tmp_path, TANKS, TARGETS, draws=[1, 9], replies=IDLE[:3] + salvo)
    player.order("Vulcans", "Ask me")
    to_fire(player)
    player.press("Clear all")
    assert player.press("Hold fire") == "vulcan"
    assert player.press("Engage 1, at 90% each") == "intercept"
    player.press("Engage it")
    assert "its Vulcan to stop the TVLG against 9: rolls 9, and passes" in player.log()
