"""Centurion's page as a player handles it."""

from tests.games.centurion.screen import staging

MOST_CLICKS = 1500
IDLE = {"order": "Move last", "move": "Stay put", "paint": "Paint nothing", "fire": "Hold fire"}


class Player:
    def __init__(self, screen):
        self.screen, self.page = screen, screen.page
        self.clicks = 0
        self.main = self.page.locator(".answers .primary")
        self.bar = self.page.get_by_role("region", name="Orders")
        self.panel = self.page.locator(".panel")

    def stage(self, folder, renegade, tog, **more):
        self.screen.start_file(staging.write(folder, renegade, tog, **more))
        return self.screen.settle()

    def press(self, target):
        """A button by its name, or anything located. Returns the kind of decision that follows."""
        self.screen.settle()
        self.screen.press(self.screen.button(target) if isinstance(target, str) else target)
        return self._settled()

    def confirm(self):
        return self.press(self.main)

    def press_on(self, drawn):
        self.screen.settle()
        self.screen.press_on(drawn)
        return self._settled()

    def unit(self, unit):
        return self.press_on(self.screen.unit(unit))

    def middle_of(self, hex):
        """Its number is printed about one line above its middle."""
        box = self.page.locator(f"[data-hex='{hex}']").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] * 2

    def hex(self, hex):
        self.screen.settle()
        self.screen.press_at(*self.middle_of(hex))
        return self._settled()

    def keys(self, *keys):
        for key in keys:
            self.screen.settle()
            self.page.keyboard.press(key)
        return self._settled()

    def marked(self, mark="reach"):
        return self.page.locator(f"[data-{mark}]").get_attribute(f"data-{mark}").split()

    def order(self, what, how):
        """Set a standing order."""
        self.press("Menu")
        self.page.get_by_role("radiogroup", name=what).get_by_role("radio", name=how).click()
        return self.press("Close")

    @property
    def turn(self):
        return int(self.page.locator(".track b").first.text_content().partition("/")[0])

    def log(self):
        return "\n".join(self.screen.whole_log())

    def accept_suggestions(self, until=lambda: False, meeting=()):
        """Press the filled button, at most until each kind of decision in `meeting` is answered. Returns those met."""
        met = [self.screen.settle()]
        while met[-1] != "over" and not (until() or (meeting and set(meeting) <= set(met[:-1]))):
            assert len(met) < MOST_CLICKS, f"stuck at: {self.screen.prompt.inner_text()}"
            self.screen.press(self.main)
            met.append(self._settled())
        return met

    def idle_until(self, wanted):
        """Neither move, paint nor fire, until that kind of decision comes."""
        while (kind := self.screen.settle()) != wanted:
            assert kind in IDLE, f"stuck at: {self.screen.prompt.inner_text()}"
            self.decline(IDLE[kind])

    def decline(self, name):
        """Press a button that does nothing, clearing any suggested orders that stand in its place."""
        clear = self.screen.button("Clear all")
        clear.or_(self.screen.button(name)).first.wait_for()
        if clear.count():
            self.press(clear)
        return self.press(name)

    def wedge(self, facing):
        return self.press_on(self.page.locator(f"[data-facing='{facing}']"))

    def _settled(self):
        self.clicks += 1
        return self.screen.settle()
