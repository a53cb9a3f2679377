from pathlib import Path

import pytest

from tests.browser.tomorrows_war import hands


@pytest.fixture
def on_the_range(open_screen):
    """Two players at one screen. The Army has hidden its hunters in the wood, and is about to activate."""

    def on_the_range(phone=False):
        screen = open_screen(phone)
        screen.start_file(Path(__file__).with_name("range.toml"), "Two at one screen")
        assert hands.take_over(screen) == "deploy"
        hands.click(screen, hands.place(screen, 26, 4))
        assert hands.confirm(screen) == "activate"
        return screen

    return on_the_range
