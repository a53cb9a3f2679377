"""Orders that take more than a unit and a square."""

import json

import pytest
from playwright.sync_api import expect

SCENARIO = """
format = 1
game = "night-of-man"
title = "Drill"
turns = 1
boards = ["4"]
forces = [{forces}]
goals = [{{ text = "A draw.", when = "game-end", then = {{ win = "higher-score" }} }}]

[tutorial]
side = "{side}"
draws = {draws}
lessons = [{{ then = {{ title = "", say = "", reply = {reply} }} }}]
"""
BID, OTHER_HAND = 21, [30, 29, 47, 44]
POWER, FIRE, ARTILLERY, COMMAND_OPS, MOVE = 1, 13, 42, 45, 32


@pytest.fixture
def drill(screen, tmp_path):
    """Start with the first impulse and these four cards. The computer bids low, then plays `reply`.

    `theirs` is its hand, and `later` the draws that follow.
    """

    def drill(side, hand, reply=(), theirs=OTHER_HAND, later=(), **forces):
        listed = [
            f'{{ side = "{owner}", units = [{{ type = "{kind}", at = "4{square}" }}] }}'
            for owner, units in forces.items()
            for kind, square in map(str.split, units.split(","))
        ]
        mine = [BID, *hand[:3]]
        draws = [*(mine + theirs if side == "militia" else theirs + mine), hand[3], *later]
        text = SCENARIO.format(forces=", ".join(listed), side=side, draws=draws, reply=json.dumps(["bid 30", *reply]))
        (tmp_path / "drill.toml").write_text(text, encoding="utf-8")
        screen.start_file(tmp_path / "drill.toml")
        screen.settle()
        screen.page.locator(f"[data-card='{BID}']").click()
        screen.button("Bid this card").click()
        assert screen.settle() == "action"

    return drill


def click(screen, *things):
    """Each a square's name, a card's number with its block, a unit's id, or a button's words."""
    for thing in things:
        if isinstance(thing, tuple):
            screen.page.locator(f"[data-card='{thing[0]}'] [data-block={thing[1]}]").click()
        elif thing[0].isdigit():
            screen.press_on(screen.square(thing))
        elif thing[0].islower():
            screen.press_on(screen.unit(thing))
        else:
            screen.button(thing).click()
        kind = screen.settle()
    return kind


def told(screen, *lines):
    for line in lines:
        expect(screen.page.locator(".log")).to_contain_text(line)


def test_the_handler_deploys_and_orders_its_spiderbots(screen, drill):
    drill("killers", [POWER, FIRE, MOVE, 33], killers="handler C2", militia="mg E7")
    assert click(screen, "handler", "Use the Spiderbots") == "spiderbots"
    click(screen, "4D3", "Facing SE", "4D3", "4C3", "4C3")
    told(screen, "Spiderbot 1 is deployed in 4D3.", "Spiderbot 2 is deployed in 4C3.")
    click(screen, "spiderbot-1", "mg", "Combined Fire", "Fire at MG")
    told(screen, "Spiderbot 1 and Spiderbot 2 fire at MG")


def test_artillery_is_aimed_square_by_square(screen, drill):
    drill("militia", [ARTILLERY, FIRE, MOVE, 33], militia="mg C2", killers="meca D6")
    assert click(screen, (ARTILLERY, "artillery"), "Play Artillery") == "order"
    screen.unit("meca").hover()
    expect(screen.page.locator(".preview")).to_contain_text("Difficult Target")
    click(screen, "meca", "4E6", "4E7")
    told(screen, "Artillery falls on 4D6.", "Artillery falls on 4E6.", "Artillery falls on 4E7.")


def test_command_ops_buys_a_power_and_a_commanded_move(screen, drill):
    drill("militia", [COMMAND_OPS, POWER, 26, 27], militia="mindbender D4, timekeeper E2, mg E1", killers="meca D6")
    click(screen, (COMMAND_OPS, "command-ops"), "Play Command Ops", "mindbender", "Confusion on MECA")
    told(screen, "MECA is Shaken.")
    click(screen, "Hold fire")
    screen.page.locator("[data-card='26']").get_by_role("button", name="Command").click()
    click(screen, "mg", "4F1")
    told(screen, "discards a card for Command", "MG moves to 4F1.")


def test_infantry_boards_a_carrier_by_clicking_it(screen, drill):
    drill("militia", [MOVE, FIRE, 26, 27], militia="infantry A1, m113 A2", killers="meca G11")
    click(screen, "infantry", "m113", "Load with M113")
    told(screen, "M113 loads Infantry in 4A2.")


def test_an_assault_shows_its_chance_of_the_square_with_and_without_support(screen, drill):
    drill("militia", [POWER, MOVE, 26, 27], militia="infantry C3", killers="meca D3")
    click(screen, "infantry", "meca", "Assault 4D3")
    headline = screen.page.locator(".preview .headline")
    expect(headline).to_contain_text("% to take the square")
    unaided = headline.locator("b").inner_text()
    screen.page.locator(".answers .primary").click()
    assert screen.settle() == "assault-support"
    expect(screen.button("Decline")).to_contain_text(unaided)
    expect(screen.page.locator(".preview h3")).to_contain_text("With Explosive Rounds")
    assert int(headline.locator("b").inner_text().rstrip("%")) > int(unaided.rstrip("%"))


def test_one_key_declines_opportunity_fire_for_a_whole_move(screen, drill):
    walk = ["play 47 move", "step 4E6", "step 4F6", "step 4F5", "discard 30"]
    drill("militia", [FIRE, MOVE, 26, 27], walk, militia="mg E3", killers="meca D6")
    assert click(screen, "End impulse") == "opportunity-fire"
    expect(screen.prompt).to_contain_text("MECA in 4E6")
    screen.audit()
    screen.page.keyboard.press("m")
    told(screen, "MECA moves to 4F5.")
    expect(screen.page.locator(f"[data-card='{FIRE}']")).to_have_count(1)


def test_opportunity_fire_spends_the_card_that_was_clicked(screen, drill):
    drill("militia", [POWER, FIRE, 26, 27], ["play 47 move", "step 4E6"], militia="mg E3", killers="meca D6")
    click(screen, "End impulse", (POWER, "fire"), "Fire at MECA")
    expect(screen.page.locator(f"[data-card='{FIRE}']")).to_have_count(1)
    expect(screen.page.locator(f"[data-card='{POWER}']")).to_have_count(0)


def test_a_double_click_on_a_bin_discards_one_card(screen, drill):
    drill("militia", [POWER, FIRE, 26, 27], militia="mg E3", killers="meca D6")
    screen.page.locator(".card-extra.discard").first.click()
    assert screen.settle() == "discard"
    # The second half of a double click, once the next card has slid under the pointer.
    screen.page.mouse.down(click_count=2)
    screen.page.mouse.up(click_count=2)
    assert screen.settle() == "discard"
    expect(screen.page.locator("[data-card]")).to_have_count(3)


def test_a_move_goes_on_through_several_waypoints(screen, drill):
    drill("militia", [MOVE, FIRE, 26, 27], militia="mg C4", killers="handler A5")
    click(screen, "mg")
    for square in ("4D4", "4D5"):
        screen.square(square).click(modifiers=["Shift"])
        assert screen.settle() == "move"
    expect(screen.prompt).to_contain_text("1 of 3 MP left")


def test_first_fire_and_glancing_shot_are_played_from_their_prompts(screen, drill):
    first_fire, glancing_shot = 26, 48
    shot = ["play 14 fire", "fire destroyer abrams", "resolve", "decline", "decline", "decline"]
    # Each side draws a hit; then a Dud against the Abrams, and Destroy against the Destroyer.
    forces = {"militia": "abrams E3", "killers": "destroyer E7"}
    drill("militia", [first_fire, glancing_shot, MOVE, 33], shot, [30, 14, 47, 44], [35, 15, 38, 50], **forces)
    assert click(screen, "End impulse") == "first-fire"
    expect(screen.page.locator(".preview")).to_contain_text("With First Fire")
    assert click(screen, "Play First Fire") == "glancing-shot"
    click(screen, "Play Glancing Shot")
    told(screen, "plays Glancing Shot", "Destroyer is destroyed.")


def test_a_beaten_defender_chooses_where_to_retreat(screen, drill):
    # Straight back, 4B3, is full, which leaves 4B2 and 4B4.
    assault = ["play 47 move", "step 4C3", "decline", "decline"]
    forces = {"militia": "mg C3, infantry B3, sniper B3", "killers": "meca D3"}
    drill("militia", [MOVE, 33, 34, 38], assault, later=[3, 7, 9], **forces)
    assert click(screen, "End impulse") == "retreat"
    click(screen, "Retreat to 4B4")
    told(screen, "MG retreats to 4B4.")
