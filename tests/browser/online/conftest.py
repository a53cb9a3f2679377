import pytest

from tests.browser.conftest import Server
from tests.browser.online.club import Club


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Any name besides its address makes it a shared server, which prints the host's link."""
    server = Server(tmp_path_factory.mktemp("club"), "--allow-host", "localhost")
    server.start()
    server.host_link = next(line.strip() for line in server.process.stdout if "#/host/" in line)
    yield server
    server.kill()


@pytest.fixture
def club(server, open_screen):
    return Club(server, open_screen)
