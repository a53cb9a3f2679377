"""The examples in the manual run."""

import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import tomli_w
import typer

import holotable
from examples import train_policy
from holotable.cli.main import app
from holotable.engine.catalog import rulesets

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


def example(page, language, place=0):
    return examples(page, language)[place]


def links_in(page):
    return re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))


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


@pytest.mark.parametrize(
    ("game", "page", "place"),
    [
        ("centurion", "centurion-campaigns", 0),
        ("centurion", "centurion-chapters", 0),
        ("tomorrows-war", "tomorrows-war", 1),
    ],
)
def test_a_part_of_a_scenario_fits_the_games_example(game, page, place, tmp_path):
    whole = tomllib.loads(example(f"docs/{game}.md", "toml")) | tomllib.loads(example(f"docs/{page}.md", "toml", place))
    (tmp_path / "whole.toml").write_text(tomli_w.dumps(whole), encoding="utf-8")
    assert holotable.new(tmp_path / "whole.toml", seed=1).decision


def commands_in(text):
    for line in text.replace("\\\n", "").splitlines():
        words = shlex.split(line, comments=True)
        if "holotable" in words:
            yield words[words.index("holotable") + 1 :]


def test_every_command_that_is_shown_is_understood():
    shown = [words for page in PAGES for block in examples(page, "sh") for words in commands_in(block) if words]
    assert len(shown) > 10
    for words in shown:
        command = typer.main.get_command(app)
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        assert command.make_context("holotable", words).params


def test_the_labs_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("my-scenario.toml").write_text(example("docs/night-of-man.md", "toml"), encoding="utf-8")
    Path("my-box.pack.json").write_text(example("docs/packs.md", "json"), encoding="utf-8")
    for words in commands_in(example("docs/lab.md", "sh")):
        assert app([*words, "--games", "2", "--jobs", "1"], standalone_mode=False) in (None, 0)
    assert "The Warehouse" in Path("warehouse.html").read_text(encoding="utf-8")
    assert len(Path("games.csv").read_text(encoding="utf-8").splitlines()) == 3


def test_every_page_and_picture_is_linked_to():
    linked = {(page.parent / file).resolve() for page in PAGES for file, _ in links_in(page)}
    assert {path.resolve() for path in (ROOT / "docs").rglob("*.*")} - linked == set()


def test_every_link_between_pages_leads_somewhere():
    for page in PAGES:
        for file, heading in links_in(page):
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
