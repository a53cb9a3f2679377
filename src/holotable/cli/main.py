"""The commands and their options. Each one's work is in a module of its own, imported when needed."""

import io
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from holotable.cli import pack_commands
from holotable.cli.simulating import simulate
from holotable.engine.errors import HolotableError

DEFAULT_PORT = 8137
DATABASE_VARIABLE = "HOLOTABLE_DATABASE"
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

Port = Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on; 0 takes any free one.")]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar=DATABASE_VARIABLE,
        help="Such as sqlite:///games.db or postgresql://user@host/name. Default: a file in your data folder.",
    ),
]


@app.callback(invoke_without_command=True)
def play(context: typer.Context, port: Port = DEFAULT_PORT, database: Database = None) -> None:
    """Science-fiction wargames in your browser. With no command, opens the table."""
    if context.invoked_subcommand is None:
        from holotable.cli.serving import run_server
        from holotable.server.hosting import Hosting

        run_server("127.0.0.1", port, Hosting(database=database), open_browser=True)
    elif port != DEFAULT_PORT or database not in (None, os.environ.get(DATABASE_VARIABLE)):
        raise HolotableError("Put --port and --database after the command: holotable serve --port 8000.")


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Port = DEFAULT_PORT,
    database: Database = None,
    allow_host: Annotated[list[str] | None, typer.Option(help="A further host name to answer to.")] = None,
    url: Annotated[str, typer.Option(help="The address that players use, such as a TLS proxy's.")] = "",
    workers: Annotated[
        int | None, typer.Option(min=1, max=64, help="With PostgreSQL. Default: one a core, up to 4.")
    ] = None,
    notify: Annotated[
        list[str] | None, typer.Option(metavar="URL", envvar="HOLOTABLE_NOTIFY", help="An Apprise channel for notices.")
    ] = None,
    notify_after: Annotated[
        float, typer.Option(min=0, metavar="MINUTES", help="How long a decision waits before its notice.")
    ] = 10,
    bot: Annotated[list[str] | None, typer.Option(metavar="MODULE:CLASS", help="A further opponent to offer.")] = None,
    requests_a_minute: Annotated[int, typer.Option(min=1, help="From one address, on a shared server.")] = 12_000,
) -> None:
    """Serve the table without opening a browser."""
    from holotable.cli.serving import run_server
    from holotable.server.hosting import Hosting, Limits

    hosting = Hosting(
        database=database,
        host_names=tuple(allow_host or ()),
        url=url,
        notify=tuple(notify or ()),
        notice_after_seconds=60 * notify_after,
        bots=tuple(bot or ()),
        limits=Limits(requests_a_minute=requests_a_minute),
    )
    run_server(host, port, hosting, workers)


@app.command()
def backup(file: Path, database: Database = None) -> None:
    """Copy the whole database to a new SQLite file. The server may be running."""
    from holotable.cli import upkeep

    upkeep.back_up(database, file)


@app.command()
def restore(file: Path, database: Database = None) -> None:
    """Copy a backup into an empty database."""
    from holotable.cli import upkeep

    upkeep.restore(file, database)


@app.command()
def results(file: Path, database: Database = None) -> None:
    """Write the finished matches' results as CSV."""
    from holotable.cli import upkeep

    upkeep.results(database, file)


@app.command()
def host_key(database: Database = None) -> None:
    """Make a new key for a shared server's host. The old one stops working."""
    from holotable.cli import upkeep

    upkeep.new_host_key(database)


@app.command()
def demo(game: Annotated[str | None, typer.Argument(help="Default: every game.")] = None) -> None:
    """Narrate a short computer game in the terminal."""
    from holotable.cli.demo import narrate

    narrate(game)


@app.command()
def scenarios() -> None:
    """List the scenarios."""
    from holotable.cli.listing import list_scenarios

    list_scenarios()


@app.command()
def rules(
    game: str, rule: Annotated[str | None, typer.Argument(metavar="[ID]", help="Default: every rule.")] = None
) -> None:
    """Print a game's rules reference."""
    from holotable.cli.listing import print_rules

    print_rules(game, rule)


@app.command()
def check(
    file: Path,
    hashes: Annotated[
        list[str] | None, typer.Option("--hash", help="For a record: the hash shown at the start of its game.")
    ] = None,
) -> None:
    """Validate a scenario, a saved game or a tool's file, such as a design."""
    from holotable.cli.checking import check_file

    check_file(file, hashes or ())


app.command()(simulate)
app.command()(pack_commands.schemas)
app.add_typer(pack_commands.app, name="pack")


def main() -> None:
    # A user's title may have letters that the terminal's encoding lacks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # So that a bot named as module:Class may lie in the working folder.
    sys.path.append(str(Path.cwd()))
    try:
        app()
    except HolotableError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
