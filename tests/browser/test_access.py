"""What every game's table gives a player who cannot see it, or cannot bear it moving."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import barriers
from tests.browser.keyboard import Keyboard

# One unit of each tutorial as it starts: its name, side, place and state.
UNITS = {
    "Night of Man": ["Infantry 1", "Militia", "1C2, clear", "ready"],
    "Centurion": ["Squad S1", "Renegades", "aboard V1", "8 men"],
    "Human Interface": ["Len.Ka", "Borg Squad", "B3, Bin store", "4 of 4 Wounds left"],
    "Tomorrow's War": ["Militia band", "Basin Army", "hidden", "7 figures, Hidden"],
}
# Styles move things by animations and transitions, and scripts by asking for frames. Preact asks for one to run its
# effects, so only a frame asked for from within a frame counts.
COUNT_MOTION = """() => {
    window.motions = 0;
    for (const type of ["animationstart", "transitionrun"]) addEventListener(type, () => motions++);
    const request = requestAnimationFrame;
    let isInFrame = false;
    window.requestAnimationFrame = (draw) => {
        if (isInFrame) motions++;
        return request((time) => { isInFrame = true; draw(time); isInFrame = false; });
    };
}"""


def rows_of_units(keyboard):
    keyboard.press("l")
    rows = keyboard.page.get_by_role("dialog", name="Units").get_by_role("row")
    expect(rows.first).to_contain_text("Place")
    return [[cell.strip() for cell in row.split("\t")] for row in rows.all_inner_texts()]


@pytest.mark.parametrize("game", UNITS)
def test_the_table_is_told_as_text_and_holds_still_on_request(open_screen, game):
    screen = open_screen(speed="Fast")
    screen.game, page, keyboard = game, screen.page, Keyboard(screen)
    news, log = page.get_by_role("region", name="New events").locator("p"), page.locator(".log li > span:nth-child(2)")
    screen.learn()
    screen.settle()
    page.wait_for_function("document.getAnimations().length")
    page.emulate_media(reduced_motion="reduce")
    screen.audit()
    assert page.locator(".prompt b").inner_text() in page.get_by_role("status").aria_snapshot()
    expect(page.locator(".spoken")).to_contain_text(page.locator(".lesson p").inner_text())

    # The dialog gives the focus back.
    keyboard.reach(page.get_by_role("application"))
    assert UNITS[game] in rows_of_units(keyboard)
    keyboard.press("Escape")
    expect(page.get_by_role("application")).to_be_focused()

    page.evaluate(COUNT_MOTION)
    for _ in range(3):
        keyboard.use(screen.button("Do it for me"))
        screen.settle()
    expect(page.locator(":focus-visible")).to_have_count(1)
    keyboard.press("+", "0")
    assert page.evaluate("motions") == 0
    told, logged = news.all_text_contents(), log.all_text_contents()[::-1]
    assert told and told[-len(logged) :] == logged[-len(told) :]

    # History is not read out again.
    page.reload()
    screen.settle()
    assert log.count() and not news.count()


def test_the_audit_finds_planted_barriers(screen):
    screen.on_card("Play").first.wait_for()
    screen.page.get_by_role("main").evaluate(
        """(main) => {
            main.prepend(document.createElement("button"));
            main.querySelector("h2").style.color = "#333";
        }"""
    )
    assert {line.partition(":")[0] for line in barriers(screen.page)} == {"button-name", "color-contrast"}
