"""The options of `holotable pack` and `holotable schemas`. Their work is imported when it is needed."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Carry component tables to and from a spreadsheet.", no_args_is_help=True)
Table = Annotated[str, typer.Argument(help="Such as units. `holotable pack tables GAME` lists them.")]
Source = Annotated[Path | None, typer.Option("--from", metavar="PACK", help="Default: the shipped components.")]


@app.command()
def tables(game: str, source: Source = None) -> None:
    """List a game's tables, and the stand-ins in each."""
    from holotable.cli.packs import list_tables

    list_tables(game, source)


@app.command()
def export(game: str, table: Table, file: Path, source: Source = None) -> None:
    """Write a table to a .csv or .xlsx file."""
    from holotable.cli.packs import export_table

    export_table(game, table, file, source)


@app.command("import")
def import_(
    game: str,
    table: Table,
    file: Path,
    into: Annotated[Path, typer.Option(metavar="PACK", help="The pack's file. It is made if there is none.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    replace: Annotated[bool, typer.Option("--replace", help="Take out the rows that the sheet leaves out.")] = False,
) -> None:
    """Show what a .csv or .xlsx file would change, and then write that to a pack."""
    from holotable.cli.packs import import_table

    import_table(game, table, file, into, yes, replace)


def schemas(folder: Path) -> None:
    """Write a JSON Schema for each game's scenarios, packs and other files."""
    from holotable.cli.packs import write_schemas

    write_schemas(folder)
