from playwright.sync_api import expect

from holotable.cli.checking import check_file


def act(screen, target):
    screen.press(screen.button(target) if isinstance(target, str) else target)
    expect(screen.page.locator(".companion")).to_have_attribute("aria-busy", "false")


def begin(screen, *units):
    screen.press_on_card("Table companion")
    act(screen, "Add vehicles and squads")
    for unit in units:
        act(screen, screen.page.get_by_role("dialog").get_by_role("button", name=unit).first)
        expect(screen.page.get_by_role("dialog").get_by_role("status")).to_contain_text(f"{unit} 1")
    act(screen, "Done")


def roll(screen, die):
    act(screen, screen.page.locator(".dice").get_by_role("button", name=str(die), exact=True))


def mark(screen, weapon, section, column):
    screen.page.get_by_role("combobox", name="Weapon").select_option(weapon)
    screen.page.get_by_role("radio", name=section).check()
    roll(screen, column)


def armor(screen, section):
    return screen.page.locator(f".record-card [data-section={section}] .section-name")


def reload(screen):
    expect(screen.page.locator(".leaf > footer")).to_contain_text("is saved")
    screen.page.reload()


def name_it(screen, title):
    act(screen, "Battles")
    screen.page.get_by_role("textbox", name="This battle").fill(title)
    expect(screen.page.locator(".leaf > footer")).to_contain_text(f"{title} is saved")


def test_on_a_phone_a_hit_is_marked_tested_for_after_a_reload_undone_and_corrected(open_screen):
    screen = open_screen(phone=True)
    begin(screen, "Viper", "Horatius")
    mark(screen, "200 mm APDS", "Front", 5)
    expect(screen.prompt).to_contain_text("Horatius 1 takes the 200 mm APDS on the front, column 5: 24 boxes.")
    expect(armor(screen, "front")).to_have_text("Front 56/80")
    mark(screen, "7.5/6 laser", "Turret", 2)
    act(screen, "End of fire")
    question = screen.page.get_by_role("region", name="Question")
    expect(question).to_contain_text("the gunner to stay conscious, and needs 7 or less")
    reload(screen)
    expect(question).to_be_in_viewport(ratio=1)
    screen.audit()
    roll(screen, 9)
    facts = screen.page.locator(".facts")
    expect(facts).to_contain_text("The gunner is unconscious")

    reload(screen)
    act(screen, "Undo")
    expect(facts).not_to_contain_text("gunner")
    act(screen, "Undo")
    expect(armor(screen, "turret")).to_have_text("Turret 70/70")
    screen.audit()
    act(screen, "Correct…")
    screen.audit()
    act(screen, screen.page.get_by_role("dialog").locator("[data-box='front 0 5']"))
    expect(armor(screen, "front")).to_have_text("Front 57/80")
    assert screen.page.evaluate("document.documentElement.scrollWidth") == 390


def test_battles_are_kept_exported_and_not_overwritten_from_another_device(open_screen, tmp_path, capsys):
    first = open_screen()
    begin(first, "Liberator")
    first.page.keyboard.press("4")
    expect(armor(first, "front")).to_have_text("Front 60/80")
    name_it(first, "The <b>ford</b>")
    first.audit()
    with first.page.expect_download() as download:
        act(first, "Export")
    download.value.save_as(tmp_path / "ford.json")
    check_file(tmp_path / "ford.json")
    assert "turn 1, 1 vehicle, 0 squads" in capsys.readouterr().out
    act(first, "New battle")
    expect(first.button("Add vehicles and squads")).to_be_visible()
    act(first, "Battles")
    act(first, "The <b>ford</b> turn 1")
    expect(armor(first, "front")).to_have_text("Front 60/80")

    second = open_screen()
    second.press_on_card("Table companion")
    act(second, "Battles")
    act(second, "The <b>ford</b> turn 1")
    expect(armor(second, "front")).to_have_text("Front 60/80")
    name_it(second, "The bridge")
    act(first, "End turn 1")
    expect(first.page.get_by_role("alert")).to_contain_text("The bridge was changed elsewhere")
    act(first, "Save as a new battle")
    expect(first.page.locator(".leaf > footer")).to_contain_text("is saved")
    act(first, "Battles")
    expect(first.page.locator(".saved-design small")).to_contain_text(["turn 2", "turn 1"])
    first.page.locator("input[type=file]").set_input_files(tmp_path / "ford.json")
    expect(first.button("End turn 1")).to_be_enabled()
    assert "409" in first.errors.pop()


def test_a_save_whose_answer_is_lost_in_a_reload_is_no_clash(screen):
    begin(screen, "Wolverine")
    reload(screen)
    # Only the save is to go unanswered, not the page's first look at the library.
    expect(screen.button("End turn 1")).to_be_enabled()
    with screen.page.expect_request(lambda request: request.method == "PUT"):
        arrived = []
        screen.page.route("**/library/battle/*", lambda route: arrived.append(route.fetch()), times=1)
        act(screen, "End turn 1")
    act(screen, "End turn 2")
    while not arrived:
        screen.page.wait_for_timeout(20)
    screen.page.reload()
    expect(screen.page.locator(".leaf > footer")).to_contain_text("is saved")
    act(screen, "Battles")
    expect(screen.page.locator(".saved-design small").first).to_have_text("turn 3, 1 vehicle, 0 squads")
