"""The examples in the manual run."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import holotable
from examples import train_policy
from holotable.engine.catalog import rulesets

ROOT = Path(__file__).parent.parent


def example(page, language, place=0):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)[place]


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


def test_the_example_bot_plays_from_the_folder_that_it_is_saved_in(tmp_path):
    (tmp_path / "eager.py").write_text(example("docs/bots.md", "python"), encoding="utf-8")
    program, *words = example("docs/bots.md", "sh").splitlines()[0].split()
    ended = subprocess.run(
        [Path(sys.executable).with_name(program), *words], cwd=tmp_path, capture_output=True, text=True
    )
    assert ended.returncode == 0 and "eager:Eager, on both sides" in ended.stdout, ended.stderr


def test_the_environments_example_plays_a_game():
    exec(example("docs/bots.md", "python", 1), names := {})
    assert names["env"].game.result


def test_the_training_example_runs(capsys):
    train_policy.main("night-of-man/first-contact", seconds="0", games=2)
    assert "After 1 games of training" in capsys.readouterr().out
