from playwright.sync_api import expect

from tests.games.centurion.screen.staging import unit

FAR_AWAY = [[unit("aeneas", "1612", "n")]]


def test_a_route_shows_its_crash_odds_and_the_crash_is_marked_on_the_sheet(player, tmp_path):
    player.stage(tmp_path, [[unit("liberator", "1101", "s", velocity=9)]], FAR_AWAY, draws=[9])
    player.order("The order of fire", "Ask me")
    player.press("Move first")
    assert "1108" in player.marked("risky")
    player.hex("1108")
    expect(player.page.get_by_role("note")).to_contain_text("70% crash risk in 1108")
    player.screen.audit()
    player.press("Show safe routes")
    assert player.marked("risky") == [] and player.marked()
    player.keys("Escape")
    player.hex("1108")
    expect(player.main).to_contain_text("Move, with 70% crash risk")
    assert player.confirm() == "split"
    player.press("The front")
    expect(player.panel).to_contain_text("Front 60/80")
    expect(player.panel).to_contain_text("Bottom 30/40")


def test_a_forced_grounding_is_announced_with_its_damage(player, tmp_path):
    player.stage(tmp_path, [[unit("liberator", "0201", "s", velocity=8)]], FAR_AWAY)
    player.press("Move first")
    player.hex("0202")
    expect(player.page.get_by_role("note")).to_contain_text("Forced grounding in 0202")
    expect(player.main).to_contain_text("Move and take 20 damage")
    player.hex("1611")
    expect(player.screen.notice).to_contain_text("14 VP at most")


def test_facing_thrust_and_braking_are_chosen_and_a_move_is_taken_back(player, tmp_path):
    player.stage(tmp_path, [[unit("liberator", "0201", "s", velocity=2), unit("wolverine", "0801")]], FAR_AWAY)
    player.press("Move first")
    player.hex("0205")
    expect(player.bar).to_contain_text("2 to 4")
    player.press_on(player.page.locator("[data-facing='4']"))
    player.press("Brake more")
    expect(player.bar).to_contain_text("South-west")
    player.confirm()
    player.press_on(player.page.locator("[data-unit=L1]"))
    expect(player.screen.prompt).to_contain_text("Wolverine W1")
    log = player.log()
    assert "turns to face south-west" in log and "decelerates from 4 to 3" in log
    player.press("Undo")
    assert "accelerates" not in player.log()


def test_a_move_is_steered_hex_by_hex_with_a_crater_on_the_way(player, tmp_path):
    player.stage(tmp_path, [[unit("viper", "0201", "s", velocity=1, carrying="tvlg-squad")]], FAR_AWAY)
    player.press("Move first")
    player.press("Accelerate more")
    kinds = [player.press(name) for name in ("Steer hex by hex", "Enter 0202", "Dig a crater here", "Enter 0203")]
    kinds += [player.press(name) for name in ("Stop here", "Brake to 0", "Hover")]
    assert kinds == ["steer"] * 4 + ["brake", "landing", "dismount"]
    player.press("Dismount S1")
    log = player.log()
    assert "digs a crater in 0202" in log and "dismounts from Viper V1 in 0203" in log


def test_the_sight_tool_shades_the_map_and_names_what_blocks(player, tmp_path):
    player.stage(tmp_path, [[unit("liberator", "1106", "s")]], FAR_AWAY)
    player.press("Move first")
    player.press("Sight")
    player.page.mouse.move(*player.middle_of("1112"))
    expect(player.page.locator(".callout")).to_have_text(
        "1112 · range 6 · Sight is blocked by the heavy woods in 1108."
    )
    player.page.mouse.move(*player.middle_of("1103"))
    expect(player.page.locator(".callout")).to_have_text("1103 · range 3 · clear · turret only")
    player.hex("0804")
    player.page.mouse.move(*player.middle_of("1210"))
    expect(player.page.locator(".callout")).to_contain_text("Dead zone")


def test_leadership_holds_a_platoon_back_and_squads_recombine(player, tmp_path):
    squads = [unit("tvlg-squad", "0101", men=5), unit("tvlg-squad", "0101", men=2)]
    more = "leadership = { renegade = 5, tog = 2 }"
    force = [[unit("liberator", "0102")], squads, [unit("wolverine", "0201")]]
    assert player.stage(tmp_path, force, [[unit("aeneas", "1210")]], replies=["hold A1"], more=more) == "commit"
    for name in ("Commit none", "Move first", "Hold back Platoon 1", "Stay put"):
        player.press(name)
    assert player.press("Stay put") == "release"
    player.press("Move Platoon 1 now")
    player.press("Stay put")
    assert player.press("Stay put") == "recombine"
    assert player.press("S2 gives S1 a man") == "recombine"
    assert player.keys("d") != "recombine"
    assert "Squad S1 takes over a man from Squad S2" in player.log()
