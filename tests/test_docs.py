"""The examples in the manual run."""

import re
from pathlib import Path

import holotable

ROOT = Path(__file__).parent.parent


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)[1]


def test_the_readmes_program_plays_a_game(capsys):
    exec(example("README.md", "python"))
    assert capsys.readouterr().out.split()[0] in ("militia", "killers")


def test_the_example_scenario_starts(tmp_path):
    path = tmp_path / "crossroads.toml"
    path.write_text(example("docs/files.md", "toml"), encoding="utf-8")
    decision = holotable.new(path).decision
    assert (decision.side, decision.kind) == ("militia", "set-up")
