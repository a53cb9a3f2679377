"""The examples in the manual run."""

import re
from pathlib import Path

import pytest

import holotable
from holotable.engine.catalog import rulesets

ROOT = Path(__file__).parent.parent


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)[1]


def test_the_readmes_program_plays_a_game(capsys):
    exec(example("README.md", "python"))
    assert capsys.readouterr().out.split()[0] in ("militia", "killers")


@pytest.mark.parametrize("game", rulesets())
def test_each_games_example_scenario_plays_to_its_end(game, tmp_path):
    path = tmp_path / "example.toml"
    path.write_text(example(f"docs/{game}.md", "toml"), encoding="utf-8")
    played, player = holotable.new(path, seed=1), holotable.bot("random", seed=1)
    while played.decision:
        played.play(player.choose(played))
    assert set(played.result.scores) >= set(played.sides)


def test_every_link_between_pages_leads_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / file if file else page
            assert target.is_file(), (page.name, file)
            if heading:
                titles = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
                assert heading in [title.lower().replace(" ", "-") for title in titles], (page.name, file, heading)
