import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import Error, sync_playwright

from holotable.engine.catalog import rulesets
from tests.browser.access import VEIL
from tests.browser.screen import Screen
from tests.server.hatchery import DICE, run_holotable

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# With no graphics card, pixels are much of a test's cost, and no test looks at them.
SHOWS_PIXELS = bool(os.environ.get("HOLOTABLE_TEST_PIXELS"))
# No page lives long enough to repay V8's optimising compilers.
FLAGS = ["--disable-background-networking", "--disable-gpu", "--js-flags=--max-opt=1"]


class Server:
    """The real command, on a database of its own."""

    def __init__(self, folder, *flags):
        self.flags = flags
        self.database = f"sqlite:///{folder / 'games.db'}"
        self.port = 0

    def start(self):
        self.process = run_holotable("serve", "--port", str(self.port), "--database", self.database, *self.flags)
        self.url = next(word for word in self.process.stdout.readline().split() if word.startswith("http"))
        self.port = int(self.url.rstrip("/").rpartition(":")[2])

    def kill(self):
        self.process.kill()
        self.process.communicate()


@pytest.fixture(autouse=True)
def dice(request, monkeypatch):
    """A test's own server rolls the same dice every time, so that a failure can be seen again."""
    monkeypatch.setenv(DICE, request.node.name)


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    server.start()
    yield server
    server.kill()


@contextmanager
def chromium():
    """The system's Chromium or Chrome; failing that, Playwright's own, fetched once."""
    # The headless shell opens a window in a third of the time.
    names = (os.environ.get("CHROMIUM", "chromium-headless-shell"), "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        settings = {"executable_path": path, "args": FLAGS}
        try:
            browser = playwright.chromium.launch(**settings)
        except Error:
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
            browser = playwright.chromium.launch(**settings)
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def browser():
    """Not for the whole session: while Playwright runs, no other test can start an event loop."""
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_screen(browser, server, request):
    """Opens a browser of its own, for the game that the test's folder is named after.

    Any console error fails the test.
    """
    game = rulesets().get(request.path.parent.name.replace("_", "-"))
    screens = []

    def open_screen(phone=False, speed="Instant", link=None):
        motion = "reduce" if speed == "Instant" else "no-preference"
        scale = 1 if SHOWS_PIXELS else 0.25
        context = browser.new_context(**(PHONE if phone else DESKTOP), device_scale_factor=scale, reduced_motion=motion)
        if not SHOWS_PIXELS:
            context.add_init_script(VEIL)
        context.add_init_script(f"if (location.host) localStorage['holotable.speed'] ??= '\"{speed}\"'")
        screens.append(Screen(context.new_page(), server.url, phone, game and game.title))
        if link:
            screens[-1].page.goto(link)
        return screens[-1]

    yield open_screen
    for screen in screens:
        screen.page.context.close()
    assert [error for screen in screens for error in screen.errors] == []


@pytest.fixture
def screen(open_screen):
    return open_screen()
