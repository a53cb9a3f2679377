"""The real command in a process of its own, with all the processes that it starts."""

import os
import re
import signal
import ssl
from contextlib import suppress

import httpx

from tests.server.hatchery import run_holotable

# Unused on loopback, but each client would load the certificates anew.
_TLS = ssl.create_default_context()


class Process:
    def __init__(self, database, *more):
        self.command, self.port = ["serve", "--database", database, *more], 0

    def start(self):
        self.process = run_holotable(*self.command, "--port", str(self.port))
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline())[1])
        self.url = f"http://127.0.0.1:{self.port}"
        # The port is open already, so this waits for the first worker.
        with self.client() as client:
            client.get("/api/health").raise_for_status()

    def client(self, **settings):
        return httpx.Client(base_url=self.url, timeout=120, trust_env=False, verify=_TLS, **settings)

    def kill(self):
        """Returns once every worker has gone, as they all hold the output open."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.communicate()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
