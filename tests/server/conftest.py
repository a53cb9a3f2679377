import time

import pytest

from holotable.server.duties import notices, steward
from tests.server.databases import fresh_postgres
from tests.server.visiting import serving


@pytest.fixture(scope="session")
def client(tmp_path_factory):
    """One server for the tests that only add matches to it."""
    with serving(tmp_path_factory.mktemp("server") / "games.db") as client:
        yield client


@pytest.fixture
def sqlite(tmp_path):
    return f"sqlite:///{tmp_path / 'games.db'}"


@pytest.fixture
def postgres():
    with fresh_postgres() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    """The URL of an empty database, once of each kind."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def later(monkeypatch):
    """Call it to put the time of day forward. Servers look for work that is due more often meanwhile."""
    real, skipped = time.time, []
    monkeypatch.setattr(time, "time", lambda: real() + sum(skipped))
    monkeypatch.setattr(steward, "POLL_SECONDS", 0.02)
    monkeypatch.setattr(notices, "POLL_SECONDS", 0.02)
    return skipped.append
