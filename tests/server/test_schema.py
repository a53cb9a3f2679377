"""Schemathesis, on the server's own OpenAPI schema. `--requests 200` is the full run."""

import sys

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

import holotable
from tests.server.processes import Process

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
SCENARIOS = {each.partition("/")[0]: each for each in reversed(holotable.scenarios())}


def test_no_request_gives_a_500(database, request):
    with Process(database, "--workers", "1") as server, server.client() as client:
        schema = schemathesis.openapi.from_dict(client.get("/api/schema/openapi.json").json())
        statuses = set()
        for found in schema.get_all_operations():
            statuses |= try_out(found.ok(), server, client, request.config.getoption("requests"))
        assert {200, 400, 401, 404, 409} <= statuses


def try_out(operation, server, client, count):
    """Most requests name a real match, game and seat, or they would get no further than the door."""
    statuses, made = set(), {}

    def real(game):
        if game not in made:
            seats = dict.fromkeys(holotable.new(SCENARIOS[game]).sides, "human")
            made[game] = client.post("/api/matches", json={"scenario": SCENARIOS[game], "seats": seats}).json()
        return {"game": game, "match_id": made[game]["id"], "kind": "pack"}, next(iter(made[game]["tokens"].values()))

    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

    @settings(max_examples=count, phases=[Phase.generate])
    @given(cases, st.sampled_from([*SCENARIOS, None]))
    def send(case, game):
        headers = {}
        if game and case.path_parameters:
            names, token = real(game) if "match_id" in case.path_parameters else ({"game": game, "kind": "pack"}, "")
            case.path_parameters.update({name: each for name, each in names.items() if name in case.path_parameters})
            headers["Authorization"] = f"Bearer {token}"
        reply = case.call(base_url=server.url, headers=headers, timeout=120)
        statuses.add(reply.status_code)
        assert reply.status_code < 500 and "To report it" not in reply.text, case.as_curl_command()

    send()
    return statuses
