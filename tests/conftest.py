"""Settings for the whole test run."""

import gc
from hashlib import sha256

import pytest
from hypothesis import HealthCheck, settings

from tests.suite import kit

settings.register_profile(
    "repeatable", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption(
        "--soak",
        type=int,
        default=0,
        metavar="GAMES",
        help="play this many games in the common suite, spread over all scenarios and options, and check them closely",
    )
    parser.addoption("--kills", type=int, default=3, help="kill the server under play this often, on each database")
    parser.addoption("--requests", type=int, default=8, help="have Schemathesis try this many requests of each route")
    parser.addoption("--rule", metavar="ID", help="run only the tests that name this rule")


def pytest_configure(config):
    kit.SOAK = config.getoption("soak")


def pytest_collection_modifyitems(config, items):
    if rule := config.getoption("rule"):
        items[:] = [item for item in items if any(rule in mark.args for mark in item.iter_markers("rule"))]


def pytest_collection_finish():
    """Otherwise a tenth of the run goes on looking for garbage among the tests themselves."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def lab_folder(request, tmp_path_factory, monkeypatch):
    """Keeps each test's simulations out of the user's cache. The folder is made only if it is used."""
    name = sha256(request.node.nodeid.encode()).hexdigest()[:16]
    monkeypatch.setenv("HOLOTABLE_LAB", str(tmp_path_factory.getbasetemp() / f"lab-{name}"))
