"""`holotable pack` and `holotable schemas`."""

import os
from pathlib import Path

import msgspec
import tomli_w
import typer

from holotable.engine import catalog, documents, files
from holotable.engine.errors import BadFile, HolotableError
from holotable.engine.packs import Pack
from holotable.workshop import schemas
from holotable.workshop.packs import exchange, origins, revising, sheets

LONGEST_TITLE = 60


def list_tables(game: str, source: Path | None) -> None:
    components = revising.components_of(game, _pack(game, source))
    for name in exchange.table_names(game):
        tables = exchange.named(game, name)
        rows = sum(len(each.table.rows(components)) for each in tables)
        stand_ins = sum(origins.count(each, components) for each in tables)
        titles = " and ".join(each.table.title for each in tables)
        print(f"{name:<14} {titles:<24} rows: {rows:<4} stand-in values: {stand_ins}")


def export_table(game: str, table: str, file: Path, source: Path | None) -> None:
    _write(file, exchange.export(_pack(game, source), table, file.suffix.lower().removeprefix(".")))
    print(f"Wrote {file}.")


def import_table(game: str, table: str, file: Path, into: Path, is_sure: bool, replace: bool) -> None:
    title = into.name.partition(".")[0][:LONGEST_TITLE].encode(errors="replace").decode() or "My components"
    catalog.ruleset(game)
    pack = _pack(game, into) if os.path.exists(into) else revising.empty_pack(game, title)  # noqa: PTH110
    with files.blaming(file):
        data = files.read_bytes(file, sheets.MAX_SHEET_BYTES)
    result = exchange.imported(pack, table, str(file), data, replace)
    if result.faults:
        raise HolotableError("\n".join([*result.faults, "Nothing was changed."]))
    print("\n".join(map(str, result.changes)) or "The sheet changes nothing.", *result.notes, sep="\n")
    if not (is_sure or typer.confirm(f"Write this to {into}?")):
        raise HolotableError("Nothing was changed.")
    if into.suffix.lower() == ".toml":
        _write(into, tomli_w.dumps(msgspec.to_builtins(result.pack)).encode())
    else:
        _write(into, _json(result.pack))
    print(f"Wrote {into}.")


def write_schemas(folder: Path) -> None:
    for game, kind in schemas.formats():
        path = folder / f"{game}.{kind}.schema.json"
        _write(path, _json(schemas.schema(game, kind)))
        print(f"Wrote {path}.")


def _pack(game: str, path: Path | None) -> Pack:
    rules = catalog.ruleset(game)
    pack = documents.read_pack(path) if path else revising.empty_pack(game, rules.title)
    if pack.game != game:
        raise BadFile(str(path), "game", f"It is not a pack for {rules.title}.")
    return pack


def _json(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value)) + b"\n"


def _write(path: Path, data: bytes) -> None:
    """Whole or not at all."""
    part = path.parent / f"{path.name}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        part.write_bytes(data)
        try:
            part.replace(path)
        finally:
            part.unlink(missing_ok=True)
    except OSError as error:
        raise BadFile(str(path), "", f"It cannot be written: {error.strerror}.") from None
