"""A player with no pointer. Everything here reaches the page as real key presses."""

MOST_TABS = 150
# Whether an element comes after the focus (1), before it (-1) or has it.
WAY_TO = """(goal) => {
    const here = document.activeElement;
    if (goal === here) return 0;
    return here.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING ? 1 : -1;
}"""


class Keyboard:
    def __init__(self, screen):
        self.screen, self.page = screen, screen.page
        self.strokes = 0

    def strike(self, key):
        self.strokes += 1
        self.page.keyboard.press(key)

    def press(self, *keys):
        """At a table: each key once the page is ready for it. Returns the kind of decision that follows."""
        for key in keys:
            self.screen.settle()
            self.strike(key)
        return self.screen.settle()

    def reach(self, control):
        """Tab to a control."""
        for _ in range(MOST_TABS):
            if not (way := control.evaluate(WAY_TO)):
                return
            self.strike("Tab" if way > 0 else "Shift+Tab")
        raise AssertionError(f"Tab does not reach {control}")

    def use(self, control):
        """Work a button: by the key that it shows, or else by Tab and Enter."""
        # The table's keys rest while a dialog is open.
        key = None if self.page.locator("dialog[open]").count() else control.get_attribute("aria-keyshortcuts")
        # On another button, Enter is that button's.
        if not key or (key == "Enter" and self.page.locator("button:focus, a:focus").count()):
            self.reach(control)
        self.strike(key or "Enter")

    def learn(self):
        self.use(self.screen.on_card("Learn"))

    def follow_the_hint(self):
        """One step of a tutorial: the button that it rings, or else J and Space for the place on the board."""
        if (control := self.page.locator(".hinted:visible")).count():
            self.use(control.first)
        else:
            self.press("j")
            if self.page.locator("[data-cursor]").count():
                self.strike("Space")
        self.screen.settle()
        assert self.page.locator(":focus-visible").count(), f"The focus is lost at: {self.screen.prompt.inner_text()}"
