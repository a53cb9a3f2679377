"""People at a shared server, each in a browser of their own."""

from pathlib import Path

from playwright.sync_api import expect

YARD = Path(__file__).with_name("yard.toml")


class Club:
    def __init__(self, server, open_screen):
        self.server = server
        self._open_screen = open_screen
        self._screens = []

    def visitor(self, link=None, **how):
        self._screens.append(self._open_screen(link=link or self.server.url, **how))
        return self._screens[-1]

    def host(self, game="Night of Man", scenario=YARD, *settings, seats=None, **how):
        """Ann starts a game for friends, and is shown its links. `seats` has a value for each list's label."""
        ann = self.visitor(self.server.host_link, **how)
        ann.game = game
        ann.choose(scenario)
        ann.page.get_by_role("radio", name="friend").check()
        for setting in settings:
            ann.page.get_by_role("radio", name=setting).check()
        for label, value in (seats or {}).items():
            ann.page.get_by_role("combobox", name=label).select_option(value)
        ann.page.get_by_label("Your name").fill("Ann")
        ann.press(ann.button("Start"))
        expect(ann.page.get_by_role("dialog", name="Invite your friends")).to_be_visible()
        return ann

    def guest(self, link, name="Bob", agrees=False, **how):
        guest = self.visitor(link, **how)
        guest.page.get_by_label("Your name").fill(name)
        if agrees:
            guest.page.get_by_role("checkbox", name="Agree to the by-mail preset").check()
        guest.press(guest.button("Play as"))
        expect(guest.page.locator(".table")).to_be_visible()
        return guest

    def pair(self, *arguments, agrees=False, **how):
        ann = self.host(*arguments, **how)
        bob = self.guest(link(ann, "Invitation"), agrees=agrees)
        expect(ann.page.get_by_role("dialog")).to_have_count(0)
        return ann, bob

    def restart(self, meanwhile=lambda: None):
        self.server.kill()
        meanwhile()
        self.server.start()

    def excuse(self, *causes):
        """The browser itself reports each attempt on a dead server, and each refusal."""
        for screen in self._screens:
            screen.errors[:] = [error for error in screen.errors if not any(cause in error for cause in causes)]


def link(screen, label):
    return screen.page.get_by_role("textbox", name=label).input_value()


def players(screen):
    return screen.page.get_by_role("region", name="Players")


def open_players(screen):
    screen.press(players(screen).get_by_title("Players and links"))
    return screen.page.get_by_role("dialog")


def confirm(screen, question, yes):
    screen.press(screen.page.get_by_role("dialog", name=question).last.get_by_role("button", name=yes, exact=True))


def log(screen):
    return screen.page.locator(".log")


def wanted(screen):
    """The kind of decision that the page asks for at this instant, "over", or None."""
    return screen.page.evaluate(
        """() => {
            const has = (selector) => document.querySelector(selector);
            if (!has(".table") || has("[aria-busy=true]")) return null;
            return has(".table").dataset.decision ?? (has(".verdict") && "over");
        }"""
    )


def next_to_act(screens, patience=3000):
    """The screen that is asked something, with the kind of its decision; or the last, once all see the end."""
    for _ in range(patience):
        kinds = [wanted(screen) for screen in screens]
        for screen, kind in zip(screens, kinds, strict=True):
            if kind not in (None, "over") or (kind and set(kinds) == {"over"}):
                return screen, kind
        screens[0].page.wait_for_timeout(10)
    raise AssertionError(f"Nobody is asked: {[screen.prompt.inner_text() for screen in screens]}")


def play(screens, answer, until=lambda screen, kind: False, most=1000):
    """Whoever is asked answers. Returns those who did, in order."""
    asked = []
    for _ in range(most):
        screen, kind = next_to_act(screens)
        if kind == "over" or until(screen, kind):
            return asked
        asked.append(screen)
        answer(screen, kind)
    raise AssertionError("The game did not end.")


def bid(screen):
    assert screen.settle() == "bid"
    screen.press(screen.page.locator("[data-card]").first)
    screen.press(screen.button("Bid this card"))
