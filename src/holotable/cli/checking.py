"""`holotable check`."""

from pathlib import Path

from holotable.engine import files
from holotable.engine.opening import load, new


def check_file(path: Path) -> None:
    """A saved game is a JSON object, whatever its name; anything else is read as a scenario."""
    with files.blaming(path):
        is_saved_game = path.suffix != ".toml" and files.read_text(path, files.MAX_SAVE_BYTES).lstrip().startswith("{")
    game = load(path) if is_saved_game else new(path, seed=0)
    title = f"{game.edition.scenario.title!r} for {game.rules.title}"
    if is_saved_game:
        stage = "finished" if game.result else game.rules.progress(game.table)
        print(f"{path}: a valid saved game of {title}, {stage}.")
    else:
        print(f"{path}: a valid scenario, {title}.")
