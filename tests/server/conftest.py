import pytest

from tests.server.visiting import serving


@pytest.fixture(scope="session")
def client(tmp_path_factory):
    """One server for the tests that only add matches to it."""
    with serving(tmp_path_factory.mktemp("server") / "games.db") as client:
        yield client


@pytest.fixture
def database(tmp_path):
    return tmp_path / "games.db"
