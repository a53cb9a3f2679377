"""The forms, which are made from each game's schema, suit whatever a file may hold."""

from random import Random

import pytest
from playwright.sync_api import expect

from holotable.engine import catalog
from holotable.engine.errors import Fault
from holotable.workshop import drafts
from holotable.workshop.writing import written
from tests.browser.workshop.author import Author
from tests.suite.mutating import mutated

every_game = pytest.mark.parametrize("game", list(catalog.rulesets()))

# Opens each tab, and the page of the last entry in each list. With `fills`, it first adds an entry to every list and
# ticks every box. It ends by renaming the scenario, as a change makes the editor tidy the whole draft.
TOUR = """async (fills) => {
    const all = (selector) => [...document.querySelectorAll(`.ed-page:not([hidden]) ${selector}`)];
    const press = async (control) => { control.click(); await 0; };
    const back = (depth) => press(all(depth ? ".ed-outer" : "nav .link")[0]);
    const visit = async (depth) => {
        for (let n = 0; fills && n < all("[type=checkbox]").length; n++) {
            if (!all("[type=checkbox]")[n].checked) await press(all("[type=checkbox]")[n]);
        }
        for (let n = 0; fills && n < all(".ed-list > .link").length; n++) {
            const [page] = all("> section");
            await press(all(".ed-list > .link")[n]);
            if (all("> section")[0] !== page) await back(depth);
        }
        const entries = () => all(".ed-list").flatMap(
            (list) => [...list.querySelectorAll(":scope > * > .ed-entry > button:first-child")].slice(-1));
        for (let n = 0; n < entries().length; n++) {
            await press(entries()[n]);
            await visit(depth + 1);
            await back(depth);
        }
    };
    const tabs = document.querySelectorAll(".ed-tabs button");
    for (const tab of tabs) { await press(tab); await visit(0); }
    await press(tabs[3]);
    Object.assign(all("[aria-label=Title]")[0], { value: "Mine" }).dispatchEvent(new Event("input"));
}"""


@every_game
def test_every_shipped_scenario_passes_through_unchanged(screen, game):
    author = Author(screen, game)
    for name, data in catalog.shipped_scenarios(game).items():
        author.copy(name)
        expect(author.problems).to_have_text("Ready to play")
        screen.page.evaluate(TOUR, False)
        assert author.file() == data | {"title": "Mine"}


@every_game
def test_whatever_the_forms_add_makes_a_file_that_opens_again(screen, game):
    author = Author(screen, game)
    author.begin()
    screen.page.evaluate(TOUR, True)
    made = author.file()
    assert {"tutorial", "campaign"} <= set(made) and drafts.opened(game, written(made)) == made
    expect(author.problems).to_contain_text("to put right")


@every_game
def test_a_mutated_file_that_opens_is_drawn_and_can_be_changed(screen, game, request):
    author, random, left = Author(screen, game), Random(1), request.config.getoption("soak") or 2
    sound = [data for data in catalog.shipped_scenarios(game).values() if "tutorial" not in data]
    while left:
        text = written(mutated(mutated(random.choice(sound), random), random))
        try:
            drafts.opened(game, text)
        except Fault:
            continue
        author.upload(text)
        screen.page.evaluate(TOUR, False)
        expect(screen.page.get_by_role("banner")).to_contain_text("Mine")
        assert screen.errors == [], text
        left -= 1
