"""The page as a player meets it."""

from playwright.sync_api import expect

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


class Screen:
    def __init__(self, page, url, phone):
        self.page = page
        self.phone = phone
        self.errors = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.goto(url)
        self.prompt = page.locator(".prompt")
        self.notice = page.locator(".notice")
        self.verdict = page.locator(".verdict")

    def button(self, name, exact=False):
        return self.page.get_by_role("button", name=name, exact=exact).first

    def press(self, locator, **how):
        (locator.tap if self.phone else locator.click)(**how)

    def press_on(self, locator):
        """Click where something is drawn, whatever lies on top."""
        box = locator.bounding_box()
        where = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        (self.page.touchscreen.tap if self.phone else self.page.mouse.click)(*where)

    def unit(self, unit):
        return self.page.locator(f"[data-unit={unit}]")

    def square(self, name):
        return self.page.locator(f"[data-name='{name}']")

    def start(self, title, *settings):
        self.press(self.button("Play", exact=True))
        self.press(self.page.get_by_role("navigation", name="Scenarios").get_by_role("button", name=title))
        for setting in settings:
            self.page.get_by_role("radio", name=setting).check()
        self.press(self.button("Start"))

    def start_file(self, path, *settings):
        self.press(self.button("Play", exact=True))
        self.page.locator("input[type=file]").set_input_files(path)
        expect(self.page.get_by_role("button", name="Start The Warehouse")).to_have_count(0)
        for setting in settings:
            self.page.get_by_role("radio", name=setting).check()
        self.press(self.button("Start"))

    def settle(self):
        """Wait until the page wants something. Returns the decision's kind, "handover" or "over"."""
        return self.page.wait_for_function(
            """() => {
                const has = (selector) => document.querySelector(selector);
                if (!has(".table") || has("[aria-busy=true]")) return false;
                return has(".table").dataset.decision ?? (has(".verdict") && "over");
            }""",
            polling=10,
        ).json_value()
