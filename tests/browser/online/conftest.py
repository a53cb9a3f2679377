import pytest

from tests.browser.conftest import Server
from tests.browser.online.club import Club
from tests.server.receiving import mailbox


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Any name besides its address makes it a shared server, which prints the host's link."""
    with mailbox() as box:
        server = Server(tmp_path_factory.mktemp("club"), "--allow-host", "localhost", "--notify", box.url)
        server.start()
        server.host_link = next(line.strip() for line in server.process.stdout if "#/host/" in line)
        yield server
        server.kill()


@pytest.fixture
def club(server, open_screen):
    return Club(server, open_screen)
