"""A program written against a release keeps working."""

from tests.released.surface import pinned, today
from tests.server.visiting import serving


def test_the_python_names_commands_and_routes_are_those_that_were_released(tmp_path):
    with serving(tmp_path / "games.db") as client:
        present, released = today(client), pinned()
    assert sorted(released - present) == [], "Users' programs rely on these. Put them back."
    assert sorted(present - released) == [], "If these are here to stay, run python -m tests.released.surface."
