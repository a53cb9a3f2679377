"""What the editor does in any game."""

import io
import re
from functools import partial

import pytest
from PIL import Image
from playwright.sync_api import expect

from holotable.engine import catalog
from holotable.workshop.writing import written
from tests.browser.workshop.author import Author, hexagon, square
from tests.games.centurion.desk.blueprints import EXAMPLE

at = partial(square, size=68)


def shipped(game, name):
    return catalog.shipped_scenarios(game)[name]


def test_painting_a_printed_board_copies_it_and_is_undone_redone_and_kept_through_a_reload(screen):
    author = Author(screen, "night-of-man")
    author.copy("the-warehouse")
    author.press("Woods")
    author.drag(at("A1"), at("A3"))
    painted = author.file()
    assert (painted["boards"], painted["forces"][0]["zone"]) == (["5", "1"], ["5A1-5G11"])
    assert [row[:2] for row in painted["maps"][0]["rows"][:4]] == ["wt", "w.", "w.", "bb"]
    assert painted["goals"][0]["text"].endswith("on board 5.")
    screen.page.keyboard.press("Control+z")
    assert author.file() == shipped("night-of-man", "the-warehouse")
    author.press("Redo")
    screen.page.reload()
    author.settle()
    assert author.file() == painted
    author.open()
    expect(screen.page.get_by_role("region", name="Drafts")).to_contain_text("The Warehouse")
    screen.audit()
    author.press("Discard changes", "Discard them")
    expect(screen.page.get_by_role("region", name="Drafts")).to_have_count(0)


def test_painting_one_hex_of_a_printed_sheet_leaves_the_rest_as_the_game_reads_it(screen):
    author = Author(screen, "centurion")
    author.copy("race-for-the-ford")
    author.press("Rubble")
    author.click(hexagon("0202"))
    before, after = (
        catalog.edition_of(catalog.setup_of(data, {})).world.field
        for data in (shipped("centurion", "race-for-the-ford"), author.file())
    )
    assert (after.levels, after.roads, after.rivers) == (before.levels, before.roads, before.rivers)
    assert [hex for hex in before.grid if before.terrain[hex] != after.terrain[hex]] == [202]


def test_a_faulty_file_opens_with_all_its_problems_each_leading_to_its_place(screen):
    data = shipped("night-of-man", "the-warehouse")
    units = [{"type": "meca", "at": "4Z9"}, {"type": "mecha", "at": "4C2"}]
    author = Author(screen, "night-of-man")
    author.upload(written(data | {"forces": [{"side": "killers", "units": units}, data["forces"][1]]}))
    expect(author.problems.get_by_role("button")).to_have_count(2)
    expect(screen.page.locator("[data-flag]")).to_have_count(2)
    expect(screen.button("Play it")).to_be_disabled()
    author.problems.get_by_role("button", name="Mecha in 4C2").click()
    screen.audit()
    author.choose("Unit", "MECA")
    author.problems.get_by_role("button", name="not on the map").click()
    author.press("Mark")
    author.click(at("C3"))
    expect(author.problems).to_have_text("Ready to play")
    author.drag(at("C3"), at("E1"))
    assert author.file()["forces"][0]["units"] == [{"type": "meca", "at": "4E1"}, {"type": "meca", "at": "4C2"}]
    screen.page.keyboard.press("Delete")
    expect(author.thing("MECA in 4E1")).to_have_count(0)


def test_the_keyboard_alone_paints_and_marks(screen):
    author, keys = Author(screen, "night-of-man"), screen.page.keyboard
    author.begin()
    for tool, presses in (("Pond", "Enter ArrowRight ArrowRight Space"), ("Forces", "Enter")):
        screen.button(tool, exact=True).focus()
        for key in presses.split():
            keys.press(key)
    screen.button("Set-up zone").focus()
    for key in ("Enter", "ArrowDown", "Space", "ArrowDown", "ArrowRight", "Space"):
        keys.press(key)
    made = author.file()
    assert (made["maps"][0]["rows"][0][:3], made["forces"][0]["zone"]) == (".p.", ["5B2-5C3"])
    screen.button("Militia, set-up zone").focus()
    for key in ("Enter", "Tab"):
        keys.press(key)
    expect(screen.button("Back to Forces")).to_be_focused()


def photo(kind, size=(300, 200)):
    data = io.BytesIO()
    Image.new("1" if size[0] > 1000 else "RGB", size).save(data, kind)
    return data.getvalue()


def test_a_photo_is_traced_moved_and_scaled_within_limits_and_stays_out_of_the_file(screen):
    author = Author(screen, "night-of-man")
    author.begin()
    blank, image = author.file(), screen.page.locator(".ed-photo")

    def choose(contents):
        screen.page.locator("input[type=file]").set_input_files(
            {"name": "map.png", "mimeType": "image/png", "buffer": contents}
        )

    for contents, cause in (
        (photo("GIF"), "another kind of file"),
        (photo("PNG")[:20], "damaged"),
        (photo("PNG", (8000, 7000)), "too many pixels"),
    ):
        choose(contents)
        expect(screen.page.get_by_role("alert")).to_contain_text(cause)
    for kind, height in (("PNG", 100), ("JPEG", 150), ("WEBP", 200)):
        choose(photo(kind, (476, height)))
        expect(image).to_have_attribute("height", str(2 * height))
    author.drag((100, 100), (200, 150))
    author.drag((100, 450), (300, 350))
    screen.page.reload()
    expect(image).to_have_attribute("href", re.compile("^blob:"))
    assert [float(image.get_attribute(side)) for side in ("width", "height")] == pytest.approx([752, 300], abs=3)
    assert author.file() == blank


def test_on_a_phone_units_are_placed_by_touch_and_the_lab_tests_the_balance(open_screen):
    screen = open_screen(phone=True)
    author = Author(screen, "night-of-man")
    author.begin()
    author.press("Forces", "Infantry")
    author.click(at("F5"))
    author.side("Killers")
    author.press("MECA")
    author.click(at("H5"))
    author.press("Briefing")
    author.type("Title", "Duel")
    author.type("Length in turns", 1)
    expect(author.problems).to_have_text("Ready to play")
    assert screen.page.evaluate("document.documentElement.scrollWidth") == 390
    screen.audit()
    author.press("Test balance")
    screen.page.get_by_role("radio", name="20", exact=True).check()
    author.press("Play 20 games")
    expect(screen.page.frame_locator("iframe").get_by_role("heading", name="Duel")).to_be_visible(timeout=180_000)


def test_a_packs_new_unit_is_placed_and_played(screen):
    infantry = next(each for each in catalog.shipped_components("night-of-man")["units"] if each["id"] == "infantry")
    units = [infantry | {"id": "rangers", "name": "Rangers"}]
    pack = {"format": 1, "game": "night-of-man", "kind": "pack", "title": "My box", "tables": {"units": units}}
    assert screen.page.request.post(f"{screen.url}api/games/night-of-man/library/pack", data=pack).ok
    author = Author(screen, "night-of-man")
    author.copy("the-warehouse")
    author.press("Briefing")
    screen.page.get_by_role("checkbox", name="My box").click()
    author.press("Forces", "Rangers")
    author.click(at("K3"))
    author.press("Done")
    author.settle()
    author.press("Play it", "Play as Killers")
    screen.settle()
    expect(screen.unit("rangers")).to_be_visible()


def test_a_saved_design_is_placed_and_goes_into_the_file_only_while_it_is_used(screen):
    assert screen.page.request.post(f"{screen.url}api/games/centurion/library/design", data=EXAMPLE).ok
    author = Author(screen, "centurion")
    author.copy("race-for-the-ford")
    author.press("Forces", "Anvil")
    author.click(hexagon("0510"))
    (design,) = author.file()["designs"]
    assert (design["name"], design["tons"], design["thrust"]) == ("Anvil", 267, 4)
    author.press("Done")
    author.click(hexagon("0510"))
    author.press("Remove")
    assert author.file() == shipped("centurion", "race-for-the-ford")
    author.press("Undo")
    author.settle()
    author.press("Play it", "Play as Renegades")
    screen.settle()
    expect(screen.unit("AN1")).to_be_visible()


def test_a_scenario_changed_elsewhere_is_saved_beside_it_and_not_over_it(screen):
    author = Author(screen, "night-of-man")
    shelf = f"{screen.url}api/games/night-of-man/library/scenario"
    author.copy("the-warehouse")
    author.press("Save")
    expect(screen.button("Saved")).to_be_visible()
    place = f"{shelf}/{screen.page.request.get(shelf).json()[0]['id']}"
    theirs = screen.page.request.get(place).json()["document"] | {"title": "Theirs"}
    assert screen.page.request.put(f"{place}?revision=1", data=theirs).ok
    author.press("Briefing")
    author.type("Title", "Mine")
    author.press("Save", "Save as a new scenario")
    expect(screen.button("Saved")).to_be_visible()
    assert [each["title"] for each in screen.page.request.get(shelf).json()] == ["Mine", "Theirs"]
    screen.errors[:] = [error for error in screen.errors if "409" not in error]


def test_a_list_that_the_file_leaves_to_its_default_is_shown_and_changed(screen):
    author = Author(screen, "human-interface")
    author.copy("night-shift")
    author.press("More", "Capture", "Objective")
    assert author.file()["collateral"] == ["explosion", "objective"]


def test_a_goal_that_names_one_area_twice_has_it_marked_once(screen):
    author = Author(screen, "centurion")
    author.copy("eyes-on-the-sky")
    author.press("Victory")
    screen.button("The Renegades score 40").click()
    author.press("Mark")
    author.click(hexagon("1010"))
    ours, theirs = (each["of"]["area"] for each in author.file()["goals"][0]["if"])
    assert ours == theirs and "1010" in ours


def test_one_tick_makes_a_battle_in_which_the_players_buy_their_forces(screen):
    for game, name in (("night-of-man", "A skirmish"), ("centurion", "A points battle")):
        author = Author(screen, game)
        author.begin()
        author.press("Forces")
        screen.page.get_by_role("checkbox", name=name).click()
        expect(author.problems).to_have_text("Ready to play")


def test_a_civilian_is_given_to_the_other_side(screen):
    author = Author(screen, "tomorrows-war")
    author.copy("dead-air")
    author.press("Map")
    screen.press(screen.button("Surveyor Varga").locator("visible=true").last)
    author.choose("Goes only with", "Ridge Militia")
    assert author.file()["civilians"][0]["side"] == "militia"
