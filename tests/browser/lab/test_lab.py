from playwright.sync_api import expect

from tests.browser.access import barriers


def test_a_scenario_is_tested_and_a_typical_game_opens_as_a_replay(screen):
    page = screen.visit().page
    page.get_by_role("link", name="Balance lab").click()
    screen.button("The Plateau").click()
    page.get_by_role("radio", name="20", exact=True).check()
    for side in ("Militia", "Killers"):
        page.get_by_role("combobox", name=side).select_option("random")
    screen.audit()
    screen.button("Play 20 games").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    screen.audit()
    report = page.frame_locator("iframe")
    expect(report.get_by_role("heading", name="The Plateau")).to_be_visible(timeout=180_000)
    expect(report.get_by_text("20 games · random against random")).to_be_visible()
    expect(report.get_by_role("cell", name="Abrams")).to_be_visible()
    assert report.locator("img").evaluate_all("all => all.length > 5 && all.every(each => each.naturalWidth)")
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save the report").click()
    saved = saving.value.path().read_text(encoding="utf-8")
    assert 'download="game-' in saved
    alone = page.context.new_page()
    alone.set_viewport_size({"width": 390, "height": 844})
    alone.set_content(saved)
    assert barriers(alone) == []
    assert alone.evaluate("document.documentElement.scrollWidth") == 390
    alone.close()
    report.get_by_role("link", name="Militia won").click()
    expect(page.get_by_role("slider")).to_be_visible()
