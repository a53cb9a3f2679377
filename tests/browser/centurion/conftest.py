import pytest

from tests.browser.centurion.player import Player
from tests.browser.conftest import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """No test here stops the server, so a module's tests share one."""
    server = Server(tmp_path_factory.mktemp("server"))
    server.start()
    yield server
    server.kill()


@pytest.fixture
def player(screen):
    return Player(screen)
