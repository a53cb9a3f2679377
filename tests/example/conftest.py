import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.browser.conftest import chromium, open_screen

__all__ = ["open_screen"]
ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """A folder into which the example has been built and installed. uv builds it without fetching anything."""
    folder = tmp_path_factory.mktemp("installed")
    flags = ["--quiet", "--offline", "--no-cache", "--no-deps", "--python", sys.executable, "--target", folder]
    subprocess.run([os.environ.get("UV", "uv"), "pip", "install", *flags, ROOT / "examples/beacons"], check=True)
    return folder


@pytest.fixture
def python(installed):
    """Starts a Python that has the example. No other test's does."""

    def python(*words, **variables):
        path = os.pathsep.join(filter(None, [str(installed), os.environ.get("PYTHONPATH")]))
        environment = {**os.environ, "PYTHONPATH": path, **variables}
        return subprocess.Popen([sys.executable, *words], cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True)

    return python


@pytest.fixture
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def server(python, tmp_path):
    with python("-m", "holotable", "serve", "--port", "0", "--database", f"sqlite:///{tmp_path}/games.db") as process:
        try:
            yield SimpleNamespace(url=next(w for w in process.stdout.readline().split() if w.startswith("http")))
        finally:
            process.kill()
