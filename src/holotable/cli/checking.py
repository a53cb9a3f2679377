"""`holotable check`."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from holotable.engine import catalog, documents, files
from holotable.engine.errors import Fault
from holotable.engine.exporting import ACCOUNT, Account
from holotable.engine.fairness import verify
from holotable.engine.opening import new, resume
from holotable.engine.saving import is_as_saved, read_record


class _Head(Struct):
    kind: str | None = None


def check_file(path: Path, hashes: Sequence[str] = ()) -> None:
    """Whatever its name, a JSON object is a document if it has a kind, and otherwise a saved game."""
    with files.blaming(path):
        text = "" if path.suffix == ".toml" else files.read_text(path, files.MAX_SAVE_BYTES)
        is_json = path.suffix == ".json" or text.lstrip().startswith("{")
        kind = files.parse_json(text, _Head).kind if is_json else "scenario"
        if hashes and kind:
            raise Fault("", "Only the record of a game has keys to check against a hash.")
        if not is_json:
            report = _toml(path)
        elif kind:
            report = _account(text) if kind == ACCOUNT else _document(documents.read(text))
        else:
            report = _saved_game(text, hashes)
    print(f"{path}: a valid {report}")


def _toml(path: Path) -> str:
    if "kind" in files.parse_toml(files.read_text(path, files.MAX_SCENARIO_BYTES)):
        return _document(documents.read_file(path))
    game = new(path, seed=0)
    return f"scenario, {game.edition.scenario.title!r} for {game.rules.title}."


def _document(checked: documents.Checked) -> str:
    title = f"{checked.document.title!r} for {catalog.ruleset(checked.document.game).title}"
    return f"{checked.kind.noun}, {title}: {checked.summary}."


def _account(text: str) -> str:
    account = files.parse_json(text, Account)
    whose = account.seat or "a spectator"
    return (
        f"account of {account.title!r} as {whose} saw it, {account.progress}. Its dice can be checked once the game"
        f" is over.\n{_listed(account.commitments)}"
    )


def _saved_game(text: str, hashes: Sequence[str]) -> str:
    edition, record = read_record(text)
    game = resume(edition, record, is_as_saved(text))
    verdict = verify(record, len(edition.script), hashes)
    stage = "finished" if game.result else game.rules.progress(game.table)
    lines = [f"saved game of {edition.scenario.title!r} for {game.rules.title}, {stage}."]
    script = f" The tutorial's script set {verdict.scripted} more." if verdict.scripted else ""
    lines += [f"Every draw follows from its key: {verdict.draws} checked.{script}", _listed(verdict.hashes)]
    lines.append("That is the hash you gave." if hashes else "Compare that with the one shown in play, or pass --hash.")
    return "\n".join(lines)


def _listed(hashes: Sequence[str]) -> str:
    return "\n".join(f"Hash of {'a later' if n else 'the first'} key: {each}" for n, each in enumerate(hashes))
