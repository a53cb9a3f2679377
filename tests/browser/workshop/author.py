"""The scenario editor as an author meets it. Points are in board units."""

import tomllib
from pathlib import Path

from playwright.sync_api import expect


def square(name, size):
    return (ord(name[0]) - ord("A") + 0.5) * size, (int(name[1:]) - 0.5) * size


def hexagon(number):
    column, row = divmod(int(number), 100)
    return 28 + (column - 1) * 42, (row - column % 2 / 2) * 48.5


class Author:
    def __init__(self, screen, game):
        self.screen, self.page, self.game = screen, screen.page, game
        self.problems = self.page.get_by_role("region", name="Problems")

    def open(self, way=""):
        self.screen.visit(f"#/workshop/edit/{self.game}/{way}")

    def begin(self):
        self.open()
        self.press("Start from nothing")
        self.settle()

    def copy(self, name):
        before = self.page.url
        self.open(f"shipped/{name}")
        self.page.wait_for_function("old => location.href !== old && location.hash.includes('/draft/')", arg=before)
        self.settle()

    def upload(self, text):
        self.open()
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()}
        self.page.locator(".ed-start input[type=file]").set_input_files(file)
        self.settle()

    def settle(self):
        expect(self.problems).to_have_attribute("aria-busy", "false")

    def press(self, *names):
        for name in names:
            self.screen.press(self.screen.button(name, exact=True))

    def switch(self, group, *names):
        for name in names:
            self.screen.press(self.page.get_by_role("group", name=group).get_by_role("button", name=name, exact=True))

    def side(self, name):
        self.page.get_by_role("radio", name=name).check()

    def type(self, label, text):
        field = self.page.get_by_label(label, exact=True).locator("visible=true")
        field.fill(str(text))
        field.blur()

    def choose(self, label, words):
        self.page.get_by_role("combobox", name=label, exact=True).select_option(label=words)

    def _on_screen(self, point):
        return self.page.locator(".ed-surface").evaluate(
            "(g, [x, y]) => { const p = new DOMPoint(x, y).matrixTransform(g.getScreenCTM()); return [p.x, p.y]; }",
            point,
        )

    def click(self, *points):
        for point in points:
            (self.page.touchscreen.tap if self.screen.phone else self.page.mouse.click)(*self._on_screen(point))

    def drag(self, first, *points):
        self.page.mouse.move(*self._on_screen(first))
        self.page.mouse.down()
        for point in points:
            self.page.mouse.move(*self._on_screen(point))
        self.page.mouse.up()

    def thing(self, name):
        return self.page.locator(f'[data-thing="{name}"]')

    def file(self):
        with self.page.expect_download() as download:
            self.press("Export")
        return tomllib.loads(Path(download.value.path()).read_text(encoding="utf-8"))

    def finish(self, title, side):
        """Names it, saves it, plays it, and opens it again in a browser that has no draft. Gives the file."""
        self.press("Briefing")
        self.type("Title", title)
        self.type("Briefing", 'Hold on, "whatever" <b>comes</b>.\nGood luck.')
        self.settle()
        expect(self.problems).to_have_text("Ready to play")
        self.press("Save")
        expect(self.screen.button("Saved")).to_be_visible()
        made = self.file()
        self.press("Play it", f"Play as {side}")
        assert self.screen.settle() not in (None, "over")
        expect(self.page.get_by_role("banner")).to_contain_text(title)

        self.page.evaluate("localStorage.clear()")
        self.open()
        self.screen.press(self.page.get_by_role("region", name="Library").get_by_role("link", name=title))
        self.settle()
        assert self.file() == made
        assert made["briefing"] == 'Hold on, "whatever" <b>comes</b>.\nGood luck.'
        return made
