import httpx
import pytest

from tests.browser.conftest import Server


@pytest.fixture(scope="package")
def running(tmp_path_factory):
    server = Server(folder := tmp_path_factory.mktemp("workshop"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOLOTABLE_LAB", str(folder / "lab"))
        server.start()
    yield server
    server.kill()


@pytest.fixture
def server(running):
    """One for all these tests, as starting it costs more than most of them. Each finds the library empty."""
    with httpx.Client(base_url=f"{running.url}api/", timeout=None, trust_env=False) as api:
        for each in api.get("library").json():
            api.delete("games/{game}/library/{kind}/{id}?revision={revision}".format(**each)).raise_for_status()
    return running
