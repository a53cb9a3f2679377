"""The page as a player meets it."""

import time
from pathlib import Path

from playwright.sync_api import expect

from holotable.engine.catalog import rulesets
from tests.browser.access import barriers

PATIENCE_MS = 30_000
DOUBLE_TAP_SECONDS = 0.45
# One answer may lead the page to ask another question, so it must be at rest twice running.
AT_REST = """async (patience) => {
    const has = (selector) => document.querySelector(selector);
    for (let before, end = Date.now() + patience; Date.now() < end; await new Promise((go) => setTimeout(go, 10))) {
        const isReady = has(".table") && !has("[aria-busy=true]");
        const now = isReady && (has(".table").dataset.decision ?? (has(".verdict") && "over"));
        if (now && now === before) return now;
        before = now;
    }
    throw new Error(`The page asks nothing. It says: ${document.body.innerText.slice(0, 400)}`);
}"""
expect.set_options(timeout=PATIENCE_MS)


class Screen:
    """It is blank at first, since drawing the home page would be a quarter of most tests."""

    def __init__(self, page, url, phone, game):
        self.game = game
        self.page = page
        self.url = url
        self.phone = phone
        self.errors = []
        self._tapped = 0
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.prompt = page.locator(".prompt")
        self.notice = page.locator(".notice")
        self.verdict = page.locator(".verdict")

    def visit(self, address=""):
        """The home page, or the one at an address such as "#/lab"."""
        self.page.goto(self.url + address)
        return self

    @property
    def is_blank(self):
        return self.page.url == "about:blank"

    def audit(self):
        found = barriers(self.page)
        assert not found, "\n".join(found)

    def button(self, name, exact=False):
        return self.page.get_by_role("button", name=name, exact=exact).first

    def press(self, locator, **how):
        if self.phone:
            self._let_the_last_tap_pass()
        (locator.tap if self.phone else locator.click)(**how)
        self._tapped = time.monotonic()

    def _let_the_last_tap_pass(self):
        """Two quick taps on one spot are a double tap, whose second half the table ignores."""
        time.sleep(max(0, self._tapped + DOUBLE_TAP_SECONDS - time.monotonic()))

    def press_on(self, locator):
        """Click where something is drawn, whatever lies on top."""
        box = locator.bounding_box()
        where = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.press_at(*where)

    def press_at(self, x, y):
        (self.page.touchscreen.tap if self.phone else self.page.mouse.click)(x, y)
        self._tapped = time.monotonic()

    def unit(self, unit):
        return self.page.locator(f"[data-unit={unit}]")

    def square(self, name):
        return self.page.locator(f"[data-name='{name}']")

    def on_card(self, name):
        """A button on this game's card on the home page."""
        if self.is_blank:
            self.visit()
        return self.page.get_by_role("article", name=self.game).get_by_role("button", name=name)

    def press_on_card(self, name):
        self.press(self.on_card(name))

    def learn(self):
        self.press_on_card("Learn in 10 minutes")

    def choose(self, scenario):
        """On the new-game page: a shipped scenario by its title, or a file by its path."""
        if self.is_blank:
            self.visit(next(f"#/new/{rules.id}" for rules in rulesets().values() if rules.title == self.game))
        else:
            self.press_on_card("Play")
        if isinstance(scenario, str):
            self.press(self.page.get_by_role("navigation", name="Scenarios").get_by_role("button", name=scenario))
            return
        shipped = self.button("Start").inner_text().strip()
        self.page.locator("input[type=file]").set_input_files(scenario)
        expect(self.page.get_by_role("button", name=shipped)).to_have_count(0)

    def start(self, title, *settings, options=None):
        self.choose(title)
        self._confirm(settings, options)

    def start_file(self, path, *settings, options=None):
        self.choose(Path(path))
        self._confirm(settings, options)

    def _confirm(self, settings, options):
        """`options` has a value for each option's title."""
        if options:
            self.press(self.page.get_by_text("Options", exact=True))
        for title, value in (options or {}).items():
            self.page.get_by_role("combobox", name=title).select_option(value)
        for setting in settings:
            self.page.get_by_role("radio", name=setting).check()
        self.press(self.button("Start"))

    def whole_log(self):
        """Every line of the log, oldest first."""
        self.press(self.button("Show all"))
        lines = self.page.get_by_role("dialog").locator("li").all_inner_texts()[::-1]
        self.press(self.button("Close", exact=True))
        return [line.strip() for line in lines]

    def settle(self):
        """Wait until the page wants something. Returns the decision's kind, "handover" or "over"."""
        return self.page.evaluate(AT_REST, PATIENCE_MS)
