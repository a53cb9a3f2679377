"""Schemathesis, on the server's own OpenAPI schema. `--requests 200` is the full run."""

import os
import sys
from contextlib import ExitStack

import pytest
import requests
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

import holotable
from tests.server.databases import VARIABLE
from tests.server.processes import Process

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
SCENARIOS = {each.partition("/")[0]: each for each in reversed(holotable.scenarios())}


class Target:
    """Most requests name a real match, game and seat, or they would get no further than the door."""

    def __init__(self, database, stack):
        self.server = stack.enter_context(Process(database, "--workers", "1"))
        self.client, self.session = stack.enter_context(self.server.client()), stack.enter_context(requests.Session())
        self.session.trust_env = False
        self.statuses, self.made = set(), {}

    def match(self, game):
        if game not in self.made:
            seats = dict.fromkeys(holotable.new(SCENARIOS[game]).sides, "human")
            reply = self.client.post("/api/matches", json={"scenario": SCENARIOS[game], "seats": seats})
            self.made[game] = reply.raise_for_status().json()
        return self.made[game]

    def send(self, case, game):
        headers = {}
        if game and case.path_parameters:
            names = {"game": game, "kind": "pack"}
            if "match_id" in case.path_parameters:
                names["match_id"] = self.match(game)["id"]
                headers["Authorization"] = f"Bearer {next(iter(self.match(game)['tokens'].values()))}"
            case.path_parameters.update({name: each for name, each in names.items() if name in case.path_parameters})
        reply = case.call(base_url=self.server.url, session=self.session, headers=headers, timeout=120)
        self.statuses.add(reply.status_code)
        assert reply.status_code < 500 and "To report it" not in reply.text, case.as_curl_command()


def test_no_request_gives_a_500(sqlite, request):
    """Making up a request costs more than answering it, so each goes to a server on either database."""
    databases = [sqlite, *([request.getfixturevalue("postgres")] if os.environ.get(VARIABLE) else [])]
    with ExitStack() as stack:
        targets = [Target(database, stack) for database in databases]
        # The targets supply real secrets.
        described = targets[0].client.get("/api/schema/openapi.json").json() | {"security": []}
        schema = schemathesis.openapi.from_dict(described)
        for found in schema.get_all_operations():
            try_out(found.ok(), targets, request.config.getoption("requests"))
    assert all({200, 400, 401, 404, 409} <= target.statuses for target in targets)


def try_out(operation, targets, count):
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

    @settings(max_examples=count, phases=[Phase.generate])
    @given(cases, st.sampled_from([*SCENARIOS, None]))
    def send(case, game):
        for target in targets:
            target.send(case, game)

    for target in targets:
        target.made.clear()
    send()
