"""`holotable check`."""

from pathlib import Path

from msgspec import Struct

from holotable.engine import catalog, documents, files
from holotable.engine.opening import load, new


class _Head(Struct):
    kind: str | None = None


def check_file(path: Path) -> None:
    """Whatever its name, a JSON object is a tool's document if it has a kind, and otherwise a saved game."""
    with files.blaming(path):
        text = "" if path.suffix == ".toml" else files.read_text(path, files.MAX_SAVE_BYTES)
        is_json = path.suffix == ".json" or text.lstrip().startswith("{")
        checked = documents.read(text) if is_json and files.parse_json(text, _Head).kind else None
    if checked:
        title = f"{checked.document.title!r} for {catalog.ruleset(checked.document.game).title}"
        print(f"{path}: a valid {checked.kind.noun}, {title}: {checked.summary}.")
    else:
        _check_game(path, is_saved_game=is_json)


def _check_game(path: Path, is_saved_game: bool) -> None:
    game = load(path) if is_saved_game else new(path, seed=0)
    title = f"{game.edition.scenario.title!r} for {game.rules.title}"
    if is_saved_game:
        stage = "finished" if game.result else game.rules.progress(game.table)
        print(f"{path}: a valid saved game of {title}, {stage}.")
    else:
        print(f"{path}: a valid scenario, {title}.")
