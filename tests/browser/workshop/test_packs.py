"""Entering a box's components, and playing with them."""

import json
import re

import openpyxl
from playwright.sync_api import expect

from tests.games.night_of_man.odds_cases import SCENARIO

PASTE = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


class Tables:
    """A new pack, begun from the workshop's front page."""

    def __init__(self, screen, game):
        self.screen, self.page = screen, screen.visit("#/workshop").page
        screen.press(self.page.get_by_role("article", name=game).get_by_role("button", name="New component pack"))
        self.shipped = self.left()

    def settle(self):
        self.page.evaluate("new Promise(requestAnimationFrame)")
        expect(self.page.locator(".pack-page")).to_have_attribute("aria-busy", "false")

    def left(self):
        self.settle()
        return int(re.sub(r"\D", "", self.page.locator(".prompt b").inner_text()))

    def show(self, table):
        self.screen.press(self.page.get_by_role("navigation", name="Tables").get_by_role("button", name=table))
        self.settle()

    def cell(self, line, column):
        titles = self.page.locator(".pack-sheet th").all_inner_texts()
        return self.page.locator(".pack-sheet tbody tr").nth(line).locator("td").nth(titles.index(column))

    def type(self, *entries):
        """Each entry is typed, and followed by Tab."""
        for entry in entries:
            self.page.keyboard.type(entry)
            self.page.keyboard.press("Tab")
        self.settle()

    def play(self):
        self.screen.press(self.screen.button("Play with it"))
        expect(self.page.get_by_role("checkbox", name="My components")).to_be_checked()
        self.screen.press(self.screen.button("Start"))
        self.screen.settle()


def test_cards_are_typed_and_pasted_and_the_count_falls_into_play(screen):
    tables, page = Tables(screen, "Night of Man"), screen.page
    tables.cell(0, "Upper block").click()
    tables.type("bloodl", "Move", "", "", "1-2")
    expect(tables.cell(0, "TN")).to_have_class(re.compile("faulty"))
    expect(page.get_by_role("region", name="Faults")).to_contain_text("'1-2' is not a whole number")
    screen.button("Save").click()
    expect(page.get_by_role("dialog")).to_contain_text("Some cells have faults")
    page.reload()
    page.get_by_role("region", name="Faults").get_by_role("button").click()
    screen.audit()
    tables.type("7")
    assert tables.left() == tables.shipped - 3
    expect(tables.cell(0, "Upper block")).to_have_text("Bloodlust")
    expect(tables.cell(0, "Lower block")).not_to_have_class(re.compile("stand-in"))

    tables.cell(1, "TN").click()
    page.evaluate(PASTE, "\N{MINUS SIGN}1\tturret\r\n9\tMF\r\n")
    assert tables.left() == tables.shipped - 6
    expect(tables.cell(1, "TN")).to_have_text("-1")
    for key, entered in (("z", 3), ("y", 6), ("z", 3)):
        page.keyboard.press(f"Control+{key}")
        assert tables.left() == tables.shipped - entered

    tables.play()
    expect(page.locator(".stand-ins")).to_contain_text(f"With a pack: {tables.shipped - 3} stand-in values left")


def test_a_sheet_is_exported_mended_previewed_and_played_with(screen, tmp_path):
    tables, page = Tables(screen, "Night of Man"), screen.page
    tables.show("Units")
    with page.expect_download() as download:
        screen.button("Export xlsx").click()
    download.value.save_as(path := tmp_path / "units.xlsx")
    book = openpyxl.load_workbook(path)
    for ability, says in [("Snipper", "row 3, column K (Abilities)"), ("Sniper", "It makes 2 changes.")]:
        book["Units"]["B3"], book["Units"]["K3"] = "<b>Buzzsaw</b>", ability
        book.save(path)
        page.keyboard.press("Escape")
        page.locator("input[type=file]").set_input_files(path)
        expect(page.get_by_role("dialog")).to_contain_text(says)
        expect(tables.cell(1, "Name")).to_have_text("MG")
    screen.audit()
    screen.button("Make the changes").click()
    expect(tables.cell(1, "Name")).to_have_text("<b>Buzzsaw</b>")
    tables.play()
    screen.button("Details").click()
    expect(page.get_by_role("dialog")).to_contain_text("<b>Buzzsaw</b>")


def test_a_template_and_the_diagram_are_drawn_on_a_grid_on_a_phone(open_screen):
    screen = open_screen(phone=True)
    tables, page = Tables(screen, "Centurion"), screen.page
    tables.show("Damage templates")
    tables.cell(0, "Shape").tap()
    screen.button("More columns").tap()
    screen.button("Row 1, column 1").tap()
    tables.show("Internal diagram")
    screen.button("K Commander").tap()
    screen.button("Row 1, column 2").tap()
    assert tables.left() == tables.shipped - 1
    screen.audit()
    with page.expect_download() as download:
        screen.button("Export", exact=True).tap()
    pack = json.loads(download.value.path().read_text(encoding="utf-8"))["tables"]
    assert pack["templates"][0]["rows"] == ["##.", ".#.", ".#.", ".#."]
    assert pack["diagram"]["sections"]["turret"][0] == ".K........"
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_row_is_added_with_an_ability_from_its_form(screen):
    tables, page = Tables(screen, "Human Interface"), screen.page
    tables.show("Event cards")
    page.get_by_text("Add a row").click()
    tables.type("Power cut", "2", "")
    for part, words in [("When", "now"), ("Effects", "gain alarm 2")]:
        page.get_by_role("combobox", name=part).fill(words)
        page.keyboard.press("Tab")
        expect(page.get_by_role("combobox", name=part)).not_to_be_focused()
    screen.audit()
    page.keyboard.press("Control+s")
    expect(screen.button("Saved")).to_be_visible()
    page.reload()
    tables.show("Event cards")
    expect(tables.cell(-2, "Id")).to_have_text("power-cut")
    expect(tables.cell(-2, "Abilities")).to_have_text("when: now; effects: gain alarm 2")


def test_a_scenario_goes_into_the_library_and_is_played_exported_and_deleted(screen, tmp_path):
    page, text = (
        screen.page,
        "# Mine\n" + SCENARIO.format('{ type = "mg", at = "2A6" }', '{ type = "meca", at = "2D6" }'),
    )
    (tmp_path / "range.toml").write_text(text, encoding="utf-8")
    screen.visit()
    page.get_by_role("link", name="Workshop").click()
    page.locator(".library-head input").set_input_files(tmp_path / "range.toml")
    item = page.get_by_role("article", name="Firing range")
    with page.expect_download() as download:
        item.get_by_role("button", name="Export").click()
    assert download.value.path().read_text(encoding="utf-8") == text
    screen.audit()
    workshop = page.url
    item.get_by_role("button", name="Play").click()
    screen.button("Start Firing range").click()
    screen.settle()
    expect(screen.unit("meca")).to_be_visible()
    page.goto(workshop)
    item.get_by_role("button", name="Delete").click()
    screen.button("Delete it").click()
    expect(item).to_have_count(0)
