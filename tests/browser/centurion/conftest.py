import pytest

from tests.browser.centurion.player import Player


@pytest.fixture
def player(screen):
    return Player(screen)
