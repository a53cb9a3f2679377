import json
import re

from playwright.sync_api import expect

from holotable.cli.checking import check_file
from tests.browser.centurion.player import Player
from tests.browser.keyboard import Keyboard
from tests.games.centurion.desk.blueprints import EXAMPLE

DESIGNS = "fetch('/api/games/centurion/library/design').then((reply) => reply.json())"
WEAPONS = {
    "Turret": ["200 mm", "Vulcan-3"],
    "Hull 1": ["1.5/3 laser", "SMLM (2)", "TVLG (4)"],
    "Hull 2": ["1.5/3 laser", "SMLM (2)", "TVLG (4)"],
}


def begin(screen, vehicle):
    screen.press_on_card("Vehicle designer")
    screen.press(screen.page.get_by_role("dialog").get_by_role("button", name=vehicle).first)


def fit(screen, place, weapon):
    screen.press(screen.button(f"Add to {place}"))
    screen.press(screen.button(weapon, exact=True))


def figures(screen):
    return screen.page.locator("[data-figure] b")


def rename(screen, name):
    screen.page.get_by_role("textbox", name="Name").fill(name)


def save(screen):
    screen.press(screen.button("Save", exact=True))
    expect(screen.prompt.locator(".who")).to_have_text("Saved")


def test_the_books_example_is_designed_saved_bought_and_fought_with(screen):
    begin(screen, "bare hull")
    rename(screen, "Anvil")
    screen.page.get_by_role("radio", name="Renegades").check()
    screen.page.get_by_role("combobox", name="Engine").select_option("1500")
    for field, noun in (("shields", "shield"), ("armor", "armor")):
        for section, value in EXAMPLE[field].items():
            screen.page.get_by_role("combobox", name=f"{section} {noun}").select_option(str(value))
    for place, weapons in WEAPONS.items():
        for weapon in weapons:
            fit(screen, place, weapon)
    screen.page.get_by_role("checkbox", name="Digging cannon").check()
    expect(figures(screen)).to_have_text(["408", "267", "1,404,750", "4", "15"])
    screen.audit()
    screen.press(screen.button("Play with it"))
    expect(screen.page.get_by_role("checkbox", name="Anvil")).to_be_checked()
    screen.press(screen.button("Start Muster at the River"))

    player = Player(screen)
    for _ in range(3):
        player.press("Add Anvil")
    player.press(screen.page.get_by_role("checkbox", name="Start on the objective"))
    expect(screen.page.locator(".bill")).to_contain_text("120 of 150 points")
    player.accept_suggestions(until=lambda: player.turn == 2)
    # The dice decide on which turn the first shot is worth taking.
    while not re.search(r"Anvil AN\d (fires|hits|misses)", player.log()):
        turn = player.turn
        assert player.accept_suggestions(until=lambda turn=turn: player.turn > turn)[-1] != "over"


def test_on_a_phone_a_broken_limit_is_named_with_its_rule_and_undone(open_screen):
    screen = open_screen(phone=True)
    begin(screen, "Viper")
    expect(figures(screen).nth(2)).to_have_text("474,600")
    fit(screen, "Hull 2", "Vulcan-1")
    limit = screen.page.get_by_role("list", name="Broken limits")
    expect(limit).to_have_text("A Vulcan must go in the turret.")
    expect(limit).to_be_in_viewport()
    expect(screen.button("Save")).to_be_disabled()
    screen.audit()
    screen.press(limit.get_by_role("button"))
    expect(screen.page.locator(".rule.marked")).to_contain_text("Vulcans go only in the turret")
    screen.press(screen.button("Close"))
    for key in "zyz":
        screen.page.keyboard.press(f"Control+{key}")
        expect(limit.get_by_role("listitem")).to_have_count(int(key == "y"))
    keyboard = Keyboard(screen)
    keyboard.use(screen.button("Remove TVLG (2) from Hull 2"))
    expect(screen.button("Add to Hull 2")).to_be_focused()
    keyboard.strike("Control+z")
    screen.press(screen.button("More front armor"))
    screen.page.reload()
    expect(figures(screen).nth(1)).to_have_text("91")
    assert screen.page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_design_is_exported_checked_and_imported(screen, tmp_path, capsys):
    begin(screen, "Horatius")
    rename(screen, "<b>Höhle</b>")
    with screen.page.expect_download() as download:
        screen.press(screen.button("Export"))
    path = tmp_path / "sent.json"
    download.value.save_as(path)
    check_file(path)
    assert "273 tons, thrust 6, 1,617,700 talents, 17 points" in capsys.readouterr().out

    screen.press(screen.button("Open…"))
    screen.press(screen.button("Mule"))
    screen.press(screen.button("Open…"))
    old = tmp_path / "old.json"
    old.write_text(json.dumps({**EXAMPLE, "title": "Höhle"}, ensure_ascii=False), encoding="cp1252")
    screen.page.locator("input[type=file]").set_input_files(old)
    expect(screen.page.get_by_role("alert")).to_contain_text("old.json: It is not UTF-8 text.")
    screen.page.locator("input[type=file]").set_input_files(path)
    expect(screen.prompt).to_contain_text("<b>Höhle</b> is legal.")
    expect(figures(screen).nth(2)).to_have_text("1,617,700")


def test_a_design_changed_in_two_browsers_is_kept_twice(open_screen):
    first = open_screen()
    begin(first, "Viper")
    rename(first, "Adder")
    save(first)
    second = open_screen()
    begin(second, "Adder")
    expect(second.prompt).to_contain_text("Adder")
    rename(second, "Asp")
    save(second)
    rename(first, "Cobra")
    first.press(first.button("Save", exact=True))
    expect(first.page.get_by_role("alert")).to_contain_text("Asp was changed elsewhere")
    first.press(first.button("Save as a new design"))
    expect(first.button("Saved")).to_be_visible()
    first.press(first.button("Open…"))
    expect(first.page.locator(".saved-design b")).to_have_text(["Cobra", "Asp"])
    first.audit()
    first.press(first.page.get_by_role("article", name="Asp").get_by_role("button", name="Delete"))
    first.press(first.button("Delete it"))
    expect(first.page.locator(".saved-design b")).to_have_text(["Cobra"])
    assert "409" in first.errors.pop()


def test_the_largest_sheet_prints_on_one_page_with_templates_of_its_own_size(screen):
    begin(screen, "Augustus")
    rename(screen, "Augustus, as refitted for the defence of the northern fords")
    for extra in ("Squad bay", "Digging cannon"):
        screen.page.get_by_role("checkbox", name=extra).check()
    screen.press(screen.button("Print…"))
    sheet = screen.page.get_by_role("article", name="Record sheet")
    expect(sheet.locator("tbody tr")).to_have_count(8)
    expect(sheet).to_contain_text("Right shield: Stern 1\N{EN DASH}2 and Right 9\N{EN DASH}10")
    screen.audit()
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", screen.page.pdf(format=paper))) == 2
    ten_boxes = sheet.locator("[data-section=front] .ballistic").bounding_box()["width"]
    nine_boxes = screen.page.get_by_role("figure", name="SMLM").locator("svg").bounding_box()["width"]
    assert abs(ten_boxes * 0.9 - nine_boxes) < 0.5


def test_a_design_opens_from_the_library_and_is_sent_to_the_lab_for_a_duel(screen):
    begin(screen, "Wolverine")
    rename(screen, "Glutton")
    save(screen)
    screen.press(screen.button("Open…"))
    screen.press(screen.button("Mule"))
    (listed,) = (each for each in screen.page.evaluate(DESIGNS) if each["title"] == "Glutton")
    screen.page.evaluate(f"location.hash = '#/tool/centurion/designer/saved/{listed['id']}'")
    expect(screen.prompt).to_contain_text("Glutton is legal.")
    # The run itself is the lab's to test: here it is refused, so that no games are played.
    screen.page.route("**/api/lab/runs", lambda route: route.abort() if route.request.post_data else route.continue_())
    with screen.page.expect_request(lambda request: request.url.endswith("/lab/runs") and request.post_data) as run:
        screen.press(screen.button("Test balance"))
    titles = [file["text"].splitlines()[2] for file in run.value.post_data_json["files"]]
    assert len(titles) == 3 and 'title = "1 Glutton against 1 Aeneas"' in titles
    expect(screen.page.get_by_role("img", name="The map of 1 Glutton against 1 Wolverine")).to_be_visible()
    expect(screen.page.get_by_role("alert")).to_contain_text("not answering")
    assert "ERR_FAILED" in screen.errors.pop()
